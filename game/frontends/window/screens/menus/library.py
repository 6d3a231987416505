"""The library screen, where a hero picks an adventure."""

from pathlib import Path

from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.panels.cover import draw_cover
from game.frontends.window.screen import Screen
from game.frontends.window.screens.foes.arena import ArenaScreen
from game.frontends.window.screens.foes.bestiary import BestiaryScreen
from game.frontends.window.screens.foes.workshop import WorkshopScreen
from game.frontends.window.screens.hero.advancement import AdvancementScreen
from game.frontends.window.screens.hero.record import RecordScreen
from game.frontends.window.screens.menus.continue_game import ContinueScreen
from game.frontends.window.screens.menus.dialogs import show_report
from game.frontends.window.screens.menus.expeditions import ExpeditionScreen
from game.frontends.window.screens.menus.menu_rows import menu_rows
from game.frontends.window.screens.open_table.choose_table import offer_table, open_table, show_table
from game.frontends.window.screens.play.ending import EndingScreen
from game.frontends.window.screens.play.start_game import show_game
from game.frontends.window.screens.problems import draw_problem
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.ending import EndingMenu
from game.session.menus.library import ContinueOffer, Destination, Library
from game.session.menus.start_game import OpenedGame
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.session import Session
from game.story.problems import Problem
from game.story.scenario import Scenario
from game.views.menus.library import CoverView
from game.views.menus.menu import ProblemReport

_SCREENS = {
    "arena": ArenaScreen,
    "bestiary": BestiaryScreen,
    "workshop": WorkshopScreen,
    "advance": AdvancementScreen,
    "record": RecordScreen,
}


class LibraryScreen(Screen):
    """A game is played on top of this screen, and comes back to it."""

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.library = Library(player, app.player_settings)
        self.shown = ""  # the title of the last cover

    def library_changed(self) -> None:
        self.library.reload()

    def choose(self, key: str) -> None:
        destination = self.library.choose(key)
        # After a game, the focus starts again on the first adventure that is not finished.
        if isinstance(destination, OpenedGame | ContinueOffer) or destination in ("table", "arena"):
            self.controls.start_over()
        self.go_to(destination)

    def begin(self, scenario: Scenario) -> None:
        self.go_to(self.library.begin(scenario))

    def go_to(self, destination: Destination) -> None:
        app, player = self.app, self.library.player
        match destination:
            case ContinueOffer():
                choose = destination.choose
                app.push(ContinueScreen(app, destination.view(), lambda key: self.go_to(choose(key))))
                return
            case "table":
                offer_table(self, player, self.open_table)
                return
        app.back_to(self)
        match destination:
            case ProblemReport():
                show_report(app, destination)
            case OpenedGame(session=TableSession() as table):
                show_table(self, table)
            case OpenedGame(in_arena=True):
                app.push(gate := ArenaScreen(app, player))
                show_game(gate, destination, gate.finish)
            case OpenedGame():
                show_game(self, destination, self.finish)
            case "expedition":
                app.push(ExpeditionScreen(app, player, self.go_to))
            case _:
                app.push(_SCREENS[destination](app, player))

    def open_table(self, file: Path | None) -> None:
        self.library.player = open_table(self, self.library.player, file)

    def finish(self, session: Session) -> None:
        self.app.push(EndingScreen(self.app, EndingMenu(session, self.library), self.go_to))

    def draw(self, ui: Widgets) -> None:
        menu = self.library.view()
        self.top_bar(ui, menu.title)
        left = ui.left_column()
        left.height -= ui.warning(menu.message, left)
        ui.rows("library", menu_rows(menu, self.choose), left)
        preview = self.library.preview(self.controls.focus or "")
        if isinstance(preview, CoverView):
            if preview.title != self.shown:
                self.shown = preview.title
                self.controls.scrolls.pop("right column", None)
            with ui.reading_column() as right:
                draw_cover(ui, right, preview, self.frame)
            return
        with ui.right_column() as right:
            if isinstance(preview, Problem):
                draw_problem(ui.canvas, right, preview)
            elif preview:
                draw_card(ui.canvas, right, preview)


def show_loaded_game(app: App, loaded: OpenedGame | ProblemReport) -> None:
    """Put a saved game on top of its hero's library, or say why it could not be loaded."""
    if isinstance(loaded, ProblemReport):
        show_report(app, loaded)
    else:
        app.push(library := LibraryScreen(app, loaded.player))
        library.go_to(loaded)
