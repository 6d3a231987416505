"""Colours and text styles. Sizes are in layout units, which are pixels in a 1280 × 720 window at 100%."""

from functools import lru_cache
from string import Template
from typing import NamedTuple

# These are placeholders. The canvas replaces each with the current theme's colour, in SVG as well.
BACKGROUND, PANEL, RAISED, LINE = "${background}", "${panel}", "${raised}", "${line}"
TEXT, MUTED, FADED = "${text}", "${muted}", "${faded}"
GOLD, GOOD, BAD = "${gold}", "${good}", "${bad}"
PAPER, FADED_INK, BLOOD, FRIEND = "${paper}", "${faded_ink}", "${blood}", "${friend}"
PLATE_INK = "${plate_ink}"

# fmt: off
PALETTES = {
    "dark": {
        "background": "#18161b", "panel": "#232028", "raised": "#312b3b", "line": "#3d3746",
        "text": "#ede6d6", "muted": "#aaa294", "faded": "#9d968b",
        "gold": "#deb463", "good": "#9cc98a", "bad": "#ec8f7f",
        "paper": "#e8dcc0", "faded_ink": "#62533c", "blood": "#a23523", "friend": "#285a83",
        "plate_ink": "#1c171b",
    },
    "light": {
        "background": "#faf6ec", "panel": "#f0e9d8", "raised": "#fdeec6", "line": "#c9bda1",
        "text": "#241e18", "muted": "#584f42", "faded": "#6b6254",
        "gold": "#7d5200", "good": "#2b6420", "bad": "#a52a17",
        "paper": "#e8dcc0", "faded_ink": "#62533c", "blood": "#a23523", "friend": "#285a83",
        "plate_ink": "#3a2b1e",
    },
    "high contrast": {
        "background": "#000000", "panel": "#121212", "raised": "#262100", "line": "#8c8c8c",
        "text": "#ffffff", "muted": "#e0e0e0", "faded": "#bdbdbd",
        "gold": "#ffdf40", "good": "#8ff58f", "bad": "#ffab9e",
        "paper": "#faf5e6", "faded_ink": "#332b1f", "blood": "#8c1605", "friend": "#0b4270",
        "plate_ink": "#000000",
    },
}
# fmt: on

# Maps are ink on paper in every theme.
FLOOR = "#f2e9d4"
INK = "#2a221c"
RULE = "#bfae86"
FALLEN = "#9c8b66"
MOVE_EDGE = "#b9892b"
BRASS = "#deb463"
WITHIN_MOVE = "#ffc233"  # This is laid translucently over the ground.
UNSEEN = "#cfcac8"  # This is multiplied into the ground.

TONES = {"plain": MUTED, "strong": TEXT, "good": GOOD, "bad": BAD}


@lru_cache(maxsize=2048)
def painted(text: str, theme: str) -> str:
    return Template(text).substitute(PALETTES[theme])


class TextStyle(NamedTuple):
    """A text style. `leading` is the height of a line."""

    # If set, the player's typeface is used. Numbers and controls always use Atkinson Hyperlegible.
    story_font: bool
    size: float
    leading: float
    bold: bool = False
    italic: bool = False


BANNER = TextStyle(True, 76, 92, bold=True)
DISPLAY = TextStyle(True, 38, 48, bold=True)
HEADING = TextStyle(True, 26, 36, bold=True)
NAME = TextStyle(True, 21, 28, bold=True)
PROSE = TextStyle(True, 19, 27)
LABEL = TextStyle(True, 19, 24)
ASIDE = TextStyle(True, 16, 22, italic=True)
BOOK = TextStyle(True, 16, 22)
PLAIN = TextStyle(False, 15, 20)
STRONG = TextStyle(False, 15, 20, bold=True)
SMALL = TextStyle(False, 13.5, 18)
CAPS = TextStyle(False, 12, 18, bold=True)
FIGURE = TextStyle(False, 21, 24, bold=True)
