"""The ground of a map, built up from its lowest layer, whether or not the layers show."""

from array import array

from game.grid.grid import FLOOR, WALL, Grid
from game.tiled.coverage import Run
from game.tiled.layers import Layer
from game.tiled.loader import Cells, Loaded, Thing
from game.tiled.markers import FOE, START, runs_under
from game.tiled.plain import Plain
from game.tiled.properties import TERRAINS

# A square is one of these numbers, each of three bits, so that whole rows can be merged at once.
_EMPTY, _BARE = 0, 1  # no tile; a tile with no terrain
_CODES = {"": _BARE} | {word: code for code, word in enumerate(TERRAINS, 2)}
_LETTERS = "".join([WALL, FLOOR, *TERRAINS.values()]).encode().ljust(256)
_MERGED = bytes(over if over > _BARE else under or over for under in range(32) for over in range(8))

Patches = dict[int, list[tuple[str, list[Run]]]]  # for each layer, the terrain and squares of its objects


def patches_of(plain: Plain, loaded: Loaded) -> Patches:
    return {
        number: [
            (terrain, runs_under(thing, plain))
            for thing in things
            if (terrain := _terrain_of(thing, plain.layers[number]))
        ]
        for number, things in loaded.things.items()
    }


def grid_of(plain: Plain, loaded: Loaded, cells: Cells, patches: Patches) -> Grid:
    rows = [bytearray(plain.squares[0]) for _ in range(plain.squares[1])]
    for number, layer in enumerate(plain.layers):
        if number in cells:
            _lay_tiles(rows, layer, cells[number], plain, loaded)
        for terrain, runs in patches.get(number, ()):
            for row, run in runs:
                rows[row][run.start : run.stop] = bytes([_CODES[terrain]]) * len(run)
    return Grid(tuple(row.translate(_LETTERS).decode() for row in rows))


def _terrain_of(thing: Thing, layer: Layer) -> str:
    if thing.kind in (START, FOE):
        return ""
    # A place or a label that shares a layer with the walls is not a wall.
    return thing.terrain or ("" if thing.scene or thing.figure.shape == "text" else layer.terrain)


def _lay_tiles(
    rows: list[bytearray], layer: Layer, cells: "array[int]", plain: Plain, loaded: Loaded
) -> None:
    width, height = plain.squares
    codes = [_EMPTY] * (len(loaded.tiles) + 1)
    for gid, tile in loaded.tiles.items():
        codes[gid] = _CODES[tile.terrain or layer.terrain]
    # An offset layer counts for the squares that it is seen on.
    right, down = round(layer.x / plain.tile_size[0]), round(layer.y / plain.tile_size[1])
    first, last = max(right, 0), min(width + right, width)
    for y in range(max(down, 0), min(height + down, height)) if first < last else ():
        start = (y - down) * width - right
        over = bytes([codes[gid] for gid in cells[start + first : start + last]])
        both = int.from_bytes(rows[y][first:last]) << 3 | int.from_bytes(over)
        rows[y][first:last] = both.to_bytes(last - first).translate(_MERGED)
