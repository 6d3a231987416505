"""Things that stand about. Each stands on the pen's origin, and is to a person's scale."""

from itertools import pairwise

from tools.plates.block import GOLD, RED
from tools.plates.pen import Pen
from tools.plates.shapes import Points, arch, curve, limb, mirrored, oval, poly, rect


def flame(p: Pen, logs: bool = False) -> None:
    """It is 45 high. Call `glow` first, for the light that it throws."""
    tongues = "0,0 -13,-5 -16,-17 -13,-29! -8,-20! -6,-33 3,-48! 3,-35 8,-24! 13,-33! 16,-15 12,-4"
    p.fill(tongues, 0, edge=0.7, colour=RED)
    p.at(0, -1, 0.72, flip=True).solid(tongues, colour=GOLD)
    p.at(0, -2, 0.32).solid(tongues, white=True)
    for log in ("-20,2,3 14,-4,2.6", "20,2,3 -12,-4,2.6") if logs else ():
        p.fill(limb(log), 0.8, bulge=0.5)


def lantern(p: Pen) -> None:
    p.glow(0, -9, 46, 0.9, gold=True)
    p.fill(poly("-4,-2 -5,-14 5,-14 4,-2"), 0, colour=GOLD)
    p.solid([poly("-6,-14 0,-19 6,-14"), rect(-5, -2, 10, 2), rect(-0.4, -14, 0.8, 12)])
    p.line(oval(0, -20, 2.2), 0.8)


def candle(p: Pen) -> None:
    p.glow(0, -17, 42, 0.9, gold=True)
    p.fill(rect(-1.4, -13, 2.8, 12), 0, edge=0.7)
    p.solid(oval(0, -1, 5, 1.4))
    p.fill("0,-13.6 -1.7,-16 0,-22! 1.7,-16", 0, edge=0.5, colour=RED)


def sconce(p: Pen) -> None:
    """A torch on a wall."""
    p.glow(0, -30, 95, 0.95, gold=True)
    p.solid(poly("-1.5,6 -3,-14 -6,-20 6,-20 3,-14 1.5,6"))
    flame(p.at(0, -20, 0.5))


def street_lamp(p: Pen) -> None:
    p.glow(0, -185, 110, 0.9)
    with p.halo(0.8):
        p.solid([mirrored("0,-172! 2,-172! 2.6,-44! 5,-38! 5,-8! 8,0!"), rect(-12, -160, 24, 2)])
    lantern(p.at(0, -170, 1.9))


def barrel(p: Pen, tone: float = 0.4) -> None:
    p.shadow(18)
    with p.halo(0.8):
        p.fill(mirrored("0,-50 15,-49! 19.6,-25 15,-1! 0,2"), tone, 90, bulge=0.55)
        p.line("-17,-41 0,-38 17,-41|-19,-31 0,-28 19,-31|-19,-19 0,-16 19,-19|-17,-9 0,-6 17,-9", 1.7)
        p.fill(oval(0, -49, 15, 3.2), 0.15)


def sack(p: Pen) -> None:
    p.fill("-15,0 -17,-16 -10,-30 -3,-35! -8,-43! 7,-42! 3,-35! 12,-28 17,-12 14,0 0,2", 0.22, 60, bulge=0.5)
    p.cut("-5,-35 0,-34 5,-35|-2,-33 -6,-26 -7,-20|2,-33 5,-27 6,-22", 1.3)


def chest(p: Pen, gold: bool = False, colour: int = 0) -> None:
    """A chest or travelling trunk. With `gold` it stands open, and shines."""
    p.shadow(26)
    if gold:
        p.glow(0, -32, 80, 0.9, gold=True)
    with p.halo():
        p.fill(
            poly("-25,-26 -21,-54 29,-54 25,-26") if gold else "-26,-25! -22,-36 0,-38 22,-36 26,-25!",
            0.8 if gold else 0.25,
            colour=colour,
        )
        if gold:
            hoard(p.at(0, -24, 0.42))
        p.fill(rect(-26, -25, 52, 25), (0.3, 0.6), colour=colour)
        p.fill([rect(x, -25, 4, 25) for x in (-26, -13, 9, 22)], 0.05, edge=0.8)
        p.fill(rect(-3, -25, 6, 9), 0, colour=GOLD)


def hoard(p: Pen) -> None:
    """A heap of coins, 120 across."""
    p.fill("-62,0! -32,-16 -4,-32 26,-20 62,0! 0,4", 0.05, bulge=0.35, colour=GOLD)
    for _ in range(90):
        x = p.rand(-54, 54)
        p.fill(oval(x, -p.rand(0, 30 - abs(x) * 0.52), 2.8, 1.4), 0, edge=0.5, colour=GOLD)


def chair(p: Pen, throne: bool = False) -> None:
    """A chair from the side, for the pose "sit". A throne is seen from the front."""
    with p.halo(0.8):
        if throne:
            p.fill(
                mirrored("0,-128! 10,-108 21,-102! 25,-118! 28,-100! 26,-44! 33,-44! 33,0!"),
                0.15,
                90,
                bulge=0.4,
                colour=GOLD,
            )
            p.fill(arch(0, -30, 36, 72, True), 0.25, 90, bulge=0.4, colour=RED)
            p.fill(rect(-24, -32, 48, 9), 0.1, colour=RED)
            p.fill(rect(-24, -22, 48, 22), 0.75)
        else:
            p.solid(
                [
                    limb("-12,0,1.5 -10,-24,1.8 -14,-60,1.5"),
                    rect(-11, -25, 26, 3.4),
                    rect(11, -24, 3, 24),
                    rect(-11, -10, 23, 1.6),
                ]
            )


def bottle(p: Pen, colour: int = 0) -> None:
    with p.halo(0.7):
        p.fill(
            mirrored("0,-19! 1.3,-19! 1.4,-13 3.8,-10 3.8,0!"),
            0.1 if colour else 0.8,
            90,
            0.8,
            bulge=0.5,
            colour=colour,
        )


def mug(p: Pen) -> None:
    p.line(oval(4, -4.6, 2.8), 1.2)
    p.fill(rect(-3.4, -9, 6.8, 9), 0.15, 90, 0.8, bulge=0.5)


def urn(p: Pen, colour: int = 0) -> None:
    with p.halo(0.8):
        p.line([oval(side * 10, -37, 5, 6) for side in (-1, 1)], 1.8)
        p.fill(mirrored("0,-48! 9,-48! 6,-41 15,-29 12,-13 5,-4 8,0!"), 0.3, 0, bulge=0.6, colour=colour)


def cauldron(p: Pen) -> None:
    flame(p.at(0, 0, 0.9), logs=True)
    with p.halo():
        p.fill(mirrored("0,-50 22,-50! 20,-45! 26,-32 17,-16 0,-13"), 0.8, bulge=0.5)
        p.fill(oval(0, -50, 22, 4), 0.1, colour=GOLD)


def book(p: Pen) -> None:
    """It lies open."""
    p.fill(mirrored("0,-10! 7,-12.4 14,-11! 18,-1! 8,-2.4 0,0!"), 0, edge=0.9)
    p.line(
        [
            "0,-10 0,0",
            [f"{s * 2},{y} {s * 8},{y - 1.4} {s * 13},{y - 0.6}" for s in (-1, 1) for y in (-8, -5.6, -3.2)],
        ],
        0.4,
    )


def skull(p: Pen) -> None:
    with p.halo(0.7):
        p.fill(mirrored("0,-15 5,-13 6.4,-8 5.4,-4! 3.4,-3.4! 3,0!"), 0.02, edge=0.7, bulge=0.25)
        p.solid([oval(-2.6, -7.4, 1.8), oval(2.6, -7.4, 1.8), poly("0,-6 1,-3.6 -1,-3.6")])
        p.line("-1.6,-2.2 -1.6,0|0,-2.2 0,0|1.6,-2.2 1.6,0", 0.4)


def gravestone(p: Pen, cross: bool = False, tone: float = 0.2) -> None:
    p.shadow(16)
    shape = (
        poly(mirrored("0,-72 5,-72 5,-56 18,-56 18,-46 5,-46 5,-8 13,-8 13,0"))
        if cross
        else arch(0, 0, 32, 52)
    )
    with p.halo(0.8):
        p.fill(shape + (-4 * p.lit_side, 0), 0.9)
        p.fill(shape, (tone - 0.1, tone + 0.2), 80, rough=0.4)
        if not cross:
            p.line("-8,-36 8,-36|-10,-29 10,-29|-6,-22 6,-22", 1.2)


def signpost(p: Pen) -> None:
    with p.halo():
        p.fill(rect(-3, -135, 6, 135), 0.7, 90)
        for y, flip in ((-120, False), (-101, True)):
            arm = p.at(0, y, flip=flip, turn=-5)
            arm.fill(poly("-8,-7 42,-7 52,0 42,7 -8,7"), 0.04)
            arm.line("4,0 14,0|18,0 25,0|29,0 40,0", 2)


def ladder(p: Pen, height: float = 150) -> None:
    with p.halo(0.8):
        p.solid(
            [
                rect(-12, -height, 2.6, height),
                rect(10, -height, 2.6, height),
                [rect(-12, -y, 24, 2) for y in range(12, int(height), 16)],
            ]
        )


def chain(p: Pen, course: Points, link: float = 3) -> None:
    line, travelled = curve(course, False), 0.0
    with p.halo(0.5):
        for start, end in pairwise(line):
            length = float(((end - start) ** 2).sum() ** 0.5)
            while travelled < length:
                x, y = start + (end - start) * travelled / length
                p.line(oval(x, y, link * 0.75, link), 1.2)
                travelled += link * 1.6
            travelled -= length


def rope(p: Pen, course: Points, width: float = 2) -> None:
    p.line(curve(course, False), width + 2, white=True)
    p.line(curve(course, False), width)


def well(p: Pen) -> None:
    p.shadow(40)
    with p.halo():
        p.solid(
            [
                rect(-33, -110, 5, 70),
                rect(28, -110, 5, 70),
                rect(-38, -88, 80, 4),
                rect(-0.6, -86, 1.2, 22),
                poly("-6,-66 6,-66 5,-54 -5,-54"),
            ]
        )
        p.fill(poly("-48,-104 -30,-132 30,-132 48,-104"), 0.6)
        p.fill("-38,-42! 38,-42! 38,0! 0,5 -38,0!", 0.25, bulge=0.5)
        p.line([rect(x + y % 4 * 3, y, 14, 10) for x in range(-38, 20, 14) for y in range(-40, 0, 10)], 0.8)
        p.fill(oval(0, -42, 38, 5), 0.9)


def hay(p: Pen) -> None:
    p.fill("-60,0! -48,-34 -14,-60 24,-54 50,-28 62,0! 0,4", 0.2, 75, 0.6, bulge=0.45, wave=1.5, colour=GOLD)
    p.cut([poly([(x, -p.rand(6, 22)), (x * 1.15 + p.rand(-6, 6), 5)]) for x in range(-56, 58, 4)], 0.9)
