"""Shows the journal, in which every scene so far can be read, annotated, exported or returned to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.errors import NotAllowed
from game.frontends.window.app import App
from game.frontends.window.background_work import for_a_moment
from game.frontends.window.map.journey_map import draw_journey
from game.frontends.window.panels.note_lists import draw_note_lists, height_of
from game.frontends.window.panels.picture_frame import PictureFrame, frame_within
from game.frontends.window.render import theme
from game.frontends.window.render.paper import draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.layout import OFF_SCREEN, across
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.commands import MAX_NOTE_LENGTH, AddNote, ExportJournal
from game.session.session import Session
from game.story.text import Spans
from game.views.narration.passages import (
    Chosen,
    Heading,
    Illustration,
    Introduction,
    Jotting,
    Passage,
    Prose,
    as_text,
)
from game.views.note_lists import NoteList
from game.views.tracking import JourneyView

_LISTED = 40  # scenes at a time
_MAX_STEPS = 300  # of one scene on the paper; an export has them all
_CONTENTS, _NOTES, _WAY, _MAP_AND_LIST = 330, 720, 280, 900  # widths
_PICTURE = 270
_STORY = "Story"
_KEYS = {_STORY: "r", "Aims": "a", "People": "p", "Map": "m"}


def _words_and_style(passage: Passage) -> tuple[str | Spans, theme.TextStyle, str]:
    match passage:
        case Heading(text):
            return text, theme.NAME, theme.INK
        case Prose(spans):
            return spans, theme.BOOK, theme.INK
        case Chosen(label):
            return label, theme.ASIDE, theme.BLOOD
        case Illustration() | Introduction():
            return as_text(passage), theme.ASIDE, theme.FADED_INK
        case Jotting(text):
            return f"Your note: {text}", theme.STRONG, theme.FRIEND
    return as_text(passage), theme.SMALL, theme.FADED_INK


def _plate(passage: Passage) -> str:
    return passage.file if isinstance(passage, Illustration) else ""


class JournalScreen(Screen):
    closed_by = (pygame.K_j,)

    def __init__(self, app: App, session: Session, rewind: Callable[[int], object]) -> None:
        super().__init__(app)
        self.session, self.rewind = session, rewind
        self.journal = session.journal()
        self.chapters = self.journal.chapters()
        self.outcome = ""
        self.part = _STORY
        self.hidden = False  # the window has no room for the paper beside the contents
        self.open(len(self.chapters) - 1)

    def open(self, number: int) -> None:
        self.number, chapter = number, self.chapters[number]
        first = max(chapter.first, chapter.end - _MAX_STEPS)
        passages = list(self.journal.passages(first, chapter.end))
        self.passages = [one for one in passages if as_text(one) or _plate(one)]
        self.frames = {file: PictureFrame() for file in map(_plate, self.passages) if file}
        self.controls.go_to(f"scene {number}")
        self.controls.scrolls.pop("right column", None)

    def update(self, seconds: float) -> bool:
        changing = [frame.update(seconds) for frame in self.frames.values()]
        return any(changing)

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
            chapter = self.chapters[n]
            passed = f"By way of {', '.join(dict.fromkeys(chapter.passed))}" if chapter.passed else ""
            rows.append(Row(f"scene {n}", chapter.heading, partial(self.read, n), passed, note=note))
        if shown.stop < len(self.chapters):
            rows.append(Row("later", "Later scenes", partial(self.open, shown.stop)))
        return rows

    def turn_to(self, part: str) -> None:
        self.part = part
        self.controls.start_over()
        self.controls.go_to(f"part {part}")

    def do_slow_work(self) -> bool:
        before = self.session.view()
        more = bool(before.shown) and before.mode != "foes" and for_a_moment(self.session.work)
        self.app.stale |= self.session.view() is not before
        return more

    def draw(self, ui: Widgets) -> None:
        self.top_bar(ui, f"Journal: {self.session.view().title}")
        notes = self.session.journal_notes()
        parts = {_STORY: True, "Aims": notes.aims, "People": notes.people, "Map": notes.journey}
        if len(names := [name for name, has in parts.items() if has]) > 1:
            self.draw_tabs(ui, names)
        if self.part == "Map" and notes.journey:
            self.draw_map(ui, notes.journey, notes.way)
        elif self.part == _STORY:
            self.draw_story(ui)
        else:
            paper = ui.body.inflate(min(0, _NOTES - ui.body.width), 0)
            _draw_notes(ui, paper, notes.aims if self.part == "Aims" else notes.people)

    def draw_tabs(self, ui: Widgets, names: list[str]) -> None:
        for name in names:
            ui.hotkey(name, _KEYS[name], partial(self.turn_to, name))
        if self.controls.enlarged:
            return
        body, height = ui.body, 30 if ui.canvas.cramped else 36
        row = body.inflate(min(0, 130 * len(names) - body.width), 0)
        for name, box in zip(
            names, across(row, body.y - (0 if ui.canvas.cramped else 8), len(names), height), strict=True
        ):
            ui.chip(f"part {name}", name, box, partial(self.turn_to, name), name == self.part)
        ui.body = FRect(body.x, body.y + 38, body.width, body.height - 38)

    def draw_map(self, ui: Widgets, journey: JourneyView, way: tuple[NoteList, ...]) -> None:
        canvas, view, paper = ui.canvas, self.session.view(), ui.body.copy()
        if way:
            # Where the list has no room, it is still there for the voice.
            beside = paper.width >= _MAP_AND_LIST and not self.controls.enlarged
            _draw_notes(ui, paper.move_to(x=paper.x if beside else OFF_SCREEN, width=_WAY), way)
            if beside:
                paper = FRect(paper.x + _WAY + 16, paper.y, paper.width - _WAY - 16, paper.height)
        with canvas.part("map"):
            draw_journey(canvas, paper, journey, view.hero)

    def draw_story(self, ui: Widgets) -> None:
        canvas, (contents, paper) = ui.canvas, ui.contents_and_text(_CONTENTS)
        self.hidden = ui.right_column_hidden or canvas.settings.voice
        above = contents if ui.right_column_hidden or self.controls.enlarged else paper
        above.height -= 56
        buttons = across(above, above.bottom + 12, 4, 44)
        above.height -= ui.warning(self.outcome, above, theme.GOLD)
        ui.rows("scenes", self.rows(), contents)
        draw_paper(canvas, paper)
        area = paper.inflate(-56, -20) if canvas.cramped else paper.inflate(-96, -40)
        lines = [_words_and_style(passage) for passage in self.passages]
        files, art = list(map(_plate, self.passages)), min(_PICTURE, area.height * 0.7)
        # A plate is drawn, so only the voice needs its description.
        heights = [
            art * bool(file)
            + (canvas.height(words, style, area.width) + 9) * (not file or canvas.settings.voice)
            for (words, style, _), file in zip(lines, files, strict=True)
        ]
        with canvas.part("right column"), ui.scrolling_text("right column", area, sum(heights)) as text:
            y = text.y
            for (words, style, colour), file, height in zip(lines, files, heights, strict=True):
                if file:
                    room = frame_within(text.move_to(y=y, height=art - 10))
                    self.frames[file].draw(canvas, room, self.session.path_of(file), paper=False)
                    y, height = y + art, height - art
                if height and (canvas.settings.voice or (y < area.bottom and y + height > area.y)):
                    canvas.paragraph(words, FRect(text.x, y, text.width, height), style, colour)
                y += height
        behind = self.chapters[self.number].first < len(self.journal) - 1 and self.session.can_rewind
        ui.button("Rewind to here", buttons[0], self.go_back if behind else None)
        ui.button("Add a note", buttons[1], self.ask_for_note)
        verb = "As" if buttons[0].width < 130 else "Export"
        ui.button(f"{verb} Markdown", buttons[2], partial(self.export, "md"))
        ui.button(f"{verb} HTML", buttons[3], partial(self.export, "html"))


def _draw_notes(ui: Widgets, paper: FRect, lists: tuple[NoteList, ...]) -> None:
    canvas = ui.canvas
    draw_paper(canvas, paper)
    area = paper.inflate(-48, -24) if canvas.cramped or paper.width < _CONTENTS else paper.inflate(-96, -48)
    height, part = height_of(canvas, lists, area.width), "right column" if ui.controls.enlarged else ""
    with ui.scrolling_text("right column", area, height) as text, canvas.part(part):
        draw_note_lists(canvas, text, lists)
