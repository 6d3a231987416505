"""The villages of the three valleys, whole and burnt."""

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, arch, curve, jagged, limb, mirrored, oval, poly, rect
from tools.plates.sixty_days.parts import (
    backdrop,
    bowl,
    cliff,
    cottage,
    embers,
    ground,
    plume,
    river,
    scorched_tower,
    tower,
    village,
)


def _tsana(p: Pen, burnt: bool) -> None:
    backdrop(p, burnt, 220, "130,270 400,262")
    ground(p, "-9,226 180,206 400,222 610,200", (0.9, 0.35, 0.1) if burnt else (0.25, 0.04, 0.04))
    for x, y, size in poly("130,268,1 400,258,.8 510,280,1.1"):
        hut = p.at(x, y, size)
        if burnt:
            hut.solid(oval(0, 0, 44, 8))
            hut.cut("-40,0 -36,-26 -18,-44|40,0 34,-30|-14,4 -12,-26 -2,-40|18,4 16,-20", 4)
            hut.solid(oval(0, 0, 20, 2.4), colour=RED)
        else:
            hut.fill(mirrored("0,-52 26,-42 41,-24 43,0! 0,5"), 0.7, 80, bulge=0.5)
            hut.cut("-41,-22 0,-17 41,-22|-24,-42 0,-38 24,-42", 1.6, white=True)
            hut.fill(arch(-6, 4, 17, 26), 0.1, colour=RED)
    for x, y, radius in ((265, 262, 62), (110, 322, 96)):
        for n in range(0 if burnt else 9):
            k.sheep(p.at(x + p.rand(-0.6, 0.6) * radius, y - 6 + n * 1.6, radius / 240, n % 2 == 0))
        for course in range(3):
            for a, b in oval(x, y - course * radius / 18, radius, radius / 4.4, -50, 230):
                p.fill(
                    oval(a + course % 2 * 3, b, radius / 17, radius / 28),
                    p.rand(0.7, 1) if burnt else p.rand(0, 0.5),
                )
    if not burnt:
        k.grass(p, (0, 340, 600, 445), 30, 8)
    if burnt:
        for x, y, size in poly("330,306,.6 450,320,.75 550,340,.8 300,352,1 440,426,2.1"):
            _carcass(p.at(x, y, size, size < 0.9))
        for x, y, size in poly("250,110,1.5 320,160,1.1 200,170,.8"):
            k.gull(p.at(x, y, size), tone=1)
        k.gull(p.at(436, 380, 1.7, flip=True), False, 1)
        k.dog(p.at(150, 428, 2), 0.05, howl=True)
        embers(p)
        return
    for n in range(24):
        y = 312 + n * 5.4
        k.sheep(
            p.at(230 + n * 0.618 % 1 * 340, y, (y - 220) / 170, n % 3 == 0),
            grazing=n % 2 == 0,
            horns=n % 5 == 0,
        )
    k.person(p.at(110, 436, 1.5), "hold", "coat", "hood", "crook", cloak=RED, beard=True, grey=True)


def _carcass(p: Pen) -> None:
    """A burnt ram on its side, down to the ribs."""
    with p.halo():
        p.solid(
            [
                oval(0, -2, 40, 6),
                oval(-28, -9, 13, 11),
                limb("24,-8,8 40,-8,5"),
                limb("-32,-12,4 -48,-26,2 -62,-24,1.6", False),
                limb("-26,-14,4 -36,-32,2 -48,-36,1.6", False),
            ]
        )
        for x, height in poly("-14,19 -7,23 0,25 7,25 14,22 21,17"):
            p.fill(limb(f"{x},-3,1.6 {x + 4},{-height * 0.6},1.7 {x - 1},{-height},.8"), 0, edge=0.6)
        p.fill("36,-16 48,-18 58,-10 70,-3! 66,2! 50,0 38,-4", 0, edge=0.8)
        p.solid(oval(51, -10, 3, 2.4))
        p.fill(limb("44,-17,4 36,-22,3.8 29,-14,3 34,-5,2.2 42,-7,.6"), 0.3, 30, 0.8, colour=GOLD)


@plate()
def tsana(p: Pen) -> None:
    """A shepherd watches a great flock on a high pasture, with round stone folds and felt huts."""
    _tsana(p, False)


@plate()
def tsana_burnt(p: Pen) -> None:
    """The pasture is burnt, and the huts are smoking rings. A dog howls among the bones of the flock, and
    crows gather.
    """
    _tsana(p, True)


def _chazha(p: Pen, burnt: bool) -> None:
    backdrop(p, burnt, 290, "84,130 196,150 376,176 532,180")
    p.fill(rect(200, 280, 200, 180), (0.3, 1), edge=0)
    river(p, "300,282,2 286,340,5 310,390,10 290,460,20")
    cliff(p, "-9,250 130,262 250,300 236,370 262,460 -9,460", 0.95)
    cliff(p, "610,256 470,262 344,300 362,380 338,460 610,460", 0.95)
    sites = (
        "30,262,.8 84,266,1 140,272,.85 412,280,.7 440,290,.8 196,296,1.05 374,300,.9 56,320,1.05 128,330,.9"
    )
    p.fill("236,322! 300,312 362,322! 362,342! 300,322 236,342!", 0.05)
    cliff(p, "450,460 480,380 590,372 620,460", 0.1)
    if burnt:
        for x, y, size in poly(f"{sites} 530,388,1.5"):
            scorched_tower(p.at(x, y, size))
        embers(p)
    else:
        village(p, sites)
        tower(p.at(530, 388, 1.5), lit=True)
        p.line(poly("530,168 530,128"), 1.6)
        p.fill("530,128! 550,132 574,128! 560,140! 570,148! 530,146!", 0, colour=RED)
        k.birds(p.at(300, 120))


@plate()
def chazha(p: Pen) -> None:
    """Tall towers crowd both sides of a ravine. One stands apart."""
    _chazha(p, False)


@plate()
def chazha_burnt(p: Pen) -> None:
    """The towers still stand on both sides of the ravine, and smoke like chimneys. Soot runs up from every
    slit.
    """
    _chazha(p, True)


def _balconied(p: Pen, roof: int) -> None:
    with p.halo(0.8):
        p.fill(poly("-32,-84 32,-84 32,6 24,34 -24,34 -32,6"), (0.04, 0.04, 0.04, 0.2, 1), edge=0)
        p.line([poly("-37,-17 -26,2"), poly("37,-17 26,2"), poly("0,-17 0,2")], 2.6)
        p.fill(poly("-42,-82 -24,-102 24,-102 42,-82"), 0.15 if roof else 0.8, 90, colour=roof)
        for y in (-52, -18):
            p.fill(rect(-36, y - 28, 72, 28), 0.9)
            p.solid([arch(x, y - 9, 11, 16) for x in (-24, -8, 8, 24)], colour=GOLD)
            p.fill(rect(-39, y - 10, 78, 11), 0.35, 90, 1.3, pitch=4)


def _lentekh(p: Pen, burnt: bool) -> None:
    backdrop(p, burnt, 270, "70,240 520,240")
    p.fill(rect(100, 268, 400, 190), (0.4, 0.95), edge=0)
    river(p, "300,274,2 316,310,6 280,360,14 320,410,26 290,460,50")
    with p.halo():
        p.fill(
            "120,250! 300,226 480,250! 480,440! 410,440! 390,330 300,272 210,330 190,440! 120,440!",
            0.04,
            edge=1.5,
        )
    p.line("120,262 300,238 480,262|178,440 198,322 300,258 402,322 422,440", 1.1)
    arc = curve("190,440 210,330 300,272 390,330 410,440", False)
    p.line([poly([point, point + (point - (300, 400)) * 0.11]) for point in arc], 0.9)
    cliff(p, "-9,190 90,226 150,256 168,350 150,460 -9,460", 0.95)
    cliff(p, "610,190 510,226 450,256 434,350 452,460 610,460", 0.95)
    for n, (x, y, size) in enumerate(
        poly(
            "40,200,.85 560,196,.9 116,254,.95 486,254,.95 44,310,1.05 556,316,1.1 104,410,1.15 502,424,1.15"
        )
    ):
        if burnt:
            with p.halo(0.8):
                p.at(x, y, size).line(
                    [poly([(a, 8), (a + p.rand(-8, 8), -p.rand(20, 64))]) for a in (-28, -4, 26)]
                    + [poly("-36,-26 10,-12"), poly("4,6 38,-34")],
                    5,
                )
            p.cut(f"{x - 24},{y + 8} {x},{y + 5} {x + 24},{y + 9}", 4, colour=RED)
        else:
            _balconied(p.at(x, y, size), RED if n % 3 != 1 else PAPER)
    if burnt:
        embers(p)
    else:
        for x in (190, 222, 330, 372, 408):
            k.person(p.at(x, 226 + abs(x - 300) / 8, 0.36, x > 300), "walk", "coat", "hood", shadow=False)
        k.horse(p.at(276, 228, 0.34), donkey=True)


@plate()
def lentekh(p: Pen) -> None:
    """A town of wooden balconies stands at both ends of a high stone bridge."""
    _lentekh(p, False)


@plate()
def lentekh_burnt(p: Pen) -> None:
    """A clean white bridge joins one burnt black slope to another."""
    _lentekh(p, True)


def _rkina(p: Pen, burnt: bool) -> None:
    backdrop(p, burnt, 280, "260,290 380,290")
    cliff(p, "-9,-9 130,-9 170,140 230,300 200,380 -9,380", 0.92)
    cliff(p, "610,-9 490,-9 450,130 400,300 420,380 610,380", 0.92)
    ground(p, "-9,350 300,300 610,340", (0.1, 0.5) if burnt else 0.1)
    for x, y, size in poly("318,330,.9 530,330,1.3"):
        if not burnt:
            plume(p.at(x + 10, y - 40 * size), 250, -20, 0.2)
        cottage(p.at(x, y, size), burnt, door=GOLD)
    if not burnt:
        k.waterfall(p, 70, -9, 250, 40)
    with p.halo():
        p.line(
            [
                oval(110, 320, radius, radius, 20 if burnt else 0, 250 if burnt else 360)
                for radius in (84, 68)
            ],
            7,
        )
        for turn in range(120 if burnt else 0, 340 if burnt else 360, 30):
            p.at(110, 320, turn=turn).solid([rect(-2.5, -84, 5, 84), rect(-4, -99, 8, 22)])
    with p.halo():
        p.fill(poly("226,420 238,270 268,270 280,420"), 1 if burnt else 0.5, 90)
        p.solid(poly("366,420 378,392 352,368 466,368 440,392 452,420"))
    if not burnt:
        p.glow(408, 356, 100, 1, gold=True)
    with p.halo():
        p.fill(
            limb(
                "120,310,10 254,280,13 350,290,13 404,330,13" if burnt else "120,318,10 254,284,13 410,244,14"
            ),
            1 if burnt else 0.25,
            -14,
            1.5,
            bulge=0.5,
        )
        p.at(408, 338 if burnt else 262).fill(
            poly("-30,-44 30,-44 30,14 18,32 -18,32 -30,14"), 0.95, 90, bulge=0.4
        )
    p.fill(oval(254, 284, 6), 0)
    if burnt:
        p.cut(
            [
                f"{x},{y} {x + 3},{y + 20} {x},{y + 50}"
                for x, y in poly("40,60 100,120 140,170 500,170 560,60")
            ],
            4,
            colour=RED,
        )
        embers(p)
    else:
        p.fill(rect(384, 358, 76, 10), 0, colour=RED)
        k.specks(p, (360, 310, 460, 360), 26, colour=GOLD)
        p.line([poly("452,360 512,350"), poly("452,366 512,356")], 2)
        k.person(p.at(534, 436, 1.45, flip=True), "carry", "tunic", apron=True, hair="bun")


@plate()
def rkina(p: Pen) -> None:
    """Forges smoke in a gorge, where a water wheel lifts a great hammer over a smith's anvil."""
    _rkina(p, False)


@plate()
def rkina_burnt(p: Pen) -> None:
    """In the burnt gorge the wheel is broken, and the great hammer has bowed down on its anvil."""
    _rkina(p, True)


def _shovi(p: Pen, burnt: bool) -> None:
    backdrop(p, burnt, 200, "90,180 200,176")
    ground(p, "-9,150 200,180 420,170 610,140", 0.9)
    for x, y, size in poly("90,212,1.1 200,200,.8 500,206,1.2"):
        dome = p.at(x, y, size)
        with dome.halo():
            if burnt:
                dome.solid("-38,-26! -30,-48 -12,-58! -8,-42! 4,-46! 12,-32! 28,-48! 38,-26!")
            else:
                dome.fill(
                    [oval(0, -26, 38, 34, 180, 360), rect(-5, -68, 10, 10)], 0.15, bulge=0.5, colour=RED
                )
            dome.fill(rect(-44, -27, 88, 28), 1 if burnt else 0.04)
            dome.solid([arch(a, 1, 13, 21, True) for a in (-26, 0, 26)], colour=RED if burnt else PAPER)
    for x, y, radius in poly("360,206,100 170,236,170 450,276,200 220,352,290"):
        rim = curve(
            [
                (a + p.rand(-6, 6), b + p.rand(-1, 1) * radius / 34)
                for a, b in oval(x, y, radius, radius * 0.17)[:-4:4]
            ]
        )
        drop = radius * 0.24
        p.fill(
            [rim + np.array([0, down]) for down in np.linspace(0, drop, 24)],
            (0, 0.02, 0.3),
            90,
            1.3,
        )
        p.cut([poly([(a, b + 3), (a + 1, b + p.rand(0.3, 1) * drop)]) for a, b in rim[::2] if b > y], 2)
        p.fill(rim, 0 if burnt else 0.7, edge=1.4, wave=0.3)
        if burnt:
            basin = (rim - (x, y)) * (0.93, 0.8) + (x, y)
            p.fill(basin, 0.75, 90)
            with p.inside(basin):
                p.fill(basin + np.array([0, radius * 0.08]), 0)
                for a, b in basin[::6]:
                    crack = p.at((a * 2 + x) / 3, (b + y) / 2 + radius * 0.08, radius / 200)
                    crack.cut(
                        [jagged(arm, 0.2, p.seed(), 2) for arm in ("-26,2 0,0 22,-6", "0,0 10,10")], 1.6
                    )
            continue
        for share in (-0.7, -0.2, 0.3, 0.82):
            p.at(x + share * radius, y, radius / 190).cut(
                "0,0 -7,-20 5,-42 -3,-70|9,-8 4,-24 14,-44 10,-58", 3, white=True
            )
        for n, share in enumerate((-0.45, 0.05, 0.55)):
            _bather(p.at(x + share * radius, y + radius * p.rand(0.04, 0.1), radius / 200, n == 2), n)


@plate()
def shovi(p: Pen) -> None:
    """Bandaged bathers stand in steaming terraced pools, below domed bath-houses."""
    _shovi(p, False)


@plate()
def shovi_burnt(p: Pen) -> None:
    """The terraced pools are dry, white and cracked. Above them the broken bath-houses smoke."""
    _shovi(p, True)


def _bather(p: Pen, number: int) -> None:
    """Someone up to the waist in water, with a bound head and an arm in a sling."""
    p.cut([oval(0, 0, 28, 5, -30, 210), oval(0, 1, 40, 9, 10, 170)], 2, white=True)
    with p.halo():
        p.fill(
            [limb("0,-30,4 2,-40,4"), curve(mirrored("0,-34 15,-30 14,-14 12,0! 0,2"))], 0.06, 60, bulge=0.4
        )
        p.fill(
            [limb("-16,-28,4.6 -21,-11,3.6 -25,-1,3", False), limb("16,-28,4.6 19,-12,3.6 -2,-15,3", False)],
            0.04,
        )
        p.fill(poly("-6,-33 -1,-34 22,-15 20,-7 1,-11"), 0)
        head = p.at(3, -45, 1.4, turn=8 + number * 6)
        k.head(head, hair=("long", "short", "short")[number], beard=number == 2)
        head.fill("-6.6,-1! -6,-6 0,-8.4 5.4,-6 6,-2.6!", 0, edge=0.7)
        head.line("-6,-3.6 5.4,-5|-4,-7 3,-2.4", 0.5)
        head.solid(oval(1.6, -5.6, 1.5, 1.2), colour=RED)


@plate()
def dadesh(p: Pen) -> None:
    """A castle stands on a spur of rock. On its keep a giant crossbow is aimed at the sky."""
    p.fill(WHOLE, (0.3, 0, 0), edge=0, colour=GOLD)
    k.mountain(p, 70, 380, 360, 190)
    k.mountain(p, 570, 396, 300, 186)
    ground(p, "-9,380 300,370 610,390", 0.4)
    cliff(p, "60,460 120,336 490,326 540,400 610,460", 0.88)
    village(p, "190,312,.95 420,308,1")
    for x, y, width, height in poly("250,160,110,170 140,276,330,62"):
        p.fill(
            [
                rect(x, y, width, height),
                *(rect(a, y - 10, 12, 11) for a in range(int(x), int(x + width), 20)),
            ],
            0.04,
            edge=1.4,
            across=(0, 0, 0.4),
        )
        p.line(
            [rect(p.rand(x, x + width - 12), p.rand(y, y + height - 6), 11, 5)[1:] for _ in range(44)], 0.6
        )
    p.solid([arch(305, 338, 32, 46), *(arch(x, y, 9, 20) for x in (280, 326) for y in (204, 248))])
    for x in (138, 474):
        tower(p.at(x, 346, 0.9))
    k.birds(p.at(110, 110))
    bow = p.at(304, 108, turn=-20)
    with p.halo():
        p.solid(poly("280,152 298,104 312,104 330,152"))
        bow.solid(
            [
                rect(-100, -5, 180, 11),
                limb("14,-76,2 52,-44,5 66,0,7 52,44,5 14,76,2"),
            ]
        )
        bow.line(poly("14,-76 -40,0 14,76"), 1.6)
        bow.fill(
            [rect(-40, -13, 150, 6), poly("104,-20 140,-10 104,0"), poly("-46,-22 -20,-13 -46,-13")],
            0,
            colour=RED,
        )
        k.wheel(bow, -78, 2, 19, 8)
    k.road(p, "305,340,14 260,376,16 350,410,22 290,458,34")


def _orbel(p: Pen, burnt: bool) -> None:
    backdrop(p, burnt, 200, "210,230 400,230")
    ground(p, "-9,150 160,186 400,190 610,140", 0.04, PAPER if burnt else GOLD)
    for row in range(-7, 8):
        for n in range(9):
            x, y = 300 + row * (42 + n * 4), 196 + n * 14 - abs(row) * 5
            vine = p.at(x, y, 0.6 + n * 0.07)
            vine.cut("0,4 0,-6 -6,-14|0,-4 7,-13|0,-4 0,-15", 2.4)
            if not burnt:
                vine.solid([oval(-4, -10, 5), oval(4, -11, 5)])
    ground(p, "-9,330 150,300 300,270 450,296 610,326", (0.1, 0.6) if burnt else 0.04)
    tower(p.at(300, 270, 0.85), burnt)
    for x, y, size in poly("230,276,.9 370,280,.95 150,310,1.1 460,314,1.1 300,308,1.15"):
        cottage(p.at(x, y, size), burnt, door=RED)
    for x, y, size in poly("360,372,.8 470,390,1 380,424,1.15 540,430,1.1"):
        jar = p.at(x, y, size)
        jar.fill(oval(0, 0, 44, 15), 0.45, bulge=0.5)
        jar.fill(oval(0, -7, 30, 10), 0.03, edge=1.4)
        jar.fill(oval(0, -7, 23, 6.4), 1 if burnt else 0.15, colour=RED)
    if burnt:
        with p.halo():
            p.fill("70,420 56,360 110,312 190,330 200,410 140,434", 0.95, bulge=0.4)
            p.at(188, 372, turn=-10).fill(oval(0, 0, 22, 56), 0.6, 90, 2.4)
        embers(p)
    else:
        plume(p.at(130, 306), 170, -40, 0.05)
        k.cauldron(p.at(130, 436, 2.7))
        k.person(
            p.at(250, 436, 1.45, flip=True),
            "hold",
            "tunic",
            "",
            "oar",
            tone=0.1,
            girth=1.6,
            apron=True,
            beard=True,
        )


@plate()
def orbel(p: Pen) -> None:
    """A village lies among vineyards, with a giant cauldron, and wine jars sunk in the ground."""
    _orbel(p, False)


@plate()
def orbel_burnt(p: Pen) -> None:
    """Rows of black vines climb behind a burnt village, where the great cauldron lies on its side."""
    _orbel(p, True)


def _bell(p: Pen) -> None:
    with p.halo():
        p.fill(mirrored("0,-44 12,-40 17,-18 26,0! 0,3"), 0.2, 90, 1.4, bulge=0.5, colour=GOLD)
        p.line([oval(0, -47, 4), "-21,-7 0,-4 21,-7"], 1.4)


def _barbal(p: Pen, burnt: bool) -> None:
    if burnt:
        backdrop(p, True, 380, "300,160")
    else:
        k.sky(p, (0.6, 0.25, 0), 340)
        k.cloud(p, 110, 200, 220)
        k.cloud(p, 510, 130, 170)
        k.mountains(p, 400, 130, 4)
    ground(p, "-9,390 300,400 610,380", 0.4 if burnt else 0.8)
    cliff(p, "226,460 248,330 236,220 246,150 360,150 370,240 356,340 384,460", 1 if burnt else 0.08)
    if burnt:
        p.cut(
            [
                f"{x},152 {x + 3},{150 + length / 2} {x - 1},{150 + length}"
                for x, length in poly("256,90 280,170 304,70 326,210 350,110")
            ],
            7,
            colour=RED,
        )
        _bell(p.at(124, 424, 2.1))
        for x in (44, 204):
            k.person(p.at(x, 436, 0.8, x > 100), "mourn", "robe", "hood", tone=1)
        for x in (450, 540):
            k.bare_tree(p.at(x, 446, 0.6), depth=4)
        embers(p)
        return
    p.shade(poly("330,152 360,152 368,240 354,340 380,460 326,460 338,300"), 0.6)
    with p.halo():
        p.fill([rect(256, 112, 66, 39), rect(274, 78, 30, 36)], 0.03, edge=1.3, across=(0, 0, 0.3))
        p.fill([poly("269,80 289,48 309,80"), poly("250,116 272,100 306,100 328,116")], 0.1, colour=RED)
        p.line(
            [
                poly("289,48 289,28"),
                poly("282,36 296,36"),
                poly("328,150 328,100 358,100 358,150"),
                poly("350,146 410,136 410,300"),
            ],
            2,
        )
        p.solid([arch(289, 151, 13, 24), arch(283, 98, 5, 13), arch(295, 98, 5, 13)])
    _bell(p.at(343, 128, 0.48))
    with p.halo():
        k.head(p.at(410, 314, 1.2), "hood")
        p.line(poly("394,324 410,294 426,324"), 1.2)
        p.fill(poly("392,322 428,322 422,348 398,348"), 0.35, 45, colour=GOLD, cross=True)
    for x, y, size in poly("60,452,.55 160,462,.45 470,464,.4 550,456,.55"):
        k.tree(p.at(x, y, size))


@plate()
def barbal(p: Pen) -> None:
    """A tiny convent with a bell stands on a sheer pillar of rock. A basket hangs from it on a rope."""
    _barbal(p, False)


@plate()
def barbal_burnt(p: Pen) -> None:
    """The pillar is black and bare, and has run like a candle. Two nuns stand by the fallen bell."""
    _barbal(p, True)


@plate()
def ashes(p: Pen) -> None:
    """Smoke rises from black, roofless walls. One bowl lies in the ash before them."""
    backdrop(p, True, 280)
    ground(p, "-9,300 300,290 610,304", (0.05, 0.4, 0.95))
    village(p, "90,320,1.4 330,296,.9 420,304,1.15", True)
    cottage(p.at(230, 312, 1.2), True)
    cottage(p.at(540, 340, 1.7, flip=True), True)
    with p.halo():
        p.solid([limb("20,410,8 170,372,6"), limb("450,396,6 590,426,9")])
    bowl(p.at(300, 420, 1.5, turn=-7))
    embers(p)
