"""The court, and the four ways in which the day may end."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import arch, jagged, limb, oval, poly, rect


@plate()
def assize(p: Pen) -> None:
    """A justice in a wig leans over his high bench to peer at a goose in the dock."""
    wall = things.indoors(p, 400, "panels", 0.6, "planks")
    wall.window(4.1, 2.3, 1.2, 2.1, top="round", day=True)
    p.glow(140, 120, 150, 0.7)
    pose = k.Pose(lean=20, hands=((24, -58), (40, -66)), nod=4, grip=30)
    k.person(p.at(85, 440, 3.9), pose, "robe", "wig", "hammer", colour=RED, girth=1.4)
    cast.face(p.at(85, 440, 3.9), pose).line(oval(4.6, 1, 1.7), 0.7)
    v = k.View(p, 200)
    v.box(-1.25, 2.6, (1.7, 1.38, 0.4), tone=0.75, finish="panels")
    v.box(-1.25, 2.55, (1.85, 0.08, 0.5), 1.38, tone=0.1)
    cast.maud(p.at(465, 362, 4.3, True))
    dock = v.box(1.05, 2.6, (1.4, 0.62, 0.1), tone=0.25, finish="planks")[0]
    dock.bars(0.7, 0.62, 1.36, 0.26, 0.17)


@plate()
def nine_shillings(p: Pen) -> None:
    """A boy stands in court with his arms held tight to his shirt, while the bailiff watches sleet at the
    window.
    """
    things.indoors(p, 380, "panels", 0.75, "planks")
    window = arch(450, 290, 170, 260)
    p.fill(arch(450, 300, 192, 281), 0.1)
    p.fill(window, 0.45, 70)
    with p.inside(window):
        k.rain(p, 420, -0.5)
        p.solid([rect(447, 20, 6, 280), rect(360, 120, 180, 5), rect(360, 205, 180, 5)])
    cast.gannet(p.at(385, 440, 3.3), "hold", boots=True)
    p.glow(170, 220, 210, 0.8, gold=True)
    cast.wick(p.at(170, 470, 4.2), k.Pose(hands=((8, -68), (6, -66)), nod=14))
    with p.halo():
        p.fill([rect(x, 392, 13, 70) for x in range(12, 600, 44)], 0.8, 90)
        p.fill(rect(0, 374, 600, 20), 0.3, bulge=0.5)


@plate()
def boots_on_the_step(p: Pen) -> None:
    """A new pair of boots waits on a cottage doorstep, and a goose bends to inspect them."""
    k.View(p, 150).wall(-2, 2.4, 2, 2.4, 3).paint(0.3, "stone")
    p.fill(rect(75, 0, 310, 320), 0.05, edge=1.6)
    p.fill(rect(95, 0, 270, 320), 0.8, 90, 1.6)
    p.line([f"{x},0 {x},320" for x in range(140, 360, 45)], 1.4, True)
    p.fill(rect(0, 380, 600, 80), 0.15, -5)
    p.fill(poly("70,315 390,315 420,365 40,365"), 0.04, edge=1.5)
    p.fill(rect(40, 365, 380, 44), 0.55, rough=0.5)
    things.boot(p.at(250, 342, 3.8))
    things.boot(p.at(165, 356, 4))
    cast.maud(p.at(490, 432, 5.4, True, 14))


@plate()
def milestone(p: Pen) -> None:
    """A boy in big boots waves from a milestone, as the carrier walks away down the road with a satchel."""
    k.sky(p, horizon=200)
    k.sun(p, 470, 105, 26, True)
    k.hill(p, "-10,130 150,110 360,185 610,150", (0.75, 0.4), depth=40)
    k.hill(p, "-10,235 250,205 610,215", (0.05, 0.25), 10, 0.2)
    k.grass(p, (0, 240, 600, 445), 90)
    k.road(p, "300,470,130 400,340,60 440,260,24 390,212,6")
    for x, y in ((290, 240), (540, 255), (560, 320)):
        k.sheep(p.at(x, y, 0.8, x > 400))
    cast.carrier(p.at(415, 325, 1.35))
    with p.halo():
        p.fill(arch(75, 425, 96, 135), 0.1, 80, 1.6, bulge=0.35)
    letters(p.at(75, 335, 2.6), "TO THE")
    letters(p.at(75, 368, 3.8), "SEA")
    cast.wick(p.at(195, 428, 3.1), k.Pose(hands=((-4, -47), (34, -98)), nod=-6), True)


@plate()
def room_to_let(p: Pen) -> None:
    """Through a window, the bailiff is seen sitting on the floor by a bright fire, while the goose has the
    chair.
    """
    wall = things.indoors(p, 330, "", 0.4, "planks")
    k.hearth(wall, 4, 1.5, 1.4)
    p.glow(300, 290, 230, 0.5, gold=True)
    cast.gannet(p.at(125, 375, 3), "rest", staff=False)
    k.chair(p.at(460, 375, 3.4, True))
    p.fill(rect(405, 283, 92, 18), 0.15, colour=RED)
    cast.maud_sitting(p.at(448, 286, 3.1, True))
    v = k.View(p, 225, eye=1.6)
    for x, y, width, height in (
        (-2.3, 0, 0.55, 3.3),
        (1.75, 0, 0.55, 3.3),
        (-2.3, 2.85, 4.6, 0.45),
        (-2.3, -0.1, 4.6, 0.5),
    ):
        v.wall(x, 3, x + width, 3, height, y).paint(0.8, "stone")
    p.solid(
        [
            rect(54, 48, 492, 8),
            rect(54, 48, 8, 345),
            rect(538, 48, 8, 345),
            rect(54, 128, 492, 6),
            rect(215, 48, 6, 84),
            rect(380, 48, 6, 84),
        ]
    )
    p.fill(rect(36, 390, 528, 18), 0.05, edge=1.5)


@plate()
def quarry_road(p: Pen) -> None:
    """A boy carries a goose up the road to the parish house, and the bailiff walks behind with the boots."""
    k.sky(p, (0.75, 0.15))
    k.crag(p, "330,230 370,70 480,40 620,60 620,260", 0.6)
    k.hill(p, "-10,340 250,290 450,215 610,200", (0.1, 0.35), -20, 0.3)
    things.cottage(p.at(505, 218, 1.4), smoke=True)
    k.bare_tree(p.at(40, 335, 1), 0.12)
    k.road(p, "-20,450,70 250,400,45 440,310,28 505,222,10")
    cast.gannet(
        p.at(145, 428, 2.5),
        k.Pose((0, -50), 8, ((-10, -48), (22, -62)), ((14, -3), (-15, -5)), 14),
        boots=True,
    )
    cast.wick(p.at(325, 385, 2.8), "carry")
    cast.maud_sitting(p.at(358, 298, 2.1))


@plate()
def sealed_house(p: Pen) -> None:
    """A cottage door is crossed with tape and sealed, and a goose's head sticks out of a strapped basket."""
    v = k.View(p, 170)
    v.floor(-4, 1.8, 4, 3.2).paint(0.2, "flags")
    v.wall(-3, 3.1, 3, 3.1, 3.2).paint(0.55, "stone")
    p.fill(rect(65, 40, 220, 348), 0.1, edge=1.5)
    p.fill(rect(80, 54, 190, 334), 0.85, 90)
    p.line([f"{x},54 {x},388" for x in range(118, 270, 38)], 1.2, True)
    p.fill([limb("62,130,8 288,290,8"), limb("62,290,8 288,130,8")], 0.02)
    p.fill(jagged(oval(175, 210, 33), 0.4, 1, 1), 0.1, bulge=0.4, colour=RED)
    p.line(oval(175, 210, 20), 1.6)
    cast.maud(p.at(470, 375, 4.6, True))
    basket = poly("352,262 585,262 566,425 372,425")
    with p.halo():
        p.fill(basket, 0.15, colour=GOLD, across=(0, 0.3))
    with p.inside(basket):
        p.cut(
            [
                f"{x + y % 28},{y} {x + y % 28 + 13},{y + 4} {x + y % 28 + 26},{y}"
                for x in range(330, 590, 28)
                for y in range(266, 425, 14)
            ],
            3,
        )
    p.fill(limb("348,260,9 590,260,9"), 0.3, 60, colour=GOLD)
    p.solid([rect(x, 250, 13, 176) for x in (400, 525)])
    k.rain(p, 110)
