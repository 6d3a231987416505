"""The people who appear in more than one plate, each always in the same hat and clothes."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.kit.people import POSES
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import things
from tools.plates.shapes import limb, oval, poly, rect

Posture = str | k.Pose
CALLING = k.Pose(lean=4, hands=((11, -86), (15, -87)), nod=-16)
OFFERING = k.Pose(lean=4, hands=((-3, -50), (30, -78)))


def trunk(p: Pen, pose: Posture) -> Pen:
    """A pen at the hips that leans with the body. The neck is at (0, -33)."""
    at = POSES[pose] if isinstance(pose, str) else pose
    return p.at(*at.hip, turn=at.lean)


def face(p: Pen, pose: Posture) -> Pen:
    at = POSES[pose] if isinstance(pose, str) else pose
    return trunk(p, at).at(1.4, -39.8, 1.03, turn=at.nod)


def child(
    p: Pen,
    pose: Posture = "stand",
    wear: str = "jacket",
    hat: str = "",
    hair: str = "short",
    tone: float = 0.3,
    colour: int = 0,
) -> None:
    """A child seen close, who needs a larger, rounder head than the kit gives. Any hat is a cap."""
    at = POSES[pose] if isinstance(pose, str) else pose
    with p.halo():
        k.person(p, at, wear, tone=tone, colour=colour, child=True, girth=1.15, shadow=False)
        h = trunk(p.at(0, 0, 0.64), at).at(1.4, -42, 1.6, turn=at.nod)
        h.fill(
            "-6.4,0 -4.6,-6 1,-7 5.6,-4 6.2,0 7.3,1.8 6.1,2.8 5.4,5.4 1.6,7 -4,5", 0.02, 50, 0.8, bulge=0.1
        )
        if hair == "plait":
            h.solid([oval(-6.4 - n * 0.8, 3 + n * 2.6, 1.9 - n * 0.15) for n in range(5)])
        h.fill(
            "6,-3.4! 3,-7.4 -3,-7.6 -7.2,-2 -5.4,5! -2.6,1.6 -1,-2.4! 1.6,-2.4 2.4,-3.6!",
            0.88,
            30,
            0.6,
            bulge=0.3,
        )
        h.solid(oval(3.6, 0.1, 0.7, 0.85))
        h.cut("3.6,4.4 4.6,4.1 5.6,4.1", 0.55)
        if hat:
            h.fill("-7.6,-2! -6,-7.4 1,-8.8 7,-5.4! 10.6,-3! 4,-3.2", 0.5, 10, 0.9, bulge=0.3)


def carrier(p: Pen, satchel: bool = True) -> None:
    """The hero, from behind, in a cloak and a wide hat."""
    k.person(
        p,
        k.Pose(hands=((-12, -47), (12, -47)), feet=((-7, -3), (7, -3)), view="back"),
        "coat",
        "brim",
        cloak=0,
    )
    if satchel:
        p.cut("-9,-82 2,-66 12,-52", 2.6, colour=RED)
        things.satchel(p.at(11, -36, 0.42, turn=-6), strap=False)


def pettifer(p: Pen, pose: Posture = "write", hold: str = "quill") -> None:
    k.person(p, pose, "dress", "", hold, tone=0.92, hair="bun", grey=True)
    f = face(p, pose)
    f.line([oval(3.8, -0.3, 1.9), poly("2,-.6 -2,-1")], 0.7)


def gannet(p: Pen, pose: Posture = "stand", staff: bool = True, boots: bool = False) -> None:
    k.person(p, pose, "coat", "tricorn", "staff" if staff else "", tone=0.5, grey=True, girth=0.85)
    at = POSES[pose] if isinstance(pose, str) else pose
    if staff:
        p.fill(oval(at.hands[1][0], at.hands[1][1] - 37, 3), 0, colour=GOLD)
    if boots:
        t = trunk(p, pose)
        t.line("0,-32 4,-22|2,-32 10,-21", 0.8)
        for x in (3, 10):
            things.boot(t.at(x, -12, 0.32))


def wick(p: Pen, pose: Posture = "stand", boots: bool = False) -> None:
    p.shadow(10)
    child(p, pose, "jacket", "cap")
    at = POSES[pose] if isinstance(pose, str) else pose
    for x, y in at.feet:
        foot = p.at(x * 0.64, y * 0.64 + 2)
        if boots:
            things.boot(foot.at(1, 0, 0.4))
        else:
            foot.fill("-3,-7 2,-7 3,-3 7,-1 5,1 -3,1", 0.1, 40, 0.7)
            foot.line("-3,-5 2.4,-4|0,-3 2,1", 0.6)


def maud(p: Pen, hiss: bool = False) -> None:
    k.goose(p, hiss, 0.13)


def maud_sitting(p: Pen) -> None:
    """With her legs under her, on a seat or on the water."""
    with p.inside(rect(-60, -80, 120, 80)):
        k.goose(p.at(0, 11), tone=0.13)


def sleath(p: Pen, pose: Posture = OFFERING, tongs: bool = False, shadow: bool = True) -> None:
    """He has a top hat and two mufflers, one red and one gold."""
    k.person(p, pose, "coat", "top", tone=0.9, girth=1.1, shadow=shadow)
    t = trunk(p, pose)
    t.fill(limb("-4,-31,2 -11,-25,2.2 -13,-12,2.4"), 0.15, 0, 0.7, colour=GOLD)
    t.fill(limb("-4,-33,2 5,-32.4,2"), 0.1, 90, 0.7, colour=GOLD)
    t.fill([limb("-5,-30,2.4 6,-29,2.4"), limb("5,-29,2.2 8,-20,2.2 8,-7,2.5")], 0.12, 0, 0.7, colour=RED)
    if tongs:
        at = POSES[pose] if isinstance(pose, str) else pose
        things.tongs(p.at(*at.hands[1], turn=-20))


def enoch(p: Pen, pose: Posture = "stand") -> None:
    """A girl with a plait, in a man's red waistcoat."""
    child(p, pose, "skirt", hair="plait", tone=0.15)
    t = trunk(p.at(0, 0, 0.64), pose)
    t.fill(
        poly("-8,-31 -1,-32 4,-21 8,-29 10,-18 10,7 5,3 -10,6 -9,-14 -1,-17 0,-26"), 0.2, 80, 0.8, colour=RED
    )
    t.solid([oval(6, y, 0.9) for y in (-16, -10, -4)], colour=GOLD)
    # The waistcoat has covered her nearer arm.
    at = POSES[pose] if isinstance(pose, str) else pose
    x, y = at.hands[0]
    small = p.at(0, 0, 0.64)
    small.fill(
        limb([(-2, at.hip[1] - 26, 3.6), (x / 2 - 4, y / 2 + at.hip[1] / 2 - 6, 3.2), (x, y, 2.4)], False),
        0.1,
        60,
        0.9,
        bulge=0.3,
    )


def judith(p: Pen, pose: Posture = "stand") -> None:
    k.person(p, pose, "dress", tone=0.6, hair="bun", grey=True, girth=1.25, cloak=0)


def herd(p: Pen, pose: Posture = "stand") -> None:
    k.person(p, pose, "jacket", "brim", tone=0.4, beard=True)


def keziah(p: Pen, pose: Posture = "hold") -> None:
    k.person(p, pose, "skirt", "cap", tone=0.35, hair="bun", girth=1.2, shadow=False)
    f = face(p, pose)
    f.solid([limb("5,4.4,.4 10,6,.4"), rect(9, 3, 2.4, 3.4)])


def thackray(p: Pen, pose: Posture = "stand", hold: str = "", other: str = "") -> None:
    """Small and untidy, in waders and a gold chain of office."""
    p = p.at(0, 0, 0.9)
    k.person(p, pose, "suit", "", hold, tone=0.75, hair="bun", grey=True, other=other, girth=1.05)
    f = face(p, pose)
    for x, y in poly("4,-5 1.4,-6.6 -2,-6.4 -4.6,-4.4 -5.6,-1.4 -5,2 -2,-2.6 -4.4,4.6"):
        f.fill(oval(x, y, 2), 0.25, 40, 0.6, bulge=0.4)
    t = trunk(p, pose)
    for x, y in poly("-2,-31 0,-28 2,-25 4,-22.6 8,-24 7.6,-27.4 6,-30.6"):
        t.fill(oval(x, y, 1.5), 0, edge=0.5, colour=GOLD)
    t.fill(oval(6.4, -19, 3), 0, edge=0.7, colour=GOLD)


def hepworth(p: Pen, pose: Posture = "hold", hold: str = "", shadow: bool = True) -> None:
    k.person(p.at(0, 0, 1.08), pose, "coat", "", hold, tone=0.92, girth=0.88, shadow=shadow)
    helmet = face(p.at(0, 0, 1.08), pose)
    if (POSES[pose] if isinstance(pose, str) else pose).view == "side":
        helmet.fill(oval(-7, 3, 3.2), 0.88, 30, 0.6, bulge=0.4)
    with helmet.halo(0.6):
        helmet.fill(
            ["-10,-1! -7.4,-4.6 -6,-12.6 -.6,-16 4.8,-13 6.2,-5 9,-2.4! 0,-2.8", oval(-0.6, -16.5, 1.4)],
            0.92,
            90,
            bulge=0.3,
        )
    helmet.solid(oval(2, -8, 1.8, 2.3), colour=GOLD)


def crowther(p: Pen, pose: Posture = "talk", hold: str = "") -> None:
    k.person(p, pose, "coat", "top", hold, colour=RED, hair="curly", grey=True, girth=1.45)
