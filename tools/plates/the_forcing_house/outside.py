"""The way to the farm, its yard, and what comes after."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import limb, oval, poly, rect
from tools.plates.the_forcing_house import parts as f


@plate()
def the_hand(p: Pen) -> None:
    """A left hand lacks its last two fingers. From the stumps two thin red lines run on, joint after joint,
    into the dark. One is tied with a bow.
    """
    f.dark(p)
    for course in (
        "252,250 300,170 372,150 410,86 490,70 540,10",
        "276,282 350,236 420,246 480,190 560,196 610,150",
    ):
        f.stem(p, course, 7, 0.42, RED)
    f.stem(p, "150,560 192,396", 27)
    f.hand(p.at(192, 396, 4.4, turn=14), fingers=2)
    p.cut("232,250 252,254 266,264|262,278 276,284 284,296", 2.4, colour=RED)
    for flip in (False, True):
        p.at(392, 116, 1.7, flip, 10).cut(
            "0,0 14,-14 24,-8 14,0 0,0|0,0 10,12 12,28|-7,0 0,1 7,0", 2.8, white=True
        )


@plate()
def terminus(p: Pen) -> None:
    """Where the tram rails end in a frozen field, a thin woman in a red coat holds out one arm toward the
    dark.
    """
    f.dark(p)
    k.stars(p, 40, 220)
    p.fill(rect(0, 262, 600, 200), (0.55, 0.04, 0.02), edge=0)
    p.line("-10,452! 170,316!|110,460! 222,316!", 4)
    with p.halo():
        p.solid(
            [
                rect(150, 292, 92, 13),
                rect(164, 300, 8, 22),
                rect(220, 300, 8, 22),
                rect(62, 60, 7, 290),
                rect(40, 84, 96, 4),
            ]
        )
    k.grass(p, (250, 300, 600, 445), 26)
    f.griet(p.at(380, 410, 2.9), "point")
    p.solid(oval(495, 158, 17, 15))


@plate()
def the_sheds(p: Pen) -> None:
    """Five low black roofs steam beside a chimney. Two small figures approach through a white field strewn
    with roots.
    """
    p.fill(rect(0, 0, 600, 250), (1.15, 0.95, 0.35), edge=0)
    p.fill(rect(0, 245, 600, 210), (0.2, 0, 0), edge=0)
    for n in range(5):
        x = 110.0 + n * 98
        p.cut(
            [
                f"{x + d},200 {x + d - 12},160 {x + d + 8},120 {x + d - 6},{60 + abs(d) * 2}"
                for d in (-14, 0, 14)
            ],
            3.5,
            white=True,
        )
        with p.halo():
            p.solid(poly([(x - 54, 262), (x, 196), (x + 54, 262)]))
    with p.halo():
        p.solid(poly("30,262 36,70 54,70 60,262"))
    p.solid(rect(300, 240, 12, 22), colour=RED)
    for row in range(5):
        y, size = 280 + row * row * 6 + row * 14, 3 + row * 2.6
        for column in range(-9, 10):
            if abs(column) > 1:
                x = 300 + column * size * 5 + p.rand(-5, 5)
                p.solid(oval(x, y, size, size * 0.7))
                p.cut(
                    [
                        f"{x},{y} {x + p.rand(-2.2, 2.2) * size},{y + p.rand(-1.4, 0.8) * size}"
                        for _ in range(5)
                    ],
                    size / 3,
                )
    f.seeker(p.at(322, 420, 1.35))
    f.griet(p.at(276, 424, 1.3), "back")


@plate()
def wannes(p: Pen) -> None:
    """A pale old man in a cap looks out over a gate, beside a tall candle that is ringed at every inch."""
    f.dark(p, 430, 120, 230)
    f.sitter(
        p.at(220, 170, 2.5),
        f.looks(0, 2, "bulbous", "weary"),
        "thin",
        "overalls:dark short:white stubble cap:dark",
    )
    p.fill([rect(0, 352, 600, 36), rect(0, 416, 600, 36)], 0.7, wave=0.6)
    f.candle(p.at(440, 110, 1.9), 10)


@plate()
def achiel(p: Pen) -> None:
    """A starved old man sits in a chair. A red tube runs from a hanging milk churn, through a brass tap,
    into his mouth.
    """
    f.dark(p, 220, 190, 250)
    p.fill([rect(80, 60, 22, 400), rect(318, 60, 22, 400), rect(80, 80, 260, 34)], 0.8, 90)
    p.fill("110,460! 112,360 130,320! 300,320! 316,360 322,460!", 0.75, 80, bulge=0.4)
    f.sitter(p.at(205, 200, 1.9), f.looks(0, 2, "hooked", "anxious"), "thin", "gaunt robe:dark")
    p.line("490,0 490,40", 4, white=True)
    p.fill(
        poly("462,36 518,36 514,62 548,104 548,220 432,220 432,104 466,62"),
        0.15,
        90,
        1.5,
        across=(0, 0.1, 0.6),
    )
    p.line("432,108 548,108|432,200 548,200", 3)
    p.fill(limb("490,220,6 484,300,6 420,372,6 330,352,6 262,276,5 226,252,4"), 0.1, colour=RED)
    p.fill([rect(470, 272, 36, 24), rect(500, 280, 26, 8), rect(522, 262, 9, 44)], 0.08, colour=GOLD)


@plate()
def coppens(p: Pen) -> None:
    """A sleek doctor with a napkin in his collar sits at supper. On his plate is a finger two feet long."""
    f.dark(p, 300, 170, 300)
    for n in range(6):
        p.fill([rect(14, 90 + n * 40, 110, 34), rect(480, 50 + n * 46, 110, 38)], 0.72)
    f.sitter(
        p.at(295, 140, 2.2),
        f.looks(0, 1, "straight", "smile"),
        "round",
        "coat:black slick:dark pince-nez goatee:dark napkin",
    )
    p.fill(rect(0, 320, 600, 140), (0.8, 1), edge=1)
    p.fill(oval(300, 378, 215, 46), 0.02, edge=1.5)
    p.line(oval(300, 378, 180, 33), 1, closed=True)
    f.stem(p, "130,384 196,362 262,384 330,364 396,384 466,368", 12, 0.12, RED)
    p.fill(oval(460, 366, 13, 7), 0)
    p.fill(poly("540,350 544,306 560,306 564,350"), 0.05, 90)


@plate()
def stokehole(p: Pen) -> None:
    """A white arm with many elbows comes out of a duct, crosses a cellar floor, and goes into the fire of a
    boiler.
    """
    f.dark(p, 440, 310, 260)
    p.fill(rect(0, 385, 600, 70), 0.95, across=(0.1, -0.5), edge=0)
    p.fill("340,400! 340,90 450,24 560,90 560,400!", 0.85, 90, 1.5, bulge=0.3)
    p.solid([oval(x, y, 3) for x in range(356, 556, 19) for y in (120, 220)], white=True)
    k.dial(p, 450, 168, 24)
    p.fill(rect(384, 262, 132, 104), 0.1, colour=RED, edge=3)
    for x in (414, 452, 488):
        k.flame(p.at(x, 362, 1.9))
    p.line("14,190! 14,90 70,60 126,90 126,190! 14,190", 3, white=True)
    f.stem(p, "50,140 140,170 96,290 170,400 250,330 320,400 392,330", 10)
    p.solid(poly("384,326 398,340 446,306"))


@plate()
def the_heap(p: Pen) -> None:
    """A thick dark hand grows from the top of a rubbish heap that is stuck all over with labels. A fork
    stands beside it.
    """
    p.fill(rect(0, 0, 600, 450), (1.1, 0.7, 0.1), edge=0)
    p.glow(300, 170, 210, 0.8)
    with p.halo():
        p.solid("-20,470! -10,400 150,330 300,290 450,320 620,410 620,470!")
        f.hand(f.stem(p, "300,320 292,236", 15, 0.72), 0.72, 22)
        p.line(
            "470,340 504,110|486,106 522,112|450,336 454,300 494,306 490,346|476,304 471,342|464,302 460,338",
            6,
        )
    for _ in range(22):
        f.label(p.at(p.rand(30, 570), p.rand(385, 450), p.rand(0.9, 1.4), turn=p.rand(-50, 50)))
    f.label(p.at(236, 336, 1.9, turn=-14))


@plate()
def daylight(p: Pen) -> None:
    """A shed's roof has slid open on a golden sky. Long pale arms rise out of the dark toward the gap, with
    every hand open.
    """
    f.dark(p)
    gap = poly("120,0 480,0 350,210 250,210")
    p.solid(gap, colour=GOLD)
    p.fill(oval(300, 76, 44), 0, edge=0)
    with p.inside(gap):
        p.line([poly([(0, y), (300, y - 26), (600, y)]) for y in (46, 140, 186)], 5)
    for n in range(9):
        x = -60 + n * 90
        f.reach(p, (x, 490), (300 + (x - 300) * 0.5, 130 + n % 3 * 50), 60, 5.5 + n % 3, 0.1 + 0.25 * (n % 2))


@plate()
def walking(p: Pen) -> None:
    """Seen from a dark bedroom, two creased faces with shut eyes fill the window, and a hand is pressed to
    the pane.
    """
    f.dark(p)
    window = rect(130, 36, 340, 340)
    with p.inside(window):
        p.fill(window, 0.55)
        f.stem(p, "300,470 262,330 222,210", 15, 0.85)
        f.stem(p, "300,470 350,330 386,190", 13, 0.85)
        f.bud(p.at(214, 130, 1.6, turn=12), 0.3, 1.5)
        f.bud(p.at(388, 126, 1.45, turn=-16), 0.3, 1.5)
        f.hand(p.at(392, 376, 2.1, turn=-8), 0.12)
    with p.halo():
        p.solid([rect(296, 36, 8, 340), rect(130, 214, 340, 8), rect(112, 376, 376, 14)])
    p.line(window, 3, white=True, closed=True)
