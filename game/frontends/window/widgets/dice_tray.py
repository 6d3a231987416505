"""Lets the player enter the results of their own dice."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.frontends.window.input.controls import Target
from game.frontends.window.input.keyboard import hotkey_of
from game.frontends.window.render import theme
from game.frontends.window.render.dice import draw_die
from game.frontends.window.widgets.layout import GAP
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import ENTER, Field
from game.session.commands import EnterFaces
from game.views.page import DiceRequestView, word_wrong_face

_MAX_BUTTONS = 12  # The result of a die with more sides than this is typed.
_SHOWN = 12  # The row shows at most this many dice.


class DiceTray:
    """Collects the faces until the last is entered, so that a mistake can be taken back."""

    def __init__(self, request: DiceRequestView, done: Callable[[EnterFaces], object]) -> None:
        self.request = request
        self.done = done
        self.faces: list[int] = []
        self.typed = Field(4)
        self.complaint = ""

    @property
    def sides(self) -> int:
        return self.request.dice[len(self.faces)].sides

    def enter(self, face: int) -> None:
        self.complaint = "" if 1 <= face <= self.sides else word_wrong_face(face, self.sides)
        self.typed.set("")
        if self.complaint:
            return
        if len(self.faces) + 1 == len(self.request.dice):
            self.done(EnterFaces((*self.faces, face)))
        else:
            self.faces.append(face)

    def enter_typed(self) -> None:
        if self.typed.text.strip().isdecimal():
            self.enter(int(self.typed.text))
        else:
            self.complaint = f"Type a number from 1 to {self.sides}."

    def take_back(self) -> None:
        self.faces, self.complaint = self.faces[:-1], ""

    def leave_to_game(self) -> None:
        if self.faces:
            self.done(EnterFaces(tuple(self.faces)))
        self.done(EnterFaces())

    def handle(self, event: pygame.Event, typing: bool) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        key = hotkey_of(event)
        if typing and event.key in ENTER:
            self.enter_typed()
        elif event.key == pygame.K_BACKSPACE and not self.typed.text:
            self.take_back()
        elif key == "r":
            self.leave_to_game()
        elif key.isdecimal() and self.sides <= _MAX_BUTTONS:
            self.enter(int(key) or 10)
        else:
            return False
        return True

    def height(self, ui: Widgets, width: float) -> float:
        return min(80, ui.canvas.height(self.request.prompt, theme.PLAIN, width - 28)) + 172

    def draw(self, ui: Widgets, box: FRect) -> None:
        canvas = ui.canvas
        canvas.panel(box, theme.BACKGROUND, theme.LINE)
        inner = box.inflate(-28, -20)
        y = canvas.paragraph(self.request.prompt, inner.move_to(height=80), theme.PLAIN, theme.TEXT) + 24
        at = len(self.faces)
        first = max(0, min(at - 2, len(self.request.dice) - _SHOWN))
        for index, die in list(enumerate(self.request.dice))[first : first + _SHOWN]:
            if index < at:
                shown, colour = str(self.faces[index]), theme.TEXT
            else:
                shown, colour = ("?", theme.GOLD) if index == at else ("", theme.FADED)
            draw_die(canvas, die.sides, shown, (inner.x + 18 + (index - first) * 38, y), 35, colour)
        y += 26
        if self.sides > _MAX_BUTTONS:
            ui.field("", self.typed, FRect(inner.x, y, 160, 40), f"1 to {self.sides}", default=True)
            ui.button("Enter", FRect(inner.x + 166, y, 100, 40), self.enter_typed)
        else:
            width = min(64, (inner.width + GAP) / self.sides)
            for face in range(1, self.sides + 1):
                chip = FRect(inner.x + (face - 1) * width, y, width - GAP, 40)
                lit = ui.controls.add(Target(f"face {face}", str(face), chip, partial(self.enter, face)))
                ui.frame(chip, lit)
                canvas.line(str(face), (chip.centerx, chip.y + 8), theme.FIGURE, theme.TEXT, 0.5)
        owner = self.request.dice[at].owner
        hint = f"The d{self.sides} for {owner}." if owner else f"The d{self.sides}."
        if self.sides in (10, 12):
            hint += " The key 0 is 10."
        colour = theme.BAD if self.complaint else theme.MUTED
        canvas.line(self.complaint or hint, (inner.x, y + 44), theme.SMALL, colour, most=inner.width)
        ui.button("Take one back", FRect(inner.x, y + 66, 150, 34), self.take_back if self.faces else None)
        ui.button("Let the game roll (R)", FRect(inner.right - 190, y + 66, 190, 34), self.leave_to_game)
