"""The two ways to Winterings: over Whaw Moss, and under it by the level."""

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, arch, curve, limb, mirrored, oval, poly, rect


def stakes(p: Pen, x: float, y: float) -> None:
    """A line of stakes that dwindles toward a point in the fog."""
    for n in reversed(range(6)):
        near = 0.6**n
        p.at(x + 230 * near, y + 230 * near, 3.4 * near, turn=p.rand(-6, 6)).fill(
            poly("-4,0 -3,-66 3,-70 4,0"), 0.35 + near * 0.6, 90, near, bulge=0.3
        )


@plate()
def moss_end(p: Pen) -> None:
    """At the door of a turf house, a small woman beats a pan at the fog."""
    k.sky(p, (0.6, 0.2))
    k.hill(p, "-10,280 300,270 610,290", (0.25, 0.4), rough=0.3)
    k.mist(p, 270, 50, 0.45)
    k.grass(p, (0, 330, 600, 445), 70)
    k.View(p, 240).wall(-3.2, 4, -0.6, 4, 2.1).paint(0.6, "brick")
    p.fill("-20,40! 110,70 200,130 265,205! -20,205!", 0.85, 60, rough=1)
    k.grass(p, (10, 130, 170, 200), 30, white=True)
    p.fill(rect(65, 235, 85, 173), 0, edge=2.5, colour=GOLD)
    k.person(
        p.at(300, 432, 3),
        k.Pose(lean=-3, hands=((10, -92), (26, -72)), nod=-12),
        "dress",
        "scarf",
        tone=0.85,
        apron=True,
    )
    with p.halo():
        p.solid(
            [
                limb("378,218,4 410,185,4"),
                oval(432, 160, 38),
                limb("328,158,3 392,130,3"),
                oval(396, 128, 10, 7),
            ]
        )
    p.line(oval(432, 160, 29), 1.5, True)
    p.cut([oval(432, 160, r, r, -55, 45) for r in (58, 78, 100)], 4)


@plate()
def whaw_moss(p: Pen) -> None:
    """A line of stakes fades into fog across a bog, where the carrier stands watched by a sheep."""
    k.sky(p, (0.45, 0.1), 220)
    k.mud(p, 215)
    k.mist(p, 215, 55, 0.7)
    stakes(p, 330, 215)
    cast.carrier(p.at(250, 425, 2.3))
    for x, size in ((40, 1.7), (140, 1.1)):
        k.reeds(p.at(x, 455, size))
    k.sheep(p.at(130, 270, 1.1), horns=True)
    k.mist(p, 262, 14, 0.3)


@plate()
def standings(p: Pen) -> None:
    """The carrier stands on a bare, dark moor, among rows of white footprints that all face one way."""
    k.sky(p, (0.6, 0.1), 150)
    p.fill(rect(0, 135, 600, 320), (0.6, 0.95, 1, 1), edge=0)
    k.mist(p, 130, 26, 0.7)
    for row, y in enumerate((176, 196, 224, 264, 320, 396)):
        size = (y - 125) / 125
        for x in np.arange(p.rand(20, 50) * size, 600, 52 * size):
            pair = p.at(x, y + p.rand(-5, 5) * size, size, turn=-90 + p.rand(-9, 9))
            if row > 3 or abs(x - 400) > 40:
                for side in (-1, 1):
                    things.footprint(pair.at(0, side * 6.5, turn=side * 8))
    cast.carrier(p.at(400, 270, 1.9))


@plate()
def peat_hag(p: Pen) -> None:
    """A bearded man is sunk to the chest in a black pool, and reaches for help with a ewe across his
    shoulders.
    """
    k.sky(p, (0.6, 0.2), 220)
    k.hill(p, "-10,220 300,205 610,225", (0.15, 0.3), rough=0.3)
    k.grass(p, (0, 240, 600, 445), 120)
    p.fill("30,340 130,272 330,258 540,290 580,370 430,432 150,425", 0.95, wave=0.4)
    with p.inside(rect(0, 0, 600, 325)):
        k.sheep(p.at(305, 322, 3.9, True))
    with p.inside(rect(0, 0, 600, 372)):
        reaching = k.Pose(lean=16, hands=((30, -70), (44, -90)), nod=-16)
        k.person(p.at(255, 625, 4.3), reaching, "jacket", "brim", tone=0.4, beard=True, shadow=False)
    for radius in (80, 140):
        p.cut(oval(280, 368, radius, radius * 0.2, -15, 195), 3, True)
    for x in (30, 575):
        k.reeds(p.at(x, 455, 1.7))


@plate()
def herds_hearth(p: Pen) -> None:
    """A bearded man sits wrapped in a blanket by a peat fire, with his wife and a ewe beside him."""
    wall = things.indoors(p, 360, "brick", 0.7)
    k.hearth(wall, 6.1, 1.8, 1.6)
    p.glow(300, 250, 230, 0.6, gold=True)
    k.urn(p.at(520, 188, 1.2))
    k.chair(p.at(250, 425, 3.2))
    k.person(
        p.at(250, 425, 3.2),
        k.Pose((0, -29), 12, ((20, -50), (26, -52)), ((25, -3), (32, -3)), 8),
        "robe",
        "brim",
        "mug",
        tone=0.15,
        beard=True,
        girth=1.3,
    )
    k.person(p.at(105, 430, 2.9), "talk", "dress", "scarf", tone=0.85, apron=True)
    k.sheep(p.at(480, 442, 2.3, True))


@plate()
def fell_gate(p: Pen) -> None:
    """A great grey dog with a white band at his throat guards the gate in a high stone wall."""
    k.sky(p, horizon=200)
    k.cloud(p, 450, 80, 220)
    k.hill(p, "-10,190 250,140 610,180", (0.1, 0.2), rough=0.25)
    for x in (270, 330):
        k.smoke(p.at(x, 145, 0.7))
    with p.halo():
        p.solid(
            [
                [rect(190, y, 220, 9) for y in range(190, 330, 30)],
                limb("195,320,5 405,195,5"),
                rect(182, 170, 16, 170),
                rect(402, 170, 16, 170),
            ]
        )
    k.drystone(p, (-30, 345, 170), (170, 340, 165))
    k.drystone(p, (440, 340, 165), (640, 345, 170))
    k.grass(p, (0, 360, 600, 445), 70)
    dog = p.at(310, 432, 5.2, True)
    k.dog(dog, 0.62)
    dog.cut("13.4,-38.2 16,-33.6 20.8,-29.8", 3.4, True)


@plate()
def ice_pond(p: Pen) -> None:
    """In a cavern, a woman on a kitchen chair calls across a pond, white footprints hurry over it, and a
    man saws the ice.
    """
    p.fill(WHOLE, 0.8, 70, rough=0.9)
    p.glow(450, 190, 230, 0.9, gold=True)
    p.fill(rect(0, 275, 600, 190), 0.2, -5)
    p.solid([poly([(x - 16, 0), (x, p.rand(40, 130)), (x + 16, 0)]) for x in range(10, 600, 34)])
    p.fill("-30,270 200,262 390,290 430,350 330,410 100,400 -30,380", 0.96, wave=0.3)
    things.trail(p, "0,292,.9 150,305,1.1 280,325,1.3 390,335,1.4")
    k.chair(p.at(520, 345, 2.5, True))
    k.person(
        p.at(520, 345, 2.5, True),
        k.Pose((0, -29), 6, ((18, -38), (17, -64)), ((21, -3), (28, -3)), -18),
        "dress",
        hair="bun",
        colour=RED,
        girth=1.55,
    )
    p.cut([oval(490, 165, r, r, 155, 215) for r in (38, 56, 76)], 3)
    p.fill(poly("-10,385 230,375 290,460 -10,460"), 0.03, -30)
    k.person(p.at(95, 432, 2), "dig", "jacket", "cap", tone=0.35)
    with p.halo():
        p.fill(
            poly(
                [
                    (135, 345),
                    (155, 337),
                    *[(165 + n * 4 + n % 2 * 7, 345 + n * 6) for n in range(15)],
                    (205, 435),
                ]
            ),
            0.5,
            60,
        )
    for x, y in ((460, 435), (535, 435), (495, 395)):
        things.ice_block(p.at(x, y, 1.4))


@plate()
def old_drift(p: Pen) -> None:
    """In a mine tunnel hung with hams, three lines of footprints end in three figures of frost, built up as
    far as the waist.
    """
    p.fill(WHOLE, 1)
    k.cave(p, 300, 230, 2, 215, 0.7)
    p.fill(poly("0,460 110,330 490,330 600,460"), 0.92, edge=0)
    for x, y, size, wear, name in (
        (190, 385, 2.9, "dress", "GRACE NATTRASS"),
        (315, 410, 3.2, "shirt", "JOHN EMERSON"),
        (440, 385, 2.9, "dress", "PEARTS MOTHER"),
    ):
        things.trail(
            p, [(300 + (x - 300) * 0.2, 215, 0.3), (300 + (x - 300) * 0.5, 260, 0.5), (x, y - 50, 0.9)]
        )
        ghost = p.at(x, y, size)
        top = "-8,-56! -5,-61! -3,-56! 0,-63! 3,-57! 6,-60! 8,-55!"
        legs = (
            "16,-6! 8,-5! 9,0! 2,0! 2,-5! -2,-5! -2,0! -9,0! -8,-5! -16,-6!"
            if wear == "dress"
            else "10,-44 8,-24 7,-5! 12,0! 3,0! 2,-24 0,-42! -2,-24 -3,0! -12,0! -7,-5! -8,-24 -10,-44"
        )
        with ghost.halo():
            ghost.fill(f"{top} {legs}", 0.05, 85, bulge=0.3)
        k.specks(ghost, (-12, -76, 12, -56), 60, 0.45)
        k.specks(ghost, (-20, -3, 20, 4), 60, 0.45)
        p.line(f"{x},70 {x},120", 1, True)
        things.slate(p.at(x, 135, 1.2), name)
    for x, y in ((45, 110), (100, 130)):
        p.line(f"{x},0 {x},{y}", 2)
        with p.halo():
            p.fill([rect(x - 4, y, 8, 30), oval(x - 5, y, 6), oval(x + 5, y, 6)], 0)
            p.at(x, y).fill(mirrored("0,20! 8,20! 27,62 24,94 0,102"), 0.2, 60, bulge=0.6, colour=RED)
            p.fill(oval(x, y + 90, 23, 12), 0.05)
            p.fill(oval(x, y + 90, 17, 8), 0.05, colour=RED)


@plate()
def tiplady(p: Pen) -> None:
    """A stout gentleman in two fur hats dangles a key, between his stove and a stack of ice."""
    things.indoors(p, 380, "planks", 0.7, "planks")
    p.glow(300, 190, 230, 0.75)
    p.glow(95, 340, 150, 0.9, gold=True)
    with p.halo():
        p.fill(
            [
                rect(82, 0, 26, 260),
                curve("45,260! 145,260! 155,340 140,405! 50,405! 35,340"),
                rect(48, 400, 12, 26),
                rect(130, 400, 12, 26),
            ],
            0.92,
            90,
            bulge=0.4,
        )
    p.fill(arch(95, 380, 60, 75), 0, colour=GOLD)
    k.flame(p.at(95, 378, 1.3))
    for x, y in ((470, 425), (560, 425), (490, 368), (575, 368), (535, 311)):
        things.ice_block(p.at(x, y, 2))
    p.fill(rect(415, 55, 170, 92), 0.03, edge=2)
    letters(p.at(500, 82, 3.4), "PATENT")
    letters(p.at(500, 118, 4.6), "ICE")
    man = p.at(260, 455, 3.4)
    k.person(man, cast.OFFERING, "coat", colour=RED, girth=1.6, beard=True)
    for rise, half, tone in ((-3.5, 8.5, 0.85), (-11, 6.8, 0.2)):
        hat = cast.face(man, cast.OFFERING).at(0, rise)
        with hat.halo(0.5):
            hat.fill(mirrored(f"0,-8 {half - 2},-7.4 {half - 1},-3! 0,-3"), tone, 90, 0.7, bulge=0.3)
            hat.fill(limb([(2 - half, -1.8, 2.2), (half - 2, -1.8, 2.2)]), 0.4, 80, 0.7, pitch=2.6)
    with p.halo():
        p.fill(
            [oval(372, 205, 13), rect(369, 210, 7, 58), rect(369, 248, 22, 7), rect(369, 261, 22, 7)],
            0,
            colour=GOLD,
        )
    p.solid(oval(372, 205, 6))


@plate()
def wet_shaft(p: Pen) -> None:
    """The carrier stands by an ore cart at the foot of a mine shaft. Water falls down it from daylight far
    above, past sticks jammed from wall to wall.
    """
    k.sky(p, (0.3, 0.02), 80)
    p.glow(330, 50, 150, gold=True)
    p.line("275,85 330,38 385,85", 6)
    k.wheel(p, 330, 40, 26, 8)
    p.fill(rect(0, 80, 600, 380), 0.95)
    p.glow(330, 90, 200, 0.8, gold=True)
    k.waterfall(p, 338, 80, 440, 40)
    for n in range(7):
        y, tilt = 108 + n * 36, (9, -8, 4)[n % 3]
        with p.halo():
            p.fill(limb([(235, y + tilt, 4.5), (465, y - tilt, 4.5)]), 0.7)
    k.crag(p, "-20,78 268,78 262,290 -20,290", 0.45)
    k.crag(p, "620,78 395,78 400,470 620,470", 0.5)
    k.grass(p, (0, 76, 260, 82), 20)
    k.grass(p, (400, 76, 600, 82), 16)
    p.fill(rect(0, 425, 470, 30), 0.2)
    p.fill([rect(x, 295, 16, 132) for x in (22, 235)], 0.1, 90, 1.6)
    p.fill(rect(0, 284, 268, 17), 0.1, edge=1.6)
    k.lantern(p.at(195, 330, 1.3))
    k.mine_cart(p.at(125, 425, 1.45))
    p.line("0,427 260,427", 3)
    cast.carrier(p.at(288, 436, 1.35))
