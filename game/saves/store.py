"""The store, in which all of the player's data is kept.

One store is in use in a process. The desktop game installs `platform.file_store.FileStore` when it starts.
`saves.memory_store.MemoryStore` needs no disk.
"""

import os
import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO, Protocol

from msgspec import Struct


class FileInfo(Struct, frozen=True):
    size: int  # in bytes
    written: int  # in nanoseconds


class Store(Protocol):
    """Files, named by paths. The paths need not exist on any disk. A method that fails raises OSError."""

    @property
    def home(self) -> Path:
        """The folder that the player's data is under."""

    def exists(self, path: Path) -> bool:
        """Return whether the name is taken, even by something that cannot be read. This never fails."""

    def info(self, path: Path) -> FileInfo: ...

    def find(self, folder: Path, pattern: str) -> list[Path]:
        """Return the files in a folder whose names match a glob pattern, the last written first."""

    def open(self, path: Path) -> BinaryIO:
        """Open a file for reading."""

    def read_text(self, path: Path, limit: int) -> str:
        """Return a file that the player may have edited. `limit` is in bytes. Raises ContentError."""

    def write(self, path: Path, content: bytes) -> None:
        """Create or replace a file. Even after a crash, it holds all of the old content or all of the new."""

    def append(self, path: Path, content: bytes) -> None:
        """Add to the end of a file, without waiting for a disk. If this fails, the file is as it was."""

    def move(self, source: Path, target: Path) -> None: ...

    def delete(self, path: Path) -> None:
        """Delete a file, if it exists."""

    def lock(self) -> AbstractContextManager[object]:
        """Stop other copies of the game from writing. Locks may be nested. A long wait is a TimeoutError."""


_store: Store | None = None


def use_store(store: Store) -> None:
    global _store
    _store = store


def current_store() -> Store:
    if _store is None:
        raise RuntimeError("No store is in use. Call game.platform.desktop.use_files() first.")
    return _store


def save_lock() -> AbstractContextManager[object]:
    """Stop other copies of the game from writing. Raises OSError."""
    return current_store().lock()


def read_bytes(path: Path) -> bytes:
    """Return the content of a stored file. Raises OSError."""
    with current_store().open(path) as file:
        return file.read()


def is_stored(path: Path) -> bool:
    """Return whether there is a file to read. Unlike `Store.exists`, this is false for a broken link."""
    try:
        current_store().info(path)
    except (OSError, ValueError):
        return False
    return True


def file_name(hint: str, unique: str = "") -> str:
    """Return a name that every system accepts.

    The hint is only for people to read. The unique part keeps the name apart from other files, and from
    names that Windows reserves, such as `CON`.
    """
    words = "-".join(re.findall(r"[a-z0-9]+", hint.casefold()))
    return f"{words[:40] or 'x'}-{unique or os.urandom(4).hex()}"
