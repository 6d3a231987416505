"""A ground on the paper: all of it if it fits, and else the part round a camera."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import count

import pygame
from pygame import FRect

from game.story.grid import WALL, Grid, Square
from game.story.grounds import Ground
from game.story.maps import Picture
from game.story.scenario import Scenario
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.ground_art import draw_ground
from game.ui.map_art import draw_squares
from game.ui.map_painter import painter_of
from game.ui.paper import draw_paper, scrap

_SMALLEST, _CLOSE, _LARGEST = 23, 32, 56  # sides of a square: to fit it all in, under a camera, and at most
_CHUNK = 6  # squares
_EASE = 9  # how quickly the camera catches up
_GLAZE = 0.3


@lru_cache(maxsize=192)
def _chunk(picture: Picture, across: int, down: int, side: int, look: str) -> pygame.Surface:
    """On its own piece of paper, since what is opaque is several times quicker to draw."""
    chunk = scrap((_CHUNK * side, _CHUNK * side), look)
    chunk.blit(draw_squares(picture, pygame.Rect(across * _CHUNK, down * _CHUNK, _CHUNK, _CHUNK), side))
    return chunk


def forget_maps() -> None:
    """A tileset's image can change while the map that names it does not."""
    _chunk.cache_clear()
    painter_of.cache_clear()


@lru_cache(maxsize=8)
def _used(grid: Grid) -> pygame.Rect:
    """All but any wide margin of wall, such as an infinite map has."""
    rows = [(y, len(row) - len(row.lstrip(WALL)), len(row.rstrip(WALL))) for y, row in enumerate(grid.rows)]
    tops, lefts, rights = zip(*(each for each in rows if each[2]), strict=True)
    used = pygame.Rect(min(lefts), tops[0], max(rights) - min(lefts), tops[-1] - tops[0] + 1)
    return used.inflate(6, 6).clip(0, 0, grid.width, grid.height)


@lru_cache(maxsize=64)
def _strips(squares: frozenset[Square]) -> list[tuple[int, int, int]]:
    """Neighbours in a row as one, by its first square and its length, since each thing drawn has its cost."""
    firsts = ((x, y) for x, y in squares if (x - 1, y) not in squares)
    return [(x, y, next(n for n in count() if (x + n, y) not in squares)) for x, y in firsts]


@lru_cache(maxsize=64)
def _glaze(size: tuple[int, int]) -> pygame.Surface:
    """Unlike a wash, it shows on dark ground as well as on light."""
    glaze = pygame.Surface(size, pygame.SRCALPHA)
    glaze.fill((*pygame.Color(theme.WITHIN_MOVE)[:3], round(255 * _GLAZE)))
    return glaze


def _margins(box: FRect, hole: FRect) -> list[FRect]:
    return [
        FRect(box.x, box.y, box.width, hole.top - box.y),
        FRect(box.x, hole.bottom, box.width, box.bottom - hole.bottom),
        FRect(box.x, hole.y, hole.left - box.x, hole.height),
        FRect(hole.right, hole.y, box.right - hole.right, hole.height),
    ]


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def along(path: Sequence[Square], part: float) -> Point:
    step, rest = divmod(part * (len(path) - 1), 1)
    return between(path[int(step)], path[min(int(step) + 1, len(path) - 1)], rest)


class MapView:
    def __init__(self, scenario: Scenario, ground: Ground) -> None:
        self.ground = ground
        self.picture = scenario.maps[ground.file].picture if ground.file else None
        self.camera: Point = ground.start
        self.aim: Point = ground.start  # where the camera is going
        self.window = FRect()
        self.side = 1.0
        self._origin: Point = (0, 0)
        self._scrolls = False
        self._ratio = 1.0  # of its units to the pointer's
        self._shown = FRect()  # in the pointer's

    def update(self, seconds: float) -> bool:
        """True while the camera moves."""
        moving = self._scrolls and math.dist(self.camera, self.aim) > 0.03
        self.camera = between(self.camera, self.aim, min(1, seconds * _EASE)) if moving else self.aim
        return moving

    def keep_in_view(self, point: Point) -> None:
        half = (max(1, length / self.side / 2 - 2) for length in self.window.size)
        x, y = (
            max(at - room, min(aim, at + room)) for aim, at, room in zip(self.aim, point, half, strict=True)
        )
        self.aim = x, y

    def _lay_out(self, canvas: Canvas, window: FRect) -> None:
        used = _used(self.ground.grid)
        side = min(window.width / used.width, window.height / used.height, _LARGEST)
        self._scrolls = side < _SMALLEST
        # A whole number of pixels, so that tiles meet with no seam.
        self.side = side = max(1, int((_CLOSE if self._scrolls else side) * canvas.scale)) / canvas.scale

        def origin(start: float, length: float, first: int, count: int, camera: float) -> float:
            half = length / side / 2
            middle = (
                first + count / 2
                if count <= 2 * half
                else max(first + half, min(camera + 0.5, first + count - half))
            )
            return round((start + length / 2 - middle * side) * canvas.scale) / canvas.scale

        self.window, self._ratio = window, canvas.ratio
        shown = canvas.pixels(window).clip(canvas.surface.get_clip())
        self._shown = FRect(*(each / canvas.full_scale for each in shown))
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
        return pygame.Rect(left, top, right - left + 1, bottom - top + 1).clip(_used(self.ground.grid))

    def square_at(self, point: Point) -> Square | None:
        square = self._square((point[0] / self._ratio, point[1] / self._ratio))
        return square if self._shown.collidepoint(point) and self.in_view.collidepoint(square) else None

    def draw(self, canvas: Canvas, paper: FRect, seen: Sequence[int] | None = None) -> None:
        """With `seen`, the rest stays blank paper. A line is left at the top for words."""
        self._lay_out(canvas, FRect(paper.x + 8, paper.y + 24, paper.width - 16, paper.height - 32))
        view = self.in_view
        inked = self.box_of(view.topleft).union(self.box_of((view.right - 1, view.bottom - 1)))
        hidden = inked.clip(self.window).inflate(-4, -4)
        for margin in _margins(paper, hidden) if self.picture and seen is None else [paper]:
            with canvas.clipped(margin):
                draw_paper(canvas, paper)
        parts = [view]
        if seen is not None:
            rows = (
                (y, f"{seen[y] >> view.x & (1 << view.width) - 1:b}"[::-1])
                for y in range(view.top, view.bottom)
            )
            parts = [
                pygame.Rect(view.x + m.start(), y, len(m[0]), 1)
                for y, bits in rows
                for m in re.finditer("1+", bits)
            ]
        with canvas.clipped(self.window):
            self._draw_squares(canvas, parts)

    def _draw_squares(self, canvas: Canvas, parts: list[pygame.Rect]) -> None:
        side, left, top = (round(each * canvas.scale) for each in (self.side, *self._origin))
        pieces = []
        for part in parts:
            area = pygame.Rect(part.x * side, part.y * side, part.width * side, part.height * side)
            for picture, x, y in self._pictures(part, side, canvas.settings.theme):
                piece = area.clip((x, y), picture.size)
                pieces.append((picture, piece.move(left, top), piece.move(-x, -y)))
        canvas.surface.blits(pieces, doreturn=False)

    def _pictures(
        self, squares: pygame.Rect, side: int, look: str
    ) -> Iterator[tuple[pygame.Surface, int, int]]:
        """Those that the squares are in, each with its corner in the whole ground's pixels."""
        if self.picture is None:
            yield draw_ground(self.ground.grid, self.ground.style, side), 0, 0
            return
        for down in range(squares.top // _CHUNK, (squares.bottom - 1) // _CHUNK + 1):
            for across in range(squares.left // _CHUNK, (squares.right - 1) // _CHUNK + 1):
                yield (
                    _chunk(self.picture, across, down, side, look),
                    across * _CHUNK * side,
                    down * _CHUNK * side,
                )

    def _areas(self, canvas: Canvas, squares: frozenset[Square]) -> list[pygame.Rect]:
        side, left, top = (round(each * canvas.scale) for each in (self.side, *self._origin))
        return [pygame.Rect(left + x * side, top + y * side, n * side, side) for x, y, n in _strips(squares)]

    def highlight(self, canvas: Canvas, squares: Collection[Square]) -> None:
        surface, edge, line = canvas.surface, pygame.Color(theme.MOVE_EDGE), max(1, round(2 * canvas.scale))
        whole, clip = frozenset(squares), canvas.surface.get_clip()
        edges: list[tuple[int, int, int, int]] = []
        for area in self._areas(canvas, whole):
            surface.blit(_glaze(area.size), area)
            edges += ((x, area.y, line, area.height) for x in (area.left, area.right - line))
        for dy in (-1, 1):
            rim = self._areas(canvas, frozenset((x, y) for x, y in whole if (x, y + dy) not in whole))
            edges += ((each.x, each.y if dy < 0 else each.bottom - line, each.width, line) for each in rim)
        for each in edges:
            surface.fill(edge, clip.clip(each))

    def shade(self, canvas: Canvas, squares: frozenset[Square]) -> None:
        """Like watercolour: what is under it shows through."""
        for area in self._areas(canvas, squares):
            canvas.surface.fill(theme.UNSEEN, area.clip(canvas.surface.get_clip()), pygame.BLEND_RGB_MULT)

    def dots(self, canvas: Canvas, points: Sequence[Point], size: float, colour: str) -> None:
        for point in points:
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
