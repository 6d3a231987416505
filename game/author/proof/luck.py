"""Which outcomes of a roll have a chance, for every kind of hero. The rulesets themselves are asked."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import combinations, permutations, product
from typing import Any

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.content.tables import ruleset
from game.engine.party.hero import HERO
from game.rules.plans import CHECK_OUTCOMES, Term
from game.rules.ruleset import Actor, Rival, Rules
from game.rules.simu import pools
from game.rules.simu import sheet as simu
from game.rules.simu.party import HARM_TO_A_DIE
from game.rules.simu.party import MAX_DRAWN as MAX_DRAWN
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES, Way, attribute_of
from game.rules.switches import Switches
from game.rules.usr import sheet as usr
from game.rules.usr.ruleset import WORST_HARMLESS_BLOW
from game.story.items_and_foes import Foe
from game.story.steps import Check

Build = tuple[str, tuple[int, ...]]
Outcome = frozenset[str]
Chances = frozenset[Outcome]  # those that one hero's roll can have

BUILDS: tuple[Build, ...] = (
    *(("usr", dice) for dice in permutations(usr.HERO_DICE)),
    *(("simu", dice) for dice in permutations(simu.HERO_DICE)),
)
# A skill's bonus. Under SIMU, any but 0 is its trait.
LEVELS = (0, *range(usr.FIRST_BONUS, usr.HIGHEST_BONUS + 1))
_MAX_SKILLS, _MAX_DOUBTS = 3, 6
_CALL_COST, _SHEET_COST, _ODDS_COST = 40, 15, 250
_SURE_GUARD = 5  # the largest bonus whose lowest roll misses the weakest injured hero on guard


def skills_of(check: Check) -> list[str]:
    return sorted({skill for way in check.ways for skill in way if skill not in ATTRIBUTES})


def hurt_of(rules: Rules, party: object) -> int:
    """Return 1 if the hero is injured, or the dice in the pool."""
    standing = rules.standing(party, HERO)
    return len(standing.pool) if standing.pool_holds else int(standing.injured)


def _party(name: str, actor: Actor, hurt: int) -> object:
    rules = ruleset(name, Switches())
    harm = min(hurt, 1) * (WORST_HARMLESS_BLOW + 1) if name == "usr" else hurt * HARM_TO_A_DIE
    return rules.harm(rules.new_party(actor), actor, harm, "")[0]


@cache
def hurt_after(name: str, injuries: bool, hurt: int, what: str, amount: int, companion: bool) -> int:
    """Return the hero's hurt once they or a companion have had so much `harm`, or `heal`, or a `rest`."""
    rules = ruleset(name, Switches(injuries=injuries))
    sheet = next(sheets(next(build for build in BUILDS if build[0] == name), {}))
    actor = Actor("companion" if companion else HERO, "", sheet)
    party = _party(name, Actor(HERO, "", sheet), hurt)
    party = rules.enlist(party, actor) if companion else party
    if what == "harm":
        return hurt_of(rules, rules.harm(party, actor, amount, "")[0])
    return hurt_of(rules, rules.rest(party) if what == "rest" else rules.heal(party, actor.id, amount))


def sheets(build: Build, levels: Mapping[str, int]) -> Iterator[object]:
    """With these skills and no others. Two skills at one level may be one specialism, which counts once."""
    rules, (first, second, third) = build
    held = [skill for skill, level in levels.items() if level]
    if rules == "simu":
        yield simu.Sheet(
            first, second, third, tuple(t for t, covered in simu.TRAITS.items() if set(covered) & set(held))
        )
        return
    for ways in _pairings(held, levels):
        yield usr.hero_sheet(first, second, third, [usr.Specialism("", way, levels[way[0]]) for way in ways])


def _pairings(skills: Sequence[str], levels: Mapping[str, int]) -> Iterator[list[Way]]:
    if not skills:
        yield []
        return
    first, *rest = skills
    yield from ([(first,), *ways] for ways in _pairings(rest, levels))
    for other in rest:
        if (levels[first], ATTRIBUTE_OF[first]) == (levels[other], ATTRIBUTE_OF[other]):
            yield from (
                [(first, other), *ways] for ways in _pairings([s for s in rest if s != other], levels)
            )


def chances(
    switches: Switches,
    check: Check,
    builds: Sequence[Build],
    levels: Sequence[Sequence[int]],
    hurts: Sequence[int],
    modifiers: Sequence[tuple[int, bool | None]],
    rollers: Sequence[object],
    budget: Budget,
) -> frozenset[Chances]:
    """One set of outcomes for each way that the hero may be. `levels` go with `skills_of(check)`.

    Each of `rollers` is None for a hero known only by builds and levels, a hero's own sheet, or a companion.
    """
    doubts = [value for value, applies in modifiers if applies is None]
    many = len(levels) > _MAX_SKILLS and None in rollers
    if many and len(check.ways) > 1:
        # Whichever way is a hero's best, it is one of these.
        level_of, found = dict(zip(skills_of(check), levels, strict=True)), frozenset[Chances]()
        for one in (replace(check, ways=(way,)) for way in check.ways):
            found |= chances(
                switches,
                one,
                builds,
                [level_of[s] for s in skills_of(one)],
                hurts,
                modifiers,
                rollers,
                budget,
            )
        return found
    if many or len(doubts) > _MAX_DOUBTS:
        return frozenset(frozenset([each]) for each in CHECK_OUTCOMES)
    sure = tuple(value for value, applies in modifiers if applies)
    totals = {
        tuple(sorted((*sure, *some))) for n in range(len(doubts) + 1) for some in combinations(doubts, n)
    }
    roll = check.ways, check.against, check.foe_ways
    cases = _cases(
        switches,
        roll,
        tuple(skills_of(check)),
        tuple(builds),
        tuple(map(tuple, levels)),
        tuple(hurts),
        frozenset(totals),
        tuple(rollers),
    )
    budget.spend(_CALL_COST + _SHEET_COST * len(builds) * len(totals) * math.prod(map(len, levels)))
    return frozenset(
        budget.once((switches, roll, key), _ODDS_COST, partial(_outcomes, switches, roll, *case))
        for key, case in cases.items()
    )


_Roll = tuple[tuple[Way, ...], int | Foe, tuple[Way, ...]]
_Strength = tuple[tuple[Any, ...], ...]


def _cases(
    switches: Switches,
    roll: _Roll,
    skills: tuple[str, ...],
    builds: tuple[Build, ...],
    levels: tuple[tuple[int, ...], ...],
    hurts: tuple[int, ...],
    totals: frozenset[tuple[int, ...]],
    rollers: tuple[object, ...],
) -> dict[object, tuple[str, object, int, tuple[int, ...]]]:
    """Return one ruleset, sheet, hurt and set of modifiers for all those that roll alike."""
    ways, against, foe_ways = roll
    one_rival = bool(foe_ways) or isinstance(against, int)
    sure = against if isinstance(against, int) else math.inf  # a USR bonus that needs no roll
    cases: dict[object, tuple[str, object, int, tuple[int, ...]]] = {}
    for build, roller in product(builds, rollers):
        name = build[0]
        wounds = {min(hurt, 1 if name == "usr" else MAX_DRAWN) for hurt in hurts}
        if isinstance(roller, Foe):
            # A companion's own injury is never kept track of.
            roller = ruleset(name, switches).foe_sheet(roller.profile)
            wounds = {0, 1} if name == "usr" else wounds
        strengths = (
            {_strength(roller, ways, one_rival): roller}
            if roller
            else _heroes(build, ways, one_rival, skills, levels)
        )
        for (strength, sheet), total in product(strengths.items(), totals):
            if name == "usr":
                alike: object = tuple((*rest, n >= sure, n + sum(total)) for *rest, n in strength)
            else:
                alike = strength, _edges(total)
            for hurt in wounds:
                cases[name, alike, hurt] = name, sheet, hurt, total
    return cases


@cache
def _edges(total: tuple[int, ...]) -> tuple[int, int]:
    """The dice that modifiers give each side under SIMU."""
    terms = [Term("", n) for n in total]
    mine, theirs = pools.edges(terms, ()), pools.edges((), terms)
    return sum(each.value for each in mine), sum(each.value for each in theirs)


@cache
def _heroes(
    build: Build,
    ways: tuple[Way, ...],
    one_rival: bool,
    skills: tuple[str, ...],
    levels: tuple[tuple[int, ...], ...],
) -> dict[_Strength, object]:
    """One of each strength. Most roll alike, and the odds are slow to count."""
    told_apart = levels if build[0] == "usr" else [{min(n, 1) for n in each} for each in levels]
    each_way = (dict(zip(skills, each, strict=True)) for each in product(*told_apart))
    return {_strength(sheet, ways, one_rival): sheet for each in each_way for sheet in sheets(build, each)}


def _strength(sheet: object, ways: tuple[Way, ...], one_rival: bool) -> _Strength:
    """All of a sheet that tells on a roll. Under USR, each part ends in a bonus.

    With `one_rival`, the opposition is the same whichever way is taken.
    """
    if isinstance(sheet, simu.Sheet):
        return tuple((sum(term.value for term in pools.own(sheet, way)),) for way in ways)
    if not isinstance(sheet, usr.Sheet):
        return ((sheet,),)
    # Of ways with one die and one opposition, the best bonus is the one that is rolled.
    best: dict[tuple[str, Way], int] = {}
    for way in ways:
        rivals = attribute_of(way), () if one_rival else way
        best[rivals] = max(best.get(rivals, 0), sum(each.bonus for each in sheet.applying(way)))
    return tuple((key, sheet.die(key[0]), bonus) for key, bonus in best.items())


def _outcomes(
    switches: Switches, roll: _Roll, name: str, sheet: object, hurt: int, total: tuple[int, ...]
) -> Chances:
    rules, (ways, against, foe_ways), actor = ruleset(name, switches), roll, Actor(HERO, "", sheet)
    party = _party(name, actor, hurt)
    other = (
        against
        if isinstance(against, int)
        else Rival(Actor("", "", rules.foe_sheet(against.profile)), foe_ways)
    )
    return rules.odds(rules.plan_check(party, actor, ways, other, tuple(Term("", n) for n in total))).outcomes


def sure_to_be_winnable(foes: Sequence[Foe]) -> bool:
    """By an injured hero too. Anyone can outlast foes who can miss, and one who is unhurt can outlast any."""

    def bonus(foe: Foe) -> int:
        skilled = any({"melee", "shooting"} & set(way) for way in foe.profile.specialisms)
        edge = max((each.value for each in foe.quirk.edges if not each.against), default=0)
        return (foe.weapon.grade if foe.weapon else 0) + usr.FIRST_BONUS * skilled + edge

    return all(bonus(foe) <= _SURE_GUARD for foe in foes)
