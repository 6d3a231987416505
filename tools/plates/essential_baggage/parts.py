"""The party, the luggage and the island."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.kit.people import near_arm
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import arch, curve, limb, mirrored, oval, poly, rect


def assunta(p: Pen, pose: cast.Posture = "stand") -> None:
    k.person(p.at(0, 0, 0.8), pose, "dress", tone=0.95, hair="bun", girth=1.25, shadow=False)


def totonno(p: Pen, pose: cast.Posture = "stand") -> None:
    k.person(p.at(0, 0, 1.2), pose, "shirt", "cap", tone=0.3, girth=1.35, shadow=False)


def nunzia(p: Pen, pose: cast.Posture = "read", hold: str = "book") -> None:
    k.person(p.at(0, 0, 0.92), pose, "skirt", "", hold, tone=0.55, hair="plait", apron=True, shadow=False)


def aniello(p: Pen, pose: cast.Posture = "stand") -> None:
    """He wears the signal flag Y, which has slanting stripes of red and gold."""
    k.person(p, pose, "shirt", "peaked", tone=0.1, girth=0.8, shadow=False)
    t = cast.trunk(p, pose)
    flag = curve("-7,-31! 0,-29 7,-30! 9,-12 12,17! 4,20 -4,17 -12,21! -9,-8")
    t.fill(flag, 0.05, colour=RED)
    with t.inside(flag):
        t.solid(
            [poly([(-15, y), (15, y - 20), (15, y - 14), (-15, y + 6)]) for y in range(-30, 40, 12)],
            colour=GOLD,
        )
    t.line(flag, 0.9, closed=True)
    near_arm(p, pose, 0.1)


def colander(p: Pen) -> None:
    p.fill([oval(0, 0, 20, 17, 0, 180), rect(-26, -2, 52, 3), rect(-8, 15, 16, 5)], 0.05, bulge=0.3)
    p.solid([oval(x, y, 1.1) for y in (4, 8, 12) for x in range(-18 + y, 19 - y, 5)])


def pianola(p: Pen) -> None:
    with p.halo():
        p.fill([rect(-50, -85, 100, 85), rect(-54, -90, 108, 6)], 0.88, 90)
        p.fill(rect(-56, -46, 112, 14), 0)
    p.line([f"{x},-46 {x},-32" for x in range(-50, 56, 6)], 0.6)
    p.solid([rect(x - 1.6, -46, 3.2, 8) for n, x in enumerate(range(-50, 56, 6)) if n % 7 not in (2, 6)])
    p.fill(rect(-20, -78, 40, 24), 0.1, 90, colour=GOLD)
    p.line([rect(-44, -78, 18, 24), rect(26, -78, 18, 24), rect(-42, -26, 84, 18)], 0.8, True, True)
    p.solid([rect(x, -5, 9, 5) for x in (-13, 4)], colour=GOLD)


def notes(p: Pen) -> None:
    for n in range(4):
        q = p.at(n * 22, -n * 12 + n % 2 * 12, turn=n * 8 - 10)
        with q.halo():
            q.solid([oval(0, 0, 5, 4), rect(3.4, -22, 1.8, 22), poly("4,-22 13,-14 12,-10 4,-16")])


def _eel(p: Pen) -> None:
    """Its tail and its head both show above the rim of the bath."""
    with p.halo():
        p.fill("-28,-40! -36,-54 -31,-68 -19,-76! -20,-62 -16,-50 -12,-40!", 0.3, 10, 0.8, pitch=3)
        p.fill(limb("-19,-38,4.4 -27,-53,3.4 -24,-68,.8"), 0.8, bulge=0.4)
        p.fill("-12,-40! -8,-58 6,-70 20,-70 28,-64! 8,-54 2,-40!", 0.3, 70, 0.8, pitch=3)
        p.fill(
            [
                limb("-2,-38,5 2,-54,5 14,-62,5.4 30,-60,6 38,-59,5"),
                "34,-65! 45,-63 52,-59! 41,-58! 50,-53! 42,-52 33,-54!",
            ],
            0.8,
            bulge=0.4,
        )
    p.fill("27,-58! 18,-55 17,-49 23,-50", 0.1, 60, 0.7)
    p.cut("31,-64 29,-60 31,-55", 1, True)
    p.solid(oval(40, -61, 2.2), True)
    p.solid(oval(40.4, -61, 1.1))


def bath(p: Pen, eel: bool = True) -> None:
    if eel:
        _eel(p)
    with p.halo():
        p.fill(
            [
                limb("-54,-42,2.4 -54,-58,2.4 -43,-56,2.4"),
                rect(-60, -64, 12, 3),
                *[limb([(x, -12, 5), (x * 1.2, -2, 3)]) for x in (-36, 36)],
            ],
            0.1,
            colour=GOLD,
        )
        p.fill(mirrored("0,-42! 60,-42! 54,-20 40,-9 0,-8"), 0.04, bulge=0.35)
        p.fill(limb("-62,-42,3 62,-42,3"), 0.02)


def wardrobe(p: Pen) -> None:
    with p.halo():
        p.fill(
            [
                rect(-36, -122, 72, 118),
                poly("-42,-120 -42,-128 0,-140 42,-128 42,-120"),
                rect(-36, -5, 9, 5),
                rect(27, -5, 9, 5),
            ],
            0.75,
            90,
        )
    p.fill(arch(0, -26, 52, 90), 0.04, 50, 1.5)
    p.cut("-16,-80 6,-104|-16,-68 14,-100", 1)
    p.line(rect(-27, -21, 54, 12), 0.8, True, True)
    p.solid([oval(31, -64, 2), oval(0, -15, 2)], colour=GOLD)


def owl(p: Pen) -> None:
    with p.halo():
        p.fill(mirrored("0,-36 12,-43! 13,-28 15,-14 8,0 0,0"), 0.5, 90, bulge=0.5)
    for x in (-6, 6):
        p.fill(oval(x, -28, 5), 0, colour=GOLD)
        p.solid(oval(x, -28, 2))


def heap(p: Pen, rows: int = 5) -> None:
    """A pyramid of luggage, with 50 across and 34 high to each row."""
    for row in range(rows):
        for n in range(rows - row):
            q = p.at((n - (rows - row - 1) / 2) * 50, -row * 34, turn=p.rand(-5, 5))
            kind = (n * 2 + row) % 5
            if n == 0 and row % 2:
                k.chair(q.at(-24, 0, 0.8, turn=-25))
            if kind == 0:
                q.fill(rect(-21, -33, 42, 33), 0.3, 90, pitch=6, bulge=0.3)
                q.fill(rect(-23, -35, 46, 8), 0.05)
            elif kind == 3:
                q.fill(rect(-24, -33, 48, 33), 0.3, 45, colour=GOLD, cross=True, pitch=4)
            else:
                q.fill(rect(-25, -34, 50, 34), 0.75 if kind == 1 else 0.15, colour=RED if kind == 4 else 0)
                q.fill([rect(x, -34, 4, 34) for x in (-17, 13)], 0.05 if kind == 1 else 0.9, edge=0.6)
                q.line(rect(-6, -22, 12, 5), 1.2, kind == 1, True)
    owl(p.at(0, -rows * 34))


def drum(p: Pen) -> None:
    with p.halo():
        p.fill(rect(-17, -44, 34, 44), 0.1, 90, colour=RED, bulge=0.4)
    p.line("-18,-34 18,-34|-18,-10 18,-10", 1.6)
    letters(p.at(0, -22, 1.6), "OIL", white=True)


def lighthouse(p: Pen, lit: bool = False) -> None:
    if lit:
        for side in (-1, 1):
            p.shade(poly([(0, -150), (side * 700, -240), (side * 700, -70)]), -0.9, 3)
        p.glow(0, -150, 60, gold=True)
    with p.halo():
        p.fill(poly("-28,0 -17,-135 17,-135 28,0"), 0.08, 90, bulge=0.4)
        p.fill(rect(-14, -165, 28, 28), 0 if lit else 0.8, colour=GOLD if lit else 0)
        p.solid(
            [rect(-26, -138, 52, 5), poly("-20,-164 0,-184 20,-164"), arch(0, 0, 16, 28), arch(0, -75, 8, 15)]
        )
    p.line([rect(-25, -148, 50, 11), rect(-5, -165, 10, 28)], closed=True)


def bay(p: Pen, y: float = 260, dark: bool = False) -> None:
    """The Bay of Naples, with the volcano smoking."""
    if dark:
        k.night(p, y, 0.35)
    else:
        k.sky(p, (0.42, 0.03), y)
        k.smoke(p.at(490, y - 58, 0.7))
        p.fill(
            poly([(380, y), (478, y - 58), (502, y - 58), (525, y - 38), (545, y - 46), (620, y)]), 0.5, -20
        )
    k.water(p, y, (0.55, 0.85) if dark else (0.25, 0.5), 0.3)


def beach(p: Pen) -> None:
    bay(p, 230)
    k.crag(p, "-20,-20 210,-20 240,140 290,310 -20,330", 0.6)
    k.hill(p, "-10,300 300,295 610,320", (0.03, 0.12), rough=0.1)


def lawn(p: Pen, lit: bool = False) -> None:
    bay(p, 250, True)
    k.hill(p, "-10,320 300,325 610,350", 0.15, rough=0.1)
    lighthouse(p.at(75, 335, 1.45), lit)
    k.grass(p, (0, 350, 600, 445), 70)


def ledge(p: Pen, dark: bool = False) -> None:
    bay(p, 270, dark)
    k.crag(p, "-20,-20 120,-20 90,200 130,400 -20,400", 0.7)
    k.crag(p, "-20,385 500,385 460,470 -20,470", 0.5)
    p.fill(poly("-10,370 470,370 505,402 -10,410"), 0.06)


def mail_boat(p: Pen) -> None:
    p.glow(0, -50, 190, 0.7, True)
    k.steamer(p)
    p.solid([oval(x, -135 + abs(x) * 0.5, 2.4) for x in range(-150, 151, 12)], colour=GOLD)


def householder(p: Pen) -> None:
    """The Commendatore, with his drum, under whatever has been drawn."""
    k.crab(p.at(0, 0, 2.3))
    drum(p.at(150, 5, 1.5))


def quay(p: Pen) -> None:
    """Flagstones from y = 320 down, with a boat moored beyond them."""
    bay(p, 215)
    k.boat(p.at(505, 262, 0.8), 0.85)
    k.View(p, 200).floor(-7, 2, 7, 5.5).paint(0.04, "flags")
    p.fill([rect(x, 314, 58, 14) for x in range(-10, 600, 60)], 0.45, 90, 1.6)
    k.rope(p, "560,245 572,285 565,318", 2)
    things.bollard(p.at(565, 342, 1.5))


def tureen(p: Pen) -> None:
    """It stands on the origin, and is 120 across."""
    with p.halo():
        p.line([oval(x, -44, 12, 9) for x in (-48, 48)], 4, closed=True)
        p.fill(
            [
                mirrored("0,-52! 48,-52! 42,-24 14,-10! 24,0! 0,0"),
                oval(0, -52, 44, 20, 180, 360),
                oval(0, -77, 7),
            ],
            0.03,
            90,
            1.8,
            bulge=0.35,
        )
    p.line("-49,-52 49,-52", 2.4)
    p.solid([oval(x, -37, 4) for x in range(-30, 31, 15)], colour=GOLD)
