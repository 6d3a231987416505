"""From the quay to the top of the cliff."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.essential_baggage.parts import (
    assunta,
    bath,
    bay,
    beach,
    colander,
    drum,
    heap,
    ledge,
    lighthouse,
    notes,
    nunzia,
    pianola,
    totonno,
    wardrobe,
)
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import things
from tools.plates.shapes import WHOLE, arch, limb, mirrored, oval, poly, rect


@plate()
def cover(p: Pen) -> None:
    """A small woman in black leads a porter under a mountain of luggage up toward a lighthouse."""
    k.sky(p, (0.6, 0.2))
    k.sun(p, 400, 110, 38)
    k.water(p, 300, (0.35, 0.6), 0.2)
    p.fill(
        poly("-20,435 230,412 300,368 420,352 460,290 480,215 620,205 620,470 -20,470"), 0.7, 70, 2, rough=0.5
    )
    lighthouse(p.at(540, 215, 1))
    heap(p.at(165, 212, 0.9, turn=4), 5)
    totonno(p.at(160, 425, 1.65), "cheer")
    assunta(p.at(345, 360, 2.1, turn=-5), "point")


@plate()
def the_quay(p: Pen) -> None:
    """A very small woman in black stands with a colander and a long list before a mountain of luggage."""
    bay(p)
    p.fill(rect(0, 335, 600, 120), 0.1)
    heap(p.at(205, 385, 1.12), 8)
    assunta(p.at(510, 430, 2.6, True), "talk")
    p.fill("425,272! 465,272! 462,380 420,432 300,440! 310,412! 400,402 424,365", 0, edge=2)
    p.line(
        [f"431,{y} 457,{y}" for y in range(282, 380, 9)]
        + [f"{x},414 {x - 3},431" for x in range(322, 410, 9)],
        1.6,
    )
    colander(p.at(530, 315, 1.3))


@plate()
def heavy_goods(p: Pen) -> None:
    """A pianola, a mirrored wardrobe and a bath with an eel in it stand on the quay."""
    bay(p, 220)
    p.fill(rect(0, 300, 600, 150), 0.22)
    wardrobe(p.at(330, 335, 2))
    pianola(p.at(130, 365, 1.9))
    notes(p.at(90, 160, 1.5))
    bath(p.at(440, 432, 2.2, True))


@plate()
def the_crossing(p: Pen) -> None:
    """A boat piled with luggage crosses the bay, very low in the water, with Vesuvius behind."""
    bay(p, 250)
    heap(p.at(280, 365, 1.1), 6)
    k.person(p.at(85, 375, 1.5), "hold", "shirt", "cap", "oar", tone=0.3)
    assunta(p.at(480, 372, 1.8), "point")
    p.fill("35,345! 120,362 450,362 555,340! 520,392! 70,392!", 0.85, edge=2)
    k.waves(p, 395, rows=3, height=12)
    k.gull(p.at(110, 100, 1.3))


@plate()
def santa_pazienza(p: Pen) -> None:
    """A sheer island towers over a tiny boat, with an unlit lighthouse on its top."""
    k.sky(p)
    k.cloud(p, 120, 210, 220)
    k.cloud(p, 500, 270, 200)
    k.crag(p, "190,395 235,250 250,120 400,115 420,260 470,395", 0.65, cracks=50)
    lighthouse(p.at(325, 122, 0.56))
    p.fill(oval(330, 394, 175, 10), 0.02)
    k.water(p, 400)
    heap(p.at(90, 415, 0.35))
    k.boat(p.at(90, 425, 0.75))
    k.birds(p.at(480, 130), 9)


@plate()
def the_parlour(p: Pen) -> None:
    """A parlour is laid out on the sand, with a carpet, chairs, a coffee pot and a picture hung on the
    cliff.
    """
    beach(p)
    p.fill(rect(60, 110, 115, 90), 0.1, edge=3, colour=GOLD)
    p.fill(rect(73, 123, 89, 64), 0.05)
    p.solid(poly("76,184 115,140 160,184"))
    heap(p.at(510, 325, 0.55))
    p.fill(poly("110,335 450,335 540,430 30,430"), 0.2, colour=RED)
    p.line(poly("122,343 440,343 510,422 60,422"), 2, True, True)
    k.chair(p.at(150, 405, 2.2))
    assunta(p.at(150, 400, 2.7), "sit")
    k.chair(p.at(440, 405, 2.2, True))
    k.table(k.View(p, 215), 0.05, 3.6, 1)
    with p.halo():
        p.fill(
            [poly("285,310 292,255 318,255 325,310"), limb("290,290,4 270,262,3"), oval(305, 252, 5)],
            0.75,
            bulge=0.4,
        )
    p.line(oval(326, 280, 12, 17, -90, 90), 3)
    k.mug(p.at(350, 312, 1.6))


@plate()
def the_hoist(p: Pen) -> None:
    """A cut cable dangles over the sand, where pages from a logbook lie about."""
    beach(p)
    k.rope(p, "350,-5 345,120 352,220", 7)
    p.cut([f"352,216 {352 + n * 8},248" for n in range(-3, 4)], 3)
    for x, y, size in ((110, 335, 0.45), (470, 345, 0.5), (540, 400, 0.6), (280, 362, 1.15)):
        q = p.at(x, y, size, turn=p.rand(-14, 14))
        q.fill(rect(-90, -55, 180, 110), 0, edge=2.5)
        things.letters(q.at(0, -25, 2.9), "BUCKET HAS" if size > 1 else "WIND SW")
        things.letters(q.at(0, 3, 2.9), "WALKED OFF" if size > 1 else "")
        things.writing(q, -75, 36, 110)
        k.rock(q, 78, 58, 22)


@plate()
def the_queue(p: Pen) -> None:
    """Hermit crabs queue in order of size, wearing a thimble, a teacup, a saucepan and a plumed helmet."""
    beach(p)
    for n, (x, size) in enumerate(((48, 0.45), (135, 0.8), (275, 1.2), (475, 1.7))):
        q = p.at(x, 405, size)
        with q.halo():
            if n == 3:
                q.fill(limb("0,-110,4 5,-145,11 30,-150,4"), 0.1, colour=RED)
                q.fill([arch(0, -35, 66, 80), oval(0, -40, 48, 7)], 0.9, bulge=0.4)
                q.solid(oval(0, -88, 9), colour=GOLD)
            elif n == 2:
                q.fill([rect(-34, -100, 68, 68), limb("-30,-92,4 -90,-125,5")], 0.4, 90, bulge=0.5)
            else:
                q.line(oval(30, -95, 18 * n + 1), 5, closed=True)
                q.fill(arch(0, -32, 66, 90), 0.1, bulge=0.4, colour=0 if n else GOLD)
        k.crab(q)


@plate()
def the_grotto(p: Pen) -> None:
    """A doormat and a notice saying KEEP OUT mark a cave, where a dagger is stuck in a map."""
    k.crag(p, "-90,-150 690,-150 690,520 -90,520", 0.45, cracks=60)
    p.fill(rect(0, 375, 600, 80), 0.06)
    p.fill("200,380! 215,190 280,85 390,60 500,120 545,250 540,380!", 0.95)
    p.glow(370, 230, 140, 0.7, True)
    p.fill(rect(290, 150, 170, 105), 0.03, edge=2)
    p.fill(
        [
            "302,165 345,163 330,195 345,215 332,245 322,200",
            "370,168 445,162 440,200 405,198 395,238 375,205",
        ],
        0.6,
    )
    p.fill(
        [limb("385,185,1 420,140,6"), limb("408,130,3 432,150,3"), limb("420,140,4 440,115,4")],
        0.1,
        colour=RED,
    )
    v = k.View(p, 220)
    k.crate(v, 0.1, 4.4)
    k.barrel(p.at(470, 375, 1.8))
    p.fill(poly("300,388 440,388 460,425 280,425"), 0.4, colour=GOLD, cross=True)
    p.fill(rect(35, 170, 145, 105), 0.02, edge=3)
    for y, text in ((200, "KEEP"), (246, "OUT")):
        things.letters(p.at(108, y, 5.2), text)


@plate()
def the_commendatore(p: Pen) -> None:
    """A gigantic crab comes out of an iron bucket with a drum of oil, and towers over a small woman."""
    beach(p)
    p.fill(poly("250,150 300,60 470,60 520,150 520,340 250,340"), 0.55, 90, 3, bulge=0.5)
    p.fill(oval(385, 250, 150, 135), 0.4, edge=3)
    p.solid(oval(385, 252, 135, 120))
    p.line(oval(385, 240, 172, 205, 180, 360), 6)
    k.crab(p.at(375, 415, 3.1))
    drum(p.at(540, 425, 2))
    assunta(p.at(70, 430, 2), "point")


@plate()
def the_tureen(p: Pen) -> None:
    """A porter dives full length to catch a soup tureen, as a huge claw closes on his hand."""
    beach(p)
    p.shadow(170, 220, 400)
    totonno(p.at(190, 440, 2.7), k.Pose((0, -24), 80, ((56, -24), (62, -32)), ((-48, -24), (-46, -36)), -55))
    with p.halo():
        p.fill(
            [oval(390, 290, 46, 30), oval(390, 254, 8), rect(368, 314, 44, 12), rect(332, 280, 116, 7)],
            0.03,
            bulge=0.4,
        )
        p.fill(
            [
                limb("620,230,26 540,320,44"),
                "560,300 490,290 420,345! 490,330 530,350",
                "560,330 520,395 415,375! 490,365 510,330",
            ],
            0.15,
            colour=RED,
            bulge=0.5,
            edge=2,
        )
    p.line("345,280 435,280", 2)


@plate()
def first_pitch(p: Pen) -> None:
    """Donna Assunta is hauled up a sheer cliff on a rope, above the luggage, with her ankles crossed."""
    bay(p, 340)
    k.crag(p, "-20,160 245,160 205,230 190,470 -20,470", 0.6, cracks=40)
    k.rope(p, "30,150 150,88 290,110", 3)
    p.solid(limb("200,175,6 310,100,5"))
    k.rope(p, "305,105 305,440", 3)
    totonno(p.at(120, 162, 1.3), "pull")
    assunta(p.at(298, 340, 2.6), k.Pose((0, -29), 0, ((8, -60), (6, -74)), ((24, -3), (21, -3))))
    heap(p.at(305, 470, 0.8), 3)
    k.gull(p.at(470, 150, 1.6, True))


@plate()
def hermits_stairs(p: Pen) -> None:
    """A porter pushes a pianola, which is playing, up narrow steps high above the sea."""
    bay(p, 360)
    p.fill(
        poly(
            [(x + a, 440 - x * 0.45) for x in range(0, 640, 40) for a in (0, 40)]
            + [(640, 260), (330, 470), (0, 470)]
        ),
        0.55,
        70,
        2,
        rough=0.4,
    )
    pianola(p.at(335, 288, 1.7, turn=-24))
    totonno(p.at(135, 396, 1.9, turn=-14), "push")
    assunta(p.at(540, 205, 1.9, True), "point")
    notes(p.at(140, 130, 1.7))


@plate()
def fra_pacifico(p: Pen) -> None:
    """A hermit with a beard to his knees bars a cave with his arms spread, and his slate says NO."""
    k.sky(p, (0.1, 0.03))
    k.cave(p, size=190, tone=0.55)
    p.fill(rect(0, 400, 600, 60), 0.3)
    q = p.at(330, 425, 3.3)
    k.person(
        q,
        k.Pose(hands=((-44, -84), (44, -84)), view="front"),
        "robe",
        hair="bald",
        beard=True,
        grey=True,
        tone=0.85,
    )
    q.fill(mirrored("0,-87 5,-88 8,-70 6,-45 0,-24!"), 0.12, 90)
    q.line("-5,-82 -12,-62|5,-82 12,-62", 0.6)
    things.slate(q.at(0, -56, 0.42), " ")
    things.letters(q.at(0, -56, 1.7), "NO", white=True)
    pianola(p.at(80, 440, 1.5))
    notes(p.at(70, 275, 1.2))


@plate()
def the_funicular(p: Pen) -> None:
    """The pianola rises on a rope over a wheel, with Donna Assunta on top, as the porter goes down with a
    rock.
    """
    bay(p, 432)
    k.crag(p, "-20,-20 330,-20 300,30 70,70 40,470 -20,470", 0.65)
    k.rope(p, "215,70 215,270", 3)
    k.rope(p, "345,70 345,250", 3)
    k.wheel(p, 280, 75, 65)
    assunta(p.at(165, 278, 2.1), "sit")
    pianola(p.at(200, 365, 1.5))
    totonno(p.at(352, 405, 1.6), k.Pose((0, -50), -6, ((14, -55), (20, -58)), ((8, -14), (-14, -20))))
    k.rock(p, 402, 310, 45)
    notes(p.at(60, 215, 1))


@plate()
def the_gullery(p: Pen) -> None:
    """Gulls crowd every ledge of a cliff, and stare at an eel in a bath."""
    p.fill(WHOLE, 0.92, 75, rough=0.12)
    for y in (100, 195, 290):
        p.fill(rect(0, y, 600, 9), 0.3)
        for x in range(55, 600, 98):
            if y < 150 or abs(x - 300) > 130:
                k.gull(p.at(x, y, 2.3, x > 300), False)
    p.fill(rect(0, 400, 600, 60), 0.25)
    p.glow(310, 240, 130)
    bath(p.at(300, 420, 2.7))
    assunta(p.at(75, 435, 2.2), "strike")


@plate()
def the_sneeze(p: Pen) -> None:
    """A bath with three people and an eel in it sits wedged in a rock shaft, over rising water."""
    k.sky(p, (0.02, 0.6), 450)
    p.glow(300, 0, 140, gold=True)
    k.crag(p, "-20,-20 235,-20 130,150 105,470 -20,470", 0.8)
    k.crag(p, "620,-20 365,-20 470,150 495,470 620,470", 0.8)
    totonno(p.at(205, 325, 1.9), "sit")
    nunzia(p.at(270, 325, 2.2), "sit", "")
    assunta(p.at(415, 318, 2.4, True), "sit")
    bath(p.at(300, 370, 2.9))
    with p.inside(rect(110, 360, 380, 100)):
        k.waves(p, 400, rows=3, height=28)


@plate()
def bless_you(p: Pen) -> None:
    """The bath and its passengers ride a column of water into the sunset."""
    k.sky(p, (0.85, 0.45), 370)
    k.sun(p, 70, 355, 30)
    k.water(p, 370, (0.5, 0.8))
    p.fill("170,235 300,200 430,225 350,290 325,440! 265,440! 245,295", 0.04, 88)
    p.cut([f"{295 + n * 7},430 {297 + n * 13},300 {300 + n * 34},235" for n in range(-3, 4)], 2.4)
    p.cut(
        [
            f"{300 + s * 70},240 {300 + s * r},{290 - r / 2} {300 + s * (r + 35)},{390 - r / 2}"
            for s in (-1, 1)
            for r in (110, 140, 170)
        ],
        7,
        True,
    )
    k.specks(p, (120, 220, 470, 380), 120, 3)
    k.crag(p, "140,470 200,415 400,410 470,470", 0.75)
    q = p.at(300, 235, 2.1, turn=-10)
    with q.inside(rect(-70, -150, 140, 110)):
        nunzia(q.at(-35, 5, 0.95), "cheer", "")
        assunta(q.at(-2, 0, 1.1), "cheer")
    bath(q)


@plate()
def goat_path(p: Pen) -> None:
    """On a cliff path, a great horned goat glares at himself in the mirror of a wardrobe."""
    ledge(p)
    wardrobe(p.at(150, 395, 2.5))
    with p.inside(arch(150, 330, 126, 220)):
        k.goat(p.at(95, 365, 2.9), 0.6)
    k.goat(p.at(385, 395, 3.6, True), 0.75)


@plate()
def the_gap(p: Pen) -> None:
    """The wardrobe lies across a gap in the cliff path, and Donna Assunta walks over it."""
    bay(p, 380)
    k.crag(p, "-20,290 165,290 130,470 -20,470", 0.65)
    k.crag(p, "620,290 430,290 480,470 620,470", 0.65)
    wardrobe(p.at(135, 245, 2.3, turn=90))
    assunta(p.at(300, 162, 1.75), "walk")
    totonno(p.at(60, 292, 1.8))
    k.gull(p.at(300, 365, 1.2))


@plate()
def vacant_possession(p: Pen) -> None:
    """A tiny man steps from a wardrobe that hangs on a rope, toward a maid who clings to the cliff."""
    bay(p, 380)
    k.crag(p, "150,-20 620,-20 620,470 520,470 490,300 495,120 400,45", 0.65)
    k.rope(p, "215,0 215,80", 4)
    q = p.at(205, 350, 2, turn=-4)
    wardrobe(q)
    q.solid(rect(-28, -116, 56, 106))
    q.fill(poly("-28,-116 -62,-124 -62,-2 -28,-10"), 0.15, 50, 2)
    k.person(p.at(255, 328, 1.7), "lunge", "coat", hair="bald", grey=True, tone=0.1, colour=RED, shadow=False)
    nunzia(p.at(440, 365, 2.4), "climb", "")
