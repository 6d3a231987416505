"""Holds what fighting and exploring share: the page on the left, and a map on the right."""

from pygame import FRect

from game.frontends.window.panels import odds_panel
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.widgets.lists import Widgets


class GroundScreen(PlayScreen):
    hidden = False  # the window has no room for the ground beside the book

    @property
    def has_odds(self) -> bool:
        rolls = any(option.has_roll or option.leads_to_fight for option in self.view.options)
        return bool(self.playback.board or self.view.mode in ("roll", "dice", "foes") or rolls)

    def draw(self, ui: Widgets) -> None:
        self.draw_book(ui, ui.left_column())
        self.hidden = ui.right_column_hidden
        if (column := ui.tight_column) and self.has_odds:
            # The ground gives way, and the odds stay as large as the text.
            paper, panel = odds_panel.split(column)
            with ui.canvas.part("right column"):
                with ui.map_paper(paper) as paper:
                    self.draw_ground(ui, paper)
                self.draw_panel(ui, panel)
            return
        with ui.right_column(odds_panel.BELOW) as right:
            paper, panel = odds_panel.split(right)
            self.draw_ground(ui, paper)
            self.draw_panel(ui, panel)

    def draw_ground(self, ui: Widgets, paper: FRect) -> None:
        raise NotImplementedError

    def draw_panel(self, ui: Widgets, panel: FRect) -> None:
        raise NotImplementedError
