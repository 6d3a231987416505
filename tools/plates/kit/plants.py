"""Trees and plants. Each stands on the pen's origin. At scale 1 a tree is about 200 high."""

import math

import numpy as np

from tools.plates.block import RED
from tools.plates.pen import Pen
from tools.plates.shapes import Array, curve, limb, oval, poly, ribbon

LEAF = curve("-3,0! 0,-1.3 3,0! 0,1.3")[::3]


def foliage(p: Pen, x: float, y: float, radius: float, tone: float = 0.8) -> None:
    """A clump of leaves: a dark mass, with leaves cut out of it on the side of the light."""
    size = max(0.62, 0.8 / p.scale**0.6)
    lobes = [oval(a, b, radius * p.rand(0.16, 0.3)) for a, b in oval(x, y, radius * 0.85, radius * 0.6)[::2]]
    p.fill([oval(x, y, radius * 0.9, radius * 0.65), lobes], tone + 0.08, -30, 0.6, bulge=0.35, wave=0.8)
    lit = p.lit_side
    for _ in range(int(radius * radius / size**2 * 0.2)):
        turn, out = p.rand(0, 6.283), p.rand() ** 0.5 * 1.12
        a, b = math.cos(turn) * out, math.sin(turn) * out
        if out > 1 or a * lit * 0.5 - b * 0.8 > p.rand(-0.45, 0.7):
            p.at(x + a * radius, y + b * radius * 0.74, size, turn=p.rand(-60, 60)).solid(
                LEAF, white=out <= 1
            )


def _bough(
    p: Pen,
    start: Array,
    angle: float,
    length: float,
    radius: float,
    depth: int,
    wood: list[Array],
    lean: float,
) -> None:
    step = np.array([math.sin(angle), -math.cos(angle)]) * length
    end = start + step
    middle = start + step / 2 + step[::-1] * (1, -1) * p.rand(-0.12, 0.12) * (0.3 if radius > 8 else 1)
    wood.append(
        ribbon(np.array([start - step * 0.05, middle, end]), np.array([radius, radius * 0.8, radius * 0.7]))
    )
    for side in (-1, 1, 0)[: (3 if p.rand() < 0.3 else 2) if depth else 0]:
        turn = angle * 0.88 + side * p.rand(0.25, 0.7) + lean
        _bough(
            p,
            end,
            turn,
            length * p.rand(0.62, 0.86),
            max(0.3 / p.scale, radius * 0.63),
            depth - 1,
            wood,
            lean,
        )


def bare_tree(p: Pen, lean: float = 0, depth: int = 6) -> None:
    """A `lean` of 0.15 makes it windswept."""
    wood: list[Array] = []
    _bough(p, np.zeros(2), lean, 58, 8.5, depth, wood, lean)
    p.solid([wood, "-18,2! -9,-5 -4,-18! 5,-18! 9,-5 19,2!"])
    p.cut(
        [
            f"{x},-3 {x * 0.8 + lean * 25},-24 {x * 0.7 + lean * 45},-46"
            for x in (p.lit_side * 5, p.lit_side * 2)
        ],
        0.9,
        white=True,
    )


def tree(p: Pen, tone: float = 0.8, fruit: bool = False) -> None:
    """An oak in leaf, or a fruit tree."""
    p.shadow(45)
    bare_tree(p, depth=3)
    for x, y in (
        (0, -168),
        (-42, -150),
        (44, -148),
        (-68, -112),
        (70, -110),
        (0, -128),
        (-34, -94),
        (40, -92),
    ):
        foliage(p, x + p.rand(-7, 7), y + p.rand(-7, 7), p.rand(30, 40), tone)
    if fruit:
        p.solid([oval(p.rand(-75, 75), p.rand(-160, -85), 3) for _ in range(22)], colour=RED)


def bush(p: Pen, tone: float = 0.8) -> None:
    for x, y in ((0, -28), (-22, -13), (20, -12)):
        foliage(p, x, y, 23, tone)


def trunk(p: Pen, width: float = 24, height: float = 460, tone: float = 0.65) -> None:
    """A great tree seen close, whose crown is out of the picture."""
    sway = p.rand(-1, 1) * width
    stem = limb(
        [
            (0, -width * 0.6, width),
            (sway * 0.3, -height * 0.3, width * 0.8),
            (-sway * 0.3, -height * 0.65, width * 0.7),
            (sway, -height, width * 0.65),
        ]
    )
    roots = [
        limb(
            [
                (side * width * 0.4, -width * 1.7, width * 0.5),
                (side * width * 1.1, -width * 0.2, width * 0.36),
                (side * width * 2.3, width * 0.3, 1),
            ]
        )
        for side in (-1, 0.2, 1)
    ]
    boughs = [
        limb(
            [
                (0, -height * at, width * 0.45),
                (side * width * 2.2, -height * (at + 0.13), width * 0.3),
                (side * width * 4.6, -height * (at + 0.36), width * 0.14),
            ]
        )
        for side, at in ((1, 0.55), (-1, 0.66))
    ]
    with p.halo():
        p.fill([stem, roots, boughs], tone, 90, 1.3, bulge=0.55, wave=1.1)


def pine(p: Pen, tone: float = 0.85, snow: bool = False) -> None:
    p.solid(poly("-4,0 0,-190 4,0"))
    for tier in range(9):
        y, half = -24 - tier * 19, 50 - tier * 5.2
        hem = [
            (half * t, y + p.rand(-3, 3) - 8 * (n % 2) - 5 * t * t)
            for n, t in enumerate(np.linspace(1, -1, 13))
        ]
        p.fill(
            poly([(0, y - 42), (half * 0.4, y - 19), *hem, (-half * 0.4, y - 19)]),
            (0, 0.1, 0.9) if snow else tone,
            70,
            0.7,
            across=(0.1, -0.3)[:: p.lit_side],
        )


def cypress(p: Pen) -> None:
    p.fill(
        "0,-190! 10,-140 18,-70 14,-14 2,-6! 2,0! -2,0! -2,-6! -15,-18 -18,-80 -9,-140",
        0.82,
        80,
        bulge=0.4,
        wave=1.5,
    )


def frond(p: Pen, length: float = 80, droop: float = 0.4, white: bool = False) -> None:
    """A feathered leaf that grows to the right."""
    rib = curve(
        [
            (0, 0),
            (length * 0.35, -length * 0.14),
            (length * 0.72, length * (droop * 0.35 - 0.16)),
            (length, length * (droop - 0.12)),
        ],
        False,
    )
    p.line(rib, 1, white)
    for n, (x, y) in enumerate(rib[2:]):
        reach = length * 0.2 * math.sin(0.45 + n / 8.8)
        p.cut(
            [
                poly([(x, y), (x + reach * 0.45, y + reach)]),
                poly([(x, y), (x + reach * 0.75, y - reach * 0.55)]),
            ],
            length * 0.034,
            white,
        )


def palm(p: Pen, lean: float = 30) -> None:
    with p.halo(0.7):
        p.fill(limb([(0, 0, 7), (lean * 0.2, -70, 5), (lean, -170, 3.6)]), 0.55, 0, bulge=0.5, pitch=4.5)
        for n, turn in enumerate((-70, -62, -38, -30, -4, 4, 34, 42)):
            frond(p.at(lean, -170, flip=n % 2 == 0, turn=turn), p.rand(66, 84))


def fern(p: Pen, white: bool = False) -> None:
    with p.halo(0 if white else 0.7):
        for n, turn in enumerate((-75, -64, -48, -38, -18, -10)):
            frond(p.at(0, 0, flip=n % 2 == 0, turn=turn), p.rand(48, 66), 0.3, white)


def vines(p: Pen, left: float, right: float, count: int = 8, length: float = 150) -> None:
    """Creepers that hang from the top of the plate."""
    with p.halo(0.7):
        for _ in range(count):
            x, drop = p.rand(left, right), length * p.rand(0.4, 1)
            stem = curve([(x + p.rand(-7, 7), drop * t / 3) for t in range(4)], False)
            p.line(stem, 1.3)
            for n, (a, b) in enumerate(stem):
                p.at(a, b, 1.5, n % 2 == 0, p.rand(20, 60)).solid(LEAF + (3, 0))


def grass(
    p: Pen,
    area: tuple[float, float, float, float] = (0, 380, 600, 445),
    count: int = 50,
    height: float = 12,
    white: bool = False,
) -> None:
    """Tufts between the left, top, right and bottom of an area. The nearer are the taller."""
    left, top, right, bottom = area
    for _ in range(count):
        near = p.rand()
        tuft = p.at(p.rand(left, right), top + (bottom - top) * near, height / 12 * (0.5 + near * 0.8))
        tuft.cut(
            [
                poly([(n, 1), (n * 1.5, -5), (n * 2.8 + p.rand(0, 3), -p.rand(7, 14))])
                for n in (-2, -1, 0, 1, 2)
            ],
            1,
            white,
        )


def reeds(p: Pen, count: int = 14) -> None:
    with p.halo(0.6):
        for n in range(count):
            x, height, lean = p.rand(-28, 28), p.rand(50, 100), p.rand(-14, 22)
            p.cut(curve([(x, 6), (x + lean * 0.3, -height * 0.6), (x + lean, -height)], False), 2)
            if n % 3 == 0:
                p.solid(limb([(x + lean * 0.7, -height * 0.84, 2.2), (x + lean, -height, 2.2)]))


def cactus(p: Pen) -> None:
    with p.halo():
        p.fill(
            [
                limb("0,0,10 0,-140,9"),
                limb("0,-56,7 -26,-62,7 -31,-104,6"),
                limb("0,-76,7 24,-82,7 28,-120,6"),
            ],
            0.55,
            90,
            bulge=0.5,
        )


def mushroom(p: Pen, colour: int = RED) -> None:
    """It is 100 high."""
    with p.halo():
        p.fill(limb("0,0,11 -4,-36,7 0,-72,7"), 0.15, 90, bulge=0.5)
        p.fill("-48,-66! -32,-92 0,-102 32,-92 48,-66! 0,-70", 0.2, bulge=0.5, colour=colour)
        p.solid(
            [oval(x, y, 5, 3) for x, y in ((-26, -82), (-4, -91), (20, -86), (4, -78), (33, -75))], white=True
        )
