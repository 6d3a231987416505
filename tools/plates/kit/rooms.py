"""Rooms, and the furniture that is built in perspective. The measure is the metre."""

from typing import NamedTuple

import numpy as np

from tools.plates.block import GOLD, RED
from tools.plates.kit.perspective import Face, View
from tools.plates.kit.props import flame
from tools.plates.shapes import WHOLE, arch, oval, poly, rect


class Room(NamedTuple):
    """On the side walls, u runs from the back wall toward the eye."""

    back: Face
    left: Face
    right: Face
    floor: Face


def room(
    v: View,
    width: float = 7,
    height: float = 3.4,
    depth: float = 8,
    walls: str = "stone",
    floor: str = "flags",
    tone: float = 0.42,
    beams: bool = True,
) -> Room:
    """Fills the plate with a room whose back wall is `depth` from the eye."""
    half, near = width / 2, 1.5
    v.pen.fill(WHOLE, tone + 0.35, edge=0)
    made = Room(
        v.wall(-half, depth, half, depth, height),
        v.wall(-half, depth, -half, near, height),
        v.wall(half, depth, half, near, height),
        v.floor(-half, near, half, depth),
    )
    made.floor.fill(rect(0, 0, width, depth - near), tone * 0.5)
    made.floor.paint((tone, tone * 0.4, tone * 0.4, tone), floor)
    made.back.paint((tone + 0.15, tone - 0.1), walls)
    made.left.paint(tone + 0.15, walls)
    made.right.paint(tone + 0.15, walls)
    for z in np.arange(depth - 0.3, near, -1.2) if beams else ():
        v.box(0, z, (width, 0.24, 0.22), height - 0.24, tone=0.5)
    return made


def vault(
    v: View,
    depths: tuple[float, ...],
    width: float = 5,
    height: float = 5,
    pointed: bool = False,
    tone: float = 0.4,
    thick: float = 0.45,
) -> None:
    """Arches of stone that span the view, the farthest first."""
    for z in depths:
        for back, shade in ((0.5, tone + 0.35), (0, tone - 0.15)):
            face = v.wall(0, z + back, 1, z + back, 1)
            inner, outer = (arch(0, 0, width + t * 2, height + t, pointed) * (1, -1) for t in (0, thick))
            face.fill(np.vstack([inner, outer[::-1]]), shade, 1.3)
        v.pen.line(face.map([poly([a, b]) for a, b in zip(inner, outer, strict=False)]), 1)
        v.pen.line(
            face.map(
                [
                    poly([(side * width / 2, y), (side * (width / 2 + thick), y)])
                    for side in (-1, 1)
                    for y in np.arange(0, inner[1, 1], 0.45)
                ]
            ),
            1,
        )


def table(
    v: View,
    x: float,
    z: float,
    width: float = 1.6,
    depth: float = 0.8,
    height: float = 0.76,
    tone: float = 0.3,
) -> None:
    """A low, narrow one is a bench or a stool."""
    v.pen.shade(
        v.floor(x - width / 2, z, x + width / 2, z + depth).map(rect(-0.1, -0.1, width + 0.2, depth + 0.2)),
        0.5,
        3,
    )
    with v.pen.halo(0.9):
        for back in (depth - 0.14, 0.05):
            for side in (-1, 1):
                v.box(x + side * (width / 2 - 0.12), z + back, (0.09, height - 0.07, 0.09), tone=0.8)
        v.box(x, z, (width, 0.08, depth), height - 0.08, tone=tone + 0.3)[4].paint(tone - 0.2, "boards")


def crate(
    v: View, x: float, z: float, size: float = 0.8, y: float = 0, turn: float = 20, tone: float = 0.3
) -> None:
    for face in v.box(x, z, (size, size, size), y, turn, tone, "planks")[:4]:
        rim = size * 0.12
        face.fill(
            poly([(0, rim), (rim, 0), (size, size - rim), (size - rim, size)]), tone + face.shadow - 0.2
        )
        face.fill(
            [
                rect(0, 0, size, rim),
                rect(0, size - rim, size, rim),
                rect(0, 0, rim, size),
                rect(size - rim, 0, rim, size),
            ],
            tone + face.shadow - 0.2,
        )


def bed(v: View, x: float, z: float, colour: int = RED) -> None:
    """It lies across the view, with its head to the left."""
    v.box(x - 1, z, (0.08, 1.15, 1.1), tone=0.6)
    v.box(x, z, (1.95, 0.35, 1.1), 0.2, tone=0.25, colour=colour)
    v.at(x - 0.7, z + 0.5, 0.55).fill("-15,0 -14,-10 0,-12 14,-8 15,0 0,3", 0.03, bulge=0.3)
    v.box(x + 1, z, (0.08, 0.8, 1.1), tone=0.6)


def hearth(face: Face, u: float, width: float = 1.8, height: float = 1.4) -> None:
    """A fireplace, alight."""
    x, _, z = face.origin + face.along * u / face.width
    fire = face.view.at(x, z)
    fire.glow(0, -25, 170, 0.8)
    face.door(u, width, height, "round", 0.95, shut=False)
    face.fill(rect(u - width * 0.72, height + 0.3, width * 1.44, 0.14), 0.8)
    fire.glow(0, -15, 55, 0.7, gold=True)
    flame(fire.at(0, -2, 1.25), logs=True)


def shelves(
    face: Face, u: float, width: float = 2, height: float = 2.6, goods: str = "books", v: float = 0
) -> None:
    """Shelves of "books" or "jars", starting at u."""
    pen = face.view.pen
    face.fill(rect(u, v, width, height), 0.97)
    for level in np.arange(v + 0.08, v + height - 0.3, 0.44):
        a = u + 0.08
        while a < u + width - 0.2:
            thick, tall, pick = pen.rand(0.07, 0.13), pen.rand(0.22, 0.34), pen.rand()
            shape = [rect(a, level, thick * 0.72, tall)]
            if goods == "jars":
                thick *= 2.4
                shape = [oval(a + 0.09, level + 0.1, 0.085, 0.11), rect(a + 0.06, level, 0.06, tall)]
            if pick < 0.9:
                pen.solid(face.map(shape), True, RED if pick < 0.16 else GOLD if pick < 0.3 else 0)
                pen.line(face.map(poly([(a, level + tall * 0.7), (a + thick, level + tall * 0.7)])), 0.7)
            a += thick
        face.fill(rect(u, level - 0.07, width, 0.07), 0.15, 0.7)
    face.fill(
        [
            rect(u - 0.05, v, 0.1, height),
            rect(u + width - 0.05, v, 0.1, height),
            rect(u, v + height - 0.1, width, 0.1),
        ],
        0.25,
    )


def banner(face: Face, u: float, top: float, width: float = 0.9, length: float = 2.2) -> None:
    half = width / 2
    face.fill(
        poly(
            [
                (u - half, top),
                (u + half, top),
                (u + half, top - length),
                (u, top - length * 0.85),
                (u - half, top - length),
            ]
        ),
        0.15,
        1.2,
        RED,
        True,
    )
    middle = top - length * 0.4
    face.fill(
        poly([(u, middle + half), (u + half * 0.6, middle), (u, middle - half), (u - half * 0.6, middle)]),
        0,
        colour=GOLD,
    )


def controls(face: Face, u: float, v: float, width: float, height: float) -> None:
    """A panel of dials, lamps and switches."""
    pen = face.view.pen
    face.fill(rect(u, v, width, height), 0.92)
    for a in np.arange(u + 0.13, u + width - 0.08, 0.22):
        for b in np.arange(v + 0.13, v + height - 0.08, 0.22):
            pick = pen.rand()
            if pick < 0.35:
                pen.solid(face.map(oval(a, b, 0.08)), white=True)
                pen.line(face.map(poly([(a, b), (a + pen.rand(-0.06, 0.06), b + 0.06)])))
            else:
                pen.solid(
                    face.map([rect(a - 0.07, b + t, 0.13, 0.04) for t in (-0.06, 0.02)]),
                    True,
                    RED if pick < 0.55 else GOLD if pick < 0.8 else 0,
                )


def rails(v: View, x: float = 0, near: float = 2, far: float = 40, gauge: float = 1.1) -> None:
    track = v.floor(x - gauge, near, x + gauge, far)
    v.pen.solid(track.map([rect(gauge * 0.25, z, gauge * 1.5, 0.2) for z in np.arange(0, far - near, 0.7)]))
    for u in (gauge * 0.5, gauge * 1.5):
        v.pen.fill(track.map(rect(u - 0.04, 0, 0.08, far - near)), 0, edge=1.2)
