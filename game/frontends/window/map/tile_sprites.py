"""Makes a surface for each tile of a map: cut out, flipped, stretched, rotated and tinted."""

import os
from functools import lru_cache
from pathlib import Path

import pygame

from game.story.maps import UNTINTED, Colour, Sheet, Tile

_MAX_CACHED_PIXELS = 60_000_000
_CLEAR = (0, 0, 0, 0)


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def shrink(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Return a smaller copy of a surface.

    smoothscale loses about 1% of each channel, which would make solid ground slightly transparent, so the
    loss is added back.
    """
    small = pygame.transform.smoothscale(surface, size)
    loss = small.copy()
    loss.fill((2, 2, 2, 6), special_flags=pygame.BLEND_RGBA_MULT)
    small.blit(loss, special_flags=pygame.BLEND_RGBA_ADD)
    return small


class Sprites:
    """A cache of tile surfaces. It converts none to the display's format, so it works with no display."""

    def __init__(self, tiles: tuple[Tile | None, ...]) -> None:
        self._tiles = tiles
        self._sheets: dict[str, pygame.Surface] = {}
        self._cache: dict[tuple[int, tuple[int, int], Colour, float], pygame.Surface] = {}
        self._pixels = 0

    def get(self, number: int, size: tuple[int, int], tint: Colour, turn: float = 0) -> pygame.Surface:
        key = number, size, tint, turn
        if key not in self._cache:
            tile = self._tiles[number]
            sprite = _transformed(self._cut(tile), size, tint, turn) if tile else blank((0, 0))
            if self._pixels > _MAX_CACHED_PIXELS:
                self._cache.clear()
                self._pixels = 0
            self._cache[key] = sprite
            self._pixels += sprite.width * sprite.height
        return self._cache[key]

    def _cut(self, tile: Tile) -> pygame.Surface:
        sprite = blank(tile.area[2:])
        sprite.blit(self._sheet(tile.sheet), (0, 0), tile.area)
        if tile.sheet.clear:
            with pygame.PixelArray(sprite) as pixels:
                pixels.replace(tile.sheet.clear, _CLEAR)
        if tile.diagonal:
            sprite = pygame.transform.flip(pygame.transform.rotate(sprite, 90), False, True)
        if tile.horizontal or tile.vertical:
            sprite = pygame.transform.flip(sprite, tile.horizontal, tile.vertical)
        return sprite

    def _sheet(self, sheet: Sheet) -> pygame.Surface:
        if sheet.path not in self._sheets:
            try:
                status = Path(sheet.path).stat()
                self._sheets[sheet.path] = _decoded(sheet.path, status.st_size, status.st_mtime_ns)
            except OSError:
                # It was there when the map was read. A game in progress goes on without it.
                self._sheets[sheet.path] = blank((0, 0))
        return self._sheets[sheet.path]


@lru_cache(maxsize=16)
def _decoded(path: str, _size: int, _saved: int) -> pygame.Surface:
    """Load an image. Maps share tilesets, so it is cached until its file changes."""
    try:
        return pygame.image.load(os.fsencode(path))
    except pygame.error:
        # The map reader accepts whatever Pillow can unpack, such as an animated WebP, so that must draw too.
        from game.tiled.images import read_pixels

        return pygame.image.frombytes(*read_pixels(path), "RGBA")


def _transformed(sprite: pygame.Surface, size: tuple[int, int], tint: Colour, turn: float) -> pygame.Surface:
    if tint != UNTINTED:
        sprite.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    if size != sprite.size:
        # Smoothing as it grows would fade its edges, and show the joins between objects.
        shrinks = size[0] <= sprite.width and size[1] <= sprite.height
        sprite = (shrink if shrinks else pygame.transform.scale)(sprite, size)
    return pygame.transform.rotate(sprite, -turn) if turn else sprite
