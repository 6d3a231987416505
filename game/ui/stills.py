"""Parts of a screen that seldom change, kept as pictures from one frame to the next."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.canvas import Canvas, Written

_kept: dict[str, tuple[object, pygame.Surface, list[Written]]] = {}


def still(canvas: Canvas, name: str, shows: object, box: FRect, draw: Callable[[], object]) -> None:
    """`shows` is all that the drawing depends on. It must stay within the box, and add nothing to press."""
    clip = canvas.surface.get_clip()
    area = canvas.pixels(box).clip(clip)
    key = shows, canvas.settings, canvas.scale, box, clip
    if name in _kept and _kept[name][0] == key:
        _, picture, written = _kept[name]
        canvas.surface.blit(picture, area)
        canvas.written += written
        return
    before = len(canvas.written)
    draw()
    if area:
        _kept[name] = key, canvas.surface.subsurface(area).copy(), canvas.written[before:]


def forget_stills() -> None:
    _kept.clear()
