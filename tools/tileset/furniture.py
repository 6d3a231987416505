"""Draws the furniture of rooms and yards, seen from above."""

import math
from random import Random

from tools.tileset import pen
from tools.tileset.pen import DARK_WOOD, INK, LINEN, STONE, WOOD, box, disc, inked, line, solid, turned, wash
from tools.tileset.tile import Tile, both_ways, cut_up, varied


def _spokes(inner: float, outer: float, count: int) -> str:
    turns = (math.tau * (n + 0.5) / count for n in range(count))
    return "".join(pen.through(pen.towards((31, 31), r, turn) for r in (inner, outer)) for turn in turns)


def _barrel(rng: Random) -> str:
    lid = (
        inked(disc(31, 31, 17), WOOD)
        + line("M22.5 17v28M31 14v34M39.5 17v28", 1.2)
        + wash(disc(35, 37, 1.8), INK)
    )
    return solid(disc(31, 31, 22), DARK_WOOD) + turned(lid, rng.uniform(-50, 50), (31, 31))


def _crate(rng: Random) -> str:
    slats = inked(box(15, 15, 32, 32), "#c9a970") + line("M23 15v32M31 15v32M39 15v32", 1)
    brace = inked("M15 15h5l27 27v5h-5L15 20z", WOOD)
    return turned(solid(box(9, 9, 44, 44, 1), WOOD) + slats + brace, rng.uniform(-9, 9))


def _sacks(rng: Random) -> str:
    sack = solid(
        "M21 19q11 -6 22 0q5 13 0 25q-6 4 -8 3l3 6h-12l3 -6q-2 1 -8 -3q-5 -12 0 -25z", "#e0cfa6", 2.4
    )
    sack += line("M28 47h8M27 24q-2 8 0 15", 1.2)
    places = (-11, -5, 12), (11, -6, -10), (0, 9, 80)
    return "".join(
        f'<g transform="translate({x} {y})">{turned(sack, angle + rng.uniform(-6, 6))}</g>'
        for x, y, angle in places
    )


def _setting(x: float, y: float) -> str:
    """Draw a plate and a mug."""
    plate = inked(disc(x, y, 6.5), LINEN, 1.2) + line(disc(x, y, 3.2), 0.8, pen.SEPIA)
    return plate + inked(disc(x + 13, y + 9, 3.2), pen.RUST, 1.2)


def _table() -> str:
    stools = "".join(inked(disc(x, y, 6), DARK_WOOD, 1.8) for x in (11, 52) for y in (11, 52))
    planks = line("M10 23h42M10 39h42", 1, pen.SEPIA)
    return stools + solid(disc(31, 31, 23), WOOD) + planks + _setting(26, 27)


def _long_table() -> str:
    benches = "".join(inked(box(14, y, 163, 7, 2), DARK_WOOD, 1.8) for y in (3.5, 53))
    top = solid(box(6, 14, 179, 35, 3), WOOD) + line("M7 26H184M7 37H184", 1, pen.SEPIA)
    return benches + top + _setting(28, 27) + _setting(88, 29) + _setting(148, 26)


def _counter() -> str:
    top = solid(box(4, 16, 183, 30, 3), DARK_WOOD) + inked(box(9, 21, 173, 20, 1), WOOD, 1)
    return top + "".join(
        inked(disc(x, y, 3.5), LINEN, 1.3) for x, y in ((30, 30), (100, 33), (150, 29), (161, 33))
    )


def _bed() -> str:
    frame = solid(box(6, 9, 112, 45, 3), DARK_WOOD) + inked(box(12, 13, 101, 37, 3), LINEN)
    blanket = inked(box(44, 11, 69, 41, 2), pen.RUST, 1.8) + inked(box(41, 11, 12, 41, 2), LINEN, 1.6)
    return (
        frame + inked(box(16, 18, 19, 27, 6), LINEN, 1.6) + blanket + line("M98 12v39M104 12v39", 1.5, LINEN)
    )


def _bench() -> str:
    return solid(box(4, 20, 54, 22, 2), WOOD) + line("M5 27.5h52M5 35h52", 1) + line("M12 21v20M50 21v20", 2)


def _shelves() -> str:
    rng, books, x = Random(4), "", 7.0
    while x < 52:
        width = rng.uniform(4, 6.5)
        colour = (pen.RUST, pen.DARK_LEAF, LINEN, pen.STRAW)[int(rng.random() * 4)]
        books += inked(box(x, 19, width, rng.uniform(15, 22)), colour, 1.1)
        x += width
    return solid(box(3, 15, 57, 31), DARK_WOOD) + books


def _chest() -> str:
    bands = inked(box(16, 15, 5, 32) + box(41, 15, 5, 32), pen.DARK_METAL, 1.1)
    lid = solid(box(8, 15, 46, 32, 3), DARK_WOOD) + line("M9 25h44M9 37h44", 1)
    return lid + bands + inked(box(27, 41, 8, 9, 1), pen.STRAW)


def _fire(x: float, y: float) -> str:
    logs = f"M{x - 11} {y + 3}l22 8m0 -8l-22 8"
    flame = f"M{x} {y + 8}c-13 -2 -9 -13 -5 -17l2 5q0 -8 5 -12q0 7 5 11c4 5 3 12 -7 13z"
    return (
        line(logs, 5) + line(logs, 2.4, DARK_WOOD) + inked(flame, pen.FLAME) + wash(disc(x, y + 3, 3), LINEN)
    )


def _hearth() -> str:
    joints = line("M5 19h9M5 38h9M48 19h9M48 38h9M22 5v8M40 5v8", 1.2)
    return (
        solid(box(4, 4, 54, 52, 2), STONE)
        + inked(box(14, 13, 34, 43), "#5d4f42", 1.8)
        + joints
        + _fire(31, 37)
    )


def _campfire(rng: Random) -> str:
    stones = "".join(solid(pen.lump(rng, at, 7.5), STONE, 1.8) for at in pen.ring(rng, (31, 31), 20, 10, 0))
    return wash(disc(31, 31, 19), "#7b6a57") + stones + _fire(31, 32)


def _well() -> str:
    shaft = inked(disc(31, 31, 15), "#5f8891", 2) + line(_spokes(15, 24, 10), 1.2)
    return solid(disc(31, 31, 25), STONE) + shaft + inked(box(3, 28, 56, 6, 1), DARK_WOOD, 1.8)


def _pillar() -> str:
    shaft = inked(disc(31, 31, 21), "#8c8270", 3.4) + line(_spokes(14, 20, 16), 1.4)
    return solid(box(4, 4, 55, 55, 1), pen.DARK_STONE, 4.5) + shaft + inked(disc(31, 31, 13), "#5d5446", 1.6)


def _statue() -> str:
    figure = inked(box(15, 25, 32, 15, 7), LINEN, 1.8) + inked(disc(31, 30, 7), LINEN, 1.8)
    return (
        solid(box(8, 8, 46, 46, 2), STONE) + line(disc(31, 31, 19), 1.1) + line("M44 34l3 14", 2.4) + figure
    )


def _urn() -> str:
    handles = inked(box(4, 26, 54, 10, 5), pen.RUST, 2.2)
    neck = inked(disc(31, 31, 10), pen.STRAW, 1.6) + wash(disc(31, 31, 6), INK)
    return handles + solid(disc(31, 31, 20), "#cf9a72") + line(_spokes(13.5, 16.5, 14), 1.5) + neck


def _altar() -> str:
    candles = inked(disc(14, 31, 3) + disc(48, 31, 3), pen.FLAME, 1.2)
    cloth = inked("M22 12h18v42l-9 -4l-9 4z", pen.RUST) + inked(disc(31, 30, 5), pen.STRAW, 1.2)
    return solid(box(5, 14, 52, 34, 2), STONE) + cloth + candles


def _sarcophagus() -> str:
    lid = solid("M7 19L32 8L118 16V47L32 55L7 44z", STONE) + line("M13 23L33 14L112 21V42L33 49L13 40z", 1)
    body = inked("M38 20L106 27V36L38 43q-6 -11 0 -23z", "#e6dfcd") + line(
        "M44 22l14 16M44 41l14 -16M68 31.5h37", 1.3
    )
    return lid + body + inked(disc(27, 31.5, 8), pen.STRAW, 1.6)


def tiles() -> list[Tile]:
    singles = {"table": _table(), "chest": _chest(), "hearth": _hearth(), "well": _well()}
    singles |= {"statue": _statue(), "urn": _urn(), "altar": _altar()}
    return [
        Tile("pillar", "wall", _pillar()),
        *varied("barrel", "cover", _barrel, 3),
        *varied("crate", "cover", _crate, 3),
        *varied("sacks", "cover", _sacks),
        *varied("campfire", "cover", _campfire),
        *(Tile(name, "cover", svg) for name, svg in singles.items()),
        *both_ways("bench", "cover", _bench()),
        *both_ways("shelves", "cover", _shelves()),
        *cut_up("long-table", "cover", _long_table(), 3),
        *cut_up("counter", "cover", _counter(), 3),
        *cut_up("bed", "cover", _bed(), 2),
        *cut_up("sarcophagus", "cover", _sarcophagus(), 2),
    ]
