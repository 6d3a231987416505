"""Writes a map as a PNG at its own size, one horizontal band at a time.

Pillow is not used, because it can only save an image that is whole in memory, and that can take a gigabyte.
"""

import struct
import zlib
from typing import BinaryIO

import pygame

from game.frontends.window.map.tile_painter import painter_of
from game.story.maps import Picture

MAX_SIDE = 16_384  # A picture of any shape may have as many pixels as a square with this side.
_BAND_PIXELS = 4_000_000


def write_png(picture: Picture, file: BinaryIO) -> None:
    def write(kind: bytes, body: bytes) -> None:
        file.write(struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body)))

    width, height = picture.size
    file.write(b"\x89PNG\r\n\x1a\n")
    write(b"IHDR", struct.pack(">II5B", width, height, 8, 6, 0, 0, 0))  # 8 bits each of RGBA
    compressor = zlib.compressobj(3)
    rows, stride = max(_BAND_PIXELS // width, 1), 4 * width
    for top in range(0, height, rows):
        band = painter_of(picture).paint(pygame.Rect(0, top, width, min(rows, height - top)))
        raw = pygame.image.tobytes(band, "RGBA")
        unfiltered = b"".join(b"\0" + raw[at : at + stride] for at in range(0, len(raw), stride))
        write(b"IDAT", compressor.compress(unfiltered))
    write(b"IDAT", compressor.flush())
    write(b"IEND", b"")
