"""Boats and vehicles, seen from the side and heading right. The origin is on the ground or the water."""

import math

from tools.plates.block import GOLD, RED
from tools.plates.pen import Pen
from tools.plates.shapes import arch, limb, oval, poly, rect


def wheel(p: Pen, x: float, y: float, radius: float, spokes: int = 12) -> None:
    turns = [n * math.tau / spokes + 0.1 for n in range(spokes)]
    rim = [oval(x, y, radius), oval(x, y, radius * 0.84)[::-1]]
    with p.halo(0.7):
        p.solid(
            [
                limb(
                    [
                        (x, y, radius * 0.035),
                        (x + radius * 0.9 * math.cos(a), y + radius * 0.9 * math.sin(a), radius * 0.035),
                    ],
                    False,
                )
                for a in turns
            ]
        )
        p.fill(poly([*rim[0], *rim[1]]), 0.55, 45, 1.2)
        p.fill(oval(x, y, radius * 0.17), 0.3)


def boat(p: Pen, tone: float = 0.6, sail: bool = False) -> None:
    """A rowing boat to a person's scale. Draw its people first, at (0, -8)."""
    with p.halo():
        if sail:
            p.solid(rect(16, -210, 3.4, 190))
            p.fill("14,-200! -40,-176! -70,-110 -82,-52! -30,-54 14,-46!", 0.15, 80, bulge=0.35, colour=RED)
            p.fill("22,-196! 66,-120 94,-38! 56,-48 28,-46! 32,-120", 0.08, 70, bulge=0.3)
        p.fill(
            "-84,-28! -20,-21 50,-24 96,-38! 84,-10 66,3! -72,3! -80,-10", (tone - 0.2, tone + 0.3), -2, 1.4
        )
        p.cut("-83,-25 -20,-18 50,-21 94,-35|-80,-15 -20,-9 50,-12 87,-21", 1.8, white=True)


def barge(p: Pen, colour: int = RED) -> None:
    """A canal boat, 420 long, to a person's scale. The steerer stands at (-185, -26)."""
    with p.halo():
        p.solid([rect(-120, -92, 7, 26), limb("-214,-24,2 -212,-62,2 -186,-70,1.4")])
        p.fill(poly("-160,-26 -156,-68 -50,-68 -46,-26"), 0.15, colour=colour)
        p.fill([oval(x, -48, 7) for x in (-130, -80)], 0, edge=1.6, colour=GOLD)
        p.fill(poly("-44,-26 -30,-62 140,-62 166,-26"), 0.4, 80, bulge=0.4)
        p.line([f"{x},-62 {x + 4},-26" for x in range(-16, 140, 30)], 1.2)
        p.fill("-210,-30! 0,-25 160,-28 212,-42! 204,-12 186,3! -196,3!", 0.85, edge=1.4)
        p.cut("-208,-24 0,-19 160,-22 208,-35", 2.4, white=True)


def ship(p: Pen, tone: float = 0.08, furled: bool = False) -> None:
    """A three-masted ship, 300 long and 250 high."""
    with p.halo():
        p.line("178,-76 66,-196|66,-196 0,-240|0,-240 -68,-180|-68,-180 -122,-66|150,-66 66,-140", 0.7)
        for x, height in ((-68, 185), (0, 245), (66, 205)):
            p.line([f"{x},{-height * 0.72} {x + d},-34" for d in (-26, -19, -12, 14)], 0.6)
            p.solid(poly([(x - 2.4, -30), (x - 0.8, -height), (x + 0.8, -height), (x + 2.4, -30)]))
            p.fill(
                f"{x},{-height}! {x + 12},{-height - 1} {x + 28},{-height + 5}! {x},{-height + 9}!",
                0,
                edge=0.6,
                colour=RED,
            )
            for level, size in ((0.52, 1), (0.75, 0.8), (0.92, 0.55)):
                s = p.at(x, -height * level, size * height / 230, turn=-5)
                s.fill(
                    "-38,0! 38,0! 30,6 0,7 -30,6"
                    if furled
                    else "-34,0! 34,0! 46,26 42,58! 8,49 -30,60! -25,28",
                    tone,
                    85,
                    bulge=0.4,
                )
                s.line("-41,0 41,0", 2)
        if not furled:
            p.fill("82,-176! 172,-78! 136,-82 110,-72! 106,-120", tone, 60, bulge=0.3)
        p.solid(limb("104,-44,2.6 180,-77,1"))
        p.fill(
            "-128,-68! -84,-60! -82,-46! -10,-36 70,-42! 72,-52! 120,-56! 110,-22 88,4! -104,4! -116,-26",
            (0.55, 0.95),
            -2,
            1.4,
        )
        p.cut("-120,-40 -10,-27 112,-38|-114,-20 -10,-9 102,-17", 2.2, white=True)
        p.solid(
            [rect(x, -23 - abs(x) * 0.06, 6, 5) for x in range(-84, 90, 21)]
            + [rect(x, -57, 5, 8) for x in (-118, -108, -98)],
            colour=GOLD,
        )


def steamer(p: Pen, tone: float = 0.85) -> None:
    """It is 320 long. The top of its funnel is at (-22, -128)."""
    with p.halo():
        p.line("-156,-42 -110,-130|-110,-130 92,-150|92,-150 160,-56", 0.6)
        p.line("-108,-36 -110,-132|96,-40 92,-152|96,-56 50,-104", 2)
        p.fill(poly("-30,-70 -35,-128 -10,-128 -4,-70"), 0.2, 90, bulge=0.5, colour=RED)
        p.solid(poly("-34,-116 -35,-129 -10,-129 -9,-116"))
        p.fill([rect(-76, -60, 134, 28), rect(-56, -78, 104, 19), rect(12, -94, 32, 17)], 0.06)
        p.solid(
            [
                rect(x, y, 5, 7)
                for y, a, b in ((-54, -68, 52), (-73, -48, 42), (-90, 16, 40))
                for x in range(a, b, 11)
            ]
        )
        p.line("-82,-60 64,-60|-62,-78 54,-78", 1.8)
        p.fill("-160,-42! -40,-34 80,-38 162,-56! 150,4! -138,4! -144,-18", tone, edge=1.4)
        p.solid([oval(x, -24, 2.3) for x in range(-120, 136, 17)], colour=GOLD)


def cart(p: Pen, covered: bool = False) -> None:
    """It is to a person's scale. A horse in the shafts stands at (135, 0)."""
    p.shadow(66)
    with p.halo():
        if covered:
            p.fill("-72,-76! -80,-128 -62,-148 0,-142 56,-148 72,-128 64,-76!", 0.1, 90, bulge=0.45)
            p.line([f"{x},-76 {x - 3},-116 {x},-143" for x in (-40, -4, 32)])
        p.fill(poly("-74,-78 68,-78 62,-42 -68,-42"), 0.4)
        p.line("-72,-66 66,-66|-70,-54 64,-54", 1.2)
        p.solid(limb("60,-48,2.4 160,-66,1.8"))
    wheel(p, -38, -33, 33)
    wheel(p, 42, -27, 27)


def mine_cart(p: Pen) -> None:
    p.shadow(36)
    with p.halo():
        p.fill("-34,-52! -22,-66! -8,-62! 4,-72! 20,-62! 34,-52!", 0.7, 40, rough=1)
        p.fill(poly("-40,-54 40,-54 32,-14 -32,-14"), 0.4, 90, 1.4, bulge=0.4)
        p.fill(rect(-42, -56, 84, 6), 0.1)
    wheel(p, -19, -11, 11, 6)
    wheel(p, 19, -11, 11, 6)


def motor_car(p: Pen, colour: int = 0) -> None:
    """A saloon of the 1920s, to a person's scale."""
    p.shadow(110)
    with p.halo():
        p.fill(
            "-104,-26! -106,-62 -94,-96 -78,-102 20,-101! 32,-66! 100,-62! 104,-26!",
            0.25 if colour else 0.8,
            bulge=0.5,
            colour=colour,
        )
        p.fill([rect(-80, -92, 42, 24), poly("-32,-92 14,-92 22,-68 -32,-68")], 0.1, 60)
        p.line(
            ["-35,-66 -35,-30|26,-64 26,-30|-102,-62 98,-58", [f"{x},-54 {x},-42" for x in range(44, 70, 6)]],
            0.9,
            white=True,
        )
        p.fill(oval(106, -58, 6, 8), 0, colour=GOLD)
        for x in (-66, 76):
            p.fill(oval(x, -21, 21), 0.95)
            p.fill(oval(x, -21, 13), 0.05)
            wheel(p, x, -21, 13)
        p.cut("-100,-20 -86,-44 -56,-46 -36,-22 30,-22 58,-44 86,-47 106,-30", 4, white=True)


def locomotive(p: Pen) -> None:
    """It is 330 long. The top of its chimney is at (108, -168)."""
    with p.halo():
        p.fill(
            [poly("100,-120 96,-168 122,-168 116,-120"), arch(30, -120, 28, 28), arch(-24, -120, 16, 20)],
            0.7,
            90,
            bulge=0.6,
        )
        p.fill("-80,-126! 128,-126! 138,-96 128,-64! -80,-64!", (0.7, 0.05, 0.6, 0.95, 1))
        p.fill([rect(x, -126, 4, 62) for x in (-40, 10, 60, 96)], 0.1, colour=GOLD)
        p.fill(rect(-150, -152, 74, 96), 0.3, 90, colour=RED)
        p.fill(arch(-112, -106, 36, 36), 0, colour=GOLD)
        p.solid([rect(-162, -160, 96, 9), rect(-160, -64, 304, 24), poly("140,-50 176,-4 132,-4")])
        p.fill(rect(130, -142, 16, 17), 0, colour=GOLD)
    for x, radius in ((-100, 38), (-18, 38), (64, 20), (110, 20)):
        p.fill(oval(x, -radius, radius), 0.1)
        wheel(p, x, -radius, radius)
    p.fill([limb("-90,-24,3.4 -8,-24,3.4 80,-52,3", False), rect(76, -64, 44, 22)], 0.1, bulge=0.4)


def biplane(p: Pen, colour: int = RED) -> None:
    """It is 260 long, and the origin is under its wheels."""
    with p.halo():
        p.line("52,-44 62,-14 76,-44|-112,-44 -120,-30", 2.4)
        p.fill("-96,-62! -112,-96 -132,-94 -134,-52!", 0.15, 90, colour=colour)
        p.fill(
            "-130,-58! -20,-76! -4,-72 14,-79! 90,-78 102,-62 90,-42 10,-40 -128,-48!",
            0.25,
            bulge=0.6,
            colour=colour,
        )
        p.fill("-90,-54! -136,-56! -146,-46! -108,-46!|22,-48! 74,-50 40,-24 -14,-22!", 0.08, 140)
        p.line("0,-26 8,-102|38,-28 48,-104|0,-26 48,-104|38,-28 8,-102|40,-78 44,-112|66,-78 70,-116", 1.3)
        p.fill("-10,-100! 46,-102 104,-130 56,-130!", 0.1, 150, 1.3)
        p.fill("104,-62! 102,-90 106,-106 109,-90|104,-62! 102,-34 106,-18 109,-34", 0.6)
        p.fill(oval(62, -13, 13), 0.9)
        p.fill(oval(62, -13, 6), 0)


def airship(p: Pen) -> None:
    """It is 400 long, and centred on the origin."""
    with p.halo():
        p.fill("-130,-30! -176,-62! -204,-60! -196,-4! -196,4! -204,60! -176,62! -130,30!", 0.2, colour=RED)
        p.line("-20,46 -10,68|20,50 14,68|60,48 60,68|100,42 80,68")
        p.fill(
            "-200,0! -120,-36 0,-52 120,-46 184,-22 200,0 184,22 120,46 0,52 -120,36",
            0.25,
            edge=1.4,
            bulge=0.65,
        )
        p.line([f"-200,0 -120,{y * 0.7} 0,{y} 120,{y * 0.9} 200,0" for y in (-36, -14, 14, 36)], 0.8)
        p.fill("-20,64! 92,64! 88,80 70,86 -8,84", 0.8)
        p.solid([rect(x, 69, 7, 7) for x in range(-4, 80, 12)], colour=GOLD)
