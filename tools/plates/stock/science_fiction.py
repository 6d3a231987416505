"""Ships, stations and other worlds."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import jagged, limb, mirrored, oval, poly, rect


@plate("science-fiction")
def starship(p: Pen) -> None:
    """A starship with blazing engines passes a ringed planet."""
    k.space(p)
    k.planet(p, 440, 130, 85, ring=True, colour=GOLD)
    k.planet(p, 90, 80, 20)
    k.starship(p.at(310, 305, 1.25, turn=-12))


@plate("science-fiction")
def space_station(p: Pen) -> None:
    """A wheel-shaped space station turns above the curve of a planet, as a shuttle comes in."""
    k.space(p)
    with p.halo(2):
        p.fill(oval(400, 720, 400), 0.3, -8, rough=0.7, colour=GOLD)
    k.station(p.at(330, 195, 1.3, turn=-14))
    k.starship(p.at(105, 345, 0.36, turn=-28))


@plate("science-fiction")
def starship_bridge(p: Pen) -> None:
    """A captain and two pilots at their consoles face a great window full of stars and a planet."""
    v = k.View(p, 235)
    room = k.room(v, 8.6, 4.6, 6.5, "panels", "panels", 0.35, False)
    glass = poly("110,55 490,55 555,130 520,265 80,265 45,130")
    with p.inside(glass):
        k.space(p)
        k.planet(p, 395, 150, 62, ring=True, colour=GOLD)
    p.line(glass, 7, True, True)
    p.line([poly("190,55 165,265"), poly("500,66 470,265")], 5, True)
    k.controls(room.back, 0.3, 0.1, 8, 0.9)
    for x in (-1.95, 1.95):
        k.controls(v.box(x * 1.35, 4.3, (1.1, 1.1, 0.8))[0], 0.05, 0.3, 1, 0.72)
        seat = v.at(x * 0.75, 4.1, flip=x < 0)
        seat.fill(
            "-20,-62! -12,-62! -9,-26! 16,-24! 14,-17! 3,-16! 3,-3! 14,0! -16,0! -5,-3! -5,-16! -16,-18!", 0.8
        )
        k.person(seat, "write", "shirt", hair="bun" if x < 0 else "short", tone=0.3)
    k.person(v.at(-0.15, 3.5), "point", "jacket", "peaked", colour=RED)


@plate("science-fiction")
def starship_corridor(p: Pen) -> None:
    """An astronaut walks down a ribbed metal corridor toward a round airlock."""
    v = k.View(p, 215, 330)
    room = k.room(v, 4, 3.2, 10, "panels", "panels", 0.45, False)
    p.glow(330, 215, 150)
    p.fill(oval(330, 218, 60), 0.1, colour=RED)
    p.fill(oval(330, 218, 50), 0.2, bulge=0.5)
    k.wheel(p, 330, 218, 22, 6)
    for wall in (room.left, room.right):
        k.controls(wall, 5.3, 1, 1.2, 1)
    for z in (8, 6.2, 4.8, 3.3):
        face = v.wall(0, z, 1, z, 1)
        rib = poly(mirrored("0,3.2 2,3.2 2,0 1.4,0 1.8,.5 1.8,2.4 1.2,3 0.01,3"))
        face.fill(rib, 0.95 - z * 0.075, 1.6)
        p.line(face.map(poly("-1.4,0 -1.8,.5 -1.8,2.4 -1.2,3 1.2,3 1.8,2.4 1.8,.5 1.4,0")), 2, white=True)
        face.fill(rect(-0.5, 2.9, 1, 0.12), 0, colour=GOLD)
    k.person(v.at(-0.75, 3.6), "walk", "suit", "space", tone=0.2, pack=RED)


@plate("science-fiction")
def engine_room(p: Pen) -> None:
    """An engineer faces a glowing reactor, among pipes and gauges."""
    v = k.View(p, 250)
    room = k.room(v, 10, 6.5, 8, "panels", "panels", 0.7, False)
    p.glow(320, 200, 270, gold=True)
    for y in (70, 150, 290):
        k.pipe(p, f"-10,{y + 30} 130,{y + 30} 170,{y} 470,{y} 510,{y - 30} 610,{y - 30}", 11)
    k.controls(room.back, 7.3, 1.5, 2.2, 1.2)
    v.column(0.3, 6.2, 1.25, 0.7, tone=0.55)
    p.fill(rect(270, 70, 100, 240), 0, 90, 2, across=(0.4, 0, 0, 0.4), colour=GOLD)
    p.cut(jagged("320,75 320,305", 0.25, 3, 4), 7, white=True)
    for y in (130, 190, 250, 305):
        p.fill(limb(f"258,{y},6 320,{y + 5},7 382,{y},6"), 0.6, bulge=0.6)
    v.column(0.3, 6.2, 0.95, 1.4, 4, 0.55, 1.5)
    k.pipe(p, "545,460 545,200 545,-10", 20, colour=RED)
    k.dial(p, 545, 270, 28)
    k.person(v.at(-1.3, 3.8), "read", "shirt", "cap", "slate", hair="plait")


@plate("science-fiction")
def alien_world(p: Pen) -> None:
    """An astronaut stands among giant mushrooms and spires of rock, under a ringed planet."""
    k.night(p, low=0.2)
    k.planet(p, 360, 125, 72, ring=True)
    k.planet(p, 170, 60, 18, colour=GOLD)
    for x, height in ((200, 130), (250, 80), (420, 70), (470, 120)):
        k.mountain(p, x, 305, 70, height)
    k.hill(p, "-10,300 300,295 610,305", (0.15, 0.55), 0, 0.7)
    k.rocket(p.at(375, 312, 0.36))
    for x, y, size, turn in ((70, 410, 2.5, 6), (150, 350, 1, 10), (560, 390, 1.7, -8)):
        k.mushroom(p.at(x, y, size, turn=turn))
    k.tentacle(p.at(470, 460, 1.1))
    k.person(p.at(270, 420, 1.45), "talk", "suit", "space", tone=0.15, pack=0)


@plate("science-fiction")
def spaceport(p: Pen) -> None:
    """A rocket stands at its gantry on a launch field, while another lifts off beyond."""
    k.sky(p, (0.7, 0.1), 310)
    k.skyline(p, 310, 40, 0.35, True)
    v = k.View(p, 295)
    v.floor(-30, 3, 30, 40).paint((0.3, 0.12), "flags")
    k.smoke(p.at(470, 185, turn=188), 125, 0)
    k.rocket(p.at(478, 130, 0.42, turn=8), burning=True)
    k.dish(p.at(550, 335, 0.8))
    with p.halo(0.7):
        for y in range(70, 360, 36):
            p.line(
                [rect(120, y, 40, 36), poly(f"120,{y} 160,{y + 36} 160,{y} 120,{y + 36}")], 2.2, closed=True
            )
        p.solid([rect(112, 130, 130, 7), rect(112, 230, 120, 7)])
    p.shadow(70, 260, 372)
    k.rocket(p.at(260, 375, 1.42))
    k.crate(v, -3.2, 5.4)
    k.person(v.at(1.5, 5.2, flip=True), "walk", "suit", "space", "case", tone=0.25)


@plate("science-fiction")
def moon_base(p: Pen) -> None:
    """Glass domes and a radio dish stand on a cratered moon, with an astronaut and a flag."""
    k.space(p)
    k.planet(p, 470, 85, 45)
    k.mountains(p, 275, 80, 6)
    k.hill(p, "-10,270 300,262 610,272", (0.08, 0.3), 0, 0.4)
    k.dish(p.at(520, 295, 0.9))
    k.dome(p.at(190, 292, 0.65))
    k.dome(p.at(345, 310, 1.2))
    for x, y, size in ((420, 390, 1.3), (540, 340, 0.6), (270, 350, 0.5), (270, 425, 0.7)):
        crater = p.at(x, y, size)
        crater.fill(oval(0, 2, 74, 20), 0.15, 70, 0.6, bulge=0.5)
        crater.fill(oval(0, -2, 58, 12), 0, across=(1, 0.7, 0.1))
    k.person(p.at(100, 420, 1.6), "hold", "suit", "space", "flag", tone=0.15, pack=0)


@plate("science-fiction")
def future_city(p: Pen) -> None:
    """Flying craft pass among the lit towers of a city at night, watched from a roof."""
    k.sky(p, (0.95, 0.3, 0.1), 400)
    k.moon(p, 330, 100, 42)
    k.skyline(p, 400, 260, 0.35, True, 0.1)
    k.tower(p.at(230, 400), 290, 17, "dome")
    k.skyline(p, 460, 170, 0.85, True, 0.5)
    v = k.View(p, 330)
    for x in (-15, 16):
        for face in v.box(x, 22, (7, 30, 8), -10, tone=0.7)[:4]:
            p.solid(
                face.map(
                    [rect(0.4 + a, b, 0.55, 0.5) for a in range(7) for b in range(29) if p.rand() < 0.5]
                ),
                colour=GOLD,
            )
    k.starship(p.at(370, 190, 0.48, True, -6))
    k.starship(p.at(170, 90, 0.24))
    p.fill(poly("-5,415 250,415 270,455 -5,455"), 0.3, 90)
    k.person(p.at(150, 418, 1.3), "stand", "coat", hair="long", colour=RED)


@plate("science-fiction")
def laboratory(p: Pen) -> None:
    """A scientist in a white coat wakes a robot, in a laboratory of flasks, dials and sparks."""
    v = k.View(p, 205)
    room = k.room(v, 7.5, 3.8, 6, "panels", "chequer", 0.45, False)
    k.controls(room.back, 0.2, 1, 2.4, 1.8)
    p.glow(420, 180, 200)
    for x in (315, 535):
        k.pipe(p, f"{x},345 {x},110", 7)
        p.fill([oval(x, y, 17, 4) for y in range(135, 215, 13)], 0.1, colour=RED)
        p.fill(oval(x, 95, 22), 0.3, bulge=0.7)
    bolt = jagged("335,95 425,125 515,95", 0.3, 2)
    p.line(bolt, 5)
    p.line(bolt, 2.4, white=True)
    k.robot(p.at(425, 390, 2.1))
    k.person(p.at(225, 410, 2.1), "talk", "coat", hair="curly", grey=True, tone=0.06)
    k.table(v, -1.7, 3, 1.2)
    for x, colour in ((45, RED), (90, GOLD), (135, RED)):
        p.at(x, 312).fill(mirrored("0,-50! 5,-50! 5,-30! 19,-3 0,0"), (0, 0.1), colour=colour, bulge=0.4)


@plate("science-fiction")
def spacewalk(p: Pen) -> None:
    """An astronaut floats on a tether among asteroids, beside the hull of a ship."""
    k.space(p)
    k.planet(p, 500, 90, 50, colour=RED)
    for x, y, size in ((520, 370, 48), (430, 415, 18), (250, 60, 20), (560, 250, 16)):
        with p.halo():
            p.fill(jagged(oval(x, y, size, size * 0.8)[::3], 0.2, size, 2), 0.45, 30, bulge=0.6, rough=1)
    k.starship(p.at(40, 350, 1.3, turn=-58))
    p.line("105,290 180,360 250,330 230,260 315,235", 2.4, white=True)
    k.person(p.at(285, 335, 2.1, turn=20), "float", "suit", "space", tone=0.12, pack=RED, shadow=False)


@plate("science-fiction")
def crash_site(p: Pen) -> None:
    """A wrecked starship lies nose down and burning in a desert with two suns."""
    k.sky(p, (0.6, 0.1))
    k.sun(p, 500, 110, 30)
    k.sun(p, 435, 70, 14)
    k.mountains(p, 300, 70, 5)
    k.hill(p, "-10,295 300,290 610,298", 0.25)
    k.smoke(p.at(260, 230), 230, -90, 0.7)
    k.starship(p.at(300, 275, 1.25, turn=30), burning=False)
    k.flame(p.at(300, 245, 1.4))
    k.hill(p, "-10,390 250,372 400,325 500,335 610,380", (0.15, 0.45), rough=0.8)
    for x, y, size in ((410, 350, 26), (490, 365, 34), (340, 390, 16)):
        k.rock(p, x, y, size)
    k.person(p.at(110, 430, 1.35), "stand", "suit", "space", tone=0.3, pack=RED)
