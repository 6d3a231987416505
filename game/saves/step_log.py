"""A playthrough as lines of JSON that are only ever added to. Each step holds what it changed."""

import re
import time
from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

FORMAT = 1
READER = "The reader"  # the name of whoever plays a story that has no hero
_SUM = b',"sum":"%08x"}\n'
_VERSION = re.compile(rb'\s*\{\s*"format"\s*:\s*(\d{1,9})')
_SUM_LENGTH = len(_SUM % 0)
_NOTHING, _NULL = Raw(b"[]"), Raw(b"null")


class Header(Struct, frozen=True):
    """The first line of a save, which says how the game began."""

    format: int
    scenario: str  # the scenario's id
    title: str
    path: str
    hero: dict[str, Any]  # the hero as they began the game
    hero_file: str  # the name of the hero's file in the roster; empty for a guest
    rules: dict[str, str]
    iron: bool = False
    name: str = ""  # empty for an autosave
    at: str | UnsetType = UNSET  # the scene that it was begun at, if not the story's own start
    playthrough: str | UnsetType = UNSET  # an id that its named saves share
    story: str | UnsetType = UNSET  # the whole text of a scenario that is in no file

    @property
    def hero_name(self) -> str:
        """Return who plays, or "" in a story that has no hero."""
        name = str(self.hero.get("name"))
        return "" if name == READER and not self.hero_file else name


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the log: a step, or a rewind if `back` is set, or the player's note if `note` is set.

    `depth` counts the steps before it. A step at a depth already reached replaces every step from there on.
    """

    depth: int
    time: int
    scene: str
    mode: str
    back: bool = False
    note: str = ""
    scrap: bool = False  # the note is a command that made no sense, kept so that its words are not lost
    chose: str = ""
    opens: tuple[str, ...] = ()  # the headings of the scenes that the step entered
    paid: tuple[int, int] | None = None  # at an ending that has been paid: its worth, and the points paid
    told: Raw = _NOTHING
    values: dict[str, Raw] = {}
    tables: dict[str, dict[str, Any]] = {}  # null takes a key out


class Snapshot(Struct, gc=False):
    """A game's state as it is stored. The values stay as JSON, since only the latest are ever read."""

    values: dict[str, Raw]
    tables: dict[str, Any]


_ENTRY = msgspec.json.Decoder(Entry)


def line_of(record: Header | Entry) -> bytes:
    body = msgspec.json.encode(record)[:-1]
    return body + _SUM % crc32(body)


def has_valid_checksum(line: bytes) -> bool:
    return line[-_SUM_LENGTH:] == _SUM % crc32(line[:-_SUM_LENGTH])


def format_of(line: bytes) -> int | None:
    """Return the format that a save's first line names, even if the rest of the line cannot be read."""
    return int(found[1]) if (found := _VERSION.match(line)) else None


def header_of(line: bytes) -> Header | None:
    try:
        return msgspec.json.decode(line, type=Header) if has_valid_checksum(line) else None
    except msgspec.DecodeError:
        return None


def entry_of(line: bytes) -> Entry | None:
    try:
        return _ENTRY.decode(line) if has_valid_checksum(line) else None
    except msgspec.DecodeError:
        return None


class StepLog:
    """A game's log. `steps` holds the steps that lead to the present, and `now` is the state after them."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.lines: list[bytes] = []  # every entry, including those that were rewound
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
        """Add the lines up to the first damaged one. Return whether all of them were added."""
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
        """Record the last `go_back`, so that it still holds when the save is loaded."""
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
        """Undo the steps after `depth`. The player's later notes are kept, and move to that step."""
        if len(self.steps) <= depth + 1:
            return
        while len(self.steps) > depth + 1:
            self.steps.pop()
            self._apply(self._undoing.pop())
        self.notes = [
            msgspec.structs.replace(note, depth=max(0, min(note.depth, depth))) for note in self.notes
        ]
        self._last_tables = {}

    def _apply(self, changes: Entry | Snapshot) -> Snapshot:
        """Apply the changes to `now`, and return the changes that undo them."""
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
