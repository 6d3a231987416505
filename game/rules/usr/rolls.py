"""Judging a USR roll. The odds judge every possible throw with the same function."""

from collections import Counter
from functools import lru_cache
from itertools import product

from game.rules.roll_plans import Bar, Odds, Plan, Roll, Side, Term, Throw, outcome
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


def _throws(side: Side) -> list[Throw]:
    return [throw(side, faces) for faces in product(*(range(1, sides + 1) for sides in side.dice))]


@lru_cache(maxsize=4096)
def odds(plan: Plan) -> Odds:
    rolls = [judge(plan, *throws) for throws in product(_throws(plan.actor), _throws(plan.against))]
    measure = "Hits dealt" if plan.wounds else "Ahead or behind by" if plan.against.dice else "Total"
    tally = Counter((chart_value(roll), damage(roll) > 0 if plan.wounds else roll.success) for roll in rolls)
    successes = sum(count for (_, good), count in tally.items() if good)
    return Odds(
        throws=len(rolls),
        successes=successes,
        benefits=sum(roll.benefit for roll in rolls),
        complications=sum(roll.complication for roll in rolls),
        measure=measure,
        spread=tuple(Bar(value, count, good) for (value, good), count in sorted(tally.items())),
        outcomes=frozenset(
            outcome(*result) for result in {(roll.success, roll.benefit, roll.complication) for roll in rolls}
        ),
        mean_harm=sum(map(damage, rolls)) / len(rolls),
        wounds=plan.wounds,
        absorbed=sum(roll.success for roll in rolls) - successes,
    )
