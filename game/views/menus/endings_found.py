"""The endings of an adventure that the player has found, and hints for the others."""

import re
from collections.abc import Sequence

from game.engine.party.hero import Ending
from game.story.names import key_of
from game.story.scenario import KnownEnding
from game.views.narration.passages import ENDINGS
from game.views.narration.words import count
from game.views.note_lists import Note, NoteList

_MAX_HINTS = 20


def endings_found(found: Sequence[Ending], written: Sequence[KnownEnding], hints: bool = True) -> NoteList:
    """List the endings. One whose title has a part to fill in counts once, however it was filled."""
    unfound, titles = list(written), list[Note]()
    for ending in found:
        fitting = [one for one in written if _fits(one, ending)]
        exact = [one for one in fitting if "{" not in one.title]
        if match := next((one for one in exact or fitting if one in unfound), None):
            unfound.remove(match)
        if match or not fitting:
            titles.append(Note(ending.title, ENDINGS[ending.kind], mark="done"))
    hinted = [Note(one.hint, "not found", mark="unknown") for one in unfound if hints and one.hint]
    hinted = hinted[:_MAX_HINTS]
    notes = [*titles, *hinted]
    if others := len(unfound) - len(hinted):
        notes.append(Note(f"{count(others, 'more ending' if notes else 'ending')} to find", mark="unknown"))
    return NoteList(f"Endings found: {len(titles)} of {len(titles) + len(unfound)}", tuple(notes))


def _fits(written: KnownEnding, ending: Ending) -> bool:
    """Return whether a game that came to the written ending could have been given that title."""
    before, filled, rest = written.title.partition("{")
    title, start, end = _letters(ending.title), _letters(before), _letters(rest.rpartition("}")[2])
    return written.kind == ending.kind and (
        title.startswith(start) and title.endswith(end) if filled else title == start
    )


def _letters(text: str) -> str:
    """Return the text without what may differ between a title as it is written and as it is shown."""
    return re.sub(r"[\s*\\]", "", key_of(text))
