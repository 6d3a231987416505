"""Writing the player's files so that no crash, and no second copy of the game, leaves half of one."""

import os
import re
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import places

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PATIENCE = 3  # seconds


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    part = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def spare_of(path: Path) -> Path:
    """Where its last good copy is kept."""
    return path.with_name(f"{path.name}.bak")


def write_with_spare(path: Path, content: bytes) -> None:
    write_atomically(path, content)
    write_atomically(spare_of(path), content)


def set_aside(path: Path) -> Path:
    """A damaged file is kept, under a name that the game never reads or writes again."""
    return path.rename(path.with_name(f"{path.name}.damaged-{secrets.token_hex(4)}"))


def file_name(hint: str, unique: str = "") -> str:
    """The hint is only for people. The other part keeps it clear of `CON`, and of any other file."""
    return (
        f"{'-'.join(re.findall(r'[a-z0-9]+', hint.casefold()))[:40] or 'x'}-{unique or secrets.token_hex(4)}"
    )


@lru_cache(maxsize=2)
def _lock(home: Path) -> "BaseFileLock":
    from filelock import FileLock  # slow to import, and not needed before the first frame

    return FileLock(home / "lock", timeout=_PATIENCE)


@contextmanager
def alone() -> Iterator[None]:
    """While no other copy of the game writes. Raises OSError."""
    places.home().mkdir(parents=True, exist_ok=True)
    with _lock(places.home()):
        yield


def word_failure(error: OSError) -> str:
    return (
        "another copy of the game is holding its files"
        if isinstance(error, TimeoutError)
        else error.strerror or str(error)
    )
