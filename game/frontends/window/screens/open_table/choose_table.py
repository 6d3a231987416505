"""Opening a table on top of the screen that it will come back to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.frontends.window.screen import Screen
from game.frontends.window.screens.form import FormScreen
from game.frontends.window.screens.open_table.table import OpenTableScreen
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.widgets.lists import Row, Rows
from game.session.open_table import opening
from game.session.open_table.game import NO_STORY
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.story.problems import ContentError

OpenFile = Callable[[Path | None], object]


class ChooseTableScreen(FormScreen):
    title = NO_STORY.title

    def __init__(self, home: Screen, menu: opening.TableMenu, open_file: OpenFile) -> None:
        super().__init__(home.app)
        self.menu, self.open_file = menu, open_file
        self.complaint = " ".join(menu.warnings[:2])

    def rows(self) -> Rows:
        rows: Rows = []
        for number, choice in enumerate(self.menu.choices, 1):
            action = partial(self.open_file, choice.file) if choice.enabled else None
            rows.append(Row(choice.key, choice.label, action, choice.detail, choice.icon, str(number)))
        return rows


def offer_table(home: Screen, player: Player, open_file: OpenFile) -> None:
    """Open a new table, but ask first if the hero may have one already."""
    if (menu := opening.table_menu(player)).choices:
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
