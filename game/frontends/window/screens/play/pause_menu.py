"""The menu that Escape opens in the middle of a game."""

from collections.abc import Callable

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.dialogs import ask
from game.frontends.window.screens.menus.menu_rows import menu_rows
from game.frontends.window.screens.menus.rulebook import RulebookScreen
from game.frontends.window.screens.menus.settings import SettingsScreen
from game.frontends.window.widgets.lists import Widgets
from game.session.commands import SaveAs
from game.session.session import Session
from game.views.menus.pause_menu import pause_menu, save_prompt


class MenuScreen(Screen):
    overlay = True

    def __init__(self, app: App, session: Session, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.session, self.leave = session, leave
        self.saved = ""

    def save(self, name: str) -> None:
        self.saved = self.session.send(SaveAs(name)).message

    def choose(self, key: str) -> None:
        app = self.app
        match key:
            case "back":
                self.back()
            case "save":
                ask(app, save_prompt(self.session.view()), self.save)
            case "author" if app.open_panel:
                app.open_panel()
            case "rules":
                app.push(RulebookScreen(app))
            case "settings":
                app.push(SettingsScreen(app))
            case "leave":
                self.leave()
            case "quit":
                app.quit()

    def draw(self, ui: Widgets) -> None:
        canvas, session = ui.canvas, self.session
        menu = pause_menu(
            session.view(),
            autosaved=session.is_autosaved,
            can_rewind=session.can_rewind,
            watched=self.app.open_panel is not None,
            saved_as=self.saved,
        )
        rows = menu_rows(menu, self.choose)
        listed = ui.rows_height(rows, 420)
        with ui.dialog(480, listed + 94) as inner:
            canvas.line(menu.title, inner.topleft, theme.HEADING, theme.GOLD)
            ui.rows("menu", rows, FRect(inner.x, inner.y + 50, inner.width, listed))
