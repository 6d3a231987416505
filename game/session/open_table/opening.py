"""Starting an open table, or going on with a saved one."""

from pathlib import Path

from msgspec import Struct

from game.session.game import Game
from game.session.loading import sit_at_table
from game.session.open_table.game import OpenTable, latest_table
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.problems import Problem


class TableChoice(Struct, frozen=True):
    key: str
    label: str
    detail: str
    icon: str
    file: Path | None  # what to give to `open_table`
    enabled: bool = True


class TableMenu(Struct, frozen=True):
    """The question of which table to open. It has no choices if a new one can start without asking."""

    heading: str
    choices: tuple[TableChoice, ...]
    warnings: tuple[str, ...]  # about saves that cannot be read, since one may be the hero's table


def table_menu(player: Player) -> TableMenu:
    unread: list[Problem] = []
    file = latest_table(player, unread)
    choices = (
        TableChoice("go on", "Go on with their table", "Where you left it", "footsteps", file, bool(file)),
        TableChoice("new", "Start another", "The old one stays in Saved games", "quill-ink", None),
    )
    heading = f"{player.hero.name} has a table."
    return TableMenu(heading, choices if file or unread else (), tuple(map(str, unread)))


def open_table(player: Player, setup: Setup, file: Path | None, patient: bool = False) -> TableSession:
    """Go on with the table in that file, or start a new one if there is no file. Raises ContentError."""
    return TableSession(sit_at_table(player, setup, file, patient))


def session_for(game: Game, hide_odds: bool = False) -> Session:
    """Return the right kind of session for a game that has been loaded."""
    return TableSession(game, hide_odds) if isinstance(game, OpenTable) else Session(game, hide_odds)
