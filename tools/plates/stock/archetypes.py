"""The eight kinds of foe, each shown using its rule. The foe is in red."""

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import Shape, limb, mirrored, oval, poly


def _hero(p: Pen, pose: str | k.Pose, hold: str = "sword") -> None:
    k.person(p, pose, "jacket", "brim", hold, tone=0.85)


def _ground(p: Pen, horizon: float = 250) -> k.View:
    k.sky(p, (0.5, 0.03))
    k.hill(
        p,
        f"-10,{horizon - 30} 180,{horizon - 12} 420,{horizon - 36} 610,{horizon - 14}",
        (0.4, 0.15),
        depth=30,
    )
    k.hill(p, f"-10,{horizon + 8} 300,{horizon} 610,{horizon + 8}", (0.14, 0.04), -6, 0.1)
    return k.View(p, horizon)


@plate("any")
def minion(p: Pen) -> None:
    """Five small hooded foes with knives and sticks close in on one traveller from every side."""
    v = k.View(p, 170)
    k.room(v, 9, 4, 8, "stone", "flags", 0.3)
    p.vignette(amount=0.3)
    p.glow(300, 250, 260)
    for x, y, scale, pose, hold in ((190, 322, 1.8, "strike", "stick"), (415, 322, 1.8, "strike", "axe")):
        k.person(p.at(x, y, scale, x > 300), pose, "tunic", "hood", hold, colour=RED, child=True)
    _hero(p.at(300, 365, 2.4), "guard")
    for x, y, pose, hold in (
        (70, 372, "run", "stick"),
        (140, 430, "lunge", "knife"),
        (490, 425, "lunge", "knife"),
    ):
        k.person(p.at(x, y, 2.3, x > 300), pose, "tunic", "hood", hold, colour=RED, child=True)


@plate("any")
def soldier(p: Pen) -> None:
    """A helmeted soldier braces a tall shield, and a sword glances off it. His back is unguarded."""
    v = _ground(p, 290)
    k.battlements(v, -9, 17, (14, 6, 3), tone=0.2)
    p.glow(330, 220, 220)
    k.grass(p, (0, 390, 600, 445), 26)
    braced = k.Pose((0, -45), 12, ((-12, -56), (27, -60)), ((-26, -3), (18, -3)), -8)
    k.person(p.at(195, 415, 3.2), braced, "tunic", "helm", other="spear", tone=0.6, beard=True, girth=1.25)
    shield = p.at(292, 262)
    with p.halo(2):
        shield.fill(mirrored("0,-118 46,-100! 48,10 30,84 0,132!"), 0.1, 80, 2, bulge=0.4)
        shield.fill(mirrored("0,-108 38,-93! 40,10 24,78 0,116!"), 0.15, 80, bulge=0.4, colour=RED)
        shield.fill(oval(4, -20, 17, 21), 0.15, bulge=0.7, colour=GOLD)
    _hero(p.at(543, 410, 2.4, True), "lunge")
    for angle in np.radians((-85, -55, -25, 30, 60)):
        way = np.array([np.cos(angle), np.sin(angle)])
        p.cut(np.array([(342, 214) + way * 12, (342, 214) + way * 52]), 4)


@plate("any")
def brute(p: Pen) -> None:
    """A huge man charges head down along a marked lane towards a wall, as a traveller steps aside."""
    v = _ground(p, 235)
    v.box(3.3, 3.7, (1.2, 3, 2.6), tone=0.3, finish="stone")
    p.fill(poly("0,362 410,362 410,342 500,385 410,432 410,410 0,410"), 0.12, colour=GOLD, edge=2)
    _hero(p.at(412, 322, 1.6, True), "recoil")
    for x, y, size in ((40, 385, 120), (95, 395, 80)):
        k.cloud(p, x, y, size)
    p.cut("14,150 70,150 140,152|10,185 60,185 105,186|20,220 50,220 85,221|40,115 110,116 190,120", 4)
    man = p.at(200, 400)
    man.shadow(60)
    with p.halo(2):
        man.fill(
            [limb("-20,-130,30 -72,-78,21 -130,-62,13", False), limb("-134,-66,13 -140,-26,10")],
            0.9,
            bulge=0.4,
        )
        man.fill(
            [limb("70,-215,26 112,-170,21 160,-186,14", False), oval(168, -190, 20)], 0.25, 40, bulge=0.5
        )
        man.fill(
            [limb("-10,-130,33 54,-86,24 36,-18,14", False), limb("34,-13,14 72,-9,10")], 0.78, bulge=0.5
        )
        man.fill(
            "-54,-138! -40,-200 10,-262 66,-280 108,-250 102,-190 60,-140 16,-104!",
            0.2,
            40,
            bulge=0.55,
            colour=RED,
        )
        man.solid(poly("-55,-150 -57,-132 14,-98 26,-112"))
        k.head(man.at(116, -246, 4.6, turn=22), hair="bald", beard=True)
        man.fill([limb("46,-236,33 -16,-206,24 14,-160,16", False), oval(22, -150, 22)], 0.14, 40, bulge=0.55)
        man.cut("30,-164 40,-154|22,-158 36,-144|14,-150 28,-136", 2)


@plate("any")
def skirmisher(p: Pen) -> None:
    """An archer draws a bow and takes aim at a distant traveller, who runs for the cover of a rock."""
    _ground(p, 270)
    k.pine(p.at(380, 275, 0.5))
    k.pine(p.at(345, 275, 0.38))
    k.grass(p, (0, 340, 600, 445), 40)
    p.glow(170, 190, 220)
    _hero(p.at(478, 305, 1.25), "run", "")
    k.rock(p, 562, 318, 46, 0.6, 2.2)
    p.line(oval(490, 222, 34), 2.4, closed=True)
    p.line(
        [
            poly(f"{x},{181 + (x - 310) * 0.22} {x + 12},{183.6 + (x - 310) * 0.22}")
            for x in range(330, 450, 22)
        ],
        2.4,
    )
    archer = p.at(130, 425, 3.4)
    drawn = k.Pose((0, -50), 0, ((34, -77), (38, -77)), ((-16, -3), (16, -3)), 4)
    archer.fill(limb("-3,-75,3.8 -23,-80,3.2 1,-82,2.4", False), 0.2, bulge=0.5, colour=RED)
    k.person(archer, drawn, "tunic", "hood", colour=RED)
    archer.fill(oval(3, -80.5, 2.4), 0.03)
    bow = archer.at(36, -76, turn=9)
    with p.halo():
        bow.fill(limb("-13,-40,0.6 -4,-26,1.3 1,0,1.8 -4,26,1.3 -13,40,0.6"), 0.9)
        bow.line(poly("-13,-40 -32,0 -13,40"), 1)
        bow.line(poly("-32,0 14,0"), 2)
        bow.solid([poly("12,-2.4 19,0 12,2.4"), poly("-33,-2.4 -26,0 -33,2.4")])


@plate("any")
def beast(p: Pen) -> None:
    """A wolf springs through the air at a traveller, who kneels behind a raised spear."""
    _ground(p, 330)
    p.fill(oval(250, 170, 105), 0.05, colour=GOLD)
    for x, scale in ((40, 0.6), (100, 0.45), (575, 0.7)):
        k.pine(p.at(x, 338, scale))
    k.grass(p, (0, 370, 600, 445), 36)
    p.shadow(80, 220, 410)
    p.cut("24,395 36,330 66,285|48,400 58,350 80,315", 3)
    wolf = p.at(225, 190, 1.12, turn=-4)
    with p.halo(2):
        wolf.fill([limb("-62,10,18 -82,50,10 -118,62,6 -132,88,6"), limb("56,6,14 96,34,8 140,38,6")], 0.95)
        wolf.fill(limb("-78,-4,7 -120,-4,14 -165,-22,2"), 0.75, 10, bulge=0.5)
        wolf.fill(poly("74,-46 70,-82 96,-54"), 0.9)
        body: Shape = [
            "-88,4 -60,-24 0,-32 50,-44 92,-54 116,-42 152,-38! 152,-27! 112,-20! 144,-6! 138,1! "
            "96,-4 66,24 20,30 -30,18 -66,30",
            limb("-62,6,24 -62,48,12 -102,76,6 -108,104,6"),
            limb("46,4,20 76,48,9 124,62,7"),
        ]
        wolf.fill(body, 0.72, 70, bulge=0.55, wave=0.3)
        wolf.fill(poly("112,-20 150,-27 141,-8"), 0.1, colour=RED)
        wolf.solid(
            [
                poly("140,-27 143,-15 147,-28"),
                poly("128,-25 131,-17 134,-26"),
                poly("133,-11 138,-20 140,-8"),
            ],
            white=True,
        )
        wolf.solid(poly("100,-42 114,-37 103,-34"), colour=GOLD)
        wolf.cut("128,58 138,64 140,72|124,64 132,70 132,78|144,34 154,38 157,46", 3)
    guard = k.Pose((-2, -28), -4, ((6, -40), (22, -56)), ((-27, -4), (20, -3)), -18, grip=14)
    _hero(p.at(515, 425, 2.4, True), guard, "spear")


@plate("any")
def schemer(p: Pen) -> None:
    """A man in a top hat stays back by a pillar, and points his henchman at a traveller."""
    v = k.View(p, 220)
    room = k.room(v, 9, 4.4, 8, "panels", "chequer", 0.25)
    room.back.window(6.4, 1.4, 1.4, 2.2, top="round", day=True)
    p.glow(330, 240, 330)
    _hero(p.at(535, 365, 1.8, True), "recoil")
    k.person(p.at(345, 385, 2.2), "run", "shirt", "cap", "stick", tone=0.7, girth=1.6, beard=True)
    k.pillar(v, -2.05, 3.1, 5, 0.3, 0.7)
    k.person(p.at(135, 432, 3.1), "point", "coat", "top", colour=RED, girth=0.9, cloak=0)


@plate("any")
def mystic(p: Pen) -> None:
    """A robed mystic calls lightning down on nine marked squares, and a traveller runs off them."""
    k.night(p, 250, 0.6)
    k.cloud(p, 370, 85, 330, 0.55)
    v = k.View(p, 170, eye=2.6)
    p.fill(poly("-5,250 605,250 605,455 -5,455"), (0.55, 0.3), -5)
    p.glow(130, 230, 190)
    p.glow(380, 320, 230)
    for row in range(3):
        for column in range(3):
            x, z = -0.55 + column * 0.95, 4.7 + row * 1.1
            v.floor(x, z, x + 0.95, z + 1.1).fill(poly("0,0 0.95,0 0.95,1.1 0,1.1"), 0.08, 2.5, GOLD)
    bolt = poly("372,70 410,70 380,160 408,156 368,250 390,247 358,350 360,272 338,276 366,186 340,190")
    with p.halo(2):
        p.fill(bolt, 0, edge=2)
    _hero(p.at(525, 395, 1.7), "run", "")
    k.person(p.at(105, 425, 2.6), "raise", "robe", "wizard", "staff", colour=RED, beard=True, grey=True)


@plate("any")
def nemesis(p: Pen) -> None:
    """A crowned giant in a red cloak turns a traveller's sword aside. His shadow has grown horns."""
    v = k.View(p, 290)
    k.room(v, 11, 7, 7, "stone", "flags", 0.22)
    p.vignette(amount=0.35)
    p.glow(300, 220, 300, gold=False)
    shadow = p.at(455, 110)
    shadow.solid(
        mirrored("0,-48 24,-44! 48,-58 52,-98! 70,-56 38,-18! 34,20 26,40! 96,60 130,130 140,275! 0,275")
    )
    shadow.solid([poly("8,-6 28,-18 23,0"), poly("-8,-6 -28,-18 -23,0")], colour=GOLD)
    parry = k.Pose((0, -50), -2, ((-10, -54), (30, -56)), ((-15, -3), (15, -3)), 8, grip=12)
    k.person(
        p.at(365, 428, 3.4, True),
        parry,
        "tunic",
        "crown",
        "sword",
        tone=0.55,
        beard=True,
        cloak=RED,
        girth=1.4,
    )
    lunge = k.Pose((0, -41), 16, ((-22, -72), (42, -80)), ((-33, -3), (24, -3)), -24, grip=52)
    _hero(p.at(105, 425, 2.2), lunge)
