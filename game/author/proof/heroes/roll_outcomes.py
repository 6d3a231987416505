"""Which outcomes of a roll have a chance, for every kind of hero. The odds come from the ruleset itself."""

import math
from collections.abc import Hashable, Sequence
from functools import cache, partial
from itertools import combinations, product
from typing import NamedTuple

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes.harm import party_with, shares_hurt
from game.author.proof.heroes.hero_kinds import HERO_RANGES, HeroKind
from game.content.tables import ruleset
from game.rules.health import HERO
from game.rules.roll_plans import CHECK_OUTCOMES, Term
from game.rules.ruleset import Actor, Rival
from game.rules.skills import ATTRIBUTES, Way
from game.rules.switches import Switches
from game.story.foes import Foe
from game.story.steps import Check

Outcome = frozenset[str]
Outcomes = frozenset[Outcome]  # those that one hero's roll can have

_MAX_SKILLS, _MAX_UNKNOWN_MODIFIERS = 3, 6  # with more, nothing is known of a roll
_CALL_COST, _SHEET_COST, _ODDS_COST = 40, 15, 250


class _Contest(NamedTuple):
    ways: tuple[Way, ...]
    against: int | Foe
    foe_ways: tuple[Way, ...]


def skills_of(check: Check) -> list[str]:
    return sorted({skill for way in check.ways for skill in way if skill not in ATTRIBUTES})


def possible_outcomes(
    switches: Switches,
    check: Check,
    kind: HeroKind,
    ranks: Sequence[Sequence[int]],
    hurts: Sequence[int],
    modifiers: Sequence[tuple[int, bool | None]],
    roller: object,
    budget: Budget,
) -> frozenset[Outcomes]:
    """Return a set of outcomes for each way that the hero may be.

    `ranks` holds the ranks that each of `skills_of(check)` may have. Each modifier is a value and whether it
    applies, with None for unknown. The `roller` is a hero's sheet, a companion, or None for any such hero.
    """
    unknown = [value for value, applies in modifiers if applies is None]
    many_skills = len(ranks) > _MAX_SKILLS and roller is None
    if many_skills and len(check.ways) > 1:
        # Whichever way is a hero's best, it is one of these.
        ranks_of, found = dict(zip(skills_of(check), ranks, strict=True)), frozenset[Outcomes]()
        for single in (replace(check, ways=(way,)) for way in check.ways):
            own = [ranks_of[skill] for skill in skills_of(single)]
            found |= possible_outcomes(switches, single, kind, own, hurts, modifiers, roller, budget)
        return found
    if many_skills or len(unknown) > _MAX_UNKNOWN_MODIFIERS:
        return frozenset(frozenset([outcome]) for outcome in CHECK_OUTCOMES)
    certain = tuple(value for value, applies in modifiers if applies)
    subsets = (some for size in range(len(unknown) + 1) for some in combinations(unknown, size))
    applied = {tuple(sorted((*certain, *some))) for some in subsets}
    budget.spend(_CALL_COST + _SHEET_COST * len(applied) * math.prod(map(len, ranks)))

    rules, heroes = kind.rules, HERO_RANGES[kind.rules]
    contest = _Contest(check.ways, check.against, check.foe_ways)
    same_opponent = bool(check.foe_ways) or isinstance(check.against, int)
    difficulty = check.against if isinstance(check.against, int) else None
    if isinstance(roller, Foe):
        roller = ruleset(rules, switches).foe_sheet(roller.profile)
        # The proof does not follow a companion's own hurt, so it may be any.
        hurts = hurts if shares_hurt(rules) else range(heroes.worst_hurt_in_rolls + 1)
    if roller is None:
        sheets = _sheets(kind, check.ways, same_opponent, tuple(skills_of(check)), tuple(map(tuple, ranks)))
    else:
        sheets = {heroes.strength(roller, check.ways, same_opponent): roller}
    cases = {
        (heroes.roll_key(strength, difficulty, values), hurt): (sheet, hurt, values)
        for (strength, sheet), values in product(sheets.items(), applied)
        for hurt in {min(hurt, heroes.worst_hurt_in_rolls) for hurt in hurts}
    }
    return frozenset(
        budget.once(
            (switches, contest, rules, key), _ODDS_COST, partial(_roll, switches, contest, rules, *case)
        )
        for key, case in cases.items()
    )


@cache
def _sheets(
    kind: HeroKind,
    ways: tuple[Way, ...],
    same_opponent: bool,
    skills: tuple[str, ...],
    ranks: tuple[tuple[int, ...], ...],
) -> dict[Hashable, object]:
    """Return one sheet of each strength, since most sheets roll alike and odds are slow to count."""
    heroes = HERO_RANGES[kind.rules]
    distinct = [{min(rank, heroes.top_rank) for rank in possible} for possible in ranks]
    return {
        heroes.strength(sheet, ways, same_opponent): sheet
        for chosen in product(*distinct)
        for sheet in heroes.sheets(kind.build, dict(zip(skills, chosen, strict=True)))
    }


def _roll(
    switches: Switches, contest: _Contest, rules: str, sheet: object, hurt: int, modifiers: tuple[int, ...]
) -> Outcomes:
    played, (ways, against, foe_ways), actor = ruleset(rules, switches), contest, Actor(HERO, "", sheet)
    opponent = (
        against
        if isinstance(against, int)
        else Rival(Actor("", "", played.foe_sheet(against.profile)), foe_ways)
    )
    terms = tuple(Term("", value) for value in modifiers)
    return played.odds(
        played.plan_check(party_with(rules, actor, hurt), actor, ways, opponent, terms)
    ).outcomes
