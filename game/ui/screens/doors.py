"""Where the title screen leads."""

from pathlib import Path

from game.play.bouts import arena
from game.play.open_table import NO_STORY
from game.ui.app import App
from game.ui.screens.creation import CreationScreen
from game.ui.screens.heroes import HeroesScreen
from game.ui.screens.library import go_on
from game.ui.screens.rulebook import RulebookScreen
from game.ui.screens.saves import SavesScreen
from game.ui.screens.settings import SettingsScreen


class Doors:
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
