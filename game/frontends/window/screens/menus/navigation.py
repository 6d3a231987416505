"""Where the title screen leads."""

from pathlib import Path

from game.frontends.window.app import App
from game.frontends.window.screens.hero.creation import CreationScreen
from game.frontends.window.screens.hero.roster import HeroesScreen
from game.frontends.window.screens.menus.library import go_on
from game.frontends.window.screens.menus.rulebook import RulebookScreen
from game.frontends.window.screens.menus.saves import SavesScreen
from game.frontends.window.screens.menus.settings import SettingsScreen
from game.session.modes.arena import arena
from game.session.open_table.game import NO_STORY


class Navigation:
    def __init__(self, app: App) -> None:
        self.app = app

    def go_on(self, save: Path) -> None:
        go_on(self.app, save)

    def play(self) -> None:
        self.app.push(HeroesScreen(self.app))

    def arena(self) -> None:
        self.app.push(HeroesScreen(self.app, arena(0)))

    def table(self) -> None:
        self.app.push(HeroesScreen(self.app, NO_STORY))

    def make_hero(self) -> None:
        self.app.push(heroes := HeroesScreen(self.app))
        self.app.push(CreationScreen(self.app, heroes.choose))

    def saves(self) -> None:
        self.app.push(SavesScreen(self.app))

    def rulebook(self) -> None:
        self.app.push(RulebookScreen(self.app))

    def settings(self) -> None:
        self.app.push(SettingsScreen(self.app))
