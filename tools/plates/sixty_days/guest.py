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
    """A black dragon, with his wings across the sky and fire in his jaws, grips a flat-topped mountain and
    stares down. Far below, among village towers, one figure with an iron hook faces him.
    """
    p.fill(WHOLE, 0, edge=0, colour=GOLD)
    sides = (p.at(300, 0), p.at(300, 0, flip=True))
    for side in sides:
        dragon.wing(side.at(-136, 250, 1.25, turn=-4))
    dragon.coil(p, "26,262,1 26,312,7 70,356,16 160,360,28 270,340,40")
    dragon.coil(p, "330,350,50 440,350,42 540,340,34 640,380,30")
    with p.halo():
        p.fill(limb("300,340,110 300,250,96 300,160,52"), 1)
    p.cut(
        [oval(x + y % 28 / 2, y, 6, 7, 0, 180) for y in range(196, 320, 14) for x in range(232, 370, 15)],
        1.4,
        white=True,
    )
    with p.halo():
        table_mountain(p.at(300, 470, 0.74))
    for side in sides:
        dragon.hand(side.at(134, 304, 1, flip=True, turn=42), "-14,-84,32 -62,-44,26 -52,-8,21 0,0,14")
    dragon.stare(p.at(300, 104, 1.12), 40)
    ground(p, "-9,414 150,430 300,436 450,430 610,412", 1)
    village(p, "30,440,.46 76,444,.36 124,446,.3 470,446,.3 516,444,.42 566,442,.5", lit=True)
    hero(p.at(282, 438, 0.8))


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
    dragon.coil(p, "560,150,1 584,210,5 550,276,10 450,308,15 300,322,22 120,326,34 -40,300,40", -1)
    dragon.coil(p, "-30,330,62 10,200,56 70,106,48 150,82,44 226,122,42")
    dragon.hand(p.at(130, 378, 1.45), "-130,-70,30 -80,6,19 0,0,13")
    dragon.head(p.at(228, 126, 1.75, turn=27), 4)
    k.flame(p.at(385, 412, 1.15), logs=True)
    iron(p.at(450, 436, turn=86), 130)
    seated(p.at(505, 426, 1.3, flip=True), RED, 0.15, "hood")


@plate()
def burning(p: Pen) -> None:
    """At night the dragon stoops out of a red sky and pours fire on a village of towers."""
    p.fill(WHOLE, (0.5, 0.1, 0), edge=0, colour=RED)
    p.glow(380, 260, 380, 1.1)
    p.fill(below(jagged("-9,310 120,340 270,380 470,350 610,300", 0.12, 5)), 1)
    dragon.wing(p.at(196, 110, 1.2, flip=True, turn=-14), colour=PAPER)
    dragon.coil(
        p, "150,300,1 90,312,6 30,270,14 10,200,26 60,146,42 140,130,46 200,100,34 256,108,28 290,140,27"
    )
    dragon.wing(p.at(110, 120, 1, turn=14), colour=PAPER)
    dragon.hand(p.at(176, 232, 0.72, turn=44), "-100,-50,28 -70,24,18 0,0,13")
    for x, y, size in poly("300,424,2 580,410,4.2 350,414,2.8 530,410,3.8 410,410,3.2 470,410,3.4"):
        k.flame(p.at(x, y, size))
    jet = p.at(322, 182, turn=50)
    jet.solid(
        "0,0! 90,-24 150,-58! 142,-40! 210,-84! 196,-54! 290,-80! 280,70! 200,76! 206,54! 140,52! "
        "148,36! 90,22",
        colour=GOLD,
    )
    jet.cut("20,0 130,-14 260,-50|20,0 140,2 280,0|20,0 130,16 250,46", 13, white=True)
    dragon.head(p.at(290, 140, 1.05, turn=30), 38)
    ground(p, "-9,404 200,416 400,420 610,412", 1)
    for x, y, size in poly("290,424,.44 345,424,.56 410,426,.66 470,428,.54 520,426,.74 575,426,.56"):
        with p.halo(0, silhouette=True):
            tower(p.at(x, y, size), lit=True)
    embers(p)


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
        jagged("378,100 388,170 392,240 388,290 420,362 356,314 342,250 364,180 378,100", 0.14, 2),
        (0.1, 0.5),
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
    """In a crater open to the sky, the dragon leans over a vast stone table, among heaps of bowls. One
    small figure stands at its foot.
    """
    p.fill(WHOLE, (0.4, 0, 0), edge=0, colour=GOLD)
    cliff(p, "-30,70 70,150 170,210 430,210 530,150 630,70 630,460 -30,460", 0.95)
    dragon.coil(p, "590,150,1 560,200,8 570,260,18 500,290,34 400,270,50")
    dragon.coil(p, "330,300,66 420,230,54 456,130,42 410,62,36 330,70,34 296,110,34", -1)
    dragon.coil(p, "-20,300,20 50,230,26 140,226,36 230,280,44")
    ground(p, "-9,330 300,300 610,330", 0.95)
    p.fill(poly("150,280 450,280 540,384 60,384"), 0.03, edge=1.6)
    p.shade(oval(296, 300, 90, 18), 0.5, 6)
    p.fill(rect(60, 384, 480, 24), 0.5, 90, 1.6)
    p.fill([rect(120, 408, 60, 50), rect(420, 408, 60, 50)], 0.6, 90)
    p.cut([jagged(crack, 0.15, 2) for crack in ("120,330 200,350 220,384", "490,340 410,360 420,384")], 1.5)
    for flip in (False, True):
        dragon.hand(
            p.at(300, 0, flip=flip).at(140, 268, 0.98, flip=True, turn=52), "-60,-24,22 -36,-6,17 0,0,13"
        )
    dragon.stare(p.at(290, 128, 1.2, turn=-9))
    bowl(p.at(356, 362, 0.5))
    for side in (30, 570):
        for row in range(5):
            for n in range(1 + row // 2):
                bowl(
                    p.at(
                        side + (n - row // 2 / 2) * 50 + p.rand(-6, 6),
                        340 + row * 27,
                        0.52,
                        turn=p.rand(-22, 22),
                    ),
                    tone=0.08,
                )
    hero(p.at(280, 440, 0.95))


@plate()
def the_stroke(p: Pen) -> None:
    """The dragon rears and roars. A small figure drives the iron into his glowing breast, with many ghostly
    hands on the shaft.
    """
    p.fill(WHOLE, 1, edge=0)
    p.glow(340, 230, 310, 1.2, gold=True)
    dragon.coil(p, "640,520,110 530,400,112 496,290,96 520,170,66 496,78,48 420,46,40 350,70,38", -1)
    dragon.hand(p.at(560, 300, 1.2, flip=True, turn=72), "-80,10,30 -44,-20,21 0,0,13")
    dragon.head(p.at(346, 78, 1.6, flip=True, turn=8), 38)
    for radius, white in ((76, False), (42, True)):
        points = [
            p.at(424, 318, turn=n * 13).point(radius * (p.rand(0.8, 1.3) if n % 2 else 0.35), 0)
            for n in range(28)
        ]
        p.solid(poly(points), white, PAPER if white else GOLD)
    ground(p, "-9,432 300,426 610,446", 1)
    shaft = p.at(424, 318, 0.8, turn=-5)
    with p.halo(1.6):
        shaft.solid([limb("-490,0,4 0,0,3"), limb("-470,0,3.6 -478,-18,3.4 -464,-28,3 -448,-22,1")])
    for n, x in enumerate(range(-430, -200, 33)):
        ghost = shaft.at(x, 0, turn=(26, 154)[n % 2])
        ghost.fill(limb("0,20,7 -2,60,10 0,130,13"), ((0, 0.3, 1), (1, 0.3, 0))[n % 2], 90, 0)
        ghost.fill([limb("0,20,7 0,6,11.5"), limb("9,12,4 18,2,3.4 18,-6,3")], 0, edge=1)
        for across in (-9, -3, 3, 9):
            ghost.fill(limb(f"{across},0,3.2 {across},{abs(across) / 3 - 15},2.9"), 0, edge=0.9)
    figure = p.at(306, 430, 1.42)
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
    """At dawn the dragon lies dead down the mountainside, with his fire out. A figure in red sits by his
    jaw, and tiny people climb towards them.
    """
    p.fill(WHOLE, (0.6, 0.1, 0, 0), edge=0, colour=GOLD)
    k.rays(p, 490, 170, power=0.4)
    p.solid(oval(490, 170, 40), white=True)
    k.mountain(p, 570, 316, 300, 136)
    k.mountain(p, 410, 316, 280, 136)
    ground(p, "-9,90 90,110 220,200 400,280 610,310", (0.3, 0.1, 0.04))
    dragon.coil(p, "390,278,1 330,254,6 250,210,13 170,158,22 80,124,34 -10,150,46", -1, fire=False)
    dragon.wing(p.at(50, 190, 0.9, flip=True, turn=-34), colour=PAPER)
    p.shade(limb("30,310,40 200,372,30 450,384,14"), 0.6, 8)
    dragon.coil(p, "-50,150,70 40,220,68 120,280,50 210,310,41", fire=False)
    p.fill(
        "84,270! 88,310 84,350 130,366 96,378 170,392 120,402 60,400 84,388 30,378 68,356 72,310",
        0.3,
        colour=RED,
        wave=0.4,
    )
    dragon.head(p.at(214, 312, 1.6, turn=5), 5, alive=False)
    seated(p.at(262, 408, 0.9), RED, 0.15, "hood")
    iron(p.at(270, 386, turn=100), 84)
    for n in range(7):
        k.person(
            p.at(580 - n * 22, 436 - n * 4 + n % 2 * 5, 0.4, flip=True),
            ("walk", "trudge", "point")[n % 3],
            "coat",
            "hood",
            tone=1,
        )


@plate()
def inside(p: Pen) -> None:
    """The red darkness is full of faint faces. One in the middle is golden, and has its eyes shut."""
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
