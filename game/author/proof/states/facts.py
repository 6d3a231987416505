"""The facts that a story can ask about."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from game.author.proof.heroes.hero_kinds import ROLL_SWITCHES
from game.story.expressions import Expression, Variable
from game.story.expressions import Fact as Asked

Fact = tuple[str, str]  # a kind and a key: ("item", "torch")

HERO_KIND: Fact = ("build", "")  # the ruleset, and how the hero's dice are shared
HURT: Fact = ("hurt", "")  # 1 if injured, or the dice in the pool
HARMED: Fact = ("harmed", "")  # whether anyone has ever been harmed; with a key, that companion
REMEDY: Fact = ("remedy", "")  # whether the hero brings something that heals, unknown to the story
DEADLY: Fact = ("switch", "style")
INJURIES: Fact = ("switch", "injuries")
POINTS: Fact = ("switch", "narrator-points")
RESOURCES: Fact = ("switch", "resources")
# The other switches change only the odds of a fight, and the proof counts on no odds there.
SWITCHES = (DEADLY, INJURIES, POINTS, RESOURCES, *(("switch", name) for name in ROLL_SWITCHES))
AWAY, HERE, DEAD = 0, 1, 2  # a companion
_KINDS = {
    "has": "item", "count": "item", "visited": "visits", "visits": "visits", "with": "with",
    "skilled": "skill", "remembers": "mark", "finished": "finished", "injured": "hurt",
}  # fmt: skip
_LEAVES = {str, int, bool, type(None)}
_EXPRESSIONS = frozenset(Expression.__args__)


def fact_of(asked: Variable | Asked, scene: str) -> Fact:
    if isinstance(asked, Variable):
        return "var", asked.name
    return _KINDS[asked.kind], scene if asked.kind == "visits" else asked.subject


def parts(thing: object, also: type | None = None) -> Iterator[Any]:
    """Yield every expression in a step, a choice or an expression, and every part of the type `also`."""
    pending: list[Any] = [thing]
    while pending:
        kind = type(each := pending.pop())
        if kind in _EXPRESSIONS or kind is also:
            yield each
        if kind is tuple:
            pending += each[::-1]
        elif kind not in _LEAVES and isinstance(each, Struct):
            pending += structs.astuple(each)[::-1]


def facts_in(thing: object, scene: str) -> list[Fact]:
    """Return them once each, in the order that they are written."""
    asked = (each for each in parts(thing) if isinstance(each, Variable | Asked))
    return list(dict.fromkeys(fact_of(each, scene) for each in asked))
