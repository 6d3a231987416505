"""The words that say why a choice is greyed, and what it costs."""

from game.engine.party import inventory
from game.engine.state import State, World
from game.engine.story.conditions import evaluate, holds
from game.engine.story.prose import label
from game.story.expressions import Expression, Fact, Not, Operation
from game.story.steps import Choice, Need
from game.story.text import plain

_NO_REASON = "Not possible as things stand"


def why_greyed(world: World, state: State, need: Need) -> str:
    """Return the words that tell the player why a choice cannot be taken."""
    if need.reason:
        return plain(label(world, state, need.reason))
    return _describe_condition(world, state, need.condition) or _NO_REASON


def word_price(world: World, state: State, choice: Choice) -> str:
    return " and ".join(f"{evaluate(world, state, price.amount)} {price.name}" for price in choice.prices)


def _describe_condition(world: World, state: State, unmet: Expression) -> str | None:
    """Describe a condition that is not met, but only in terms of what the player's sheet shows.

    Variables and marks are the author's secrets, so the result for them is None.
    """
    match unmet:
        case Fact("has", key):
            thing = inventory.item(world, state, key)
            hint = " (a narrator point can find one)" if thing.common and state.points else ""
            return f"Needs {thing.name}{hint}"
        case Fact("with", key):
            return f"Needs {world.scenario.allies[key].called} with you"
        case Not(Fact("with", key)):
            return f"Not with {world.scenario.allies[key].called} here"
        case Not(Fact("has", key)):
            return f"Not while you carry {inventory.item(world, state, key).name}"
        case Operation(">" | ">=", Fact("count", key), _):
            return f"Needs more of this: {inventory.item(world, state, key).name}"
        case Fact("skilled", skill):
            return f"Needs skill in {skill}"
        case Operation(">" | ">=", Fact("health"), _):
            return "Not while you are so badly hurt"
        case Fact("injured"):
            return "Only if you are injured"
        case Not(Fact("injured")):
            return "Not while you are injured"
        case Operation("and", left, right):
            return _describe_condition(world, state, right if holds(world, state, left) else left)
        case Operation("or", left, right):
            first, second = _describe_condition(world, state, left), _describe_condition(world, state, right)
            return f"{first}, or {second[0].lower()}{second[1:]}" if first and second else None
    return None
