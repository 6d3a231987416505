"""A human head, turned a little to the right. The eyes are at y = 0, the crown at -38 and the chin at 42."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.faces.strokes import Paint
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.pen import Pen
from tools.plates.shapes import Array, curve, oval


class Mood(NamedTuple):
    """How far each feature is lowered, but for the eye and the mouth, which say how far they are open."""

    inner_brow: float = 0
    outer_brow: float = 0
    far_brow: float = 0
    eye: float = 1
    near_corner: float = 0
    far_corner: float = 0
    mouth: float = 0
    gaze: float = -0.7


MOODS = {
    "calm": Mood(near_corner=-0.5, far_corner=-0.4),
    "smile": Mood(-1, 0, 0, 0.88, -3, -2.6),
    "grin": Mood(-1.5, -0.5, 0, 0.8, -4, -3.6, 4),
    "wry": Mood(0.5, 0.5, -3.5, 0.85, -3, 0.4),
    "sly": Mood(2, -2, 0, 0.6, -3.4, -1, 0, -2.4),
    "stern": Mood(2.6, -1, 0, 0.8, 1.8, 1.4),
    "snarl": Mood(4, -2.5, 0, 0.8, 2.6, 1.6, 4),
    "sad": Mood(-3, 2.5, 0, 0.85, 2.4, 2),
    "anxious": Mood(-4.5, 1, 0, 1.25, 1.2, 1, 0, -1.8),
    "haughty": Mood(-2.5, -3, -1, 0.55, 2, 1.6),
    "weary": Mood(-1, 2, 0, 0.55, 0.8, 0.6),
    "eager": Mood(-3.5, -2, 0, 1.25, -2.6, -2.2, 2.6),
    "rapt": Mood(-3, 0, 0, 0, -1, -1),
}
# The tip's x and y, the hump of the bridge, and the spread of the nostrils.
NOSES = {
    "straight": (17.5, 14, 0, 0),
    "snub": (15.5, 11.5, -1.6, 0),
    "hooked": (20.5, 17, 3.6, 0),
    "pointed": (23, 15.5, -0.8, -1),
    "broad": (16.5, 14, -1.2, 3),
    "bulbous": (20, 15, -1.5, 3.5),
}
# The width, the length below the eyes, and the spread of the jaw.
BUILDS = {
    "even": (1, 1, 0),
    "thin": (0.9, 1.08, -0.08),
    "round": (1.08, 0.94, 0.14),
    "square": (1.03, 1.02, 0.22),
    "heavy": (1.12, 1.03, 0.36),
    "small": (1, 0.88, -0.08),
}
SKINS = {
    "fair": (0.03, PAPER),
    "tanned": (0.17, PAPER),
    "olive": (0.24, PAPER),
    "umber": (0.36, GOLD),
    "ebony": (0.46, GOLD),
}
AGES = {"child": -1, "young": 0, "middling": 1, "old": 2}
SEXES = {"man": 0.0, "person": 0.5, "woman": 1.0}


@dataclass(frozen=True)
class Head:
    softness: float
    age: int
    skin: Paint
    nose: tuple[float, float, float, float]
    mood: Mood


class BuildPen(Pen):
    """Stretches all that it draws to a build, so that any hat or beard fits any head."""

    def __init__(self, pen: Pen, wide: float, long: float, jaw: float, child: bool) -> None:
        super().__init__(pen.block, pen.matrix)
        self.wide, self.long, self.jaw = wide, long * (0.9 if child else 1), jaw
        self.shoulders = 0.7 if child else 1

    def _pixels(self, outline: Array) -> Array:
        x, y = outline[:, 0], outline[:, 1]
        spread = self.wide * (1 + self.jaw * np.interp(y, (0, 36, 50, 75), (0, 1, 0.7, 0.3)))
        spread *= np.interp(y, (32, 50), (1, self.shoulders))
        return super()._pixels(
            np.column_stack([4 + (x - 4) * spread, y + np.clip(y, 0, 42) * (self.long - 1)])
        )


def neck(p: Pen, head: Head) -> None:
    tone, colour = head.skin
    slim = head.softness * 2.5
    shape = f"{-22 + slim},10! {-20 + slim},42 -32,58! 0,80! 28,58! {15 - slim},47 {15 - slim},20!"
    p.fill(shape, tone + 0.08, 20, 1.2, across=(0.3, 0.05, 0), colour=colour, pitch=2.1)
    p.shade("-16,26 11,36 10,46 2,48 -13,41", 0.36, 2)


def face(p: Pen, head: Head) -> None:
    tone, colour = head.skin
    soft = head.softness
    jaw = f"{26.5 - soft},24 {21 - 3 * soft},{37 - 2 * soft} 10,{42.5 - 1.5 * soft} "
    jaw += f"{-4 + soft},{40 - 2 * soft} {-19 + 2 * soft},{30 - 3 * soft}"
    outline = f"-2,-38 18,-33 27,-19 28.5,-7 27.3,0 29,10 {jaw} -25,12 -31,-8 -26,-28"
    p.fill(outline, tone, -38, 1.4, bulge=0.26, across=(0.24, 0.07, 0, 0), colour=colour, pitch=2.1)
    depth = 0.24 - 0.09 * soft + 0.03 * head.age
    p.shade("-14,-5 -4,-7 6,-5 7,3 2,2 -10,2 | 13,-5 26,-6 25,1 14,2", depth, 2.5)
    p.shade("-24,8 -14,15 -8,24 -9,36 -20,28", depth * 0.7, 5)
    if tone > 0.1:
        p.shade(
            "0,-22 20,-22 20,-13 2,-13 | -9,7 0,7 -1,13 -8,13 | 20,6 27,6 26,14 21,12 | 10,0 13,0 "
            "17,13 12,14",
            -tone * 0.55,
            3,
        )
    p.fill("-23,1 -27,-4 -32,-2 -32,7 -28,15 -23,15", tone + 0.16, 60, 1.2, colour=colour, pitch=2.1)
    p.cut("-25,3 -28,0 -29,5 -26,11", 1.5)
    _wrinkles(p, head)
    _eye(p, head, -4.5, 6.6, 1)
    _eye(p, head, 19.5, 5.3, -1)
    _mouth(p, head)
    _nose(p, head)


def _eye(p: Pen, head: Head, x: float, half: float, inward: int) -> None:
    mood, soft = head.mood, head.softness
    inner, outer = x + half * inward, x - half * inward
    rise = (3.1 + 0.6 * soft - 0.3 * head.age) * mood.eye
    lid = f"{inner},1! {x + 2 * inward},{-rise + mood.inner_brow * 0.15} "
    lid += f"{x - 2.5 * inward},{-rise + 0.3} {outer},0.4!"
    if mood.eye:
        white = f"{lid} {x},2.7"
        p.solid(white, white=True)
        with p.inside(white):
            p.solid(oval(x + mood.gaze, -0.2, 2.9))
            p.solid(oval(x + mood.gaze + 1, -1, 0.7), white=True)
        p.cut(f"{inner},1.2 {x},2.9 {outer},0.6", 0.7)
        p.line(lid, 1.2)
        p.cut(lid, 1.5 + 0.8 * soft)
        p.cut(f"{inner},-2 {x},-5 {outer},-2.4", 0.7)
    else:
        p.cut(f"{inner},0.5 {x},2.6 {outer},0.2", 2.2)
    if soft == 1:
        p.cut(f"{outer + 2 * inward},-0.5 {outer - 2 * inward},-1.6", 1.5)
    y = -8 - soft + (mood.far_brow if inward < 0 else 0)
    middle = y - 2 + (mood.inner_brow + mood.outer_brow) * 0.35
    p.cut(
        f"{inner + 2 * inward},{y + mood.inner_brow} {x},{middle} "
        f"{outer - 2.2 * inward},{y + 1 + mood.outer_brow}",
        1.8 if head.age < 0 else 3.4 - 1.5 * soft,
    )


def _nose(p: Pen, head: Head) -> None:
    x, y, hump, spread = head.nose
    x, y = x - head.softness * 1.3, y - head.softness * 0.8
    if head.age < 0:
        x, y = x - 1, y - 1
    left = 3.5 - spread + head.softness
    p.shade(f"6,-3 9,-1 {x - 8},{y - 2} {x - 6},{y + 4} {left},{y + 4} 5,7", 0.2, 2)
    p.shade(oval(9, y + 5.5, 6, 1.6), 0.3, 1.2)
    p.cut(
        f"12,-4 11.6,0 {(11.6 + x) / 2 + hump - 0.5},{y / 2} "
        f"{x},{y - 0.5} {x - 0.8},{y + 3} {x - 6},{y + 4.6} 9,{y + 4.4}",
        1.6,
    )
    p.cut(f"{left + 2.5},{y - 2} {left},{y + 1.5} {left + 2},{y + 4.4}", 1.4)
    p.cut(f"{left + 2.5},{y + 3.8} {left + 5},{y + 2.8} {left + 8},{y + 4.4}", 2)


def _mouth(p: Pen, head: Head) -> None:
    mood, soft = head.mood, head.softness
    reach = 1 - 0.4 * min(mood.near_corner, 0) - soft * 1.2
    near, far = f"{0 - reach},{27 + mood.near_corner}", f"{17.5 + reach * 0.6},{27 + mood.far_corner}"
    low = 27.4 + mood.mouth
    full = 0.9 * soft + 0.3 * head.nose[3] - 0.3 * max(head.age, 0)
    lips = f"{near}! 7.5,{24.8 - full} 10,{25.4 - full} 12.5,{24.8 - full} {far}! "
    lips += f"13.5,{low + 2.2 + full} 6,{low + 2.2 + full}"
    if soft == 1 and head.age == 0 and head.skin[1] == PAPER:
        p.fill(lips, 0.05, edge=0, colour=RED)
    elif soft == 1 and head.age >= 0:
        p.solid(f"{near}! 7.5,{25.8 - full} 10,25.4 12.5,{25.8 - full} {far}! 10,27")
    if mood.mouth:
        gap = f"{near}! 9.5,26.3 {far}! 14,{low - 0.4} 5,{low - 0.4}"
        p.solid(gap, white=True)
        p.line(gap, 1.3, closed=True)
    else:
        p.cut(f"{near} 5,{27 + mood.near_corner * 0.15} 10,27.4 14,{27 + mood.far_corner * 0.2} {far}", 1.9)
    p.cut(
        f"5,{low + 4 + full * 0.5} 10,{low + 4.4 + full * 0.5} 14,{low + 3.6 + full * 0.5}", 1.3 - 0.5 * soft
    )


def _wrinkles(p: Pen, head: Head) -> None:
    if head.age < 0:
        return
    if head.mood.inner_brow > 2:
        p.cut("6,-13 7,-6 | 11,-13 10.5,-7", 1)
    if head.age >= 1 or head.mood.near_corner < -3.5:
        p.cut(curve("1,15 -4,21 -6,29", False), 1.3 - 0.4 * head.softness)
        p.cut("20,17 23,22 23,27", 0.9)
    if head.age - head.softness > 0:
        p.cut("-10,4.5 -4,6.2 1,4.4 | 16,4.6 20,5.8 24,4.2 | -6,-17 8,-18.5 21,-17", 0.8)
    if head.age >= 2:
        p.cut(
            "-8,-21 8,-23 20,-21 | -13,1 -18,-1 | -13,3 -18,5 | -12,8 -5,10 0,8 | -14,14 -12,24 "
            "-10,33 | -3,31 -3,37 | 19,31 18,36 | 26,11 25,19",
            1,
        )
