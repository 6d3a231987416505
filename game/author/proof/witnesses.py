"""Real heroes to play into a trap."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import cast

from msgspec.structs import replace

from game.author.proof import luck
from game.author.proof.domains import NOT_KEPT, OTHER_TEXT
from game.author.proof.facts import BUILD, REMEDY
from game.author.proof.number_limit import RECALLED
from game.author.proof.space import Space, Values
from game.author.proof.sums import Cell
from game.content.tables import ruleset
from game.engine.party.hero import Adventure, Ending, Hero
from game.rules.dice import Amount
from game.rules.simu import sheet as simu
from game.rules.skills import ATTRIBUTE_OF
from game.rules.usr import sheet as usr
from game.story.expressions import Value
from game.story.items_and_foes import Item
from game.story.scenario import Scenario
from game.views.narration.words import listing, word_attributes

_EARLIER_PART = "an earlier part"  # the id of the adventure that a hero's marks are from
_LARGEST_STACK = 1000
_REMEDY = Item("a healing keepsake", heals=Amount(6), keepsake=True)


def witnesses(space: Space, states: int) -> Iterator[Hero]:
    """Yield legal heroes who may start in these states: first with the least else, then with the most."""
    known = {
        space.facts[level]: space.values[space.facts[level]][n]
        for level, n in space.sets.pick(states).items()
    }
    asked = {key for kind, key in space.facts if kind == "skill"}
    fixed = {key: level for (kind, key), level in known.items() if kind == "skill"}
    spare = sorted((skill for skill in ATTRIBUTE_OF if skill not in fixed), key=lambda skill: skill in asked)
    for gifted, usual in ((False, luck.BUILDS[0]), (True, luck.BUILDS[5]), (False, luck.BUILDS[-1])):
        rules, dice = known.get(BUILD, usual)
        levels = {skill: level for skill, level in fixed.items() if level}
        levels |= {skill: usr.HIGHEST_BONUS for skill in spare if gifted and skill in asked}
        sheet: object
        if rules == "usr":
            fill = islice(
                (skill for skill in spare if skill not in levels), max(0, usr.FIRST_SPECIALISMS - len(levels))
            )
            levels |= dict.fromkeys(fill, usr.FIRST_BONUS)
            sheet = usr.hero_sheet(
                dice[0], dice[1], dice[2], [usr.Specialism(s.title(), (s,), n) for s, n in levels.items()]
            )
        else:
            held = [trait for trait, covered in simu.TRAITS.items() if set(covered) & set(levels)]
            rest = sorted(
                set(simu.TRAITS) - set(held),
                key=lambda t: (bool(set(simu.TRAITS[t]) & (asked | set(fixed))), t),
            )
            held += rest[: max(0, simu.FIRST_TRAITS - len(held))]
            sheet = simu.Sheet(
                dice[0], dice[1], dice[2], tuple(held[: simu.FIRST_TRAITS]), tuple(held[simu.FIRST_TRAITS :])
            )
        yield _with_a_past(Hero("The hero", rules, sheet), space.scenario, known, gifted)


def _with_a_past(hero: Hero, scenario: Scenario, known: Values, gifted: bool) -> Hero:
    marks = {
        key: _mark(scenario, key, known, gifted)
        for (kind, key), held in known.items()
        if kind == "mark" and held
    }
    done = [key for (kind, key), value in known.items() if kind == "finished" and value]
    if marks:
        done.append(_EARLIER_PART)
    ending = (Ending("victory", "Victory"),)
    past = tuple(Adventure(key, key, scenario.series, 0, ending, marks) for key in done)
    keepsakes = [
        replace(scenario.items[key], keepsake=True, series=scenario.series)
        for (kind, key), cell in known.items()
        if kind == "item"
        for _ in range(min(int(cell.low), _LARGEST_STACK))
    ]
    return replace(hero, adventures=past, keepsakes=(*keepsakes, *[_REMEDY] * bool(known.get(REMEDY))))


def _mark(scenario: Scenario, key: str, known: Values, gifted: bool) -> Value:
    if ("kept", key) not in known:
        return scenario.variables[key].value if key in scenario.variables else True
    kept = known["kept", key]
    if isinstance(kept, Cell):
        if gifted and math.isinf(kept.high - kept.low):
            return (RECALLED if kept.high > 0 else -RECALLED) // kept.step * kept.step + kept.rest
        return int(min(kept.low, kept.high, key=abs))
    if kept is NOT_KEPT:
        return 0 if isinstance(scenario.variables[key].value, str) else "?"
    return "?" if kept is OTHER_TEXT else cast(Value, kept)


def describe(hero: Hero) -> str:
    portrait = ruleset(hero.rules).portrait(hero.sheet)
    marks = [
        mark if value is True else f"{mark} as {value}"
        for each in hero.adventures[-1:]
        for mark, value in each.marks.items()
    ]
    facts = [
        f"a {hero.rules.upper()} hero with {word_attributes(portrait)}",
        listing([each.name for each in portrait.talents]),
    ]
    if marks:
        facts.append(f"who remembers {listing(marks)}")
    facts += [f"who has finished {each.id}" for each in hero.adventures if each.id != _EARLIER_PART]
    if hero.keepsakes:
        facts.append(f"carrying {listing([each.name for each in hero.keepsakes])}")
    return "; ".join(facts)
