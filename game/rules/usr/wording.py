"""A USR roll written out as a sum."""

from functools import lru_cache

from game.rules.roll_plans import Line, Plan, Roll, Side, Term, Throw
from game.rules.usr.rolls import WIDE_MARGIN, bonus


def _signed(value: int) -> str:
    return f" {'−' if value < 0 else '+'} {abs(value)}"


def word_bonus(value: int) -> str:
    return _signed(value).replace(" ", "")


def _terms(terms: tuple[Term, ...]) -> str:
    return "".join(f"{_signed(term.value)} {term.name}".rstrip() for term in terms)


def _difficulty(side: Side) -> str:
    return f"{side.name} {bonus(side)}".strip()


def _dice(side: Side, itemised: bool) -> str:
    added = _terms(side.terms) if itemised else _signed(bonus(side)) if bonus(side) else ""
    return f"d{side.dice[0]}{added}"


def _automatic(plan: Plan) -> str:
    terms = " and ".join(f"{term.name} +{term.value}" for term in plan.actor.terms)
    return f"{terms or 'Anyone'} meets {_difficulty(plan.against)} with no roll"


def word_plan(plan: Plan, itemised: bool) -> str:
    if plan.automatic:
        return _automatic(plan)
    rival = plan.against
    if not rival.dice:
        against = _difficulty(rival)
    elif itemised:
        against = f"{rival.attribute.title()} {_dice(rival, itemised)}"
    else:
        against = _dice(rival, itemised)
    sum_ = f"{plan.actor.attribute.title()} {_dice(plan.actor, itemised)} against {against}"
    return sum_ + _harm(plan) if itemised else sum_


def word_throw(side: Side, throw: Throw) -> str:
    sum_ = " + ".join(map(str, throw.faces)) + _terms(side.terms)
    return f"{sum_} = {throw.total}".replace("= -", "= −") if side.terms or len(throw.faces) > 1 else sum_


def _harm(plan: Plan) -> str:
    return "".join(f"; {'less' if t.value < 0 else 'plus'} {abs(t.value)} for {t.name}" for t in plan.harm)


@lru_cache(maxsize=1024)
def word_roll(roll: Roll) -> str:
    plan = roll.plan
    if plan.automatic:
        return _automatic(plan)
    against = word_throw(plan.against, roll.against) if plan.against.dice else _difficulty(plan.against)
    tie = "; a tie fails" if plan.against.dice and not roll.margin else ""
    return f"{word_throw(plan.actor, roll.actor)}, against {against}{_harm(plan) if roll.success else tie}"


def word_how_roll_is_won(plan: Plan) -> str:
    if plan.automatic:
        return "A specialism that reaches the difficulty by itself cannot fail, and earns no benefit."
    if plan.wounds:
        return f"A higher total deals the difference{_harm(plan).replace(';', ',')}. A tie misses."
    aim = "The higher total wins, and a tie fails." if plan.against.dice else "Meet or beat the difficulty."
    return aim if plan.action else f"{aim} A margin of {WIDE_MARGIN} may bring a benefit or a complication."


def itemise(side: Side) -> tuple[Line, ...]:
    if not side.attribute:
        return (Line("Difficulty", str(bonus(side))),)
    # Initiative rolls two attributes; an automatic success rolls none.
    dice = zip(side.attribute.split(" and "), side.dice, strict=False)
    return (
        *(Line(attribute.title(), f"d{sides}") for attribute, sides in dice),
        *(Line(term.name, word_bonus(term.value)) for term in side.terms),
    )
