"""Draws rough ground: many small marks on a stain, with no shadow and no firm outline."""

import math
from random import Random

from tools.tileset import pen
from tools.tileset.pen import SEPIA, box, inked, line, specks, spots, turned, wash
from tools.tileset.tile import Tile, varied


def _stain(rng: Random, colour: str = "#b39c6b", opacity: float = 0.3) -> str:
    points = pen.ring(rng, (32, 32), 1, 16, 0)
    # The stain is pushed towards the corners, so that the whole square looks rough.
    reaches = [rng.uniform(27, 31.5) / (abs(x - 32) ** 4 + abs(y - 32) ** 4) ** 0.25 for x, y in points]
    rim = [(32 + (x - 32) * r, 32 + (y - 32) * r) for (x, y), r in zip(points, reaches, strict=True)]
    return wash(pen.smooth(rim), colour, opacity)


def _rubble(rng: Random) -> str:
    stones = "".join(
        inked(pen.lump(rng, spot, 7 - n * 0.38, 5), pen.STONE, 1.4, "#4a3e2f")
        for n, spot in enumerate(spots(rng, 12, 10, 11))
    )
    return _stain(rng) + specks(rng, 20, opacity=0.8) + stones


def _undergrowth(rng: Random) -> str:
    blades = ""
    for x, y in spots(rng, 8, 12, 14):
        for n in range(-2, 3):
            tip = pen.towards((x, y + 6), rng.uniform(11, 14) - abs(n) * 1.5, n * 0.5 - math.pi / 2)
            blades += f"M{x + n:.1f} {y + 6:.1f}Q{x + n * 1.5:.1f} {y - 1:.1f} {tip[0]:.1f} {tip[1]:.1f}"
    return _stain(rng, pen.DARK_LEAF, 0.38) + line(blades, 1.3, pen.GREEN_INK)


def _reeds(rng: Random) -> str:
    places = spots(rng, 7, 13, 14)
    stems = "".join(f"M{x:.0f} {y + 7:.0f}v-12m-2 12l-4 -9m8 9l4 -8m-13 10h14" for x, y in places)
    heads = "".join(f"M{x:.0f} {y - 4:.0f}v-4" for x, y in places)
    return _stain(rng, pen.DARK_LEAF, 0.38) + line(stems, 1.2, pen.GREEN_INK) + line(heads, 3, SEPIA)


def _mud(rng: Random) -> str:
    pools = "".join(pen.puddle(rng, spot, rng.uniform(6, 10), 6) for spot in spots(rng, 5, 14, 17))
    return _stain(rng, opacity=0.4) + specks(rng, 22, opacity=0.8) + inked(pools, "#b9a37c", 1.2, SEPIA)


def _debris(rng: Random) -> str:
    planks = "".join(
        turned(inked(f"M{x - 10:.0f} {y - 2:.0f}h20l-3 2l2 3h-19z", pen.WOOD, 1.3, "#4a3e2f"), angle, (x, y))
        for x, y in spots(rng, 7, 13, 13)
        for angle in [rng.uniform(0, 180)]
    )
    return _stain(rng) + specks(rng, 18, opacity=0.8) + planks


def _straw(rng: Random) -> str:
    stalks = "".join(
        pen.through((pen.towards(spot, -6, angle), pen.towards(spot, 6, angle)))
        for spot in spots(rng, 30, 9, 6)
        for angle in [rng.uniform(0, math.pi)]
    )
    return _stain(rng, "#cfae55", 0.4) + line(stalks, 1.2, SEPIA)


def _bones(rng: Random) -> str:
    (x, y), *rest = spots(rng, 7, 13, 14)
    marks = inked(pen.disc(x, y, 6), pen.LINEN, 1.3, SEPIA) + inked(
        box(x - 3, y + 4, 6, 4), pen.LINEN, 1, SEPIA
    )
    marks += wash(pen.disc(x - 2.4, y, 1.5) + pen.disc(x + 2.4, y, 1.5), pen.INK)
    for x, y in rest:
        bone = f"M{x - 8:.0f} {y - 1.5:.1f}l2 1.5l-2 1.5m2 -1.5h12l2 -1.5m-2 1.5l2 1.5"
        marks += turned(line(bone, 4.8, SEPIA) + line(bone, 2.4, pen.LINEN), rng.uniform(0, 180), (x, y))
    return _stain(rng) + specks(rng, 14, opacity=0.8) + marks


def _cables(rng: Random) -> str:
    marks = _stain(rng, pen.DARK_STONE, 0.35) + specks(rng, 10, opacity=0.8)
    cables = ""
    for y, colour in ((17, pen.METAL), (44, pen.STRAW), (30, pen.RUST)):
        a, b = y + rng.uniform(-3, 3), y + rng.uniform(-3, 3)
        loop = rng.uniform(8, 22)
        cable = f"M9 {a:.0f}q{loop:.0f} 9 {loop + 6:.0f} 0c4 -11 -13 -11 -8 0Q38 {b + 13:.0f} 55 {b:.0f}"
        cables += line(cable, 3.6, "#4a3e2f") + line(cable, 1.6, colour)
    return marks + turned(cables, 90 * int(rng.random() * 4))


def _scrap(rng: Random) -> str:
    plates = "".join(
        inked(pen.lump(rng, spot, 9 - n * 0.6, 3 + n % 2), pen.METAL, 1.3, "#4a3e2f")
        for n, spot in enumerate(spots(rng, 10, 11, 12))
    )
    return _stain(rng, pen.DARK_STONE, 0.35) + specks(rng, 18, opacity=0.8) + plates


def tiles() -> list[Tile]:
    return [
        *varied("rubble", "rough", _rubble, 4),
        *varied("undergrowth", "rough", _undergrowth, 4),
        *varied("reeds", "rough", _reeds, 2),
        *varied("mud", "rough", _mud, 3),
        *varied("debris", "rough", _debris, 3),
        *varied("straw", "rough", _straw, 2),
        *varied("bones", "rough", _bones, 2),
        *varied("cables", "rough", _cables, 3),
        *varied("scrap", "rough", _scrap, 3),
    ]
