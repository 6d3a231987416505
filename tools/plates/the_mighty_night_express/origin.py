"""The cover, and the first two issues."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.shapes import jagged, oval, poly, rect
from tools.plates.the_mighty_night_express import parts as c


@plate()
def cover(p: Pen) -> None:
    """A hero in goggles and a red cape charges fist first, with a locomotive racing behind."""
    c.flat(p)
    c.beams(p, 440, 190)
    c.towers(p, 450, 110)
    k.locomotive(p.at(40, 405, 1.25))
    p.solid(rect(0, 405, 600, 50))
    c.hero(p.at(400, 428, 3.3), c.PUNCH)
    c.noise(p.at(300, 58, 7, turn=-3), "NIGHT EXPRESS")


@plate()
def the_blazer(p: Pen) -> None:
    """A skyscraper with a blazing electric sign on top towers over the city, among searchlights."""
    c.flat(p, dark=True)
    p.solid([poly("120,450 -10,60 -10,-10 50,-10"), poly("480,450 545,-10 610,-10 610,70")], colour=GOLD)
    c.burst(p.at(300, 105), 235, RED, 0.5)
    c.towers(p, 450, 150, True)
    for half, top in ((48, 160), (72, 235), (100, 330)):
        p.fill(rect(300 - half, top, half * 2, 300), 0.03, edge=2)
        p.solid([rect(x, top + 12, 5, 300) for x in range(310 - half, 292 + half, 15)])
    c.sign(p.at(300, 162, 1.05), "PORT", "CLAMOR")


@plate()
def the_handshake(p: Pen) -> None:
    """A smiling man in a white suit shakes hands with a dishwasher, beside a sink piled with plates."""
    c.flat(p, dark=True)
    c.beams(p, 305, 235, RED)
    p.fill(rect(-5, 405, 610, 60), 0.25)
    c.burst(p.at(305, 232), 50)
    p.fill(rect(470, 280, 140, 130), 0.12, 90, 2)
    for x, count in ((510, 13), (570, 18)):
        for n in range(count):
            p.fill(oval(x + p.rand(-4, 4), 276 - n * 8, 28, 5), 0, edge=1.4)
    c.gladhand(p.at(195, 435, 3.3), c.SHAKE)
    k.person(p.at(408, 435, 3.2, True), c.SHAKE, "tunic", "cap", tone=0.5, skin=0.2, apron=True, shadow=False)


@plate()
def the_stunt(p: Pen) -> None:
    """A man in a white suit stops a locomotive with one hand."""
    c.flat(p, dark=True)
    c.beams(p, 390, 250)
    k.smoke(p.at(285, 110, 2), 60, -90)
    k.locomotive(p.at(105, 400, 1.85))
    p.solid(rect(0, 398, 600, 60))
    p.line("0,404 600,404", 4, True)
    c.burst(p.at(375, 215), 62, RED, 1)
    c.gladhand(p.at(465, 400, 2.35, True), c.HALT)


@plate()
def through_the_wall(p: Pen) -> None:
    """A dishwasher is hurled backward through a brick wall, with the word WHAM."""
    c.flat(p, RED)
    for row in range(16):
        p.line(poly([(0, row * 30), (600, row * 30)]), 2)
        p.line([poly([(x, row * 30), (x, row * 30 + 30)]) for x in range(row % 2 * 35, 600, 70)], 2)
    c.burst(p.at(300, 250), 285)
    c.streaks(p, 330, 190, 540, 340)
    c.bricks(p, 300, 250, 190)
    k.person(p.at(235, 410, 3, turn=-8), c.FLUNG, "tunic", tone=0.9, skin=0.2, apron=True, shadow=False)
    c.noise(p.at(390, 80, 13, turn=7), "WHAM")


@plate()
def the_tenement(p: Pen) -> None:
    """A small figure with raised arms stands under the corner of a toppling tenement."""
    c.flat(p, dark=True)
    c.beams(p, 400, 350, RED)
    house = p.at(90, 425, turn=-17)
    with p.halo(2):
        house.fill(jagged("0,0 340,0 340,-1", 0.02), 0)
        house.fill(rect(0, -380, 340, 335), 0.2, 0, 2)
        house.fill(poly("0,-46 0,30 150,30 190,-20 240,-46"), 0.2, 0, 2)
    for x in range(25, 320, 62):
        for y in range(-360, -70, 72):
            house.fill(rect(x, y, 38, 50), 0, edge=2.5, colour=GOLD)
            if p.rand() < 0.6:
                house.solid(
                    [
                        oval(x + 19, y + 24, 7),
                        poly([(x + 6, y + 50), (x + 10, y + 32), (x + 28, y + 32), (x + 32, y + 50)]),
                    ]
                )
    p.solid(rect(0, 425, 600, 30))
    c.burst(p.at(385, 375), 80, GOLD, 0.8)
    k.person(p.at(375, 432, 1.4), c.HEAVE, "jacket", tone=0.95, skin=0.2, shadow=False)
    c.noise(p.at(490, 170, 6, turn=14), "KRRRK")


@plate()
def the_coal_yard(p: Pen) -> None:
    """Men in straw hats, with a spade and a stick, advance on a sooty figure and an old engineer among heaps
    of coal.
    """
    c.flat(p, dark=True)
    k.moon(p, 90, 70, 30)
    p.solid(poly("620,250 -10,150 -10,440 620,330"), colour=GOLD)
    with p.halo():
        p.solid([jagged("-10,330 70,190 230,340 -10,350", 0.05), jagged("200,330 330,150 480,330", 0.05)])
    p.fill(rect(-5, 335, 610, 130), 0.1)
    for x, y, hold in ((545, 400, "bag"), (465, 415, "spade"), (385, 435, "stick")):
        k.person(p.at(x, y, 2.2, True), "walk", "jacket", "boater", hold, colour=RED)
    k.person(p.at(70, 420, 2.2), "recoil", "jacket", "cap", tone=0.4, grey=True)
    k.person(p.at(175, 438, 2.5), c.PUNCH, "jacket", tone=0.95, skin=0.2)


@plate()
def the_suit(p: Pen) -> None:
    """The hero strikes a pose on a rooftop, in goggles and a red cape, with a lamp on the chest."""
    c.flat(p)
    c.beams(p, 340, 170, GOLD, 18)
    c.towers(p, 450, 170)
    p.fill(rect(200, 412, 280, 50), 0.2, edge=2)
    c.hero(p.at(340, 415, 3.5), c.AKIMBO)


@plate()
def the_rally(p: Pen) -> None:
    """A man in a white suit throws up his arms over a crowd, under a banner that says FAIRBROTHER."""
    c.flat(p, dark=True)
    c.beams(p, 300, 240, RED)
    p.fill(rect(50, 25, 500, 70), 0, edge=3, colour=GOLD)
    letters(p.at(300, 60, 7.4), "FAIRBROTHER", 1.1)
    p.fill(rect(-5, 365, 610, 100), 0.05, edge=2)
    c.gladhand(p.at(300, 372, 2.3), "cheer")
    for n, x in enumerate(range(20, 600, 62)):
        if not 240 < x < 350:
            k.person(
                p.at(x, 545 + n % 2 * 20, 2.1, x > 300),
                "cheer",
                "coat",
                ("fedora", "cap", "bowler")[n % 3],
                silhouette=True,
                shadow=False,
            )


@plate()
def the_piano(p: Pen) -> None:
    """In one cone of light, a man in a white suit sits close behind a woman who is bowed over a piano."""
    c.flat(p, dark=True)
    p.solid(poly("290,30 330,30 590,440 40,440"), colour=GOLD)
    p.fill(poly("280,40 296,10 324,10 340,40"), 0.3)
    with p.halo():
        p.solid(
            [
                rect(420, 170, 130, 260),
                rect(350, 290, 80, 26),
                rect(358, 310, 12, 120),
                rect(412, 162, 146, 12),
            ]
        )
    p.fill(poly("345,292 372,262 424,262 424,292"), 0, edge=1.5)
    p.solid(
        [
            poly(
                [
                    (384 - n * 5.4, 265 + n * 6),
                    (422, 265 + n * 6),
                    (422, 268 + n * 6),
                    (382 - n * 5.4, 268 + n * 6),
                ]
            )
            for n in range(5)
        ]
    )
    p.solid([rect(130, 352, 180, 14), rect(138, 360, 10, 72), rect(290, 360, 10, 72)])
    c.gladhand(p.at(175, 432, 2.9), k.Pose((0, -29), 6, ((20, -66), (26, -70)), ((21, -3), (28, -3)), 6), "")
    k.person(
        p.at(280, 432, 2.7),
        k.Pose((0, -29), 24, ((20, -44), (23, -46)), ((19, -3), (25, -3)), 30),
        "dress",
        hair="curly",
        skin=0.4,
        colour=RED,
        shadow=False,
    )


@plate()
def old_january(p: Pen) -> None:
    """A huge, frosted old man holds out a pair of ice tongs, under a ceiling of icicles."""
    c.flat(p, dark=True)
    c.burst(p.at(330, 250), 250, RED)
    p.solid([poly([(x, 0), (x + 26, 0), (x + 13, p.rand(40, 120))]) for x in range(0, 600, 28)], True)
    p.fill(rect(-5, 415, 610, 50), 0.08)
    k.specks(p, count=90, size=2.6)
    c.january(p.at(400, 440, 3.6, True))
    c.hero(p.at(105, 435, 2.1), "recoil", False)


@plate()
def the_roundhouse(p: Pen) -> None:
    """An old engineer holds up a lantern to the caped hero, in front of a locomotive in its shed."""
    c.flat(p, dark=True)
    for x in (110, 300, 490):
        p.solid([rect(x - 70, 100, 140, 260), oval(x, 100, 70)], colour=GOLD)
        p.line(
            [poly([(x + u, 20), (x + u, 360)]) for u in (-24, 24)]
            + [poly([(x - 70, y), (x + 70, y)]) for y in (100, 160)],
            3,
        )
    k.locomotive(p.at(300, 365, 1.4))
    p.fill(rect(-5, 365, 610, 100), 0.06, edge=2)
    k.person(p.at(400, 438, 2.2, True), "raise", "jacket", "cap", "lantern", tone=0.25, grey=True)
    c.hero(p.at(215, 438, 2.3), "stand", False)
