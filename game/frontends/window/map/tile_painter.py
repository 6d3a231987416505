"""Paints any part of a map at its own scale. A pixel is the same in every part that contains it."""

from functools import lru_cache
from math import floor

import pygame

from game.frontends.window.map.tile_sprites import Sprites, blank
from game.story.maps import Picture, Stamp, StampLayer, TileLayer


class Painter:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._sprites = Sprites(picture.tiles)
        self._bounds = {
            number: [pygame.Rect(stamp.bounds).inflate(6, 6) for stamp in layer.stamps]
            for number, layer in enumerate(picture.layers)
            if isinstance(layer, StampLayer) and not any(layer.repeat)
        }

    def paint(self, view: pygame.Rect) -> pygame.Surface:
        """Return a picture of `view`, which is measured in the map's pixels and must lie on the map."""
        surface = blank(view.size)
        if self._picture.background:
            surface.fill(self._picture.background)
        for number, layer in enumerate(self._picture.layers):
            if isinstance(layer, TileLayer):
                self._paint_tiles(surface, view, layer)
            elif any(layer.repeat):
                for stamp in layer.stamps:
                    self._paint_repeated(surface, view, stamp, layer.repeat)
            else:
                for index in view.collidelistall(self._bounds[number]):
                    sprite, x, y = self._placed(layer.stamps[index])
                    surface.blit(sprite, (x - view.x, y - view.y))
        return surface

    def _paint_tiles(self, surface: pygame.Surface, view: pygame.Rect, layer: TileLayer) -> None:
        picture = self._picture
        (width, height), across = picture.tile_size, picture.squares[0]
        left, top = layer.offset[0] - view.x, layer.offset[1] - view.y
        columns = _visible_range(left + layer.spread[0], layer.spread[2], width, view.width, across)
        rows = _visible_range(top + layer.spread[1], layer.spread[3], height, view.height, picture.squares[1])
        cells = memoryview(layer.cells).cast("H")
        ready: dict[int, tuple[pygame.Surface, float, float]] = {}
        for row in rows[::-1] if picture.upwards else rows:
            blits = []
            for column in columns[::-1] if picture.leftwards else columns:
                number = cells[row * across + column]
                if tile := picture.tiles[number]:
                    if number not in ready:
                        size = int(tile.box[2]), int(tile.box[3])
                        sprite = self._sprites.get(number, size, layer.tint)
                        ready[number] = sprite, left + tile.box[0], top + tile.box[1]
                    sprite, x, y = ready[number]
                    blits.append((sprite, (x + column * width, y + row * height)))
            surface.fblits(blits)

    def _placed(self, stamp: Stamp) -> tuple[pygame.Surface, int, int]:
        left, top, width, height = stamp.box
        # The edges are rounded instead of the size, so that objects that touch still touch.
        x, y = _round(left), _round(top)
        size = max(_round(left + width) - x, 1), max(_round(top + height) - y, 1)
        sprite = self._sprites.get(stamp.tile, size, stamp.tint, stamp.turn)
        if stamp.turn:
            x, y = _round(left + (width - sprite.width) / 2), _round(top + (height - sprite.height) / 2)
        return sprite, x, y

    def _paint_repeated(
        self, surface: pygame.Surface, view: pygame.Rect, stamp: Stamp, repeat: tuple[bool, bool]
    ) -> None:
        sprite, x, y = self._placed(stamp)
        x, y = x - view.x, y - view.y
        lefts = range(-(-x % sprite.width), view.width, sprite.width) if repeat[0] else [x]
        tops = range(-(-y % sprite.height), view.height, sprite.height) if repeat[1] else [y]
        if len(tops) > 2:
            # One row is drawn first and then copied, or a tiny image would need a blit for each pixel.
            strip = blank((view.width, sprite.height))
            strip.fblits([(sprite, (left, 0)) for left in lefts])
            sprite, lefts = strip, [0]
        surface.fblits([(sprite, (left, top)) for top in tops for left in lefts])


@lru_cache(maxsize=2)
def painter_of(picture: Picture) -> Painter:
    return Painter(picture)


def _round(number: float) -> int:
    return floor(number + 0.5)


def _visible_range(start: float, length: float, step: int, view: int, count: int) -> range:
    """Return the rows or columns whose tiles may show, if the first one is drawn from `start`."""
    return range(max(int((-start - length) // step) + 1, 0), min(int(-((start - view) // step)), count))
