"""Every legal USR hero, for the proof."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import permutations
from typing import Any

from game.rules.gear import Gear
from game.rules.hero_range import Build, Champion, Ranks
from game.rules.skills import ATTRIBUTE_OF, Way, attribute_of
from game.rules.usr.sheet import (
    FIRST_BONUS,
    FIRST_SPECIALISMS,
    HERO_DICE,
    HIGHEST_BONUS,
    Sheet,
    Specialism,
    hero_sheet,
)

_Strength = tuple[tuple[object, int, int], ...]  # each part is an attribute and opponent, a die and a bonus
_CHAMPIONS = (
    ((10, 8, 6), ("melee", "dodging", "tactics"), Gear("heavy"), Gear("heavy")),
    ((10, 8, 6), ("shooting", "dodging", "will"), Gear("heavy", ranged=True), Gear("heavy")),
    ((8, 10, 6), ("magic", "tactics", "dodging"), Gear("medium"), Gear("medium")),
    ((8, 6, 10), ("intimidation", "dodging", "will"), Gear("medium"), Gear("medium")),
)


class UsrHeroRange:
    """A hero's hurt is 1 if they are injured. Rank 1 is a specialism's first bonus, and each rank adds 1."""

    builds: tuple[Build, ...] = tuple(permutations(HERO_DICE))
    top_rank = HIGHEST_BONUS - FIRST_BONUS + 1
    worst_hurt_in_rolls = 1
    roll_switches = ()
    weakest_sheet = hero_sheet(min(HERO_DICE), min(HERO_DICE), min(HERO_DICE), ())

    @property
    def champions(self) -> tuple[Champion, ...]:
        return tuple(
            Champion(hero_sheet(*dice, [Specialism(skill, (skill,)) for skill in skills]), weapon, armour)
            for dice, skills, weapon, armour in _CHAMPIONS
        )

    def build_of(self, sheet: Sheet) -> Build:
        return sheet.action, sheet.wits, sheet.ego

    def rank_of(self, sheet: Sheet, skill: str) -> int:
        return next((held.bonus - FIRST_BONUS + 1 for held in sheet.talents_for((skill,))), 0)

    def hurt_of(self, party: Any, hero: str) -> int:
        return int(party[hero].injured)

    def sheets(self, build: Build, ranks: Ranks) -> Iterator[Sheet]:
        """Two skills of one rank may be a single specialism, whose bonus counts only once."""
        for ways in _pairings([skill for skill, rank in ranks.items() if rank], ranks):
            yield _sheet(build, [Specialism("", way, _bonus(ranks[way[0]])) for way in ways])

    def legal_sheet(self, build: Build, ranks: Ranks, avoided: Collection[str]) -> Sheet:
        held = {skill: rank for skill, rank in ranks.items() if rank}
        spare = sorted((skill for skill in ATTRIBUTE_OF if skill not in ranks), key=avoided.__contains__)
        held |= dict.fromkeys(spare[: max(0, FIRST_SPECIALISMS - len(held))], 1)
        return _sheet(build, [Specialism(skill.title(), (skill,), _bonus(n)) for skill, n in held.items()])

    def strength(self, sheet: Sheet, ways: tuple[Way, ...], same_opponent: bool) -> _Strength:
        # Among ways with the same die and the same opponent, the one with the best bonus is rolled.
        best: dict[tuple[str, Way], int] = {}
        for way in ways:
            contest = attribute_of(way), () if same_opponent else way
            best[contest] = max(best.get(contest, 0), sum(held.bonus for held in sheet.talents_for(way)))
        return tuple((contest, sheet.die(contest[0]), bonus) for contest, bonus in best.items())

    def roll_key(self, strength: _Strength, difficulty: int | None, modifiers: tuple[int, ...]) -> Hashable:
        # A bonus that meets the difficulty by itself needs no roll, whatever the modifiers are.
        return tuple(
            (contest, die, difficulty is not None and bonus >= difficulty, bonus + sum(modifiers))
            for contest, die, bonus in strength
        )


def _bonus(rank: int) -> int:
    return min(FIRST_BONUS + rank - 1, HIGHEST_BONUS)


def _sheet(build: Build, specialisms: Sequence[Specialism]) -> Sheet:
    action, wits, ego = build
    return hero_sheet(action, wits, ego, specialisms)


def _pairings(skills: Sequence[str], ranks: Ranks) -> Iterator[list[Way]]:
    """Yield each way to group the skills into specialisms of one or two."""
    if not skills:
        yield []
        return
    first, *rest = skills
    yield from ([(first,), *ways] for ways in _pairings(rest, ranks))
    for other in rest:
        if (ranks[first], ATTRIBUTE_OF[first]) == (ranks[other], ATTRIBUTE_OF[other]):
            others = [skill for skill in rest if skill != other]
            yield from ([(first, other), *ways] for ways in _pairings(others, ranks))
