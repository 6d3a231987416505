"""The Boa Hora, her crew and her china."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, limb, mirrored, oval, poly, rect

CUP = "0,-17! 13,-17! 10,-5 5,-2! 17,-3! 12,0! 0,0"


def freighter(p: Pen, gap: float = 95, broken: bool = False) -> None:
    """She is centred on the origin and heads right. Each half is 150 long."""
    for n, y in enumerate((-30, -10, 10, 30) if gap else ()):
        if broken and n == 0:
            p.line(f"{-gap},{y} -40,-70 -60,-100 -80,-80|{gap},{y} 30,-60 50,-110", 2, True)
        else:
            p.line(poly([(-gap, y), (gap, -y)]), 1.6, True)
    fore, aft = p.at(gap, 0), p.at(-gap, 0)
    with p.halo():
        aft.fill(
            [poly([(-120, y - 7), (-152, y - 13), (-152, y + 13), (-120, y + 7)]) for y in (-24, 0, 24)], 0.55
        )
        aft.fill([poly([(-70, s * 36), (-125, s * 68), (-120, s * 36)]) for s in (-1, 1)], 0.15, colour=RED)
        aft.fill(rect(-122, -38, 122, 76), 0.25, bulge=0.5)
        fore.fill([rect(35, -56, 45, 22)], 0.2)
        fore.fill("0,-38! 90,-38 135,-22 152,0 135,22 90,38 0,38!", 0.2, bulge=0.5)
    for x in (-105, -72, -39):
        aft.fill(rect(x, -22, 27, 44), 0.5, 90)
    for half, x in ((fore, 0), (aft, -8)):
        half.fill(rect(x, -38, 8, 76), 0.1, colour=RED)
    for x in range(28, 130, 22):
        fore.fill(oval(x, -12, 6), 0, edge=1.4, colour=GOLD)
    letters(fore.at(66, 12, 1.9), "BOA HORA")
    if gap:
        p.line(rect(-9, -9, 18, 18), 2, True, True)


def notary(p: Pen, stamp: float = -30) -> None:
    """It stands on the origin, 100 across, with its stamp held out at the height `stamp`."""
    with p.halo():
        p.line(poly("-20,-70 -16,-84 16,-84 20,-70"), 4)
        p.fill(poly("40,-66 54,-76 54,-10 40,0"), 0.7, 90, 1.4)
        p.fill(poly("-48,-66 -32,-76 54,-76 40,-66"), 0.05, edge=1.4)
        p.fill(rect(-48, -66, 88, 66), 0.2, 90, 1.4, across=(-0.1, 0.2))
        p.fill(limb([(48, -42, 3), (66, stamp - 40, 3), (86, stamp - 26, 3)], False), 0.3, colour=GOLD)
        p.fill(
            [oval(86, stamp - 24, 7), rect(83, stamp - 22, 6, 14), rect(70, stamp - 10, 32, 8)],
            0.15,
            colour=GOLD,
            bulge=0.4,
        )
        p.solid(rect(71, stamp - 2, 30, 3), colour=RED)
    p.fill(oval(-4, -41, 18), 0.1, edge=1.6, colour=GOLD)
    p.solid(
        [oval(-4, -41, 12), rect(-32, -15, 56, 4)] + [oval(x, y, 1.4) for x in (-43, 35) for y in (-61, -5)]
    )
    p.solid(oval(-8, -45, 3.4), True)


def cup(p: Pen) -> None:
    with p.halo(0.6):
        p.line(oval(13, -11, 5), 1.6, closed=True)
        p.fill(mirrored(CUP), 0.02, 90, bulge=0.2)
    p.solid([oval(x, -11, 1.8) for x in (-5, 0, 5)], colour=RED)


def teapot(p: Pen) -> None:
    with p.halo():
        p.line(oval(-25, -23, 12), 3.5, closed=True)
        p.fill(
            [oval(0, -20, 24, 20), oval(0, -43, 4), limb("18,-14,6 32,-22,4 39,-39,2.4")], 0.03, 90, bulge=0.3
        )
    p.line("-14,-36 0,-33 14,-36")
    p.solid([oval(x, y, 3) for x, y in poly("-4,-18 4,-18 0,-24 0,-13")], colour=RED)


def cabin(p: Pen, tone: float = 0.55, foot: float = 380) -> None:
    """A riveted bulkhead, with a pipe along its top."""
    p.fill(WHOLE, (tone + 0.2, tone - 0.1), edge=0)
    for x in range(40, 600, 130):
        p.fill(rect(x, 0, 16, foot), tone + 0.15, 90)
        p.solid([oval(x + 8, y, 2) for y in range(10, int(foot), 22)], True)
    p.fill(rect(0, foot, 600, 450), (0.45, 0.2), edge=2)
    k.pipe(p, "0,32 600,32", 8)


def porthole(p: Pen, x: float, y: float, radius: float = 42) -> None:
    p.fill(oval(x, y, radius + 10), 0.15, edge=2, bulge=0.4)
    with p.inside(oval(x, y, radius)):
        p.solid(WHOLE)
        k.specks(p, (x - radius, y - radius, x + radius, y + radius), 45)


def captain(p: Pen, pose: cast.Posture = "sit") -> None:
    k.person(p, pose, "jacket", "peaked", tone=0.92, hair="bun", grey=True, skin=0.1, shadow=False)


def lima(p: Pen, pose: cast.Posture = "stand", hold: str = "") -> None:
    k.person(p, pose, "jacket", "", hold, tone=0.75, hair="bald", skin=0.1, girth=0.88, shadow=False)


def zuleika(p: Pen, pose: cast.Posture = "stand") -> None:
    k.person(p, pose, "suit", tone=0.2, colour=RED, hair="curly", skin=0.1, girth=0.85, shadow=False)


def cook(p: Pen, pose: cast.Posture = "stand") -> None:
    k.person(p, pose, "shirt", tone=0.2, apron=True, grey=True, skin=0.1, girth=1.35)
    cast.face(p, pose).fill([rect(-6, -11, 12, 7), oval(0, -13, 9, 4.5)], 0.02)


def suited(p: Pen, pose: cast.Posture = "float", hold: str = "", colour: int = 0) -> None:
    k.person(p, pose, "suit", "space", hold, tone=0.12, colour=colour, pack=RED, shadow=False)


def baby(p: Pen) -> None:
    """She lies swaddled with her head on the origin, and is 90 long."""
    with p.halo():
        p.fill(["-24,2 -16,-21 6,-24 26,-8 56,-3 76,8 72,24 30,28 -10,24"], 0.08, 50, colour=GOLD, bulge=0.4)
    p.cut("24,-8 32,10 30,27|24,22 42,8 50,-4|44,27 58,14 64,1", 1.2)
    face = p.at(0, 0, turn=-18)
    face.fill(mirrored("0,-19 13,-14 16,-2 15,8 9,16 0,18"), 0.02, 50, bulge=0.12)
    face.cut("-6,-18 -3,-12 2,-13 0,-16|2,-18 7,-14|-10,0 -6,-2 -3,-1|10,0 6,-2 3,-1|-1.6,9 0,10 1.6,9", 0.9)
    for x in (-6, 6):
        face.fill(oval(x, 4, 3.2, 2.6), 0, edge=0.6)
        face.solid(oval(x + 0.9, 4, 1.8))
    face.solid(oval(0, 13.4, 2.6, 1.3), colour=RED)


def hawser(p: Pen, start: tuple[float, float], end: tuple[float, float], radius: float = 8) -> None:
    p.fill(limb([(*start, radius), (*end, radius)]), 0.25, 65, pitch=7, bulge=0.3)


def deck(p: Pen, wires: int = 3) -> None:
    """The cut end of the forward half, under the stars."""
    k.space(p)
    for x, top in ((90, 285), (230, 295), (520, 315), (380, 305))[:wires]:
        p.line(poly([(x, 350), (top, -5)]), 3, True)
    p.fill(rect(-10, 385, 620, 80), 0.55, 90)
    p.fill(oval(300, 385, 340, 62), 0.1, edge=3)
    p.fill(oval(300, 383, 315, 50), 0.35, 3)


def tablecloth(p: Pen, left: float, top: float) -> None:
    p.fill(rect(left, top, 620 - left, 460 - top), 0.05, 90, 2)
    p.fill(rect(left, top + 22, 620 - left, 200), (0.4, 0.12), 90, wave=0.5)
    p.cut([f"{x},{top + 24} {x + 4},400 {x - 2},470" for x in range(int(left) + 25, 600, 48)], 4)
    p.solid(rect(left, 420, 620 - left, 7), colour=RED)


def form(p: Pen, stamped: bool = False) -> None:
    """Form Nine, 160 by 200, centred on the origin."""
    p.fill(rect(-80, -100, 160, 200), 0, edge=2)
    letters(p.at(0, -78, 2.6), "FORM NINE")
    for y in range(-52, 70, 36):
        p.line([rect(-66, y, 20, 20), poly([(-36, y + 20), (66, y + 20)])], 1.5, closed=True)
        if stamped:
            things.writing(p, -34, y + 16, 100)
    if stamped:
        p.solid(oval(20, 45, 46), colour=RED)
        p.line(oval(20, 45, 40), 1.5, True, True)
        letters(p.at(20, 45, 2.4, turn=-15), "FINAL", white=True)
