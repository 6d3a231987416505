"""Unpacks an untrusted zip into a folder. Its list of contents is checked before anything is written."""

import io
import stat
import struct
import zlib
from pathlib import Path
from shutil import copyfileobj
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.author.packaging import zip_names
from game.author.packaging.zip_names import Parts, shown
from game.content.source import MEGABYTE, unreadable
from game.story.problems import ContentError, UnplacedError

MAX_UNPACKED_BYTES = 200 * MEGABYTE  # This is the limit on the unpacked size.
_SUSPECT_SIZE, _MAX_RATIO = 60 * MEGABYTE, 100  # No real scenario is both this large and this compressible.
_MAX_READ = 2 * MEGABYTE
_SAMPLE = 200_000  # This many bytes are read from each file that may name another.
_NAMING = (".story", ".tmx", ".tmj", ".tsx", ".tsj")
_ENCRYPTED = 0x1
_DAMAGED_ZIP_ERRORS = (
    BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OverflowError,
    NotImplementedError,
)


class _BoundedReader(io.BufferedReader):
    """A reader that refuses a huge list of contents, which zipfile would spend seconds reading in one go."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MAX_READ:
            raise zip_names.too_many()
        try:
            return super().read(size)
        except OSError:
            raise BadZipFile from None

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if whence == 0 and not 0 <= offset < 2**40:
            raise BadZipFile
        return super().seek(offset, whence)


def unpack(file: Path, into: Path) -> Path:
    """Unpack the zip inside `into`, and return the scenario's folder.

    A bad zip raises `ContentError`, and a failure to write raises `OSError`.
    """
    try:
        if file.exists() and not file.is_file():
            raise UnplacedError(
                "not-zip", "This is not a zip. To make one of a scenario, use 'longodds pack'."
            )
        opened = _BoundedReader(io.FileIO(file))
    except OSError as error:
        raise ContentError(unreadable(file, error)) from None
    except UnplacedError as mistake:
        raise ContentError(mistake.at(str(file), 0)) from None
    try:
        with opened, ZipFile(opened) as archive:
            return _unpack(archive, file.stem, into)
    except UnplacedError as mistake:
        raise ContentError(mistake.at(str(file), 0)) from None
    except _DAMAGED_ZIP_ERRORS:
        damaged = UnplacedError(
            "not-zip", "This is not a zip, or it is damaged. Ask for it to be sent again."
        )
        raise ContentError(damaged.at(str(file), 0)) from None


def check_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise UnplacedError(
            "limit", f"Unpacked, it is larger than the limit, {MAX_UNPACKED_BYTES // MEGABYTE} MB."
        )


def _unpack(archive: ZipFile, stem: str, into: Path) -> Path:
    _check_entries(archive.infolist())
    files = _files(archive)
    top = _story_folder([parts for parts, _ in files])
    files = [(parts[len(top) :], entry) for parts, entry in files if parts[: len(top)] == top != parts]
    zip_names.check_names(parts for parts, _ in files)
    folder = into / zip_names.folder_name(top[-1] if top else stem)
    for parts, entry in files:
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        # zipfile stops at the declared size, so a false size fails the checksum.
        with archive.open(entry) as source, path.open("xb") as target:
            copyfileobj(source, target, MEGABYTE)
            if target.tell() != entry.file_size:
                raise BadZipFile
    return folder


def _check_entries(entries: list[ZipInfo]) -> None:
    # A Mac adds a hidden extra entry for each file.
    if len(entries) > 2 * zip_names.MAX_FILES:
        raise zip_names.too_many()
    size, packed = sum(info.file_size for info in entries), sum(info.compress_size for info in entries)
    check_size(size)
    # Entries may share compressed bytes, so the size of the zip is not a limit on their sum.
    check_size(packed - MEGABYTE)
    if size > max(_SUSPECT_SIZE, packed * _MAX_RATIO):
        raise UnplacedError("limit", f"It would unpack to over {_MAX_RATIO} times its size, past the limit.")
    for entry in entries:
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise UnplacedError(
                "outside", f"{shown(entry.filename)} is a link, and a zip may hold only files."
            )
        if entry.flag_bits & _ENCRYPTED:
            raise UnplacedError("not-zip", "It is locked with a password. Ask for a zip without one.")
        # zipfile unpacks the other kinds with no bound on memory.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise UnplacedError(
                "not-zip", "It is packed in an unusual way. Make it again with 'longodds pack'."
            )


def _files(archive: ZipFile) -> list[tuple[Parts, ZipInfo]]:
    stated = [(zip_names.stated_name(entry), entry) for entry in archive.infolist()]
    doubtful = [name for name, _ in stated if isinstance(name, bytes)]
    page = zip_names.code_page(doubtful, _sample(archive)) if doubtful else ""
    files = []
    for written, entry in stated:
        name = written.decode(page, "replace") if isinstance(written, bytes) else written
        parts = zip_names.parts_of(name)
        if not name.endswith(("/", "\\")) and not zip_names.is_ignored(parts):
            files.append((parts, entry))
    return files


def _sample(archive: ZipFile) -> str:
    texts = []
    for entry in [info for info in archive.infolist() if info.filename.lower().endswith(_NAMING)][:20]:
        with archive.open(entry) as source:
            texts.append(source.read(_SAMPLE).decode(errors="ignore"))
    return "\n".join(texts)


def _story_folder(paths: list[Parts]) -> Parts:
    """Return the folder that holds the stories, however deep in the zip it is."""
    homes = {parts[:-1] for parts in paths if parts[-1].casefold().endswith(".story")}
    if not homes:
        raise UnplacedError("no-story", "There is no .story file in it, so it is not a scenario.")
    first, *others = sorted(homes, key=lambda home: (len(home), home))
    for other in others:
        if len(other) == len(first):
            both = f"{shown('/'.join(first))} and {shown('/'.join(other))}"
            raise UnplacedError(
                "several", f"It holds more than one scenario: {both}. Each needs its own zip."
            )
    return first
