"""Draws the lower part of a character sheet, fitting the talents, gear, abilities and bio into the space.

As they grow, the talents go from one in a row to side by side, and the text shrinks. Only after that is
anything cut off.
"""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper_lists import draw_list, draw_rule
from game.views.character import Line
from game.views.hero.abilities import HEADING

Bio = Sequence[tuple[str, str]]

_ROW = 22
_HEADING = 30  # This includes the space above the heading.
_LABEL = 92  # This is the width of the labels in a bio.
_BETWEEN, _BEFORE_NOTE = 18, 5
_LISTED, _NOTED, _BARE = "one a row", "side by side", "side by side, without their notes"
_LEFT_OUT = "left out"
# These layouts of the talents and of the abilities, and sizes of text, are tried in order, the best first.
_LAYOUTS = (
    (_LISTED, _LISTED, 1), (_LISTED, _NOTED, 1), (_LISTED, _NOTED, 0.92), (_NOTED, _NOTED, 1),
    (_NOTED, _NOTED, 0.92), (_LISTED, _NOTED, 0.85), (_NOTED, _NOTED, 0.85), (_NOTED, _NOTED, 0.78),
    (_NOTED, _BARE, 0.85), (_NOTED, _BARE, 0.78), (_BARE, _BARE, 0.78), (_NOTED, _LEFT_OUT, 0.78),
    (_BARE, _LEFT_OUT, 0.85), (_BARE, _LEFT_OUT, 0.78),
)  # fmt: skip


def draw_body(
    canvas: Canvas,
    box: FRect,
    heading: str,
    talents: Sequence[Line],
    gear: Sequence[Line],
    abilities: Sequence[Line],
    bio: Bio,
) -> None:
    for fit in _LAYOUTS:
        form, ability_form, ratio = fit
        with canvas.shrunk(ratio):
            inner = FRect(*(value / ratio for value in box))
            lines, talent_rows = _set_out(canvas, talents, form, inner.width)
            known, ability_rows = _set_out(canvas, abilities, ability_form, inner.width)
            gear_rows = _list_rows(canvas, gear, inner.width)
            bio_rows = [len(canvas.wrap(text, theme.ASIDE, inner.width - _LABEL)) for _, text in bio]
            headings = _ROW + _HEADING * (1 + bool(bio) + bool(known))
            room = int((inner.height - headings) // _ROW) - ability_rows
            if talent_rows + gear_rows + sum(bio_rows) > room and fit != _LAYOUTS[-1]:
                continue
            talent_rows = min(talent_rows, max(1, room - gear_rows - len(bio)))
            bio_rows = _share_rows(bio_rows, room - gear_rows - talent_rows)
            draw = draw_list if form == _LISTED else _draw_flow
            y = draw(canvas, _rows_box(inner, inner.y, talent_rows), heading, lines)
            y = draw_list(canvas, _rows_box(inner, y + _HEADING - _ROW, gear_rows), "Gear", gear)
            if known:
                draw = draw_list if ability_form == _LISTED else _draw_flow
                y = draw(canvas, _rows_box(inner, y + _HEADING - _ROW, ability_rows), HEADING, known)
            if bio:
                _draw_bio(canvas, inner, y + _HEADING - _ROW, bio, bio_rows)
            return


def _set_out(canvas: Canvas, lines: Sequence[Line], form: str, width: float) -> tuple[Sequence[Line], int]:
    """Return the lines as a layout shows them, and how many rows they need."""
    if not lines or form == _LEFT_OUT:
        return (), 0
    shown = [Line(line.name, "") for line in lines] if form == _BARE else lines
    return shown, (_list_rows if form == _LISTED else _flow_rows)(canvas, shown, width)


def _rows_box(box: FRect, top: float, rows: int) -> FRect:
    """Return a box for a heading and `rows` rows. The extra half unit stops rounding from losing a row."""
    return FRect(box.x, top, box.width, _ROW * (1 + rows) + 0.5)


def _list_rows(canvas: Canvas, lines: Sequence[Line], width: float) -> int:
    """Return how many rows `draw_list` needs to show the lines in full."""
    rows = 0
    for line in lines:
        name = canvas.wrap(line.name, theme.BOOK, width)
        both = canvas.width(name[-1], theme.BOOK) + canvas.width(line.note, theme.SMALL) * 0.9 + 8
        rows += len(name) + bool(line.note and both > width)
    return rows


def _width(canvas: Canvas, line: Line) -> float:
    note = _BEFORE_NOTE + canvas.width(line.note, theme.SMALL) if line.note else 0
    return canvas.width(line.name, theme.BOOK) + note


def _flow_positions(canvas: Canvas, lines: Sequence[Line], width: float) -> list[tuple[int, float]]:
    """Return the row and the x offset of each line when the lines are set side by side."""
    places, row, x = [], 0, 0.0
    for line in lines:
        if x and x + _width(canvas, line) > width:
            row, x = row + 1, 0
        places.append((row, x))
        x += _width(canvas, line) + _BETWEEN
    return places


def _flow_rows(canvas: Canvas, lines: Sequence[Line], width: float) -> int:
    """Return how many rows the lines need side by side, or a huge number if a note is too wide for a row."""
    if any(line.note and _width(canvas, line) > width for line in lines):
        return 1_000
    return _flow_positions(canvas, lines, width)[-1][0] + 1


def _draw_flow(canvas: Canvas, box: FRect, title: str, lines: Sequence[Line]) -> float:
    """Draw a list as `draw_list` does, but with its entries side by side."""
    top, shown, kept = draw_rule(canvas, box, box.y, title), lines, len(lines)
    while kept and top + _ROW * _flow_rows(canvas, shown, box.width) > box.bottom:
        kept -= 1
        shown = [*lines[:kept], Line(f"and {len(lines) - kept} more", "")]
    for line, (row, x) in zip(shown, _flow_positions(canvas, shown, box.width), strict=True):
        y = top + row * _ROW
        used = canvas.line(line.name, (box.x + x, y), theme.BOOK, theme.INK, most=box.width)
        canvas.line(line.note, (box.x + x + used + _BEFORE_NOTE, y + 3), theme.SMALL, theme.FADED_INK)
    return y + _ROW


def _share_rows(wanted: list[int], room: int) -> list[int]:
    """Share `room` rows between the entries. The longest give up rows first, and each keeps at least one."""
    rows = list(wanted)
    while sum(rows) > max(room, len(rows)):
        rows[rows.index(max(rows))] -= 1
    return rows


def _draw_bio(canvas: Canvas, box: FRect, y: float, bio: Bio, rows: list[int]) -> None:
    y = draw_rule(canvas, box, y, "Bio")
    for (field, text), high in zip(bio, rows, strict=True):
        canvas.line(field.capitalize(), (box.x, y + 3), theme.SMALL, theme.FADED_INK)
        words = FRect(box.x + _LABEL, y, box.width - _LABEL, high * _ROW)
        canvas.paragraph(text, words, theme.ASIDE, theme.INK)
        y = words.bottom
