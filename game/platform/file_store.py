"""The store that keeps the player's data as files on disk."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from game.platform import atomic_writes, paths, text_files
from game.saves.store import FileInfo

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK_TIMEOUT = 3  # seconds


class FileStore:
    """See `Store` for what each method promises."""

    def __init__(self) -> None:
        self._syncing: dict[Path, threading.Thread] = {}

    @property
    def home(self) -> Path:
        return paths.home()

    def exists(self, path: Path) -> bool:
        return os.path.lexists(path)

    def info(self, path: Path) -> FileInfo:
        status = path.stat()
        return FileInfo(status.st_size, status.st_mtime_ns)

    def find(self, folder: Path, pattern: str) -> list[Path]:
        written = {}
        for path in folder.glob(pattern):
            with suppress(FileNotFoundError):  # another copy of the game may have just removed it
                written[path] = path.lstat().st_mtime_ns
        return sorted(written, key=lambda path: -written[path])

    def open(self, path: Path) -> BinaryIO:
        return path.open("rb")

    def read_text(self, path: Path, limit: int) -> str:
        return text_files.read_text(path, limit, [])

    def write(self, path: Path, content: bytes) -> None:
        atomic_writes.write_atomically(path, content)

    def append(self, path: Path, content: bytes) -> None:
        size = path.stat().st_size
        try:
            with path.open("ab") as file:
                file.write(content)
        except OSError:
            os.truncate(path, size)
            raise
        # From here on, only a power cut can lose the content. A frame cannot wait for the disk, so a
        # thread does.
        self._syncing = {file: thread for file, thread in self._syncing.items() if thread.is_alive()}
        if path not in self._syncing:
            self._syncing[path] = thread = threading.Thread(target=_sync, args=(path,), daemon=True)
            thread.start()

    def move(self, source: Path, target: Path) -> None:
        target.parent.mkdir(exist_ok=True)
        atomic_writes.move(source, target)

    def delete(self, path: Path) -> None:
        atomic_writes.delete(path)

    @contextmanager
    def lock(self) -> Iterator[None]:
        (home := self.home).mkdir(parents=True, exist_ok=True)
        with _lock_of(home):
            yield


@lru_cache(maxsize=2)
def _lock_of(home: Path) -> "BaseFileLock":
    """Return the lock that makes two copies of the game take turns to write."""
    from filelock import FileLock  # It is slow to import, and the first frame does not need it.

    return FileLock(home / "lock", timeout=_LOCK_TIMEOUT)


def _sync(path: Path) -> None:
    with suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())
