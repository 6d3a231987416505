"""Draws a face from a list of words, such as "old thin woman hooked wry bun:white shawl:red on:gold".

A word is a sex, age, build, skin, nose or mood from head.py, or a part with an optional paint. "on:" paints
the ground, "zoom:" and "down:" frame the sitter, and "left" turns them round. With no sex, no head is drawn.
"""

import zlib
from collections.abc import Mapping
from typing import TypeVar

from PIL import Image

from tools.faces.head import AGES, BUILDS, MOODS, NOSES, SEXES, SKINS, BuildPen, Head, face, neck
from tools.faces.strokes import LAYERS, PAINTS, draw_stroke, parts
from tools.plates.block import Block
from tools.plates.pen import Pen
from tools.plates.shapes import rect

# The side of the block, which prints at 256 pixels.
SIDE = 142
T = TypeVar("T")


def portrait(recipe: str) -> Image.Image:
    words = {name: value for name, _, value in (word.partition(":") for word in recipe.split())}

    def take(table: Mapping[str, T], usual: str) -> T:
        name = next((word for word in words if word in table), usual)
        words.pop(name, None)
        return table[name]

    human = any(word in SEXES for word in words)
    head = Head(
        take(SEXES, "man"),
        take(AGES, "young"),
        take(SKINS, "fair"),
        take(NOSES, "straight"),
        take(MOODS, "calm"),
    )
    build = take(BUILDS, "even")
    left = words.pop("left", None) is not None
    sheet = Pen(Block(zlib.crc32(recipe.encode()), SIDE, SIDE))
    sheet.light_from(-1 if left else 1, -0.55)
    tone, colour = PAINTS[words.pop("on", "grey")]
    sheet.fill(rect(-5, -5, SIDE + 10, SIDE + 10), tone + 0.06, edge=0, colour=colour, pitch=2.9)
    sheet.glow(SIDE / 2, SIDE / 2, 90, 0.3 if tone > 0.6 else 0.7)
    zoom, down = float(words.pop("zoom", 1)), float(words.pop("down", 0))
    if unknown := words.keys() - parts().keys():
        raise ValueError(f"There is no part named {' or '.join(sorted(unknown))}.")
    child = head.age < 0
    if human:
        zoom *= 1.08 if any(parts()[name].strokes["hat"] for name in words) else 1.17
    p = BuildPen(sheet.at(SIDE / 2, 69 + down - (3 if zoom > 1.1 else 0), zoom, left), *build, child)
    with p.halo(1.1):
        for layer in LAYERS:
            if human and layer == "body":
                neck(p, head)
            if human and layer == "face":
                face(p, head)
            for name, paint in words.items():
                part = parts()[name]
                for stroke in part.strokes[layer]:
                    draw_stroke(p, stroke, PAINTS | {"*": PAINTS[paint or part.paint], "skin": head.skin})
    return sheet.block.printed()
