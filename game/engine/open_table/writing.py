"""The moves that write the player's own words in the journal, and that close a chapter."""

import unicodedata

from msgspec.structs import replace

from game.engine import events
from game.engine.open_table.moves import CloseChapter, Write
from game.engine.open_table.notebook import Notebook
from game.engine.party import narrator_points
from game.engine.party.hero import Ending
from game.engine.state import Page, State
from game.engine.step_draft import Draft
from game.errors import NotAllowed
from game.rules import fields
from game.story.scenario import AWARDS
from game.story.text import Span

MAX_TITLE_LENGTH = 120


def clean_line(text: str) -> str:
    """Return the text as one line. Control characters are left out, since a refusal would lose the rest."""
    letters = (char for char in text if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join("".join(letters).split()))


def notebook_of(state: State) -> Notebook:
    assert state.notebook is not None
    return state.notebook


def update_notebook(draft: Draft, **changes: object) -> None:
    draft.change(notebook=replace(notebook_of(draft.state), **changes))


def write(draft: Draft, move: Write) -> None:
    paragraphs = [line for line in map(clean_line, move.text.splitlines()) if line]
    if not paragraphs:
        raise NotAllowed("There are no words to write.")
    for paragraph in paragraphs:
        draft.report(events.ProseShown((Span(paragraph),)))
    if not notebook_of(draft.state).written:
        update_notebook(draft, written=True)


def open_chapter(draft: Draft) -> None:
    heading = f"Chapter {notebook_of(draft.state).chapter}"
    draft.change(page=Page(heading))
    draft.report(events.SceneEntered(heading))


def close_chapter(draft: Draft, move: CloseChapter) -> None:
    notebook, switches = notebook_of(draft.state), draft.rules.switches
    if move.kind not in AWARDS:
        raise NotAllowed("A chapter ends in victory, in defeat, or in some other way.")
    if not notebook.written:
        raise NotAllowed("Nothing is written in this chapter yet, so there is nothing to close.")
    title = fields.line_of_text(clean_line(move.title), "A chapter's title", MAX_TITLE_LENGTH)
    worth = AWARDS[move.kind] if switches.advancement else 0
    draft.report(events.ChapterClosed(notebook.chapter, Ending(move.kind, title), worth))
    update_notebook(draft, chapter=notebook.chapter + 1, written=False, earned=notebook.earned + worth)
    draft.change(points=max(draft.state.points, narrator_points.starting_points(switches)))
    open_chapter(draft)
