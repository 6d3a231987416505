"""A fighter's turn, planned by touch: one tap shows what a move would do, and a second makes it."""

from collections.abc import Callable
from typing import NamedTuple

from game.frontends.shared.action_chips import free_options
from game.frontends.shared.board import fighter_at
from game.frontends.shared.fighter_details import (
    AFTER_ACTING,
    HINT_CAUTION,
    Details,
    describe_fighter,
    describe_option,
    word_turn,
)
from game.frontends.shared.selection import HINT, MOVE, Selection, aim_at
from game.frontends.web.app import App
from game.grid.grid import Square
from game.session.commands import Action, GoToSquare, MakeMove, PickOption
from game.session.session import Session
from game.views.board.fight import FighterView, FightView, TurnView
from game.views.board.previews import Line, Preview
from game.views.narration.ground import word_offset


class Attention(NamedTuple):
    details: Details
    preview: Preview | None = None
    square: Square | None = None
    action: Action | None = None  # what a second tap does
    verb: str = ""


class TurnPlan:
    def __init__(
        self, app: App, session: Session, fight: FightView, turn: TurnView, take: Callable[[Action], object]
    ) -> None:
        self._app, self._session, self._fight, self._take = app, session, fight, take
        self.selection = Selection(turn)
        self.favourite = ""  # the action that a tap on a foe picks, which is the last that was used
        self._tapped: Square | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.selection.picked or self.selection.stand or self.selection.cursor or self._tapped)

    def cancel(self) -> None:
        self.selection, self._tapped = Selection(self.selection.turn), None

    def confirm(self) -> None:
        if action := self.attention().action:
            self.favourite = self.selection.picked or self.favourite
            self._take(action)

    def press(self, key: str) -> None:
        """Pick a chip of the bar or, if it is picked already, use it."""
        selection = self.selection
        again, action = selection.picked == key, selection.find(key)
        selection.picked, selection.cursor, self._tapped = key, None, None
        selection.stand = None if key == HINT else selection.stand
        if again or (action and action.kind == "end"):
            self.confirm()
        else:
            self._speak()

    def tap(self, x: int, y: int) -> None:
        selection, square = self.selection, (x, y)
        selection.cursor = None
        if (now := self.attention()).action and now.square == square:
            self.confirm()
            return
        turn, self._tapped = selection.turn, square
        way, fighter = turn.describe(square).reached_by, self._fighter_at(square)
        if aim_at(selection.action, square):
            selection.aimed = square
        elif way == "dash" or (way and turn.acted):
            selection.picked, selection.stand = "", None
        elif way or square == turn.square:
            selection.plan_walk(square)
        elif fighter and fighter.friend:
            selection.picked = ""
        else:
            selection.picked = selection.action_for(square, self.favourite)
            selection.aimed = square
        self._speak()

    def next_target(self) -> None:
        self.selection.next_aim(1)
        self._speak()

    def arrow(self, across: int, down: int) -> None:
        """Look at the next square, without changing the plan. With no step, tap the one that is looked at."""
        selection = self.selection
        square = selection.cursor or self.attention().square or selection.square
        if not (across or down):
            self.tap(*square)
            return
        selection.move_cursor(square, (across, down), self._fight.grid)
        self._speak()

    def _speak(self) -> None:
        attention, here = self.attention(), self.selection.turn.square
        square = attention.square
        away = f"{word_offset(here, square)}." if square and square != here else ""
        self._app.spoken += [away, attention.details.spoken, attention.details.prompt]

    def _fighter_at(self, square: Square) -> FighterView | None:
        return fighter_at(self._fight.fighters, square)

    def attention(self) -> Attention:
        selection, turn = self.selection, self.selection.turn
        if selection.cursor:
            looked_at = self._on_square(selection.cursor)
            return looked_at._replace(
                details=looked_at.details._replace(prompt="Enter picks it."), action=None
            )
        if (action := selection.action) and (aim := selection.aim):
            preview, foe = turn.preview(aim.move), self._fighter_at(aim.square)
            about = describe_fighter(foe, None).lines if foe and not foe.friend else ()
            details = Details(preview.title, (*preview.lines, *about))
            return Attention(details, preview, aim.square, MakeMove(aim.move), preview.title)
        if action:
            lines = Line(f"{action.barred}.", "padlock", "strong"), Line(action.about, action.icon)
            return Attention(Details(action.name, tuple(line for line in lines if line.text)))
        if selection.picked == HINT:
            preview = turn.preview(turn.advice)
            details = Details(f"Hint: {preview.title}", (*preview.lines, Line(HINT_CAUTION, "light-bulb")))
            return Attention(details, preview, None, MakeMove(turn.advice), preview.title)
        options = self._session.view().options
        if (index := free_options(options).get(selection.picked)) is not None:
            details = describe_option(options[index])
            return Attention(details, action=PickOption(index), verb=details.title)
        if self._tapped:
            return self._on_square(self._tapped)
        if turn.acted:
            prompt = AFTER_ACTING
        elif selection.picked == MOVE:
            prompt = "Pick a square to walk to. One beyond the outline takes a dash."
        else:
            prompt = "Pick an action, a foe, or a square to act from."
        return Attention(Details(word_turn(self._fight.acting), selection.dangers, prompt))

    def _on_square(self, square: Square) -> Attention:
        turn = self.selection.turn
        if fighter := self._fighter_at(square):
            planned = turn.describe(self.selection.square)
            return Attention(
                describe_fighter(fighter, (planned.intents or {}).get(fighter.id)), planned, square
            )
        preview = turn.describe(square)
        prompt = (
            "Or pick an action, to use it from there."
            if preview.reached_by == "move" and not turn.acted
            else ""
        )
        walk = GoToSquare(square) if preview.reached_by else None
        return Attention(Details(preview.title, preview.lines, prompt), preview, square, walk, preview.title)
