"""Dice in their true shapes."""

from pygame import FRect

from game.ui.canvas import Canvas, Point
from game.ui.theme import Type

# Each die's outline, and the edges of the faces that show, in a box of 100 × 100.
_SHAPES = {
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
    """`turn` is in degrees. The number stays upright."""
    outline, edges = _SHAPES.get(sides, _SHAPES[12])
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
        face, (centre[0], centre[1] - height / 2), Type(False, height, height, bold=True), colour, 0.5
    )
