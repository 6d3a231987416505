"""The player's settings, in one versioned JSON file."""

import os
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content import places
from game.rules.errors import RuleBroken
from game.rules.switches import Rulings, read_rulings
from game.saves.atomic import set_aside
from game.saves.documents import TooNew, or_last_good, read_document, write_document
from game.story.problems import Faulty, Problem

FORMAT = 1


class Settings(Struct, frozen=True):
    rules: Rulings = {}
    own_dice: bool = False
    iron: bool = False


def file() -> Path:
    return places.home() / "settings.json"


def _read(path: Path) -> Settings:
    return read_document(path, "settings", FORMAT, _settings)


def _settings(document: dict[str, Any]) -> Settings:
    rules, own_dice, iron = (
        document.get("rules", {}),
        document.get("own_dice", False),
        document.get("iron", False),
    )
    if not (isinstance(rules, dict) and isinstance(own_dice, bool) and isinstance(iron, bool)):
        raise RuleBroken("'rules' is a table of rules, and 'own_dice' and 'iron' are true or false.")
    words = {name: ("on" if v else "off") if isinstance(v, bool) else v for name, v in rules.items()}
    return Settings(read_rulings(f"{name}={value}" for name, value in words.items()), own_dice, iron)


def load(warnings: list[Problem]) -> Settings:
    """The defaults, if there are none stored or they cannot be read."""
    try:
        return or_last_good(file(), _read, warnings) if os.path.lexists(file()) else Settings()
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
                _read(file())
        except TooNew as newer:
            return f"{newer.problems[0].message} It is left alone, so changes last only until you quit."
        except Faulty:
            set_aside(file())
        write_document(file(), FORMAT, msgspec.to_builtins(settings))
    except OSError as error:
        return f"The settings could not be saved in {file().parent}: {error.strerror}."
    return ""
