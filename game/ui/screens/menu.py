"""What Escape opens in the middle of a game."""

from collections.abc import Callable

from pygame import FRect

from game.play.game import Game
from game.rules.fields import LONGEST_NAME
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.screens.prompt import PromptScreen
from game.ui.screens.rulebook import RulebookScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.typing_field import Field
from game.ui.widgets import Row, Rows, Widgets

_KEYS = (
    "Numbers choose, or the arrow keys and Enter. Page Up and Page Down scroll the story. "
    "C opens your sheet, J the journal; X explains a roll, and Z rewinds. In a fight, M chooses a square."
)


class MenuScreen(Screen):
    overlay = True

    def __init__(self, app: App, game: Game, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.game, self.leave = game, leave
        self.saved = ""

    def save(self, name: str) -> None:
        self.saved = f"Saved as “{self.game.save(name)}”"

    def ask_for_name(self) -> None:
        field, about = Field(LONGEST_NAME), "An older save of this adventure with the same name is replaced."
        field.set(f"{self.game.state.hero.name}, {self.game.state.page.heading}"[:LONGEST_NAME])
        self.app.push(PromptScreen(self.app, "Save by name", about, "Save", self.save, field))

    @property
    def cost(self) -> str:
        kept = self.game.history.autosave and not self.game.warning
        return "It is saved, and you can continue it" if kept else "This game is not saved"

    def draw(self, ui: Widgets) -> None:
        app, canvas = self.app, ui.canvas
        box = FRect(0, 0, 480, 530)
        box.center = canvas.box.center
        canvas.panel(box, theme.NIGHT, theme.LINE, radius=10)
        inner = box.inflate(-60, -44)
        canvas.line("Menu", inner.topleft, theme.HEADING, theme.GOLD)
        can_save = self.game.history.autosave is not None and not self.game.iron
        saving = "Load it from Saved games, on the title screen" if can_save else "Not in this game"
        rows: Rows = [
            Row("back", "Back to the story", self.back, "Where you left it", "open-book"),
            Row(
                "save",
                "Save by name",
                self.ask_for_name if can_save else None,
                self.saved or saving,
                "scroll-quill",
            ),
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
        if app.open_panel:
            about = "Variables, scenes and rolls. F2 opens it too"
            rows[1] = Row("author", "Author's panel", app.open_panel, about, "quill-ink")
        ui.rows("menu", rows, FRect(inner.x, inner.y + 50, inner.width, 346))
        canvas.paragraph(_KEYS, FRect(inner.x, inner.y + 406, inner.width, 72), theme.SMALL, theme.MUTED)
