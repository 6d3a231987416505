"""The endings that the player has found, and the scenes seen on the way to them, with whichever hero."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.party.hero import Ending, Hero
from game.errors import RuleBroken
from game.saves import roster
from game.saves.backups import set_aside
from game.saves.json_documents import TooNew, load_or_backup, read_document, write_document
from game.saves.store import current_store, is_stored, save_lock
from game.story.names import key_of, plain_spaces
from game.story.problems import ContentError

FORMAT = 1


class Found(Struct, frozen=True):
    """What has been found in one adventure."""

    endings: tuple[Ending, ...] = ()
    scenes: tuple[str, ...] = ()  # their keys

    def with_more(self, endings: Iterable[Ending], scenes: Iterable[str] = ()) -> "Found":
        known = {(ending.kind, plain_spaces(ending.title)): ending for ending in (*self.endings, *endings)}
        return Found(tuple(known.values()), tuple(sorted({*self.scenes, *scenes})))


def _file() -> Path:
    return current_store().home / "endings.json"


def _read(document: dict[str, Any]) -> dict[str, Found]:
    try:
        return msgspec.convert(document.get("adventures"), dict[str, Found])
    except msgspec.ValidationError as error:
        raise RuleBroken(f"This endings file is damaged: {error}.") from None


def _load() -> dict[str, Found]:
    """Return what the endings file holds. Raises ContentError."""
    if not is_stored(_file()):
        return {}
    return load_or_backup(_file(), lambda file: read_document(file, "endings", FORMAT, _read), [])


def found_by_player(guest: Hero | None = None) -> dict[str, Found]:
    """Return what has been found, by the key of each adventure's id.

    Each hero's own record counts too, since it may be older than this file, or come from another computer.
    """
    found: dict[str, Found] = {}
    with suppress(ContentError):
        found = _load()
    for hero in filter(None, (*roster.list_heroes()[0].values(), *roster.retired_heroes(), guest)):
        for adventure in hero.adventures:
            key = key_of(adventure.id)
            found[key] = found.get(key, Found()).with_more(adventure.endings)
    return found


def record(adventure_id: str, ending: Ending, scenes: Iterable[str]) -> None:
    """Add an ending. Raises OSError, or ContentError if the file is there and must be left as it is."""
    with save_lock():
        try:
            found = _load()
        except ContentError as error:
            if isinstance(error, TooNew) or error.problems[0].code == "unreadable":
                raise
            set_aside(_file())
            found = {}
        before = found.get(key := key_of(adventure_id), Found())
        if (after := before.with_more([ending], scenes)) != before:
            write_document(_file(), FORMAT, {"adventures": msgspec.to_builtins({**found, key: after})})
