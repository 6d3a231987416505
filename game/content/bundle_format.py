"""A bundle as bytes: some text files, and maps that are already read, so that no map reader is needed.

The first line is `Long Odds bundle`, the format's number and a CRC-32 of the rest. The rest is MessagePack.
"""

import re
from collections.abc import Callable
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.story.maps import Map
from game.story.problems import ContentError, Problem

FORMAT = 1  # raise it when a type in story/maps.py changes, other than by a field with a default
_FIRST_LINE = re.compile(rb"Long Odds bundle (\d{1,9}) (\w+)\n")


class Bundle(Struct, frozen=True, forbid_unknown_fields=True):
    """Every path in a bundle is relative to the folder that it is placed in."""

    name: str  # of the scenario's folder, or of its one story file
    texts: dict[str, str]
    maps: dict[str, Map] = {}
    media: tuple[str, ...] = ()  # the paths of pictures and sounds, whose contents are not included
    warnings: tuple[Problem, ...] = ()  # those that were given when the texts were read


def encode_bundle(bundle: Bundle) -> bytes:
    body = msgspec.msgpack.encode(bundle)
    return b"Long Odds bundle %d %08x\n" % (FORMAT, crc32(body)) + body


def decode_bundle(content: bytes, name: str) -> Bundle:
    """Return the bundle in `content`. `name` is what an error calls it. Raises ContentError."""

    def refusal(cause: str) -> ContentError:
        return ContentError(Problem(name, 0, "bundle", cause))

    if not (first_line := _FIRST_LINE.match(content)):
        raise refusal("This is not a Long Odds bundle.")
    if (number := int(first_line[1])) != FORMAT:
        raise refusal(f"This bundle is in format {number}, and this version of Long Odds reads {FORMAT}.")
    body = content[first_line.end() :]
    if first_line[2] != b"%08x" % crc32(body):
        raise refusal("This bundle is cut off or garbled.")
    try:
        return msgspec.msgpack.decode(body, type=Bundle)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise refusal(f"This bundle cannot be read: {error}.") from None


def with_paths(tiled_map: Map, convert: Callable[[str], str]) -> Map:
    """Return the map with `convert` applied to the path of each file that it names."""
    picture = tiled_map.picture
    sheets = {tile.sheet for tile in picture.tiles if tile}
    moved = {sheet: replace(sheet, path=convert(sheet.path)) for sheet in sheets}
    tiles = tuple(tile and replace(tile, sheet=moved[tile.sheet]) for tile in picture.tiles)
    return replace(
        tiled_map,
        file=convert(tiled_map.file),
        picture=replace(picture, tiles=tiles),
        sources=tuple(map(convert, tiled_map.sources)),
    )
