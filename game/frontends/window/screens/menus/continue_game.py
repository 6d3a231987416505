"""Asking whether to continue a game that is in progress, or to start again."""

from game.frontends.window.app import App
from game.frontends.window.screens.form import FormScreen
from game.frontends.window.screens.menus.menu_rows import Choose, numbered_rows
from game.frontends.window.widgets.lists import Rows
from game.views.menus.menu import Menu


class ContinueScreen(FormScreen):
    def __init__(self, app: App, menu: Menu, choose: Choose) -> None:
        super().__init__(app)
        self.title, self.menu, self.choose = menu.title, menu, choose

    def rows(self) -> Rows:
        return numbered_rows(self.menu, self.choose)
