"""Cuts shapes, lines and light into a block. Later strokes cover earlier ones.

A plate is 600 by 450, with y running down. A tone runs from 0, bare paper, to 1, solid ink.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

import cv2
import numpy as np

from tools.plates.block import BLACK, FINE, GOLD, PAPER, WHITE, Block, relief
from tools.plates.shapes import Array, Point, Shape, outlines, oval, ribbon

Tone: TypeAlias = float | tuple[float, ...]
Window: TypeAlias = tuple[slice, slice]


class Pen:
    def __init__(self, block: Block, matrix: Array | None = None) -> None:
        self.block = block
        self.matrix = np.diag([FINE, FINE, 1.0]) if matrix is None else matrix
        self.scale = math.hypot(*self.matrix[:2, 1]) / FINE

    def at(self, x: float, y: float, scale: float = 1, flip: bool = False, turn: float = 0) -> "Pen":
        """A pen whose origin is (x, y). It is turned clockwise by degrees, and then flipped."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        side = -1 if flip else 1
        return Pen(
            self.block, self.matrix @ np.array([[cos * side, -sin * side, x], [sin, cos, y], [0, 0, 1]])
        )

    def rand(self, low: float = 0, high: float = 1) -> float:
        """A number that is the same each time the plate is drawn."""
        return low + (high - low) * self.block.dice.random()

    def seed(self) -> int:
        return int(self.rand(0, 1e6))

    def light_from(self, x: float, y: float) -> None:
        """Sets the direction of the light for what follows: (-1, -1) is the upper left."""
        self.block.light = (x / math.hypot(x, y), y / math.hypot(x, y))

    @property
    def lit_side(self) -> int:
        """1 if the light comes from this pen's right, and -1 if from its left."""
        return 1 if self.block.light[0] * self.matrix[0, 0] > 0 else -1

    def fill(
        self,
        shape: Shape,
        tone: Tone = 0.5,
        angle: float = 0,
        edge: float = 1,
        *,
        bulge: float = 0,
        rough: float = 0,
        across: Tone = 0,
        colour: int = PAPER,
        pitch: float = 0,
        wave: float = 0,
        cross: bool = False,
    ) -> None:
        """Fills a shape, or the union of several, with lines at an angle, and outlines it.

        Several tones run from top to bottom, and those of `across` are added from left to right. `bulge`
        lights the shape as a rounded body and `rough` as rock, and the lines follow the form.
        """
        found = self._mask(shape)
        if found is None:
            return
        window, mask = found
        block = self.block
        height, width = mask.shape
        grey = _ramp(tone, height)[:, None] + _ramp(across, width)[None, :]
        along = self.matrix[:2, :2] @ (math.cos(math.radians(angle)), math.sin(math.radians(angle)))
        cos, sin = (float(n) for n in along / math.hypot(*along))
        step = FINE * (pitch or (3.1 if min(height, width) < 70 * FINE else 3.9))
        xs = np.arange(window[1].start, window[1].stop, dtype=np.float32)[None, :] / step
        ys = np.arange(window[0].start, window[0].stop, dtype=np.float32)[:, None] / step
        phase = ys * cos - xs * sin + 0.11 * block.noise(85, 85)[window]
        if wave:
            phase += wave * block.noise(60, 26)[window]
        if bulge:
            rise, shadow = _rounded(mask, block.light)
            grey += bulge * shadow
            phase += rise * (0.62 / step)
        if rough:
            ground, slope = relief(block.width, block.height)
            grey += slope[window] * math.copysign(rough * 0.4, block.light[0])
            phase += ground[window] * (rough * 1.35)
        screen = _triangle(phase)
        if cross:
            screen = np.minimum(screen * 1.45, 0.3 + _triangle(xs * cos + ys * sin))
        inside = mask.view(bool)
        np.copyto(block.grey[window], grey, where=inside)
        np.copyto(block.screen[window], screen, where=inside)
        np.copyto(block.spot[window], colour, where=inside)
        if block.covered is not None:
            block.covered[window] |= mask
        if edge:
            borders, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
            corner = (window[1].start, window[0].start)
            cv2.drawContours(block.grey, borders, -1, (BLACK,), self._thickness(edge), offset=corner)

    def solid(self, shape: Shape, white: bool = False, colour: int = PAPER) -> None:
        """Fills with plain ink, paper or a spot colour. It is quick enough for thousands of marks."""
        block = self.block
        for outline in outlines(shape):
            points = [self._pixels(outline)]
            cv2.fillPoly(block.grey, points, (WHITE if white or colour else BLACK,))
            cv2.fillPoly(block.spot, points, (colour,))
            if block.covered is not None:
                cv2.fillPoly(block.covered, points, (1,))

    def line(self, shape: Shape, width: float = 1, white: bool = False, closed: bool = False) -> None:
        """Draws lines of even width."""
        lines = [self._pixels(outline) for outline in outlines(shape, closed)]
        cv2.polylines(self.block.grey, lines, closed, (WHITE if white else BLACK,), self._thickness(width))
        if self.block.covered is not None:
            cv2.polylines(self.block.covered, lines, closed, (1,), self._thickness(width))

    def cut(self, shape: Shape, width: float = 1.5, white: bool = False, colour: int = PAPER) -> None:
        """Draws strokes that swell and taper, as a graver's do."""
        for spine in outlines(shape, closed=False):
            if len(spine) == 2:
                spine = np.linspace(spine[0], spine[1], 5)
            radii = np.sin(np.linspace(0.1, math.pi - 0.1, len(spine))) * width / 2
            self.solid(ribbon(spine, radii), white, colour)

    def glow(self, x: float, y: float, radius: float, power: float = 1, gold: bool = False) -> None:
        """Lightens what is already drawn round a point, and may gild the paper between its lines."""
        found = self._mask(oval(x, y, radius))
        if found is None:
            return
        window, _ = found
        cx, cy, _ = (float(n) for n in self.matrix @ (x, y, 1))
        xs = np.arange(window[1].start, window[1].stop, dtype=np.float32)[None, :] - cx
        ys = np.arange(window[0].start, window[0].stop, dtype=np.float32)[:, None] - cy
        near = np.clip(1 - np.sqrt(xs * xs + ys * ys) / (radius * self.scale * FINE), 0, 1)
        self.block.grey[window] *= 1 - np.minimum(near * 1.25 * power, 0.97)
        if gold:
            spot = self.block.spot[window]
            spot[(near * 1.7 - 0.7 > 1 - self.block.screen[window]) & (spot == PAPER)] = GOLD

    def shade(self, shape: Shape, amount: float = 0.4, soft: float = 0) -> None:
        """Darkens what is already drawn. Below 0 it lightens, as mist or a shaft of light does."""
        blur = int(soft * self.scale * FINE)
        found = self._mask(shape, blur)
        if found is None:
            return
        window, mask = found
        weight: Array = mask.astype(np.float32)
        if blur:
            weight = cv2.blur(cv2.blur(weight, (blur, blur)), (blur, blur))
        self.block.grey[window] += weight * amount

    def shadow(self, half_width: float, x: float = 0, y: float = 0) -> None:
        """Seats a thing on the ground, with a shadow that falls away from the light."""
        self.shade(
            oval(x - self.lit_side * half_width * 0.5, y, half_width * 1.5, 2 + half_width * 0.13), 0.55, 2
        )

    def vignette(self, x: float = 300, y: float = 225, amount: float = 0.45, reach: float = 380) -> None:
        """Darkens what is already drawn, the more the further it is from a point of the plate."""
        xs = (np.arange(self.block.width, dtype=np.float32)[None, :] / FINE - x) / reach
        ys = (np.arange(self.block.height, dtype=np.float32)[:, None] / FINE - y) / reach
        self.block.grey += amount * np.minimum(xs * xs + ys * ys, 1.3)

    def reflect(self, shape: Shape, y: float, amount: float = 0.6) -> None:
        """Mirrors what stands above the level y in a shape below it, broken by ripples."""
        found = self._mask(shape)
        if found is None:
            return
        (rows, columns), mask = found
        level = (self.matrix @ (0, y, 1))[1]
        ys, xs = np.mgrid[rows, columns].astype(np.float32)
        xs += self.block.noise(90, 9)[rows, columns] * 13
        source = np.clip(self.block.grey, 0, 1)
        image = cv2.remap(source, xs, float(2 * level) - ys, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)
        grey = self.block.grey[rows, columns]
        np.copyto(grey, grey * (1 - amount) + cv2.blur(image, (7, 7)) * amount, where=mask.view(bool))

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        """Keeps what is drawn within a shape, such as the view through a window."""
        layers = (self.block.grey, self.block.screen, self.block.spot)
        before = [layer.copy() for layer in layers]
        yield
        found = self._mask(shape)
        for layer, old in zip(layers, before, strict=True):
            if found:
                np.copyto(old[found[0]], layer[found[0]], where=found[1].view(bool))
            layer[:] = old

    @contextmanager
    def halo(self, width: float = 1.3, silhouette: bool = False) -> Iterator[None]:
        """Cuts a line of paper round all that is drawn within, so that it stands clear of its ground."""
        block = self.block
        if block.covered is not None:
            yield
            return
        covered = block.covered = np.zeros(block.grey.shape, np.uint8)
        yield
        block.covered = None
        x, y, across, down = cv2.boundingRect(covered)
        window = (slice(max(0, y - 16), y + down + 16), slice(max(0, x - 16), x + across + 16))
        body, grey = covered[window], block.grey[window]
        size = 2 * round(FINE * (width + 0.4) * min(1.15, self.scale**0.5)) + 1
        grown = cv2.dilate(body, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size)))
        rim = cv2.dilate(body, np.ones((3, 3), np.uint8))
        if width:
            grey[grown > rim] = WHITE
        if silhouette:
            grey[(body > 0) & (block.spot[window] == PAPER)] = BLACK

    def point(self, x: float, y: float) -> Point:
        """Where a point of this pen's falls on the plate."""
        found = self.matrix @ (x, y, 1) / FINE
        return float(found[0]), float(found[1])

    def _thickness(self, width: float) -> int:
        return max(1, round(width * FINE * 0.75 * min(1.5, self.scale**0.5)))

    def _pixels(self, outline: Array) -> Array:
        points: Array = np.rint(outline @ self.matrix[:2, :2].T + self.matrix[:2, 2]).astype(np.int32)
        return points

    def _mask(self, shape: Shape, margin: int = 0) -> tuple[Window, Array] | None:
        parts = [self._pixels(outline) for outline in outlines(shape)]
        if not parts:
            return None
        every = np.vstack(parts)
        left, top = np.maximum(every.min(0) - margin - 2, 0)
        right, bottom = np.minimum(every.max(0) + margin + 3, (self.block.width, self.block.height))
        if right - left < 3 or bottom - top < 3:
            return None
        mask = np.zeros((bottom - top, right - left), np.uint8)
        for part in parts:
            cv2.fillPoly(mask, [part], (1,), offset=(-int(left), -int(top)))
        return (slice(int(top), int(bottom)), slice(int(left), int(right))), mask


def _ramp(tone: Tone, count: int) -> Array:
    stops = np.atleast_1d(tone)
    return np.asarray(np.interp(np.linspace(0, len(stops) - 1, count), range(len(stops)), stops), np.float32)


def _triangle(phase: Array) -> Array:
    wave: Array = abs(phase - np.rint(phase)) * 2
    return wave


def _rounded(mask: Array, light: Point) -> tuple[Array, Array]:
    """Inflates a shape. Returns its height in pixels, and how much darker each part of it is."""
    height, width = mask.shape
    step = 1 + min(height, width) // 110
    depth = cv2.distanceTransform(np.ascontiguousarray(mask[::step, ::step]), cv2.DIST_L2, 5)
    depth = np.minimum(depth, max(depth.shape))
    radius = float(depth.max()) + 0.01
    rise = cv2.GaussianBlur(np.sqrt(depth * (2 * radius - depth)), (0, 0), 0.8 + radius / 9)
    down, right = np.gradient(rise)
    shadow = (right * light[0] + down * light[1]) / np.sqrt(1 + right * right + down * down)
    # Lines follow a gentler dome than the light does, or they would close into blots at the rim.
    dome = rise * rise * (step / 2 / radius)
    return cv2.resize(dome, (width, height)), cv2.resize(shadow, (width, height))
