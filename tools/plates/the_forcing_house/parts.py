"""The crop, the candle and the people of the Raes farm. Most of these are pale, and stand on solid ink."""

import math
from itertools import pairwise

import numpy as np

from tools.faces.head import BUILDS, MOODS, NOSES, SKINS, BuildPen, Head, face, neck
from tools.faces.strokes import LAYERS, PAINTS, draw_stroke, parts
from tools.plates import kit as k
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.pen import Pen
from tools.plates.shapes import WHOLE, Point, limb, mirrored, oval, poly, rect

# The root of each finger, its slant and its length, from the forefinger to the little one.
FINGERS: tuple[tuple[float, ...], ...] = (
    (-8, -31, -13, 35),
    (-1.5, -34, -3, 39),
    (5, -33, 8, 36),
    (10.5, -28, 22, 28),
)


def dark(p: Pen, x: float = 300, y: float = 225, radius: float = 0) -> None:
    """Fills the plate with ink, but for the light of a candle."""
    p.fill(WHOLE, 1.08, edge=0)
    if radius:
        p.glow(x, y, radius, 0.75, gold=True)


def hand(p: Pen, tone: float = 0.06, curl: float = 0, fingers: int = 4, colour: int = PAPER) -> None:
    """It rises 72 from the wrist. `curl` bends each joint by that many degrees."""
    shapes = [*limb("0,4,6 0,-8,7 1,-22,12 1,-27,11"), *limb("-5,-10,5 -16,-20,3.6 -22,-31,3 -24,-39,2.3")]
    creases = []
    for n, (x, y, slant, length) in enumerate(FINGERS):
        joints = [(x, y + 4, 3.5)]
        for joint in range(3 if n < fingers else 1):
            turn, step = math.radians(slant + curl * joint), length / 3 if n < fingers else 2
            x, y = x + step * math.sin(turn), y - step * math.cos(turn)
            joints.append((x, y, 3.2 - 0.45 * joint))
        shapes += limb(" ".join(f"{a},{b},{r}" for a, b, r in joints), smooth=False)
        creases += [poly([(a - 2, b), (a + 2, b + 0.4)]) for a, b, _ in joints[1:-1]]
    p.fill(shapes, tone, 20, 1.1, bulge=0.4, colour=colour, pitch=2.8)
    p.cut(creases, 0.7)
    p.cut("-7,-24 -2,-17 -2,-7|-6,-27 3,-23 10,-23", 0.8)


def stem(
    p: Pen, course: str | list[Point], radius: float = 6, tone: float = 0.06, colour: int = PAPER
) -> Pen:
    """An arm with an elbow at each point. Returns a pen at its far end, on which a hand or a bud will fit."""
    points = poly(course)
    bones = []
    for start, end in pairwise(points):
        swell = ((0, 1.05), (0.1, 0.85), (0.32, 1.15), (0.85, 0.68), (1, 1))
        bones += limb(" ".join("{},{},{}".format(*(start + (end - start) * t), radius * r) for t, r in swell))
    p.fill(bones, tone, 30, 1.2, bulge=0.45, colour=colour, pitch=2.8)
    p.cut([oval(x, y, radius * 0.6, None, 20, 170) for x, y in points[1:-1]], 1)
    dx, dy = points[-1] - points[-2]
    return p.at(points[-1][0], points[-1][1], radius / 6, turn=math.degrees(math.atan2(dx, -dy)))


def arm(
    p: Pen, course: str | list[Point], radius: float = 6, tone: float = 0.06, colour: int = PAPER
) -> None:
    hand(
        stem(p, course, radius, tone, colour).at(0, 0, 1, p.rand() < 0.5),
        tone,
        p.rand(-14, 14),
        colour=colour,
    )


def reach(p: Pen, start: Point, goal: Point, short: float, radius: float = 6, tone: float = 0.06) -> None:
    """An arm whose wrist stops `short` of a goal, with elbows by lot."""
    here, way = np.array(start, float), np.array(goal, float) - start
    length = math.hypot(*way)
    along, count = way / length, max(2, round((length - short) / (radius * 11)))
    side = np.array([-along[1], along[0]]) * (1 if p.rand() < 0.5 else -1)
    bends = [
        side * (-1) ** n * p.rand(1, 3) * radius * (0.4 if n == count - 1 else n < count)
        for n in range(count + 1)
    ]
    points = [here + along * (length - short) * n / count + bend for n, bend in enumerate(bends)]
    arm(p, [(float(x), float(y)) for x, y in points], radius, tone)


def bud(p: Pen, tone: float = 0.1, mouth: float = 5) -> None:
    """A creased yellow face with shut eyes, 90 high, centred on the origin."""
    for flip in (False, True):
        p.at(0, 0, 1, flip).fill(
            "0,52! 30,44 48,10 50,-30! 34,-4 16,20", 0.55, 60, bulge=0.4, colour=RED, pitch=2.8
        )
    p.fill(
        mirrored("0,-50! 14,-43 29,-30 34,-6 29,20 16,40 0,46"),
        tone,
        0,
        1.3,
        bulge=0.42,
        colour=GOLD,
        pitch=2.8,
    )
    for flip in (False, True):
        side = p.at(0, 0, 1, flip)
        side.shade(oval(15, -5, 11, 8), 0.45, 3)
        side.cut("5,-5 14,0 26,-3", 2.6)
        side.cut("3,-16 13,-15 27,-8|7,4 15,7 25,3|8,13 15,22 14,34|27,6 23,18 20,28|3,-8 4,6 7,13 2,15", 1.1)
        side.cut("0,-20 10,-27 24,-27|0,-29 8,-36 17,-38|14,-27 20,-20 30,-18", 0.9)
    p.cut("0,-48 1,-30 0,-12", 1.4)
    p.solid(oval(0, 28, 7, mouth))


def candle(p: Pen, inches: int = 6) -> None:
    """A ringed candle on an iron spike. The origin is the flame."""
    foot = 14 + inches * 8
    p.fill(rect(-6, 14, 12, inches * 8), 0.02, 90, 1.2, across=(0, 0.3))
    p.line([poly([(-6, y), (6, y)]) for y in range(22, foot, 8)], 0.8)
    with p.halo():
        p.solid([rect(-9, foot, 18, 9), poly([(-3, foot), (3, foot), (1, foot + 190), (-1, foot + 190)])])
    p.fill("0,13 -7,3 -3,-10 0,-24! 4,-9 7,3", 0, edge=0.9, colour=GOLD)
    p.solid("0,12 -3,5 0,-6! 3,5", colour=RED)


def bow(p: Pen) -> None:
    p.fill(rect(-9, -2, 18, 4), 0.1, colour=RED)
    for flip in (False, True):
        p.at(0, 0, 1, flip).cut("0,0 14,-14 24,-8 14,0 0,0|0,0 10,12 12,28", 3.6, colour=RED)


def sitter(p: Pen, head: Head, build: str, wearing: str) -> None:
    """A head and shoulders, from the parts of which the faces are made."""
    p = BuildPen(p, *BUILDS[build], False)
    with p.halo(1.1):
        for layer in LAYERS:
            if layer == "body":
                neck(p, head)
            if layer == "face":
                face(p, head)
            wear(p, wearing, layer)


def wear(p: Pen, wearing: str, layer: str = "front") -> None:
    for name, _, paint in (word.partition(":") for word in wearing.split()):
        part = parts()[name]
        for stroke in part.strokes[layer]:
            draw_stroke(p, stroke, PAINTS | {"*": PAINTS[paint or part.paint], "skin": SKINS["fair"]})


def looks(softness: float, age: int, nose: str, mood: str) -> Head:
    return Head(softness, age, SKINS["fair"], NOSES[nose], MOODS[mood])


def griet(p: Pen, pose: str = "stand") -> None:
    k.person(p, pose, "coat", "scarf", colour=RED, girth=0.85)


def seeker(p: Pen, pose: str = "back") -> None:
    k.person(p, pose, "coat", "hood", tone=0.92, girth=0.85)


def wannes(p: Pen, pose: str = "hold") -> None:
    k.person(p, pose, "coat", "cap", tone=0.6, grey=True, apron=True, shadow=False)


def label(p: Pen) -> None:
    p.line("0,0 0,-16", 1.4, white=True)
    p.fill(rect(-13, -28, 26, 14), 0.05)
    p.cut("-9,-24 -3,-23 8,-24|-9,-19 4,-19", 1.1)
