"""Shows a fight, with the blows on the left and the board on the right."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.input.controls import ARROWS, CONFIRM
from game.frontends.window.panels import odds_panel
from game.frontends.window.playback import Playback
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.screens.play.map_screen import GroundScreen
from game.frontends.window.widgets import compact_list
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets, numbered
from game.grid.grid import Square
from game.session.commands import GoToSquare, PickOption
from game.views.fight import FighterView, TurnView
from game.views.narration.ground import word_offset
from game.views.narration.words import capital
from game.views.options import OptionView

# These options have a letter, for when they are too far down the list to have a number.
_HOTKEYS = {"guard": "g", "flee": "f", "orders": "o", "act first": "a"}
_POINT_KEYS = {"redo miss": "n", "undo hit": "b"}


class FightScreen(GroundScreen):
    def __init__(self, app: App, playback: Playback, leave: Callable[[], object]) -> None:
        super().__init__(app, playback, leave)
        assert playback.board is not None
        self.board = playback.board
        self.square: Square | None = None  # the one pointed at, by mouse or by keys
        self._spoken: Square | None = None

    def settle(self) -> None:
        super().settle()
        if self.playback.board is not self.board:
            self.app.pop()

    def update(self, seconds: float) -> bool:
        if turn := self.turn:
            view, option = self.board.view, self.focused_option
            if (target := _target(option)) and not self.square:
                view.keep_in_view(self.board.fighters[target].square)
            view.keep_in_view(self.square if self.arrows_move_on_map and self.square else turn.square)
        return super().update(seconds) | self.board.view.update(seconds)

    @property
    def turn(self) -> TurnView | None:
        """Return the player's turn, if it is theirs to take now."""
        return self.session.turn() if self.choosing and not self.playback.busy else None

    def announcements(self, again: bool) -> list[str]:
        told, turn = super().announcements(again), self.turn
        pointed = self.square if self.arrows_move_on_map else None
        if turn and pointed and pointed != turn.square and (again or pointed != self._spoken):
            there = self.board.fighter_at(pointed)
            told.append(f"{word_offset(turn.square, pointed)}, {there.name if there else 'empty'}")
        self._spoken = pointed
        return told

    def steer(self) -> None:
        if turn := self.turn:
            self.arrows_move_on_map, self.square = True, turn.square
            self.controls.enlarged |= self.hidden

    def stop_steering(self) -> None:
        self.arrows_move_on_map, self.square, self.controls.enlarged = False, None, False

    def option_row(self, index: int, option: OptionView) -> Row:
        row = super().option_row(index, option)
        row.detail = row.detail if index or self.view.mode != "fight" else f"Advised · {row.detail}"
        row.hotkey = row.hotkey or _HOTKEYS.get(option.kind, "")
        return row

    def is_short(self, ui: Widgets, rows: Rows, book: FRect) -> bool:
        return self.view.mode not in ("roll", "dice", "foes") and compact_list.needed(ui, rows, book)

    def options_height(self, ui: Widgets, rows: Rows, book: FRect) -> float:
        """Return the list's height. It shrinks to keep a long round in view, but keeps a few rows."""
        most = book.height * 0.7
        if self.is_short(ui, rows, book):
            return min(most, compact_list.height(ui, rows, book.width))
        wanted = min(book.height * 0.5, book.height - 12 - self.playback.page.fresh_height)
        least = min(most, compact_list.height_of_first(ui, rows, book.width))
        return min(ui.rows_height(rows, book.width), max(book.height * 0.3, wanted, least))

    def draw_options(self, ui: Widgets, rows: Rows, book: FRect, box: FRect, only: int | None = None) -> None:
        if self.is_short(ui, rows, book):
            compact_list.draw(ui, "options", rows, box, only)
        else:
            super().draw_options(ui, rows, book, box, only)

    def rows(self) -> Rows:
        rows, view = super().rows(), self.view
        if view.felling_blow:
            # The first row is the one that 1 and Enter take, and they are also for reading on.
            return numbered([row for row in reversed(rows) if isinstance(row, Row)])
        if view.mode != "fight" or (fight := view.fight) is None:
            return rows
        # What a narrator point can still change is only there for this turn, so it goes where it is seen.
        changes = [(n, option.kind) for n, option in enumerate(view.options) if option.kind in _POINT_KEYS]
        for count, (index, kind) in enumerate(changes):
            row = rows.pop(index)
            assert isinstance(row, Row)
            rows.insert(1 + count, replace(row, hotkey=_POINT_KEYS[kind]))
        if fight.acting_first:
            rows.insert(0, Subhead("Now move, or stay" if fight.acted else "Act, and then move"))
        if not fight.acting.is_hero:
            rows.insert(0, Subhead(f"{fight.acting.name}'s turn"))
        return [
            *rows,
            Row(
                "move",
                "Choose a square",
                self.steer,
                "Move to it" if fight.acted else "Move or dash to it",
                "footsteps",
                "m",
            ),
        ]

    def handle(self, event: pygame.Event) -> None:
        turn = self.turn
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.point_at(self.board.view.square_at(self.controls.pointer))
            self.arrows_move_on_map = self.arrows_move_on_map and self.square is not None
        if (
            turn
            and self.square
            and event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
        ):
            self.press(turn, self.square)
        elif turn and self.square and self.arrows_move_on_map and event.type == pygame.KEYDOWN:
            self.steer_by(turn, self.square, event)
        else:
            if event.type == pygame.KEYDOWN:
                self.square = None
            super().handle(event)

    def steer_by(self, turn: TurnView, square: Square, event: pygame.Event) -> None:
        if event.key in ARROWS:
            x, y = (here + step for here, step in zip(square, ARROWS[event.key], strict=True))
            self.point_at(
                (max(0, min(x, self.board.grid.width - 1)), max(0, min(y, self.board.grid.height - 1)))
            )
        elif event.key in CONFIRM:
            self.press(turn, square)
        else:
            self.stop_steering()
            if event.key not in (pygame.K_ESCAPE, pygame.K_m):
                super().handle(event)

    def best_against(self, square: Square | None) -> int | None:
        """Return the index of the first option that strikes, or dashes at, whoever stands there."""
        fighter = self.board.fighter_at(square)
        aimed = (n for n, option in enumerate(self.view.options) if fighter and _target(option) == fighter.id)
        return next(aimed, None)

    def point_at(self, square: Square | None) -> None:
        self.square = square
        if (index := self.best_against(square)) is not None:
            self.controls.go_to(f"option {index}")

    def press(self, turn: TurnView, square: Square) -> None:
        if (index := self.best_against(square)) is not None:
            self.take(PickOption(index))
        elif turn.describe(square).reached_by:
            self.take(GoToSquare(square))
        elif square != turn.square:
            return
        self.stop_steering()

    def attention(self) -> tuple[FighterView | None, bool, OptionView | None]:
        """Return the fighter who is pointed at, whether a square is meant, and otherwise the option."""
        pointed = self.board.fighter_at(self.square)
        on_ground = self.square is not None and (pointed is None or pointed.friend)
        return pointed, on_ground, None if on_ground else self.focused_option

    def draw_ground(self, ui: Widgets, paper: FRect) -> None:
        canvas, board = ui.canvas, self.board
        turn, (pointed, on_ground, option) = self.turn, self.attention()
        board.draw_ground(canvas, paper, turn.moves if turn else ())
        marked = pointed.id if pointed else _target(option)
        with canvas.clipped(board.view.window.inflate(12, 12)):
            if turn:
                self.draw_prospect(canvas, turn, self.square if on_ground else None, option)
            board.draw_tokens(canvas, marked)
            if self.square and self.arrows_move_on_map:
                board.view.draw_cursor(canvas, self.square)

    def draw_panel(self, ui: Widgets, panel: FRect) -> None:
        canvas, turn, (pointed, on_ground, option) = ui.canvas, self.turn, self.attention()
        self.prepare(ui, panel)
        footer = odds_panel.word_forecast(self.view.forecast) if turn else ""
        if turn and self.square and on_ground:
            with canvas.part("panel"):
                odds_panel.draw_words(canvas, panel, *self.word_square(turn, self.square), footer)
        elif (pointed and not (option and option.has_roll)) or not self.draw_roll_panel(ui, panel, footer):
            self.draw_foes(canvas, panel, pointed, footer)

    def prepare(self, ui: Widgets, panel: FRect) -> None:
        if (turn := self.session.turn()) is None:
            return
        if (index := self.preparing(2)) is not None:
            with ui.prerendering():
                self.draw_option(ui, panel, index, odds_panel.word_forecast(self.view.forecast))
        elif (index := self.preparing(3)) is not None:
            self.board.unseen_from(self.view.options[index].square or turn.square)

    def draw_prospect(
        self, canvas: Canvas, turn: TurnView, square: Square | None, option: OptionView | None
    ) -> None:
        """Draw the way to the square pointed at, or to the option's own, and what can be seen from there."""
        goal, fight = square or (option and option.square) or turn.square, self.view.fight
        if fight and self.board.grid.walkable(goal):
            struck = _target(option) if option and option.kind in ("strike", "shot") else None
            enemies = [enemy for enemy in fight.enemies if square or enemy.id == struck]
            self.board.draw_sight(canvas, goal, enemies, cover=not (option and option.kind == "strike"))
        if path := turn.path_to(goal):
            self.board.view.draw_path(canvas, path)

    def word_square(self, turn: TurnView, square: Square) -> tuple[str, str]:
        about = turn.describe(square)
        title, sentences = about.title, list(about.sentences)
        # The voice need say it only once.
        if self.arrows_move_on_map and (square == turn.square or not self.app.settings.voice):
            sentences.append("Arrow keys choose a square, Enter goes there, and Esc goes back.")
        return title, " ".join(sentences)

    def draw_foes(self, canvas: Canvas, box: FRect, pointed: FighterView | None, footer: str) -> None:
        fighters = [pointed] if pointed and not pointed.friend else self.board.fighters.values()
        foes = [fighter for fighter in fighters if not fighter.friend]
        few = len(foes) <= 3  # more leave no room to say how each fights
        lines = []
        for foe in foes:
            health = "out" if foe.out else f"{foe.health.left} of {foe.health.full} {foe.health.unit}"
            manner = f" {foe.description}" if few and not foe.out else ""
            lines.append(f"{capital(foe.name)}: {health}.{manner}")
        odds_panel.draw_words(canvas, box, "Against you", ("\n" if few else " ").join(lines), footer)


def _target(option: OptionView | None) -> str | None:
    return option.target if option else None
