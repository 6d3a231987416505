"""The journal: every scene so far, to read, annotate, export or go back to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine.commands import NotAllowed
from game.narration.passages import Chosen, Heading, Jotting, Passage, Prose, as_text
from game.play import journal
from game.play.game import LONGEST_NOTE, Game
from game.story.text import Spans
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.paper import draw_paper
from game.ui.screens.prompt import PromptScreen
from game.ui.typing_field import Field
from game.ui.widgets import Row, Rows, Widgets, across

_LISTED = 40  # scenes at a time
_MOST_STEPS = 300  # of one scene on the paper; an export has them all
_CONTENTS = 330


def _set(passage: Passage) -> tuple[str | Spans, theme.Type, str]:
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
    def __init__(self, app: App, game: Game, rewind: Callable[[int], object]) -> None:
        super().__init__(app)
        self.game, self.rewind = game, rewind
        self.chapters = journal.chapters(game)
        self.outcome = ""
        self.open(len(self.chapters) - 1)

    def open(self, number: int) -> None:
        self.number, chapter = number, self.chapters[number]
        first = max(chapter.first, chapter.end - _MOST_STEPS)
        self.passages = list(journal.passages(self.game, first, chapter.end))
        self.controls.go_to(f"scene {number}")

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_j:
            self.back()
        else:
            super().handle(event)

    def note(self, text: str) -> None:
        self.game.note(text)
        self.open(len(self.chapters) - 1)

    def export(self, form: str) -> None:
        try:
            self.outcome = journal.export_journal(self.game, form)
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
            rows.append(
                Row(
                    f"scene {n}",
                    self.chapters[n].heading,
                    partial(self.open, n),
                    note="open" * (n == self.number),
                )
            )
        return rows + [Row("later", "Later scenes", partial(self.open, shown.stop))] * (
            shown.stop < len(self.chapters)
        )

    def draw(self, ui: Widgets) -> None:
        app, canvas, body = self.app, ui.canvas, ui.canvas.body
        self.top_bar(ui, f"Journal: {self.game.world.scenario.title}")
        ui.rows("scenes", self.rows(), FRect(body.topleft, (_CONTENTS, body.height)))
        paper = FRect(body.x + _CONTENTS + 30, body.y, body.width - _CONTENTS - 30, body.height - 56)
        buttons = across(paper, paper.bottom + 12, 4, 44)
        paper.height -= ui.warning(self.outcome, paper, theme.GOLD)
        draw_paper(canvas, paper)
        area = paper.inflate(-96, -40)
        lines = [_set(each) for each in self.passages]
        heights = [canvas.height(words, style, area.width) + 9 for words, style, _ in lines]
        with ui.reading(f"text {self.number}", area, sum(heights)) as text:
            y = text.y
            for (words, style, colour), height in zip(lines, heights, strict=True):
                if y < area.bottom and y + height > area.y:
                    canvas.paragraph(words, FRect(text.x, y, text.width, height), style, colour)
                y += height
        behind = self.chapters[self.number].first < len(self.game.history.steps) - 1 and not self.game.iron
        ask = PromptScreen(
            app,
            "A note of your own",
            "It goes in the journal, where you are now.",
            "Add it",
            self.note,
            Field(LONGEST_NOTE),
        )
        ui.button("Rewind to here", buttons[0], self.go_back if behind else None)
        ui.button("Add a note", buttons[1], partial(app.push, ask))
        ui.button("Export Markdown", buttons[2], partial(self.export, "md"))
        ui.button("Export HTML", buttons[3], partial(self.export, "html"))
