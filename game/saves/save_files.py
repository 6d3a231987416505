"""Saved games in the store: saving by name, loading, and listing."""

import codecs
import hashlib
import unicodedata
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import garbage_collector
from game.content.source import unreadable
from game.rules import fields
from game.saves.backups import backup_of, replace_damaged, set_aside, write_with_backup
from game.saves.json_documents import TooNew
from game.saves.step_log import (
    FORMAT,
    Entry,
    Header,
    StepLog,
    entry_of,
    format_of,
    header_of,
    line_of,
)
from game.saves.store import current_store, file_name, is_stored, read_bytes, save_lock
from game.story.names import key_of
from game.story.problems import ContentError, Problem

_TAIL = 1 << 14
_PROGRESS = ("points", "keepsakes", "adventures", "given_up")


class SaveSummary(Struct, frozen=True):
    """What a list of saves shows. It is read from only the first and last lines of the file."""

    file: Path
    header: Header
    last: Entry
    written: int  # in nanoseconds

    @property
    def in_progress(self) -> bool:
        """Return whether this is the autosave of a game that has not ended."""
        return not self.header.name and self.last.mode != "end"


def folder() -> Path:
    return current_store().home / "saves"


def save_name(name: str) -> str:
    """Return the name in its standard form. Raises RuleBroken if a save cannot have it."""
    return fields.name(unicodedata.normalize("NFC", name), "A save")


def _owner(header: Header) -> str:
    """Identify the hero of a save. Two guests are the same hero only if they were made alike."""
    made = {key: value for key, value in header.hero.items() if key not in _PROGRESS}
    return header.hero_file or msgspec.json.encode(made, order="sorted").decode()


def _named_file(header: Header, name: str) -> Path:
    """Return the file of this hero's save of that name, whether or not there is one yet."""
    scenario, owner = key_of(header.scenario), _owner(header)
    unique = hashlib.sha256(f"{scenario}\n{name}\n{owner}".encode()).hexdigest()[:16]
    # A save may have been given another file name, so those that could be this one are opened.
    for file in sorted(current_store().find(folder(), f"{file_name(name, '*')}.save")):
        with suppress(ContentError):
            other = _summary_or_backup(file).header
            if (key_of(other.scenario), other.name, _owner(other)) == (scenario, name, owner):
                return file
    return folder() / f"{file_name(name, unique)}.save"


def content_of(log: StepLog) -> bytes:
    return line_of(log.header) + b"".join(log.lines)


def split_lines(raw: bytes) -> list[bytes]:
    """Split a save into lines. A copy whose line ends were changed on the way still counts as whole."""
    return raw.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").splitlines(True) or [b""]


def save_as(log: StepLog, name: str) -> bool:
    """Write a named save, and return whether it replaced this hero's older one. Raises OSError, or TooNew.

    A damaged file is set aside, and not written over.
    """
    with save_lock():
        file = _named_file(log.header, name)
        if is_stored(file) and not _is_whole(file):
            set_aside(file)
        replaced = is_stored(file)
        write_with_backup(file, line_of(replace(log.header, name=name)) + b"".join(log.lines))
    return replaced


def _is_whole(file: Path) -> bool:
    try:
        return _read(file)[1]
    except TooNew:
        raise
    except ContentError:
        return False


def delete_save(file: Path) -> None:
    with save_lock():
        current_store().delete(file)
        current_store().delete(backup_of(file))


def _header(file: Path, line: bytes) -> Header:
    if (version := format_of(line)) and version > FORMAT:
        cause = f"A newer version of Long Odds stored this save (format {version}). It is left as it is."
        raise TooNew(Problem(str(file), 0, "save", cause))
    if header := header_of(line):
        return header
    raise ContentError(Problem(str(file), 1, "save", "This save is damaged from its first line."))


def _read(file: Path) -> tuple[StepLog, bool]:
    """Return the undamaged part of a save, and whether that is all of it."""
    try:
        first, *lines = split_lines(read_bytes(file))
    except OSError as error:
        raise ContentError(unreadable(file, error)) from None
    log = StepLog(_header(file, first))
    with garbage_collector.paused():
        return log, log.read(lines) and bool(log.steps)


def load(file: Path, warnings: list[Problem]) -> StepLog:
    """Read a save. Raises ContentError.

    A damaged file is set aside. Its undamaged part, or that of its backup if longer, takes its place.
    """
    found: list[StepLog] = []
    for source in (file, backup_of(file)):
        try:
            log, whole = _read(source)
        except ContentError as error:
            if source is file and (isinstance(error, TooNew) or error.problems[0].code == "unreadable"):
                raise
            continue
        if source is file and whole and not _was_cut(file):
            return log
        found.append(log)
    best = max((log for log in found if log.steps), key=lambda log: len(log.lines), default=None)
    kept = replace_damaged(file, None if best is None else lambda: content_of(best))
    if best is None:
        raise ContentError(
            Problem(str(file), 0, "save", f"This save is damaged, and there is no good copy. {kept}.")
        )
    message = f"This save is cut off or garbled. {kept}, and the game goes on from the last good step."
    warnings.append(Problem(str(file), 0, "save", message, "warning"))
    return best


def _was_cut(file: Path) -> bool:
    """Return whether the file was cut off exactly between two lines, which only its backup can show."""
    try:
        shorter = current_store().info(file).size < current_store().info(backup_of(file)).size
        return shorter and read_bytes(backup_of(file)).startswith(read_bytes(file))
    except OSError:
        return False


def list_saves() -> tuple[list[SaveSummary], list[Problem]]:
    """Return the saves, the latest first, and what is wrong with each file that cannot be listed."""
    saves, problems = [], list[Problem]()
    try:
        files = current_store().find(folder(), "[!.]*.save")
    except OSError as error:
        return [], [unreadable(folder(), error)]
    for file in files:
        try:
            saves.append(_summary_or_backup(file))
        except ContentError as error:
            problems += error.problems
    return sorted(saves, key=lambda saved: -saved.written), problems


def _summary_or_backup(file: Path) -> SaveSummary:
    try:
        return _summary(file, file)
    except TooNew:
        raise
    except ContentError:
        with suppress(ContentError):
            return _summary(file, backup_of(file))
        raise


def _summary(file: Path, source: Path) -> SaveSummary:
    try:
        with current_store().open(source) as opened:
            header = _header(file, split_lines(opened.readline())[0])
            info = current_store().info(source)
            for length in (_TAIL, info.size):
                opened.seek(max(0, info.size - length))
                lines = split_lines(opened.read())
                if last := next(filter(None, map(entry_of, reversed(lines))), None):
                    return SaveSummary(file, header, last, info.written)
    except OSError as error:
        raise ContentError(unreadable(file, error)) from None
    raise ContentError(Problem(str(file), 2, "save", "This save is damaged from its first step."))
