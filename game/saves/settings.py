"""The player's settings, in one versioned JSON file."""

import os
import secrets
from pathlib import Path

from msgspec import Struct

from game.content import places
from game.rules.errors import RuleBroken
from game.rules.switches import Rulings, read_rulings
from game.saves.documents import TooNew, read_document, write_document
from game.story.problems import Faulty, Problem

FORMAT = 1


class Settings(Struct, frozen=True):
    rules: Rulings = {}
    own_dice: bool = False


def file() -> Path:
    return places.home() / "settings.json"


def _read() -> Settings:
    document = read_document(file(), "settings", FORMAT)
    rules, own_dice = document.get("rules", {}), document.get("own_dice", False)
    try:
        if not isinstance(rules, dict) or not isinstance(own_dice, bool):
            raise RuleBroken("'rules' is a table of rules, and 'own_dice' is true or false.")
        words = {name: ("on" if v else "off") if isinstance(v, bool) else v for name, v in rules.items()}
        return Settings(read_rulings(f"{name}={value}" for name, value in words.items()), own_dice)
    except RuleBroken as broken:
        raise Faulty(Problem(str(file()), 0, "settings", str(broken))) from None


def load(warnings: list[Problem]) -> Settings:
    """The defaults, if there are none stored or they cannot be read."""
    try:
        return _read() if os.path.lexists(file()) else Settings()
    except Faulty as faulty:
        warnings += (
            Problem(
                each.file, each.line, each.code, f"{each.message} The usual settings are used.", "warning"
            )
            for each in faulty.problems
        )
        return Settings()


def store(settings: Settings) -> str:
    """Returns why they could not be stored, if they could not. A damaged file is set aside first."""
    try:
        try:
            if file().exists():
                _read()
        except TooNew as newer:
            return f"{newer.problems[0].message} It is left alone, so changes last only until you quit."
        except Faulty:
            file().rename(file().with_name(f"settings-damaged-{secrets.token_hex(4)}.json"))
        write_document(file(), FORMAT, {"rules": dict(settings.rules), "own_dice": settings.own_dice})
    except OSError as error:
        return f"The settings could not be saved in {file().parent}: {error.strerror}."
    return ""
