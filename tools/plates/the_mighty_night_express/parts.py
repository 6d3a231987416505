"""The cast, and the bursts, noises and towers that the panels share."""

import math

from tools.plates import kit as k
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.kit.people import POSES
from tools.plates.lettering import letters
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, limb, oval, poly, rect

PUNCH = k.Pose((0, -43), 24, ((-16, -64), (52, -76)), ((-36, -4), (22, -3)), -18)
SHAKE = k.Pose(lean=5, hands=((-5, -50), (33, -62)), feet=((-9, -3), (9, -3)))
HALT = k.Pose((0, -51), -2, ((-8, -56), (38, -80)), ((-6, -3), (6, -3)), -4)
FLUNG = k.Pose((0, -50), 28, ((40, -62), (44, -84)), ((36, -22), (30, -8)), 20)
HEAVE = k.Pose((0, -44), 0, ((-22, -102), (22, -102)), ((-22, -3), (22, -3)), view="front")
LINKED = k.Pose(hands=((-27, -58), (27, -58)), feet=((-8, -3), (8, -3)), view="front")
AKIMBO = k.Pose(hands=((-9, -56), (30, -104)), feet=((-15, -3), (15, -3)), view="front")


def on_trunk(p: Pen, pose: str | k.Pose) -> Pen:
    """A pen at a person's hips, which leans as they do."""
    at = POSES[pose] if isinstance(pose, str) else pose
    return p.at(at.hip[0], at.hip[1], turn=at.lean)


def hero(p: Pen, pose: str | k.Pose = "stand", flying: bool = True) -> None:
    """Goggles, a cap, a lamp on the chest and a red cape, so that it may be anyone."""
    at = POSES[pose] if isinstance(pose, str) else pose
    trunk = on_trunk(p, at)
    if flying:
        cape = p.at(
            at.hip[0] + 31 * math.sin(math.radians(at.lean)), at.hip[1] - 31 * math.cos(math.radians(at.lean))
        )
        with p.halo():
            cape.fill(
                "4,-1! -18,-5 -44,-12 -78,-6! -64,4 -84,16! -62,20 -70,36! -40,30 -16,30 2,20!",
                0.05,
                10,
                bulge=0.3,
                colour=RED,
            )
            cape.cut("-8,3 -36,-1 -62,4|-8,10 -34,13 -60,20", 1.3)
    k.person(
        p, at, "jacket", "cap", tone=0.92, skin=0.2, girth=1.15, cloak=None if flying else RED, shadow=False
    )
    if at == PUNCH:
        p.fill(oval(49, -75.5, 5.6, 4.6), 0.05, edge=0.8, colour=GOLD)
        p.line("51,-78 54,-78|51,-75.5 54.5,-75.5|51,-73 54,-73", 0.5)
    if at.view == "back":
        return
    side = at.view == "side"
    trunk.fill(oval(6 if side else 0, -21, 3.4 if side else 5.4, 5.4), 0, colour=GOLD)
    face = trunk.at(1.4 if side else 0, -39.8, turn=at.nod)
    face.line("-5.6,-.6 5,-.6", 1.4)
    face.fill([oval(x, -0.4, 2.3) for x in ((3.4,) if side else (-2.5, 2.5))], 0, edge=0.7, colour=GOLD)


def gladhand(p: Pen, pose: str | k.Pose = "stand", hat: str = "boater", old: bool = False) -> None:
    """A white suit and a red carnation."""
    k.person(p, pose, "suit", hat, tone=0.02, grey=old, shadow=False)
    trunk = on_trunk(p, pose)
    trunk.fill(oval(5, -25, 2.8), 0, edge=0.5, colour=RED)
    trunk.at(1.4, -39.8, turn=(POSES[pose] if isinstance(pose, str) else pose).nod).cut(
        "1,2.6 2.6,4.6 5.2,4", 0.9
    )


def january(p: Pen, pose: str | k.Pose = "hold") -> None:
    """The iceman, with his tongs and his icicles."""
    k.person(p, pose, "coat", "cap", tone=0.12, beard=True, grey=True, apron=True, girth=1.7, shadow=False)
    at = POSES[pose] if isinstance(pose, str) else pose
    tongs = p.at(at.hands[1][0], at.hands[1][1])
    with p.halo():
        tongs.solid(
            [
                limb("-2,-3,1.2 10,1,1.5 20,13,1.6 33,13,1.3 38,4,.3"),
                limb("-2,3,1.2 10,-1,1.5 20,-13,1.6 33,-13,1.3 38,-4,.3"),
            ]
        )
    for x in range(-16, 18, 4):
        p.fill(poly([(x, -23), (x + 3, -23), (x + 1.5, -23 + p.rand(7, 15))]), 0, edge=0.5)


def flat(p: Pen, colour: int = PAPER, dark: bool = False) -> None:
    p.solid(WHOLE, white=not dark, colour=colour)


def beams(p: Pen, x: float, y: float, colour: int = GOLD, count: int = 14) -> None:
    """Flat wedges that spread from a point to the edges."""
    for n in range(count):
        p.at(x, y, turn=n * 360 / count + 7).solid(
            poly([(0, 0), (900, -1400 / count), (900, 1400 / count)]), True, colour
        )


def burst(p: Pen, radius: float, colour: int = GOLD, squash: float = 0.75) -> None:
    """A jagged star, centred on the origin."""
    reach = [radius * (p.rand(0.85, 1.1) if n % 2 else 0.62) for n in range(26)]
    star = poly(
        [
            (r * math.cos(n * math.pi / 13), r * squash * math.sin(n * math.pi / 13))
            for n, r in enumerate(reach)
        ]
    )
    p.solid(star, True, colour)
    p.line(star, 2.2, closed=True)


def noise(p: Pen, text: str) -> None:
    """Fat capitals with a pale outline."""
    letters(p, text, 2.3, white=True)
    letters(p, text, 1.25)


def towers(p: Pen, y: float, height: float, white: bool = False) -> None:
    """A flat skyline that stands on the level y, with its windows lit."""
    x = -10.0
    while x < 610:
        width, top = p.rand(36, 66), y - height * p.rand(0.4, 1)
        blocks = [rect(x, top, width, 470 - top), rect(x + width * 0.25, top - 14, width * 0.5, 15)]
        p.solid(blocks)
        if white:
            p.line(blocks[0], 1, True, True)
        p.solid(
            [
                rect(u, v, 4, 6)
                for u in range(int(x) + 7, int(x + width) - 7, 11)
                for v in range(int(top) + 10, 450, 15)
                if p.rand() < 0.3
            ],
            colour=GOLD,
        )
        x += width + 2


def sign(p: Pen, *lines: str) -> None:
    """The Blazer: a frame of bulbs, 300 wide and 110 high, that stands on the origin."""
    p.solid(rect(-150, -110, 300, 110))
    p.line(rect(-150, -110, 300, 110), 2, True, True)
    p.solid([oval(x, y, 3.4) for x in range(-140, 141, 14) for y in (-101, -9)], colour=GOLD)
    p.solid([oval(x, y, 3.4) for x in (-140, 140) for y in range(-88, -14, 13)], colour=GOLD)
    for n, line in enumerate(lines):
        letters(p.at(0, -55 + (n - (len(lines) - 1) / 2) * 38, min(4.6, 45 / len(line))), line, 1, white=True)


def coach(p: Pen) -> None:
    """A railway coach, 300 long, whose roof is 110 above the origin."""
    with p.halo():
        p.solid(
            [
                rect(-150, -104, 300, 84),
                rect(-156, -112, 312, 10),
                *(oval(x, -14, 14) for x in (-115, -82, 82, 115)),
            ]
        )
    p.solid([rect(x, -88, 26, 30) for x in range(-134, 130, 40)], colour=GOLD)
    p.solid(rect(-150, -46, 300, 6), colour=RED)


def streaks(p: Pen, left: float, top: float, right: float, bottom: float, white: bool = False) -> None:
    """Level lines of speed."""
    for y in range(int(top), int(bottom), 13):
        p.cut(poly([(left + p.rand(0, 50), y), (right - p.rand(0, 50), y)]), 3, white)


def bricks(p: Pen, x: float, y: float, reach: float, count: int = 18) -> None:
    """Bricks that fly out from a point."""
    for n in range(count):
        brick = p.at(x, y, turn=n * 360 / count).at(reach * p.rand(0.75, 1.2), 0, turn=p.rand(0, 180))
        brick.fill(rect(-11, -5, 22, 10), 0, colour=RED, edge=1.5)


def bed(p: Pen) -> None:
    """An iron bed from the side, 130 long, with its head to the left."""
    with p.halo():
        p.fill("-58,-30! -50,-40 -10,-41 24,-38 50,-46 60,-30! 60,-18! -58,-18!", 0.02, 10, bulge=0.25)
        p.solid(
            [
                rect(-66, -62, 4, 62),
                rect(61, -48, 4, 48),
                rect(-64, -19, 128, 4),
                oval(-64, -64, 4),
                oval(63, -50, 4),
            ]
        )
