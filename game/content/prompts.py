"""The open table's prompts: text files with a row on each line, the game's own and then the player's."""

from pathlib import Path

from game.content.assets import ASSETS
from game.content.source import MEGABYTE, current_source, read_text, unreadable
from game.content.tables import table
from game.story.names import key_of, storable
from game.story.problems import ContentError, Problem

KINDS = ("place", "person", "twist", "find", "job")


def own_folder() -> Path:
    return current_source().player_folder / "prompts"


def _rows(file: Path, warnings: list[Problem]) -> list[str]:
    lines = (" ".join(line.split()) for line in read_text(file, MEGABYTE, warnings).split("\n"))
    return [line for line in lines if line and not line.startswith("//")]


def happenings() -> tuple[tuple[str, str], ...]:
    """Return what doubles on the oracle may bring, each with the kind of card that it is about."""
    kinds = table("table-events").items()
    return tuple(("" if kind == "hero" else kind, row) for kind, rows in kinds for row in rows)


def prompt_tables(warnings: list[Problem]) -> dict[str, tuple[str, ...]]:
    """Return the tables by kind. A player's file adds to the table of the same name, or makes a new one."""
    tables = {kind: _rows(ASSETS / "data" / "prompts" / f"{kind}.txt", warnings) for kind in KINDS}
    problems: list[Problem] = []
    try:
        files = sorted(current_source().list_folder(own_folder()))
    except OSError as error:
        files = []
        if not isinstance(error, FileNotFoundError):
            problems.append(unreadable(own_folder(), error))
    for file in files:
        if file.suffix.casefold() == ".txt" and not file.name.startswith("."):
            try:
                rows = _rows(file, warnings)
            except ContentError as error:
                problems += error.problems
            else:
                tables.setdefault(key_of(storable(file.stem)), []).extend(rows)
    warnings += (problem.as_warning() for problem in problems)
    return {kind: tuple(dict.fromkeys(rows)) for kind, rows in tables.items() if kind and rows}
