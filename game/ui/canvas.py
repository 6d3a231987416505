"""Drawing in layout units, at the window's real size."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import FRect

from game.content.places import icon_file
from game.story.text import Span, Spans, plain
from game.ui import typeset
from game.ui.theme import Type

Point = tuple[float, float]

SIZE = (1280, 720)
SMALLEST = (800, 600)
_NARROW_SCALE = 0.75
_MARGIN = 40


@lru_cache(maxsize=512)
def _drawing(body: str, view: Point, size: tuple[int, int]) -> pygame.Surface:
    # pygame.draw leaves jagged edges on curves; the SVG renderer does not.
    box = f'width="{size[0]}" height="{size[1]}" viewBox="0 0 {view[0]} {view[1]}" preserveAspectRatio="none"'
    return pygame.image.load(io.BytesIO(f"<svg {box}>{body}</svg>".encode()), "drawing.svg").convert_alpha()


@lru_cache(maxsize=256)
def _icon(name: str, size: int, colour: str) -> pygame.Surface:
    file = icon_file(name) or icon_file("open-book")
    assert file is not None
    image = pygame.image.load_sized_svg(file, (size, size)).convert_alpha()
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _spans(text: str | Spans) -> Spans:
    return (Span(text),) if isinstance(text, str) else text


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        width, height = surface.get_size()
        # A narrow window first narrows the layout, to keep the text readable, and only then shrinks it.
        across = min(max(_NARROW_SCALE, width / SIZE[0]), _NARROW_SCALE * width / SMALLEST[0])
        self.scale = max(0.1, min(across, height / SIZE[1]))
        width, height = max(width, 128), max(height, 72)
        self.box = FRect(0, 0, width / self.scale, height / self.scale)
        used = min(self.box.width, SIZE[0]) - 2 * _MARGIN
        self.body = FRect((self.box.width - used) / 2, 68, used, self.box.height - 96)

    def columns(self) -> tuple[FRect, FRect]:
        """The book on the left, and the paper on the right."""
        body = self.body
        left = FRect(body.x, body.y, min(560, body.width * 0.52), body.height)
        return left, FRect(left.right + 44, body.y, body.right - left.right - 44, body.height)

    def pixels(self, box: FRect) -> pygame.Rect:
        left, top, right, bottom = (
            int(n * self.scale + 0.5) for n in (box.left, box.top, box.right, box.bottom)
        )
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
        self.surface.fill(colour, self.pixels(box).clip(self.surface.get_clip()))

    def wash(self, box: FRect, colour: str) -> None:
        """Like watercolour: what is under it shows through."""
        self.surface.fill(colour, self.pixels(box).clip(self.surface.get_clip()), pygame.BLEND_RGB_MULT)

    def glaze(self, box: FRect, colour: str, strength: float) -> None:
        """Unlike a wash, it shows on dark ground as well as on light."""
        area, black = self.pixels(box).clip(self.surface.get_clip()), pygame.Color("black")
        self.surface.fill(black.lerp("white", 1 - strength), area, pygame.BLEND_RGB_MULT)
        self.surface.fill(black.lerp(colour, strength), area, pygame.BLEND_RGB_ADD)

    def dim(self) -> None:
        self.surface.fill((80, 78, 84), special_flags=pygame.BLEND_RGB_MULT)

    def drawing(self, box: FRect, body: str, view: Point = (100, 100)) -> None:
        """SVG elements, stretched from `view` to the box."""
        area = self.pixels(box)
        self.surface.blit(_drawing(body, view, area.size), area)

    def panel(self, box: FRect, fill: str, edge: str | None = None, radius: float = 6) -> None:
        width, height = self.pixels(box).size
        line = max(1, round(self.scale))
        shape = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"'
        paint = f'rx="{radius * self.scale}" fill="{fill}" stroke="{edge or fill}" stroke-width="{line}"'
        self.drawing(box, f"<rect {shape} {paint}/>", (width, height))

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        image = _icon(name, max(1, round(size * self.scale)), colour)
        self.surface.blit(
            image, image.get_rect(center=(round(centre[0] * self.scale), round(centre[1] * self.scale)))
        )

    def width(self, text: str | Spans, style: Type) -> float:
        return sum(typeset.measure(span, style, self.scale) for span in _spans(text)) / self.scale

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
        spans = _spans(text)
        if most is not None and self.width(spans, style) > most:
            spans = (Span(plain(self.wrap(spans, style, most - style.size)[0]).rstrip(" ,") + "…"),)
        width = self.width(spans, style)
        x = round((at[0] - width * align) * self.scale)
        baseline = round((at[1] + style.leading / 2 + style.size * 0.35) * self.scale)
        for span in spans:
            image = typeset.render(span, style, self.scale, colour)
            self.surface.blit(image, (x, baseline - typeset.font(style, self.scale, span).get_ascent()))
            x += image.get_width()
        return width

    def wrap(self, text: str | Spans, style: Type, width: float) -> tuple[Spans, ...]:
        return typeset.wrap(typeset.curl(_spans(text)), style, self.scale, max(20, int(width * self.scale)))

    def height(self, text: str | Spans, style: Type, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.leading if text else 0

    def paragraph(self, text: str | Spans, box: FRect, style: Type, colour: str, align: float = 0) -> float:
        """Wrapped into the box, and cut with an ellipsis if it is too long. Returns where it ends."""
        lines = list(self.wrap(text, style, box.width)) if text else []
        room = max(1, int(box.height / style.leading + 0.01))
        if len(lines) > room:
            lines[room - 1 :] = [(*lines[room - 1], Span("…"))]
        for number, line in enumerate(lines):
            at = box.x + box.width * align, box.y + number * style.leading
            self.line(line, at, style, colour, align, most=box.width + style.size / 2)
        return box.y + len(lines) * style.leading
