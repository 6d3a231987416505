"""Water and mud, placed in the plate's own measure."""

import numpy as np

from tools.plates.pen import Pen, Tone
from tools.plates.shapes import below, curve, oval, poly, rect


def water(p: Pen, y: float, tone: Tone = (0.3, 0.6), mirror: float = 0.6, glint: float | None = None) -> None:
    """Still water from y down, which mirrors what is already drawn. `glint` is the x of a path of light."""
    area = rect(-5, y, 610, 460 - y)
    p.fill(area, tone, 0, 0.6, wave=0.42, pitch=4.2)
    p.reflect(area, y, mirror)
    for _ in range(70 if glint is not None else 0):
        depth = p.rand(3, 450 - y)
        x, half = (glint or 0) + p.rand(-1, 1) * (10 + depth * 0.25), p.rand(4, 12 + depth * 0.12)
        p.cut(poly([(x - half, y + depth), (x + half, y + depth)]), 2.4, white=True)


def waves(
    p: Pen, top: float, bottom: float = 460, rows: int = 6, height: float = 22, tone: float = 0.6
) -> None:
    """A running sea. Draw a ship between two calls, so that it sits in the water."""
    for row in range(rows):
        near = (row + 1) / rows
        y, rise = top + (bottom - top) * (row / rows) ** 1.3, height * (0.3 + near * 0.7)
        x, crests = -p.rand(20, 120), []
        while x < 620:
            span, lift = rise * p.rand(4, 7), rise * p.rand(0.6, 1.2)
            crests.append(
                curve(
                    [
                        (x, y),
                        (x + span * 0.35, y - lift * 0.25),
                        (x + span * 0.68, y - lift),
                        (x + span * 0.8, y - lift * 0.4),
                        (x + span, y),
                    ],
                    False,
                )
            )
            x += span
        foot = 460 if row == rows - 1 else y + (bottom - top) / rows * 1.6 + 4
        p.fill(below(np.vstack(crests), foot), (tone + 0.3, tone, tone - 0.25), -5, 0.8, wave=0.6, bulge=0.15)
        for crest in crests:
            p.cut(crest[4:24] + (0, 1), rise * 0.22, white=True)
            p.solid(
                [
                    oval(a + p.rand(-4, 6), b + p.rand(-4, 5), p.rand(0.6, 1 + rise * 0.06))
                    for a, b in crest[11:24]
                ],
                white=True,
            )


def ripples(p: Pen, x: float, y: float, radius: float = 40) -> None:
    p.cut([oval(x, y, radius * t, radius * t * 0.16, -30, 210) for t in (0.6, 0.95, 1.3)], 1.7, white=True)


def waterfall(p: Pen, x: float, top: float, bottom: float, width: float = 50) -> None:
    half = width / 2
    p.fill(
        poly([(x - half * 0.7, top), (x + half * 0.7, top), (x + half, bottom), (x - half, bottom)]),
        (0.3, 0.05, 0.12),
        90,
        wave=0.7,
    )
    for _ in range(int(width * 0.6)):
        side, start = p.rand(-1, 1) * half, p.rand(0, 0.7)
        p.cut(
            poly([(x + side * (0.7 + 0.3 * t), top + (bottom - top) * t) for t in (start, start + 0.3)]),
            p.rand(0.6, 1.8),
        )
    for n in range(16):
        p.fill(oval(x + p.rand(-1.4, 1.4) * half, bottom - 12 + n, p.rand(7, 14)), 0, edge=0.5, bulge=0.25)


def mud(p: Pen, y: float, tone: Tone = (0.45, 0.8), pools: int = 14) -> None:
    """Tidal flats or a bog, with bright pools."""
    p.fill(rect(-5, y, 610, 460 - y), tone, -5, 0.6, wave=0.1, pitch=3.2)
    p.solid([oval(p.rand(0, 600), p.rand(y + 12, 450), p.rand(1, 4), p.rand(0.6, 1.3)) for _ in range(900)])
    for n in range(pools):
        near = (n + 1) / pools
        pool = p.at(n * 371 % 600, y + 4 + (440 - y) * near * near, 0.3 + near, n % 2 == 0)
        pool.fill("-70,0 -30,-5 10,-3 44,-6 76,-2 36,2 50,6 0,7 -24,3", 0.06, edge=1.4)
        pool.cut([f"{x},11 {x + 9},9 {x + 20},11" for x in range(-80, 60, 28)], 1.3, white=True)
