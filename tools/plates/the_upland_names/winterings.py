"""Winterings, from the first sight of it to the night in the barn."""

import math

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import limb, mirrored, oval, poly, rect


def village(p: Pen) -> None:
    """Cottages and a barn under the fell, by day."""
    k.sky(p, horizon=150)
    k.hill(p, "-10,130 180,50 400,90 610,60", (0.8, 0.4), depth=100)
    k.hill(p, "-10,265 300,255 610,265", (0.05, 0.2), rough=0.15)
    for x, size in ((60, 1.1), (185, 1), (300, 1.1), (425, 1), (545, 1.2)):
        things.cottage(p.at(x, 255 + size * 12, size), False, 0.1, x < 200)


def barn_inside(p: Pen) -> None:
    things.indoors(p, 350, "stone", 0.8, "planks")
    with p.halo():
        p.solid(
            [rect(0, 62, 600, 18), limb("0,70,8 200,-20,8"), limb("600,70,8 400,-20,8"), rect(292, 0, 16, 66)]
        )


@plate()
def winterings(p: Pen) -> None:
    """Small children run all over the street of a fell village, and a woman rings a handbell."""
    village(p)
    k.grass(p, (0, 300, 600, 445), 40)
    k.ladder(p.at(470, 290, 0.8, turn=-10), 120)
    cast.child(p.at(450, 245, 1.1), "climb")
    k.person(p.at(75, 425, 2.5), "raise", "dress", "scarf", "bell", apron=True)
    for x, y, size, wear, colour in (
        (260, 325, 1.3, "skirt", 0),
        (380, 335, 1.4, "jacket", RED),
        (540, 350, 1.5, "skirt", 0),
        (220, 425, 2.2, "jacket", 0),
        (350, 435, 2, "skirt", RED),
        (485, 432, 2.1, "shirt", 0),
    ):
        p.shadow(20, x, y)
        cast.child(
            p.at(x, y, size),
            "run",
            wear,
            hair="plait" if wear == "skirt" else "short",
            tone=0.7,
            colour=colour,
        )


@plate()
def swept_clean(p: Pen) -> None:
    """In a village with no children in sight, a stout man of fifty sits on a child's swing."""
    village(p)
    k.grass(p, (0, 300, 600, 445), 50)
    k.person(p.at(90, 345, 1.4), "front", "dress", "bonnet")
    k.person(p.at(160, 340, 1.45), "front", "coat", "brim", beard=True)
    k.trunk(p.at(560, 450), 30)
    with p.halo():
        p.fill(limb("560,110,20 430,62,14 230,50,7"), 0.8, bulge=0.5)
    for x in (250, 360, 480, 580):
        k.foliage(p, x, 12, 58)
    k.rope(p, "335,55 335,355", 3)
    k.person(
        p.at(365, 425, 2.9, True),
        k.Pose((0, -29), 0, ((12, -38), (12, -58)), ((24, -3), (32, -3))),
        "jacket",
        "bowler",
        colour=RED,
        beard=True,
        girth=1.4,
    )
    k.rope(p, "398,58 398,355", 3)
    p.fill(rect(322, 353, 92, 11), 0.1, edge=1.6)


@plate()
def the_gap(p: Pen) -> None:
    """A girl in a man's waistcoat lifts a stone into the gap in a dry stone wall."""
    k.sky(p, horizon=220)
    k.cloud(p, 130, 85, 200)
    k.hill(p, "-10,200 200,170 450,90 610,120", (0.75, 0.3), depth=60)
    k.hill(p, "-10,280 300,255 610,250", (0.04, 0.2), 10, 0.2)
    k.grass(p, (0, 300, 600, 445), 70)
    k.drystone(p, (-20, 340, 100), (130, 360, 115))
    k.drystone(p, (420, 400, 160), (660, 430, 190))
    cast.enoch(
        p.at(240, 425, 4.1), k.Pose(lean=2, hands=((24, -58), (30, -60)), feet=((11, -3), (-12, -4)), nod=6)
    )
    k.rock(p, 325, 268, 40, 0.85, 1.1)
    for x, y, size in ((350, 420, 26), (395, 438, 20), (120, 425, 28), (70, 438, 16), (160, 440, 12)):
        k.rock(p, x, y, size)


@plate()
def end_house(p: Pen) -> None:
    """An old woman pours tea at a table laid with two cups, and the fell shows in her window."""
    things.indoors(p, 400, "", 0.72)
    view = rect(340, 45, 210, 185)
    p.fill(rect(328, 33, 234, 209), 0.08)
    with p.inside(view):
        k.sky(p, (0.3, 0), 170)
        k.sun(p, 495, 95, 17)
        k.hill(p, "330,140 410,115 560,165", (0.7, 0.3))
    p.line([view, poly("445,45 445,230")], 3, closed=True)
    p.glow(170, 170, 200, 0.8)
    k.person(
        p.at(130, 560, 4.8),
        k.Pose(lean=9, hands=((16, -52), (26, -64)), nod=18),
        "dress",
        "bonnet",
        tone=0.9,
        hair="bun",
        grey=True,
    )
    k.View(p, 190).box(0.35, 1.9, (2.7, 0.65, 0.8), tone=0.2)
    pot = p.at(312, 262, turn=20)
    with pot.halo():
        pot.line(oval(-40, 0, 19, 22), 6)
        pot.fill(
            [oval(0, 0, 42, 35), limb("30,14,10 54,0,6 68,-20,4"), oval(0, -38, 8)],
            0.12,
            bulge=0.5,
            colour=RED,
        )
    p.cut("383,266 392,295 394,335", 4, True)
    for x in (395, 495):
        with p.halo():
            p.fill(oval(x, 370, 40, 8), 0.5)
            p.line(oval(x + 29, 345, 10), 3)
            p.at(x, 368).fill(mirrored("0,-38! 28,-38! 24,-12 12,0! 0,0!"), 0.1, 90, 1.5, bulge=0.4)


@plate()
def sal_harker(p: Pen) -> None:
    """A woman wrings out a long sheet beside the village pump, and water runs from it."""
    village(p)
    with p.halo():
        p.solid(
            [
                rect(62, 215, 34, 215),
                oval(79, 212, 23, 14),
                limb("90,265,9 130,265,8 138,285,7"),
                limb("75,205,4 40,190,4 18,280,5"),
            ]
        )
    k.person(
        p.at(225, 440, 3.3),
        k.Pose((-3, -49), -10, ((14, -62), (22, -63)), ((-12, -3), (14, -3)), 10),
        "dress",
        "scarf",
        colour=RED,
        apron=True,
    )
    with p.halo():
        p.fill(limb("285,232,7 370,290,21 490,320,24 620,300,14"), 0.05, 55, 1.6, bulge=0.4)
    p.cut(
        [
            f"{x},{y - 20} {x + 20},{y - 2} {x + 24},{y + 22}"
            for x, y in ((330, 270), (370, 293), (415, 309), (460, 318), (505, 318), (550, 312))
        ],
        3,
    )
    p.cut([f"{x},340 {x},{p.rand(370, 410)}" for x in range(420, 510, 11)], 2.4)
    k.ripples(p, 465, 420, 70)


@plate()
def slate_shed(p: Pen) -> None:
    """A huge man with a bandaged hand raises a mallet over a block of slate, in a shed stacked
    with slates."""
    wall = things.indoors(p, 370, "planks", 0.75)
    wall.window(6.2, 2, 1.4, 1.3, day=True)
    p.glow(260, 200, 240, 0.8)
    for n in range(8):
        things.slate(p.at(590 - n * 17, 350 + n * 3, 1.9, turn=100), tone=0.6)
    k.barrel(p.at(170, 435, 2))
    k.person(
        p.at(175, 440, 3.7),
        k.Pose((0, -29), 10, ((34, -48), (26, -80)), ((14, -3), (22, -3)), 14, grip=25),
        "shirt",
        "",
        "hammer",
        colour=RED,
        grey=True,
        girth=1.5,
    )
    with p.halo():
        for turn in (14, 4, -6):
            p.at(335, 432, turn=turn).fill(rect(-14, -135, 30, 135), 0.8, 90, 1.5)
            p.at(335, 432, turn=turn).line("16,0 16,-135", 2, True)
        p.solid(limb("310,245,4 324,300,2"))
    p.fill([oval(310, 260 + n * 7, 9, 4) for n in range(3)], 0.03)
    bandage = p.at(290, 263, turn=4)
    bandage.fill(rect(-14, -11, 26, 22), 0)
    bandage.line("-9,-11 -4,11|-2,-11 3,11|5,-11 10,11")


@plate()
def school(p: Pen) -> None:
    """Children sit along a feed trough before their teacher and an alphabet, and one boy has his hand up."""
    barn_inside(p)
    p.glow(330, 270, 300, 0.85)
    p.fill(rect(215, 100, 260, 92), 1, edge=2)
    p.line(rect(220, 105, 250, 82), 2, True, True)
    letters(p.at(345, 146, 6), "ABCDEF", white=True)
    k.person(p.at(80, 432, 3), k.Pose(hands=((-3, -50), (32, -84)), nod=4), "dress", hair="bun", hold="book")
    p.fill(poly("215,380 600,380 600,425 230,425"), 0.55, edge=1.6)
    for n in range(5):
        pose = k.Pose((0, -29), 0, ((18, -35), (24, -92) if n == 2 else (22, -40)), ((21, -3), (26, -3)), -8)
        cast.child(
            p.at(255 + n * 76, 428, 2.8, True),
            pose,
            ("jacket", "skirt")[n % 2],
            hair=("short", "plait")[n % 2],
            tone=0.75,
            colour=RED if n == 2 else 0,
        )


@plate()
def calling_in(p: Pen) -> None:
    """At dusk, eighteen lines of white footprints come down a dark fell to a village, where a girl runs to
    a woman calling from her lit door.
    """
    k.sky(p, (0.8, 0), 120)
    p.glow(185, 110, 300, 1, gold=True)
    k.rays(p, 185, 112, 180, 360, 12, 0.2)
    p.fill(oval(185, 108, 30), 0, edge=0, colour=RED)
    k.birds(p.at(90, 55), 4, 40)
    k.hill(p, "-10,100 70,92 180,122 300,130", (0.5, 0.7), depth=30)
    k.hill(
        p, "-10,185 110,150 250,92 370,52 450,50 530,78 610,92", (0.74, 0.9, 0.97, 1, 0.95), -16, 0.16, 260
    )
    for n in range(17):
        t = n / 16
        bend, wander = 13 * math.sin(n * 0.5), p.rand(-4, 4)
        top = (275 + t * 240, 96 - 37 * math.sin(t * 2.5) + p.rand(0, 9), 0.12)
        foot = (150 + t * 425, 292 + t * 22 + p.rand(-9, 9), 0.5)
        things.trail(
            p,
            [
                top,
                (262 + t * 290 + bend, 140 - 20 * t, 0.2),
                (205 + t * 335 - bend + wander, 200, 0.31),
                (178 + t * 395 + wander, 250, 0.4),
                foot,
            ],
        )
    # The eighteenth is old Enoch's. It comes to the front of the plate, and stops twice to rest.
    for course in (
        "255,104,.14 215,140,.22 160,185,.34",
        "148,212,.42 122,255,.55 122,295,.7",
        "150,345,.95 215,392,1.3 310,412,1.65 400,412,1.8",
    ):
        things.trail(p, course)
    for x, y, size in ((154, 199, 0.42), (130, 320, 0.8)):
        for side in (-1, 1):
            things.footprint(p.at(x, y, size, turn=90).at(0, side * 6))
    for x, y, size in ((100, 195, 0.45), (55, 225, 0.6), (570, 125, 0.35)):
        k.sheep(p.at(x, y, size, x < 300))
    for x, y, size in (
        (205, 330, 0.44),
        (268, 336, 0.5),
        (335, 340, 0.46),
        (400, 348, 0.54),
        (465, 350, 0.5),
    ):
        p.fill(
            poly([(x - 4, y), (x + 4, y), (x + 12, y + 17), (x - 18, y + 17)]), (0, 0.9), edge=0, colour=GOLD
        )
        things.cottage(p.at(x, y, size), tone=0.2)
    k.grass(p, (0, 270, 105, 380), 14, white=True)
    k.sheep(p.at(55, 432, 1.35, True))
    for x, y, turn in ((205, 408, 140), (255, 385, -60), (275, 428, 150), (335, 392, -50), (365, 430, 170)):
        things.frost(p.at(x, y, 0.6, turn=turn), 45)
    p.glow(510, 440, 135, 1, gold=True)
    with p.halo():
        p.fill(poly("492,440 492,262 610,225 610,460"), 0.72)
        p.solid(poly("472,270 490,245 610,195 610,232"))
    p.fill(poly("510,438 510,282 582,268 582,450"), 0, edge=2.5, colour=GOLD)
    k.person(p.at(548, 443, 1.55, True), cast.CALLING, "dress", "scarf", tone=0.95, shadow=False)
    cast.enoch(p.at(455, 436, 1.35), "run")


@plate()
def thorn_tree(p: Pen) -> None:
    """A big grey woman looks up the fell at a thorn tree, where a short line of very small footprints
    stops.
    """
    k.sky(p, (0.9, 0.1), 200)
    p.glow(440, 140, 210, 1, gold=True)
    k.hill(p, "-10,290 200,235 430,170 610,185", (0.78, 0.92), -18, 0.2)
    k.bare_tree(p.at(455, 180, 0.7, True), 0.15)
    things.trail(p, "455,188,.55 432,215,.7 400,245,.85")
    for x in (374, 386):
        things.footprint(p.at(x, 272, 0.85, turn=105))
    k.grass(p, (200, 300, 600, 390), 40, white=True)
    k.drystone(p, (230, 455, 75), (620, 440, 62), 0.55)
    k.View(p, 200).wall(-2.3, 3, -1.7, 3, 3.4, -0.3).paint(0.5, "stone")
    p.fill(rect(0, 425, 260, 30), 0.3)
    cast.judith(p.at(165, 428, 3.3), k.Pose(hands=((8, -56), (12, -56)), nod=-14))


@plate()
def barn(p: Pen) -> None:
    """In a barn by lantern light, the reeve holds out her hand, with the village sitting on hay
    behind her."""
    barn_inside(p)
    p.glow(300, 210, 300, 0.8)
    for x in (70, 215):
        k.hay(p.at(x, 365, 1.7))
    for n, hat in enumerate(("bonnet", "cap", "scarf", "brim")):
        k.person(
            p.at(35 + n * 62, 345 + n % 2 * 32, 1.7),
            "sit",
            ("dress", "jacket")[n % 2],
            hat,
            tone=0.85,
            shadow=False,
        )
    p.line("470,80 470,115", 2)
    k.lantern(p.at(470, 165, 2.4))
    cast.judith(p.at(345, 440, 3.2), k.Pose(hands=((-4, -50), (36, -68))))
    cast.carrier(p.at(555, 540, 3.3))


@plate()
def nineteenth_name(p: Pen) -> None:
    """The reeve kneels at the open barn door with an arm out, and small footprints come straight down the
    moonlit fell to her.
    """
    k.night(p, 160, 0.3)
    k.moon(p, 470, 70, 26)
    k.hill(p, "-10,190 250,150 400,120 610,150", (0.78, 0.94), -10, 0.2)
    k.bare_tree(p.at(395, 125, 0.4, True), 0.15)
    things.trail(p, "398,132,.25 440,190,.5 450,260,.8 400,335,1.1 330,385,1.3")
    v = k.View(p, 200)
    for x, y, width, height in ((-2.3, -0.3, 0.85, 3.6), (1.8, -0.3, 0.6, 3.6), (-2.3, 2.8, 4.6, 0.4)):
        v.wall(x, 3, x + width, 3, height, y).paint(0.4, "planks")
    p.fill(rect(0, 408, 600, 50), 0.15, colour=GOLD)
    k.lantern(p.at(50, 170, 3))
    cast.judith(
        p.at(190, 430, 3.2), k.Pose((-2, -28), 10, ((24, -44), (38, -52)), ((-27, -4), (20, -3)), -10)
    )


@plate()
def topping_out(p: Pen) -> None:
    """By lantern light a girl sets a stone on a wall, and from the far side a frosted stone rises with
    nobody holding it.
    """
    k.night(p, 300, 0.75)
    k.hill(p, "-10,290 300,275 610,250", (0.9, 0.8), rough=0.15)
    p.glow(150, 330, 270, 0.9, gold=True)
    k.drystone(p, (250, 420, 150), (650, 420, 150))
    k.drystone(p, (-30, 400, 130), (60, 405, 130))
    things.icicles(p, 380, 600, 290, 22)
    for turn in range(0, 360, 30):
        things.frost(p.at(440, 185, turn=turn).at(34, 0), 40)
    k.rock(p, 440, 208, 42, 0.15, 1.1)
    cast.enoch(
        p.at(185, 432, 3.9), k.Pose(lean=8, hands=((26, -68), (32, -72)), feet=((-10, -3), (8, -3)), nod=4)
    )
    k.rock(p, 278, 256, 30, 0.4, 1.1)
    k.lantern(p.at(95, 432, 3))


@plate()
def amos(p: Pen) -> None:
    """In a barn, a huge man with a mallet stands guard before the barred door."""
    barn_inside(p)
    p.glow(300, 220, 330, 0.75, gold=True)
    p.fill(rect(185, 95, 230, 290), 0.15, edge=2)
    p.fill(rect(200, 108, 200, 277), 0.92, 90)
    p.fill(rect(165, 235, 270, 18), 0.2, edge=1.6)
    for x in (30, 590):
        k.hay(p.at(x, 420, 1.9))
    k.person(
        p.at(300, 432, 3.6),
        k.Pose(hands=((-21, -48), (31, -62)), feet=((-11, -3), (11, -3)), view="front", grip=14),
        "jacket",
        "",
        "hammer",
        colour=RED,
        grey=True,
        girth=1.3,
    )
