"""What fighting and exploring share: the book on the left, and a ground on the right."""

from pygame import FRect

from game.ui import odds_panel
from game.ui.screens.playing import PlayScreen
from game.ui.widgets import Widgets


class GroundScreen(PlayScreen):
    hidden = False  # the window has no room for the ground beside the book

    def draw(self, ui: Widgets) -> None:
        self.draw_book(ui, ui.book())
        self.hidden = ui.leaf_hidden
        with ui.leaf(odds_panel.BELOW) as right:
            self.draw_ground(ui, right)

    def draw_ground(self, ui: Widgets, right: FRect) -> None:
        raise NotImplementedError
