"""The scenarios that are installed: the game's own, and those in the player's folder."""

from pathlib import Path

from msgspec import Struct

from game.content import places
from game.content.files import unreadable
from game.content.stories.scenario import read_scenario
from game.rules.errors import did_you_mean
from game.story.names import key_of
from game.story.problems import Faulty, Problem
from game.story.scenario import Scenario


class Book(Struct, frozen=True):
    """A scenario on the shelf, or else what is wrong with it."""

    path: Path
    scenario: Scenario | None
    problems: tuple[Problem, ...] = ()


def _on_shelf(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    paths = (path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    return sorted(path for path in paths if path.suffix.casefold() == ".story" or path.is_dir())


def name_of(path: Path) -> str:
    return path.name[: -len(".story")] if path.suffix.casefold() == ".story" else path.name


def _folders() -> tuple[Path, Path]:
    return places.SCENARIOS, places.home() / "scenarios"


def find_scenario(name: str) -> Scenario:
    return read_scenario(find_path(name))


def find_path(name: str) -> Path:
    """Of a scenario, by its path, or by an installed scenario's folder name."""
    try:
        if name and Path(name).exists():
            return Path(name)
        installed = {name_of(path): path for at in _folders() for path in _on_shelf(at)}
    except OSError as error:
        raise Faulty(unreadable(Path(name), error)) from None
    for known, path in reversed(installed.items()):  # the player's own first
        if key_of(known) == key_of(name.removesuffix(".story")):
            return path
    hint = did_you_mean(name, installed) or f" These are installed: {', '.join(list(installed)[:20])}."
    raise Faulty(
        Problem(name, 0, "no-scenario", f"There is no such file, folder or installed scenario.{hint}")
    )


def shelf() -> list[Book]:
    """Every installed scenario, each sequel after the one that it follows."""
    books: list[Book] = []
    for folder in _folders():
        try:
            paths = _on_shelf(folder)
            # One of the player's hides one of the game's own that has its name.
            names = {key_of(name_of(path)) for path in paths}
            books = [book for book in books if key_of(name_of(book.path)) not in names]
            books += map(_open, paths)
        except OSError as error:
            books.append(Book(folder, None, (unreadable(folder, error),)))
    sequels = {book.path: sequel(book.scenario, books) for book in books if book.scenario}
    following = {book.path for book in sequels.values() if book}
    ordered: dict[Path, Book] = {}
    for first in sorted(books, key=lambda book: (book.scenario is None, book.path in following)):
        book: Book | None = first
        while book and book.path not in ordered:
            ordered[book.path] = book
            book = sequels.get(book.path)
    return list(ordered.values())


def sequel(scenario: Scenario, books: list[Book]) -> Book | None:
    wanted = key_of(scenario.next)
    return next((book for book in books if book.scenario and key_of(book.scenario.id) == wanted), None)


def _open(path: Path) -> Book:
    try:
        return Book(path, read_scenario(path))
    except Faulty as faulty:
        return Book(path, None, faulty.problems)
