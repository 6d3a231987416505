"""Draws the journey map of The Roll of the Dead, and writes it as a Tiled map into each of the four parts.

usage: python -m tools.journey_map

It needs the group `art`. The game writes the places' names over the picture, so they are not drawn here.
"""

import math
from collections.abc import Iterator
from xml.sax.saxutils import escape

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.plates.block import BLACK, FINE, GOLD, GROUNDS, INK, PAPER, RED, Block
from tools.plates.catalogue import ROOT
from tools.plates.kit import beasts, vehicles
from tools.plates.pen import Pen
from tools.plates.shapes import Array, arch, curve, oval, poly, rect, ribbon

PARTS = ("the-goose-assize", "the-upland-names", "the-long-pound", "slack-water")
COLUMNS, ROWS, SQUARE, TILE = 60, 40, 15, 27
WIDTH, HEIGHT = COLUMNS * SQUARE, ROWS * SQUARE
PLACES = {
    "Winterings": (10, 5),
    "Whaw Moss": (4, 10),
    "Surrender Level": (17, 9),
    "The sheepfold": (10, 12),
    "Crake": (11, 17),
    "Hagg": (8, 22),
    "The Hippings": (14, 24),
    "Top Bridge": (12, 27),
    "Cold Harrow": (10, 32),
    "Tenter Lane": (4, 35),
    "Ouzel Bridge": (16, 35),
    "First Lock": (23, 33),
    "The towpath": (24, 24),
    "Top Lock": (26, 14),
    "Staithe": (31, 16),
    "The Long Pound": (38, 16),
    "Ninth Lock": (35, 24),
    "The tideway": (38, 30),
    "Ouzel Foot": (45, 28),
    "The Wade": (50, 24),
    "The lightship": (50, 34),
    "The Steps": (55, 28),
}
# The map is tinted as if by hand, with three washes that the plates do not have.
BLUE, GREEN, SAND = 3, 4, 5
_WASHES = ((168, 194, 196), (198, 202, 158), (232, 208, 154))
_RIVER = (
    "178,52,.8 196,96,1.2 204,160,1.6 200,225,2 208,290,2.6 220,360,3.2 186,402,3.8 186,436,4 214,478,4.2 "
    "246,530,4.6 300,530,4.8 352,504,5 352,452,5 384,410,5.2 366,366,5.4 380,316,5.4 368,262,5.6 396,218,5.8 "
    "440,228,6 478,262,6 500,316,6.4 532,368,7 540,420,8.5 580,460,10 636,456,12 690,462,15 750,500,18 "
    "812,486,20 880,470,26"
)
_COAST = "770,-20 742,90 762,190 716,270 706,350 690,420 676,500 640,550 650,620"
_LOW_WATER = "820,-20 800,100 826,210 820,300 846,380 842,440 826,500 790,560 760,620"


def _inland(shore: str, shift: float = 0) -> Array:
    line = curve(shore, closed=False) + np.array([shift, 0])
    return np.vstack([line, [(WIDTH + 40, HEIGHT + 20), (WIDTH + 40, -20)]])


def scatter(p: Pen, x: float, y: float, rx: float, ry: float, count: int) -> Iterator[tuple[float, float]]:
    """Yields points spread over an ellipse, from the back to the front."""
    turns = [(math.sqrt((n + 0.5) / count), n * 2.4 + p.rand(0, 0.5)) for n in range(count)]
    points = [(x + rx * far * math.cos(turn), y + ry * far * math.sin(turn)) for far, turn in turns]
    yield from sorted(points, key=lambda point: point[1])


def letter(p: Pen, text: str, x: float, y: float, size: float, turn: float = 0, bold: bool = False) -> None:
    face = "Literata_600SemiBold.ttf" if bold else "Literata_400Regular_Italic.ttf"
    font = ImageFont.truetype(ROOT / "assets" / "fonts" / face, size * FINE)
    sheet = Image.new("L", (p.block.width, p.block.height))
    ImageDraw.Draw(sheet).text((x * FINE, y * FINE), text, 255, font, "mm")
    letters = np.asarray(sheet.rotate(turn, Image.Resampling.BILINEAR, center=(x * FINE, y * FINE)))
    p.block.grey[cv2.dilate(letters, np.ones((13, 13), np.uint8)) > 0] = 0
    p.block.grey[letters > 100] = BLACK


def _fell(p: Pen, width: float, height: float, colour: int = PAPER) -> None:
    top = p.rand(-0.15, 0.15) * width
    skyline = curve(
        [
            (-width, 0),
            (-width * 0.55, -height * p.rand(0.35, 0.55)),
            (top - width * 0.14, -height * 0.96),
            (top + width * 0.14, -height * 0.94),
            (width * 0.55, -height * p.rand(0.35, 0.55)),
            (width, 0),
        ],
        closed=False,
    )
    p.fill(skyline, 0, edge=0, colour=colour)
    for x, y in skyline[skyline[:, 0] > top - width * 0.1][:: max(1, round(42 / width))]:
        p.cut(poly([(x, y), (x + y * 0.3, y * p.rand(0.1, 0.45))]), 1.1)
    p.line(skyline, 1.5)


def _tree(p: Pen) -> None:
    p.line(poly("0,0 0,-5"), 1.4)
    p.fill(
        [oval(-2.5, -7, 3.6), oval(2.5, -7, 3.6), oval(0, -10.5, 3.8)], 0, 60, across=(0, 0.6), colour=GREEN
    )


def _house(p: Pen, roof: int = RED, storeys: int = 1) -> None:
    eaves = -2 - 5 * storeys
    p.solid(rect(3, eaves - 9, 2, 5))
    p.fill(rect(-2, eaves, 11, -eaves), 0.3, 90)
    p.fill(poly([(-9, 0), (-9, eaves), (-5.5, eaves - 6), (-2, eaves), (-2, 0)]), 0)
    p.fill(poly([(-5.5, eaves - 6), (6, eaves - 6), (10, eaves), (-2, eaves)]), 0.1, colour=roof)
    p.solid([rect(-6.6, -4 - 5 * floor, 2.2, 3) for floor in range(storeys)])


def _tower(p: Pen, roof: int = GOLD) -> None:
    p.fill(rect(-4.5, -26, 9, 26), 0, 90, across=(0, 0.45))
    p.fill(poly("-6,-26 0,-42 6,-26"), 0.05, colour=roof)
    p.solid([arch(0, -17, 3, 6), arch(0, 0, 4, 7)])


def _town(p: Pen, x: float, y: float, rx: float, ry: float, count: int, roof: int, storeys: int = 1) -> None:
    for at in scatter(p, x, y, rx, ry, count):
        _house(p.at(*at, p.rand(0.95, 1.15)), roof, int(p.rand(1, storeys + 0.99)))


def tufts(p: Pen, x: float, y: float, rx: float, ry: float, count: int) -> None:
    for at in scatter(p, x, y, rx, ry, count):
        p.at(*at).line([poly(line) for line in ("-6,0 6,0", "0,0 0,-5", "-2,0 -4,-4", "2,0 4,-4")], 0.7)


def fields(p: Pen, x: float, y: float, columns: int, rows: int, turn: float) -> None:
    patch = p.at(x, y, turn=turn)
    corners = [
        [(i * 25 + p.rand(-4, 4), j * 17 + p.rand(-3, 3)) for i in range(columns + 1)]
        for j in range(rows + 1)
    ]
    for j in range(rows):
        for i in range(columns):
            field = poly([corners[j][i], corners[j][i + 1], corners[j + 1][i + 1], corners[j + 1][i]])
            colour = (GREEN, SAND, PAPER)[int(p.rand(0, 3))]
            patch.fill(field, (0, 0.17)[(i + j) % 2], 90 * int(p.rand(0, 2)), 0.6, colour=colour)


def _waters(p: Pen) -> Array:
    """Draws the Sands, the sea and the river, and returns the river's course."""
    p.fill(_inland(_COAST), 0, edge=1.6, colour=SAND)
    with p.inside(_inland(_COAST)):
        for _ in range(1500):
            p.solid(oval(p.rand(630, 860), p.rand(0, HEIGHT), 0.5))
        for x, y in scatter(p, 772, 330, 50, 120, 46):
            p.solid([oval(x, y, 2.6, 1), oval(x, y + 3.4, 2.6, 1)], colour=BLUE)
    p.fill(_inland(_LOW_WATER), 0, edge=1.1, colour=BLUE)
    for shift in (4, 9, 16, 26, 40, 60):
        p.line(_inland(_LOW_WATER, shift)[:-2], 0.5)
    for beck in (
        "60,150 110,205 160,214 200,228",
        "300,150 262,220 240,262 208,292",
        "560,590 566,520 590,464",
    ):
        p.cut(curve(beck, closed=False), 1.6)
    course = curve(_RIVER, closed=False)
    banks = ribbon(course[:, :2], course[:, 2])
    with p.inside(np.vstack([_inland(_LOW_WATER, 1)[:-2], [(-20, HEIGHT + 20), (-20, -20)]])):
        p.fill(banks, 0, edge=1.1, colour=BLUE)
    p.line(course[len(course) * 3 // 4 : -8, :2], 0.4)
    return course


def _dale(p: Pen) -> None:
    p.fill(curve("26,150 60,122 108,134 116,168 76,190 34,182"), 0, edge=0, colour=GREEN)
    tufts(p, 70, 154, 40, 26, 14)
    fells = (
        "52,62,44,40 118,46,38,30 232,56,44,38 300,64,42,42 366,60,36,28 84,98,36,32 268,100,38,34 "
        "338,108,38,32 40,118,26,22 284,142,34,40 330,168,30,24 262,206,30,26 48,232,36,34 104,250,30,26 "
        "300,232,32,26 256,290,28,22 44,292,30,28 304,312,26,18 58,356,32,24 276,352,24,15 40,410,24,16 "
        "92,420,24,14"
    )
    for x, y, width, height in poly(fells):
        _fell(p.at(x, y), width, height, GREEN if y > 200 else PAPER)
    p.solid(arch(276, 142, 11, 14))
    p.line([poly("269,143 269,126 283,126 283,143")], 1.8)
    wall = oval(156, 68, 40, 20, 115, 205), oval(156, 68, 40, 20, -25, 65)
    p.solid([oval(x, y, 1.7, 1.3) for x, y in np.vstack(wall)[::4]])
    _town(p, 154, 62, 22, 11, 5, BLUE)
    p.solid([oval(x, y, 1.6, 1.3) for x, y in oval(140, 172, 11, 7, 30, 350)])
    _house(p.at(48, 146), GREEN)
    _town(p, 150, 244, 20, 8, 4, BLUE)
    _town(p, 122, 314, 22, 8, 4, BLUE)
    for x, y in ((226, 172), (88, 206), (238, 246), (164, 300), (124, 116), (228, 112)):
        beasts.sheep(p.at(x, y, 0.3, x > 200), grazing=y > 200)
    for at in (*scatter(p, 246, 396, 20, 18, 7), *scatter(p, 112, 384, 16, 10, 4)):
        _tree(p.at(*at))
    _tower(p.at(132, 462))
    _town(p, 128, 474, 40, 20, 12, RED, 2)
    _town(p, 214, 450, 12, 8, 2, RED)
    _town(p, 66, 510, 22, 6, 3, RED)
    for x, y, turn in ((184, 420, 0), (246, 530, -50)):
        p.at(x, y, turn=turn).fill(rect(-12, -3.5, 24, 7), 0, edge=1.5)


def _lowlands(p: Pen) -> None:
    fields(p, 398, 444, 4, 3, -8)
    fields(p, 104, 548, 4, 2, -4)
    fields(p, 270, 430, 2, 3, 8)
    fields(p, 408, 358, 3, 3, 6)
    fields(p, 636, 150, 3, 3, 10)
    for wood in ((424, 150, 34, 18, 12), (326, 384, 14, 26, 6), (330, 566, 40, 10, 8), (560, 156, 40, 10, 8)):
        for at in scatter(p, *wood):
            _tree(p.at(*at))
    for marsh in ((628, 380, 50, 40, 18), (606, 520, 26, 34, 8), (668, 270, 28, 40, 9)):
        tufts(p, *marsh)
    beasts.cow(p.at(604, 412, 0.2))
    vehicles.barge(p.at(302, 530, 0.11, turn=-10))


def _staithe(p: Pen, course: Array) -> None:
    p.fill(curve("484,232 530,216 600,214 632,232 622,262 560,268 500,258"), 0, edge=1.4, colour=BLUE)
    p.solid(curve("496,235 534,221 598,219 625,234 617,257 560,263 508,254"), white=True)
    for x, y in scatter(p, 562, 241, 54, 16, 60):
        p.at(x, y, turn=p.rand(-30, 30)).line(poly("-1.6,0 1.6,0"), 1)
    p.line(poly("586,267 598,273 610,266"), 3.4)
    first, last = (int(np.argmin(np.hypot(*(course[:, :2] - at).T))) for at in ((396, 218), (532, 368)))
    first_lock = int(np.argmin(np.hypot(*(course[:, :2] - (352, 504)).T)))
    for at in (first_lock, *np.linspace(first, last, 9).astype(int)):
        (x, y), (dx, dy) = course[at, :2], course[at + 1, :2] - course[at - 1, :2]
        p.at(x, y, turn=math.degrees(math.atan2(dy, dx))).line(poly("2,-7 -3,0 2,7"), 2.4)
    _tower(p.at(474, 198, 1.15))
    _town(p, 476, 202, 46, 10, 9, RED, 3)
    _tower(p.at(430, 286), RED)
    _town(p, 440, 296, 32, 26, 13, RED, 3)
    _town(p, 546, 318, 22, 22, 7, RED, 2)
    _town(p, 604, 304, 18, 16, 5, BLUE)
    p.fill(
        ribbon(wall := curve("400,280 408,326 450,342 484,340", closed=False), np.full(len(wall), 2.5)), 0.4
    )


def _shore(p: Pen) -> None:
    causeway = curve("692,420 724,386 758,368 796,384 826,420", closed=False)
    p.solid([oval(x, y, 1.7) for x, y in causeway])
    _tower(p.at(672, 406, 0.85), BLUE)
    _town(p, 668, 412, 22, 7, 4, RED, 2)
    _house(p.at(792, 380), BLUE)
    for step in range(5):
        p.fill(rect(836 + step * 5, 398 + step * 2, 5, 16), 0.1 * step, 90, 0.8)
    _tower(p.at(818, 408, 0.9), BLUE)
    _house(p.at(832, 408, 1.1), BLUE)
    p.at(752, 496).fill(poly("-17,-7 17,-7 12,1 -13,1"), 0.1, colour=RED)
    p.at(752, 496).line(poly("0,-7 0,-24"), 1.6)
    p.at(752, 496).fill(oval(0, -26, 4), 0, colour=GOLD)
    vehicles.ship(p.at(855, 270, 0.15))


def compass(p: Pen) -> None:
    p.line([oval(0, 0, 21), oval(0, 0, 24)], 0.7, closed=True)
    for turn in (45, 135, 225, 315, 90, 180, 270, 0):
        point = p.at(0, 0, 0.62 if turn % 90 else 1, turn=turn)
        point.fill(poly("0,0 -6,-6 0,-34"), 0, edge=0.8, colour=GOLD if turn else RED)
        point.solid(poly("0,0 6,-6 0,-34"))


def _titles(p: Pen) -> None:
    p.fill(rect(430, 30, 290, 82), 0, edge=2)
    p.line(rect(435, 35, 280, 72), 0.7, closed=True)
    letter(p, "THE RIVER OUZEL", 575, 60, 25, bold=True)
    letter(p, "from the fells to the sea, 140 miles", 575, 89, 15)
    letter(p, "The Sands", 778, 214, 17, 80)
    letter(p, "The Sea", 858, 110, 21, 84)


def printed(p: Pen) -> Image.Image:
    """Rules the border, and prints the map with its washes."""
    for inset, white in ((13, False), (11.8, True), (8, False), (5, True)):
        p.solid([rect(0, 0, WIDTH, inset), rect(0, HEIGHT - inset, WIDTH, inset)], white)
        p.solid([rect(0, 0, inset, HEIGHT), rect(WIDTH - inset, 0, inset, HEIGHT)], white)
    picture = p.block.printed()
    picture.putpalette(
        [
            round(ground + (ink - ground) * step / 3)
            for colour in (*GROUNDS, *_WASHES)
            for step in range(4)
            for ground, ink in zip(colour, INK, strict=True)
        ]
    )
    return picture


def draw() -> Image.Image:
    p = Pen(Block(140, WIDTH, HEIGHT))
    course = _waters(p)
    _dale(p)
    _lowlands(p)
    _staithe(p, course)
    _shore(p)
    compass(p.at(478, 544))
    _titles(p)
    return printed(p)


def tiled_map() -> str:
    places = "".join(
        f'  <object id="{number}" name="{escape(name)}" type="place" x="{x * TILE}" y="{y * TILE}"'
        f' width="{TILE}" height="{TILE}"/>\n'
        for number, (name, (x, y)) in enumerate(PLACES.items(), 1)
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{COLUMNS}" height="{ROWS}" \
tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="3" nextobjectid="{len(PLACES) + 1}">
 <imagelayer id="1" name="The river Ouzel">
  <image source="journey.png" width="{COLUMNS * TILE}" height="{ROWS * TILE}"/>
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </imagelayer>
 <objectgroup id="2" name="Places">
{places} </objectgroup>
</map>
"""


if __name__ == "__main__":
    drawn = draw()
    for part in PARTS:
        drawn.save(ROOT / "scenarios" / part / "journey.png", compress_level=8)
        (ROOT / "scenarios" / part / "journey.tmx").write_text(tiled_map(), encoding="utf-8", newline="\n")
