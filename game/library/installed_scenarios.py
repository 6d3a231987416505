"""The scenarios that are installed: the game's own, and those in the player's folder."""

from functools import cached_property
from pathlib import Path

from game.compiler.read_scenario import read_scenario
from game.content.source import current_source, unreadable
from game.errors import did_you_mean
from game.library.cover import Cover
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario

FIRST = "the-goose-assize"  # It is listed first, because it teaches the game.
LONGEST = "sixty-days"


class LibraryEntry:
    """An installed scenario. It is not compiled until `scenario` or `problems` is asked for."""

    def __init__(self, path: Path, problems: tuple[Problem, ...] = ()) -> None:
        self.path, self.cover = path, Cover(path)
        self.known_problems = problems
        self.part = 0  # its number in its series, if it is in one

    @cached_property
    def scenario(self) -> Scenario | None:
        try:
            return None if self.known_problems else read_scenario(self.path)
        except ContentError as error:
            self.known_problems = error.problems
            return None

    @property
    def problems(self) -> tuple[Problem, ...]:
        return () if self.scenario else self.known_problems


def _scenarios_in(folder: Path) -> list[Path]:
    source = current_source()
    try:
        found = source.list_folder(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
    paths = (path for path in found if not path.name.startswith((".", "__")))
    return sorted(path for path in paths if path.suffix.casefold() == ".story" or source.is_folder(path))


def name_of(path: Path) -> str:
    return path.name[: -len(".story")] if path.suffix.casefold() == ".story" else path.name


def _folders() -> tuple[Path, Path]:
    return current_source().shipped_scenarios, current_source().player_folder / "scenarios"


def find_scenario(name: str) -> Scenario:
    return read_scenario(find_path(name))


def find_path(name: str) -> Path:
    """Return a scenario's path, given a path or an installed scenario's folder name. Raises ContentError."""
    try:
        if name and _exists(Path(name)):
            return Path(name)
        installed = {name_of(path): path for at in _folders() for path in _scenarios_in(at)}
    except OSError as error:
        raise ContentError(unreadable(Path(name), error)) from None
    for known, path in reversed(installed.items()):  # The player's own come first.
        if key_of(known) == key_of(name.removesuffix(".story")):
            return path
    hint = did_you_mean(name, installed) or f" These are installed: {', '.join(list(installed)[:20])}."
    raise ContentError(
        Problem(name, 0, "no-scenario", f"There is no such file, folder or installed scenario.{hint}")
    )


def _exists(path: Path) -> bool:
    """Return whether anything has this path, even a pipe. Raises OSError if that cannot be known."""
    try:
        current_source().size(path)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return current_source().is_folder(path)
    return True


def installed_scenarios() -> list[LibraryEntry]:
    """Return every installed scenario, each sequel after the one that it follows."""
    entries: list[LibraryEntry] = []
    for folder in _folders():
        try:
            paths = _scenarios_in(folder)
            # A player's scenario hides a shipped scenario of the same name.
            names = {key_of(name_of(path)) for path in paths}
            entries = [entry for entry in entries if key_of(name_of(entry.path)) not in names]
            entries += map(LibraryEntry, paths)
        except OSError as error:
            entries.append(LibraryEntry(folder, (unreadable(folder, error),)))
    sequels = {entry.path: sequel(entry.cover, entries) for entry in entries}
    following = {entry.path for entry in sequels.values() if entry}
    ordered: dict[Path, LibraryEntry] = {}
    for first in sorted(entries, key=lambda entry: (entry.path.name != FIRST, entry.path in following)):
        entry: LibraryEntry | None = first
        while entry and entry.path not in ordered:
            ordered[entry.path] = entry
            entry = sequels.get(entry.path)
    return _numbered(list(ordered.values()))


def _numbered(entries: list[LibraryEntry]) -> list[LibraryEntry]:
    """Number the parts of each series, and put them together."""
    shelves: dict[str, list[LibraryEntry]] = {}
    for entry in entries:
        shelves.setdefault(key_of(entry.cover.series or entry.cover.id), []).append(entry)
    for parts in shelves.values():
        # A part that gives no number follows the part whose Next header names it.
        for before, entry in zip([None, *parts], parts, strict=False):
            follows = before and before.part and sequel(before.cover, [entry])
            leads = before is None and sequel(entry.cover, parts[1:])
            entry.part = entry.cover.part or (before.part + 1 if before and follows else 1 if leads else 0)
        parts.sort(key=lambda entry: (not entry.part, entry.part))
    return [entry for parts in shelves.values() for entry in parts]


def sequel(first: Scenario | Cover, entries: list[LibraryEntry]) -> LibraryEntry | None:
    """Return the entry that `first` names in its Next header."""
    wanted = key_of(first.next)
    return next((entry for entry in entries if wanted and key_of(entry.cover.id) == wanted), None)
