"""Highlights squares of a map: with an outline, with a gold wash, or with shade where nobody can see."""

from functools import lru_cache
from itertools import count

import pygame

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Piece
from game.grid.grid import Square

_FILL_OPACITY = 0.3


def _strips(squares: frozenset[Square], side: int) -> list[pygame.Rect]:
    """Join neighbouring squares of a row into one rectangle, since fewer shapes are quicker to draw."""
    firsts = [(x, y) for x, y in squares if (x - 1, y) not in squares]
    lengths = (next(n for n in count() if (x + n, y) not in squares) for x, y in firsts)
    return [
        pygame.Rect(x * side, y * side, n * side, side) for (x, y), n in zip(firsts, lengths, strict=True)
    ]


@lru_cache(maxsize=128)
def _filled(size: tuple[int, int], colour: str, opacity: float = 1) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA * (opacity < 1))
    surface.fill((*pygame.Color(colour)[:3], round(255 * opacity)))
    return surface


@lru_cache(maxsize=256)
def outline_pieces(squares: frozenset[Square], side: int, line: int, colour: str) -> list[Piece]:
    """Return a line just inside the edge of the squares."""
    strips = _strips(squares, side)
    edges = [(x, strip.y, line, side) for strip in strips for x in (strip.left, strip.right - line)]
    for dy in (-1, 1):
        rim = _strips(frozenset((x, y) for x, y in squares if (x, y + dy) not in squares), side)
        edges += ((strip.x, strip.y if dy < 0 else strip.bottom - line, strip.width, line) for strip in rim)
    return [(_filled((width, height), colour), x, y) for x, y, width, height in edges]


@lru_cache(maxsize=64)
def highlight_pieces(squares: frozenset[Square], side: int, line: int) -> list[Piece]:
    """Return a translucent gold fill and an outline for the squares, visible on dark and light ground."""
    strips = _strips(squares, side)
    return [
        *((_filled(strip.size, theme.WITHIN_MOVE, _FILL_OPACITY), strip.x, strip.y) for strip in strips),
        *outline_pieces(squares, side, line, theme.MOVE_EDGE),
    ]


@lru_cache(maxsize=16)
def shaded_areas(squares: frozenset[Square], side: int) -> list[pygame.Rect]:
    return _strips(squares, side)
