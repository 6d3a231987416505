"""Removes the author's folder names, and so their user name, from the files that `pack` puts in a zip.

Editors write such paths without asking. The author's own text, in a story or a README, is never changed.
"""

import json
import os
import re
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from game.content.source import MEGABYTE, read_text
from game.story.problems import ContentError
from game.tiled.limits import BYTES

_FILE_KEYS = ("source", "template", "image")
_EDITOR_SETTINGS = "editorsettings"  # These settings hold the path of the last export.
_PNG = b"\x89PNG\r\n\x1a\n"
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_URL = re.compile(rb"https?:/[^\s\"'<>\0]*\Z")

_Relink = Callable[[str], str]


def clean_map_file(file: Path, folder: Path) -> bytes:
    """Return the cleaned bytes of a map, tileset, template or image.

    A file with no local path is unchanged.
    """
    try:
        text = read_text(file, BYTES.most, []).lstrip()
    except ContentError:
        text = ""
    if not text.startswith(("<", "{")):
        return clean_media_file(file, folder)
    clean = _clean_xml if text[0] == "<" else _clean_json
    return clean(text, lambda written: _relinked(written, file.parent, folder)) or file.read_bytes()


def _relinked(written: str, beside: Path, folder: Path) -> str:
    """Return a relative path that stays inside `folder`, or only the file's name if it is outside."""
    slashed = written.replace("\\", "/")
    path = Path(os.path.normpath(beside / slashed))
    has_root = re.match(r"/|~/|[A-Za-z]:/|file:", slashed)
    if not path.is_relative_to(folder) or (has_root and not Path(slashed).is_absolute()):
        return path.name
    climbs = Path(os.path.normpath(slashed)).parts.count("..") > len(beside.relative_to(folder).parts)
    return Path(os.path.relpath(path, beside)).as_posix() if has_root or climbs else written


def _clean_xml(text: str, relink: _Relink) -> bytes | None:
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root, changed = ElementTree.fromstring(text, parser), False
    for settings in root.findall(_EDITOR_SETTINGS):
        root.remove(settings)
        changed = True
    for element in root.iter():
        changed |= _relink_values(element.attrib, relink)
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) if changed else None


def _clean_json(text: str, relink: _Relink) -> bytes | None:
    changed = False

    def clean(table: dict[str, str]) -> dict[str, str]:
        nonlocal changed
        changed |= table.pop(_EDITOR_SETTINGS, None) is not None
        changed |= _relink_values(table, relink)
        return table

    root = json.loads(text, object_hook=clean)
    return json.dumps(root, separators=(",", ":")).encode() if changed else None


def _relink_values(values: dict[str, str], relink: _Relink) -> bool:
    """Rewrite the paths among the values, and return whether any changed.

    The value of a property whose type is "file" is a path too.
    """
    keys = (*_FILE_KEYS, "value") if values.get("type") == "file" else _FILE_KEYS
    written = {key: value for key in keys if isinstance(value := values.get(key), str)}
    relinked = {key: relink(value) for key, value in written.items()}
    values.update(relinked)
    return relinked != written


def clean_media_file(file: Path, folder: Path) -> bytes:
    """Return the file's bytes, with spaces for any local folders in its metadata. No offset changes."""
    content, folders = file.read_bytes(), _local_folders(folder)
    if content.startswith(b"OggS"):
        return _clean_ogg(content, folders)
    return _clean_png(content, folders) if content.startswith(_PNG) else _blanked(content, folders)


def _local_folders(folder: Path) -> re.Pattern[bytes]:
    """Return a pattern for the folders in any path that is under a home folder or the scenario's."""
    own = {place.parts[1:] for place in (Path(os.path.expanduser("~")), folder)}  # noqa: PTH111 (never raises)
    spelt = (rb"[\\/]+".join(re.escape(os.fsencode(part)) for part in parts) for parts in own if parts)
    tops = b"|".join((b"home", b"Users", *sorted(spelt)))
    return re.compile(rb'[\\/](?:%b)(?:[\\/][^\0-\x1f\xff"<>|=]{0,500})?[\\/](?=[^\0-\x1f>])' % tops)


def _blanked(content: bytes, folders: re.Pattern[bytes]) -> bytes:
    def blank(found: re.Match[bytes]) -> bytes:
        in_url = _URL.search(content, max(0, found.start() - 200), found.start())
        return found[0] if in_url else b" " * len(found[0])

    return folders.sub(blank, content)


def _clean_ogg(content: bytes, folders: re.Pattern[bytes]) -> bytes:
    pages, at = list[bytes](), 0
    while content.startswith(b"OggS", at) and at + 27 <= len(content):
        start = at + 27 + content[at + 26]
        end = start + sum(content[at + 27 : start])
        head, body = content[at:start], content[start:end]
        if (blanked := _blanked(body, folders)) != body:
            head = head[:22] + _ogg_checksum(head[:22] + bytes(4) + head[26:] + blanked) + head[26:]
        pages += (head, blanked)
        at = end
    return b"".join(pages) + content[at:]


def _ogg_checksum(page: bytes) -> bytes:
    """Return an Ogg page's checksum.

    It is zlib's CRC with the bits of each byte reversed, and without inverting the first and last values.
    """
    checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return checksum.to_bytes(4, "big").translate(_MIRRORED)


def _clean_png(content: bytes, folders: re.Pattern[bytes]) -> bytes:
    chunks, at = [_PNG], len(_PNG)
    while at + 12 <= len(content):
        size, kind = struct.unpack_from(">I4s", content, at)
        chunk, body = content[at : at + size + 12], content[at + 8 : at + 8 + size]
        at += size + 12
        unpacked = _compressed_text(kind, body)
        if _blanked(unpacked, folders) != unpacked:
            continue
        if kind != b"IDAT" and (blanked := _blanked(body, folders)) != body:
            chunk = chunk[:8] + blanked + struct.pack(">I", zlib.crc32(kind + blanked))
        chunks.append(chunk)
    return b"".join(chunks) + content[at:]


def _compressed_text(kind: bytes, body: bytes) -> bytes:
    """Return the text of a compressed PNG text chunk, or empty bytes for any other chunk."""
    rest = body.partition(b"\0")[2] if kind in (b"zTXt", b"iTXt") else b""
    with suppress(zlib.error):
        packed = rest[1:] if kind == b"zTXt" else rest[2:].split(b"\0", 2)[-1]
        return zlib.decompressobj().decompress(packed, MEGABYTE)
    return b""
