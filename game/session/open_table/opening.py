"""Starting an open table, or going on with a saved one."""

from pathlib import Path

from game.session.game import Game
from game.session.loading import load_or_start_table
from game.session.open_table.game import NO_STORY, OpenTable, latest_table
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.problems import Problem
from game.views.menus.menu import Menu, MenuEntry


class TableMenu:
    """The question of whether to go on with the hero's table, or to start another."""

    def __init__(self, player: Player) -> None:
        self._unreadable: list[Problem] = []
        self._file = latest_table(player, self._unreadable)

    @property
    def is_needed(self) -> bool:
        """Whether the hero may have a table. A save that cannot be read may be one."""
        return bool(self._file or self._unreadable)

    def view(self) -> Menu:
        found = self._file is not None
        entries = (
            MenuEntry("go on", "Go on with their table", "Where you left it", "footsteps", enabled=found),
            MenuEntry("new", "Start another", "The old one stays in Saved games", "quill-ink"),
        )
        return Menu(NO_STORY.title, entries, " ".join(map(str, self._unreadable[:2])))

    def file_for(self, key: str) -> Path | None:
        """Return the file to give to `open_table` for the entry with that key."""
        return self._file if key == "go on" else None


def open_table(player: Player, setup: Setup, file: Path | None, patient: bool = False) -> TableSession:
    """Go on with the table in that file, or start a new one if there is no file. Raises ContentError."""
    return TableSession(load_or_start_table(player, setup, file, patient))


def session_for(game: Game, hide_odds: bool = False) -> Session:
    """Return the right kind of session for a game that has been loaded."""
    return TableSession(game, hide_odds) if isinstance(game, OpenTable) else Session(game, hide_odds)
