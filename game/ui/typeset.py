"""Fonts, and breaking text into lines. All sizes here are real pixels."""

import re
from functools import cache, lru_cache

import pygame

from game.content.places import ASSETS
from game.story.text import Span, Spans
from game.ui.theme import Type

_PIECES = re.compile(r"\n|[^ \n]+ *| +")
_OPENS = re.compile(r"(?<![^\s(\[—–“‘\"])(['\"])(?=\S)")


@cache
def _font(serif: bool, bold: bool, italic: bool, size: int) -> pygame.Font:
    if serif:
        name = f"Literata_{'600SemiBold' if bold else '400Regular'}{'_Italic' if italic else ''}"
    else:
        name = f"AtkinsonHyperlegible_{'700Bold' if bold else '400Regular'}"
    return pygame.Font(ASSETS / "fonts" / f"{name}.ttf", size)


def font(style: Type, scale: float, span: Span) -> pygame.Font:
    # Atkinson has only Latin letters; Literata has Greek and Cyrillic too.
    serif = style.serif or any("\u0370" <= letter < "\u2000" for letter in span.text)
    return _font(
        serif, style.bold or span.bold, style.italic != span.italic, max(6, round(style.size * scale))
    )


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`."""
    for cached in (_font, render, wrap):
        cached.cache_clear()


@lru_cache(maxsize=2048)
def render(span: Span, style: Type, scale: float, colour: str) -> pygame.Surface:
    face = font(style, scale, span)
    return face.render(span.text, True, colour) if face.size(span.text)[0] else pygame.Surface((0, 0))


def measure(span: Span, style: Type, scale: float) -> int:
    return font(style, scale, span).size(span.text)[0]


def curl(spans: Spans) -> Spans:
    """Typewriter quotes into a book's. One character goes to one, so the spans keep their lengths."""
    whole = "".join(span.text for span in spans)
    whole = _OPENS.sub(lambda quote: "“" if quote[1] == '"' else "‘", whole)
    whole = whole.replace('"', "”").replace("'", "’").replace("\t", " ")
    curled, at = [], 0
    for span in spans:
        curled.append(Span(whole[at : at + len(span.text)], span.italic, span.bold))
        at += len(span.text)
    return tuple(curled)


@lru_cache(maxsize=1024)
def wrap(spans: Spans, style: Type, scale: float, width: int) -> tuple[Spans, ...]:
    lines: list[list[Span]] = [[]]
    for word in _words(spans):
        if word[0].text == "\n":
            lines.append([])
            continue
        if lines[-1] and _width(_joined(lines[-1], word), style, scale) > width:
            lines.append([])
        if len(word) < 2 and len(word[0].text) < 200 and _width(word, style, scale) <= width:
            lines[-1] = _joined(lines[-1], word)
            continue
        # A word that may be wider than the line, such as a path, breaks where it must.
        for letter in (Span(each, span.italic, span.bold) for span in word for each in span.text):
            if lines[-1] and _width(_joined(lines[-1], [letter]), style, scale) > width:
                lines.append([])
            lines[-1] = _joined(lines[-1], [letter])
    return tuple(tuple(line) for line in lines)


def _words(spans: Spans) -> list[list[Span]]:
    """Each word with the spaces after it. A word may change style part of the way through."""
    words: list[list[Span]] = []
    for span in spans:
        for piece in _PIECES.findall(span.text):
            if not words or piece == "\n" or words[-1][-1].text[-1] in " \n":
                words.append([])
            words[-1].append(Span(piece, span.italic, span.bold))
    return words


def _joined(line: list[Span], word: list[Span]) -> list[Span]:
    joined = list(line)
    for span in word:
        if joined and (joined[-1].italic, joined[-1].bold) == (span.italic, span.bold):
            span = Span(joined.pop().text + span.text, span.italic, span.bold)
        joined.append(span)
    return joined


def _width(line: list[Span], style: Type, scale: float) -> int:
    last = Span(line[-1].text.rstrip(" ")[:200], line[-1].italic, line[-1].bold)
    return sum(measure(span, style, scale) for span in (*line[:-1], last))
