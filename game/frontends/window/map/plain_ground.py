"""A plain grid, drawn with the game's own tiles."""

from functools import cache, lru_cache

import pygame

from game.content.tileset.ink_tileset import ink, read_tileset
from game.frontends.window.render import theme
from game.grid.grid import WALL, Grid


@cache
def _sheet() -> pygame.Surface:
    return pygame.image.load(read_tileset().image)


@lru_cache(maxsize=1024)
def _square(tiles: tuple[int, ...], side: int) -> pygame.Surface:
    """Stacked first and scaled by itself, so that no edge takes a fringe from its neighbour on the sheet."""
    tileset = read_tileset()
    full = tileset.side
    stack = pygame.Surface((full, full), pygame.SRCALPHA)
    for tile in tiles:
        row, column = divmod(tile, tileset.columns)
        stack.blit(_sheet(), (0, 0), (column * full, row * full, full, full))
    return pygame.transform.smoothscale(stack, (side, side))


@lru_cache(maxsize=4)
def draw_ground(grid: Grid, style: str, side: int) -> pygame.Surface:
    """`side` pixels to a square, with no margin. The surface is shared, so copy it before drawing on it."""
    surface = pygame.Surface((grid.width * side, grid.height * side), pygame.SRCALPHA)
    for y, rows in enumerate(zip(*ink(grid, style), strict=True)):
        for x, tiles in enumerate(zip(*rows, strict=True)):
            surface.blit(
                _square(tuple(tile for tile in tiles if tile is not None), side), (x * side, y * side)
            )
    _close_off(surface, grid, side)
    return surface


def _close_off(surface: pygame.Surface, grid: Grid, side: int) -> None:
    """Beyond the edge is wall, so a wall's line is drawn wherever other ground runs up to it."""
    line, whole = max(1, round(side / 14)), surface.get_rect()
    edges = [(0, 0, whole.width, line), (0, whole.height - line, whole.width, line)]
    edges += [(0, 0, line, whole.height), (whole.width - line, 0, line, whole.height)]
    for y, row in enumerate(grid.rows):
        for x, terrain in enumerate(row):
            for edge in edges if terrain != WALL else ():
                if part := pygame.Rect(x * side, y * side, side, side).clip(edge):
                    surface.fill(theme.INK, part)
