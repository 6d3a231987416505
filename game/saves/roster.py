"""The player's heroes, one versioned JSON file each."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from game.content.hero_format import read_hero, write_hero
from game.content.source import unreadable
from game.engine.party.hero import Hero
from game.saves.backups import backup_of
from game.saves.json_documents import load_or_backup, read_document, write_document
from game.saves.store import current_store, file_name, save_lock
from game.story.problems import ContentError, Problem

FORMAT = 1


def folder() -> Path:
    return current_store().home / "heroes"


def new_file(hero: Hero) -> Path:
    return folder() / f"{file_name(hero.name)}.json"


def ready_made_file(hero: Hero) -> Path:
    """Return a file for a ready-made hero. Two copies of the game get the same one, and so share the hero."""
    files = (folder() / f"{file_name(hero.name, f'ready-{n}')}.json" for n in count(1))
    return next(file for file in files if not (current_store().exists(file) or has_retired(file)))


def store(hero: Hero, file: Path) -> None:
    write_document(file, FORMAT, {"hero": write_hero(hero)})


def load(file: Path) -> Hero:
    return read_document(file, "hero", FORMAT, lambda document: read_hero(document.get("hero")))


def retire(file: Path) -> Path:
    """Move the hero out of the roster, and return the file that they can be imported from. Raises OSError."""
    retired = folder() / "retired" / f"{file_name(file.stem)}.json"
    with save_lock():
        current_store().move(file, retired)
        current_store().delete(backup_of(file))
    return retired


def has_retired(file: Path) -> bool:
    return bool(current_store().find(folder() / "retired", f"{file_name(file.stem, '*')}.json"))


def retired_heroes() -> list[Hero]:
    """Return the retired heroes whose files can be read."""
    heroes = []
    with suppress(OSError):
        for file in current_store().find(folder() / "retired", "[!.]*.json"):
            with suppress(ContentError):
                heroes.append(load(file))
    return heroes


def list_heroes() -> tuple[dict[Path, Hero], list[Problem]]:
    """Return the heroes, the last stored first, and any problems. A file that was mended gives a warning."""
    heroes: dict[Path, Hero] = {}
    problems: list[Problem] = []
    try:
        files = current_store().find(folder(), "[!.]*.json")
    except OSError as error:
        return {}, [unreadable(folder(), error)]
    for file in files:
        try:
            heroes[file] = load_or_backup(file, load, problems)
        except ContentError as error:
            problems += error.problems
    return heroes, problems
