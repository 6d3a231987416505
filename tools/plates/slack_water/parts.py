"""The Tidewaiters, the chapel, and the dead who stand on the Sands."""

from tools.plates import kit as k
from tools.plates.block import GOLD, RED
from tools.plates.kit.people import near_arm
from tools.plates.pen import Pen
from tools.plates.roll_of_the_dead import cast, things
from tools.plates.shapes import arch, limb, mirrored, oval, poly, rect


def surveyor(p: Pen, pose: cast.Posture = "hold", hold: str = "pole") -> None:
    k.person(p, pose, "dress", "peaked", hold, tone=0.9, hair="bun", grey=True, girth=0.9)
    t = cast.trunk(p, pose)
    t.fill(
        "-7,-31! -3,-32! 1,-23! 5,-31! 8,-26 9,-14 8,-3! -8,-3! -9,-16", 0.15, 90, 0.9, colour=GOLD, bulge=0.3
    )
    t.line([rect(x, y, 3.6, 7) for x in (-7, -2, 3) for y in (-21, -12)], 0.7, closed=True)
    near_arm(p, pose, 0.9)


def lemuel(p: Pen, pose: cast.Posture = "stand", hold: str = "") -> None:
    k.person(p.at(0, 0, 0.8), pose, "jacket", "cap", hold, tone=0.25, colour=RED, shadow=False)
    t = cast.trunk(p.at(0, 0, 0.8), pose)
    t.line("0,-33 7,-22|3,-33 13,-22", 0.7)
    things.slate(t.at(10, -18, 0.19), " ")
    t.line("6,-19.4 14,-19.4|6,-16.6 13,-16.6", 0.8, True)


def pair(p: Pen, white: bool = True) -> None:
    """Two footprints side by side, with the toes away from the eye."""
    for side in (-1, 1):
        things.footprint(p.at(side * 6.5, 0, turn=-90 + side * 7), white)


def waiting(
    p: Pen, top: float, bottom: float = 440, left: float = 0, right: float = 600, turn: float = 0
) -> None:
    """Ranks of footprints, which merge into plain frost at the top."""
    p.shade(rect(left, top, right - left, 22), -0.7, 10)
    y = top + 3
    while y < bottom:
        size = 0.1 + (y - top) / 150
        x = left + p.rand(0, 30 * size)
        while x < right:
            pair(p.at(x, y + p.rand(-3, 3) * size, size, turn=turn + p.rand(-8, 8)))
            x += 40 * size + 2
        y += 31 * size


def bell(p: Pen) -> None:
    """It hangs from the origin, and is 60 long."""
    with p.halo():
        p.solid(oval(0, 60, 6))
        p.fill(mirrored("0,0 13,4 19,22 22,42 32,55! 0,58"), 0.2, 90, 1.4, bulge=0.6, colour=GOLD)
        p.line("-23,45 0,48 23,45|-17,16 0,18 17,16", 1.2)


def chapel(p: Pen, tone: float = 0.7) -> None:
    """The roofless chapel from the side, 220 across and 190 high."""
    with p.halo():
        p.fill(
            poly(
                "-110,0 -110,-180 -96,-190 -84,-178 -66,-186 -50,-168 -50,-84 -20,-92 5,-70 35,-88 "
                "60,-80 88,-140 110,-90 110,0"
            ),
            tone,
            0,
            rough=0.25,
        )
        p.line([rect(p.rand(-108, 92), y, 16, 7) for y in range(-66, -6, 2)], 0.7, True, True)
        p.fill([arch(x, -22, 18, 42, True) for x in (-22, 22, 80)] + [arch(-80, -112, 38, 56)], 0.02)
    bell(p.at(-80, -156, 0.52))


def flight(p: Pen) -> None:
    """Steps seen from the side, which go down to the right."""
    for n in range(11):
        x, y = 40 + n * 52, 205 + n * 24
        p.fill(rect(-5, y, x + 57, 25), (0.5, 0.85), 0, 1.5, rough=0.12)
        p.fill(rect(-5, y, x + 59, 5), 0)


def pan(p: Pen) -> None:
    """Bacon frying over a fire."""
    p.glow(0, -20, 60, gold=True)
    k.flame(p.at(0, 0, 0.6), True)
    k.smoke(p.at(0, -32, 0.5))
    with p.halo():
        p.solid([poly("-22,-31 22,-31 17,-22 -17,-22"), limb("20,-29,1.5 48,-36,2")])
    p.cut("-17,-33 -9,-36 0,-32 8,-36 17,-33", 4, colour=RED)
