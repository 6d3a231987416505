"""A store that keeps the player's data in memory, for as long as the process runs."""

import errno
import io
import os
import time
from contextlib import AbstractContextManager, nullcontext
from fnmatch import fnmatchcase
from pathlib import Path
from typing import BinaryIO

from game.content.source import too_large, unreadable
from game.saves.store import FileInfo
from game.story.problems import ContentError


class MemoryStore:
    """See `Store` for what each method promises."""

    def __init__(self) -> None:
        self.home = Path("/player")
        self._files: dict[Path, tuple[bytearray, int]] = {}  # the content, and when it was written
        self._last_written = 0

    def exists(self, path: Path) -> bool:
        return path in self._files

    def info(self, path: Path) -> FileInfo:
        content, written = self._file(path)
        return FileInfo(len(content), written)

    def find(self, folder: Path, pattern: str) -> list[Path]:
        found = (path for path in self._files if path.parent == folder and fnmatchcase(path.name, pattern))
        return sorted(found, key=lambda path: -self._files[path][1])

    def open(self, path: Path) -> BinaryIO:
        return io.BytesIO(self._file(path)[0])

    def read_text(self, path: Path, limit: int) -> str:
        """Nobody can edit these files, so they are in UTF-8, as the game wrote them."""
        try:
            content = self._file(path)[0]
        except OSError as error:
            raise ContentError(unreadable(path, error)) from None
        if len(content) > limit:
            raise ContentError(too_large(path, limit))
        return content.decode()

    def write(self, path: Path, content: bytes) -> None:
        self._files[path] = bytearray(content), self._now()

    def append(self, path: Path, content: bytes) -> None:
        stored = self._file(path)[0]
        stored += content
        self._files[path] = stored, self._now()

    def move(self, source: Path, target: Path) -> None:
        self._files[target] = self._file(source)
        del self._files[source]

    def delete(self, path: Path) -> None:
        self._files.pop(path, None)

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def _file(self, path: Path) -> tuple[bytearray, int]:
        if path not in self._files:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        return self._files[path]

    def _now(self) -> int:
        """Return a time that is later than any before it, however coarse the clock is."""
        self._last_written = max(time.time_ns(), self._last_written + 1)
        return self._last_written
