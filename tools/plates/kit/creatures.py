"""Birds, and things from the water. Each faces right, and is to a person's scale."""

from tools.plates.block import GOLD, RED
from tools.plates.pen import Pen
from tools.plates.shapes import curve, limb, mirrored, oval, poly


def goose(p: Pen, hiss: bool = False, tone: float = 0.04) -> None:
    """A hissing goose has its neck out and its wings up."""
    p.shadow(12)
    with p.halo():
        p.line("-2,-11 -3,-1|3,-11 5,-1", 1.4)
        p.fill("-4,-1.6! 3,0! -4,.6!|4,-1.6! 11,0! 4,.6!", 0, edge=0.6, colour=GOLD)
        neck = (
            "9,-20,5.4 17,-24,3.2 25,-23,2.3 32,-26,2.3"
            if hiss
            else "9,-19,6 12,-28,3.2 10.6,-37,2.3 12,-43,2.4"
        )
        h = p.at(33, -26.6, turn=-8) if hiss else p.at(13, -44, turn=6)
        if hiss:
            p.fill("6,-24! 12,-40 6,-58! 1,-50! -1,-52! -3,-40 -3,-24!", tone + 0.3, 70)
        p.fill(
            ["-23,-26! -12,-25 0,-27 11,-24 14,-16 7,-9 -6,-8.6 -16,-16", limb(neck)], tone, 10, bulge=0.35
        )
        h.fill(
            "2.6,-2! 10,.6! 4,.8! 9,3.4! 2,2.4!" if hiss else "2.6,-2.2! 10,1.4! 2.6,2!",
            0,
            edge=0.6,
            colour=GOLD,
        )
        h.fill("-3,2 -3,-2 0,-3.2 3.2,-2 3.2,2 0,2.8", tone, edge=0)
        h.line("-3.4,0 -2.6,-2.4 0,-3.3 3.2,-2 3.2,2 1,3")
        h.solid(oval(1, -0.8, 0.7))
        if hiss:
            p.fill(
                "6,-20! 1,-38 -18,-56! -16,-48! -21,-47! -16,-41! -20,-38! -14,-34! -16,-30! -7,-20!",
                tone + 0.06,
                40,
                bulge=0.2,
            )
            p.cut("-2,-32 -9,-41 -16,-48|-3,-28 -10,-35 -16,-41|-4,-24 -9,-29 -14,-34", 0.7)
        else:
            p.fill("7,-21 0,-24.6 -10,-24 -20,-23! -10,-16 1,-14.6", tone + 0.1, 15, 0.8, bulge=0.25)
            p.cut("-2,-21 -9,-21 -17,-22.4|0,-18 -6,-18 -13,-19.6", 0.7)


def gull(p: Pen, flying: bool = True, tone: float = 0.03) -> None:
    """With a tone near 1 it is a crow."""
    with p.halo():
        if flying:
            p.fill("4,-2! 12,-13 27,-19! 15,-8 -2,1!", tone + 0.3, 30, 0.8)
            p.fill("-17,0! -7,-1.6 4,-3 11,-4 15,-1.6 10,1.6 0,4 -8,3 -16,4!", tone, 0, 0.8, bulge=0.3)
            p.fill("5,-1! 0,-15 -10,-20 -29,-22! -12,-13 -5,0!", tone + 0.08, 30, 0.8)
            p.solid("-20,-21.6! -30,-22.4! -20,-17!")
            h = p.at(12, -2)
        else:
            p.line("-1,-7 -1,0 2,0|2,-7 3,0 6,0", 0.8)
            p.fill(
                "-14,-10! -4,-14 3,-16 5,-21 9,-22 11,-19 9,-15 8,-9 1,-6 -6,-7.6", tone, 0, 0.8, bulge=0.3
            )
            p.fill("5,-14 -3,-14.6 -17,-11! -4,-8.6 3,-10", tone + 0.45, 10, 0.7)
            h = p.at(8, -19.4)
        h.fill("2,-1! 7,.2 7.4,1.6! 2,1!", 0, edge=0.5, colour=GOLD)
        h.solid(oval(0, -0.4, 0.6), white=tone > 0.5)


def birds(p: Pen, count: int = 5, spread: float = 50, white: bool = False) -> None:
    """A far flock."""
    for _ in range(count):
        b = p.at(
            p.rand(-spread, spread), p.rand(-spread, spread) * 0.4, p.rand(0.6, 1.2), turn=p.rand(-20, 20)
        )
        b.solid("-10,-2! -4,-4.4 0,-.6! 4,-5 10,-3.6! 4,-2.6 0,2! -4,-2", white)


def bat(p: Pen) -> None:
    with p.halo():
        p.solid(mirrored("0,-3! 2,-6! 3,-2! 10,-9! 22,-3! 16,-2 14,3! 9,1 6,5! 3,3 0,7!"))


def crab(p: Pen, colour: int = RED, shell: bool = False) -> None:
    """It is seen from the front, 130 across, with its claws up. A hermit crab has a shell."""
    p.shadow(40)
    with p.halo():
        if shell:
            for x, y, size in ((26, -88, 8), (20, -76, 16), (10, -60, 26), (0, -42, 35)):
                p.fill(oval(x, y, size, size * 0.75), 0.2, 60, bulge=0.6)
        for flip in (False, True):
            s = p.at(0, 0, flip=flip)
            for leg in (
                "20,-28,3.4 48,-42,3 64,-26,2.2 70,-6,.4",
                "20,-24,3.4 44,-32,3 56,-17,2.2 57,0,.4",
                "18,-20,3.4 36,-23,3 45,-11,2.2 42,3,.4",
                "12,-18,3 26,-15,2.6 31,-6,2 27,4,.4",
            ):
                s.fill(limb(leg, False), 0.3, 60, bulge=0.5, colour=colour)
            s.fill(limb("20,-32,4 40,-48,4.6 42,-58,5", False), 0.25, 20, bulge=0.5, colour=colour)
            c = s.at(42, -56, 1.15 if flip else 0.95, turn=-12)
            c.fill("-3,-14! -12,-22 -13,-36! -7,-27! -6,-28! 2,-20!", 0.25, 20, bulge=0.5, colour=colour)
            c.fill(
                "0,2 -8,-6 -6,-17 2,-22! 1,-26! 3,-28! -3,-41! 10,-31 13,-15 8,-2",
                0.18,
                20,
                bulge=0.55,
                colour=colour,
            )
            s.line("7,-38 9,-50", 2.4)
            s.fill(oval(9, -52, 3.2), 0)
            s.solid(oval(8.6, -51.6, 1.7))
        p.fill(
            mirrored("0,-43 13,-42 20,-41! 22,-38! 28,-37! 28,-33! 33,-30! 25,-21 12,-14 0,-13"),
            0.18,
            0,
            bulge=0.6,
            colour=colour,
        )
        p.cut(
            "-22,-28 -10,-25 0,-26 10,-25 22,-28|-6,-22 -4,-18 -5,-15|6,-22 4,-18 5,-15|-10,-39 "
            "-7,-34 -9,-29|10,-39 7,-34 9,-29",
            1.3,
        )


def fish(p: Pen, tone: float = 0.4) -> None:
    with p.halo():
        p.fill(
            "16,0! 8,-5 2,-6! -4,-10! -5,-4.6! -12,-1.6! -20,-7! -17,0! -20,7! -12,1.6! 0,5.6 9,4.4",
            (tone + 0.3, 0),
            0,
            0.8,
        )
        p.line("8,-4 6.6,0 8,4", 0.7)
        p.solid(oval(11, -1, 0.9))


def tentacle(p: Pen, tone: float = 0.6) -> None:
    """It rises 150 from the origin."""
    spine = "0,0,15 -8,-40,12 10,-84,9 8,-124,6.4 -14,-146,4.4 -32,-134,3 -26,-118,1.8 -18,-124,.6"
    with p.halo():
        p.fill(limb(spine), tone, 10, bulge=0.6)
        for x, y, radius in curve(poly(spine), False)[2:30:2]:
            p.fill(oval(x - radius * 0.6, y, radius * 0.27), 0, edge=0.7)
