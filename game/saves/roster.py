"""The player's heroes, one versioned JSON file each."""

import json
import re
import secrets
from pathlib import Path

from game.content import places
from game.content.files import MEGABYTE, read_text, unreadable
from game.content.heroes import read_hero, write_hero
from game.engine.hero import Hero
from game.rules.errors import RuleBroken
from game.saves.atomic import write_atomically
from game.story.problems import Faulty, Problem

FORMAT = 1


def folder() -> Path:
    return places.home() / "heroes"


def new_file(hero: Hero) -> Path:
    """The name is only a hint for people; the random part keeps it clear of `CON` and of other heroes."""
    hint = "-".join(re.findall(r"[a-z0-9]+", hero.name.casefold()))[:30] or "hero"
    return folder() / f"{hint}-{secrets.token_hex(4)}.json"


def store(hero: Hero, file: Path) -> None:
    document = {"format": FORMAT, "hero": write_hero(hero)}
    write_atomically(file, json.dumps(document, ensure_ascii=False, indent=2).encode() + b"\n")


def load(file: Path) -> Hero:
    def fault(cause: str, line: int = 0) -> Faulty:
        return Faulty(Problem(str(file), line, "hero", cause))

    try:
        document = json.loads(read_text(file, 20 * MEGABYTE, []))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is not JSON")
        raise fault(f"This hero's file is damaged: {cause}.", getattr(error, "lineno", 0)) from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int:
        raise fault("This is not a hero's file: it has no format number.")
    if version > FORMAT:
        raise fault(f"A newer version of Long Odds stored this hero (format {version}).")
    try:
        return read_hero(document.get("hero"))
    except RuleBroken as broken:
        raise fault(str(broken)) from None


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
