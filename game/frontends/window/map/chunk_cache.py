"""Draws the ground in chunks, caches them, and cuts out the squares that are in view."""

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

Source = Picture | tuple[Grid, str]  # The ground is a Tiled map, or a plain grid with its style.

_CHUNK = 6  # A chunk has this many squares a side.
_RUN = re.compile("1+")


@lru_cache(maxsize=4)
def ground_pieces(
    source: Source, corner: Square, rows: tuple[int, ...], side: int, theme: str
) -> list[Piece]:
    """Return the surfaces that show the wanted squares, each with its position.

    `rows` has a bit for each square that is wanted, counting from `corner`.
    """
    pieces = []
    for rectangle in _rectangles(corner, rows):
        area = pygame.Rect(
            rectangle.x * side, rectangle.y * side, rectangle.width * side, rectangle.height * side
        )
        for picture, x, y in _pictures(source, rectangle, side, theme):
            part = area.clip((x, y), picture.size)
            pieces.append((picture.subsurface(part.move(-x, -y)), part.x, part.y))
    return pieces


def _rectangles(corner: Square, rows: tuple[int, ...]) -> list[pygame.Rect]:
    """Return the wanted squares as a few rectangles, because each thing that is drawn has a cost.

    A run of squares joins the run in the row above if that covers the same columns.
    """
    rectangles, latest = [], dict[tuple[int, int], pygame.Rect]()
    for y, bits in enumerate(rows, corner[1]):
        for run in _RUN.finditer(f"{bits:b}"[::-1]):
            if (above := latest.get(run.span())) and above.bottom == y:
                above.height += 1
            else:
                latest[run.span()] = rectangle = pygame.Rect(corner[0] + run.start(), y, len(run[0]), 1)
                rectangles.append(rectangle)
    return rectangles


def _pictures(source: Source, squares: pygame.Rect, side: int, theme: str) -> Iterator[Piece]:
    """Yield the cached surfaces that contain the squares."""
    if isinstance(source, tuple):
        yield draw_ground(*source, side), 0, 0
        return
    for across, down in _chunks_over(squares):
        yield _chunk(source, across, down, side, theme), across * _CHUNK * side, down * _CHUNK * side


def _chunks_over(squares: pygame.Rect) -> Iterator[tuple[int, int]]:
    for down in range(squares.top // _CHUNK, (squares.bottom - 1) // _CHUNK + 1):
        for across in range(squares.left // _CHUNK, (squares.right - 1) // _CHUNK + 1):
            yield across, down


def draw_ahead(
    picture: Picture, view: pygame.Rect, ground: pygame.Rect, side: int, theme: str
) -> Iterator[None]:
    """Draw the chunks around the view in advance, one for each step of the iterator.

    Without this, a moving camera would need a whole row of new chunks in one frame.
    """
    for across, down in _chunks_over(view.inflate(_CHUNK, _CHUNK).clip(ground)):
        drawn = _chunk.cache_info().misses
        _chunk(picture, across, down, side, theme)
        if _chunk.cache_info().misses > drawn:
            yield


@lru_cache(maxsize=192)
def _chunk(picture: Picture, across: int, down: int, side: int, theme: str) -> pygame.Surface:
    """Draw a chunk on a paper background, because an opaque surface is several times faster to draw."""
    chunk = pygame.Surface((_CHUNK * side, _CHUNK * side))
    chunk.fblits([(tile, (x, y)) for tile, x, y in tiles_of_paper(chunk.get_rect(), theme)])
    chunk.blit(draw_squares(picture, pygame.Rect(across * _CHUNK, down * _CHUNK, _CHUNK, _CHUNK), side))
    return chunk


def clear_map_caches() -> None:
    """Empty the caches. A tileset's image can change while the map that names it does not."""
    for cached in (ground_pieces, _chunk, painter_of):
        cached.cache_clear()
