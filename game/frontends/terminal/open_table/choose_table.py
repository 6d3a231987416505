"""Asking whether to go on with the hero's open table, or to start another."""

from game.frontends.terminal.console import Console
from game.session.open_table.opening import open_table, table_menu
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.setup import Setup


def choose_table(console: Console, player: Player, setup: Setup) -> TableSession | None:
    """Return the table, or None if the player goes back. Raises ContentError or PlayerQuit."""
    menu, file = table_menu(player), None
    for warning in menu.warnings:
        console.say(warning)
    choices = [choice for choice in menu.choices if choice.enabled]
    if len(choices) > 1:
        index = console.choose(menu.heading, [f"{choice.label}. {choice.detail}." for choice in choices])
        if index is None:
            return None
        file = choices[index].file
    return open_table(player, Setup(ask=setup.ask) if file else setup, file)
