"""The bestiary in the terminal."""

from collections.abc import Callable

from game.frontends.terminal import pages
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.settings import TextSettings
from game.session.foes.bestiary import Bestiary
from game.session.foes.trial_fight import start_trial
from game.session.player import Player
from game.session.session import Session
from game.views.bestiary import TITLE, FoePage
from game.views.narration.words import capital, percent


def open_bestiary(
    console: Console, player: Player, settings: TextSettings, play: Callable[[Session], object]
) -> None:
    """Show foes until the player goes back. `play` plays a trial fight. Raises PlayerQuit."""
    bestiary = Bestiary(player, settings.setup)
    entries = bestiary.view()
    while (index := console.choose(TITLE, [entry.full_name for entry in entries])) is not None:
        # The settings can be changed during a trial fight.
        bestiary.setup, bestiary.hide_odds = settings.setup, settings.now.hide_odds
        bestiary.show(entries[index].key)
        console.page([*_lines(bestiary.finish_page()), *filter(None, [entries[index].picture])])
        if console.choose("Fight it?", ["Yes", "No"]) == 0:
            play(start_trial(player, bestiary.foe, settings.setup))


def _lines(page: FoePage) -> list[str]:
    card = page.card
    hits = f" {card.hits} Hits." if card.hits else ""
    lines = [
        f"{capital(card.name)}.{hits} {pages.card_figures(card)}",
        f"Gear: {pages.list_with_notes(card.gear)}.",
        page.description,
        *(f"{capital(name)}: {text}" for name, text in (*page.lessons, *page.figures)),
    ]
    if page.odds:
        for side in page.odds.sides:
            chances = (f"{action} {percent(chance)}" for action, chance in side.chances.items())
            lines.append(f"{side.label}: {'; '.join(chances)}.")
        lines.append(f"{page.odds.estimate}.")
    return lines
