"""The list of saved games, to load, download or delete."""

from functools import partial
from pathlib import Path

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Group, Page, Text
from game.frontends.web.menu_blocks import entry_blocks, menu_page
from game.frontends.web.screens.dialogs import Dialog, ask
from game.frontends.web.screens.library import show_game
from game.session.menus.saved_games import SavedGames
from game.session.transfers import download_save
from game.views.menus.menu import Prompt


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._saves = app, SavedGames(app.settings)

    def _choose(self, key: str) -> None:
        if loaded := self._saves.choose(key):
            show_game(self._app, loaded)

    def _more(self, key: str) -> Act | None:
        prompt = self._saves.delete_prompt(key)
        return Act(f"more {key}", partial(self._open, key, prompt)) if prompt else None

    def _open(self, key: str, prompt: Prompt) -> None:
        app, entry = self._app, next(one for one in self._saves.view().entries if one.key == key)

        def delete(_: str) -> None:
            self._saves.delete(key)
            app.close_dialogs()

        download = Act("download", lambda: app.download(download_save(Path(key))))
        rows = [
            Button("Download", download, "scroll-quill", "To keep, or to open in the desktop game"),
            Button("Delete", Act("delete", partial(ask, app, prompt, delete)), "hazard-sign"),
        ]
        app.push(Dialog(entry.label, lambda: [Text(entry.detail), Group("rows", rows)]))

    def draw(self) -> Page:
        menu = self._saves.view()
        about = (
            menu.message or "They are kept in this browser. The button beside each downloads or deletes it."
        )
        blocks: list[Block] = [Text(about, "quiet"), *entry_blocks(menu.entries, self._choose, self._more)]
        return menu_page(self._app, "saves", menu.title, blocks)
