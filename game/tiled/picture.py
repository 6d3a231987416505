"""Builds a map's `Picture`: its tile layers, tile objects and image layers, placed as Tiled places them."""

from array import array
from math import floor

from game.story.maps import Box, Picture, Stamp, StampLayer, Tile, TileLayer
from game.tiled.layers import Layer
from game.tiled.limits import MAX_IMAGE_SIDE, MAX_STRETCHED_PIXELS
from game.tiled.pytmx_loader import Cells, FlippedTile, LoadedMap, MapObject
from game.tiled.shapes import rotated

# Drawing may cover the whole map this many times, and this many pixels more, which helps a small map.
_MAX_OVERLAP, _SPARE_PIXELS = 100, 1_000_000_000


def picture_of(loaded: LoadedMap, cells: Cells, stamps: dict[int, StampLayer]) -> Picture:
    tiles = {gid: _tile(used, loaded.tile_size) for gid, used in loaded.tiles.items()}
    layers: list[TileLayer | StampLayer] = []
    for number, layer in enumerate(loaded.layers):
        if not layer.shown or not layer.tint()[3]:
            continue
        if used := set(cells.get(number, ())) - {0}:
            spread = _bounding_box([tiles[gid].box for gid in used])
            offset = floor(layer.x + 0.5), floor(layer.y + 0.5)
            layers.append(TileLayer(cells[number].tobytes(), offset, spread, layer.tint()))
        elif number in stamps:
            layers.append(stamps[number])
    order = loaded.root.get("renderorder")
    picture = Picture(
        loaded.squares,
        loaded.tile_size,
        tuple(map(tiles.get, range(len(tiles) + 1))),
        tuple(layers),
        loaded.root.colour("backgroundcolor"),
        leftwards=order.startswith("left"),
        upwards=order.endswith("up"),
    )
    if _overlaps_too_much(picture):
        raise loaded.root.error(
            f"Its tiles and objects overlap past the limit, {_MAX_OVERLAP} deep.", "limit"
        )
    return picture


def _tile(used: FlippedTile, square: tuple[int, int]) -> Tile:
    source = used.source
    frame = square if source.fills_square else source.area[2:]
    left, top, width, height = source.fitted_box(*frame)
    top += square[1] - frame[1]
    if used.diagonal:
        # A frame that is flipped onto its side keeps its bottom left corner.
        shift = (frame[1] - frame[0] + width - height) / 2
        left, top, width, height = left + shift, top + shift + height - width, height, width
    box = floor(left + 0.5), floor(top + 0.5), max(round(width), 1), max(round(height), 1)
    return Tile(source.image.sheet, source.area, box, used.diagonal, used.horizontal, used.vertical)


def _bounding_box(boxes: list[Box]) -> Box:
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return (
        left,
        top,
        max(box[0] + box[2] for box in boxes) - left,
        max(box[1] + box[3] for box in boxes) - top,
    )


def _overlaps_too_much(picture: Picture) -> bool:
    """Return whether the picture would take too long to draw.

    A file of a few bytes can ask for a million huge tiles on top of each other, which would take hours.
    """
    spare: float = _MAX_OVERLAP * picture.size[0] * picture.size[1] + _SPARE_PIXELS
    areas = [tile.box[2] * tile.box[3] if tile else 0 for tile in picture.tiles]
    for layer in picture.layers:
        if isinstance(layer, StampLayer):
            spare -= sum(stamp.bounds[2] * stamp.bounds[3] for stamp in layer.stamps)
        elif layer.spread[2] * layer.spread[3] > picture.tile_size[0] * picture.tile_size[1]:
            spare -= sum(map(areas.__getitem__, array("H", layer.cells)))
        if spare < 0:
            return True
    return False


def stamps_of(loaded: LoadedMap) -> dict[int, StampLayer]:
    """Return the visible tile objects and images of each layer that has any."""
    return {
        number: _stamp_layer(drawn, loaded.layers[number], loaded)
        for number, objects in loaded.objects.items()
        if loaded.layers[number].shown and (drawn := [obj for obj in objects if obj.tile and obj.shown])
    }


def _stamp_layer(objects: list[MapObject], layer: Layer, loaded: LoadedMap) -> StampLayer:
    if layer.node.get("draworder") != "index":
        objects = sorted(objects, key=lambda obj: obj.depth)
    is_image = layer.node.tag == "imagelayer"
    repeat = is_image and layer.node.flag("repeatx"), is_image and layer.node.flag("repeaty")

    def on_map(stamp: Stamp, axis: int) -> bool:
        size = loaded.squares[axis] * loaded.tile_size[axis]
        return repeat[axis] or -stamp.bounds[axis + 2] < stamp.bounds[axis] < size

    stamps = (_stamp(obj, layer, loaded.tiles[obj.tile]) for obj in objects)
    return StampLayer(tuple(stamp for stamp in stamps if on_map(stamp, 0) and on_map(stamp, 1)), repeat)


def _stamp(obj: MapObject, layer: Layer, used: FlippedTile) -> Stamp:
    geometry = obj.geometry
    left, top, width, height = used.source.fitted_box(geometry.width, geometry.height)
    x, y = geometry.place((left + width / 2, top + height / 2))
    along, across = rotated((width, 0), geometry.rotation), rotated((0, height), geometry.rotation)
    wide, high = abs(along[0]) + abs(across[0]), abs(along[1]) + abs(across[1])
    altered = geometry.rotation or (width, height) != used.source.area[2:]
    if altered and (wide * high > MAX_STRETCHED_PIXELS or max(wide, high) > MAX_IMAGE_SIDE):
        raise obj.node.error(
            f"Stretched or turned, {obj.node.title} is {wide:,.0f} × {high:,.0f} pixels, "
            f"and the limit is {MAX_IMAGE_SIDE:,} a side and {MAX_STRETCHED_PIXELS:,} in all.",
            "limit",
        )
    box, bounds = (x - width / 2, y - height / 2, width, height), (x - wide / 2, y - high / 2, wide, high)
    return Stamp(obj.tile, box, geometry.rotation, bounds, layer.tint(obj.opacity))
