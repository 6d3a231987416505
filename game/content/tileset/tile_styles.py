"""Chooses the name of the tile for each square of a plain grid."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.grid.grid import COVER, FLOOR, ROUGH, WALL, WATER, Grid, Square
from game.rules.dice import Dice, DiceRoller

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_WIDEST_BRIDGE, _WIDEST_FORD = 2, 3


class Style(Struct, frozen=True):
    """The tile names for one kind of place.

    `lone` is for a square of wall by itself, and `pair` is for two squares of cover side by side.
    """

    floor: str
    wall: str
    rough: tuple[str, ...]
    cover: tuple[str, ...]
    pair: str = ""
    lone: str = ""
    door: str = ""
    water: str = "water"
    crossing: str = "bridge"


_CARGO, _FREIGHT = ("barrel", "crate", "barrel", "sacks"), ("crate", "crate", "drum", "sacks")
_WILD = Style("grass", "wood", ("undergrowth",), ("boulder", "bush", "bush", "stump"), "log", "tree")
_ROCK = Style("earth", "cave", ("rubble",), ("boulder", "stalagmites"))
_HALL = Style("flagstones", "wall", ("rubble",), ("statue", "urn", "chest"), "sarcophagus", "pillar")
_ROOM = Style("boards", "wall", ("debris", "straw"), _FREIGHT, lone="pillar", door="doorway")
_TOWN = Style("cobbles", "roof", ("mud", "straw"), (*_CARGO, "hay"), "cart")
_QUAY = replace(_TOWN, rough=("debris", "straw"), water="dock", crossing="jetty")
_DECK = Style("deck", "bulkhead", ("cables", "scrap"), ("pod",), "", "engine", "hatch", "dock", "gantry")
STYLES = {
    "field": replace(_WILD, wall="wall", cover=("boulder", "bush", "hay"), pair="cart"),
    "woods": _WILD,
    "cave": _ROCK,
    "hall": replace(_HALL, door="doorway"),
    "inn": replace(_ROOM, cover=("table", "barrel", "table", "sacks"), pair="long-table"),
    "street": _TOWN,
    "quay": replace(_QUAY, cover=(*_CARGO, "bollard")),
    "ship": replace(_DECK, cover=("console", "console", "pod")),
    "hold": replace(_DECK, cover=("pod", "pod", "drum"), pair="container"),
    "planet": replace(_ROCK, floor="sand", cover=("crystals", "boulder")),
    "tomb": replace(_HALL, floor="sand", rough=("rubble", "bones")),
    "club": replace(_ROOM, floor="chequer", rough=("debris",), cover=("table", "crate"), pair="counter"),
    "city": replace(_TOWN, rough=("debris", "mud"), cover=("drum", "crate"), pair="car"),
    "warehouse": _ROOM,
    "docks": replace(_QUAY, rough=("debris", "cables"), cover=(*_FREIGHT, "bollard"), pair="car"),
}


class TileNames(NamedTuple):
    """The tile names of a map's three layers, from the lowest to the highest."""

    floors: dict[Square, str]
    fixtures: dict[Square, str]
    things: dict[Square, str]


def variant_at(square: Square, count: int, salt: int = 0) -> int:
    """Return a number from 0 to `count` - 1 that looks random, but is always the same for a square."""
    return DiceRoller(Dice(square[0] << 20 | square[1], drawn=salt)).draw(count) - 1


def name_squares(grid: Grid, style: Style) -> TileNames:
    names = TileNames({}, {}, {})
    for y, row in enumerate(grid.rows):
        for x, terrain in enumerate(row):
            square = x, y
            names.floors[square] = style.floor
            if terrain == WALL and style.lone and not _beside(grid, square, WALL):
                names.things[square] = style.lone
            elif fixture := _fixture(grid, square, style):
                names.fixtures[square] = fixture
            elif terrain == ROUGH:
                # The kind is chosen for each 5 × 5 block, so that a patch is mostly of one kind.
                names.things[square] = style.rough[variant_at((x // 5, y // 5), len(style.rough), 1)]
            elif terrain == COVER:
                paired = style.pair and _is_paired(grid, square)
                names.things[square] = (
                    style.pair if paired else style.cover[variant_at(square, len(style.cover), 1)]
                )
    return names


def _fixture(grid: Grid, square: Square, style: Style) -> str:
    terrain = grid.terrain(square)
    if terrain in (WALL, WATER):
        return style.wall if terrain == WALL else style.water
    if terrain == ROUGH and _spans_water(grid, square, _WIDEST_FORD):
        return "shallows"
    if terrain == FLOOR and _spans_water(grid, square, _WIDEST_BRIDGE, style.water == "dock"):
        return style.crossing
    return style.door if terrain == FLOOR and _is_doorway(grid, square) else ""


def _beside(grid: Grid, square: Square, terrain: str) -> list[Square]:
    around = ((square[0] + dx, square[1] + dy) for dx, dy in SIDES)
    return [neighbour for neighbour in around if grid.terrain(neighbour) == terrain]


def _is_paired(grid: Grid, square: Square) -> bool:
    others = _beside(grid, square, COVER)
    return len(others) == 1 and len(_beside(grid, others[0], COVER)) == 1


def _spans_water(grid: Grid, square: Square, widest: int, may_stop_short: bool = False) -> bool:
    """Return whether a square is on a narrow way with water on both sides.

    A jetty may stop short, but a bridge must reach the other bank.
    """

    def to_water(dx: int, dy: int) -> int:
        line = "".join(grid.terrain((square[0] + dx * n, square[1] + dy * n)) for n in range(widest + 1))
        rest = line.lstrip(line[0])
        return len(line) - len(rest) if rest.startswith(WATER) else widest + 1

    return any(
        to_water(dx, dy) + to_water(-dx, -dy) - 1 <= widest
        and (may_stop_short or min(to_water(dy, dx), to_water(-dy, -dx)) > widest)
        for dx, dy in SIDES[:2]
    )


def _is_doorway(grid: Grid, square: Square) -> bool:
    """Return whether a square is a gap in a thin wall, and not the space between two pillars."""
    x, y = square
    walls = _beside(grid, square, WALL)
    if len(walls) != 2 or (walls[0][0] != walls[1][0] and walls[0][1] != walls[1][1]):
        return False
    thin = all(grid.terrain((x + dx, y + dy)) != WALL for dx in (-1, 1) for dy in (-1, 1))
    return thin and all(_beside(grid, wall, WALL) for wall in walls)
