"""The states in which a choice is in its row, when it stands inside an `@if` or is marked `@once`."""

from game.author.proof.model.graph import Frames, scenes_of
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.author.proof.states.facts import Fact
from game.author.proof.states.state_space import Scenes, StateSpace
from game.story import steps


def offered(space: StateSpace, frames: Frames, choice: steps.Choice) -> int:
    """Return the states in which a choice is in its row."""
    if not choice.conditional:
        return ALL
    if (fact := ("offered", choice.key)) in space.levels:
        return space.is_(fact)
    return fresh_offers(space, frames)[fact]


def unspent(space: StateSpace, frames: Frames, choice: steps.Choice) -> int:
    """Return the states in which a choice is in its row, and is not a `@once` that has been taken."""
    fresh = space.is_(("seen", choice.key), False) if choice.once else ALL
    return space.sets.both(offered(space, frames, choice), fresh)


def retested_steps(space: StateSpace, scenes: Scenes, row: steps.Menu) -> dict[int, int]:
    """Return the states in which each step is reached, when a row's `@if`s are tested again."""
    run, sets = space.scenario.scenes[scenes[-1]].steps, space.sets
    reached = {} if row.retest is None else {row.retest: ALL}
    for at in range(row.retest or len(run), row.choices[0].body):
        step, states = run[at], reached.setdefault(at, NONE)
        onward = {step.to if isinstance(step, steps.Jump) else at + 1: states}
        if isinstance(step, steps.If) and step.otherwise != at + 1:
            true = space.holds(step.condition, scenes)
            onward = {at + 1: sets.both(states, true), step.otherwise: sets.without(states, true)}
        for to, arriving in onward.items():
            if at < to < row.choices[0].body:
                reached[to] = sets.either(reached.get(to, NONE), arriving)
    return reached


def fresh_offers(space: StateSpace, frames: Frames) -> dict[Fact, int]:
    """Return the states in which the `@if` around each choice of the row at this place holds."""
    scenes, at = scenes_of(frames), frames[-1].at

    def make() -> dict[Fact, int]:
        run = space.scenario.scenes[scenes[-1]].steps
        row = run[at]
        assert isinstance(row, steps.Menu)
        reached = retested_steps(space, scenes, row)
        return {("offered", step.key): reached[n] for n in reached if isinstance(step := run[n], steps.Offer)}

    found: dict[Fact, int] = space.remembered(("offers", scenes, at), make)
    return found
