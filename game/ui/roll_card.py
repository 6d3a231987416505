"""A roll on the page: its dice, its verdict and its working."""

import re
from functools import lru_cache

from pygame import FRect

from game.narration.passages import Rolled
from game.narration.words import capital
from game.rules.plans import Throw
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.dice_art import draw_die, draw_pool, pool_size, tumbled

_ACROSS = 8  # dice in a row of a pool
_DIE, _AGAINST = 42, 52  # the room for a summed die, and for the word between two sides


@lru_cache(maxsize=32)
def _unbroken(working: str) -> str:
    """With no-break spaces, so that a long sum never parts a sign from its number."""
    return re.sub(r"(?<=[+−=]) | (?==)", "\u00a0", capital(working))


def _pools(rolled: Rolled) -> list[Throw]:
    return [throw for throw in (rolled.roll.actor, rolled.roll.against) if throw.counted is not None]


def _dice_size(rolled: Rolled) -> tuple[float, float]:
    if sizes := [pool_size(throw, _ACROSS) for throw in _pools(rolled)]:
        return 22 + max(width for width, _ in sizes), sum(height for _, height in sizes)
    plan = rolled.roll.plan
    dice = max(1, len(plan.actor.dice) + len(plan.against.dice))
    return 18 + _DIE * dice + (_AGAINST if plan.against.dice else 0), 0


def _words_height(canvas: Canvas, rolled: Rolled, room: float) -> float:
    return canvas.height(rolled.verdict, theme.STRONG, room) + canvas.height(
        _unbroken(rolled.beside_dice), theme.SMALL, room
    )


def height_of(canvas: Canvas, rolled: Rolled, width: float) -> float:
    across, down = _dice_size(rolled)
    return max(down, _words_height(canvas, rolled, width - across - 12)) + 12


def draw_roll(canvas: Canvas, rolled: Rolled, box: FRect, tumble: float, old: bool) -> None:
    """`tumble` is how much of the throw is left, from 1 to 0."""
    roll = rolled.roll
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
        outcome = theme.GOOD if roll.success else theme.BAD
        colour = theme.TEXT if roll.plan.action else outcome
        words.y = canvas.paragraph(rolled.verdict, words, theme.STRONG, theme.FADED if old else colour)
        canvas.paragraph(_unbroken(rolled.beside_dice), words, theme.SMALL, theme.MUTED)


def _draw_summed(canvas: Canvas, rolled: Rolled, box: FRect, tumble: float, colours: list[str]) -> None:
    roll, x = rolled.roll, box.x + 29
    if roll.plan.automatic:
        canvas.icon("laurels", (x, box.centery), 30, theme.GOLD)
    sides = roll.plan.actor, roll.plan.against
    for side, throw, colour in zip(sides, (roll.actor, roll.against), colours, strict=True):
        if side is roll.plan.against and side.dice:
            canvas.line("against", (x + 5, box.centery - 9), theme.SMALL, theme.MUTED, align=0.5)
            x += _AGAINST
        for size, face in zip(side.dice, throw.faces, strict=True):
            shown, turn = tumbled(face, size, tumble)
            centre = x, box.centery - 14 * tumble * abs(tumble * 3 % 2 - 1)
            draw_die(canvas, size, shown, centre, 37, colour, turn)
            x += _DIE
