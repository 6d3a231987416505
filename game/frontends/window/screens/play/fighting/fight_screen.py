"""Shows a fight: the board, the bar of actions under it, and beside it the turn order and the blows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.frontends.shared.action_chips import Chip, free_options, list_chips
from game.frontends.shared.fighter_details import Details, word_turn
from game.frontends.shared.selection import (
    MOVE,
    Selection,
)
from game.frontends.window.app import App
from game.frontends.window.input.controls import Target
from game.frontends.window.panels import odds_panel
from game.frontends.window.playback import Playback
from game.frontends.window.screens.play.fighting import action_bar, board_drawing, details
from game.frontends.window.screens.play.fighting.attention import Attention, attend
from game.frontends.window.screens.play.fighting.turn_input import TurnInput
from game.frontends.window.screens.play.fighting.turn_order import TurnOrder
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.screens.play.roll_explanation import ExplanationScreen
from game.frontends.window.widgets.lists import Row, Rows, Widgets, numbered
from game.session import commands
from game.views.board.previews import Line
from game.views.narration.combat.goals import word_clock
from game.views.narration.ground import word_offset
from game.views.narration.words import capital

_MARGIN, _GAP = 12, 10
_SIDE_SHARE, _NARROWEST_SIDE, _WIDEST_SIDE = 0.33, 230, 460
_PANEL = 168  # The panel keeps this height, and takes more from the blows if it needs it.
_ROOMY = 400  # A shorter column has room for only one of the blows and the panel.
_NARROWEST_BOOK = 340


class FightScreen(PlayScreen):
    keys = (
        ("Pick an action, and then use it", "Its key, twice"),
        ("Next target, or next square", "Arrows"),
        ("Take back an action or a planned walk", "Esc, right click"),
        ("Skip the dice", "Any key"),
    )

    def __init__(self, app: App, playback: Playback, leave: Callable[[], object]) -> None:
        super().__init__(app, playback, leave)
        assert playback.board is not None
        self.board = playback.board
        self._input = TurnInput(playback, self.board, self.controls, self.take)
        self._chips: list[Chip] = []  # as they were last drawn
        self._bar_rows = 1  # The bar never shrinks, since the board would change its size.
        self._spoken: tuple[object, str] = None, ""

    @property
    def selection(self) -> Selection | None:
        return self._input.selection

    def attention(self, selection: Selection) -> Attention:
        focus = self.controls.focus or ""
        index = free_options(self.view.options).get(selection.picked or focus)
        return attend(selection, self.board, focus, None if index is None else self.view.options[index])

    def settle(self) -> None:
        super().settle()
        if self.playback.board is not self.board:
            self.app.pop()

    def update(self, seconds: float) -> bool:
        moving, view = super().update(seconds), self.board.view
        if selection := self.selection:
            self.arrows_move_on_map = bool(selection.picked)
            if selection.steering and selection.cursor:
                view.keep_in_view(selection.cursor)
            elif not selection.cursor:
                view.keep_in_view(selection.square)
                view.keep_in_view(self.attention(selection).target or selection.square)
        else:
            self.arrows_move_on_map = False
            if self.playback.nearly_told and (turn := self.session.turn()):
                turn.actions()  # The frame in which the turn comes up has enough to do.
        return moving | view.update(seconds)

    def announcements(self, again: bool) -> list[str]:
        told, board = super().announcements(again), self.board
        if (selection := self.selection) is None:
            return told
        if again or self._spoken[0] is not selection.turn:
            told += [f"Goal: {board.goal.text} {board.goal.progress}"] if board.goal else []
            told += filter(None, [word_clock(board.round)])
            told += [
                f"{capital(foe.name)}, {word_offset(selection.square, foe.square)}: {foe.intent.text}"
                for foe in board.fighters.values()
                if foe.intent
            ]
            told += [] if (me := board.fighters[board.acting]).is_hero else [word_turn(me)]
        attention = self.attention(selection)
        square, words = selection.cursor or attention.target, attention.details.spoken
        if square and square != selection.square:
            words = f"{word_offset(selection.square, square)}. {words}"
        on_board = selection.picked or selection.cursor or attention.fighter
        if on_board and (again or words != self._spoken[1]):
            told.append(words)
        self._spoken = selection.turn, words
        return told

    # Input

    def take(self, action: commands.Action) -> None:
        self.board.speeches = {}
        super().take(action)

    def explain(self, entry: int | None = None) -> None:
        selection = self.selection
        if entry is None and selection:
            preview, aim = (
                self.attention(selection).preview,
                selection.aim_of(selection.find(self.controls.focus)),
            )
            roll = (preview and preview.roll) or (aim and selection.turn.preview(aim.move).roll)
            if roll:
                made = (
                    one.without_odds() if self.session.hide_odds else one
                    for one in self.playback.rolls.values()
                )
                self.app.push(ExplanationScreen(self.app, [*made, roll], len(self.playback.rolls)))
                return
        super().explain(entry)

    def handle(self, event: pygame.Event) -> None:
        selection = self.selection
        if selection is None or self.controls.enlarged:
            super().handle(event)
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.playback.skip()
            self.board.speeches = {}
        if event.type == pygame.KEYDOWN:
            used = self._input.key(selection, event)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            used = self._input.mouse(selection, event)
        else:
            used = False
        if not used:
            super().handle(event)

    # Drawing

    def rows(self) -> Rows:
        rows = super().rows()
        if self.view.felling_blow:
            # The first row is the one that 1 and Enter take, and they are also for reading on.
            return numbered([row for row in reversed(rows) if isinstance(row, Row)])
        return rows

    def draw(self, ui: Widgets) -> None:
        canvas, selection = ui.canvas, self.selection
        whole = FRect(_MARGIN, 54, canvas.box.width - 2 * _MARGIN, canvas.box.height - 54 - 8)
        slim = whole.height < _ROOMY + 100
        if selection:
            pointed = self.board.fighter_at(selection.cursor)
            aimed = pointed.square if pointed and not pointed.friend else None
            self._chips = list_chips(selection, self.view.options, aimed)
        boxes = action_bar.lay_out(canvas, self._chips, whole.width - 10, slim)
        rows = round(boxes[-1].bottom / action_bar.height_of(1, slim) - 0.2) if boxes else 2
        self._bar_rows = max(self._bar_rows, rows, 2)
        bar = FRect(
            whole.x, 0, whole.width - 10, action_bar.height_of(min(self._bar_rows, 2 if slim else 3), slim)
        )
        bar.bottom = whole.bottom
        above = FRect(whole.topleft, (whole.width, bar.y - whole.y - 8))
        width = max(_NARROWEST_SIDE, min(_WIDEST_SIDE, whole.width * _SIDE_SHARE))
        side = FRect(above.right - width, above.y, width - 6, above.height)
        paper = FRect(above.topleft, (above.width - width - _GAP, above.height))
        if not (selection or (self.playback.busy and not self.playback.gate)):
            self._draw_question(ui, whole, paper)
            return
        self.draw_bar(ui)
        self.choosing, self.tray = selection is not None, None
        if self.controls.enlarged:
            self._draw_enlarged(ui, whole)
            return
        self._draw_actions(ui, bar, boxes, selection)
        attention = self.attention(selection) if selection else None
        self._draw_side(ui, side, selection, attention)
        self._draw_board(ui, paper, selection, attention)

    def _draw_board(
        self,
        ui: Widgets,
        paper: FRect,
        selection: Selection | None = None,
        attention: Attention | None = None,
    ) -> None:
        ratio = self.board.ratio_to_fit(paper, least=1 / ui.canvas.zoom)
        with ui.canvas.part("board"), ui.canvas.shrunk(ratio):
            paper = FRect(*(value / ratio for value in paper))
            if selection and attention:
                board_drawing.draw_turn(ui.canvas, self.board, paper, selection, attention)
            else:
                board_drawing.draw_telling(ui.canvas, self.board, paper)

    def _draw_question(self, ui: Widgets, whole: FRect, paper: FRect) -> None:
        """Draw the page with what it asks: to begin or go on, to keep a roll, or for the faces of dice."""
        book = FRect(paper.right + _GAP, whole.y + 4, whole.right - paper.right - _GAP - 6, whole.height - 4)
        if book.width < _NARROWEST_BOOK:
            book = ui.left_column()
            paper = FRect(book.right + 24, whole.y, whole.right - book.right - 24, whole.height)
        self.draw_book(ui, book)
        if self.controls.enlarged:
            paper = whole
        if paper.width > _NARROWEST_SIDE / 2:
            if (roll := self.view.waiting_roll) and not self.playback.gate:
                # It takes the bar's place where it can, so that the board keeps its size.
                told = Details(roll.title, tuple(map(Line, roll.summary.splitlines())))
                tall = min(whole.height / 2, details.height_of(ui.canvas, told, paper.width))
                top = min(paper.bottom + 8, whole.bottom - tall)
                below = FRect(paper.x, top, paper.width, whole.bottom - top)
                self._draw_details(ui, told, below)
                paper = paper.move_to(height=top - 8 - paper.y)
            self._draw_board(ui, paper)

    def _draw_actions(self, ui: Widgets, bar: FRect, boxes: list[FRect], selection: Selection | None) -> None:
        with ui.scrolling("actions", bar, boxes[-1].bottom if boxes else 0) as content:
            placed = [(chip, box.move(content.topleft)) for chip, box in zip(self._chips, boxes, strict=True)]
            if selection is None:
                for chip, box in placed:
                    action_bar.draw_chip_only(ui, chip._replace(picked=False), box, False, True)
                return
            if not self.controls.focus:
                able = [action.key for action in selection.actions if action.aims and action.kind != "guard"]
                first = self._input.last_action if self._input.last_action in able else next(iter(able), MOVE)
                self.controls.go_to(MOVE if selection.turn.acted else first)
            # The hint is last on the bar and first in the list, where it is the move that needs no thought.
            for chip, box in (placed[-1], *placed[:-1]):
                spoken = ""
                if self.app.settings.voice and chip.key == self.controls.focus:
                    about = self.attention(replace(selection, fresh=False)).details.lines
                    spoken = " ".join([chip.note and f"{chip.note}.", *(line.text for line in about)])
                action_bar.draw_chip(ui, chip, box, self._input.action_of(selection, chip.key), spoken)

    def _draw_side(
        self, ui: Widgets, side: FRect, selection: Selection | None, attention: Attention | None
    ) -> None:
        canvas = ui.canvas
        if self.counts and not canvas.cramped:  # They rise above the box, and the top bar is close.
            side = side.move_to(y=side.y + 8, height=side.height - 8)
        side = self.draw_running_head(
            ui, side.move_to(height=side.height - ui.warning(self.view.warning, side))
        )
        shown, fresh = attention and attention.details, bool(selection and selection.fresh)
        if shown and fresh and (forecast := odds_panel.word_forecast(self.view.forecast)):
            shown = shown._replace(lines=(*shown.lines, Line(f"{forecast}.".replace("….", "…"), "scales")))
        if side.height < _ROOMY:
            if shown and not fresh:
                self._draw_details(ui, shown, side)
            else:
                self._draw_blows(ui, side)
            return
        order = TurnOrder(canvas, self.board, side.width, side.height * 0.5)
        intents = board_drawing.intents_of(self.board, attention)
        press = partial(self._input.press_fighter, selection) if selection else None
        box = side.move_to(height=order.height)
        order.draw(ui, box, self.board.acting, intents, attention and attention.fighter, press)
        rest = FRect(side.x, box.bottom + _GAP, side.width, side.bottom - box.bottom - _GAP)
        if shown:
            height = min(
                rest.height, max(0 if fresh else _PANEL, details.height_of(canvas, shown, side.width))
            )
            self._draw_details(ui, shown, FRect(rest.x, rest.bottom - height, rest.width, height))
            rest.height -= height + _GAP
        if rest.height > 50:
            self._draw_blows(ui, rest)

    def _draw_details(self, ui: Widgets, shown: Details, box: FRect) -> None:
        details.draw(ui, shown, box)
        ui.controls.add(Target("panel", "", box, self.explain, focusable=False))

    def _draw_blows(self, ui: Widgets, box: FRect) -> None:
        self.playback.page.following = True
        self.playback.page.lay_out(ui.canvas, box.width)
        with ui.canvas.clipped(box.inflate(40, 12)):
            self.draw_page(ui, box.move_to(height=box.height - 6), False)

    def _draw_enlarged(self, ui: Widgets, whole: FRect) -> None:
        """Give the whole window to the turn order and the blows, for which a small one has no room."""
        left = whole.move_to(width=whole.width / 2 - 20)
        order = TurnOrder(ui.canvas, self.board, left.width, 10_000)
        order.draw(ui, left, self.board.acting, board_drawing.intents_of(self.board, None), None, None)
        self._draw_blows(ui, left.move_to(right=whole.right - 8))
