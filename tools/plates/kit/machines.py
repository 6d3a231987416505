"""Machines and spaceships."""

import math
from itertools import pairwise

from tools.plates.block import GOLD, RED
from tools.plates.pen import Pen
from tools.plates.shapes import Points, arch, limb, mirrored, oval, poly, rect


def gear(p: Pen, x: float, y: float, radius: float, tone: float = 0.3, colour: int = 0) -> None:
    teeth = max(8, int(radius / 3.5))
    corners = [
        ((n + t) * math.tau / teeth, radius - drop * 8)
        for n in range(teeth)
        for t, drop in ((0, 1), (0.15, 0), (0.45, 0), (0.6, 1))
    ]
    g = p.at(x, y)
    with g.halo():
        g.fill(
            poly([(r * math.cos(a), r * math.sin(a)) for a, r in corners]),
            tone,
            45,
            1.3,
            bulge=0.3,
            colour=colour,
        )
        for start in range(0, 360, 60):
            g.solid(
                poly(
                    [
                        *oval(0, 0, radius * 0.7 - 3, None, start + 8, start + 52),
                        *oval(0, 0, radius * 0.28, None, start + 42, start + 18),
                    ]
                )
            )
        g.fill(oval(0, 0, radius * 0.13), 0.6, bulge=0.6)


def pipe(p: Pen, course: Points, radius: float = 7, tone: float = 0.4, colour: int = 0) -> None:
    """Straight lengths between points, with a flange on each."""
    points = poly(course)
    with p.halo(0.8):
        p.fill(limb([(x, y, radius) for x, y in points], False), tone, 45, 1.2, bulge=0.7, colour=colour)
        for start, end in pairwise(points):
            x, y = (start + end) / 2
            p.at(x, y, turn=math.degrees(math.atan2(*(end - start)[::-1]))).fill(
                rect(-3, -radius * 1.35, 6, radius * 2.7), 0.15
            )


def dial(p: Pen, x: float, y: float, radius: float = 12) -> None:
    """A gauge or a clock."""
    d = p.at(x, y, radius / 12)
    d.fill(oval(0, 0, 12), 0.1, edge=1.3, colour=GOLD)
    d.fill(oval(0, 0, 9.6), 0)
    for turn in range(0, 360, 30):
        d.at(0, 0, turn=turn).line("0,-7.2 0,-9", 0.7)
    d.line("0,0 4,-6.4|0,0 -4,-2", 1.2)


def boiler(p: Pen, tone: float = 0.45) -> None:
    """A riveted tank with a fire door, 190 high, to a person's scale."""
    with p.halo():
        p.fill(arch(0, 0, 110, 190), tone, 90, 1.4, bulge=0.65)
        for y in (-136, -84, -8):
            p.line(f"-55,{y} 0,{y + 5} 55,{y}", 2)
            p.solid([oval(x, y - x * x / 600, 1.3) for x in range(-48, 50, 8)], white=True)
    p.fill(arch(0, -18, 46, 46), 0, edge=2.5, colour=GOLD)
    p.line([f"{x},-18 {x},-58" for x in (-12, -4, 4, 12)], 2)
    dial(p, -18, -108)
    dial(p, 16, -108, 9)


def crane(p: Pen) -> None:
    """A dockside crane, 220 high, that reaches to the right."""
    with p.halo(0.7):
        p.line(
            "-24,0 -12,-110|24,0 12,-110|-24,0 18,-55|24,0 -18,-55|-18,-55 12,-110|18,-55 "
            "-12,-110|10,-120 130,-220|16,-142 130,-220|-14,-170 -14,-140",
            3,
        )
        p.line(
            ["-14,-170 130,-220|130,-220 130,-130", poly("16,-142 36,-142 44,-162 62,-163 72,-180 88,-185")],
            1.1,
        )
        p.solid(rect(-30, -144, 50, 36))
        p.line("130,-132 130,-124 125,-119 129,-114 135,-118", 2)
    p.solid(rect(2, -137, 11, 11), colour=GOLD)


def rocket(p: Pen, burning: bool = False) -> None:
    """It stands on its fins, 240 high."""
    if burning:
        p.glow(0, 10, 130, gold=True)
        p.fill(mirrored("0,-24 14,-22! 18,20 0,110!"), 0, colour=GOLD)
    with p.halo():
        for flip in (False, True):
            p.at(0, 0, flip=flip).fill("20,-96! 50,-56 56,0! 40,-30 14,-36!", 0.25, 70, bulge=0.4, colour=RED)
        p.fill(mirrored("0,-240! 18,-196 29,-130 25,-66 15,-24!"), 0.22, 90, 1.4, bulge=0.65)
        p.fill(mirrored("0,-240! 11,-216 18,-196! 0,-193"), 0.2, 90, bulge=0.5, colour=RED)
        p.line("-28,-112 0,-107 28,-112|-24,-62 0,-58 24,-62", 1.2)
        p.fill([oval(0, y, 7.5) for y in (-168, -140)], 0, edge=2, colour=GOLD)
        p.fill("0,-92! 3,-50 0,4! -3,-50", 0.3, colour=RED)


def starship(p: Pen, tone: float = 0.25, burning: bool = True) -> None:
    """It is 340 long, centred on the origin, and heads right."""
    for y in (-22, 24) if burning else ():
        p.glow(-170, y, 60, 0.8)
        p.solid(f"-146,{y - 9}! -186,{y - 7} -270,{y}! -186,{y + 7} -146,{y + 9}!", colour=GOLD)
    with p.halo():
        p.fill(poly("-60,-24 -112,-80 -136,-80 -118,-24"), 0.2, 60, colour=RED)
        p.fill(poly("-44,-22 -30,-48 14,-48 42,-20"), tone + 0.1, bulge=0.4)
        p.line("-16,-48 -20,-76|-6,-48 -8,-64", 1.3, white=True)
        p.fill(
            "-128,-28! 30,-27 120,-14 172,4! 116,22 20,30 -128,28!",
            (tone - 0.3, tone, tone + 0.55),
            0,
            1.4,
            bulge=0.3,
        )
        p.line(["-128,4 40,5 170,4", [f"{x},-25 {x + 4},2 {x},27" for x in range(-60, 90, 36)]], 0.9)
        p.solid([rect(-50, -14, 150, 9), rect(-26, -42, 44, 8)])
        p.solid(
            [rect(x, -12, 5, 5) for x in range(-46, 96, 10)]
            + [rect(x, -40, 5, 4) for x in range(-22, 16, 8)],
            colour=GOLD,
        )
        p.fill(poly("20,14 -70,70 -104,70 -70,14"), tone + 0.1, 150)
        for y in (-22, 24):
            p.fill(f"-150,{y - 13}! -92,{y - 14} -70,{y} -92,{y + 14} -150,{y + 13}!", tone + 0.1, bulge=0.7)


def station(p: Pen) -> None:
    """A wheel in space, 340 across, centred on the origin."""
    ring = oval(0, 0, 155, 62)
    with p.halo():
        p.fill(limb("0,0,9 0,84,5", False), 0.45, 90, bulge=0.6)
        p.fill([limb([(0, 0, 4), (x, y, 4)], False) for x, y in ring[5::12]], 0.3, bulge=0.6)
        p.fill(limb([(x, y, 16 + y / 16) for x, y in ring], False), 0.3, 80, 1.3, bulge=0.7)
        p.solid([rect(x - 3.4, y - 1, 6.8, 8) for x, y in ring[1:36]])
        p.solid([rect(x - 2, y + 0.6, 4, 5) for x, y in ring[1:36]], colour=GOLD)
        p.fill([oval(0, -4, 28, 22), limb("0,0,11 0,-74,7 0,-112,1", False)], 0.25, 90, bulge=0.7)
        p.fill([rect(-62, -98, 48, 20), rect(14, -98, 48, 20)], 0.3, cross=True, colour=RED)


def dome(p: Pen) -> None:
    """A glazed habitat, 200 across."""
    with p.halo():
        p.fill(oval(0, -10, 100, 84, 180, 360), 0.15, bulge=0.55)
        p.line(
            [oval(0, -10, r, 84, 180, 360) for r in (20, 55, 82)]
            + [oval(0, y, r, 6, 0, 180) for y, r in ((-40, 93), (-66, 74))],
            1.1,
        )
        p.fill(rect(-104, -16, 208, 16), 0.85)
        p.solid([rect(x, -12, 9, 6) for x in range(-94, 94, 16)], colour=GOLD)


def dish(p: Pen) -> None:
    """A radio dish, 130 high."""
    with p.halo():
        p.line("-24,0 0,-76|24,0 0,-76|-24,0 13,-36|24,0 -13,-36", 2.6)
        d = p.at(0, -80, turn=35)
        d.fill(oval(0, -18, 52, 26, 0, 180), 0.5, bulge=0.5)
        d.fill(oval(0, -18, 52, 10), 0.08)
        d.line("-36,-18 0,-58|36,-18 0,-58", 1.3)
        d.solid(oval(0, -58, 4), colour=RED)


def robot(p: Pen, tone: float = 0.3) -> None:
    """It faces front, and is 115 high."""
    p.shadow(22)
    with p.halo():
        for flip in (False, True):
            s = p.at(0, 0, flip=flip)
            s.fill([limb("8,-50,6 11,-28,5 11,-8,6.4", False), arch(13, 0, 20, 9)], tone + 0.15, 0, bulge=0.6)
            s.fill(limb("22,-84,6 30,-66,4 29,-50,4.6", False), tone + 0.15, 0, bulge=0.6)
            s.fill([oval(11, -28, 5), oval(21, -85, 7)], tone, bulge=0.6)
            s.line(oval(29, -41, 5, 6, 120, 420), 2.6)
        p.fill(mirrored("0,-92 19,-90! 17,-66 11,-58! 14,-47! 0,-44"), tone, 90, bulge=0.6)
        p.fill(arch(0, -93, 21, 21), tone, 90, bulge=0.6)
        p.line("0,-114 0,-124|-11,-58 11,-58|-5,-97 5,-97", 1.3)
        p.solid(rect(-9, -107, 18, 6.4))
        p.solid([oval(-4, -104, 2.2), oval(4, -104, 2.2), oval(0, -125, 2)], colour=RED)
        dial(p, 0, -76, 7)
