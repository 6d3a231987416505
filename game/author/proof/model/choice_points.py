"""The places where the player chooses: a row of choices or a map, with the actions of the sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from game.author.proof.model import hurt_changes
from game.author.proof.model.graph import Frames, Mark, scenes_of
from game.author.proof.model.offered_choices import fresh_offers, offered, retested_steps, unspent
from game.author.proof.model.story_model import Model
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.author.proof.states.facts import HARMED, HURT, POINTS, REMEDY
from game.author.proof.states.state_space import Changes, StateSpace
from game.author.proof.states.story_index import gates
from game.engine.commands import Choose, Go
from game.grid.pathfinding import connected
from game.story import steps


class SheetAction(NamedTuple):
    """Something that the player can do from the sheet, such as drinking a potion."""

    guard: int
    changes: Changes
    sure: bool = False
    point: bool = False


def sheet_actions(space: StateSpace) -> list[SheetAction]:
    """Return what the player may do from the sheet."""
    found: list[SheetAction] = space.remembered("sheet_actions", lambda: list(_sheet_actions(space)))
    return found


def _sheet_actions(space: StateSpace) -> Iterator[SheetAction]:
    sets, harmed, healing = space.sets, space.is_(HARMED), hurt_changes.any_healing(space)
    for key, item in space.scenario.items.items():
        if (fact := ("item", key)) not in space.levels:
            continue
        if item.common:
            yield SheetAction(space.is_(POINTS), space.add(fact, 1, 1), point=True)
        if item.heals and space.index.harms:
            spent = space.add(fact, -1, 0) if item.consumable or item.ammunition else ()
            held = sets.complement(space.is_(fact, 0))
            yield SheetAction(sets.both(held, harmed), healing + spent)
            for states, changes in hurt_changes.after(space, "heal", *item.heals.bounds):
                needed = sets.without(sets.both(held, states), space.is_(HURT, 0))
                yield SheetAction(needed, changes + spent, sure=True)
    if space.index.harms:
        yield SheetAction(space.is_(REMEDY), healing)
        yield SheetAction(space.is_(POINTS), healing, point=True)


def add_row(model: Model, node: int, frames: Frames, row: steps.Menu) -> None:
    space, sets, frame = model.space, model.sets, frames[-1]
    scenes = scenes_of(frames)
    can = [
        sets.all_of([unspent(space, frames, choice), *(space.holds(gate, scenes) for gate in gates(choice))])
        for choice in row.choices
    ]
    is_open = sets.any_of(can)
    offers = [("offered", choice.key) for choice in row.choices if choice.conditional]
    present = sets.any_of([offered(space, frames, choice) for choice in row.choices])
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
        changes += space.put(("chose", choice.chosen_as), True) if choice.chosen_as else ()
        body = (*waiting[:-1], waiting[-1]._replace(at=choice.body))
        model.probes.append((wait, guard, Mark("choice", frame.scene, choice.body)))
        model.go(wait, body, guard, changes, command=Choose(choice.key))
    _add_sheet_actions(model, wait, is_open, row)


def add_map(model: Model, node: int, frames: Frames, step: steps.Explore) -> None:
    space, sets, fact = model.space, model.sets, ("region", step.map)
    grid, scenes = model.scenario.grounds[step.map].grid, scenes_of(frames)
    squares = space.values[fact]
    if step.at:
        here = next(square for square in squares if square == step.at or connected(grid, square, step.at))
        node = model.add_stage(node, frames, [(ALL, space.put(fact, here))])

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
    _add_sheet_actions(model, wait, sets.any_of(can), None)


def _add_wait(model: Model, node: int, frames: Frames, is_open: int, present: int) -> tuple[int, bool]:
    """Link a node to the one where the player chooses. Return that, and whether it is new."""
    key, at = ("wait", frames), frames[-1].at
    if is_new := key not in model.numbers:
        model.numbers[key] = model.add_node(frames, waits=True)
        model.probe_text(model.numbers[key], frames, at)
    model.link(node, model.numbers[key], is_open, steps=0)
    model.fault(node, "no-choice-left", model.sets.without(present, is_open))
    model.add_risks(node, frames, at)
    return model.numbers[key], is_new


def _add_sheet_actions(model: Model, wait: int, is_open: int, row: steps.Menu | None) -> None:
    """Add the actions of the sheet at a node where the game waits.

    After each one the game tests the row's `@if`s again. It refuses an action that would shut every way on.
    """
    space, sets, frames = model.space, model.sets, model.nodes[wait].frames
    if not sheet_actions(space):
        return
    scenes, at = scenes_of(frames), frames[-1].at
    run = model.scenario.scenes[scenes[-1]].steps
    retests = retested_steps(space, scenes, row) if row else {}
    offers = {
        fact: states
        for fact, states in (fresh_offers(space, frames) if row else {}).items()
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
        done = model.add_node(frames, internal=True)
        model.link(done, wait, is_open, steps=0)
        for n, states in risks.items():
            model.add_risks(done, frames, n, states)
    firsts: dict[object, int] = {(): done}
    for guard, changes, sure, point in sheet_actions(space):
        levels = sum({1 << change.level for change in changes})
        changed = tuple(fact for fact, states in offers.items() if sets.support[states] & levels)
        if changed not in firsts:
            node = firsts[changed] = model.add_node(frames, internal=True)
            for fact in changed:
                cases = [
                    (offers[fact], space.put(fact, True)),
                    (sets.complement(offers[fact]), space.put(fact, False)),
                ]
                # These @ifs have effects of their own, so the choice may also stay as it was offered.
                node = model.add_stage(node, frames, [*cases, (ALL, ())])
            model.link(node, done, steps=0)
        model.link(wait, firsts[changed], guard, changes, sure=sure, point=point, steps=0)
