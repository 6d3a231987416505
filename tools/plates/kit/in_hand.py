"""Things in the hand. The pen's origin is the grip."""

from tools.plates.block import GOLD, RED
from tools.plates.kit.props import flame, lantern
from tools.plates.pen import Pen
from tools.plates.shapes import Shape, limb, oval, poly, rect

# Each tool is the two ends of its shaft, and the outline of its head.
TOOLS = {
    "staff": (-36, 64, ""),
    "stick": (-2, 52, ""),
    "pole": (-70, 90, ""),
    "crook": (-34, 64, "-1,-33! -1,-42 5,-47 11,-42 9,-35! 8.6,-41 5,-44.4 1,-41 1,-33!"),
    "spear": (-44, 66, "0,-60! 3,-49 0,-42! -3,-49"),
    "sword": (-4, 6, "-6,-3! -6,-5! -1.7,-5! -1.5,-40! 0,-46! 1.5,-40! 1.7,-5! 6,-5! 6,-3!"),
    "knife": (-3, 3, "-1.4,-3! -1.4,-17! 2,-10 1.6,-3!"),
    "axe": (-32, 10, "-3,-30! 4,-30 11,-35! 13,-27 10,-19! 4,-25 -3,-25!"),
    "pick": (-32, 12, "-17,-26! 0,-34 17,-26! 0,-30"),
    "hammer": (-22, 6, "-6,-27! 6,-27! 6,-20! -6,-20!"),
    "spade": (-28, 26, "-5,-27! -5,-38 0,-43 5,-38 5,-27!"),
    "broom": (-28, 30, "-2,-26! -8,-48! 8,-48! 2,-26!"),
    "oar": (-50, 16, "-1,-46! -4,-72! 4,-72! 1,-46!"),
    "fork": (-34, 60, "-6,-50! -5,-36 0,-33 5,-36 6,-50! 3.6,-38! 1,-37! 0,-50! -1,-37! -3.6,-38!"),
    "umbrella": (-44, 4, "-26,-32! -16,-45 0,-50 16,-45 26,-32! 17,-35 9,-32! 0,-35 -9,-32! -17,-35"),
    "quill": (-2, 4, "0,-2! -2.4,-9 1,-17! 2.4,-9"),
    "torch": (-14, 7, ""),
    "flag": (-58, 40, ""),
}
THINGS = (
    "lantern",
    "bag",
    "case",
    "bucket",
    "book",
    "paper",
    "slate",
    "box",
    "shield",
    "pistol",
    "bell",
    "mug",
)


def held(p: Pen, thing: str, turn: float = 0) -> None:
    """Draws one of TOOLS, turned clockwise from upright, or one of THINGS."""
    if thing in TOOLS:
        top, bottom, outline = TOOLS[thing]
        t = p.at(0, 0, turn=turn)
        t.solid(limb([(0, top, 1), (0, bottom, 1)]))
        if outline:
            t.fill(outline, 0.8 if thing == "umbrella" else 0.1, 90, 0.8, bulge=0.3)
        if thing == "torch":
            flame(t.at(0, -13, 0.45, turn=-turn))
        if thing == "flag":
            t.fill("1,-58! 14,-60 30,-54! 22,-49! 30,-41! 14,-44 1,-41!", 0.1, colour=RED)
    elif thing == "lantern":
        lantern(p.at(0, 19, 0.85))
    elif thing in ("bag", "case", "bucket"):
        p.line(oval(0, 5, 4, 5, 180, 360))
        body: dict[str, Shape] = {
            "bag": "-7,5! 7,5! 9,17 0,19 -9,17",
            "case": rect(-13, 4, 26, 17),
            "bucket": poly("-6,5 6,5 5,18 -5,18"),
        }
        p.fill(body[thing], 0.25, 90, bulge=0.4, colour=RED if thing == "bag" else 0)
    elif thing in ("book", "paper", "slate"):
        p.fill(
            poly("-2,2 3,-12 13,-9 8,5"), 0.9 if thing == "slate" else 0, colour=RED if thing == "book" else 0
        )
        p.line("4,-8 10,-6|3,-5 9,-3|2,-2 7,0", 0.5, white=thing == "slate")
    elif thing == "box":
        p.fill(rect(-8, -18, 24, 19), 0.3, 0)
    elif thing == "shield":
        p.fill("-10,-13! 0,-15 10,-13! 9,4 0,16! -9,4", 0.15, 60, bulge=0.5, colour=RED)
    elif thing == "pistol":
        p.solid(poly("-2,3 0,-5 15,-6 15,-3.6 4,-2 2,4"))
    elif thing == "bell":
        p.fill("-1,0! -1,4! -4,6 -6,14! 6,14! 4,6 1,4! 1,0!", 0.1, 90, bulge=0.5, colour=GOLD)
    elif thing == "mug":
        p.fill(rect(2, -5, 6, 8), 0.2, 90)
    elif thing:
        raise ValueError(f"Nobody can hold a {thing}. There are: {', '.join([*TOOLS, *THINGS])}.")
