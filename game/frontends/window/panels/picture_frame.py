"""A picture on its sheet of paper, which stays until the next has been read and then fades into it."""

from pathlib import Path

import pygame
from pygame import FRect

from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_paper
from game.frontends.window.render.pictures import Size, load_picture

_FADE = 0.45  # seconds
_MARGIN = 3
_PLATE_SHAPE = 3 / 4


def frame_height(width: float) -> float:
    """Return the height at which a plate fills a frame of that width."""
    return (width - 2 * _MARGIN) * _PLATE_SHAPE + 2 * _MARGIN


def frame_within(box: FRect) -> FRect:
    """Return the largest frame that fits at the top of the box."""
    width = min(box.width, (box.height - 2 * _MARGIN) / _PLATE_SHAPE + 2 * _MARGIN)
    return FRect(box.centerx - width / 2, box.y, width, frame_height(width))


class PictureFrame:
    """A new picture is read on another thread, so that no frame waits for it."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._wanted: Path | None = None
        self._shown: Path | None = None
        self._leaving: Path | None = None
        self._faded = 1.0  # This is how far the shown picture has come in, from 0 to 1.
        self._drawn_at: tuple[Size, str] | None = None  # the size and the theme

    def update(self, seconds: float) -> bool:
        """Advance the fade, and return whether the picture is still changing."""
        if self._drawn_at and self._wanted != self._shown and self._faded == 1:
            loading = self._wanted and load_picture(self._wanted, *self._drawn_at)
            if loading and not loading.done() and seconds < _FADE:
                return True
            self._leaving, self._shown, self._faded = self._shown, self._wanted, 0
        fading = self._faded < 1  # One step may be the whole fade, and it must still be drawn.
        self._faded = min(1, self._faded + seconds / _FADE)
        return fading or self._wanted != self._shown

    def draw(self, canvas: Canvas, box: FRect, path: Path | None, paper: bool = True) -> bool:
        """Draw the frame, on its way to showing `path`. Return False if that is no readable picture."""
        if paper:
            draw_paper(canvas, box)
        area = canvas.pixels(box.inflate(-2 * _MARGIN, -2 * _MARGIN))
        if not area.colliderect(canvas.clip):
            return path is not None
        self._wanted, self._drawn_at = path, (area.size, canvas.settings.theme)
        shown, leaving = self._picture(self._shown), self._picture(self._leaving if self._faded < 1 else None)
        if leaving:
            covered = shown is not None and shown.size == leaving.size
            _put(canvas, leaving, area, 1 if covered else 1 - self._faded)
        if shown:
            _put(canvas, shown, area, self._faded)
        return path is not None and (path != self._shown or shown is not None)

    def _picture(self, path: Path | None) -> pygame.Surface | None:
        return load_picture(path, *self._drawn_at).result() if path and self._drawn_at else None


def _put(canvas: Canvas, picture: pygame.Surface, area: pygame.Rect, opacity: float) -> None:
    if (alpha := round(255 * opacity)) < 255:  # SDL is several times slower with an opacity of 255.
        picture = picture.subsurface(picture.get_rect())  # It shares the pixels, but has its own opacity.
        picture.set_alpha(alpha)
    canvas.put([(picture, 0, 0)], *picture.get_rect(center=area.center).topleft)
