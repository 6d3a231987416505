"""The screen with one hero's record, and what can be done with their file."""

from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.faces import FacesScreen
from game.frontends.window.screens.menus.dialogs import ask
from game.frontends.window.screens.menus.menu_rows import menu_rows
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.hero_record import HeroRecord
from game.session.player import Player


class RecordScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.record = HeroRecord(player, app.setup.switches)

    def choose(self, key: str) -> None:
        if key == "face":
            self.app.push(FacesScreen(self.app, self.record.view().faces, self.record.change_face))
        elif prompt := self.record.choose(key):
            ask(self.app, prompt, self.retire)

    def retire(self, _: str) -> None:
        self.record.retire()
        self.app.pop()
        self.app.pop()  # Their library closes too.

    def draw(self, ui: Widgets) -> None:
        view = self.record.view()
        self.top_bar(ui, view.menu.title)
        left = ui.left_column()
        left.height -= ui.warning(view.menu.message, left, theme.GOLD)
        ui.rows("record", menu_rows(view.menu, self.choose), left)
        with ui.right_column() as right:
            draw_card(ui.canvas, right, view.card)
