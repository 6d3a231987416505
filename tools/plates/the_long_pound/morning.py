"""The three plans, and what comes of them."""

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, arch, limb, oval, poly, rect


def hall(p: Pen) -> None:
    wall = things.indoors(p, 330, "panels", 0.55, "planks")
    for u in (1.6, 4, 6.4):
        wall.window(u, 1.6, 1, 1.9, top="round", day=True)


def small_slates(p: Pen, area: tuple[float, float, float, float], count: int, size: float) -> None:
    for _ in range(count):
        things.slate(
            p.at(
                p.rand(area[0], area[2]),
                p.rand(area[1], area[3]),
                size * p.rand(0.7, 1.2),
                turn=p.rand(-50, 50),
            ),
            tone=0.95,
        )


@plate()
def knocking_up(p: Pen) -> None:
    """The Bottoms lies asleep under the moon and the black Doors, and an old woman goes by with a long
    pole.
    """
    k.night(p, 250, 0.3)
    k.moon(p, 400, 60, 30)
    things.doors(p.at(330, 290, 0.72))
    v = k.View(p, 265, 330)
    v.floor(-9, 2, 9, 28).paint(0.3, "flags")
    k.street(v, -4.5, 4.8, 4, 2, "brick", 0.6, 0, 3.2)
    with p.halo():
        p.solid(limb("250,400,2.6 105,110,1.8"))
    k.person(p.at(265, 435, 2.1, True), "hold", "dress", "scarf", girth=1.2, apron=True, other="lantern")


@plate()
def the_bank(p: Pen) -> None:
    """People in blankets stand along a high bank at dawn, with a clock and a bird, above their
    empty roofs."""
    k.sky(p, (0.8, 0.05), 280)
    k.sun(p, 300, 250, 40, True)
    k.hill(p, "-10,305 300,292 610,305", (0.55, 0.9))
    for n, hat in enumerate(("scarf", "", "bonnet", "cap", "hood", "scarf")):
        k.person(
            p.at(45 + n * 102, 302, p.rand(1.7, 2), n > 2),
            ("stand", "carry")[n % 2],
            "robe",
            hat,
            tone=(0.85, 0.15)[n % 2],
            cloak=RED if n == 1 else 0,
            beard=n == 1,
            grey=n == 1,
        )
    things.clock(p.at(192, 182, 1.1), 400)
    k.goose(p.at(400, 312, 1.5, True))
    cast.child(p.at(300, 298, 1.5), "stand", "robe", tone=0.9)
    for x in range(50, 600, 125):
        things.cottage(p.at(x, 450 + p.rand(0, 14), 1.05), False, 0.2)


@plate()
def serjeant(p: Pen) -> None:
    """The Serjeant stands with her hand raised on a narrow plank walk, between heaped ice and a drop to the
    roofs.
    """
    k.sky(p, (0.7, 0.05), 190)
    k.skyline(p, 195, 60, 0.6)
    p.fill(rect(300, 190, 300, 270), 0.85)
    for x, y, size in ((400, 260, 0.4), (490, 250, 0.4), (560, 300, 0.55), (480, 340, 0.6), (560, 420, 0.8)):
        things.cottage(p.at(x, y, size), x == 480)
    p.fill(rect(0, 190, 300, 270), 0.04)
    for n in range(12):
        things.ice_block(p.at(p.rand(0, 250 - n * 12), 220 + n * 20, 0.6 + n * 0.1, turn=p.rand(-35, 35)))
    k.View(p, 170).floor(-0.8, 2, 0.8, 25).paint(0.45, "boards")
    with p.halo():
        p.solid([limb("460,330,5 318,180,1.5"), rect(425, 300, 9, 130), rect(370, 238, 6, 75)])
    k.gear(p, 240, 225, 30, colour=RED)
    p.solid(rect(236, 250, 8, 35))
    cast.hepworth(
        p.at(335, 430, 3), k.Pose(hands=((-14, -48), (26, -92)), feet=((-10, -3), (10, -3)), view="front"), ""
    )


@plate()
def paddle(p: Pen) -> None:
    """A red key sits on the spindle of a lock's rack and cog, and far off on the quay a small figure stands
    watching.
    """
    k.sky(p, (0.75, 0.05), 250)
    p.glow(480, 230, 220, 0.9, gold=True)
    k.skyline(p, 260, 90, 0.75)
    k.water(p, 258, (0.15, 0.4), 0.3)
    k.View(p, 235).box(4.6, 6, (4.6, 0.5, 22), tone=0.3, finish="stone")
    k.ripples(p, 470, 350, 70)
    cast.thackray(p.at(520, 298, 1.1, True))
    p.fill([rect(x, 410, 50, 50) for x in range(0, 600, 50)], 0.8, 90, 2)
    p.fill(rect(0, 385, 600, 30), 0.05, edge=2.4)
    with p.halo():
        p.solid(
            [
                rect(70, 30, 34, 360),
                [rect(100, y, 16, 12) for y in range(40, 380, 24)],
                poly("150,390 200,220 250,220 300,390"),
            ]
        )
        k.gear(p, 222, 220, 108, 0.5)
    with p.halo(2):
        p.fill(limb("222,220,16 330,125,11 420,125,13", False), 0.1, bulge=0.5, colour=RED)
        p.fill(oval(222, 220, 27), 0.1, bulge=0.4, colour=RED)
    p.solid(rect(211, 209, 22, 22))


@plate()
def the_river(p: Pen) -> None:
    """The Doors stand open, and a flood of water, ice and slates pours between them over the roofs below."""
    k.sky(p, (0.7, 0.05), 200)
    k.sun(p, 300, 105, 32, True)
    for flip in (False, True):
        side = p.at(300, 0, flip=flip)
        side.fill(rect(195, 95, 110, 300), 0.3)
        side.line([rect(195 + row % 2 * 25, 95 + row * 22, 50, 22) for row in range(13)], closed=True)
    p.fill("110,150! 300,140 490,150! 560,460! 40,460!", (0.5, 0.1, 0.35, 0.1), 90, wave=0.9)
    for flip in (False, True):
        side = p.at(300, 0, flip=flip)
        with side.halo():
            side.fill(poly("200,80 135,30 135,380 200,330"), 0.9, 90)
        side.line("135,90 200,125|135,200 200,205|135,310 200,285", 3, True)
    for x, y, turn in ((215, 160, -30), (385, 165, 25), (295, 215, 50), (230, 300, -20), (380, 320, 15)):
        things.ice_block(p.at(x, y, 1.4, turn=turn))
    small_slates(p, (185, 150, 415, 350), 20, 0.65)
    k.waves(p, 365, 420, 2, 36)
    for x, turn in ((75, -14), (520, 17)):
        things.cottage(p.at(x, 435, 1.3, turn=turn), False, 0.1)
    k.waves(p, 430, 470, 2, 36)
    k.specks(p, (60, 300, 540, 400), 120, 2.6)
    small_slates(p, (170, 380, 430, 430), 4, 1.1)


@plate()
def proprietors(p: Pen) -> None:
    """Rows of hats and bonnets face a platform, where a stout chairman presides and the red satchel lies on
    a table.
    """
    hall(p)
    p.fill(rect(0, 328, 600, 60), 0.75, 90)
    cast.crowther(p.at(430, 362, 2.3, True), "talk")
    p.fill(poly("190,268 210,246 520,246 540,268"), 0.03, edge=2)
    p.fill(rect(190, 268, 350, 72), 0.1, 90, 2)
    letters(p.at(365, 292, 4), "PROPRIETORS")
    cast.thackray(p.at(110, 335, 2.1), "talk", "paper")
    things.satchel(p.at(265, 260, 1.1))
    for y, size in ((480, 1.5), (610, 2.3)):
        for n, x in enumerate(np.arange(20, 620, 42 * size)):
            k.person(
                p.at(x, y + p.rand(-6, 6), size),
                "back",
                "coat",
                ("bonnet", "top", "bonnet", "brim", "bowler")[n % 5],
                tone=p.rand(0.3, 0.9),
                shadow=False,
            )


@plate()
def miss_pickersgill(p: Pen) -> None:
    """A thin old lady in a bonnet stands with her hand up among the benches, and the others turn to look."""
    hall(p)
    p.glow(300, 200, 200, 0.7, gold=True)
    for x, hat in ((50, "top"), (145, "scarf"), (455, "brim"), (550, "bonnet")):
        k.person(p.at(x, 470, 3.1, x > 300), "sit", "coat", hat, tone=0.85)
    k.person(
        p.at(300, 490, 3.9, True),
        k.Pose(lean=5, hands=((16, -52), (25, -100)), nod=4),
        "dress",
        "bonnet",
        colour=RED,
        hair="bun",
        grey=True,
        girth=0.8,
    )
    with p.halo():
        p.fill(rect(0, 365, 600, 90), 0.6, 90)
        p.fill(rect(0, 350, 600, 20), 0.15, bulge=0.4)


@plate()
def ballot(p: Pen) -> None:
    """A hand drops a bean into a ballot box, between a bowl of white beans and a bowl of black."""
    hall(p)
    p.shade(WHOLE, 0.25)
    p.fill(rect(0, 320, 600, 140), 0.2, wave=0.8)
    front, *_, top = k.View(p, 60).box(0, 2, (1.05, 0.8, 0.6), tone=0.2, colour=RED)
    top.fill(oval(0.52, 0.3, 0.12, 0.1), 1)
    front.fill(rect(0.12, 0.3, 0.81, 0.24), 0)
    letters(p.at(300, 308, 4.4), "BALLOT")
    with p.halo():
        p.fill(
            [
                limb("430,70,22 370,88,25"),
                limb("365,72,11 320,80,9 298,112,7"),
                limb("370,103,11 335,120,9 312,124,7"),
                limb("360,70,10 312,66,8 285,92,7"),
            ],
            0.04,
            bulge=0.25,
        )
        p.fill(limb("620,20,42 445,66,32"), 0.88, 60, bulge=0.4)
        p.fill(oval(300, 160, 9, 13), 0)
    for x, tone in ((90, 0.0), (510, 1.0)):
        with p.halo():
            for n in range(26):
                p.fill(oval(x + p.rand(-1, 1) * (20 + n * 1.4), 325 + n * 1.3, 11, 7), tone)
            p.fill(oval(x, 358, 68, 55, 0, 180), 0.2, bulge=0.5, colour=GOLD)


@plate()
def cage(p: Pen) -> None:
    """The satchel sits bearded with frost in a wire cage with a huge padlock, and a watchman warms himself
    at a brazier.
    """
    k.night(p, 280, 0.4)
    k.skyline(p, 280, 70, 0.9)
    p.fill(rect(0, 278, 600, 180), (0.05, 0.25))
    p.glow(470, 300, 130, 0.9, gold=True)
    k.person(p.at(550, 385, 1.9, True), "talk", "coat", "peaked", beard=True)
    k.flame(p.at(465, 320, 1.3))
    p.solid(
        [poly("440,318 490,318 482,352 448,352"), limb("450,350,2 442,388,2"), limb("480,350,2 488,388,2")]
    )
    p.fill(rect(50, 80, 330, 335), (0.05, 0.2, 0.8))
    p.fill(rect(50, 290, 330, 14), 0.1)
    things.satchel(p.at(185, 290, 2.7))
    things.icicles(p, 110, 262, 280, 50)
    with p.halo(0.6):
        p.solid(
            [
                [rect(x, 80, 3, 335) for x in range(50, 380, 33)],
                [rect(50, y, 330, 3) for y in range(80, 415, 67)],
                rect(42, 72, 346, 12),
                rect(42, 408, 346, 12),
                rect(42, 72, 12, 345),
                rect(376, 72, 12, 345),
            ]
        )
    with p.halo(2):
        p.fill(limb("335,290,8 338,245,8 365,228,8 392,245,8 395,290,8"), 0.3, bulge=0.6)
        p.fill("318,280! 412,280! 410,345 365,368 320,345", 0.08, bulge=0.4, colour=GOLD)
    p.solid([oval(365, 312, 9), poly("365,308 374,344 356,344")])


@plate()
def ice_boat(p: Pen) -> None:
    """A barge stacked with ice lies before the gates of a deep lock, and on the side above it a man reads
    out from a paper.
    """
    k.sky(p, (0.5, 0.05), 170)
    k.skyline(p, 175, 50, 0.3, lit=0)
    v = k.View(p, 165, eye=3.3)
    k.water(p, 315, (0.45, 0.7), 0.1)
    k.lock_gates(v, 8, 6.4, 3.3, leak=False)
    for side in (-1, 1):
        v.wall(side * 3.2, 8, side * 3.2, 3.5, 3.2).paint(0.4, "stone")
    k.person(p.at(535, 172, 1.45, True), "read", "coat", "bowler", "paper", colour=RED, shadow=False)
    cast.keziah(p.at(112, 400, 1.2))
    k.barge(p.at(305, 428, 1.05))
    for row, (left, right) in enumerate(((282, 470), (305, 460), (330, 420))):
        for x in range(left, right, 50):
            things.ice_block(p.at(x, 400 - row * 34, 1.2))


@plate()
def ninth_lock(p: Pen) -> None:
    """The Serjeant sits on a boom across the last lock. Beyond its open gates, gulls fly over water."""
    k.sky(p, horizon=210)
    k.water(p, 205)
    v = k.View(p, 190, eye=2.4)
    for side in (-1, 1):
        v.wall(side * 3.4, 8, side * 2.1, 9, 2.7).paint(0.7, "planks")
        v.box(side * 5.4, 3, (4, 1.6, 5), tone=0.3, finish="stone")
        bank = p.at(300, 0, flip=side < 0)
        with bank.halo():
            bank.fill(poly("96,168 290,160 290,178 96,180"), 0.03, edge=1.6)
            bank.solid(poly("250,162 290,160 290,178 250,179"))
            bank.line([rect(100, 140, 38, 28), rect(138, 140, 38, 26)], 2, closed=True)
            bank.fill(rect(222, 268, 26, 150), 0.85, 90)
    for x, y, size in ((430, 70, 1.7), (520, 105, 1.1)):
        k.gull(p.at(x, y, size))
    with p.halo():
        p.solid(rect(62, 90, 8, 180))
        p.fill(rect(18, 45, 120, 68), 0.03, edge=2)
        p.fill(limb("45,305,13 555,305,13"), 0.05, 90, bulge=0.4)
    for y, word in ((65, "NINTH"), (94, "LOCK")):
        letters(p.at(78, y, 3.3), word)
    p.fill([rect(x, 293, 36, 24) for x in range(95, 520, 76)], 0.15, colour=RED)
    cast.hepworth(
        p.at(335, 354, 2.4, True),
        k.Pose((0, -29), 4, ((18, -35), (26, -50)), ((21, -3), (26, -3))),
        shadow=False,
    )
    with p.halo():
        p.fill("300,385! 380,420 420,470! 180,470! 220,420", 0.9, 90)
    p.line("300,398 368,428 400,470|300,398 232,428 200,470", 2, True)


@plate()
def over_the_weir(p: Pen) -> None:
    """A barge goes bow first over a weir, shedding blocks of ice, with the bargewoman at the tiller."""
    k.sky(p)
    k.skyline(p, 245, 80, 0.45, right=260)
    k.water(p, 350, (0.6, 0.8), 0.1)
    p.fill(rect(0, 240, 250, 130), 0.55, wave=0.6)
    p.fill("240,240! 290,262 335,385! -10,385! -10,275! 150,272", (0.8, 0.5, 0.25), 84, wave=0.6)
    p.cut([f"{x},{p.rand(268, 295)} {x + 10},325 {x + 15},385" for x in range(0, 300, 13)], 5, True)
    boat = p.at(315, 262, 1.2, turn=19)
    cast.keziah(boat.at(-185, -26, 1.2))
    k.barge(boat)
    for x, y, turn in ((440, 185, 20), (520, 225, 55), (505, 135, -20)):
        things.ice_block(p.at(x, y, 1.1, turn=turn))
    p.solid([oval(x, 388 + p.rand(-9, 9), p.rand(10, 20)) for x in range(0, 370, 14)], True)
    k.specks(p, (0, 340, 580, 420), 160, 3)
    k.gull(p.at(330, 70, 2))


@plate()
def low_water(p: Pen) -> None:
    """One skate stands in a puddle on half a mile of empty mud, and the Doors hang open in the distance."""
    k.sky(p, (0.65, 0.05), 200)
    k.cloud(p, 130, 75, 240, 0.55)
    k.skyline(p, 205, 60, 0.55, lit=0, right=330)
    k.mud(p, 200, (0.15, 0.45))
    p.solid([poly("385,205 385,105 425,95 425,215"), poly("545,205 545,105 505,95 505,215")])
    p.fill([rect(345, 112, 40, 95), rect(545, 112, 60, 95)], 0.3)
    skate = p.at(240, 378, 4.2)
    p.fill("110,402 170,388 330,388 400,402 320,418 170,416", 0.03, edge=1.4)
    with skate.halo():
        skate.solid([limb("-17,5,.9 22,5,.9 27,2,.9 25,-2,.7"), rect(-10, 0, 2, 5), rect(12, 0, 2, 5)])
        things.boot(skate)
    p.cut("160,407 250,409 345,406|190,413 300,414", 2)
    k.gull(p.at(490, 375, 2.6, True), False)


@plate()
def dyers_fold(p: Pen) -> None:
    """People huddle on a roof in a flood, and the Serjeant sits on the bank with a piece of string."""
    k.sky(p, (0.7, 0.05), 230)
    k.crowd(p.at(430, 172, 0.8), 170, 8, "scarf - cap bonnet", "stand mourn front")
    things.cottage(p.at(430, 322, 2), False)
    things.cottage(p.at(255, 285, 0.8), False)
    k.water(p, 258, (0.45, 0.7), 0.4)
    k.hill(p, "-10,350 150,375 330,440 380,470", (0.1, 0.3), 15)
    cast.hepworth(p.at(85, 395, 3), k.Pose((0, -7), 12, ((26, -27), (36, -30)), ((28, -3), (36, -1)), 2), "")
    p.cut("205,298 225,340 215,375 255,395 290,388", 4, colour=RED)
    k.rain(p, 130)


@plate()
def a_thousand(p: Pen) -> None:
    """Baskets of slates stand on the quay by a barge, and the Comptroller ticks them off in her book."""
    k.sky(p, horizon=260)
    k.sun(p, 110, 90, 26, True)
    k.skyline(p, 260, 70, 0.5, lit=0)
    k.water(p, 260)
    k.barge(p.at(240, 320, 1.05, True))
    k.View(p, 250).floor(-6, 2, 6, 8).paint(0.12, "flags")
    for x, y in ((210, 385), (80, 425), (320, 435)):
        for n in range(4):
            things.slate(p.at(x - 33 + n * 22, y - 72, 0.85, turn=p.rand(-70, -20)))
        with p.halo():
            p.fill(poly([(x - 58, y - 66), (x + 58, y - 66), (x + 46, y), (x - 46, y)]), 0.1, colour=GOLD)
        p.cut(
            [
                f"{x + a},{y - b} {x + a + 9},{y - b + 3} {x + a + 18},{y - b}"
                for a in range(-46, 40, 19)
                for b in range(10, 66, 11)
            ],
            2.4,
        )
    cast.thackray(p.at(490, 438, 3.3, True), "read", "book", "quill")


@plate()
def tideway(p: Pen) -> None:
    """A barge under sail goes down a wide tideway, and her horse is left by a white post."""
    k.sky(p, (0.6, 0.05), 250)
    k.sun(p, 520, 205, 30, True)
    k.water(p, 250, glint=520)
    with p.halo():
        p.solid(rect(392, 55, 5, 230))
        p.fill("390,62! 300,95! 285,170 290,255! 390,262!", 0.15, 80, bulge=0.3, colour=RED)
        p.fill("400,70! 470,190 515,285! 402,262!", 0.08, 70)
    k.barge(p.at(385, 315, 0.68))
    k.hill(p, "-10,335 130,350 290,420 340,470", (0.15, 0.4), 15)
    k.grass(p, (0, 380, 240, 445), 35)
    k.horse(p.at(95, 415, 1.8), 0.85)
    with p.halo():
        p.fill(arch(240, 432, 22, 115), 0, edge=1.8)
    k.birds(p.at(150, 110), 6, 70)


@plate()
def square_hole(p: Pen) -> None:
    """The Comptroller kneels by a square hole in the ice and lets a slate go, beside the satchel."""
    k.sky(p, (0.7, 0.2), 180)
    k.skyline(p, 185, 70, 0.7, lit=0)
    p.fill(rect(0, 180, 600, 280), (0.02, 0.16))
    k.crowd(p.at(470, 215, 0.8), 220, 6, "top peaked cap", "front stand")
    p.fill(poly("275,305 470,305 520,420 250,420"), 0.97, edge=2, wave=0.5)
    p.fill(poly("275,305 470,305 478,324 271,324"), 0.3, 90)
    k.ripples(p, 385, 378, 75)
    things.satchel(p.at(540, 340, 1.4))
    cast.thackray(
        p.at(175, 385, 3.7), k.Pose((-2, -28), 24, ((22, -36), (44, -50)), ((-27, -4), (20, -3)), 16)
    )
    things.slate(p.at(375, 268, 1.5, turn=24), "MARTHA COATES")
