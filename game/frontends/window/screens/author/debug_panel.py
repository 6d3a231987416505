"""The author's panel: the story's variables, its scenes, and how the next roll comes out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.author.hot_reload import debug_input
from game.author.hot_reload.watch import Watch
from game.engine.commands import DebugCommand, Force, JumpTo, SetVariable
from game.engine.debug_commands import OUTCOMES, written
from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.layout import GAP
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.frontends.window.widgets.text_field import ENTER, Field
from game.session.game import Game
from game.story.names import key_of
from game.story.problems import ContentError

_MAX_ROWS = 100
_FILTER = "Filter"


class PanelScreen(Screen):
    overlay = True
    closed_by = (pygame.K_F2,)

    def __init__(
        self,
        app: App,
        watch: Watch,
        meddle: Callable[[DebugCommand], object],
        start_again: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.watch, self.meddle, self.start_again = watch, meddle, start_again
        self.filter = Field(80)
        self.refusal = ""

    @property
    def game(self) -> Game:
        assert self.watch.game is not None
        return self.watch.game

    @property
    def takes_text(self) -> bool:
        """Whatever has the focus, typing goes to the filter."""
        return True

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key in ENTER and self.controls.focus == _FILTER:
            found = (row.key for row in (*self.scenes(), *self.variables()) if isinstance(row, Row))
            self.controls.go_to(next(found, _FILTER))
        elif event.type == pygame.TEXTINPUT and event.text.strip():
            self.controls.go_to(_FILTER)
            self.filter.handle(event)
        elif key is None or self.controls.focus == _FILTER or not pygame.K_a <= key <= pygame.K_z:
            super().handle(event)

    def do(self, command: DebugCommand) -> None:
        """It closes if the story has moved on."""
        fighting = self.game.state.fight is not None
        try:
            self.meddle(command)
        except (NotAllowed, RuleBroken, ContentError) as refusal:
            self.refusal = str(refusal)
            return
        self.refusal = ""
        ended = fighting and isinstance(command, Force) and command.outcome in OUTCOMES["fight"]
        if ended or isinstance(command, JumpTo):
            self.back()

    def change(self, key: str) -> None:
        value, name = self.game.state.variables[key], self.game.world.scenario.variables[key].name
        if isinstance(value, bool):
            self.do(SetVariable(key, not value))
            return

        def done(typed: str) -> None:
            self.meddle(debug_input.setting(self.game.world.scenario, key, typed))

        self.refusal = ""
        field, about = Field(debug_input.MAX_VALUE_LENGTH), f"It holds {debug_input.KINDS[type(value)]}."
        field.set(str(value))
        self.app.push(PromptScreen(self.app, f"Set {name}", about, "Set", done, field))

    def variables(self) -> Rows:
        declared, values = self.game.world.scenario.variables, self.game.state.variables
        rows: Rows = []
        for key in (keys := self._filtered(list(declared)))[:_MAX_ROWS]:
            value = written(values[key])
            note = value if len(value) < 24 else f"{value[:22]}…"
            rows.append(Row(f"variable {key}", declared[key].name, partial(self.change, key), note=note))
        return rows + _rest(keys)

    def scenes(self) -> Rows:
        scenes, here = self.game.world.scenario.scenes, self.game.state.frames[0].scene
        rows: Rows = []
        for key in (keys := self._filtered(list(scenes)))[:_MAX_ROWS]:
            scene = scenes[key]
            note = "you are here" if key == here else f"{Path(scene.file).stem[:20]}, {scene.line}"
            rows.append(Row(f"scene {key}", scene.name, partial(self.do, JumpTo(key)), note=note))
        return rows + _rest(keys)

    def _filtered(self, keys: list[str]) -> list[str]:
        wanted = key_of(self.filter.text)
        return sorted((key for key in keys if wanted in key), key=lambda key: key != wanted)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        with ui.dialog(1080, max(560, min(760, canvas.box.height - 70)), least=980) as inner:
            self.draw_panel(ui, inner)

    def draw_panel(self, ui: Widgets, inner: FRect) -> None:
        canvas = ui.canvas
        canvas.line("Author’s panel", inner.topleft, theme.HEADING, theme.GOLD)
        half = (inner.width - 40) / 2
        right = inner.right - half
        ui.field(_FILTER, self.filter, FRect(right, inner.y + 16, half, 40), "Part of a name", default=True)
        self.draw_outcomes(ui, FRect(inner.x, inner.y + 92, half, 40), "check")
        self.draw_outcomes(ui, FRect(right, inner.y + 92, half, 40), "fight")
        lists = (("Set a variable", self.variables(), inner.x), ("Jump to a scene", self.scenes(), right))
        for title, rows, x in lists:
            ui.subhead(title, (x, inner.y + 148))
            ui.rows(title, rows, FRect(x, inner.y + 170, half, inner.height - 234))
        foot = FRect(inner.x, inner.bottom - 44, inner.width - 330, 60)
        words = self.refusal or "Each change is a step, which you can rewind."
        canvas.paragraph(words, foot, theme.PLAIN, theme.BAD if self.refusal else theme.MUTED)
        ui.button("Start again", FRect(inner.right - 310, foot.y, 150, 44), self.start_again)
        ui.button("Close", FRect(inner.right - 150, foot.y, 150, 44), self.back, main=True, default=False)

    def draw_outcomes(self, ui: Widgets, box: FRect, kind: str) -> None:
        state, outcomes = self.game.state, OUTCOMES[kind]
        fight = "this fight" if state.fight else "the next fight"
        what = "the next roll" if kind == "check" else fight
        ui.subhead(f"Force {what}", (box.x, box.y - 22))
        widths = [ui.canvas.width(outcome.title(), theme.STRONG) for outcome in outcomes]
        spare, x = (box.width + GAP - sum(widths)) / len(outcomes), box.x
        for outcome, width in zip(outcomes, widths, strict=True):
            chip, x = FRect(x, box.y, width + spare - GAP, box.height), x + width + spare
            on = state.forced.get(kind) == outcome
            ui.chip(outcome, outcome.title(), chip, partial(self.do, Force("" if on else outcome)), on)


def _rest(keys: list[str]) -> Rows:
    if len(keys) > _MAX_ROWS:
        return [Subhead(f"And {len(keys) - _MAX_ROWS:,} more: use the filter")]
    return [] if keys else [Subhead("None")]
