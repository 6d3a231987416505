"""Lets the player type the answer to a story's question."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.frontends.window.input.controls import pressed
from game.frontends.window.render import theme
from game.frontends.window.widgets.layout import GAP
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import ENTER, Field
from game.session.commands import Answer
from game.views.page import AskView

_FIELD, _BUTTON = 44, 96


class AnswerBox:
    def __init__(self, request: AskView, done: Callable[[Answer], object]) -> None:
        self.request, self.done = request, done
        self.typed = Field(request.longest)
        self.complaint = ""

    def answer(self) -> None:
        self.done(Answer(self.typed.text))

    def handle(self, event: pygame.Event, typing: bool) -> bool:
        if typing and pressed(event, *ENTER):
            self.answer()
            return True
        return False

    def _note(self) -> str:
        full = len(self.typed.text) >= self.request.longest
        return self.complaint or (f"{self.request.longest} characters is the most." if full else "")

    def height(self, ui: Widgets, width: float) -> float:
        question = ui.canvas.height(self.request.question, theme.LABEL, width)
        return question + 26 + _FIELD + 6 + ui.canvas.height(self._note(), theme.PLAIN, width)

    def draw(self, ui: Widgets, box: FRect) -> None:
        y = ui.canvas.paragraph(self.request.question, box, theme.LABEL, theme.GOLD) + 26
        field = FRect(box.x, y, box.width - _BUTTON - 2 * GAP, _FIELD)
        ui.field("Your answer", self.typed, field, "A number" if self.request.number else "", default=True)
        button = FRect(box.right - _BUTTON, y, _BUTTON, _FIELD)
        ui.button("Answer", button, self.answer, main=True, default=False)
        ui.canvas.paragraph(self._note(), box.move_to(y=field.bottom + 4), theme.PLAIN, theme.BAD)
