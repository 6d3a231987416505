"""Draws the pictures that come with a story."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect

from game.frontends.window.render.canvas import Canvas


@lru_cache(maxsize=4)
def _picture(path: str, room: tuple[int, int]) -> pygame.Surface | None:
    # Pillow is imported late, so that it does not delay the first frame.
    from game.platform.pictures import UnreadablePicture, read_picture

    try:
        return read_picture(Path(path), room).convert_alpha()
    except UnreadablePicture:
        return None


def forget_pictures() -> None:
    _picture.cache_clear()


def draw_picture(canvas: Canvas, path: str, box: FRect) -> bool:
    """Draw the picture centred in the box. Return False if the file cannot be read as a picture."""
    area = canvas.pixels(box)
    picture = _picture(path, area.size)
    if picture:
        canvas.put([(picture, 0, 0)], *picture.get_rect(center=area.center).topleft)
    return picture is not None
