"""The tile numbers of a layer or a chunk, in any of Tiled's encodings."""

import sys
import zlib
from array import array
from base64 import b64decode, b64encode

import msgspec
import zstandard

from game.tiled.nodes import Node, quoted

_NUMBERS = msgspec.json.Decoder(list[int])


def read_cells(text: str, count: int, data: Node, layer: Node) -> "array[int]":
    encoding = data.get("encoding") or "csv"
    if encoding == "csv":
        return _from_csv(text, count, layer)
    if encoding != "base64":
        raise layer.fault(f"The encoding of {layer.title}, {quoted(encoding)}, is not one of Tiled's.")
    try:
        raw = _unpack(b64decode(text), data.get("compression"), 4 * count + 1, layer)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise layer.fault(f"The tiles of {layer.title} are damaged, and cannot be unpacked.") from None
    if len(raw) > 4 * count:
        cause = f"The data of {layer.title} unpacks past the limit of its size, {count:,} tiles."
        raise layer.fault(cause, "limit")
    _check_count(len(raw) // 4, count, layer)
    return _little_endian(array("I", raw))


def write_cells(cells: "array[int]") -> str:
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
        raise layer.fault(f"The data of {layer.title} holds something that is not a tile number.") from None


def _check_count(found: int, count: int, layer: Node) -> None:
    if found != count:
        fault = "short" if found < count else "long"
        raise layer.fault(f"The data of {layer.title} is too {fault}: {found:,} tiles for {count:,} squares.")


def _unpack(raw: bytes, compression: str, most: int, layer: Node) -> bytes:
    if not compression:
        return raw
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(most)
    if compression not in ("zlib", "gzip"):
        raise layer.fault(f"The compression of {layer.title}, {quoted(compression)}, is not one of Tiled's.")
    stream = zlib.decompressobj(32 + zlib.MAX_WBITS)  # takes either header
    unpacked = stream.decompress(raw, most)
    if len(unpacked) < most and not stream.eof:
        raise zlib.error
    return unpacked
