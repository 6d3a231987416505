"""The hero along the top bar: their dice, their Hits or the party's pool, and narrator points."""

from functools import lru_cache

from pygame import FRect

from game.engine.points import MOST_POINTS
from game.rules.ruleset import Portrait, Standing
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.dice_art import draw_attribute

_NAMED, _BARE = 280, 126  # the room for the attributes, with their names and without
_PIP, _SLOT, _QUILL = 7, 19, 20
_LEAST_NAME = 90
LEAST = 190  # for the figures alone


def draw_vitals(
    canvas: Canvas, name: str, portrait: Portrait, standing: Standing, points: int | None, right: float
) -> None:
    """As far as `right`, leaving out what there is no room for. `points` is None in a game that has none."""
    x, wanted = canvas.body.x, canvas.width(name, theme.NAME)
    marks = 130 + standing.pool_holds * _SLOT if standing.pool_holds else 110 + standing.full * _PIP
    room = right - x - marks - (0 if points is None else 20 + MOST_POINTS * _QUILL)
    if room < 0:
        _draw_figures(canvas, standing, points, right)
        return
    named, bare = room > wanted + _NAMED, room > min(wanted, 140) + _BARE
    if room > min(wanted + 22, _LEAST_NAME):
        x += canvas.line(name, (x, 10), theme.NAME, theme.TEXT, most=room - (_BARE if bare else 22)) + 26
    for attribute in portrait.attributes if bare else ():
        draw_attribute(canvas, attribute, portrait.pooled, (x + 4, 24), 29, theme.GOLD)
        x += canvas.line(attribute.name, (x + 23, 14), theme.PLAIN, theme.MUTED) + 42 if named else 32
    x = (_draw_pool if standing.pool_holds else _draw_hits)(canvas, standing, x) + 22
    if points is not None:
        _draw_points(canvas, points, x, right)


def _draw_points(canvas: Canvas, points: int, x: float, right: float) -> None:
    for point in range(MOST_POINTS):
        size, colour = (21, theme.GOLD) if point < points else (15, theme.LINE)
        canvas.icon("quill-ink", (x + point * _QUILL, 24), size, colour)
    x += MOST_POINTS * _QUILL - 6
    if canvas.width("Points", theme.PLAIN) < right - x:
        canvas.line("Points", (x, 14), theme.PLAIN, theme.MUTED)


def _word_health(standing: Standing) -> str:
    if standing.pool_holds:
        return f"Consequences {len(standing.pool)}"
    return f"{standing.unit} {standing.left} / {standing.full}"


def _draw_figures(canvas: Canvas, standing: Standing, points: int | None, right: float) -> None:
    x, words = canvas.body.x, _word_health(standing)
    if standing.injured and not standing.pool_holds:
        words += ", hurt"
    x += canvas.line(words, (x, 14), theme.STRONG, theme.TEXT, most=right - x - 44)
    if points is not None:
        canvas.icon("quill-ink", (x + 20, 24), 21, theme.GOLD)
        canvas.line(str(points), (x + 33, 14), theme.STRONG, theme.TEXT)


@lru_cache(maxsize=4)
def _pips(left: int, full: int) -> str:
    colours = (theme.BLOOD if hit < left else theme.LINE for hit in range(full))
    return "".join(
        f'<rect x="{n * _PIP}" width="5" height="15" rx="1.5" fill="{each}"/>'
        for n, each in enumerate(colours)
    )


def _draw_hits(canvas: Canvas, standing: Standing, x: float) -> float:
    canvas.line(_word_health(standing), (x, 14), theme.STRONG, theme.TEXT)
    width = standing.full * _PIP
    canvas.drawing(FRect(x + 88, 17, width, 15), _pips(standing.left, standing.full), (width, 15))
    x += 88 + width
    if standing.injured:
        canvas.icon("bleeding-wound", (x + 13, 24), 22, theme.BAD)
        x += 20
    return x


def _draw_pool(canvas: Canvas, standing: Standing, x: float) -> float:
    x += canvas.line(_word_health(standing), (x, 14), theme.STRONG, theme.TEXT) + 8
    for slot in range(standing.pool_holds):
        full = slot < len(standing.pool)
        box = FRect(x + slot * _SLOT, 16, 16, 16)
        canvas.panel(box, theme.BLOOD if full else theme.PANEL, theme.BAD if full else theme.LINE, radius=3)
        if full:
            canvas.panel(box.inflate(-12, -12), theme.TEXT, radius=2)
    return x + standing.pool_holds * _SLOT
