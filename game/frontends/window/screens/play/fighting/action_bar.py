"""Draws the bar of actions under the board."""

from functools import partial

from pygame import FRect

from game.frontends.shared.action_chips import Chip
from game.frontends.window.input.controls import Action, Target, key_label
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.widgets.lists import Widgets

_GAP = 4
_TALL, _SLIM = 42, 28
_WIDEST = 220


def height_of(rows: int, slim: bool) -> float:
    return rows * ((_SLIM if slim else _TALL) + _GAP) - _GAP


def lay_out(canvas: Canvas, chips: list[Chip], width: float, slim: bool) -> list[FRect]:
    """Return the chips' boxes, in rows from the origin. A note never changes them, so the bar keeps still."""
    boxes: list[FRect] = []
    x = y = 0.0
    for chip in chips:
        words = canvas.width(chip.label, theme.SMALL if slim else theme.PLAIN)
        wide = min(_WIDEST, width, words + 46 if slim else max(words, 76 if chip.noted else 44) + 40)
        if x + wide > width:
            x, y = 0, y + height_of(1, slim) + _GAP
        boxes.append(FRect(x, y, wide, height_of(1, slim)))
        x += wide + _GAP
    return boxes


def draw_chip(ui: Widgets, chip: Chip, box: FRect, action: Action, spoken: str) -> None:
    lit = ui.controls.add(Target(chip.key, chip.label, box, action, chip.hotkey, state=spoken))
    draw_chip_only(ui, chip, box, lit, action is not None)


def draw_chip_only(ui: Widgets, chip: Chip, box: FRect, lit: bool, enabled: bool) -> None:
    shows = chip, lit, enabled
    draw_cached(ui.canvas, ("chip", chip.key), shows, box, partial(_draw, ui, box, *shows))


def _draw(ui: Widgets, box: FRect, chip: Chip, lit: bool, enabled: bool) -> None:
    canvas = ui.canvas
    ink, quiet, accent = (theme.TEXT, theme.MUTED, theme.GOLD) if enabled else (theme.FADED,) * 3
    if chip.picked:
        canvas.panel(box, theme.GOLD, theme.TEXT if lit else None, weight=2)
        ink = quiet = accent = theme.BACKGROUND
    elif chip.urgent and not lit:
        canvas.panel(box, theme.PANEL, theme.GOLD)
    else:
        ui.frame(box, lit, enabled)
    hotkey, icon = key_label(chip.hotkey), chip.icon if enabled else "padlock"
    with canvas.part("actions"):
        if box.height < _TALL:
            canvas.line(hotkey, (box.x + 10, box.y + 5), theme.CAPS, quiet, 0.5)
            canvas.icon(icon, (box.x + 27, box.centery), 16, accent)
            canvas.line(chip.label, (box.x + 39, box.y + 5), theme.SMALL, ink, most=box.width - 42)
            return
        canvas.icon(icon, (box.x + 17, box.y + 15), 20 if enabled else 14, accent)
        canvas.line(hotkey, (box.x + 17, box.y + 23), theme.CAPS, quiet, 0.5)
        top, room = box.y + (2 if chip.note else 11), box.width - 37
        canvas.line(chip.label, (box.x + 33, top), theme.PLAIN, ink, most=room)
        canvas.line(chip.note, (box.x + 33, box.y + 21), theme.SMALL, quiet, most=room)
