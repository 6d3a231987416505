"""Spending a hero's advancement points in the terminal."""

from game.errors import RuleBroken
from game.frontends.terminal.console import Console
from game.frontends.terminal.replies import numbered
from game.session.hero.advancement import Advancement
from game.session.player import Player


def spend_points(console: Console, player: Player) -> None:
    """Offer advances until the hero can afford none, or the player stops. Raises PlayerQuit."""
    advancement = Advancement(player)
    listed = None  # the view whose list the player has just read
    while True:
        view = advancement.view()
        advances = [advance for advance in (*view.raises, *view.lessons) if advance.affordable]
        if not advances:
            return
        if view != listed:
            console.say(f"\n{view.heading}.")
            console.list_out(f"{advance.label} ({advance.cost}; {advance.detail})" for advance in advances)
        reply = console.need(f"Type a number, or 'done' to keep the points. {view.how_to_invent}".strip())
        if reply.casefold() in ("done", "back"):
            return
        index = numbered(reply, len(advances))
        try:
            advancement.pick(reply if index is None else advances[index].label)
            console.say(advancement.confirm())
        except RuleBroken as broken:
            console.say(str(broken))
        listed = view if reply else None
