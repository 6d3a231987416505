"""Spending a hero's advancement points. Nothing is spent until the player confirms what they have picked."""

from functools import reduce

from game.content.tables import ruleset
from game.engine.party.advancement import buy
from game.engine.party.hero import Hero
from game.errors import RuleBroken
from game.rules.creation import Advance, TalentChoice
from game.session.hero.invention import InventionForm, read_invention
from game.session.player import Player
from game.views.hero.advancement import AdvancementView, advancement_view


class Advancement:
    """A method that is refused raises RuleBroken, with a sentence for the player."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._rules = ruleset(player.hero.rules)
        self._picked: list[Advance] = []

    def view(self) -> AdvancementView:
        return advancement_view(self._rules, self._hero(), self._picked)

    def pick(self, wanted: str) -> None:
        """Pick an advance by its label, or invent a talent from a line of the form "Name: skill, skill"."""
        for advance in self._rules.advances(self._hero().sheet):
            if advance.label == wanted:
                self._add(advance)
                return
        talent = read_invention(self._rules.creation.invention, wanted)
        if talent is None:
            raise RuleBroken(f"'{wanted}' is not on the list.")
        self._learn(talent)

    def start_invention(self) -> InventionForm:
        return InventionForm(self._rules.creation, self._hero().sheet, self._learn)

    def undo(self) -> None:
        """Take back the latest pick, if there is one."""
        del self._picked[-1:]

    def confirm(self) -> str:
        """Spend the points, and return a sentence that says what was bought.

        The picks are cleared even if this is refused, as it is when another copy of the game has changed
        the hero.
        """
        picked, self._picked = self._picked, []
        for advance in picked:
            self._player.buy(advance)
        return f"Done: {'; '.join(advance.label for advance in picked)}. {self._player.warning}".strip()

    def _learn(self, talent: TalentChoice) -> None:
        invention = self._rules.creation.invention
        assert invention is not None  # only an invented talent comes here
        self._add(invention.learn(self._hero().sheet, talent))

    def _add(self, advance: Advance) -> None:
        buy(self._hero(), advance)  # raises RuleBroken if the hero has too few points
        self._picked.append(advance)

    def _hero(self) -> Hero:
        """Return the hero as they will be if the picks are confirmed."""
        return reduce(buy, self._picked, self._player.hero)
