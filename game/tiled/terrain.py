"""Works out the terrain of each square, from the lowest layer to the highest. Hidden layers count too."""

from array import array

from game.grid.grid import FLOOR, WALL, Grid
from game.tiled.layers import Layer
from game.tiled.markers import FOE, START, runs_under
from game.tiled.nodes import TERRAINS
from game.tiled.pytmx_loader import Cells, LoadedMap, MapObject
from game.tiled.shapes import Run

# Each square holds a code of three bits, so that a whole row of two layers can be merged at once.
_NO_TILE, _NO_TERRAIN = 0, 1
_CODES = {"": _NO_TERRAIN} | {word: code for code, word in enumerate(TERRAINS, 2)}
_LETTERS = "".join([WALL, FLOOR, *TERRAINS.values()]).encode().ljust(256)
_MERGED = bytes(over if over > _NO_TERRAIN else under or over for under in range(32) for over in range(8))

ObjectTerrain = dict[int, list[tuple[str, list[Run]]]]


def object_terrain(loaded: LoadedMap) -> ObjectTerrain:
    """Return, for each layer, the terrain of each of its objects and the squares that it covers."""
    return {
        number: [
            (terrain, runs_under(obj, loaded))
            for obj in objects
            if (terrain := _terrain_of(obj, loaded.layers[number]))
        ]
        for number, objects in loaded.objects.items()
    }


def grid_of(loaded: LoadedMap, cells: Cells, from_objects: ObjectTerrain) -> Grid:
    rows = [bytearray(loaded.squares[0]) for _ in range(loaded.squares[1])]
    for number, layer in enumerate(loaded.layers):
        if number in cells:
            _apply_tile_layer(rows, layer, cells[number], loaded)
        for terrain, runs in from_objects.get(number, ()):
            for row, run in runs:
                rows[row][run.start : run.stop] = bytes([_CODES[terrain]]) * len(run)
    return Grid(tuple(row.translate(_LETTERS).decode() for row in rows))


def _terrain_of(obj: MapObject, layer: Layer) -> str:
    if obj.kind in (START, FOE):
        return ""
    # A place or a label that shares a layer with the walls is not a wall.
    return obj.terrain or ("" if obj.scene or obj.geometry.shape == "text" else layer.terrain)


def _apply_tile_layer(rows: list[bytearray], layer: Layer, cells: "array[int]", loaded: LoadedMap) -> None:
    width, height = loaded.squares
    codes = [_NO_TILE] * (len(loaded.tiles) + 1)
    for gid, tile in loaded.tiles.items():
        codes[gid] = _CODES[tile.terrain or layer.terrain]
    # A layer with an offset gives its terrain to the squares where it appears.
    right, down = round(layer.x / loaded.tile_size[0]), round(layer.y / loaded.tile_size[1])
    first, last = max(right, 0), min(width + right, width)
    for y in range(max(down, 0), min(height + down, height)) if first < last else ():
        start = (y - down) * width - right
        over = bytes([codes[gid] for gid in cells[start + first : start + last]])
        both = int.from_bytes(rows[y][first:last]) << 3 | int.from_bytes(over)
        rows[y][first:last] = both.to_bytes(last - first).translate(_MERGED)
