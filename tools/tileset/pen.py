"""The colours and drawing helpers for tiles. A shape is SVG path data, and a mark is an SVG element."""

import math
from collections.abc import Iterable
from itertools import pairwise
from random import Random

Point = tuple[float, float]

INK, SEPIA, FAINT, GRID = "#2a221c", "#65563f", "#b3a17a", "#a89566"
# This is the game's paper colour, darkened as its grain darkens it.
PAPER, FLOOR = "#e6dabe", "#f2e9d4"
WOOD, DARK_WOOD, STRAW, LINEN = "#d9bd86", "#b4915c", "#e6cd7f", "#faf4e4"
STONE, DARK_STONE, METAL, DARK_METAL = "#d3cab6", "#a59b87", "#c3c4bd", "#7f837f"
LEAF, DARK_LEAF, DEEP_LEAF, GREEN_INK = "#bcc58c", "#98a870", "#76875e", "#4d5a35"
WATER, SHALLOWS, BLUE_INK = "#b2cbcb", "#d5dfd3", "#44727e"
RUST, FLAME, GLASS = "#bd7a5c", "#e8a444", "#8fc0b4"


def line(shape: str, width: float = 1.4, colour: str = INK, opacity: float = 1) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}" {ends}/>'
    )


def wash(shape: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{shape}" fill="{colour}" opacity="{opacity}"/>'


def inked(shape: str, fill: str, width: float = 1.4, colour: str = INK) -> str:
    return wash(shape, fill) + line(shape, width, colour)


def solid(shape: str, fill: str, width: float = 2.8) -> str:
    """Draw an obstacle. Only obstacles have a firm outline and a shadow."""
    return f'<g transform="translate(3 3.5)">{wash(shape, INK, 0.25)}</g>{inked(shape, fill, width)}'


def turned(marks: str, degrees: float, centre: Point = (32, 32)) -> str:
    return f'<g transform="rotate({degrees:.1f} {centre[0]:.1f} {centre[1]:.1f})">{marks}</g>'


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r, w, h = radius, width - 2 * radius, height - 2 * radius
    sides = (f"h{w:.1f}", r, r), (f"v{h:.1f}", -r, r), (f"h{-w:.1f}", -r, -r), (f"v{-h:.1f}", r, -r)
    rim = "".join(side + (f"a{r} {r} 0 0 1 {dx} {dy}" if r else "") for side, dx, dy in sides)
    return f"M{x + r:.1f} {y:.1f}{rim}z"


def disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius:.2f} {radius:.2f} 0 0 1"
    return f"M{x - radius:.2f} {y:.2f}{half} {2 * radius:.2f} 0{half} {-2 * radius:.2f} 0z"


def towards(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def ring(rng: Random, centre: Point, radius: float, count: int, uneven: float) -> list[Point]:
    first = rng.uniform(0, math.tau)
    angles = [first + math.tau * (n + rng.uniform(-0.22, 0.22)) / count for n in range(count)]
    return [towards(centre, radius * rng.uniform(1 - uneven, 1), angle) for angle in angles]


def lump(rng: Random, centre: Point, radius: float, corners: int = 6) -> str:
    return through(ring(rng, centre, radius, corners, 0.25)) + "z"


def smooth(points: list[Point]) -> str:
    pairs = list(zip(points, points[1:] + points[:1], strict=True))
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairs]
    bends = (f"Q{x:.1f} {y:.1f} {u:.1f} {v:.1f}" for (x, y), (u, v) in zip(points, middles, strict=True))
    return through(middles[-1:]) + "".join(bends) + "z"


def puddle(rng: Random, centre: Point, radius: float, count: int = 9) -> str:
    return smooth(ring(rng, centre, radius, count, 0.22))


def scallops(points: list[Point]) -> str:
    arcs = (
        f"A{math.dist(a, b) * 0.58:.1f} {math.dist(a, b) * 0.58:.1f} 0 0 1 {b[0]:.1f} {b[1]:.1f}"
        for a, b in pairwise(points)
    )
    return through(points[:1]) + "".join(arcs)


def cloud(rng: Random, centre: Point, radius: float, count: int) -> str:
    points = ring(rng, centre, radius, count, 0.13)
    return scallops(points + points[:1]) + "z"


def spots(rng: Random, count: int, margin: float, apart: float) -> list[Point]:
    """Return up to `count` points in a tile, none too near another."""
    found: list[Point] = []
    for _ in range(count * 30):
        spot = rng.uniform(margin, 64 - margin), rng.uniform(margin, 64 - margin)
        if len(found) < count and all(math.dist(spot, other) >= apart for other in found):
            found.append(spot)
    return found


def specks(rng: Random, count: int, colour: str = SEPIA, opacity: float = 0.5) -> str:
    dots = "".join(disc(x, y, rng.uniform(0.6, 1.1)) for x, y in spots(rng, count, 5, 4))
    return wash(dots, colour, opacity)


def grid(colour: str = GRID) -> str:
    """Draw the grid. Each square has half of the line on each of its sides."""
    return wash("M0 0H64V64H0zM1 1V63H63V1z", colour, 0.55)
