"""The block that a plate is cut in, and the print that is taken from it.

Each pixel holds a grey and the height of a line screen. The print has ink where the grey is the greater.
"""

from functools import cache

import cv2
import numpy as np
from PIL import Image

from tools.plates.shapes import Array

WIDTH, HEIGHT = 600, 450
FINE = 3
STORED = 1.8
PAPER, GOLD, RED = 0, 1, 2
GROUNDS = ((229, 217, 186), (226, 176, 88), (172, 48, 36))
INK = (36, 28, 26)
# Greys so far out of range that no glow or shadow changes them.
BLACK, WHITE = 60.0, -60.0

cv2.setNumThreads(1)


def palette() -> list[int]:
    """Four steps from paper to ink, then four from gold to ink, then four from red to ink."""
    return [
        round(ground + (ink - ground) * step / 3)
        for colour in GROUNDS
        for step in range(4)
        for ground, ink in zip(colour, INK, strict=True)
    ]


@cache
def noise(width: int, height: int, across: int, down: int) -> Array:
    """Smooth noise from about -1 to 1, with bumps of the given size in pixels."""
    dice = np.random.default_rng(across * 1000 + down)
    coarse = dice.uniform(-1, 1, (height // down + 2, width // across + 2)).astype(np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


@cache
def relief(width: int, height: int) -> tuple[Array, Array]:
    """The height of rough ground, and its slope from left to right."""
    ground = 1.6 * abs(noise(width, height, 190, 150)) + 0.55 * abs(noise(width, height, 70, 60))
    ground += 0.1 * noise(width, height, 21, 19)
    return ground, np.clip(np.gradient(ground, axis=1) * 32, -1, 1)


class Block:
    def __init__(self, seed: int, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width, self.height = width * FINE, height * FINE
        size = (self.height, self.width)
        self.grey: Array = np.zeros(size, np.float32)
        rows = np.arange(self.height, dtype=np.float32)[:, None] / (3.7 * FINE)
        self.screen: Array = np.repeat(abs(rows % 1 * 2 - 1), self.width, 1)
        self.spot: Array = np.zeros(size, np.uint8)
        self.covered: Array | None = None
        self.dice = np.random.default_rng(seed)
        self.light = (-0.75, -0.66)

    def noise(self, across: int, down: int) -> Array:
        return noise(self.width, self.height, across, down)

    def printed(self) -> Image.Image:
        """The finished picture, in the fixed palette."""
        size = (round(self.width / FINE * STORED), round(self.height / FINE * STORED))
        ink: Array = np.clip((self.grey * 1.16 - 0.08 - self.screen) * 7 + 0.5, 0, 1)
        ink = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
        # Edges are steepened, since pixels of pure ink or paper make a much smaller file.
        steps = np.digitize(ink, (0.33, 0.5, 0.67)).astype(np.uint8)
        spot = cv2.resize(self.spot, size, interpolation=cv2.INTER_NEAREST_EXACT)
        picture = Image.fromarray(np.where(steps == 3, steps, steps + spot * 4).astype(np.uint8))
        picture.putpalette(palette())
        return picture
