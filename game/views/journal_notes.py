"""What the journal keeps besides the story: aims and promises, counts, people and the journey."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.state import Goal
from game.views.narration.words import capital
from game.views.note_lists import Mark, Note, NoteList
from game.views.page import PageView
from game.views.tracking import JourneyView

_STATES: dict[str, tuple[Mark, str]] = {
    "open": ("open", "Aims and promises"),
    "done": ("done", "Done"),
    "failed": ("failed", "Failed"),
}


class JournalNotes(Struct, frozen=True):
    """Each part is empty if the story has nothing for it."""

    aims: tuple[NoteList, ...] = ()
    people: tuple[NoteList, ...] = ()
    way: tuple[NoteList, ...] = ()
    journey: JourneyView | None = None

    @property
    def lists(self) -> tuple[NoteList, ...]:
        return (*self.aims, *self.people, *self.way)


def journal_notes(page: PageView, path_of: Callable[[str], Path | None]) -> JournalNotes:
    goals = [
        NoteList(heading, tuple(Note(goal.text, mark=mark) for goal in page.goals if goal.state == state))
        for state, (mark, heading) in _STATES.items()
    ]
    counts = (Note(shown.label, shown.text, capital(shown.detail)) for shown in page.shown)
    people = (
        Note(capital(one.name), "", one.about, person=True, face=path_of(one.face)) for one in page.people
    )
    return JournalNotes(
        _filled(*goals, NoteList("How things stand", tuple(counts))),
        _filled(NoteList("People", tuple(people))),
        _filled(NoteList("The way you came", _way(page.journey))),
        page.journey and _only_to_look_at(page.journey),
    )


def promises(goals: Iterable[Goal]) -> NoteList:
    """List what came of each aim, at the end of a game."""
    # A story does not say which of its goals were promises, so the words must suit a plain aim too.
    came = {"open": "unfinished", "done": "done", "failed": "not done"}
    notes = (Note(goal.text, came[goal.state], mark=_STATES[goal.state][0]) for goal in goals)
    return NoteList("Aims and promises", tuple(notes))


def _only_to_look_at(journey: JourneyView) -> JourneyView:
    return replace(journey, places=tuple(replace(stop, option=None) for stop in journey.places))


def _way(journey: JourneyView | None) -> tuple[Note, ...]:
    if journey is None:
        return ()
    last = len(journey.passed) - 1
    return tuple(Note(name, "you are here" * (n == last)) for n, name in enumerate(journey.passed))


def _filled(*lists: NoteList) -> tuple[NoteList, ...]:
    return tuple(note_list for note_list in lists if note_list.notes)
