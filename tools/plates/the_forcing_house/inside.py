"""The five sheds, and the passage between them."""

import math

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import jagged, limb, oval, poly, rect
from tools.plates.the_forcing_house import parts as f


def _ring(p: Pen, x: float, y: float, angles: range, short: float, radius: float, tone: float = 0.06) -> None:
    """Arms that come from beyond the plate's edge toward one point."""
    for angle in angles:
        turn = math.radians(angle + p.rand(-5, 5))
        start = (x + 400 * math.cos(turn), y + 400 * math.sin(turn))
        f.reach(p, start, (x, y), short * p.rand(0.9, 1.25), radius, tone)


@plate()
def cover(p: Pen) -> None:
    """Long white arms with too many elbows reach out of the dark from every side toward one candle."""
    f.dark(p, 300, 200, 170)
    _ring(p, 300, 200, range(125, 420, 36), 190, 4.5, 0.6)
    _ring(p, 300, 200, range(140, 410, 52), 140, 7.5)
    f.candle(p.at(300, 200, 1.7), 4)


@plate()
def number_one(p: Pen) -> None:
    """Red sticks of rhubarb with crumpled yellow leaves lean toward a candle, in a shed with no windows."""
    f.dark(p, 300, 140, 190)
    for top, size, tone in ((250, 0.6, 0.6), (270, 1.2, 0.12)):
        for x in range(-10, 640, int(46 * size)):
            if abs(x - 300) > 50:
                tip, y = x + (300 - x) * 0.2, top + p.rand(-50, 30) - abs(x - 300) * 0.2
                p.fill(
                    limb(f"{x},470,{8 * size} {x},{y + 90},{6 * size} {tip},{y},{4 * size}"),
                    tone,
                    90,
                    colour=RED,
                    bulge=0.3,
                )
                leaf = p.at(tip, y, size, turn=(300 - x) * 0.2)
                leaf.fill(
                    jagged("0,6 -18,-4 -15,-28 0,-42 15,-28 18,-4", 0.25, p.seed(), 2), tone, colour=GOLD
                )
                leaf.cut("0,6 0,-36|0,-2 -12,-12|0,-2 12,-12|0,-14 -9,-25|0,-14 9,-25", 1.3)
    f.candle(p.at(300, 140, 1.4), 9)


@plate()
def number_two(p: Pen) -> None:
    """Rows of white arms grow from the ground on both sides of a plank, and open their hands toward a far
    light.
    """
    f.dark(p, 300, 170, 120)
    p.fill(poly("296,205 304,205 350,460 250,460"), (0.2, 0.6), 90)
    for far in (0.16, 0.24, 0.36, 0.52, 0.74, 1.05):
        for side in (-1, 1):
            for out in (420, 290, 170):
                x, foot = 300 + side * (out + p.rand(-25, 25)) * far, 195 + 290 * far
                lean = -side * far
                course = [
                    (x, foot),
                    (x - lean * 8, foot - 100 * far),
                    (x + lean * 14, foot - 190 * far),
                    (x + lean * 46, foot - p.rand(250, 290) * far),
                ]
                f.arm(p, course, 8.5 * far, 0.5 - 0.45 * far)
    f.candle(p.at(300, 170, 0.4))


@plate()
def number_three(p: Pen) -> None:
    """Arms hang in loops from the roof of a shed. Among them are creased yellow faces, with shut eyes and
    open mouths.
    """
    f.dark(p, 300, 420, 170)
    for y in (30, 70, 110):
        f.stem(p, [(x, y + p.rand(-30, 50)) for x in range(-30, 700, 75)], 7, 0.55)
    for course in (
        "40,-10 70,110 30,210 70,300",
        "580,-10 540,120 580,230 536,310",
        "260,-10 220,70 252,150",
    ):
        f.arm(p, course, 7)
    for course, x, y, size, turn in (
        ("120,-10 170,70 140,160", 150, 226, 1.35, -14),
        ("470,-10 400,60 440,120", 420, 200, 1.7, 16),
    ):
        f.stem(p, course, 10)
        f.bud(p.at(x, y, size, turn=turn))
    f.wannes(p.at(280, 470, 1.4))
    f.candle(p.at(316, 362, 0.35))


@plate()
def wannes_alight(p: Pen) -> None:
    """An old man's apron is on fire. White arms come down to him from the roof, with their hands open."""
    f.dark(p, 300, 310, 240)
    _ring(p, 300, 250, range(175, 370, 27), 160, 6.5)
    k.flame(p.at(296, 400, 3.8))
    f.wannes(p.at(310, 440, 2.3), "recoil")
    for x, y, size in ((288, 396, 1.7), (326, 392, 2), (304, 344, 1.2)):
        k.flame(p.at(x, y, size))


@plate()
def the_passage(p: Pen) -> None:
    """A night light burns beside a barred door. One thin white finger has come under the door, and far
    across the floor.
    """
    f.dark(p, 130, 140, 240)
    p.line([poly([(0, y), (250, y)]) for y in range(20, 350, 26)], 2)
    p.line(
        [
            poly([(x + y % 52, y), (x + y % 52, y + 26)])
            for x in range(-20, 220, 52)
            for y in range(20, 330, 26)
        ],
        2,
    )
    p.fill(rect(260, 30, 220, 312), 0.72, 90, 2, across=(-0.15, 0.2), wave=0.5)
    p.line([poly([(x, 30), (x, 342)]) for x in range(304, 480, 44)], 3)
    with p.halo():
        p.fill(rect(236, 176, 270, 26), 0.85)
    p.line("0,354 600,354", 1, white=True)
    tip = f.stem(p, "400,346 440,384 366,404 300,376 236,412 170,388 110,410", 5)
    tip.fill(oval(0, -2, 5, 8), 0.1, colour=RED)
    p.line(rect(112, 116, 36, 54), 2, closed=True)
    k.flame(p.at(130, 166, 0.7))


@plate()
def the_pots(p: Pen) -> None:
    """On shelves of labelled flowerpots, fingers are lifting the lids from inside."""
    f.dark(p, 300, 225, 200)
    for y in (200, 410):
        p.fill(rect(0, y, 600, 16), 0.5)
        for n in range(5):
            pot, up = p.at(70 + n * 115, y), (n + y // 200) % 2
            if up:
                f.stem(pot, "-6,-60 -12,-92 8,-112 40,-104", 7).fill(oval(0, 0, 4, 6), 0, edge=0.8)
            for each in (pot, pot.at(-36 * up, -132 - 34 * up, turn=180 - 24 * up)):
                each.fill(
                    [poly("-28,0 28,0 38,-54 -38,-54"), rect(-42, -66, 84, 13)],
                    0.3,
                    90,
                    1.5,
                    colour=RED,
                    across=(0, 0.1, 0.55),
                )
            f.label(pot.at(0, 0, 1.3))


@plate()
def the_bothy(p: Pen) -> None:
    """A skeleton sits wound about with white arms, and two hands are feeling over its skull. A tin of candle
    ends is on its knees.
    """
    f.dark(p, 300, 200, 230)
    p.fill("190,460! 196,260 240,210 360,210 404,260 410,460!", 0.9, 80)
    f.wear(p.at(300, 118, 1.7), "skull")
    for n, y in enumerate(range(236, 400, 36)):
        course = [(-20, y - 90), (90, y - 20), (190, y - 10), (300, y + 18), (396, y - 4)]
        f.stem(p, [(600 - x if n % 2 else x, height) for x, height in course], 9)
    f.arm(p, "-10,40 90,100 150,40 226,72", 8)
    f.arm(p, "610,120 520,200 450,170 392,196", 8)
    for x in range(250, 350, 18):
        p.fill(rect(x, p.rand(362, 380), 13, 40), 0.02, colour=GOLD)
    p.fill(rect(236, 392, 128, 44), 0.25, colour=RED, edge=2)


@plate()
def number_four(p: Pen) -> None:
    """Two tall stems rise from one knotted root. Each is tied with a red bow and ends in a yellow face, and
    their lowest shoots hold hands.
    """
    f.dark(p, 300, 250, 210)
    f.arm(p, "280,420 170,380 120,300 70,262", 6, 0.4)
    f.arm(p, "320,420 440,390 480,310 530,270", 6, 0.4)
    f.stem(p, "286,430 236,340 214,240 204,150", 11)
    f.stem(p, "314,430 370,346 394,256 400,180", 10)
    f.hand(f.stem(p, "236,340 270,300", 5), curl=24, fingers=2)
    f.hand(f.stem(p, "370,346 330,298", 5).at(0, 0, 1, True), curl=24)
    p.fill(jagged("220,460 236,408 300,388 366,408 384,460", 0.14, 3), 0.5, bulge=0.5, rough=0.6)
    f.bud(p.at(206, 96, 1.35, turn=8))
    f.bud(p.at(398, 126, 1.2, turn=-14), mouth=2)
    f.bow(p.at(212, 214, 1.4))
    f.bow(p.at(396, 232, 1.3))


@plate()
def odile(p: Pen) -> None:
    """An old woman with a cloth over her mouth sits in the dark, with one hand round a white stem that is
    tied with a red bow.
    """
    f.dark(p, 330, 190, 220)
    f.sitter(
        p.at(215, 165, 2.3), f.looks(1, 2, "snub", "smile"), "round", "shawl:black bun:white surgical-mask"
    )
    p.solid(rect(0, 350, 420, 110))
    f.stem(p, "470,480 462,300 484,130 456,-20", 16)
    f.bow(p.at(476, 190, 2))
    p.fill(limb("330,470,28 424,384,18"), 0.7, bulge=0.4)
    p.fill([oval(440, 376, 24, 22)], 0.1, bulge=0.4)
    for n in range(4):
        p.fill(limb(f"444,{356 + n * 13},7 486,{352 + n * 14},6"), 0.08, bulge=0.3)
    p.fill(rect(456, 374, 7, 15), 0, colour=GOLD)


@plate()
def number_five(p: Pen) -> None:
    """A tunnel made of white arms, laid one on another, narrows to a black hole. A candle stands in it."""
    f.dark(p)
    for ring, radius in enumerate((46, 68, 98, 138, 190, 256, 336)):
        turns = [math.radians(ring * 23 + n * 60) for n in range(7)]
        f.stem(
            p,
            [(300 + radius * 1.15 * math.cos(t), 215 + radius * math.sin(t)) for t in turns],
            radius / 8.5,
            0.75 - ring * 0.13,
        )
    for x, y, turn in ((130, 330, 60), (480, 320, -56), (400, 70, -150)):
        with p.halo():
            f.hand(p.at(x, y, 1.5, turn=turn), curl=12)
    p.glow(300, 300, 70, 0.8, gold=True)
    f.candle(p.at(300, 300, 1.3), 3)


@plate()
def the_first_crown(p: Pen) -> None:
    """A vast creased face with shut eyes hangs in a mass of arms, over two small people at a windlass."""
    f.dark(p)
    for y in range(10, 330, 44):
        f.stem(p, [(x, y + p.rand(-22, 22)) for x in range(-30, 560, 95)], 10, 0.62)
    f.bud(p.at(220, 190, 3.5, turn=14), mouth=9)
    f.arm(p, "-10,380 110,420 220,390 320,410", 8)
    f.arm(p, "400,-10 470,70 440,150 484,214", 8)
    with p.halo():
        k.gear(p, 548, 380, 44, 0.4)
    f.seeker(p.at(490, 440, 1.3), "push")
    f.griet(p.at(440, 440, 1.25, True), "recoil")


@plate()
def held(p: Pen) -> None:
    """White hands close in from every side on a face with wide eyes, and cover its mouth."""
    f.dark(p)
    f.sitter(p.at(292, 200, 2.9), f.looks(0.5, 0, "straight", "anxious"), "thin", "hood:black")
    _ring(p, 300, 200, range(165, 380, 42), 190, 10)
    f.arm(p, "-10,430 110,350 214,310", 12)
    f.arm(p, "610,440 500,390 410,330", 12)
