"""A file's text exactly as an editor holds it, and finding lines and names in it.

The compiler reads a tidied text and reports only lines. Everything here counts characters of the text as
it is written, and `positions.py` turns those counts into the editor's.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.story.names import INVISIBLE, STRAIGHT_QUOTES

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")  # as `tidy_text` has them
_IGNORED = re.compile(f"[{INVISIBLE}\u0307]")


class Span(NamedTuple):
    file: Path
    start: int
    end: int


class Edit(NamedTuple):
    span: Span
    text: str


class Document:
    """Lines are counted from 1, as the compiler counts them."""

    def __init__(self, file: Path, text: str) -> None:
        self.file, self.text = file, text

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(found.end() for found in _LINE_END.finditer(self.text))]

    @property
    def last_line(self) -> int:
        return len(self._starts)

    @property
    def line_end(self) -> str:
        return found[0] if (found := _LINE_END.search(self.text)) else "\n"

    def line_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def lines(self, first: int, last: int) -> Span:
        """Return the span of these lines, without the last one's line end."""
        first, last = (min(max(number, 1), self.last_line) for number in (first, last))
        start = self._starts[first - 1]
        end = self._starts[last] if last < self.last_line else len(self.text)
        while end > start and last < self.last_line and self.text[end - 1] in "\r\n":
            end -= 1
        return Span(self.file, start, end)

    def line(self, number: int) -> Span:
        return self.lines(number, number)

    def words_of(self, number: int) -> Span:
        """Return the span of a line without the spaces at its ends."""
        written = self[line := self.line(number)]
        end = line.start + len(written.rstrip())
        return Span(self.file, end - len(written.strip()), end)

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def find(self, name: str, within: Span) -> list[Span]:
        """Return each place where the name stands as whole words, in any case, spacing or Unicode form."""
        folded, origins = fold(self[within])
        words = fold(name)[0].split()
        if not words or words[0] not in folded:
            return []
        edges = (r"(?<!\w)" if words[0][0].isalnum() else "", r"(?!\w)" if words[-1][-1].isalnum() else "")
        pattern = edges[0] + r"\s+".join(map(re.escape, words)) + edges[1]
        return [
            Span(self.file, within.start + origins[found.start()], within.start + origins[found.end()])
            for found in re.finditer(pattern, folded)
        ]

    def edited(self, edits: Iterable[Edit], within: Span | None = None) -> str:
        """Return the text, or a part of it, with these edits made. They must not overlap."""
        _, at, end = within or (self.file, 0, len(self.text))
        pieces = []
        for span, text in sorted(edits):
            pieces += [self.text[at : span.start], text]
            at = span.end
        return "".join(pieces) + self.text[at:end]


@lru_cache(maxsize=256)
def fold(text: str) -> tuple[str, Sequence[int]]:
    """Return the text in a form that is the same for all spellings of a name, and each character's origin."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    pieces, origins = [], list[int]()
    for run in re.finditer(r"[\0-\x7f]+|.", text):
        if run[0].isascii():
            pieces.append(run[0].lower())
            origins += range(*run.span())
        else:
            parted = unicodedata.normalize("NFKD", run[0].casefold()).casefold().translate(STRAIGHT_QUOTES)
            pieces.append(_IGNORED.sub("", parted).replace("ı", "i"))
            origins += [run.start()] * len(pieces[-1])
    return "".join(pieces), [*origins, len(text)]
