"""The last ledge, the light and the endings."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.catalogue import plate
from tools.plates.essential_baggage.parts import (
    aniello,
    assunta,
    bath,
    bay,
    colander,
    drum,
    heap,
    householder,
    lawn,
    ledge,
    lighthouse,
    mail_boat,
    notes,
    nunzia,
    owl,
    pianola,
    totonno,
    tureen,
    wardrobe,
)
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import things
from tools.plates.shapes import WHOLE, limb, oval, poly, rect


@plate()
def the_hatbox(p: Pen) -> None:
    """Donna Assunta sits on a hatbox on the last ledge, with her hands folded, as the sun goes into the
    sea.
    """
    ledge(p)
    k.sun(p, 350, 238, 32)
    p.fill(rect(170, 315, 105, 75), 0.3, 90, 2, colour=RED, pitch=9)
    p.fill(rect(165, 308, 115, 16), 0.05)
    assunta(p.at(220, 392, 3.7), k.Pose((0, -31), 8, ((16, -36), (18, -38)), ((23, -5), (27, -5)), 22))
    colander(p.at(400, 365, 1.3))


@plate()
def item_one(p: Pen) -> None:
    """The top of a long list lies unfolded beside a hatpin, and its first line reads ME."""
    p.fill(WHOLE, (0.9, 0.65), 5)
    p.glow(300, 130, 260, gold=True)
    q = p.at(290, 0, turn=-4)
    q.fill(rect(-150, 55, 300, 430), (0, 0.18), edge=2)
    q.line("-150,205 150,205", 1)
    q.line(poly("-105,118 -90,102 -90,165"), 5)
    q.solid(oval(-68, 162, 4))
    letters(q.at(25, 134, 10), "ME", 0.55)
    letters(q.at(5, 240, 4), "COLANDER", 0.6)
    for y in range(290, 470, 26):
        things.writing(q, -110, y, 220)
    p.fill(limb("520,130,3 470,390,1"), 0)
    p.fill(oval(522, 118, 18), 0.1, colour=RED, bulge=0.5)


@plate()
def the_keeper(p: Pen) -> None:
    """A thin man in a striped signal flag lies flat on a lawn, roped to an unlit lighthouse."""
    lawn(p)
    k.tree(p.at(535, 345, 0.85))
    aniello(p.at(320, 412, 3.2), k.Pose((0, -8), 78, ((0, -2), (58, -2)), ((-49, -5), (-48, -9)), -52))
    k.rope(p, "40,286 75,292 110,286", 3)
    k.rope(p, "110,286 150,335 230,352 335,356", 3)
    k.rope(p, "335,356 343,380 340,402", 3)


@plate()
def palermo_mail(p: Pen) -> None:
    """A steamer, lit from end to end, heads straight for a dark cliff with an unlit lighthouse."""
    bay(p, 300, True)
    mail_boat(p.at(400, 355, 1.15, True))
    k.waves(p, 360, rows=4, height=14, tone=0.8)
    k.crag(p, "-20,175 130,175 150,300 195,470 -20,470", 0.5)
    lighthouse(p.at(65, 178, 0.8))


@plate()
def crab_in_the_pianola(p: Pen) -> None:
    """The giant crab crosses the lawn with a playing pianola on his back."""
    lawn(p)
    p.glow(350, 200, 200)
    pianola(p.at(345, 335, 2.1))
    householder(p.at(345, 425))
    notes(p.at(400, 115, 1.7))


@plate()
def crab_in_the_bath(p: Pen) -> None:
    """The giant crab crosses the lawn under a bath, and the eel rides in it."""
    lawn(p)
    p.glow(350, 170, 200)
    householder(p.at(345, 430))
    bath(p.at(345, 285, 2.4, True))


@plate()
def crab_in_the_wardrobe(p: Pen) -> None:
    """The wardrobe crosses the lawn on the legs of the giant crab."""
    lawn(p)
    p.glow(350, 170, 200)
    wardrobe(p.at(345, 355, 2.3))
    householder(p.at(345, 430))


@plate()
def drum_goes_over(p: Pen) -> None:
    """A porter lies at the edge of the cliff and grabs too late at a red drum of oil, which falls toward
    the sea.
    """
    bay(p, 250, True)
    mail_boat(p.at(505, 425, 0.42, True))
    p.glow(260, 170, 220, 0.7)
    k.crag(p, "-20,218 335,218 270,330 255,470 -20,470", 0.35)
    k.grass(p, (0, 214, 320, 224), 30)
    nunzia(p.at(55, 220, 1.9), "mourn", "")
    totonno(p.at(240, 220, 2), k.Pose((0, -9), 84, ((48, 14), (58, 8)), ((-48, -6), (-40, -24)), -35))
    p.cut("395,205 425,222 440,250|420,195 455,215 470,245|385,262 390,280 392,296", 3, True)
    drum(p.at(405, 335, 2.1, turn=55))


@plate()
def the_lamp(p: Pen) -> None:
    """The lighthouse throws out a great beam, and the steamer leans away from the rocks."""
    bay(p, 310, True)
    mail_boat(p.at(445, 385, 0.85, turn=-9))
    k.waves(p, 385, rows=3, height=16, tone=0.8)
    k.crag(p, "-20,345 240,345 290,470 -20,470", 0.7)
    lighthouse(p.at(130, 350, 1.75), True)


@plate()
def the_bonfire(p: Pen) -> None:
    """The luggage blazes on the cliff top, and a small woman in black watches it."""
    lawn(p)
    p.glow(320, 250, 270, gold=True)
    for x, size in ((230, 4), (410, 4.4), (320, 7.6)):
        k.flame(p.at(x, 385, size))
    heap(p.at(320, 400, 1.05), 4)
    k.specks(p, (180, 20, 480, 200), 70, 2, False, GOLD)
    assunta(p.at(535, 432, 2.3, True))


@plate()
def the_heap(p: Pen) -> None:
    """The luggage is heaped on the dark lawn, and the maid holds up a burning torch."""
    lawn(p)
    p.glow(370, 260, 210, 0.7)
    heap(p.at(390, 410, 1.25), 6)
    nunzia(p.at(140, 430, 2.4), "raise", "torch")


@plate()
def delivery(p: Pen) -> None:
    """At dawn three crabs carry a tureen, a trunk and the owl across the lighthouse lawn to Donna Assunta."""
    bay(p, 200)
    k.sun(p, 330, 110, 30)
    k.hill(p, "-10,250 300,255 610,285", (0.22, 0.14), -25, 0.15)
    k.fence(p, (130, 258, 30), (610, 290, 34), 12)
    lighthouse(p.at(60, 275, 1.3))
    k.tree(p.at(185, 272, 0.7))
    k.grass(p, (0, 280, 600, 448), 330, 17)
    tureen(p.at(250, 366, 0.95))
    with p.inside(rect(340, 250, 130, 116)):
        k.chest(p.at(405, 366, 2.4), colour=GOLD)
    owl(p.at(535, 384, 2.2))
    for x, size in ((250, 1.1), (405, 1.1), (535, 0.7)):
        k.crab(p.at(x, 415, size))
    assunta(p.at(105, 436, 2.2), "read")


@plate()
def together(p: Pen) -> None:
    """The keeper, in his striped flag, and Donna Assunta stand hand in hand on a ledge under the stars."""
    ledge(p, True)
    p.glow(290, 220, 220, gold=True)
    aniello(p.at(205, 395, 3), k.Pose(lean=6, hands=((20, -54), (28, -54)), nod=14))
    assunta(p.at(365, 395, 3, True), k.Pose(hands=((22, -62), (29, -67)), nod=-14))
    colander(p.at(450, 368, 1.2))


@plate()
def kitchen_window(p: Pen) -> None:
    """Donna Assunta washes a plate at her kitchen window, and a light shines far out at sea."""
    things.indoors(p, 400, "", 0.45)
    with p.inside(rect(270, 50, 280, 220)):
        bay(p, 220, True)
        k.crag(p, "420,225 435,165 475,165 495,225", 0.9)
        lighthouse(p.at(455, 167, 0.3), True)
    p.line([rect(270, 50, 280, 220), rect(270, 50, 130, 220)], 7, closed=True)
    p.glow(160, 200, 150)
    p.fill(rect(250, 300, 310, 60), 0.05, edge=2, bulge=0.2)
    p.solid([rect(270, 360, 16, 70), rect(525, 360, 16, 70)])
    p.fill(limb("420,300,5 415,268,5 390,278,5"), 0.1, colour=GOLD)
    assunta(p.at(165, 435, 4), "read")
    p.fill(oval(255, 220, 30), 0, edge=2)
    p.line(oval(255, 220, 19), closed=True)


@plate()
def aground(p: Pen) -> None:
    """The steamer lies on the beach with her nose against the cliff, and her passengers line up on the
    sand.
    """
    bay(p, 270, True)
    k.hill(p, "-10,340 300,345 610,390", 0.1, rough=0.1)
    k.crag(p, "-20,-20 100,-20 125,200 120,370 -20,380", 0.65)
    mail_boat(p.at(335, 345, 1.4, True, -7))
    heap(p.at(500, 440, 0.65))
    k.crowd(p.at(210, 435, 0.8), 400, 12)
