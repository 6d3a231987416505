"""Ink on paper. Its scatter has its own fixed seeds, and never touches the game's dice."""

import math
import os
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import FRect

from game.saves.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas, Point


@cache
def _grain() -> pygame.Surface:
    size = 192
    noise = Random(1).randbytes(size * size).translate(bytes(max(0, n - 150) // 11 for n in range(256)))
    grain = pygame.image.frombytes(noise, (size, size), "P")
    grain.set_palette([(n, n, n) for n in range(256)])
    return grain.convert()


def draw_paper(canvas: Canvas, box: FRect) -> None:
    canvas.sheet(box, lambda size: _sheet(size, canvas.scale, canvas.settings.theme))


@lru_cache(maxsize=3)
def _sheet(size: tuple[int, int], scale: float, name: str) -> pygame.Surface:
    """Opaque, with the night at its corners, because that is several times quicker to draw."""
    canvas = Canvas(sheet := pygame.Surface(size).convert(), Settings(theme=name))
    canvas.scale, box = scale, FRect(0, 0, size[0] / scale, size[1] / scale)
    canvas.clear(theme.NIGHT)
    canvas.panel(box, theme.PAPER, theme.RULE if name == "light" else None)
    inner = canvas.pixels(box.inflate(-6, -6))
    sheet.blit(scrap(inner.size, name), inner)
    return sheet


def scrap(size: tuple[int, int], name: str) -> pygame.Surface:
    """Of the paper of the theme with that name."""
    paper, grain = pygame.Surface(size).convert(), _grain()
    paper.fill(theme.painted(theme.PAPER, name))
    for x in range(0, size[0] * (name != "high contrast"), grain.get_width()):
        for y in range(0, size[1], grain.get_height()):
            paper.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return paper


def hatching(spots: list[Point], size: float, seed: int) -> str:
    """An SVG path of short strokes in threes, as round the walls of a game master's map."""
    scatter = Random(seed)
    strokes = []
    for x, y in spots:
        angle = scatter.uniform(0, math.pi)
        dx, dy = math.cos(angle) * size / 2, math.sin(angle) * size / 2
        for offset in (-0.55, 0, 0.55):
            cx, cy, reach = x - dy * offset, y + dx * offset, scatter.uniform(0.75, 1.1)
            strokes.append(
                f"M{cx - dx * reach:.1f} {cy - dy * reach:.1f}l{2 * dx * reach:.1f} {2 * dy * reach:.1f}"
            )
    return f'<path d="{"".join(strokes)}" fill="none" stroke="{theme.INK}" stroke-width="{size / 15:.2f}"/>'


@lru_cache(maxsize=1)
def _medallion() -> str:
    spots = [
        (150 + radius * math.cos(turn), 150 + radius * math.sin(turn))
        for radius, count in ((127, 70), (138, 62))
        for turn in (2 * math.pi * n / count for n in range(count))
    ]
    ring = f'<circle cx="150" cy="150" fill="{theme.FLOOR}" stroke="{theme.INK}"'
    return f'{hatching(spots, 12, 2)}{ring} r="121" stroke-width="4"/>{ring} r="113" stroke-width="0.8"/>'


def draw_emblem(canvas: Canvas, icon: str, centre: Point, size: float, colour: str = theme.INK) -> None:
    box = FRect(0, 0, size, size)
    box.center = centre
    canvas.drawing(box, _medallion(), (300, 300))
    if icon:
        canvas.icon(icon, centre, size * 0.53, colour)


def draw_rule(canvas: Canvas, box: FRect, y: float, title: str) -> float:
    """A small heading with a line running on from it. Returns where its section starts."""
    width = canvas.line(title.upper(), (box.x, y), theme.CAPS, theme.FADED_INK)
    canvas.fill(FRect(box.x + width + 8, y + 9, box.width - width - 8, 1), theme.RULE)
    return y + 22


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
        canvas.surface.blit(picture, picture.get_rect(center=area.center))
    return picture is not None
