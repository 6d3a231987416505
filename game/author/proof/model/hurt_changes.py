"""How harm, healing, rolls and fights change the hero's hurt, as cases for each ruleset."""

import math
from collections.abc import Callable, Iterator
from typing import Literal

from game.author.proof.heroes import harm
from game.author.proof.heroes.hero_kinds import HERO_RANGES
from game.author.proof.model.story_model import Cases
from game.author.proof.states.decision_diagrams import NONE
from game.author.proof.states.facts import DEAD, DEADLY, HEALTH, HERE, HERO_KIND, HURT, INJURIES
from game.author.proof.states.state_space import Changes, StateSpace
from game.author.proof.states.sums import Cell
from game.rules.dice import Amount


def under_rules(space: StateSpace, test: Callable[[str], bool]) -> int:
    """Return the states whose ruleset has a name that passes the test."""
    names = tuple(filter(test, HERO_RANGES))
    return int(space.remembered(("rules", names), lambda: space.where(HERO_KIND, lambda k: k.rules in names)))


def _rulesets(space: StateSpace) -> Iterator[tuple[int, str, bool]]:
    """Yield the states of each ruleset, with its name, with and without injuries."""
    for rules in HERO_RANGES:
        for injuries in (True, False):
            yield (
                space.sets.both(under_rules(space, rules.__eq__), space.is_(INJURIES, injuries)),
                rules,
                injuries,
            )


def after(
    space: StateSpace, event: harm.Event, least: int = 0, most: int = 0, companion: bool = False
) -> Cases:
    """Return what an event does to the hero's hurt, if its amount is from `least` to `most`."""
    amounts = range(min(least, harm.largest_amount()), min(most, harm.largest_amount()) + 1)

    def make() -> Cases:
        found: dict[Changes, int] = {}
        for states, rules, injuries in _rulesets(space):

            def results(hurt: int, rules: str = rules, injuries: bool = injuries) -> set[int]:
                return {harm.hurt_after(rules, injuries, hurt, event, n, companion) for n in amounts}

            # An event that changes nothing is left out, which spares the search some work.
            same = all(results(hurt) == {hurt} for hurt in range(harm.worst_hurt(rules) + 1))
            changes = () if same else space.becomes(HURT, results)
            if event != "roll" or not same or harm.shares_hurt(rules):
                changes += _health_after(space, event)
            found[changes] = space.sets.either(found.get(changes, NONE), states)
        return [(states, changes) for changes, states in found.items()]

    cases: Cases = space.remembered(("hurt", event, amounts, companion), make)
    return cases


def _health_after(space: StateSpace, event: harm.Event | Literal["fight"]) -> Changes:
    """Return what an event may do to `health`. Heroes differ, so only which way it goes is known."""

    def results(was: Cell) -> Iterator[Cell]:
        low, high = {
            "harm": (0, was.low), "fight": (0, 100), "rest": (min(100, was.low + 1), 100),
        }.get(event, (was.low, 100))  # fmt: skip
        return (Cell(number, number) for number in range(int(low), int(high) + 1))

    found: Changes = space.remembered(("health", event), lambda: space.becomes(HEALTH, results))
    return found


def after_dice(space: StateSpace, event: harm.Event, amount: Amount, companion: bool = False) -> Cases:
    """Return a case for each way that the dice of an amount can fall."""
    least, most = (min(bound, harm.largest_amount()) for bound in amount.bounds)
    cases = (case for n in range(least, most + 1) for case in after(space, event, n, n, companion))
    return list(dict.fromkeys(cases))


def any_healing(space: StateSpace) -> Changes:
    found: Changes = space.remembered("healing", lambda: space.becomes(HURT, lambda hurt: range(hurt + 1)))
    return found + _health_after(space, "heal")


def after_a_fight(space: StateSpace) -> Cases:
    """Return all that a fight may do. It may hurt anyone, use up items, and if deadly, kill companions."""

    def make() -> Cases:
        always, deaths = _health_after(space, "fight"), Changes()
        for fact in space.facts:
            item = space.scenario.items[fact[1]] if fact[0] == "item" else None
            if item and (
                item.ammunition or (item.consumable and (item.heals or item.weapon or item.abilities))
            ):
                always += space.add(fact, -math.inf, 0)
            elif fact[0] == "harmed":
                always += space.put(fact, True)
            elif fact[0] == "with":
                deaths += space.becomes(fact, lambda was: (HERE, DEAD) if was == HERE else [was])
        cases = []
        for states, rules, injuries in _rulesets(space):
            worst = harm.hurt_after(rules, injuries, 0, "harm", harm.OVERWHELMING, False)
            hurt = space.change(HURT, [(2 << worst) - 1] * len(space.values[HURT]))
            cases.append((states, always + hurt))
            cases += [(space.sets.both(states, space.is_(DEADLY)), always + hurt + deaths)] if deaths else []
        return cases

    found: Cases = space.remembered("after a fight", make)
    return found
