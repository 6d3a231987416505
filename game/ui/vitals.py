"""The hero along the top bar: their dice, their Hits or the party's pool, and narrator points."""

from pygame import FRect

from game.engine.points import MOST_POINTS
from game.rules.ruleset import Portrait, Standing
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.dice_art import draw_attribute

# The room for Hits and points; and for the attributes, with their names and without.
_HEALTH, _NAMED, _BARE = 356, 280, 126
_PIP, _SLOT, _QUILL = 7, 19, 20


def draw_vitals(
    canvas: Canvas, name: str, portrait: Portrait, standing: Standing, points: int | None, right: float
) -> None:
    """As far as `right`. `points` is None in a game that has none."""
    x = canvas.body.x
    room = right - x - _HEALTH
    named = room > canvas.width(name, theme.NAME) + _NAMED
    x += canvas.line(name, (x, 10), theme.NAME, theme.TEXT, most=room - (_NAMED if named else _BARE)) + 30
    for attribute in portrait.attributes:
        draw_attribute(canvas, attribute, portrait.pooled, (x, 24), 29, theme.GOLD)
        x += canvas.line(attribute.name, (x + 19, 14), theme.PLAIN, theme.MUTED) + 42 if named else 32
    x = (_draw_pool if standing.pool_holds else _draw_hits)(canvas, standing, x - 4) + 26
    for point in range(0 if points is None else MOST_POINTS):
        lit = points is not None and point < points
        canvas.icon(
            "quill-ink", (x + point * _QUILL, 24), 21 if lit else 15, theme.GOLD if lit else theme.LINE
        )
    x += MOST_POINTS * _QUILL - 6
    if points is not None and canvas.width("Points", theme.PLAIN) < right - x:
        canvas.line("Points", (x, 14), theme.PLAIN, theme.MUTED)


def _draw_hits(canvas: Canvas, standing: Standing, x: float) -> float:
    canvas.line(f"{standing.unit} {standing.left} / {standing.full}", (x, 14), theme.STRONG, theme.TEXT)
    for hit in range(standing.full):
        colour = theme.BLOOD if hit < standing.left else theme.LINE
        canvas.panel(FRect(x + 88 + hit * _PIP, 17, _PIP - 2, 15), colour, radius=1.5)
    x += 88 + standing.full * _PIP
    if standing.injured:
        canvas.icon("bleeding-wound", (x + 13, 24), 22, theme.BAD)
    return x + 20 * standing.injured


def _draw_pool(canvas: Canvas, standing: Standing, x: float) -> float:
    x += canvas.line(f"Consequences {len(standing.pool)}", (x, 14), theme.STRONG, theme.TEXT) + 8
    for slot in range(standing.pool_holds):
        full = slot < len(standing.pool)
        box = FRect(x + slot * _SLOT, 16, 16, 16)
        canvas.panel(box, theme.BLOOD if full else theme.PANEL, theme.BAD if full else theme.LINE, radius=3)
        if full:
            canvas.panel(box.inflate(-12, -12), theme.TEXT, radius=2)
    return x + standing.pool_holds * _SLOT
