"""The two ways across the Sands."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, arch, limb, oval, poly, rect
from tools.plates.slack_water.parts import lemuel, pair, waiting


@plate()
def the_wade(p: Pen) -> None:
    """A boy with a lantern leads the way along a causeway marked with brooms, between ranks of white
    footprints.
    """
    k.night(p, 190, 0.4)
    p.fill(rect(0, 190, 600, 260), (0.7, 0.95), edge=0)
    waiting(p, 190)
    k.road(p, "380,192,4 330,240,30 310,310,70 270,470,140", 0.3, False)
    k.mist(p, 185, 30)
    for x, y, size in ((385, 215, 0.4), (280, 255, 0.7), (400, 320, 1.2), (125, 430, 2.1)):
        q = p.at(x, y, size)
        with q.halo(0.8):
            q.solid(limb("0,0,2 2,-110,1.4"))
            q.cut([poly([(2, -100), (2 + n * 4, -138)]) for n in range(-4, 5)], 2)
    lemuel(p.at(320, 350, 1.8), "raise", "lantern")
    cast.carrier(p.at(245, 440, 2.1), False)


@plate()
def widows_porridge(p: Pen) -> None:
    """A boy with a lantern finds a plumed hearse sunk to its windows in the mud, with a picnic hamper still
    on the roof.
    """
    k.night(p, 230, 0.3)
    k.mud(p, 230, (0.3, 0.55))
    p.glow(340, 200, 230, 0.8)
    with p.inside(rect(0, 0, 600, 365)):
        q = p.at(360, 290, turn=9)
        with q.halo():
            q.fill(rect(-150, -40, 300, 150), 0.95)
            q.fill([arch(x, 90, 74, 108) for x in (-95, 0, 95)], 0.25, 50)
            q.line([f"{x - 30},5 {x},15 {x + 30},5" for x in (-95, 0, 95)], 3)
            q.fill(rect(-165, -52, 330, 14), 0.7)
            for x in (-150, 150):
                q.solid(
                    [
                        limb([(x, -50, 3), (x + n * 6, -100, 8), (x + n * 22, -118 + abs(n) * 12, 2)])
                        for n in (-1, 0, 1)
                    ]
                )
            for x in (-25, 0):
                k.bottle(q.at(x, -88, 2.6), RED)
            q.fill(rect(-60, -108, 115, 56), 0.3, 45, 2, colour=GOLD, cross=True, pitch=6)
            q.solid([rect(x, -108, 7, 56) for x in (-40, 28)])
        k.wheel(p, 215, 365, 62)
        k.wheel(p, 490, 378, 62)
    p.cut("140,366 300,370 540,364|170,380 400,384 560,376", 5)
    k.rope(p, "315,225 200,290 100,380 -5,410", 3)
    lemuel(p.at(65, 310, 1.7), "raise", "lantern")


@plate()
def swallow_gut(p: Pen) -> None:
    """By moonlight, the carrier and a boy with a lantern stop where a rushing channel breaks the causeway.
    Two weedy piers stand in the gap.
    """
    k.night(p, 135, 0.25)
    k.moon(p, 520, 60, 24)
    k.mud(p, 130, (0.5, 0.65), 8)
    with p.inside("-10,262! 200,268 420,274 610,262! 610,460! -10,460!"):
        p.fill(WHOLE, 0.8)
        k.waves(p, 268, rows=8, height=14, tone=0.8)
    v = k.View(p, 130, 450, 3)
    with p.halo():
        v.box(-2.6, 8.8, (2.2, 0.5, 90), tone=0.3, finish="stone")
    v.floor(-3.7, 8.8, -1.5, 60, 0.5).paint(0.03, "flags")
    for z in (24, 15, 10):
        for x in (-3.7, -1.5):
            k.held(v.at(x, z, 1), "broom")
    for far in (6.5, 5.1):
        with p.halo():
            front = v.box(-2.4, far, (1, 0.42, 0.3), tone=0.15, finish="stone")[0]
        front.fill("0,0! 0,.2! .2,.12 .4,.22 .6,.1 .8,.2 1,.14! 1,0!", 0.95)
    with p.halo():
        v.floor(-3.7, 2.5, -1.5, 4.2, 0.5).paint(0.03, "flags")
    lemuel(p.at(140, 412, 1.9), "raise", "lantern")
    cast.carrier(p.at(65, 438, 1.8), False)


@plate()
def waiting_room(p: Pen) -> None:
    """A stout woman carries a tureen past a long laid table hung with icicles, where only footprints sit."""
    v = k.View(p, 170, 340)
    room = k.room(v, 6.4, 3.2, 8, "panels", "planks", 0.72)
    room.back.door(3.2, tone=0.2)
    p.shade(rect(0, 290, 600, 160), 0.35, 20)
    for z in (6.4, 5.4, 4.5, 3.7):
        k.chair(v.at(1.6, z, flip=True))
    v.box(0.65, 3.2, (1.2, 0.2, 4), 0.58, tone=0.03)[4].paint(0.02)
    things.icicles(p, 348, 502, 303, 44)
    for z in (6.4, 5.4, 4.5, 3.6):
        for x in (0.28, 1.02):
            v.at(x, z, 0.78).fill(oval(0, 0, 10, 3), 0.3, edge=0.8)
        k.bottle(v.at(0.65, z, 0.78))
    for x, y, size in ((300, 320, 0.9), (295, 370, 1.2), (380, 405, 1.6), (470, 405, 1.6)):
        pair(p.at(x, y, size))
    p.glow(150, 200, 140)
    k.person(p.at(130, 432, 3), "carry", "dress", hair="bun", grey=True, girth=1.45, colour=RED, tone=0.25)
    q = p.at(215, 262)
    with q.halo():
        q.fill([oval(0, -15, 38, 22), oval(0, -41, 6), rect(-18, 4, 36, 7)], 0.05, bulge=0.4)
    q.line("-44,-19 44,-19", 3)


@plate()
def the_deeps(p: Pen) -> None:
    """At night, the carrier and a boy with a lantern are swept in a small boat toward a whirlpool and a
    leaning post.
    """
    k.night(p, 170, 0.3)
    p.fill(rect(0, 160, 600, 290), (0.5, 0.85), wave=1.5)
    p.fill(["-10,105! 130,125 270,168! -10,215!", "610,110! 470,130 350,168! 610,205!"], 0.12, rough=0.2)
    p.solid(oval(420, 350, 45, 15))
    for n in range(26):
        start = p.rand(0, 360)
        p.cut(oval(420, 350 - n, 30 + n * 7, 9 + n * 3, start, start + 170), 4, True)
    with p.halo():
        p.solid(limb("480,300,7 505,130,6"))
        p.fill(poly("470,135 545,147 540,182 465,170"), 0.1, colour=RED)
    q = p.at(170, 300, 1.7, turn=8)
    cast.carrier(q.at(-30, 0, 0.85), False)
    lemuel(q.at(25, -2), "raise", "lantern")
    k.boat(q)
    p.cut("30,292 150,312 300,322", 7, True)


@plate()
def the_backwater(p: Pen) -> None:
    """A boy holds a lantern over the side of a boat, above a floor of blank slates that overlap like a
    roof.
    """
    k.night(p, 170, 0.4)
    p.fill(rect(0, 165, 600, 290), 0.9)
    for row in range(11):
        size = 0.4 + row * 0.11
        for x in range(-30 + row % 2 * 25, 640, int(62 * size)):
            things.slate(
                p.at(x, 180 + row * 11 + row * row * 1.5, size, turn=p.rand(-9, 9)), " ", p.rand(0.4, 0.85)
            )
    p.glow(330, 260, 140, 0.6, True)
    p.cut(
        [
            f"{x},{y} {x + 40},{y - 4} {x + 80},{y + 3} {x + 120},{y}"
            for y in range(190, 450, 14)
            for x in [p.rand(-60, 560)]
        ],
        3,
        True,
    )
    k.ripples(p, 210, 245, 150)
    lemuel(p.at(250, 225, 2.4), "raise", "lantern")
    k.boat(p.at(190, 240, 1.7))


@plate()
def rural_dean(p: Pen) -> None:
    """An enormous seal lies on a sandbank, and looks down his nose at a small boy."""
    k.night(p, 250, 0.2)
    k.moon(p, 110, 90, 28)
    k.water(p, 245, glint=110)
    k.hill(p, "-10,350 250,305 610,320", 0.06, rough=0.1)
    p.glow(330, 200, 200, 0.7)
    p.shadow(200, 350, 400)
    with p.halo(2):
        p.fill(
            [
                "520,370 560,310! 572,345 592,335! 570,390",
                "135,178 160,146 205,122 250,135 280,190 330,245 430,280 520,345 550,385 420,402 "
                "270,400 205,350 195,260 190,212 150,204",
            ],
            0.58,
            60,
            2,
            bulge=0.7,
        )
        p.fill("275,325 260,380 205,415! 275,412 320,365", 0.85, 30, bulge=0.3)
    p.solid([oval(p.rand(330, 460), p.rand(305, 380), 5, 3) for _ in range(22)])
    p.fill(oval(163, 186, 25, 18), 0.08, bulge=0.3)
    p.solid(oval(200, 158, 12), True)
    p.solid([oval(199, 159, 9), oval(141, 172, 9, 7)])
    p.solid(oval(196, 156, 2.4), True)
    p.cut(
        [f"160,187 130,{190 + n * 7} 100,{195 + n * 14}" for n in range(4)] + ["145,200 175,203 195,194"], 2
    )
    p.cut("193,245 245,235 285,200", 11)
    p.cut("194,251 248,241 288,206", 4, True)
    lemuel(p.at(55, 415, 1.7), "recoil")


@plate()
def the_lightship(p: Pen) -> None:
    """An old man with a boathook leans from a stranded red lightship, which has a garden on its deck."""
    k.night(p, 300, 0.3)
    k.mud(p, 300)
    q = p.at(330, 340, turn=-5)
    q.glow(0, -245, 140, gold=True)
    with q.halo():
        q.solid([rect(-6, -230, 12, 170)])
        q.line("0,-215 -210,-85|0,-215 220,-85", 1.5)
        k.lantern(q.at(0, -212, 4.4))
        q.fill(rect(50, -135, 110, 65), 0.1, edge=2)
        q.fill([oval(x, -108, 10) for x in (80, 130)], 0, edge=2, colour=GOLD)
        for x in (-85, -35, 195):
            k.bush(q.at(x, -70, 0.62), 0.55)
        k.tree(q.at(25, -70, 0.4), fruit=True)
        k.person(q.at(-165, -45, 1.5, True), "hold", "jacket", "cap", "crook", beard=True, grey=True)
        q.fill(
            "-240,-95! -100,-74 100,-72 240,-90! 215,-10 190,20! -180,20! -215,-25",
            0.25,
            colour=RED,
            bulge=0.4,
            edge=2,
        )
    letters(q.at(0, -28, 6.5), "OU EL", white=True)
    q.at(0, -28, 6.5).solid(limb("-2,-3,.4 2,-3,.4 -2,3,.4 2,3,.4", False), True)
    k.water(p, 368)
    k.boat(p.at(110, 415, 1.1))
