"""Spending a hero's advancement points. Nothing is spent until the player confirms what they have picked."""

from functools import reduce

from game.content.tables import ruleset
from game.engine.party import advancement_choices
from game.engine.party.advancement import buy
from game.engine.party.hero import Hero
from game.errors import RuleBroken
from game.rules.creation import Advance, TalentChoice
from game.rules.switches import Switches as Switches
from game.session.hero.invention import InventionForm, read_invention
from game.session.player import Player
from game.views.hero.advancement import AdvancementView, advancement_view


def is_owed_choices(player: Player, switches: Switches) -> bool:
    """Return whether the hero has earned spells or upgrades that are not chosen yet."""
    return bool(advancement_choices.owed(ruleset(player.hero.rules, switches), player.hero))


class Advancement:
    """The advances that a player has picked for one hero.

    A method that is refused raises RuleBroken, with a sentence for the player.
    """

    def __init__(self, player: Player, switches: Switches | None = None, owed_only: bool = False) -> None:
        """With `owed_only`, nothing is offered but the choices that the hero has earned and not made."""
        self._player = player
        self._rules = ruleset(player.hero.rules, switches)
        self._owed_only = owed_only
        self._picked: list[Advance] = []
        self._opened = ""  # the title of the choice that the player has opened
        self._put_off: set[str] = set()

    def view(self) -> AdvancementView:
        return advancement_view(self._rules, self._hero(), self._picked, self._question(), self._owed_only)

    def close_question(self) -> None:
        """Leave the open question unanswered. One that is owed is asked again another time."""
        if question := self._question():
            self._put_off.add(question.title)
        self._opened = ""

    def pick(self, wanted: str) -> None:
        """Answer the open question, open another, or pick an advance, each by its label.

        A line of the form "Name: skill, skill" invents a talent.
        """
        hero, question = self._hero(), self._question()
        for advance in (
            *(question.advances if question else ()),
            *advancement_choices.talent_advances(self._rules, hero),
        ):
            if advance.label == wanted:
                self._add(advance)
                return
        if any(choice.title == wanted for choice in advancement_choices.choices(self._rules, hero)):
            self._opened = wanted
            return
        talent = read_invention(self._rules.creation.invention, wanted)
        if talent is None:
            raise RuleBroken(f"'{wanted}' is not on the list.")
        self._learn(talent)

    def start_invention(self) -> InventionForm:
        return InventionForm(self._rules, self._hero().sheet, self._learn)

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
        hero = self._hero()
        self._add(advancement_choices.priced(self._rules, hero, invention.learn(hero.sheet, talent)))

    def _add(self, advance: Advance) -> None:
        buy(self._hero(), advance)  # raises RuleBroken if the hero has too few points
        self._picked.append(advance)
        self._opened = ""

    def _question(self) -> advancement_choices.Choice | None:
        """Return the choice that the player opened, or else the first that is owed and not put off."""
        choices = advancement_choices.choices(self._rules, self._hero())
        opened = (choice for choice in choices if choice.title == self._opened)
        owed = (choice for choice in choices if not choice.cost and choice.title not in self._put_off)
        return next(opened, None) or next(owed, None)

    def _hero(self) -> Hero:
        """Return the hero as they will be if the picks are confirmed."""
        return reduce(buy, self._picked, self._player.hero)
