"""Reads a sketch into tiles. `sketch_map.py` describes the format."""

import tomllib
from difflib import get_close_matches
from textwrap import dedent
from typing import Any

import msgspec

from game.content.tileset.ink_tileset import Layer, NoSuchTile, read_tileset, tiles_for_names
from game.content.tileset.tile_styles import SIDES, STYLES, TileNames, name_squares
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, WATER, Grid, Square

_TERRAIN = {"floor": FLOOR, "wall": WALL, "rough": ROUGH, "cover": COVER, "water": WATER}


class BadSketch(ValueError):
    pass


class Key(msgspec.Struct, forbid_unknown_fields=True):
    """The meaning of one character of the sketch."""

    tile: str | list[str] = []
    start: bool = False
    foe: str | None = None
    place: str = ""
    scene: str = ""
    only: str = ""

    @property
    def tiles(self) -> list[str]:
        return [self.tile] if isinstance(self.tile, str) else self.tile


class _File(msgspec.Struct, forbid_unknown_fields=True):
    map: str
    style: str = "hall"
    legend: dict[str, Any] = {}


class Sketch(msgspec.Struct):
    rows: list[str]
    legend: dict[str, Key]
    layers: tuple[Layer, ...]


def _read_legend(sketch: _File) -> dict[str, Key]:
    legend = {"@": Key(start=True), "!": Key(foe="")}
    for mark, entry in sketch.legend.items():
        try:
            key = legend[mark] = msgspec.convert(entry if isinstance(entry, dict) else {"tile": entry}, Key)
        except msgspec.ValidationError as error:
            raise BadSketch(f"In the legend for '{mark}': {error}") from None
        if len(mark) != 1:
            raise BadSketch(f"The legend's '{mark}' must be one character.")
        if (key.place or key.only) and not key.scene:
            raise BadSketch(f"The place '{mark}' needs a scene.")
    return legend


def _look_up(name: str) -> tuple[int, str]:
    """Return the layer that a tile belongs on, and its terrain."""
    tileset = read_tileset()
    pieces = (name, f"{name}-across", f"{name}-w")
    number = next((tileset.named[piece][0] for piece in pieces if piece in tileset.named), None)
    if number is None:
        hint = "".join(f" Did you mean '{near}'?" for near in get_close_matches(name, tileset.named, 1))
        raise BadSketch(f"There is no tile called '{name}'.{hint}")
    terrain = tileset.terrain.get(number)
    layer = 0 if terrain is None else 1 if terrain == "floor" or name in tileset.shapes else 2
    return layer, _TERRAIN[terrain or "floor"]


def _terrain(mark: str, legend: dict[str, Key]) -> str:
    if mark in legend:
        return max(map(_look_up, legend[mark].tiles), default=(0, FLOOR))[1]
    if mark != " " and mark not in _TERRAIN.values():
        raise BadSketch(f"The map has a '{mark}', and the legend does not.")
    return WALL if mark == " " else mark


def _spread(floors: dict[Square, str], grid: Grid) -> None:
    """Extend each floor under its neighbours. Walls are filled last, so that no floor leaks through one."""
    for barrier in (WALL, None):
        queue = list(floors)
        for x, y in queue:
            for there in ((x + dx, y + dy) for dx, dy in SIDES):
                inside = 0 <= there[0] < grid.width and 0 <= there[1] < grid.height
                if inside and there not in floors and grid.terrain(there) != barrier:
                    floors[there] = floors[x, y]
                    queue.append(there)


def _lay_tiles(rows: list[str], style: str, legend: dict[str, Key]) -> tuple[Layer, ...]:
    grid = Grid(tuple("".join(_terrain(mark, legend) for mark in row) for row in rows))
    styled, names = name_squares(grid, STYLES[style]), TileNames({}, {}, {})
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for square, mark in marks.items():
        if mark in legend:
            for name in legend[mark].tiles:
                names[_look_up(name)[0]][square] = name
        elif mark == FLOOR:
            names.floors[square] = styled.floors[square]
        elif square in styled.fixtures:
            names.fixtures[square] = styled.fixtures[square]
        elif mark == COVER:
            # This avoids half of a two-square thing, whose other half the legend might have replaced.
            names.things[square] = STYLES[style].cover[sum(square) % len(STYLES[style].cover)]
        else:
            names.things[square] = styled.things[square]
    _spread(names.floors, grid)
    try:
        layers = tiles_for_names(
            names._replace(floors=styled.floors | names.floors), (grid.width, grid.height)
        )
    except NoSuchTile as error:
        x, y = error.square
        raise BadSketch(
            f"The {error.name} in row {y + 1}, column {x + 1} needs two squares in a line."
        ) from None
    return tuple(
        tuple(
            tuple(None if rows[y][x] == " " else tile for x, tile in enumerate(row))
            for y, row in enumerate(layer)
        )
        for layer in layers
    )


def read_sketch(text: str) -> Sketch:
    try:
        file = msgspec.convert(tomllib.loads(text), _File)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise BadSketch(str(error)) from None
    if file.style not in STYLES:
        raise BadSketch(f"The style must be one of: {', '.join(STYLES)}.")
    if not file.map.strip():
        raise BadSketch("The map is empty.")
    lines, legend = dedent(file.map).strip("\n").split("\n"), _read_legend(file)
    rows = [line.ljust(max(map(len, lines))) for line in lines]
    return Sketch(rows, legend, _lay_tiles(rows, file.style, legend))
