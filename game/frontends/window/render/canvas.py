"""The canvas takes drawing calls in layout units, and records them as strokes in real pixels."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from msgspec import Struct
from pygame import FRect

from game.frontends.window.render import svg_shapes, text_layout, text_wrapping
from game.frontends.window.render.dirty_rects import Area, Stroke
from game.frontends.window.render.text_layout import round_half_up
from game.frontends.window.render.theme import TextStyle, painted
from game.story.text import Spans
from game.views.menus.settings import Settings

Point = text_layout.Point
Piece = tuple[pygame.Surface, int, int]  # A piece is a picture with its left and top, in pixels.

SIZE = (1280, 720)
SMALLEST = (800, 600)
_NARROW_SCALE = 0.75
_DIM = "#504e54"
_UNCRAMPED_SIZE = (1000, 640)


def in_pixels(box: FRect, scale: float) -> pygame.Rect:
    left, top = int(box.left * scale + 0.5), int(box.top * scale + 0.5)
    width, height = int(box.right * scale + 0.5) - left, int(box.bottom * scale + 0.5) - top
    return pygame.Rect(left, top, width if width > 1 else 1, height if height > 1 else 1)


class Written(Struct, frozen=True, gc=False):
    """A line of text as it was drawn, for the voice to read and for the tests to measure."""

    text: str
    area: pygame.Rect
    clip: pygame.Rect
    part: str  # This is the name given to `Canvas.part`, or "".
    goes_on: bool  # Its paragraph continues on another line.
    cut: bool  # It ends in an ellipsis, because it did not fit.


class Canvas:
    """Records the drawing of one frame.

    Larger text means a larger scale. The window then holds fewer layout units, and the layout adapts.
    """

    def __init__(self, surface: pygame.Surface, settings: Settings) -> None:
        self.surface, self.settings = surface, settings
        self.strokes: list[Stroke] = []
        self.written: list[Written] = []
        self.caret: pygame.Rect | None = None  # This is the caret of the field that has the focus.
        self._clip_to(surface.get_rect())
        self.part_name = ""
        width, height = surface.get_size()
        # A narrow window first narrows the layout, to keep the text readable, and only then scales it down.
        across = min(max(_NARROW_SCALE, width / SIZE[0]), _NARROW_SCALE * width / SMALLEST[0])
        self.zoom = settings.text_size / 100
        self.scale = self.full_scale = max(0.1, min(across, height / SIZE[1])) * self.zoom
        self.box = FRect(0, 0, max(width, 128) / self.scale, max(height, 72) / self.scale)
        self.cramped = self.box.width < _UNCRAMPED_SIZE[0] or self.box.height < _UNCRAMPED_SIZE[1]
        side, top, bottom = (22, 56, 10) if self.cramped else (40, 68, 28)
        used = min(self.box.width, SIZE[0] / min(1, self.zoom)) - 2 * side
        self.body = FRect((self.box.width - used) / 2, top, used, self.box.height - top - bottom)

    @property
    def ratio(self) -> float:
        """Return the size of the current units, relative to the window's normal units."""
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
        """Give a name to the text drawn inside this block. The voice reads such text only on request."""
        before, self.part_name = self.part_name, name
        try:
            yield
        finally:
            self.part_name = before

    def paint(self, colour: str) -> str:
        return painted(colour, self.settings.theme)

    def pixels(self, box: FRect) -> pygame.Rect:
        return in_pixels(box, self.scale)

    def point(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def _clip_to(self, clip: pygame.Rect) -> None:
        self.clip = clip
        self._clip: Area = clip.x, clip.y, clip.width, clip.height  # A Rect cannot be hashed.

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.clip
        self._clip_to(in_pixels(box, self.scale).clip(before))
        try:
            yield
        finally:
            self._clip_to(before)

    def fill(self, box: FRect, colour: str) -> None:
        self._fill_pixels(in_pixels(box, self.scale), self.paint(colour))

    def tint(self, area: pygame.Rect, colour: str) -> None:
        """Multiply a colour into the area, so that what is under it shows through."""
        self._fill_pixels(area, colour, pygame.BLEND_RGB_MULT)

    def cover(self, box: FRect) -> None:
        """Declare that the next strokes are opaque and fill the box, so it needs no background."""
        self._fill_pixels(in_pixels(box, self.scale), None)

    def _fill_pixels(self, area: pygame.Rect, colour: str | None, blend: int = 0) -> None:
        x, y, width, height = area.clip(self.clip)
        self.strokes.append(Stroke(colour, (x, y, width, height), blend=blend))

    def clear(self, colour: str) -> None:
        self.strokes, self.written = [], []
        self._fill_pixels(self.clip, self.paint(colour))

    def dim(self) -> None:
        self.written.clear()
        self.tint(self.clip, _DIM)

    def drawing(self, box: FRect, body: str, view: Point = (100, 100)) -> None:
        """Draw SVG elements, stretched from the size `view` to fill the box."""
        area = in_pixels(box, self.scale)
        if area.colliderect(self.clip):
            picture = svg_shapes.drawing(body, view, area.size, self.settings.theme)
            self.strokes.append(Stroke(picture, self._clip, area.x, area.y))

    def sheet(self, box: FRect, make: Callable[[tuple[int, int]], Sequence[Piece]]) -> None:
        """Draw an opaque picture in pieces.

        `make` is given the size in pixels, and is called only if the box is visible.
        """
        area = in_pixels(box, self.scale)
        if area.colliderect(self.clip):
            self.cover(box)
            seen = self.clip.move(-area.x, -area.y)
            pieces = [piece for piece in make(area.size) if seen.colliderect(piece[1:], piece[0].size)]
            self.put(pieces, *area.topleft)

    def put(self, pieces: Sequence[Piece], left: int, top: int) -> None:
        clip = self._clip
        self.strokes += [Stroke(piece, clip, left + x, top + y) for piece, x, y in pieces]

    def panel(
        self, box: FRect, fill: str, edge: str | None = None, radius: float = 6, weight: float = 1
    ) -> None:
        area = in_pixels(box, self.scale)
        if area.colliderect(self.clip):
            scale, theme_name, (x, y) = self.scale, self.settings.theme, area.topleft
            bands = svg_shapes.panel(
                area.size, fill, edge or fill, theme_name, radius * scale, round(scale * weight)
            )
            for band, top in bands:
                self.strokes.append(Stroke(band, self._clip, x, y + top))

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        image = svg_shapes.icon(name, max(1, round(size * self.scale)), self.paint(colour))
        x = round_half_up(centre[0] * self.scale) - image.width // 2
        y = round_half_up(centre[1] * self.scale) - image.height // 2
        self.strokes.append(Stroke(image, self._clip, x, y))

    def width(self, text: str | Spans, style: TextStyle) -> float:
        return text_layout.width_of(text, style, self.settings.typeface, self.scale) / self.scale

    def line(
        self,
        text: str | Spans,
        at: Point,
        style: TextStyle,
        colour: str,
        align: float = 0,
        most: float | None = None,
    ) -> float:
        """Draw one line of text with its top at `at`, and return its width.

        `align` is 0 for left, 0.5 for centre and 1 for right. A line wider than `most` is shrunk or cut
        short.
        """
        if not text:
            return 0
        if most is None:
            return self._write(text, at, style, colour, align)
        text, style, cut = text_layout.fitted_line(text, style, self.settings.typeface, self.scale, most)
        return self._write(text, at, style, colour, align, False, cut)

    def _write(
        self,
        text: str | Spans,
        at: Point,
        style: TextStyle,
        colour: str,
        align: float,
        more: bool = False,
        cut: bool = False,
    ) -> float:
        line = text_layout.placed(text, style, self.settings.typeface, self.scale, at, align)
        if line is None:
            return 0
        clip, face, baseline, x = self.clip, line.face, line.baseline, line.area.x
        self.written.append(Written(line.words, line.area, clip, self.part_name, more, cut))
        if baseline + face.size > clip.top and baseline - 2 * face.size < clip.bottom and x < clip.right:
            for span in line.spans:
                for image, ascent in text_wrapping.render(span, face, painted(colour, self.settings.theme)):
                    self.strokes.append(Stroke(image, self._clip, x, baseline - ascent))
                    x += image.width
        return line.area.width / self.scale

    def wrap(self, text: str | Spans, style: TextStyle, width: float) -> tuple[Spans, ...]:
        return text_layout.wrapped(text, style, self.settings.typeface, self.scale, width)

    def height(self, text: str | Spans, style: TextStyle, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.leading if text else 0

    def paragraph(
        self, text: str | Spans, box: FRect, style: TextStyle, colour: str, align: float = 0
    ) -> float:
        """Draw text wrapped into the box, and return the y at which it ends.

        Text that does not fit is made smaller, and is cut short only if that is not enough.
        """
        if not text:
            return box.y
        lines, style, cut = text_layout.fitted_lines(
            text, style, self.settings.typeface, self.scale, box.size
        )
        x, top, last = box.x + box.width * align, box.y, len(lines) - 1
        for number, line in enumerate(lines):
            more = number < last
            self._write(line, (x, top + number * style.leading), style, colour, align, more, cut and not more)
        return top + len(lines) * style.leading
