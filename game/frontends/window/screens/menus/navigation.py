"""Where the title screen leads. This imports most of the game, so it is loaded after the first frame."""

from game.frontends.window.app import App
from game.frontends.window.screens.hero.roster import HeroesScreen
from game.frontends.window.screens.menus.library import show_loaded_game
from game.frontends.window.screens.menus.rulebook import RulebookScreen
from game.frontends.window.screens.menus.saved_games import SavesScreen
from game.frontends.window.screens.menus.settings import SettingsScreen
from game.session.menus.roster import scenario_of
from game.session.menus.start_game import load_game
from game.session.menus.title import TitleMenu


def open_title_entry(app: App, title: TitleMenu, key: str) -> None:
    match key:
        case "continue":
            show_loaded_game(app, load_game(title.latest_save, app.player_settings))
        case "play" | "expedition" | "arena" | "table":
            app.push(HeroesScreen(app, scenario_of(key)))
        case "make":
            app.push(heroes := HeroesScreen(app))
            heroes.choose("make")
        case "saves":
            app.push(SavesScreen(app))
        case "rules":
            app.push(RulebookScreen(app))
        case "settings":
            app.push(SettingsScreen(app))
        case "quit":
            app.quit()
