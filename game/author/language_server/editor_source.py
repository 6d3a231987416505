"""The content source that lays the editor's unsaved text over the files on disk."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.author.language_server.documents import Document, Edit
from game.compiler.story_files import LARGEST
from game.content.source import too_large
from game.platform.file_source import FileSource
from game.platform.text_files import read_as_written, tidy_text
from game.story.maps import Map
from game.story.names import storable
from game.story.problems import ContentError, Problem

Stamps = dict[Path, object]


def stamp(path: Path) -> object:
    """Return something that changes when the file does, or when the folder's visible files do."""
    try:
        if path.is_dir():
            return sorted(file.name for file in path.iterdir() if file.name[0] != ".")
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def unchanged(stamps: Stamps) -> bool:
    return all(stamp(path) == was for path, was in stamps.items())


def _key(path: Path) -> Path:
    # On macOS, an editor and the disk may spell one file's accents differently.
    return Path(unicodedata.normalize("NFC", str(path)))


def as_read(text: str, file: Path) -> str:
    """Return an editor's text as the compiler would get it from disk. Raises ContentError."""
    return tidy_text(storable(text).lstrip("\ufeff"), file)


class EditorSource(FileSource):
    def __init__(self) -> None:
        self._open: dict[Path, Document] = {}
        self._on_disk: dict[Path, tuple[object, Document, list[Problem]]] = {}
        self._maps: dict[Path, tuple[Stamps, Map]] = {}
        self.looked_at: set[Path] = set()  # the folders and maps' files that readings have depended on

    @property
    def open_files(self) -> list[Path]:
        return [document.file for document in self._open.values()]

    def open(self, file: Path, text: str) -> None:
        self._open[_key(file)] = Document(file, text)

    def close(self, file: Path) -> None:
        self._open.pop(_key(file), None)

    def document(self, file: Path) -> Document:
        """Return the editor's text, or else the disk's. Raises ContentError."""
        return self._open.get(_key(file)) or self._saved(file)[0]

    def _saved(self, file: Path) -> tuple[Document, list[Problem]]:
        now = stamp(file)
        if file not in self._on_disk or self._on_disk[file][0] != now:
            warnings: list[Problem] = []
            self._on_disk[file] = now, Document(file, read_as_written(file, LARGEST, warnings)), warnings
        return self._on_disk[file][1:]

    @contextmanager
    def trying(self, edits: Iterable[Edit]) -> Iterator[None]:
        """Read the files as they would be after these edits."""
        edits, before = list(edits), dict(self._open)
        try:
            for file in {edit.span.file for edit in edits}:
                self.open(file, self.document(file).edited(one for one in edits if one.span.file == file))
            yield
        finally:
            self._open = before

    def read_text(self, path: Path, limit: int, warnings: list[Problem]) -> str:
        if (document := self._open.get(_key(path))) is None:
            return super().read_text(path, limit, warnings)
        if len(document.text) > limit:
            raise ContentError(too_large(path, limit))
        # The editor may show well a file that it saves in an encoding which the game misreads.
        try:
            warnings += self._saved(path)[1]
        except ContentError as error:
            warnings += (one.as_warning() for one in error.problems if one.code == "encoding")
        return as_read(document.text, path)

    def read_map(self, path: Path, folder: Path) -> Map:
        """Return a map, which is read again only when one of its files has changed."""
        self.looked_at.add(path)
        stamps, drawn = self._maps.get(path, ({}, None))
        if drawn and unchanged(stamps) and self._open.keys().isdisjoint(map(_key, stamps)):
            return drawn
        drawn = super().read_map(path, folder)
        self.looked_at.update(files := [path, *map(Path, drawn.sources)])
        if self._open.keys().isdisjoint(map(_key, files)):
            self._maps[path] = {file: stamp(file) for file in files}, drawn
        return drawn

    def list_folder(self, folder: Path) -> list[Path]:
        self.looked_at.add(folder)
        files = super().list_folder(folder)
        if not (held := [one.file for one in self._open.values() if one.file.parent == folder]):
            return files
        names = {unicodedata.normalize("NFC", file.name) for file in held}
        return [*held, *(file for file in files if unicodedata.normalize("NFC", file.name) not in names)]

    def size(self, path: Path) -> int:
        with suppress(KeyError):
            return len(self._open[_key(path)].text)
        return super().size(path)
