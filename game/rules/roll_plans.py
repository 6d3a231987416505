"""The plan of a roll, its result and its odds.

The odds, the roll and the explanation are all made from one plan, so they cannot disagree.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property

from msgspec import Struct

from game.rules.skills import Way


class Action(StrEnum):
    """The kinds of contest in a fight. The book's ability of the same name says what each side rolls."""

    ATTACK = "attack"
    SHOOT = "shoot"
    OUTWIT = "outwit"
    DAUNT = "daunt"
    CAST = "cast"
    FLEE = "flee"
    SHOVE = "shove"


WEAPON_ACTIONS = (Action.ATTACK, Action.SHOOT)  # the actions in which weapons and armour count
TRICKS = (Action.OUTWIT, Action.DAUNT)


class Contest(Struct, frozen=True, cache_hash=True):
    """What both sides roll for one ability, and what is at stake."""

    action: Action
    way: Way
    defence: Way
    harms: bool = True
    power: int = 0  # what is added to the harm, under rules that count it in Hits
    force: int = 0  # in Hits; it is added to the harm under any rules
    exchange: bool = False  # the actor takes the margin if they lose, under rules that have exchanges


class Term(Struct, frozen=True, gc=False):
    """A named bonus or penalty. The ruleset decides whether it adds to a total or to a pool of dice."""

    name: str
    value: int


class Side(Struct, frozen=True):
    """The dice and the bonuses of one side of a roll. `dice` holds the size of each die."""

    name: str
    attribute: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...] = ()


class OldWound(Struct, frozen=True):
    """One die in a pool of consequences. It records who was wounded, where, and by whom."""

    who: str
    name: str
    scene: str
    by: str = ""  # empty if the harm came from the story


class Plan(Struct, frozen=True, cache_hash=True):
    """Everything about a roll that is known before the dice are thrown."""

    actor: Side
    against: Side
    automatic: bool = False  # it succeeds without a roll
    action: Action | None = None  # None outside a fight
    harm: tuple[Term, ...] = ()  # what is added to the margin to give the wound, such as armour or a spell
    drawn: tuple[OldWound, ...] = ()  # the dice that leave the pool to count against the player's side

    harmless: bool = False  # it is a contest in a fight that wounds nobody
    safe: bool = False  # under rules that have exchanges, losing does not wound the actor
    by_sum: bool = False  # under rules that count successes, a tie goes to the higher sum of faces

    @property
    def wounds(self) -> bool:
        return self.action is not None and self.action is not Action.FLEE and not self.harmless


class Throw(Struct, frozen=True, gc=False):
    """The dice that one side has thrown.

    Under rules that count successes and do not add faces, `counted` and `cancelled` hold indexes of `faces`.
    """

    faces: tuple[int, ...]
    total: int
    counted: tuple[int, ...] | None = None
    cancelled: tuple[tuple[int, int], ...] = ()  # a die, and the success that it took away


class Roll(Struct, frozen=True, gc=False):
    """A plan, the dice that both sides threw for it, and the result."""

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
    """Return the names of the story blocks that run after a roll with this result."""
    came = {"success": success, "failure": not success, "benefit": benefit, "complication": complication}
    return frozenset(block for block, runs in came.items() if runs)


# Every way that a check can come out, under any ruleset.
CHECK_OUTCOMES = tuple(
    frozenset(blocks.split())
    for blocks in ("success", "success benefit", "success complication", "failure", "failure complication")
)


class Line(Struct, frozen=True, gc=False):
    """A name and a figure or a note, on a sheet or in the account of a roll."""

    name: str
    note: str


class Bar(Struct, frozen=True):
    """One bar of a chart of the odds: `count` of the possible throws give `value`."""

    value: int
    count: int
    good: bool


class Odds(Struct, frozen=True, cache_hash=True, dict=True):
    """The odds of a roll, as counts out of `throws` equally likely throws.

    `spread` is a bar chart of the quantity that `measure` names.
    """

    throws: int
    successes: int
    benefits: int
    complications: int
    measure: str
    spread: tuple[Bar, ...]
    mean_harm: float = 0.0  # the mean harm to the target, minus the mean harm to the actor
    outcomes: frozenset[frozenset[str]] = frozenset()  # the possible ones, such as {"success", "benefit"}
    backfires: int = 0  # the throws that wound the actor
    wounds: bool = False  # it is a strike, so only a throw that harms the target is among the successes
    absorbed: int = 0  # the throws that hit, and that armour stops

    @cached_property
    def chance(self) -> Fraction:
        return Fraction(self.successes, self.throws)


def unopposed_odds(
    measure: str, ways: Mapping[int, int], good: Callable[[int], bool] = lambda _: True
) -> Odds:
    """Return the odds of a throw that nobody opposes. `ways` says how many throws give each value."""
    bars = tuple(Bar(value, count, good(value)) for value, count in sorted(ways.items()))
    return Odds(sum(ways.values()), sum(bar.count for bar in bars if bar.good), 0, 0, measure, bars)
