"""The player's heroes, one versioned JSON file each."""

import re
import secrets
from pathlib import Path

from game.content import places
from game.content.files import unreadable
from game.content.heroes import read_hero, write_hero
from game.engine.hero import Hero
from game.rules.errors import RuleBroken
from game.saves.documents import read_document, write_document
from game.story.problems import Faulty, Problem

FORMAT = 1


def folder() -> Path:
    return places.home() / "heroes"


def new_file(hero: Hero) -> Path:
    """The name is only a hint for people; the random part keeps it clear of `CON` and of other heroes."""
    hint = "-".join(re.findall(r"[a-z0-9]+", hero.name.casefold()))[:30] or "hero"
    return folder() / f"{hint}-{secrets.token_hex(4)}.json"


def store(hero: Hero, file: Path) -> None:
    write_document(file, FORMAT, {"hero": write_hero(hero)})


def load(file: Path) -> Hero:
    try:
        return read_hero(read_document(file, "hero", FORMAT).get("hero"))
    except RuleBroken as broken:
        raise Faulty(Problem(str(file), 0, "hero", str(broken))) from None


def everyone() -> tuple[dict[Path, Hero], list[Problem]]:
    """The heroes, the last stored first, and what is wrong with each file that could not be read."""
    heroes: dict[Path, Hero] = {}
    problems: list[Problem] = []
    try:
        files = sorted(folder().glob("[!.]*.json"), key=lambda file: -file.lstat().st_mtime_ns)
    except OSError as error:
        return {}, [unreadable(folder(), error)]
    for file in files:
        try:
            heroes[file] = load(file)
        except Faulty as faulty:
            problems += faulty.problems
    return heroes, problems
