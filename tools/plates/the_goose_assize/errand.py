"""The cover, and the way from the Roll Office to the river."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, curve, jagged, limb, mirrored, oval, poly, rect


@plate()
def cover(p: Pen) -> None:
    """A big grey goose stands before a courthouse, with a sealed summons in her beak."""
    k.sky(p, (0.85, 0.25), 340)
    p.glow(250, 220, 260, 0.5, gold=True)
    k.rays(p, 250, 220)
    k.skyline(p, 350, 70, 0.7, lit=0)
    k.View(p, 290).floor(-9, 3, 9, 12).paint(0.15, "flags")
    things.courthouse(p.at(505, 355, 1.15))
    cast.maud(p.at(195, 425, 7.4))
    note = p.at(352, 112, turn=-9)
    with note.halo():
        note.fill(poly("-30,0 56,0 58,122 -32,118"), 0.02, edge=1.4)
    letters(note.at(13, 24, 1.9), "SUMMONS")
    for y in (50, 64, 78):
        things.writing(note, -22, y, 76)
    note.fill([oval(28, 102, 15), poly("20,108 12,146 23,139 29,112 38,144 45,134 35,106")], 0.1, colour=RED)
    note.line(oval(28, 102, 8))


@plate()
def roll_office(p: Pen) -> None:
    """A clerk in spectacles writes at her desk, among crates of small slates stacked to the rafters."""
    wall = things.indoors(p, 370, "planks", 0.55, "planks")
    wall.window(2.9, 1.6, 1.7, 2.2, day=True)
    p.glow(200, 230, 190, 0.7)
    for x, rows in ((20, 5), (385, 3), (470, 6), (555, 6)):
        for row in range(rows):
            crate = p.at(x + p.rand(-5, 5), 385 - row * 66)
            for n in range(5):
                things.slate(crate.at(-30 + n * 15, -44, 0.5, turn=p.rand(70, 100)))
            crate.fill(rect(-41, -40, 82, 40), 0.18, edge=1.4)
            crate.line("-41,-27 41,-27|-41,-13 41,-13|-33,-40 -33,0|33,-40 33,0")
    k.chair(p.at(135, 440, 3.4))
    cast.pettifer(p.at(135, 440, 3.4))
    k.table(k.View(p, 150, eye=1.5), 0.05, 2.1, 1.35, 0.45, 0.72)
    k.book(p.at(290, 298, 3))
    k.bottle(p.at(385, 298, 2.2), RED)


@plate()
def summons(p: Pen) -> None:
    """The Roll lies open at the entry for Maud Garth, householder, beside an inkwell, a quill and a penny."""
    p.fill(WHOLE, 0.66, 4, wave=1.2)
    p.vignette()
    book = p.at(285, 205, 1.22, turn=-5)
    things.ledger(book)
    for y in range(-88, 100, 22):
        things.writing(book, -180, y, 165)
        if not -50 < y < 40:
            things.writing(book, 22, y, 165)
    letters(book.at(102, -30, 2.8), "MAUD GARTH")
    letters(book.at(102, 0, 1.7), "TENTER LANE")
    letters(book.at(102, 22, 1.7), "HOUSEHOLDER")
    book.cut("22,-15 100,-14 182,-15", 4, colour=RED)
    with p.halo():
        p.at(520, 425).fill(mirrored("0,-70! 17,-70! 15,-54! 38,-42 42,0! 0,0!"), 0.85, 90, bulge=0.6)
        quill = p.at(520, 358, turn=12)
        quill.fill("0,-30! -20,-90 -12,-160 8,-205! 20,-130 14,-70", 0.05, -40)
        quill.line(["0,4 0,-100 8,-200", [f"1,{y} 15,{y - 16}" for y in range(-60, -160, -16)]], 1.2)
    with p.halo():
        p.fill(oval(130, 405, 27), 0.1, bulge=0.3, colour=GOLD)
    p.line(oval(130, 405, 22))
    k.head(p.at(130, 407, 1.9), "crown")


@plate()
def market_day(p: Pen) -> None:
    """At a cobbler's stall on market day, a long grey bailiff with a staff examines a very small boot."""
    k.sky(p)
    v = k.View(p, 250)
    v.floor(-20, 2, 20, 40).paint(0.12, "flags")
    for x in (-11, -5, 1):
        k.house(v, x, 19, (5.6, 6, 5), 0, "timber", gable=True, lit=0)
    k.stall(p.at(70, 315, 0.8), GOLD)
    k.crowd(p.at(150, 318, 0.7), 160, 4)
    p.fill(rect(365, 90, 250, 330), 0.92, 90)
    for n in range(7):
        p.at(n * 38, 0).fill(
            "360,40! 398,40! 386,112! 367,124 348,112!",
            0.6 * (n % 2),
            90,
        )
    for y in (200, 275):
        p.fill(rect(372, y, 240, 8), 0.1)
        for x in (412, 482, 552):
            things.boot(p.at(x, y, 1.6, True), 0)
    p.fill(rect(355, 310, 260, 120), 0.25, 90, 1.6)
    letters(p.at(480, 350, 4.4), "BOOTS")
    pose = k.Pose(lean=5, hands=((27, -68), (-20, -66)), nod=14)
    cast.gannet(p.at(235, 440, 3.5), pose)
    things.boot(p.at(338, 197, 1.25))
    k.sheep(p.at(70, 430, 2.2))


@plate()
def tenter_lane(p: Pen) -> None:
    """A boy with his feet tied up in sacking looks round the door of the only house in the lane with no
    smoke.
    """
    k.sky(p, (0.7, 0.2))
    p.fill(rect(0, 270, 600, 190), 0.12, -8)
    for x, y, size in ((25, 280, 0.8), (105, 302, 1.1), (205, 335, 1.5)):
        things.cottage(p.at(x, y, size), smoke=True)
    v = k.View(p, 190)
    wall = v.wall(-0.2, 3, 3, 3, 2.5)
    wall.paint(0.3, "stone")
    p.fill(poly("255,72 290,5 610,5 610,72"), 0.9)
    things.icicles(p, 262, 600, 72, 26)
    p.fill(rect(335, 120, 190, 294), 0.05, edge=1.5)
    p.solid(rect(348, 134, 164, 280))
    cast.wick(p.at(405, 412, 3.7, True), k.Pose(lean=9, hands=((-2, -50), (2, -60))))
    p.fill(poly("404,126 512,134 512,414 404,420"), 0.3, 90, 1.6, colour=RED)
    p.line("431,130 431,418|458,130 458,416|485,132 485,415", 1.3)
    p.solid([rect(450, 180, 62, 8), rect(450, 350, 62, 8), oval(418, 285, 6)])
    p.fill(rect(325, 414, 210, 16), 0.2)
    k.road(p, "150,460,110 90,370,55 0,300,16", 0.3)


@plate()
def householder(p: Pen) -> None:
    """A boy talks to a grey goose, who sits on the only chair of a bare room. Stumps in the wall show that
    there were stairs.
    """
    things.indoors(p, 360, "", 0.68, "planks")
    p.fill(rect(215, 15, 75, 120), 0.1, edge=2)
    p.fill(rect(223, 23, 59, 112), 0.9, 90)
    p.solid(oval(273, 85, 4), colour=GOLD)
    for n in range(7):
        p.shade(rect(15 + n * 30, 328 - n * 32, 275 - n * 30, 32), -0.3)
        p.fill(jagged(rect(15 + n * 30, 326 - n * 32, 24, 8), 0.2, n, 1), 0.05)
    p.glow(400, 220, 170, 0.3)
    k.chair(p.at(420, 432, 5.2, True))
    with p.halo():
        p.fill(
            "335,296 400,284 470,290 476,330 462,372! 420,356 380,378! 340,360",
            0.15,
            80,
            bulge=0.4,
            colour=RED,
        )
    p.cut("360,305 366,335 362,364|410,305 416,330 412,354|450,305 454,340", 2)
    cast.maud_sitting(p.at(395, 298, 4.6, True))
    cast.wick(p.at(140, 432, 3.4), "talk")


@plate()
def nest(p: Pen) -> None:
    """On a checked blanket on the seat of a chair, among goose feathers, lies a slate scratched with the
    name Annis Garth.
    """
    things.indoors(p, 400, "", 0.8, "planks")
    p.glow(300, 200, 330, 0.8, gold=True)
    with p.halo():
        p.fill(
            [
                rect(125, 20, 26, 300),
                rect(449, 20, 26, 300),
                rect(125, 34, 350, 34),
                [rect(x, 60, 13, 200) for x in range(195, 420, 66)],
                rect(85, 340, 30, 120),
                rect(485, 340, 30, 120),
            ],
            0.85,
            90,
        )
    blanket = curve("125,200! 300,188 475,200! 535,330! 545,395! 450,385 330,432! 200,392 58,405! 66,330!")
    with p.halo():
        p.fill(blanket, (0.1, 0.1, 0.1, 0.5), colour=RED)
    with p.inside(blanket):
        p.line([f"{300 + n * 42},185 {300 + n * 56},332! {300 + n * 57},440" for n in range(-4, 5)], 3)
        p.line([f"50,{y} 300,{y + 12} 550,{y}" for y in (210, 245, 285, 328, 368)], 3)
    p.shade(oval(300, 285, 175, 50), 0.5, 14)
    things.slate(p.at(300, 245, 3.9, turn=-7), "AnnIS GARTH", 0.95)
    for x, y, turn in ((85, 335, -35), (440, 335, -30)):
        feather = p.at(x, y, 1.1, turn=turn)
        feather.cut(
            [
                f"{a},0 {a + 9},{side * 9} {a + 20},{side * (17 - abs(a - 30) / 6)}"
                for a in range(4, 74, 3)
                for side in (-1, 1)
            ],
            3,
            True,
        )
        feather.cut("-24,4 30,-1 92,0", 4, True)


@plate()
def ouzel_bridge(p: Pen) -> None:
    """The bailiff and two armed men block a stone bridge, and beyond it the courthouse clock says ten to
    twelve.
    """
    k.sky(p)
    k.cloud(p, 110, 90, 190)
    k.skyline(p, 330, 70, 0.6, lit=0)
    things.courthouse(p.at(505, 290, 1.18))
    k.water(p, 330, (0.6, 0.7), 0.2)
    k.person(
        p.at(345, 285, 1.8, True), "hold", "jacket", "bowler", "hammer", girth=1.35, beard=True, grey=True
    )
    k.person(p.at(260, 280, 1.6, True), "strike", "shirt", "cap", "hammer", tone=0.3)
    cast.gannet(p.at(160, 282, 2.1, True), "hold", boots=True)
    k.bridge(p.at(280, 405), 680, 150, 2, hump=30)
    k.reeds(p.at(30, 455, 1.5))


@plate()
def lost_boot(p: Pen) -> None:
    """The bailiff kneels on the cobbles with one small boot, hunting for the other, and his staff lies
    where it fell.
    """
    k.sky(p, horizon=200)
    k.skyline(p, 190, 70, 0.55, lit=0)
    v = k.View(p, 120)
    v.floor(-6, 1.8, 6, 5).paint(0.1, "flags")
    v.wall(-5, 5, 5, 5, 0.9).paint(0.6, "stone")
    k.sheep(p.at(525, 335, 2, True))
    p.fill(
        [rect(440, y, 170, 7) for y in (292, 314, 336)] + [rect(x, 280, 9, 76) for x in (440, 515, 585)], 0.6
    )
    things.boot(p.at(520, 408, 1.3, True))
    cast.gannet(
        p.at(190, 365, 3.5),
        k.Pose((-8, -25), 74, ((20, -2), (52, -26)), ((-34, -4), (-30, -4)), -52),
        staff=False,
    )
    things.boot(p.at(378, 270, 1.2))
    with p.halo():
        p.solid(limb("90,425,4 420,398,5"))
        p.fill(oval(428, 397, 13), 0.05, bulge=0.4, colour=GOLD)


@plate()
def sheep_wash(p: Pen) -> None:
    """Someone wades chest deep across a river with a boy on their shoulders, and a goose swims alongside."""
    k.sky(p, horizon=160)
    k.hill(p, "-10,150 200,135 610,160", (0.1, 0.3))
    things.courthouse(p.at(90, 175, 0.68), -3)
    k.bridge(p.at(490, 195), 260, 70, 2)
    k.water(p, 190, (0.2, 0.5), 0.3)
    p.glow(260, 290, 170, 0.7)
    with p.inside(rect(0, 0, 600, 395)):
        wading = k.Pose(lean=8, hands=((18, -66), (38, -80)), nod=-6)
        k.person(p.at(225, 645, 4.1), wading, "jacket", "brim", tone=0.5, shadow=False)
        riding = k.Pose((0, -29), -4, ((14, -46), (30, -72)), ((20, 2), (22, 0)))
        cast.child(p.at(208, 358, 3.1), riding, "shirt", "cap", colour=RED)
    k.ripples(p, 240, 396, 110)
    k.ripples(p, 480, 395, 85)
    cast.maud_sitting(p.at(480, 395, 3.6))
    k.reeds(p.at(40, 460, 1.8))


@plate()
def ducking(p: Pen) -> None:
    """A pair of legs sticks out of a great splash in the river, and a goose looks on from the courthouse
    steps.
    """
    k.sky(p, horizon=230)
    k.skyline(p, 235, 70, 0.6, lit=0)
    things.courthouse(p.at(480, 215, 0.9), -2)
    k.water(p, 235, (0.55, 0.8), 0.2)
    for n in range(5):
        p.fill(rect(385 - n * 9, 215 + n * 17, 260, 17), (0, 0.5), edge=1.3)
    cast.maud(p.at(470, 268, 2.9, True))
    with p.halo():
        for course, x, y, turn in (
            ("185,385,22 165,290,16 120,225,11", 102, 198, 145),
            ("220,385,22 240,285,16 255,205,11", 262, 172, 192),
        ):
            p.fill(limb(course, False), 0.85, 30, bulge=0.5)
            things.boot(p.at(x, y, 1.8, turn=turn), 0)
    k.ripples(p, 200, 395, 160)
    for _ in range(46):
        side, high = p.rand(-1, 1), p.rand(45, 125)
        p.cut(
            curve(
                [
                    (200 + side * 60, 398),
                    (200 + side * 95, 398 - high * 0.7),
                    (200 + side * 150, 398 - high * (0.5 + abs(side) / 2)),
                ],
                False,
            ),
            6,
            True,
        )
    p.solid([oval(200 + x, 396 + p.rand(-5, 5), p.rand(8, 15)) for x in range(-84, 85, 12)], True)
    k.specks(p, (40, 240, 360, 330), 45, 3.4)


@plate()
def mr_warden(p: Pen) -> None:
    """Two small girls stand in a walled yard beside a pear tree that has a top hat on."""
    k.sky(p)
    v = k.View(p, 250)
    v.floor(-9, 2, 9, 7).paint(0.1)
    wall = v.wall(-6, 6.5, 6, 6.5, 2.1)
    wall.paint(0.2, "brick")
    wall.door(2.5, 1, 1.8, "round")
    k.grass(p, (0, 370, 600, 445), 50)
    k.tree(p.at(365, 425, 1.62))
    for x, y in poly("270,215 320,170 380,150 440,180 480,235 410,235 345,240 240,265 450,285 300,285"):
        with p.halo(0.6):
            p.at(x, y).fill(mirrored("0,-15 4,-12 6,-3 11,6 8,14 0,16"), 0.05, bulge=0.3, colour=GOLD)
    hat = p.at(372, 118, turn=9)
    with hat.halo(2):
        hat.fill(poly("-33,0 -39,-84 39,-84 33,0"), 0.92, 90, bulge=0.5)
        hat.fill(rect(-34, -22, 68, 16), 0.1, colour=RED)
        hat.solid("-64,-10! 0,-5 64,-10! 40,7 -40,7")
    k.held(p.at(358, 370, 2.2), "paper")
    for x, pose in ((85, "stand"), (165, "point")):
        cast.child(p.at(x, 432, 2.6), pose, "skirt", hair="plait", colour=RED)


@plate()
def poulterer(p: Pen) -> None:
    """A poulterer with a crook and his lad bar a plank bridge, and a goose hisses at them."""
    k.sky(p)
    k.skyline(p, 270, 80, 0.45, lit=0)
    k.water(p, 270, (0.4, 0.75), 0.3)
    k.hill(p, "-10,335 150,345 215,390 230,470", (0.05, 0.3))
    p.solid([rect(x, 385, 12, 70) for x in (300, 520)])
    p.fill(poly("170,368 610,360 610,384 170,392"), 0.1, edge=1.8)
    k.person(p.at(530, 370, 2.3, True), "carry", "shirt", "cap", "box", tone=0.3)
    k.person(
        p.at(395, 374, 2.9, True),
        k.Pose((0, -48), 12, ((10, -56), (28, -62)), ((-16, -3), (15, -3)), grip=48),
        "coat",
        "boater",
        "crook",
        colour=RED,
        apron=True,
        girth=1.5,
    )
    k.grass(p, (0, 380, 190, 445), 25)
    cast.maud(p.at(105, 390, 3.8), True)
