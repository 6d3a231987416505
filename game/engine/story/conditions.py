"""Evaluating a story's conditions and sums. Their types were checked when the story was read."""

import operator
from collections.abc import Callable
from typing import Any

from game.engine.party import inventory
from game.engine.state import State, World
from game.rules.health import HERO
from game.story.expressions import LARGEST_NUMBER, Constant, Expression, Fact, Not, Operation, Value, Variable
from game.story.names import answer_key, plain_spaces
from game.story.problems import UnplacedError

_COMPARISONS: dict[str, Callable[[Any, Any], Value]] = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge,
}  # fmt: skip
_OPERATORS: dict[str, Callable[[Any, Any], Value]] = {
    **_COMPARISONS, "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv,
    "%": operator.mod, "min": min, "max": max,
    "when": lambda holds, text: text if holds else "",
}  # fmt: skip
_PRONOUNS = ("they", "them", "their")
LONGEST_TEXT = 20_000


def evaluate(world: World, state: State, expression: Expression) -> Value:
    # This is the engine's busiest function, and a `match` takes five times as long.
    if type(expression) is Variable:
        return state.variables[expression.name]
    if type(expression) is Constant:
        return expression.value
    if type(expression) is Operation:
        sign, left = expression.operator, evaluate(world, state, expression.left)
        if sign == "and":
            return bool(left and evaluate(world, state, expression.right))
        if sign == "or":
            return bool(left or evaluate(world, state, expression.right))
        if type(left) is str:
            return _on_text(world, state, sign, left, evaluate(world, state, expression.right))
        right = expression.right
        value = right.value if type(right) is Constant else evaluate(world, state, right)
        return _COMPARISONS[sign](left, value) if sign in _COMPARISONS else _operate(sign, left, value)
    if type(expression) is Not:
        return not evaluate(world, state, expression.operand)
    assert type(expression) is Fact
    return _fact(world, state, expression.kind, expression.subject)


def holds(world: World, state: State, condition: Expression) -> bool:
    return bool(evaluate(world, state, condition))


def _operate(sign: str, left: Value, right: Value) -> Value:
    if right == 0 and sign in ("/", "%"):
        raise UnplacedError("divide-by-zero", "This divides by zero.")
    value = _OPERATORS[sign](left, right)
    if type(value) is int and abs(value) > LARGEST_NUMBER:
        raise UnplacedError("limit", "This sum goes past the limit for numbers, ±10^15.")
    return value


def _on_text(world: World, state: State, sign: str, left: str, right: Value) -> Value:
    if sign == "hero":
        return about_hero(world, state, left)
    if sign == "is":
        return answer_key(left) == answer_key(str(right))
    if sign == "join":
        if len(joined := left + as_text(right)) > LONGEST_TEXT:
            raise UnplacedError("limit", f"This text goes past the limit, {LONGEST_TEXT:,} characters.")
        return joined
    return _OPERATORS[sign](plain_spaces(left), plain_spaces(str(right)))


def as_text(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def about_hero(world: World, state: State, field: str) -> str:
    """Return a detail of the hero, with the capitals of `field`: `They` gives "She", and `THEY` "SHE"."""
    hero, key = state.hero, field.casefold()
    if key == "name":
        words = hero.name
    elif key == "weapon":
        weapon = inventory.weapon(world, state)
        words = (weapon.name or "weapon") if weapon else "bare hands"
    elif key in _PRONOUNS:
        words = hero.bio.pronouns.split("/")[_PRONOUNS.index(key)]
    else:
        words = str(getattr(hero.bio, key))
    if field.isupper():
        return words.upper()
    return words[:1].title() + words[1:] if field[0].isupper() else words


def remembered(world: World, state: State, mark: str) -> Value | None:
    if mark in state.marks:
        return state.marks[mark]
    return state.hero.marks(world.scenario.series).get(mark)


def health_percent(world: World, state: State) -> int:
    """Return how much of the hero's track is left, from 0 to 100. Only an empty track gives 0."""
    track = world.rules.health.track(world.rules.health_of(state.party, HERO))
    left = track.size - track.value if track.as_dice else track.value  # dice are gained by being hurt
    return max(1, 100 * left // track.size) if left > 0 else 0


def _fact(world: World, state: State, kind: str, subject: str) -> Value:
    match kind:
        case "has":
            return subject in state.pack
        case "count":
            return state.pack.get(subject, 0)
        case "visits":
            return state.visits[state.frames[-1].scene]
        case "visited":
            # A visit that is still going on does not count.
            return state.visits.get(subject, 0) > sum(frame.scene == subject for frame in state.frames)
        case "with":
            return subject in state.companions
        case "skilled":
            return world.rules.has_skill(state.hero.sheet, subject)
        case "remembers":
            return remembered(world, state, subject) is not None
        case "finished":
            return state.hero.adventure(subject) is not None
        case "injured":
            return world.rules.health_of(state.party, HERO).injured
        case "tactical":
            return not world.fights.plain
        case "health":
            return health_percent(world, state)
        case "chose":
            return any(key in state.seen for key in world.scenario.labelled.get(subject, ()))
    raise AssertionError(kind)
