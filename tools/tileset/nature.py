"""Draws trees, bushes and stones."""

import math
from random import Random

from tools.tileset import pen
from tools.tileset.pen import Point, box, cloud, disc, inked, line, solid, through, wash
from tools.tileset.tile import Tile, cut_up, varied


def _leaves(rng: Random, centre: Point, radius: float, count: int) -> str:
    """Draw broken arcs of foliage around a centre."""
    points = pen.ring(rng, centre, radius, count, 0.2)
    return "".join(pen.scallops(points[n : n + 3]) for n in range(0, count - 2, 3))


def crown(rng: Random, centre: Point, radius: float, green: str, width: float) -> str:
    x, y = centre
    return (
        inked(cloud(rng, centre, radius, round(radius * 0.3) + 4), green, width)
        + wash(cloud(rng, (x - radius / 8, y - radius / 7), radius * 0.6, 8), pen.LEAF, 0.55)
        + line(_leaves(rng, centre, radius * 0.6, 12 if radius > 22 else 6), 1.3, opacity=0.75)
        + (line(_leaves(rng, (x - 1, y - 1), radius / 4, 5), 1.2, opacity=0.75) if radius > 22 else "")
    )


def _green(rng: Random) -> str:
    return ("#98a870", "#8ca06e", "#a8b074", "#9fae7c")[int(rng.random() * 4)]


def _tree(rng: Random) -> str:
    return crown(rng, (32, 32), 27.5, "#879b64", 3.8)


def _treetops(rng: Random) -> str:
    """Draw one, two or three treetops off centre, so that a wood does not look planted in rows."""
    radii = ((24,), (17, 21), (14, 16, 19), (13, 23))[int(rng.random() * 4)]
    first = rng.uniform(0, math.tau)
    places = (pen.towards((32, 32), 29.5 - r, first + math.tau * n / len(radii)) for n, r in enumerate(radii))
    return "".join(crown(rng, at, r, _green(rng), 2.2) for at, r in zip(places, radii, strict=True))


def _pine(rng: Random) -> str:
    def star(radius: float, count: int) -> str:
        first = rng.random()
        reaches = (radius * (0.72 if n % 2 else rng.uniform(0.92, 1)) for n in range(2 * count))
        return (
            through(pen.towards((32, 32), r, first + math.pi * n / count) for n, r in enumerate(reaches))
            + "z"
        )

    tiers = inked(star(30, 13), "#7f9569", 3.2) + inked(star(19, 9), pen.DARK_LEAF)
    return tiers + inked(star(9, 6), pen.LEAF)


def _bush(rng: Random) -> str:
    places = pen.ring(rng, (31, 31), 10, 3, 0.1)
    clumps = "".join(
        solid(cloud(rng, place, 12, 7), "#c6cc93", 2.2) for place in sorted(places, key=sum)[::-1]
    )
    return clumps + wash("".join(disc(x, y, 1.7) for x, y in pen.spots(rng, 6, 18, 8)), "#9c4a34")


def _rock(rng: Random, centre: Point, radius: float) -> str:
    rim = pen.ring(rng, centre, radius, 8, 0.16)
    top = [(centre[0] - 2.5 + (x - centre[0]) * 0.58, centre[1] - 3 + (y - centre[1]) * 0.58) for x, y in rim]
    facets = "".join(through(pair) for pair in zip(rim, top, strict=True) if sum(pair[0]) > sum(centre) - 6)
    return (
        solid(through(rim) + "z", "#bdb39d") + inked(through(top) + "z", "#ded6c3", 1.1) + line(facets, 1.1)
    )


def _boulder(rng: Random) -> str:
    return _rock(rng, (30, 30), 24) + _rock(rng, (rng.uniform(14, 50), 50), 8)


def _stalagmites(rng: Random) -> str:
    marks = ""
    for place, radius in zip(pen.ring(rng, (31, 31), 13, 3, 0.1), (11, 14, 18), strict=True):
        marks += solid(pen.puddle(rng, place, radius), pen.STONE, 2.5)
        marks += inked(pen.puddle(rng, place, radius * 0.55), "#e2dbc9", 1.1) + wash(
            disc(*place, 1.5), pen.INK
        )
    return marks


def _crystals(rng: Random) -> str:
    marks = solid(pen.lump(rng, (31, 32), 20, 7), pen.DARK_STONE)
    for n in range(5):
        length = rng.uniform(15, 22)
        shard = inked(f"M32 32l-6 -6v{8 - length:.0f}l6 -8l6 8v{length - 8:.0f}z", "#cdb4cf", 2)
        marks += pen.turned(shard + line(f"M32 31v{-length - 3:.0f}", 1), 72 * n + rng.uniform(0, 30))
    return marks


def _stump(rng: Random) -> str:
    rings = "".join(pen.puddle(rng, (31, 31), radius) for radius in (4, 9))
    top = inked(pen.puddle(rng, (31, 31), 16, 12), "#e6d2a4")
    return solid(cloud(rng, (31, 31), 20, 8), pen.DARK_WOOD) + top + line(rings + "M31 31l10 -8", 1)


def _hay(rng: Random) -> str:
    turns = [n * math.tau / 19 for n in range(19)]
    stalks = "".join(
        through(pen.towards((30, 30), rng.uniform(*span), turn) for span in ((4, 12), (15, 21)))
        for turn in turns
    )
    return solid(cloud(rng, (31, 31), 22, 15), pen.STRAW, 2.5) + line(stalks, 1.2, pen.SEPIA)


def _log() -> str:
    trunk = solid("M14 17Q60 21 78 17l9 -10l9 4l-5 8L114 19q9 13 0 26Q60 43 14 47z", pen.DARK_WOOD)
    bark = line("M30 26q18 3 34 0m10 1h28M36 37h22m10 -2q20 3 38 1", 1.2)
    return trunk + bark + inked(box(6, 17, 17, 30, 8), "#e6d2a4", 2.4) + line(box(11.5, 25, 6, 14, 3), 1.1)


def tiles() -> list[Tile]:
    return [
        *varied("tree", "wall", _tree, 3),
        *varied("treetops", "wall", _treetops, 10),
        *varied("pine", "wall", _pine, 2),
        *varied("bush", "cover", _bush, 3),
        *varied("boulder", "cover", _boulder, 3),
        *varied("stalagmites", "cover", _stalagmites, 2),
        *varied("crystals", "cover", _crystals, 2),
        *varied("stump", "cover", _stump),
        *varied("hay", "cover", _hay),
        *cut_up("log", "cover", _log(), 2),
    ]
