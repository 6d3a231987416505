"""Judging a SIMU roll. The odds judge every pair of totals with the same function."""

from collections import Counter
from functools import lru_cache

from game.rules.roll_plans import Bar, Odds, Plan, Roll, Throw, outcome

SIDES = 6
LOWEST_SUCCESS = 5
WIDE_MARGIN = 2  # winning by this much brings a benefit, and losing by this much a complication


def _score(face: int, cancels: int) -> int:
    """Return 1, 0 or -1 successes for a face. `cancels` is the highest face that takes a success away."""
    return (face >= LOWEST_SUCCESS) - (face <= cancels)


@lru_cache(maxsize=8192)
def throw(faces: tuple[int, ...], cancels: int) -> Throw:
    successes = [place for place, face in enumerate(faces) if _score(face, cancels) > 0]
    spoilers = [place for place, face in enumerate(faces) if _score(face, cancels) < 0]
    counted = tuple(successes[len(spoilers) :])
    return Throw(faces, len(counted), counted, tuple(zip(spoilers, successes, strict=False)))


@lru_cache(maxsize=256)
def totals(dice: int, cancels: int) -> dict[int, int]:
    """For each number of successes, return how many throws of this many dice give it."""
    scores = Counter(_score(face, cancels) for face in range(1, SIDES + 1))
    nets = Counter({0: 1})
    for _ in range(dice):
        before, nets = nets, Counter()
        for net, ways in before.items():
            for score, faces in scores.items():
                nets[net + score] += ways * faces
    none = sum(ways for net, ways in nets.items() if net <= 0)
    return {0: none} | {net: nets[net] for net in range(1, dice + 1)}


def _outcome(margin: int, more_dice: int, exchange: bool) -> tuple[bool, bool, bool]:
    """Return whether there is a success, a benefit and a complication. `exchange` means a strike."""
    if margin or exchange:
        return margin > 0, margin >= WIDE_MARGIN, margin <= -WIDE_MARGIN
    return more_dice >= 0, False, more_dice == 0


def judge(plan: Plan, actor: Throw, against: Throw) -> Roll:
    more_dice = len(actor.faces) - len(against.faces)
    return Roll(plan, actor, against, *_outcome(actor.total - against.total, more_dice, plan.wounds))


@lru_cache(maxsize=1024)
def odds(dice: int, opposing: int, exchange: bool, cancels: int) -> Odds:
    margins = Counter[int]()
    for mine, ways in totals(dice, cancels).items():
        for theirs, other_ways in totals(opposing, cancels).items():
            margins[mine - theirs] += ways * other_ways
    outcomes = {margin: _outcome(margin, dice - opposing, exchange) for margin in sorted(margins)}
    successes, benefits, complications = (
        sum(margins[margin] for margin, came in outcomes.items() if came[n]) for n in range(3)
    )
    throws = margins.total()
    spread = tuple(Bar(margin, margins[margin], came[0]) for margin, came in outcomes.items())
    harm = sum(margin * ways for margin, ways in margins.items()) / throws if exchange else 0.0
    backfires = sum(ways for margin, ways in margins.items() if margin < 0) if exchange else 0
    possible = frozenset(outcome(*result) for result in outcomes.values())
    measure = "Ahead or behind by"
    return Odds(
        throws, successes, benefits, complications, measure, spread, harm, possible, backfires, exchange
    )
