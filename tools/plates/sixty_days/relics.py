"""The three places where a relic lies: the Ice, the Salt and the Tombs."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, arch, jagged, limb, mirrored, oval, poly, rect
from tools.plates.sixty_days.parts import (
    bowl,
    ground,
    hero,
    river,
)


@plate()
def the_ice(p: Pen) -> None:
    """A glacier ends in a cliff of ice between two peaks. A river runs from a cave hung with icicles."""
    p.fill(WHOLE, 1, edge=0)
    k.stars(p, 60, 120)
    k.mountain(p, 40, 260, 380, 240, 0.85)
    k.mountain(p, 570, 260, 380, 250, 0.85)
    for left, right, top in ((170, 400, 70), (110, 470, 104), (10, 560, 146)):
        for x in range(left, right, 52):
            y = top + abs(x - 280) ** 2 / 1100 + p.rand(-16, 16)
            p.fill(
                poly([(x - 14, 400), (x - 4, y + 26), (x + 20, y), (x + 54, y + 14), (x + 66, 400)]),
                0,
                edge=1.1,
            )
            p.fill(
                poly([(x + 20, y), (x + 54, y + 14), (x + 50, p.rand(280, 400)), (x + 28, y + 70)]),
                (0.55, 0.2),
                85,
                0,
            )
    mouth = jagged("190,392 204,290 270,222 360,214 436,280 460,392", 0.06, 3)
    p.solid(mouth)
    with p.inside(mouth):
        p.fill(
            [
                poly([(x - 9, 200), (x - 7, y), (x, y + p.rand(26, 70)), (x + 7, y), (x + 9, 200)])
                for x in range(214, 440, 16)
                for y in [214 + (x - 322) ** 2 / 200]
            ],
            0,
            edge=0.8,
        )
    ground(p, "-9,376 300,388 610,372", 0.95)
    river(p, "330,366,8 350,390,26 420,420,50 440,462,90")
    k.rock(p, 570, 420, 40)
    k.rock(p, 50, 440, 44)
    hero(p.at(150, 434, 1))


@plate()
def the_salt(p: Pen) -> None:
    """In a mine, glittering white pillars hold up the roof over a black lake. A figure lifts a torch beside
    a cart.
    """
    p.fill(WHOLE, 1, edge=0)
    for size, tone in ((0.3, 0.72), (0.56, 0.42), (1, 0.02)):
        row = p.at(330, 250 + 100 * size, size)
        for x in range(-1000, 1001, 400):
            pillar = row.at(x, 0)
            pillar.fill(
                jagged(
                    "-58,0 -36,-50 -32,-170 -80,-260 -204,-310 -250,-600 250,-600 204,-310 80,-260 "
                    "34,-170 38,-50 60,0 -58,0",
                    0.07,
                    p.seed(),
                    2,
                ),
                tone,
                80,
                0,
            )
            pillar.fill(
                jagged("60,0 38,-50 34,-170 80,-260 190,-304 70,-286 12,-190 16,-40 24,0", 0.07, p.seed(), 2),
                tone + 0.24,
                70,
                0,
            )
            pillar.cut(
                [poly([(-p.rand(20, 50), y), (p.rand(20, 50), y)]) for y in range(10, 100, 10)], 3, white=True
            )
            for y in range(10, 340, 17) if size == 1 else ():
                crystal = pillar.at(
                    p.rand(-26, 8) * (1 + max(0, y - 240) / 14), -y, p.rand(0.7, 1.4), turn=p.rand(-30, 30)
                )
                crystal.fill(poly("0,-9 8,-5 8,5 0,9 -8,5 -8,-5"), 0, edge=0.7)
                crystal.solid(poly("0,0 8,-5 8,5 0,9"))
                crystal.line(poly("0,0 -8,-5"), 0.7)
    k.stars(p, 90, 300)
    ground(p, "-9,416 160,410 300,404 460,436 610,430")
    for x, y, size in poly("40,432,1.3 360,440,.8 570,446,1.2"):
        for turn in (-35, 30, 0):
            p.at(x, y, size, turn=turn).fill(poly("-8,0 -9,-30 0,-42 9,-30 8,0"), 0, 90, across=(0, 0, 0.6))
    with p.halo():
        k.mine_cart(p.at(470, 436, 1.5))
    p.glow(310, 300, 60, 1, gold=True)
    hero(p.at(272, 428, 1), torch=True)


@plate()
def the_tombs(p: Pen) -> None:
    """Little stone houses with stepped roofs climb a hillside. There is a skull at every window."""
    k.sky(p, (1, 0.6, 0.3), 260)
    k.moon(p, 110, 84, 32)
    ground(p, "-9,270 180,210 400,130 610,100", (0.5, 0.8))
    k.grass(p, (0, 290, 600, 445), 50, 14, white=True)
    for x, y, size in poly(
        "420,146,.45 510,130,.45 330,180,.5 570,190,.6 240,222,.6 460,226,.7 140,262,.65 350,280,.85 "
        "50,320,.85 250,350,1.05 520,420,1.75 370,446,1.3"
    ):
        tomb = p.at(x, y, size)
        with tomb.halo():
            tomb.fill(poly("-36,0 -32,-62 32,-62 36,0"), 0.04, 90, 1.3, across=(0, 0, 0, 0.5))
            for step in range(6):
                half = 39 - step * 6.2
                tomb.fill(rect(3 - half, -70 - step * 10, half * 2 - 6, 10), 0.1, 90, across=(0, 0, 0.5))
                tomb.solid(rect(-half, -63 - step * 10, half * 2, 3.4))
            tomb.solid([rect(-16, -49, 28, 31), poly("-4,-120 0,-132 4,-120")])
            tomb.line([rect(a, b, 9, 5)[1:] for a, b in poly("-31,-12 -12,-9 8,-13 -30,-36 16,-40")], 0.6)
            k.skull(tomb.at(-2, -20, 1.65))
    hero(p.at(120, 440, 1.2))


@plate()
def the_king(p: Pen) -> None:
    """Underground, a dead king in a crown sits at a stone table and holds out a golden bowl. His dead lords
    sit round an empty cushion.
    """
    p.fill(WHOLE, 1, edge=0)
    p.glow(300, 220, 320, 0.75)
    p.line([arch(300, 460, width, height) for width, height in ((400, 450), (520, 520))], 9)
    p.fill(arch(300, 340, 210, 310, True), 0.92, 90, 2)
    for x, y, size in poly("150,300,.8 450,300,.8 70,350,1.05 530,350,1.05"):
        lord = p.at(x, y, size, x > 300)
        with lord.halo():
            lord.fill(
                "-2,-106 20,-96 24,-62 38,-44 50,130! -54,130! -42,-40 -24,-66 -20,-94",
                0.78,
                80,
                bulge=0.4,
                colour=GOLD,
            )
        _death_mask(lord.at(4, -72, 0.58, turn=16))
    king = p.at(300, 190)
    with king.halo():
        king.fill(mirrored("0,-10 40,-4 76,20 96,140! 0,140"), 0.4, 85, bulge=0.5, colour=RED)
        king.cut("-50,20 -58,80 -54,130|50,20 58,80 54,130", 3)
        king.fill(mirrored("0,-84 36,-76 42,-30 50,14! 30,4 20,50! 8,40 0,66!"), 0.3, 90, wave=0.4)
    _death_mask(king.at(0, -38, 1.15), eyes=True)
    king.fill(poly("-35,-66 -44,-116 -22,-92 0,-126 22,-92 44,-116 35,-66"), 0.05, edge=1.5, colour=GOLD)
    king.solid([oval(x, -78, 4) for x in (-20, 0, 20)], colour=RED)
    p.fill(poly("170,322 430,322 560,460 40,460"), (0.1, 0.4), edge=1.6)
    p.cut(jagged("150,350 230,390 220,450", 0.16, 3), 2)
    bowl(p.at(300, 326, 1.25), tone=0.08)
    for side in (False, True):
        arm = p.at(300, 300, flip=side)
        arm.fill(
            [
                limb("90,-10,7 72,22,5 52,18,6", False),
                [
                    limb(f"54,18,2.8 {44 - n * 7},{2 + n * 5},2.6 {44 - n * 11},{-10 + n * 6},2", False)
                    for n in range(4)
                ],
            ],
            0.04,
            edge=1.2,
        )
    with p.halo():
        p.fill(
            "254,384! 300,390 346,384! 350,404 362,424! 300,420 238,424! 250,404", 0.15, bulge=0.5, colour=RED
        )


def _death_mask(p: Pen, eyes: bool = False) -> None:
    """A dried face, 80 high, centred on the origin."""
    p.fill(mirrored("0,-40 24,-32 30,-8 29,8! 20,16 17,32 0,42"), 0.22, 70, 1.2, bulge=0.6, pitch=2.6)
    for side in (False, True):
        half = p.at(0, 0, flip=side)
        half.solid("4,-4! 9,-13 24,-8! 22,3 11,4|27,10! 15,14 16,30! 20,18|0,3! 5,15! 0,13!")
        half.cut("2,-20 12,-19 24,-13|3,-27 12,-27 21,-23", 1)
        if eyes:
            half.solid("9,-2! 13,-5.6 19,-2! 14,-0.4", white=True)
            half.solid(oval(13.6, -3, 2))
            half.cut("14,3 15,9 13,18", 1.8, white=True)
    p.solid("-13,24! 0,21 13,24! 9,32 -9,32")
    p.solid([rect(x, 22, 3, 4.6) for x in (-9.4, -5.4, -1.4, 6.4)], white=True)
