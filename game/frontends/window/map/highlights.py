"""Squares picked out on a ground: gilded where one can go, shaded where one cannot see."""

from functools import lru_cache
from itertools import count

import pygame

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Piece
from game.grid.grid import Square

_GLAZE = 0.3


def _strips(squares: frozenset[Square], side: int) -> list[pygame.Rect]:
    """Neighbours in a row as one, since each thing drawn has its cost."""
    firsts = [(x, y) for x, y in squares if (x - 1, y) not in squares]
    lengths = (next(n for n in count() if (x + n, y) not in squares) for x, y in firsts)
    return [
        pygame.Rect(x * side, y * side, n * side, side) for (x, y), n in zip(firsts, lengths, strict=True)
    ]


@lru_cache(maxsize=128)
def _wash(size: tuple[int, int], colour: str, strength: float = 1) -> pygame.Surface:
    wash = pygame.Surface(size, pygame.SRCALPHA * (strength < 1))
    wash.fill((*pygame.Color(colour)[:3], round(255 * strength)))
    return wash


@lru_cache(maxsize=64)
def gilding(squares: frozenset[Square], side: int, line: int) -> list[Piece]:
    """A glaze, which shows on dark ground as well as on light, and a line round it."""
    strips = _strips(squares, side)
    edges = [(x, each.y, line, side) for each in strips for x in (each.left, each.right - line)]
    for dy in (-1, 1):
        rim = _strips(frozenset((x, y) for x, y in squares if (x, y + dy) not in squares), side)
        edges += ((each.x, each.y if dy < 0 else each.bottom - line, each.width, line) for each in rim)
    return [
        *((_wash(each.size, theme.WITHIN_MOVE, _GLAZE), each.x, each.y) for each in strips),
        *((_wash((width, height), theme.MOVE_EDGE), x, y) for x, y, width, height in edges),
    ]


@lru_cache(maxsize=16)
def shading(squares: frozenset[Square], side: int) -> list[pygame.Rect]:
    return _strips(squares, side)
