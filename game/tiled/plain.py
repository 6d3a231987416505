"""Any map into the form that pytmx reads well: finite, XML, ungrouped, with one tileset and no templates."""

from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.tiled.cells import write_cells
from game.tiled.chunks import Extent, Piece, chunks_of, lay, painted_extent
from game.tiled.documents import Documents
from game.tiled.layers import Layer, flatten
from game.tiled.limits import CELLS, TILE_SIDE, Allowance, check_size
from game.tiled.nodes import Node, quoted
from game.tiled.objects import Objects, add_element
from game.tiled.palette import Palette


class Plain(Struct, frozen=True):
    """The tree for pytmx, and beside it what pytmx has no place for."""

    tree: Element  # all but the tile layers. Each layer is named by its place in `layers`
    tile_layers: dict[int, Callable[[], Element]]  # each is made when it is wanted
    root: Node
    squares: tuple[int, int]
    tile_size: tuple[int, int]
    layers: list[Layer]
    palette: Palette
    allowance: Allowance


def make_plain(documents: Documents) -> Plain:
    root, allowance = documents.map, documents.allowance
    orientation = root.get("orientation") or "orthogonal"
    if orientation != "orthogonal":
        cause = f"The map is {quoted(orientation)}, and the game plays only on a square grid (orthogonal)."
        raise root.fault(cause, "not-square")
    tile_size = root.whole("tilewidth", None, 1, TILE_SIDE), root.whole("tileheight", None, 1, TILE_SIDE)
    stated = None if root.flag("infinite") else _stated_extent(root)
    layers = list(flatten(Layer(root), allowance))
    chunks = [chunks_of(layer.node, root, allowance) for layer in layers]
    palette = Palette(documents)
    pieces = [[(chunk.extent, chunk.cells()) for chunk in each] for each in chunks]
    extent = (
        stated or painted_extent((piece for each in pieces for piece in each), root) or _stated_extent(root)
    )
    # However little a layer holds, it is laid out at the size of the map.
    Allowance().spend(CELLS, extent.width * extent.height * sum(map(bool, pieces)), root)
    for layer, each in zip(layers, pieces, strict=True):
        for gid in sorted(set[int]().union(*(cells for _, cells in each))):
            palette.admit(gid, layer.node)

    tree = Element("map", width=str(extent.width), height=str(extent.height))
    objects = Objects(documents, palette)
    for number, layer in enumerate(layers):
        shift = layer.x - extent.left * tile_size[0], layer.y - extent.top * tile_size[1]
        if layer.node.tag == "imagelayer":
            objects.add_image(add_element(tree, "objectgroup", name=number), layer.node, shift)
        elif layer.node.tag == "objectgroup":
            group = add_element(tree, "objectgroup", name=number)
            for node in layer.node.all("object"):
                objects.add(group, node, shift)
    tileset = add_element(tree, "tileset", firstgid=0)
    for number, cutting in palette.cuttings.items():
        if cutting.kind or cutting.properties:
            add_element(tileset, "tile", cutting.properties, id=number, type=cutting.kind)
    tile_layers: dict[int, Callable[[], Element]] = {
        number: partial(_tile_layer, each, extent) for number, each in enumerate(pieces) if each
    }
    return Plain(
        tree, tile_layers, root, (extent.width, extent.height), tile_size, layers, palette, allowance
    )


def _stated_extent(root: Node) -> Extent:
    width, height = root.whole("width", None, 1), root.whole("height", None, 1)
    check_size(width, height, root)
    return Extent(0, 0, width, height)


def _tile_layer(pieces: list[Piece], extent: Extent) -> Element:
    layer = Element("layer", width=str(extent.width), height=str(extent.height))
    add_element(layer, "data", encoding="base64").text = write_cells(lay(pieces, extent))
    return layer
