"""The cover, the way into Staithe, and an afternoon there."""

import numpy as np

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import WHOLE, arch, limb, mirrored, oval, poly, rect


def sunken_slates(p: Pen, top: float, tone: float = 0.3) -> None:
    """Rows of slates from `top` down, the nearer the larger."""
    y, size = top, 0.55
    while y < 470:
        for x in np.arange(p.rand(-30, 0), 630, 74 * size):
            things.slate(p.at(x, y + p.rand(-3, 3), size, turn=p.rand(-9, 9)), tone=tone)
        y, size = y + 52 * size, size * 1.25


@plate()
def cover(p: Pen) -> None:
    """A skater glides past a city on a sheet of ice, and in the dark water beneath lie rows of named
    slates.
    """
    k.sky(p, (0.75, 0.05), 200)
    k.sun(p, 300, 120, 52, True)
    k.skyline(p, 215, 85, 0.85)
    p.fill(rect(0, 250, 600, 210), (0.8, 1, 1), wave=0.5)
    sunken_slates(p, 312, 0.15)
    p.fill(rect(0, 205, 600, 44), 0.04)
    p.fill(rect(0, 249, 600, 16), 0.25, -50)
    things.icicles(p, 0, 600, 265, 26)
    p.cut("30,225 150,240 290,234|60,215 170,230 280,228", 1.6)
    k.person(
        p.at(310, 232, 1.9),
        k.Pose((0, -50), 32, ((-20, -70), (52, -80)), ((2, -3), (-44, -32)), -24),
        "skirt",
        "bonnet",
        colour=RED,
        shadow=False,
    )
    p.line("303,236 330,236 334,231", 2)


@plate()
def perseverance(p: Pen) -> None:
    """A horse tows a barge along the river, steered by a woman with a pipe, and smoke rises from beyond the
    edge ahead.
    """
    k.sky(p, horizon=220)
    k.hill(p, "-10,140 150,160 400,235 610,240", (0.7, 0.3), depth=50)
    for x in (520, 560):
        k.smoke(p.at(x, 240, 1.5), 100, 20, 0.25)
    p.fill(rect(0, 235, 600, 70), (0.05, 0.2), -4)
    k.tree(p.at(200, 255, 0.8))
    k.horse(p.at(440, 292, 1.4), 0.85)
    k.water(p, 305, mirror=0.4)
    k.rope(p, "472,210 390,290 300,348")
    cast.keziah(p.at(62, 388, 1.75))
    k.barge(p.at(292, 422, 1.25))
    letters(p.at(330, 410, 2.2), "PERSEVERANCE", 0.9, True)


@plate()
def open_satchel(p: Pen) -> None:
    """The satchel stands open on the deck, packed with named slates and breathing frost."""
    things.indoors(p, 340, "planks", 0.88, "planks")
    for x in (190, 400):
        k.smoke(p.at(x, 170, 1.5), 95, x / 6 - 50, 0.03)
    p.shadow(170, 300, 415)
    p.fill("130,250! 150,150 300,135 450,150 470,250!", 0.6, colour=RED)
    for x, y, turn, name in (
        (200, 158, -9, "MARTHA COATES"),
        (400, 160, 8, "WILL SPENSLEY"),
        (230, 235, -5, "OLD PRATT"),
        (380, 240, 6, ""),
    ):
        things.slate(p.at(x, y, 2.1, turn=turn), name, 0.1)
    with p.halo():
        p.fill("125,265! 300,280 475,265! 490,350 470,418! 130,418! 110,350", 0.15, 80, bulge=0.5, colour=RED)
    things.icicles(p, 130, 475, 274, 26)
    for x in (205, 395):
        p.solid(rect(x - 12, 320, 24, 98))
        p.fill(rect(x - 21, 315, 42, 42), 0, edge=1.5, colour=GOLD)
        p.solid(rect(x - 10, 326, 20, 20))


@plate()
def top_lock(p: Pen) -> None:
    """A staircase of locks comes down through a city, with water spilling at each gate, and off to one side
    people skate.
    """
    k.sky(p, horizon=160)
    k.skyline(p, 125, 60, 0.7)
    k.hill(p, "-10,120 300,112 610,125", (0.55, 0.75), rough=0.2)
    p.fill("385,150! 610,135! 610,290! 480,275", 0, edge=1.5)
    for x, y, size in ((455, 195, 0.42), (520, 255, 0.6), (560, 195, 0.45)):
        k.person(p.at(x, y, size, x > 540), "float", "coat", "top", shadow=False)
        p.cut(f"{x - 40},{y - 4} {x - 20},{y + 1} {x},{y - 2}", 1.5)
    level = 112.0
    for n in range(9):
        size = 0.16 * 1.25**n
        level += 78 * size
        lock = p.at(270 - 25 * size, level, size)
        for x in (-300, -410, -520) if n < 7 else (-300,):
            things.cottage(lock.at(x, -10, 1.1), x == -410, 0.1)
        if n > 5:
            things.cottage(lock.at(300, -10, 1.1), True, 0.1)
        lock.fill(rect(-235, -62, 470, 90), 0.12, edge=1.3)
        lock.line(
            [
                rect(x + row % 2 * 20, -62 + row * 20, 40, 20)
                for x in range(-235, 190, 40)
                for row in range(4)
            ],
            0.7,
            closed=True,
        )
        lock.fill(rect(-115, -62, 230, 90), 0.9, 90)
        lock.solid([rect(-185, -68, 183, 8), rect(2, -68, 183, 8)], colour=RED)
        lock.fill(rect(-115, -6, 230, 70), 0.3, wave=0.9)
        lock.solid(
            [
                f"{x - 7},-48! {x + 7},-48! {x + 16},-20 {x + 26},2! {x - 26},2! {x - 16},-20"
                for x in (-55, 55)
            ],
            True,
        )
    k.water(p, 425, mirror=0.2)
    k.barge(p.at(330, 440, 0.75))


@plate()
def comptroller(p: Pen) -> None:
    """On a quay, a small woman in waders and a chain of office eats a bun, between the assessor and a tall
    serjeant with the satchel.
    """
    k.sky(p)
    k.skyline(p, 290, 100, 0.45, lit=0)
    k.water(p, 290)
    k.View(p, 250).floor(-5, 2, 5, 7).paint(0.12, "flags")
    p.glow(300, 220, 170, 0.8)
    cast.sleath(p.at(70, 420, 2.6), cast.OFFERING, True)
    cast.hepworth(p.at(520, 430, 3, True), "hold", "")
    things.satchel(p.at(440, 318, 1.4))
    cast.thackray(p.at(275, 440, 3.3), k.Pose(hands=((-3, -50), (19, -84)), nod=4))
    p.fill(oval(337, 178, 17, 12), 0.1, bulge=0.4, colour=GOLD)


@plate()
def turnstile(p: Pen) -> None:
    """Beside a turnstile marked Toll, a boy with a pen waits at a window under three brass balls."""
    things.indoors(p, 385, "brick", 0.4)
    p.fill(arch(155, 385, 240, 330), 0.05, edge=1.6)
    with p.inside(arch(155, 385, 205, 312)):
        k.sky(p, (0.3, 0))
        k.skyline(p, 300, 90, 0.35, lit=0)
        p.fill(rect(0, 300, 300, 90), 0.05)
    with p.halo():
        p.solid(
            [
                rect(147, 255, 16, 165),
                oval(155, 420, 38, 9),
                oval(155, 250, 13),
                limb("60,280,6 250,262,6"),
                limb("105,250,5 215,300,7"),
            ]
        )
    p.fill(rect(95, 90, 120, 48), 0, edge=2)
    letters(p.at(155, 114, 4.4), "TOLL")
    p.fill(rect(345, 175, 200, 150), 0.05, edge=1.6)
    with p.inside(rect(357, 187, 176, 130)):
        p.fill(WHOLE, 0.2, colour=GOLD)
        cast.child(p.at(475, 440, 3.4, True), "talk", hat="cap", tone=0.85)
        k.held(p.at(410, 290, 3), "quill", -15)
    p.fill(rect(332, 315, 226, 16), 0.8)
    p.line("380,30 510,30|400,30 400,65|490,30 490,65|445,30 445,110", 4)
    for x, y in ((400, 80), (490, 80), (445, 128)):
        with p.halo():
            p.fill(oval(x, y, 26), 0.1, bulge=0.5, colour=GOLD)


@plate()
def the_stair(p: Pen) -> None:
    """In a well-swept street below a flight of steps, a baker hands out loaves from a cart."""
    k.sky(p)
    v = k.View(p, 270)
    v.floor(-9, 2, 9, 40).paint(0.12, "flags")
    k.skyline(p, 190, 70, 0.5)
    k.steps(v, 0, 12, 9, 24, tone=0.4)
    k.street(v, -4.6, 4.6, 5, 3, "stone")
    for x, y in [(x, 298) for x in range(50, 240, 42)] + [(x, 276) for x in range(70, 220, 42)]:
        p.fill(oval(x, y, 24, 15), 0.1, bulge=0.5, colour=GOLD)
        p.cut([f"{x + a},{y - 10} {x + a + 5},{y}" for a in (-12, -2, 8)], 2)
    k.cart(p.at(135, 432, 1.65))
    k.person(p.at(330, 432, 2.3), "talk", "coat", "cap", tone=0.15, apron=True, girth=1.3)
    p.fill(oval(408, 262, 24, 14), 0.1, bulge=0.5, colour=GOLD)
    k.person(p.at(490, 432, 2.2, True), "talk", "dress", "bonnet", colour=RED, girth=1.2)


@plate()
def infirmary(p: Pen) -> None:
    """A matron carries buckets of ice down a long ward of beds, each with a card above it."""
    v = k.View(p, 200, 380)
    room = k.room(v, 7, 4, 13, "", "planks", 0.4)
    room.back.window(3.5, 1, 1.6, 2.4, top="round", day=True)
    for z in (10.5, 8, 5.8, 3.9):
        room.left.window(13 - z - 1.3, 1.9, 0.7, 1.4, day=True)
        room.right.window(13 - z, 1.6, 0.9, 1.6, day=True)
        room.left.fill(rect(13 - z - 0.8, 1.35, 0.5, 0.3), 0)
        k.bed(v, -2.2, z)
        k.head(v.at(-2.85, z + 0.4, 0.8, scale=1.35).at(0, 0, turn=-60))
        v.at(-2, z + 0.4, 0.55).fill("-38,2! -30,-14 0,-11 30,-7 42,-13 48,2!", 0.1, bulge=0.4, colour=RED)
    k.person(
        p.at(450, 438, 3, True),
        k.Pose((0, -50), 3, ((-16, -48), (22, -52)), ((12, -3), (-12, -4))),
        "dress",
        "bonnet",
        "bucket",
        apron=True,
        other="bucket",
        girth=1.15,
    )
    things.ice_block(p.at(382, 300, 0.55))


@plate()
def river_wall(p: Pen) -> None:
    """A block swings from shear-legs at the unfinished end of a great wall, and the river shows through the
    gap.
    """
    k.sky(p, horizon=270)
    k.cloud(p, 500, 90, 180)
    k.hill(p, "-10,240 610,225", (0.05, 0.1))
    k.water(p, 262)
    p.fill(rect(0, 345, 600, 120), 0.1, -5)
    for row in range(8):
        for x in range(-60 + row % 2 * 32, 290 - row * 22, 64):
            p.fill(rect(x, 335 - row * 36, 64, 36), p.rand(0.5, 0.8), edge=0, rough=0.4)
            p.line(rect(x, 335 - row * 36, 64, 36), 2, True, True)
    with p.halo():
        p.solid([limb("290,405,6 365,35,4"), limb("460,395,6 355,35,4")])
    k.rope(p, "360,55 360,150")
    k.rope(p, "360,55 505,328")
    p.line("360,150 325,180|360,150 395,180", 2)
    with p.halo():
        p.fill(rect(315, 180, 90, 52), 0.1, edge=1.6, rough=0.3, colour=GOLD)
    k.person(p.at(530, 425, 1.7, True), "pull", "shirt", "cap", tone=0.3)
    k.person(
        p.at(130, 440, 2.3), "point", "skirt", "brim", colour=RED, hair="bun", other="hammer", apron=True
    )


@plate()
def ice_stairs(p: Pen) -> None:
    """An old man kneels on a cushion on clear ice, looking down at named slates that lie beneath it."""
    k.sky(p, horizon=160)
    k.skyline(p, 165, 70, 0.6)
    p.fill(rect(0, 160, 600, 300), (0, 0.25, 0.55, 0.7))
    sunken_slates(p, 255, 0.88)
    p.shade([poly([(x, 165), (x + 50, 165), (x - 130, 460), (x - 210, 460)]) for x in (230, 480, 690)], -0.4)
    p.cut("0,330 90,315! 150,350! 260,335|420,400 500,360! 600,372", 2.4, True)
    k.person(p.at(490, 205, 0.85, True), "dig", "jacket", "cap", "spade")
    for x in (535, 572):
        things.ice_block(p.at(x, 205, 0.7))
    p.fill("120,300! 190,290 255,300! 250,325! 185,330 122,325!", 0.15, bulge=0.4, colour=RED)
    k.person(
        p.at(225, 305, 3),
        k.Pose((-8, -27), 52, ((26, -5), (34, -6)), ((-34, -4), (-30, -4)), 8),
        "coat",
        hair="bald",
        beard=True,
        grey=True,
        shadow=False,
    )


@plate()
def exchange_steps(p: Pen) -> None:
    """A stout man in a top hat holds a pocket-book on the steps of the Exchange, above a crowd."""
    p.fill(WHOLE, 0.88, 90)
    for x in range(40, 600, 130):
        p.fill(rect(x - 26, 70, 52, 240), 0, 90, across=(0.05, 0.1, 0.6))
        p.fill([rect(x - 34, 70, 68, 14), rect(x - 34, 290, 68, 14)], 0.1)
    p.fill(rect(0, 0, 600, 70), 0.08, edge=1.6)
    letters(p.at(300, 38, 5.4), "EXCHANGE")
    for n in range(7):
        p.fill(rect(0, 302 + n * 22, 600, 22), (0, 0.5))
    cast.crowther(p.at(365, 405, 2.8, True), k.Pose(lean=-4, hands=((8, -60), (32, -76)), nod=-8), "book")
    k.crowd(p.at(115, 500, 2.1), 100, 4, "bonnet top scarf brim", "back back talk back")
    k.person(p.at(545, 510, 2.3), "back", "dress", "bonnet")


@plate()
def bottoms(p: Pen) -> None:
    """Huge black lock doors, hung with frost and washing, tower over a street where an old woman carries a
    long pole.
    """
    k.sky(p)
    things.doors(p.at(300, 330, 1.1))
    p.fill(rect(0, 330, 600, 130), 0.15, -4)
    p.line("130,185 300,215 470,185", 1.4, True)
    for x, y in ((185, 199), (245, 211), (350, 211), (410, 200)):
        p.at(x, y).fill(
            mirrored("0,3 8,0! 22,9! 17,18! 12,15! 12,40! 0,40!"), 0.03, colour=RED if x == 350 else 0
        )
    k.road(p, "300,470,110 340,380,50 295,332,22")
    for x, y, size in ((175, 345, 0.8), (425, 345, 0.8), (95, 385, 1.25), (515, 390, 1.3), (10, 450, 1.8)):
        things.cottage(p.at(x, y, size), x > 400, 0.15)
    with p.halo():
        p.solid(limb("345,440,2.4 425,100,1.6"))
    k.person(p.at(315, 440, 1.8), "hold", "dress", "scarf", girth=1.2, apron=True)


@plate()
def dry_arch(p: Pen) -> None:
    """The carrier stands by a stranded boat, and eyes shine in the dark under a silted-up bridge."""
    k.sky(p)
    k.skyline(p, 150, 80, 0.55)
    p.fill(rect(0, 180, 600, 200), 1)
    k.bridge(p.at(300, 375), 640, 255, 1, hump=45)
    k.hill(p, "-10,345 300,368 610,340", (0.1, 0.3), rough=0.3)
    for x, y in ((340, 285), (405, 320)):
        p.solid(
            [f"{x + a - 9},{y}! {x + a},{y - 5} {x + a + 9},{y}! {x + a},{y + 4}" for a in (-13, 13)],
            colour=GOLD,
        )
    k.boat(p.at(175, 400, 1.4, turn=-10), 0.4)
    cast.carrier(p.at(500, 440, 2), False)


@plate()
def miss_uttleys(p: Pen) -> None:
    """A pawnbroker holds out her hand across a counter, before shelves of pledges and a fiddle."""
    wall = things.indoors(p, 420, "planks", 0.6)
    k.shelves(wall, 0.5, 3.4, 3.7, "jars", 1)
    p.glow(440, 190, 170, 0.8)
    for x, y in ((520, 45), (566, 45), (543, 84)):
        p.line(f"{x},0 {x},{y}", 2)
        p.fill(oval(x, y, 17), 0.1, bulge=0.5, colour=GOLD)
    k.person(
        p.at(445, 560, 4.6, True), k.Pose(hands=((10, -54), (34, -66)), nod=22), "dress", hair="bun", tone=0.9
    )
    k.View(p, 210).box(0, 2.2, (3.6, 0.78, 0.7), tone=0.5, finish="planks")[4].paint(0.1, "boards")
    fiddle = p.at(130, 285, 1.4, turn=14)
    with fiddle.halo(2):
        fiddle.fill(mirrored("0,-42 22,-34 22,-14! 14,-4 24,8! 28,32 0,46"), 0.15, 90, bulge=0.4, colour=RED)
        fiddle.solid([rect(-4, -92, 8, 92), oval(0, -96, 7), poly("-6,16 6,16 0,42"), rect(-11, -88, 22, 3)])
    things.clock(p.at(245, 325, 1.4), 200)


@plate()
def ice_wharf(p: Pen) -> None:
    """In a tiny cabin the bargewoman fries bacon, and her horse looks in at the hatch."""
    things.indoors(p, 420, "boards", 0.65, "planks")
    p.glow(250, 220, 260, 0.85, gold=True)
    p.fill(rect(350, 45, 240, 215), 0.1, edge=1.6)
    with p.inside(rect(362, 57, 216, 191)):
        k.night(p, 300, 0.7)
        k.horse(p.at(655, 490, 3.5, True), 0.35)
    cast.keziah(p.at(110, 520, 4.3), k.Pose(lean=4, hands=((-3, -52), (27, -56)), nod=-6))
    with p.halo():
        p.fill(rect(255, 310, 150, 150), 0.92, 90)
        p.solid([limb("228,280,4 275,292,4"), "270,285! 390,285! 380,308! 280,308!"])
    p.fill(arch(330, 430, 80, 85), 0, colour=GOLD)
    k.flame(p.at(330, 428, 1.5))
    p.cut("285,284 300,277 315,284 330,277|330,284 345,277 360,284 378,277", 8, colour=RED)
    k.smoke(p.at(310, 270, 0.9), 100, -10, 0.03)
    for x in (235, 275):
        p.line(f"255,40 {x},75", 1.4)
        things.boot(p.at(x, 105, 1.05), 0)
