"""The base class of every screen."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.input.controls import Controls, pressed
from game.frontends.window.panels.picture_frame import PictureFrame
from game.frontends.window.render import theme
from game.frontends.window.widgets.lists import Widgets

_WIDE_TOP_BAR = 1150  # In a narrower top bar, the link to the keys is only a question mark.


class Screen:
    """One screen of the game. A subclass implements `draw`, which also lists what can be pressed."""

    overlay = False  # An overlay is drawn over the screen below it, which is dimmed.
    in_game = False  # A story's sounds last until the lowest screen with this set is closed.
    arrows_move_on_map = False  # If set, the arrow keys move on a map, and the voice reads what is there.
    closed_by: tuple[int, ...] = ()  # These keys close it, as Escape does. Usually one of them opened it.
    keys: Sequence[tuple[str, str]] = ()  # The key help also lists these keys, which belong to no control.

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls()
        self.frame = PictureFrame()  # for its picture, if it shows one

    def draw(self, ui: Widgets) -> None:
        raise NotImplementedError

    @property
    def takes_text(self) -> bool:
        return self.controls.field is not None and not self.controls.enlarged

    def covered(self) -> None:
        """React to another screen opening on top, which may change the data that this one has read."""

    def changes_below(self) -> object:
        """Return everything that this overlay can change on the screens behind it.

        Those screens are cached, and are drawn again only when this value changes.
        """
        return None

    def library_changed(self) -> None:
        """React to a scenario being installed."""

    def settle(self) -> None:
        """Switch to another screen if necessary. This is called before each drawing."""

    def update(self, seconds: float) -> bool:
        """Advance any animation, and return whether something is still moving."""
        return False

    def do_slow_work(self) -> bool:
        """Do one slice of slow work between frames, and return whether there was any to do."""
        return False

    def announcements(self, again: bool) -> list[str]:
        """Return what the voice should say in addition to the new text on the screen."""
        return []

    def music(self) -> tuple[Path | None, Path | None]:
        """Return the tune and the bed to play. Only a screen that is `in_game` is asked."""
        return None, None

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, *self.closed_by) or (
            not self.controls.handle(event) and pressed(event, pygame.K_ESCAPE)
        ):
            self.back()

    def back(self) -> None:
        self.app.pop()

    def toggle_enlarged(self) -> None:
        self.controls.enlarged = not self.controls.enlarged

    def top_bar(self, ui: Widgets, title: str = "", back: str = "Back") -> float:
        """Draw the top bar, and return the left edge of its links."""
        canvas, body = ui.canvas, ui.canvas.body
        canvas.fill(FRect(0, 0, canvas.box.width, 48), theme.PANEL)
        if self.controls.enlarged:
            left = ui.link("Back", "escape", body.right, self.toggle_enlarged)
        else:
            left = ui.link(back, "escape", body.right, self.back)
        left = ui.link("Keys" if body.width > _WIDE_TOP_BAR else "", "?", left, self.app.list_keys)
        # Otherwise the link is hidden, and only its key works.
        needed = canvas.cramped and not self.controls.enlarged
        left = ui.link("Look", "l", left, self.toggle_enlarged, spare=0 if needed else body.width)
        room = left - body.x
        style = theme.NAME if canvas.width(title, theme.NAME) * 0.85 < room else theme.STRONG
        canvas.line(title, (body.x, 24 - style.leading / 2), style, theme.TEXT, most=room)
        return left
