"""What the story and fight screens share: the top bar, the page, and the options under it."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import pygame
from pygame import FRect

from game.engine.commands import Command
from game.engine.options import Option
from game.narration.captions import caption
from game.play.forecast import Forecast
from game.rules.errors import RuleBroken
from game.story.problems import Faulty
from game.story.text import Spans
from game.ui.app import App, Screen
from game.ui.hero_card import draw_vitals
from game.ui.screens.menu import MenuScreen
from game.ui.screens.sheet import SheetScreen
from game.ui.screens.trouble import TroubleScreen
from game.ui.sitting import Sitting
from game.ui.widgets import Row, Rows, Widgets

_THINKING = 0.012  # seconds of each frame that may go on forecasts
_LINE = 30
_PAGES = {pygame.K_PAGEUP: -8, pygame.K_PAGEDOWN: 8}


class TableScreen(Screen):
    def __init__(self, app: App, sitting: Sitting, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.game = sitting.game
        self.leave = leave
        self.choosing = False  # whether the options were in view when it was last drawn

    def back(self) -> None:
        self.app.push(MenuScreen(self.app, self.leave, finished=self.game.state.ending is not None))

    def take(self, command: Command, label: Spans = ()) -> None:
        try:
            self.sitting.take(command, label)
        except Faulty as faulty:
            self.app.push(
                TroubleScreen(self.app, "The story went wrong. You are where you were.", faulty.problems)
            )
        except RuleBroken as broken:
            self.sitting.tell(str(broken))
        self.controls.start_over()

    def forecasts(self) -> list[Forecast | None]:
        return [self.game.forecast(), *map(self.game.forecast, self.game.options)]

    def update(self, seconds: float) -> bool:
        was_busy = self.sitting.busy
        self.sitting.update(seconds)
        return was_busy

    def think(self) -> bool:
        unfinished = next((each for each in self.forecasts() if each and each.share is None), None)
        until = perf_counter() + _THINKING
        while unfinished and unfinished.share is None and perf_counter() < until:
            unfinished.work()
        return unfinished is not None

    def handle(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.KEYDOWN
        if self.sitting.busy:
            if pressed or event.type == pygame.MOUSEBUTTONDOWN:
                self.sitting.skip()
        elif pressed and event.key in _PAGES:
            self.sitting.page.scroll(_PAGES[event.key])
        elif event.type == pygame.MOUSEWHEEL:
            if not (self.choosing and self.controls.handle(event)):
                self.sitting.page.scroll(-2 * event.y)
        else:
            super().handle(event)

    @property
    def focused_option(self) -> Option | None:
        keyed = {f"option {index}": option for index, option in enumerate(self.game.options)}
        return keyed.get(self.controls.focus or "") if self.choosing else None

    def option_row(self, index: int, option: Option) -> Row:
        words = caption(self.game.world, self.game.state, option)
        action = partial(self.take, option.command, words.label) if option.enabled else None
        hotkey = str(index + 1) if index < 9 else ""
        return Row(f"option {index}", words.label, action, words.detail, words.icon, hotkey, option.chance)

    def rows(self) -> Rows:
        return [self.option_row(index, option) for index, option in enumerate(self.game.options)]

    def most_for_options(self, height: float) -> float:
        return height * 0.56

    def pass_gate(self) -> None:
        self.sitting.pass_gate()
        self.controls.start_over()

    def draw_book(self, ui: Widgets, box: FRect) -> None:
        sitting, page = self.sitting, self.sitting.page
        sheet = SheetScreen(self.app, self.game)
        left = ui.link("Sheet", "c", self.top_bar(ui, back="Menu"), partial(self.app.push, sheet))
        draw_vitals(ui.canvas, self.game.state.hero, sitting.standing, left)

        def room_above(rows: Rows) -> float:
            return box.height - min(ui.rows_height(rows, box.width), self.most_for_options(box.height)) - 12

        rows: Rows = [Row("gate", sitting.gate, self.pass_gate, hotkey="1")] if sitting.gate else self.rows()
        page.lay_out(ui.canvas, box.width)
        more = page.overflows(room_above(rows))
        if more:
            rows = [Row("more", "Read on", partial(page.read_on, room_above(rows)), hotkey="1")]
        view = FRect(box.topleft, (box.width, room_above(rows)))
        start, share = page.draw(ui.canvas, view, more)
        if start or page.scrolled_back:
            ui.scrollbar("page", view, start, share, lambda units: page.scroll(round(units / _LINE)))
        self.choosing = not (more or sitting.gate or sitting.busy)
        if not sitting.busy:
            ui.rows("options", rows, FRect(box.x, view.bottom + 12, box.width, box.height - view.height - 12))
