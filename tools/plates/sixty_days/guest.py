"""The plates in which a dragon appears."""

from tools.plates import kit as k
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, below, jagged, limb, mirrored, oval, poly, rect
from tools.plates.sixty_days import dragon
from tools.plates.sixty_days.parts import (
    bowl,
    cliff,
    cottage,
    embers,
    ground,
    hero,
    iron,
    plume,
    seated,
    table_mountain,
    tower,
    village,
)


@plate()
def cover(p: Pen) -> None:
    """A black dragon coils round a flat-topped mountain. Far below, one figure with an iron hook sets out
    from a village of towers.
    """
    p.fill(WHOLE, (0.7, 0.15, 0, 0), edge=0, colour=GOLD)
    p.glow(170, 150, 220)
    dragon.wing(p.at(446, 190, 0.95, flip=True, turn=10))
    dragon.wing(p.at(420, 170, 0.8, turn=30))
    dragon.coil(p, "400,240,40 432,170,36 418,104,27 364,70,22 300,74,21 252,98,21", -1)
    loops = (
        ("340,222,19 262,222,21 270,258,24 370,284,25 480,286,23 520,256,20 480,226,18 420,220,18", 246),
        ("310,284,15 200,298,16 216,336,17 330,356,15 460,348,11 550,318,6 574,270,1", 314),
    )
    for course, _ in loops:
        dragon.coil(p, course)
    table_mountain(p.at(370, 424, 0.92))
    # The nearer half of each loop is drawn again, in front of the mountain.
    for course, level in loops:
        with p.inside(rect(0, level, 600, 200)):
            dragon.coil(p, course)
    dragon.hand(p.at(408, 196, 0.7, flip=True, turn=48), "-60,-24,24 -40,20,17 0,0,13")
    dragon.head(p.at(250, 100, 1.12, flip=True, turn=34), 15)
    ground(p, "-9,410 220,404 400,412 610,396", 1)
    village(p, "420,436,.42 466,444,.55 520,432,.45 562,448,.62 370,444,.36", lit=True)
    cliff(p, "-9,460 -9,384 60,376 130,380 190,460", 1)
    hero(p.at(78, 380, 0.72))


@plate()
def the_guest(p: Pen) -> None:
    """The dragon lies along a village street with his chin on his paws. One figure faces him, by a roofless
    bakehouse.
    """
    k.sky(p, (0.5, 0.1, 0), 200)
    k.mountain(p, 440, 230, 420, 170)
    ground(p, "-9,220 300,226 610,216")
    village(p, "40,225,1.35 150,215,1 330,222,.7 400,226,.5")
    plume(p.at(530, 260), 250, 30, 0.6)
    dragon.coil(p, "470,190,1 448,228,5 380,232,11 300,190,19 200,172,30 80,190,42 -20,250,50", -1)
    cottage(p.at(535, 300, 1.6), True)
    p.shade(oval(230, 385, 270, 30), 0.7, 10)
    dragon.coil(p, "-70,250,60 10,310,60 90,300,52 170,268,46")
    dragon.hand(p.at(262, 352, 1.5, turn=-2), "-150,-10,26 -70,4,18 0,0,13")
    dragon.hand(p.at(170, 372, 1.55, turn=10), "-150,20,28 -70,14,19 0,0,13")
    dragon.head(p.at(178, 262, 1.85, turn=5))
    k.specks(p, (0, 400, 600, 445), 60, 1.2, white=False)
    hero(p.at(530, 436, 1.3, flip=True))


@plate()
def dinner(p: Pen) -> None:
    """At night the dragon's head, lit by a small fire, leans down to talk to a traveller."""
    p.fill(WHOLE, 0.95, edge=0)
    k.stars(p, 60, 200)
    p.glow(370, 290, 300, 1.1, gold=True)
    ground(p, "-9,346 200,340 420,346 610,336", 0.95)
    p.glow(390, 396, 230, 1.2, gold=True)
    dragon.coil(p, "590,250,2 560,306,9 460,330,14 300,336,21 120,330,34 -40,300,40", -1)
    dragon.coil(p, "-30,330,62 10,200,56 70,106,48 150,82,44 226,122,42")
    dragon.hand(p.at(130, 378, 1.45), "-130,-70,30 -80,6,19 0,0,13")
    dragon.head(p.at(228, 126, 1.75, turn=27), 4)
    k.flame(p.at(385, 412, 1.15), logs=True)
    iron(p.at(560, 420, turn=7), 140)
    seated(p.at(505, 426, 1.5, flip=True), RED, 0.15, "hood")


@plate()
def burning(p: Pen) -> None:
    """Seen from a ridge at night, the dragon pours fire on a village of towers."""
    p.fill(WHOLE, (0.6, 0.2, 0), edge=0, colour=RED)
    p.glow(440, 320, 330, 1.1)
    p.fill(below(jagged("-9,250 120,276 270,310 470,270 610,235", 0.12, 5)), 1)
    for x, y, size in poly("350,366,1.6 560,356,2.2 400,356,2.4 510,350,3 455,356,2.8"):
        k.flame(p.at(x, y, size))
    p.solid(
        "362,166! 400,190 450,246 510,330! 470,310! 460,350! 430,318! 404,346! 398,260 382,206", colour=GOLD
    )
    p.cut("368,174 410,230 440,310|372,174 428,232 474,306|372,184 402,250 410,310", 5, white=True)
    for x, y, size in poly("365,372,.5 420,370,.62 480,366,.7 540,374,.58 450,384,.45 585,380,.45"):
        with p.halo(0, silhouette=True):
            tower(p.at(x, y, size), lit=True)
        k.flame(p.at(x + 2, y - 138 * size, 0.6))
    dragon.flying(p.at(236, 128, 0.74, turn=7), 30)
    embers(p)
    with p.halo():
        ground(p, "-9,352 90,350 220,390 400,420 610,426", 1)
    hero(p.at(92, 392, 0.95))


@plate()
def the_sister(p: Pen) -> None:
    """A white dragon stands frozen in the ice with her breast torn open, high over a figure with a torch."""
    p.fill(WHOLE, 1, edge=0)
    for facet, tone in (
        ("150,0 610,0 610,430 170,420 200,200", 0.74),
        ("150,0 200,200 170,420 130,410 140,190", 0.45),
    ):
        p.fill(poly(facet), tone, 70, 0)
    frost = dragon.FROST
    dragon.wing(p.at(420, 240, 0.95, flip=True), frost + 0.4, PAPER)
    dragon.wing(p.at(380, 280, 0.72, turn=-36), frost + 0.4, PAPER)
    dragon.coil(
        p,
        "250,410,2 400,416,12 540,400,22 520,350,36 430,330,52 392,250,54 408,160,36 400,90,27 "
        "346,58,23 296,78,23",
        -1,
        frost,
        False,
    )
    p.fill(
        jagged("380,172 390,240 384,290 404,352 356,310 342,250 356,204 380,172", 0.14, 2),
        (0.4, 0.9),
        80,
        2,
        colour=RED,
    )
    p.cut(
        [f"{346 + abs(y - 255) / 4},{y} 364,{y + 8} 382,{y + 4}" for y in range(214, 310, 18)], 4, white=True
    )
    dragon.hand(p.at(420, 300, 0.7, flip=True, turn=70), "-90,10,26 -50,34,18 0,0,13", frost)
    dragon.head(p.at(292, 82, 1, flip=True, turn=38), 7, frost, False)
    p.cut(
        [
            jagged(crack, 0.06, 1)
            for crack in ("150,0 200,200 170,420", "600,120 480,230 500,420", "200,200 300,300 280,420")
        ],
        1.6,
        white=True,
    )
    p.fill(
        [
            poly([(x - 13, 0), (x, p.rand(24, 84)), (x + 13, 0)])
            for x in (*range(10, 200, 24), *range(480, 600, 24))
        ],
        0.05,
        across=0.1,
    )
    ground(p, "-9,410 200,416 610,430")
    p.glow(112, 305, 110, 1.1, gold=True)
    hero(p.at(76, 432, 1), torch=True)


@plate()
def the_table(p: Pen) -> None:
    """In a crater open to the sky, the dragon sits at the head of a vast table, among heaps of bowls."""
    p.fill(WHOLE, (0.5, 0, 0), edge=0, colour=GOLD)
    cliff(p, "-30,40 70,110 170,190 430,190 530,110 630,40 630,460 -30,460", 0.95)
    dragon.wing(p.at(290, 250, 0.95, turn=-24))
    dragon.wing(p.at(350, 215, 0.98, flip=True))
    dragon.hand(p.at(232, 258, 0.72, flip=True, turn=52), "-80,44,24 -56,0,17 0,0,13")
    dragon.coil(p, "310,300,58 322,210,50 356,140,35 356,78,27 310,52,24 276,70,24", -1)
    ground(p, "-9,330 300,300 610,330", 0.95)
    p.fill(poly("205,262 425,262 540,384 80,384"), 0.03, edge=1.6)
    p.fill(rect(80, 384, 460, 24), 0.5, 90, 1.6)
    p.fill([rect(120, 408, 60, 50), rect(440, 408, 60, 50)], 0.6, 90)
    p.cut([jagged(crack, 0.15, 2) for crack in ("170,300 230,320 250,384", "470,310 400,340 410,384")], 1.5)
    dragon.hand(p.at(232, 258, 0.72, flip=True, turn=52), "-40,0,15 -20,0,14 0,0,13")
    dragon.hand(p.at(404, 258, 0.72, turn=62), "-100,30,22 -56,-8,17 0,0,13")
    dragon.head(p.at(274, 76, 1.05, flip=True, turn=22), 6)
    bowl(p.at(315, 316, 0.7))
    for side in (40, 560):
        for row in range(7):
            for n in range(1 + row // 2):
                bowl(
                    p.at(
                        side + (n - row // 2 / 2) * 36 + p.rand(-9, 9),
                        300 + row * 24,
                        0.42,
                        turn=p.rand(-25, 25),
                    )
                )
    hero(p.at(296, 440, 0.95))


@plate()
def the_stroke(p: Pen) -> None:
    """The dragon rears. A figure drives the iron into his glowing breast, with many ghostly hands on the
    shaft.
    """
    p.fill(WHOLE, 1, edge=0)
    p.glow(400, 190, 270, 1.15, gold=True)
    dragon.wing(p.at(490, 220, 1.1, flip=True, turn=20))
    dragon.coil(p, "660,440,60 540,400,72 468,290,72 480,190,48 474,110,35 416,72,29 356,84,28", -1)
    dragon.hand(p.at(540, 300, 1, flip=True, turn=64), "-70,0,24 -44,-26,19 0,0,13")
    dragon.head(p.at(352, 84, 1.25, flip=True, turn=-2), 40)
    for radius, white in ((52, False), (28, True)):
        points = [
            p.at(416, 268, turn=n * 13).point(radius * (p.rand(0.8, 1.3) if n % 2 else 0.35), 0)
            for n in range(28)
        ]
        p.solid(poly(points), white, PAPER if white else GOLD)
    ground(p, "-9,432 300,420 610,440", 1)
    shaft = p.at(416, 268, turn=-8)
    with p.halo(1.6):
        shaft.solid(limb("-410,0,4 0,0,2.6"))
    for n, x in enumerate(range(-372, -190, 35)):
        ghost = shaft.at(x, 0, turn=(26, 154)[n % 2])
        ghost.fill(limb("0,20,7 -2,60,10 0,130,13"), ((0, 0.3, 1), (1, 0.3, 0))[n % 2], 90, 0)
        ghost.fill([limb("0,20,7 0,6,11.5"), limb("9,12,4 18,2,3.4 18,-6,3")], 0, edge=1)
        for across in (-9, -3, 3, 9):
            ghost.fill(limb(f"{across},0,3.2 {across},{abs(across) / 3 - 15},2.9"), 0, edge=0.9)
    figure = p.at(268, 428, 2)
    with figure.halo():
        figure.solid(
            [
                limb("-6,-42,6 -22,-22,4 -42,-4,2.6", False),
                limb("0,-42,6 20,-28,4.4 17,-3,2.8", False),
                poly("13,0 16,-7 28,0"),
                poly("-46,-6 -40,-7 -34,1 -43,1"),
            ]
        )
        figure.fill(
            "4,-73 18,-66! 10,-48 6,-30! -6,-34 -18,-27! -28,-36 -46,-37! -38,-44 -50,-52! -22,-56",
            0.15,
            130,
            bulge=0.45,
            colour=RED,
            pitch=2.6,
        )
        figure.cut("2,-66 -14,-50 -42,-39|6,-60 -4,-44 -17,-29", 1.3)
        figure.fill("4,-70! 8,-84 18,-89 26,-82! 22,-76 22,-69!", 0.25, 60, bulge=0.45, colour=RED, pitch=2.6)
        figure.solid("26,-82! 19,-77 22,-69! 24,-76")
        figure.solid(limb("11,-63,4.4 26,-62,3.4 39,-74,2.4", False))
        figure.fill(oval(41, -75.4, 3.6, 3.2), 0)


@plate()
def dead_dragon(p: Pen) -> None:
    """At dawn the dragon lies dead down the mountainside, with his fire out. Tiny people climb towards him."""
    p.fill(WHOLE, (0.6, 0.1, 0, 0), edge=0, colour=GOLD)
    k.rays(p, 490, 190, power=0.4)
    p.solid(oval(490, 190, 40), white=True)
    k.mountain(p, 560, 290, 280, 90)
    k.mountain(p, 400, 290, 240, 100)
    ground(p, "-9,70 90,84 220,170 400,270 610,300", (0.5, 0.3, 0.04))
    p.shade(limb("70,170,30 130,270,44 300,350,36 470,392,20"), 0.5, 8)
    dragon.wing(p.at(170, 180, 0.72, flip=True, turn=-14), colour=PAPER)
    dragon.coil(
        p, "10,130,1 40,88,7 90,110,16 100,180,30 170,232,42 240,250,33 276,296,27 326,312,26", fire=False
    )
    dragon.hand(p.at(150, 322, 0.85, turn=66), "-90,-20,26 -50,20,17 0,0,13")
    dragon.head(p.at(328, 312, 1.1, turn=10), 3, alive=False)
    iron(p.at(196, 258, 1, turn=205), 84)
    p.cut("196,262 204,310 226,350 220,400", 7, colour=RED)
    for x, y, size in poly("30,300,22 70,400,34 290,420,18"):
        k.rock(p, x, y, size)
    for n in range(9):
        k.person(
            p.at(575 - n * 24, 408 + n * 3.6 + n % 2 * 5, 0.38, flip=True),
            ("walk", "trudge", "point")[n % 3],
            "coat",
            "hood",
            tone=1,
        )


@plate()
def inside(p: Pen) -> None:
    """Red darkness, full of faint faces."""
    p.fill(WHOLE, 0.95, edge=0, colour=RED)
    p.glow(300, 225, 380, 0.7)
    for radius in (170, 240, 310):
        p.cut([oval(300, 225, radius, radius * 1.1, *arc) for arc in ((105, 255), (-75, 75))], 22)
    for n in range(30, -1, -1):
        x, y = p.at(300, 225, turn=n * 137.5).point(52 * n**0.5 + (32 if n else 0), 0)
        face = p.at(
            x, 225 + (y - 225) * 0.8, p.rand(0.8, 1.15) if n else 1.9, turn=p.rand(-22, 22) if n else 0
        )
        face.fill(
            mirrored("0,-30 17,-24 22,-4 17,18 0,31"),
            0.08 + n / 80,
            0,
            0.8,
            bulge=0.45,
            colour=RED if n else GOLD,
            pitch=3,
        )
        face.cut("-16,-5 -9,-1 -3,-5|16,-5 9,-1 3,-5|0,-4 -3,8 3,9", 2)
        if n:
            face.solid([oval(-9, -5, 5, 3.4), oval(9, -5, 5, 3.4), oval(0, 18, 4, p.rand(2, 7))])
        else:
            face.cut("-8,16 0,18 8,15", 2)
            face.fill("-23,4! -24,-22 0,-35 24,-22 23,4! 15,-16 0,-21 -15,-16", 0.45, 40, colour=GOLD)
