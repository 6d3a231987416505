"""Which outcomes of a roll have a chance above zero, for every kind of hero. The rulesets themselves are asked."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations, product

from game.author.atlas import skills_of
from game.content.data import ruleset
from game.engine.hero import HERO
from game.rules.plans import Term
from game.rules.ruleset import Actor, Rival
from game.rules.simu import sheet as simu
from game.rules.simu.party import HARM_TO_A_DIE, MOST_DRAWN
from game.rules.skills import ATTRIBUTE_OF, Way
from game.rules.switches import Switches
from game.rules.usr import sheet as usr
from game.rules.usr.referee import WORST_HARMLESS_BLOW
from game.story.steps import Check
from game.story.things import Foe

Build = tuple[str, tuple[int, ...]]
Outcome = frozenset[str]
Chances = frozenset[Outcome]  # those that one hero's roll can have

BUILDS: tuple[Build, ...] = (
    *(("usr", dice) for dice in permutations(usr.HERO_DICE)),
    *(("simu", dice) for dice in permutations(simu.HERO_DICE)),
)
LEVELS = (
    0,
    *range(usr.FIRST_BONUS, usr.HIGHEST_BONUS + 1),
)  # a skill's bonus; under SIMU, any but 0 is its trait
_MOST_SKILLS, _MOST_DOUBTS = 3, 6
_EVERY = [
    frozenset(each.split())
    for each in ("success", "success benefit", "success complication", "failure", "failure complication")
]
_SURE_GUARD = 5  # the largest bonus whose lowest roll misses the weakest injured hero on guard


def sheets(build: Build, levels: Mapping[str, int]) -> Iterator[object]:
    """With these skills and no others. Two skills at one level may be one specialism, which counts once."""
    rules, (first, second, third) = build
    held = [skill for skill, level in levels.items() if level]
    if rules == "simu":
        yield simu.Sheet(
            first, second, third, tuple(t for t, covered in simu.TRAITS.items() if set(covered) & set(held))
        )
        return
    pairs = [
        (a, b)
        for a, b in combinations(held, 2)
        if (levels[a], ATTRIBUTE_OF[a]) == (levels[b], ATTRIBUTE_OF[b])
    ]
    for pair in ((), *pairs):
        ways: list[Way] = [*[pair] * bool(pair), *((skill,) for skill in held if skill not in pair)]
        yield usr.hero_sheet(first, second, third, [usr.Specialism("", way, levels[way[0]]) for way in ways])


def chances(
    switches: Switches,
    check: Check,
    builds: Sequence[Build],
    levels: Sequence[Sequence[int]],
    hurts: Sequence[int],
    modifiers: Sequence[tuple[int, bool | None]],
    rollers: Sequence[object],
) -> frozenset[Chances]:
    """One set of outcomes for each way that the hero may be. `levels` go with `skills_of(check)`.

    Each of `rollers` is None for a hero known only by builds and levels, a hero's own sheet, or a companion.
    """
    doubts = [value for value, applies in modifiers if applies is None]
    if len(doubts) > _MOST_DOUBTS or (len(levels) > _MOST_SKILLS and None in rollers):
        return frozenset(frozenset([each]) for each in _EVERY)
    sure = tuple(value for value, applies in modifiers if applies)
    totals = {
        tuple(sorted((*sure, *some))) for n in range(len(doubts) + 1) for some in combinations(doubts, n)
    }
    roll = check.ways, check.against, check.foe_ways
    return _chances(
        switches,
        roll,
        tuple(skills_of(check)),
        tuple(builds),
        tuple(map(tuple, levels)),
        tuple(hurts),
        frozenset(totals),
        tuple(rollers),
    )


_Roll = tuple[tuple[Way, ...], int | Foe, tuple[Way, ...]]


@cache
def _chances(
    switches: Switches,
    roll: _Roll,
    skills: tuple[str, ...],
    builds: tuple[Build, ...],
    levels: tuple[tuple[int, ...], ...],
    hurts: tuple[int, ...],
    totals: frozenset[tuple[int, ...]],
    rollers: tuple[object, ...],
) -> frozenset[Chances]:
    found = set()
    for build, roller in product(builds, rollers):
        rules = ruleset(build[0], switches)
        cases = {min(hurt, 1 if build[0] == "usr" else MOST_DRAWN) for hurt in hurts}
        if isinstance(roller, Foe):
            # A companion's own injury is never kept track of.
            made, cases = {rules.foe_sheet(roller.profile)}, {0, 1} if build[0] == "usr" else cases
        elif roller is None:
            made = {
                s for each in product(*levels) for s in sheets(build, dict(zip(skills, each, strict=True)))
            }
        else:
            made = {roller}
        # Most of these roll alike, and the odds are slow to count.
        made = set({_strength(sheet, roll[0]): sheet for sheet in made}.values())
        added = {sum(each): each for each in totals}.values() if build[0] == "usr" else totals
        found |= {_outcomes(switches, build[0], roll, *case) for case in product(made, cases, added)}
    return frozenset(found)


def _strength(sheet: object, ways: Sequence[Way]) -> object:
    if isinstance(sheet, usr.Sheet):
        return tuple(sum(each.bonus for each in sheet.applying(way)) for way in ways)
    return tuple(len(sheet.applying(way)) for way in ways) if isinstance(sheet, simu.Sheet) else sheet


@cache
def _outcomes(
    switches: Switches, name: str, roll: _Roll, sheet: object, hurt: int, total: tuple[int, ...]
) -> Chances:
    rules, (ways, against, foe_ways), actor = ruleset(name, switches), roll, Actor(HERO, "", sheet)
    harm = hurt * (WORST_HARMLESS_BLOW + 1 if name == "usr" else HARM_TO_A_DIE)
    party = rules.harm(rules.new_party(actor), actor, harm, "")[0]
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
