"""Writes a site to a folder or a zip. It replaces only what an export wrote, and nobody has changed."""

import hashlib
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Struct

from game.author.packaging.packing import zip_entry
from game.platform.atomic_writes import delete, scratch_folder, when_free
from game.story.problems import ContentError, Problem

MANIFEST = "longodds/site.json"
_OUR_NAME = re.compile(r"index\.html|credits\.html|longodds(/\w[\w.-]*)+")


class Manifest(Struct, frozen=True):
    story: str  # the id of the first story
    key: str  # under which browsers keep its saves
    files: dict[str, list[str]] = {}  # the checksums that each file may have


def is_zip(out: Path) -> bool:
    return out.suffix.casefold() == ".zip" and not out.is_dir()


def earlier_export(out: Path) -> Manifest | None:
    with suppress(OSError, KeyError, ValueError, BadZipFile, NotImplementedError, RuntimeError):
        if not is_zip(out):
            return msgspec.json.decode((out / MANIFEST).read_bytes(), type=Manifest)
        if out.is_file():
            with ZipFile(out) as archive:
                return msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
    return None


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _listed(manifest: Manifest, files: Mapping[str, list[str]]) -> bytes:
    return msgspec.json.encode(msgspec.structs.replace(manifest, files=dict(files)))


def _in_the_way(path: Path, cause: str) -> ContentError:
    return ContentError(
        Problem(str(path), 0, "exists", f"{cause} Nothing was written. Move it, or export elsewhere.")
    )


def write_site(out: Path, files: Mapping[str, bytes], manifest: Manifest) -> None:
    """Raises ContentError, or OSError."""
    sums = {name: [_checksum(content)] for name, content in files.items()}
    if is_zip(out):
        _write_zip(out, {**files, MANIFEST: _listed(manifest, sums)})
        return
    earlier = earlier_export(out)
    old = (
        {name: known for name, known in earlier.files.items() if _OUR_NAME.fullmatch(name)} if earlier else {}
    )
    if os.path.lexists(out) and not out.is_dir():
        raise _in_the_way(out, "This is a file, and not a folder.")
    if os.path.lexists(out / MANIFEST) and not (earlier and _is_plain(out, MANIFEST)):
        raise _in_the_way(out / MANIFEST, "This is not a file that an export wrote.")
    found = {name: _checksum_at(out, name) for name in {*files, *old}}
    for name in reversed([*files]):
        if found[name] not in (None, *sums[name], *old.get(name, ())):
            changed = "This file has been changed since it was exported."
            raise _in_the_way(
                out / name, changed if name in old else "This is not a file that an export wrote."
            )
    (out / "longodds").mkdir(parents=True, exist_ok=True)
    with scratch_folder(out / "longodds", ".exporting-") as scratch:

        def put(name: str, content: bytes) -> None:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (part := scratch / "part").write_bytes(content)
            when_free(lambda: part.replace(out / name))

        # If the export is cut short, the old page still works, and the next one knows each file as its own.
        put(MANIFEST, _listed(manifest, {name: old.get(name, []) + sums.get(name, []) for name in found}))
        for name in sorted(files, key=lambda name: name == "index.html"):
            if found[name] not in sums[name]:
                put(name, files[name])
        for name in old.keys() - files.keys():
            if found[name] in old[name]:
                delete(out / name)
                with suppress(OSError):
                    (out / name).parent.rmdir()
        put(MANIFEST, _listed(manifest, sums))


def _is_plain(out: Path, name: str) -> bool:
    """Return whether the way to a file has only real folders on it, and no link."""
    folders = [out / parent for parent in Path(name).parents][:-1]
    blocked = any(os.path.lexists(one) and (one.is_symlink() or not one.is_dir()) for one in folders)
    return not (blocked or (out / name).is_symlink())


def _checksum_at(out: Path, name: str) -> str | None:
    """Return None if nothing has that name, and "" for whatever is not an ordinary file."""
    if not _is_plain(out, name):
        return ""
    if not (file := out / name).exists():
        return None
    return _checksum(file.read_bytes()) if file.is_file() else ""


def _write_zip(out: Path, files: Mapping[str, bytes]) -> None:
    if os.path.lexists(out):
        if (earlier := earlier_export(out)) is None or out.is_symlink():
            raise _in_the_way(out, "This is not a zip that an export wrote.")
        with ZipFile(out) as archive:
            names = (name for name in archive.namelist() if name != MANIFEST and not name.endswith("/"))
            if any(_checksum(archive.read(name)) not in earlier.files.get(name, ()) for name in names):
                raise _in_the_way(out, "This zip has been changed since it was exported.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(out.parent, ".exporting-") as scratch:
        with ZipFile(part := scratch / "site.zip", "w") as archive:
            for name, content in sorted(files.items()):
                archive.writestr(zip_entry(name), content)
        when_free(lambda: part.replace(out))
