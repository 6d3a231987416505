"""The way aboard, and the places of the survey."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.nothing_to_report.parts import (
    cabin,
    captain,
    cook,
    cup,
    freighter,
    hawser,
    lima,
    notary,
    porthole,
    suited,
    teapot,
    zuleika,
)
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import things
from tools.plates.shapes import arch, jagged, limb, oval, poly, rect


@plate()
def cover(p: Pen) -> None:
    """A freighter in two halves, tied together with four wires, swings past a great planet."""
    k.space(p)
    k.planet(p, 500, 400, 170, colour=GOLD)
    freighter(p.at(290, 215, 1.12, turn=-28))
    cup(p.at(110, 130, 2.4, turn=-25))


@plate()
def two_halves(p: Pen) -> None:
    """A tug's master with a stopwatch looks through a round window at a freighter in two pieces."""
    cabin(p, 0.4)
    p.fill(oval(365, 220, 212), 0.1, edge=3, bulge=0.3)
    with p.inside(oval(365, 220, 192)):
        k.space(p)
        freighter(p.at(365, 220, 0.72, turn=25))
    p.solid([oval(a, b, 3) for a, b in oval(365, 220, 202)[::3]])
    k.person(p.at(80, 560, 4.2), "talk", "jacket", hair="plait", grey=True, colour=RED, tone=0.3)
    k.dial(p, 208, 248, 20)


@plate()
def the_notary(p: Pen) -> None:
    """The Notary, a tin box with one lens and a slot, holds up its brass stamp."""
    cabin(p, 0.7, 340)
    p.glow(270, 230, 230)
    porthole(p, 505, 105)
    p.shadow(170, 250, 385)
    notary(p.at(225, 380, 3.2), -22)


@plate()
def the_crossing(p: Pen) -> None:
    """A figure in a spacesuit jumps toward another, who stands in a cage that hangs where four hawsers
    cross.
    """
    k.space(p)
    k.planet(p, 90, 85, 30, colour=GOLD)
    for x in (-170, -60, 60, 170):
        hawser(p, (400 + x, -20), (400 - x * 1.3, 470), 4.5)
    p.fill(rect(330, 125, 145, 165), 0.9)
    suited(p.at(405, 285, 1.4, True), "wave")
    p.line([rect(330, 125, 145, 165), rect(362, 125, 80, 165), rect(330, 125, 145, 120)], 3, True, True)
    p.fill([rect(318, 112, 170, 18), rect(318, 285, 170, 18)], 0.3, 90, colour=RED, pitch=7)
    p.line("-5,430 60,370 100,390 150,320", 2, True)
    suited(p.at(110, 400, 2.1, turn=22))


@plate()
def going_down(p: Pen) -> None:
    """A figure in a spacesuit rides a wicker basket down a hawser, toward the open decks of half a ship."""
    k.space(p)
    p.fill(rect(40, 265, 520, 200), 0.2, 90, bulge=0.5)
    for y in (275, 335, 395):
        for x in range(60, 540, 122):
            p.fill(rect(x, y, 112, 50), (0.5, 0.05), colour=GOLD if p.rand() < 0.5 else 0)
            (k.chair, k.barrel, k.chest, k.sack)[p.seed() % 4](p.at(x + p.rand(25, 85), y + 50, 0.75))
            porthole(p.at(x + p.rand(20, 90), y + 14, 0.2), 0, 0)
    k.ladder(p.at(390, 450, 1.2))
    p.fill([rect(32, 258, 536, 10), rect(32, 258, 12, 200), rect(556, 258, 12, 200)], 0.1, colour=RED)
    for x in (50, 210, 550):
        hawser(p, (300 + (x - 300) / 3, -10), (x, 265), 3)
    hawser(p, (325, -10), (340, 268), 4)
    p.line("328,50 232,175|328,50 348,175", 2, True)
    suited(p.at(280, 245, 1.6), "back")
    with p.halo():
        p.fill(poly("225,170 355,170 342,250 238,250"), 0.3, 45, 2, colour=GOLD, cross=True, pitch=7)


@plate()
def all_well(p: Pen) -> None:
    """Five tired people are drawn up behind a table laid with flowered china."""
    cabin(p, 0.65)
    p.glow(300, 190, 290, 0.9)
    lima(p.at(75, 400, 3, turn=2), "front")
    zuleika(p.at(185, 405, 2.9, turn=2), "front")
    k.person(p.at(410, 405, 2.7, turn=2), "front", "shirt", tone=0.5, skin=0.2)
    cook(p.at(520, 405, 2.9, turn=2), "front")
    captain(p.at(300, 470, 3), "front")
    p.fill(poly("30,325 570,325 610,405 -10,405"), 0.03, edge=2)
    p.fill(rect(0, 405, 600, 50), 0.5, 90)
    teapot(p.at(300, 385, 1.8))
    for x in (70, 175, 425, 525):
        cup(p.at(x, 380, 2))


@plate()
def the_hatch(p: Pen) -> None:
    """Three of the crew stand round a bolted hatch in the floor, marked FOUR, with light at its edge. A
    kitchen timer rings beside it.
    """
    cabin(p, 0.7, 210)
    for x, draw in ((70, lima), (150, zuleika)):
        draw(p.at(x, 255, 2), "stand")
    cook(p.at(520, 255, 2, True))
    p.glow(320, 330, 220, gold=True)
    p.fill(oval(320, 340, 175, 82), 0, colour=GOLD, edge=4)
    p.fill(oval(320, 330, 160, 72), 0.8, bulge=0.3, edge=2)
    letters(p.at(320, 360, 5), "FOUR", white=True)
    with p.halo():
        p.fill([oval(320, 295, 62, 22)], 0.1, colour=RED, edge=2)
    p.fill(oval(320, 294, 47, 14), 0.9)
    p.line("273,294 367,294|300,282 340,306|340,282 300,306", 4, True)
    p.fill([rect(435, 322, 85, 14), rect(490, 312, 14, 34)], 0.1, edge=2)
    k.dial(p, 75, 385, 36)
    p.cut("35,340 20,322|75,335 75,310|115,340 130,322", 4)


@plate()
def the_ladders(p: Pen) -> None:
    """A long ladder runs up through the decks of the ship, among pipes, and the mate is climbing it."""
    cabin(p, 0.7, 450)
    p.glow(300, 380, 260, gold=True)
    for y in (120, 300):
        p.fill([rect(0, y, 215, 20), rect(385, y, 220, 20)], 0.15, edge=2)
    k.pipe(p, "130,450 130,200 60,200 60,0", 11)
    k.pipe(p, "450,0 450,380 600,380", 13, 0.2, RED)
    porthole(p, 530, 215, 34)
    k.dial(p, 130, 365, 26)
    with p.halo():
        p.solid([rect(x, 0, 8, 450) for x in (285, 355)] + [rect(285, y, 75, 6) for y in range(15, 450, 36)])
    lima(p.at(255, 385, 2.5), "climb")


@plate()
def the_galley(p: Pen) -> None:
    """The cook stands before a red curtain with his arms out, while two pans steam on the stove."""
    cabin(p)
    p.fill(rect(340, 55, 245, 340), 0.25, 90, colour=RED)
    p.cut([f"{x},58 {x + 5},220 {x - 3},392" for x in range(355, 585, 25)], 4)
    p.glow(160, 190, 150)
    p.fill(rect(30, 275, 250, 145), 0.88, edge=2)
    p.fill(rect(22, 265, 266, 14), 0.15)
    p.fill(rect(70, 310, 120, 80), 0.35, edge=3)
    for x in (90, 160, 230):
        k.dial(p, x, 295, 8)
    for x, height in ((90, 70), (215, 38)):
        k.smoke(p.at(x, 255 - height, 1.1))
        if height < 50:
            for a in (-15, 15):
                k.bottle(p.at(x + a, 250, 2.8), GOLD)
        p.fill(
            [rect(x - 42, 265 - height, 84, height), rect(x - 54, 272 - height, 108, 6)],
            0.4,
            90,
            2,
            bulge=0.5,
        )
    cook(p.at(450, 435, 3.2), k.Pose(hands=((-43, -76), (43, -76)), view="front"))


@plate()
def the_still(p: Pen) -> None:
    """Behind the curtain, a still made from a kettle and a coil of pipe lets fall one drop."""
    cabin(p, 0.8, 385)
    p.glow(250, 270, 240, gold=True)
    k.flame(p.at(190, 390, 1.5))
    p.line(poly("125,395 140,325 240,325 255,395"), 6)
    p.line(oval(190, 240, 66, 105, 180, 360), 9)
    p.fill(
        [
            "105,322! 112,240 190,195 268,240 275,322!",
            oval(190, 190, 11),
            limb("260,290,16 300,245,10 315,200,7"),
        ],
        0.25,
        90,
        2,
        colour=GOLD,
        bulge=0.6,
    )
    with p.halo():
        p.fill(
            limb(
                "315,200,5 345,115,5 430,110,5 470,135,5 400,160,5 395,140,5 470,175,5 400,205,5 "
                "395,185,5 465,215,5 440,265,5"
            ),
            0.05,
            colour=GOLD,
        )
    p.fill([oval(x, 226, 7) for x in (125, 255)], 0.1, edge=2, colour=GOLD)
    p.fill("440,280! 448,300 440,308 432,300", 0)
    k.mug(p.at(438, 392, 5))
    p.fill("520,0! 610,0! 610,450! 540,450! 570,290", 0.3, 85, colour=RED, pitch=9)


@plate()
def sick_bay(p: Pen) -> None:
    """A scrubbed cot stands by a chest with its bottom drawer missing, and a medical book hangs
    on a chain.
    """
    cabin(p, 0.45, 350)
    p.glow(200, 270, 190, 0.7)
    k.bed(k.View(p, 190), -0.95, 3.3)
    p.fill(rect(400, 195, 170, 220), 0.3, 90, 2)
    for y in (208, 275):
        p.fill(rect(412, y, 146, 56), 0.05, edge=2)
        p.solid([oval(x, y + 28, 5) for x in (445, 525)])
    p.solid(rect(412, 342, 146, 60))
    for x in (440, 485, 530):
        k.bottle(p.at(x, 195, 2.8), GOLD)
    p.fill(rect(55, 80, 105, 105), 0.02, edge=3)
    p.solid([rect(95, 94, 25, 77), rect(69, 120, 77, 25)], colour=RED)
    k.chain(p, "280,40 280,125")
    q = p.at(280, 170, 0.42, turn=6)
    things.ledger(q)
    q.line([f"{x},{y} {x + 140},{y}" for x in (-170, 30) for y in range(-80, 90, 22)], 3)


@plate()
def pump_room(p: Pen) -> None:
    """Three pumps stand in a row, and the engineer sits on the middle one with a mixing bowl."""
    cabin(p, 0.7)
    p.glow(300, 190, 230)
    for x, name in ((105, "ONE"), (300, "TWO"), (495, "THREE")):
        k.pipe(p, f"{x - 50},300 {x - 50},35", 9)
        p.fill(arch(x, 415, 150, 160), 0.5, 90, 2, bulge=0.6)
        p.fill(rect(x - 85, 405, 170, 16), 0.8)
        p.fill(rect(x - 48, 365, 96, 30), 0, edge=2, colour=GOLD)
        letters(p.at(x, 380, 3), name)
        k.gear(p, x - 15, 320, 34, 0.1)
        if x != 300:
            k.dial(p, x + 10, 235, 24)
    p.fill(oval(305, 255, 45, 12), 0.1, colour=GOLD)
    zuleika(p.at(305, 322, 2.7), "sit")
    p.fill(oval(372, 190, 36, 32, 0, 180), 0.05, edge=2, bulge=0.3)
    k.smoke(p.at(378, 188, 0.6))


@plate()
def chart_loft(p: Pen) -> None:
    """The old captain rests in a hammock slung among chart drawers, over a biscuit tin."""
    cabin(p, 0.6)
    for x in (20, 440):
        for y in range(200, 380, 30):
            p.fill(rect(x, y, 140, 30), 0.35, edge=2)
            p.solid(rect(x + 55, y + 12, 30, 5))
    p.fill(rect(300, 60, 190, 115), 0.03, edge=2)
    p.line([oval(380, 118, r * 1.6, r) for r in (14, 30, 48)], closed=True)
    p.solid(oval(380, 118, 8), colour=GOLD)
    p.glow(220, 220, 170)
    captain(p.at(255, 315, 3.4), k.Pose((0, -8), -32, ((10, -22), (16, -26)), ((46, -18), (49, -22)), 22))
    p.line("10,110 110,235|590,130 480,245", 4)
    with p.halo():
        p.fill("105,228! 270,285 485,240! 400,315 270,340 170,310", 0.1, 10, 2, colour=RED, bulge=0.4)
    p.fill(rect(330, 365, 125, 58), 0.1, edge=2, colour=GOLD)
    letters(p.at(392, 396, 2.4), "BISCUITS")
    p.line("326,378 459,378", 3)


@plate()
def the_break(p: Pen) -> None:
    """A man in a spacesuit stands on the cut end of the Boa Hora, above a hole and a stone in a net. Her
    other half hangs overhead on wires.
    """
    k.space(p)
    with p.inside(rect(0, 0, 600, 168)):
        freighter(p.at(400, 330, 0.95, turn=90), 172)
    for x, top in ((110, 372), (270, 390), (420, 410), (520, 428)):
        p.line(poly([(x, 262), (top, 166)]), 2.4, True)
    p.fill("70,262! 530,262! 522,380 490,470! 110,470! 78,380", 0.08, 90, across=(0.5, 0, 0, 0.5))
    p.fill("70,262! 530,262! 529,290! 300,322 71,290!", 0.1, colour=RED)
    p.fill(oval(300, 262, 230, 32), 0.02, edge=3)
    p.fill(oval(300, 260, 214, 24), 0.55)
    for x in (300, 350, 470):
        p.fill(rect(x, 232, 16, 32), 0.3, 90, bulge=0.5)
        p.fill(rect(x - 4, 226, 24, 9), 0.1, colour=RED)
    for x in (135, 195, 255):
        p.fill(oval(x, 350, 17), 0, edge=4, colour=GOLD)
    letters(p.at(210, 405, 3.8), "BOA HORA")
    hole = p.at(360, 372, 0.75)
    for turn in range(0, 360, 40):
        hole.at(0, 0, turn=turn).cut(poly([(25, 0), (p.rand(48, 70), p.rand(-9, 9))]), 3)
    hole.solid(jagged(poly("-35,-15 -10,-37 25,-30 38,5 15,35 -25,27 -35,-15"), 0.25))
    k.rock(p, 455, 398, 30, 0.5, 1.3)
    p.line([f"455,312 {x},376 455,405" for x in (420, 442, 468, 490)] + ["420,376 490,376"], 1.6)
    suited(p.at(190, 272, 2), k.Pose(lean=12, hands=((-4, -50), (36, -56)), nod=25))


@plate()
def the_hub(p: Pen) -> None:
    """A boy in a spacesuit floats with a pot of grease beside a great spliced hawser."""
    k.space(p)
    k.planet(p, 510, 380, 50, colour=GOLD)
    p.line("0,300 600,30|0,60 600,330", 3, True)
    hawser(p, (390, -20), (380, 200), 17)
    p.fill(limb("380,240,14 335,320,14 378,385,14 425,320,14 382,240,14"), 0.25, 50, pitch=7, bulge=0.3)
    p.fill(limb("383,130,19 380,245,28"), 0.15, 5, colour=GOLD, bulge=0.5, pitch=6)
    k.chain(p, "378,378 375,460", 13)
    suited(p.at(215, 390, 3, turn=10), "float")
    k.held(p.at(182, 190, 3), "bucket")


@plate()
def broken_strands(p: Pen) -> None:
    """A boy in a spacesuit floats by a fraying hawser. Its broken strands are dabbed with red paint, and
    paper tags hang from them.
    """
    k.space(p)
    suited(p.at(150, 250, 2.1), k.Pose((0, -52), 28, ((6, -50), (46, -62)), ((-22, -16), (-38, -28)), 8))
    wire = p.at(0, 345, turn=-17)
    for x in (*range(-20, 270, 22), *range(430, 680, 22)):
        wire.fill(limb([(x - 20, 20, 9), (x, 0, 13), (x + 20, -20, 9)]), 0.15, -45, 1.8, bulge=0.4)
    for y in (-7, 7):
        wire.fill(limb([(265, y * 2, 8), (350, -y / 2, 6), (432, -y * 2, 8)]), 0.1, edge=1.6, bulge=0.3)
    for root, way in ((272, 1), (425, -1)):
        for spread in (-78, -52, -30, 32, 55, 76):
            tip = (root + way * (78 - abs(spread) * 0.65), spread)
            wire.fill(
                limb([(root, spread * 0.2, 4), (root + way * 26, spread * 0.42, 3), (*tip, 1.6)]),
                0.03,
                edge=0.7,
            )
            wire.solid(oval(*tip, 4), colour=RED)
    for x, y, top in ((215, 385, 290), (350, 378, 240), (475, 318, 210)):
        p.line(f"{x},{y - 35} {x},{top}", 1.5, True)
        q = p.at(x, y, 0.9, turn=p.rand(-12, 12))
        q.fill(poly("0,-42 32,-20 32,45 -32,45 -32,-20"), 0.02)
        for row in (0, 16, 32):
            things.writing(q, -26, row, 54)


@plate()
def the_tallyman(p: Pen) -> None:
    """A pair of scales on six legs, with a red lamp, comes between frosted containers."""
    v = k.View(p, 220)
    k.room(v, 8, 5, 10, "panels", "flags", 0.7, False)
    for z in (7, 4.4):
        for x in (-2.9, 2.9):
            for y in (0, 1.7):
                v.box(x, z, (1.8, 1.6, 2), y, tone=0.5, finish="planks")
    for x in (5, 465):
        things.icicles(p, x, x + 130, 212, 30)
    p.glow(300, 250, 210)
    with p.halo(2):
        for side in (False, True):
            q = p.at(300, 0, flip=side)
            q.solid(
                [
                    limb([(15, 310, 6), (45 + n * 35, 280 + n * 4, 5), (55 + n * 52, 425 - n * 12, 2)], False)
                    for n in range(3)
                ]
            )
            q.line(poly("85,215 125,130 165,215"), 2)
            q.fill(oval(125, 215, 45, 24, 0, 180), 0.15, colour=GOLD, bulge=0.4, edge=2)
        p.solid([limb("175,130,4 300,115,8 425,130,4"), rect(291, 90, 18, 200)])
        p.fill(oval(300, 305, 50, 38), 0.6, bulge=0.6, edge=2)
        p.fill(oval(300, 95, 28), 0, colour=RED, edge=5)
        p.fill([rect(280, 175, 40, 45), rect(293, 145, 14, 32)], 0.3, edge=2)
    p.solid(oval(292, 87, 6), True)
