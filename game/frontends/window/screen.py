"""What every screen has."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.frontends.window.input.controls import Controls, pressed
from game.frontends.window.render import theme
from game.frontends.window.widgets.lists import Widgets

if TYPE_CHECKING:
    from game.frontends.window.app import App

AT_ONCE = 600.0  # seconds in which all that moves comes to rest
_ROOMY = 1150  # a narrower top bar has a bare question mark


class Screen:
    overlay = False  # drawn over the screen below, dimmed
    in_game = False  # a story's sounds last as long as the lowest such screen
    steering = False  # the arrow keys move on a map, and the voice reads what is there
    closed_by: tuple[int, ...] = ()  # besides Escape: the key that opened it
    keys: Sequence[tuple[str, str]] = ()  # for the list under ?: those that press nothing on the screen

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()

    def draw(self, ui: Widgets) -> None:
        raise NotImplementedError

    @property
    def takes_text(self) -> bool:
        return self.controls.field is not None and not self.controls.closer

    def covered(self) -> None:
        """Another screen has gone on top of it, and may change what it has read."""

    def changes_below(self) -> object:
        """All that an overlay can change on the screens under it, which are otherwise not drawn again."""
        return None

    def shelf_changed(self) -> None:
        """A scenario has been installed."""

    def settle(self) -> None:
        """Before it is drawn, a screen may hand over to another."""

    def update(self, seconds: float) -> bool:
        """True while something is moving."""
        return False

    def think(self) -> bool:
        """A slice of slow work, between frames. False if there was none to do."""
        return False

    def news(self, again: bool) -> list[str]:
        """What the voice should tell, beyond the text that is new on the screen."""
        return []

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, *self.closed_by) or (
            not self.controls.handle(event) and pressed(event, pygame.K_ESCAPE)
        ):
            self.back()

    def back(self) -> None:
        self.app.pop()

    def look(self) -> None:
        self.controls.closer = not self.controls.closer

    def top_bar(self, ui: Widgets, title: str = "", back: str = "Back") -> float:
        """Returns the left edge of its links."""
        canvas, body = ui.canvas, ui.canvas.body
        canvas.fill(FRect(0, 0, canvas.box.width, 48), theme.PANEL)
        if self.controls.closer:
            left = ui.link("Back", "escape", body.right, self.look)
        else:
            left = ui.link(back, "escape", body.right, self.back)
        left = ui.link("Keys" if body.width > _ROOMY else "", "?", left, self.app.list_keys)
        needed = canvas.cramped and not self.controls.closer  # otherwise it is left to its key
        left = ui.link("Look", "l", left, self.look, spare=0 if needed else body.width)
        room = left - body.x
        style = theme.NAME if canvas.width(title, theme.NAME) * 0.85 < room else theme.STRONG
        canvas.line(title, (body.x, 24 - style.leading / 2), style, theme.TEXT, most=room)
        return left
