"""The night in Staithe: the wheel, the books, and the top of the Doors."""

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, arch, limb, oval, poly, rect


def treadwheel(p: Pen) -> None:
    """A wheel of radius 200, centred on the origin."""
    with p.halo():
        for turn in range(15, 180, 45):
            p.at(0, 0, turn=turn).fill(rect(-190, -5, 380, 10), 0.8)
        p.fill(np.vstack([oval(0, 0, 205), oval(0, 0, 182)[::-1]]), 0.85, edge=0)
    for turn in range(0, 360, 9):
        p.at(0, 0, turn=turn).fill(rect(176, -2.5, 32, 5), 0.05)
    p.fill(oval(0, 0, 30), 0.5, bulge=0.6)


@plate()
def wheel_house(p: Pen) -> None:
    """Children climb the inside of a great treadwheel, which holds a thick chain taut."""
    things.indoors(p, 420, "planks", 0.7, "planks")
    p.glow(320, 260, 330, 0.9, gold=True)
    treadwheel(p.at(335, 218))
    with p.halo():
        for n in range(12):
            link = p.at(n * 29, 120 + n * 6.5, turn=12.6)
            link.solid(
                limb("-18,0,4 18,0,4") if n % 2 else np.vstack([oval(0, 0, 21, 13), oval(0, 0, 14, 6)[::-1]])
            )
    for n, (x, y) in enumerate(((250, 378), (315, 396), (385, 390), (445, 358))):
        cast.child(
            p.at(x, y, 2.1),
            k.Pose((0, -48), 12, ((18, -66), (26, -80)), ((18, -20), (-10, -3))),
            "tunic",
            hair=("short", "plait")[n % 2],
            tone=0.1,
            colour=RED if n == 3 else 0,
        )
    for x in (25, 75):
        cast.child(
            p.at(x, 438, 2.1), k.Pose((0, -7), 8, ((22, -27), (27, -25)), ((28, -3), (36, -3)), 40), "shirt"
        )


@plate()
def sump(p: Pen) -> None:
    """Under the water, among fish, a great heap of named slates presses on a pair of oak doors, and more
    cross the mud to join it.
    """
    p.fill(WHOLE, (0.12, 0.55), wave=0.6)
    things.doors(p.at(370, 400, 1.22))
    p.fill("-10,-10! 610,-10! 610,34! 520,44 440,30 350,44 260,30 170,44 80,30 -10,42!", 0.02, edge=2)
    k.hill(p, "-10,395 300,400 610,395", 0.2, rough=0.3)
    for x in (22, 48):
        p.fill(limb([(x + (-7, 7)[n % 2], 410 - n * 30, 7 - n) for n in range(7)]), 0.9)
    for row in range(7, -1, -1):
        for x in range(215 + row * 23, 560 - row * 23, 52):
            things.slate(
                p.at(x + p.rand(-6, 6), 412 - row * 29, 0.95, turn=p.rand(-28, 28)), tone=p.rand(0.03, 0.25)
            )
    for x, y in ((70, 420), (142, 412)):
        things.slate(p.at(x, y, 0.95, turn=-12), tone=0.1)
    for x, y, size in ((95, 130, 1), (190, 215, 0.8), (520, 165, 0.7)):
        fish = p.at(x, y, size, x > 300)
        with fish.halo():
            fish.fill(
                [
                    "-36,0! -5,-19 26,-13 44,0! 24,14 -5,17",
                    poly("-30,0 -58,-18 -51,0 -58,18"),
                    poly("-14,-14 -8,-31 16,-14"),
                ],
                0.1,
                80,
                bulge=0.4,
            )
        fish.solid(oval(29, -4, 3))
        fish.cut("18,-12 14,0 18,12", 1.6)
        for n in range(3):
            fish.fill(oval(54 + n % 2 * 8, -18 - n * 21, 4 + n * 1.5), 0)


@plate()
def wheel_master(p: Pen) -> None:
    """A man with a narrow chest and enormous legs marks time between the wheel and a bell marked For the
    Watch.
    """
    things.indoors(p, 400, "planks", 0.7, "planks")
    p.glow(330, 220, 300, 0.85)
    treadwheel(p.at(-20, 210))
    p.fill(rect(425, 190, 150, 66), 0.02, edge=1.6)
    letters(p.at(500, 209, 2.6), "FOR THE")
    letters(p.at(500, 236, 3.4), "WATCH")
    with p.halo():
        p.solid(rect(440, 52, 170, 9))
        k.held(p.at(500, 58, 7.5), "bell")
        p.solid(oval(500, 168, 9))
    man = p.at(310, 435, 3.5)
    with man.inside(rect(-50, -120, 100, 72)):
        k.person(man, k.Pose(hands=((-6, -56), (26, -66))), "shirt", hair="bald", colour=RED, girth=0.8)
    with man.halo():
        for course, x, y in (
            ("-3,-52,9 -7,-38,11 -8,-26,7 -10,-17,8.5 -8,-6,4", -7, 0),
            ("2,-52,9 15,-47,11 25,-41,7 22,-30,8.5 21,-18,4", 22, -10),
        ):
            man.fill(limb(course), 0.7, 30, bulge=0.6)
            things.boot(man.at(x + 2, y, 0.45), 0)


@plate()
def wool_boat(p: Pen) -> None:
    """By moonlight, a line of children goes along a quay to a barge, lifting their knees."""
    k.night(p, 300, 0.3)
    k.moon(p, 200, 110, 45)
    k.skyline(p, 300, 70, 0.9)
    k.water(p, 300, glint=200)
    k.barge(p.at(480, 385, 1.15, True))
    k.View(p, 250).wall(-4, 4.4, 1, 4.4, 0.8, -0.6).paint(0.3, "stone")
    for n in range(5):
        cast.child(
            p.at(40 + n * 68, 383, 2.3 - n % 2 * 0.3),
            k.Pose(hands=((-14, -52), (22, -62)), feet=((20, -28), (-2, -3))),
            "tunic",
            hair=("plait", "short")[n % 2],
            tone=0.1,
            colour=RED if n == 4 else 0,
        )


@plate()
def lamplight(p: Pen) -> None:
    """The assessor waits under a street lamp at night, and holds out his tongs to the carrier."""
    k.night(p, 300, 0.75)
    v = k.View(p, 260)
    v.floor(-9, 2, 9, 40).paint(0.6, "flags")
    k.street(v, -4, 5, 5, 4, "brick", 0.72, 0.25)
    p.glow(370, 330, 240, 0.8)
    p.glow(235, 205, 120, 1, gold=True)
    k.street_lamp(p.at(450, 430, 1.9))
    cast.sleath(p.at(355, 432, 2.7, True), cast.OFFERING, True)
    cast.carrier(p.at(95, 520, 3), False)


@plate()
def lavinia(p: Pen) -> None:
    """The assessor bows his head over a slate that reads Lavinia Sleath."""
    k.night(p, 450, 0.8)
    k.skyline(p, 455, 120, 0.95)
    p.glow(290, 210, 300, 0.85, gold=True)
    cast.sleath(p.at(520, 800, 6.4, True), k.Pose(lean=13, hands=((36, -68), (40, -70)), nod=22))
    things.slate(p.at(210, 285, 3.4, turn=6), "LAVINIA SLEATH", 0.95)
    k.specks(p, (90, 205, 330, 225), 50)


@plate()
def counting_house(p: Pen) -> None:
    """At night, people wait by a tall house that stands astride a canal. Its lower windows are ablaze, and
    its upper ones dark.
    """
    k.night(p, 330, 0.5)
    k.moon(p, 535, 70, 22, True)
    k.skyline(p, 350, 110, 0.9)
    p.fill(rect(130, 85, 340, 200), 0.45)
    with p.halo():
        p.solid([poly("112,88 170,25 430,25 488,88"), rect(60, 110, 75, 7)])
    wall = k.View(p, 200).wall(-2, 5, 2, 5, 2.3, 0.6)
    for n in range(5):
        wall.window(0.45 + n * 0.78, 1.5, 0.42, 0.6)
        wall.window(0.45 + n * 0.78, 0.3, 0.5, 0.8, True, "round")
    p.line("70,115 70,250", 1.5, True)
    with p.halo():
        k.held(p.at(70, 248, 2.4), "bucket")
    k.water(p, 350, (0.7, 0.9), 0.3, 300)
    k.bridge(p.at(300, 400), 380, 128, 1, 0.3, 4)
    for x in (0, 470):
        p.fill(rect(x, 385, 135, 70), 0.35)
    for x, hat in ((500, "bonnet"), (535, "top"), (570, "scarf")):
        k.person(p.at(x, 390, 0.95, True), "stand", "coat", hat, tone=0.3)


@plate()
def pound_book(p: Pen) -> None:
    """By a candle, a ledger lies open at rows of shillings, some in black ink and many in red."""
    wall = things.indoors(p, 440, "", 0.9)
    k.shelves(wall, 0.3, 7.4, 2.3, v=3)
    p.shade(rect(0, 0, 600, 200), 0.25)
    p.fill(rect(0, 170, 600, 290), 0.75, 4, wave=1.2)
    book = p.at(275, 285, 1.2, turn=-3)
    things.ledger(book)
    for row, y in enumerate(range(-88, 100, 22)):
        things.writing(book, -185, y + 4, 70)
        book.line(f"-188,{y + 10} 188,{y + 10}", 0.5)
        turns = 9 if row % 3 == 1 else p.rand(0, 5)
        for n, x in enumerate((-95, -65, -35, 35, 68, 101, 134, 167)):
            mark = book.at(x, y)
            mark.solid(
                [
                    limb("-10,-4,1 -6,-7,1.5 -6,7,1.5", False),
                    limb("7,-2,1.1 2,-2,1.3 1,1,1.3 7,4,1.3 5,7,1.3 0,7,1.1"),
                ],
                colour=RED if n >= turns else 0,
            )
    k.candle(p.at(555, 215, 5))


@plate()
def among_the_books(p: Pen) -> None:
    """The assessor creeps along tall shelves of ledgers with a candle."""
    v = k.View(p, 220, 240)
    room = k.room(v, 4.6, 4, 9, "", "planks", 0.7)
    for wall in (room.left, room.right):
        k.shelves(wall, 0.2, 6.8, 3.6)
    room.back.window(2.3, 1, 1.3, 2.3, top="round")
    p.glow(280, 250, 190, 0.8)
    k.candle(p.at(222, 232, 2.4))
    cast.sleath(
        p.at(335, 432, 2.9, True), k.Pose((0, -49), 14, ((4, -54), (38, -68)), ((14, -3), (-16, -6)), -10)
    )


@plate()
def next_of_kin(p: Pen) -> None:
    """Short white footprints cross a dark floor and stop before the assessor, and the window ferns over
    with frost.
    """
    wall = things.indoors(p, 290, "", 0.6, "planks")
    k.shelves(wall, 4.6, 3, 3.2)
    wall.door(1.2, 1, 2.4, tone=1, shut=False)
    p.fill(arch(240, 220, 130, 190), 0.95, edge=2)
    with p.inside(arch(240, 220, 130, 190)):
        for x, y, turn in (
            (175, 220, -50),
            (305, 220, -130),
            (240, 222, -90),
            (175, 130, -45),
            (305, 130, -135),
        ):
            things.frost(p.at(x, y, 1.3, turn=turn), 70)
    p.line(arch(240, 222, 136, 196), 4, True, True)
    p.shade(rect(0, 290, 600, 170), 0.72)
    things.trail(p, "65,300,.8 130,355,1.2 240,395,1.5 320,405,1.6")
    for y in (398, 420):
        things.footprint(p.at(372, y, 1.7))
    cast.sleath(p.at(475, 430, 3.2, True), k.Pose(lean=-4, hands=((12, -68), (15, -70)), nod=20))


@plate()
def three_drawers(p: Pen) -> None:
    """A desk has three drawers: one marked Indentures, one Transfers, and a small one with frost round its
    keyhole.
    """
    things.indoors(p, 400, "panels", 0.8, "planks")
    p.glow(130, 100, 260, 0.8)
    with p.halo():
        p.fill([rect(55, 160, 490, 235), rect(60, 390, 34, 50), rect(506, 390, 34, 50)], 0.75, 90)
        p.fill(poly("70,125 530,125 570,160 570,174 30,174 30,160"), 0.15)
    for x, y, width, height, label in ((78, 190, 290, 66, "TRANSFERS"), (78, 272, 444, 108, "INDENTURES")):
        p.fill(rect(x, y, width, height), 0.3, edge=2, wave=0.8)
        p.fill(rect(x + width / 2 - 100, y + 10, 200, 30), 0, edge=1.4)
        letters(p.at(x + width / 2, y + 25, 3.1), label)
        p.fill(oval(x + width / 2, y + height * 0.6 + 13, 10), 0, edge=1.6, colour=GOLD)
    p.fill(rect(385, 190, 137, 66), 1)
    p.line(rect(385, 190, 137, 66), 1.6, True, True)
    for turn in range(0, 360, 36):
        things.frost(p.at(453, 222, turn=turn).at(15, 0), 34)
    p.solid(oval(453, 222, 16), True)
    p.solid([oval(453, 217, 5.5), poly("453,215 459,233 447,233")])
    k.candle(p.at(130, 148, 4.5))
    k.book(p.at(320, 150, 4))
    k.bottle(p.at(460, 148, 2.6), RED)


def plank_walk(p: Pen) -> None:
    """The top of the Doors at night, with the Pound behind."""
    k.night(p, 150, 0.5)
    k.skyline(p, 150, 50, 0.95, lit=0.1)
    p.fill(rect(0, 148, 600, 310), (0.72, 0.92, 0.95), edge=0)


@plate()
def doors_at_three(p: Pen) -> None:
    """At night the Comptroller reads from a ledger on top of the Doors, and lines of white footprints cross
    the ice to her.
    """
    plank_walk(p)
    for n in range(9):
        x = n * 80 - 20
        things.trail(
            p,
            [
                (x, 156, 0.16),
                (x * 0.8 + 70 + p.rand(-35, 35), 215, 0.38),
                (x * 0.62 + 120, 280, 0.6),
                (x * 0.42 + 185, 345, 0.85),
            ],
        )
    p.fill(rect(0, 362, 600, 26), 0.15, edge=1.5)
    p.fill(rect(0, 388, 600, 70), 0.85, 90)
    things.icicles(p, 0, 600, 388, 26)
    for x in (60, 180, 420, 540):
        things.cottage(p.at(x, 490, 0.8), False)
    k.lantern(p.at(400, 376, 2.4))
    cast.thackray(p.at(315, 378, 2.6), "read", "book")


@plate()
def long_prints(p: Pen) -> None:
    """The Comptroller sits on a beam by her lantern, and one pair of long white footprints stays beside
    her.
    """
    plank_walk(p)
    p.glow(150, 260, 210, 0.8, gold=True)
    with p.halo():
        p.fill([rect(-10, 322, 290, 34), rect(40, 356, 30, 100)], 0.3, edge=1.5, wave=0.6)
    k.lantern(p.at(70, 322, 3))
    cast.thackray(p.at(205, 420, 4.2), k.Pose((0, -29), 14, ((13, -44), (28, -35)), ((21, -3), (28, -3)), 24))
    for x, turn in ((430, 102), (490, 72)):
        step = p.at(x, 365, 4, turn=turn)
        things.footprint(step)
        k.specks(step, (-16, -7, 16, 7), 60, 0.3)


@plate()
def before_light(p: Pen) -> None:
    """Before dawn a carriage waits on a wharf with its lamps lit, and a man in a top hat at its window."""
    k.sky(p, (0.95, 0.15), 270)
    k.stars(p, 25, 90)
    p.glow(130, 260, 200, 0.9, gold=True)
    k.skyline(p, 235, 35, 0.7)
    k.water(p, 235, (0.15, 0.4), 0.2)
    k.ship(p.at(150, 268, 0.85), furled=True)
    k.View(p, 280).floor(-6, 2, 6, 7).paint(0.12, "flags")
    p.fill([rect(x, 370, 58, 12) for x in range(-10, 600, 60)], 0.5, 90, 1.6)
    for x in (38, 565):
        things.bollard(p.at(x, 398, 1.3))
    k.horse(p.at(175, 425, 1.6, True), 0.9)
    coach = p.at(410, 425, 1.6)
    with coach.halo():
        coach.fill("-58,-140! 58,-140! 66,-85 48,-42! -48,-42! -66,-85", 0.92, 90)
        coach.solid([rect(-66, -146, 132, 7), limb("-50,-48,2 -150,-58,2"), rect(-92, -92, 30, 6)])
    coach.line(rect(-28, -132, 56, 84), 1, True, True)
    with coach.inside(rect(-23, -128, 46, 42)):
        coach.fill(rect(-30, -135, 60, 60), 0, colour=GOLD)
        cast.crowther(coach.at(3, -16, flip=True), "stand")
    for x in (-52, 52):
        k.wheel(coach, x, -32, 32)
        k.lantern(coach.at(x * 1.4, -108))
