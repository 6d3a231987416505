"""Lets an author set variables, jump to a scene, and force how the next roll comes out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.author.hot_reload.debug_input import MAX_VALUE_LENGTH
from game.author.hot_reload.watch import Watch
from game.author.hot_reload.watched_session import SceneView, VariableView, WatchedSession
from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.layout import GAP
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.frontends.window.widgets.text_field import ENTER, Field
from game.session.commands import Outcome
from game.story.names import key_of
from game.story.problems import ContentError

_MAX_ROWS = 100
_FILTER = "Filter"
_Entry = TypeVar("_Entry", VariableView, SceneView)


class DebugPanelScreen(Screen):
    overlay = True
    closed_by = (pygame.K_F2,)

    def __init__(
        self,
        app: App,
        watch: Watch,
        debug: Callable[[Callable[[], Outcome]], object],
        start_again: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.watch, self.debug, self.start_again = watch, debug, start_again
        self.filter = Field(80)
        self.refusal = ""

    @property
    def session(self) -> WatchedSession:
        assert self.watch.session is not None
        return self.watch.session

    @property
    def takes_text(self) -> bool:
        """Typing goes to the filter, whichever control has the focus."""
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

    def do(self, command: Callable[[], Outcome], closes: bool = False) -> None:
        """Carry out a command. With `closes`, the panel then closes, since the story has moved on."""
        try:
            self.debug(command)
        except (NotAllowed, RuleBroken, ContentError) as refusal:
            self.refusal = str(refusal)
            return
        self.refusal = ""
        if closes:
            self.back()

    def change(self, variable: VariableView) -> None:
        if variable.is_flag:
            self.do(
                partial(self.session.set_variable, variable.key, "no" if variable.written == "yes" else "yes")
            )
            return

        def done(typed: str) -> None:
            self.debug(partial(self.session.set_variable, variable.key, typed))

        self.refusal = ""
        field, about = Field(MAX_VALUE_LENGTH), f"It holds {variable.holds}."
        field.set(variable.editable)
        self.app.push(PromptScreen(self.app, f"Set {variable.name}", about, "Set", done, field))

    def variables(self) -> Rows:
        found = self._filtered(self.session.debug_view().variables)
        rows: Rows = []
        for variable in found[:_MAX_ROWS]:
            note = variable.written if len(variable.written) < 24 else f"{variable.written[:22]}…"
            rows.append(
                Row(f"variable {variable.key}", variable.name, partial(self.change, variable), note=note)
            )
        return rows + _closing_line(len(found))

    def scenes(self) -> Rows:
        found = self._filtered(self.session.debug_view().scenes)
        rows: Rows = []
        for scene in found[:_MAX_ROWS]:
            note = "you are here" if scene.current else f"{scene.file[:20]}, {scene.line}"
            jump = partial(self.do, partial(self.session.jump_to, scene.key), closes=True)
            rows.append(Row(f"scene {scene.key}", scene.name, jump, note=note))
        return rows + _closing_line(len(found))

    def _filtered(self, entries: Sequence[_Entry]) -> list[_Entry]:
        wanted = key_of(self.filter.text)
        return sorted(
            (entry for entry in entries if wanted in entry.key), key=lambda entry: entry.key != wanted
        )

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
        view, fighting = self.session.debug_view(), self.session.view().fight is not None
        outcomes = view.outcomes[kind]
        fight = "this fight" if fighting else "the next fight"
        what = "the next roll" if kind == "check" else fight
        ui.subhead(f"Force {what}", (box.x, box.y - 22))
        widths = [ui.canvas.width(outcome.title(), theme.STRONG) for outcome in outcomes]
        spare, x = (box.width + GAP - sum(widths)) / len(outcomes), box.x
        for outcome, width in zip(outcomes, widths, strict=True):
            chip, x = FRect(x, box.y, width + spare - GAP, box.height), x + width + spare
            on = view.forced.get(kind) == outcome
            force = partial(self.session.force, "nothing" if on else outcome)
            ends_fight = fighting and kind == "fight" and not on
            ui.chip(outcome, outcome.title(), chip, partial(self.do, force, ends_fight), on)


def _closing_line(found: int) -> Rows:
    if found > _MAX_ROWS:
        return [Subhead(f"And {found - _MAX_ROWS:,} more: use the filter")]
    return [] if found else [Subhead("None")]
