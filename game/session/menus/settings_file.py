"""Reading and writing the player's settings, which are one versioned JSON file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.errors import RuleBroken, describe_os_error
from game.rules.switches import read_rule_settings
from game.saves.backups import set_aside
from game.saves.json_documents import TooNew, load_or_backup, read_document, write_document
from game.saves.store import current_store, is_stored
from game.story.problems import ContentError, Problem
from game.views.menus.settings import SETTINGS, Settings

FORMAT = 1
_WIDEST_WINDOW = 16_384  # SDL opens none larger


def file() -> Path:
    return current_store().home / "settings.json"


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
    return Settings(read_rule_settings(f"{name}={value}" for name, value in words.items()), **others)


def _window_size(value: Any) -> tuple[int, int] | None:
    match value:
        case None:
            return None
        case [width, height] if all(type(side) is int and 0 < side <= _WIDEST_WINDOW for side in value):
            return width, height
    raise RuleBroken(
        f"'window_size' is a width and a height from 1 to {_WIDEST_WINDOW}, such as [1280, 720]."
    )


def _value(name: str, value: Any) -> Any:
    if name == "window_size":
        return _window_size(value)
    values: Sequence[Any] = SETTINGS[name].values if name in SETTINGS else (False, True)
    if type(values[0]) is int:
        if type(value) is not int or not values[0] <= value <= values[-1]:
            raise RuleBroken(f"'{name}' is a whole number from {values[0]} to {values[-1]}.")
    elif type(value) is not type(values[0]) or value not in values:
        allowed = " or ".join(msgspec.json.encode(choice).decode() for choice in values)
        raise RuleBroken(f"'{name}' is {allowed}.")
    return value


def load(warnings: list[Problem]) -> Settings:
    """Return the stored settings, or the defaults if there are none or they cannot be read."""
    try:
        return load_or_backup(file(), _read, warnings) if current_store().exists(file()) else Settings()
    except ContentError as error:
        warnings += (
            Problem(
                fault.file, fault.line, fault.code, f"{fault.message} The usual settings are used.", "warning"
            )
            for fault in error.problems
        )
        return Settings()


def store(settings: Settings) -> str:
    """Write the settings, and return the reason if that fails. A damaged file is set aside first."""
    try:
        try:
            if is_stored(file()):
                _read(file())
        except TooNew as newer:
            return f"{newer.problems[0].message} It is left alone, so changes last only until you quit."
        except ContentError:
            set_aside(file())
        write_document(file(), FORMAT, msgspec.to_builtins(settings))
    except OSError as error:
        return f"The settings could not be saved in {file().parent}: {describe_os_error(error)}."
    return ""


def store_window(size: tuple[int, int], maximised: bool) -> None:
    """Store the window's size, and keep what another copy of the game may have stored meanwhile.

    A file that cannot be read is left alone.
    """
    unread: list[Problem] = []
    stored = load(unread)
    if not unread:
        store(replace(stored, window_size=size, maximised=maximised))
