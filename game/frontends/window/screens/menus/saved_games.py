"""The screen that lists every saved game, to load or to delete."""

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.dialogs import ask
from game.frontends.window.screens.menus.library import show_loaded_game
from game.frontends.window.screens.menus.menu_rows import menu_rows
from game.frontends.window.screens.problems import draw_problem
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.saved_games import SavedGames
from game.session.menus.start_game import OpenedGame
from game.story.problems import Problem


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saves = SavedGames(app.player_settings)
        self.shown = ""  # the key of the last save that had the focus
        self._played = False  # a game was loaded, so the list is out of date

    def choose(self, key: str) -> None:
        if loaded := self.saves.choose(key):
            self._played = isinstance(loaded, OpenedGame)
            show_loaded_game(self.app, loaded)

    def draw(self, ui: Widgets) -> None:
        if self._played:
            self.saves.reload()
            self._played, self.shown = False, ""
        canvas, menu = ui.canvas, self.saves.view()
        edge = self.top_bar(ui, menu.title)
        left = ui.left_column()
        if menu.message:
            canvas.paragraph(menu.message, left, theme.PROSE, theme.TEXT)
        ui.rows("saves", menu_rows(menu, self.choose), left)
        if self.saves.has_preview(focus := self.controls.focus or ""):
            self.shown = focus
        key = self.shown
        if prompt := self.saves.delete_prompt(key):
            label = "Delete" if canvas.cramped else "Delete this one"
            ui.link(label, "d", edge, lambda: ask(self.app, prompt, lambda _: self.saves.delete(key)), 140)
        with ui.right_column() as right:
            self.draw_preview(canvas, right)

    def draw_preview(self, canvas: Canvas, box: FRect) -> None:
        preview = self.saves.preview(self.shown)
        if isinstance(preview, Problem):
            draw_problem(canvas, box, preview)
        elif preview:
            draw_card(canvas, box, preview)
        else:
            draw_paper(canvas, box)
            draw_emblem(canvas, "open-book", box.center, min(380, box.width - 60))
