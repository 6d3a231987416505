"""Draws paper and inked emblems. The random grain has fixed seeds, and never uses the game's dice."""

import math
from functools import cache, lru_cache
from itertools import product
from random import Random

import pygame
from pygame import FRect

from game.frontends.window.render import svg_shapes, theme
from game.frontends.window.render.canvas import Canvas, Piece, Point, in_pixels
from game.frontends.window.render.dirty_rects import margins

_TILE = 192  # The grain repeats after this many pixels.
_HATCH = 12  # This is the length of a hatching stroke, on a medallion that is 300 across.


@cache
def _tile(name: str) -> pygame.Surface:
    """Return one tile of paper for the theme called `name`."""
    tile = pygame.Surface((_TILE, _TILE))
    tile.fill(theme.painted(theme.PAPER, name))
    if name != "high contrast":
        noise = Random(1).randbytes(_TILE**2).translate(bytes(max(0, n - 150) // 11 for n in range(256)))
        grain = pygame.image.frombytes(noise, tile.size, "P")
        grain.set_palette([(n, n, n) for n in range(256)])
        tile.blit(grain.convert(), special_flags=pygame.BLEND_RGB_SUB)
    return tile


def tiles_of_paper(area: pygame.Rect, name: str) -> list[Piece]:
    corners = product(range(area.top, area.bottom, _TILE), range(area.left, area.right, _TILE))
    return [(_tile(name).subsurface((0, 0), area.clip(x, y, _TILE, _TILE).size), x, y) for y, x in corners]


def draw_paper(canvas: Canvas, box: FRect) -> None:
    canvas.sheet(box, lambda size: _sheet(size, canvas.scale, canvas.settings.theme))


@lru_cache(maxsize=128)
def _sheet(size: tuple[int, int], scale: float, name: str) -> list[Piece]:
    """Return the pieces of a sheet of paper.

    Its corners are filled with the background colour, because opaque pieces are several times quicker to
    draw.
    """
    whole, box = pygame.Rect((0, 0), size), FRect(0, 0, size[0] / scale, size[1] / scale)
    inner = in_pixels(box.inflate(-6, -6), scale).clip(whole)
    edge = theme.RULE if name == "light" else theme.PAPER
    shape = svg_shapes.rounded(size, theme.PAPER, edge, name, 6 * scale, round(scale))
    pieces = tiles_of_paper(inner, name)
    for margin in margins(whole, inner):
        rim = pygame.Surface(margin.size)
        rim.fill(theme.painted(theme.BACKGROUND, name))
        rim.blit(shape.subsurface(margin).convert_alpha())
        pieces.append((rim, margin.x, margin.y))
    return pieces


def _hatching(spots: list[Point]) -> str:
    """Return an SVG path of short strokes in threes, like the hatching around walls on a hand-drawn map."""
    rng = Random(2)
    strokes = []
    for x, y in spots:
        angle = rng.uniform(0, math.pi)
        dx, dy = math.cos(angle) * _HATCH / 2, math.sin(angle) * _HATCH / 2
        for offset in (-0.55, 0, 0.55):
            cx, cy, reach = x - dy * offset, y + dx * offset, rng.uniform(0.75, 1.1)
            strokes.append(
                f"M{cx - dx * reach:.1f} {cy - dy * reach:.1f}l{2 * dx * reach:.1f} {2 * dy * reach:.1f}"
            )
    return f'<path d="{"".join(strokes)}" fill="none" stroke="{theme.INK}" stroke-width="0.8"/>'


@lru_cache(maxsize=1)
def _medallion() -> str:
    spots = [
        (150 + radius * math.cos(turn), 150 + radius * math.sin(turn))
        for radius, count in ((127, 70), (138, 62))
        for turn in (2 * math.pi * n / count for n in range(count))
    ]
    ring = f'<circle cx="150" cy="150" fill="{theme.FLOOR}" stroke="{theme.INK}"'
    return f'{_hatching(spots)}{ring} r="121" stroke-width="4"/>{ring} r="113" stroke-width="0.8"/>'


def draw_emblem(canvas: Canvas, icon: str, centre: Point, size: float, colour: str = theme.INK) -> None:
    box = FRect(0, 0, size, size)
    box.center = centre
    canvas.drawing(box, _medallion(), (300, 300))
    if icon:
        canvas.icon(icon, centre, size * 0.53, colour)
