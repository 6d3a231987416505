"""Measures text and breaks it into lines. All sizes here are in real pixels."""

import re
from functools import lru_cache
from itertools import groupby, pairwise
from operator import attrgetter

import pygame

from game.frontends.window.render import fonts
from game.frontends.window.render.fonts import Face
from game.story.names import NO_BREAK_SPACES
from game.story.text import Span, Spans

# Chinese and Japanese break anywhere, but not after an opening mark or before a closing one.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING, _CLOSING = "「『（〈《【〔“‘", "，。、；：！？」』）〉》】〕”’…ー々ゃゅょっャュョッ"
_BREAKS = re.compile(
    rf"(?<=\n)|(?=\n)|(?<= )(?! )|(?<=\w\w[-—])(?=\w\w)|"
    rf"(?<![{_OPENING}{NO_BREAK_SPACES}])(?![{_CLOSING} {NO_BREAK_SPACES}])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))"
)
_OPENS = re.compile(r"(?<![^\s(\[—–“‘\"])(['\"])(?=\S)")
# These words start with an apostrophe that stands for missing letters. Those in `_MAYBE_ELIDED` are also
# whole words, so there the mark may open a quotation instead.
_ELIDED = re.compile(
    r"(?i)(?:t(?:is|was|were|will|would|ai?n)(?:n?'?t)?|em|til|n|\d0s|\d\d(?![\d']|[.,:]\d))\b"
)
_CLOSED = re.compile(r"(?<=\S)['’](?!\w)")
_MAYBE_ELIDED = re.compile(
    r"(?i)(?:cause|cos|bout|round|ere|e|im|er|is|ave|ad|ow|ello|appen|ome|ead|orse|neath|tween|gainst|fore|till"
    r"|scuse|spose|kay|nuff|phone|un|uns|s|t)\b"
)
_MAX_WORD_LENGTH = 200
_TEXT, _STYLE = attrgetter("text"), attrgetter("italic", "bold")


def _face(face: Face, span: Span) -> Face:
    if not (span.bold or span.italic):
        return face
    return Face(face.family, face.bold or span.bold, face.italic != span.italic, face.size)


@lru_cache(maxsize=1024)
def render(span: Span, face: Face, colour: str) -> list[tuple[pygame.Surface, int]]:
    """Return a picture for each font that the span needs, with its height above the baseline."""
    runs = fonts.runs(span.text, _face(face, span))
    return [(font.render(run, True, colour), font.get_ascent()) for run, font in runs if font.size(run)[0]]


@lru_cache(maxsize=16384)
def measure(span: Span, face: Face) -> int:
    return sum([font.size(run)[0] for run, font in fonts.runs(span.text, _face(face, span))])


@lru_cache(maxsize=1024)
def curl_quotes(spans: Spans) -> Spans:
    """Replace straight quotes with curly ones. The spans keep their lengths."""
    whole = "".join(span.text for span in spans)
    whole = _OPENS.sub(_opening_quote, whole)
    whole = whole.replace('"', "”").replace("'", "’").replace("\t", " ")
    curled, at = [], 0
    for span in spans:
        curled.append(Span(whole[at : at + len(span.text)], span.italic, span.bold))
        at += len(span.text)
    return tuple(curled)


def _opening_quote(quote: re.Match[str]) -> str:
    if quote[1] == '"':
        return "“"
    text, at = quote.string, quote.end()
    closed = _CLOSED.search(text, at, at + 1000)
    # The closing mark may belong to a later quotation.
    own = closed and not any(opening[1] == "'" for opening in _OPENS.finditer(text, at, closed.start()))
    if elided := _ELIDED.match(text, at):
        return "‘" if own and elided[0].isdecimal() else "’"
    inside = text.count("'", 0, quote.start()) and _OPENS.match(text) and not _CLOSED.search(text, 0, at - 1)
    return "’" if _MAYBE_ELIDED.match(text, at) and (inside or not own) else "‘"


def wrap(spans: Spans, face: Face, width: int) -> tuple[Spans, ...]:
    lines: list[list[Span]] = [[]]
    used = 0  # This is the sum of the widths of the words on the last line.
    for word in _words(spans):
        if word[0].text == "\n":
            lines.append([])
            used = 0
            continue
        for piece, own in _pieces(word, face, width):
            # Kerning and rounding make that sum inexact, so near the margin the whole line is measured.
            if lines[-1] and used + own > width * 0.9 and _width([*lines[-1], *piece], face) > width:
                lines.append([])
                used = 0
            lines[-1] += piece
            used += own
    return tuple([tuple(_trimmed(_joined(line))) for line in lines])


def _pieces(word: list[Span], face: Face, width: int) -> list[tuple[list[Span], int]]:
    """Return a word and its width, or its letters and their widths if it is wider than the line."""
    if sum([len(span.text) for span in word]) < _MAX_WORD_LENGTH:
        own = sum([measure(span, face) for span in word])
        if own < width * 0.9 or _width(word, face) <= width:
            return [(word, own)]
    letters = [Span(letter, span.italic, span.bold) for span in word for letter in span.text]
    return [([letter], measure(letter, face)) for letter in letters]


@lru_cache(maxsize=1024)
def _words(spans: Spans) -> list[list[Span]]:
    """Split spans into words, each with the spaces after it. The style may change inside a word."""
    breaks = {found.start() for found in _BREAKS.finditer("".join(span.text for span in spans))} | {0}
    words: list[list[Span]] = []
    at = 0
    for span in (part for part in spans if part.text):
        cuts = [0, *sorted(n - at for n in breaks if at < n < at + len(span.text)), len(span.text)]
        for start, end in pairwise(cuts):
            if at + start in breaks:
                words.append([])
            words[-1].append(Span(span.text[start:end], span.italic, span.bold))
        at += len(span.text)
    return words


def _joined(line: list[Span]) -> list[Span]:
    return [Span("".join(map(_TEXT, spans)), *style) for style, spans in groupby(line, _STYLE)]


def _trimmed(line: list[Span]) -> list[Span]:
    return [*line[:-1], Span(line[-1].text.rstrip(" "), *_STYLE(line[-1]))] if line else line


def _width(line: list[Span], face: Face) -> int:
    return sum([measure(span, face) for span in _trimmed(_joined(line))])
