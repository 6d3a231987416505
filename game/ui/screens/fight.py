"""A fight: the blows on the left, the ground on the right."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect

from game.engine.commands import Dash, Flee, Guard, Lead, Linger, Move, Retell, Strike
from game.engine.manoeuvres import Turn
from game.engine.options import Option
from game.engine.state import Fighter
from game.narration.foes import describe_foe
from game.narration.ground import TERRAINS, word_offset, word_outlook, word_terrain
from game.narration.words import capital
from game.play.ending_risk import felling_blow
from game.rules.plans import Action
from game.story.grid import Square
from game.ui import odds_panel, short_list
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.controls import ARROWS, CONFIRM
from game.ui.screens.on_ground import GroundScreen
from game.ui.sitting import Sitting
from game.ui.widgets import Row, Rows, Subhead, Widgets, numbered

_HOTKEYS: dict[type, str] = {
    Guard: "g",
    Flee: "f",
    Lead: "o",
    Linger: "a",
}  # for when they are too far down to have a number


class FightScreen(GroundScreen):
    def __init__(self, app: App, sitting: Sitting, leave: Callable[[], object]) -> None:
        super().__init__(app, sitting, leave)
        assert sitting.board is not None
        self.board = sitting.board
        self.square: Square | None = None  # the one pointed at, by mouse or by keys
        self._spoken: Square | None = None

    def settle(self) -> None:
        if self.sitting.board is not self.board:
            self.app.pop()

    def update(self, seconds: float) -> bool:
        if turn := self.turn:
            view, option = self.board.view, self.focused_option
            if (target := _target(option)) and not self.square:
                view.keep_in_view(turn.fight.fighter(target).square)
            view.keep_in_view(self.square if self.steering and self.square else turn.me.square)
        return super().update(seconds) | self.board.view.update(seconds)

    @property
    def turn(self) -> Turn | None:
        """The hero's turn, while it is theirs to take."""
        waiting = self.choosing and not self.sitting.busy and self.game.state.mode == "fight"
        return Turn(self.game.world, self.game.state) if waiting else None

    def news(self, again: bool) -> list[str]:
        told, turn = super().news(again), self.turn
        pointed = self.square if self.steering else None
        if turn and pointed and pointed != turn.me.square and (again or pointed != self._spoken):
            there = self.board.fighter_at(pointed)
            told.append(f"{word_offset(turn.me.square, pointed)}, {there.name if there else 'empty'}")
        self._spoken = pointed
        return told

    def steer(self) -> None:
        if turn := self.turn:
            self.steering, self.square = True, turn.me.square
            self.controls.closer |= self.hidden

    def stop_steering(self) -> None:
        self.steering, self.square, self.controls.closer = False, None, False

    def option_row(self, index: int, option: Option) -> Row:
        row = super().option_row(index, option)
        row.detail = row.detail if index or self.game.state.request else f"Advised · {row.detail}"
        row.hotkey = row.hotkey or _HOTKEYS.get(type(option.command), "")
        return row

    def is_short(self, ui: Widgets, rows: Rows, book: FRect) -> bool:
        return not self.game.state.request and short_list.needed(ui, rows, book)

    def options_height(self, ui: Widgets, rows: Rows, book: FRect) -> float:
        """The list gives way to a long round, to keep the player's roll in view, but keeps a few rows."""
        most = book.height * 0.7
        if self.is_short(ui, rows, book):
            return min(most, short_list.height(ui, rows, book.width))
        wanted = min(book.height * 0.5, book.height - 12 - self.sitting.page.fresh_height)
        least = min(most, short_list.height_of_first(ui, rows, book.width))
        return min(ui.rows_height(rows, book.width), max(book.height * 0.3, wanted, least))

    def draw_options(self, ui: Widgets, rows: Rows, book: FRect, box: FRect, only: int | None = None) -> None:
        if self.is_short(ui, rows, book):
            short_list.draw(ui, "options", rows, box, only)
        else:
            super().draw_options(ui, rows, book, box, only)

    def rows(self) -> Rows:
        rows, state = super().rows(), self.game.state
        if felling_blow(self.game.world, state):
            # The first row is the one that 1 and Enter take, and they are also for reading on.
            return numbered([row for row in reversed(rows) if isinstance(row, Row)])
        if state.request or not state.fight:
            return rows
        # What a narrator point can still change is only there for this turn, so it goes where it is seen.
        retells = {
            n: each.command for n, each in enumerate(self.game.options) if isinstance(each.command, Retell)
        }
        for count, index in enumerate(retells):
            key = (
                "n" if state.fight.fighter(state.fight.setbacks[retells[index].setback].actor).friend else "b"
            )
            row = rows.pop(index)
            assert isinstance(row, Row)
            rows.insert(1 + count, replace(row, hotkey=key))
        if state.fight.lingering:
            rows.insert(0, Subhead("Now move, or stay" if state.fight.acted else "Act, and then move"))
        if state.fight.acting.foe:
            rows.insert(0, Subhead(f"{state.fight.acting.name}'s turn"))
        return [
            *rows,
            Row(
                "move",
                "Choose a square",
                self.steer,
                "Move to it" if state.fight.acted else "Move or dash to it",
                "footsteps",
                "m",
            ),
        ]

    def handle(self, event: pygame.Event) -> None:
        turn = self.turn
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.point_at(self.board.view.square_at(self.controls.pointer))
            self.steering = self.steering and self.square is not None
        if (
            turn
            and self.square
            and event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
        ):
            self.press(turn, self.square)
        elif turn and self.square and self.steering and event.type == pygame.KEYDOWN:
            self.steer_by(turn, self.square, event)
        else:
            if event.type == pygame.KEYDOWN:
                self.square = None
            super().handle(event)

    def steer_by(self, turn: Turn, square: Square, event: pygame.Event) -> None:
        if event.key in ARROWS:
            x, y = (here + step for here, step in zip(square, ARROWS[event.key], strict=True))
            self.point_at((max(0, min(x, turn.grid.width - 1)), max(0, min(y, turn.grid.height - 1))))
        elif event.key in CONFIRM:
            self.press(turn, square)
        else:
            self.stop_steering()
            if event.key not in (pygame.K_ESCAPE, pygame.K_m):
                super().handle(event)

    def best_against(self, square: Square | None) -> int | None:
        """The first option that strikes, or dashes at, whoever stands there."""
        fighter = self.board.fighter_at(square)
        aimed = (n for n, option in enumerate(self.game.options) if fighter and _target(option) == fighter.id)
        return next(aimed, None)

    def point_at(self, square: Square | None) -> None:
        self.square = square
        if (index := self.best_against(square)) is not None:
            self.controls.go_to(f"option {index}")

    def press(self, turn: Turn, square: Square) -> None:
        if (index := self.best_against(square)) is not None:
            self.take(self.game.options[index].command)
        elif square in turn.footing.moves[1:]:
            self.take(Move(square))
        elif square in turn.footing.dashes[1:] and not turn.fight.acted:
            self.take(Dash(square))
        elif square != turn.me.square:
            return
        self.stop_steering()

    def attention(self) -> tuple[Fighter | None, bool, Option | None]:
        """Whoever is pointed at, whether it is a square that is meant, and otherwise the option."""
        pointed = self.board.fighter_at(self.square)
        on_ground = self.square is not None and (pointed is None or pointed.friend)
        return pointed, on_ground, None if on_ground else self.focused_option

    def draw_ground(self, ui: Widgets, paper: FRect) -> None:
        canvas, board = ui.canvas, self.board
        turn, (pointed, on_ground, option) = self.turn, self.attention()
        board.draw_ground(canvas, paper, turn.footing.moves if turn and turn.move_left else ())
        marked = pointed.id if pointed else _target(option)
        with canvas.clipped(board.view.window.inflate(12, 12)):
            if turn:
                self.draw_prospect(canvas, turn, self.square if on_ground else None, option)
            board.draw_tokens(canvas, marked)
            if self.square and self.steering:
                board.view.draw_cursor(canvas, self.square)

    def draw_panel(self, ui: Widgets, panel: FRect) -> None:
        canvas, turn, (pointed, on_ground, option) = ui.canvas, self.turn, self.attention()
        self.prepare(ui, panel)
        footer = odds_panel.word_forecast(self.forecast()) if turn else ""
        if turn and self.square and on_ground:
            with canvas.part("panel"):
                odds_panel.draw_words(canvas, panel, *self.word_square(turn, self.square), footer)
        elif (pointed and not (option and option.plan)) or not self.draw_roll_panel(ui, panel, footer):
            self.draw_foes(canvas, panel, pointed, footer)

    def prepare(self, ui: Widgets, panel: FRect) -> None:
        if self.game.state.mode != "fight":
            return
        if option := self.preparing(2):
            with ui.ahead():
                self.draw_option(ui, panel, option, odds_panel.word_forecast(self.forecast()))
        elif option := self.preparing(3):
            me = Turn(self.game.world, self.game.state).me
            self.board.unseen_from(getattr(option.command, "square", None) or me.square)

    def draw_prospect(self, canvas: Canvas, turn: Turn, square: Square | None, option: Option | None) -> None:
        """The way to the square pointed at or the option's own, and what can be seen from there."""
        goal = square or getattr(option and option.command, "square", None) or turn.me.square
        target = _target(option)
        if turn.grid.walkable(goal):
            action = getattr(option and option.command, "action", None)
            enemies = [each for each in turn.enemies if square or (action and each.id == target)]
            self.board.draw_sight(canvas, goal, enemies, cover=action in (None, Action.SHOOT))
        if goal in turn.footing.dashes:
            self.board.view.draw_path(canvas, turn.footing.walk(dashing=True).path(goal))

    def word_square(self, turn: Turn, square: Square) -> tuple[str, str]:
        title, *sentences = _of_square(turn, square)
        # The voice need say it only once.
        if self.steering and (square == turn.me.square or not self.app.settings.voice):
            sentences.append("Arrow keys choose a square, Enter goes there, and Esc goes back.")
        return title, " ".join(filter(None, sentences))

    def draw_foes(self, canvas: Canvas, box: FRect, pointed: Fighter | None, footer: str) -> None:
        fighters = [pointed] if pointed and not pointed.friend else self.board.fighters.values()
        foes = [(each, each.foe) for each in fighters if each.foe and not each.friend]
        few = len(foes) <= 3  # more leave no room to say how each fights
        lines = []
        for fighter, foe in foes:
            standing = self.board.standings[fighter.id]
            health = "out" if fighter.out else f"{standing.left} of {standing.full} {standing.unit}"
            manner = f" {describe_foe(foe, self.game.world.rules)}" if few and not fighter.out else ""
            lines.append(f"{capital(fighter.name)}: {health}.{manner}")
        odds_panel.draw_words(canvas, box, "Against you", ("\n" if few else " ").join(lines), footer)


def _of_square(turn: Turn, square: Square) -> tuple[str, ...]:
    """A title, and sentences, of which some may be empty."""
    terrain, outlook = turn.grid.terrain(square), word_outlook(turn, square)
    effect = word_terrain(terrain, turn.world.rules)
    if not turn.grid.walkable(square):
        return capital(TERRAINS[terrain]), f"It {effect}."
    if square == turn.me.square:
        return "Stay here", f"{turn.move_left} of {turn.me.pace} squares are left to move.", outlook
    ground = f"{capital(TERRAINS[terrain])} {effect}." if effect else ""
    if square in turn.footing.moves:
        cost = f"It takes {turn.footing.walk().costs[square]} of your {turn.move_left}"
        then = "and ends the turn" if turn.fight.acted else "and you can still act"
        return "Move here", f"{cost}, {then}.", ground, outlook
    if square in turn.footing.dashes and not turn.fight.acted:
        return "Dash here", "It takes a second move, and so ends your turn.", ground, outlook
    return "Out of reach", "You cannot get there this turn.", ground


def _target(option: Option | None) -> str | None:
    command = option.command if option else None
    if isinstance(command, Strike):
        return command.target
    return command.towards if isinstance(command, Dash) else None
