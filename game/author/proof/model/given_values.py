"""The steps that give a variable a value from outside the story: the player's answer, or a roll of dice."""

import math
from typing import Any

from game.author.proof.model.graph import Frames, moved
from game.author.proof.model.story_model import Model
from game.author.proof.states.decision_diagrams import ALL
from game.author.proof.states.fact_values import OTHER_TEXT, Alike
from game.author.proof.states.facts import Fact
from game.author.proof.states.state_space import Changes, StateSpace
from game.author.proof.states.sums import Cell
from game.engine.commands import Answer
from game.engine.story.answers import can_be_typed
from game.story import steps
from game.story.expressions import LARGEST_ANSWER

_TRIES = 20  # at a text that the story does not write out


def add_dice(model: Model, node: int, frames: Frames, step: steps.RollDice) -> None:
    fact, onward = ("var", step.variable), moved(frames, frames[-1].at + 1)
    for number, cell in enumerate(model.space.values[fact]):
        if _member(cell, *step.dice.bounds) is not None:
            model.go(node, onward, ALL, _giving(model.space, fact, number))


def add_question(model: Model, node: int, frames: Frames, step: steps.Ask) -> None:
    """Add an edge for each answer that the story can tell apart, with an example of it as the command."""
    space, fact, onward = model.space, ("var", step.variable), moved(frames, frames[-1].at + 1)
    wait = model.numbers["wait", frames] = model.add_node(frames, waits=True)
    model.link(node, wait, steps=0)
    if fact not in space.levels:
        model.go(wait, onward, command=Answer("1"))
        return
    for number, value in enumerate(space.values[fact]):
        if (typed := _example(space, fact, number, value)) is not None:
            model.go(wait, onward, ALL, _giving(space, fact, number), command=Answer(typed))
        elif value is OTHER_TEXT or isinstance(value, Alike):
            model.go(wait, onward, ALL, _giving(space, fact, number), sure=False)


def _giving(space: StateSpace, fact: Fact, number: int) -> Changes:
    return space.change(fact, [1 << number] * len(space.values[fact]))


def _example(space: StateSpace, fact: Fact, number: int, value: Any) -> str | None:
    """Return something that a player can type to give the variable this value, if any is found."""
    if isinstance(value, Cell):
        member = _member(value, -LARGEST_ANSWER, LARGEST_ANSWER)
        return None if member is None else str(member)
    if isinstance(value, str):
        return value if can_be_typed(value) else None
    stem, ending = (value.key, "!") if isinstance(value, Alike) else ("something else", "x")
    texts = (stem + ending * times for times in range(_TRIES))
    return next((t for t in texts if can_be_typed(t) and space.mask_of(fact, t) == 1 << number), None)


def _member(cell: Cell, least: int, most: int) -> int | None:
    """Return a number of the cell, near to 0, that is from `least` to `most`."""
    low, high = max(cell.low, least), min(cell.high, most)
    if low > high or math.isinf(low) or math.isinf(high):
        return None
    near = int(min(max(0, low), high))
    above = near + (cell.rest - near) % cell.step
    return next((number for number in (above, above - cell.step) if low <= number <= high), None)
