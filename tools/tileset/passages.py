"""Draws doors, stairs and bridges. Each counts as floor, whatever it is placed over."""

import math

from tools.tileset import pen
from tools.tileset.pen import INK, box, disc, inked, line, wash
from tools.tileset.tile import Tile, both_ways, upright

# The threshold is opaque, so that a door painted over a wall hides the wall.
_THRESHOLD = wash(box(0, 0, 64, 64), pen.FLOOR) + pen.grid()
_JAMBS = wash(box(0, 20, 9, 24) + box(55, 20, 9, 24), INK)


def _door() -> str:
    return (
        _THRESHOLD
        + _JAMBS
        + inked(box(9, 25, 46, 14), pen.WOOD, 2.6)
        + line("M21 26v12M32 26v12M43 26v12", 1.1)
    )


def _doorway() -> str:
    """Draw a doorway with its door open."""
    swing = line("M54 32A45 45 0 0 0 42 5", 1.1, pen.SEPIA, 0.6) + line("M9 32H55", 1, pen.FAINT)
    return _THRESHOLD + swing + pen.turned(inked(box(7, 28, 41, 7), pen.WOOD, 2), -40, (8, 32)) + _JAMBS


def _hatch() -> str:
    stripes = line("".join(f"M{x} 37l6 -10" for x in range(11, 50, 9)), 3, opacity=0.55)
    return _THRESHOLD + inked(box(8, 25, 48, 14), pen.STRAW, 1.2, pen.SEPIA) + stripes + _JAMBS


def _stairs() -> str:
    """Draw stairs that go down to the south, with treads that get narrower and darker."""
    marks = _THRESHOLD
    for n in range(6):
        tread = box(4 + 2.6 * n, 3 + 9.6 * n, 56 - 5.2 * n, 9.6)
        marks += wash(tread, pen.SEPIA, round(0.04 + 0.09 * n, 2)) + line(tread, 1.6)
    return marks


def _spiral() -> str:
    turns = [n * math.tau / 11 for n in range(11)]
    marks = _THRESHOLD
    for n, turn in enumerate(turns):
        rim = (pen.towards((32, 32), 28, turn + part * math.tau / 44) for part in range(5))
        tread = pen.through([(32, 32), *rim]) + "z"
        marks += wash(tread, pen.SEPIA, round(0.045 * n, 2)) + line(tread, 1.4)
    return marks + wash(disc(32, 32, 4.5), INK)


def _trapdoor() -> str:
    boards = line("M23 13v38M32 13v38M41 13v38", 1, pen.SEPIA) + line("M13 20h14M13 44h14", 2.4, pen.SEPIA)
    return inked(box(13, 13, 38, 38), "#e8d5aa", 1.6, pen.SEPIA) + boards + line(disc(44, 32, 3.4), 1.5)


def _planks() -> str:
    tones = "".join(wash(box(x, 0, 12.8, 64), pen.DARK_WOOD, tone) for x, tone in ((12.8, 0.16), (38.4, 0.1)))
    gaps = line("".join(f"M{12.8 * n:.1f} 0V64" for n in range(6)), 1.2, pen.SEPIA, 0.75)
    return wash(box(0, 0, 64, 64), "#ead7ac") + tones + gaps


def _rail(y: float) -> str:
    return inked(box(-4, y, 72, 5.5), pen.DARK_WOOD, 2) + inked(box(27, y - 0.5, 10, 6.5), pen.SEPIA, 2)


def _edge(y: float) -> str:
    return line(f"M0 {y}H64", 2.6) + inked(disc(32, y + (4 if y < 32 else -4), 4), pen.SEPIA, 1.8)


def _grating() -> str:
    bars = "".join(f"M{n} 0V64M0 {n}H64" for n in range(4, 64, 8))
    return wash(box(0, 0, 64, 64), "#e4e1d6") + line(bars, 1, pen.DARK_METAL, 0.5) + pen.grid(pen.DARK_METAL)


def _handrail(y: float) -> str:
    return inked(box(-4, y, 72, 5.5), pen.STRAW, 2) + wash(box(29, y, 6, 5.5), INK)


def _crossing(name: str, deck: str, north: str, south: str) -> list[Tile]:
    """Return a crossing's tiles: with both rails, with one (for a wide crossing), and with none."""
    sides = (("", "", north + south), ("-n", "-w", north), ("-s", "-e", south), ("-middle", "-middle", ""))
    return [
        *(Tile(f"{name}-across{end}", "floor", deck + marks) for end, _, marks in sides),
        *(Tile(f"{name}-down{end}", "floor", upright(deck + marks)) for _, end, marks in sides),
    ]


def tiles() -> list[Tile]:
    flights = {"s": 0, "w": 90, "n": 180, "e": 270}
    return [
        *both_ways("door", "floor", _door()),
        *both_ways("doorway", "floor", _doorway()),
        *both_ways("hatch", "floor", _hatch()),
        *(Tile(f"stairs-{way}", "floor", pen.turned(_stairs(), angle)) for way, angle in flights.items()),
        Tile("spiral-stairs", "floor", _spiral()),
        Tile("trapdoor", "floor", _trapdoor()),
        *_crossing("bridge", _planks(), _rail(1.2), _rail(57.3)),
        *_crossing("jetty", _planks(), _edge(1.3), _edge(62.7)),
        *_crossing("gantry", _grating(), _handrail(1.2), _handrail(57.3)),
    ]
