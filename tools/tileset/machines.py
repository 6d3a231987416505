"""Draws carts, boats, motor cars, and the fittings of a starship."""

import math
from random import Random

from tools.tileset import pen
from tools.tileset.pen import (
    DARK_METAL,
    DARK_WOOD,
    GLASS,
    INK,
    METAL,
    WOOD,
    box,
    disc,
    inked,
    line,
    solid,
    wash,
)
from tools.tileset.tile import Tile, cut_up, varied


def _cart() -> str:
    wheels = inked(box(28, 3, 40, 7, 3) + box(28, 53, 40, 7, 3), "#5d4f42", 2) + line("M48 8V56", 4)
    shafts = "M90 20L122 24M90 43L122 39M108 22V41"
    bed = solid(box(6, 13, 88, 37, 2), DARK_WOOD) + inked(box(11, 18, 78, 27), WOOD)
    load = inked(box(17, 21, 25, 20, 7), "#e9dcb8", 1.6) + inked(disc(74, 31, 9), DARK_WOOD, 1.6)
    planks = line("M11 27h78M11 36h78", 1, pen.SEPIA)
    return (
        wheels + line(shafts, 6) + line(shafts, 2.6, WOOD) + bed + planks + load + line(disc(74, 31, 5.5), 1)
    )


def _boat() -> str:
    hull = solid("M9 17C50 4 96 9 121 31C96 53 50 58 9 45z", DARK_WOOD)
    inside = inked("M15 21C50 11 90 15 110 31C90 47 50 51 15 41z", WOOD) + line("M16 27H102M16 35H102", 0.9)
    thwarts = inked(box(36, 16, 9, 30) + box(74, 17, 9, 28), "#e9d6a8")
    return hull + inside + thwarts + line("M24 40L92 24", 4.4) + line("M24 40L92 24", 1.8, pen.LINEN)


def _car() -> str:
    wings = "".join(inked(box(x, y, 31, 13, 6), "#4b443e", 2) for x in (12, 86) for y in (7, 43))
    boards = inked(box(38, 10, 52, 43), "#4b443e", 1.6)
    body = solid("M16 15H76L116 22q5 9 0 19L76 48H16q-14 -16 0 -33z", "#a8705a")
    cabin = inked(box(18, 18, 58, 27, 7), GLASS) + inked(box(24, 17, 43, 29, 5), "#e3d6b8", 1.7)
    lamps = inked(disc(118, 18, 3.6) + disc(118, 45, 3.6), pen.STRAW)
    return boards + wings + body + cabin + line("M78 31.5h39M88 23v4m6 -3v3m-6 13v-4m6 3v-3", 1.2) + lamps


def _bollard() -> str:
    rope = "M31 31m-17 0a17 17 0 1 1 17 17q-14 0 -22 6"
    coil = solid(disc(31, 31, 21), "#dcc795", 2.4) + line(rope + disc(31, 31, 13.5), 1.2)
    return coil + inked(disc(31, 31, 10), "#5d5a54", 2.2) + wash(disc(28, 28, 2.6), METAL)


def _console() -> str:
    desk = solid("M5 11H57V41L49 51H13L5 41z", METAL) + inked(box(11, 16, 40, 17, 2), "#35504d")
    keys = "".join(
        inked(box(x, 38, 6, 6), c, 1) for x, c in ((15, pen.FLAME), (24, pen.LINEN), (33, pen.LINEN))
    )
    return (
        desk + line("M14 26h7l3 -6l5 10l4 -7l2 3h13", 1.5, GLASS) + keys + inked(disc(45, 41, 3), pen.RUST, 1)
    )


def _pod(rng: Random) -> str:
    case = solid("M15 8H47L54 15V47L47 54H15L8 47V15z", METAL) + inked(box(17, 17, 28, 28, 2), "#dcdcd3")
    clasps = line("M31 9v7M31 46v7M9 31h7M46 31h7", 3.4)
    return pen.turned(case + clasps + inked("M22 39l9 -16l9 16z", pen.FLAME, 1.2), rng.uniform(-8, 8))


def _drum(rng: Random) -> str:
    x, y = pen.towards((31, 31), 9, rng.uniform(0, math.tau))
    lid = inked(disc(31, 31, 16.5), "#cf9a72") + inked(disc(x, y, 3.6), METAL, 1.3)
    return solid(disc(31, 31, 21), DARK_METAL) + lid + wash(disc(62 - x, 62 - y, 1.7), INK)


def _container() -> str:
    ribs = line("".join(f"M{x} 15v32" for x in range(22, 108, 9)), 1.3)
    ends = inked(box(6, 9, 8, 44) + box(111, 9, 8, 44), DARK_METAL, 2)
    return solid(box(6, 9, 113, 44, 2), "#d2a878") + ribs + ends + inked(box(50, 24, 26, 14), pen.LINEN, 1.2)


def _engine() -> str:
    blades = "".join(
        pen.turned(inked("M31 31q-9 -8 -3 -18q10 3 3 18z", METAL, 1), 60 * n, (31, 31)) for n in range(6)
    )
    bolts = wash("".join(disc(x, y, 2) for x in (11, 51) for y in (11, 51)), INK)
    housing = solid(box(4, 4, 55, 55, 5), DARK_METAL, 4.5) + inked(disc(31, 31, 21), "#403f3b", 2.4)
    return housing + blades + bolts + inked(disc(31, 31, 4), pen.FLAME)


def tiles() -> list[Tile]:
    return [
        Tile("engine", "wall", _engine()),
        Tile("console", "cover", _console()),
        Tile("bollard", "cover", _bollard()),
        *varied("pod", "cover", _pod, 2),
        *varied("drum", "cover", _drum, 2),
        *cut_up("cart", "cover", _cart(), 2),
        *cut_up("boat", "cover", _boat(), 2),
        *cut_up("car", "cover", _car(), 2),
        *cut_up("container", "cover", _container(), 2),
    ]
