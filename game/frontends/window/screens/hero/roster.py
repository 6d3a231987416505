"""The screen for picking a hero: one from the roster, a ready-made one, or a new one."""

import pygame
from msgspec.structs import replace

from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card_and_chances
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.advancement import ask_for_choices
from game.frontends.window.screens.hero.creation import CreationScreen
from game.frontends.window.screens.menus.dialogs import ask, show_report
from game.frontends.window.screens.menus.library import LibraryScreen
from game.frontends.window.screens.menus.menu_rows import menu_rows
from game.frontends.window.screens.problems import draw_problem
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.roster import HeroChosen, Roster
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.views.menus.menu import ProblemReport, Prompt


class HeroesScreen(Screen):
    def __init__(self, app: App, scenario: Scenario | None = None) -> None:
        """`scenario` is what the hero goes straight into, if that has been chosen already."""
        super().__init__(app)
        self.roster = Roster(app.player_settings, scenario)
        self.shown = ""  # the key of the last hero who had the focus

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.DROPFILE:
            return super().handle(event)
        try:
            self.import_file(event.file)
        except ContentError as error:
            self.roster.message = str(error)

    def import_file(self, path: str) -> None:
        self.controls.go_to(self.roster.import_file(path))

    def choose(self, key: str) -> None:
        app = self.app
        match self.roster.choose(key):
            case HeroChosen() as chosen:
                ask_for_choices(app, chosen.player, lambda: self.open_library(chosen))
            case ProblemReport() as report:
                show_report(app, report)
            case Prompt() as prompt:
                about = f"{prompt.about} You can also drop the file on the list of heroes."
                ask(app, replace(prompt, about=about), self.import_file)
            case "make":
                app.push(CreationScreen(app, lambda player: self.open_library(self.roster.pick(player))))

    def open_library(self, chosen: HeroChosen) -> None:
        self.controls.start_over()
        self.app.push(library := LibraryScreen(self.app, chosen.player))
        if chosen.scenario:
            library.begin(chosen.scenario)

    def draw(self, ui: Widgets) -> None:
        menu = self.roster.view()
        self.top_bar(ui, menu.title)
        left = ui.left_column()
        left.height -= ui.warning(menu.message, left, theme.GOLD)
        ui.rows("heroes", menu_rows(menu, self.choose), left)
        if self.roster.has_preview(focus := self.controls.focus or ""):
            self.shown = focus
        preview = self.roster.preview(self.shown)
        with ui.right_column() as right:
            if isinstance(preview, Problem):
                draw_problem(ui.canvas, right, preview)
            else:
                draw_card_and_chances(ui.canvas, right, *preview)
