"""Every legal SIMU hero, for the proof."""

from collections.abc import Collection, Hashable, Iterator
from functools import cache
from itertools import permutations

from game.rules.gear import Gear
from game.rules.hero_range import Build, Champion, Ranks
from game.rules.roll_plans import Term
from game.rules.simu import pool_size
from game.rules.simu.party import MAX_DRAWN, Party
from game.rules.simu.sheet import FIRST_TRAITS, HERO_DICE, TRAITS, Sheet
from game.rules.skills import Way


class SimuHeroRange:
    """A hero's hurt is the number of dice in the pool. A skill has rank 1 if a trait covers it."""

    builds: tuple[Build, ...] = tuple(permutations(HERO_DICE))
    top_rank = 1
    worst_hurt_in_rolls = MAX_DRAWN
    roll_switches = ("only-ones-cancel",)
    champions = (Champion(Sheet(3, 2, 1, ("Heave", "Slip", "Reason", "Bond")), Gear("heavy"), Gear("heavy")),)
    weakest_sheet = Sheet(min(HERO_DICE), min(HERO_DICE), min(HERO_DICE), ())

    def build_of(self, sheet: Sheet) -> Build:
        return sheet.body, sheet.mind, sheet.soul

    def rank_of(self, sheet: Sheet, skill: str) -> int:
        return int(bool(sheet.talents_for((skill,))))

    def hurt_of(self, party: Party, hero: str) -> int:
        return len(party.pool)

    def sheets(self, build: Build, ranks: Ranks) -> Iterator[Sheet]:
        body, mind, soul = build
        yield Sheet(body, mind, soul, _traits(ranks))

    def legal_sheet(self, build: Build, ranks: Ranks, avoided: Collection[str]) -> Sheet:
        (body, mind, soul), held, unwanted = build, _traits(ranks), {*avoided, *ranks}
        spare = sorted(set(TRAITS) - set(held), key=lambda name: (bool(unwanted & set(TRAITS[name])), name))
        held += tuple(spare[: max(0, FIRST_TRAITS - len(held))])
        return Sheet(body, mind, soul, held[:FIRST_TRAITS], held[FIRST_TRAITS:])

    def strength(self, sheet: pool_size.Stats, ways: tuple[Way, ...], same_opponent: bool) -> Hashable:
        return tuple(sum(term.value for term in pool_size.own_dice(sheet, way)) for way in ways)

    def roll_key(self, strength: Hashable, difficulty: int | None, modifiers: tuple[int, ...]) -> Hashable:
        return strength, _extra_dice(modifiers)


def _traits(ranks: Ranks) -> tuple[str, ...]:
    return tuple(trait for trait, skills in TRAITS.items() if any(ranks.get(skill) for skill in skills))


@cache
def _extra_dice(modifiers: tuple[int, ...]) -> tuple[int, int]:
    """Return how many dice the modifiers give to the hero, and how many to the other side."""
    terms = [Term("", value) for value in modifiers]
    mine, theirs = pool_size.edges(terms, ()), pool_size.edges((), terms)
    return sum(term.value for term in mine), sum(term.value for term in theirs)
