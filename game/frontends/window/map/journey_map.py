"""Draws the journey map: its places, the way that the hero came, and where they are."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect

from game.content.stock_art import media_path
from game.frontends.window.map.whole_map import draw_squares
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.paper import draw_paper
from game.frontends.window.render.tokens import draw_token
from game.grid.grid import Square
from game.story.maps import Picture
from game.views.page import HeroStatus
from game.views.tracking import JourneyStop, JourneyView

_DOT, _TOKEN, _TAG, _LONGEST_TAG = 13, 36, 21, 200


@lru_cache(maxsize=2)
def _ground(picture: Picture, side: int) -> pygame.Surface:
    return draw_squares(picture, pygame.Rect((0, 0), picture.squares), side)


def forget_journey_maps() -> None:
    _ground.cache_clear()


def map_shape(journey: JourneyView) -> float:
    """Return the map's height as a share of its width."""
    columns, rows = journey.picture.squares
    return rows / columns


def draw_journey(
    canvas: Canvas, paper: FRect, journey: JourneyView, hero: HeroStatus, lit: int | None = None
) -> dict[int, FRect]:
    """Draw the whole map, and return where to click for each option that travels. `lit` is one of those."""
    draw_paper(canvas, paper)
    room, (columns, rows) = canvas.pixels(paper.inflate(-16, -16)), journey.picture.squares
    side = max(1, min(room.width // columns, room.height // rows))
    area = pygame.Rect(0, 0, columns * side, rows * side).move_to(center=room.center)

    def centre(square: Square) -> Point:
        return canvas.point((area.x + (square[0] + 0.5) * side, area.y + (square[1] + 0.5) * side))

    with canvas.clipped(paper):
        if journey.picture.layers and area.colliderect(canvas.clip):
            canvas.put([(_ground(journey.picture, side), 0, 0)], *area.topleft)
        if roads := _path(paper, [(centre(start), centre(end)) for start, end in journey.roads]):
            dashes = f'stroke="{theme.FADED_INK}" stroke-width="2" stroke-dasharray="2 6"'
            canvas.drawing(paper, f"{roads} {dashes}/>", paper.size)
        _draw_way(canvas, paper, [centre(square) for square in journey.way])
        dots = {stop: FRect(0, 0, _DOT, _DOT).move_to(center=centre(stop.square)) for stop in journey.places}
        for stop, dot in dots.items():
            if stop.name == journey.here:
                dot.inflate_ip(_TOKEN - _DOT, _TOKEN - _DOT)
                face = media_path("", hero.face) if hero.face else None
                draw_token(canvas, dot, "footsteps", True, face=face)
            elif stop.icon:
                dot.inflate_ip(_TOKEN - _DOT, _TOKEN - _DOT)
                ink = theme.BLOOD if stop.visited else theme.FADED_INK if stop.option is None else theme.INK
                canvas.panel(dot, theme.FLOOR, ink, _TOKEN / 2, 2)
                canvas.icon(stop.icon, dot.center, _TOKEN * 0.62, ink)
            else:
                canvas.panel(dot, theme.BLOOD if stop.visited else theme.FLOOR, theme.INK, _DOT / 2, 2)
        return _draw_names(canvas, paper, dots, journey.here, lit)


def _path(paper: FRect, legs: Iterable[Sequence[Point]]) -> str:
    """Return the start of an SVG path along the legs, or "" if there are none."""
    path = "".join(
        f"M{a[0] - paper.x:.1f} {a[1] - paper.y:.1f}L{b[0] - paper.x:.1f} {b[1] - paper.y:.1f}"
        for a, b in legs
    )
    return path and f'<path d="{path}" fill="none" stroke-linecap="round"'


def _draw_way(canvas: Canvas, paper: FRect, way: list[Point]) -> None:
    legs = dict.fromkeys(tuple(sorted(leg)) for leg in pairwise(way))  # A road walked twice is drawn once.
    if line := _path(paper, legs):
        under = f'{line} stroke="{theme.FLOOR}" stroke-width="8" stroke-opacity="0.85"/>'
        canvas.drawing(paper, f'{under}{line} stroke="{theme.BLOOD}" stroke-width="3.5"/>', paper.size)


def _draw_names(
    canvas: Canvas, paper: FRect, dots: dict[JourneyStop, FRect], here: str, lit: int | None
) -> dict[int, FRect]:
    """Name each place where that hides nothing else. Those that matter most are placed first."""
    taken, clickable = list(dots.values()), {}
    for stop in sorted(dots, key=lambda stop: (stop.option is None, stop.name != here, not stop.visited)):
        dot, offered = dots[stop], stop.option is not None
        names = (
            [stop.name] if stop.option is None else [f"{stop.option + 1}  {stop.name}", f"{stop.option + 1}"]
        )
        spots = [(name, tag) for name in names for tag in _tags_round(canvas, name, dot, paper)]
        free = [spot for spot in spots if spot[1].collidelist(taken) < 0] or spots[-1:] * offered
        if not free:
            continue
        name, tag = free[0]
        taken.append(tag)
        strong = offered and stop.option == lit
        edge = theme.INK if offered or stop.name == here else theme.RULE
        canvas.panel(tag, theme.INK if strong else theme.FLOOR, edge, radius=4)
        colour = theme.FLOOR if strong else theme.INK if offered or stop.visited else theme.FADED_INK
        canvas.line(name, (tag.centerx, tag.y + 1.5), theme.SMALL, colour, 0.5, tag.width - 10)
        if stop.option is not None:
            clickable[stop.option] = tag.union(dot)
    return clickable


def _tags_round(canvas: Canvas, name: str, dot: FRect, paper: FRect) -> list[FRect]:
    tag = FRect(0, 0, min(_LONGEST_TAG, paper.width - 20, canvas.width(name, theme.SMALL)) + 12, _TAG)
    ring = dot.inflate(6, 6)
    spots = (
        tag.move_to(midtop=ring.midbottom),
        tag.move_to(midbottom=ring.midtop),
        tag.move_to(midleft=ring.midright),
        tag.move_to(midright=ring.midleft),
    )
    return [spot.clamp(paper.inflate(-6, -6)) for spot in spots]
