"""One itemised plan feeds the odds, the roll and the explanation, so that they cannot disagree."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property

from msgspec import Struct

from game.rules.skills import Way


class Action(StrEnum):
    """The contests of a fight."""

    ATTACK = "attack"
    SHOOT = "shoot"
    OUTWIT = "outwit"
    DAUNT = "daunt"
    CAST = "cast"
    FLEE = "flee"


# What each action rolls, and what the other side answers with.
CONTESTS: dict[Action, tuple[Way, Way]] = {
    Action.ATTACK: (("melee",), ("dodging",)),
    Action.SHOOT: (("shooting",), ("dodging",)),
    Action.OUTWIT: (("tactics",), ("wits",)),
    Action.DAUNT: (("intimidation",), ("will",)),
    Action.CAST: (("magic",), ("wits",)),
    Action.FLEE: (("athletics",), ("action",)),
}
ARMS = (Action.ATTACK, Action.SHOOT)  # the actions in which weapons and armour count
TRICKS = (Action.OUTWIT, Action.DAUNT)


class Term(Struct, frozen=True):
    """A named bonus or penalty. The ruleset decides whether it adds to a total or to a pool of dice."""

    name: str
    value: int


class Side(Struct, frozen=True):
    """What one side of a roll throws. `dice` holds the size of each die."""

    name: str
    attribute: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...] = ()


class OldWound(Struct, frozen=True):
    """One die in a pool of consequences: who took it, where, and from whom."""

    who: str
    name: str
    scene: str
    by: str = ""  # nobody, for harm from the story


class Plan(Struct, frozen=True, cache_hash=True):
    actor: Side
    against: Side
    automatic: bool = False
    action: Action | None = None  # None outside a fight
    harm: tuple[Term, ...] = ()  # what stands between the margin and the wound: armour, a spell
    drawn: tuple[OldWound, ...] = ()  # what the roll takes from the pool, against the player's side

    @property
    def wounds(self) -> bool:
        return self.action is not None and self.action is not Action.FLEE


class Throw(Struct, frozen=True):
    """Where dice are counted and not summed, `counted` and `cancelled` hold places in `faces`."""

    faces: tuple[int, ...]
    total: int
    counted: tuple[int, ...] | None = None
    cancelled: tuple[tuple[int, int], ...] = ()  # a die, and the success that it took away


class Roll(Struct, frozen=True):
    plan: Plan
    actor: Throw
    against: Throw
    success: bool
    benefit: bool = False
    complication: bool = False
    retold: bool = False  # a narrator point has set `success`, whatever the dice say

    @property
    def margin(self) -> int:
        return self.actor.total - self.against.total


@cache
def outcome(success: bool, benefit: bool, complication: bool) -> frozenset[str]:
    """As the blocks of a story that it runs."""
    came = {"success": success, "failure": not success, "benefit": benefit, "complication": complication}
    return frozenset(block for block, runs in came.items() if runs)


# Every way that a check can come out, under any ruleset.
CHECK_OUTCOMES = tuple(
    frozenset(blocks.split())
    for blocks in ("success", "success benefit", "success complication", "failure", "failure complication")
)


class Line(Struct, frozen=True):
    """A name and a figure or a note, on a sheet or in the account of a roll."""

    name: str
    note: str


class Bar(Struct, frozen=True):
    """`count` of the possible throws come out at `value`."""

    value: int
    count: int
    good: bool


class Odds(Struct, frozen=True, cache_hash=True, dict=True):
    """Counts out of `throws` equally likely ones. `spread` is over the thing that `measure` names."""

    throws: int
    successes: int
    benefits: int
    complications: int
    measure: str
    spread: tuple[Bar, ...]
    mean_harm: float = 0.0  # to the target, less any to the actor
    outcomes: frozenset[frozenset[str]] = frozenset()  # those with a chance: {"success", "benefit"}
    backfires: int = 0  # the throws that wound the actor
    wounds: bool = False  # it is a strike, so only a throw that harms the target is among the successes
    absorbed: int = 0  # the throws that hit, and that armour stops

    @cached_property
    def chance(self) -> Fraction:
        return Fraction(self.successes, self.throws)


def tally(measure: str, ways: Mapping[int, int], good: Callable[[int], bool] = lambda _: True) -> Odds:
    """The odds of a throw that nobody opposes, from how many `ways` give each value."""
    bars = tuple(Bar(value, count, good(value)) for value, count in sorted(ways.items()))
    return Odds(sum(ways.values()), sum(bar.count for bar in bars if bar.good), 0, 0, measure, bars)
