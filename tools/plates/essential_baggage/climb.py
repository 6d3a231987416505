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
    quay,
    totonno,
    tureen,
    wardrobe,
)
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import things
from tools.plates.shapes import arch, limb, mirrored, oval, poly, rect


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
    """On a quay, a very small woman in black stands with a colander and a long list before a mountain of
    luggage.
    """
    quay(p)
    p.shadow(170, 190, 372)
    heap(p.at(180, 372, 1.05), 7)
    q = p.at(-50, 0)
    assunta(q.at(510, 430, 2.6, True), "talk")
    q.fill("425,272! 465,272! 462,380 420,432 300,440! 310,412! 400,402 424,365", 0, edge=2)
    q.line(
        [f"431,{y} 457,{y}" for y in range(282, 380, 9)]
        + [f"{x},414 {x - 3},431" for x in range(322, 410, 9)],
        1.6,
    )
    colander(q.at(530, 315, 1.3))


@plate()
def heavy_goods(p: Pen) -> None:
    """A pianola, a mirrored wardrobe and a bath with an eel in it stand on the quay."""
    quay(p)
    p.shadow(85, 278, 358)
    wardrobe(p.at(278, 358, 1.9))
    p.shadow(105, 120, 392)
    pianola(p.at(112, 392, 1.7))
    notes(p.at(80, 195, 1.5))
    p.shadow(105, 445, 432)
    bath(p.at(445, 434, 1.9, True))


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
    """Donna Assunta sits in a parlour laid out on the sand, with a carpet, chairs, a coffee pot and a
    picture hung on the cliff.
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
        letters(q.at(0, -25, 2.9), "BUCKET HAS" if size > 1 else "WIND SW")
        letters(q.at(0, 3, 2.9), "WALKED OFF" if size > 1 else "")
        things.writing(q, -75, 36, 110)
        k.rock(q, 78, 58, 22)


@plate()
def the_queue(p: Pen) -> None:
    """Hermit crabs queue in order of size, wearing a thimble, a teacup, a saucepan and a plumed helmet."""
    bay(p, 330)
    k.hill(p, "-10,355 300,350 610,365", (0.03, 0.12), rough=0.1)
    with p.halo():
        p.fill(arch(48, 398, 30, 52), 0.05, colour=GOLD, bulge=0.3)
        p.solid([oval(x, y, 1.2) for x in range(39, 60, 6) for y in range(356, 380, 6)])
        p.line(oval(172, 322, 15), 5, closed=True)
        p.at(135, 378).fill(mirrored("0,-76! 38,-76! 32,-36 16,-14! 20,0! 0,0"), 0.03, 90, 1.6, bulge=0.3)
        p.fill(oval(135, 302, 38, 7), 0.4)
        p.solid(limb("235,262,5 150,226,8"))
        p.fill("228,250! 322,250! 320,360! 230,360!", 0.55, 90, 2, bulge=0.5)
        p.fill(oval(275, 250, 49, 10), 0.9, edge=2)
    for turn in (-55, -15, 25):
        feather = p.at(475, 175, turn=turn)
        with feather.halo():
            feather.fill("0,0! -15,-50 -6,-98 24,-116 44,-98! 22,-88 14,-48", 0.3, 35, colour=RED, pitch=5)
        feather.cut("0,0 0,-55 10,-95 36,-102", 2.4)
    helmet = p.at(475, 345)
    with helmet.halo():
        helmet.fill(mirrored("0,-180! 34,-164 52,-125 52,-40 60,0! 0,0"), 0.15, 90, 2, bulge=0.6)
    helmet.fill(mirrored("0,-138! 54,-130! 46,-78! 0,-60!"), 0.1, 90, 2, bulge=0.3, colour=GOLD)
    helmet.solid([rect(-42, -124, 84, 9)] + [rect(x - 2, -106, 4, 24) for x in range(-30, 31, 12)])
    for x, size in ((48, 0.45), (135, 0.8), (275, 1.2), (475, 1.7)):
        k.crab(p.at(x, 412, size))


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
        letters(p.at(108, y, 5.2), text)


@plate()
def the_commendatore(p: Pen) -> None:
    """A gigantic crab climbs out of an iron bucket beside a drum of oil, and towers over a small woman."""
    beach(p)
    p.shadow(130, 350, 425)
    with p.halo(2):
        p.fill("215,250! 485,250! 450,418! 350,432 250,418!", 0.3, 90, 2.4, bulge=0.6)
        p.fill(oval(350, 248, 140, 30), 0.1, edge=2.4)
    p.solid(oval(350, 248, 128, 22))
    p.line("243,388 350,403 457,388", 3)
    with p.halo():
        p.line("222,286 262,350 350,372 438,350 478,286", 6)
    for x in (222, 478):
        p.fill(oval(x, 284, 11), 0.1, edge=3)
    k.crab(p.at(350, 292, 2.6))
    drum(p.at(535, 428, 2.2))
    assunta(p.at(75, 430, 2), "point")


@plate()
def the_tureen(p: Pen) -> None:
    """A porter dives full length to catch a soup tureen, as a huge claw reaches for his hand."""
    beach(p)
    p.shadow(150, 200, 408)
    totonno(p.at(175, 430, 2.7), k.Pose((0, -16), 70, ((52, -9), (60, -19)), ((-48, -14), (-45, -28)), -58))
    tureen(p.at(380, 363, 0.9))
    with p.halo():
        p.fill(
            [
                limb("630,260,26 555,350,42"),
                "570,330 505,325 436,372! 505,360 545,380",
                "575,360 530,422 425,404! 500,394 525,360",
            ],
            0.15,
            colour=RED,
            bulge=0.5,
            edge=2,
        )
    p.cut("545,312 570,345 580,384", 3)


@plate()
def first_pitch(p: Pen) -> None:
    """A porter hauls Donna Assunta up a sheer cliff on a plank seat, high above the luggage."""
    bay(p, 340)
    k.hill(p, "150,415 400,420 610,440", 0.05, rough=0.1)
    heap(p.at(470, 440, 0.5), 4)
    k.crag(p, "-20,180 245,180 205,250 190,470 -20,470", 0.6, cracks=40)
    p.fill(poly("-10,176 235,176 245,186 200,204 -10,208"), 0.08, edge=1.6)
    p.solid(limb("200,195,7 322,96,5"))
    totonno(p.at(110, 186, 1.3), "pull")
    k.rope(p, "30,176 85,160 116,102! 322,78!", 3)
    p.fill([oval(123, 100, 5), oval(137, 98, 5)], 0.03)
    k.wheel(p, 322, 94, 17, 6)
    k.rope(p, "339,94 339,160", 3)
    k.rope(p, "285,330! 339,160! 393,330!", 2.4)
    with p.halo():
        p.fill(rect(275, 324, 128, 13), 0.1, colour=RED)
    assunta(p.at(330, 372, 2.6), k.Pose((0, -29), 0, ((16, -36), (21, -52)), ((24, -3), (21, -3))))
    k.gull(p.at(490, 130, 1.6, True))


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
    letters(q.at(0, -56, 1.7), "NO", white=True)
    pianola(p.at(80, 440, 1.5))
    notes(p.at(70, 275, 1.2))


@plate()
def the_funicular(p: Pen) -> None:
    """The pianola rises on a rope over a wheel, with Donna Assunta on top, as the porter goes down on a
    rock.
    """
    bay(p, 432)
    k.crag(p, "-20,-20 360,-20 330,30 70,70 40,470 -20,470", 0.65)
    k.rope(p, "235,75 235,240", 3)
    k.rope(p, "385,75 385,345", 3)
    k.wheel(p, 310, 80, 75)
    pianola(p.at(215, 405, 1.5))
    k.rope(p, "160,270! 235,238! 285,270!", 2.4)
    assunta(p.at(192, 270, 1.9), k.Pose(hands=((-4, -47), (27, -72))))
    k.rock(p, 404, 385, 46)
    k.rope(p, "385,340 380,362 388,387", 3)
    totonno(p.at(416, 350, 1.5, True), k.Pose(lean=-3, hands=((17, -66), (17, -84))))
    notes(p.at(75, 250, 1))


@plate()
def the_gullery(p: Pen) -> None:
    """Gulls crowd the ledges of a sea cliff, and stare at Donna Assunta and an eel in a bath."""
    bay(p, 300)
    k.crag(p, "-20,-20 400,-20 440,120 405,230 450,400 -20,420", 0.75, cracks=40)
    for left, right, y in ((10, 190, 85), (240, 450, 105), (60, 300, 180), (330, 470, 215), (0, 150, 265)):
        p.fill(
            poly(
                [
                    (left, y),
                    (right, y + 2),
                    (right - 14, y + 13),
                    (right - 45, y + 27),
                    (left + 60, y + 17),
                    (left + 22, y + 24),
                ]
            ),
            0.2,
            70,
            1.4,
            rough=0.5,
        )
        for x in range(left + 35, right - 15, 68):
            k.gull(p.at(x, y + 3, 1.6, x > 280), False)
    for x, y in ((520, 70), (545, 160)):
        k.gull(p.at(x, y, 1.3, True))
    k.crag(p, "-20,405 540,405 500,470 -20,470", 0.15, cracks=6)
    bath(p.at(300, 425, 2.3))
    assunta(p.at(490, 418, 2, True), "raise")


@plate()
def the_sneeze(p: Pen) -> None:
    """Three people and an eel sit in a bath, which floats on rising water in a narrow shaft of rock."""
    k.sky(p, (0.02, 0.6), 450)
    p.glow(300, 0, 140, gold=True)
    k.waves(p, 310, rows=4, height=22)
    totonno(p.at(205, 300, 1.9), "sit")
    nunzia(p.at(295, 288, 2.2), "sit", "")
    assunta(p.at(385, 275, 2.4, True), "sit")
    bath(p.at(300, 380, 2.9))
    k.waves(p, 345, rows=5, height=24)
    k.crag(p, "-20,-20 225,-20 120,150 105,470 -20,470", 0.8)
    k.crag(p, "620,-20 375,-20 480,150 495,470 620,470", 0.8)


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
    """A tiny man leans out of a wardrobe that hangs on a rope, toward a maid who clings to the cliff."""
    bay(p, 380)
    k.crag(p, "150,-20 620,-20 620,470 520,470 490,300 495,120 400,45", 0.65)
    k.rope(p, "215,0 215,80", 4)
    q = p.at(205, 350, 2, turn=-4)
    wardrobe(q)
    q.solid(rect(-28, -116, 56, 106))
    q.fill(poly("-28,-116 -62,-124 -62,-2 -28,-10"), 0.15, 50, 2)
    reaching = k.Pose((2, -50), 16, ((-14, -60), (46, -76)), ((-10, -3), (12, -3)), -12)
    k.person(
        p.at(222, 331, 1.7), reaching, "jacket", hair="bald", grey=True, tone=0.1, colour=RED, shadow=False
    )
    k.crag(p, "415,360 540,352 530,470 480,420", 0.45, cracks=6)
    nunzia(p.at(440, 365, 2.4), "climb", "")
