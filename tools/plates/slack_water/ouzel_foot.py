"""The Tidewaiters' house, and the night before the tide."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import arch, limb, mirrored, oval, poly, rect
from tools.plates.slack_water.parts import lemuel, surveyor, waiting


@plate()
def sea_bank(p: Pen) -> None:
    """The carrier looks along a bank that runs out to a lone house with a flag. Beyond it there is only
    mud.
    """
    k.sky(p, (0.5, 0.05), 220)
    k.cloud(p, 150, 120, 240)
    k.mud(p, 215, (0.3, 0.7))
    p.fill(poly("270,250 550,250 480,300 420,460 -10,460 -10,410"), (0.45, 0.25), -25)
    k.road(p, "400,252,10 330,300,24 190,460,75")
    k.house(k.View(p, 215), 3.4, 19, (7, 5, 4), 15, "brick", tone=0.4)
    p.solid(rect(500, 60, 3, 195))
    p.fill("503,62! 525,58 555,68! 552,94! 525,86 503,90!", 0.1, colour=RED)
    k.grass(p, (0, 400, 110, 445), 25, 22)
    k.grass(p, (340, 320, 430, 445), 40, 18)
    k.gull(p.at(100, 175, 1.2))
    cast.carrier(p.at(215, 432, 1.9), False)
    k.reeds(p.at(555, 455, 1.7))


@plate()
def lemuel_fewson(p: Pen) -> None:
    """A boy with a slate round his neck points to the tide board by a gate."""
    k.sky(p)
    k.mud(p, 265, (0.25, 0.5))
    k.hill(p, "-10,370 300,360 610,375", 0.1, rough=0.1)
    k.fence(p, (-10, 385, 110), (330, 380, 105), 5)
    p.solid([rect(x, 120, 12, 290) for x in (375, 520)])
    p.fill(rect(345, 90, 215, 175), 0.95, edge=4)
    for y, text, size in ((130, "THE SEA", 4.6), (180, "IS", 4), (226, "OUT", 6)):
        letters(p.at(452, y, size), text, white=True)
    k.gull(p.at(500, 90, 1.4, True), False)
    k.grass(p, count=70)
    lemuel(p.at(190, 435, 3.7), "point")


@plate()
def the_counter(p: Pen) -> None:
    """A tall woman in a cork jacket reads a warrant at a counter, beside an iron chute in the wall."""
    things.indoors(p, 370, "brick", 0.45, "planks").window(1.5, 1.9, 1.2, 1.5, day=True)
    p.glow(240, 170, 170)
    letters(p.at(480, 105, 4), "CHUTE", 2.8, True)
    letters(p.at(480, 105, 4), "CHUTE")
    with p.halo(2):
        p.fill(rect(415, 135, 130, 105), 0.5, edge=3)
        p.solid(rect(428, 148, 104, 82))
        p.fill(poly("428,226 532,226 555,272 405,272"), 0.15, 90, 3)
        p.solid(limb("550,215,4 570,140,4"))
        p.fill(oval(571, 135, 13), 0.1, colour=RED, bulge=0.5)
    surveyor(p.at(215, 548, 4.3), k.Pose(lean=3, hands=((20, -62), (25, -68)), nod=14), "paper")
    p.fill(rect(0, 315, 600, 140), 0.8, 90)
    p.fill([rect(x, 340, 115, 95) for x in range(25, 600, 145)], 0.5, 90)
    p.fill(rect(0, 300, 600, 18), 0.05, edge=2)
    k.book(p.at(90, 304, 2.6))


@plate()
def the_post(p: Pen) -> None:
    """Sealed letters and an open page lie in the grass of the sea bank."""
    k.sky(p, (0.6, 0.1), 120)
    k.sun(p, 470, 92, 28)
    k.mud(p, 105, (0.2, 0.4), 5)
    k.hill(p, "-10,150 300,165 610,150", 0.8)
    k.grass(p, (0, 160, 600, 445), 170, 26, True)
    page = p.at(180, 270, turn=-10)
    page.fill(rect(-100, -125, 200, 260), 0, edge=2)
    for y in range(-90, 115, 22):
        things.writing(page, -80, y, 165)
    for x, y, turn in ((430, 240, 12), (400, 355, -7)):
        q = p.at(x, y, turn=turn)
        q.fill(rect(-105, -62, 210, 124), 0.07, edge=2)
        q.line([poly("-105,-62 0,12 105,-62"), poly("-105,62 -28,-8"), poly("105,62 28,-8")], 1.5)
        q.fill(oval(0, 10, 20), 0.15, colour=RED, bulge=0.5)
        q.line(oval(0, 10, 12), closed=True)


@plate()
def the_sands(p: Pen) -> None:
    """A boy points across the mud, where thousands of pairs of white footprints stand facing the low sun."""
    k.sky(p, (0.75, 0.05), 150)
    k.sun(p, 330, 135, 38, True)
    k.streaks(p, 40, 110)
    p.fill(rect(0, 150, 600, 300), (0.65, 0.97), edge=0)
    waiting(p, 150)
    k.hill(p, "-10,365 110,380 230,460", 0.25)
    cast.carrier(p.at(60, 420, 1.75), False)
    lemuel(p.at(125, 432, 1.7), "point")


@plate()
def supper(p: Pen) -> None:
    """The Tidewaiters gather by candlelight at a supper of eel."""
    wall = things.indoors(p, 370, "brick", 0.75, "planks")
    k.shelves(wall, 0.7, 1.6, 1, "jars", 2.6)
    wall.window(6, 2.3, 1.1, 1.3, day=True)
    p.glow(300, 230, 240, gold=True)
    k.person(p.at(215, 420, 2.5), "front", "coat", "brim", beard=True, grey=True, tone=0.6)
    k.person(p.at(390, 420, 2.3), "front", "dress", "bonnet", grey=True, tone=0.8)
    k.chair(p.at(80, 430, 3))
    surveyor(p.at(80, 430, 3), "write", "knife")
    k.chair(p.at(530, 430, 2.6, True))
    lemuel(p.at(525, 415, 3.2, True), "sit")
    p.fill(poly("165,290 440,290 465,325 465,380 140,380 140,325"), 0.04, 90, 2)
    p.line("140,325 465,325")
    p.solid([rect(x, 380, 14, 55) for x in (165, 425)])
    p.fill(oval(275, 306, 92, 14), 0.1, edge=2)
    p.fill(limb("195,304,2 225,294,6 260,304,8 300,294,9 335,300,9 355,299,4"), 0.9, bulge=0.4)
    p.solid(oval(343, 297, 2), True)
    k.candle(p.at(305, 288, 2.4))
    k.mug(p.at(410, 312, 2.4))


@plate()
def ouzel_foot_by_night(p: Pen) -> None:
    """Under the moon, one window is lit in the house by the water, and a lantern burns at the end of its
    jetty.
    """
    k.night(p, 280, 0.3)
    k.moon(p, 460, 95, 36)
    k.hill(p, "-10,290 250,292 330,320", 0.6)
    k.house(k.View(p, 265), -4.2, 13, (7, 5, 4), -12, "brick", tone=0.55, lit=0.01)
    p.glow(95, 265, 45, gold=True)
    p.fill(rect(82, 250, 26, 32), 0, edge=3, colour=GOLD)
    p.line("95,250 95,282|82,266 108,266", 2)
    p.solid([rect(270, 300, 270, 8)] + [rect(x, 290, 7, 40) for x in range(290, 545, 40)])
    k.lantern(p.at(515, 298, 2))
    k.water(p, 325, (0.5, 0.85), glint=460)
    k.boat(p.at(350, 385, 1.1))
    k.reeds(p.at(50, 460, 1.8))


@plate()
def carriers_bed(p: Pen) -> None:
    """An empty bunk stands under a beam, in which carriers have cut DID NOT SLEEP and NOR ME."""
    things.indoors(p, 420, "planks", 0.8, "planks")
    p.glow(480, 250, 230, gold=True)
    p.fill(rect(0, 30, 600, 135), 0.08, 1, 3, wave=0.4)
    for x, y, size, text in (
        (215, 68, 4.6, "DID NOT SLEEP"),
        (130, 125, 3.6, "NOR ME"),
        (330, 128, 3, "NOR ME"),
        (495, 100, 3.2, "NOR ME"),
    ):
        letters(p.at(x, y, size, turn=p.rand(-5, 5)), text)
    p.fill(rect(25, 235, 22, 110), 0.35, 90, 3)
    p.fill(rect(47, 300, 415, 28), 0.05, 90, 2)
    p.fill("52,298! 50,268! 95,272 142,266! 146,298! 95,302", 0.03, bulge=0.3, edge=2)
    p.fill([rect(25, 325, 540, 45), rect(40, 370, 20, 70), rect(530, 370, 20, 70)], 0.35, edge=3)
    p.fill("185,296! 464,296! 468,362! 380,358 290,364 185,358!", 0.15, 90, 2, colour=RED)
    p.line([f"{x},297 {x + 2},360" for x in range(235, 460, 38)] + ["186,318 465,318|186,340 466,340"], 1.4)
    p.fill(poly("165,294 205,294 207,362 167,360"), 0.02, edge=2)
    k.candle(p.at(505, 324, 4))
    for x in (250, 320):
        things.boot(p.at(x, 437, 1.7), 0)


@plate()
def sleaths_warrant(p: Pen) -> None:
    """Under the moon, Sleath sits on a frosted, padlocked cage of slates and reads a sealed warrant."""
    k.night(p, 330, 0.4)
    k.moon(p, 330, 125, 85)
    k.water(p, 320)
    k.View(p, 260).floor(-6, 2, 6, 5.4).paint(0.15, "flags")
    p.shadow(150, 250, 428)
    p.fill(poly("110,262 150,240 410,240 410,402 375,428 110,428"), 0.95)
    for x, y in ((160, 402), (235, 404), (315, 402), (195, 360), (290, 358)):
        things.slate(p.at(x, y, 1.1, turn=p.rand(-10, 10)), tone=0.6)
    bars = [f"{x},262 {x},428" for x in range(110, 380, 33)] + [
        f"{x},262 {x + 37},240" for x in range(110, 380, 33)
    ]
    p.line(
        [
            *bars,
            "110,262 375,262|110,330 375,330|110,428 375,428|148,240 410,240|393,250 393,415|410,240 "
            "410,402|375,428 410,402",
        ],
        5,
        True,
    )
    things.icicles(p, 112, 375, 264, 26)
    with p.halo():
        p.line(oval(242, 330, 13, 20, 180, 360), 5)
        p.fill(rect(220, 328, 44, 38), 0.1, colour=GOLD, edge=2)
    p.solid([oval(242, 342, 5), rect(240, 342, 4, 15)])
    cast.sleath(
        p.at(355, 304, 2.6), k.Pose((0, -29), 3, ((18, -38), (30, -56)), ((25, -3), (30, -3))), shadow=False
    )
    q = p.at(472, 112, 0.8, turn=8)
    q.fill(rect(-34, -50, 68, 130), 0, edge=2)
    for y in range(-30, 50, 15):
        things.writing(q, -26, y, 54)
    q.solid(oval(10, 62, 10), colour=RED)


@plate()
def long_room(p: Pen) -> None:
    """A candle lights an old ledger, open before shelves of others."""
    k.shelves(things.indoors(p, 300, "", 0.7), 0.4, 7.4, 3.5)
    p.fill(rect(0, 215, 600, 240), 0.7, 3)
    p.glow(520, 200, 170, gold=True)
    q = p.at(265, 305, 0.98, turn=-4)
    things.ledger(q)
    for y in range(-80, 100, 20):
        for x in (-178, 25):
            things.writing(q, x, y, 160)
    q.cut("0,-110 8,30 22,135", 7, colour=RED)
    k.candle(p.at(530, 330, 6))


@plate()
def the_pinafore(p: Pen) -> None:
    """A small old woman holds a pie by the kitchen fire, over which hangs a child's stained pinafore."""
    wall = things.indoors(p, 400, "brick", 0.7)
    k.hearth(wall, 5.3, 2.4, 1.6)
    p.glow(150, 230, 160)
    k.rope(p, "250,45 410,62 600,45")
    q = p.at(410, 62)
    with q.halo():
        q.fill(
            mirrored("0,24 14,18 16,0! 28,0! 38,16! 27,30 26,62! 58,158! 30,165 0,162"),
            0.02,
            90,
            1.5,
            bulge=0.12,
        )
    q.line("-26,62 26,62|-12,66 -24,158|12,66 24,158|-54,146 0,152 54,146")
    for x in (-22, 22):
        q.solid(
            [oval(x, 108, 9, 10)]
            + [limb([(x + n * 3, 110, 2), (x + n * 5, 130, 1.6)]) for n in (-2, -1, 0, 1, 2)],
            colour=RED,
        )
    k.person(p.at(135, 435, 3), "carry", "dress", "bonnet", grey=True, apron=True)
    p.fill(oval(215, 250, 42, 20, 180, 360), 0.15, colour=GOLD, bulge=0.5)
    p.fill(poly("168,249 262,249 250,268 180,268"), 0.3, 90, 2)
    k.smoke(p.at(218, 226, 0.6))


@plate()
def the_taster(p: Pen) -> None:
    """An old man kneels on a jetty by lantern light, and holds up a cup of the river on a chain."""
    k.night(p, 250, 0.3)
    k.moon(p, 490, 100, 34)
    k.water(p, 250, (0.4, 0.8), glint=490)
    p.glow(250, 190, 170, 0.8)
    p.fill([rect(x, 330, 24, 125) for x in (40, 200, 360)], 0.9, 90)
    p.fill(poly("0,305 385,305 410,340 0,340"), 0.15, 60, 2)
    p.fill(rect(0, 340, 410, 15), 0.7)
    k.lantern(p.at(75, 322, 3.4))
    k.person(
        p.at(250, 328, 3.2),
        k.Pose((-2, -28), 14, ((17, -33), (27, -58)), ((-27, -4), (20, -3)), 4),
        "coat",
        "brim",
        beard=True,
        grey=True,
    )
    k.chain(p, "338,160 345,215 300,230 275,195")
    p.at(337, 150).fill(
        mirrored("0,-26! 17,-26! 13,-8 3,0 3,10 11,15! 0,15"), 0.1, 90, 1.5, bulge=0.4, colour=GOLD
    )
    k.ripples(p, 450, 390, 55)


@plate()
def the_gig(p: Pen) -> None:
    """A varnished boat stands in a shed, under a row of cork jackets that go down to one for a baby."""
    things.indoors(p, 340, "planks", 0.7, "planks")
    p.glow(300, 250, 250, 0.6)
    p.solid(rect(0, 62, 600, 8))
    x = 70.0
    for size in (1.5, 1.3, 1.1, 0.95, 0.8, 0.62, 0.42):
        q = p.at(x, 72, size)
        with q.halo():
            q.fill(mirrored("0,16 9,10 11,0! 22,0! 23,20 32,28! 32,76! 0,76"), 0.1, 90, colour=GOLD)
        q.line([rect(a, b, 12, 20) for a in (-29, -15, 3, 17) for b in (30, 53)], 1, closed=True)
        q.line("0,16 0,76", 2)
        x += 58 * size + 22
    p.solid([poly([(a - 35, 420), (a, 350), (a + 35, 420)]) for a in (190, 410)])
    p.fill([limb("130,240,4 400,330,4"), limb("80,222,11 135,241,7")], 0.1)
    k.boat(p.at(295, 365, 2.8), 0.85)
    k.lantern(p.at(550, 425, 3))


@plate()
def the_cage(p: Pen) -> None:
    """A boy holds a lantern to a padlocked iron cage, whose bars are white with frost."""
    k.night(p, 300, 0.6)
    p.fill(rect(0, 330, 600, 120), (0.7, 0.4))
    p.fill(rect(270, 130, 280, 265), 0.95)
    for x, y in ((335, 365), (480, 365), (410, 330)):
        things.slate(p.at(x, y, 1.4, turn=p.rand(-12, 12)), tone=0.4)
    p.fill(
        [rect(x, 125, 9, 272) for x in range(268, 555, 35)] + [rect(262, y, 302, 12) for y in (120, 390)],
        0.02,
    )
    things.icicles(p, 266, 560, 132, 36)
    for x in range(272, 560, 70):
        things.frost(p.at(x, 122, turn=p.rand(-120, -60)), 40)
    with p.halo():
        p.solid(limb("362,250,5 364,218,5 380,208,5 396,218,5 398,250,5"))
        p.fill(rect(348, 240, 64, 56), 0.15, colour=GOLD, bulge=0.5, edge=2)
    p.solid([oval(380, 262, 7), rect(377, 262, 6, 22)])
    lemuel(p.at(130, 425, 3.2), "raise", "lantern")


@plate()
def the_chute(p: Pen) -> None:
    """Slates pour from an iron chute in a brick wall into the sea."""
    k.sky(p, (0.4, 0.05))
    k.waves(p, 270, 400, 4, 14)
    k.View(p, 250).wall(-4, 5, -1.3, 5, 8, -3).paint(0.55, "brick")
    p.solid([arch(150, 150, 70, 100), limb("180,260,5 290,205,5")])
    with p.halo():
        p.fill(poly("125,105 345,185 335,222 125,150"), 0.3, 20, 3, colour=RED)
    k.waves(p, 390, rows=2)
    for x, y, turn in ((290, 150, 20), (375, 205, 35), (430, 265, 70), (385, 300, -20), (455, 350, 40)):
        things.slate(p.at(x, y, 1.05, turn=turn))
    p.cut("430,400 410,375 395,370|450,400 445,370|475,400 495,368 510,365", 6, True)
    k.gull(p.at(490, 100, 1.6, True))
