"""Draws lists of notes on paper: aims, people, endings and an ending's recap."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper_lists import draw_rule
from game.frontends.window.render.pictures import draw_cameo
from game.views.note_lists import Note, NoteList

_RULE, _BETWEEN_LISTS, _BETWEEN_NOTES = 24, 12, 4
_MARK, _CAMEO = 24, 76
_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round" stroke-width'
_MARKS = {
    "open": f'<circle cx="50" cy="50" r="34" stroke="{theme.INK}" {_PEN}="9"/>',
    "done": f'<path d="M12 56l26 26 50-62" stroke="{theme.FRIEND}" {_PEN}="14"/>',
    "failed": f'<path d="M20 20l60 60M80 20l-60 60" stroke="{theme.BLOOD}" {_PEN}="14"/>',
    "unknown": f'<path d="M28 30C28 2 74 2 74 30C74 48 50 46 50 68M50 90v2" stroke="{theme.FADED_INK}" '
    f'{_PEN}="11"/>',
}


def _layout(canvas: Canvas, note: Note, width: float) -> tuple[float, float, float, float]:
    """Return a note's indent, the width and height of its text, and the height of all of it."""
    indent = _CAMEO + 14 if note.person else _MARK if note.mark else 0
    room = width - indent
    aside = canvas.width(note.aside, _aside_style(note)[0]) + 12 if note.aside else 0
    below = aside > room / 3  # In a narrow column, the aside has a line of its own.
    across = room if below else room - aside
    text = canvas.height(note.text, _style(note), across)
    rest = theme.STRONG.leading * below + canvas.height(note.detail, theme.ASIDE, room)
    return (
        indent,
        across,
        text,
        max(text + rest, note.person * _CAMEO) + _BETWEEN_NOTES * (1 + 2 * note.person),
    )


def _style(note: Note) -> theme.TextStyle:
    if note.person:
        return theme.NAME
    return theme.ASIDE if note.mark == "unknown" else theme.BOOK


def _aside_style(note: Note) -> tuple[theme.TextStyle, str]:
    is_figure = any(map(str.isdigit, note.aside))
    return (theme.STRONG, theme.INK) if is_figure else (theme.SMALL, theme.FADED_INK)


def height_of(canvas: Canvas, lists: Sequence[NoteList], width: float) -> float:
    notes = sum(_layout(canvas, note, width)[3] for each in lists for note in each.notes)
    return notes + len(lists) * (_RULE + _BETWEEN_LISTS)


def draw_note_lists(canvas: Canvas, box: FRect, lists: Sequence[NoteList]) -> None:
    """Draw the lists from the top of the box. They take `height_of` them, whatever its height."""
    y = box.y
    for each in lists:
        draw_rule(canvas, box, y, each.heading)
        y += _RULE
        for note in each.notes:
            y += _draw_note(canvas, note, box.move_to(y=y))
        y += _BETWEEN_LISTS


def _draw_note(canvas: Canvas, note: Note, box: FRect) -> float:
    indent, across, text, height = _layout(canvas, note, box.width)
    x, room = box.x + indent, box.width - indent
    if note.person:
        draw_cameo(canvas, FRect(box.topleft, (_CAMEO, _CAMEO)), note.text, note.face)
        box = box.move(0, max(0, _CAMEO - text - canvas.height(note.detail, theme.ASIDE, room)) / 2)
    elif note.mark:
        canvas.drawing(FRect(box.x, box.y + 4, 15, 15), _MARKS[note.mark])
    colour = theme.FADED_INK if note.mark == "unknown" else theme.INK
    y = canvas.paragraph(note.text, FRect(x, box.y, across, text), _style(note), colour)
    if note.aside and across == room:
        canvas.line(note.aside, (x, y), *_aside_style(note), most=room)
        y += theme.STRONG.leading
    else:
        canvas.line(note.aside, (box.right, box.y + 2), *_aside_style(note), 1)
    canvas.paragraph(note.detail, FRect(x, y, room, height), theme.ASIDE, theme.FADED_INK)
    return height
