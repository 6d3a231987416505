"""A dialog that asks for a line of text or for a confirmation."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.input.controls import pressed
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import ENTER, Field
from game.story.problems import ContentError


class PromptScreen(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        about: str,
        button: str,
        done: Callable[[str], object] | None = None,
        field: Field | None = None,
    ) -> None:
        """Set up the dialog. Without `done`, it only shows a message.

        If `done` raises a refusal, the dialog stays open with the reason and the typed text.
        """
        super().__init__(app)
        self.title, self.about, self.button, self.done, self.field = title, about, button, done, field
        self.complaint = ""

    def finish(self) -> None:
        self.app.pop()
        try:
            if self.done:
                self.done(self.field.text if self.field else "")
        except (NotAllowed, RuleBroken, ContentError) as refusal:
            self.complaint = str(refusal)
            self.app.push(self)

    def handle(self, event: pygame.Event) -> None:
        if self.controls.field and pressed(event, *ENTER):
            self.finish()
        else:
            super().handle(event)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        width, about = min(580, canvas.box.width - 76), self.complaint or self.about
        title = canvas.height(self.title, theme.HEADING, width)
        words = canvas.height(about, theme.PLAIN, width)
        with ui.dialog(640, title + max(40, words) + 118 + (60 if self.field else 0)) as inner:
            y = canvas.paragraph(self.title, inner, theme.HEADING, theme.GOLD) + 10
            canvas.paragraph(
                about, inner.move_to(y=y), theme.PLAIN, theme.BAD if self.complaint else theme.TEXT
            )
            self.draw_answers(ui, inner)

    def draw_answers(self, ui: Widgets, inner: FRect) -> None:
        if self.field:
            ui.field("", self.field, FRect(inner.x, inner.bottom - 104, inner.width, 42), "", default=True)
        if self.done:
            ui.button("Cancel", FRect(inner.x, inner.bottom - 44, 150, 44), self.back)
        ui.button(
            self.button,
            FRect(inner.right - 170, inner.bottom - 44, 170, 44),
            self.finish,
            True,
            default=not self.done,
        )
