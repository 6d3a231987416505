"""A story's own pictures."""

import os
from functools import lru_cache

import pygame
from pygame import FRect

from game.ui.canvas import Canvas


@lru_cache(maxsize=4)
def _picture(path: str, room: tuple[int, int]) -> pygame.Surface | None:
    try:
        image = pygame.image.load(os.fsencode(path)).convert_alpha()
    except (pygame.error, OSError):
        return None
    return pygame.transform.smoothscale(image, image.get_rect().fit(pygame.Rect((0, 0), room)).size)


def forget_pictures() -> None:
    _picture.cache_clear()


def draw_picture(canvas: Canvas, path: str, box: FRect) -> bool:
    """False if the file is not a picture that can be read."""
    area = canvas.pixels(box)
    picture = _picture(path, area.size)
    if picture:
        canvas.put([(picture, 0, 0)], *picture.get_rect(center=area.center).topleft)
    return picture is not None
