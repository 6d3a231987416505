"""Parts of a screen that seldom change, kept as pictures from one frame to the next."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.canvas import Canvas, Written

_MOST = 48


class _Still(NamedTuple):
    key: object
    picture: pygame.Surface
    at: tuple[int, int]
    written: list[Written]


_kept: OrderedDict[Hashable, _Still] = OrderedDict()


def still(canvas: Canvas, name: Hashable, shows: object, box: FRect, draw: Callable[[], object]) -> None:
    """With its name, `shows` is all that it depends on. It must keep to its box, and add nothing to press."""
    area, clip = canvas.pixels(box), canvas.surface.get_clip()
    key, before = (shows, canvas.settings, canvas.scale, area.size), len(canvas.written)
    if (kept := _kept.get(name)) and kept.key == key:
        _kept.move_to_end(name)
        canvas.surface.blit(kept.picture, area)
        by = area.x - kept.at[0], area.y - kept.at[1]
        canvas.written += (
            Written(w.text, w.area.move(by), clip, w.part, w.goes_on, w.cut) for w in kept.written
        )
        return
    draw()
    if clip.contains(area):
        _kept[name] = _Still(
            key, canvas.surface.subsurface(area).copy(), area.topleft, canvas.written[before:]
        )
        if len(_kept) > _MOST:
            _kept.popitem(last=False)


def forget_stills() -> None:
    _kept.clear()
