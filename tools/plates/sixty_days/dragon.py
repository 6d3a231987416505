"""Veshap, in pieces that a plate puts together: head, coils, hands and wings. They face right."""

from itertools import pairwise

import numpy as np

from tools.plates.block import GOLD, PAPER, RED
from tools.plates.pen import Pen
from tools.plates.shapes import Array, curve, limb, mirrored, oval, poly, ribbon

SOOT, FROST = 0.97, 0.06


def coil(p: Pen, course: str, belly: int = 1, hide: float = SOOT, fire: bool = True) -> None:
    """A length of him, through points that are each x, y and a radius.

    The belly is underneath where the course runs to the right, or on the other side if `belly` is -1.
    """
    line = curve(course, False)
    run = np.concatenate(
        [[0], np.cumsum(np.hypot(*np.diff(line[:, :2], axis=0).T) / np.maximum(line[1:, 2], 6))]
    )
    stops = np.arange(0, run[-1], 0.3)
    spine = np.column_stack([np.interp(stops, run, line[:, n]) for n in (0, 1)])
    radii = np.interp(stops, run, line[:, 2])
    along = np.gradient(spine, axis=0)
    along *= (radii / np.hypot(*along.T))[:, None]
    back = along[:, ::-1] * (belly, -belly)

    def on(n: int, *places: tuple[float, float]) -> Array:
        return np.array([spine[n] + along[n] * ahead + back[n] * up for ahead, up in places])

    with p.halo(1.2):
        for n in range(1, len(spine) - 1, 2):
            p.fill(on(n, (0.3, 0.9), (0, 1.2), (-0.55, p.rand(1.4, 1.65)), (-0.3, 0.9)), hide, edge=0.8)
        p.fill(limb(course), hide, 60, 1.2, bulge=0.2)
        p.fill(
            ribbon(spine - back * 0.64, radii * 0.36),
            0 if fire else 0.25,
            edge=0.8,
            colour=RED if fire else PAPER,
        )
        for n, radius in enumerate(radii):
            p.cut(curve(on(n, (0, -0.25), (-0.07, -0.62), (0, -1.02)), False), max(1, radius * 0.07))
            if fire and radius > 7:
                p.cut(on(n, (0.1, -0.5), (0.11, -0.93)), radius * 0.09, colour=GOLD)
            for up in (-0.08, 0.26, 0.6) if radius > 7 else ():
                up += 0.17 * (n % 2)
                scale = on(n, (0.08, up - 0.15), (-0.1, up), (0.08, up + 0.15))
                p.cut(curve(scale, False), 0.35 + radius * 0.03 * (0.5 + up), white=hide > 0.5)


def head(p: Pen, gape: float = 0, hide: float = SOOT, alive: bool = True) -> None:
    """It is 150 from the hinge of the jaw, at the origin, to the nose. The neck's radius is 26."""
    dark = hide > 0.5
    jaw = p.at(10, 4, turn=gape).at(-10, -4)
    lip = "8,-7 22,3 46,8 72,4 98,6 120,4 140,4"
    with p.halo(1.3):
        p.fill(limb("24,-30,7 -2,-56,6 -40,-72,4 -66,-92,2.2 -72,-112,.3"), hide, 60)
        for spike in (
            "0,-26 -52,-30! -14,-8",
            "-6,-14 -62,-4! -10,8",
            "-8,4 -54,24! -4,22",
            "-4,16 -34,46! 14,28",
        ):
            p.fill(spike, hide, edge=0.8)
        if gape:
            throat = np.vstack(
                [
                    poly("8,0 104,2"),
                    [
                        (10 + 50 * np.cos(np.radians(gape / 2)), 4 + 50 * np.sin(np.radians(gape / 2))),
                        (10 + 94 * np.cos(np.radians(gape)), 6 + 94 * np.sin(np.radians(gape))),
                    ],
                ]
            )
            p.fill(throat, 0 if alive else 0.8, colour=RED if alive else PAPER)
            for x in range(52, 136, 12):
                jaw.fill(poly([(x - 3, 9), (x - 1, -3 - x % 24 / 3), (x + 3.5, 9)]), 0, edge=0.7)
        jaw.fill("-18,-4! 14,0 46,8 72,5 98,7 136,5! 133,14 110,18 74,21 40,31 8,35 -16,22", hide, bulge=0.2)
        jaw.fill("124,14! 108,34! 106,18! 90,31! 88,19!", hide, edge=0.8)
        p.fill(
            "-20,-6 -10,-28 16,-38 38,-38 52,-41! 62,-27 90,-19 116,-16 130,-21 143,-13 149,7! 139,3!"
            " 120,3 98,5 72,3 46,7 22,2 0,8",
            hide,
            20,
            bulge=0.2,
        )
        p.fill("120,-17! 124,-31! 134,-19!|96,-17! 95,-26! 108,-16!|78,-21! 75,-31! 90,-18!", hide, edge=0.8)
        if alive and dark:
            p.cut(lip, 5, colour=RED)
            jaw.cut("-6,22 12,30 42,26 76,17 120,13", 3.2, colour=RED)
        else:
            p.cut(lip, 2, white=dark)
        for x, y, length in poly(
            "30,3,6 40,5,8 51,5,10 62,3,8 73,2,11 85,3,8 97,4,10 110,3,19 122,2,9 132,2,12"
        ):
            p.fill(
                f"{x - 3},{y}! {x + 3},{y}! {x + 2},{y + length * 0.5} {x - 1.5},{y + length}!", 0, edge=0.6
            )
        horn = curve("8,-27,9 -24,-44,8.5 -62,-50,6.4 -98,-62,3.6 -122,-86,.3", False)
        p.fill(ribbon(horn[:, :2], horn[:, 2]), 0.5 if dark else 0.15, 100, 1.3, bulge=0.6, pitch=3.2)
        p.cut(
            "16,-30 36,-32 52,-28 68,-17|66,-24 92,-15 118,-12|4,-14 1,-4 8,8|122,-15 132,-17 141,-9",
            2,
            white=dark,
        )
        p.cut("26,-10 42,-6 60,-9|72,-11 90,-7 110,-6|-12,-4 -8,12 6,22", 1.1, white=dark)
        p.cut(
            [
                oval(x, y, 3.4, 3, 90, 270)
                for x, y in poly("16,14 25,17 34,17 44,18 20,23 56,15 -4,-18 8,-21 16,-15 66,-4 78,-3")
            ],
            0.9,
            white=dark,
        )
        if alive:
            p.solid("25,-24! 44,-21.5 62,-14! 45,-11.5 33,-15", colour=GOLD)
            p.solid("47,-26! 49,-18 47.4,-11! 44.6,-18")
            p.solid("126,-11! 135,-10 139,-3! 131,-6", colour=RED)
        else:
            p.cut("28,-21 42,-14 60,-15|127,-11 134,-8 138,-3", 2.6, white=dark)


def stare(p: Pen, gape: float = 0) -> None:
    """His head from the front, with the origin between the eyes. The chin is at 120, and `gape` lower."""
    halves = (p, p.at(0, 0, flip=True))
    horn = curve("30,-30,11 56,-56,10 72,-88,7.4 98,-112,4 104,-146,.3", False)
    with p.halo(1.4):
        for half in halves:
            half.fill(limb("12,-40,6 22,-68,4 18,-98,.3"), SOOT, edge=0.8)
            half.fill(
                "44,-32 112,-52! 58,-6|54,-14 118,-6! 54,14|54,8 102,40! 42,32|44,28 76,72! 30,52",
                SOOT,
                edge=0.8,
            )
            half.cut("60,-24 82,-35 102,-47|64,-2 86,-3 106,-5|60,18 78,27 94,36", 1.6, white=True)
            half.fill(ribbon(horn[:, :2], horn[:, 2]), 0.5, 10, 1.3, bulge=0.6, pitch=3.2)
        chin = 104 + gape
        p.fill(
            mirrored(
                f"0,0 58,8 52,48 38,{60 + gape * 0.7} 27,{chin} "
                f"17,{chin + 22}! 11,{chin + 13}! 0,{chin + 32}!"
            ),
            SOOT,
        )
        p.solid(mirrored(f"0,20 54,10! 44,46 31,{62 + gape * 0.7} 20,{chin - 3} 0,{chin + 4}"), colour=RED)
        if gape:
            p.solid(
                mirrored(
                    f"0,70 22,76 17,{chin - 30}! 11,{chin - 36}! 7,{chin - 20}! 4,{chin - 26}! 0,{chin - 9}!"
                ),
                colour=GOLD,
            )
        for half in halves:
            for x, y, length in (
                ((30, chin - 30, 15), (25, chin - 14, 17), (18, chin - 1, 25), (7, chin + 4, 12))
                if gape
                else ()
            ):
                half.fill(
                    f"{x - 3.6},{y}! {x + 3.6},{y - 2}! {x + 1},{y - length * 0.6} {x - 4},{y - length}!",
                    0,
                    edge=0.8,
                )
            for x, y, length in poly("46,19,13 39,29,16 32,41,17 27,55,17 23,78,36 13,88,15 4.5,91,12"):
                half.fill(
                    f"{x - 4},{y - 3}! {x + 4},{y - 5}! {x + 4},{y + length * 0.45} {x},{y + length}!",
                    0,
                    edge=0.8,
                )
        p.fill(
            mirrored("0,-44 20,-44 40,-34 62,-36! 55,-14 58,4! 42,20 28,40 22,60 27,76 18,89 0,93"),
            SOOT,
            90,
            bulge=0.15,
        )
        for half in halves:
            half.solid("14,11! 29,-2 50,-13! 44,3 30,11", colour=GOLD)
            half.solid("32,-8! 35,3 32,14! 29.4,3")
            half.solid("7,80! 12,70 21,65! 18,77", colour=RED)
            half.cut("7,8 22,-7 40,-18 58,-31|12,16 13,38 10,60|8,68 15,61 24,62", 2.6, white=True)
            half.cut(
                "20,18 34,17 50,6|19,26 28,24 36,21|8,-6 18,-19 34,-28|18,34 18,44 16,54", 1.2, white=True
            )
            half.cut(
                [oval(x, y, 4, 4, 0, 180) for x, y in poly("6,-36 15,-37 24,-36 11,-28")], 1.1, white=True
            )
        for y in (-22, -6, 12, 28, 44, 62):
            p.cut(poly(f"-5,{y + 6} 0,{y - 5} 5,{y + 6}"), 2, white=True)


def hand(p: Pen, arm: str, hide: float = SOOT) -> None:
    """A forepaw, 100 long, with its wrist at the origin. `arm` is the limb that leads to it."""
    with p.halo(1.2):
        p.fill([limb(arm), limb("0,0,13 24,-2,17")], hide, 60, bulge=0.25)
        for x, y, radius in curve(arm, False)[2:-1]:
            p.cut(
                [oval(x + p.rand(-2, 2), y + radius * up, 3.6, 4, -80, 80) for up in (-0.5, 0, 0.5)],
                1.1,
                white=hide > 0.5,
            )
        for turn, size in ((-24, 0.9), (-6, 1), (13, 0.96), (42, 0.7)):
            finger = p.at(18, 0, size, turn=turn)
            finger.fill(limb("4,-2,7 32,-9,6.4 52,-2,5 62,6,4.4", False), hide, 80, bulge=0.25)
            finger.cut("12,-8 32,-14 52,-6|31,-11 29,-7 31,-3|50,-4 48,-1 48,3", 1.3, white=hide > 0.5)
            finger.fill("62,0! 75,9 80,27! 70,15 58,10!", 0, edge=0.9)


def wing(p: Pen, hide: float = SOOT, colour: int = RED) -> None:
    """It grows from the origin, 190 up and 250 to the left."""
    wrist = np.array([-40, -150])
    tips = poly("-250,-176 -236,-92 -180,-28 -104,4 -16,14")
    hem = [tips[0]]
    for first, second in pairwise(tips):
        hem += list(curve([first, (first + second) * 0.41 + wrist * 0.18, second], False))
    bones = [
        curve([(*wrist, 5), (*((wrist + tip) / 2 + (-6, -16)), 3), (*tip, 0.6)], False) for tip in tips[:-1]
    ]
    with p.halo(1.1):
        p.fill(
            np.vstack([[(0, 0), (14, -76)], bones[0][:, :2], hem]),
            (0.75, 0.45) if colour else hide - 0.1,
            35,
            colour=colour,
        )
        p.fill(
            [
                [ribbon(bone[:, :2], bone[:, 2]) for bone in bones],
                limb("0,0,13 14,-76,8 -40,-150,7", False),
                limb("-40,-150,6 -30,-170,3 -14,-176,.4"),
            ],
            hide,
            edge=0.8,
        )
        p.cut([bone[2:-2, :2] for bone in bones], 1.2, white=hide > 0.5)
        p.cut("4,-20 10,-50 14,-76|10,-82 -12,-112 -36,-146", 1.6, white=hide > 0.5)


def flying(p: Pen, gape: float = 0) -> None:
    """All of him, 620 long, with his shoulders at the origin and his jaws at (190, 40)."""
    wing(p.at(16, -6, 0.72, flip=True, turn=14))
    hand(p.at(-176, 58, 0.36, flip=True, turn=10), "-130,-80,36 -100,10,22 0,0,12")
    coil(p, "-420,-30,1 -370,20,5 -300,40,9 -220,14,15 -130,22,22 -40,10,27 30,-8,22 80,-24,15 122,-10,13")
    hand(p.at(34, 58, 0.42, turn=40), "-130,-40,24 -80,30,16 0,0,12")
    wing(p.at(-26, -4, 0.95, turn=8))
    head(p.at(124, -8, 0.52, turn=24), gape)
