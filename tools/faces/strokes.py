"""Reads the parts in parts/*.toml, and draws their strokes.

A part's first line is its usual paint. Each line after that is "@layer", or a stroke: a verb, a paint or a
number, and shapes parted by "|". The paint "*" is the part's own, and "dark/80" lays the lines at 80 degrees.
A verb that ends in "2" is drawn again in reflection. A shape is a smooth curve unless it starts with a word:
o (oval), r (rectangle), p (straight sides), m (mirrored) or l (limb).
"""

import math
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tools.plates.block import GOLD, PAPER, RED
from tools.plates.pen import Pen
from tools.plates.shapes import Array, curve, limb, mirrored, outlines, oval, poly, rect

Paint = tuple[float, int]
PAINTS: dict[str, Paint] = {
    "black": (0.9, PAPER),
    "dark": (0.76, PAPER),
    "mid": (0.54, PAPER),
    "grey": (0.3, PAPER),
    "pale": (0.16, PAPER),
    "white": (0.02, PAPER),
    "red": (0.16, RED),
    "wine": (0.48, RED),
    "gold": (0.13, GOLD),
    "brown": (0.52, GOLD),
}
LAYERS = ("back", "body", "collar", "face", "beard", "hair", "hat", "front")
PITCH = 2.55


@dataclass(frozen=True)
class Part:
    paint: str
    strokes: dict[str, list[str]]


@cache
def parts() -> dict[str, Part]:
    found = {}
    for path in sorted(Path(__file__).with_name("parts").glob("*.toml")):
        for name, text in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if name in found:
                raise ValueError(f"Two parts are named {name}.")
            paint, *lines = text.strip().splitlines()
            strokes: dict[str, list[str]] = {layer: [] for layer in LAYERS}
            layer = "front"
            for line in lines:
                if line.startswith("@"):
                    layer = line[1:]
                else:
                    strokes[layer].append(line)
            found[name] = Part(paint, strokes)
    return found


def shapes_of(text: str, closed: bool) -> list[Array]:
    found: list[Array] = []
    for piece in text.split("|"):
        kind, _, rest = piece.strip().partition(" ")
        if kind == "o":
            found += [oval(*map(float, each.split(","))) for each in rest.split()]
        elif kind == "r":
            boxes = [rect(*map(float, each.split(","))) for each in rest.split()]
            found += [np.vstack([box, box[:1]]) for box in boxes]
        elif kind == "p":
            found.append(poly(rest))
        elif kind == "m":
            found.append(curve(mirrored(rest)))
        elif kind == "l":
            found += limb(rest)
        else:
            found += outlines(piece, closed)
    return found


def spaced(line: Array, gap: float) -> Array:
    """Points at even distances along a line."""
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    stops = np.linspace(0, run[-1], max(2, round(run[-1] / gap)))
    return np.column_stack([np.interp(stops, run, line[:, 0]), np.interp(stops, run, line[:, 1])])


def tufted(p: Pen, outline: Array) -> Array:
    """An outline broken into tufts that hang outwards and down."""
    points = spaced(outline, 2.6)
    out = points - points.mean(0)
    out /= np.hypot(*out.T)[:, None] + 1e-9
    for index in range(0, len(points), 2):
        points[index] += (out[index] + (0, 0.6)) * p.rand(0.8, 3.4)
    return points


def draw_stroke(p: Pen, stroke: str, paints: dict[str, Paint]) -> None:
    verb, value, text = stroke.split(" ", 2)
    shapes = shapes_of(text, verb.rstrip("2") not in ("cut", "gleam", "line", "curls", "beads"))
    for side in (1, -1) if verb.endswith("2") else (1,):
        _draw(p, verb.rstrip("2"), value, [shape * (side, 1) for shape in shapes], paints)


def _draw(p: Pen, verb: str, value: str, shapes: list[Array], paints: dict[str, Paint]) -> None:
    if verb in ("cut", "gleam"):
        p.cut(shapes, float(value), white=verb == "gleam")
        return
    if verb == "line":
        p.line(shapes, float(value))
        return
    if verb == "shade":
        p.shade(shapes, float(value), 3)
        return
    name, _, slope = value.partition("/")
    tone, colour = paints[name]
    angle = float(slope or (75 if verb in ("hair", "fur") else -25))
    if verb == "solid":
        p.solid(shapes, tone < 0.5, colour)
    elif verb in ("fill", "flat", "mesh"):
        bulge = 0 if verb == "flat" else 0.42
        p.fill(shapes, tone, angle, 1.3, bulge=bulge, colour=colour, pitch=PITCH, cross=verb == "mesh")
    elif verb in ("hair", "fur"):
        shapes = [tufted(p, shape) for shape in shapes] if verb == "fur" else shapes
        p.fill(shapes, tone + 0.04, angle, 1.2, bulge=0.42, colour=colour, pitch=2.9, wave=0.4)
    elif verb == "wash":
        p.fill(shapes, tone, angle, 0, colour=colour, pitch=2.1, cross=True)
    elif verb == "beads":
        for x, y in np.vstack([spaced(shape, 4.4) for shape in shapes]):
            p.fill(oval(x, y, 2.1), tone - 0.1, edge=0.8, colour=colour)
    elif verb == "curls":
        for x, y in np.vstack([spaced(shape, 6.5) for shape in shapes]):
            x, y, turn = x + p.rand(-1.2, 1.2), y + p.rand(-1.2, 1.2), p.rand(150, 260)
            p.fill(
                oval(x, y, p.rand(4.6, 6)),
                tone + 0.1 * math.copysign(1, tone - 0.5),
                turn,
                colour=colour,
                pitch=PITCH,
            )
            p.cut(oval(x, y, 2.8, 2.8, turn, turn + 200), 1.2, white=tone > 0.6)
    else:
        raise ValueError(f"There is no stroke named {verb}.")
