"""Keeps a backup of each stored file, and puts it in the place of one that is damaged."""

import os
from collections.abc import Callable
from pathlib import Path

from game.saves.store import current_store, save_lock


def backup_of(path: Path) -> Path:
    """Return where the last good copy of a file is kept."""
    return path.with_name(f"{path.name}.bak")


def write_with_backup(path: Path, content: bytes) -> None:
    current_store().write(path, content)
    current_store().write(backup_of(path), content)


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that the game never reads or writes again, and return that name."""
    kept = path.with_name(f"{path.name}.damaged-{os.urandom(4).hex()}")
    current_store().move(path, kept)
    return kept


def replace_damaged(path: Path, content: Callable[[], bytes] | None) -> str:
    """Set a damaged file aside, and write any good content in its place. Return what to tell the player."""
    try:
        with save_lock():
            kept = set_aside(path)
            if content:
                current_store().write(path, content())
    except OSError:
        return "It is left as it is"
    return f"It is set aside as {kept.name}"
