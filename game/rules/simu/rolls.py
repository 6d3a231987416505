"""Judging a SIMU roll. The odds judge every kind of throw with the same function."""

from collections import Counter
from functools import lru_cache
from itertools import zip_longest

from msgspec import Struct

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


@lru_cache(maxsize=128)
def _sums(dice: int, cancels: int) -> dict[int, list[int]]:
    """For each number of successes, return how many throws give it with each sum of faces."""
    # Each list is packed into the bytes of one number, so that a die is added to all its sums at once.
    width = (SIDES**dice).bit_length() // 8 + 1
    nets = Counter({0: 1})
    for _ in range(dice):
        before, nets = nets, Counter()
        for net, ways in before.items():
            for face in range(1, SIDES + 1):
                nets[net + _score(face, cancels)] += ways << 8 * width * face
    packed = {0: sum(ways for net, ways in nets.items() if net <= 0)} | {
        n: nets[n] for n in range(1, dice + 1)
    }
    rows = {total: ways.to_bytes(width * (SIDES * dice + 1), "little") for total, ways in packed.items()}
    return {
        total: [int.from_bytes(row[at : at + width], "little") for at in range(0, len(row), width)]
        for total, row in rows.items()
    }


def _ties(dice: int, opposing: int, cancels: int) -> Counter[int]:
    """Count the tied throws in which the actor's sum of faces is higher (1), level (0) and lower (-1)."""
    mine, theirs, found = _sums(dice, cancels), _sums(opposing, cancels), Counter[int]()
    for total in mine.keys() & theirs.keys():
        lower, higher = 0, sum(theirs[total])
        for ways, level in zip_longest(mine[total], theirs[total], fillvalue=0):
            higher -= level
            found[1] += ways * lower
            found[0] += ways * level
            found[-1] += ways * higher
            lower += level
    return +found


class Stakes(Struct, frozen=True):
    """All of a plan, besides its dice, that decides how a throw comes out."""

    wounds: bool
    safe: bool
    by_sum: bool
    force: int  # the grit that is added to a strike that succeeds


def _outcome(margin: int, edge: int, stakes: Stakes) -> tuple[bool, bool, bool]:
    """Return whether there is a success, a benefit and a complication. The sign of `edge` settles a tie."""
    if margin or (stakes.wounds and not stakes.by_sum):
        return margin > 0, margin >= WIDE_MARGIN, margin <= -WIDE_MARGIN
    return edge >= 0, False, edge == 0


def _won_by(margin: int, success: bool, stakes: Stakes) -> int:
    won_by = margin or ((1 if success else -1) if stakes.wounds and stakes.by_sum else 0)
    return won_by + stakes.force if won_by > 0 else won_by


def _stakes(plan: Plan) -> Stakes:
    return Stakes(plan.wounds, plan.safe, plan.by_sum, sum(term.value for term in plan.harm))


def won_by(roll: Roll) -> int:
    """Return the margin by which the actor won, with any force. In a fight, a tie is settled by 1."""
    return _won_by(roll.margin, sum(roll.actor.faces) >= sum(roll.against.faces), _stakes(roll.plan))


def judge(plan: Plan, actor: Throw, against: Throw) -> Roll:
    edge = sum(actor.faces) - sum(against.faces) if plan.by_sum else len(actor.faces) - len(against.faces)
    return Roll(plan, actor, against, *_outcome(actor.total - against.total, edge, _stakes(plan)))


@lru_cache(maxsize=4096)
def odds(plan: Plan, cancels: int) -> Odds:
    return _odds(len(plan.actor.dice), len(plan.against.dice), _stakes(plan), cancels)


@lru_cache(maxsize=1024)
def _odds(dice: int, opposing: int, stakes: Stakes, cancels: int) -> Odds:
    kinds = Counter[tuple[int, int]]()  # by the margin and the edge
    for mine, ways in totals(dice, cancels).items():
        for theirs, other_ways in totals(opposing, cancels).items():
            kinds[mine - theirs, dice - opposing] += ways * other_ways
    if stakes.by_sum:
        del kinds[0, dice - opposing]
        kinds.update({(0, edge): ways for edge, ways in _ties(dice, opposing, cancels).items()})
    results, bars = Counter[tuple[bool, bool, bool]](), Counter[tuple[int, bool]]()
    for (margin, edge), ways in kinds.items():
        came = _outcome(margin, edge, stakes)
        results[came] += ways
        bars[_won_by(margin, came[0], stakes), came[0]] += ways
    successes, benefits, complications = (
        sum(ways for came, ways in results.items() if came[n]) for n in range(3)
    )
    wounds = [(by, ways) for (by, _), ways in bars.items() if stakes.wounds and (by > 0 or not stakes.safe)]
    return Odds(
        throws=kinds.total(),
        successes=successes,
        benefits=benefits,
        complications=complications,
        measure="Grit dealt, or behind by" if stakes.force else "Ahead or behind by",
        spread=tuple(Bar(by, ways, good) for (by, good), ways in sorted(bars.items())),
        mean_harm=sum(by * ways for by, ways in wounds) / kinds.total(),
        outcomes=frozenset(outcome(*came) for came in results),
        backfires=sum(ways for by, ways in wounds if by < 0),
        wounds=stakes.wounds,
    )
