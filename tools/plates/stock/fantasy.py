"""Castles, villages and what lies under them."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, jagged, poly, rect


@plate("fantasy")
def inn(p: Pen) -> None:
    """Drinkers sit at a table in an inn, with barrels, a bar and a roaring fire."""
    v = k.View(p, 205)
    room = k.room(v, 8, 3.5, 7, "timber", "planks", 0.36)
    k.shelves(room.back, 0.3, 2.6, 1.4, "jars", 1.2)
    k.hearth(room.back, 4.6, 1.7, 1.5)
    room.back.window(6.9, 1.3, 1.1, 1.2)
    k.person(v.at(-2.9, 6.2), "front", "shirt", hair="bald", beard=True, girth=1.3, tone=0.15)
    v.box(-2.5, 5.5, (3, 1, 0.5), tone=0.6, finish="planks")
    k.dog(v.at(2.7, 5.4, flip=True))
    p.vignette(amount=0.3)
    for x, flip, hat, colour in ((-0.95, False, "brim", RED), (1.15, True, "hood", 0)):
        k.chair(v.at(x, 3.5, flip=flip))
        k.person(v.at(x, 3.5, flip=flip), "sit", "jacket", hat, colour=colour, beard=not flip)
    k.table(v, 0.1, 3.1, 1.35)
    k.bottle(v.at(-0.05, 3.6, 0.76))
    for x in (-0.3, 0.55):
        k.mug(v.at(x, 3.3, 0.76, x < 0, 1.2))
    k.barrel(v.at(-1.85, 3))


@plate("fantasy")
def village(p: Pen) -> None:
    """Thatched cottages stand round a village green, where a woman carries water from the well."""
    k.sky(p)
    k.cloud(p, 330, 100, 260)
    k.hill(p, "-10,200 200,215 400,180 610,210", (0.55, 0.2), depth=40)
    k.hill(p, "-10,270 300,262 610,270", (0.3, 0.15), 0, 0.2)
    k.road(p, "330,264,10 300,310,45 330,380,110 280,460,190")
    k.tree(p.at(370, 272, 0.6))
    v = k.View(p, 245, eye=2)
    k.house(v, -3, 30, (7, 3, 5), 10, "timber", "thatch")
    k.house(v, 7.5, 15, (7, 3, 5), -28, "timber", "thatch", tone=0.04, rise=0.65)
    k.house(v, -6.6, 13, (5, 3, 7), 12, "timber", "thatch", tone=0.04, gable=True, rise=0.7)
    k.well(v.at(2.2, 5.6))
    k.person(v.at(-0.3, 4.8, flip=True), "walk", "dress", "scarf", "bucket", apron=True)
    k.goose(v.at(-2, 4.6))
    k.goose(v.at(-2.8, 5))
    k.grass(p, (440, 400, 600, 445), 20)


@plate("fantasy")
def castle(p: Pen) -> None:
    """A castle with four towers stands on a crag, and a rider takes the road to its gate."""
    k.sky(p, (0.65, 0.1))
    k.cloud(p, 120, 150, 260)
    k.cloud(p, 520, 100, 220)
    k.mountains(p, 330, 110, 4, 0.35)
    k.crag(p, "110,400 190,270 520,270 620,390", 0.55)
    v = k.View(p, 275, 300, 0)
    k.tower(p.at(400, 250), 160, 17, colour=RED)
    k.battlements(v, 3.5, 50, (12, 19, 10), 15)
    k.tower(p.at(285, 250), 125, 15, colour=RED)
    k.battlements(v, 5, 42, (26, 8, 3))[0].door(13, 4, 5.6, "pointed", 0.9)
    for x in (215, 490):
        k.tower(p.at(x, 282), 120, 27, "battlements")
    k.hill(p, "-10,360 200,385 420,370 610,380", (0.3, 0.6))
    k.road(p, "350,276,18 385,315,18 300,360,32 200,400,60 120,460,100")
    k.horse(p.at(160, 430, 0.95), saddle=True)
    k.person(p.at(158, 392, 0.95), "ride", "shirt", "helm", "flag", tone=0.3, shadow=False)
    k.bush(p.at(540, 450, 2))


@plate("fantasy")
def city_gate(p: Pen) -> None:
    """Two guards with spears stand at a gate with a raised portcullis, between towers."""
    k.sky(p, (0.55, 0.2))
    v = k.View(p, 300)
    v.floor(-14, 3, 14, 13).paint((0.15, 0.35), "flags")
    wall = k.battlements(v, 0, 12, (20, 7, 2), tone=0.58)[0]
    wall.door(10, 4, 5.2, "round", 0, shut=False)
    with p.inside(wall.map(wall.opening(10, 0, 4, 5.2, "round"))):
        k.skyline(p, 356, 75, 0.75, left=220, right=380)
        wall.bars(10, 3.2, 4, 2.2, 0.3)
    for x in (-5.4, 5.4):
        front = k.battlements(v, x, 10, (3.8, 6.9, 3), tone=0.1)[0]
        k.banner(front, 1.9, 6, 1.3, 3)
    for x in (-1.7, 1.7):
        k.person(v.at(x, 5.2, flip=x < 0), "guard", "tunic", "helm", "spear", other="shield", tone=0.6)
    k.birds(p.at(300, 28), 4)


@plate("fantasy")
def market(p: Pen) -> None:
    """A crowd moves among striped stalls of fruit in a market square."""
    k.sky(p)
    v = k.View(p, 255)
    k.skyline(p, 290, 60, 0.4)
    k.tower(p.at(310, 290), 180, 22)
    v.floor(-20, 3, 20, 22).paint((0.25, 0.1), "flags")
    for x in (-13, 13, -7, 7):
        k.house(v, x, 19, (5.6, 5.4 + abs(x) / 6, 6), 0, "timber", gable=True, tone=0.06, rise=0.7)
    k.crowd(v.at(0, 11), 260, 9, "hood brim scarf - bonnet")
    k.stall(v.at(-2.9, 5.8))
    k.stall(v.at(3, 6.2), GOLD)
    k.person(v.at(-1, 4.3, flip=True), "talk", "dress", "bonnet", other="bag", tone=0.7)
    k.person(v.at(1.1, 4.2), "carry", "tunic", "cap", "box")
    k.barrel(v.at(2.5, 3.8))
    k.sack(v.at(-2.3, 3.8))
    k.dog(v.at(0.1, 3.8), 0.3)


@plate("fantasy")
def dungeon(p: Pen) -> None:
    """A chained prisoner sits in a stone cell, in the light from a barred window."""
    v = k.View(p, 215)
    room = k.room(v, 6, 4.2, 5.6, tone=0.62, beams=False)
    room.back.door(1.7, 1, 1.1, "round", 0, shut=False, v=2.5)
    room.back.bars(1.7, 2.5, 0.9, 1.1)
    room.back.door(4.7, 1.4, 2.5, "round", 1, shut=False)
    room.back.bars(4.7, 0, 1.3, 2.3)
    p.shade(poly("165,148 240,100 400,400 200,420"), -0.42, 4)
    k.sconce(v.at(0.4, 5.5, 2))
    k.chain(p, "110,230 140,330 200,385 290,388", 4)
    k.chain(p, "40,110 45,190 42,260", 5)
    k.person(p.at(245, 395, 2.3), "rest", "shirt", hair="long", beard=True, grey=True, tone=0.45)
    k.skull(p.at(90, 425, 2.6))
    k.rat(p.at(470, 415, 2.8, True))


@plate("fantasy")
def throne_room(p: Pen) -> None:
    """A knight kneels on a red carpet before a crowned ruler and a golden throne, in a pillared hall."""
    v = k.View(p, 245)
    room = k.room(v, 10, 8, 10, floor="chequer", tone=0.35, beams=False)
    room.back.window(5, 3.6, 1.8, 3.2, top="pointed", day=True)
    for u in (2.6, 7.4):
        k.banner(room.back, u, 6.4, 1.2, 3.8)
    p.glow(300, 210, 130)
    k.steps(v, 0, 7, 4.4, 3)
    v.floor(-0.8, 2, 0.8, 7).paint(0.15, colour=RED)
    k.chair(v.at(0, 7.8, 0.6, scale=1.15), throne=True)
    k.person(v.at(1.05, 7.4, 0.6, True), "talk", "robe", "crown", beard=True, cloak=RED, tone=0.2)
    for z in (7.5, 4.8):
        for x in (-3, 3):
            k.pillar(v, x, z, 7)
    k.person(v.at(2, 5.8), "guard", "tunic", "helm", "spear")
    k.person(v.at(-1, 3.8), "kneel", "shirt", "helm", "sword", tone=0.35)


@plate("fantasy")
def library(p: Pen) -> None:
    """A scholar reads by a candle, between tall shelves of books."""
    v = k.View(p, 235)
    room = k.room(v, 6.4, 4.6, 7, "", "planks")
    room.back.window(3.2, 1.2, 1.4, 2.9, top="pointed", day=True)
    for u in (0.1, 4.2):
        k.shelves(room.back, u, 2.1, 4.2)
    for wall in (room.left, room.right):
        k.shelves(wall, 0.1, 2.8, 4.2)
    k.ladder(v.at(2.2, 6.3), 200)
    k.chair(v.at(-0.9, 3.9))
    k.person(v.at(-0.9, 3.9), "write", "robe", hold="quill", hair="bald", beard=True, grey=True, colour=RED)
    k.table(v, 0.4, 3.5, 1.8)
    k.candle(v.at(0.95, 3.9, 0.76, scale=1.3))
    k.book(v.at(0.25, 3.7, 0.76, scale=1.4))
    k.cat(v.at(1.9, 3.5))


@plate("fantasy")
def wizards_tower(p: Pen) -> None:
    """A wizard lifts his staff toward a lone tower on a pinnacle of rock, against a huge moon."""
    k.night(p)
    k.moon(p, 400, 140, 95)
    k.mountains(p, 400, 130, 4, 0.6)
    k.crag(p, "290,460 345,330 350,275 440,272 460,350 520,460", 0.7)
    with p.halo():
        k.tower(p.at(428, 200), 50, 11, tone=0.75)
        k.tower(p.at(395, 280), 165, 25, tone=0.7)
    k.hill(p, "-10,396 300,420 610,392", (0.5, 0.8))
    k.hill(p, "-10,385 150,392 260,440 300,470", 0.85)
    p.glow(180, 160, 75, gold=True)
    k.person(
        p.at(120, 410, 1.9),
        "raise",
        "robe",
        "wizard",
        "staff",
        colour=RED,
        beard=True,
        grey=True,
        hair="long",
    )
    k.bat(p.at(320, 120, 0.9))


@plate("fantasy")
def witchs_kitchen(p: Pen) -> None:
    """A witch leans over a steaming cauldron, watched by a black cat, among shelves of jars."""
    v = k.View(p, 200)
    room = k.room(v, 6, 3.2, 5.4, "planks", tone=0.65)
    k.shelves(room.back, 3.8, 2, 2.3, "jars", 0.4)
    room.back.window(0.9, 1.3, 0.9, 1.1, top="round", day=True)
    p.glow(320, 310, 250)
    k.vines(p, 20, 580, 9, 100)
    k.smoke(p.at(335, 300), 210, 10)
    k.person(p.at(205, 410, 2.3), "trudge", "dress", "wizard", "stick", hair="long", grey=True, tone=0.9)
    k.cauldron(p.at(335, 420, 2.4))
    k.cat(p.at(490, 425, 3))
    k.skull(p.at(70, 425, 2.4))


@plate("fantasy")
def dragons_lair(p: Pen) -> None:
    """A red-winged dragon stands on a heap of gold in a cavern, facing a knight."""
    p.fill(WHOLE, 0.75, 0, 0)
    p.glow(320, 260, 290)
    k.cave(p, 300, 250, 2, 235, 0.7)
    k.hill(p, "-10,370 300,355 610,375", (0.35, 0.8), 0)
    k.hoard(p.at(350, 400, 3.2))
    k.dragon(p.at(345, 355, 1.25, True))
    k.chest(p.at(520, 432, 1.3), gold=True)
    k.person(p.at(85, 425, 1.4), "strike", "tunic", "helm", "sword", other="shield", tone=0.3)
    k.skull(p.at(230, 430, 1.6))


@plate("fantasy")
def ruins(p: Pen) -> None:
    """Broken columns of a ruined temple stand in long grass at sunset."""
    k.sky(p, (0.65, 0.2))
    k.sun(p, 400, 235, 30, beams=True)
    k.streaks(p, 40, 150, 4)
    k.hill(p, "-10,260 200,250 400,275 610,255", (0.6, 0.25), depth=30)
    v = k.View(p, 290, 380)
    for x, z, height in ((3.4, 13, 4.5), (5, 11, 2.2), (-1.2, 14, 3)):
        k.pillar(v, x, z, height, 0.42, broken=True)
    v.box(-4.4, 8.2, (5.6, 0.4, 2), tone=0.3, finish="stone")
    for x in (-6.2, -4.4, -2.6):
        k.pillar(v, x, 9, 4.4, 0.42, y=0.4)
    p.fill(poly("45,72 165,22 196,35 188,50 205,60 198,72"), 0.12, edge=2)
    p.fill(poly("80,66 165,33 182,40 180,66"), 0.75)
    p.fill(poly("50,112 285,112 270,98 276,86 255,73 50,73"), 0.1, edge=2)
    p.solid([rect(x, 80, 3, 15) for x in range(58, 255, 7) if x % 5])
    p.line("52,100 270,100", 1.5)
    v.box(1.1, 5.2, (1.6, 0.5, 0.7), turn=25)
    k.goat(v.at(1.1, 5.5, 0.5, True))
    k.bush(p.at(50, 430, 1.9))
    k.rock(p, 260, 425, 30)
    k.grass(p, (0, 365, 600, 448), 90, 18)


@plate("fantasy")
def standing_stones(p: Pen) -> None:
    """A robed figure lifts both arms inside a ring of standing stones at sunrise."""
    k.sky(p, (0.8, 0.25))
    k.sun(p, 300, 240, 34, beams=True)
    k.hill(p, "-10,290 300,275 610,290", (0.2, 0.55), 0, 0.2)
    for x, y, size in (
        (170, 305, 18),
        (430, 305, 18),
        (245, 298, 19),
        (355, 298, 19),
        (100, 345, 27),
        (500, 345, 27),
    ):
        k.rock(p, x, y, size, 0.6, 5.6 if size == 19 else 4)
    p.fill(jagged("220,205 218,176 382,172 380,204 220,205", 0.05), 0.7, rough=0.6)
    k.person(p.at(300, 390, 1.3), "cheer", "robe", "hood", colour=RED)
    k.rock(p, 35, 440, 48, 0.6, 4.8)
    k.rock(p, 565, 440, 46, 0.6, 4.6)
    k.grass(p, count=70, height=16)


@plate("fantasy")
def crypt(p: Pen) -> None:
    """A stone knight lies on a tomb between candles, under the arches of a crypt."""
    v = k.View(p, 200)
    room = k.room(v, 6, 4.5, 10, tone=0.7, beams=False)
    room.back.door(3, 1.5, 2.8, "pointed", 1, shut=False)
    k.vault(v, (8.5, 6.4, 4.6), 4.8, 4, True, 0.55)
    p.glow(300, 280, 230, 0.6)
    front = v.box(0, 3.5, (2.4, 0.75, 1), tone=0.3)[0]
    for u in (0.4, 0.93, 1.47, 2):
        front.fill(front.opening(u, 0.1, 0.34, 0.5, "pointed"), 0.85)
    v.box(0, 3.4, (2.6, 0.1, 1.2), 0.75, tone=0.15)
    k.person(
        v.at(0, 3.8, 0.85, scale=1.15), "lie", "robe", "helm", tone=0.15, beard=True, grey=True, shadow=False
    )
    for x in (-1.6, 1.6):
        v.column(x, 3.4, 0.06, 1.1, tone=0.8)
        k.candle(v.at(x, 3.4, 1.1, scale=1.2))
    for x in (50, 85, 540):
        k.skull(p.at(x, 430, 2.3))


@plate("any")
def courtroom(p: Pen) -> None:
    """A judge in a wig looks down from a high bench, as an advocate points at the prisoner in the dock."""
    v = k.View(p, 225)
    room = k.room(v, 8.4, 4.8, 6.6, "panels", "planks", 0.45, False)
    for u in (1.3, 7.1):
        room.back.window(u, 2, 1.1, 2.2, top="round", day=True)
    room.back.door(4.2, 1.7, 3.9, "round", 0.1, shut=False)
    k.person(v.at(0, 5.6, 1, scale=1.2), "guard", "robe", "wig", colour=RED, girth=1.25)
    k.held(v.at(0.5, 5.6, 2.4, scale=0.8), "hammer", 20)
    v.box(0, 5, (3.2, 1.85, 0.5), tone=0.7, finish="panels")
    v.box(0, 4.9, (3.5, 0.1, 0.7), 1.85, tone=0.1)
    k.person(v.at(2.1, 4.4, 0.3, True), "mourn", "shirt", tone=0.3)
    dock = v.box(2.2, 3.9, (1.3, 0.75, 0.2), tone=0.4, finish="planks")[0]
    dock.bars(0.65, 0.75, 1.25, 0.45, 0.12)
    k.person(v.at(-1.3, 3.5), "point", "robe", "wig", other="paper", tone=0.9)
