"""The bestiary: the archetypes of foe, each with its odds against the hero."""

from game.content.stock_art import Stock, stock
from game.content.tables import archetypes
from game.session.foes.matchup import Matchups
from game.session.player import Player
from game.session.setup import Setup
from game.story.foes import Foe
from game.views.bestiary import BestiaryEntry, bestiary_entry


class Bestiary(Matchups):
    def __init__(self, player: Player, setup: Setup, hide_odds: bool = False) -> None:
        super().__init__(player, setup, hide_odds)
        self._shown = next(iter(archetypes().values()))

    @property
    def foe(self) -> Foe:
        return self._shown

    @property
    def plate(self) -> Stock | None:
        """The plate of the archetype that is on show."""
        return stock("plates").get(self._shown.name.casefold())

    def view(self) -> tuple[BestiaryEntry, ...]:
        return tuple(
            bestiary_entry(key, foe, None if self.hide_odds else self._forecast(foe).share)
            for key, foe in archetypes().items()
        )

    def show(self, key: str) -> None:
        """Turn to the entry with that key, if there is one."""
        self._shown = archetypes().get(key, self._shown)

    def _foes_to_forecast(self) -> list[Foe]:
        return [self._shown, *archetypes().values()]
