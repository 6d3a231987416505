"""Lists every tile in order, and draws the picture that holds them all."""

import io
from collections.abc import Callable
from random import Random

import pygame

from tools.tileset import floors, furniture, machines, nature, passages, roofs, rough, walls, waters
from tools.tileset.outline import ALL, NE, NW, SE, SHAPES, SW, E, N, S, W
from tools.tileset.tile import SIDE, Tile

NAME = "longodds-ink"
COLUMNS = 16

_STRAIGHT = [ALL - side for side in (NW | N | NE, NE | E | SE, SE | S | SW, SW | W | NW)] + [N | S, E | W]
# The shapes that come in long runs are drawn several times, so that no pattern shows.
_DRAWN = [*SHAPES, *_STRAIGHT * 2, ALL, ALL, ALL, 0, 0]


def _joining(name: str, terrain: str, draw: Callable[[Random, int], str]) -> list[Tile]:
    return [Tile(name, terrain, draw(Random(f"{name} {n}"), joins), joins) for n, joins in enumerate(_DRAWN)]


def all_tiles() -> list[Tile]:
    """Return every tile.

    Maps refer to a tile by its index in this list, so a new one must go at the very end.
    """
    return [
        *floors.tiles(),
        *rough.tiles(),
        *nature.tiles(),
        *furniture.tiles(),
        *machines.tiles(),
        *passages.tiles(),
        *_joining("wall", "wall", walls.wall),
        *_joining("cave", "wall", walls.cave),
        *_joining("bulkhead", "wall", walls.bulkhead),
        *_joining("roof", "wall", roofs.roof),
        *_joining("wood", "wall", walls.wood),
        *_joining("water", "water", waters.water),
        *_joining("dock", "water", waters.dock),
        *_joining("shallows", "rough", waters.shallows),
    ]


def sheet_size(count: int) -> tuple[int, int]:
    return COLUMNS * SIDE, -(-count // COLUMNS) * SIDE


def draw_sheet(tiles: list[Tile]) -> pygame.Surface:
    sheet = pygame.Surface(sheet_size(len(tiles)), pygame.SRCALPHA)
    for number, tile in enumerate(tiles):
        svg = f'<svg width="{SIDE}" height="{SIDE}" viewBox="0 0 {SIDE} {SIDE}">{tile.svg}</svg>'
        row, column = divmod(number, COLUMNS)
        sheet.blit(pygame.image.load(io.BytesIO(svg.encode()), "tile.svg"), (column * SIDE, row * SIDE))
    return sheet
