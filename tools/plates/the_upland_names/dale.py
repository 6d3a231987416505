"""The cover, and the villages on the way up the dale."""

import math
from itertools import pairwise

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import arch, limb, oval, poly, rect


@plate()
def cover(p: Pen) -> None:
    """A carrier with a satchel climbs a moonlit fell, and white footprints follow behind."""
    k.night(p, 260, 0.3)
    k.moon(p, 330, 115, 72)
    k.hill(p, "-10,190 90,165 260,250 480,190 610,160", (0.35, 0.6), depth=50)
    k.hill(p, "-10,290 170,275 330,245 480,265 610,300", (0.82, 1), 12, 0.15)
    k.bare_tree(p.at(535, 285, 0.8, True), 0.14)
    for course in (
        "60,455,1.9 170,370,1.3 280,315,.8",
        "340,465,2 345,390,1.4 332,330,.9",
        "590,440,1.7 470,365,1.2 385,315,.8",
        "0,345,.8 130,315,.6 260,290,.5",
    ):
        things.trail(p, course)
    cast.carrier(p.at(330, 295, 2.1))


@plate()
def roll_office(p: Pen) -> None:
    """Across a counter, a clerk in spectacles holds out a warrant, and a red satchel stands ready."""
    wall = things.indoors(p, 400, "planks", 0.65)
    k.shelves(wall, 5.2, 2.4, 3.3, v=1)
    wall.window(1.7, 2.2, 1.5, 1.9, day=True)
    p.glow(330, 170, 200, 0.75)
    cast.pettifer(p.at(385, 560, 4.9, True), k.Pose(lean=5, hands=((8, -52), (28, -72)), nod=6), "paper")
    k.View(p, 200).box(0, 2.2, (3.6, 0.8, 0.75), tone=0.55, finish="panels")[4].paint(0.1, "boards")
    things.satchel(p.at(125, 340, 2.7))
    k.book(p.at(480, 338, 3.6))
    p.fill(poly("255,332 385,322 387,332 257,343"), 0, colour=GOLD)
    p.line([f"{x},{352 - x * 0.077} {x},{357 - x * 0.077}" for x in range(262, 385, 9)])


@plate()
def top_bridge(p: Pen) -> None:
    """A man in a top hat and two mufflers sits at a desk in the middle of a bridge, holding out a coin."""
    k.sky(p, horizon=200)
    k.hill(p, "-10,60 130,90 310,200 470,110 610,70", (0.8, 0.4), depth=70)
    k.hill(p, "-10,230 300,215 610,235", (0.1, 0.3))
    k.water(p, 330, (0.5, 0.7), 0.2)
    p.glow(300, 180, 190, 0.8)
    k.chair(p.at(385, 325, 2.7, True))
    cast.sleath(p.at(385, 325, 2.7, True), k.Pose((0, -29), 8, ((22, -42), (36, -60)), ((21, -3), (28, -3))))
    p.fill(oval(282, 150, 10), 0, edge=1.6, colour=GOLD)
    with p.halo():
        p.fill([rect(150, 220, 175, 14), rect(158, 230, 62, 95), rect(305, 230, 11, 95)], 0.75)
    p.line([rect(166, y, 46, 22) for y in (240, 270)], 1.2, True, True)
    k.book(p.at(215, 220, 2.2))
    k.bridge(p.at(300, 450), 700, 138, 2, hump=22)


@plate()
def hagg(p: Pen) -> None:
    """Villagers stand round a washtub of slates that smokes with cold, and a big man holds out a very small
    one.
    """
    k.sky(p)
    k.hill(p, "-10,130 220,70 420,200 610,230", (0.7, 0.45))
    p.fill(rect(0, 290, 600, 170), 0.14, -6)
    for x in (80, 520):
        things.cottage(p.at(x, 295, 1.6), False)
    k.person(p.at(55, 410, 2.3), "mourn", "dress", "bonnet", tone=0.85)
    k.person(p.at(135, 425, 2.5), "talk", "dress", "scarf", apron=True)
    for x in (235, 295):
        k.smoke(p.at(x, 310, 1.7), 100, 12, 0.03)
    p.fill(oval(280, 335, 98, 20), 0.9)
    for n in range(9):
        things.slate(p.at(205 + n * 19, 318 + n % 2 * 12, 0.95, turn=p.rand(55, 120)))
    with p.halo():
        p.fill("180,338! 280,354 380,338! 366,425! 280,438 194,425!", 0.25, 90, bulge=0.4)
    p.line("183,358 280,374 377,358|191,408 280,422 369,408", 5)
    things.icicles(p, 190, 375, 350, 20)
    k.person(
        p.at(495, 445, 3.4, True),
        k.Pose(lean=10, hands=((-3, -48), (34, -68)), nod=20),
        "jacket",
        "cap",
        colour=RED,
        beard=True,
        girth=1.4,
    )
    things.slate(p.at(373, 195, 0.42, turn=80), " ")


@plate()
def cloggers_roof(p: Pen) -> None:
    """A clogger in an apron looks up at the great slate roof of his workshop, where a ladder leans."""
    k.sky(p)
    k.hill(p, "-10,250 200,220 610,260", (0.6, 0.3))
    p.fill(rect(0, 390, 600, 70), 0.12, -5)
    wall = k.View(p, 270).wall(-1.5, 5, 4, 5, 1.8)
    wall.paint(0.2, "stone")
    wall.door(4.2, 0.9, 1.5)
    p.fill(rect(470, 15, 50, 70), 0.3)
    for row in reversed(range(9)):
        for x in range(205 - row * 7, 620, 28):
            p.fill(rect(x, 55 + row * 22, 28, 30), p.rand(0.5, 0.95), 90, 1.3)
            p.line(f"{x + 1},{84 + row * 22} {x + 27},{84 + row * 22}", 1.2, True)
    k.ladder(p.at(415, 425, 1.9, turn=-8), 140)
    p.fill(rect(200, 280, 140, 95), 0.03, edge=2)
    p.at(268, 330).fill(
        "-48,-24! -10,-18 2,-28! 30,-16 56,-24! 42,2 0,4! -24,0! -26,6! -46,6!", 0.15, bulge=0.4, colour=RED
    )
    letters(p.at(270, 355, 3), "CLOGS")
    k.person(
        p.at(85, 435, 2.6),
        k.Pose(lean=-5, hands=((-5, -55), (30, -100)), nod=-28),
        "coat",
        hair="bald",
        apron=True,
    )


@plate()
def crake(p: Pen) -> None:
    """An old man by his hearth calls toward the door, whose latch is lifting by itself, and a slate stands
    on the mantelpiece.
    """
    wall = things.indoors(p, 385, "", 0.55)
    k.hearth(wall, 1.7, 1.4, 1.5)
    things.slate(p.at(115, 195, 1.35), "AILSIE")
    k.candle(p.at(40, 222, 2.2))
    p.fill(rect(398, 60, 190, 325), 0.1)
    p.fill(rect(410, 72, 168, 313), 0.9, 90)
    p.line([f"{x},72 {x},385" for x in range(443, 578, 34)], 0.9, True)
    for turn in range(0, 360, 40):
        things.frost(p.at(465, 225, turn=turn).at(22, 0), 52)
    with p.halo(2):
        p.fill([limb("495,240,6 408,208,6"), oval(495, 240, 11), rect(392, 225, 16, 28)], 0.05, colour=GOLD)
    k.person(p.at(275, 440, 3.3), cast.CALLING, "jacket", colour=RED, hair="bald", beard=True, grey=True)


@plate()
def hives(p: Pen) -> None:
    """The red satchel hangs on a cottage gatepost, by a row of straw beehives."""
    k.sky(p, horizon=200)
    k.hill(p, "-10,150 200,70 420,130 610,100", (0.8, 0.4), depth=60)
    k.hill(p, "-10,250 610,235", (0.1, 0.25), rough=0.2)
    things.cottage(p.at(290, 250, 1.5), False, smoke=True)
    k.grass(p, (0, 270, 600, 445), 90)
    p.solid([rect(20, 385, 340, 12), rect(40, 390, 12, 50), rect(325, 390, 12, 50)])
    for x in (75, 190, 305):
        with p.halo():
            p.fill(arch(x, 385, 100, 112), 0.12, bulge=0.5, colour=GOLD)
        p.line([oval(x, y, half, 5, 0, 180) for y, half in ((292, 36), (310, 47), (328, 50), (346, 50))], 1.8)
        p.solid(arch(x, 385, 22, 20))
        k.specks(p, (x - 40, 245, x + 50, 285), 7, 2.4, False)
    k.fence(p, (480, 440, 170), (680, 440, 170), 3)
    with p.halo():
        p.fill(arch(460, 455, 62, 290), 0.35, 85, bulge=0.4, rough=0.5)
    things.satchel(p.at(460, 365, 2.4))


@plate()
def one_too_many(p: Pen) -> None:
    """Slates lie by a candle in a sheepfold at night, all furred with frost but one, which is warm and
    reads Enoch Raistrick.
    """
    k.night(p, 150)
    p.fill(rect(0, 150, 600, 310), 0.93, -4)
    k.drystone(p, (-20, 175, 85), (620, 175, 85), 0.6)
    p.glow(315, 305, 165, 1, gold=True)
    for x, y, size in (
        (60, 215, 1),
        (150, 210, 1),
        (240, 205, 0.9),
        (335, 205, 0.9),
        (425, 210, 1),
        (45, 290, 1.2),
        (140, 280, 1.2),
        (75, 385, 1.5),
        (195, 410, 1.3),
        (535, 395, 1.5),
        (420, 420, 1.2),
    ):
        cold = p.at(x, y, size, turn=p.rand(-14, 14))
        things.slate(cold, tone=0.12)
        things.icicles(cold, -28, 30, 19, 9)
        k.specks(cold, (-39, -26, 39, 26), 110, 0.9)
    things.slate(p.at(315, 305, 3.1, turn=-5), "ENOCH RAISTRICK", 0.02, GOLD)
    k.candle(p.at(520, 300, 4))


@plate()
def your_own(p: Pen) -> None:
    """Before dawn, the carrier stands at the mouth of a round stone sheepfold on the fell."""
    k.sky(p, (0.95, 0.1), 200)
    k.stars(p, 30, 70)
    p.glow(380, 195, 220, 0.9, gold=True)
    k.hill(p, "-10,130 150,160 380,200 610,155", (0.7, 0.5), depth=50)
    k.hill(p, "-10,240 300,225 610,235", (0.3, 0.2), 8, 0.2)
    k.gull(p.at(480, 85, 1.4), tone=0.9)
    k.grass(p, (0, 260, 600, 445), 90)
    ring = [
        (300 + 255 * math.sin(turn), 335 - 75 * math.cos(turn), 46 - 14 * math.cos(turn))
        for turn in (n * 0.3 for n in range(10))
    ]
    for start, end in pairwise(ring):
        k.drystone(p, start, end)
        k.drystone(p, (600 - start[0], *start[1:]), (600 - end[0], *end[1:]))
    k.sheep(p.at(175, 328, 1.3))
    k.sheep(p.at(425, 325, 1.3, True), True)
    cast.carrier(p.at(300, 432, 2.2))


@plate()
def over_or_under(p: Pen) -> None:
    """The carrier stands where the way forks. A staked path climbs into cloud, and rails run into a mine."""
    k.sky(p)
    k.hill(p, "-10,110 200,50 430,70 610,130", (0.6, 0.3), -18)
    k.crag(p, "330,330 360,170 480,130 620,160 620,340", 0.65)
    k.hill(p, "-10,320 250,312 610,325", (0.12, 0.25), rough=0.2)
    k.road(p, "290,470,60 200,360,36 120,290,24 190,215,15 130,150,9 150,90,5")
    for x, y, size in (
        (172, 120, 0.4),
        (108, 160, 0.5),
        (215, 215, 0.65),
        (120, 245, 0.75),
        (78, 310, 0.9),
        (130, 380, 1.1),
    ):
        with p.halo(0.6):
            p.at(x, y, size).solid(poly("-4,0 -3,-62 3,-60 4,0"))
    for x, y in ((90, 95), (330, 85), (540, 110)):
        k.cloud(p, x, y, 270)
    p.solid(poly("420,328 428,205 532,205 540,328"))
    with p.halo():
        p.fill(
            [poly("405,330 415,200 432,200 424,330"), poly("555,330 545,200 528,200 536,330")], 0.1, 90, 1.6
        )
        p.fill(rect(400, 186, 160, 20), 0.1, edge=1.6)
    p.line([poly([(452 - n * 19, 332 + n * 20), (512 - n * 12, 332 + n * 20)]) for n in range(7)], 5)
    p.line("462,326 340,455|504,326 428,455", 3)
    k.mine_cart(p.at(525, 415, 1.35))
    k.grass(p, (0, 380, 130, 445), 20)
    cast.carrier(p.at(280, 438, 1.9))
