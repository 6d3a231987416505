"""Draws open ground. It is faint, so that whatever stands on it is seen first."""

from random import Random

from tools.tileset import pen
from tools.tileset.pen import FAINT, box, disc, line, specks, spots, wash
from tools.tileset.tile import Tile, varied


def _floor(colour: str, marks: str) -> str:
    return wash(box(0, 0, 64, 64), colour) + marks + pen.grid()


def _plain(rng: Random) -> str:
    return _floor(pen.FLOOR, specks(rng, 2, opacity=0.3))


def _flagstones(rng: Random) -> str:
    course, top, bottom = (rng.uniform(22, 42), rng.uniform(18, 30), rng.uniform(34, 46))
    slabs = [(0.0, 0.0, top, course), (top, 0, 64 - top, course)]
    slabs += [(0, course, bottom, 64 - course), (bottom, course, 64 - bottom, 64 - course)]
    marks = ""
    for x, y, w, h in slabs:
        slab = box(x + 2.5, y + 2.5, w - 5, h - 5, 3)
        marks += wash(slab, FAINT, round(rng.uniform(0, 0.09), 2)) + line(slab, 1, FAINT, 0.22)
    if rng.random() < 0.15:
        marks += line(f"M{rng.uniform(12, 50):.0f} 3l3 6l-4 5l2 5m-2 -5l-5 1", 1, pen.SEPIA, 0.5)
    return _floor(pen.FLOOR, pen.turned(marks + specks(rng, 3, opacity=0.3), 90 * int(rng.random() * 4)))


def _boards(rng: Random) -> str:
    marks = line("M0 16H64M0 32H64M0 48H64", 1, FAINT, 0.38)
    for y in range(0, 64, 16):
        x = rng.uniform(10, 54)
        if rng.random() < 0.4:
            marks += line(f"M{x:.0f} {y + 1}v14", 1, FAINT, 0.7)
            marks += wash(disc(x + 3, y + 5, 0.8) + disc(x + 3, y + 11, 0.8), pen.SEPIA, 0.5)
        else:
            marks += line(f"M{x * 0.6:.0f} {y + 8}q7 -2 13 0t13 0", 0.9, FAINT, 0.4)
    return _floor("#f3e7cc", marks)


def _deck(rng: Random) -> str:
    rivets = "".join(disc(x, y, 1.2) for x in (8, 56) for y in (8, 56))
    marks = wash(rivets, pen.DARK_METAL, 0.6) + line(box(4, 4, 56, 56, 3), 1, pen.DARK_METAL, 0.18)
    if rng.random() < 0.4:
        places = [(x, y) for x in range(3) for y in range(3)]
        tread = "".join(
            f"M{18 + 12 * x} {18 + 12 * y + 4 * ((x + y) % 2)}l4 {4 - 8 * ((x + y) % 2)}" for x, y in places
        )
        marks += line(tread, 1.4, pen.DARK_METAL, 0.3)
    return _floor("#eee9dc", marks)


def _cobbles(rng: Random) -> str:
    marks = ""
    for row in range(5):
        for column in range(4 - row % 2):
            x, y = 5 + 14 * column + 7 * (row % 2), 5.5 + 11 * row
            if rng.random() < 0.6:
                stone = box(x + rng.uniform(-0.6, 0.6), y + rng.uniform(-0.6, 0.6), 12, 9, 3.6)
                marks += wash(stone, FAINT, round(rng.uniform(0, 0.07), 2)) + line(stone, 1, FAINT, 0.33)
    return _floor("#f2ead7", marks)


def _grass(rng: Random) -> str:
    places = spots(rng, int(rng.random() * 3), 13, 22)
    tufts = "".join(f"M{x - 2:.0f} {y + 3:.0f}l-3 -5m5 5v-8m2 8l4 -6" for x, y in places)
    return _floor("#eeebd1", line(tufts, 1.1, pen.GREEN_INK, 0.55) + specks(rng, 4, pen.GREEN_INK, 0.3))


def _earth(rng: Random) -> str:
    places = spots(rng, int(rng.random() * 2.5), 10, 15)
    pebbles = "".join(pen.lump(rng, place, 2.6, 5) for place in places)
    return _floor(pen.FLOOR, specks(rng, 8, opacity=0.35) + line(pebbles, 1, pen.SEPIA, 0.45))


def _sand(rng: Random) -> str:
    drifts = "".join(f"M{x - 11:.0f} {y:.0f}q6 -4 11 -1t11 -1" for x, y in spots(rng, 2, 15, 18))
    return _floor("#f4e7ca", line(drifts, 1, FAINT, 0.55) + specks(rng, 9, opacity=0.3))


def _chequer(_: Random) -> str:
    return _floor(pen.FLOOR, wash("M32 0L64 32L32 64L0 32z", FAINT, 0.2))


def tiles() -> list[Tile]:
    return [
        *varied("floor", "", _plain, 2),
        *varied("flagstones", "", _flagstones, 6),
        *varied("boards", "", _boards, 4),
        *varied("deck", "", _deck, 4),
        *varied("cobbles", "", _cobbles, 5),
        *varied("grass", "", _grass, 6),
        *varied("earth", "", _earth, 5),
        *varied("sand", "", _sand, 4),
        *varied("chequer", "", _chequer),
    ]
