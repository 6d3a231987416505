"""Measuring how lucky a simulated fight was, so that fewer fights give the same estimate.

Each blow moves a rough guess at the chance of winning. Luck is the sum of those moves, less the move that
each blow gives on average. So it is zero on average however poor the guess is, and a good guess explains
much of the result.
"""

from collections.abc import Iterable
from math import exp, sqrt

from game.engine import events
from game.engine.party.hero import HERO
from game.engine.state import Fight
from game.rules.ruleset import Rules
from game.story.items_and_foes import Tactic

_STEEPNESS = 3.5
_WHILE_STANDING = 0.2  # the share of a foe's danger that lasts until it is out


def luck_of(rules: Rules, happened: Iterable[events.Event]) -> float:
    """Return the luck of a fight whose events start with `FightBegan`."""
    luck, guess = 0.0, None
    for event in happened:
        if type(event) is events.Struck and guess and event.roll.plan.wounds:
            odds, wound = rules.odds(event.roll.plan), event.wound
            striker, target = event.fighter.id, event.target.id
            now, mean = guess.after(target, 0), 0.0
            for bar in odds.spread:
                if bar.value > 0 or (bar.value < 0 and odds.backfires):
                    mean += bar.count * (
                        guess.after(target if bar.value > 0 else striker, abs(bar.value)) - now
                    )
            luck += (guess.after(wound.who, wound.amount) - now if wound else 0) - mean / odds.throws
        elif type(event) is events.Wounded and guess:
            guess.set(event.wound.who, event.standing.left)
        elif type(event) is events.Mended and guess:
            guess.set(event.fighter.id, event.standing.left)
        elif type(event) is events.Fell and guess:
            guess.set(event.fighter.id, 0)
        elif type(event) is events.FightBegan:
            guess = _Guess(event.fight, [health.left for health in event.standings], rules.health.shared)
    return luck


class _Guess:
    """The chance of winning, from the share that each side has left of what it began with."""

    def __init__(self, fight: Fight, healths: list[int], shared: bool) -> None:
        standing = [
            (one, left) for one, left in zip(fight.fighters, healths, strict=True) if left and not one.out
        ]
        self.full = {one.id: left for one, left in standing}
        self.left = dict(self.full)
        self.stands_for = {one.id: HERO for one, _ in standing if one.in_party and shared}
        weights = {
            one.id: left
            * (4 if one.role == "leader" else 0.6 if one.foe and one.foe.tactic is Tactic.SWARM else 1)
            for one, left in standing
            if not one.friend
        }
        self.weights = {who: weight / sum(weights.values()) for who, weight in weights.items()}
        self.vital = [one.id for one, _ in standing if one.id == HERO or one.role == "protected"]
        self.ours = self.theirs = 1.0

    def _sides(self, who: str, left: int) -> tuple[float, float]:
        if who in self.weights:
            return self.ours, self.theirs + self._danger(who, left) - self._danger(who, self.left[who])
        if who in self.vital:
            shares = [(left if one == who else self.left[one]) / self.full[one] for one in self.vital]
            return min(shares), self.theirs
        return self.ours, self.theirs

    def _danger(self, who: str, left: int) -> float:
        share = left / self.full[who]
        return self.weights[who] * (_WHILE_STANDING + (1 - _WHILE_STANDING) * share) if left > 0 else 0.0

    def set(self, who: str, left: int) -> None:
        if (who := self.stands_for.get(who, who)) in self.left:
            self.ours, self.theirs = self._sides(who, left)
            self.left[who] = left

    def after(self, who: str, harm: int) -> float:
        who = self.stands_for.get(who, who)
        ours, theirs = self._sides(who, self.left.get(who, 0) - harm) if harm else (self.ours, self.theirs)
        if ours <= 0 or theirs < 1e-9:
            return float(ours > 0)
        return 1 / (1 + exp(_STEEPNESS * (theirs - ours) / sqrt(ours + theirs)))
