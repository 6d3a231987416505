"""Importing a Twine story: reading it, converting it, making sure that the result loads, and storing it."""

import re
import tempfile
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from game.author.importing.conversion import Conversion
from game.author.importing.passages import Passages
from game.author.importing.tree import Note
from game.author.importing.twine_files import read_twine, refusal
from game.author.packaging.new_scenario import STORY, write_new_files
from game.compiler.read_scenario import read_scenario
from game.story import steps
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario

_ATTEMPTS = 4


@dataclass(frozen=True)
class Imported:
    scenario: Scenario
    text: str
    format: str
    passages: int
    whole: int  # the passages in which nothing was left out or changed
    restyled: int  # those that lost nothing but styling
    pictures: int
    notes: list[Note]
    warnings: list[Problem]

    @property
    def has_an_ending(self) -> bool:
        return any(type(step) is steps.End for scene in self.scenario.scenes.values() for step in scene.steps)

    @property
    def rolls_dice(self) -> bool:
        return bool(re.search(r"^ *@set \w+ = d\d+$", self.text, re.M))


def import_story(source: Path, folder: Path) -> Imported:
    """Write the story as a scenario in the folder. A failure raises `ContentError`, and leaves no file."""
    warnings: list[Problem] = []
    twine = read_twine(source, warnings)
    twine.title = twine.title or source.stem
    passages = Passages(twine, str(source))
    given_up: dict[str, str] = {}
    for attempt in range(_ATTEMPTS):
        conversion = Conversion(twine, passages, given_up)
        files = {**conversion.pictures.files, STORY: unicodedata.normalize("NFC", conversion.text).encode()}
        try:
            scenario = _loaded(files)
            break
        except ContentError as error:
            # The game's own limits, such as on nesting, are found by asking it.
            faults = {conversion.owners[one.line - 1]: one.message for one in error.problems if one.line}
            is_too_large = error.problems[0].message.startswith("A scenario may have at most")
            if attempt == _ATTEMPTS - 1 or not faults or is_too_large:
                raise refusal(
                    source, f"It makes a story that the game cannot hold. {error.problems[0].message}"
                ) from None
            if "" in faults or attempt == _ATTEMPTS - 2:
                faults = dict.fromkeys(passages.by_name, error.problems[0].message)
            given_up |= {
                name: f"The game could not read it once converted: {why}" for name, why in faults.items()
            }
    write_new_files(folder, files)
    notes = sorted(conversion.story.notes, key=lambda note: (note.at.file, note.at.line))
    touched = {note.at.passage for note in notes}
    hurt = {note.at.passage for note in notes if note.loss != "styling"}
    counted = passages.counted
    whole, restyled = (sum(name not in names for name in counted) for names in (touched, hurt))
    counts = len(counted), whole, restyled - whole, len(files) - 1
    return Imported(scenario, conversion.text, passages.dialect, *counts, notes, warnings)


def _loaded(files: dict[str, bytes]) -> Scenario:
    with tempfile.TemporaryDirectory(prefix="longodds-import-") as scratch:
        write_new_files(Path(scratch), files)
        return read_scenario(Path(scratch))
