"""Reading a story's picture, for the window and for `check`. It needs no display."""

import os
import warnings
from pathlib import Path

import pygame
from PIL import Image, ImageOps
from PIL.ImageColor import getrgb

MAX_PIXELS = 120_000_000
# Pillow knows other formats, but it opens some of them by running another program.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF", "TIFF", "ICO", "PPM", "PCX", "QOI", "XPM", "TGA")
# An engraving is an indexed PNG whose first four colours run from this paper to this ink.
PLATE_PAPER, PLATE_INK = (229, 217, 186), (36, 28, 26)
_MAX_PLATE = 10_000_000  # pixels
_TOO_LARGE = f"it has more than the limit of {MAX_PIXELS:,} pixels"


class UnreadablePicture(Exception):
    """A picture cannot be read. The message is the cause, worded to follow a colon."""


def read_picture(path: Path, room: tuple[int, int]) -> pygame.Surface:
    """Return the first frame, upright, and as large as fits in `room`. Raises UnreadablePicture."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = _with_pillow(path, room) or _with_sdl(path, room)
    except OSError as error:
        raise UnreadablePicture(error.strerror or str(error)) from None
    except pygame.error:
        raise UnreadablePicture("it is damaged, or is not a PNG, JPEG, GIF, BMP, WebP or SVG file") from None
    width, height = picture.get_rect().fit(pygame.Rect((0, 0), room)).size
    return pygame.transform.smoothscale(picture, (max(width, 1), max(height, 1)))


def open_plate(path: Path) -> Image.Image | None:
    """Return an engraving in its own colours. Any other picture gives None."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=("PNG",)) as image:
            if image.mode != "P" or image.width * image.height > _MAX_PLATE or image.has_transparency_data:
                return None
            plate = image.copy()
    except Exception:  # `read_picture` says what is wrong with it.
        return None
    colours = plate.getpalette() or []
    return plate if (tuple(colours[:3]), tuple(colours[9:12])) == (PLATE_PAPER, PLATE_INK) else None


def read_plate(path: Path, room: tuple[int, int], ink: str, paper: str) -> pygame.Surface | None:
    """Return an engraving in that ink and paper, as large as fits in `room`. Any other picture gives None."""
    if (plate := open_plate(path)) is None:
        return None
    colours = plate.getpalette() or []
    for channel, (dark, light) in enumerate(zip(getrgb(ink), getrgb(paper), strict=True)):
        share = (light - dark) / (PLATE_PAPER[channel] - PLATE_INK[channel])
        tinted = (dark + (value - PLATE_INK[channel]) * share for value in colours[channel::3])
        colours[channel::3] = [max(0, min(255, round(value))) for value in tinted]
    plate.putpalette(colours)
    width, height = pygame.Rect((0, 0), plate.size).fit(pygame.Rect((0, 0), room)).size
    # A plainer filter would make ripples in the engraved lines.
    fitted = plate.convert("RGB").resize((max(width, 1), max(height, 1)), Image.Resampling.LANCZOS)
    surface = pygame.Surface(fitted.size, depth=32)
    surface.blit(pygame.image.frombytes(fitted.tobytes(), fitted.size, "RGB"))
    return surface


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def _with_pillow(path: Path, room: tuple[int, int]) -> pygame.Surface | None:
    try:
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (max(room), max(room)))  # This unpacks a large JPEG at a smaller size.
            if image.mode.startswith("I"):
                return None  # Pillow would turn 16-bit greys to white.
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise UnreadablePicture(_TOO_LARGE) from None
    except Exception:  # Each of Pillow's decoders fails in its own way.
        return None
    upright = upright.reduce(max(1, max(upright.size) // (2 * max(*room, 1))))
    return pygame.image.frombytes(upright.tobytes(), upright.size, "RGBA")


def _with_sdl(path: Path, room: tuple[int, int]) -> pygame.Surface:
    """SDL reads SVG and a few old formats, and forgives some damage that Pillow does not."""
    with path.open("rb") as file:
        is_svg = b"<svg" in file.read(4096).partition(b"\0")[0]
    name = os.fsencode(path)  # A name that is given as bytes need not be UTF-8.
    loaded = pygame.image.load_sized_svg(name, room) if is_svg else pygame.image.load(name)
    if not loaded.width * loaded.height:
        raise UnreadablePicture("it has no size")
    if loaded.width * loaded.height > MAX_PIXELS:
        raise UnreadablePicture(_TOO_LARGE)
    return _with_alpha(loaded)


def _with_alpha(loaded: pygame.Surface) -> pygame.Surface:
    """Return a copy with an alpha channel. `convert_alpha` would need a display."""
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, (0, 0))
    return picture
