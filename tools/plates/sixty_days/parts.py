"""The highland's towers, people and things. Each stands on the pen's origin, unless it says otherwise."""

from tools.plates import kit as k
from tools.plates.block import GOLD, PAPER, RED
from tools.plates.pen import Pen
from tools.plates.shapes import arch, below, curve, jagged, limb, mirrored, oval, poly, rect


def tower(p: Pen, burnt: bool = False, lit: bool = False, tone: float = 0.04) -> None:
    """A square tower, 150 high."""
    with p.halo(0.8):
        if burnt:
            top = [(x, -p.rand(95, 135)) for x in (-15, -8, -2, 6, 12, 20)]
            p.solid(poly([(-20, 0), *top, (26, 0)]))
            p.cut(poly("9,0 7,-96"), 1, white=True)
            p.solid([arch(-4, y, 5, 11) for y in (-30, -70)], colour=RED)
        else:
            p.fill(poly("-20,0 -15,-122 7,-122 10,0"), tone, edge=1.1)
            p.fill(poly("10,0 7,-122 20,-120 26,-2"), tone + 0.62, 85)
            p.fill(poly("-18,-120 -18,-136 -4,-146 10,-136 10,-120"), tone)
            p.fill(poly("10,-120 10,-136 23,-134 23,-118"), tone + 0.65, 85)
            p.solid(poly("-21,-135 -4,-149 11,-147 26,-133 10,-134 -4,-144"))
            p.solid([arch(x, -119, 5, 10) for x in (-12, -4, 4)])
            p.line([rect(p.rand(-15, 0), -y, p.rand(4, 7), 3.4)[1:] for y in range(10, 116, 8)], 0.6)
            p.fill([arch(-4, y, 5, 11) for y in (-44, -86)], 0 if lit else 1, colour=GOLD if lit else PAPER)


def scorched_tower(p: Pen) -> None:
    """A tower that still stands, with a tongue of soot up the wall from every slit."""
    tower(p)
    for y in (-10, -46, -86):
        p.at(-4, y).solid("-5,0! -8,-14 -4,-24! -2,-20! 1,-34! 3,-20! 6,-24! 7,-12 5,0!")
        p.solid(arch(-4, y, 5, 11), colour=RED)
    p.solid(poly("-18,-119 -18,-136 10,-136 10,-119"))


def cottage(p: Pen, burnt: bool = False, tone: float = 0.04, door: int = PAPER, roof: bool = True) -> None:
    """A low stone house under slate, 90 across."""
    with p.halo(0.8):
        if burnt:
            p.solid(poly("-42,0 -42,-30 -22,-48 -14,-34 -6,-36 2,-20 14,-26 24,-16 34,-30 46,-27 46,0"))
            p.line([poly("4,-18 18,-48"), poly("30,-18 22,-44")], 2.4)
            p.solid([arch(-20, 0, 10, 19), rect(18, -13, 6, 6)], colour=RED)
        else:
            p.fill(poly("-42,0 -42,-30 -20,-45 2,-30 2,0"), tone)
            p.fill(rect(2, -30, 44, 30), tone + 0.45)
            if roof:
                p.fill(poly("-21,-48 26,-46 50,-27 3,-28"), 0.8, 35)
            else:
                p.line(
                    [
                        poly(rafter)
                        for rafter in (
                            "-20,-46 10,-45",
                            "-20,-46 2,-30",
                            "-6,-46 16,-30",
                            "22,-38 31,-30",
                            "30,-47 45,-30",
                        )
                    ],
                    2.6,
                )
            p.line(poly("-46,-28 -21,-47"), 2.4)
            p.line([rect(x, y, 6, 3)[1:] for x, y in poly("-39,-12 -36,-24 -10,-9 -12,-27 -26,-34")], 0.6)
            p.fill([arch(-21, 0, 11, 21), rect(19, -20, 8, 8)], 0 if door else 1, colour=door)


def village(p: Pen, sites: str, burnt: bool = False, lit: bool = False, tone: float = 0.04) -> None:
    """Towers at sites that are each x, y and a scale, with a house at the foot of every other one."""
    for n, (x, y, scale) in enumerate(sorted(poly(sites), key=lambda site: site[1])):
        tower(p.at(x, y, scale), burnt, lit, tone)
        if n % 2 == 0:
            cottage(p.at(x + 34 * scale, y + 5 * scale, scale * 0.75), burnt, tone)


def backdrop(p: Pen, burnt: bool, y: float = 260, fires: str = "150,300 330,290 480,300") -> None:
    """Sky and peaks, or for a burnt place, smoke across a red sun."""
    if burnt:
        k.sky(p, (1, 0.62, 0.05), y)
        p.solid(oval(500, 92, 30), colour=RED)
        p.fill(
            below(jagged([(-9, y), (110, y - 70), (260, y - 10), (420, y - 60), (610, y)], 0.12, 3)),
            0.05,
            edge=1,
        )
        for x, foot in poly(fires):
            plume(p.at(x, foot), foot, -70)
    else:
        k.sky(p, (0.4, 0.1, 0), y * 0.7)
        for x, width, height in ((470, 400, 190), (130, 380, 160), (310, 260, 110)):
            k.mountain(p, x, y, width, height)


def plume(p: Pen, height: float, drift: float, tone: float = 0.85) -> None:
    """Heavy smoke."""
    puffs = [
        oval(
            drift * t * t + p.rand(-1, 1) * height * 0.08 * t,
            -height * t,
            height * (0.018 + t * p.rand(0.06, 0.13)),
        )
        for t in (n / 26 for n in range(27))
    ]
    p.fill(puffs, tone, -20, 0.6, bulge=0.3)
    p.cut([puff[len(puff) // 2 : -3] for puff in puffs[5::2]], 1.2, white=tone > 0.5)


def embers(p: Pen) -> None:
    for colour in (RED, GOLD):
        k.specks(p, (0, 60, 600, 440), 45, 1.6, colour=colour)


def ground(p: Pen, skyline: str, tone: float | tuple[float, ...] = 0.04, colour: int = PAPER) -> None:
    """Fills all below a smooth skyline, in the plate's own measure."""
    p.fill(below(jagged(curve(skyline, False), 0.1, p.seed(), 1)), tone, -10, 1.3, colour=colour, wave=0.2)


def cliff(p: Pen, outline: str, tone: float = 0.9, colour: int = PAPER) -> None:
    """Rock in upright facets, in the plate's own measure."""
    corners = poly(outline)
    shape = jagged([*corners, corners[0]], 0.09, p.seed())
    (left, top), (right, bottom) = corners.min(0), corners.max(0)
    with p.halo(0.8):
        p.fill(shape, tone, 80, 1.4, colour=colour)
    with p.inside(shape):
        for _ in range(int((right - left) * (bottom - top) / 1700)):
            c = p.at(p.rand(left, right), p.rand(top, bottom), p.rand(0.5, 1.3))
            crack = jagged("-10,-30 0,-22 2,8 8,34", 0.16, p.seed(), 2)
            if tone < 0.5:
                c.fill(poly([*crack[4:], (15, 0), (11, -18)]), tone + 0.45, 80, 0, colour=colour)
            c.cut(crack, 1.7, white=tone > 0.5)


def table_mountain(p: Pen, tone: float = 0.1) -> None:
    """The Table, 600 across and 250 high."""
    left = jagged("-320,0 -170,-100 -100,-180 -74,-250", 0.08, 1)
    right = jagged("74,-250 104,-176 180,-96 320,0", 0.08, 2)
    p.fill(poly([*left, *right]), tone, -50, 1.5)
    p.fill(poly([*jagged("26,-250 44,-150 30,-90 90,0", 0.15, 4), *right[::-1]]), (0.8, 0.6, 0.3), 55, 0)
    for x in (-58, -34, -8):
        rib = jagged([(x, -246), (x * 1.6, -150), (x * 3.4, -40)], 0.12, p.seed())
        p.fill(poly([*rib, (x * 1.6 + 17, -140)]), 0.6, 55, 0)
    p.fill(oval(0, -250, 75, 8), 0, edge=1.5, colour=RED)


def birch(p: Pen) -> None:
    """An autumn birch, 200 high."""
    p.fill(limb("0,0,5 4,-70,4 -2,-140,2.6 3,-190,1"), 0, edge=1.1)
    p.cut([poly([(-2, -y), (5, -y - 2)]) for y in range(8, 130, 13)], 2.4)
    p.cut("3,-80 22,-112 36,-122|0,-100 -20,-128 -32,-134|0,-140 18,-166", 2.2)
    for _ in range(210):
        y = p.rand(-205, -95)
        leaf = p.at(p.rand(-1, 1) * min(44, (y + 215) * 0.75), y, turn=p.rand(-40, 40))
        leaf.fill(curve("0,-4 3,0 0,5! -3,0"), 0, edge=0.5, colour=GOLD)


def bowl(p: Pen, turned: bool = False, colour: int = GOLD, tone: float = 0.3) -> None:
    """It is 100 across."""
    with p.halo(0.8):
        if turned:
            p.fill(mirrored("0,-42 22,-40 41,-26 50,-2! 32,9 0,13"), tone, 0, 1.5, bulge=0.55, colour=colour)
            p.fill([oval(0, -40, 20, 7), rect(-20, -45, 40, 5)], tone + 0.35, 90, colour=colour)
            p.fill([oval(0, -45, 20, 6.4)], 0, colour=colour)
            p.line(
                [oval(0, -45, 15, 4.2), "-48,-8 -30,2 0,6 30,2 48,-8", "-45,-17 -28,-8 0,-4 28,-8 45,-17"], 1
            )
            p.line(poly([(x, 6 - x * x / 170 - 10 * (n % 2)) for n, x in enumerate(range(-45, 46, 5))]), 1)
        else:
            p.fill(mirrored("0,-36 50,-36! 42,-16 20,-3! 20,1! 0,3"), tone, 0, 1.4, bulge=0.5, colour=colour)
            p.fill(oval(0, -36, 50, 11), 0, colour=colour)
            p.fill(oval(0, -35.5, 45, 8), tone + 0.15, across=(0.4, -0.2), colour=colour)


def iron(p: Pen, length: float = 100) -> None:
    """Keto's oven hook, upright."""
    with p.halo(0.8):
        p.solid(limb(f"0,-4,1.5 0,{-length * 0.6},1.4 0,{-length},.9", False))
        p.solid(limb(f"0,{14 - length},1.3 7,{11 - length},1.3 11,{16 - length},1.1 9,{23 - length},.4"))
        p.line(oval(0, -2, 2.6), 1.4, closed=True)


def cloaked(p: Pen, colour: int = PAPER, tone: float = 0.9) -> None:
    """Someone in a square-shouldered felt cloak and a hood, from behind, in a wind."""
    with p.halo():
        p.solid(
            [
                limb("-6,-30,4 -10,-14,3.2 -11,-2,2.4", False),
                limb("6,-30,4 9,-14,3.2 9,-2,2.4", False),
                poly("-17,0 -12,-5 -8,0"),
                poly("6,0 9,-5 16,0"),
            ]
        )
        p.fill(
            "0,-86 16,-81! 14,-58 16,-23! 6,-26 -4,-21! -15,-26 -25,-23! -30,-29 -39,-31! -24,-52 -16,-81!",
            tone,
            105,
            bulge=0.45,
            colour=colour,
            pitch=2.6,
        )
        p.cut("-8,-72 -14,-46 -25,-24|0,-64 -2,-42 -4,-22|8,-72 8,-46 9,-26", 1.4, white=tone > 0.6)
        p.fill(
            "1,-100 6.4,-96 7,-86 -2,-73! -7,-86 -5.6,-96",
            tone + 0.2,
            70,
            bulge=0.45,
            colour=colour,
            pitch=2.6,
        )


def hero(p: Pen, torch: bool = False) -> None:
    """The hero from behind, with the iron, or with a torch held high."""
    if torch:
        k.flame(p.at(37, -118, 0.45))
    else:
        iron(p.at(32, 0, turn=3), 112)
    with p.halo():
        p.solid(
            limb("12,-76,4.2 28,-84,3.2 35,-100,2.4" if torch else "12,-75,4.2 23,-60,3.2 35,-66,2.4", False)
        )
        if torch:
            p.solid(limb("34,-92,1.4 37,-118,2"))
    cloaked(p, RED, 0.15)


def seated(p: Pen, colour: int = PAPER, tone: float = 0.9, hat: str = "", beard: bool = False) -> None:
    """Someone on the ground in a felt cloak, who faces right. A hood hides the face."""
    with p.halo():
        p.solid([limb("4,-10,6 22,-25,4.6 29,-4,2.8", False), poly("25,0 28,-7 39,0")])
        p.fill(
            "-2,-46 9,-42! 17,-28 12,-12 14,0! -4,1 -27,0! -19,-18 -13,-42!",
            tone,
            80,
            bulge=0.45,
            colour=colour,
            pitch=2.6,
        )
        p.cut("-7,-38 -11,-18 -17,-2|2,-38 3,-18 0,-2", 1.2, white=tone > 0.6)
        if hat == "hood":
            p.fill(
                "-10,-38! -7,-54 3,-61 12,-55! 9,-49 10,-41!",
                tone + 0.1,
                60,
                bulge=0.45,
                colour=colour,
                pitch=2.6,
            )
            p.solid("12,-55! 6,-50 10,-41! 11,-48")
        else:
            k.head(p.at(2, -51, 1.1, turn=10), hat, beard=beard)


def babale(p: Pen, toast: bool) -> None:
    """The keener, bent and white-haired, with a horn or with her hands to her face."""
    pose = k.Pose(
        lean=9,
        hands=((6, -58), (27, -80)) if toast else ((14, -82), (17, -84)),
        feet=((-3, -3), (4, -3)),
        nod=-6 if toast else 14,
    )
    k.person(p, pose, "robe", tone=1, hair="long", grey=True, shadow=False)
    if toast:
        horn(p.at(28, -82, 0.9, turn=-20))


def horn(p: Pen) -> None:
    """A drinking horn, with the grip at the origin."""
    with p.halo(0.6):
        p.fill("-3,-11! 6,-10! 3,0 -3,7 -13,9! -5,3 -2,-3", 0, edge=0.8, colour=GOLD)
        p.line(poly("-3,-9 5,-8"), 1)


def human_hand(p: Pen, tone: float = 0.04, sleeve: float = 0.9, colour: int = PAPER) -> None:
    """A spread hand that points up from its wrist, on a sleeve that is 200 long."""
    fingers = (
        "-10,-30,4 -15,-46,3.5 -17,-58,3|-3,-32,4 -5,-52,3.6 -5,-66,3|5,-32,4 7,-50,3.5 "
        "8,-62,3|11,-28,3.6 16,-41,3 19,-50,2.6|-8,-8,6 -21,-20,4.4 -28,-32,3.4"
    )
    with p.halo():
        p.fill(
            [limb("0,16,10 0,-4,10 0,-24,14.5"), [limb(finger) for finger in fingers.split("|")]],
            tone,
            20,
            1.3,
            bulge=0.3,
        )
        p.cut("-7,-28 -4,-12|1,-30 1,-12|8,-27 5,-12|-8,-50 -2,-50|4,-48 10,-48|-18,-44 -12,-46", 0.8)
        p.fill("-14,8! 14,8! 20,70 27,200! -27,200! -20,70", sleeve, 20, 1.3, bulge=0.3, colour=colour)
        p.cut("-14,17 0,19 14,17|-8,30 -6,70 -12,120|9,44 10,90", 1.5, white=sleeve > 0.6)


def river(p: Pen, course: str) -> None:
    """White water, through points that are each x, y and a half-width."""
    k.road(p, course, 0.05, ruts=False)
    for x, y, half in curve(course, False):
        p.at(x + half * p.rand(-0.5, 0.5), y, half / 30).cut("-15,0 -8,-3 0,1 8,-3 15,0", 3)
