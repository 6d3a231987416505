"""Making real, legal heroes who start in given states, and describing them."""

import math
from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from game.author.proof.heroes.hero_kinds import HERO_RANGES, RANKS, kinds_under
from game.author.proof.model.number_limit import RECALLED
from game.author.proof.states.fact_values import NOT_KEPT, OTHER_TEXT, Alike
from game.author.proof.states.facts import HERO_KIND, REMEDY
from game.author.proof.states.state_space import StateSpace, Values
from game.author.proof.states.sums import Cell
from game.content.tables import ruleset
from game.engine.party.hero import Adventure, Ending, Hero
from game.rules.dice import Amount
from game.rules.rulesets import RULESETS
from game.rules.skills import ATTRIBUTE_OF
from game.story.expressions import Value
from game.story.items import Item
from game.story.scenario import Scenario
from game.views.narration.words import listing, word_attributes

_EARLIER_PART = "an earlier part"  # the id of the adventure that a hero's marks are from
_LARGEST_STACK = 1000
_REMEDY = Item("a healing keepsake", heals=Amount(6), keepsake=True)


def example_heroes(space: StateSpace, states: int) -> Iterator[Hero]:
    """Yield legal heroes who may start in these states, with few other skills and with many."""
    known = {
        space.facts[level]: space.values[space.facts[level]][n]
        for level, n in space.sets.pick(states).items()
    }
    asked = {key for kind, key in space.facts if kind == "skill"}
    needed = {key: rank for (kind, key), rank in known.items() if kind == "skill"}
    best = {skill: RANKS[-1] for skill in ATTRIBUTE_OF if skill in asked and skill not in needed}
    first, *others = map(kinds_under, HERO_RANGES)
    for advanced, usual in ((False, first[0]), (True, first[-1]), *((False, kinds[-1]) for kinds in others)):
        rules, build = known.get(HERO_KIND, usual)
        sheet = HERO_RANGES[rules].legal_sheet(build, needed | best if advanced else needed, asked)
        yield _with_a_past(Hero("The hero", rules, sheet), space.scenario, known, advanced)


def _with_a_past(hero: Hero, scenario: Scenario, known: Values, advanced: bool) -> Hero:
    """Return the hero with the marks, finished adventures and keepsakes that `known` asks for."""
    marks = {
        key: _mark(scenario, key, known, advanced)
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


def _mark(scenario: Scenario, key: str, known: Values, advanced: bool) -> Value:
    """Return the value that the hero remembers under a mark."""
    if ("kept", key) not in known:
        return scenario.variables[key].value if key in scenario.variables else True
    kept = known["kept", key]
    if isinstance(kept, Cell):
        if advanced and math.isinf(kept.high - kept.low):
            return (RECALLED if kept.high > 0 else -RECALLED) // kept.step * kept.step + kept.rest
        nearest = min(kept.low, kept.high, key=abs)
        return int(nearest) if math.isfinite(nearest) else 0
    if kept is NOT_KEPT:
        return 0 if isinstance(scenario.variables[key].value, str) else "?"
    if isinstance(kept, Alike):
        return f"{kept.key}?!"
    return "?" if kept is OTHER_TEXT else cast(Value, kept)


def describe(hero: Hero) -> str:
    """Return a hero in words, as a report of a trap names them."""
    portrait = ruleset(hero.rules).summarise_sheet(hero.sheet)
    marks = [
        mark if value is True else f"{mark} as {value}"
        for adventure in hero.adventures[-1:]
        for mark, value in adventure.marks.items()
    ]
    facts = [
        f"a {RULESETS[hero.rules].title} hero with {word_attributes(portrait)}",
        listing([talent.name for talent in portrait.talents]),
    ]
    if marks:
        facts.append(f"who remembers {listing(marks)}")
    facts += [
        f"who has finished {adventure.id}" for adventure in hero.adventures if adventure.id != _EARLIER_PART
    ]
    if hero.keepsakes:
        facts.append(f"carrying {listing([item.name for item in hero.keepsakes])}")
    return "; ".join(facts)
