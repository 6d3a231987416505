"""What a story's effects do to the facts."""

from collections.abc import Iterator
from itertools import pairwise

from game.author.proof.heroes import harm
from game.author.proof.model import hurt_changes
from game.author.proof.model.graph import Frames, scenes_of
from game.author.proof.model.hurt_changes import under_rules
from game.author.proof.model.story_model import Cases, Model
from game.author.proof.states.assignments import assignments
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.author.proof.states.fact_values import NOT_KEPT
from game.author.proof.states.facts import AWAY, DEAD, DEADLY, HARMED, HERE, RESOURCES, facts_in
from game.author.proof.states.state_space import StateSpace, Values
from game.author.proof.states.sums import span, work_out
from game.rules.dice import Amount
from game.story import steps
from game.story.foes import MAX_COMPANIONS


def _apply(model: Model, node: int, frames: Frames, *stages: Cases) -> None:
    """Apply the stages one after another, and go on to the next step."""
    for cases in stages[:-1]:
        node = model.add_stage(node, frames, cases)
    model.branch(node, frames, stages[-1] if stages else [(ALL, ())])


def add_set(model: Model, node: int, frames: Frames, step: steps.Set) -> None:
    space, scenes, source = model.space, scenes_of(frames), ("var", step.variable)
    differences = (
        assignments(
            space, fact[1], model.index.difference_after(fact, source, step.value, scenes[-1]), scenes
        )
        for fact, line in model.index.differences.items()
        if source in line.slopes
    )
    _apply(model, node, frames, *differences, assignments(space, step.variable, step.value, scenes))


def add_give(model: Model, node: int, frames: Frames, step: steps.Give) -> None:
    _apply(model, node, frames, [(ALL, model.space.add(("item", step.item), 1, 1))])


def add_take(model: Model, node: int, frames: Frames, step: steps.Take) -> None:
    _apply(model, node, frames, [(ALL, model.space.add(("item", step.item), -1, -1))])


def add_use(model: Model, node: int, frames: Frames, step: steps.Use) -> None:
    space, sets, item, fact = model.space, model.sets, model.scenario.items[step.item], ("item", step.item)
    lacking = space.is_(fact, 0)
    held, resources = sets.complement(lacking), space.is_(RESOURCES)
    if item.heals and model.index.harms:
        healed = hurt_changes.after_dice(space, "heal", item.heals)
        cases = [(sets.both(held, states), changes) for states, changes in healed]
        node = model.add_stage(node, frames, [*cases, (lacking, ())], forced=False)
    if item.consumable or item.ammunition:
        spent, kept = (ALL, sets.either(resources, lacking)) if item.consumable else (resources, ALL)
        node = model.add_stage(node, frames, [(spent, space.add(fact, -1, -1)), (kept, ())], forced=False)
    _apply(model, node, frames)


def add_disarm(model: Model, node: int, frames: Frames, step: steps.Disarm) -> None:
    _apply(model, node, frames, *_moving_gear(model.space, "item", "taken"))


def add_rearm(model: Model, node: int, frames: Frames, step: steps.Rearm) -> None:
    _apply(model, node, frames, *_moving_gear(model.space, "taken", "item"))


def _moving_gear(space: StateSpace, source: str, target: str) -> Iterator[Cases]:
    """Yield a stage for each weapon or armour, which moves its count from one kind of fact to the other."""
    for key in (key for kind, key in space.facts if kind == "taken"):
        level, emptied = space.levels[source, key], space.put((source, key), 0)
        yield [
            (space.sets.where(level, 1 << number), space.add((target, key), cell.low, cell.high) + emptied)
            for number, cell in enumerate(space.values[source, key])
        ]


def add_rest(model: Model, node: int, frames: Frames, step: steps.Rest) -> None:
    _apply(model, node, frames, hurt_changes.after(model.space, "rest"))


def add_harm(model: Model, node: int, frames: Frames, step: steps.Hurt | steps.Heal) -> None:
    space, sets, who = model.space, model.sets, step.companion
    event: harm.Event = "harm" if isinstance(step, steps.Hurt) else "heal"
    cases, most = _amount_cases(space, step, event, frames[-1].scene)
    here = space.is_(("with", who), HERE) if who else ALL
    harmed = space.put(HARMED, True) if event == "harm" else ()
    cases = [(sets.both(here, states), changes + harmed) for states, changes in cases]
    # The first stage is a node of its own, since a fault may be linked to this one.
    node = model.add_stage(node, frames, [(ALL, ())])
    by_dice = isinstance(step.amount, Amount)
    node = model.add_stage(node, frames, [*cases, (sets.complement(here), ())], forced=not by_dice)
    if event == "harm" and most:
        node = _add_death(model, node, frames, who, most)
    _apply(model, node, frames)


def _amount_cases(
    space: StateSpace, step: steps.Hurt | steps.Heal, event: harm.Event, scene: str
) -> tuple[Cases, int]:
    """Return what each possible amount does to the hero's hurt, and the largest of those amounts."""
    amount, companion = step.amount, bool(step.companion)
    if isinstance(amount, Amount):
        return hurt_changes.after_dice(space, event, amount, companion), amount.bounds[1]

    def bounds(values: Values) -> tuple[int, ...]:
        ends = span(work_out(amount, values, scene), values)
        return tuple(int(max(0, min(end, harm.OVERWHELMING))) for end in ends)

    amounts = list(space.cases(facts_in(amount, scene), bounds))
    cases = [
        (space.sets.both(states, ruled), changes)
        for states, (least, most) in amounts
        for ruled, changes in hurt_changes.after(space, event, least, most, companion)
    ]
    return cases, max(most for _, (_, most) in amounts)


def _add_death(model: Model, node: int, frames: Frames, who: str, most: int) -> int:
    """Add the chance that harm of up to `most` kills its victim, and return the node to go on from."""
    space, sets = model.space, model.sets
    if not who:
        lethal = under_rules(space, lambda rules: harm.can_kill(rules, harm.OVERWHELMING))
        model.die(node, sets.both(space.is_(DEADLY), lethal), sure=False)
        return node
    profile = model.scenario.allies[who].profile
    at_once = under_rules(space, lambda rules: harm.can_kill(rules, most, profile))
    in_the_end = under_rules(space, lambda rules: harm.can_kill(rules, harm.OVERWHELMING, profile))
    lethal = sets.either(at_once, sets.both(in_the_end, space.is_(("harmed", who))))
    dies = sets.all_of([space.is_(DEADLY), space.is_(("with", who), HERE), lethal])
    cases = [(ALL, space.put(("harmed", who), True)), (dies, space.put(("with", who), DEAD))]
    return model.add_stage(node, frames, cases)


def add_join(model: Model, node: int, frames: Frames, step: steps.Join) -> None:
    space, fact = model.space, ("with", step.companion)
    model.fault(node, "limit", model.sets.both(space.is_(fact, AWAY), _party_is_full(space)))
    _apply(model, node, frames, [(ALL, space.becomes(fact, lambda was: [HERE if was == AWAY else was]))])


def _party_is_full(space: StateSpace) -> int:
    def count() -> int:
        sets, at_least = space.sets, [ALL] + [NONE] * MAX_COMPANIONS
        for here in (space.is_(fact, HERE) for fact in space.index.counted_companions):
            more = pairwise(at_least)
            at_least = [ALL, *(sets.either(enough, sets.both(fewer, here)) for fewer, enough in more)]
        return at_least[-1]

    return int(space.remembered("full party", count))


def add_leave(model: Model, node: int, frames: Frames, step: steps.Leave) -> None:
    space, fact = model.space, ("with", step.companion)
    left = space.becomes(fact, lambda was: [AWAY if was == HERE else was])
    # Where the party shares its hurt, the companion's part of it leaves with them.
    here = space.is_(fact, HERE) if fact in space.levels else ALL
    eased = model.sets.both(under_rules(space, harm.shares_hurt), here)
    _apply(model, node, frames, [(ALL, left), (eased, left + hurt_changes.any_healing(space))])


def add_remember(model: Model, node: int, frames: Frames, step: steps.Remember) -> None:
    space, mark = model.space, step.mark
    value = [_copying(space, "var", "kept", mark)] if ("kept", mark) in space.levels else []
    _apply(model, node, frames, [(ALL, space.put(("mark", mark), True))], *value)


def add_recall(model: Model, node: int, frames: Frames, step: steps.Recall) -> None:
    _apply(model, node, frames, _copying(model.space, "kept", "var", step.variable))


def _copying(space: StateSpace, source: str, target: str, key: str) -> Cases:
    """Return the cases that copy a value between a variable and its mark."""
    values, level = space.values[target, key], space.levels[source, key]
    bit = {value: 1 << number for number, value in enumerate(values)}
    return [
        (
            space.sets.where(level, 1 << number),
            () if value is NOT_KEPT else space.change((target, key), [bit[value]] * len(values)),
        )
        for number, value in enumerate(space.values[source, key])
    ]
