"""Reads the file names in a zip, and checks that they are safe on every system."""

import re
import struct
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from zipfile import ZipInfo
from zlib import crc32

from game.story.names import key_of
from game.story.problems import UnplacedError

MAX_FILES = 5_000  # Folders count too.
_MAX_DEPTH = 20
_MAX_NAME_BYTES = 255  # This is the limit on the bytes in one name.
_FORBIDDEN = re.compile(r'[<>:"|?*\\/\x00-\x1f\x7f-\x9f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")
_IS_UTF8 = 0x800
_UNICODE_PATH = 0x7075
_CODE_PAGES = ("cp437", "cp850", "cp852", "cp866", "cp1252", "cp1251", "cp932", "gbk", "cp950", "cp949")

Parts = tuple[str, ...]


def stated_name(entry: ZipInfo) -> str | bytes:
    """Return an entry's name, or its raw bytes if the zip does not say how they are encoded."""
    if entry.flag_bits & _IS_UTF8:
        return entry.orig_filename
    raw, extra = entry.orig_filename.encode("cp437"), entry.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_PATH and field[1:5] == struct.pack("<L", crc32(raw)):
            raw = field[5:]
            break
    try:
        return raw.decode("utf-8")  # macOS writes UTF-8 without setting the flag.
    except UnicodeDecodeError:
        return raw


def code_page(names: Sequence[bytes], text: str) -> str:
    """Return the code page that decodes the most names into ones that appear in the story's text."""
    text = unicodedata.normalize("NFC", text).casefold()

    def used(page: str) -> int:
        with suppress(UnicodeDecodeError):
            parts = {part for name in names[:10] for part in re.split(r"[\\/]", name.decode(page))[-2:]}
            return sum(part.casefold() in text for part in parts if not part.isascii())
        return -1

    return max(_CODE_PAGES, key=used)


def parts_of(name: str) -> Parts:
    """Split a name into its folders and file. Some Windows programs separate them with backslashes."""
    parts = tuple(part for part in re.split(r"[\\/]", name) if part not in ("", "."))
    if name.startswith(("/", "\\")) or any(re.match(r"[A-Za-z]:|\.\.[. ]*$", part) for part in parts):
        raise UnplacedError("outside", f"{shown(name)} leads outside the scenario's folder.")
    if len(parts) > _MAX_DEPTH:
        raise UnplacedError("limit", f"{shown(name)} is more than {_MAX_DEPTH} folders deep.")
    return parts


def is_ignored(parts: Parts) -> bool:
    """Return whether the file is left by a file manager or version control, or is a hidden story.

    The game never reads a hidden story.
    """
    hidden = (".git", ".hg", ".svn", ".ds_store")
    names = [part.casefold() for part in parts]
    return (
        not names
        or any(name in (*_SYSTEM_FILES, *hidden) or name.startswith("._") for name in names)
        or (names[-1].endswith(".story") and any(name.startswith(".") for name in names[-2:]))
    )


def check_names(paths: Iterable[Parts]) -> None:
    """Raise `UnplacedError` unless these files can exist together on Windows, macOS and Linux."""
    seen: dict[Parts, tuple[Parts, bool]] = {}
    for parts in paths:
        keys = tuple(map(key_of, parts))
        for depth, part in enumerate(parts, 1):
            own, is_file = parts[:depth], depth == len(parts)
            if keys[:depth] not in seen:
                _check_name(part)
                seen[keys[:depth]] = own, is_file
            elif is_file or seen[keys[:depth]] != (own, False):
                both = f"{shown('/'.join(seen[keys[:depth]][0]))} and {shown('/'.join(own))}"
                raise UnplacedError("same-name", f"{both} would be one file on some computers. Rename one.")
        if len(seen) > MAX_FILES:
            raise too_many()


def too_many() -> UnplacedError:
    return UnplacedError("limit", f"It holds more than the limit, {MAX_FILES:,} files and folders.")


def _check_name(name: str) -> None:
    if barred := _FORBIDDEN.search(name):
        why = f"it holds {shown(barred[0])}"
    elif _DEVICE.match(name):
        why = "Windows keeps that name for a device"
    elif name.endswith((".", " ")):
        why = "it ends in a dot or a space"
    elif len(name.encode()) > _MAX_NAME_BYTES:
        why = "it is too long"
    else:
        return
    raise UnplacedError(
        "file-name", f"The name {shown(name)} would not work on every computer: {why}. Rename it."
    )


def folder_name(wanted: str) -> str:
    """Return the closest folder name that is safe, and that the library will not skip as hidden."""
    name = " ".join(_FORBIDDEN.sub(" ", unicodedata.normalize("NFC", wanted)).split())
    name = name.encode()[:150].decode(errors="ignore").lstrip("._ ").rstrip(". ")
    return f"scenario {name}".strip() if not name or _DEVICE.match(name) else name


def shown(name: str) -> str:
    """Quote a file name for a message, escaping any control codes so that they cannot reach the terminal."""
    name = name if len(name) <= 80 else f"{name[:79]}…"
    return "'" + "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in name) + "'"
