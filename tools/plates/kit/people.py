"""People. A grown person is 100 high, stands on the pen's origin, and faces right."""

import math
from dataclasses import dataclass

import numpy as np

from tools.plates.block import PAPER
from tools.plates.kit.heads import head
from tools.plates.kit.in_hand import held
from tools.plates.pen import Pen
from tools.plates.shapes import Array, Point, curve, hull, limb, mirrored, oval, poly


@dataclass(frozen=True)
class Pose:
    """Where the hips, hands and ankles are, the nearer first. Elbows and knees follow from these."""

    hip: Point = (0, -52.2)
    lean: float = 0
    hands: tuple[Point, Point] = ((-4, -47), (10, -48))
    feet: tuple[Point, Point] = ((-5, -3), (6, -3))
    nod: float = 0
    view: str = "side"
    grip: float = 0


POSES = {
    "stand": Pose(),
    "hold": Pose(hands=((-3, -47), (24, -66))),
    "walk": Pose((0, -49.5), 5, ((-14, -48), (22, -58)), ((16, -3), (-17, -6))),
    "trudge": Pose((-2, -47), 24, ((10, -58), (32, -58)), ((13, -3), (-20, -5)), -8),
    "run": Pose((0, -47), 22, ((-14, -56), (34, -70)), ((22, -12), (-34, -22)), -16, grip=30),
    "point": Pose((0, -51.7), -2, ((-5, -55), (38, -86)), ((-9, -3), (10, -3)), -5, grip=70),
    "raise": Pose((0, -50.5), 3, ((-11, -49), (31, -93)), ((-11, -3), (12, -3)), -6),
    "wave": Pose(hands=((-4, -47), (20, -110)), nod=-10),
    "talk": Pose(lean=3, hands=((-3, -55), (29, -70))),
    "read": Pose(lean=3, hands=((15, -64), (21, -67)), nod=20),
    "carry": Pose((0, -50), -6, ((14, -55), (20, -58)), ((11, -3), (-12, -4))),
    "cheer": Pose(lean=-4, hands=((-19, -110), (19, -110)), feet=((-10, -3), (10, -3)), nod=-18),
    "lunge": Pose((0, -41), 16, ((-22, -72), (45, -70)), ((-33, -3), (24, -3)), -14, grip=74),
    "strike": Pose((0, -46), -6, ((17, -66), (6, -106)), ((-20, -3), (20, -3)), 4, grip=-50),
    "recoil": Pose((-3, -47), -17, ((8, -74), (14, -88)), ((-20, -3), (16, -3)), -4),
    "push": Pose((-4, -45), 38, ((42, -66), (45, -72)), ((-32, -4), (8, -3)), -24),
    "pull": Pose((-6, -42), -26, ((7, -55), (16, -57)), ((-14, -3), (22, -3)), 22, grip=90),
    "dig": Pose((-6, -48), 40, ((4, -52), (26, -38)), ((-16, -3), (12, -3)), -6, grip=128),
    "bow": Pose((-4, -51), 42, ((14, -58), (22, -42)), ((-6, -3), (3, -3)), 8),
    "mourn": Pose(lean=9, hands=((12, -83), (14, -82)), feet=((-3, -3), (4, -3)), nod=32),
    "climb": Pose((0, -50), 10, ((21, -80), (21, -109)), ((17, -24), (8, -3)), -24),
    "kneel": Pose((-2, -28), 14, ((17, -33), (30, -42)), ((-27, -4), (20, -3)), 12),
    "crouch": Pose((-9, -21), 40, ((16, -22), (34, -16)), ((-5, -3), (6, -3)), -14),
    "sit": Pose((0, -29), 3, ((18, -35), (26, -44)), ((21, -3), (28, -3))),
    "write": Pose((0, -29), 17, ((28, -47), (34, -48)), ((16, -3), (26, -3)), 14, grip=-25),
    "rest": Pose((0, -7), 8, ((22, -27), (27, -25)), ((28, -3), (42, -3)), 6),
    "row": Pose((0, -14), -16, ((17, -31), (22, -33)), ((36, -3), (40, -3)), 12),
    "ride": Pose((0, -50), 4, ((17, -58), (23, -60)), ((9, -10), (9, -12))),
    "lie": Pose((0, -7), -86, ((-2, -9), (4, -12)), ((50, -5), (50, -7)), 4),
    "float": Pose((0, -52), 14, ((-22, -66), (38, -84)), ((-6, -12), (-24, -20)), -14),
    "front": Pose(hands=((-14, -47), (14, -47)), feet=((-6, -3), (6, -3)), view="front"),
    "guard": Pose(hands=((-10, -56), (24, -68)), feet=((-9, -3), (9, -3)), view="front"),
    "back": Pose(hands=((-14, -47), (22, -60)), feet=((-7, -3), (7, -3)), view="back"),
    "behold": Pose(hands=((-16, -48), (29, -98)), feet=((-10, -3), (9, -3)), view="back"),
}
# Clothes are cut finer than the scenery, or they would read as stripes.
CLOTH = 2.6
HEMS = {
    "shirt": 0,
    "jacket": 0.4,
    "tunic": 0.65,
    "coat": 1.25,
    "skirt": 1.6,
    "dress": 1.93,
    "robe": 1.93,
    "suit": 0,
}


def person(
    p: Pen,
    pose: str | Pose = "stand",
    wear: str = "coat",
    hat: str = "",
    hold: str = "",
    *,
    tone: float = 0.8,
    colour: int = PAPER,
    hair: str = "short",
    beard: bool = False,
    grey: bool = False,
    skin: float = 0.03,
    cloak: int | None = None,
    pack: int | None = None,
    apron: bool = False,
    girth: float = 1,
    child: bool = False,
    other: str = "",
    silhouette: bool = False,
    shadow: bool = True,
) -> None:
    """Draws a person. `cloak` and `pack` take a colour, and `other` is a thing for the nearer hand."""
    at = POSES[pose] if isinstance(pose, str) else pose
    p = p.at(0, 0, 0.64) if child else p
    side = at.view == "side"
    girth *= 1.25 if wear == "suit" else 1
    trunk = p.at(*at.hip, turn=at.lean)
    broad = girth * (1 if side else 1.22)
    spread = 3.8 if side else 8.8 * girth**0.5
    shoulders = [_on_trunk(at, x, -27.5) for x in (-spread, spread)]
    legs = [
        _bent(_on_trunk(at, x * broad, 0), foot, 24.6, -1)
        for x, foot in zip((-2.6, 2.6), at.feet, strict=True)
    ]
    if not side:
        legs = [
            np.linspace(_on_trunk(at, x, 0), foot, 3) for x, foot in zip((-4.4, 4.4), at.feet, strict=True)
        ]
    arms = [_bent(shoulders[n], at.hands[n], 17, 1) for n in (0, 1)]
    if shadow:
        p.shadow(15)
    with p.halo(silhouette=silhouette):
        if cloak is not None and at.view != "back":
            _cloak(p, at, cloak)
        held(p.at(*arms[1][2]), hold, at.grip)
        _arm(p, arms[1], tone + 0.08, colour, skin, wear)
        for n in (1, 0):
            _leg(
                p,
                legs[n],
                tone if wear == "suit" else 0.8 + 0.12 * n,
                wear == "suit",
                1 if side else n - 0.5,
            )
        if pack is not None and side:
            trunk.fill("-6,-29 -15,-30 -20,-23 -20,-11 -14,-7 -5,-9", 0.25, 70, bulge=0.5, colour=pack)
            trunk.line("-20,-21 -14,-19 -7,-21")
        trunk.fill(limb("0.5,-29,2.6 1.2,-37,2.3"), skin + 0.2, edge=0.7)
        waist = (5.6 if wear in ("dress", "skirt") else 7.2) * broad * girth**0.6
        chest = 9 * broad
        torso = curve(
            mirrored(f"0,-32.5 3.4,-32 {chest - 0.6},-28.5 {chest},-21 {waist},-10 {waist + 1},1 0,4")
        )
        body = [np.array([_on_trunk(at, x, y) for x, y in torso])]
        folds: list[Array] = []
        if HEMS[wear]:
            skirt, folds = _skirt(at, legs, waist, HEMS[wear])
            body.append(skirt)
        p.fill(body, tone if not colour else 0.2, 68 + at.lean, bulge=0.5, colour=colour, pitch=CLOTH)
        p.cut(folds, 0.9, white=tone > 0.5 and not colour)
        if apron and folds:
            p.fill(hull(folds[-1], folds[1 if side else 0]), 0.04, 90, 0.7, bulge=0.2)
        trunk.solid(poly([(-waist, -11), (waist, -11), (waist, -8.8), (-waist, -8.8)]))
        if at.view != "back":
            middle = 4.2 if side else 0
            trunk.fill(poly([(middle - 4, -32.5), (middle + 2.4, -32), (middle + 0.6, -24)]), 0, edge=0.6)
            trunk.solid([oval(middle + 0.8, y, 0.65) for y in (-21, -17.5, -14, -10)], white=tone > 0.4)
        if cloak is not None and at.view == "back":
            _arm(p, arms[0], tone, colour, skin, wear)
            _cloak(p, at, cloak)
        if pack is not None and at.view == "back":
            trunk.fill(mirrored("0,-29 7,-27 8,-11 0,-8"), 0.25, 70, bulge=0.5, colour=pack)
        face = trunk.at(1.4 if side else 0, -41.4 if child else -39.8, 1.3 if child else 1.03, turn=at.nod)
        head(face, hat, hair, beard=beard, grey=grey, skin=skin, view=at.view)
        if cloak is None or at.view != "back":
            held(p.at(*arms[0][2]), other, 0)
            _arm(p, arms[0], tone, colour, skin, wear)


def near_arm(p: Pen, pose: str | Pose, tone: float = 0.8, colour: int = PAPER) -> None:
    """Draws the nearer arm of a side pose again, over something that has been put on the person."""
    at = POSES[pose] if isinstance(pose, str) else pose
    _arm(p, _bent(_on_trunk(at, -3.8, -27.5), at.hands[0], 17, 1), tone, colour, 0.03, "coat")


def crowd(
    p: Pen,
    width: float,
    count: int,
    hats: str = "brim cap bonnet top -",
    poses: str = "back stand talk front",
) -> None:
    """A row of assorted people, centred on the origin. Hats and poses are dealt in turn."""
    for n in range(count):
        x = (n * 0.618 % 1 - 0.5) * width
        hat = hats.split()[n % len(hats.split())].strip("-")
        wear = "dress" if hat in ("bonnet", "scarf") else ("coat", "jacket")[n % 2]
        place = p.at(x, n * 8 / count, p.rand(0.9, 1.04), flip=x > 0)
        person(
            place,
            poses.split()[n % len(poses.split())],
            wear,
            hat,
            tone=p.rand(0.3, 0.95),
            girth=p.rand(0.95, 1.2),
        )


def _on_trunk(at: Pose, x: float, y: float) -> Array:
    cos, sin = math.cos(math.radians(at.lean)), math.sin(math.radians(at.lean))
    return np.array([at.hip[0] + x * cos - y * sin, at.hip[1] + x * sin + y * cos])


def _bent(root: Array, target: Point, bone: float, way: int) -> Array:
    """The three joints of a limb that has two bones of one length, and reaches as near as it can."""
    reach = np.array(target) - root
    distance = math.hypot(*reach) + 1e-6
    along = reach / distance
    distance = min(distance, bone * 1.995)
    out = math.sqrt(bone**2 - distance**2 / 4) * way
    return np.array([root, root + along * distance / 2 + along[::-1] * (-out, out), root + along * distance])


def _arm(p: Pen, joints: Array, tone: float, colour: int, skin: float, wear: str) -> None:
    shoulder, elbow, hand = joints
    wrist = hand + (elbow - hand) * 0.2
    thick = 1.3 if wear == "suit" else 1
    cuff = 4 if wear == "robe" else 2.2 * thick
    sleeve = limb([(*shoulder, 3.7 * thick), (*elbow, 3 * thick), (*wrist, cuff)], smooth=False)
    if tone > 0.55 and not colour:
        p.shade(
            limb([(*(shoulder * 0.7 + elbow * 0.3), 4), (*elbow, 3.9), (*wrist, cuff + 0.9)], smooth=False),
            -0.9,
        )
    slant = math.degrees(math.atan2(*(elbow - shoulder)[::-1]))
    p.fill(sleeve, 0.25 if colour else tone, slant + 60, 0.8, bulge=0.5, colour=colour, pitch=CLOTH)
    palm = p.at(hand[0], hand[1], turn=math.degrees(math.atan2(*(hand - elbow)[::-1])))
    palm.fill("-2,-1.4 0,-2 1.4,-3 2,-2.4 1.6,-1.4! 4,-.8 4,1 1,2 -2,1.4", skin, edge=0.6)


def _leg(p: Pen, joints: Array, tone: float, padded: bool, way: float) -> None:
    """`way` is where the foot points: 1 to the right, and nearer 0 when it is foreshortened."""
    hip, knee, ankle = joints
    calf = knee + (ankle - knee) * 0.35
    thick = 1.3 if padded else 1
    shape = limb(
        [(*hip, 5.3 * thick), (*knee, 3.4 * thick), (*calf, 3.4 * thick), (*ankle, 2.1 * thick)], False
    )
    p.fill(shape, tone, 30, 0.8, bulge=0.5, pitch=CLOTH)
    slant = math.degrees(math.atan2(*(ankle - knee)[::-1])) - 90
    boot = p.at(ankle[0], ankle[1], thick, flip=way < 0, turn=slant * (0.75 if ankle[1] < -3.5 else 0.1))
    toe = 8.4 * abs(way)
    boot.solid(f"-2.5,-4! 2.4,-4! 2.6,-.8 {toe - 0.9},1 {toe},3! 1,3! 0,2.3! -.4,3! -3,3! -3,0")


def _skirt(at: Pose, legs: list[Array], waist: float, length: float) -> tuple[Array, list[Array]]:
    """Cloth that hangs from the waist over both legs, and its folds. A length of 1 reaches the knee."""
    left, right = _on_trunk(at, -waist, -10), _on_trunk(at, waist, -10)
    ends = np.array([[np.interp(length, (0, 1, 2), leg[:, n]) for n in (0, 1)] for leg in legs])
    ends = ends[ends[:, 0].argsort()]
    flare = waist - 2.5 + 3 * length
    hem = np.linspace(ends[0] - (flare + 1, 0), ends[1] + (flare - 1, 0), 9)
    hem[1::2, 1] += 1.4
    knees = [oval(leg[1, 0], leg[1, 1], 4.4) for leg in legs if length > 1]
    cloth = hull([left, right], hem, oval(*at.hip, waist + 2, 5), *knees)
    tops = np.linspace(left, right, 9)
    folds = [
        curve([tops[n] + (0, 3), (tops[n] + hem[n]) / 2 + ((n - 4) * 0.5, 0), hem[n]], False)
        for n in (1, 3, 5, 7)
    ]
    return cloth, folds


def _cloak(p: Pen, at: Pose, colour: int) -> None:
    x, y = _on_trunk(at, 0, -32)
    c = p.at(x, y)
    drop = min(64, -y - 2)
    if at.view == "side":
        shape = (
            f"3,-1 -7,1 -15,20 -25,{drop * 0.7} -35,{drop - 7}! "
            f"-24,{drop - 4} -17,{drop}! -4,{drop - 2} 4,{drop}!"
        )
        folds = f"-9,12 -16,{drop * 0.6} -25,{drop - 6}|-7,22 -11,{drop * 0.7} -16,{drop - 2}"
    else:
        shape = (
            f"0,-1 10,2 14,18 17,{drop}! 7,{drop - 1} -2,{drop + 2} "
            f"-12,{drop - 1} -23,{drop - 2}! -15,22 -10,2"
        )
        folds = f"-6,8 -10,32 -14,{drop - 2}|-1,14 -2,36 -4,{drop}|5,8 7,34 8,{drop - 2}"
    c.fill(shape, 0.2 if colour else 0.8, 100, bulge=0.5, colour=colour, pitch=CLOTH)
    c.cut(folds, 1.3, white=not colour)
