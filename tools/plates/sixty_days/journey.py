"""Draws the picture under the journey map. The game writes the places' names over it.

usage: python -m tools.plates.sixty_days.journey
"""

import numpy as np
from PIL import Image

from tools.journey_map import (
    BLUE,
    GREEN,
    HEIGHT,
    SAND,
    WIDTH,
    compass,
    fields,
    letter,
    printed,
    scatter,
    tufts,
)
from tools.plates import kit as k
from tools.plates.block import RED, Block
from tools.plates.catalogue import ROOT
from tools.plates.pen import Pen
from tools.plates.shapes import arch, curve, jagged, limb, oval, poly, rect
from tools.plates.sixty_days import dragon
from tools.plates.sixty_days.parts import cottage, table_mountain, village

_RIDGES = (
    "30,70 120,56 200,52",
    "330,60 450,70 570,56",
    "700,50 790,60 870,76",
    "350,110 370,160",
    "550,110 530,160",
    "360,290 310,335",
    "230,412 170,466 50,500",
    "545,290 600,335",
    "676,420 740,466 860,490",
    "40,560 190,540",
    "36,110 30,250",
    "866,130 872,270",
)


def _peak(p: Pen) -> None:
    left, right = jagged("-28,0 0,-40", 0.12, p.seed(), 2), jagged("0,-40 28,0", 0.12, p.seed(), 2)
    p.fill(np.vstack([left, right]), 0, edge=0)
    p.fill(np.vstack([right, jagged("6,0 -3,-20 0,-40", 0.2, p.seed(), 2)]), (0.7, 0.2), 55, 0, colour=BLUE)
    p.line([left, right], 1.4)


def _land(p: Pen) -> None:
    p.fill("60,130 200,96 330,130 364,250 280,340 170,420 40,440 50,280", 0, edge=0, colour=GREEN)
    p.fill("450,296 560,344 660,450 700,600 450,620 220,600 236,460 340,346", 0, edge=0, colour=GREEN)
    p.fill("570,110 700,80 840,120 850,280 860,430 740,420 620,330 540,240", 0, edge=0, colour=SAND)
    for river in (
        "246,98,1 214,150,2 194,230,3 166,296,3.6 112,324,4 60,390,4.6 -9,420,5",
        "450,280,1 430,350,2 464,420,3 470,500,4.4 440,560,5 450,610,5.6",
        "250,450,1 330,484,2 400,470,2.4 464,450,2.4",
        "530,230,1 600,186,2 700,200,3 744,270,4 830,300,4.6 910,350,5",
    ):
        p.fill(limb(river), 0, edge=1, colour=BLUE)
    for way in ("250,290 262,366 320,410", "580,410 642,378 664,290", "290,110 450,112 610,110"):
        p.solid([oval(x, y, 1.3) for x, y in curve(way, False)], colour=RED)
    peaks = []
    for ridge in _RIDGES:
        line = curve(ridge, False)
        peaks += [point + (p.rand(-9, 9), p.rand(-9, 14)) for point in line[::2]]
    for x, y in sorted(peaks, key=lambda point: point[1]):
        _peak(p.at(x, y, p.rand(0.7, 1.1)))


def _wool_valley(p: Pen) -> None:
    p.fill(jagged("226,88 236,44 262,30 290,46 298,88 226,88", 0.1, 1), 0.12, 85, 1.3, colour=BLUE)
    p.solid(arch(261, 88, 22, 22))
    for x, y in scatter(p, 130, 136, 50, 14, 8):
        k.sheep(p.at(x, y, 0.3, x > 130))
    tufts(p, 110, 230, 44, 30, 12)
    tufts(p, 280, 170, 44, 30, 10)
    village(p, "228,250,.24 246,246,.3 266,252,.26")
    village(p, "70,322,.24 86,318,.3 102,312,.22 126,330,.28 142,328,.22 156,336,.26")


def _iron_valley(p: Pen) -> None:
    for wood in ((400, 440, 30, 14, 7), (580, 490, 56, 30, 16), (370, 570, 40, 12, 7), (500, 350, 22, 12, 4)):
        for x, y in scatter(p, *wood):
            k.pine(p.at(x, y, 0.12))
    _peak(p.at(355, 392, 1.1))
    p.solid(arch(353, 392, 14, 16))
    for x, y in ((292, 502), (324, 506)):
        k.smoke(p.at(x, y - 12), 30, 8, 0.6)
        cottage(p.at(x, y, 0.36), door=RED)
    p.fill("446,506! 446,494! 468,488 492,494! 492,506! 482,506! 469,496 456,506!", 0, edge=1.3)
    for x, y in ((430, 496), (506, 496), (420, 510), (516, 510)):
        cottage(p.at(x, y, 0.32), door=RED)
    for x, y in ((536, 378), (562, 384), (544, 390)):
        p.fill(oval(x, y, 14, 5), 0, colour=BLUE)
        p.at(x, y).cut("0,-2 -3,-9 2,-16 -1,-24", 1.4)


def _wine_valley(p: Pen) -> None:
    for x, y in scatter(p, 640, 76, 30, 9, 6):
        p.at(x, y).fill(poly("-6,0 -6,-9 0,-20 6,-9 6,0"), 0, across=(0, 0.4))
        p.solid(rect(x - 2, y - 7, 3.4, 3.4))
    p.fill(jagged("770,152 774,108 792,108 798,152", 0.08, 2), 0.1, 90, 1.3, across=(0, 0.6))
    cottage(p.at(783, 108, 0.24), door=RED)
    p.line([poly("778,98 778,86"), poly("774,90 782,90")], 1.3)
    fields(p, 590, 208, 4, 2, 4)
    fields(p, 690, 300, 2, 2, 14)
    for x, y in ((630, 250), (668, 252), (650, 242)):
        cottage(p.at(x, y, 0.34), door=RED)
    village(p, "762,342,.24 784,338,.36 806,342,.24")
    p.fill(rect(762, 332, 46, 13), 0.05)
    p.solid(arch(784, 345, 7, 10))


def draw() -> Image.Image:
    p = Pen(Block(60, WIDTH, HEIGHT))
    _land(p)
    _wool_valley(p)
    _iron_valley(p)
    _wine_valley(p)
    table_mountain(p.at(450, 280, 0.33))
    dragon.flying(p.at(478, 160, 0.22))
    for name, x, y in (("Wool Valley", 110, 400), ("Iron Valley", 580, 562), ("Wine Valley", 790, 236)):
        letter(p, name, x, y, 16)
    compass(p.at(820, 546))
    return printed(p)


if __name__ == "__main__":
    draw().save(ROOT / "scenarios" / "sixty-days" / "journey.png", compress_level=8)
