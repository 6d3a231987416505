"""Capital letters, for signs, slates and papers."""

from tools.plates.pen import Pen
from tools.plates.shapes import limb, poly

# The strokes of each capital, on a grid 4 wide and 6 high.
STROKES = {
    "A": "0,6 2,0 4,6|1,4 3,4",
    "B": "0,3 3,3 4,4 4,5 3,6 0,6 0,0 3,0 3.6,1.5 2.5,3",
    "C": "4,1 3,0 1,0 0,2 0,4 1,6 3,6 4,5",
    "D": "0,0 0,6 2.5,6 4,4 4,2 2.5,0 0,0",
    "E": "4,0 0,0 0,6 4,6|0,3 3,3",
    "F": "4,0 0,0 0,6|0,3 3,3",
    "G": "4,1 3,0 1,0 0,2 0,4 1,6 4,6 4,3.4 2.4,3.4",
    "H": "0,0 0,6|4,0 4,6|0,3 4,3",
    "I": "2,0 2,6|1,0 3,0|1,6 3,6",
    "K": "0,0 0,6|4,0 0,3.4|1.2,2.6 4,6",
    "L": "0,0 0,6 4,6",
    "M": "0,6 0,0 2,4 4,0 4,6",
    "N": "0,6 0,0 4,6 4,0",
    "n": "0,0 0,6 4,0 4,6",
    "O": "1,0 0,2 0,4 1,6 3,6 4,4 4,2 3,0 1,0",
    "P": "0,6 0,0 3,0 4,1.6 3,3.4 0,3.4",
    "R": "0,6 0,0 3,0 4,1.6 3,3.2 0,3.2|2,3.2 4,6",
    "S": "4,1 3,0 1,0 0,1.4 1,2.7 3,3.3 4,4.6 3,6 1,6 0,5",
    "T": "0,0 4,0|2,0 2,6",
    "U": "0,0 0,5 1,6 3,6 4,5 4,0",
    "V": "0,0 2,6 4,0",
    "W": "-.3,0 1,6 2,2 3,6 4.3,0",
    "X": "0,0 4,6|4,0 0,6",
    "J": "4,0 4,5 3,6 1,6 0,5",
    "Y": "0,0 2,3 4,0|2,3 2,6",
}


def letters(p: Pen, text: str, width: float = 0.8, white: bool = False) -> None:
    """A line of capitals 6 high, centred on the origin. A small n is an N cut backwards."""
    for n, letter in enumerate(text):
        for stroke in STROKES[letter].split("|") if letter != " " else ():
            points = poly(stroke) + ((n - len(text) / 2) * 5.6 + 0.8, -3)
            if p.scale < 1:
                p.line(points, width * 0.8, white)
            else:
                p.solid(limb([(x, y, width / 2) for x, y in points], smooth=False), white)
