"""Writing, moving and deleting files on disk, so that a crash never leaves half of one."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

_T = TypeVar("_T")
_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)  # seconds


def when_free(action: Callable[[], _T]) -> _T:
    """Do something to a file, and on Windows try again for a moment if that is refused.

    Windows will not move or delete a file while a virus scanner, or an autosave's fsync, has it open.
    """
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def move(source: Path, target: Path) -> Path:
    return when_free(lambda: source.rename(target))


def delete(file: Path) -> None:
    when_free(lambda: file.unlink(missing_ok=True))


def _unused_name(prefix: str) -> str:
    """`tempfile` is not used, because on Windows it tries two billion names in a read-only folder."""
    return f"{prefix}{os.urandom(6).hex()}"


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """Make a folder, and afterwards delete it with all that it holds."""
    (folder := parent / _unused_name(prefix)).mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Write a hidden file, wait until it is on the disk, and then rename it to `path`."""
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
