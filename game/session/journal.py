"""The whole playthrough so far, to read back or to export."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine import events
from game.saves.step_log import Entry
from game.session.exports import write_export
from game.session.game import Game
from game.story.text import Span
from game.views.beats import Beat, retold_beats
from game.views.export import journal
from game.views.journal_notes import JournalNotes
from game.views.narration.narrator import narrate_step
from game.views.narration.open_table import word_chapter
from game.views.narration.passages import Chosen, Jotting, Passage
from game.views.narration.table_journal import table_passages

_NO_NOTES = JournalNotes()


class Chapter(Struct, frozen=True):
    """The steps from one that came to a new scene up to the next that did."""

    heading: str
    first: int
    end: int
    passed: tuple[str, ...] = ()  # the scenes that its first step went through on the way


class PastStep(Struct, frozen=True):
    beats: tuple[Beat, ...]
    turned_page: bool  # walking, or using the pack, does not


class Journal:
    def __init__(self, game: Game, hide_odds: bool = False) -> None:
        self._game, self._hide_odds = game, hide_odds

    def __len__(self) -> int:
        """Return the number of steps, counting the one that started the game."""
        return len(self._game.history.steps)

    def undos_to(self, step: int) -> int:
        """Return how many steps `Undo` must take back to return to this one."""
        return sum(stop >= step for stop in self._game.stops())

    def chapters(self) -> list[Chapter]:
        steps, at_table = self._game.history.steps, self._game.state.notebook
        firsts = [step for step in steps if step.opens or not step.depth]
        ends = [*(step.depth for step in firsts[1:]), len(steps)]
        titles = {end: word_chapter(closed) for end in ends if at_table for closed in self._closing(end)}
        spans = zip(firsts, ends, strict=True)
        return [Chapter(titles.get(end, step.scene), step.depth, end, step.opens[:-1]) for step, end in spans]

    def steps(self, first: int, end: int | None = None) -> list[PastStep]:
        """Return those steps, to put back on the page."""
        found = []
        for step in self._game.history.steps[first:end]:
            chosen = [Beat(Chosen((Span(step.chose),)))] if step.chose else []
            beats = (*chosen, *self._beats(self._events_without_moves(step)))
            turned = step.chose or step.opens or step.mode not in ("story", "explore")
            found.append(PastStep(beats, bool(turned)))
        return found

    def current_page(self) -> list[Beat]:
        """Return all that has happened since the page last turned."""
        history, steps = self._game.history, self._game.history.steps
        turns = (step.depth for step in reversed(steps) if step.opens or step.chose or step.mode == "fight")
        earlier = [event for step in steps[next(turns, 0) : -1] for event in history.told(step)]
        return self._beats([*earlier, *self._game.events])

    def passages(self, first: int = 0, end: int | None = None) -> Iterator[Passage]:
        """Yield those steps as a text to read, with the player's notes."""
        game, notes = self._game, dict[int, list[Jotting]]()
        for note in game.history.log.notes:
            if not note.scrap:
                notes.setdefault(note.depth, []).append(Jotting(note.note))
        if game.state.notebook:
            yield from table_passages(game.world.rules, self._table_events(first, end, notes))
            return
        for step in game.history.steps[first:end]:
            if step.chose:
                yield Chosen((Span(step.chose),))
            yield from narrate_step(game.world.rules, self._events_without_moves(step))
            yield from notes.get(step.depth, ())

    def export(self, form: str, notes: JournalNotes = _NO_NOTES) -> str:
        """Write it as "md" or "html", and return a sentence that says where. Raises NotAllowed."""
        scenario, hero = self._game.world.scenario, self._game.state.hero.name
        title, passages = scenario.title, self.passages()
        name, byline = (title, "") if scenario.heroless else (f"{hero} {title}", f"As played by {hero}")
        if form == "md":
            return write_export(name, form, journal.as_markdown(title, byline, passages, notes))
        return write_export(name, form, journal.as_html(title, byline, passages, notes, scenario.folder))

    def _beats(self, happened: list[events.Event]) -> list[Beat]:
        return retold_beats(self._game.world, self._game.state, happened, self._hide_odds)

    def _events_without_moves(self, step: Entry) -> list[events.Event]:
        """Return the events of a step. Moves mean little without the ground."""
        told = self._game.history.told(step)
        return [event for event in told if not isinstance(event, events.Moved | events.Walked)]

    def _closing(self, depth: int | None) -> list[events.ChapterClosed]:
        """Return the end of a table's chapter, which is in the step that opens the next."""
        history = self._game.history
        steps = [] if depth is None else history.steps[depth : depth + 1]
        return [
            event for step in steps for event in history.told(step) if isinstance(event, events.ChapterClosed)
        ]

    def _table_events(
        self, first: int, end: int | None, notes: dict[int, list[Jotting]]
    ) -> Iterator[events.Event | Jotting]:
        history, earlier = self._game.history, self._closing(first)
        for step in history.steps[first:end]:
            yield from (event for event in history.told(step) if event not in earlier)
            yield from notes.get(step.depth, ())
        yield from self._closing(end)
