"""A camera, and flat surfaces seen through it.

The measure is the metre: x runs to the right, z away from the eye, and y up from the ground.
"""

import math
from dataclasses import dataclass

import numpy as np

from tools.plates.block import GOLD
from tools.plates.pen import Pen, Tone
from tools.plates.shapes import Array, Points, Shape, arch, hull, outlines, oval, poly, rect

Triple = tuple[float, float, float]


@dataclass
class View:
    """Lines that run away from the eye meet at (centre, horizon) on the plate."""

    pen: Pen
    horizon: float = 230
    centre: float = 300
    eye: float = 1.6
    lens: float = 420

    def project(self, points: Points) -> Array:
        """Where points, each x, y and z, fall on the plate."""
        x, y, z = poly(points).T
        size = self.lens / np.maximum(z, 0.2)
        return np.column_stack([self.centre + x * size, self.horizon + (self.eye - y) * size])

    def at(self, x: float, z: float, y: float = 0, flip: bool = False, scale: float = 1) -> Pen:
        """A pen that stands there, at the scale that makes a person life size."""
        a, b = self.project([(x, y, z)])[0]
        return self.pen.at(a, b, scale * self.lens / z * 0.0175, flip)

    def wall(self, x: float, z: float, x2: float, z2: float, height: float, y: float = 0) -> "Face":
        """An upright surface between two points of the ground."""
        return Face(self, np.array([x, y, z]), np.array([x2 - x, 0, z2 - z]), np.array([0, height, 0]))

    def floor(self, x: float, z: float, x2: float, z2: float, y: float = 0) -> "Face":
        """A level surface between two opposite corners."""
        return Face(self, np.array([x, y, z]), np.array([x2 - x, 0, 0]), np.array([0, 0, z2 - z]))

    def box(
        self,
        x: float,
        z: float,
        size: Triple,
        y: float = 0,
        turn: float = 0,
        tone: float = 0.3,
        finish: str = "",
        colour: int = 0,
    ) -> list["Face"]:
        """Draws a box of a width, height and depth, the middle of whose front is at x and z.

        Returns its front, right, back, left and top. Whatever is drawn on a hidden one is ignored.
        """
        width, height, depth = size
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        right, back, up = (
            np.array([cos, 0, sin]) * width,
            np.array([-sin, 0, cos]) * depth,
            np.array([0, height, 0]),
        )
        start = np.array([x, y, z]) - right / 2
        faces = [
            Face(self, start, right, up, True),
            Face(self, start + right, back, up, True),
            Face(self, start + right + back, -right, up, True),
            Face(self, start + back, -back, up, True),
            Face(self, start + up, right, back, True),
        ]
        for face in [*faces, Face(self, start + back, right, -back, True)]:
            face.paint(tone + face.shadow, finish, colour=colour)
        return faces

    def column(
        self,
        x: float,
        z: float,
        radius: float,
        height: float,
        y: float = 0,
        tone: float = 0.35,
        top: float | None = None,
        angle: float = 90,
    ) -> None:
        """An upright cylinder, or a cone if `top` is another radius."""
        rings = [
            self.project([(a, level, b) for a, b in oval(x, z, r)])
            for level, r in ((y, radius), (y + height, radius if top is None else top))
        ]
        light = (tone + 0.5, tone + 0.15, tone - 0.25, tone - 0.1)[:: self.pen.lit_side]
        self.pen.fill(hull(*rings), 0, angle, across=light)
        if y + height < self.eye:
            self.pen.fill(rings[1], tone - 0.2)


@dataclass
class Face:
    """A flat surface with its own measure: u metres along it, and v metres up it."""

    view: View
    origin: Array
    along: Array
    up: Array
    one_sided: bool = False

    @property
    def width(self) -> float:
        return float(np.linalg.norm(self.along))

    @property
    def height(self) -> float:
        return float(np.linalg.norm(self.up))

    @property
    def hidden(self) -> bool:
        return self.one_sided and bool(
            np.cross(self.along, self.up) @ (self.origin - (0, self.view.eye, 0)) <= 0
        )

    @property
    def shadow(self) -> float:
        """How much darker it is for the way that it faces."""
        x, y, _ = np.cross(self.up, self.along) / (self.width * self.height)
        return float(-0.3 * x * self.view.pen.lit_side - 0.22 * y + 0.12 * abs(x))

    def map(self, shape: Shape, closed: bool = True) -> list[Array]:
        """A shape in u and v, as it is seen on the plate."""
        if self.hidden:
            return []
        axes = np.array([self.along / self.width, self.up / self.height])
        return [self.view.project(self.origin + outline @ axes) for outline in outlines(shape, closed)]

    def fill(
        self,
        shape: Shape,
        tone: Tone,
        edge: float = 1,
        colour: int = 0,
        upright: bool = False,
        across: Tone = 0,
    ) -> None:
        if not self.hidden:
            u, v = self.width / 2, self.height / 2
            a, b = self.map(poly([(u, v), (u, v + 0.1) if upright else (u + 0.1, v)]))[0]
            angle = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            self.view.pen.fill(self.map(shape), tone, angle, edge, colour=colour, across=across)

    def paint(self, tone: Tone, finish: str = "", colour: int = 0, across: Tone = 0) -> None:
        """Covers it. A finish is stone, brick, slate, flags, chequer, planks, boards, timber or panels."""
        if self.hidden:
            return
        pen, width, height = self.view.pen, self.width, self.height
        self.fill(rect(0, 0, width, height), tone, 1.2, colour, finish in ("planks", "thatch"), across)
        pale = bool(np.mean(tone) > 0.68)
        if finish in BONDS:
            self._courses(*BONDS[finish], finish, pale)
        elif finish == "panels":
            across_it, up_it = (max(1, round(side / 1.2)) for side in (width, height))
            a, b = width / across_it, height / up_it
            cells = [
                rect((i + 0.1) * a, (j + 0.1) * b, a * 0.8, b * 0.8)
                for i in range(across_it)
                for j in range(up_it)
            ]
            pen.shade(self.map(cells), -0.12)
            pen.line(self.map(cells), 1.2, closed=True)
            pen.line(self.map([cell[:3] + (0.025, -0.025) for cell in cells]), 0.9, white=True)
        elif finish == "planks":
            pen.line(self.map([poly([(u, 0), (u, height)]) for u in np.arange(0, width, 0.3)]), 1, pale)
        elif finish == "boards":
            pen.line(self.map([poly([(0, v), (width, v)]) for v in np.arange(0, height, 0.26)]), 1, pale)
        elif finish == "timber":
            posts = np.linspace(0, width - 0.16, max(2, round(width / 1.1) + 1))
            rails = np.linspace(0, height - 0.16, max(2, round(height / 2.6) + 1))
            braces = [
                poly([(u, v), (u + 0.2, v), (u + 1.1, v + 1), (u + 0.9, v + 1)])
                for u in posts[:-1:2]
                for v in rails[:-1]
            ]
            pen.solid(
                self.map(
                    [
                        [rect(u, 0, 0.16, height) for u in posts],
                        [rect(0, v, width, 0.16) for v in rails],
                        braces,
                    ]
                )
            )
        elif finish not in ("", "thatch"):
            raise ValueError(f"There is no finish named {finish}.")

    def _courses(self, long: float, high: float, finish: str, pale: bool) -> None:
        pen = self.view.pen
        distance = float((self.origin + self.along / 2 + self.up / 2)[2])
        coarse = max(1, 6.5 * distance / self.view.lens / high)
        rows = max(1, round(self.height / high / coarse))
        long, high = self.width / max(1, round(self.width / long / coarse)), self.height / rows
        blocks, marked = [], []
        for row in range(rows):
            shift = 0 if finish == "chequer" else long * (row % 2 / 2 + pen.rand(0, 0.2))
            for n, u in enumerate(np.arange(-shift, self.width - 0.01, long)):
                block = rect(max(0, u), row * high, min(u + long, self.width) - max(0, u), high)
                blocks.append(block)
                if (row + n) % 2 if finish == "chequer" else pen.rand() < 0.2:
                    marked.append(block)
        pen.shade(self.map(marked), 0.65 if finish == "chequer" else 0.2)
        pen.line(self.map(blocks), 0.6 if pale else 0.9, closed=True)
        if finish != "chequer" and coarse == 1:
            pen.line(
                self.map([block[2:] - (0, high * 0.1) for block in blocks if pen.rand() < 0.6]),
                0.7,
                white=True,
            )

    def opening(self, u: float, v: float, width: float, height: float, top: str = "") -> Array:
        """The outline of an opening centred on u. Its top may be "round" or "pointed"."""
        if top:
            shape: Array = arch(u, 0, width, height, top == "pointed") * (1, -1) + (0, v)
            return shape
        return rect(u - width / 2, v, width, height)

    def window(
        self,
        u: float,
        v: float = 1,
        width: float = 0.8,
        height: float = 1.1,
        lit: bool = False,
        top: str = "",
        day: bool = False,
    ) -> None:
        self.fill(self.opening(u, v - 0.09, width + 0.18, height + 0.18, top), 0.03, 0.8)
        self.fill(self.opening(u, v, width, height, top), 0 if lit or day else 1, colour=GOLD if lit else 0)
        bars = [poly([(u, v), (u, v + height)])] + [
            poly([(u - width / 2, v + height * t), (u + width / 2, v + height * t)]) for t in (0.33, 0.64)
        ]
        self.view.pen.line(self.map(bars), 1, white=not (lit or day))

    def door(
        self,
        u: float,
        width: float = 1,
        height: float = 2.1,
        top: str = "",
        tone: Tone = 0.7,
        colour: int = 0,
        shut: bool = True,
        v: float = 0,
    ) -> None:
        """A door, or with `shut` false a doorway. A round or pointed one is set in a ring of stones."""
        frame = 0.12 + width * (0.1 if top else 0)
        outer, inner = (
            self.opening(u, v, width + frame * 2, height + frame, top),
            self.opening(u, v, width, height, top),
        )
        self.fill(outer, 0.1)
        if top:
            joints = [
                poly([point, point + (point - (u, v + height - width / 2)) * frame * 2 / width])
                for point in inner[1:-1:2]
            ]
            self.view.pen.line(self.map(joints), 0.9)
        self.fill(inner, tone, 1.3, colour, upright=True)
        if shut:
            straps = [rect(u - width / 2, v + height * t, width * 0.8, 0.07) for t in (0.2, 0.62)]
            self.view.pen.solid(self.map(straps))
            self.view.pen.solid(self.map(oval(u + width * 0.33, v + height * 0.45, 0.05)), white=True)

    def bars(self, u: float, v: float, width: float, height: float, gap: float = 0.2) -> None:
        """A grille, a railing or a portcullis."""
        posts = [rect(a, v, 0.04, height) for a in np.arange(u - width / 2, u + width / 2 + 0.01, gap)]
        with self.view.pen.halo(0.5):
            self.view.pen.solid(
                self.map([posts, [rect(u - width / 2, v + height * t, width, 0.05) for t in (0.12, 0.88)]])
            )


# The length and height of one block of each finish.
BONDS = {
    "stone": (0.85, 0.42),
    "brick": (0.42, 0.18),
    "slate": (0.4, 0.36),
    "flags": (1, 0.8),
    "chequer": (0.8, 0.8),
}
