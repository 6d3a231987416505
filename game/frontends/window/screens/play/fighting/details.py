"""The panel that says what the player is pointing at, and what would come of it."""

from pygame import FRect

from game.frontends.shared.fighter_details import Details
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.widgets.lists import Widgets

_MARGIN, _INDENT, _GAP = 10, 22, 3


def height_of(canvas: Canvas, details: Details, width: float) -> float:
    width -= 2 * _MARGIN
    lines = sum(canvas.height(line.text, theme.SMALL, width - _INDENT) + _GAP for line in details.lines)
    prompt = canvas.height(details.prompt, theme.SMALL, width)
    return canvas.height(details.title, theme.STRONG, width) + lines + prompt + 18


def draw(ui: Widgets, details: Details, box: FRect) -> None:
    canvas = ui.canvas
    height = max(box.height, height_of(canvas, details, box.width))
    with ui.scrolling_text("details", box, height) as content, canvas.part("details"):
        draw_cached(canvas, "details", details, content, lambda: _draw(canvas, details, content))


def _draw(canvas: Canvas, details: Details, box: FRect) -> None:
    canvas.panel(box, theme.PANEL)
    inner = box.inflate(-2 * _MARGIN, -14)
    y = canvas.paragraph(details.title, inner, theme.STRONG, theme.TEXT) + _GAP
    for line in details.lines:
        colour = theme.TONES[line.tone]
        if line.icon:
            canvas.icon(line.icon, (inner.x + 8, y + 9), 15, colour)
        y = canvas.paragraph(
            line.text, FRect(inner.x + _INDENT, y, inner.width - _INDENT, 999), theme.SMALL, colour
        )
        y += _GAP
    tall = canvas.height(details.prompt, theme.SMALL, inner.width)
    canvas.paragraph(details.prompt, inner.move_to(y=inner.bottom - tall), theme.SMALL, theme.GOLD)
