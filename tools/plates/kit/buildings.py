"""Buildings. Those that take a View are measured in metres, and the rest stand on a pen's origin."""

import numpy as np

from tools.plates.block import GOLD, RED
from tools.plates.kit.perspective import Face, Triple, View
from tools.plates.pen import Pen
from tools.plates.shapes import arch, below, curve, mirrored, oval, poly, rect


def house(
    v: View,
    x: float,
    z: float,
    size: Triple = (7, 3, 5),
    turn: float = 0,
    finish: str = "stone",
    roof: str = "slate",
    *,
    tone: float = 0.15,
    lit: float = 0.4,
    rise: float = 0.5,
    gable: bool = False,
    plain: bool = False,
    y: float = 0,
) -> list[Face]:
    """A house of a width, height and depth, under slate, thatch or a "flat" roof. Returns its faces.

    `gable` turns a gable to the front, `lit` is the share of windows alight, and `plain` leaves them out.
    """
    p = v.pen
    faces = v.box(x, z, size, y, turn, tone, finish)
    for side, face in enumerate(faces[: 0 if plain else 4]):
        bays = max(1, round(face.width / 2.3))
        for storey in range(max(1, int(size[1] / 2.5))):
            for bay in range(bays):
                u = face.width * (bay + 0.5) / bays
                if storey == 0 and bay == bays // 2 and side != 2 and (side == 0 or bays > 2):
                    face.door(u)
                else:
                    face.window(u, 1 + storey * 2.5, lit=p.rand() < lit)
    if roof == "flat":
        v.box(x, z, (size[0] + 0.3, 0.3, size[2]), y + size[1], turn, tone - 0.2)
        return faces
    ends, sides = (faces[0:4:2], faces[1:4:2]) if gable else (faces[1:4:2], faces[0:4:2])
    peak = ends[0].width * rise
    for end in ends:
        end.fill(
            poly([(0, size[1]), (end.width / 2, size[1] + peak), (end.width, size[1])]),
            tone + end.shadow + 0.08,
        )
        if not plain and peak > 2:
            end.window(end.width / 2, size[1] + 0.35, 0.6, 0.8)
    for wall, opposite in (sides, sides[::-1]):
        slope = (opposite.origin + opposite.along - wall.origin) / 2 + (0, peak, 0)
        over = wall.along / wall.width * 0.3
        pitch = Face(v, wall.origin + wall.up - slope * 0.1 - over, wall.along + over * 2, slope * 1.1, True)
        p.shade(wall.map(rect(0, size[1] - 0.7, wall.width, 0.7)), 0.4)
        pitch.paint((0.2, 0.55) if roof == "thatch" else 0.68 + pitch.shadow * 0.6, roof)
    for end in ends:
        verge = poly(
            [
                (-0.3, size[1] - 0.6 * rise),
                (end.width / 2, size[1] + peak),
                (end.width + 0.3, size[1] - 0.6 * rise),
            ]
        )
        p.line(end.map(verge), min(5, 45 / z + 1))
    if not plain:
        end = ends[0] if not ends[0].hidden else ends[1]
        a, b, c = end.origin + end.along / 2 + end.up
        v.box(a, c, (0.6, 1.3, 0.6), b + peak - 0.3, turn, 0.55)
    return faces


def street(
    v: View,
    left: float = -4,
    right: float = 4,
    near: float = 6,
    count: int = 5,
    finish: str = "timber",
    tone: float = 0.15,
    lit: float = 0.4,
    height: float = 5.4,
) -> None:
    """Two rows of houses that run away from the eye."""
    for n in reversed(range(count)):
        for x, turn in ((left, 90), (right, -90)):
            size = (5, height + v.pen.rand(-0.3, 2.2), 6)
            house(
                v,
                x + v.pen.rand(-0.3, 0.3),
                near + 2.5 + n * 5,
                size,
                turn,
                finish,
                tone=tone,
                lit=lit,
                rise=0.62,
                gable=True,
            )


def battlements(
    v: View, x: float, z: float, size: Triple, turn: float = 0, tone: float = 0.25, y: float = 0
) -> list[Face]:
    """A castle's wall, keep or square tower."""
    faces = v.box(x, z, size, y, turn, tone, "stone")
    for face in faces[:4]:
        count = max(2, round(face.width / 1.7))
        step = face.width / (count * 2 - 1)
        for n in range(count):
            face.fill(rect(n * 2 * step, size[1], step, 0.9), tone + face.shadow)
        v.pen.solid(
            face.map([rect(u, size[1] - 1, 0.3, 0.5) for u in np.arange(0.2, face.width - 0.3, 0.75)])
        )
    return faces


def tower(
    p: Pen, height: float = 160, radius: float = 22, top: str = "cone", tone: float = 0.35, colour: int = 0
) -> None:
    """A round tower, topped by a "cone", "battlements", a "dome" or the "lamp" of a lighthouse."""
    light = (0.5, 0.15, -0.28, -0.12)[:: p.lit_side]
    foot = radius * (1.5 if top == "lamp" else 1.12)
    p.fill(poly([(-foot, 0), (-radius, -height), (radius, -height), (foot, 0)]), tone, 0, 1.3, across=light)
    for t in (0.2, 0.6) if top == "lamp" else ():
        low, high = foot + (radius - foot) * t, foot + (radius - foot) * (t + 0.2)
        band = poly(
            [
                (-low, -height * t),
                (low, -height * t),
                (high, -height * (t + 0.2)),
                (-high, -height * (t + 0.2)),
            ]
        )
        p.fill(band, 0.2, across=light, colour=RED)
    p.line(
        [
            rect(p.rand(-0.9, 0.5) * radius, -p.rand(0.05, 0.95) * height, 7, 3.6)
            for _ in range(int(height / 6))
        ],
        0.6,
    )
    for n, t in enumerate((0.82, 0.52)):
        p.fill(
            arch(radius * (0.3 * n - 0.15), -height * t, radius * 0.32, radius * 0.65),
            n,
            colour=0 if n else GOLD,
        )
    t_pen = p.at(0, -height, radius / 20)
    t_pen.fill(poly("-20,7 -25,0 -25,-5 25,-5 25,0 20,7"), tone, 90, across=light)
    if top == "cone":
        t_pen.fill(
            "-29,-5! -12,-30 0,-66! 12,-30 29,-5! 0,-3",
            0.25 if colour else 0.6,
            0,
            across=light,
            colour=colour,
        )
        t_pen.line("0,-66 0,-82")
        t_pen.fill("0,-82! 17,-78! 0,-74!", 0, edge=0.6, colour=RED)
    elif top == "dome":
        t_pen.fill(mirrored("0,-56! 8,-42 24,-26 20,-5!"), 0.2, 90, bulge=0.6, colour=colour)
    elif top == "lamp":
        t_pen.fill(rect(-14, -32, 28, 27), 0, colour=GOLD)
        t_pen.line(
            "-5,-5 -5,-32|5,-5 5,-32|-25,-14 25,-14|-25,-5 -25,-14|25,-5 25,-14|-15,-5 -15,-14|15,-5 15,-14"
        )
        t_pen.solid(mirrored("0,-52! 3,-44 13,-39 18,-31!"))
    else:
        t_pen.fill([rect(x, -14, 8, 10) for x in (-25, -11, 3, 17)], tone, 90, across=light)


def skyline(
    p: Pen,
    y: float,
    height: float = 60,
    tone: float = 0.5,
    modern: bool = False,
    lit: float = 0.3,
    left: float = -10,
    right: float = 610,
) -> None:
    """A far town of gables and spires, or of towers."""
    x = left
    while x < right:
        width, top = p.rand(22, 46), height * p.rand(0.45, 1)
        b = p.at(x, y)
        if modern:
            cap = [
                rect(width * 0.2, -top - 12, width * 0.6, 13),
                rect(width * 0.48, -top - p.rand(12, 40), 1.4, 30),
            ]
        else:
            peak = height * 1.1 if p.rand() < 0.12 else width * 0.45
            cap = [
                poly([(-2, -top), (width / 2, -top - peak), (width + 2, -top)]),
                rect(width * 0.75, -top - 17, 4, 17),
            ]
        b.fill(
            [rect(0, -top, width, top), cap],
            tone + p.rand(-0.1, 0.1),
            90,
            0.8,
            across=(0.15, 0, -0.1)[:: p.lit_side],
        )
        panes = [
            rect(a, -c, 3, 4.5)
            for a in np.arange(5, width - 5, 7.5)
            for c in np.arange(12, top - 3, 11)
            if p.rand() < lit
        ]
        b.solid(panes, colour=GOLD)
        x += width * p.rand(0.8, 1.05)


def bridge(
    p: Pen, span: float = 420, height: float = 110, arches: int = 1, tone: float = 0.2, hump: float = 20
) -> None:
    """A stone bridge from the side, with the water at the origin. What is behind shows through it."""
    half, bay = span / 2, span * 0.8 / arches
    deck = curve([(-half, -height + hump), (0, -height), (half, -height + hump)], False)
    rings = [
        oval(
            bay * (n - (arches - 1) / 2),
            0,
            bay * 0.42,
            height * 0.7 - hump * abs(n - (arches - 1) / 2) / arches,
            0,
            -180,
        )
        for n in reversed(range(arches))
    ]
    shape = np.vstack([below(deck, 0)[:-1], *rings, [(-half, 0)]])
    p.fill(shape, (tone, tone + 0.3), 0, 1.4, rough=0.2)
    with p.inside(shape):
        p.line(
            [
                rect(x + y % 18, y, 18, 9)
                for x in range(-int(half) - 18, int(half), 18)
                for y in range(-int(height), 0, 9)
                if p.rand() < 0.5
            ],
            0.7,
        )
    for ring in rings:
        inner = ring[np.linspace(0, len(ring) - 1, min(len(ring), 24)).astype(int)]
        outer = inner + (inner - (ring[:, 0].mean(), 0)) * height * 0.13 / (bay * 0.42, height * 0.7)
        for n in range(len(inner) - 1):
            p.fill(poly([inner[n], inner[n + 1], outer[n + 1], outer[n]]), p.rand(0, 0.2), 90)
        p.line(ring, 3)
    p.fill(np.vstack([deck, deck[::-1] + (0, 6)]), 0.02)
    p.line(deck + (0, 8), 2.2)


def pillar(
    v: View,
    x: float,
    z: float,
    height: float = 5,
    radius: float = 0.35,
    tone: float = 0.3,
    broken: bool = False,
    y: float = 0,
) -> None:
    slab = (radius * 2.7, radius * 0.8, radius * 2.7)
    v.box(x, z - radius * 1.35, slab, y, tone=tone)
    v.column(x, z, radius, height - slab[1], y + slab[1], tone, radius * 0.86)
    if not broken:
        v.column(x, z, radius * 0.86, radius * 0.7, y + height - radius * 0.7, tone, radius * 1.3, 0)
        v.box(x, z - radius * 1.35, slab, y + height, tone=tone)


def steps(
    v: View,
    x: float,
    z: float,
    width: float,
    count: int,
    y: float = 0,
    rise: float = 0.2,
    tread: float = 0.32,
    tone: float = 0.5,
) -> None:
    """A flight that climbs away from the eye."""
    for n in reversed(range(count)):
        front, *_, top = v.box(x, z + n * tread, (width, rise, tread), y + n * rise, tone=tone)
        top.paint(0.03)
        front.fill(rect(0, rise * 0.7, width, rise * 0.3), 0, 0.6)


def tent(p: Pen, colour: int = 0) -> None:
    """It is to a person's scale."""
    p.shadow(80)
    with p.halo():
        p.fill("-20,-115! 30,-106 80,-108! 104,-50 135,-6! 50,0!", 0.5, 62, colour=colour)
        p.fill("-20,-115! 10,-52 50,0! -90,0! -50,-52", 0.06, 100, colour=colour)
        p.solid("-20,-92! -10,-40 10,0! -46,0! -28,-40")
        p.line("-20,-126 -20,-112 |-20,-114 -125,4|80,-118 80,-106|80,-108 165,-2")


def stall(p: Pen, colour: int = RED) -> None:
    """A market stall with a striped awning, to a person's scale."""
    p.shadow(60)
    p.fill(rect(-56, -116, 112, 70), 0.85, 90)
    with p.halo():
        p.solid([rect(-60, -120, 3.4, 120), rect(57, -120, 3.4, 120)])
        p.fill(rect(-62, -46, 124, 40), (0.6, 0.2), 90)
        for n in range(24):
            p.fill(
                oval(-52 + n % 13 * 8.6 + n // 13 * 8, -50 - n // 13 * 6, 4.6),
                0.05,
                edge=0.7,
                bulge=0.3,
                colour=(GOLD, 0, RED)[n % 13 // 5],
            )
        for n in range(8):
            a, b = -72 + n * 18, -56 + n * 14
            p.fill(
                [
                    poly([(a, -112), (b, -146), (b + 14, -146), (a + 18, -112)]),
                    oval(a + 9, -112, 9, 8, 0, 180),
                ],
                0.08,
                90,
                0.8,
                colour=colour * (n % 2),
            )


def lock_gates(
    v: View, z: float, width: float = 4, height: float = 3, y: float = 0, leak: bool = True
) -> None:
    """The gates of a canal lock, seen from below, with their balance beams. They stand on the level y."""
    for side in (-1, 1):
        leaf = v.wall(side * width / 2, z, 0, z + 0.6, height, y)
        leaf.paint(0.72 + side * 0.1, "planks")
        leaf.fill([rect(0, level, leaf.width, 0.14) for level in np.arange(0.3, height, 0.8)], 0.35)
        leaf.fill(rect(-width * 0.7, height, leaf.width + width * 0.7, 0.3), 0.03, 1.4)
        leaf.fill(rect(-width * 0.7, height, 0.7, 0.3), 0.95)
        v.pen.line(
            leaf.map([rect(u, height + 0.3, leaf.width / 2 - 0.1, 0.8) for u in (0.1, leaf.width / 2)]),
            2,
            closed=True,
        )
        if leak:
            leaf.fill(
                f"0.9,{height * 0.5}! 1.1,{height * 0.5}! 1.35,{height * 0.25} "
                f"1.5,0! 0.6,0! 0.7,{height * 0.25}",
                0.1,
                0.6,
                upright=True,
            )
