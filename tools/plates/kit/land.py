"""Hills, rock and ground, placed in the plate's own measure."""

import math

import numpy as np

from tools.plates.pen import Pen, Tone
from tools.plates.shapes import WHOLE, Array, Points, below, curve, jagged, oval, poly


def hill(
    p: Pen,
    skyline: Points,
    tone: Tone = (0.55, 0.1),
    angle: float = -12,
    rough: float = 0.45,
    depth: float = 110,
) -> None:
    """Fills all below a smooth skyline. The tones run from the ridge to `depth` beneath its lowest point."""
    line = jagged(curve(skyline, False), 0.08, p.seed(), 1)
    top, foot = line[:, 1].min(), line[:, 1].max() + depth
    tones = np.atleast_1d(tone)
    spread = np.interp(np.linspace(top, 450, 16), np.linspace(top, foot, len(tones)), tones)
    p.fill(below(line), tuple(spread), angle, rough=rough)


def mountain(p: Pen, x: float, y: float, width: float, height: float, tone: float = 0.55) -> None:
    """A peak that stands on (x, y), with one face in the light and ribs of shadow."""
    m, half = p.at(x, y, flip=p.lit_side > 0), width / 2
    left = jagged([(-half, 0), (-half * 0.4, -height * p.rand(0.5, 0.7)), (0, -height)], 0.13, p.seed())
    right = jagged([(0, -height), (half * 0.45, -height * p.rand(0.45, 0.68)), (half, 0)], 0.13, p.seed())
    m.fill(np.vstack([left, right]), (0, tone * 0.3, tone * 0.2), -40, rough=0.45)
    for top in (left[7], left[11], right[0]):
        foot = (top[0] + half * 0.12, 0)
        spur = jagged([top, (top[0] - half * 0.07, top[1] * 0.62), foot], 0.22, p.seed())
        back = (
            right[::-1]
            if top[0] == 0
            else jagged([foot, (top[0] + half * 0.14, top[1] * 0.62), top], 0.2, p.seed())
        )
        m.fill(np.vstack([spur, back]), (tone + 0.25, tone, tone * 0.4), 50, 0, rough=0.5)


def mountains(p: Pen, y: float, height: float = 130, count: int = 5, tone: float = 0.5) -> None:
    for n in range(count):
        mountain(
            p, (n * 0.618 + 0.2) % 1 * 640 - 20, y, height * p.rand(2, 2.8), height * p.rand(0.6, 1), tone
        )


def crag(p: Pen, outline: Points, tone: Tone = 0.55, angle: float = 75, cracks: int = 24) -> None:
    """A cliff or a mass of rock within a rough outline of a few points."""
    corners = poly(outline)
    shape = jagged(np.vstack([corners, corners[:1]]), 0.12, p.seed())
    (left, top), (right, bottom) = corners.min(0), corners.max(0)
    p.fill(shape, tone, angle, 1.4, bulge=0.3, rough=0.9)
    with p.inside(shape):
        for _ in range(cracks):
            c = p.at(p.rand(left, right), p.rand(top, bottom), p.rand(0.6, 1.3), turn=angle - 90)
            crack = jagged("-12,-30 0,-22 2,8 10,30", 0.18, p.seed(), 2)
            c.cut(crack + (-2, 0), 1.8, white=True)
            c.cut(crack, 3)


def rock(p: Pen, x: float, y: float, size: float = 30, tone: float = 0.45, tall: float = 0.8) -> None:
    """A boulder that stands on (x, y). A `tall` of 3 makes a standing stone."""
    r = p.at(x, y, flip=p.lit_side > 0)
    knots = (
        poly("-1,0 -.9,-.6 -.35,-1 .45,-.92 .92,-.45 1,0 .1,.06")
        + [(p.rand(-0.12, 0.12), p.rand(-0.08, 0.08)) for _ in range(7)]
    ) * (size, size * tall)
    with r.halo(0.8):
        r.fill(
            jagged(np.vstack([knots, knots[:1]]), 0.07, p.seed(), 2),
            tone - 0.2,
            -25,
            1.3,
            bulge=0.3,
            rough=0.6,
        )
        r.fill(
            jagged(
                [knots[3], knots[4], knots[5], knots[6], (size * 0.05, -size * tall * 0.55), knots[3]],
                0.07,
                p.seed(),
                2,
            ),
            tone + 0.3,
            65,
            0.7,
            rough=0.4,
        )


def cave(
    p: Pen, x: float = 300, y: float = 250, layers: int = 3, size: float = 120, tone: float = 0.4
) -> None:
    """Rings of rock, hung with stalactites, round an opening that shows what is already drawn."""
    for n in range(layers):
        radius = size * (1 + n * 0.52)
        ring = oval(x + p.rand(-14, 14), y, radius * 1.15, radius * 0.88)
        ring = ring[np.linspace(0, len(ring) - 1, 13).astype(int)]
        rim = jagged(ring, 0.16, p.seed())
        rim[:, 1] = np.minimum(rim[:, 1], y + radius * 0.62 + rim[:, 0] % 3)
        shade = tone + (0.9 - tone) * n / max(1, layers - 1)
        spikes = [
            poly([(a - 5 - n * 3, b - 9), (a, b + p.rand(10, 34) * (1 + n * 0.5)), (a + 5 + n * 3, b - 9)])
            for a, b in rim[::3]
            if b < y - radius * 0.6
        ]
        p.fill([np.vstack([rim, rim[:1], WHOLE, WHOLE[:1]]), spikes], shade, 70 - n * 50, 0, rough=1)
        p.line([rim, [spike + (0, 2) for spike in spikes]], 1.4)
        p.cut(
            [rim[start : start + 9] + (rim[start] - (x, y)) * 0.02 for start in range(0, len(rim) - 9, 10)],
            1.8,
            white=True,
        )


def road(p: Pen, course: Points, tone: Tone = 0.03, ruts: bool = True) -> Array:
    """A way through points that are each x, y and a half-width. Returns its outline."""
    spine = curve(course, False)
    left, right = (np.column_stack([spine[:, 0] + side * spine[:, 2], spine[:, 1]]) for side in (-1, 1))
    outline = np.vstack([left, right[::-1]])
    p.fill(outline, tone, 0, 0.8, wave=0.5)
    if ruts:
        p.cut(
            [
                (left + (right - left) * p.rand(t, t + 0.1))[n : n + 6]
                for t in (0.25, 0.65)
                for n in range(0, len(spine) - 3, 4)
            ],
            1.2,
        )
    return outline


def drystone(
    p: Pen, start: tuple[float, float, float], end: tuple[float, float, float], tone: float = 0.3
) -> None:
    """A field wall between two ends, each given as x, y and a height."""
    t, length = 0.0, math.dist(start[:2], end[:2])
    p.solid(
        poly([start[:2], end[:2], (end[0], end[1] - end[2] * 0.9), (start[0], start[1] - start[2] * 0.9)])
    )
    while t < 1:
        x, y, height = (a + (b - a) * t for a, b in zip(start, end, strict=True))
        for course in range(4):
            shift = (course % 2 + p.rand(-0.3, 0.3)) * height * 0.18
            stone = p.at(x + shift, y - height * (0.11 + course * 0.21), height / 50, turn=p.rand(-9, 9))
            corners = poly("-7,-4 7,-4 8.4,0 7,4 -7,4 -8.4,0") * (p.rand(0.8, 1.1), p.rand(0.85, 1.1))
            stone.fill(corners, (tone - 0.3, tone + p.rand(0, 0.5)), 20, 1.1)
        for shift in (0, 0.12, 0.24):
            cope = p.at(x + shift * height, y - height * 0.84, height / 50, turn=p.rand(4, 20))
            cope.fill(poly([(-3, 0), (-2.6, -p.rand(9, 14)), (2.6, -p.rand(9, 14)), (3, 0)]), tone + 0.35, 80)
        t += max(height * 0.38, 3) / length


def fence(p: Pen, start: tuple[float, float, float], end: tuple[float, float, float], posts: int = 7) -> None:
    """Posts and rails between two ends, each given as x, y and a height."""
    feet = np.linspace(start, end, posts)
    with p.halo(0.8):
        for x, y, height in feet:
            p.at(x, y, height / 50, turn=p.rand(-5, 5)).solid(poly("-3,0 -2.5,-50 2.5,-48 3,0"))
        for level in (0.4, 0.78):
            p.line(poly([(x, y - height * level + p.rand(-1, 1)) for x, y, height in feet]), 2.6)
