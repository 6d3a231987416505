"""Where the player chooses: a row of choices or a map's places, and whatever they can do from the sheet."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.author.proof import effects
from game.author.proof.diagrams import ALL, NONE
from game.author.proof.facts import HARMED, HURT, POINTS, REMEDY, Fact
from game.author.proof.graph import Frames, Mark
from game.author.proof.space import Changes, Scenes, Space
from game.author.proof.survey import gates
from game.engine.commands import Choose, Go
from game.grid.pathfinding import connected
from game.story import steps

if TYPE_CHECKING:
    from game.author.proof.model import Model


class Chore(NamedTuple):
    guard: int
    changes: Changes
    sure: bool = False
    point: bool = False


def chores(space: Space) -> list[Chore]:
    """Return what the player may do from the sheet."""
    found: list[Chore] = space.remembered("chores", lambda: list(_chores(space)))
    return found


def _chores(space: Space) -> Iterator[Chore]:
    sets, harmed, healing = space.sets, space.is_(HARMED), effects.any_healing(space)
    for key, item in space.scenario.items.items():
        if (fact := ("item", key)) not in space.levels:
            continue
        if item.common:
            yield Chore(space.is_(POINTS), space.add(fact, 1, 1), point=True)
        if item.heals and space.survey.harms:
            spent = space.add(fact, -1, 0) if item.consumable or item.ammunition else ()
            held = sets.complement(space.is_(fact, 0))
            yield Chore(sets.both(held, harmed), healing + spent)
            for states, changes in effects.wounds(space, "heal", *item.heals.bounds):
                needed = sets.without(sets.both(held, states), space.is_(HURT, 0))
                yield Chore(needed, changes + spent, sure=True)
    if space.survey.harms:
        yield Chore(space.is_(REMEDY), healing)
        yield Chore(space.is_(POINTS), healing, point=True)


def _offered(model: "Model", frames: Frames, choice: steps.Choice) -> int:
    """Return the states in which a choice is in its row."""
    if not choice.conditional:
        return ALL
    if (fact := ("offered", choice.key)) in model.space.levels:
        return model.space.is_(fact)
    return _offers(model, frames)[fact]


def unspent(model: "Model", frames: Frames, choice: steps.Choice) -> int:
    """Return the states in which a choice is in its row, and is not a `@once` that has been taken."""
    fresh = model.space.is_(("seen", choice.key), False) if choice.once else ALL
    return model.sets.both(_offered(model, frames, choice), fresh)


def add_row(model: "Model", node: int, frames: Frames, row: steps.Menu) -> None:
    space, sets, frame = model.space, model.sets, frames[-1]
    scenes = tuple(each.scene for each in frames)
    can = [
        sets.all_of([unspent(model, frames, choice), *(space.holds(gate, scenes) for gate in gates(choice))])
        for choice in row.choices
    ]
    is_open = sets.any_of(can)
    offers = [("offered", choice.key) for choice in row.choices if choice.conditional]
    present = sets.any_of([_offered(model, frames, choice) for choice in row.choices])
    model.go(node, (*frames[:-1], frame._replace(at=row.after)), sets.complement(present))
    waiting = model.tidy((*frames[:-1], frame if row.again is None else frame._replace(again=row.again)))
    wait, is_new = _add_wait(model, node, waiting, is_open, present)
    if not is_new:
        return
    fallback = any(choice.otherwise for choice in row.choices)
    usual = (states for choice, states in zip(row.choices, can, strict=True) if not choice.otherwise)
    others_open = sets.any_of(usual) if fallback else NONE
    withdrawn = tuple(change for fact in offers for change in space.put(fact, False))
    for choice, states in zip(row.choices, can, strict=True):
        guard = sets.without(states, others_open) if choice.otherwise else states
        changes = withdrawn + (space.put(("seen", choice.key), True) if choice.once else ())
        body = (*waiting[:-1], waiting[-1]._replace(at=choice.body))
        model.probes.append((wait, guard, Mark("choice", frame.scene, choice.body)))
        model.go(wait, body, guard, changes, command=Choose(choice.key))
    _add_chores(model, wait, is_open, row)


def add_map(model: "Model", node: int, frames: Frames, step: steps.Explore) -> None:
    space, sets, fact = model.space, model.sets, ("region", step.map)
    grid, scenes = model.scenario.grounds[step.map].grid, tuple(each.scene for each in frames)
    squares = space.values[fact]
    if step.at:
        here = next(square for square in squares if square == step.at or connected(grid, square, step.at))
        node = effects.add_stage(model, node, frames, [(ALL, space.put(fact, here))])

    def reached(approaches: tuple[tuple[int, int], ...]) -> int:
        model.budget.spend(5 * len(squares) * len(approaches))
        return space.where(fact, lambda square: any(connected(grid, square, to) for to in approaches))

    can = [
        sets.both(
            space.remembered((fact, place.approaches), lambda place=place: reached(place.approaches)),  # type: ignore[misc]
            ALL if place.only is None else space.holds(place.only, scenes),
        )
        for place in step.places
    ]
    wait, _ = _add_wait(model, node, frames, sets.any_of(can), ALL)
    for number, (place, guard) in enumerate(zip(step.places, can, strict=True)):
        model.enter(wait, (), place.scene, guard, command=Go(number))
    _add_chores(model, wait, sets.any_of(can), None)


def _add_wait(model: "Model", node: int, frames: Frames, is_open: int, present: int) -> tuple[int, bool]:
    """Link a node to the one where the player chooses. Return that, and whether it is new."""
    key, at = ("wait", frames), frames[-1].at
    if is_new := key not in model.numbers:
        model.numbers[key] = model.add_node(frames, waits=True)
        model.probe_text(model.numbers[key], frames, at)
    model.link(node, model.numbers[key], is_open, steps=0)
    model.fault(node, "no-choice-left", model.sets.without(present, is_open))
    model.add_risks(node, frames, at)
    return model.numbers[key], is_new


def _retests(model: "Model", scenes: Scenes, row: steps.Menu) -> dict[int, int]:
    """Return the states in which each step is come to, when a row's `@if`s are tested afresh."""
    run, sets = model.scenario.scenes[scenes[-1]].steps, model.sets
    reached = {} if row.retest is None else {row.retest: ALL}
    for at in range(row.retest or len(run), row.choices[0].body):
        step, states = run[at], reached.setdefault(at, NONE)
        onward = {step.to if isinstance(step, steps.Jump) else at + 1: states}
        if isinstance(step, steps.If) and step.otherwise != at + 1:
            true = model.space.holds(step.condition, scenes)
            onward = {at + 1: sets.both(states, true), step.otherwise: sets.without(states, true)}
        for to, arriving in onward.items():
            if at < to < row.choices[0].body:
                reached[to] = sets.either(reached.get(to, NONE), arriving)
    return reached


def _offers(model: "Model", frames: Frames) -> dict[Fact, int]:
    """Return the states in which each of a row's choices has an `@if` that holds."""

    def make() -> dict[Fact, int]:
        run, retests = model.scenario.scenes[scenes[-1]].steps, _retests(model, scenes, model.step_at(frames))
        return {("offered", step.key): retests[n] for n in retests if isinstance(step := run[n], steps.Offer)}

    scenes = tuple(each.scene for each in frames)
    found: dict[Fact, int] = model.space.remembered(("offers", scenes, frames[-1].at), make)
    return found


def _add_chores(model: "Model", wait: int, is_open: int, row: steps.Menu | None) -> None:
    """The game tests a row's `@if`s afresh after a chore, and refuses one that could shut every way on."""
    space, sets, frames = model.space, model.sets, model.nodes[wait].frames
    if not chores(space):
        return
    scenes, at = tuple(each.scene for each in frames), frames[-1].at
    run = model.scenario.scenes[scenes[-1]].steps
    retests = _retests(model, scenes, row) if row else {}
    offers = {
        fact: states
        for fact, states in (_offers(model, frames) if row else {}).items()
        if fact in space.levels
    }
    risks = {n: states for n, states in {at: ALL, **retests}.items() if model.has_risks(scenes[-1], n)}
    for step in (run[n] for n in retests):
        if isinstance(step, steps.If):
            model.probes.append(
                (wait, space.holds(step.condition, scenes), Mark("branch", scenes[-1], step.line))
            )
    done = wait
    if is_open != ALL or risks:
        done = model.add_node(frames, aside=True)
        model.link(done, wait, is_open, steps=0)
        for n, states in risks.items():
            model.add_risks(done, frames, n, states)
    firsts: dict[object, int] = {(): done}
    for guard, changes, sure, point in chores(space):
        levels = sum({1 << change.level for change in changes})
        changed = tuple(fact for fact, states in offers.items() if sets.support[states] & levels)
        if changed not in firsts:
            node = firsts[changed] = model.add_node(frames, aside=True)
            for fact in changed:
                cases = [
                    (offers[fact], space.put(fact, True)),
                    (sets.complement(offers[fact]), space.put(fact, False)),
                ]
                # These @ifs have effects of their own, so what they offered and what they would now can mix.
                node = effects.add_stage(model, node, frames, [*cases, (ALL, ())])
            model.link(node, done, steps=0)
        model.link(wait, firsts[changed], guard, changes, sure=sure, point=point, steps=0)
