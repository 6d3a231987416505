"""Shows the journal, in which every scene so far can be read, annotated, exported or returned to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.errors import NotAllowed
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.render.paper import draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.layout import across
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.commands import MAX_NOTE_LENGTH, AddNote, ExportJournal
from game.session.session import Session
from game.story.text import Spans
from game.views.narration.passages import Chosen, Heading, Jotting, Passage, Prose, as_text

_LISTED = 40  # scenes at a time
_MAX_STEPS = 300  # of one scene on the paper; an export has them all
_CONTENTS = 330


def _set(passage: Passage) -> tuple[str | Spans, theme.TextStyle, str]:
    match passage:
        case Heading(text):
            return text, theme.NAME, theme.INK
        case Prose(spans):
            return spans, theme.BOOK, theme.INK
        case Chosen(label):
            return label, theme.ASIDE, theme.BLOOD
        case Jotting(text):
            return f"Your note: {text}", theme.STRONG, theme.FRIEND
    return as_text(passage), theme.SMALL, theme.FADED_INK


class JournalScreen(Screen):
    closed_by = (pygame.K_j,)

    def __init__(self, app: App, session: Session, rewind: Callable[[int], object]) -> None:
        super().__init__(app)
        self.session, self.rewind = session, rewind
        self.journal = session.journal()
        self.chapters = self.journal.chapters()
        self.outcome = ""
        self.hidden = False  # the window has no room for the paper beside the contents
        self.open(len(self.chapters) - 1)

    def open(self, number: int) -> None:
        self.number, chapter = number, self.chapters[number]
        first = max(chapter.first, chapter.end - _MAX_STEPS)
        self.passages = list(self.journal.passages(first, chapter.end))
        self.controls.go_to(f"scene {number}")
        self.controls.scrolls.pop("right column", None)

    def read(self, number: int) -> None:
        self.open(number)
        self.controls.enlarged = self.hidden

    def ask_for_note(self) -> None:
        about, field = "It goes in the journal, where you are now.", Field(MAX_NOTE_LENGTH)
        self.app.push(PromptScreen(self.app, "A note of your own", about, "Add it", self.note, field))

    def note(self, text: str) -> None:
        self.session.send(AddNote(text))
        self.open(len(self.chapters) - 1)

    def export(self, form: str) -> None:
        try:
            self.outcome = self.session.send(ExportJournal(form)).message
        except NotAllowed as refusal:
            self.outcome = str(refusal)

    def go_back(self) -> None:
        chapter = self.chapters[self.number]

        def done(_: str) -> None:
            self.back()
            self.rewind(chapter.first)

        about = "What came after is taken back. Your own notes stay, and the same choices roll the same dice."
        self.app.push(PromptScreen(self.app, f"Rewind to “{chapter.heading}”?", about, "Rewind", done))

    def rows(self) -> Rows:
        first = self.number // _LISTED * _LISTED
        shown = range(first, min(first + _LISTED, len(self.chapters)))
        rows: Rows = [Row("earlier", "Earlier scenes", partial(self.open, first - 1))] if first else []
        for n in shown:
            note = "open" if n == self.number else ""
            rows.append(Row(f"scene {n}", self.chapters[n].heading, partial(self.read, n), note=note))
        if shown.stop < len(self.chapters):
            rows.append(Row("later", "Later scenes", partial(self.open, shown.stop)))
        return rows

    def draw(self, ui: Widgets) -> None:
        canvas, (contents, paper) = ui.canvas, ui.contents_and_text(_CONTENTS)
        self.top_bar(ui, f"Journal: {self.session.view().title}")
        self.hidden = ui.right_column_hidden or canvas.settings.voice
        above = contents if ui.right_column_hidden or self.controls.enlarged else paper
        above.height -= 56
        buttons = across(above, above.bottom + 12, 4, 44)
        above.height -= ui.warning(self.outcome, above, theme.GOLD)
        ui.rows("scenes", self.rows(), contents)
        draw_paper(canvas, paper)
        area = paper.inflate(-56, -20) if canvas.cramped else paper.inflate(-96, -40)
        lines = [_set(passage) for passage in self.passages]
        heights = [canvas.height(words, style, area.width) + 9 for words, style, _ in lines]
        with canvas.part("right column"), ui.scrolling_text("right column", area, sum(heights)) as text:
            y = text.y
            for (words, style, colour), height in zip(lines, heights, strict=True):
                if canvas.settings.voice or (y < area.bottom and y + height > area.y):
                    canvas.paragraph(words, FRect(text.x, y, text.width, height), style, colour)
                y += height
        behind = self.chapters[self.number].first < len(self.journal) - 1 and self.session.can_rewind
        ui.button("Rewind to here", buttons[0], self.go_back if behind else None)
        ui.button("Add a note", buttons[1], self.ask_for_note)
        verb = "As" if buttons[0].width < 130 else "Export"
        ui.button(f"{verb} Markdown", buttons[2], partial(self.export, "md"))
        ui.button(f"{verb} HTML", buttons[3], partial(self.export, "html"))
