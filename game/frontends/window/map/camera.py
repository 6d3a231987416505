"""Shows a map on the paper: all of it if it fits, and otherwise the part around the camera."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import pygame
from pygame import FRect

from game.frontends.window.map.chunk_cache import draw_ahead, ground_pieces
from game.frontends.window.map.highlights import highlight_pieces, shaded_areas
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.dirty_rects import margins
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_paper
from game.grid.grid import WALL, Grid, Square
from game.story.grounds import Ground
from game.story.maps import Picture

# These are a square's least side when the whole map shows, its side when the map scrolls, and its largest.
_MIN_SIDE, _SCROLLING_SIDE, _MAX_SIDE = 23, 32, 56
_CAMERA_SPEED = 9  # A larger number makes the camera catch up sooner.


@lru_cache(maxsize=8)
def _used_area(grid: Grid) -> pygame.Rect:
    """Return the area of the grid without any wide margin of wall, such as an infinite map has."""
    rows = [(y, len(row) - len(row.lstrip(WALL)), len(row.rstrip(WALL))) for y, row in enumerate(grid.rows)]
    tops, lefts, rights = zip(*(extent for extent in rows if extent[2]), strict=True)
    used = pygame.Rect(min(lefts), tops[0], max(rights) - min(lefts), tops[-1] - tops[0] + 1)
    return used.inflate(6, 6).clip(0, 0, grid.width, grid.height)


def _draw_paper_in(canvas: Canvas, paper: FRect, parts: list[FRect]) -> None:
    for part in parts:
        with canvas.clipped(part):
            draw_paper(canvas, paper)


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def along(path: Sequence[Square], part: float) -> Point:
    step, rest = divmod(part * (len(path) - 1), 1)
    return between(path[int(step)], path[min(int(step) + 1, len(path) - 1)], rest)


class MapCamera:
    """The visible part of a map. It converts between squares and positions on the screen."""

    def __init__(self, ground: Ground, picture: Picture | None) -> None:
        self.ground = ground
        self.picture = picture
        self.camera: Point = ground.start
        self.aim: Point = ground.start  # The camera is moving towards this point.
        self.window = FRect()
        self.side = 1.0
        self._origin: Point = (0, 0)
        self._scrolls = False
        self._ratio = 1.0  # This converts the view's units to the pointer's units.
        self._shown = FRect()  # This is the visible area, in the pointer's units.
        self._drawn: object = None  # This is the view as it was last drawn.
        self._ahead: Iterator[None] = iter(())

    def update(self, seconds: float) -> bool:
        """Move the camera towards its aim, and return whether it is still moving."""
        moving = self._scrolls and math.dist(self.camera, self.aim) > 0.03
        self.camera = between(self.camera, self.aim, min(1, seconds * _CAMERA_SPEED)) if moving else self.aim
        return moving

    def keep_in_view(self, point: Point) -> None:
        half = (max(1, length / self.side / 2 - 2) for length in self.window.size)
        x, y = (
            max(at - room, min(aim, at + room)) for aim, at, room in zip(self.aim, point, half, strict=True)
        )
        self.aim = x, y

    def _lay_out(self, canvas: Canvas, window: FRect) -> None:
        used = _used_area(self.ground.grid)
        side = min(window.width / used.width, window.height / used.height, _MAX_SIDE)
        self._scrolls = side < _MIN_SIDE
        # The side is a whole number of pixels, so that tiles meet with no seam.
        self.side = side = (
            max(1, int((_SCROLLING_SIDE if self._scrolls else side) * canvas.scale)) / canvas.scale
        )

        def origin(start: float, length: float, first: int, count: int, camera: float) -> float:
            half = length / side / 2
            middle = (
                first + count / 2
                if count <= 2 * half
                else max(first + half, min(camera + 0.5, first + count - half))
            )
            return round((start + length / 2 - middle * side) * canvas.scale) / canvas.scale

        self.window, self._ratio = window, canvas.ratio
        shown = canvas.pixels(window).clip(canvas.clip)
        self._shown = FRect(*(value / canvas.full_scale for value in shown))
        self._origin = (
            origin(window.x, window.width, used.x, used.width, self.camera[0]),
            origin(window.y, window.height, used.y, used.height, self.camera[1]),
        )

    def box_of(self, square: Point) -> FRect:
        side = self.side
        return FRect(self._origin[0] + square[0] * side, self._origin[1] + square[1] * side, side, side)

    def _square(self, point: Point) -> Square:
        return int((point[0] - self._origin[0]) // self.side), int((point[1] - self._origin[1]) // self.side)

    @property
    def in_view(self) -> pygame.Rect:
        (left, top), (right, bottom) = (
            self._square(self.window.topleft),
            self._square(self.window.bottomright),
        )
        return pygame.Rect(left, top, right - left + 1, bottom - top + 1).clip(_used_area(self.ground.grid))

    def square_at(self, point: Point) -> Square | None:
        square = self._square((point[0] / self._ratio, point[1] / self._ratio))
        return square if self._shown.collidepoint(point) and self.in_view.collidepoint(square) else None

    def draw(self, canvas: Canvas, paper: FRect, seen: Sequence[int] | None = None) -> None:
        """Draw the map, leaving one line at the top for text.

        If `seen` is given, the squares that are not in it stay blank paper.
        """
        self._lay_out(canvas, FRect(paper.x + 8, paper.y + 24, paper.width - 16, paper.height - 32))
        view = self.in_view
        drawn_area = self.box_of(view.topleft).union(self.box_of((view.right - 1, view.bottom - 1)))
        hidden = drawn_area.clip(self.window).inflate(-4, -4)
        bare = margins(paper, hidden) if self.picture and seen is None else [paper]
        canvas.cover(paper)
        draw_cached(canvas, "paper", bare, paper, lambda: _draw_paper_in(canvas, paper, bare))
        across = (1 << view.width) - 1
        rows = tuple(
            across if seen is None else seen[y] >> view.x & across for y in range(view.top, view.bottom)
        )
        side, left, top = self._in_pixels(canvas)
        source = self.picture or (self.ground.grid, self.ground.style)
        pieces = ground_pieces(source, view.topleft, rows, side, canvas.settings.theme)
        with canvas.clipped(self.window):
            canvas.put(pieces, left, top)
        if self.picture and self._scrolls:
            self._draw_ahead(self.picture, view, side, canvas.settings.theme)

    def _draw_ahead(self, picture: Picture, view: pygame.Rect, side: int, theme_name: str) -> None:
        if self._drawn == (view, side, theme_name):
            next(self._ahead, None)
        else:
            self._drawn = view, side, theme_name
            self._ahead = draw_ahead(picture, view, _used_area(self.ground.grid), side, theme_name)

    def _in_pixels(self, canvas: Canvas) -> tuple[int, int, int]:
        """Return the side of a square, and the left and top of the whole map, in pixels."""
        (left, top), scale = self._origin, canvas.scale
        return round(self.side * scale), round(left * scale), round(top * scale)

    def highlight(self, canvas: Canvas, squares: Collection[Square]) -> None:
        side, left, top = self._in_pixels(canvas)
        canvas.put(highlight_pieces(frozenset(squares), side, max(1, round(2 * canvas.scale))), left, top)

    def shade(self, canvas: Canvas, squares: frozenset[Square]) -> None:
        side, left, top = self._in_pixels(canvas)
        for area in shaded_areas(squares, side):
            canvas.tint(area.move(left, top), theme.UNSEEN)

    def dots(self, canvas: Canvas, points: Sequence[Point], size: float, colour: str) -> None:
        near = FRect(self.in_view.inflate(4, 4))
        for point in filter(near.collidepoint, points):
            box = self.box_of(point)
            canvas.panel(box.inflate(size - box.width, size - box.height), colour, radius=size / 2)

    def draw_path(self, canvas: Canvas, path: Sequence[Square]) -> None:
        self.dots(canvas, path[1:-1], 6, theme.FRIEND)
        ring = f'<circle cx="50" cy="50" r="38" fill="none" stroke="{theme.FRIEND}" stroke-width="8"/>'
        if len(path) > 1:
            canvas.drawing(self.box_of(path[-1]), ring)

    def draw_cursor(self, canvas: Canvas, square: Square) -> None:
        corners = "M4 30V4H30M70 4H96V30M96 70V96H70M30 96H4V70"
        frame = f'<path d="{corners}" fill="none" stroke="{theme.INK}" stroke-width="7"/>'
        canvas.drawing(self.box_of(square).inflate(10, 10), frame)

    def tag_beside(self, canvas: Canvas, text: str, box: FRect, above: bool) -> FRect:
        tag = FRect(0, 0, min(260, canvas.width(text, theme.SMALL)) + 16, 22)
        tag.center = box.centerx, box.top - 15 if above else box.bottom + 17
        return tag.clamp(self.window.inflate(8, 8))

    def draw_tag(self, canvas: Canvas, text: str, tag: FRect, lit: bool = True) -> None:
        canvas.panel(tag, theme.INK if lit else theme.FLOOR, theme.INK, radius=4)
        canvas.line(text, (tag.centerx, tag.y + 2), theme.SMALL, theme.FLOOR if lit else theme.INK, 0.5, 262)
