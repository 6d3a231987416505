"""Drawing in layout units, at the window's real size."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import floor
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.places import icon_file
from game.saves.settings import Settings
from game.story.text import Span, Spans, plain
from game.ui import typeset
from game.ui.fonts import PLAIN, Face
from game.ui.theme import Type, painted

Point = tuple[float, float]

SIZE = (1280, 720)
SMALLEST = (800, 600)
_NARROW_SCALE = 0.75
_ROOMY = (1000, 640)
_SQUEEZES = (0.92, 0.84)


@lru_cache(maxsize=768)
def _drawing(body: str, view: Point, size: tuple[int, int]) -> pygame.Surface:
    # pygame.draw leaves jagged edges on curves; the SVG renderer does not.
    box = f'width="{size[0]}" height="{size[1]}" viewBox="0 0 {view[0]} {view[1]}" preserveAspectRatio="none"'
    return pygame.image.load(io.BytesIO(f"<svg {box}>{body}</svg>".encode()), "drawing.svg").convert_alpha()


@lru_cache(maxsize=256)
def _panel(size: tuple[int, int], fill: str, edge: str, radius: float, weight: int) -> pygame.Surface:
    line = max(1, weight)
    shape = f'x="{line / 2}" y="{line / 2}" width="{size[0] - line}" height="{size[1] - line}"'
    paint = f'rx="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{line}"'
    return _drawing.__wrapped__(f"<rect {shape} {paint}/>", size, size)


@lru_cache(maxsize=256)
def _icon(name: str, size: int, colour: str) -> pygame.Surface:
    file = icon_file(name) or icon_file("open-book")
    assert file is not None
    image = pygame.image.load_sized_svg(file, (size, size)).convert_alpha()
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _whole(pixels: float) -> int:
    """Unlike `round`, it takes every half the same way, so that a thing looks the same wherever it is."""
    return floor(pixels + 0.5)


def _spans(text: str | Spans) -> Spans:
    return (Span(text),) if isinstance(text, str) else text


@lru_cache(maxsize=256)
def _face(style: Type, typeface: str, scale: float) -> Face:
    return Face(typeface if style.book else PLAIN, style.bold, style.italic, style.size * scale)


# A frame sets much the same hundred lines as the last one did, so these two are most of its speed.
@lru_cache(maxsize=2048)
def _measured(text: str | Spans, style: Type, typeface: str, scale: float) -> tuple[Spans, str, Face, int]:
    spans, face = _spans(text), _face(style, typeface, scale)
    return spans, plain(spans), face, sum(typeset.measure(span, face) for span in spans)


@lru_cache(maxsize=2048)
def _wrapped(text: str | Spans, style: Type, typeface: str, scale: float, width: float) -> tuple[Spans, ...]:
    return typeset.wrap(
        typeset.curl(_spans(text)), _face(style, typeface, scale), max(20, int(width * scale))
    )


class Written(NamedTuple):
    """A line of text as it was drawn, for the voice to read and for the tests to measure."""

    text: str
    area: pygame.Rect
    clip: pygame.Rect
    part: str  # "", or as `Canvas.part` named it
    goes_on: bool  # its paragraph has another line
    cut: bool  # it ends in an ellipsis, for want of room


class Canvas:
    """Larger text is a larger scale, so the window holds fewer units, and the layout gives way."""

    def __init__(self, surface: pygame.Surface, settings: Settings) -> None:
        self.surface, self.settings = surface, settings
        self.written: list[Written] = []
        self._part = ""
        width, height = surface.get_size()
        # A narrow window first narrows the layout, to keep the text readable, and only then shrinks it.
        across = min(max(_NARROW_SCALE, width / SIZE[0]), _NARROW_SCALE * width / SMALLEST[0])
        self.zoom = settings.text_size / 100
        self.scale = self.full_scale = max(0.1, min(across, height / SIZE[1])) * self.zoom
        self.box = FRect(0, 0, max(width, 128) / self.scale, max(height, 72) / self.scale)
        self.cramped = self.box.width < _ROOMY[0] or self.box.height < _ROOMY[1]
        side, top, bottom = (22, 56, 10) if self.cramped else (40, 68, 28)
        used = min(self.box.width, SIZE[0] / min(1, self.zoom)) - 2 * side
        self.body = FRect((self.box.width - used) / 2, top, used, self.box.height - top - bottom)

    @property
    def ratio(self) -> float:
        """Of the units in use to the window's own."""
        return self.scale / self.full_scale

    @contextmanager
    def shrunk(self, ratio: float) -> Iterator[None]:
        before, self.scale = self.scale, self.scale * ratio
        try:
            yield
        finally:
            self.scale = before

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """Text that the voice does not read out unasked."""
        before, self._part = self._part, name
        try:
            yield
        finally:
            self._part = before

    def paint(self, colour: str) -> str:
        return painted(colour, self.settings.theme)

    def pixels(self, box: FRect) -> pygame.Rect:
        scale = self.scale
        left, top = int(box.left * scale + 0.5), int(box.top * scale + 0.5)
        right, bottom = int(box.right * scale + 0.5), int(box.bottom * scale + 0.5)
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def point(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, box: FRect, colour: str) -> None:
        self.surface.fill(self.paint(colour), self.pixels(box).clip(self.surface.get_clip()))

    def clear(self, colour: str) -> None:
        self.written.clear()
        self.surface.fill(self.paint(colour))

    def dim(self) -> None:
        self.written.clear()
        self.surface.fill((80, 78, 84), special_flags=pygame.BLEND_RGB_MULT)

    def drawing(self, box: FRect, body: str, view: Point = (100, 100)) -> None:
        """SVG elements, stretched from `view` to the box."""
        area = self.pixels(box)
        if area.colliderect(self.surface.get_clip()):
            self.surface.blit(_drawing(self.paint(body), view, area.size), area)

    def sheet(self, box: FRect, make: Callable[[tuple[int, int]], pygame.Surface]) -> None:
        """A picture that is made to its size in pixels, and only if it will be seen."""
        area = self.pixels(box)
        if area.colliderect(self.surface.get_clip()):
            self.surface.blit(make(area.size), area)

    def panel(
        self, box: FRect, fill: str, edge: str | None = None, radius: float = 6, weight: float = 1
    ) -> None:
        area = self.pixels(box)
        if area.colliderect(self.surface.get_clip()):
            colours = self.paint(fill), self.paint(edge or fill)
            self.surface.blit(
                _panel(area.size, *colours, radius * self.scale, round(self.scale * weight)), area
            )

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        image = _icon(name, max(1, round(size * self.scale)), self.paint(colour))
        self.surface.blit(
            image, image.get_rect(center=(_whole(centre[0] * self.scale), _whole(centre[1] * self.scale)))
        )

    def width(self, text: str | Spans, style: Type) -> float:
        return _measured(text, style, self.settings.typeface, self.scale)[3] / self.scale

    def line(
        self,
        text: str | Spans,
        at: Point,
        style: Type,
        colour: str,
        align: float = 0,
        most: float | None = None,
    ) -> float:
        """One line, with its top at `at`. `align` is 0 for left, 0.5 centre, 1 right. Returns its width."""
        if most is not None and self.width(text, style) > most:
            spans = _spans(text)
            # A little smaller is better than cut short.
            for smaller in (style._replace(size=style.size * each) for each in _SQUEEZES):
                if self.width(spans, smaller) <= most:
                    return self._write(spans, at, smaller, colour, align)
            return self._write(self._ended(spans, style, most), at, style, colour, align, cut=True)
        return self._write(text, at, style, colour, align)

    def _ended(self, spans: Spans, style: Type, width: float) -> Spans:
        return (Span(plain(self.wrap(spans, style, width - style.size)[0]).rstrip(" ,") + "…"),)

    def _write(
        self,
        text: str | Spans,
        at: Point,
        style: Type,
        colour: str,
        align: float,
        more: bool = False,
        cut: bool = False,
    ) -> float:
        scale, clip = self.scale, self.surface.get_clip()
        spans, words, face, width = _measured(text, style, self.settings.typeface, scale)
        if not width:
            return 0
        x = _whole(at[0] * scale - width * align)
        baseline = _whole((at[1] + style.leading / 2 + style.size * 0.35) * scale)
        area = pygame.Rect(x, baseline - face.size * 0.72, width, face.size * 0.9)
        self.written.append(Written(words, area, clip, self._part, more, cut))
        if baseline + face.size > clip.top and baseline - 2 * face.size < clip.bottom and x < clip.right:
            for span in spans:
                for image, ascent in typeset.render(span, face, painted(colour, self.settings.theme)):
                    self.surface.blit(image, (x, baseline - ascent))
                    x += image.get_width()
        return width / scale

    def wrap(self, text: str | Spans, style: Type, width: float) -> tuple[Spans, ...]:
        return _wrapped(text, style, self.settings.typeface, self.scale, width)

    def height(self, text: str | Spans, style: Type, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.leading if text else 0

    def paragraph(self, text: str | Spans, box: FRect, style: Type, colour: str, align: float = 0) -> float:
        """Wrapped into the box: smaller if it must be, and at last cut short. Returns where it ends."""
        if not text:
            return box.y
        fitted = style
        for smaller in (*_SQUEEZES, 0):
            lines = list(self.wrap(text, fitted, box.width))
            if len(lines) <= (room := max(1, int(box.height / fitted.leading + 0.01))) or not smaller:
                break
            fitted = style._replace(size=style.size * smaller, leading=style.leading * smaller)
        if cut := len(lines) > room:
            lines[room - 1 :] = [self._ended(lines[room - 1], fitted, box.width)]
        for number, line in enumerate(lines, 1):
            at, more = (box.x + box.width * align, box.y + (number - 1) * fitted.leading), number < len(lines)
            self._write(line, at, fitted, colour, align, more, cut and not more)
        return box.y + len(lines) * fitted.leading
