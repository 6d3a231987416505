"""The way down the dale, the three crossings, and the endings."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, limb, oval, poly, rect


@plate()
def way_down(p: Pen) -> None:
    """The carrier looks down a long dale, where a stream winds toward far roofs."""
    k.sky(p, horizon=170)
    k.cloud(p, 150, 70, 220, 0.3)
    k.skyline(p, 178, 26, 0.8, lit=0, left=270, right=400)
    k.hill(p, "-10,90 150,120 320,180 470,130 610,80", (0.7, 0.15), depth=70)
    p.fill(limb("325,182,2 370,210,6 300,250,11 400,305,18 370,370,28 480,470,50"), 0.4, wave=0.9)
    for x, y, size in ((305, 262, 8), (405, 320, 13), (345, 380, 18), (430, 425, 22)):
        k.ripples(p, x, y, size * 2)
        k.rock(p, x, y, size, 0.7)
    k.reeds(p.at(385, 455, 0.9))
    k.drystone(p, (620, 330, 40), (440, 215, 10))
    things.cottage(p.at(215, 235, 0.55), False)
    k.tree(p.at(520, 400, 0.7))
    k.hill(p, "-10,320 130,345 260,420 300,470", (0.05, 0.2), 20)
    k.grass(p, (0, 370, 200, 445), 30)
    cast.carrier(p.at(115, 420, 2.4))


@plate()
def assessor(p: Pen) -> None:
    """In the rain, the assessor holds an umbrella at his desk, where a pair of tongs and a reading glass
    lie ready.
    """
    k.sky(p, (0.75, 0.35))
    k.skyline(p, 320, 90, 0.7)
    k.View(p, 230).wall(-4, 4.4, 4, 4.4, 0.8).paint(0.4, "stone")
    k.rain(p)
    p.glow(360, 220, 190, 0.85)
    k.held(p.at(292, 275, 5.2), "umbrella", 12)
    cast.sleath(p.at(415, 595, 4.4, True), k.Pose(lean=4, hands=((16, -58), (27, -72)), nod=4))
    p.fill(poly("60,342 540,342 590,432 10,432"), 0.06, edge=2)
    p.fill(rect(10, 432, 580, 20), 0.7)
    p.solid([limb("160,394,5 240,412,7"), oval(130, 384, 44, 28)])
    p.fill(oval(130, 383, 36, 21), 0.05, -50, colour=GOLD)
    p.cut("112,390 132,372|124,394 146,375", 1.6)
    things.tongs(p.at(460, 388, 5.4, True))


@plate()
def cause(p: Pen) -> None:
    """The assessor holds up Enoch Raistrick's slate in his tongs, and reads it."""
    k.sky(p, (0.9, 0.5), 450)
    k.skyline(p, 455, 110, 0.85)
    k.rain(p)
    p.glow(270, 200, 290, 0.9)
    cast.sleath(p.at(95, 790, 6.4), k.Pose(lean=9, hands=((10, -52), (30, -76)), nod=-4), True)
    things.slate(p.at(470, 215, 3.1, turn=-12), "ENOCH RAISTRICK", 0.95)


@plate()
def hippings(p: Pen) -> None:
    """Stepping stones cross a swollen river in a wood, toward an officer under a lantern on a pole."""
    k.sky(p, (0.85, 0.6))
    for x in (40, 190, 330, 570):
        k.tree(p.at(x, 215, 1))
    k.hill(p, "-10,205 300,200 610,215", (0.3, 0.5))
    k.water(p, 250, (0.7, 0.85), 0.15)
    p.solid([rect(500, 70, 6, 175), rect(460, 70, 44, 5)])
    p.glow(450, 150, 150, 0.9)
    k.lantern(p.at(465, 122, 2.2))
    k.person(p.at(425, 248, 1.35, True), "read", "coat", "peaked", "book", cloak=0)
    for n in range(7):
        across, y, size = 405 - n * 22 - n * n * 2.4, 266 + n * 14 + n * n * 2.2, 15 + n * 4.5
        k.ripples(p, across, y, size * 1.7)
        k.rock(p, across, y, size, 0.2, 0.5)
    k.rain(p, 120)
    k.hill(p, "370,470 430,400 610,370", (0.1, 0.3))
    cast.herd(p.at(520, 440, 1.9, True), "point")


@plate()
def ice_wagon(p: Pen) -> None:
    """A lad with a bucket stands by a horse and a wagon loaded with blocks of ice, in the rain."""
    k.sky(p, (0.85, 0.45))
    k.hill(p, "-10,200 200,150 610,260", (0.8, 0.6))
    k.hill(p, "-10,330 610,345", (0.1, 0.2), rough=0.15)
    k.rain(p, 170)
    k.smoke(p.at(130, 180, 1.3), 90, -40, 0.03)
    for x, y in ((65, 262), (135, 262), (205, 262), (262, 262), (100, 216), (170, 216), (235, 216)):
        things.ice_block(p.at(x, y, 1.55))
    k.horse(p.at(435, 410, 2), 0.7)
    k.cart(p.at(170, 410, 2))
    p.fill(rect(105, 260, 130, 42), 0.05, colour=RED)
    letters(p.at(170, 281, 4.6), "ICE", 1, True)
    k.person(p.at(565, 438, 1.9, True), "hold", "jacket", "brim", "bucket", tone=0.3)


@plate()
def the_desk(p: Pen) -> None:
    """Slates are stacked by the open Roll, where a ruler lies ready across the names."""
    p.fill(WHOLE, 0.66, 4, wave=1.2)
    p.vignette()
    book = p.at(350, 200, 1.1, turn=6)
    things.ledger(book)
    for n, name in enumerate(("MARTHA COATES", "WILL SPENSLEY", "OLD PRATT")):
        letters(book.at(102, -80 + n * 30, 2.2), name)
    for y in range(-88, 100, 22):
        things.writing(book, -180, y, 165)
        if y > 10:
            things.writing(book, 22, y, 165)
    ruler = p.at(400, 300, turn=-14)
    with ruler.halo():
        ruler.fill(rect(-170, -18, 340, 36), 0, edge=1.6, colour=GOLD)
    ruler.line([f"{x},-18 {x},{-2 if x % 40 == 0 else -9}" for x in range(-160, 170, 10)], 1.3)
    for n in range(5):
        things.slate(p.at(105 + n * 4, 390 - n * 24, 2.3, turn=p.rand(-16, 12)))


@plate()
def towpath(p: Pen) -> None:
    """The carrier sets off along a towpath toward a low sun, past a moored barge."""
    k.sky(p, (0.7, 0.05), 220)
    k.sun(p, 330, 185, 32, True)
    k.hill(p, "-10,170 150,190 330,222 610,200", (0.7, 0.5))
    k.water(p, 232, glint=330)
    k.barge(p.at(470, 315, 0.8, True))
    p.fill("-10,228! 290,228! 270,270 330,360 400,460! -10,460!", (0.25, 0.1), -15)
    k.road(p, "230,470,100 200,330,45 235,262,18 270,230,5")
    k.tree(p.at(50, 300, 1.15))
    k.grass(p, (0, 330, 110, 445), 30)
    cast.carrier(p.at(215, 415, 2.1))
    k.reeds(p.at(430, 460, 1.3))


@plate()
def by_water(p: Pen) -> None:
    """A slate skips across the river toward a weir, and on the bridge a man in a top hat holds
    empty tongs."""
    k.sky(p, (0.65, 0.2), 230)
    k.hill(p, "-10,190 300,170 610,130", (0.05, 0.2))
    k.water(p, 225, (0.65, 0.8), 0.1)
    cast.sleath(p.at(110, 192, 1.55), cast.OFFERING, True)
    k.bridge(p.at(300, 275), 700, 112, 4, hump=12)
    p.fill(poly("-10,400 610,370 610,460 -10,460"), (0.9, 0.1, 0), 95, wave=0.4)
    k.specks(p, (0, 415, 600, 450), 160, 4)
    k.ripples(p, 310, 335, 70)
    p.cut("175,75 260,150 308,328|316,328 360,280 400,272", 4, True)
    things.slate(p.at(480, 295, 2.3, turn=16), "ENOCH RAISTRICK", 0.02, GOLD)


@plate()
def sold_up(p: Pen) -> None:
    """A flock is driven down out of the fells, and after it comes a cart of children."""
    k.sky(p, (0.85, 0.3), 200)
    k.hill(p, "-10,70 170,90 400,190 610,170", (0.85, 0.5), depth=70)
    k.hill(p, "-10,260 300,275 610,290", (0.15, 0.3), 8, 0.2)
    for x, hair in ((125, "short"), (165, "plait"), (205, "short")):
        cast.child(p.at(x, 268, 1.6, True), "stand", hair=hair, tone=0.2)
    cast.child(p.at(75, 266, 1.8, True), "mourn", colour=RED)
    k.horse(p.at(345, 335, 1.5))
    k.cart(p.at(140, 335, 1.5))
    for x, y in (
        (520, 335),
        (440, 365),
        (560, 380),
        (330, 395),
        (470, 420),
        (200, 425),
        (370, 445),
        (570, 448),
    ):
        k.sheep(p.at(x, y, y / 250))
    k.rain(p, 130)
