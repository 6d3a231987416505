"""The open table itself: the journal and a box to write in on the left, the notebook on the right."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine import events
from game.engine.open_table.moves import Close, TableMove, Write
from game.errors import NotAllowed
from game.frontends.window.app import App
from game.frontends.window.input.controls import Target, pressed
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.notebook import draw_notebook
from game.frontends.window.playback import Playback
from game.frontends.window.screens.open_table.foes import FoesScreen
from game.frontends.window.screens.open_table.notebook import (
    ChapterScreen,
    HealthScreen,
    NotebookScreen,
    PackScreen,
)
from game.frontends.window.screens.open_table.rolls import (
    CheckScreen,
    FreeDiceScreen,
    OracleScreen,
    PromptsScreen,
)
from game.frontends.window.screens.play.fight import FightScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.widgets.layout import GAP, across
from game.frontends.window.widgets.lists import Rows, Widgets
from game.frontends.window.widgets.text_area import WritingBox
from game.frontends.window.widgets.text_field import ENTER
from game.session.open_table.session import TableSession
from game.story.text import plain
from game.views.narration.open_table import word_pay
from game.views.narration.passages import Notice

_BOX = "What happens"
_LONGEST = 50_000
_BUTTON, _ACROSS = 36, 5


class OpenTableScreen(PlayScreen):
    keys = (("Write what is in the box", "Enter"), ("Leave the box, for the letter keys", "Tab"))

    def __init__(self, app: App, session: TableSession, leave: Callable[[], object]) -> None:
        super().__init__(app, Playback(session, session.resumed), leave)
        self.game = table = session._table
        self.draft = WritingBox(_LONGEST)
        self.draft.set(table.unfinished)
        wounds = "Pool" if self.playback.health.shared else "Hits"
        kinds = {
            "Ask": OracleScreen, "Draw": PromptsScreen, "Check": CheckScreen, "Dice": FreeDiceScreen,
            "Fight": FoesScreen, "Notes": NotebookScreen, "Pack": PackScreen, wounds: HealthScreen,
            "Chapter": ChapterScreen,
        }  # fmt: skip
        # They are kept, so that to close one loses nothing typed in it.
        self.forms = {label: kind(app, table, self.make) for label, kind in kinds.items()}

    def covered(self) -> None:
        self.game.keep_scrap(self.draft.text)

    def settle(self) -> None:
        super().settle()
        self.game.catch_up()
        if self.playback.board:
            self.app.push(FightScreen(self.app, self.playback, self.leave))

    def open(self, form: str) -> None:
        self.playback.skip()  # nothing moves under a form
        self.forms[form].open()

    def make(self, move: TableMove) -> None:
        """Raises NotAllowed or RuleBroken."""
        self.follow_settings()
        if self.app.hurry.hurried and self.session._could_end_game(move) and self.app.hurry.hold_back():
            raise NotAllowed("Nothing has been changed.")
        table = self.game
        self.playback.start_telling(self.view, self.session._take(move))
        if isinstance(move, Close) and table.payout and table.payout.worth:
            paid = word_pay(table.player.hero, table.payout.paid, table.payout.worth)
            self.playback.page.entries.append(Notice(paid, "upgrade", "good"))
        self.controls.start_over()

    def write(self) -> None:
        try:
            self.make(Write(self.draft.text))
        except NotAllowed:
            self.controls.go_to(_BOX)
        else:
            self.draft.set("")

    def rewind(self, depth: int | None = None) -> None:
        """A paragraph that is taken back goes into the box again, to be mended."""
        history = self.game.history
        last = history.steps[-1]
        super().rewind(depth)
        if depth is None and history.steps[-1] is not last:
            written = [
                plain(each.spans) for each in history.told(last) if isinstance(each, events.ProseShown)
            ]
            self.draft.set(" ".join(filter(None, (*written, self.draft.text))))

    def handle(self, event: pygame.Event) -> None:
        typing = self.controls.field is self.draft and not (self.draft.composing or self.controls.closer)
        if typing and pressed(event, *ENTER) and not self.playback.busy:
            self.write()
        else:
            super().handle(event)

    def rows(self) -> Rows:
        if self.game.state.ending:
            return [self.last_row("Leave the table", self.leave, "You have fallen. The journal is kept")]
        return super().rows()

    def draw(self, ui: Widgets) -> None:
        table, book = self.game, ui.book()
        self.playback.page.following = True
        if table.state.mode == "table":
            self.draw_journal(ui, book)
        else:
            self.draw_book(ui, book)
        if self.draw_roll_column(ui, ""):
            return
        with ui.leaf() as right:
            paper, panel = odds_panel.split(right)
            draw_notebook(ui.canvas, paper, table.notebook)
            if table.state.mode == "table":
                ui.controls.add(Target("paper", "", paper, partial(self.open, "Notes"), focusable=False))
            if not self.draw_roll_panel(ui, panel, ""):
                odds_panel.draw_chances(ui.canvas, panel, self.session.chances())

    def draw_journal(self, ui: Widgets, box: FRect) -> None:
        self.draw_bar(ui)
        self.tray, self.choosing = None, not self.playback.busy
        box = FRect(box.topleft, (box.width, box.height - ui.warning(self.game.warning, box)))
        buttons = box.bottom - 2 * _BUTTON - GAP
        height = self.draft.height(ui.canvas, box.width, 3 if ui.canvas.cramped else 6)
        field = FRect(box.x, buttons - GAP - height, box.width, height)
        self.playback.page.lay_out(ui.canvas, box.width)
        self.draw_page(ui, FRect(box.topleft, (box.width, field.y - 12 - box.y)), more=False)
        self.draft.draw(ui, _BOX, field, "Write what happens, and press Enter")
        places = [
            each for row in (0, 1) for each in across(box, buttons + row * (_BUTTON + GAP), _ACROSS, _BUTTON)
        ]
        ui.button(
            "Write", places[0], self.write if self.draft.text.strip() else None, main=True, default=False
        )
        for number, label in enumerate(self.forms, 1):
            ui.button(label, places[number], partial(self.open, label))
            ui.hotkey(label, f"f{number + 1}", partial(self.open, label))
