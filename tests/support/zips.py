"""Zips, sound and otherwise."""

import struct
import warnings
from zipfile import ZIP_DEFLATED, ZipFile

TALE = "Title: A Tale\n# A\n@end other: First"


def make_zip(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return path


def rename_inside(path, old, new):
    """To bytes that zipfile would not write."""
    assert len(old) == len(new)
    path.write_bytes(path.read_bytes().replace(old, new))
    return path


def claim(path, offset, value):
    """Changes a number in the last entry of the list of contents."""
    raw = bytearray(path.read_bytes())
    struct.pack_into("<L", raw, raw.rindex(b"PK\1\2") + offset, value)
    path.write_bytes(raw)
    return path


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
