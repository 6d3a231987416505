"""Writing the player's files so that no crash, and no second copy of the game, leaves half of one."""

import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.platform import paths

if TYPE_CHECKING:
    from filelock import BaseFileLock

_T = TypeVar("_T")
_PATIENCE = 3  # seconds
_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)


def when_free(act: Callable[[], _T]) -> _T:
    """Windows will not move or delete a file while a virus scanner, or an autosave's fsync, has it open."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            return act()
        except PermissionError:
            time.sleep(pause)
    return act()


def move(source: Path, target: Path) -> Path:
    return when_free(lambda: source.rename(target))


def delete(file: Path) -> None:
    when_free(lambda: file.unlink(missing_ok=True))


def _unused_name(prefix: str) -> str:
    """Not from tempfile, which on Windows tries two billion names in a folder that it may not write in."""
    return f"{prefix}{secrets.token_hex(6)}"


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    (folder := parent / _unused_name(prefix)).mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.parent / f"{_unused_name('.')}.part"
    try:
        with open(part, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        when_free(lambda: part.replace(path))
    finally:
        delete(part)


def backup_of(path: Path) -> Path:
    """Where its last good copy is kept."""
    return path.with_name(f"{path.name}.bak")


def write_with_backup(path: Path, content: bytes) -> None:
    write_atomically(path, content)
    write_atomically(backup_of(path), content)


def set_aside(path: Path) -> Path:
    """A damaged file is kept, under a name that the game never reads or writes again."""
    return move(path, path.with_name(f"{path.name}.damaged-{secrets.token_hex(4)}"))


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
def save_lock() -> Iterator[None]:
    """While no other copy of the game writes. Raises OSError."""
    paths.home().mkdir(parents=True, exist_ok=True)
    with _lock(paths.home()):
        yield


def word_failure(error: OSError) -> str:
    return (
        "another copy of the game is holding its files"
        if isinstance(error, TimeoutError)
        else error.strerror or str(error)
    )


def replace_damaged(path: Path, content: Callable[[], bytes] | None) -> str:
    """Sets it aside, and puts any good content in its place. Gives what to say of the damaged one."""
    try:
        with save_lock():
            kept = set_aside(path)
            if content:
                write_atomically(path, content())
    except OSError:
        return "It is left as it is"
    return f"It is set aside as {kept.name}"
