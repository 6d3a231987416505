"""Opening a table on top of the screen that it will come back to."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.frontends.window.screen import Screen
from game.frontends.window.screens.form import FormScreen
from game.frontends.window.screens.menus.menu_rows import numbered_rows
from game.frontends.window.screens.open_table.table import OpenTableScreen
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.widgets.lists import Rows
from game.session.open_table import opening
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.story.problems import ContentError

OpenFile = Callable[[Path | None], object]


class ChooseTableScreen(FormScreen):
    def __init__(self, home: Screen, menu: opening.TableMenu, open_file: OpenFile) -> None:
        super().__init__(home.app)
        self.menu, self.open_file = menu, open_file
        self.title, self.complaint = menu.view().title, menu.view().message

    def rows(self) -> Rows:
        return numbered_rows(self.menu.view(), lambda key: self.open_file(self.menu.file_for(key)))


def offer_table(home: Screen, player: Player, open_file: OpenFile) -> None:
    """Open a new table, but ask first if the hero may have one already."""
    if (menu := opening.TableMenu(player)).is_needed:
        home.app.push(ChooseTableScreen(home, menu, open_file))
    else:
        open_file(None)


def open_table(home: Screen, player: Player, file: Path | None) -> Player:
    """Show the table in that file, or a new one. Return its player, since a saved table brings its own."""
    app = home.app
    app.back_to(home)
    setup = replace(app.setup, rules=app.flags.rules) if file else app.setup
    try:
        session = opening.open_table(player, setup, file, patient=True)
    except ContentError as error:
        app.push(ProblemsScreen(app, "This table cannot be loaded", error.problems))
        return player
    show_table(home, session)
    return session.player


def show_table(home: Screen, session: TableSession) -> None:
    def leave() -> None:
        session.close()
        home.app.back_to(home)

    session.hide_odds = home.app.settings.hide_odds
    home.app.push(OpenTableScreen(home.app, session, leave))
