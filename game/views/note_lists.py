"""Lists with headings, as the journal, a cover and an ending's recap have them."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

Mark = Literal["", "open", "done", "failed", "unknown"]


class Note(Struct, frozen=True):
    text: str
    aside: str = ""  # a word or a figure at the end of the line
    detail: str = ""  # a line of its own, under the text
    mark: Mark = ""  # it repeats what the words say, so the terminal and the voice leave it out
    person: bool = False
    face: Path | None = None


class NoteList(Struct, frozen=True):
    heading: str
    notes: tuple[Note, ...]


def note_as_text(note: Note) -> str:
    words = f"{note.text} ({note.aside})" if note.aside else note.text
    return f"{words}: {note.detail}" if note.detail else words


def list_as_text(notes: NoteList) -> list[str]:
    """Return the heading and then each note, a line each."""
    return [f"{notes.heading}.", *map(note_as_text, notes.notes)]
