"""Holds what the screens of a game share: the top bar, the page, and the options under it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import NotAllowed, RuleBroken
from game.frontends.shared.page_parts import FOES_BEING_TRIED, FOES_COMING, has_odds
from game.frontends.shared.telling import READ_ON, STORY_FAULT
from game.frontends.window.app import App
from game.frontends.window.background_work import for_a_moment
from game.frontends.window.input.controls import Target
from game.frontends.window.panels import odds_panel, status_bar
from game.frontends.window.panels.running_head import RunningHead
from game.frontends.window.playback import Playback
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.screen import Screen
from game.frontends.window.screens.play.journal import JournalScreen
from game.frontends.window.screens.play.pause_menu import MenuScreen
from game.frontends.window.screens.play.roll_explanation import ExplanationScreen
from game.frontends.window.screens.play.sheet import SheetScreen
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.answer_box import AnswerBox
from game.frontends.window.widgets.dice_tray import DiceTray
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.session.commands import Action, Answer, MeetFoes, Outcome, PickOption, Rewind, Undo
from game.story.problems import ContentError
from game.views.narration.words import capital
from game.views.options import OptionView
from game.views.page import PageView
from game.views.tracking import ShownView

_LINE = 30
_STATUS_BAR = 480  # the room that the author's link leaves for it
_REWIND = 90  # the room for its link
_PREPARED_FIRST = 4  # the frame of a wait that prepares the first row; earlier ones are for the paper
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class PlayScreen(Screen):
    in_game = True
    draws_pictures = False
    keys: Sequence[tuple[str, str]] = (("Skip the dice", "Any key"),)

    def __init__(self, app: App, playback: Playback, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.playback = playback
        self.session = playback.session
        self.leave = leave
        self.choosing = False  # whether the options were in view when it was last drawn
        self.tray: DiceTray | AnswerBox | None = None  # while it is in view
        self._answer: AnswerBox | None = None  # it keeps what is typed until the story takes it
        self.page_box = FRect()  # where the page was last drawn
        self._counts_told: set[str] = set()
        # All that comes up after the dice is too much for one frame, so it is prepared while they roll.
        self._waited = 0  # frames

    @property
    def view(self) -> PageView:
        return self.session.view()

    def follow_settings(self) -> None:
        self.session.hide_odds = self.app.settings.hide_odds
        self.session.use_own_dice(self.app.setup.ask)

    def back(self) -> None:
        self.app.push(MenuScreen(self.app, self.session, self.leave))

    def settle(self) -> None:
        self.session.hide_odds = self.app.settings.hide_odds

    def holds_back(self, action: Action) -> bool:
        """Return whether to ignore a press, because it is only hurrying on and could end the game."""
        if not self.app.hurry.hurried or isinstance(action, Answer):  # Enter comes soon after a typed word.
            return False
        self.follow_settings()
        return self.session.could_end_game(action) and self.app.hurry.hold_back()

    def last_row(self, label: str, leave: Callable[[], object], detail: str = "") -> Row:
        """Return the row that leaves a finished game. A hurried press does not take it."""
        return Row("end", label, lambda: self.app.hurry.hold_back() or leave(), detail, hotkey="1")

    def take(self, action: Action) -> None:
        if self.holds_back(action):
            return
        try:
            if self.act(action):
                self._answer = None
        except NotAllowed as refusal:
            self.playback.tell(str(refusal))
        self.controls.start_over()

    def act(self, action: Action) -> Outcome | None:
        """Take a step. Raises NotAllowed; any other error is shown, and None is returned."""
        self.follow_settings()
        try:
            return self.playback.send(action)
        except ContentError as error:
            self.playback.show_afresh()
            self.app.push(ProblemsScreen(self.app, STORY_FAULT, error.problems))
        except RuleBroken as broken:
            if isinstance(action, Answer) and self._answer:
                self._answer.complaint = str(broken)
            else:
                self.playback.tell(str(broken))
        return None

    def rewind(self, step: int | None = None) -> None:
        """Go back to that step, or else by one step."""
        with suppress(NotAllowed):
            self.session.send(Undo() if step is None else Rewind(step))
            self.app.sounds.stop_story_sounds()
            self._answer = None
            self.playback.show_afresh()
            self.controls.start_over()

    def announcements(self, again: bool) -> list[str]:
        told = self.playback.announcements(again)
        if told and self.choosing and (again or self.view.fight) and not self.view.heroless:
            told.append(f"You: {self.playback.health.summary}")
        known = [each for each in self.counts if not each.is_chance or each.share is not None]
        counts = [f"{each.label}: {each.text}" for each in known]
        told += [count for count in counts if again or count not in self._counts_told]
        self._counts_told = set(counts)
        return told

    @property
    def counts(self) -> list[ShownView]:
        """Return what the story keeps in view, without any chance that has no figure to give."""
        shown = self.playback.shown.shown
        return [each for each in shown if not each.is_chance or has_odds(each)]

    def itemise(self, first: ShownView | None = None) -> None:
        """Say what goes into each running chance."""
        chances = [each for each in self.counts if each.is_chance]
        if rolls := [each.roll for each in chances if each.roll and (first is None or first.roll)]:
            self.app.push(
                ExplanationScreen(self.app, rolls, rolls.index(first.roll) if first and first.roll else 0)
            )
        elif shown := first or next(iter(chances), None):
            forecast = odds_panel.word_forecast(shown.forecast, ahead=True) or shown.text
            if shown.is_estimated_percent:
                forecast = f"Estimate: you win {shown.text} of such fights"
            words = f"{forecast}.\n{capital(shown.detail)}.".replace("….", "…")
            self.app.push(PromptScreen(self.app, shown.label, words, "Close"))

    def music(self) -> tuple[Path | None, Path | None]:
        """Return the tune and the bed. A change while the dice roll would give their result away."""
        playback = self.playback
        view = playback.shown if playback.busy or playback.board else self.view
        return self.session.path_of(view.music), self.session.path_of(view.ambience)

    def update(self, seconds: float) -> bool:
        was_busy = self.playback.busy
        moving = self.playback.update(seconds)
        self.app.play(self.playback.sounds())
        if self.playback.busy or self.view.mode == "foes":
            self.app.hurry.dice_are_rolling()
        return was_busy or moving

    def do_slow_work(self) -> bool:
        before = self.view
        more = for_a_moment(self.session.work)
        if before.mode == "foes" and not more:
            self.act(MeetFoes())
        changed = self.view is not before
        self.app.stale |= changed
        return more or changed

    def handle(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.KEYDOWN
        was_busy = self.playback.busy
        if pressed or event.type == pygame.MOUSEBUTTONDOWN:
            self.playback.skip()
        if was_busy:
            return
        if self.controls.enlarged:
            super().handle(event)
        elif pressed and event.key in _PAGES:
            self.playback.scroll(_PAGES[event.key] * max(1, min(8, len(self.playback.page.in_view) - 1)))
        elif event.type == pygame.MOUSEWHEEL:
            if not (self.choosing and self.controls.handle(event)):
                self.playback.scroll(-2 * event.y)
        elif not (self.tray and self.tray.handle(event, typing=self.controls.field is not None)):
            super().handle(event)

    def explain(self, entry: int | None = None) -> None:
        """Explain the roll at that place on the page, or else the one that has the focus, or the last."""
        made, index = self.playback.rolls, self.focused_index
        if self.view.dice_request:
            coming = self.view.waiting_roll
        else:
            coming = None if index is None else self.session.explain_option(index)
        rolls = [*made.values(), *([coming] if coming else [])]
        if self.session.hide_odds:
            rolls = [roll.without_odds() for roll in rolls]  # they may have been hidden since it was rolled
        if rolls:
            at = len(rolls) - 1 if entry is None else list(made).index(entry)
            self.app.push(ExplanationScreen(self.app, rolls, at))

    def open_sheet(self) -> None:
        self.follow_settings()
        if self.choosing:
            self.playback.page.following = True  # it has all been read, and the sheet may add to it
        self.app.push(SheetScreen(self.app, self.playback))

    def draw_option(self, ui: Widgets, box: FRect, index: int, footer: str) -> None:
        shows = self.view.options[index], self.session.explain_option(index), footer
        draw_cached(ui.canvas, "option", shows, box, lambda: odds_panel.draw_option(ui.canvas, box, *shows))

    def draw_roll_panel(self, ui: Widgets, box: FRect, footer: str) -> bool:
        """Explain the roll in hand, and return whether there is one."""
        view, index, option = self.view, self.focused_index, self.focused_option
        if view.waiting_roll and (self.choosing or self.tray):
            odds_panel.draw_roll(ui.canvas, box, view.waiting_roll)
        elif option and index is not None and (option.has_roll or option.leads_to_fight or view.fight):
            self.draw_option(ui, box, index, footer)
        else:
            return False
        lit = ui.controls.add(Target("panel", "", box, self.explain, focusable=False))
        if not footer:
            odds_panel.draw_hint(ui.canvas, box, lit)
        return True

    def draw_roll_column(self, ui: Widgets, footer: str) -> bool:
        """With large text, draw a roll's odds in the paper's place. Return whether that was done."""
        column = ui.tight_column
        with ui.canvas.part("right column"):
            return column is not None and self.draw_roll_panel(
                ui, odds_panel.box_without_paper(column), footer
            )

    @property
    def focused_index(self) -> int | None:
        return self.index_of(self.controls.focus) if self.choosing else None

    @property
    def focused_option(self) -> OptionView | None:
        return None if (index := self.focused_index) is None else self.view.options[index]

    def index_of(self, row_key: str | None) -> int | None:
        kind, _, number = (row_key or "").partition(" ")
        return int(number) if kind == "option" and int(number) < len(self.view.options) else None

    def option_row(self, index: int, option: OptionView) -> Row:
        action = partial(self.take, PickOption(index)) if option.enabled else None
        hotkey = str(index + 1) if index < 9 else ""
        return Row(f"option {index}", option.label, action, option.detail, option.icon, hotkey, option.chance)

    def rows(self) -> Rows:
        if self.view.mode == "foes":
            return [Row("foes", FOES_COMING, None, FOES_BEING_TRIED, "footsteps")]
        return [self.option_row(index, option) for index, option in enumerate(self.view.options)]

    def pass_gate(self) -> None:
        self.playback.pass_gate()
        self.controls.start_over()

    def read_on(self) -> None:
        self.playback.page.read_on()
        self.controls.start_over()

    def find_tray(self) -> DiceTray | AnswerBox | None:
        request, question = self.view.dice_request, self.view.ask
        if self.playback.gate:
            return None
        if question:
            if not (self._answer and self._answer.request == question):
                self._answer = AnswerBox(question, self.take)
            return self._answer
        if request is None:
            return None
        return self.tray if self.tray and self.tray.request is request else DiceTray(request, self.take)

    def draw_bar(self, ui: Widgets) -> None:
        app = self.app
        left = self.top_bar(ui, back="Menu")
        least = status_bar.LEAST - 30
        # Where only one of the two fits, it is Rewind.
        spare = least + _REWIND if self.session.can_rewind else least
        if not self.view.heroless:
            left = ui.link("Sheet", "c", left, self.open_sheet, least)
            ui.hotkey("Explain the roll", "x", self.explain)
        left = ui.link(
            "Journal", "j", left, lambda: app.push(JournalScreen(app, self.session, self.rewind)), spare
        )
        if self.session.can_rewind:
            left = ui.link("Rewind", "z", left, self.rewind, least)
        if app.open_panel:
            left = ui.link("Author", "f2", left, app.open_panel, _STATUS_BAR + 100)
        self.playback.draw_status_bar(ui.canvas, left)

    def draw_running_head(self, ui: Widgets, box: FRect) -> FRect:
        """Draw the story's counts at the top of the box, and return the rest of it."""
        if not (counts := self.counts):
            return box
        canvas, top = ui.canvas, box.move(0, -4 if ui.canvas.cramped else -12)
        head = RunningHead(canvas, top, counts)
        with canvas.part("counts"):
            draw_cached(canvas, "running head", counts, top, lambda: head.draw(canvas))
        for number, (shown, place) in enumerate(head.items):
            if shown.is_chance:
                ui.controls.add(
                    Target(f"chance {number}", "", place, partial(self.itemise, shown), focusable=False)
                )
        if any(shown.is_chance for shown in counts):
            ui.hotkey("Itemise the running chance", "i", self.itemise)
        return FRect(box.x, top.y + head.height, box.width, box.bottom - top.y - head.height)

    def draw_page(self, ui: Widgets, view: FRect, more: bool) -> None:
        playback, page = self.playback, self.playback.page
        with ui.canvas.part("page"):
            start, share = page.draw(ui.canvas, view, more)
        for entry, strip in page.in_view:
            if entry in playback.rolls:
                ui.controls.add(
                    Target(f"roll {entry}", "", strip, partial(self.explain, entry), focusable=False)
                )
        if start or page.scrolled_back:
            ui.scrollbar("page", view, start, share, lambda units: playback.scroll(round(units / _LINE)))

    def draw_book(self, ui: Widgets, box: FRect) -> None:
        playback, page = self.playback, self.playback.page
        self.draw_bar(ui)
        box = self.draw_running_head(ui, box)
        box = FRect(box.topleft, (box.width, box.height - ui.warning(self.view.warning, box)))

        def room_above(rows: Rows) -> float:
            # A long list of options takes the room that a short page does not need.
            spare = box.height - max(page.fresh_height + 12, box.height / 5)
            return box.height - min(ui.rows_height(rows, box.width), max(box.height * 0.56, spare)) - 12

        tray = self.find_tray()
        gate: Rows = [Row("gate", playback.gate, self.pass_gate, hotkey="1")]
        rows: Rows = []
        if not tray:
            rows = gate if playback.gate else self.rows()
        page.alone, page.with_pictures = ui.one_column, ui.one_column and self.draws_pictures
        page.lay_out(ui.canvas, box.width)
        room = max(box.height / 4, box.height - tray.height(ui, box.width) - 12) if tray else room_above(rows)
        if more := page.overflows(room):
            rows = [Row("more", READ_ON, self.read_on, hotkey="1")]
            room = room_above(rows)
        view = self.page_box = FRect(box.topleft, (box.width, room))
        self.draw_page(ui, view, more)
        self.tray = None if more or playback.busy else tray
        self.choosing = not (more or playback.gate or playback.busy or tray)
        below = FRect(box.x, view.bottom + 12, box.width, box.height - view.height - 12)
        if self.tray:
            with ui.scrolling("tray", below, self.tray.height(ui, box.width)) as whole:
                self.tray.draw(ui, whole)
        elif not playback.busy:
            if self.controls.focus is None:  # left to find its own place, it would cost a second drawing
                self.controls.go_to(_first_open(rows))
            ui.rows("options", rows, below)
        self._waited = self._waited + 1 if playback.nearly_told and not (more or tray) else 0
        if 0 <= (number := self._waited - _PREPARED_FIRST) < len(rows):
            with ui.prerendering(_first_open(rows)) as unseen:
                unseen.rows("options", rows, below, only=number)


def _first_open(rows: Rows) -> str | None:
    return next((row.key for row in rows if isinstance(row, Row) and row.action), None)
