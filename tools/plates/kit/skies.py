"""Skies, weather and light, placed in the plate's own measure."""

import math

from tools.plates.block import GOLD
from tools.plates.pen import Pen, Tone
from tools.plates.shapes import WHOLE, jagged, limb, mirrored, oval, poly, rect


def sky(p: Pen, tone: Tone = (0.45, 0.05), horizon: float = 300) -> None:
    """Fills the plate. The tones run from its top to the horizon."""
    p.fill(rect(-5, -5, 610, horizon + 5), tone, edge=0, wave=0.08, pitch=3.9)
    p.fill(rect(-5, horizon, 610, 460 - horizon), tone[-1] if isinstance(tone, tuple) else tone, edge=0)


def night(p: Pen, horizon: float = 300, low: float = 0.4) -> None:
    sky(p, (0.97, 0.85, low), horizon)
    stars(p, 70, horizon * 0.6)


def space(p: Pen) -> None:
    p.fill(WHOLE, 1, -25, 0, wave=0.5)
    p.shade(limb("-20,330,40 200,230,60 400,150,45 640,20,60"), -0.2, 40)
    stars(p, 260, 450)


def stars(p: Pen, count: int, bottom: float = 200) -> None:
    for n in range(count):
        star = p.at(p.rand(0, 600), p.rand(0, bottom), p.rand(0.5, 1.2))
        star.solid(mirrored("0,-6! 1,-1! 6,0! 1,1! 0,6!") if n % 14 == 0 else oval(0, 0, 1), white=True)


def sun(p: Pen, x: float, y: float, radius: float = 28, beams: bool = False) -> None:
    p.glow(x, y, radius * 6.5)
    if beams:
        rays(p, x, y)
    p.fill(oval(x, y, radius), 0, colour=GOLD)


def moon(p: Pen, x: float, y: float, radius: float = 28, crescent: bool = False) -> None:
    p.glow(x, y, radius * 5, 0.45 if crescent else 0.75)
    m = p.at(x, y, radius / 30)
    if crescent:
        m.fill("-10,-28! 16,-25 30,0 16,25 -14,26! 8,17 15,0 8,-18", 0)
    else:
        m.fill(oval(0, 0, 30), 0)
        m.fill(
            "-22,-4 -14,-19 0,-22 10,-14 2,-8 -8,-8 -6,4 -15,12|10,-6 18,-10 23,0 17,4",
            0.17,
            edge=0,
            pitch=2.8,
        )


def rays(
    p: Pen, x: float, y: float, start: float = 0, end: float = 360, count: int = 18, power: float = 0.22
) -> None:
    """Shafts of light from a point. Angles run clockwise from the right."""
    step = (end - start) / count
    angles = [(start + n * step, start + (n + p.rand(0.3, 0.6)) * step) for n in range(count)]
    ends = [
        [(x + 800 * math.cos(math.radians(a)), y + 800 * math.sin(math.radians(a))) for a in pair]
        for pair in angles
    ]
    p.shade([poly([(x, y), *pair]) for pair in ends], -power)


def cloud(p: Pen, x: float, y: float, width: float = 180, tone: float = 0.08) -> None:
    """A heaped cloud with a flat base at y. A tone near 0.7 makes a storm."""
    c = p.at(x, y, width / 200)
    for middle, half, top in ((p.rand(-20, 20), 55, 52), (-42, 48, 26), (44, 50, 22)):
        puffs = [
            oval(
                middle + half * t,
                -top * (1 - t * t) * p.rand(0.7, 1) - 3,
                p.rand(14, 21) * (1.1 - t * t * 0.6),
            )
            for t in (-1, -0.8, -0.55, -0.3, 0, 0.3, 0.55, 0.8, 1)
        ]
        c.fill(
            [puffs, oval(middle, -top * 0.3, half, top * 0.4 + 5), oval(middle, 1, half * 1.5, 6)],
            (tone - 0.08, tone + 0.12, tone + 0.2),
            0,
            0,
            bulge=0.32,
            pitch=3.4,
        )
        c.cut([puff[len(puff) // 2 : -2] for puff in puffs[2:7:2]], 0.9)


def streaks(p: Pen, top: float = 50, bottom: float = 170, count: int = 5, tone: float = 0.6) -> None:
    """The long thin clouds of dawn and dusk."""
    for n in range(count):
        c = p.at(
            n * 371 % 600 + p.rand(-40, 40), top + (bottom - top) * n / count, p.rand(0.7, 1.3), n % 2 == 0
        )
        c.fill(
            "-110,0! -60,-5 -34,-11 -8,-9 14,-14 44,-6 100,-1! 40,3 66,7! 0,6 -50,3",
            (tone, tone * 0.6),
            edge=0,
            pitch=3.2,
        )


def smoke(p: Pen, height: float = 90, drift: float = 40, tone: float = 0.12) -> None:
    """It rises from the origin."""
    puffs = [
        oval(
            drift * t * t + p.rand(-1, 1) * height * 0.09 * t,
            -height * t,
            height * (0.025 + t * p.rand(0.08, 0.17)),
        )
        for t in (n / 22 for n in range(23))
    ]
    p.fill(puffs, tone, -20, 0.5, bulge=0.4)
    p.cut([puff[len(puff) // 2 :] for puff in puffs[7::2]], 0.9, white=tone > 0.5)


def mist(p: Pen, y: float, depth: float = 22, amount: float = 0.6) -> None:
    p.shade(
        [oval(x, y + p.rand(-0.5, 0.5) * depth, 150, depth * p.rand(0.5, 1)) for x in (40, 220, 400, 580)],
        -amount,
        depth * 0.7,
    )


def rain(p: Pen, count: int = 260, slant: float = -0.3, white: bool = True) -> None:
    for _ in range(count):
        x, y, length = p.rand(0, 620), p.rand(-20, 450), p.rand(14, 38)
        p.cut(poly([(x, y), (x + slant * length, y + length)]), 0.9, white)


def specks(
    p: Pen,
    area: tuple[float, float, float, float] = (0, 0, 600, 450),
    count: int = 300,
    size: float = 1.4,
    white: bool = True,
    colour: int = 0,
) -> None:
    """Snow, sparks, dust or gravel, between the left, top, right and bottom of an area."""
    left, top, right, bottom = area
    p.solid(
        [oval(p.rand(left, right), p.rand(top, bottom), size * p.rand(0.5, 1.2)) for _ in range(count)],
        white,
        colour,
    )


def lightning(p: Pen, x: float, y: float, length: float = 180) -> None:
    p.glow(x, y + length * 0.4, length * 0.8, 0.6)
    bolt = p.at(x, y, length / 100)
    for course, width in (
        ("0,0 -12,30 2,48 -16,104", 3),
        ("-12,30 -30,44 -36,66", 1.5),
        ("2,48 16,62 20,84", 1.5),
    ):
        fork = jagged(course, 0.3, p.seed(), 2)
        bolt.cut(fork, width + 1.6)
        bolt.cut(fork, width, colour=GOLD)


def planet(p: Pen, x: float, y: float, radius: float, ring: bool = False, colour: int = 0) -> None:
    w = p.at(x, y, radius / 100, turn=-16)
    if ring:
        w.line([oval(0, 0, r, r * 0.22, 180, 360) for r in range(135, 190, 15)], 2, white=True)
    with w.halo():
        w.fill(oval(0, 0, 100), 0.35, bulge=0.75, rough=0.3, colour=colour, wave=0.3)
    if ring:
        w.solid(poly([*oval(0, 0, 133, 29, 0, 180), *oval(0, 0, 184, 41, 180, 0)]))
        w.line([oval(0, 0, r, r * 0.22, 0, 180) for r in range(135, 190, 15)], 2, white=True)
