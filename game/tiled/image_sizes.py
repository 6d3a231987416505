"""The size of an image from its header, so that a huge one is refused before it is unpacked."""

import struct
from typing import BinaryIO

FORMATS = "PNG, JPEG, GIF, BMP or WebP"


def image_size(file: BinaryIO) -> tuple[int, int] | None:
    head = file.read(32)
    try:
        if head.startswith(b"\x89PNG\r\n\x1a\n") and head[12:16] == b"IHDR":
            return _pair(">II", head, 16)
        if head.startswith(b"BM"):
            width, height = _pair("<HH" if head[14] == 12 else "<ii", head, 18)
            return width, abs(height)
        if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
            return _webp(head)
        if head.startswith(b"GIF8"):
            return _gif(head + file.read(200_000))
        if head.startswith(b"\xff\xd8"):
            return _jpeg(file)
    except (struct.error, IndexError):
        pass
    return None


def _pair(layout: str, raw: bytes, at: int) -> tuple[int, int]:
    first, second = struct.unpack_from(layout, raw, at)
    return first, second


def _webp(head: bytes) -> tuple[int, int]:
    if head[12:16] == b"VP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[12:16] == b"VP8L":
        bits = int.from_bytes(head[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def _gif(raw: bytes) -> tuple[int, int] | None:
    """That of the first frame, which is what gets unpacked."""
    at = 13 + (6 << (raw[10] & 7) if raw[10] & 0x80 else 0)
    while raw[at] == ord("!"):
        at += 2
        while raw[at]:
            at += raw[at] + 1
        at += 1
    return _pair("<HH", raw, at + 5) if raw[at] == ord(",") else None


def _jpeg(file: BinaryIO) -> tuple[int, int] | None:
    at = 2
    for _ in range(200):
        file.seek(at)
        segment = file.read(9)
        if segment[0] != 0xFF:
            break
        if 0xC0 <= segment[1] <= 0xCF and segment[1] not in (0xC4, 0xC8, 0xCC):
            height, width = _pair(">HH", segment, 5)
            return width, height
        at += 1 if segment[1] == 0xFF else 2 + int.from_bytes(segment[2:4])
    return None
