"""What a story's effects, and its fights, do to the facts."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from game.author.proof import luck
from game.author.proof.diagrams import ALL, NONE
from game.author.proof.domains import NOT_KEPT
from game.author.proof.facts import (
    AWAY,
    BUILD,
    DEAD,
    DEADLY,
    HARMED,
    HERE,
    HURT,
    INJURIES,
    RESOURCES,
    facts_in,
)
from game.author.proof.graph import Frames
from game.author.proof.space import Changes, Space, Values
from game.author.proof.sums import span, work_out
from game.author.proof.survey import written_by
from game.rules.dice import Amount
from game.story import steps
from game.story.items_and_foes import MAX_COMPANIONS

if TYPE_CHECKING:
    from game.author.proof.model import Model

_MAX_HARM = 20  # no more makes any difference to an injury or a pool
Cases = list[tuple[int, Changes]]  # each with the states in which it may happen


def matters(space: Space, effect: steps.Effect) -> bool:
    if (
        isinstance(effect, steps.Hurt | steps.Heal | steps.Rest | steps.Use | steps.Leave)
        and space.survey.harms
    ):
        return True
    if isinstance(effect, steps.Disarm | steps.Rearm):
        return space.survey.disarms
    return written_by(effect) in space.levels


def add_effect(model: "Model", node: int, frames: Frames, effect: steps.Effect) -> None:
    space, sets = model.space, model.sets
    stages: list[Cases] = []  # one after another
    match effect if matters(space, effect) else None:
        case steps.Set(_, variable, value):
            scenes, source = tuple(frame.scene for frame in frames), ("var", variable)
            for fact in (fact for fact, line in model.survey.differences.items() if source in line.slopes):
                after = model.survey.difference_after(fact, source, value, scenes[-1])
                stages.append(space.assignments(fact[1], after, scenes))
            stages.append(space.assignments(variable, value, scenes))
        case steps.Give(_, key):
            stages = [[(ALL, space.add(("item", key), 1, 1))]]
        case steps.Take(_, key):
            stages = [[(ALL, space.add(("item", key), -1, -1))]]
        case steps.Use(_, key):
            node = _add_use(model, node, frames, key)
        case steps.Disarm():
            stages = list(_moved(space, "item", "taken"))
        case steps.Rearm():
            stages = list(_moved(space, "taken", "item"))
        case steps.Hurt() | steps.Heal() as harm:
            node = _add_harm(model, node, frames, harm)
        case steps.Rest():
            stages = [wounds(space, "rest", 0, 0)]
        case steps.Join(_, key):
            fact = "with", key
            model.fault(node, "limit", sets.both(space.is_(fact, AWAY), _party_is_full(space)))
            stages = [[(ALL, space.becomes(fact, lambda was: [HERE if was == AWAY else was]))]]
        case steps.Leave(_, key):
            # Their wounds leave a pool with them.
            eased = sets.both(
                _pooled(space), space.is_(("with", key), HERE) if ("with", key) in space.levels else ALL
            )
            left = space.becomes(("with", key), lambda was: [AWAY if was == HERE else was])
            stages = [[(ALL, left), (eased, left + any_healing(space))]]
        case steps.Remember(_, mark):
            stages = [[(ALL, space.put(("mark", mark), True))]]
            stages += [_copied(space, "var", "kept", mark)] if ("kept", mark) in space.levels else []
        case steps.Recall(_, variable):
            stages = [_copied(space, "kept", "var", variable)]
    for cases in stages[:-1]:
        node = add_stage(model, node, frames, cases)
    model.branch(node, frames, stages[-1] if stages else [(ALL, ())])


def add_stage(model: "Model", node: int, frames: Frames, cases: Cases, fated: bool = True) -> int:
    """Link a node to a new one by these cases, and return that."""
    following = model.add_node(frames, aside=True)
    model.nodes[node].fated = fated
    for guard, changes in cases:
        model.link(node, following, guard, changes, steps=0)
    return following


def _copied(space: Space, source: str, target: str, key: str) -> Cases:
    values, level = space.values[target, key], space.levels[source, key]
    return [
        (
            space.sets.where(level, 1 << index),
            ()
            if value is NOT_KEPT
            else space.change((target, key), [1 << values.index(value)] * len(values)),
        )
        for index, value in enumerate(space.values[source, key])
    ]


def _moved(space: Space, source: str, target: str) -> Iterator[Cases]:
    for key in (key for kind, key in space.facts if kind == "taken"):
        level, emptied = space.levels[source, key], space.put((source, key), 0)
        yield [
            (space.sets.where(level, 1 << index), space.add((target, key), cell.low, cell.high) + emptied)
            for index, cell in enumerate(space.values[source, key])
        ]


def _party_is_full(space: Space) -> int:
    def count() -> int:
        sets, at_least = space.sets, [ALL] + [NONE] * MAX_COMPANIONS
        for here in (space.is_(fact, HERE) for fact in space.survey.crowd):
            more = pairwise(at_least)
            at_least = [ALL, *(sets.either(enough, sets.both(fewer, here)) for fewer, enough in more)]
        return at_least[-1]

    return int(space.remembered("full party", count))


def _pooled(space: Space) -> int:
    return int(space.remembered("pooled", lambda: space.where(BUILD, lambda build: build[0] == "simu")))


def _rulesets(space: Space) -> Iterator[tuple[int, str, bool]]:
    """Yield the states of each ruleset, with its name, with and without injuries."""
    for name, states in (("usr", space.sets.complement(_pooled(space))), ("simu", _pooled(space))):
        for injuries in (True, False):
            yield space.sets.both(states, space.is_(INJURIES, injuries)), name, injuries


def wounds(space: Space, what: str, least: int, most: int, companion: bool = False) -> Cases:
    """Return what it does to the hero's hurt to `harm`, `heal` or `rest` by an amount between these."""

    def make() -> Cases:
        found: dict[Changes, int] = {}
        amounts = range(min(least, _MAX_HARM), min(most, _MAX_HARM) + 1)
        for states, name, injuries in _rulesets(space):

            def results(hurt: int, name: str = name, injuries: bool = injuries) -> set[int]:
                return {luck.hurt_after(name, injuries, hurt, what, amount, companion) for amount in amounts}

            changes = space.becomes(HURT, results)
            found[changes] = space.sets.either(found.get(changes, NONE), states)
        return [(states, changes) for changes, states in found.items()]

    cases: Cases = space.remembered(("wounds", what, least, most, companion), make)
    return cases


def any_healing(space: Space) -> Changes:
    found: Changes = space.remembered("healing", lambda: space.becomes(HURT, lambda hurt: range(hurt + 1)))
    return found


def _rolled(space: Space, what: str, amount: Amount, companion: bool = False) -> Cases:
    """Return a case for each way that the dice can fall."""
    least, most = (min(bound, _MAX_HARM) for bound in amount.bounds)
    return list(
        dict.fromkeys(case for n in range(least, most + 1) for case in wounds(space, what, n, n, companion))
    )


def _add_harm(model: "Model", node: int, frames: Frames, effect: steps.Hurt | steps.Heal) -> int:
    space, sets, amount, who = model.space, model.sets, effect.amount, effect.companion
    what, scene = "harm" if isinstance(effect, steps.Hurt) else "heal", frames[-1].scene
    if isinstance(amount, Amount):
        cases, most = _rolled(space, what, amount, bool(who)), float(amount.bounds[1])
    else:

        def bounds(values: Values) -> tuple[int, ...]:
            return tuple(
                int(max(0, min(end, _MAX_HARM))) for end in span(work_out(amount, values, scene), values)
            )

        amounts = list(space.cases(facts_in(amount, scene), bounds))
        cases = [
            (sets.both(states, ruled), changes)
            for states, (least, top) in amounts
            for ruled, changes in wounds(space, what, least, top, bool(who))
        ]
        most = max(top if top < _MAX_HARM else math.inf for _, (_, top) in amounts)
    here = space.is_(("with", who), HERE) if who else ALL
    harmed = space.put(HARMED, True) if what == "harm" else ()
    cases = [(sets.both(here, states), changes + harmed) for states, changes in cases]
    # The first stage is a node of its own, since a fault may be linked to this one.
    node = add_stage(model, node, frames, [(ALL, ())])
    node = add_stage(
        model, node, frames, [*cases, (sets.complement(here), ())], not isinstance(amount, Amount)
    )
    if what == "heal" or not most:
        return node
    # Under SIMU, nobody falls outside a fight.
    deadly = sets.without(space.is_(DEADLY), _pooled(space))
    if not who:
        model.link(node, model.beaten, deadly, sure=False)
        return node
    worn = ALL if most >= model.scenario.allies[who].profile.hits else space.is_(("harmed", who))
    dies = sets.all_of([deadly, here, worn]), space.put(("with", who), DEAD)
    return add_stage(model, node, frames, [(ALL, space.put(("harmed", who), True)), dies])


def _add_use(model: "Model", node: int, frames: Frames, key: str) -> int:
    space, sets, item, fact = model.space, model.sets, model.scenario.items[key], ("item", key)
    if fact not in space.levels:
        return node
    lacking = space.is_(fact, 0)
    held, resources = sets.complement(lacking), space.is_(RESOURCES)
    if item.heals and model.survey.harms:
        cases = [(sets.both(held, states), changes) for states, changes in _rolled(space, "heal", item.heals)]
        node = add_stage(model, node, frames, [*cases, (lacking, ())], fated=False)
    if not (item.consumable or item.ammunition):
        return node
    spent, kept = (ALL, sets.either(resources, lacking)) if item.consumable else (resources, ALL)
    return add_stage(model, node, frames, [(spent, space.add(fact, -1, -1)), (kept, ())], fated=False)


def after_a_roll(space: Space) -> Cases:
    """A roll draws old wounds from a pool."""
    if not space.survey.harms:
        return [(ALL, ())]
    drawn = space.remembered(
        "drawn", lambda: space.becomes(HURT, lambda hurt: [max(0, hurt - luck.MAX_DRAWN)])
    )
    return [(_pooled(space), drawn), (space.sets.complement(_pooled(space)), ())]


def after_a_fight(space: Space) -> Cases:
    """Anyone may be hurt, anything that can be used up may be, and in the deadly style companions may die."""

    def make() -> Cases:
        always, deaths = Changes(), Changes()
        for fact in space.facts:
            item = space.scenario.items[fact[1]] if fact[0] == "item" else None
            if item and (item.ammunition or (item.consumable and (item.heals or item.weapon))):
                always += space.add(fact, -math.inf, 0)
            elif fact[0] == "harmed":
                always += space.put(fact, True)
            elif fact[0] == "with":
                deaths += space.becomes(fact, lambda was: (HERE, DEAD) if was == HERE else [was])
        cases = []
        for states, name, injuries in _rulesets(space):
            worst = luck.hurt_after(name, injuries, 0, "harm", _MAX_HARM, False)
            hurt = space.change(HURT, [(2 << worst) - 1] * len(space.values[HURT]))
            cases.append((states, always + hurt))
            cases += [(space.sets.both(states, space.is_(DEADLY)), always + hurt + deaths)] if deaths else []
        return cases

    found: Cases = space.remembered("after a fight", make)
    return found
