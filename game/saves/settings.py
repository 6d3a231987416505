"""The player's settings, in one versioned JSON file."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.errors import RuleBroken
from game.platform import paths
from game.platform.atomic_writes import set_aside
from game.rules.switches import Rulings, read_rulings
from game.saves.json_documents import TooNew, or_last_good, read_document, write_document
from game.story.problems import ContentError, Problem

FORMAT = 1
_WIDEST_WINDOW = 16_384  # SDL opens none larger


class Settings(Struct, frozen=True):
    rules: Rulings = {}
    own_dice: bool = False
    iron: bool = False
    theme: str = "dark"
    typeface: str = "Literata"
    text_size: int = 100
    full_screen: bool = False
    reduce_motion: bool = False
    volume: int = 60
    voice: bool = False
    speech_rate: int = 175
    hide_odds: bool = False
    window_size: tuple[int, int] | None = None
    maximised: bool = False


# Any other but `rules` and `window_size` is true or false.
VALUES: dict[str, Sequence[object]] = {
    "theme": ("dark", "light", "high contrast"),
    "typeface": ("Literata", "Atkinson Hyperlegible", "OpenDyslexic"),
    "text_size": (80, 90, 100, 110, 125, 150, 175, 200),
    "volume": range(0, 101, 20),
    "speech_rate": range(125, 401, 25),
}


def file() -> Path:
    return paths.home() / "settings.json"


def _read(path: Path) -> Settings:
    return read_document(path, "settings", FORMAT, _settings)


def _settings(document: dict[str, Any]) -> Settings:
    rules = document.get("rules", {})
    if not isinstance(rules, dict):
        raise RuleBroken("'rules' is a table of rules.")
    words = {name: ("on" if v else "off") if isinstance(v, bool) else v for name, v in rules.items()}
    others = {
        name: _value(name, document[name]) for name in Settings.__struct_fields__[1:] if name in document
    }
    return Settings(read_rulings(f"{name}={value}" for name, value in words.items()), **others)


def _window_size(value: Any) -> tuple[int, int] | None:
    match value:
        case None:
            return None
        case [width, height] if all(type(each) is int and 0 < each <= _WIDEST_WINDOW for each in value):
            return width, height
    raise RuleBroken(
        f"'window_size' is a width and a height from 1 to {_WIDEST_WINDOW}, such as [1280, 720]."
    )


def _value(name: str, value: Any) -> Any:
    if name == "window_size":
        return _window_size(value)
    values: Sequence[Any] = VALUES.get(name, (False, True))
    if type(values[0]) is int:
        if type(value) is not int or not values[0] <= value <= values[-1]:
            raise RuleBroken(f"'{name}' is a whole number from {values[0]} to {values[-1]}.")
    elif type(value) is not type(values[0]) or value not in values:
        raise RuleBroken(f"'{name}' is {' or '.join(msgspec.json.encode(each).decode() for each in values)}.")
    return value


def load(warnings: list[Problem]) -> Settings:
    """The defaults, if there are none stored or they cannot be read."""
    try:
        return or_last_good(file(), _read, warnings) if os.path.lexists(file()) else Settings()
    except ContentError as faulty:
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
        except ContentError:
            set_aside(file())
        write_document(file(), FORMAT, msgspec.to_builtins(settings))
    except OSError as error:
        return f"The settings could not be saved in {file().parent}: {error.strerror}."
    return ""


def store_window(size: tuple[int, int], maximised: bool) -> None:
    """On top of what is stored by now, by this copy or another. A file that cannot be read is left alone."""
    unread: list[Problem] = []
    stored = load(unread)
    if not unread:
        store(replace(stored, window_size=size, maximised=maximised))
