"""The facts that a story can ask about."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from game.author.proof.heroes.hero_kinds import ROLL_SWITCHES
from game.story.expressions import Expression, Variable
from game.story.expressions import Fact as Asked

Fact = tuple[str, str]  # a kind and a key: ("item", "torch")

HERO_KIND: Fact = ("build", "")  # the ruleset, and how the hero's dice are shared
HURT: Fact = ("hurt", "")  # a number from 0, whose meaning is the ruleset's own
HEALTH: Fact = ("health", "")
HARMED: Fact = ("harmed", "")  # whether anyone has been harmed, or with a key, that companion
REMEDY: Fact = ("remedy", "")  # whether the hero brings something that heals, unknown to the story
DEADLY: Fact = ("switch", "style")
INJURIES: Fact = ("switch", "injuries")
POINTS: Fact = ("switch", "narrator-points")
RESOURCES: Fact = ("switch", "resources")
# The other switches change only the odds of a fight, and the proof counts on no odds there.
SWITCHES = (DEADLY, INJURIES, POINTS, RESOURCES, *(("switch", name) for name in ROLL_SWITCHES))
AWAY, HERE, DEAD = 0, 1, 2  # the values of a companion's fact
_KINDS = {
    "has": "item", "count": "item", "visited": "visits", "visits": "visits", "with": "with",
    "skilled": "skill", "remembers": "mark", "finished": "finished", "injured": "hurt",
    "health": "health", "chose": "chose", "tactical": "tactical",
}  # fmt: skip
_LEAVES = {str, int, bool, type(None)}
_EXPRESSIONS = frozenset(Expression.__args__)


def fact_of(asked: Variable | Asked, scene: str) -> Fact:
    """Return the fact that a variable or a question refers to, when it is written in this scene."""
    if isinstance(asked, Variable):
        return "var", asked.name
    return _KINDS[asked.kind], scene if asked.kind == "visits" else asked.subject


def parts(thing: object, also: type | None = None) -> Iterator[Any]:
    """Yield every expression in a step, a choice or an expression, and every part of the type `also`."""
    pending: list[Any] = [thing]
    while pending:
        kind = type(part := pending.pop())
        if kind in _EXPRESSIONS or kind is also:
            yield part
        if kind is tuple:
            pending += part[::-1]
        elif kind not in _LEAVES and isinstance(part, Struct):
            pending += structs.astuple(part)[::-1]


def facts_in(thing: object, scene: str) -> list[Fact]:
    """Return the facts that a step or an expression asks about, once each, in the order written."""
    asked = (part for part in parts(thing) if isinstance(part, Variable | Asked))
    return list(dict.fromkeys(fact_of(part, scene) for part in asked))
