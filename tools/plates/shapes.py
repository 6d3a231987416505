"""Outlines, as arrays of points.

Points may be written as text: "0,0 10,-5 20,0". Text that is given straight to a pen is a smooth curve
through its points, in which a point followed by "!" is a corner, and "|" parts one curve from the next.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Point: TypeAlias = tuple[float, float]
Points: TypeAlias = str | Array | Sequence[Sequence[float] | Array]
Shape: TypeAlias = str | Array | Sequence["Shape"]


def poly(points: Points) -> Array:
    """Joins the points by straight lines."""
    if isinstance(points, str):
        return np.array([[float(n) for n in word.rstrip("!").split(",")] for word in points.split()])
    return np.array(points, float)


def curve(points: Points, closed: bool = True) -> Array:
    """Joins the points by a smooth line."""
    knots = poly(points)
    slopes = (np.roll(knots, -1, 0) - np.roll(knots, 1, 0)) / 2
    if isinstance(points, str):
        slopes[[word.endswith("!") for word in points.split()]] = 0
    if closed:
        knots, slopes = np.vstack([knots, knots[:1]]), np.vstack([slopes, slopes[:1]])
    else:
        slopes[0], slopes[-1] = knots[1] - knots[0], knots[-1] - knots[-2]
    chords = np.diff(knots[:, :2], axis=0)
    length = np.hypot(*chords.T)[:, None]
    speed = np.hypot(*slopes[:, :2].T)[:, None] + 1e-9
    # A short span between long ones would loop if it kept their speed.
    out = (slopes[:-1] * np.minimum(1, 1.2 * length / speed[:-1]))[:, None]
    into = (slopes[1:] * np.minimum(1, 1.2 * length / speed[1:]))[:, None]
    t = np.linspace(0, 1, 8, endpoint=False)[None, :, None]
    ease = t * t * (3 - 2 * t)
    spans = knots[:-1, None] * (1 - ease) + knots[1:, None] * ease + t * (1 - t) * (out * (1 - t) - into * t)
    return np.vstack([spans.reshape(-1, knots.shape[1]), knots[-1:]])


def rect(x: float, y: float, width: float, height: float) -> Array:
    return poly([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def oval(x: float, y: float, rx: float, ry: float | None = None, start: float = 0, end: float = 360) -> Array:
    """An ellipse, or the arc of one. Angles run clockwise from the right, so 180 to 360 is the top."""
    angles = np.radians(np.linspace(start, end, int(min(72, 16 + rx))))
    return np.column_stack([x + rx * np.cos(angles), y + (rx if ry is None else ry) * np.sin(angles)])


def arch(x: float, y: float, width: float, height: float, pointed: bool = False) -> Array:
    """An opening that stands on the point (x, y)."""
    half = width / 2
    rise = min(height, half * (1.6 if pointed else 1))
    top = oval(x, y - height + rise, half, rise, 180, 360)
    if pointed:
        across = np.linspace(-1, 1, 25)
        drop = np.sqrt(4 - (abs(across) + 1) ** 2) / 3**0.5
        top = np.column_stack([x + half * across, y - height + rise * (1 - drop)])
    return np.vstack([[(x - half, y)], top, [(x + half, y)]])


def ribbon(spine: Array, radii: Array) -> Array:
    """The outline of a stroke whose half-width varies along it."""
    along = np.gradient(spine, axis=0)
    side = along[:, ::-1] * (1, -1) * (radii / (np.hypot(*along.T) + 1e-9))[:, None]
    return np.vstack([spine + side, (spine - side)[::-1]])


def limb(points: Points, smooth: bool = True) -> list[Array]:
    """A leg, neck, bough or tentacle, through points that are each x, y and a radius."""
    knots = poly(points)
    if smooth:
        spine = curve(knots, closed=False)
        return [ribbon(spine[:, :2], spine[:, 2]), oval(*knots[0]), oval(*knots[-1])]
    return [hull(oval(*a), oval(*b)) for a, b in pairwise(knots)]


def hull(*parts: Points) -> Array:
    """The outline of a band stretched round all the points."""
    return np.array(cv2.convexHull(np.vstack([poly(p) for p in parts]).astype(np.float32))[:, 0], float)


def mirrored(points: str) -> str:
    """Completes the right half of an outline with its reflection in x = 0."""
    words = points.split()
    left = [w[1:] if w[0] == "-" else "-" + w for w in reversed(words) if not w.startswith("0,")]
    return " ".join(words + left)


def jagged(points: Points, amount: float = 0.12, seed: int = 0, depth: int = 3) -> Array:
    """Breaks each straight side into smaller ones, as for rock or a skyline."""
    line, dice = poly(points), np.random.default_rng(seed)
    for _ in range(depth):
        steps = np.diff(line, axis=0)
        broken = np.empty((len(line) * 2 - 1, 2))
        broken[::2] = line
        shifts = dice.uniform(-amount, amount, (len(steps), 1))
        broken[1::2] = line[:-1] + steps / 2 + steps[:, ::-1] * (1, -1) * shifts
        line = broken
    return line


def below(line: Array, bottom: float = 460) -> Array:
    """All that lies between a skyline and the foot of the plate."""
    return np.vstack([line, [(line[-1, 0], bottom), (line[0, 0], bottom)]])


def outlines(shape: Shape, closed: bool = True) -> list[Array]:
    """Any shape, as a flat list of arrays."""
    if isinstance(shape, str):
        return [curve(part, closed) for part in shape.split("|")]
    if isinstance(shape, np.ndarray):
        return [shape]
    return [outline for part in shape for outline in outlines(part, closed)]


WHOLE = rect(-5, -5, 610, 460)
