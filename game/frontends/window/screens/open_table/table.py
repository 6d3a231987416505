"""The open table itself: the journal and a box to write in on the left, and the notebook on the right."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.errors import NotAllowed
from game.frontends.window.app import App
from game.frontends.window.input.controls import Target, pressed
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.notebook import draw_notebook
from game.frontends.window.playback import Playback
from game.frontends.window.render import theme
from game.frontends.window.screens.open_table.table_form import TableFormScreen
from game.frontends.window.screens.play.fighting.fight_screen import FightScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.widgets.layout import GAP, across
from game.frontends.window.widgets.lists import Rows, Widgets
from game.frontends.window.widgets.text_area import TextArea
from game.frontends.window.widgets.text_field import ENTER
from game.session.open_table.commands import CloseChapter, TableCommand, Write
from game.session.open_table.forms.buttons import NOTES, table_forms
from game.session.open_table.session import TableSession
from game.views.narration.passages import Notice

_BOX_LABEL = "What happens"
_HOW_TO_BEGIN = (
    "You write this story. Draw a job or a place to start from, and type what happens. "
    "Ask when you want a yes or a no, and roll a Check when your hero takes a risk. "
    "Close the Chapter to earn advancement points."
)
_MAX_DRAFT_LENGTH = 50_000
_BUTTON_HEIGHT, _BUTTONS_PER_ROW = 36, 5


class OpenTableScreen(PlayScreen):
    keys = (("Write what is in the box", "Enter"), ("Leave the box, for the letter keys", "Tab"))
    session: TableSession

    def __init__(self, app: App, session: TableSession, leave: Callable[[], object]) -> None:
        super().__init__(app, Playback(session, session.resumed), leave)
        self.draft = TextArea(_MAX_DRAFT_LENGTH)
        self.draft.set(session.unfinished_scrap())
        self.forms = table_forms(session)  # They are kept, so that closing one loses nothing typed in it.

    def covered(self) -> None:
        self.session.keep_scrap(self.draft.text)

    def settle(self) -> None:
        super().settle()
        self.session.update_hero()
        if self.playback.board:
            self.app.push(FightScreen(self.app, self.playback, self.leave))

    def open_form(self, label: str) -> None:
        self.playback.skip()  # Nothing moves under a form.
        self.follow_settings()
        self.app.push(TableFormScreen(self.app, self.session, self.forms[label], self.send))

    def send(self, command: TableCommand) -> None:
        """Carry out a command, and start to tell what happens. Raises NotAllowed or RuleBroken."""
        self.follow_settings()
        if self.app.hurry.hurried and self.session.could_end_game(command) and self.app.hurry.hold_back():
            raise NotAllowed("Nothing has been changed.")
        before = self.view
        self.playback.start_telling(before, self.session.send(command))
        if isinstance(command, CloseChapter) and (pay := self.session.chapter_pay()):
            self.playback.page.entries.append(Notice(pay, "upgrade", "good"))
        self.controls.start_over()

    def write(self) -> None:
        try:
            self.send(Write(self.draft.text))
        except NotAllowed:
            self.controls.go_to(_BOX_LABEL)
        else:
            self.draft.set("")

    def rewind(self, step: int | None = None) -> None:
        """Go back. A paragraph that is taken back goes into the box again, so that it can be mended."""
        steps = len(self.session.journal())
        super().rewind(step)
        if step is None and len(self.session.journal()) < steps:
            self.draft.set(" ".join(filter(None, (self.session.taken_back.own_words, self.draft.text))))

    def handle(self, event: pygame.Event) -> None:
        typing = self.controls.field is self.draft and not (self.draft.composing or self.controls.enlarged)
        if typing and pressed(event, *ENTER) and not self.playback.busy:
            self.write()
        else:
            super().handle(event)

    def rows(self) -> Rows:
        if self.view.ending:
            return [self.last_row("Leave the table", self.leave, "You have fallen. The journal is kept")]
        return super().rows()

    def draw(self, ui: Widgets) -> None:
        can_write, book = self.view.mode == "table" and not self.view.options, ui.left_column()
        self.playback.page.following = True
        if can_write:
            self.draw_journal(ui, book)
        else:
            self.draw_book(ui, book)
        if self.draw_roll_column(ui, ""):
            return
        with ui.right_column() as right:
            paper, panel = odds_panel.split(right)
            draw_notebook(ui.canvas, paper, self.session.notebook())
            if can_write:
                ui.controls.add(Target("paper", "", paper, partial(self.open_form, NOTES), focusable=False))
            if not self.draw_roll_panel(ui, panel, ""):
                odds_panel.draw_chances(ui.canvas, panel, self.session.chances())

    def draw_journal(self, ui: Widgets, box: FRect) -> None:
        self.draw_bar(ui)
        self.tray, self.choosing = None, not self.playback.busy
        box = FRect(box.topleft, (box.width, box.height - ui.warning(self.view.warning, box)))
        buttons_top = box.bottom - 2 * _BUTTON_HEIGHT - GAP
        height = self.draft.height(ui.canvas, box.width, 3 if ui.canvas.cramped else 6)
        field = FRect(box.x, buttons_top - GAP - height, box.width, height)
        self.playback.page.lay_out(ui.canvas, box.width)
        self.draw_page(ui, FRect(box.topleft, (box.width, field.y - 12 - box.y)), more=False)
        self.draw_how_to_begin(ui, FRect(box.x, box.y + 52, box.width, field.y - 64 - box.y))
        self.draft.draw(ui, _BOX_LABEL, field, "Write what happens, and press Enter")
        tops = buttons_top, buttons_top + _BUTTON_HEIGHT + GAP
        places = [place for top in tops for place in across(box, top, _BUTTONS_PER_ROW, _BUTTON_HEIGHT)]
        write = self.write if self.draft.text.strip() else None
        ui.button("Write", places[0], write, main=True, default=False)
        for number, label in enumerate(self.forms, 1):
            ui.button(label, places[number], partial(self.open_form, label))
            ui.hotkey(label, f"f{number + 1}", partial(self.open_form, label))

    def draw_how_to_begin(self, ui: Widgets, box: FRect) -> None:
        """Say how to play, where the journal will be, until there is something in it."""
        if len(self.playback.page.entries) > 1:
            return
        for style in (theme.ASIDE, theme.SMALL):
            if ui.canvas.height(_HOW_TO_BEGIN, style, box.width) <= box.height:
                ui.canvas.paragraph(_HOW_TO_BEGIN, box, style, theme.MUTED)
                return
