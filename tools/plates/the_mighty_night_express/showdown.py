"""The last three issues, and the endings."""

import math

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, arch, limb, oval, poly, rect
from tools.plates.the_mighty_night_express import parts as c


@plate()
def the_line(p: Pen) -> None:
    """The hero and a line of townspeople stand hand in hand across a street, under the word CLANK."""
    c.flat(p)
    c.beams(p, 120, 300)
    c.towers(p, 330, 170)
    p.solid(rect(0, 300, 600, 160), True)
    p.fill(rect(-5, 395, 610, 70), 0.25)
    for n, (wear, hat) in enumerate(
        (("dress", "scarf"), ("jacket", "cap"), ("dress", ""), ("coat", "bowler"), ("dress", "cloche"))
    ):
        k.person(
            p.at(228 + n * 97, 425, 1.85),
            c.LINKED,
            wear,
            hat,
            tone=(0.2, 0.6, 0.85)[n % 3],
            skin=(0.03, 0.35)[n % 2],
            shadow=False,
        )
    c.hero(p.at(122, 432, 2.05), c.LINKED)
    c.noise(p.at(330, 75, 12, turn=-4), "CLANK")


@plate()
def the_ward(p: Pen) -> None:
    """A nurse holds out a book to the hero, in a ward of iron beds under barred windows."""
    c.flat(p, dark=True)
    for x in (40, 240, 440):
        p.solid(rect(x, 40, 120, 130), colour=GOLD)
        p.solid([rect(x + u, 40, 5, 130) for u in range(16, 120, 21)])
    p.fill(rect(-5, 300, 610, 160), 0.12)
    for x in (95, 300, 505):
        p.fill(oval(x - 62, 258, 24, 13), 0)
        k.head(p.at(x - 60, 246, 2.2, turn=-65), hair="bald")
        c.bed(p.at(x, 318, 1.4))
    k.person(p.at(385, 440, 2.6, True), "talk", "dress", "bonnet", "book", tone=0.02, skin=0.45)
    c.hero(p.at(215, 440, 2.6), "mourn", False)


@plate()
def ninety_stories(p: Pen) -> None:
    """A window washer tumbles through the air beside an unfinished tower, with her bucket, under the words
    LOOK OUT BELOW. The hero waits on a girder to catch her.
    """
    c.flat(p, GOLD)
    c.towers(p, 460, 50)
    p.solid([rect(x, 0, 16, 450) for x in (14, 104)])
    for y in range(-10, 400, 100):
        p.solid(rect(0, y, 135, 13))
        p.line(poly([(22, y + 6), (112, y + 106)]), 4)
    p.solid(rect(0, 396, 470, 22))
    p.solid([oval(x, 407, 2.6) for x in range(10, 470, 22)], True)
    for x in range(215, 400, 20):
        p.cut(poly([(x + 22, p.rand(5, 25)), (x + 10, p.rand(60, 95))]), 3)
    faller = p.at(385, 95, 2, turn=-122)
    k.person(
        faller,
        k.Pose((0, -50), 4, ((30, -58), (-30, -92)), ((34, -22), (16, -5)), 6),
        "suit",
        hair="long",
        colour=RED,
        tone=0.5,
        skin=0.2,
        shadow=False,
    )
    p.solid(
        "236,196! 218,198 203,184 194,156 180,126! 196,138 194,108! 206,134 213,112! 215,146 218,172 223,186"
    )
    k.held(p.at(455, 215, 2.6, turn=140), "bucket")
    c.hero(p.at(215, 397, 1.45), k.Pose((0, -45), -10, ((26, -80), (33, -88)), ((-17, -3), (16, -3)), -38))
    for n, word in enumerate(("LOOK", "OUT", "BELOW")):
        c.noise(p.at(505, 50 + n * 44, 5.2, turn=6), word)


@plate()
def on_the_air(p: Pen) -> None:
    """A reporter and the hero face each other across a big microphone, under a sign that says ON AIR."""
    c.flat(p, GOLD)
    for radius in (80, 125, 175, 230, 290):
        p.line(oval(300, 215, radius), 3, closed=True)
    p.fill(rect(190, 25, 220, 66), 0, edge=4, colour=RED)
    letters(p.at(300, 58, 5.8), "ON AIR", 1.1, True)
    with p.halo(2):
        p.solid([oval(300, 215, 44), rect(294, 250, 12, 200)])
    p.fill(oval(300, 215, 30), 0.4, cross=True, pitch=6)
    k.person(p.at(470, 520, 3.7, True), "talk", "skirt", "cloche", tone=0.3, shadow=False)
    c.hero(p.at(135, 530, 3.9), "talk", False)


@plate()
def cleo_in_bed(p: Pen) -> None:
    """A woman sits up in a hospital bed with a bandaged hand, and the hero sits at its foot."""
    c.flat(p, dark=True)
    p.solid(rect(190, 35, 220, 170), colour=GOLD)
    p.solid([rect(297, 35, 6, 170), rect(190, 115, 220, 6)])
    p.fill(rect(-5, 385, 610, 80), 0.15)
    p.fill(oval(75, 245, 32, 55), 0.02, bulge=0.3)
    k.person(
        p.at(125, 322, 2.9),
        k.Pose((0, -7), -8, ((18, -16), (28, -46)), ((48, -5), (48, -6))),
        "shirt",
        hair="curly",
        skin=0.4,
        tone=0.1,
        shadow=False,
    )
    p.fill(limb("186,222,11 208,186,17"), 0, edge=2)
    p.line("178,204 204,216|186,190 214,204|194,176 222,190", 1.4)
    c.bed(p.at(215, 405, 2.7))
    p.fill("100,312! 112,280 180,276 250,282 320,272 350,312! 230,330", 0.02, 10, bulge=0.25)
    k.chair(p.at(505, 425, 2.6, True))
    c.hero(p.at(505, 425, 2.6, True), "sit", False)


@plate()
def the_bathtub(p: Pen) -> None:
    """A smiling man lies in a claw-footed bath, talking on a red telephone."""
    c.flat(p, dark=True)
    for x in range(0, 600, 60):
        p.solid([rect(x + 2, y, 56, 56) for y in range(2, 350, 60)], colour=GOLD)
    k.person(
        p.at(235, 345, 4.3),
        k.Pose((0, -7), -22, ((-9, -38), (28, -22)), ((44, -16), (46, -8)), 6),
        "shirt",
        tone=0.02,
        shadow=False,
    )
    p.cut("176,162 184,170 196,166", 3)
    p.fill(
        [limb("160,146,7 172,186,6 200,186,6"), oval(160, 146, 12), oval(202, 186, 11)],
        0,
        edge=1.5,
        colour=RED,
    )
    p.line("204,196 170,240 110,230 70,270 50,330", 2.5)
    p.fill([oval(x, 272 + p.rand(-8, 6), p.rand(14, 24)) for x in range(150, 520, 24)], 0, edge=1.4)
    with p.halo(2):
        p.fill([limb("180,380,16 160,420,9"), limb("470,380,16 492,420,9")], 0, colour=GOLD)
        p.fill("105,285! 550,285! 520,365 450,395 200,395 135,365", 0.02, 0, 2.5, bulge=0.3)
        p.fill(limb("105,284,10 550,284,10"), 0, edge=2.5)
    p.fill([poly("15,375 30,335 72,335 87,375"), rect(22, 322, 58, 9)], 0, edge=2, colour=RED)
    p.fill(oval(51, 355, 12), 0)


@plate()
def the_offer(p: Pen) -> None:
    """On a roof, a man in a white suit offers the hero his hand. A huge sign says YOUR NAME HERE."""
    c.flat(p, dark=True)
    c.beams(p, 300, 100, RED)
    c.towers(p, 400, 130, True)
    p.solid(rect(240, 170, 120, 260))
    c.sign(p.at(300, 175, 1.35), "YOUR NAME", "HERE")
    p.fill(rect(-5, 395, 610, 70), 0.2, edge=2)
    c.gladhand(p.at(440, 432, 2.2, True), c.SHAKE)
    c.hero(p.at(190, 432, 2.2), "stand")


@plate()
def on_the_roofs(p: Pen) -> None:
    """The hero charges the iceman along the roof of a speeding railway coach, at sunset."""
    c.flat(p, GOLD)
    p.solid(oval(310, 230, 150), colour=RED)
    c.streaks(p, -30, 40, 250, 110)
    c.streaks(p, 400, 330, 640, 440)
    c.coach(p.at(300, 500, 1.75))
    c.january(p.at(470, 304, 2.4, True))
    c.hero(p.at(190, 304, 2.1), c.PUNCH)


@plate()
def the_trestle(p: Pen) -> None:
    """A railway coach stands at the very end of a broken trestle, high over a river, with the hero braced
    against it.
    """
    c.flat(p, GOLD)
    p.solid(oval(500, 330, 90), colour=RED)
    p.fill(rect(-5, 385, 610, 80), 0.5, pitch=7, wave=1)
    p.solid(rect(0, 225, 440, 14))
    for x in range(-10, 400, 85):
        p.line(
            poly(
                [
                    (x, 235),
                    (x, 450),
                    (x + 85, 345),
                    (x, 345),
                    (x + 85, 235),
                    (x + 85, 450),
                    (x, 345),
                    (x + 85, 345),
                    (x, 235),
                ]
            ),
            4,
        )
    p.line("438,230 470,246 478,280", 5)
    c.coach(p.at(150, 225, 1.15))
    c.hero(p.at(385, 226, 1.45, True), "push")
    c.noise(p.at(300, 50, 8), "SKREEEEE")


@plate()
def the_roof(p: Pen) -> None:
    """Under a huge electric sign, the hero faces a man in a white suit, whose left arm is long and black."""
    c.flat(p, GOLD)
    c.sign(p.at(300, 200, 1.8), "FAIRBROTHER")
    p.line([poly([(x, 200), (x + 60, 360), (x + 60, 200), (x, 360)]) for x in range(30, 560, 60)], 3)
    p.fill(rect(-5, 350, 610, 120), 0.08, edge=2)
    c.gladhand(p.at(460, 435, 2.7, True), "stand")
    with p.halo(2):
        p.solid(
            [
                limb("468,222,13 440,290,18 385,320,20 345,300,17"),
                *(
                    limb([(345, 300, 8), (315, 300 + n * 17, 6), (290, 296 + n * 30, 1.5)])
                    for n in (-2, -1, 0, 1)
                ),
            ]
        )
    c.hero(p.at(150, 438, 2.4), "lunge")


@plate()
def on_his_knees(p: Pen) -> None:
    """The hero's punch sends the man in the white suit flying, with the word POW."""
    c.flat(p, dark=True)
    c.beams(p, 340, 200, RED)
    c.burst(p.at(350, 215), 210)
    c.gladhand(p.at(470, 360, 2.7, True, -22), c.FLUNG, "", True)
    p.at(545, 90, 3.4, turn=30).fill(poly("-10,0 -5,0 -5,-5 5,-5 5,0 10,0 10,1.5 -10,1.5"), 0)
    c.hero(p.at(190, 440, 3.1), c.PUNCH)
    c.noise(p.at(190, 75, 14, turn=-8), "POW")


@plate()
def end_of_the_line(p: Pen) -> None:
    """A whole train streams out of the hero's open palm, tiny at first and then huge. Its engine carries
    the man in the white suit off over the city.
    """
    c.flat(p, dark=True)
    p.solid("132,322! 190,268 240,150 300,-10! 610,-10! 610,190! 420,280 270,338", colour=GOLD)
    c.towers(p, 465, 70, True)
    p.fill(rect(-5, 425, 190, 40), 0.15, edge=2)
    x, y = 143.0, 322.0
    for scale, turn in ((0.05, 2), (0.085, -4), (0.14, -13), (0.22, -23), (0.32, -31)):
        car = p.at(x, y, scale, turn=turn)
        c.coach(car.at(156, 0))
        x += 318 * scale * math.cos(math.radians(turn))
        y += 318 * scale * math.sin(math.radians(turn))
    engine = p.at(x, y, 0.68, turn=-33).at(160, 0)
    for n in range(5):
        engine.fill(oval(95 - n * 42, -188 - n * 3, 17 + n * 4), 0, edge=1.6)
    k.locomotive(engine)
    c.gladhand(engine.at(196, -12, 1.6, True), c.FLUNG, "", True)
    c.hero(
        p.at(72, 428, 2), k.Pose(lean=-5, hands=((-7, -50), (30, -56)), feet=((-11, -3), (11, -3)), nod=-14)
    )


@plate()
def the_flats(p: Pen) -> None:
    """Washing hangs between two tenements, each with a poster of the same smiling man."""
    c.flat(p, GOLD)
    c.towers(p, 400, 150)
    for x in (-5, 425):
        p.fill(rect(x, -5, 180, 420), 0, edge=3, colour=RED)
        p.solid([rect(x + u, y, 34, 48) for u in (20, 73, 126) for y in (20, 95, 170)])
        p.fill(rect(x + 30, 245, 120, 145), 0, edge=2.5)
        k.head(p.at(x + 88, 318, 5.4, x > 0), "boater")
        letters(p.at(x + 90, 374, 3), "VOTE", 1.2)
    for y in (50, 135, 220):
        p.line(f"175,{y} 300,{y + 14} 425,{y}", 1.6)
        for x in (215, 275, 335, 390):
            shirt = p.at(x, y + 13 - abs(x - 300) * 0.08, p.rand(0.8, 1.1))
            shirt.fill(poly("-24,0 24,0 26,16 14,16 14,44 -14,44 -14,16 -26,16"), 0, edge=1.5)
    p.fill(rect(-5, 410, 610, 50), 0.15, edge=2)


@plate()
def the_wife(p: Pen) -> None:
    """A white-haired woman sits in a wheelchair, under four portraits of brides."""
    c.flat(p, dark=True)
    for n, hair in enumerate(("bun", "plait", "curly", "long")):
        p.fill(oval(90 + n * 140, 85, 50, 62), 0, colour=GOLD)
        p.fill(oval(90 + n * 140, 85, 41, 53), 0, edge=2)
        k.head(p.at(92 + n * 140, 80, 3.2), hair=hair)
    p.solid(poly("330,175 470,175 590,450 210,450"), colour=RED)
    k.chair(p.at(430, 425, 2.8, True))
    k.person(p.at(430, 425, 2.8, True), "write", "dress", tone=0.02, hair="bun", grey=True, shadow=False)
    k.wheel(p, 432, 378, 56)
    c.hero(p.at(170, 436, 2.8), "kneel", False)


@plate()
def two_alarms(p: Pen) -> None:
    """The hero stands between two disasters. On the left, two men hang by a rope from a drifting airship.
    On the right, workers shout HELP in a flooding tunnel.
    """
    c.flat(p)
    c.beams(p, 140, 90)
    c.towers(p, 460, 75)
    k.airship(p.at(148, 85, 0.62, turn=-14))
    p.line("140,116 128,190 112,270 100,365", 2.4)
    for x, y in ((121, 262), (103, 358)):
        k.person(
            p.at(x, y, 0.85, turn=9),
            k.Pose(hands=((3, -110), (2, -116)), feet=((-14, -12), (12, -8)), nod=-20),
            "jacket",
            "cap",
            shadow=False,
        )
    with p.inside(poly("320,-10 610,-10 610,460 280,460")):
        p.fill(WHOLE, 0.85, rough=0.3)
        p.fill(arch(468, 365, 250, 290), 0.08, edge=3)
        p.line(
            [
                poly(
                    [
                        (468, 200),
                        (468 + 125 * math.cos(n * math.pi / 10), 200 - 125 * math.sin(n * math.pi / 10)),
                    ]
                )
                for n in range(11)
            ],
            2,
        )
        p.line([poly([(343, y), (593, y)]) for y in range(235, 365, 35)], 2)
        bore = arch(468, 365, 212, 270)
        p.solid(bore, colour=GOLD)
        with p.inside(bore):
            p.solid(arch(468, 300, 90, 130))
            p.fill("540,115! 590,150! 566,200 558,300! 520,300! 522,180", 0.02, edge=1.5)
            p.cut("552,135 535,195 533,280|568,152 549,200 546,280", 1.8)
            for x, y, pose in ((385, 335, "wave"), (490, 332, "cheer"), (438, 350, "cheer")):
                k.person(p.at(x, y, 1.4), pose, "shirt", "miner", colour=RED, shadow=False)
            k.waves(p, 282, 370, 4, 14, 0.45)
        p.line(bore, 3, closed=True)
        c.noise(p.at(462, 405, 6.5, turn=-3), "HELP")
    p.line(poly("320,-10 280,460"), 9, True)
    c.hero(p.at(292, 470, 2.2), "back", False)


@plate()
def all_aboard(p: Pen) -> None:
    """Two old people sit on a bench at sunset. One is wrapped in red."""
    c.flat(p, GOLD)
    p.solid(oval(300, 290, 190), white=True)
    c.towers(p, 400, 90)
    p.fill(rect(-5, 390, 610, 70), 0.1, edge=2)
    with p.halo():
        p.solid([rect(120, 352, 360, 14), rect(135, 360, 12, 70), rect(453, 360, 12, 70)])
    k.person(p.at(190, 432, 2.8), "sit", "jacket", "cap", tone=0.3, grey=True)
    k.person(p.at(410, 432, 2.8, True), "write", "skirt", hold="stick", colour=RED, grey=True, skin=0.2)
