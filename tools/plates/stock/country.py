"""Open country and the sea, for any genre."""

from tools.plates import kit as k
from tools.plates.block import RED
from tools.plates.catalogue import plate
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, below, curve, limb, oval, poly, rect


@plate("any")
def title(p: Pen) -> None:
    """A traveller in a red cloak stands by two great dice, above a road that winds toward a castle at
    sunrise.
    """
    k.sky(p, (0.75, 0.35, 0.1), 260)
    k.sun(p, 330, 175, 38, beams=True)
    k.cloud(p, 110, 120, 230)
    k.cloud(p, 540, 80, 190)
    k.mountains(p, 275, 115, 5, 0.4)
    k.hill(p, "-10,290 150,268 330,280 440,232 520,226 610,262", (0.7, 0.2))
    for x, y, height in ((448, 238, 110), (512, 232, 130), (480, 236, 190)):
        k.tower(p.at(x, y, 0.5), height, 26, tone=0.6, colour=RED)
    k.road(p, "470,240,3 420,272,7 450,296,11 340,330,20 380,380,36 330,450,60")
    for x, y in ((250, 312), (290, 300), (540, 330), (580, 320)):
        k.tree(p.at(x, y, 0.25))
    k.hill(p, "-10,372 130,368 260,398 420,416 610,404", (0.75, 0.95), 8)
    k.birds(p.at(420, 90), 6)
    k.person(p.at(130, 395, 2.1), "back", "tunic", "brim", "staff", cloak=RED)
    v = k.View(p, 200, 330, 2.6)
    with p.halo(2):
        for side, z, turn, counts in ((2.45, 5.3, -32, (4, 2, 3, 5, 1)), (1.05, 4.9, 24, (5, 4, 2, 3, 6))):
            for face, count in zip(
                v.box(side, z, (0.8, 0.8, 0.8), turn=turn, tone=0.06), counts, strict=True
            ):
                pips = [(1, 1), (3, 3), (1, 3), (3, 1), (1, 2), (3, 2)][: count // 2 * 2] + [(2, 2)] * (
                    count % 2
                )
                p.solid(face.map([oval(a * 0.2, b * 0.2, 0.075) for a, b in pips]), colour=RED * (count == 1))
    k.grass(p, (0, 405, 380, 445), 40, 16, white=True)


@plate("any")
def forest(p: Pen) -> None:
    """A stag stands on a path between great trees, in shafts of sunlight."""
    k.sky(p, (0.6, 0.15))
    for n in range(22):
        p.fill(limb([(n * 29, 320, 6), (n * 29 + p.rand(-14, 14), 0, 3)]), p.rand(0.3, 0.6), 90, 0)
    p.glow(330, 260, 190, 0.6)
    k.hill(p, "-10,310 300,300 610,312", (0.25, 0.7), 0)
    k.road(p, "340,302,10 300,340,35 330,390,70 270,460,130")
    k.trunk(p.at(190, 325), 13, 340)
    k.trunk(p.at(445, 330), 15, 350)
    k.rays(p, 420, -60, 85, 125, 5, 0.3)
    k.deer(p.at(315, 365, 1.35), 0.8)
    k.trunk(p.at(65, 410), 36, tone=0.75)
    k.trunk(p.at(550, 400), 30, tone=0.75)
    for n in range(9):
        k.foliage(p, n * 75, 15 + abs(n - 4) * 12, 62)
    k.fern(p.at(140, 452, 1.4))
    k.fern(p.at(490, 455, 1.5))
    k.mushroom(p.at(410, 430, 0.3))


@plate("any")
def mountain_pass(p: Pen) -> None:
    """A traveller with a pack climbs a narrow track toward snowy peaks."""
    k.sky(p, (0.8, 0.35))
    k.cloud(p, 470, 110, 220)
    k.mountain(p, 470, 320, 400, 210)
    k.mountain(p, 270, 330, 480, 285)
    k.hill(p, "-10,315 200,324 380,316 610,300", (0.5, 0.25))
    k.road(p, "400,316,4 330,350,14 380,380,30 230,460,80")
    k.crag(p, "-20,110 50,140 90,250 150,330 130,460 -20,460", 0.7)
    for x, y, size in ((480, 370, 0.5), (530, 400, 0.8), (585, 450, 1.3)):
        k.pine(p.at(x, y, size))
    k.rock(p, 440, 440, 40)
    k.person(p.at(280, 425, 1.35), "trudge", "coat", "brim", "staff", pack=RED)
    k.birds(p.at(130, 60), 3, white=True)


@plate("any")
def crossroads(p: Pen) -> None:
    """A rider halts at a signpost where two roads cross, under a setting sun."""
    k.sky(p, (0.6, 0.15), 260)
    k.sun(p, 100, 165)
    k.streaks(p, 40, 170)
    k.hill(p, "-10,225 120,205 300,245 480,215 610,230", (0.6, 0.2), depth=30)
    k.hill(p, "-10,270 250,262 610,268", (0.35, 0.6), 4)
    k.grass(p, (0, 275, 600, 445), 160, 13)
    k.road(p, "-40,290,50 250,345,110 700,430,200")
    k.road(p, "400,264,6 350,300,26 280,360,62 150,460,120")
    k.bare_tree(p.at(540, 315, 1.05), -0.06)
    k.signpost(p.at(410, 345, 1.5))
    k.gull(p.at(410, 143, 1.2, True), False, 0.95)
    k.horse(p.at(190, 405, 1.5), saddle=True)
    k.person(p.at(187, 345, 1.5), "ride", "jacket", "brim", tone=0.4, shadow=False)


@plate("any")
def camp(p: Pen) -> None:
    """Two travellers sit at a camp fire by their tent, among pines under the stars."""
    k.night(p)
    k.moon(p, 480, 80, 26, crescent=True)
    k.hill(p, "-10,295 300,305 610,290", (0.8, 0.85), 0)
    for x, size in ((30, 1.3), (95, 0.9), (240, 0.6), (380, 0.65), (430, 0.8), (570, 1.4)):
        k.pine(p.at(x, 310, size))
    p.glow(330, 385, 200)
    k.tent(p.at(130, 345, 1.05))
    k.smoke(p.at(335, 320), 170)
    p.glow(335, 365, 100, gold=True)
    k.flame(p.at(335, 400, 1.8), logs=True)
    k.person(p.at(185, 415, 1.9), "rest", "jacket", "brim", beard=True)
    k.rock(p, 485, 415, 42, tall=1)
    k.person(p.at(475, 418, 1.7, True), "sit", "tunic", hold="mug", hair="long", colour=RED)


@plate("any")
def swamp(p: Pen) -> None:
    """A hooded figure poles a boat through a misty swamp of dead trees and reeds."""
    k.sky(p, (0.8, 0.3))
    k.moon(p, 340, 120, 36)
    k.hill(p, "-10,270 200,262 400,272 610,260", 0.6)
    for x, size in ((170, 0.6), (250, 0.4), (440, 0.55)):
        k.bare_tree(p.at(x, 275, size))
    k.mist(p, 265, 14)
    k.water(p, 285, glint=340)
    k.bare_tree(p.at(60, 370, 1.8), 0.07)
    k.bare_tree(p.at(560, 335, 1.4), -0.08)
    k.vines(p, 10, 200, 7, 170)
    k.person(p.at(270, 365, 1.25), "hold", "robe", "hood", "pole", shadow=False)
    k.boat(p.at(310, 380, 1.25))
    k.lantern(p.at(405, 346, 1.3))
    k.ripples(p, 310, 384, 110)
    for x in (40, 130, 500, 570):
        k.reeds(p.at(x, 450, 1.2))


@plate("any")
def desert(p: Pen) -> None:
    """A traveller leads a camel over sand dunes toward an oasis, under a blazing sun."""
    k.sky(p, (0.45, 0.12), 260)
    k.sun(p, 140, 95, 36, beams=True)
    k.hill(p, "-10,250 110,222! 260,255 420,230! 610,255", (0.45, 0.05), -20, 0.1, 20)
    p.fill(oval(490, 272, 70, 8), 0.6, wave=0.5)
    for x, size, lean in ((440, 0.5, -30), (520, 0.65, 20), (550, 0.45, 40)):
        k.palm(p.at(x, 268, size), lean)
    k.hill(p, "-10,310 170,272! 380,320 610,295", (0.05, 0.2), 10, 0.1)
    p.fill("170,272! 380,320 470,316! 330,352 120,360! 200,315", (0.7, 0.3), 25, 0, wave=0.3)
    k.hill(p, "-10,385 250,392 480,370! 610,400", (0.02, 0.35), -6, 0.1)
    k.camel(p.at(200, 412, 1.45))
    k.rope(p, "312,250 335,310 365,345", 1)
    k.person(p.at(385, 410, 1.35), "walk", "robe", "hood", "staff", tone=0.3)
    k.skull(p.at(530, 425, 1.7))


@plate("any")
def waterfall(p: Pen) -> None:
    """A tall waterfall pours between wooded cliffs into a pool."""
    k.sky(p)
    k.crag(p, "200,90 400,90 400,350 200,350", 0.85)
    k.water(p, 335, (0.35, 0.75), 0.2, 305)
    k.crag(p, "-20,60 150,50 262,85 240,220 215,345 -20,370", 0.55)
    k.crag(p, "620,40 450,70 345,88 372,230 400,345 620,375", 0.65)
    k.waterfall(p, 305, 86, 345, 120)
    for x, y in ((60, 75), (170, 70), (440, 85), (540, 70), (30, 370), (570, 380)):
        k.bush(p.at(x, y, 1.4))
    k.ripples(p, 305, 362, 95)
    k.rock(p, 130, 455, 85, tall=0.6)
    k.rock(p, 470, 430, 40)
    k.person(p.at(135, 410, 1.2), "back", "tunic", "brim", "staff", pack=RED)


@plate("any")
def storm_at_sea(p: Pen) -> None:
    """A sailing ship heels over in great waves, under lightning."""
    k.sky(p, (0.95, 0.45))
    p.glow(300, 200, 240, 0.5)
    k.lightning(p, 510, 60, 200)
    for x, y in ((80, 80), (300, 45), (520, 70)):
        k.cloud(p, x, y, 280, 0.65)
    k.waves(p, 290, 350, 3, 20)
    k.ship(p.at(265, 345, 1.12, turn=-11))
    k.waves(p, 362, 470, 3, 48)
    k.rain(p, 90)


@plate("any")
def lighthouse(p: Pen) -> None:
    """A striped lighthouse on a rock throws its beam over the sea at night."""
    k.night(p)
    p.shade([poly("400,98 -10,20 -10,170"), poly("400,98 610,60 610,135")], -0.7, 3)
    p.glow(400, 98, 100, gold=True)
    k.waves(p, 295, 380, 4, 14)
    k.steamer(p.at(110, 297, 0.36))
    k.crag(p, "230,410 300,320 350,292 500,290 570,330 620,410", 0.6)
    k.house(k.View(p, 290, 400, 0.3), 5.6, 32, (5, 2.8, 4), -20, lit=1)
    with p.halo():
        k.tower(p.at(400, 302), 185, 21, "lamp", 0.2)
    k.waves(p, 395, 470, 3, 34)
    k.gull(p.at(190, 215, 1.3))


@plate("any")
def beach(p: Pen) -> None:
    """A rowing boat lies on a tropical beach under palms, with a ship at anchor in the bay."""
    k.sky(p, (0.45, 0.05), 240)
    k.cloud(p, 380, 130, 240)
    k.mountain(p, 540, 242, 260, 90)
    k.ship(p.at(340, 243, 0.36), furled=True)
    k.water(p, 240, (0.55, 0.25), 0.25)
    shore = curve("-10,285 150,305 300,345 480,360 610,395", False)
    p.cut([shore[n : n + 12] - (0, rise) for rise in (7, 19) for n in (0, 11, 21)], 7, white=True)
    p.fill(below(shore), (0.02, 0.16), 8, wave=0.5)
    k.specks(p, (0, 370, 500, 450), 300, 0.8, False)
    k.palm(p.at(45, 380, 1.7), 35)
    k.palm(p.at(95, 345, 1.15), 85)
    p.shadow(90, 290, 400)
    k.boat(p.at(290, 398, 1.3, turn=4))
    k.crab(p.at(480, 430, 0.5))
    k.birds(p.at(470, 60))


@plate("any")
def farm(p: Pen) -> None:
    """A red barn and a haystack stand behind a yard with a cow, a sheep and geese."""
    k.sky(p)
    k.cloud(p, 440, 110, 240)
    k.hill(p, "-10,220 150,200 400,235 610,200", (0.5, 0.15), depth=40)
    k.hill(p, "-10,290 300,282 610,290", (0.25, 0.08), 0, 0.2)
    k.tree(p.at(520, 295, 0.9))
    v = k.View(p, 260, 420)
    front = k.house(v, -6.2, 14, (7, 3.6, 8), 8, "planks", gable=True, plain=True)[0]
    front.fill(poly("0,0 7,0 7,3.6 3.5,7 0,3.6"), 0.25, colour=RED, upright=True)
    front.door(3.5, 2.8, 3, tone=0.95, shut=False)
    front.window(3.5, 4.2, 1, 1)
    k.hay(p.at(415, 315, 0.95))
    k.fence(p, (470, 325, 35), (610, 350, 50), 5)
    k.grass(p)
    k.cow(p.at(130, 415, 1.45))
    k.sheep(p.at(500, 385, 1.4, True))
    k.goose(p.at(320, 425, 1.4))
    k.goose(p.at(420, 432, 1.4, True), hiss=True)


@plate("any")
def snowfield(p: Pen) -> None:
    """A wolf howls at the moon in deep snow, near a cabin among pines."""
    k.night(p, low=0.55)
    k.moon(p, 215, 150, 62)
    k.mountain(p, 470, 300, 380, 170)
    k.hill(p, "-10,290 200,305 420,285 610,295", (0.02, 0.25), 5, 0.15)
    k.house(
        k.View(p, 275, 300, 2), 6.5, 19, (5, 2.6, 4), -25, "boards", "thatch", tone=0.65, lit=1, gable=True
    )
    for x, y, size in ((350, 305, 0.5), (540, 340, 0.9), (585, 400, 1.4), (25, 330, 0.9)):
        k.pine(p.at(x, y, size), snow=True)
    k.hill(p, "-10,370 170,350 330,395 610,430", (0, 0.2), 12, 0.15)
    k.wolf(p.at(150, 375, 2.3), howl=True)
    k.specks(p, count=260)


@plate("any")
def graveyard(p: Pen) -> None:
    """Leaning gravestones and a dead tree stand before a church, under a full moon."""
    k.night(p)
    k.moon(p, 190, 110, 44)
    k.hill(p, "-10,295 300,285 610,295", (0.55, 0.35, 0.7), 3)
    v = k.View(p, 275, 250)
    k.house(v, 11, 22, (11, 4, 5), 0, tone=0.45, plain=True)[0].window(6, 1, 1.4, 2.6, True, "pointed")
    v.box(5, 21, (3.4, 8, 3.4), tone=0.45, finish="stone")[0].window(1.7, 5, 1, 2, top="pointed")
    v.column(5, 22.7, 2.2, 5.6, 8, 0.65, 0)
    k.mist(p, 315, 14)
    k.bare_tree(p.at(60, 360, 1.6), 0.08)
    for x, y, size, cross in (
        (220, 335, 0.8, 1),
        (300, 345, 0.9, 0),
        (520, 350, 1, 1),
        (160, 420, 2, 0),
        (330, 430, 2.1, 1),
        (490, 440, 2.3, 0),
    ):
        k.gravestone(p.at(x, y, size, turn=p.rand(-9, 9)), bool(cross))
    k.gull(p.at(488, 322, 2, True), False, 0.95)
    k.grass(p, (0, 415, 600, 448), 60, 18)


@plate("any")
def cave(p: Pen) -> None:
    """An explorer raises a torch in a cave hung with stalactites, and bats fly out."""
    p.fill(WHOLE, 0.97, edge=0)
    k.cave(p, 350, 230, 3, 105, 0.35)
    k.hill(p, "-10,370 200,345 380,318 610,370", (0.4, 0.75), 0, 0.7)
    p.glow(255, 230, 230, 0.7)
    for x, y, size in ((470, 380, 0.8), (520, 430, 1.4), (60, 440, 1.5), (420, 345, 0.5)):
        p.at(x, y, size).fill("-20,0! -10,-35 0,-100! 9,-40 22,0!", 0.45, 80, bulge=0.6, rough=0.4)
    p.glow(257, 215, 70, gold=True)
    k.person(p.at(205, 415, 1.7), "raise", "jacket", "brim", "torch", pack=RED)
    for x, y, size in ((370, 215, 1.3), (430, 160, 1.7), (345, 120, 1)):
        k.bat(p.at(x, y, size, turn=p.rand(-25, 25)))


@plate("any")
def mine(p: Pen) -> None:
    """A miner swings a pick beside an ore cart, in a tunnel held up by timbers."""
    p.fill(WHOLE, 0.95, edge=0)
    k.cave(p, 300, 230, 4, 60, 0.6)
    v = k.View(p, 225)
    v.floor(-2.6, 2, 2.6, 18).paint((0.9, 0.3, 0.25, 0.4))
    k.rails(v, 0, 2, 18, 0.9)
    p.glow(300, 190, 250, 0.5)
    for z in (14, 9, 6, 3.9):
        for x in (-2.1, 2.1):
            v.box(x, z, (0.26, 3, 0.26), tone=0.35, finish="planks")
        v.box(0, z - 0.05, (4.9, 0.28, 0.3), 3, tone=0.35)
    p.line("300,72 300,110", 1.5)
    k.lantern(p.at(300, 148, 1.9))
    k.mine_cart(v.at(-0.35, 4.2))
    k.person(v.at(1.1, 3.8), "strike", "shirt", "miner", "pick", colour=RED, beard=True)
    k.rock(p, 540, 445, 55)


@plate("any")
def river_bridge(p: Pen) -> None:
    """A horse and covered wagon cross a stone bridge of three arches over a river."""
    k.sky(p)
    k.cloud(p, 170, 100, 250)
    k.hill(p, "-10,200 160,180 380,215 610,160", (0.5, 0.2))
    k.water(p, 290, (0.3, 0.3), 0.2)
    p.shade(rect(0, 245, 600, 95), 0.4)
    k.cart(p.at(250, 226, 0.62), covered=True)
    k.horse(p.at(335, 224, 0.62))
    k.bridge(p.at(300, 335), 620, 118, 3, 0.08)
    k.water(p, 335)
    k.hill(p, "400,460 480,395 610,360", (0.4, 0.8))
    k.tree(p.at(585, 400, 1.5))
    k.reeds(p.at(50, 450, 1.3))
    k.person(p.at(265, 412, 0.8), "row", "shirt", "brim", colour=RED, shadow=False)
    k.boat(p.at(270, 420, 0.8))
    p.line("282,386 235,432", 2)


@plate("any")
def canal_lock(p: Pen) -> None:
    """A narrow boat waits below the timber gates of a canal lock, by the keeper's cottage."""
    k.sky(p)
    k.cloud(p, 330, 85, 200)
    v = k.View(p, 200, eye=3.2)
    k.tree(p.at(20, 215, 0.8))
    k.house(v, 9, 17, (6, 3, 5), -15, y=3)
    for x in (-6.2, 6.2):
        v.box(x, 9, (8, 3, 6), tone=0.3, finish="stone")
    k.lock_gates(v, 9.2, 4.4, 3.1)
    k.person(v.at(-3.3, 9.5, 3), "wave", "jacket", "cap", shadow=False)
    k.water(p, 346)
    k.person(p.at(92, 395, 1.1), "hold", "skirt", "scarf", shadow=False)
    k.barge(p.at(295, 422, 1.1))


@plate("any")
def moor(p: Pen) -> None:
    """A shepherd and a dog watch sheep by a dry stone wall and a windswept tree, under high fells."""
    k.sky(p, (0.55, 0.05), 220)
    k.cloud(p, 450, 100, 240)
    k.hill(p, "-10,200 170,120 330,185 470,150 610,190", (0.9, 0.4), depth=60)
    k.hill(p, "-10,270 250,250 610,285", (0.03, 0.2), 10, 0.2)
    k.grass(p, (0, 290, 600, 445), 130)
    k.bare_tree(p.at(60, 320, 1.2), 0.13)
    k.drystone(p, (-20, 375, 62), (330, 280, 16))
    for x, y, size in ((400, 305, 0.7), (530, 320, 0.8), (470, 420, 1.7)):
        k.sheep(p.at(x, y, size, x > 450), grazing=size < 1, horns=size > 1)
    k.person(p.at(255, 425, 1.7), "hold", "coat", "brim", "crook", pack=RED, beard=True)
    k.dog(p.at(135, 432, 1.6), 0.85)


@plate("any")
def mudflats(p: Pen) -> None:
    """A boat lies stranded among pools on the mud at low tide, where a man digs for bait."""
    k.sky(p, (0.5, 0.05), 240)
    k.sun(p, 330, 200, 26)
    k.streaks(p, 40, 160, 4, 0.8)
    k.hill(p, "-10,215 90,220 200,242", 0.6)
    k.mud(p, 240)
    p.glow(330, 260, 210, 0.6)
    for n in range(6):
        p.at(400 + n * n * 6, 256 + n * n * 3.4, 0.3 + n * 0.2).solid(poly("-3,0 -2,-70 2,-68 3,0"))
    k.boat(p.at(140, 385, 1.25, turn=-9), 0.3, sail=True)
    k.person(p.at(370, 405, 1.45), "dig", "jacket", "cap", "spade", tone=0.3)
    k.gull(p.at(530, 425, 2, True), flying=False)
    k.birds(p.at(470, 120))
