"""Draws a roll on the story page: its dice, its verdict and its arithmetic."""

import re
from functools import lru_cache

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_die, draw_pool, pool_size, tumbled
from game.views.narration.passages import Rolled, ThrownDice
from game.views.narration.words import capital

_ACROSS = 8  # A pool shows this many dice in a row.
_DIE, _AGAINST = 42, 52  # These are the widths of a summed die and of the word "against".


@lru_cache(maxsize=32)
def _unbroken(working: str) -> str:
    """Insert no-break spaces, so that wrapping a long sum never separates a sign from its number."""
    return re.sub(r"(?<=[+−=]) | (?==)", "\u00a0", capital(working))


def _pools(rolled: Rolled) -> list[ThrownDice]:
    return [throw for throw in rolled.sides if throw.counted is not None]


def _dice_size(rolled: Rolled) -> tuple[float, float]:
    if sizes := [pool_size(throw, _ACROSS) for throw in _pools(rolled)]:
        return 22 + max(width for width, _ in sizes), sum(height for _, height in sizes)
    actor, against = rolled.sides
    dice = max(1, len(actor.sizes) + len(against.sizes))
    return 18 + _DIE * dice + (_AGAINST if against.sizes else 0), 0


def _words_height(canvas: Canvas, rolled: Rolled, room: float) -> float:
    return canvas.height(rolled.verdict, theme.STRONG, room) + canvas.height(
        _unbroken(rolled.beside_dice), theme.SMALL, room
    )


def height_of(canvas: Canvas, rolled: Rolled, width: float) -> float:
    across, down = _dice_size(rolled)
    return max(down, _words_height(canvas, rolled, width - across - 12)) + 12


def draw_roll(canvas: Canvas, rolled: Rolled, box: FRect, tumble: float, old: bool) -> None:
    """Draw the card for a roll. `tumble` is how much of the dice animation is left, from 1 to 0."""
    canvas.panel(box, theme.PANEL)
    sides = [theme.TEXT, theme.BAD] if rolled.mine else [theme.BAD, theme.TEXT]
    colours = [theme.FADED, theme.FADED] if old else sides
    across, down = _dice_size(rolled)
    if pools := _pools(rolled):
        y = box.centery - down / 2
        for throw, colour in zip(pools, colours, strict=True):
            draw_pool(canvas, throw, (box.x + 10, y), _ACROSS, colour, tumble)
            y += pool_size(throw, _ACROSS)[1]
    else:
        _draw_summed(canvas, rolled, box, tumble, colours)
    if not tumble:
        words = FRect(box.x + across, 0, box.width - across - 12, box.height)
        words.y = box.centery - _words_height(canvas, rolled, words.width) / 2
        outcome = theme.GOOD if rolled.success else theme.BAD
        colour = theme.TEXT if rolled.in_fight else outcome
        words.y = canvas.paragraph(rolled.verdict, words, theme.STRONG, theme.FADED if old else colour)
        canvas.paragraph(_unbroken(rolled.beside_dice), words, theme.SMALL, theme.MUTED)


def _draw_summed(canvas: Canvas, rolled: Rolled, box: FRect, tumble: float, colours: list[str]) -> None:
    x = box.x + 29
    if rolled.automatic:
        canvas.icon("laurels", (x, box.centery), 30, theme.GOLD)
    for side, colour in zip(rolled.sides, colours, strict=True):
        if side is rolled.sides[1] and side.sizes:
            canvas.line("against", (x + 5, box.centery - 9), theme.SMALL, theme.MUTED, align=0.5)
            x += _AGAINST
        for size, face in zip(side.sizes, side.faces, strict=True):
            shown, turn = tumbled(face, size, tumble)
            centre = x, box.centery - 14 * tumble * abs(tumble * 3 % 2 - 1)
            draw_die(canvas, size, shown, centre, 37, colour, turn)
            x += _DIE
