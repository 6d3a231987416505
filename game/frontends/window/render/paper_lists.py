"""Draws lists with headings on paper."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.views.character import Line

_ROW = 22


def draw_rule(canvas: Canvas, box: FRect, y: float, title: str) -> float:
    """Draw a small heading followed by a line, and return the y at which its section starts."""
    width = canvas.line(title.upper(), (box.x, y), theme.CAPS, theme.FADED_INK, most=box.width)
    if width + 8 < box.width:
        canvas.fill(FRect(box.x + width + 8, y + 9, box.width - width - 8, 1), theme.RULE)
    return y + 22


def draw_list(canvas: Canvas, box: FRect, title: str, lines: Sequence[Line]) -> float:
    """Draw as many names and their notes as fit, and return the y at which the list ends."""
    y = draw_rule(canvas, box, box.y, title)
    room = max(1, int((box.bottom - y) // _ROW))
    if len(lines) > room:
        lines = [*lines[: room - 1], Line(f"and {len(lines) - room + 1} more", "")]
    spare = room - len(lines)
    for line in lines:
        name = canvas.wrap(line.name, theme.BOOK, box.width)
        wide = canvas.width(name[-1], theme.BOOK) + canvas.width(line.note, theme.SMALL) * 0.9 + 8 > box.width
        # An entry takes extra rows if it needs them and the entries below can spare them.
        rows = min(len(name) + (wide and bool(line.note)), 1 + spare)
        canvas.paragraph(line.name, FRect(box.x, y, box.width, _ROW * rows), theme.BOOK, theme.INK)
        y, spare = y + _ROW * rows, spare - rows + 1
        used = canvas.width(name[-1], theme.BOOK) if rows <= len(name) else 0
        if rows >= len(name) and box.width - used > 50:
            canvas.line(line.note, (box.right, y - 19), theme.SMALL, theme.FADED_INK, 1, box.width - used - 8)
    return y
