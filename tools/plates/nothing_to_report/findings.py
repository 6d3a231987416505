"""Dinner, the parted hawser and the endings."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.lettering import letters
from tools.plates.nothing_to_report.parts import (
    baby,
    cabin,
    captain,
    cook,
    cup,
    deck,
    form,
    freighter,
    lima,
    notary,
    porthole,
    suited,
    tablecloth,
    teapot,
)
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import things
from tools.plates.shapes import WHOLE, limb, oval, poly, rect


@plate()
def form_nine(p: Pen) -> None:
    """The Notary stands by the teapot, and puts out a form with four empty boxes."""
    cabin(p, 0.65, 230)
    p.fill(rect(0, 225, 600, 230), 0.75, 3)
    p.glow(260, 150, 190)
    teapot(p.at(80, 245, 2.2, True))
    notary(p.at(275, 245, 2.2))
    form(p.at(275, 325, 1.08, turn=-4))
    cup(p.at(490, 370, 3.2))


@plate()
def the_confession(p: Pen) -> None:
    """The captain holds out her wrists across the tea things, while the mate and the cook look on."""
    cabin(p)
    porthole(p, 310, 115)
    p.glow(150, 200, 180)
    lima(p.at(440, 410, 3.1, True), "talk")
    cook(p.at(535, 425, 3, True), "mourn")
    k.chair(p.at(90, 455, 4))
    captain(p.at(90, 455, 4), k.Pose((0, -29), 10, ((36, -52), (39, -56)), ((21, -3), (28, -3))))
    tablecloth(p, 165, 315)
    teapot(p.at(310, 325, 1.3))
    cup(p.at(225, 327, 1.8))
    notary(p.at(455, 328, 0.9, True))


@plate()
def luz(p: Pen) -> None:
    """A swaddled baby with a great deal of forehead lies in an open drawer, and stares at the Notary."""
    cabin(p, 0.8, 330)
    p.glow(230, 220, 250, gold=True)
    p.fill(rect(75, 75, 280, 270), 0.45, 90, 2.4)
    for y in (90, 158):
        p.fill(rect(90, y, 250, 58), 0.15, 2, 2)
        p.fill([oval(x, y + 29, 8) for x in (150, 280)], 0.2, colour=RED, edge=1.6)
    p.fill(poly("45,345 90,230 340,230 385,345"), 0.15, edge=2.4)
    p.solid(poly("58,345 97,238 333,238 372,345"))
    p.fill("85,335 100,262 190,256 200,335", 0.02, bulge=0.2)
    baby(p.at(155, 288, 2.1))
    p.fill(rect(45, 342, 340, 78), 0.15, 2, 3)
    p.fill([oval(x, 381, 12) for x in (130, 300)], 0.2, colour=RED, edge=2)
    notary(p.at(515, 405, 1.35, True), -55)


@plate()
def one_gone(p: Pen) -> None:
    """One of the four hawsers has parted, and its ends lash between the halves of the ship."""
    k.space(p)
    freighter(p.at(300, 255, 1.17, turn=14), broken=True)
    k.specks(p, (260, 120, 380, 190), 50, 2.4, False, GOLD)


@plate()
def winch_deck(p: Pen) -> None:
    """On the open end of the ship, one salvor in a spacesuit bolts down a rocket, while another stands
    guard with a line gun.
    """
    deck(p)
    k.rope(p, "0,400 120,380 200,415 130,425 150,385 260,405", 5)
    k.rocket(p.at(490, 385, 1.25))
    p.fill(rect(405, 380, 170, 16), 0.85, edge=2)
    p.fill([rect(x, 368, 16, 12) for x in (412, 482, 552)], 0.05, edge=1.6, colour=GOLD)
    suited(p.at(300, 405, 2.4), k.Pose((-2, -28), 32, ((26, -30), (36, -30)), ((-27, -4), (16, -3)), 10))
    with p.halo():
        p.solid([limb("378,325,4 412,362,4"), limb("426,362,3 416,358,5 407,365,5 409,376,3")])
    suited(p.at(165, 395, 2.2, True), "point", "pistol")


@plate()
def new_wire(p: Pen) -> None:
    """A new wire curves up from its drum toward a tiny figure who waits on the other half of the ship."""
    deck(p)
    p.fill(rect(205, -10, 190, 60), 0.25, 90, bulge=0.5)
    p.fill(oval(300, 50, 95, 16), 0.4)
    suited(p.at(350, 50, 0.8, turn=180), "cheer")
    p.solid(limb("150,290,4 330,290,4 490,215,3.4 470,150,3 375,138,2"), colour=GOLD)
    with p.halo():
        p.fill(rect(65, 285, 120, 115), 0.3, 88, colour=GOLD, pitch=7, bulge=0.4)
        p.fill([oval(x, 342, 17, 80) for x in (62, 188)], 0.2, colour=RED, edge=2)
    suited(p.at(420, 425, 1.7), "behold")


@plate()
def last_box(p: Pen) -> None:
    """The tug's master sits holding the baby with great care, while the Notary waits with its
    stamp raised.
    """
    cabin(p, 0.75)
    porthole(p, 470, 115, 50)
    p.glow(210, 220, 220, gold=True)
    k.chair(p.at(130, 450, 4.4))
    k.person(p.at(130, 450, 4.4), "sit", "jacket", hair="plait", grey=True, colour=RED, tone=0.3)
    baby(p.at(250, 256, 1.3, True, 4))
    tablecloth(p, 320, 325)
    notary(p.at(490, 330, 1.4, True), -55)
    cup(p.at(365, 332, 1.8))
    p.line(poly("362,302 368,312 360,318 366,328"), 1.5)


@plate()
def stamped(p: Pen) -> None:
    """Form Nine lies filled in, with a red stamp on it, and the Notary stands over it."""
    p.fill(WHOLE, (0.9, 0.6), 4)
    p.glow(450, 160, 170)
    form(p.at(190, 235, 1.75, turn=-8), True)
    notary(p.at(490, 290, 1.6, True))


@plate()
def in_one_piece(p: Pen) -> None:
    """The freighter comes to a cratered moon in one piece, with a stripe of fresh paint round her middle."""
    k.space(p)
    k.planet(p, 490, 90, 60, colour=GOLD)
    p.fill(oval(300, 760, 620, 420), 0.2, rough=0.3)
    for x, y, r in ((110, 415, 50), (270, 385, 30), (350, 430, 40)):
        p.fill(oval(x, y, r, r / 4), (0.9, 0.3), edge=2)
    k.dome(p.at(480, 400, 0.8))
    freighter(p.at(285, 205, 1.6, turn=8), 0)


@plate()
def letter_of_thanks(p: Pen) -> None:
    """The Notary presents a gilt-edged letter of thanks."""
    cabin(p, 0.7, 370)
    p.glow(380, 210, 280, gold=True)
    notary(p.at(105, 405, 1.6), -50)
    q = p.at(405, 225, turn=6)
    q.fill(rect(-130, -165, 260, 330), 0.1, edge=3, colour=GOLD)
    q.fill(rect(-113, -148, 226, 296), 0)
    letters(q.at(0, -105, 3.6), "THANK YOU")
    for y in range(-55, 75, 22):
        things.writing(q, -92, y, 190)
    q.fill([oval(55, 108, 24), poly("42,115 30,180 55,165 80,180 68,115")], 0.1, colour=RED, bulge=0.3)


@plate()
def weightless(p: Pen) -> None:
    """The teapot and cups drift off the table, and the tea climbs out in beads."""
    cabin(p, 0.8)
    porthole(p, 510, 120, 50)
    p.glow(280, 220, 220, 0.6)
    tablecloth(p, -10, 375)
    teapot(p.at(170, 290, 3.4, turn=-18))
    for x, y, r in ((275, 105, 13), (315, 85, 20), (362, 100, 11), (395, 75, 7)):
        p.fill(oval(x, y, r), 0.15, colour=GOLD, bulge=0.6)
    for x, y, turn in ((400, 250, 35), (510, 330, -40), (340, 320, 160)):
        cup(p.at(x, y, 3, turn=turn))
