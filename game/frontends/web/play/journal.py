"""Shows the journal: aims and people, the story so far with places to rewind to, and the journey."""

from collections.abc import Callable
from functools import partial

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Field, Group, Page, Select
from game.frontends.web.menu_blocks import note_blocks
from game.frontends.web.play.boards import journey_board
from game.frontends.web.play.story_blocks import page_blocks
from game.frontends.web.screens.dialogs import ask
from game.session.commands import MAX_NOTE_LENGTH, AddNote
from game.session.session import Session
from game.session.transfers import Download
from game.views.beats import Beat
from game.views.export.journal import as_markdown
from game.views.menus.menu import Prompt
from game.views.narration.words import count


class JournalDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, session: Session, rewind: Callable[[int], object]) -> None:
        self._app, self._session, self._rewind = app, session, rewind
        self._tab, self._chapter, self._notes_added = "Story", -1, 0

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _open_chapter(self, index: int) -> None:
        self._chapter = index

    def _add_note(self) -> None:
        self._app.message = self._session.send(AddNote(self._app.fields.get("note", ""))).message
        self._chapter, self._notes_added = -1, self._notes_added + 1

    def _ask_to_rewind(self, step: int) -> None:
        about = f"That takes back {count(self._session.journal().undos_to(step), 'step')}."
        ask(self._app, Prompt("Rewind to here?", about, "Rewind"), lambda _: self._rewind(step))

    def _download(self) -> None:
        session, view = self._session, self._session.view()
        byline = "" if view.heroless else f"As played by {view.hero.name}"
        text = as_markdown(view.title, byline, session.journal().passages(), session.journal_notes())
        self._app.download(Download("journal.md", text))

    def draw(self) -> Page:
        notes = self._session.journal_notes()
        lists = {"Aims": notes.aims, "People": notes.people, "Map": notes.way}
        tabs = [
            Button(tab, Act(f"tab {tab}", partial(self._open_tab, tab)), pressed=tab == self._tab)
            for tab in ("Story", *filter(lists.__getitem__, lists))
        ]
        blocks = self._story() if self._tab == "Story" else note_blocks(lists[self._tab])
        if self._tab == "Map" and notes.journey:
            blocks.insert(
                0, Group("paper map", [journey_board(self._app.site, self._session, notes.journey)])
            )
        return Page(
            "journal", "Journal", "tall", [*([Group("tabs", tabs)] if len(tabs) > 1 else []), *blocks]
        )

    def _story(self) -> list[Block]:
        app, session, journal = self._app, self._session, self._session.journal()
        chapters = journal.chapters()
        chosen = self._chapter % len(chapters)
        headings = [f"{number}. {chapter.heading}" for number, chapter in enumerate(chapters, 1)]
        told: list[Block] = []
        for step in range(chapters[chosen].first, chapters[chosen].end):
            told += page_blocks(app, session, [*map(Beat, journal.passages(step, step + 1))], "small")
            if session.can_rewind and journal.undos_to(step) > journal.undos_to(step + 1):
                act = Act(f"rewind to {step}", partial(self._ask_to_rewind, step))
                told.append(Button("Rewind to here", act, "hourglass", style="link"))
        add = Act("add note", self._add_note)
        buttons = [
            Button("Download the journal", Act("download journal", self._download)),
            Button("Add the note", add),
        ]
        return [
            Select("Scene", headings, chosen, Act("chapter", self._open_chapter)),
            Group("book", told),
            Group(
                "rows",
                [Field("note", "A note of your own", MAX_NOTE_LENGTH, add)],
                key=str(self._notes_added),
            ),
            Group("buttons", buttons),
        ]
