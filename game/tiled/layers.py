"""Reads a map's layers: flattens groups, decodes tile data, and joins the chunks of an infinite map."""

import sys
import zlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator

import msgspec
import zstandard
from msgspec import Struct

from game.story.maps import UNTINTED, Colour
from game.tiled.limits import (
    CELLS,
    LAYERS,
    MAX_DISTANCE,
    MAX_GROUP_DEPTH,
    MAX_SIDE,
    OBJECTS,
    Budget,
    check_size,
)
from game.tiled.nodes import Node, properties_of, quoted

_BLOCK = 16  # Tiled grows an infinite map in blocks of this many squares a side.
_NUMBERS = msgspec.json.Decoder(list[int])


class Layer(Struct, frozen=True):
    """A layer, with the offset, visibility, tint and terrain that it inherits from its groups."""

    node: Node
    x: float = 0
    y: float = 0
    shown: bool = True
    factors: tuple[float, ...] = (1, 1, 1, 1)  # These multiply red, green, blue and alpha.
    terrain: str = ""

    def tint(self, opacity: float = 1) -> Colour:
        red, green, blue, alpha = (255 * factor for factor in self.factors)
        return round(red), round(green), round(blue), round(alpha * opacity)


def opacity_of(node: Node) -> float:
    return min(max(node.number("opacity", 1), 0), 1)


def flatten_groups(group: Layer, budget: Budget, depth: int = 0) -> Iterator[Layer]:
    """Yield the layers in a group and in the groups inside it, from the lowest to the highest."""
    if depth > MAX_GROUP_DEPTH:
        raise group.node.error(f"Its groups are nested deeper than the limit, {MAX_GROUP_DEPTH}.", "limit")
    for node in group.node.children:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        budget.spend(LAYERS, 1, node)
        budget.spend(OBJECTS, len(node.all("object")), node)
        red, green, blue, alpha = node.colour("tintcolor") or UNTINTED
        own = red, green, blue, alpha * opacity_of(node)
        layer = Layer(
            node,
            group.x + node.number("offsetx"),
            group.y + node.number("offsety"),
            group.shown and node.flag("visible", True),
            tuple(inherited * factor / 255 for inherited, factor in zip(group.factors, own, strict=True)),
            properties_of(node).get("terrain") or group.terrain,
        )
        if node.tag == "group":
            yield from flatten_groups(layer, budget, depth + 1)
        else:
            yield layer


class Extent(Struct, frozen=True):
    """A rectangle, measured in squares."""

    left: int
    top: int
    width: int
    height: int


class Chunk(Struct, frozen=True):
    """A rectangle of a tile layer, not yet decoded. A layer of a fixed-size map is one chunk."""

    extent: Extent
    node: Node  # This element holds the encoded tiles.
    data: Node  # This element names the encoding.
    layer: Node

    def cells(self) -> "array[int]":
        return _decode_cells(self.node.text, self.extent.width * self.extent.height, self.data, self.layer)


DecodedChunk = tuple[Extent, "array[int]"]


def chunks_of(layer: Node, root: Node, budget: Budget) -> list[Chunk]:
    data = layer.first("data")
    if data is None:
        return []
    nodes = data.all("chunk")
    if nodes or (root.flag("infinite") and not data.text.strip()):
        chunks = [Chunk(_extent(node, node), node, data, layer) for node in nodes]
    else:
        chunks = [Chunk(_extent(layer, root), data, data, layer)]
    # A tiny chunk takes as long to read as a whole block, so it costs as much.
    cost = sum(max(chunk.extent.width, _BLOCK) * max(chunk.extent.height, _BLOCK) for chunk in chunks)
    budget.spend(CELLS, cost, layer)
    return chunks


def _extent(node: Node, fallback: Node) -> Extent:
    width = node.integer("width") or fallback.integer("width", None, 1)
    height = node.integer("height") or fallback.integer("height", None, 1)
    check_size(width, height, node, f"A {node.tag}")
    return Extent(
        node.integer("x", 0, -MAX_DISTANCE, MAX_DISTANCE),
        node.integer("y", 0, -MAX_DISTANCE, MAX_DISTANCE),
        width,
        height,
    )


def painted_extent(chunks: Iterable[DecodedChunk], root: Node) -> Extent | None:
    """Return the size of an infinite map as Tiled counts it: the blocks that hold its tiles."""
    xs: list[int] = []
    ys: list[int] = []
    for extent, cells in chunks:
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
            xs += [extent.left + column for column in _nonzero_range(columns.to_bytes(stride), 4)]
            ys += [extent.top + row for row in _nonzero_range(raw, stride)]
            xs, ys = [min(xs), max(xs)], [min(ys), max(ys)]
            check_size(xs[1] - xs[0], ys[1] - ys[0], root, "From tile to farthest tile, the map")
    if not xs:
        return None
    (left, width), (top, height) = _round_to_blocks(*xs), _round_to_blocks(*ys)
    return Extent(left, top, width, height)


def _nonzero_range(raw: bytes, stride: int) -> tuple[int, int]:
    """Return where the parts that are not all zero start and stop. A part is `stride` bytes."""
    return (len(raw) - len(raw.lstrip(b"\0"))) // stride, -(-len(raw.rstrip(b"\0")) // stride)


def _round_to_blocks(low: int, high: int) -> tuple[int, int]:
    start, end = low - low % _BLOCK, high + -high % _BLOCK
    return (start, end - start) if end - start <= MAX_SIDE else (low, high - low)


def join_chunks(chunks: list[DecodedChunk], area: Extent) -> "array[int]":
    """Return the tile numbers of `area`, row by row, with 0 wherever no chunk lies."""
    if len(chunks) == 1 and chunks[0][0] == area:
        return chunks[0][1]
    joined = array("I", [0]) * (area.width * area.height)
    for extent, cells in chunks:
        x, y = extent.left - area.left, extent.top - area.top
        first, last = max(0, -x), min(extent.width, area.width - x)
        for row in range(max(0, -y), min(extent.height, area.height - y)) if first < last else ():
            source, target = row * extent.width, (y + row) * area.width + x
            joined[target + first : target + last] = cells[source + first : source + last]
    return joined


def _decode_cells(text: str, count: int, data: Node, layer: Node) -> "array[int]":
    """Return the `count` tile numbers that `text` holds, in any of Tiled's encodings."""
    encoding = data.get("encoding") or "csv"
    if encoding == "csv":
        return _from_csv(text, count, layer)
    if encoding != "base64":
        raise layer.error(f"The encoding of {layer.title}, {quoted(encoding)}, is not one of Tiled's.")
    try:
        raw = _unpack(b64decode(text), data.get("compression"), 4 * count + 1, layer)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise layer.error(f"The tiles of {layer.title} are damaged, and cannot be unpacked.") from None
    if len(raw) > 4 * count:
        cause = f"The data of {layer.title} unpacks past the limit of its size, {count:,} tiles."
        raise layer.error(cause, "limit")
    _check_count(len(raw) // 4, count, layer)
    return _little_endian(array("I", raw))


def to_base64(cells: "array[int]") -> str:
    return b64encode(_little_endian(cells)).decode()


def _little_endian(cells: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        cells = cells[:]
        cells.byteswap()
    return cells


def _from_csv(text: str, count: int, layer: Node) -> "array[int]":
    text = text.strip().removesuffix(",")
    _check_count(text.count(",") + 1 if text else 0, count, layer)
    try:
        return array("I", _NUMBERS.decode(f"[{text}]"))
    except (msgspec.DecodeError, OverflowError, ValueError):
        raise layer.error(f"The data of {layer.title} holds something that is not a tile number.") from None


def _check_count(found: int, count: int, layer: Node) -> None:
    if found != count:
        length = "short" if found < count else "long"
        raise layer.error(
            f"The data of {layer.title} is too {length}: {found:,} tiles for {count:,} squares."
        )


def _unpack(raw: bytes, compression: str, most: int, layer: Node) -> bytes:
    if not compression:
        return raw
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(most)
    if compression not in ("zlib", "gzip"):
        raise layer.error(f"The compression of {layer.title}, {quoted(compression)}, is not one of Tiled's.")
    stream = zlib.decompressobj(32 + zlib.MAX_WBITS)  # This accepts a zlib or a gzip header.
    unpacked = stream.decompress(raw, most)
    if len(unpacked) < most and not stream.eof:
        raise zlib.error
    return unpacked
