"""Judging a USR roll. The odds judge every possible margin with the same function."""

from collections import Counter
from functools import lru_cache

from game.rules.dice import ways_to_total
from game.rules.roll_plans import Action, Bar, Odds, Plan, Roll, Side, Term, Throw, outcome
from game.rules.ruleset import NARRATOR_POINT_DAMAGE

WIDE_MARGIN = 3  # a success by this much brings a benefit, and a failure by this much a complication


def _total(terms: tuple[Term, ...]) -> int:
    total = 0
    for term in terms:
        total += term.value
    return total


def bonus(side: Side) -> int:
    return _total(side.terms)


def throw(side: Side, faces: tuple[int, ...]) -> Throw:
    return Throw(faces, sum(faces) + _total(side.terms))


def judge(plan: Plan, actor: Throw, against: Throw) -> Roll:
    if plan.automatic:
        return Roll(plan, actor, against, success=True)
    margin = actor.total - against.total
    # A difficulty need only be met; a rival must be beaten.
    success = margin > 0 if plan.against.dice else margin >= 0
    return Roll(plan, actor, against, success, margin >= WIDE_MARGIN, margin <= -WIDE_MARGIN)


def damage(roll: Roll) -> int:
    if not (roll.success and roll.plan.wounds):
        return 0
    return NARRATOR_POINT_DAMAGE if roll.retold else max(0, roll.margin + _total(roll.plan.harm))


def chart_value(roll: Roll) -> int:
    if roll.plan.wounds:
        return damage(roll)
    return roll.margin if roll.plan.against.dice else roll.actor.total


def _rolls(plan: Plan) -> list[tuple[Roll, int]]:
    """Return a roll for each margin, which is all that judging looks at, and how many throws give it."""
    counts = Counter[int]()
    for mine, ways in ways_to_total(plan.actor.dice).items():
        for theirs, other_ways in ways_to_total(plan.against.dice).items():
            counts[mine - theirs] += ways * other_ways
    own, opposing = bonus(plan.actor), Throw((), bonus(plan.against))
    return [(judge(plan, Throw((), own + lead), opposing), count) for lead, count in counts.items()]


@lru_cache(maxsize=4096)
def odds(plan: Plan) -> Odds:
    return _odds(
        Plan(
            _unnamed(plan.actor),
            _unnamed(plan.against),
            plan.automatic,
            Action.ATTACK if plan.wounds else None,
            (Term("", _total(plan.harm)),),
        )
    )


def _unnamed(side: Side) -> Side:
    """Return only what the odds depend on, so that the rolls of different fighters share them."""
    return Side("", "", side.dice, (Term("", bonus(side)),))


@lru_cache(maxsize=4096)
def _odds(plan: Plan) -> Odds:
    rolls = _rolls(plan)
    measure = "Hits dealt" if plan.wounds else "Ahead or behind by" if plan.against.dice else "Total"
    tally = Counter[tuple[int, bool]]()
    for roll, count in rolls:
        tally[chart_value(roll), damage(roll) > 0 if plan.wounds else roll.success] += count
    successes = sum(count for (_, good), count in tally.items() if good)
    return Odds(
        throws=tally.total(),
        successes=successes,
        benefits=sum(count for roll, count in rolls if roll.benefit),
        complications=sum(count for roll, count in rolls if roll.complication),
        measure=measure,
        spread=tuple(Bar(value, count, good) for (value, good), count in sorted(tally.items())),
        outcomes=frozenset(outcome(roll.success, roll.benefit, roll.complication) for roll, _ in rolls),
        mean_harm=sum(damage(roll) * count for roll, count in rolls) / tally.total(),
        wounds=plan.wounds,
        absorbed=sum(count for roll, count in rolls if roll.success) - successes,
    )
