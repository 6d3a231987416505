"""Turning our files and spans into the protocol's addresses and ranges, and back."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from lsprotocol import types as lsp
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from game.author.language_server.documents import Edit, Span
from game.author.language_server.editor_source import EditorSource
from game.story.problems import ContentError


@lru_cache(maxsize=32)
def _line_starts(text: str) -> list[int]:
    """The protocol has these three line ends. pygls would also end a line at a form feed or at U+2028."""
    return [0, *(found.end() for found in re.finditer(r"\r\n|\r|\n", text))]


class Positions:
    def __init__(self, source: EditorSource) -> None:
        self._source = source
        self._addresses: dict[Path, str] = {}  # as the editor spells them
        self.codec = PositionCodec()  # It counts in UTF-16, unless the editor asks for something else.

    def file(self, address: str) -> Path:
        """Return a document's path. One that has never been saved gets a path in no folder."""
        file = Path(to_fs_path(address) or Path.cwd().joinpath(".unsaved", f".{quote(address, safe='')}"))
        self._addresses[file] = address
        return file

    def address(self, file: Path) -> str:
        return self._addresses.get(file) or file.as_uri()

    def _text(self, file: Path) -> str:
        try:
            return self._source.document(file).text
        except ContentError:
            return ""

    def offset(self, file: Path, position: lsp.Position) -> int:
        starts = _line_starts(text := self._text(file))
        if position.line >= len(starts):
            return len(text)
        at, left = starts[position.line], position.character
        while left > 0 and at < len(text) and text[at] not in "\r\n":
            left -= self.codec.client_num_units(text[at])
            at += 1
        return at

    def range(self, span: Span) -> lsp.Range:
        starts = _line_starts(text := self._text(span.file))

        def position(offset: int) -> lsp.Position:
            line = bisect_right(starts, offset) - 1
            return lsp.Position(line, self.codec.client_num_units(text[starts[line] : offset]))

        return lsp.Range(position(span.start), position(span.end))

    def location(self, span: Span) -> lsp.Location:
        return lsp.Location(self.address(span.file), self.range(span))

    def workspace_edit(self, edits: Iterable[Edit]) -> lsp.WorkspaceEdit:
        changes: dict[str, list[lsp.TextEdit]] = {}
        for span, text in edits:
            changes.setdefault(self.address(span.file), []).append(lsp.TextEdit(self.range(span), text))
        return lsp.WorkspaceEdit(changes=changes)
