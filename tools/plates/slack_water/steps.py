"""The chapel, and twenty minutes of slack water."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, arch, curve, limb, mirrored, oval, poly, rect
from tools.plates.slack_water.parts import bell, chapel, flight, lemuel, pair, pan, surveyor, waiting


@plate()
def cover(p: Pen) -> None:
    """A line of white footprints goes out over still water toward the sunrise, from the steps of a ruined
    chapel.
    """
    k.sky(p, (0.85, 0.1), 230)
    k.sun(p, 450, 212, 44, True)
    chapel(p.at(130, 250, 1.1), 0.9)
    k.water(p, 235, (0.65, 0.97), 0.4)
    things.trail(p, curve("270,410,1.8 400,330,1.1 450,245,.25", False))
    for n in range(5):
        p.fill(rect(0, 350 + n * 20, 150 + n * 28, 21), (0.05, 0.5), edge=1.5)
    cast.carrier(p.at(130, 392, 1.9))


@plate()
def the_chapel(p: Pen) -> None:
    """Before dawn, a boy with a lantern walks among leaning gravestones to a roofless chapel with a bell in
    its tower.
    """
    k.sky(p, (0.7, 0.03), 300)
    k.streaks(p)
    k.mud(p, 290, (0.3, 0.55))
    chapel(p.at(330, 315, 1.45))
    k.road(p, "310,315,18 270,370,45 300,470,95", 0.08, False)
    for x, y, size, turn in (
        (130, 345, 1.1, -10),
        (450, 365, 1.4, 12),
        (70, 435, 2.4, 8),
        (535, 440, 2.4, -12),
    ):
        k.gravestone(p.at(x, y, size, turn=turn), x % 20 == 10)
    lemuel(p.at(270, 405, 1.4), "walk", "lantern")
    k.birds(p.at(480, 70))


@plate()
def the_gate(p: Pen) -> None:
    """The Surveyor, in her cork jacket, stands with a long pole before an iron gate that opens on the sea."""
    things.indoors(p, 375, "stone", 0.68)
    gate = arch(300, 375, 270, 345, True)
    with p.inside(gate):
        k.sky(p, (0.3, 0.02), 260)
        k.water(p, 260, (0.15, 0.35))
        p.solid(
            [rect(x, 0, 4, 380) for x in range(172, 440, 25)] + [rect(160, y, 290, 6) for y in (130, 345)]
        )
    p.line(gate, 7, closed=True)
    surveyor(p.at(310, 425, 3, True))
    p.at(510, 430).fill(mirrored("0,-125! 58,-125! 48,-85 16,-68 16,-20 40,0! 0,0"), 0.2, 90, 2, bulge=0.5)
    p.solid([oval(510 + p.rand(-45, 45), p.rand(298, 312), 7, 4) for _ in range(20)])
    cast.carrier(p.at(85, 500, 3), False)


@plate()
def seventh_step(p: Pen) -> None:
    """A cloaked figure stands low on broad steps by perfectly still water, while a boy lights a fire at the
    top.
    """
    k.sky(p, (0.7, 0.03), 270)
    p.glow(520, 265, 150, gold=True)
    k.water(p, 270, (0.2, 0.7), glint=520)
    flight(p)
    k.water(p, 385, (0.3, 0.55), 0.3)
    p.line(oval(345, 368, 10), 4, True, True)
    k.flame(p.at(35, 203, 0.9), True)
    lemuel(p.at(110, 229, 1.7, True), "kneel")
    cast.carrier(p.at(380, 350, 2), False)
    k.birds(p.at(500, 110))


@plate()
def mind_how_you_go(p: Pen) -> None:
    """A hand lowers a slate into dark water; its letters float off, and white footprints walk away."""
    k.sky(p, (0.5, 0.02), 90)
    p.glow(500, 85, 110, gold=True)
    p.fill(rect(0, 90, 600, 360), (0.6, 0.98), edge=0)
    things.trail(p, curve("370,290,1.7 480,190,1 500,98,.25", False))
    with p.inside(rect(0, 0, 600, 375)):
        things.slate(p.at(205, 325, 3.4, turn=14), " ", 0.35)
    for radius in (130, 165, 205):
        p.cut(oval(215, 372, radius, radius / 5, -25, 200), 3, True)
    for n, letter in enumerate("MARTHA"):
        letters(p.at(205 + n * 42, 335 + n * 9 + n % 2 * 14, 4.6, turn=n * 9), letter, 0.9, n > 2)
    with p.halo():
        p.fill(
            [limb("110,185,22 155,228,29")]
            + [
                limb(
                    [
                        (140 + n * 14, 240 - n * 5, 9),
                        (152 + n * 19, 270 - n * 2, 8),
                        (150 + n * 20, 296 - n, 6),
                    ]
                )
                for n in range(4)
            ],
            0.04,
            50,
            1.5,
            bulge=0.3,
        )
        p.fill(poly("-10,30 140,170 88,216 -10,150"), 0.3, 40, 2, bulge=0.5, colour=RED)


@plate()
def the_warm_slate(p: Pen) -> None:
    """A hand holds Enoch Raistrick's slate, which glows and steams, above the water and a pair of large
    footprints.
    """
    p.fill(WHOLE, (0.95, 0.7), edge=0)
    p.glow(290, 200, 240, gold=True)
    for x in (210, 300, 380):
        k.smoke(p.at(x, 140, 1.1))
    things.slate(p.at(290, 210, 4.4, turn=-5), "ENOCH RAISTRICK")
    with p.halo():
        p.fill([limb("90,290,24 140,262,28"), limb("135,250,12 165,225,10 182,220,8")], 0.04, bulge=0.3)
        p.fill(poly("-10,290 85,255 115,320 -10,390"), 0.3, -25, 2, colour=RED, bulge=0.5)
    k.ripples(p, 270, 380, 110)
    p.fill(poly("430,330 610,310 610,460 380,460"), 0.92, edge=3)
    p.line(poly("610,310 430,330 380,460"), 3, True)
    pair(p.at(510, 385, 3.4, turn=-25))


@plate()
def dorcas(p: Pen) -> None:
    """Dorcas Raistrick's slate stands in its brown paper on the stone, above the weed, with the sea before
    it.
    """
    k.sky(p, (0.5, 0.02), 240)
    k.sun(p, 490, 230, 30, True)
    k.water(p, 240, glint=490)
    k.View(p, 250).wall(-4, 5, -1.4, 5, 8, -3).paint(0.65, "stone")
    p.fill(rect(0, 305, 390, 45), (0.1, 0.6), edge=2, rough=0.2)
    p.cut([f"{x},345 {x + 6},385 {x - 4},{p.rand(400, 450):.0f}" for x in range(10, 385, 13)], 8)
    p.fill(
        poly("75,305 60,170 115,185 160,135 250,160 345,150 335,225 370,305"),
        0.25,
        60,
        colour=GOLD,
        rough=0.3,
    )
    things.slate(p.at(215, 238, 3.4, turn=-3), "DORCAS RAISTRICK")
    k.gull(p.at(470, 110, 1.3, True))


@plate()
def one_of_own(p: Pen) -> None:
    """On a step by the water, a pair of frost footprints stands close beside the carrier."""
    k.sky(p, (0.7, 0.03), 190)
    k.sun(p, 390, 185, 34, True)
    k.water(p, 190, (0.15, 0.5), glint=390)
    for y in (330, 425):
        p.fill(rect(0, y, 600, 120), 0.93)
        p.line(f"0,{y} 600,{y}", 3, True)
    cast.carrier(p.at(235, 405, 3.2), False)
    pair(p.at(355, 378, 2.6))
    k.specks(p, (315, 340, 400, 420), 90, 1)


@plate()
def the_turn(p: Pen) -> None:
    """The bell swings in its tower, high over miles of footprints that have all turned round."""
    k.sky(p, (0.55, 0.03), 170)
    p.glow(480, 165, 130, gold=True)
    p.fill(rect(0, 170, 600, 280), (0.65, 0.97), edge=0)
    waiting(p, 170, turn=180)
    p.fill([rect(0, 0, 60, 450), rect(0, 0, 380, 42)], 0.6, rough=0.4, edge=3)
    k.rope(p, "150,50 105,170 95,450", 4)
    bell(p.at(190, 40, 2.9, turn=-22))
    p.cut([oval(230, 140, r, r, -30, 25) for r in (125, 145, 165)], 3)


@plate()
def everybody(p: Pen) -> None:
    """Streams of white footprints pass on both sides of the carrier, and go out over the sea into the
    sunrise.
    """
    k.sky(p, (0.6, 0.02), 170)
    k.sun(p, 300, 150, 55, True)
    p.fill(rect(0, 170, 600, 280), (0.55, 0.98), edge=0)
    for n in (-9, -7, -5, -3.6, -2.4, -1.3, 1.3, 2.4, 3.6, 5, 7, 9):
        things.trail(
            p,
            curve([(300 + n * 85, 450, 1.5), (300 + n * 48, 280, 0.8), (300 + n * 9, 174, 0.2)], False),
            rime=False,
        )
    with p.inside(rect(0, 0, 600, 405)):
        k.person(p.at(300, 450, 2.6), "behold", "coat", "brim", cloak=RED, shadow=False)
    k.ripples(p, 300, 406, 70)


@plate()
def the_call(p: Pen) -> None:
    """A boy shouts from beside his frying pan, down the steps, to a figure deep in the rising sea."""
    k.sky(p, (0.75, 0.1), 270)
    k.sun(p, 520, 235, 40, True)
    k.water(p, 262, glint=520)
    flight(p)
    cast.carrier(p.at(480, 450, 2), False)
    k.waves(p, 350, rows=4, height=18)
    pan(p.at(48, 205, 1.3))
    lemuel(p.at(165, 253, 2.5), cast.CALLING)
    p.cut("220,78 290,66|222,92 305,105|216,106 280,142", 4, True)


@plate()
def breakfast(p: Pen) -> None:
    """The carrier and a boy fry bacon on top of the chapel tower, with the sea all round it in the morning
    sun.
    """
    k.sky(p, (0.4, 0.03), 280)
    k.sun(p, 500, 120, 34, True)
    k.waves(p, 280, rows=7, height=12, tone=0.45)
    k.View(p, 262).wall(-2.4, 5, 1.4, 5, 3.7, -2.4).paint(0.35, "stone")
    p.fill(rect(88, 280, 340, 12), 0.7)
    p.solid(arch(260, 450, 110, 130))
    bell(p.at(260, 345, 1.3))
    pan(p.at(245, 280, 1.9))
    lemuel(p.at(115, 346, 2.8, True), "sit", "mug")
    cast.carrier(p.at(375, 282, 2), False)
    k.gull(p.at(500, 220, 1.2, True))


@plate()
def brown_sands(p: Pen) -> None:
    """The Sands lie bare in the sun, with a few birds on them and one old man walking a long way out."""
    k.sky(p, (0.4, 0.03), 230)
    k.cloud(p, 400, 120, 280)
    k.sun(p, 120, 85)
    chapel(p.at(490, 232, 0.4))
    p.fill(rect(0, 230, 600, 220), (0.1, 0.3), colour=GOLD, wave=1, edge=0)
    p.fill(limb("330,236,1 230,270,6 380,320,12 620,370,24"), 0.03)
    k.person(p.at(190, 320, 1), "trudge", "coat", "brim", "stick", beard=True)
    for x, y, size in ((110, 415, 2.6), (300, 390, 1.8), (440, 425, 2.4)):
        k.gull(p.at(x, y, size, x > 400), False)


@plate()
def the_ruler(p: Pen) -> None:
    """Mistress Pettifer rules lines through the Roll, with rain at the window."""
    things.indoors(p, 380, "panels", 0.6)
    window = arch(450, 240, 160, 200)
    with p.inside(window):
        k.sky(p, (0.55, 0.3))
        k.skyline(p, 245, 70, 0.8)
        k.rain(p, 500)
    p.line([window, poly("450,40 450,240"), poly("370,140 530,140")], 5, closed=True)
    p.glow(170, 170, 170)
    k.chair(p.at(110, 480, 4.4))
    cast.pettifer(p.at(110, 480, 4.4))
    p.fill(poly("205,285 600,285 600,450 170,450"), 0.75, edge=2)
    q = p.at(390, 345, 0.72, turn=4)
    things.ledger(q)
    for y in range(-80, 100, 26):
        for x in (-178, 25):
            things.writing(q, x, y, 160)
        q.cut(f"-185,{y - 3} -15,{y - 3}", 4, colour=RED)
    q.at(0, 0, turn=-5).fill(rect(0, -20, 230, 22), 0.1, colour=GOLD, edge=2)


@plate()
def fell_gate(p: Pen) -> None:
    """At dusk, a girl works on a wall high on the fell, and a woman stands at a lit cottage door below."""
    k.sky(p, (0.8, 0.1), 220)
    k.hill(p, "-10,170 200,205 430,140 610,180", 0.7)
    k.hill(p, "-10,270 300,265 610,290", (0.4, 0.2))
    things.cottage(p.at(350, 275, 0.7), False)
    p.glow(490, 300, 80, gold=True)
    things.cottage(p.at(480, 315, 1.3), smoke=True)
    k.person(p.at(455, 335, 0.65, True), cast.CALLING, "dress", apron=True)
    k.hill(p, "-10,320 250,360 610,445", 0.1)
    k.drystone(p, (-10, 400, 105), (330, 415, 70))
    k.grass(p)
    cast.enoch(p.at(150, 435, 3.4), "carry")
    k.rock(p, 205, 318, 22)
    k.sheep(p.at(430, 430, 1.3), True)
