"""Draws a story's pictures. Engraved plates and faces take the ink and paper of the theme."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas

Size = tuple[int, int]
_FACE_SIDE = 256  # pixels, as the stock faces are stored
_CLOSE_UP = 36  # A smaller disc than this leaves out the edges, so that the features can be made out.
_loader = ThreadPoolExecutor(1, "pictures")


def _picture(path: Path, room: Size, theme_name: str) -> pygame.Surface | None:
    # Pillow is imported late, so that it does not delay the first frame.
    from game.platform.pictures import UnreadablePicture, read_picture, read_plate

    try:
        ink, paper = (theme.painted(colour, theme_name) for colour in (theme.PLATE_INK, theme.PAPER))
        return read_plate(path, room, ink, paper) or read_picture(path, room)
    except UnreadablePicture:
        return None


@lru_cache(maxsize=8)
def load_picture(path: Path, room: Size, theme_name: str) -> "Future[pygame.Surface | None]":
    """Start to read the picture, as large as fits in `room`. The result is None if it cannot be read."""
    return _loader.submit(_picture, path, room, theme_name)


# A face is read once for all its small sizes, of which a token that falls goes through several.
_face_picture = lru_cache(maxsize=32)(_picture)


@lru_cache(maxsize=256)
def _round_face(path: Path, side: int, close: bool, theme_name: str) -> pygame.Surface | None:
    read_at = _FACE_SIDE if side <= _FACE_SIDE / 2 else 2 * side
    if (picture := _face_picture(path, (read_at, read_at), theme_name)) is None:
        return None
    # The top of a tall picture is where the head is.
    square = min(picture.size)
    cropped = picture.subsurface((picture.width - square) // 2, 0, square, square)
    if close:
        cropped = cropped.subsurface(cropped.get_rect().inflate(-square // 5, -square // 5))
    face = pygame.Surface((side, side), pygame.SRCALPHA)
    face.fill(theme.FLOOR)
    face.blit(pygame.transform.smoothscale(cropped, face.size))
    disc = pygame.Surface(face.size, pygame.SRCALPHA)
    disc.fill((255, 255, 255, 0))
    pygame.draw.aacircle(disc, "white", (side // 2, side // 2), side / 2 - 1)
    face.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return face


def forget_pictures() -> None:
    load_picture.cache_clear()
    _face_picture.cache_clear()
    _round_face.cache_clear()


def draw_face(canvas: Canvas, box: FRect, path: Path) -> bool:
    """Draw a face as a disc that fills the box. Return False if the file cannot be read as a picture."""
    area = canvas.pixels(box)
    if not area.colliderect(canvas.clip):
        return True
    face = _round_face(path, max(area.width, 4), box.width < _CLOSE_UP, canvas.settings.theme)
    if face:
        canvas.put([(face, 0, 0)], *area.topleft)
    return face is not None


def draw_cameo(canvas: Canvas, box: FRect, name: str, face: Path | None) -> None:
    """Draw someone in a ring: their face, or else their initial."""
    ring = '<circle cx="50" cy="50" r="47.5"'
    canvas.drawing(box, f'{ring} fill="{theme.FLOOR}"/>')
    if not (face and draw_face(canvas, box.inflate(-2, -2), face)):
        initial = name.removeprefix("the ").removeprefix("The ")[:1].upper()
        with canvas.part("initial"):
            canvas.line(initial, (box.centerx, box.centery - 18), theme.HEADING, theme.FADED_INK, 0.5)
    canvas.drawing(box, f'{ring} fill="none" stroke="{theme.MOVE_EDGE}" stroke-width="4"/>')
