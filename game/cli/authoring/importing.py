"""`longodds import`."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.streams import complain, say

if TYPE_CHECKING:
    from game.author.importing.import_story import Imported

_EXCERPT = 70


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Makes a scenario from a Twine story, and lists whatever could not be brought."
    parser = commands.add_parser("import", help="make a scenario from a Twine story", description=about)
    parser.add_argument("file", metavar="FILE", type=Path, help="Twee, a folder of Twee, or a published page")
    parser.add_argument("--out", metavar="FOLDER", type=Path, required=True, help="where to put the scenario")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from game.author.importing.import_story import import_story
    from game.author.shell_quoting import next_command
    from game.story.problems import ContentError

    try:
        imported = import_story(arguments.file, arguments.out)
    except ContentError as error:
        return complain(f"{error}\nNothing was imported.")
    complain(*imported.warnings)
    say(*_listed(imported), *_summary(imported, arguments.out))
    say(next_command("check", arguments.out), next_command("play", arguments.out))
    return 0


def _listed(imported: "Imported") -> Iterator[str]:
    """Yield a line for each note. Styling is common, so its lines are listed together, first."""
    styled: dict[tuple[str, str], dict[int, None]] = defaultdict(dict)
    for note in imported.notes:
        if note.loss == "styling":
            styled[note.at.file, note.reason][note.at.line] = None
    for (file, reason), (first, *others) in styled.items():
        also = f" Also on line{'s' * (len(others) > 1)} {', '.join(map(str, others))}." if others else ""
        yield f"{file}:{first}: styling: {reason}{also}"
    for note in imported.notes:
        if note.loss != "styling":
            text = " ".join(note.at.text[: 10 * _EXCERPT].split())
            excerpt = f"  {text[:_EXCERPT]}{'…' * (len(text) > _EXCERPT)}" if text else ""
            yield f"{note.at.file}:{note.at.line}: {note.loss}: {note.reason}{excerpt}"
    yield from [""] * bool(imported.notes)


def _summary(imported: "Imported", folder: Path) -> Iterator[str]:
    from game.views.narration.words import count

    scenario, whole, total = imported.scenario, imported.whole, imported.passages
    made = count(len(scenario.scenes), "scene")
    if imported.pictures:
        made += f" and {count(imported.pictures, 'picture')}"
    yield f"Imported {scenario.title} from {imported.format} into {folder}, as {made}."
    restyled = f", and {imported.restyled:,} more lost only styling" * bool(imported.restyled)
    yield f"{whole:,} of {count(total, 'passage')} came whole ({100 * whole // total}%){restyled}."
    if imported.notes:
        yield "Each thing that is listed above stands in the story as a comment."
    if imported.rolls_dice:
        yield "Random numbers are rolled as dice, and the reader sees each roll."
    if not imported.has_an_ending:
        yield "Every passage leads on, so there is no ending. Write '@end other: Title' where it should stop."
    yield "To find where readers get stuck, and to play it:"
