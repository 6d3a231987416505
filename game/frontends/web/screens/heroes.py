"""Picking a hero: one from the roster, a ready-made one, a new one or one from a file."""

from base64 import b64decode
from functools import partial

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Group, Page, Upload
from game.frontends.web.menu_blocks import card_block, entry_blocks, menu_page
from game.frontends.web.screens.advancement import AdvancementScreen
from game.frontends.web.screens.creation import CreationScreen
from game.frontends.web.screens.dialogs import Dialog, show_report
from game.frontends.web.screens.library import open_library
from game.platform.browser import uploaded
from game.session.hero.advancement import is_owed_choices
from game.session.menus.roster import HeroChosen, Roster
from game.session.player import Player
from game.session.transfers import download_hero
from game.story.problems import Problem
from game.views.menus.menu import ProblemReport
from game.views.menus.roster import YOUR_HEROES


class HeroesScreen(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._roster = app, Roster(app.settings)

    def open_file(self, name: str, content: str) -> None:
        with uploaded(name, b64decode(content)) as file:
            self._roster.import_file(str(file))
        self._app.message = self._roster.message

    def _choose(self, key: str) -> None:
        app = self._app
        app.close_dialogs()
        match self._roster.choose(key):
            case HeroChosen(player):
                self._go_on(player)
            case ProblemReport() as report:
                show_report(app, report)
            case "make":
                app.push(CreationScreen(app, lambda player: self._go_on(self._roster.pick(player).player)))

    def _go_on(self, player: Player) -> None:
        app = self._app
        if is_owed_choices(player, app.settings.setup.switches):
            app.push(AdvancementScreen(app, player, partial(open_library, app, player), owed_only=True))
        else:
            open_library(app, player)

    def _more(self, key: str) -> Act | None:
        return Act(f"more {key}", partial(self._show_card, key)) if self._roster.has_preview(key) else None

    def _show_card(self, key: str) -> None:
        if isinstance(preview := self._roster.preview(key), Problem):
            self._choose(key)
            return
        name = preview[0].name
        buttons = [Button(f"Play as {name}", Act("play as", partial(self._choose, key)), style="main")]
        if any(entry.key == key and entry.section == YOUR_HEROES for entry in self._roster.view().entries):
            buttons.insert(0, Button("Download", Act("download", partial(self._download, key))))
        self._app.push(Dialog(name, lambda: [Group("buttons", buttons), card_block(*preview)]))

    def _download(self, key: str) -> None:
        if isinstance(chosen := self._roster.choose(key), HeroChosen):
            self._app.download(download_hero(chosen.player))

    def draw(self) -> Page:
        menu = self._roster.view()
        entries = (entry for entry in menu.entries if entry.key != "import" and not entry.duplicate)
        upload = Upload(
            "Open a hero's file", "From the desktop game, or another story", Act("open", self.open_file)
        )
        blocks: list[Block] = [*entry_blocks(entries, self._choose, self._more), Group("rows", [upload])]
        return menu_page(self._app, "heroes", menu.title, blocks)
