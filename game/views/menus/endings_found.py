"""The endings of an adventure that the player has found, and hints for the others."""

from collections.abc import Sequence

from game.engine.party.hero import Ending
from game.library.cover import WrittenEnding
from game.views.narration.passages import ENDINGS
from game.views.narration.words import count
from game.views.note_lists import Note, NoteList

_MAX_HINTS = 20


def endings_found(found: Sequence[Ending], written: Sequence[WrittenEnding], hints: bool = True) -> NoteList:
    """List the endings. One whose title has a part to fill in counts once, however it was filled."""
    unfound, titles = list(written), list[Note]()
    for ending in found:
        # A title with nothing to fill in is the surer match.
        fitting = sorted((one for one in written if one.fits(ending)), key=lambda one: len(one.pieces))
        exact = [one for one in fitting[:1] if len(one.pieces) == 1]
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
