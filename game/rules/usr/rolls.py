"""Judging a USR roll. The odds judge every possible throw with the same function."""

from collections import Counter
from functools import lru_cache
from itertools import product

from game.rules.plans import Action, Bar, Odds, Plan, Roll, Side, Throw

WIDE_MARGIN = 3  # by this much a success brings a benefit, and a failure a complication


def bonus(side: Side) -> int:
    return sum(term.value for term in side.terms)


def judge(plan: Plan, faces: tuple[int, ...], opposing: tuple[int, ...]) -> Roll:
    actor = Throw(faces, sum(faces) + bonus(plan.actor))
    against = Throw(opposing, sum(opposing) + bonus(plan.against))
    if plan.automatic:
        return Roll(plan, actor, against, success=True)
    margin = actor.total - against.total
    # A difficulty need only be met; a rival must be beaten.
    success = margin > 0 if opposing else margin >= 0
    return Roll(plan, actor, against, success, margin >= WIDE_MARGIN, margin <= -WIDE_MARGIN)


def wounds(plan: Plan) -> bool:
    return plan.action is not None and plan.action is not Action.FLEE


def damage(roll: Roll) -> int:
    if not (roll.success and wounds(roll.plan)):
        return 0
    return max(0, roll.margin + sum(term.value for term in roll.plan.harm))


def _throws(side: Side) -> list[tuple[int, ...]]:
    return list(product(*(range(1, sides + 1) for sides in side.dice)))


@lru_cache(maxsize=4096)
def odds(plan: Plan) -> Odds:
    rolls = [judge(plan, *faces) for faces in product(_throws(plan.actor), _throws(plan.against))]
    if wounds(plan):
        measure, tally = "Hits dealt", Counter((damage(roll), damage(roll) > 0) for roll in rolls)
    elif plan.against.dice:
        measure, tally = "Ahead or behind by", Counter((roll.margin, roll.success) for roll in rolls)
    else:
        measure, tally = "Your total", Counter((roll.actor.total, roll.success) for roll in rolls)
    return Odds(
        throws=len(rolls),
        successes=sum(roll.success for roll in rolls),
        benefits=sum(roll.benefit for roll in rolls),
        complications=sum(roll.complication for roll in rolls),
        measure=measure,
        spread=tuple(Bar(value, count, good) for (value, good), count in sorted(tally.items())),
        mean_harm=sum(map(damage, rolls)) / len(rolls),
    )
