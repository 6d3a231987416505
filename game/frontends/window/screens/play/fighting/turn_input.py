"""Turns the keys and the mouse into a fighter's turn: a square to act from, an action, and a target."""

from collections.abc import Callable
from functools import partial

import pygame

from game.frontends.shared.action_chips import free_options
from game.frontends.shared.selection import (
    DASH,
    HINT,
    MOVE,
    PLAY_OUT,
    Selection,
    aim_at,
)
from game.frontends.window.input.controls import ARROWS, CONFIRM, Action, Controls
from game.frontends.window.map.fight_board import FightBoard
from game.frontends.window.playback import Playback
from game.grid.grid import Square
from game.session import commands
from game.session.commands import GoToSquare, MakeMove, PickOption
from game.views.board.fight import FighterView

_AT_ONCE = ("guard", "flee", "end")  # These kinds of action have no target to confirm.


class TurnInput:
    """`mouse` and `key` return whether they have used the event."""

    def __init__(
        self,
        playback: Playback,
        board: FightBoard,
        controls: Controls,
        take: Callable[[commands.Action], object],
    ) -> None:
        self.playback, self.session, self.board = playback, playback.session, board
        self.controls, self.take = controls, take
        self.last_action = ""
        self._selection: Selection | None = None

    @property
    def selection(self) -> Selection | None:
        """What the player has picked, if the turn is theirs to take now."""
        turn = None if self.playback.busy or self.playback.gate else self.session.turn()
        if turn is None:
            return None
        if self._selection is None or self._selection.turn is not turn:
            self._selection = Selection(turn)
        return self._selection

    def mouse(self, selection: Selection, event: pygame.Event) -> bool:
        square = selection.cursor = self.board.view.square_at(self.controls.pointer)
        selection.fresh &= square is None and not any(
            target.focusable and target.visible.collidepoint(self.controls.pointer)
            for target in self.controls.targets
        )
        if aim_at(selection.action, square):
            selection.aimed = square
        if event.type == pygame.MOUSEMOTION:
            return False
        if event.button == pygame.BUTTON_RIGHT:
            return selection.take_back()
        if square and event.button == pygame.BUTTON_LEFT:
            self._press_square(selection, square)
            return True
        return False

    def key(self, selection: Selection, event: pygame.Event) -> bool:
        key, scroll = event.key, self.controls.scrolls.get("details")
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            return bool(scroll and not selection.fresh and scroll.by(60 if key == pygame.K_PAGEDOWN else -60))
        selection.fresh = False
        if key == pygame.K_ESCAPE:
            return selection.take_back()
        if selection.steering and (key in ARROWS or key in CONFIRM):
            square = selection.cursor or selection.square
            if key in CONFIRM:
                self._press_square(selection, square, by_keys=True)
            else:
                selection.move_cursor(square, ARROWS[key], self.board.grid)
            return True
        if not selection.steering:
            selection.cursor = None
        if selection.picked and key in CONFIRM:
            self._press_chip(selection, selection.picked)
            return True
        if selection.action and key in ARROWS:
            selection.next_aim(sum(ARROWS[key]))
            return True
        if key in ARROWS or key == pygame.K_TAB:
            selection.picked, selection.cursor = "", None
        return False

    def _press_chip(self, selection: Selection, key: str) -> None:
        """Pick an action or, if it is already picked, use it."""
        action, again = selection.find(key), selection.picked == key
        if action and (again or action.kind in _AT_ONCE):
            if aim := selection.aim_of(action):
                self.last_action = key if action.kind == "ability" else self.last_action
                self.take(MakeMove(aim.move))
        elif key == HINT and again:
            self.take(MakeMove(selection.turn.advice))
        elif (index := free_options(self.session.view().options).get(key)) is not None and (
            again or key != PLAY_OUT
        ):
            self.take(PickOption(index))
            if (after := self.selection) and after.turn.square == selection.turn.square:
                after.stand = selection.stand if selection.stand in after.turn.moves else None
        elif again:
            selection.take_back()
        else:
            selection.stand = None if key in (HINT, DASH) else selection.stand
            selection.pick(key)

    def _press_square(self, selection: Selection, square: Square, by_keys: bool = False) -> None:
        turn, fighter = selection.turn, self.board.fighter_at(square)
        way = turn.describe(square).reached_by
        if aim_at(selection.action, square):
            selection.aimed = square
            self._press_chip(selection, selection.picked)
        elif way == "dash" and selection.picked != DASH:
            selection.picked, selection.stand = DASH, None
        elif way and (square == selection.stand or turn.acted or selection.picked == DASH):
            self.take(GoToSquare(square))
        elif way or square == turn.square:
            selection.plan_walk(square)
            if by_keys:
                selection.cursor = None
                self.controls.go_to(None)
        elif not (fighter and fighter.friend) and not selection.action:
            self._pick_for(selection, square)

    def _pick_for(self, selection: Selection, square: Square) -> None:
        """Pick an action that can be used on a square: the last that was used, or else the first."""
        if key := selection.action_for(square, self.last_action):
            selection.pick(key)
            selection.aimed = square
            self.controls.go_to(selection.picked)

    def press_fighter(self, selection: Selection, fighter: FighterView) -> None:
        self._press_square(selection, selection.square if fighter.id == self.board.acting else fighter.square)

    def action_of(self, selection: Selection, key: str) -> Action:
        action, turn = selection.find(key), selection.turn
        barred = (action and action.barred) or not {MOVE: turn.moves, DASH: turn.dashes}.get(key, True)
        return None if barred else partial(self._press_chip, selection, key)
