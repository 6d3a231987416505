"""Start-up in a web page's worker, where the player's data is kept in memory and copied to the browser."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from game.content.memory_source import MemorySource
from game.content.source import use_source
from game.platform import text_files
from game.saves.memory_store import MemoryStore
from game.saves.store import file_name, use_store
from game.story.problems import Problem

Stored = tuple[bytes, int]  # a file's content, and when it was written
_uploads: set[Path] = set()


class BrowserSource(MemorySource):
    def read_text(self, path: Path, limit: int, warnings: list[Problem]) -> str:
        read = text_files.read_text if path in _uploads else super().read_text
        return read(path, limit, warnings)


class BrowserStore(MemoryStore):
    """It knows which files differ from the browser's copies, which the page's other tabs share."""

    def __init__(self) -> None:
        super().__init__()
        self._copied: dict[Path, int] = {}  # when each of the browser's copies was written

    def open(self, path: Path) -> BinaryIO:
        return path.open("rb") if path in _uploads else super().open(path)

    def read_text(self, path: Path, limit: int) -> str:
        return text_files.read_text(path, limit, []) if path in _uploads else super().read_text(path, limit)

    def changes(self) -> dict[str, Stored | None]:
        """Return the files that the browser does not have as they are. None stands for a deleted one."""
        changed: dict[str, Stored | None] = {
            path.as_posix(): (bytes(content), written)
            for path, (content, written) in self._files.items()
            if self._copied.get(path) != written
        }
        return changed | dict.fromkeys(path.as_posix() for path in self._copied.keys() - self._files.keys())

    def mark_copied(self) -> None:
        self._copied = {path: written for path, (_, written) in self._files.items()}

    def take_in(self, files: Mapping[str, Stored]) -> None:
        """Take all of the browser's copies, as another tab has left them.

        A change of our own that could not be copied is kept. If that tab has changed the same save or hero,
        ours gets another name.
        """
        if not files:  # The browser's storage is new, or has been cleared.
            self._copied = {}
            return
        ours = {Path(name): stored for name, stored in self.changes().items()}
        theirs = {Path(name): stored for name, stored in files.items()}
        copied = {path: written for path, (_, written) in theirs.items()}
        for path, stored in ours.items():
            if copied.get(path) == self._copied.get(path) or path not in theirs:
                theirs.pop(path, None)
            elif path.suffix != ".bak" and path.parent != self.home:
                path = path.with_stem(file_name(path.stem))
            else:
                continue
            if stored:
                theirs[path] = stored
        self._files = {path: (bytearray(content), written) for path, (content, written) in theirs.items()}
        self._copied = copied
        self._last_written = max([self._last_written, *copied.values()])


def use_browser(game_data: bytes) -> tuple[BrowserSource, BrowserStore]:
    source, store = BrowserSource(game_data), BrowserStore()
    use_source(source)
    use_store(store)
    return source, store


@contextmanager
def uploaded(name: str, content: bytes) -> Iterator[Path]:
    """Let the store and the source read a file that the player has picked, as the desktop game would."""
    with TemporaryDirectory() as folder:
        file = Path(folder, Path(name).name.strip(".")[-60:] or "file")
        file.write_bytes(content)
        _uploads.add(file)
        try:
            yield file
        finally:
            _uploads.remove(file)
