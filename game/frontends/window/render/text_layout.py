"""Places lines of text, in real pixels. Results are cached, since most lines are the same in every frame."""

from functools import lru_cache
from math import floor

import pygame
from msgspec import Struct

from game.frontends.window.render import text_wrapping
from game.frontends.window.render.fonts import PLAIN, Face
from game.frontends.window.render.theme import TextStyle
from game.story.text import Span, Spans, plain

Point = tuple[float, float]
_SHRINK_STEPS = (0.92, 0.84)  # Slightly smaller text is better than text that is cut short.


class Placed(Struct, frozen=True, gc=False):
    spans: Spans
    words: str
    face: Face
    area: pygame.Rect
    baseline: int


def round_half_up(pixels: float) -> int:
    """Round halves upwards, unlike `round`, so that a shape looks the same in every position."""
    return floor(pixels + 0.5)


def _spans(text: str | Spans) -> Spans:
    return (Span(text),) if isinstance(text, str) else text


@lru_cache(maxsize=256)
def _face(style: TextStyle, typeface: str, scale: float) -> Face:
    return Face(typeface if style.story_font else PLAIN, style.bold, style.italic, style.size * scale)


@lru_cache(maxsize=4096)
def width_of(text: str | Spans, style: TextStyle, typeface: str, scale: float) -> int:
    face = _face(style, typeface, scale)
    return sum([text_wrapping.measure(span, face) for span in _spans(text)])


@lru_cache(maxsize=4096)
def wrapped(
    text: str | Spans, style: TextStyle, typeface: str, scale: float, width: float
) -> tuple[Spans, ...]:
    face = _face(style, typeface, scale)
    return text_wrapping.wrap(text_wrapping.curl_quotes(_spans(text)), face, max(20, int(width * scale)))


@lru_cache(maxsize=2048)
def placed(
    text: str | Spans, style: TextStyle, typeface: str, scale: float, at: Point, align: float
) -> Placed | None:
    """Return the position and font of a line, or None if it has no width."""
    if not (width := width_of(text, style, typeface, scale)):
        return None
    spans, face = _spans(text), _face(style, typeface, scale)
    x = round_half_up(at[0] * scale - width * align)
    baseline = round_half_up((at[1] + style.leading / 2 + style.size * 0.35) * scale)
    area = pygame.Rect(x, baseline - face.size * 0.72, width, face.size * 0.9)
    return Placed(spans, plain(spans), face, area, baseline)


def _with_ellipsis(text: str | Spans, style: TextStyle, typeface: str, scale: float, width: float) -> Spans:
    first = wrapped(text, style, typeface, scale, width - style.size)[0]
    return (Span(plain(first).rstrip(" ,") + "…"),)


@lru_cache(maxsize=1024)
def fitted_line(
    text: str | Spans, style: TextStyle, typeface: str, scale: float, most: float
) -> tuple[str | Spans, TextStyle, bool]:
    """Fit a line into the width `most`. Return the text, its style, and whether it was cut short."""
    for candidate in (style, *(style._replace(size=style.size * ratio) for ratio in _SHRINK_STEPS)):
        if width_of(text, candidate, typeface, scale) / scale <= most:
            return text, candidate, False
    return _with_ellipsis(text, style, typeface, scale, most), style, True


@lru_cache(maxsize=2048)
def fitted_lines(
    text: str | Spans, style: TextStyle, typeface: str, scale: float, size: Point
) -> tuple[tuple[Spans, ...], TextStyle, bool]:
    """Fit a paragraph into a box of that size. Return its lines, its style, and whether it was cut short."""
    (width, height), fitted = size, style
    for smaller in (*_SHRINK_STEPS, 0):
        lines = wrapped(text, fitted, typeface, scale, width)
        room = max(1, int(height / fitted.leading + 0.01))
        if len(lines) <= room:
            return lines, fitted, False
        if smaller:
            fitted = style._replace(size=style.size * smaller, leading=style.leading * smaller)
    return (*lines[: room - 1], _with_ellipsis(lines[room - 1], fitted, typeface, scale, width)), fitted, True
