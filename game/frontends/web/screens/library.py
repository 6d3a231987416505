"""The way from one story of a series to the next: the list of its parts, a game, and its ending."""

from functools import partial

from msgspec.structs import replace

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Group, Page, Picture, Text
from game.frontends.web.menu_blocks import entry_blocks, menu_page, note_blocks
from game.frontends.web.play.pause_menu import download_buttons
from game.frontends.web.play.play_screen import PlayScreen
from game.frontends.web.screens.advancement import AdvancementScreen
from game.frontends.web.screens.dialogs import Dialog, show_report
from game.session.menus.ending import EndingMenu
from game.session.menus.library import ContinueOffer, Destination, Library
from game.session.menus.start_game import OpenedGame
from game.session.player import Player
from game.session.session import Session
from game.views.menus.library import CoverView
from game.views.menus.menu import ProblemReport


def open_library(app: App, player: Player) -> None:
    """List the parts of a series. A story that is alone begins at once."""
    if len(app.site.stories) > 1:
        app.push(LibraryScreen(app, player))
    else:
        _go_to(app, player, Library(player, app.settings).choose(str(app.site.stories[0])))


def show_game(app: App, opened: OpenedGame | ProblemReport) -> None:
    if isinstance(opened, ProblemReport):
        show_report(app, opened)
        return
    app.back_to_cover()
    app.push(PlayScreen(app, opened, lambda: app.push(EndingScreen(app, opened.session, opened.player))))


def _go_to(app: App, player: Player, destination: Destination | None) -> None:
    app.close_dialogs()
    match destination:
        case OpenedGame() | ProblemReport():
            show_game(app, destination)
        case ContinueOffer():
            menu = destination.view()
            blocks = entry_blocks(menu.entries, lambda key: _go_to(app, player, destination.choose(key)))
            app.push(Dialog(menu.title, lambda: blocks))
        case "advance":
            app.push(AdvancementScreen(app, player))


class LibraryScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        self._app, self._library = app, Library(player, app.settings)
        self._stories = set(map(str, app.site.stories))

    def _choose(self, key: str) -> None:
        _go_to(self._app, self._library.player, self._library.choose(key))

    def _more(self, key: str) -> Act | None:
        return Act(f"more {key}", partial(self._show_cover, key)) if key in self._stories else None

    def _show_cover(self, key: str) -> None:
        if not isinstance(cover := self._library.preview(key), CoverView):
            return
        blocks: list[Block] = [Picture(cover.picture, "")] if cover.picture else []
        blocks += [Text(cover.byline, "quiet"), Text(cover.about, "prose")]
        blocks += [
            *(Text(line, "quiet", "hazard-sign") for line in cover.cautions),
            *note_blocks([cover.endings]),
        ]
        blocks.append(
            Group("buttons", [Button("Play", Act("play", partial(self._choose, key)), style="main")])
        )
        self._app.push(Dialog(cover.title, lambda: blocks))

    def draw(self) -> Page:
        menu = self._library.view()
        entries = (entry for entry in menu.entries if entry.key in (*self._stories, "advance"))
        return menu_page(self._app, "library", menu.title, entry_blocks(entries, self._choose, self._more))


class EndingScreen(Screen):
    def __init__(self, app: App, session: Session, player: Player) -> None:
        self._app, self._session = app, session
        self._menu = EndingMenu(session, Library(player, app.settings))

    def _choose(self, key: str) -> None:
        app = self._app
        if key != "library":
            _go_to(app, self._menu.player, self._menu.choose(key))
            return
        app.back_to_cover()
        app.push(LibraryScreen(app, self._menu.player))

    def draw(self) -> Page:
        app, view = self._app, self._menu.view()
        entries = (one for one in view.menu.entries if one.key != "library" or len(app.site.stories) > 1)
        player = self._menu.player
        rows = download_buttons(app, self._session, player, f"Download {player.hero.name}")
        rows.append(Button("Back to the cover", Act("cover", app.back_to_cover), "wooden-sign"))
        blocks: list[Block] = [
            Text(view.kind, "verdict", view.emblem),
            *([Picture(view.picture, "", "narrow-only")] if view.picture else []),
            *(Text(line, "prose") for line in (view.payout, *view.notes) if line),
        ]
        side: list[Block] = [Picture(view.picture, "", "wide-only")] if view.picture else []
        recap = Group("paper card", note_blocks(view.recap))
        page = menu_page(app, "ending", view.title, blocks, [recap, *side])
        menu = Group("question", [*entry_blocks(entries, self._choose), Group("rows", rows)], "What now?")
        return replace(page, blocks=[*page.blocks, menu])
