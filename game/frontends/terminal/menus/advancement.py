"""Spending a hero's advancement points."""

from game.errors import RuleBroken
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus import builds
from game.frontends.terminal.replies import numbered
from game.session.player import Player
from game.views.narration.words import count


def spend_points(console: Console, player: Player) -> None:
    """Until nothing can be bought, or the player has had enough. Raises Gone."""
    listed = False
    while advances := player.affordable():
        hero = player.hero
        if not listed:
            console.say(f"\n{count(hero.points, 'point')} to spend.")
            console.list_out(f"{a.label} ({count(a.cost, 'point')}; {a.detail})" for a in advances)
        invent = builds.word_invention(hero.sheet, hero.points)
        reply, listed = console.need(f"Type a number, or 'done' to keep the points. {invent}".strip()), True
        if reply.casefold() in ("done", "back"):
            return
        try:
            index = numbered(reply, len(advances))
            advance = builds.invention(hero.sheet, reply) if index is None else advances[index]
            if advance is None:
                raise RuleBroken(f"'{reply}' is not on the list.")
            player.buy(advance)
        except RuleBroken as broken:
            console.say(str(broken))
        else:
            console.say(f"Done: {advance.label}. {player.warning}".strip())
        listed = bool(reply) and player.hero is hero
