"""Draws a plain grid, which has no Tiled map, with the game's own tiles."""

from functools import cache, lru_cache

import pygame

from game.content.tileset.ink_tileset import read_tileset, tiles_for_grid
from game.frontends.window.render import theme
from game.grid.grid import WALL, Grid


@cache
def _sheet() -> pygame.Surface:
    return pygame.image.load(read_tileset().image)


@lru_cache(maxsize=1024)
def _square(tiles: tuple[int, ...], side: int) -> pygame.Surface:
    """Stack a square's tiles and scale them alone, so that their neighbours on the sheet leave no fringe."""
    tileset = read_tileset()
    full = tileset.side
    stack = pygame.Surface((full, full), pygame.SRCALPHA)
    for tile in tiles:
        row, column = divmod(tile, tileset.columns)
        stack.blit(_sheet(), (0, 0), (column * full, row * full, full, full))
    return pygame.transform.smoothscale(stack, (side, side))


@lru_cache(maxsize=4)
def draw_ground(grid: Grid, style: str, side: int) -> pygame.Surface:
    """Draw a grid with `side` pixels to a square and no margin.

    The surface is cached and shared, so copy it before drawing on it.
    """
    surface = pygame.Surface((grid.width * side, grid.height * side), pygame.SRCALPHA)
    for y, rows in enumerate(zip(*tiles_for_grid(grid, style), strict=True)):
        for x, tiles in enumerate(zip(*rows, strict=True)):
            surface.blit(
                _square(tuple(tile for tile in tiles if tile is not None), side), (x * side, y * side)
            )
    _draw_border(surface, grid, side)
    return surface


def _draw_border(surface: pygame.Surface, grid: Grid, side: int) -> None:
    """Draw a wall's line wherever other ground meets the map's edge, because beyond the edge is wall."""
    line, whole = max(1, round(side / 14)), surface.get_rect()
    edges = [(0, 0, whole.width, line), (0, whole.height - line, whole.width, line)]
    edges += [(0, 0, line, whole.height), (whole.width - line, 0, line, whole.height)]
    for y, row in enumerate(grid.rows):
        for x, terrain in enumerate(row):
            for edge in edges if terrain != WALL else ():
                if part := pygame.Rect(x * side, y * side, side, side).clip(edge):
                    surface.fill(theme.INK, part)
