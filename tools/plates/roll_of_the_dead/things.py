"""Slates, footprints, and the other things that the series keeps showing."""

import math

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.lettering import letters
from tools.plates.pen import Pen, Tone
from tools.plates.shapes import WHOLE, Points, curve, limb, mirrored, oval, poly, rect

FORENAMES = ("MARY", "TOM", "RUTH", "SETH", "ANN", "ADAM", "KATE", "JOHN", "JANE", "HUGH", "ROSE")
SURNAMES = (
    "BELL",
    "HALL",
    "DENT",
    "WARD",
    "COLE",
    "REED",
    "LOW",
    "CLARK",
    "RAW",
    "HOLT",
    "KIRK",
    "LEE",
    "FOX",
)


def slate(p: Pen, text: str = "", tone: float = 0.86, colour: int = 0) -> None:
    """A tally 64 by 40, centred on the origin. With no text, it bears a common name."""
    with p.halo(0.8):
        p.fill(
            poly("-32,-16 -28,-20 30,-19 32,-15 31,17 26,20 -30,19 -32,6"),
            tone,
            8,
            1.2,
            colour=colour,
            pitch=2.6,
        )
    lines = text.split() if text else [names[p.seed() % len(names)] for names in (FORENAMES, SURNAMES)]
    for n, line in enumerate(lines):
        letters(p.at(0, (n - (len(lines) - 1) / 2) * 12, min(1.35, 9.8 / len(line))), line, white=tone > 0.5)


def footprint(p: Pen, white: bool = True) -> None:
    """A print of a boot, 24 long, that points to the right."""
    p.solid(["-3,-3! 4,-4.6 10,-3.4 12.6,0 10,3.6 3,4.2 -3,3!", "-6,-3! -10,-3.2 -12,0 -10,3.2 -6,3!"], white)


def trail(p: Pen, course: Points, white: bool = True, rime: bool = True) -> None:
    """Footprints in frost, through points that are each x, y and a scale."""
    path = curve(course, False)
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path[:, :2], axis=0).T))])
    gone, side = 0.0, 1
    while gone < along[-1]:
        x, y, size = (float(np.interp(gone, along, path[:, n])) for n in range(3))
        a, b = (float(np.interp(gone + 1, along, path[:, n])) for n in range(2))
        step = p.at(x, y, size, turn=math.degrees(math.atan2(b - y, a - x))).at(0, side * 5.5, turn=side * 7)
        footprint(step, white)
        if rime and size > 0.55:
            k.specks(step, (-15, -9, 15, 9), 9, 0.6, white)
        gone, side = gone + 22 * size, -side


def frost(p: Pen, length: float = 60) -> None:
    """A fern of frost that grows to the right."""
    p.cut(poly([(0, 0), (length, 0)]), 1.8, True)
    for x in np.arange(4, length - 3, 6):
        reach = (length - x) * 0.3 + 2
        p.cut([poly([(x, 0), (x + reach * 0.8, side * reach)]) for side in (-1, 1)], 1.3, True)


def icicles(p: Pen, left: float, right: float, y: float, length: float = 20) -> None:
    p.solid(
        [
            poly([(x - 3, y), (x + 3, y), (x, y + length * p.rand(0.25, 1))])
            for x in np.arange(left, right, 6)
        ],
        True,
    )


def satchel(p: Pen, strap: bool = True) -> None:
    """The carrier's satchel, 60 across, standing on the origin."""
    with p.halo():
        if strap:
            p.solid(limb("-27,-36,1.8 -18,-62,1.8 0,-72,1.8 18,-62,1.8 27,-36,1.8"))
        p.fill(mirrored("0,-42! 27,-42! 31,-16 28,-1 0,0"), 0.45, 80, bulge=0.5, colour=RED)
        p.fill(mirrored("0,-43! 28,-43! 29,-24 22,-16 0,-15"), 0.08, 0, 1.3, bulge=0.3, colour=RED)
        for x in (-15, 15):
            p.solid(rect(x - 2.4, -43, 4.8, 38))
            p.fill(rect(x - 4, -20, 8, 8), 0, colour=GOLD)
            p.solid(rect(x - 1.6, -18, 3.2, 4))


def boot(p: Pen, colour: int = RED) -> None:
    """A laced boot, 34 long, standing on the origin."""
    with p.halo(0.8):
        p.fill("-13,-30! 2,-31! 3,-18 10,-12 19,-9 21,-3! -14,-3! -14,-12", 0.2, 70, bulge=0.5, colour=colour)
        p.solid(poly("-14,-3.6 21.5,-3.6 21,0 0,0 -4,-1.6 -4,0 -14,0"))
        p.line("-2,-27 2,-26|-2,-23 2,-22|-1,-19 3,-18|1,-14 5,-15|12,-11 11,-4", 0.9)


def ledger(p: Pen) -> None:
    """A great book seen from above, 400 by 240, centred on the origin."""
    with p.halo():
        p.fill(rect(-208, -116, 416, 242), 0.9)
        for drop in (9, 4.5, 0):
            p.at(0, drop).fill(
                mirrored("0,-108! 50,-122 130,-118 198,-120! 200,112! 120,110 50,106 0,116!"), 0.02, 90, 1
            )
    p.shade(rect(-14, -112, 28, 226), 0.35, 12)
    p.line("0,-108 0,116", 1.4)


def writing(p: Pen, x: float, y: float, length: float) -> None:
    """A line of handwriting, too small to read."""
    for start in np.arange(x, x + length - 14, 27):
        p.line(poly([(start + n * 2, y + (n % 2) * -p.rand(2, 8)) for n in range(int(p.rand(8, 13)))]), 0.9)


def indoors(
    p: Pen, foot: float = 350, finish: str = "stone", tone: Tone = 0.5, floor: str = "flags"
) -> k.Face:
    """Fills the plate with a wall that meets the floor at `foot`. The wall has 84 to the metre, from x =
    -36.
    """
    v = k.View(p, foot - 134)
    p.fill(WHOLE, 0.3, edge=0)
    v.floor(-4, 1.8, 4, 5).paint((0.35, 0.1, 0.2), floor)
    wall = v.wall(-4, 5, 4, 5, 5.6)
    wall.paint(tone, finish)
    return wall


def clock(p: Pen, minutes: float) -> None:
    """A dial of radius 20, that shows so many minutes past twelve."""
    p.fill(oval(0, 0, 20), 0, edge=2, colour=GOLD)
    for hour in range(12):
        p.at(0, 0, turn=hour * 30).solid(rect(-0.7, -18, 1.4, 4))
    for turn, length in ((minutes / 2, 10), (minutes * 6, 16)):
        p.at(0, 0, turn=turn).solid(poly([(-1.6, 2), (0, -length), (1.6, 2)]))


def courthouse(p: Pen, minutes: float = -10) -> None:
    """Cold Harrow's courthouse, 160 across and 230 high."""
    with p.halo():
        p.fill(rect(-26, -190, 52, 100), 0.2, across=(0, 0.3))
        p.solid(poly("-33,-190 0,-232 33,-190"))
        p.fill(rect(-72, -85, 144, 80), 0.9, 90)
        p.fill([rect(x - 7, -85, 14, 78) for x in (-64, -32, 0, 32, 64)], 0.08, 90)
        p.fill(poly("-84,-85 0,-126 84,-85"), 0.15, edge=1.6)
        p.fill(rect(-84, -9, 168, 9), 0.1)
    clock(p.at(0, -160, 1.1), minutes)


def cottage(p: Pen, lit: bool = True, tone: float = 0.3, smoke: bool = False) -> None:
    """A dale cottage from the front, 100 across."""
    if smoke:
        k.smoke(p.at(33, -88, 0.7))
    with p.halo(0.8):
        p.fill([rect(-48, -46, 96, 46), rect(27, -88, 12, 30)], tone, across=(0, 0.2))
        p.fill(poly("-54,-44 -44,-74 44,-74 54,-44"), 0.92)
    p.line([rect(p.rand(-46, 36), y, 10, 5) for y in range(-40, -4, 3)], 0.6, closed=True)
    p.fill(rect(-9, -33, 18, 33), 0 if lit else 0.9, edge=1.4, colour=GOLD if lit else 0)
    for x in (-30, 30):
        p.fill(rect(x - 7, -33, 14, 15), 0 if lit else 1, edge=1.4, colour=GOLD if lit else 0)
        p.line(f"{x},-33 {x},-18|{x - 7},-26 {x + 7},-26", 0.9, not lit)


def ice_block(p: Pen) -> None:
    """A sawn block, 50 across, standing on the origin."""
    p.fill(poly("-22,-28 -12,-36 30,-36 20,-28"), 0, edge=1.1)
    p.fill(poly("20,-28 30,-36 30,-8 20,0"), 0.4, 90, 1.1)
    p.fill(rect(-22, -28, 42, 28), 0.03, -50, 1.1)
    p.cut("-16,-12 -6,-24|-12,-7 2,-24|8,-5 14,-13", 0.9)


def doors(p: Pen) -> None:
    """The Doors of the Long Pound from below: 400 across, 260 high, black and bowed."""
    for side in (False, True):
        leaf = p.at(0, 0, flip=side)
        leaf.fill("1,0! 1,-268! 100,-266 200,-254! 200,0!", 0.86, 90, 1.6, across=(-0.12, 0.15))
        leaf.line([f"{x},0 {x + 4},-130 {x},-260" for x in range(25, 200, 25)], 1, True)
        for y in (-40, -125, -210):
            leaf.fill(limb([(3, y - 8, 8), (100, y - 5, 8), (198, y + 4, 8)]), 1, edge=0)
            leaf.line(f"3,{y - 17} 100,{y - 14} 198,{y - 5}", 1.6, True)
            leaf.solid([oval(x, y - 8 + x * x / 3300, 3.2) for x in range(14, 200, 28)], True)
        icicles(leaf, 4, 198, -258, 34)
        leaf.fill(rect(200, -275, 60, 275), 0.25)
        leaf.line([rect(200 + row % 2 * 20, -row * 21 - 21, 40, 21) for row in range(13)], 1, closed=True)


def tongs(p: Pen) -> None:
    """They are 24 long, are held at the origin, and open to the right."""
    with p.halo(0.6):
        for side in (-1, 1):
            arm = [
                (1, -side * 2.2, 0.8),
                (9, 0, 0.8),
                (15, side * 5, 0.8),
                (20, side * 5.6, 0.8),
                (24, side * 3, 1.1),
            ]
            p.solid(limb(arm))
    p.fill(oval(9, 0, 1.5), 0, edge=0.6, colour=GOLD)


def bollard(p: Pen) -> None:
    """It stands on the origin, 40 high, with two turns of rope round it."""
    with p.halo():
        p.fill(mirrored("0,-40 13,-37 14,-31 9,-28! 9,-6 15,0! 0,2"), 0.9, 90, bulge=0.4)
    p.fill([limb("-10,-19,2 0,-17,2 10,-19,2"), limb("-10,-13,2 0,-11,2 10,-13,2")], 0.1, 60, 0.7)
