"""The pieces of a tile layer, and the one rectangle that they are laid on. A finite layer is one piece."""

from array import array
from collections.abc import Iterable

from msgspec import Struct

from game.tiled.cells import read_cells
from game.tiled.limits import CELLS, FARTHEST, SIDE, Allowance, check_size
from game.tiled.nodes import Node

_BLOCK = 16  # Tiled grows an infinite map by blocks of this side


class Extent(Struct, frozen=True):
    """In squares."""

    left: int
    top: int
    width: int
    height: int


class Chunk(Struct, frozen=True):
    extent: Extent
    node: Node  # holds the text
    data: Node  # says how it is encoded
    layer: Node

    def cells(self) -> "array[int]":
        return read_cells(self.node.text, self.extent.width * self.extent.height, self.data, self.layer)


Piece = tuple[Extent, "array[int]"]


def chunks_of(layer: Node, root: Node, allowance: Allowance) -> list[Chunk]:
    data = layer.first("data")
    if data is None:
        return []
    nodes = data.all("chunk")
    if nodes or (root.flag("infinite") and not data.text.strip()):
        chunks = [Chunk(_extent(node, node), node, data, layer) for node in nodes]
    else:
        chunks = [Chunk(_extent(layer, root), data, data, layer)]
    # A tiny chunk takes as long to read as a block does.
    cost = sum(max(each.extent.width, _BLOCK) * max(each.extent.height, _BLOCK) for each in chunks)
    allowance.spend(CELLS, cost, layer)
    return chunks


def _extent(node: Node, fallback: Node) -> Extent:
    width = node.whole("width") or fallback.whole("width", None, 1)
    height = node.whole("height") or fallback.whole("height", None, 1)
    check_size(width, height, node, f"A {node.tag}")
    return Extent(
        node.whole("x", 0, -FARTHEST, FARTHEST), node.whole("y", 0, -FARTHEST, FARTHEST), width, height
    )


def painted_extent(pieces: Iterable[Piece], root: Node) -> Extent | None:
    """The size of an infinite map, as Tiled reckons it: the blocks that hold its tiles."""
    xs: list[int] = []
    ys: list[int] = []
    for extent, cells in pieces:
        if (
            xs
            and xs[0] <= extent.left <= xs[1] - extent.width
            and ys[0] <= extent.top <= ys[1] - extent.height
        ):
            continue
        raw, stride = cells.tobytes(), 4 * extent.width
        columns = 0
        for at in range(0, len(raw), stride):
            columns |= int.from_bytes(raw[at : at + stride])
        if columns:
            xs += [extent.left + each for each in _filled(columns.to_bytes(stride), 4)]
            ys += [extent.top + each for each in _filled(raw, stride)]
            xs, ys = [min(xs), max(xs)], [min(ys), max(ys)]
            check_size(xs[1] - xs[0], ys[1] - ys[0], root, "From tile to farthest tile, the map")
    if not xs:
        return None
    (left, width), (top, height) = _in_blocks(*xs), _in_blocks(*ys)
    return Extent(left, top, width, height)


def _filled(raw: bytes, stride: int) -> tuple[int, int]:
    """The first stride that is not all zero, and the one after the last."""
    return (len(raw) - len(raw.lstrip(b"\0"))) // stride, -(-len(raw.rstrip(b"\0")) // stride)


def _in_blocks(low: int, high: int) -> tuple[int, int]:
    start, end = low - low % _BLOCK, high + -high % _BLOCK
    return (start, end - start) if end - start <= SIDE else (low, high - low)


def lay(pieces: list[Piece], whole: Extent) -> "array[int]":
    if len(pieces) == 1 and pieces[0][0] == whole:
        return pieces[0][1]
    laid = array("I", [0]) * (whole.width * whole.height)
    for extent, cells in pieces:
        x, y = extent.left - whole.left, extent.top - whole.top
        first, last = max(0, -x), min(extent.width, whole.width - x)
        for row in range(max(0, -y), min(extent.height, whole.height - y)) if first < last else ():
            source, target = row * extent.width, (y + row) * whole.width + x
            laid[target + first : target + last] = cells[source + first : source + last]
    return laid
