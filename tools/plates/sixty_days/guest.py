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
    """A black dragon coils round a flat-topped mountain. Far below, one figure with an iron hook climbs
    from a village of towers.
    """
    p.fill(WHOLE, (0.8, 0.3, 0, 0), edge=0, colour=GOLD)
    p.glow(270, 130, 260)
    dragon.wing(p.at(420, 165, 0.85, flip=True, turn=6))
    dragon.wing(p.at(330, 190, 1.12, turn=-12))
    dragon.coil(p, "372,230,36 412,150,33 404,84,26 356,46,21 300,52,20 272,72,20")
    table_mountain(p.at(340, 420, 0.96))
    dragon.coil(p, "250,208,17 226,232,21 290,264,24 400,278,24 470,272,22 466,246,16")
    dragon.coil(p, "196,306,13 176,328,16 250,346,16 380,346,13 480,336,9 550,306,5 566,262,1")
    dragon.hand(p.at(384, 176, 0.66, flip=True, turn=58), "-70,-20,26 -40,22,17 0,0,13")
    dragon.head(p.at(268, 76, 1.02, flip=True, turn=36), 13)
    ground(p, "-9,384 90,372 220,396 400,412 610,396")
    village(p, "420,432,.42 466,440,.55 520,428,.45 562,446,.62 370,444,.36", lit=True)
    k.road(p, "380,456,20 280,430,12 170,424,9 110,398,5 150,382,2", ruts=False)
    hero(p.at(92, 420, 0.92))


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
    p.glow(370, 290, 370, 1.1, gold=True)
    dragon.coil(p, "590,270,2 560,320,10 460,338,17 300,340,24 120,330,34 -40,300,40", -1)
    ground(p, "-9,372 200,366 420,372 610,360", 0.95)
    p.glow(390, 396, 230, 1.2, gold=True)
    dragon.coil(p, "-30,330,62 10,200,56 70,106,48 150,82,44 226,122,42")
    dragon.hand(p.at(130, 378, 1.45), "-130,-70,30 -80,6,19 0,0,13")
    dragon.head(p.at(228, 126, 1.75, turn=27), 4)
    k.flame(p.at(385, 412, 1.15), logs=True)
    iron(p.at(560, 420, turn=7), 140)
    seated(p.at(505, 420, 1.6, flip=True), RED, 0.15)


@plate()
def burning(p: Pen) -> None:
    """Seen from a ridge at night, the dragon pours fire on a village of towers."""
    p.fill(WHOLE, (1, 0.55, 0.2), edge=0, colour=RED)
    p.glow(440, 320, 330, 1.1)
    p.fill(below(jagged("-9,250 120,280 270,300 470,250 610,215", 0.12, 5)), 1)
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
    hero(p.at(92, 400, 1.05))


@plate()
def the_sister(p: Pen) -> None:
    """A white dragon stands frozen in the ice with her breast torn open, high over a figure with a torch."""
    p.fill(WHOLE, (0.95, 0.72), 70, 0)
    frost = dragon.FROST
    dragon.wing(p.at(420, 240, 0.95, flip=True), frost + 0.2, PAPER)
    dragon.wing(p.at(370, 260, 0.95, turn=-26), frost + 0.2, PAPER)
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
    p.glow(132, 275, 130, 1.1, gold=True)
    hero(p.at(90, 432, 1.2), torch=True)


@plate()
def the_table(p: Pen) -> None:
    """In a crater open to the sky, the dragon sits at the head of a vast table, among heaps of bowls."""
    p.fill(WHOLE, (0.5, 0, 0), edge=0, colour=GOLD)
    cliff(p, "-9,40 70,110 170,190 430,190 530,110 610,40 610,460 -9,460", 0.42)
    dragon.wing(p.at(280, 215, 0.98))
    dragon.wing(p.at(350, 215, 0.98, flip=True))
    dragon.coil(p, "310,300,58 322,210,50 356,140,35 356,78,27 310,52,24 276,70,24", -1)
    ground(p, "-9,330 300,300 610,330", 0.95)
    p.fill(poly("205,262 425,262 540,384 80,384"), 0.03, edge=1.6)
    p.fill(rect(80, 384, 460, 24), 0.5, 90, 1.6)
    p.fill([rect(120, 408, 60, 50), rect(440, 408, 60, 50)], 0.6, 90)
    p.cut([jagged(crack, 0.15, 2) for crack in ("170,300 230,320 250,384", "470,310 400,340 410,384")], 1.5)
    dragon.hand(p.at(232, 254, 0.72, flip=True, turn=62), "-70,70,24 -56,0,17 0,0,13")
    dragon.hand(p.at(398, 254, 0.72, turn=62), "-80,60,24 -56,0,17 0,0,13")
    dragon.head(p.at(274, 74, 1.05, flip=True, turn=42), 6)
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
    hero(p.at(290, 446, 1.05))


@plate()
def the_stroke(p: Pen) -> None:
    """The dragon rears. A figure drives the iron into his glowing breast, with many ghostly hands on the
    shaft.
    """
    p.fill(WHOLE, 0.97, edge=0)
    p.glow(400, 200, 330, 1.1, gold=True)
    k.rays(p, 400, 250, 150, 330, 13, 0.3)
    dragon.wing(p.at(490, 220, 1.1, flip=True, turn=20))
    dragon.coil(p, "660,440,60 540,400,72 462,290,72 476,180,48 470,96,35 410,56,29 350,70,28", -1)
    dragon.hand(p.at(516, 300, 1.05, flip=True, turn=64), "-90,-10,30 -50,-26,19 0,0,13")
    dragon.head(p.at(346, 70, 1.2, flip=True, turn=2), 40)
    for radius, white in ((52, False), (28, True)):
        burst = oval(412, 268, 40)
        p.solid(
            poly(
                [
                    (412, 268) + (point - (412, 268)) * radius / 40 * (p.rand(0.8, 1.3) if n % 2 else 0.35)
                    for n, point in enumerate(burst[::2])
                ]
            ),
            white,
            PAPER if white else GOLD,
        )
    ground(p, "-9,432 300,420 610,440", 1)
    shaft = p.at(412, 268, turn=-11)
    for n, x in enumerate(range(-385, -200, 26)):
        ghost = shaft.at(x, 0, flip=False, turn=(28, 152)[n % 2])
        ghost.fill(limb("0,8,6 0,22,5 -3,70,9 3,130,1"), (0, 0.7) if n % 2 == 0 else (0.7, 0), 90, 0)
    with p.halo(1.6):
        shaft.solid(limb("-400,0,3.4 0,0,2.6"))
    for x in range(-385, -200, 26):
        shaft.fill(
            [limb(f"{x + n * 4.6},-7,2.5 {x + n * 4.6 - 1},7,2.5") for n in (-1.5, -0.5, 0.5, 1.5)],
            0,
            edge=0.8,
        )
        shaft.line([poly([(x + n * 4.6, -7), (x + n * 4.6 - 1, 6)]) for n in (-1, 0, 1)], 0.7)
    k.person(
        p.at(238, 426, 2),
        k.Pose((0, -41), 26, ((26, -67), (44, -71)), ((-36, -3), (22, -3)), -24),
        "tunic",
        "hood",
        colour=RED,
        cloak=RED,
    )


@plate()
def dead_dragon(p: Pen) -> None:
    """At dawn the dragon lies dead down the mountainside, his fire out. Tiny people climb towards him."""
    k.sky(p, (0.5, 0.1, 0), 260)
    k.sun(p, 500, 196, 34, beams=True)
    k.mountain(p, 560, 290, 280, 90)
    k.mountain(p, 400, 290, 240, 100)
    ground(p, "-9,70 90,84 220,170 400,280 610,340")
    dragon.wing(p.at(170, 180, 0.72, flip=True, turn=-14), colour=PAPER)
    dragon.coil(
        p, "10,130,1 40,88,7 90,110,16 100,180,30 170,232,42 240,250,33 276,296,27 326,312,26", fire=False
    )
    dragon.hand(p.at(150, 322, 0.85, turn=66), "-90,-20,26 -50,20,17 0,0,13")
    dragon.head(p.at(328, 312, 1.1, turn=14), 9, alive=False)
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
