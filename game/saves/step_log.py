"""A playthrough as lines of JSON that are only ever added to. Each step holds what it changed."""

import time
from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

FORMAT = 1
_SUM = b',"sum":"%08x"}\n'
_SUM_LENGTH = len(_SUM % 0)
_NOTHING, _NULL = Raw(b"[]"), Raw(b"null")


class Header(Struct, frozen=True):
    format: int
    scenario: str  # its id
    title: str
    path: str
    hero: dict[str, Any]  # as they set out
    hero_file: str  # its name in the roster; none for a guest
    rules: dict[str, str]
    iron: bool = False
    name: str = ""  # none for an autosave
    at: str | UnsetType = UNSET  # the scene that it was begun at, if not the story's own start
    playthrough: str | UnsetType = UNSET  # an id that its named saves share


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """A step; or with `back`, a rewind to one; or with `note`, the player's own words after one.

    `depth` counts the steps before it. A step at a depth already reached replaces all from there.
    """

    depth: int
    time: int
    scene: str
    mode: str
    back: bool = False
    note: str = ""
    scrap: bool = False  # the note is a command that made no sense, kept so that its words are not lost
    chose: str = ""
    opens: tuple[str, ...] = ()  # the headings that it came to
    paid: tuple[int, int] | None = None  # at an ending that the hero has had: its worth, and what was paid
    told: Raw = _NOTHING
    values: dict[str, Raw] = {}
    tables: dict[str, dict[str, Any]] = {}  # null takes a key out


class Snapshot(Struct, gc=False):
    """Its values stay as JSON, since of all those in a long game only the last are ever read."""

    values: dict[str, Raw]
    tables: dict[str, Any]


_ENTRY = msgspec.json.Decoder(Entry)


def line_of(record: Header | Entry) -> bytes:
    body = msgspec.json.encode(record)[:-1]
    return body + _SUM % crc32(body)


def is_sound(line: bytes) -> bool:
    return line[-_SUM_LENGTH:] == _SUM % crc32(line[:-_SUM_LENGTH])


def entry_of(line: bytes) -> Entry | None:
    try:
        return _ENTRY.decode(line) if is_sound(line) else None
    except msgspec.DecodeError:
        return None


class StepLog:
    """`steps` are those that lead to the present, and `now` is what they add up to."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.lines: list[bytes] = []  # every entry, those since taken back too
        self.steps: list[Entry] = []
        self.notes: list[Entry] = []
        self.now = Snapshot({}, {})
        self._undoing: list[Snapshot] = []
        self._last_tables: dict[str, object] = {}

    @property
    def playthrough(self) -> str:
        """The id of the playthrough. A save whose header has none is known by its first step."""
        return self.header.playthrough or f"{crc32(self.header.scenario.encode() + self.lines[0]):08x}"

    def read(self, lines: Iterable[bytes]) -> bool:
        """As far as they are sound. True if that is all of them."""
        for line in lines:
            entry = entry_of(line)
            if entry is None:
                return False
            # A rewind or a note is at a step already taken, and a step may be the next.
            deepest = len(self.steps) - 1 if entry.back or entry.note else len(self.steps)
            if not 0 <= entry.depth <= deepest:
                return False
            self._take(entry, line)
        return True

    def add_step(self, snapshot: Snapshot, told: object, **fields: Any) -> None:
        now = self.now
        values = {name: new for name, new in snapshot.values.items() if now.values.get(name) != new}
        tables = {
            name: changes
            for name, table in snapshot.tables.items()
            if table is not self._last_tables.get(name)
            and (changes := _changes(now.tables.get(name, {}), table))
        }
        told = Raw(msgspec.json.encode(told))
        self._add(Entry(len(self.steps), int(time.time()), told=told, values=values, tables=tables, **fields))
        self._last_tables = snapshot.tables

    def add_note(self, note: str, scrap: bool = False) -> None:
        last = self.steps[-1]
        self._add(Entry(last.depth, int(time.time()), last.scene, last.mode, note=note, scrap=scrap))

    def add_rewind(self) -> None:
        """Makes a `go_back` last."""
        last = self.steps[-1]
        self._add(Entry(last.depth, int(time.time()), last.scene, last.mode, back=True))

    def _add(self, entry: Entry) -> None:
        self._take(entry, line_of(entry))

    def _take(self, entry: Entry, line: bytes) -> None:
        self.lines.append(line)
        if entry.note:
            self.notes.append(entry)
        elif entry.back:
            self.go_back(entry.depth)
        else:
            if entry.depth < len(self.steps):
                self.go_back(entry.depth - 1)
            self.steps.append(entry)
            self._undoing.append(self._apply(entry))

    def go_back(self, depth: int) -> None:
        """The player's notes stay, at the step that it goes back to."""
        if len(self.steps) <= depth + 1:
            return
        while len(self.steps) > depth + 1:
            self.steps.pop()
            self._apply(self._undoing.pop())
        self.notes = [
            msgspec.structs.replace(each, depth=max(0, min(each.depth, depth))) for each in self.notes
        ]
        self._last_tables = {}

    def _apply(self, changes: Entry | Snapshot) -> Snapshot:
        """Gives the changes that undo them."""
        values = self.now.values
        undoing = Snapshot({name: values.get(name, _NULL) for name in changes.values}, {})
        values.update(changes.values)
        for name, changed in changes.tables.items():
            table = self.now.tables.setdefault(name, {})
            undoing.tables[name] = {key: table.get(key) for key in changed}
            for key, value in changed.items():
                if value is None:
                    table.pop(key, None)
                else:
                    table[key] = value
        return undoing


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    held = old.get
    # The types are compared too, since Python takes 1 for True.
    changes = {
        key: value
        for key, value in new.items()
        if (was := held(key)) is not value and (was != value or type(was) is not type(value))
    }
    if len(old) + sum(key not in old for key in changes) > len(new):
        changes |= dict.fromkeys(old.keys() - new.keys())
    return changes
