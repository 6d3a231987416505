"""What Escape opens in the middle of a game."""

from collections.abc import Callable

from pygame import FRect

from game.ui import theme
from game.ui.app import App, Screen
from game.ui.screens.rulebook import RulebookScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets import Row, Rows, Widgets

_KEYS = (
    "Numbers choose, or the arrow keys and Enter. Page Up and Page Down scroll the story. "
    "C opens your sheet, and X explains a roll. In a fight, M chooses a square."
)


class MenuScreen(Screen):
    overlay = True

    def __init__(self, app: App, leave: Callable[[], object], finished: bool) -> None:
        super().__init__(app)
        self.leave = leave
        self.cost = "Your ending is already counted" if finished else "This playthrough is not saved"

    def draw(self, ui: Widgets) -> None:
        app, canvas = self.app, ui.canvas
        box = FRect(0, 0, 480, 470)
        box.center = canvas.box.center
        canvas.panel(box, theme.NIGHT, theme.LINE, radius=10)
        inner = box.inflate(-60, -44)
        canvas.line("Menu", inner.topleft, theme.HEADING, theme.GOLD)
        rows: Rows = [
            Row("back", "Back to the story", self.back, "Where you left it", "open-book"),
            Row(
                "rules",
                "Rulebook",
                lambda: app.push(RulebookScreen(app)),
                "Every rule, and whose it is",
                "rule-book",
            ),
            Row(
                "settings",
                "Settings",
                lambda: app.push(SettingsScreen(app)),
                "Optional rules, and your own dice",
                "cog",
            ),
            Row("leave", "Leave this adventure", self.leave, self.cost, "run"),
            Row("quit", "Quit Long Odds", self.app.quit, self.cost, "wooden-sign"),
        ]
        ui.rows("menu", rows, FRect(inner.x, inner.y + 50, inner.width, 290))
        canvas.paragraph(_KEYS, FRect(inner.x, inner.y + 350, inner.width, 72), theme.SMALL, theme.MUTED)
