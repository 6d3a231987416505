"""What a fighter's abilities, traits, statuses and quirk add up to."""

from collections import defaultdict
from functools import lru_cache

from game.engine.state import Fighter, Timers
from game.rules.fights.entries import Ability, Bonus, Condition
from game.rules.fights.tables import FightTables
from game.rules.roll_plans import Action, Term
from game.story.foes import PACE, Foe

Terms = list[tuple[Condition, Term]]
_STRIKES = tuple(action for action in Action if action is not Action.FLEE)


class Kit:
    """All that one fighter can do, and every bonus that they have.

    The bonuses are sorted by the kind of action, so that planning a roll looks only at its own.
    """

    def __init__(
        self, tables: FightTables, actions: tuple[str, ...], keys: tuple[str, ...], foe: Foe | None
    ) -> None:
        # An edited story may no longer declare a status or an ability that a saved fighter has.
        held = {key: tables.statuses[key] for key in keys if key in tables.statuses}
        granted = (key for status in held.values() for key in status.grants)
        self.abilities = tuple(filter(None, map(tables.find, dict.fromkeys((*actions, *granted)))))
        self.specials = tuple(one for one in self.abilities if one.key not in tables.book_actions)
        # Special ones come first, so that the advised move takes one over a book action with the same odds.
        self.harmful = tuple(one for one in dict.fromkeys(self.specials + self.abilities) if one.deals_harm)
        self.preparations = tuple(one for one in self.specials if _is_preparation(tables, one))
        pace = (foe.quirk.pace or foe.pace) if foe else PACE
        self.pace = max(0, pace + sum(status.pace for status in held.values()))
        self.flags = frozenset(flag for status in held.values() for flag in status.flags)
        self.each_turn = [(status.name, status.each_turn) for status in held.values() if status.each_turn]
        self.at_half = [(status.name, status.at_half) for status in held.values() if status.at_half]
        self.remembers = any(b.when == "repeated" for status in held.values() for b in status.bonuses)
        self.strikes: dict[Action, Terms] = defaultdict(list)
        self.defences: dict[Action, Terms] = defaultdict(list)
        self.gives: dict[Action, Terms] = defaultdict(list)
        self.spent_striking: dict[Action, set[str]] = defaultdict(set)
        self.spent_struck: dict[Action, set[str]] = defaultdict(set)
        for key, status in held.items():
            for bonus in status.bonuses:
                self._add(bonus, status.name, key if status.spent else "")
        for bonus in foe.quirk.edges if foe else ():
            self._add(bonus, foe.quirk.name if foe else "", "")

    def _add(self, bonus: Bonus, name: str, spends: str) -> None:
        terms = self.gives if bonus.given else self.defences if bonus.against else self.strikes
        spent = self.spent_struck if bonus.against else self.spent_striking
        for action in bonus.against or bonus.on or _STRIKES:
            terms[action].append((bonus.when, Term(bonus.name or name, bonus.value)))
            if spends:
                spent[action].add(spends)


def _is_preparation(tables: FightTables, ability: Ability) -> bool:
    """Return whether an ability heals, summons, or quickly gives a bonus, and can be used only so often."""
    if ability.deals_harm or not ability.effects or not ability.uses or ability.moves_user:
        return False
    if ability.target != "foe" and ability.effects[0].do in ("heal", "summon"):
        return True
    given = (tables.statuses.get(effect.what) for effect in ability.effects if effect.do == "status")
    return ability.quick and any(status and status.bonuses for status in given)


def kit_of(tables: FightTables, fighter: Fighter) -> Kit:
    return _kit(tables, fighter.actions, fighter.traits, fighter.statuses, fighter.foe)


@lru_cache(maxsize=4096)
def _kit(
    tables: FightTables, actions: tuple[str, ...], traits: tuple[str, ...], statuses: Timers, foe: Foe | None
) -> Kit:
    return Kit(tables, actions, (*(key for key, _ in statuses), *tables.everyone.traits, *traits), foe)


def uses_left(fighter: Fighter, ability: Ability) -> int | None:
    return ability.uses - fighter.used.count(ability.key) if ability.uses else None


def turns_to_recharge(fighter: Fighter, ability: Ability) -> int:
    for key, turns in fighter.recharging:
        if key == ability.key:
            return turns
    return 0


def has_status(fighter: Fighter, key: str) -> bool:
    return any(held == key for held, _ in fighter.statuses)
