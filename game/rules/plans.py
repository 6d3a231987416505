"""One itemised plan feeds the odds, the roll and the explanation, so that they cannot disagree."""

from enum import StrEnum
from fractions import Fraction

from msgspec import Struct


class Action(StrEnum):
    """The contests of a fight."""

    ATTACK = "attack"
    SHOOT = "shoot"
    OUTWIT = "outwit"
    DAUNT = "daunt"
    CAST = "cast"
    FLEE = "flee"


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


class Plan(Struct, frozen=True):
    actor: Side
    against: Side
    automatic: bool = False
    action: Action | None = None  # None outside a fight
    harm: tuple[Term, ...] = ()  # what stands between the margin and the wound: armour, a spell


class Throw(Struct, frozen=True):
    faces: tuple[int, ...]
    total: int


class Roll(Struct, frozen=True):
    plan: Plan
    actor: Throw
    against: Throw
    success: bool
    benefit: bool = False
    complication: bool = False

    @property
    def margin(self) -> int:
        return self.actor.total - self.against.total


class Bar(Struct, frozen=True):
    """`count` of the possible throws come out at `value`."""

    value: int
    count: int
    good: bool


class Odds(Struct, frozen=True):
    """Counts out of `throws` equally likely ones. `spread` is over the thing that `measure` names."""

    throws: int
    successes: int
    benefits: int
    complications: int
    measure: str
    spread: tuple[Bar, ...]
    mean_harm: float = 0.0  # to the target, less any to the actor

    @property
    def chance(self) -> Fraction:
        return Fraction(self.successes, self.throws)
