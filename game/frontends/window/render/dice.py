"""Draws dice in the shapes of real ones."""

from math import ceil
from typing import TYPE_CHECKING

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.theme import TextStyle
from game.views.narration.passages import ThrownDice

if TYPE_CHECKING:  # The title screen draws dice, and need not wait for this import.
    from game.views.character import AttributeView

_POOL_DIE_SIZE = 27  # Each die of a pool takes this much room.
_FACE_CHANGES, _SPIN = 8, 400  # In one throw, a die changes face this often and turns this many degrees.

# These are each die's outline and the edges of its visible faces, in a box of 100 × 100.
SHAPES = {
    6: ("M16 16H84V84H16Z", ""),
    8: ("M50 4L90 27V73L50 96L10 73V27Z", "M50 4L90 73H10Z"),
    10: ("M50 3L94 42V58L50 97L6 58V42Z", "M50 3L77 60L50 76L23 60ZM77 60L94 58M23 60L6 58M50 76V97"),
    12: (
        "M50 4L77 13L94 36V64L77 87L50 96L23 87L6 64V36L23 13Z",
        "M50 19L80 41L68 75H32L20 41ZM50 4V19M94 36L80 41M77 87L68 75M23 87L32 75M6 36L20 41",
    ),
}


def draw_die(
    canvas: Canvas,
    sides: int,
    face: str,
    centre: Point,
    size: float,
    colour: str,
    turn: float = 0,
    fill: str = "none",
) -> None:
    """Draw a die rotated by `turn` degrees. The number stays upright."""
    outline, edges = SHAPES.get(sides, SHAPES[12])
    weight = max(2.0, 170 / size)
    faint = 0.3 if size < 70 else 0.6
    paths = f'<path d="{outline}" fill="{fill}" stroke="{colour}" stroke-width="{weight}"/>'
    if edges and size >= 36:
        paths += (
            f'<path d="{edges}" fill="none" stroke="{colour}" stroke-width="{weight / 2}" opacity="{faint}"/>'
        )
    box = FRect(0, 0, size * 1.1, size * 1.1)
    box.center = centre
    placing = f'transform="translate(5 5) rotate({round(turn / 10) * 10} 50 50)" stroke-linejoin="round"'
    canvas.drawing(box, f"<g {placing}>{paths}</g>", (110, 110))
    height = max(13, size * (0.42 if size < 70 else 0.3))
    canvas.line(
        face, (centre[0], centre[1] - height / 2), TextStyle(False, height, height, bold=True), colour, 0.5
    )


def draw_attribute(
    canvas: Canvas,
    attribute: "AttributeView",
    centre: Point,
    size: float,
    colour: str,
    fill: str = "none",
) -> None:
    """Draw an attribute as a die that shows its size, or as a stack that shows its number of dice."""
    if not attribute.pooled:
        draw_die(canvas, attribute.dice[0], str(attribute.dice[0]), centre, size, colour, fill=fill)
        return
    count, step = len(attribute.dice), size * 0.08
    for behind in reversed(range(count)):
        shift = (behind - (count - 1) / 2) * step
        at, face = (centre[0] + shift, centre[1] - shift), "" if behind else str(count)
        draw_die(canvas, 6, face, at, size * 0.92, colour, fill=theme.PANEL if fill == "none" else fill)


def tumbled(face: int, sides: int, tumble: float, stride: int = 7) -> tuple[str, float]:
    """Return the face that a die shows, and its angle, with the share `tumble` of its throw left."""
    return str((face + stride * round(tumble * _FACE_CHANGES) - 1) % sides + 1), -_SPIN * tumble**2


def pool_size(throw: ThrownDice, across: int) -> Point:
    return _POOL_DIE_SIZE * min(across, len(throw.faces)), _POOL_DIE_SIZE * ceil(len(throw.faces) / across)


def draw_pool(canvas: Canvas, throw: ThrownDice, at: Point, across: int, colour: str, tumble: float) -> None:
    """Draw a pool of dice.

    Successes that count are solid. A cancelled one is struck through, in the colour of the die that did it.
    """
    counted = throw.counted or ()
    pairs = [place for by, lost in throw.cancelled for place in (lost, by)]
    idle = [place for place in range(len(throw.faces)) if place not in (*counted, *pairs)]
    for index, place in enumerate([*pairs, *counted, *idle]):
        x, y = (
            at[0] + (index % across + 0.5) * _POOL_DIE_SIZE,
            at[1] + (index // across + 0.5) * _POOL_DIE_SIZE,
        )
        # Each die has its own stride, so that the faces do not all change alike.
        face, turn = tumbled(throw.faces[place], 6, tumble, stride=index + 7)
        if tumble:
            draw_die(canvas, 6, face, (x, y), 30, colour, turn)
        elif place in counted:
            draw_die(canvas, 6, "", (x, y), 30, colour, fill=colour)
            canvas.line(face, (x, y - 10), theme.STRONG, theme.BACKGROUND, 0.5)
        elif place in pairs:
            is_lost = index % 2 == 0
            draw_die(canvas, 6, face, (x, y), 30, colour if is_lost else theme.GOLD)
            if is_lost:
                stroke = f'<path d="M3 24L24 3" stroke="{theme.GOLD}" stroke-width="2.4"/>'
                half = _POOL_DIE_SIZE / 2
                canvas.drawing(FRect(x - half, y - half, 2 * half, 2 * half), stroke, (27, 27))
        else:
            draw_die(canvas, 6, face, (x, y), 30, theme.FADED)
