"""Cities, jungles and tombs of the 1920s and 30s."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import jagged, limb, mirrored, oval, poly, rect


@plate("pulp")
def docks_at_night(p: Pen) -> None:
    """A man in a fedora waits under a lamp on a quay, where a steamer lies by a crane in the moonlight."""
    k.night(p, low=0.3)
    k.moon(p, 450, 85, 32)
    k.skyline(p, 295, 45, 0.6)
    k.steamer(p.at(385, 305, 1.2, True))
    k.water(p, 305, (0.5, 0.75), glint=450)
    k.crane(p.at(190, 345, 1.25))
    v = k.View(p, 260, 380)
    v.box(-3.6, 3, (7, 0.01, 5), tone=0.6)[4].paint((0.5, 0.35), "planks")
    k.street_lamp(p.at(75, 410, 1.55))
    p.glow(130, 400, 120)
    k.crate(v, -1.2, 4.9)
    k.barrel(v.at(-0.5, 4.3, scale=0.8))
    k.person(p.at(150, 420, 1.8), "stand", "coat", "fedora", tone=0.85)


@plate("pulp")
def jungle_temple(p: Pen) -> None:
    """An explorer comes out of the jungle before a stepped stone pyramid."""
    k.sky(p, (0.5, 0.15))
    k.sun(p, 215, 120, 28, beams=True)
    for x in range(0, 640, 60):
        k.foliage(p, x, 265 + p.rand(-25, 10), 55, 0.65)
    k.hill(p, "-10,320 300,315 610,320", (0.05, 0.3), 0, 0.1)
    v = k.View(p, 300, 330)
    v.box(0, 27, (5, 3.4, 3), 11, tone=0.3, finish="stone")[0].door(2.5, 1.6, 2.6, tone=1, shut=False)
    for n in reversed(range(5)):
        v.box(0, 20 + n * 1.3, (19 - n * 2.8, 2.2, 3), n * 2.2, tone=0.3 + n % 2 * 0.15, finish="stone")
    p.fill(poly("290,336 312,142 348,142 370,336"), 0.3, pitch=6, edge=2)
    k.grass(p, (0, 340, 600, 445), 130, 16)
    k.palm(p.at(560, 420, 1.7), -25)
    k.trunk(p.at(15, 430), 28, tone=0.8)
    k.vines(p, 10, 200, 9, 170)
    k.person(p.at(185, 425, 1.45), "point", "jacket", "pith", tone=0.3, pack=RED)
    for x in (70, 440, 560):
        k.fern(p.at(x, 455, 1.6))


@plate("pulp")
def city_street(p: Pen) -> None:
    """A motor car stands in a rainy city street at night, near a man under an umbrella."""
    k.sky(p, (0.85, 0.15), 270)
    k.skyline(p, 275, 190, 0.45, True, left=190, right=420)
    v = k.View(p, 265)
    v.floor(-12, 3, 12, 60).paint((0.2, 0.55))
    for z in (27, 19, 11):
        for x, turn in ((-6, 90), (6, -90)):
            k.house(v, x, z, (8, 8 + p.rand(0, 4), 6), turn, "brick", "flat", tone=0.5, lit=0.55)
    for kerb, z in ((4, 16), (-4, 13), (3.4, 6)):
        k.street_lamp(v.at(kerb, z))
    p.glow(380, 380, 150)
    k.motor_car(v.at(-1.3, 5.4), RED)
    k.person(v.at(1.7, 4.2, flip=True), "hold", "coat", "fedora", "umbrella", tone=0.85)
    k.rain(p, 130, -0.15)


@plate("pulp")
def detectives_office(p: Pen) -> None:
    """A detective sits at his desk, and a woman in red stands before a window with blinds."""
    v = k.View(p, 205)
    room = k.room(v, 6.4, 3.3, 5.4, "", "planks", 0.6, False)
    p.fill(rect(190, 85, 200, 160), 0.1, edge=3)
    with p.inside(rect(190, 85, 200, 160)):
        k.skyline(p, 250, 95, 0.5, True, left=180, right=400)
    p.solid([rect(190, y, 200, 4) for y in range(88, 165, 9)])
    room.back.door(5.5, 1, 2.3)
    room.back.window(5.5, 1.2, 0.7, 0.9, lit=True)
    cabinet = v.box(-2.5, 4.6, (0.7, 1.5, 0.7), tone=0.35)[0]
    for level in (0.1, 0.57, 1.04):
        cabinet.fill(rect(0.07, level, 0.56, 0.4), 0.15)
        cabinet.fill(rect(0.25, level + 0.2, 0.2, 0.05), 1)
    k.dial(p, 125, 115, 19)
    p.glow(230, 270, 150, 0.8)
    k.chair(v.at(-1.4, 3.2))
    k.person(v.at(-1.4, 3.2), "write", "jacket", "fedora")
    v.box(-0.3, 3.1, (1.5, 0.72, 0.8), tone=0.7, finish="panels")
    v.box(-0.3, 3.05, (1.65, 0.06, 0.9), 0.72, tone=0.2)
    k.bottle(v.at(0.25, 3.3, 0.78), GOLD)
    k.book(v.at(-0.3, 3.3, 0.78))
    k.person(v.at(1.25, 3.3, flip=True), "talk", "dress", "cloche", colour=RED, girth=0.9)


@plate("pulp")
def railway_station(p: Pen) -> None:
    """A steam locomotive pulls in at a platform, where travellers wait with their luggage."""
    k.sky(p, (0.55, 0.2))
    k.skyline(p, 300, 80, 0.35)
    k.hill(p, "-10,300 610,300", 0.55, 0)
    k.smoke(p.at(385, 135), 130, -190)
    k.locomotive(p.at(245, 350, 1.3))
    p.solid(rect(0, 349, 600, 5))
    k.View(p, 200).box(0, 2, (9, 0.01, 2.1))[4].paint(0.15, "flags")
    p.fill(
        [poly([(x, 0), (x + 16, 0), (x + 16, 34), (x + 8, 44), (x, 34)]) for x in range(0, 600, 17)], 0.8, 90
    )
    p.solid([rect(565, 0, 9, 400), rect(498, 30, 4, 40)])
    k.dial(p, 500, 92, 28)
    k.person(p.at(505, 425, 1.6, True), "wave", "dress", "cloche", tone=0.6)
    k.person(p.at(90, 432, 1.6), "stand", "coat", "bowler", other="case")
    k.chest(p.at(420, 432, 1.2), colour=RED)


@plate("pulp")
def airfield(p: Pen) -> None:
    """A pilot walks to a red biplane on a grass airfield, with an airship overhead."""
    k.sky(p)
    k.cloud(p, 130, 170, 250)
    k.airship(p.at(400, 85, 0.7, True))
    k.hill(p, "-10,270 200,255 610,268", (0.5, 0.1), depth=20)
    p.fill(oval(500, 290, 110, 80, 180, 360), 0.45, 90, bulge=0.4)
    p.solid(rect(445, 240, 110, 50))
    p.shadow(110, 220, 388)
    k.biplane(p.at(250, 398, 1.6, turn=-9))
    k.person(p.at(500, 425, 1.45, True), "walk", "jacket", "cap", "bag")
    k.grass(p, (0, 395, 600, 448), 60)


@plate("pulp")
def pyramids(p: Pen) -> None:
    """Three pyramids rise from the desert behind an expedition's tent, a camel and a digger."""
    k.sky(p, (0.6, 0.1))
    k.sun(p, 105, 95, 28, beams=True)
    p.fill(rect(0, 285, 600, 170), (0.2, 0.05, 0.3), 3, wave=0.6)
    for x, y, size in ((530, 288, 0.55), (140, 288, 0.45), (340, 300, 1.1)):
        side = p.at(x, y, size)
        side.fill(poly("0,-200 -170,-4 50,6"), 0.22, 2, pitch=5.5, rough=0.15)
        side.fill(poly("0,-200 50,6 165,-10"), 0.78, -8, pitch=5.5, rough=0.15)
    k.tent(p.at(95, 375, 0.8))
    k.camel(p.at(500, 405, 1.1, True))
    k.person(p.at(270, 420, 1.35), "dig", "shirt", "pith", "spade", tone=0.4)
    k.urn(p.at(375, 428, 1), RED)


@plate("pulp")
def tomb(p: Pen) -> None:
    """An explorer lifts a lantern to a golden mummy case, in an Egyptian tomb with carved walls."""
    v = k.View(p, 215)
    room = k.room(v, 7, 4.2, 5.6, "", tone=0.4, beams=False)
    signs = (
        "-9,0! 0,-5 9,0! 0,5|-2,0 0,-2 2,0 0,2",
        "0,-3! -4,-8 0,-12 4,-8 0,-3! 0,11!|-7,-1 7,-1",
        poly("-9,2 -6,-3 -3,2 0,-3 3,2 6,-3 9,2"),
        "-9,7! -1,-2 1,-9 8,-7! 4,-4 3,5 -9,7!|0,6 0,11",
    )
    for x in range(58, 550, 32):
        p.line(f"{x - 16},30 {x - 16},300", 0.8)
        for y in range(45, 300, 28):
            p.at(x, y).line(signs[int(p.rand(0, 4))], 1.7)
    room.back.fill(rect(0, 0, 7, 0.4), 0.2, colour=RED)
    p.glow(260, 200, 230, 0.6)
    p.vignette(amount=0.5)
    case = p.at(395, 395, 2.7)
    with case.halo():
        case.fill(
            mirrored("0,-112 11,-108 15,-92! 21,-80 18,-44 11,-10! 15,0!"),
            0.15,
            90,
            1.4,
            bulge=0.55,
            colour=GOLD,
        )
        case.fill(mirrored("0,-111 10,-107 16,-90! 11,-76! 6,-76! 5,-90"), 0.5, pitch=7, colour=GOLD)
        k.head(case.at(0, -96, 1.25), hair="bald", view="front")
        case.fill([limb("-16,-64,3 8,-74,2.2"), limb("16,-64,3 -8,-74,2.2")], 0.1, colour=RED)
        case.line(
            [
                f"{-w},{y} 0,{y + 2} {w},{y}"
                for y, w in ((-54, 18), (-44, 17), (-34, 15), (-24, 13), (-14, 11))
            ],
            2,
        )
    k.person(p.at(175, 420, 2.1), "raise", "jacket", "fedora", "lantern")
    k.urn(p.at(520, 425, 1.8))


@plate("pulp")
def mansion(p: Pen) -> None:
    """A mansion with turrets and lit windows stands behind iron railings, under a full moon."""
    k.night(p, low=0.3)
    p.glow(130, 160, 220, 0.5)
    k.moon(p, 505, 75, 42)
    k.hill(p, "-10,320 300,305 610,320", (0.5, 0.7))
    v = k.View(p, 295, 300)
    k.house(v, 0, 24, (18, 5.6, 7), 0, "brick", tone=0.45, lit=0.4)
    k.house(v, 0, 22, (6.4, 8, 4), 0, "brick", tone=0.35, gable=True, rise=0.8)
    for x in (140, 460):
        k.tower(p.at(x, 328), 135, 22, tone=0.6)
    k.road(p, "300,326,14 320,370,45 300,460,110")
    k.bare_tree(p.at(35, 400, 1.6), 0.05)
    for x in (-1, 1):
        v.wall(x * 1.5, 5, x * 4, 5, 2).bars(1.25, 0, 2.5, 1.2)
        v.box(x * 1.4, 4.8, (0.45, 1.6, 0.45), finish="brick")
        k.lantern(v.at(x * 1.4, 5, 1.6))
    k.bat(p.at(490, 65, 0.9))


@plate("pulp")
def volcano(p: Pen) -> None:
    """A volcano erupts over a jungle island, as a small sailing boat flees."""
    k.sky(p, (0.9, 0.25), 320)
    p.glow(330, 140, 190, gold=True)
    k.smoke(p.at(335, 150), 200, 130, 0.65)
    k.flame(p.at(330, 160, 2.2))
    p.fill(jagged("60,325 220,245 295,148 330,158 368,146 440,245 610,325", 0.07), 0.65, 65, rough=1)
    for flow in (
        "312,152,6 296,205,5 262,245,4 250,300,1",
        "338,157,7 345,215,6 330,255,5 350,310,1",
        "360,150,4 395,215,4 440,270,1",
    ):
        p.fill(limb(flow), 0, colour=RED)
        p.cut(poly(flow)[:, :2], 3, colour=GOLD)
    k.specks(p, (230, 40, 430, 150), 40, 2.5, colour=RED)
    for x in range(90, 620, 42):
        k.foliage(p, x, 318, 26)
    k.water(p, 328, glint=330)
    k.palm(p.at(570, 335, 0.8), -30)
    k.boat(p.at(130, 418, 0.85, True), sail=True)
