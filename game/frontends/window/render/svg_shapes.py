"""Renders shapes from SVG at their size in pixels, because `pygame.draw` leaves jagged edges on curves."""

import io
from functools import lru_cache

import pygame

from game.frontends.window.render.theme import painted
from game.platform.paths import icon_file

Size = tuple[int, int]
_BAND = 48  # This is the height of a panel's repeated band, in pixels.


def _rendered(body: str, view: tuple[float, float], size: Size, theme_name: str) -> pygame.Surface:
    box = f'width="{size[0]}" height="{size[1]}" viewBox="0 0 {view[0]} {view[1]}" preserveAspectRatio="none"'
    return pygame.image.load(
        io.BytesIO(f"<svg {box}>{painted(body, theme_name)}</svg>".encode()), "drawing.svg"
    )


@lru_cache(maxsize=768)
def drawing(body: str, view: tuple[float, float], size: Size, theme_name: str) -> pygame.Surface:
    return _rendered(body, view, size, theme_name).convert_alpha()


@lru_cache(maxsize=256)
def _rounded(size: Size, fill: str, edge: str, theme_name: str, radius: float, weight: int) -> pygame.Surface:
    line = max(1, weight)
    shape = f'x="{line / 2}" y="{line / 2}" width="{size[0] - line}" height="{size[1] - line}"'
    paint = f'rx="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{line}"'
    return _rendered(f"<rect {shape} {paint}/>", size, size, theme_name).convert_alpha()


def rounded(size: Size, fill: str, edge: str, theme_name: str, radius: float, weight: int) -> pygame.Surface:
    """Return a rounded rectangle.

    SVG is slow to render, so a wide one is made by stretching the middle of a narrow one.
    """
    (width, height), cap = size, _corner_size(radius, weight)
    narrow = _rounded((min(width, 2 * cap + 1), height), fill, edge, theme_name, radius, weight)
    if narrow.width == width:
        return narrow
    wide = pygame.transform.scale(narrow.subsurface(narrow.width // 2, 0, 1, height), size)
    for x, end in ((0, 0), (width - cap, narrow.width - cap)):
        wide.fill((0, 0, 0, 0), (x, 0, cap, height))
        wide.blit(narrow, (x, 0), (end, 0, cap, height), pygame.BLEND_RGBA_MAX)
    return wide


def _corner_size(radius: float, weight: int) -> int:
    """Return how many pixels a rounded corner takes."""
    return int(radius) + weight + 3


@lru_cache(maxsize=512)
def panel(
    size: Size, fill: str, edge: str, theme_name: str, radius: float, weight: int
) -> list[tuple[pygame.Surface, int]]:
    """Return a panel as horizontal bands, each with its top.

    One band is repeated between the corners, so that a tall panel uses little memory.
    """
    (width, height), cap = size, _corner_size(radius, weight)
    short = rounded((width, min(height, 2 * cap + _BAND)), fill, edge, theme_name, radius, weight)
    if short.height == height:
        return [(short, 0)]
    top, band, bottom = (
        short.subsurface(0, y, width, tall) for y, tall in ((0, cap), (cap, _BAND), (cap + _BAND, cap))
    )
    count, rest = divmod(height - 2 * cap, _BAND)
    bands = [(band, cap + rest + n * _BAND) for n in range(count)]
    return [(top, 0), (band.subsurface(0, 0, width, rest), cap), *bands, (bottom, height - cap)]


@lru_cache(maxsize=512)
def _white_icon(name: str, size: int) -> pygame.Surface:
    file = icon_file(name) or icon_file("open-book")
    assert file is not None
    return pygame.image.load_sized_svg(file, (size, size)).convert_alpha()


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str) -> pygame.Surface:
    image = _white_icon(name, size).copy()
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image
