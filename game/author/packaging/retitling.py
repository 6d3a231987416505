"""Keeps a scenario's old id when a version with a new title is installed.

A story with no Id is identified by its title, so a new title would otherwise cut it off from its saves.
"""

from pathlib import Path

from game.compiler.read_scenario import ScenarioCompiler
from game.compiler.story_files import story_texts
from game.compiler.symbols import unquote
from game.library.installed_scenarios import LibraryEntry
from game.story import steps
from game.story.names import key_of
from game.story.scenario import Scenario

ID_FILE = "installed-id.story"
_NOTE = "// Long Odds added this file on installing. Saves and heroes know the adventure by this id."
_SAME_SCENES, _SAME_LINES = 0.5, 0.25  # A later version has at least these shares of the old one.


def ids_of(entry: LibraryEntry) -> set[str]:
    """Return the ids that a later version may have: this one's id, and its title if the id was inherited."""
    is_kept = (entry.path / ID_FILE).is_file()
    return {key_of(entry.cover.id), *[key_of(entry.cover.title)] * is_kept}


def is_later_version(new: Scenario, old: LibraryEntry) -> bool:
    """Return whether `new` is a later version of `old`.

    Another author's story may have the same folder name, and must not inherit the saves.
    """
    if key_of(new.id) in ids_of(old):
        return True
    if _reading(new).header("Id") or not old.scenario:
        return False
    if new.author and old.cover.author and key_of(new.author) != key_of(old.cover.author):
        return False
    scenes, lines = old.scenario.scenes.keys(), _prose(old.scenario)
    has_scenes = len(scenes & {*new.scenes, *new.renamed}) >= _SAME_SCENES * len(scenes)
    return has_scenes and len(lines & _prose(new)) >= _SAME_LINES * len(lines)


def keep_id(new: Scenario, old: LibraryEntry) -> None:
    """Write the old id into the unpacked folder. It goes in its own file, so that no line number changes."""
    if key_of(new.id) == key_of(old.cover.id):
        return
    reading, folder = _reading(new), Path(new.folder)
    if "Id" in reading.headers.given:
        line = reading.headers.line("Id")
        lines = story_texts(Path(line.file), [])[line.file].split("\n")
        lines[line.number - 1] = f"// {lines[line.number - 1]}"
        Path(line.file).write_text("\n".join(lines), encoding="utf-8", newline="\n")
    kept = old.cover.id
    if unquote(kept) != " ".join(kept.split()):
        # A title keeps its quotes, but an Id would lose them. A full-width quote stays, and has the same key.
        kept = f"\N{FULLWIDTH QUOTATION MARK}{kept[1:]}"
    (folder / ID_FILE).write_text(f"{_NOTE}\nId: {kept}\n", encoding="utf-8", errors="replace")


def _reading(scenario: Scenario) -> ScenarioCompiler:
    reading = ScenarioCompiler(Path(scenario.path))
    for file, text in story_texts(reading.path, []).items():
        reading.take(file, text)
    return reading


def _prose(scenario: Scenario) -> set[str]:
    every = (step for scene in scenario.scenes.values() for step in scene.steps)
    return {
        part for step in every if isinstance(step, steps.Say) for part in step.text if isinstance(part, str)
    }
