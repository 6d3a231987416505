"""The first screen. The page has drawn the cover itself already, so this is only its buttons."""

from base64 import b64decode
from functools import partial
from pathlib import Path

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Group, Link, Page, Upload
from game.frontends.web.screens.heroes import HeroesScreen
from game.frontends.web.screens.library import open_library, show_game
from game.frontends.web.screens.saved_games import SavesScreen
from game.frontends.web.screens.settings import open_settings
from game.platform.browser import uploaded
from game.session.menus.saved_games import SavedGames
from game.session.menus.start_game import load_game
from game.session.modes.no_hero import reader
from game.session.transfers import import_save

_HERO_FILES = (".toml", ".json")


class CoverScreen(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def load(self, file: Path) -> None:
        show_game(self._app, load_game(file, self._app.settings))

    def _begin(self) -> None:
        if self._app.site.index.heroless:
            open_library(self._app, reader())
        else:
            self._app.push(HeroesScreen(self._app))

    def _open_file(self, name: str, content: str) -> None:
        app, raw = self._app, b64decode(content)
        # A phone may add an ending to the name of a save, so a save is known by its first bytes.
        if (
            name.casefold().endswith(_HERO_FILES)
            and b'"scenario":' not in raw[:80]
            and not app.site.index.heroless
        ):
            heroes = HeroesScreen(app)
            heroes.open_file(name, content)
            app.push(heroes)
            return
        with uploaded(name, raw) as file:
            imported = import_save(file, app.site.index.ids)
        self.load(imported.file)
        app.message = imported.message

    def draw(self) -> Page:
        app, saves = self._app, SavedGames(self._app.settings).view().entries
        rows: list[Block] = []
        if latest := next((entry for entry in saves if entry.section == "In progress"), None):
            act = Act("continue", partial(self.load, Path(latest.key)))
            rows.append(Button("Continue", act, "footsteps", latest.detail, style="main"))
        begin = Act("begin", self._begin)
        rows.append(
            Button("New game" if latest else "Begin", begin, "open-book", style="" if latest else "main")
        )
        if saves:
            rows.append(
                Button("Saved games", Act("saves", lambda: app.push(SavesScreen(app))), "scroll-quill")
            )
        small: list[Block] = [
            Upload("Open a file", "", Act("open file", self._open_file)),
            Button("Settings", Act("settings", partial(open_settings, app)), style="link"),
            Link("Credits", "credits.html"),
        ]
        return Page("cover", "", "cover", [Group("rows", rows), Group("links", small)])
