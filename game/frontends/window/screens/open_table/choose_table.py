"""Sitting down at an open table, over the screen that it will come back to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.frontends.window.screen import Screen
from game.frontends.window.screens.form import FormScreen
from game.frontends.window.screens.open_table.table import OpenTableScreen
from game.frontends.window.screens.play.start_game import close_game
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.widgets.lists import Row, Rows
from game.session.loading import sit_at_table
from game.session.modes.open_table import OpenTable, latest_table
from game.session.player import Player
from game.story.problems import ContentError, Problem

Seat = Callable[[Path | None], object]


class SeatingScreen(FormScreen):
    title = "The open table"

    def __init__(self, home: Screen, seat: Seat, file: Path | None, unread: list[Problem]) -> None:
        super().__init__(home.app)
        self.seat, self.file = seat, file
        self.complaint = " ".join(map(str, unread[:2]))

    def rows(self) -> Rows:
        go_on = partial(self.seat, self.file) if self.file else None
        return [
            Row("go on", "Go on with their table", go_on, "Where you left it", "footsteps", "1"),
            Row(
                "new",
                "Start another",
                partial(self.seat, None),
                "The old one stays in Saved games",
                "quill-ink",
                "2",
            ),
        ]


def offer_table(home: Screen, player: Player, seat: Seat) -> None:
    """Asks first, if the hero may have one already."""
    unread: list[Problem] = []
    if (file := latest_table(player, unread)) or unread:
        home.app.push(SeatingScreen(home, seat, file, unread))
    else:
        seat(None)


def open_table(home: Screen, player: Player, file: Path | None) -> Player:
    """Gives the player who is at it, since a saved table brings its own."""
    app = home.app
    app.back_to(home)
    setup = replace(app.setup, rules=app.flags.rules) if file else app.setup
    try:
        table = sit_at_table(player, setup, file, patient=True)
    except ContentError as faulty:
        app.push(ProblemsScreen(app, "This table cannot be loaded", faulty.problems))
        return player
    take_seat(home, table)
    return table.player


def take_seat(home: Screen, table: OpenTable) -> None:
    home.app.push(OpenTableScreen(home.app, table, partial(close_game, home, table)))
