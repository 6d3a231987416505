"""What to draw, placed as Tiled places it."""

from array import array
from math import floor

from game.story.maps import Box, Picture, StampLayer, Tile, TileLayer
from game.tiled.loader import Cells, Loaded, UsedTile
from game.tiled.plain import Plain

# Any map may be painted over this many times, and a small one may use this many pixels besides.
_COATS, _SPARE = 100, 1_000_000_000


def picture_of(plain: Plain, loaded: Loaded, cells: Cells, stamps: dict[int, StampLayer]) -> Picture:
    tiles = {gid: _tile(used, plain.tile_size) for gid, used in loaded.tiles.items()}
    layers: list[TileLayer | StampLayer] = []
    for number, layer in enumerate(plain.layers):
        if not layer.shown or not layer.tint()[3]:
            continue
        if used := set(cells.get(number, ())) - {0}:
            spread = _around([tiles[gid].box for gid in used])
            offset = floor(layer.x + 0.5), floor(layer.y + 0.5)
            layers.append(TileLayer(cells[number].tobytes(), offset, spread, layer.tint()))
        elif number in stamps:
            layers.append(stamps[number])
    order = plain.root.get("renderorder")
    picture = Picture(
        plain.squares,
        plain.tile_size,
        tuple(map(tiles.get, range(len(tiles) + 1))),
        tuple(layers),
        plain.root.colour("backgroundcolor"),
        leftwards=order.startswith("left"),
        upwards=order.endswith("up"),
    )
    if _too_thick(picture):
        raise plain.root.fault(f"Its tiles and objects overlap past the limit, {_COATS} deep.", "limit")
    return picture


def _tile(used: UsedTile, square: tuple[int, int]) -> Tile:
    cutting = used.cutting
    frame = square if cutting.fills_square else cutting.area[2:]
    left, top, width, height = cutting.within(*frame)
    top += square[1] - frame[1]
    if used.diagonal:
        # On its side, the frame keeps its bottom left corner.
        lean = (frame[1] - frame[0] + width - height) / 2
        left, top, width, height = left + lean, top + lean + height - width, height, width
    box = floor(left + 0.5), floor(top + 0.5), max(round(width), 1), max(round(height), 1)
    return Tile(cutting.image.sheet, cutting.area, box, used.diagonal, used.horizontal, used.vertical)


def _around(boxes: list[Box]) -> Box:
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return (
        left,
        top,
        max(box[0] + box[2] for box in boxes) - left,
        max(box[1] + box[3] for box in boxes) - top,
    )


def _too_thick(picture: Picture) -> bool:
    """A few bytes can ask for a million huge tiles on top of each other, and hours of drawing."""
    spare: float = _COATS * picture.size[0] * picture.size[1] + _SPARE
    areas = [tile.box[2] * tile.box[3] if tile else 0 for tile in picture.tiles]
    for layer in picture.layers:
        if isinstance(layer, StampLayer):
            spare -= sum(stamp.bounds[2] * stamp.bounds[3] for stamp in layer.stamps)
        elif layer.spread[2] * layer.spread[3] > picture.tile_size[0] * picture.tile_size[1]:
            spare -= sum(map(areas.__getitem__, array("H", layer.cells)))
        if spare < 0:
            return True
    return False
