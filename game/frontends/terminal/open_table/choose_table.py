"""Asking whether to go on with the hero's open table, or to start another."""

from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.menu import choose_entry
from game.session.open_table.opening import TableMenu, open_table
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.setup import Setup


def choose_table(console: Console, player: Player, setup: Setup) -> TableSession | None:
    """Return the table, or None if the player goes back. Raises ContentError or PlayerQuit."""
    menu, file = TableMenu(player), None
    if menu.is_needed:
        if (key := choose_entry(console, menu.view())) is None:
            return None
        file = menu.file_for(key)
    return open_table(player, Setup(ask=setup.ask) if file else setup, file)
