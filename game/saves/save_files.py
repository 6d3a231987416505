"""Saved games on disk: saving by name, loading, and listing."""

import codecs
import hashlib
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import garbage_collector
from game.content.source import unreadable
from game.rules import fields
from game.saves.json_documents import TooNew
from game.saves.step_log import FORMAT, Entry, Header, StepLog, entry_of, is_sound, line_of
from game.saves.store import (
    backup_of,
    current_store,
    file_name,
    is_stored,
    read_bytes,
    replace_damaged,
    save_lock,
    set_aside,
    write_with_backup,
)
from game.story.names import key_of
from game.story.problems import ContentError, Problem

_VERSION = re.compile(rb'\s*\{\s*"format"\s*:\s*(\d{1,9})')
_TAIL = 1 << 14
_PROGRESS = ("points", "keepsakes", "adventures", "given_up")


class SaveSummary(Struct, frozen=True):
    """What a list of saves shows, from the two ends of the file."""

    file: Path
    header: Header
    last: Entry
    written: int  # in nanoseconds

    @property
    def in_progress(self) -> bool:
        """It is the autosave of a game that has not ended."""
        return not self.header.name and self.last.mode != "end"


def folder() -> Path:
    return current_store().home / "saves"


def save_name(name: str) -> str:
    """Raises RuleBroken."""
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
            other = _summary_or_its_spares(file).header
            if (key_of(other.scenario), other.name, _owner(other)) == (scenario, name, owner):
                return file
    return folder() / f"{file_name(name, unique)}.save"


def content_of(ledger: StepLog) -> bytes:
    return line_of(ledger.header) + b"".join(ledger.lines)


def _lines(raw: bytes) -> list[bytes]:
    """A copy that went through something that changes line ends is still whole."""
    return raw.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").splitlines(True) or [b""]


def save_as(ledger: StepLog, name: str) -> bool:
    """Write a named save, and return whether it replaced this hero's older one. Raises OSError, or TooNew.

    A damaged file is set aside, and not written over.
    """
    with save_lock():
        file = _named_file(ledger.header, name)
        if is_stored(file) and not _is_whole(file):
            set_aside(file)
        replaced = is_stored(file)
        write_with_backup(file, line_of(replace(ledger.header, name=name)) + b"".join(ledger.lines))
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
    if (version := _VERSION.match(line)) and int(version[1]) > FORMAT:
        cause = (
            f"A newer version of Long Odds stored this save (format {int(version[1])}). It is left as it is."
        )
        raise TooNew(Problem(str(file), 0, "save", cause))
    with suppress(msgspec.DecodeError):
        if is_sound(line):
            return msgspec.json.decode(line, type=Header)
    raise ContentError(Problem(str(file), 1, "save", "This save is damaged from its first line."))


def _read(file: Path) -> tuple[StepLog, bool]:
    """As much as is sound, and whether that is all of it."""
    try:
        first, *lines = _lines(read_bytes(file))
    except OSError as error:
        raise ContentError(unreadable(file, error)) from None
    ledger = StepLog(_header(file, first))
    with garbage_collector.paused():
        return ledger, ledger.read(lines) and bool(ledger.steps)


def load(file: Path, warnings: list[Problem]) -> StepLog:
    """A damaged file is set aside, and the most that is sound of it, or of its spare, takes its place."""
    found: list[StepLog] = []
    for source in (file, backup_of(file)):
        try:
            ledger, whole = _read(source)
        except ContentError as faulty:
            if source is file and (isinstance(faulty, TooNew) or faulty.problems[0].code == "unreadable"):
                raise
            continue
        if source is file and whole and not _was_cut(file):
            return ledger
        found.append(ledger)
    best = max((each for each in found if each.steps), key=lambda each: len(each.lines), default=None)
    kept = replace_damaged(file, None if best is None else lambda: content_of(best))
    if best is None:
        raise ContentError(
            Problem(str(file), 0, "save", f"This save is damaged, and there is no good copy. {kept}.")
        )
    message = f"This save is cut off or garbled. {kept}, and the game goes on from the last good step."
    warnings.append(Problem(str(file), 0, "save", message, "warning"))
    return best


def _was_cut(file: Path) -> bool:
    """Exactly between two lines, which only its spare can show."""
    try:
        shorter = current_store().info(file).size < current_store().info(backup_of(file)).size
        return shorter and read_bytes(backup_of(file)).startswith(read_bytes(file))
    except OSError:
        return False


def list_saves() -> tuple[list[SaveSummary], list[Problem]]:
    """The latest first, and what is wrong with each file that cannot be listed."""
    saves, problems = [], list[Problem]()
    try:
        files = current_store().find(folder(), "[!.]*.save")
    except OSError as error:
        return [], [unreadable(folder(), error)]
    for file in files:
        try:
            saves.append(_summary_or_its_spares(file))
        except ContentError as faulty:
            problems += faulty.problems
    return sorted(saves, key=lambda each: -each.written), problems


def _summary_or_its_spares(file: Path) -> SaveSummary:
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
            header = _header(file, _lines(opened.readline())[0])
            info = current_store().info(source)
            for length in (_TAIL, info.size):
                opened.seek(max(0, info.size - length))
                lines = _lines(opened.read())
                if last := next(filter(None, map(entry_of, reversed(lines))), None):
                    return SaveSummary(file, header, last, info.written)
    except OSError as error:
        raise ContentError(unreadable(file, error)) from None
    raise ContentError(Problem(str(file), 2, "save", "This save is damaged from its first step."))
