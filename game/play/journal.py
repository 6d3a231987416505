"""The whole playthrough, to read back or to export."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine import events
from game.narration import export
from game.narration.chronicle import chronicle
from game.narration.narrator import narrate
from game.narration.open_table import word_chapter
from game.narration.passages import Chosen, Jotting, Passage
from game.play.exports import write_export
from game.play.game import Game
from game.saves.ledger import Entry
from game.story.text import Span


class Chapter(Struct, frozen=True):
    """The steps from one that came to a new scene up to the next that did."""

    heading: str
    first: int
    end: int


def chapters(game: Game) -> list[Chapter]:
    steps = game.history.steps
    firsts = [each for each in steps if each.opens or not each.depth]
    ends = [*(each.depth for each in firsts[1:]), len(steps)]
    titles = {end: word_chapter(each) for end in ends if game.state.notebook for each in _closing(game, end)}
    spans = zip(firsts, ends, strict=True)
    return [Chapter(titles.get(end, each.scene), each.depth, end) for each, end in spans]


def told(game: Game, step: Entry) -> Iterator[tuple[Passage, events.Event | None]]:
    """One step's passages, each with its event. Moves are left out: they mean little without the ground."""
    if step.chose:
        yield Chosen((Span(step.chose),)), None
    for event in game.history.told(step):
        if not isinstance(event, events.Moved | events.Walked) and (
            passage := narrate(game.world.rules, event)
        ):
            yield passage, event


def passages(game: Game, first: int = 0, end: int | None = None) -> Iterator[Passage]:
    notes: dict[int, list[Jotting]] = {}
    for note in game.history.ledger.notes:
        if not note.scrap:
            notes.setdefault(note.depth, []).append(Jotting(note.note))
    if game.state.notebook:
        yield from chronicle(game.world.rules, _at_table(game, first, end, notes))
        return
    for step in game.history.steps[first:end]:
        yield from (passage for passage, _ in told(game, step))
        yield from notes.get(step.depth, ())


def _closing(game: Game, depth: int | None) -> list[events.Closed]:
    """The step that opens one of a table's chapters has closed the one before."""
    steps = [] if depth is None else game.history.steps[depth : depth + 1]
    return [each for step in steps for each in game.history.told(step) if isinstance(each, events.Closed)]


def _at_table(
    game: Game, first: int, end: int | None, notes: dict[int, list[Jotting]]
) -> Iterator[events.Event | Jotting]:
    earlier = _closing(game, first)
    for step in game.history.steps[first:end]:
        yield from (each for each in game.history.told(step) if each not in earlier)
        yield from notes.get(step.depth, ())
    yield from _closing(game, end)


def export_journal(game: Game, form: str) -> str:
    """As "md" or "html". Gives a sentence that says where it is. Raises NotAllowed."""
    title, hero = game.world.scenario.title, game.state.hero.name
    write = export.as_markdown if form == "md" else export.as_html
    return write_export(f"{hero} {title}", form, write(title, f"As played by {hero}", passages(game)))
