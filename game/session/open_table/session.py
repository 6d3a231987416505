"""An open table as every front end sees it."""

from game.session.open_table.game import OpenTable
from game.session.player import Player
from game.session.session import Session


class TableSession(Session):
    def __init__(self, table: OpenTable, hide_odds: bool = False) -> None:
        super().__init__(table, hide_odds)
        self._table = table

    @property
    def player(self) -> Player:
        """The hero at the table. A saved table brings its own."""
        return self._table.player
