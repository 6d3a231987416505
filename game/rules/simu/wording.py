"""A SIMU roll written out die by die."""

from game.rules.roll_plans import Line, Plan, Roll, Side, Throw
from game.rules.simu.rolls import WIDE_MARGIN
from game.rules.words import capital, dice


def _terms(side: Side) -> str:
    first, *rest = side.terms
    return f"{first.name} {first.value}" + "".join(f" + {term.value} {term.name}" for term in rest)


def _pool(side: Side) -> str:
    return f"{_terms(side)} = {dice(len(side.dice))}" if len(side.terms) > 1 else _terms(side)


def word_plan(plan: Plan, itemised: bool) -> str:
    if itemised:
        return f"{_pool(plan.actor)}, against {_pool(plan.against)}"
    old = f", {len(plan.drawn)} from the pool" if plan.drawn else ""
    mine, theirs = len(plan.actor.dice), len(plan.against.dice)
    return f"{plan.actor.attribute.title()}, {dice(mine)} against {theirs}{old}"


def _successes(throw: Throw) -> str:
    return f"{throw.total or 'no'} success{'' if throw.total == 1 else 'es'}"


def _faces(throw: Throw) -> str:
    cancels = (f"; a {throw.faces[by]} cancels a {throw.faces[lost]}" for by, lost in throw.cancelled)
    return ", ".join(map(str, throw.faces)) + "".join(cancels)


def _cancelled(throw: Throw) -> str:
    """Say what became of the successes that do not count, for where the dice are drawn."""
    lost = len(throw.cancelled)
    return f" ({lost} {'more ' * bool(throw.total)}cancelled)" if lost else ""


def word_throw(throw: Throw) -> str:
    return f"{_faces(throw)}: {_successes(throw)}"


def _tie(plan: Plan) -> str:
    if plan.by_sum:
        return "a tie goes to the higher sum of faces"
    if plan.wounds:
        return "a tie does nothing"
    mine, theirs = len(plan.actor.dice), len(plan.against.dice)
    if mine == theirs:
        return f"with equal dice a tie succeeds{'' if plan.action else ', with a complication'}"
    return (
        f"with {'more' if mine > theirs else 'fewer'} dice, a tie {'succeeds' if mine > theirs else 'fails'}"
    )


def _how_tie_fell(roll: Roll) -> str:
    if not roll.plan.by_sum:
        return _tie(roll.plan)
    mine, theirs = sum(roll.actor.faces), sum(roll.against.faces)
    if mine == theirs:
        return f"a tie, with the faces adding up to {mine} on both sides, so it goes to whoever acts"
    return f"a tie, {'won' if mine > theirs else 'lost'} on the sum of the faces, {mine} to {theirs}"


def word_roll(roll: Roll, faces: bool) -> str:
    plan = roll.plan
    sides = (
        f"{_successes(throw)} on {_terms(side)}{f' ({_faces(throw)})' if faces else _cancelled(throw)}"
        for side, throw in ((plan.actor, roll.actor), (plan.against, roll.against))
    )
    tie = "" if roll.margin else f"; {_how_tie_fell(roll)}"
    return ", against ".join(sides) + tie + (_force(plan) if roll.success else "")


def _force(plan: Plan) -> str:
    return "".join(f"; plus {term.value} for {term.name}" for term in plan.harm)


def word_how_roll_is_won(plan: Plan, cancels: int) -> str:
    rule = f"Each 5 or 6 is a success, and each {'1 or 2' if cancels == 2 else '1'} takes one away."
    level = " or, if those are level, to whoever acts" if plan.by_sum else ""
    if not plan.wounds:
        wide = "" if plan.action else f" A margin of {WIDE_MARGIN} may bring a benefit or a complication."
        return f"{rule} More successes wins; {_tie(plan)}{level}.{wide}"
    if plan.safe:
        stakes = "With more successes, the striker takes the difference off the target's grit, and with fewer"
        stakes += " loses none."
    else:
        stakes = "Whoever has fewer successes loses the difference in grit."
    stakes += "".join(f" A hit takes {term.value} more, for {term.name}." for term in plan.harm)
    return f"{rule} {stakes} {capital(_tie(plan))}{level}{', and counts as 1' * plan.by_sum}."


def itemise(side: Side) -> tuple[Line, ...]:
    return tuple(
        Line(term.name, f"{'+' if n else ''}{dice(term.value)}") for n, term in enumerate(side.terms)
    )
