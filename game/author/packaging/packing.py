"""Packs a scenario and the files that it uses into a zip."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from game.author.packaging import zip_names
from game.author.packaging.installing import unpack_and_read
from game.author.packaging.local_paths import clean_map_file, clean_media_file
from game.author.packaging.unpacking import check_size
from game.author.packaging.zip_names import Parts
from game.compiler.story_files import story_files
from game.content.stock_art import is_stock
from game.library.installed_scenarios import name_of
from game.platform.atomic_writes import scratch_folder, when_free
from game.story.names import key_of
from game.story.problems import ContentError, Problem, UnplacedError
from game.story.scenario import Scenario

_ZIP_COMMENT = b"Packed by Long Odds"
_UNIX = 3  # This is the zip format's code for the system that made the file.
_DOCUMENTS = re.compile(r"(readme|licen[cs]e|copying|credits)(\.(txt|md))?", re.I)


class Packed(Struct, frozen=True):
    file: Path
    names: tuple[str, ...]
    left_out: tuple[str, ...]  # These are the other names at the top of the scenario's folder.


def pack(scenario: Scenario, out: Path | None = None) -> Packed:
    """Write the scenario's zip, or raise `ContentError`.

    Only a zip that this function made is overwritten.
    """
    path = Path(scenario.path)
    name = zip_names.folder_name(name_of(path) if path.is_dir() else path.stem)
    out = out or Path(f"{name}.zip")
    try:
        files = _files(scenario, name)
        zip_names.check_names(tuple(inner_path.split("/")) for inner_path in files)
        check_size(sum(file.stat().st_size for file in files.values()))
        if os.path.lexists(out) and not _is_ours(out):
            cause = "This is not a zip that 'pack' made, so it is left alone. Name another with --out."
            raise ContentError(Problem(str(out), 0, "exists", cause))
        with scratch_folder(out.parent, ".packing-") as scratch:
            _write(part := scratch / out.name, name, files, scenario)
            _check_portable(part, out)
            when_free(lambda: part.replace(out))
        used = {inner_path.split("/")[0] for inner_path in files}
        beside = sorted(child.name for child in path.iterdir()) if path.is_dir() else []
    except UnplacedError as mistake:
        raise ContentError(mistake.at(str(path), 0)) from None
    except OSError as error:
        why = error.strerror or error if out.parent.is_dir() else "its folder does not exist"
        raise ContentError(Problem(str(out), 0, "unwritable", f"It cannot be written: {why}.")) from None
    left = (
        child for child in beside if child not in used and child != out.name and not child.startswith(".")
    )
    return Packed(out, tuple(files), tuple(left))


def _files(scenario: Scenario, name: str) -> dict[str, Path]:
    """Return the files to pack, keyed by their paths from the scenario's folder."""
    path, folder = Path(scenario.path), Path(scenario.folder).resolve()
    used = [folder / file for file in (*scenario.media(), *scenario.indexes) if not is_stock(file)]
    for file, drawn in scenario.maps.items():
        used += [folder / file, *map(Path, drawn.sources)]
    if path.is_dir():
        stories = {file.name: file for file in story_files(path)}
        used += [child for child in folder.iterdir() if _DOCUMENTS.fullmatch(child.name) and child.is_file()]
    else:
        stories = {f"{name}.story": path}
    # This leaves out the game's own tileset, which every player has.
    inside = [file for file in used if file.is_relative_to(folder) and file.resolve().is_relative_to(folder)]
    listing = cache(os.listdir)
    names = sorted({_as_listed(folder, file.relative_to(folder).parts, listing) for file in inside})
    return stories | {"/".join(parts): folder.joinpath(*parts) for parts in names}


def _as_listed(folder: Path, parts: Parts, listing: Callable[[Path], list[str]]) -> Parts:
    """Return the path as the folder spells it.

    Windows and macOS open one file by many spellings, and it must be packed only once.
    """
    found: Parts = ()
    for part in parts:
        names = listing(folder.joinpath(*found))
        alike = (name for name in names if key_of(name) == key_of(part))
        found += (part if part in names else next(alike, part),)
    return found


def _is_ours(file: Path) -> bool:
    try:
        if not file.is_file():
            return False
        with ZipFile(file) as archive:
            return archive.comment == _ZIP_COMMENT
    except (BadZipFile, ValueError, NotImplementedError):
        return False


def _write(out: Path, top: str, files: dict[str, Path], scenario: Scenario) -> None:
    folder = Path(scenario.folder).resolve()
    stories = story_files(Path(scenario.path))
    media = {key_of(name) for name in scenario.media()}
    with ZipFile(out, "w") as archive:
        archive.comment = _ZIP_COMMENT
        for name, file in files.items():
            if file in stories or _DOCUMENTS.fullmatch(name):
                content = file.read_bytes()
            else:
                content = (clean_media_file if key_of(name) in media else clean_map_file)(file, folder)
            archive.writestr(zip_entry(f"{top}/{name}"), content)


def zip_entry(name: str) -> ZipInfo:
    """Return the entry for a file. It has no date, so the same files make the same zip on any system."""
    entry = ZipInfo(name)
    entry.compress_type, entry.external_attr, entry.create_system = ZIP_DEFLATED, 0o100644 << 16, _UNIX
    return entry


def _check_portable(part: Path, out: Path) -> None:
    """Check that the zip loads in another folder, since a map may use a path that only its author has."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as elsewhere:
        try:
            unpack_and_read(part, Path(elsewhere))
        except ContentError as refusal:
            cause = (
                f"It would not play on another computer, so it was not made. {refusal.problems[0].message}"
            )
            raise ContentError(Problem(str(out), 0, refusal.problems[0].code, cause)) from None
