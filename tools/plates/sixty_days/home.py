"""Ipari, its table and its oven, and the road that leads away from it."""

from tools.plates import kit as k
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, arch, oval, poly, rect
from tools.plates.sixty_days import dragon
from tools.plates.sixty_days.parts import (
    babale,
    birch,
    bowl,
    cottage,
    ground,
    hero,
    horn,
    human_hand,
    iron,
    plume,
    seated,
    table_mountain,
    village,
)


def _ipari(p: Pen, tone: float = 0.04) -> None:
    village(p, "150,322,.9 240,306,.8 330,316,1.05 440,326,.85 90,352,1.1", lit=tone > 0.1, tone=tone)
    cottage(p.at(300, 376, 1.45), tone=tone, door=RED, roof=False)


@plate()
def ipari(p: Pen) -> None:
    """Five towers and a roofless bakehouse stand on a grassy shelf under a great peak."""
    k.sky(p, (0.6, 0.3, 0.1), 260)
    k.mountain(p, 110, 290, 340, 170)
    k.mountain(p, 380, 290, 560, 270)
    ground(p, "-9,230 150,262 400,270 610,226", 0.8)
    ground(p, "-9,316 200,296 450,312 610,350")
    k.grass(p, (0, 360, 600, 445), 60, 9)
    k.road(p, "270,378,9 300,405,18 220,456,40")
    _ipari(p)
    k.fence(p, (370, 392, 22), (520, 430, 34))
    birch(p.at(550, 440, 1.15))


@plate()
def first_snow(p: Pen) -> None:
    """Snow falls from a yellow sky. The dragon looms over the hill behind the five towers of Ipari."""
    p.fill(WHOLE, (0.65, 0.25, 0.1), edge=0, colour=GOLD)
    dragon.wing(p.at(480, 240, 1.2, flip=True, turn=22))
    dragon.coil(p, "20,190,1 40,250,8 120,292,18 260,286,30 400,280,44 520,290,56")
    dragon.coil(p, "520,340,80 480,230,60 474,130,42 420,70,34 340,80,31 300,112,30", -1)
    ground(p, "-9,330 200,304 450,290 610,310", (0.04, 0.04, 0.2))
    dragon.hand(p.at(520, 270, 0.95, flip=True, turn=52), "-70,-10,28 -40,0,19 0,0,13")
    dragon.head(p.at(298, 112, 1.25, flip=True, turn=40), 9)
    _ipari(p.at(50, 200, 0.62), 0.12)
    for x, y, size in poly("420,430,.3 560,440,.36 30,440,.32"):
        k.pine(p.at(x, y, size), snow=True)
    k.specks(p, count=170, size=2.6)


@plate()
def road(p: Pen) -> None:
    """A mule track winds over a pass among autumn birches. The flat-topped mountain smokes beyond."""
    k.sky(p, (0.4, 0.08, 0), 220)
    plume(p.at(360, 122), 130, 150)
    k.mountain(p, 110, 260, 320, 140)
    k.mountain(p, 560, 260, 260, 110)
    table_mountain(p.at(360, 270, 0.6))
    ground(p, "-9,200 130,236 290,272 450,250 610,214", (0.75, 0.45, 0.3))
    ground(p, "-9,330 160,300 300,280 450,310 610,300", (0.3, 0.15))
    k.road(p, "296,280,3 350,300,9 270,330,17 340,376,32 250,456,70")
    k.grass(p, (400, 340, 600, 445), 24)
    for x, y, size in poly("190,310,.45 440,320,.5 500,360,.8 120,370,.9 570,440,1.4 44,450,1.75"):
        birch(p.at(x, y, size))
    k.rock(p, 440, 430, 30)
    hero(p.at(280, 432, 1.05))


@plate()
def campfire(p: Pen) -> None:
    """Travellers in felt cloaks sit round a small fire, under stars and peaks."""
    k.sky(p, (1, 1, 0.7), 260)
    k.stars(p, 110, 200)
    k.mountain(p, 150, 290, 420, 190, 0.7)
    k.mountain(p, 470, 290, 380, 150, 0.7)
    ground(p, "-9,260 200,286 420,280 610,250", 1)
    p.glow(300, 365, 250, 1.15, gold=True)
    seated(p.at(210, 366, 1.5), beard=True)
    seated(p.at(400, 366, 1.45, flip=True), tone=0.5)
    k.flame(p.at(302, 400, 1.6), logs=True)
    k.specks(p, (270, 230, 340, 330), 16, colour=GOLD)
    iron(p.at(66, 426, turn=-6), 170)
    seated(p.at(130, 424, 2), RED, 0.15, "hood")
    seated(p.at(480, 424, 2, flip=True))


@plate()
def bowl_(p: Pen) -> None:
    """Many hands reach to a wooden bowl that lies upside down on a table."""
    p.fill(WHOLE, 0.9, 0, 0, wave=0.7)
    p.line([poly([(0, y), (600, y)]) for y in range(40, 450, 74)], 2.4)
    p.glow(300, 220, 330, 0.4)
    p.solid(oval(312, 268, 122, 46))
    bowl(p.at(300, 264, 2.3), True)
    for n, turn in enumerate((0, 42, 78, 112, 146, 180, 214, 248, 282, 318)):
        x, y = p.at(0, 0, turn=turn).point(0, 1)
        size = 0.85 if n == 3 else p.rand(1.1, 1.3)
        human_hand(
            p.at(300 + x * 196, 232 + y * 152, size, n % 2 == 1, -turn if n % 2 else turn),
            n % 3 * 0.07,
            0.1 if n == 0 else (0.95, 0.95, 0.3)[n % 3],
            RED if n == 0 else PAPER,
        )


@plate()
def oven(p: Pen) -> None:
    """In a dim bakehouse, three long loaves and one tiny one lie on the rim of a clay oven. The iron leans
    by it.
    """
    p.fill(WHOLE, 0.97, edge=0)
    p.glow(290, 220, 330, 0.85, gold=True)
    p.line(
        [rect(x + y % 60, y, 60, 30) for x in range(-60, 600, 60) for y in range(0, 330, 30)],
        1.2,
        closed=True,
    )
    p.fill(rect(-5, 330, 610, 130), (0.6, 0.95), edge=1.5)
    p.solid([rect(0, 0, 600, 34), rect(30, 130, 130, 8)])
    bowl(p.at(92, 124, 0.6), True)
    k.sack(p.at(50, 400, 2.4))
    with p.halo():
        p.fill("100,270! 470,270! 484,340 462,410! 285,436 108,410! 86,340", 0.45, 0, 1.6, bulge=0.6)
        p.fill(oval(285, 270, 186, 72), 0.12, edge=1.6)
    p.fill(oval(285, 250, 120, 38), (0.7, 0.1), edge=2, colour=RED)
    with p.inside([oval(285, 250, 118, 36), rect(170, 130, 230, 120)]):
        for x, size in ((235, 1.3), (335, 1.4), (285, 2)):
            k.flame(p.at(x, 296, size))
    for x, y, size, turn in poly("160,290,1,30 262,316,1.05,4 376,304,1,-18 440,268,.3,-30"):
        loaf = p.at(x, y, size, turn=turn)
        with loaf.halo():
            loaf.fill(
                "-62,2! -30,-14 0,-18 30,-14 62,2! 30,11 -30,11" if size > 0.5 else oval(0, 0, 44, 32),
                0.18 if size > 0.5 else 0.45,
                0,
                1.6,
                bulge=0.45,
                colour=GOLD,
            )
            loaf.cut("-28,2 -18,-10|-6,4 4,-12|16,3 26,-9", 2.6)
    iron(p.at(548, 430, 2.9, flip=True, turn=5), 122)


def _hall(p: Pen) -> None:
    p.fill(WHOLE, 0.95, edge=0)
    p.glow(330, 220, 380, 1, gold=True)
    p.line(
        [rect(x + y % 68, y, 68, 34) for x in range(-68, 600, 68) for y in range(0, 340, 34)],
        0.9,
        closed=True,
    )
    p.solid(
        [
            rect(0, 0, 600, 30),
            poly("0,130 0,110 100,20 122,20"),
            poly("600,130 600,110 500,20 478,20"),
            arch(190, 140, 26, 60),
            rect(0, 372, 600, 90),
        ]
    )
    p.solid([oval(186, 104, 1.4), oval(195, 120, 1)], white=True)


def _board(p: Pen) -> None:
    with p.halo():
        p.fill(poly("40,318 450,318 478,364 8,364"), 0.04, edge=1.5)
        p.fill([rect(8, 364, 470, 16), rect(50, 380, 26, 70), rect(410, 380, 26, 70)], 0.6, edge=1.5)


@plate()
def feast(p: Pen) -> None:
    """At a long table in a tower room, drinking horns are raised, and an old woman in black stands to
    speak.
    """
    _hall(p)
    for n, (x, y, size) in enumerate(
        poly("104,392,1.9 262,388,1.9 342,396,1.9 56,436,2.2 190,428,2.2 396,440,2.15")
    ):
        guest = p.at(x, y, size, n in (1, 2))
        k.person(
            guest,
            k.Pose(lean=-3, hands=((8, -56), (15, -110)), nod=-10),
            "dress" if n % 3 == 1 else "tunic",
            tone=(0.9, 0.45, 0.95)[n % 3],
            colour=RED if n == 4 else PAPER,
            hair="plait" if n % 3 == 1 else "short",
            beard=n % 3 != 1,
            grey=n == 2,
            girth=1.2,
            shadow=False,
        )
        horn(guest.at(15, -113, 0.95, turn=-24))
    _board(p)
    for x in (90, 250, 400):
        p.at(x, 344).fill("-42,0! -20,-10 0,-12 20,-10 42,0! 20,8 -20,8", 0.15, bulge=0.4, colour=GOLD)
        p.at(x, 344).cut("-18,2 -11,-7|-3,3 4,-8|12,2 19,-6", 2)
    for x in (170, 325):
        k.candle(p.at(x, 350, 2.2))
    babale(p.at(536, 440, 2.8, flip=True), True)


@plate()
def wake(p: Pen) -> None:
    """In a tower room a body lies on the table among candles, under the iron. An old woman in black
    stands at its head.
    """
    _hall(p)
    p.vignette(330, 280, 0.35)
    for n, x in enumerate(range(70, 400, 78)):
        k.person(
            p.at(x, 400, 1.95),
            "mourn",
            "robe",
            ("hood", "")[n % 2],
            tone=0.95,
            beard=n % 2 == 1,
            shadow=False,
        )
    _board(p)
    with p.halo():
        p.fill(oval(404, 332, 38, 13), 0.1)
        k.head(p.at(398, 312, 3, flip=True, turn=-90), "hood")
        p.fill(poly("392,292 408,294 408,314 394,314"), 0.03)
        p.fill(
            "380,346! 378,306 330,290 280,298 220,304 160,304 110,312 88,286 70,296 62,348!",
            0.15,
            70,
            1.4,
            bulge=0.5,
            colour=RED,
        )
        p.cut("340,300 330,322 336,344|260,306 246,326 250,344|170,310 156,328 160,346", 2)
    iron(p.at(110, 322, 2, turn=86), 120)
    for x in (36, 200, 320, 452):
        k.candle(p.at(x, 360, 2.2))
    babale(p.at(536, 440, 2.8, flip=True), False)
