"""Colours and type. Sizes are in layout units: pixels in a 1280 × 720 window."""

from typing import NamedTuple

NIGHT = "#18161b"
PANEL = "#232028"
RAISED = "#312b3b"
LINE = "#3d3746"
TEXT = "#ede6d6"
MUTED = "#aaa294"
FADED = "#948d82"
GOLD = "#deb463"
GOOD = "#9cc98a"
BAD = "#ec8f7f"
BLOOD = "#b9412e"
FRIEND = "#2c618c"

PAPER = "#e8dcc0"
FLOOR = "#f2e9d4"
INK = "#2a221c"
FADED_INK = "#65563f"
RULE = "#bfae86"
FALLEN = "#9c8b66"
MOVE_EDGE = "#b9892b"
WITHIN_MOVE = "#ffc233"  # glazed over the ground
UNSEEN = "#cfcac8"  # multiplied into it

TONES = {"plain": MUTED, "strong": TEXT, "good": GOOD, "bad": BAD}


class Type(NamedTuple):
    serif: bool
    size: float
    leading: float
    bold: bool = False
    italic: bool = False


BANNER = Type(True, 76, 92, bold=True)
DISPLAY = Type(True, 38, 48, bold=True)
HEADING = Type(True, 26, 36, bold=True)
NAME = Type(True, 21, 28, bold=True)
PROSE = Type(True, 19, 27)
LABEL = Type(True, 19, 24)
ASIDE = Type(True, 16, 22, italic=True)
BOOK = Type(True, 16, 22)
PLAIN = Type(False, 15, 20)
STRONG = Type(False, 15, 20, bold=True)
SMALL = Type(False, 13.5, 18)
CAPS = Type(False, 12, 18, bold=True)
FIGURE = Type(False, 21, 24, bold=True)
