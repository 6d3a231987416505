"""Draws the text of a field, with its cursor and selection."""

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.widgets.text_field import Field


def draw_selection(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, theme.BACKGROUND, theme.GOLD, radius=2)


def draw_caret(canvas: Canvas, x: float, top: float) -> None:
    caret = FRect(x, top, 1.5, 22)
    canvas.fill(caret, theme.GOLD)
    canvas.caret = canvas.pixels(caret)


def draw_typed(canvas: Canvas, field: Field, box: FRect, hint: str, focused: bool) -> None:
    start, end = field.selection
    composing = focused and bool(field.composing)
    text, cursor = field.shown if focused else (field.text, field.cursor)

    def upto(place: int) -> float:
        return canvas.width(text[:place], theme.LABEL)

    # The text scrolls only as far as is needed to keep the cursor in view.
    shift = min(field.shift, upto(cursor), max(0, upto(len(text)) - box.width + 2))
    field.shift = max(shift, upto(cursor) - box.width + 2) if focused else 0
    x, ratio = box.x - field.shift, canvas.ratio
    field.x_of = lambda place: (x + upto(place)) * ratio
    with canvas.clipped(box):
        if composing:
            canvas.fill(FRect(x + upto(start), box.centery + 12, upto(cursor) - upto(start), 1.5), theme.GOLD)
        elif focused and start < end:
            marked = FRect(x + upto(start), box.centery - 13, upto(end) - upto(start), 26)
            draw_selection(canvas, marked)
        if text:
            canvas.line(text, (x, box.centery - theme.LABEL.leading / 2), theme.LABEL, theme.TEXT)
        else:
            canvas.line(
                hint, (x, box.centery - theme.ASIDE.leading / 2), theme.ASIDE, theme.FADED, most=box.width
            )
        if focused:
            draw_caret(canvas, x + upto(cursor), box.centery - 11)
