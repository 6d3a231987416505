"""Tile objects and image layers, placed as Tiled places them."""

from game.story.maps import Stamp, StampLayer
from game.tiled.layers import Layer
from game.tiled.limits import IMAGE_SIDE, STRETCHED
from game.tiled.loader import Loaded, Thing, UsedTile
from game.tiled.plain import Plain
from game.tiled.shapes import turned


def stamps_of(plain: Plain, loaded: Loaded) -> dict[int, StampLayer]:
    return {
        number: _stamps(drawn, plain.layers[number], plain, loaded)
        for number, things in loaded.things.items()
        if plain.layers[number].shown and (drawn := [each for each in things if each.tile and each.shown])
    }


def _stamps(things: list[Thing], layer: Layer, plain: Plain, loaded: Loaded) -> StampLayer:
    if layer.node.get("draworder") != "index":
        things = sorted(things, key=lambda thing: thing.depth)
    is_image = layer.node.tag == "imagelayer"
    repeat = is_image and layer.node.flag("repeatx"), is_image and layer.node.flag("repeaty")

    def on_map(stamp: Stamp, axis: int) -> bool:
        size = plain.squares[axis] * plain.tile_size[axis]
        return repeat[axis] or -stamp.bounds[axis + 2] < stamp.bounds[axis] < size

    stamps = (_stamp(thing, layer, loaded.tiles[thing.tile]) for thing in things)
    return StampLayer(tuple(stamp for stamp in stamps if on_map(stamp, 0) and on_map(stamp, 1)), repeat)


def _stamp(thing: Thing, layer: Layer, used: UsedTile) -> Stamp:
    figure = thing.figure
    left, top, width, height = used.cutting.within(figure.width, figure.height)
    x, y = figure.place((left + width / 2, top + height / 2))
    along, across = turned((width, 0), figure.turn), turned((0, height), figure.turn)
    wide, high = abs(along[0]) + abs(across[0]), abs(along[1]) + abs(across[1])
    altered = figure.turn or (width, height) != used.cutting.area[2:]
    if altered and (wide * high > STRETCHED or max(wide, high) > IMAGE_SIDE):
        raise thing.node.fault(
            f"Stretched or turned, {thing.node.title} is {wide:,.0f} × {high:,.0f} pixels, "
            f"and the limit is {IMAGE_SIDE:,} a side and {STRETCHED:,} in all.",
            "limit",
        )
    box, bounds = (x - width / 2, y - height / 2, width, height), (x - wide / 2, y - high / 2, wide, high)
    return Stamp(thing.tile, box, figure.turn, bounds, layer.tint(thing.opacity))
