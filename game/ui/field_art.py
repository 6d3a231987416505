"""What has been typed, with its cursor and selection."""

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.typing_field import Field


def draw_typed(canvas: Canvas, field: Field, box: FRect, hint: str, focused: bool) -> None:
    start, end = field.selection
    composing = field.composing * focused
    text = field.text[:start] + composing + field.text[end:] if composing else field.text
    cursor = start + len(composing) if composing else field.cursor

    def upto(place: int) -> float:
        return canvas.width(text[:place], theme.LABEL)

    # It scrolls only as far as it must to keep the cursor in view.
    shift = min(field.shift, upto(cursor), max(0, upto(len(text)) - box.width + 2))
    field.shift = max(shift, upto(cursor) - box.width + 2) * focused
    x, ratio = box.x - field.shift, canvas.ratio
    field.x_of = lambda place: (x + upto(place)) * ratio
    with canvas.clipped(box):
        if composing:
            canvas.fill(FRect(x + upto(start), box.centery + 12, upto(cursor) - upto(start), 1.5), theme.GOLD)
        elif focused and start < end:
            marked = FRect(x + upto(start), box.centery - 13, upto(end) - upto(start), 26)
            canvas.panel(marked, theme.NIGHT, theme.GOLD, radius=2)
        if text:
            canvas.line(text, (x, box.centery - theme.LABEL.leading / 2), theme.LABEL, theme.TEXT)
        else:
            canvas.line(
                hint, (x, box.centery - theme.ASIDE.leading / 2), theme.ASIDE, theme.FADED, most=box.width
            )
        if focused:
            caret = FRect(x + upto(cursor), box.centery - 11, 1.5, 22)
            canvas.fill(caret, theme.GOLD)
            pygame.key.set_text_input_rect(canvas.pixels(caret))  # where an input method puts its list
