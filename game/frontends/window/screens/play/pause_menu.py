"""What Escape opens in the middle of a game."""

from collections.abc import Callable

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.rulebook import RulebookScreen
from game.frontends.window.screens.menus.settings import SettingsScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.frontends.window.widgets.text_field import Field
from game.rules.fields import MAX_NAME_LENGTH
from game.session.commands import SaveAs
from game.session.session import Session


class MenuScreen(Screen):
    overlay = True

    def __init__(self, app: App, session: Session, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.session, self.leave = session, leave
        self.saved = ""

    def save(self, name: str) -> None:
        self.saved = self.session.send(SaveAs(name)).message

    def ask_for_name(self) -> None:
        field = Field(MAX_NAME_LENGTH)
        about = "It replaces any save of the same name that this hero has of this adventure."
        field.set(f"{self.session.view().hero.name}, {self.session.view().heading}"[:MAX_NAME_LENGTH])
        self.app.push(PromptScreen(self.app, "Save by name", about, "Save", self.save, field))

    @property
    def cost(self) -> str:
        kept = self.session.is_autosaved and not self.session.view().warning
        return "It is saved, and you can continue it" if kept else "This game is not saved"

    def draw(self, ui: Widgets) -> None:
        app, canvas = self.app, ui.canvas
        can_save = self.session.is_autosaved and self.session.can_rewind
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
                "Text, sound, voice and rules",
                "cog",
            ),
            Row("leave", "Leave this adventure", self.leave, self.cost, "run"),
            Row("quit", "Quit Long Odds", self.app.quit, self.cost, "wooden-sign"),
        ]
        if app.open_panel:
            about = "Variables, scenes and rolls. F2 opens it too"
            rows[1] = Row("author", "Author's panel", app.open_panel, about, "quill-ink")
        listed = ui.rows_height(rows, 420)
        with ui.dialog(480, listed + 94) as inner:
            canvas.line("Menu", inner.topleft, theme.HEADING, theme.GOLD)
            ui.rows("menu", rows, FRect(inner.x, inner.y + 50, inner.width, listed))
