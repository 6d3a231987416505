"""A USR roll written out as a sum."""

from game.rules.plans import Plan, Roll, Side, Term, Throw
from game.rules.usr.rolls import bonus


def _signed(value: int) -> str:
    return f" {'−' if value < 0 else '+'} {abs(value)}"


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


def _sum(side: Side, throw: Throw) -> str:
    face = str(throw.faces[0])
    return f"{face}{_terms(side.terms)} = {throw.total}".replace("= -", "= −") if side.terms else face


def _harm(plan: Plan) -> str:
    return "".join(f"; {'less' if t.value < 0 else 'plus'} {abs(t.value)} for {t.name}" for t in plan.harm)


def word_roll(roll: Roll) -> str:
    plan = roll.plan
    if plan.automatic:
        return _automatic(plan)
    against = _sum(plan.against, roll.against) if plan.against.dice else _difficulty(plan.against)
    tie = "; a tie fails" if plan.against.dice and not roll.margin else ""
    return f"{_sum(plan.actor, roll.actor)}, against {against}{_harm(plan) if roll.success else tie}"
