"""The squares of a ground that are in view, as a few pictures cut from chunks that are drawn once."""

import re
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.frontends.window.map.plain_ground import draw_ground
from game.frontends.window.map.tile_painter import painter_of
from game.frontends.window.map.whole_map import draw_squares
from game.frontends.window.render.canvas import Piece
from game.frontends.window.render.paper import tiles_of_paper
from game.grid.grid import Grid, Square
from game.story.maps import Picture

Source = Picture | tuple[Grid, str]  # a map, or a plain grid and its style

_CHUNK = 6  # squares
_RUN = re.compile("1+")


@lru_cache(maxsize=4)
def pieces_of(source: Source, corner: Square, rows: tuple[int, ...], side: int, look: str) -> list[Piece]:
    """`rows` has a bit for each square that is wanted, counting from `corner`."""
    pieces = []
    for patch in _patches(corner, rows):
        area = pygame.Rect(patch.x * side, patch.y * side, patch.width * side, patch.height * side)
        for picture, x, y in _pictures(source, patch, side, look):
            part = area.clip((x, y), picture.size)
            pieces.append((picture.subsurface(part.move(-x, -y)), part.x, part.y))
    return pieces


def _patches(corner: Square, rows: tuple[int, ...]) -> list[pygame.Rect]:
    """A run of squares joins one just like it in the row above, since each thing drawn has its cost."""
    patches, latest = [], dict[tuple[int, int], pygame.Rect]()
    for y, bits in enumerate(rows, corner[1]):
        for run in _RUN.finditer(f"{bits:b}"[::-1]):
            if (above := latest.get(run.span())) and above.bottom == y:
                above.height += 1
            else:
                latest[run.span()] = patch = pygame.Rect(corner[0] + run.start(), y, len(run[0]), 1)
                patches.append(patch)
    return patches


def _pictures(source: Source, squares: pygame.Rect, side: int, look: str) -> Iterator[Piece]:
    """Those that the squares are in."""
    if isinstance(source, tuple):
        yield draw_ground(*source, side), 0, 0
        return
    for across, down in _chunks_over(squares):
        yield _chunk(source, across, down, side, look), across * _CHUNK * side, down * _CHUNK * side


def _chunks_over(squares: pygame.Rect) -> Iterator[tuple[int, int]]:
    for down in range(squares.top // _CHUNK, (squares.bottom - 1) // _CHUNK + 1):
        for across in range(squares.left // _CHUNK, (squares.right - 1) // _CHUNK + 1):
            yield across, down


def draw_ahead(
    picture: Picture, view: pygame.Rect, ground: pygame.Rect, side: int, look: str
) -> Iterator[None]:
    """The chunks round the view, one each time that it is asked. A camera that moves needs a row at once."""
    for across, down in _chunks_over(view.inflate(_CHUNK, _CHUNK).clip(ground)):
        drawn = _chunk.cache_info().misses
        _chunk(picture, across, down, side, look)
        if _chunk.cache_info().misses > drawn:
            yield


@lru_cache(maxsize=192)
def _chunk(picture: Picture, across: int, down: int, side: int, look: str) -> pygame.Surface:
    """On its own piece of paper, since what is opaque is several times quicker to draw."""
    chunk = pygame.Surface((_CHUNK * side, _CHUNK * side))
    chunk.fblits([(tile, (x, y)) for tile, x, y in tiles_of_paper(chunk.get_rect(), look)])
    chunk.blit(draw_squares(picture, pygame.Rect(across * _CHUNK, down * _CHUNK, _CHUNK, _CHUNK), side))
    return chunk


def forget_maps() -> None:
    """A tileset's image can change while the map that names it does not."""
    for cached in (pieces_of, _chunk, painter_of):
        cached.cache_clear()
