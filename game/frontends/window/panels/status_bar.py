"""Draws the hero's status in the top bar: their dice, their Hits or the party's pool, and narrator points."""

from functools import lru_cache

from pygame import FRect

from game.content.stock_art import media_path
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_attribute
from game.frontends.window.render.pictures import draw_face
from game.views.health import HealthView, Meter
from game.views.page import HeroStatus

_NAMED, _BARE = 280, 126  # These are the widths of the attributes, with and without their names.
_PIP, _SLOT, _POINT_WIDTH = 7, 19, 20
_MIN_NAME_WIDTH = 90
_FACE = 44  # with the gap after it
LEAST = 190  # The numbers alone need this width.


def draw_status_bar(canvas: Canvas, hero: HeroStatus, right: float) -> None:
    """Draw as far as `right`, leaving out what there is no room for."""
    x, wanted, meter = canvas.body.x, canvas.width(hero.name, theme.NAME), hero.health.meter
    marks = 130 + meter.size * _SLOT if meter.as_dice else 110 + meter.size * _PIP
    room = right - x - marks - (0 if hero.points is None else 20 + hero.max_points * _POINT_WIDTH)
    if room < 0:
        _draw_figures(canvas, hero.health, hero.points, right)
        return
    if room > _FACE and hero.face and draw_face(canvas, FRect(x - 2, 5, 38, 38), media_path("", hero.face)):
        x, room = x + _FACE, room - _FACE
    named, bare = room > wanted + _NAMED, room > min(wanted, 140) + _BARE
    if room > min(wanted + 22, _MIN_NAME_WIDTH):
        x += canvas.line(hero.name, (x, 10), theme.NAME, theme.TEXT, most=room - (_BARE if bare else 22)) + 26
    for attribute in hero.attributes if bare else ():
        draw_attribute(canvas, attribute, (x + 4, 24), 29, theme.GOLD)
        x += canvas.line(attribute.name, (x + 23, 14), theme.PLAIN, theme.MUTED) + 42 if named else 32
    x = (_draw_dice(canvas, meter, x) if meter.as_dice else _draw_bars(canvas, hero.health, x)) + 22
    if hero.points is not None:
        _draw_points(canvas, hero.points, hero.max_points, x, right)


def _draw_points(canvas: Canvas, points: int, most: int, x: float, right: float) -> None:
    for point in range(most):
        size, colour = (21, theme.GOLD) if point < points else (15, theme.LINE)
        canvas.icon("quill-ink", (x + point * _POINT_WIDTH, 24), size, colour)
    x += most * _POINT_WIDTH - 6
    if canvas.width("Points", theme.PLAIN) < right - x:
        canvas.line("Points", (x, 14), theme.PLAIN, theme.MUTED)


def _draw_figures(canvas: Canvas, health: HealthView, points: int | None, right: float) -> None:
    x, words = canvas.body.x, health.meter.label
    if health.penalty:
        words += ", hurt"
    x += canvas.line(words, (x, 14), theme.STRONG, theme.TEXT, most=right - x - 44)
    if points is not None:
        canvas.icon("quill-ink", (x + 20, 24), 21, theme.GOLD)
        canvas.line(str(points), (x + 33, 14), theme.STRONG, theme.TEXT)


@lru_cache(maxsize=4)
def _pips(left: int, full: int) -> str:
    colours = (theme.BLOOD if hit < left else theme.LINE for hit in range(full))
    return "".join(
        f'<rect x="{n * _PIP}" width="5" height="15" rx="1.5" fill="{colour}"/>'
        for n, colour in enumerate(colours)
    )


def _draw_bars(canvas: Canvas, health: HealthView, x: float) -> float:
    canvas.line(health.meter.label, (x, 14), theme.STRONG, theme.TEXT)
    width = health.meter.size * _PIP
    canvas.drawing(FRect(x + 88, 17, width, 15), _pips(health.meter.filled, health.meter.size), (width, 15))
    x += 88 + width
    if health.injured:
        canvas.icon("bleeding-wound", (x + 13, 24), 22, theme.BAD)
        x += 20
    return x


def _draw_dice(canvas: Canvas, meter: Meter, x: float) -> float:
    x += canvas.line(meter.label, (x, 14), theme.STRONG, theme.TEXT) + 8
    for slot in range(meter.size):
        full = slot < meter.filled
        box = FRect(x + slot * _SLOT, 16, 16, 16)
        canvas.panel(box, theme.BLOOD if full else theme.PANEL, theme.BAD if full else theme.LINE, radius=3)
        if full:
            canvas.panel(box.inflate(-12, -12), theme.TEXT, radius=2)
    return x + meter.size * _SLOT
