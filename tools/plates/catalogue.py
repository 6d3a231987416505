"""Declares plates, finds them, and says where each is stored."""

import importlib
import inspect
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tools.plates.block import HEIGHT, WIDTH, Block
from tools.plates.pen import Pen
from tools.plates.shapes import rect

PACKAGE = Path(__file__).parent
ROOT = PACKAGE.parents[1]
STOCK = "stock"

Drawing = Callable[[Pen], None]


@dataclass(frozen=True)
class Plate:
    name: str
    description: str
    genre: str
    group: str
    drawing: Drawing

    @property
    def path(self) -> Path:
        folder = ROOT / "assets" if self.group == STOCK else ROOT / "scenarios" / self.group
        return folder / "plates" / f"{self.name}.png"

    def render(self) -> Image.Image:
        pen = Pen(Block(zlib.crc32(self.name.encode())))
        self.drawing(pen)
        for inset, white in ((7.5, False), (5, True)):
            pen.solid([rect(0, 0, WIDTH, inset), rect(0, HEIGHT - inset, WIDTH, inset)], white)
            pen.solid([rect(0, 0, inset, HEIGHT), rect(WIDTH - inset, 0, inset, HEIGHT)], white)
        return pen.block.printed()


def plate(genre: str = "") -> Callable[[Drawing], Plate]:
    """Declares a plate. The function's name gives its name, and the docstring is its description."""

    def declare(drawing: Drawing) -> Plate:
        description = " ".join((inspect.getdoc(drawing) or "").split())
        if not description:
            raise ValueError(f"The plate {drawing.__name__} needs a docstring that describes it.")
        group = drawing.__module__.split(".")[2].replace("_", "-")
        return Plate(drawing.__name__.strip("_").replace("_", "-"), description, genre, group, drawing)

    return declare


def groups() -> list[str]:
    """The stock, and each adventure that has a package of plates."""
    names = sorted(path.parent.name.replace("_", "-") for path in PACKAGE.glob("*/__init__.py"))
    return [name for name in names if name == STOCK or (ROOT / "scenarios" / name).is_dir()]


def plates_of(group: str) -> list[Plate]:
    package = group.replace("-", "_")
    found: dict[str, Plate] = {}
    for path in sorted((PACKAGE / package).glob("[!_]*.py")):
        for value in vars(importlib.import_module(f"tools.plates.{package}.{path.stem}")).values():
            if (
                isinstance(value, Plate)
                and value.group == group
                and found.setdefault(value.name, value) != value
            ):
                raise ValueError(f"Two plates of {group} are named {value.name}.")
    return list(found.values())


def index_of(plates: list[Plate]) -> dict[str, dict[str, str]]:
    """What plates.toml holds."""
    return {
        each.name: {"description": each.description} | ({"genre": each.genre} if each.genre else {})
        for each in sorted(plates, key=lambda each: each.name)
    }
