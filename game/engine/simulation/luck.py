"""Measuring how lucky a simulated fight was, so that fewer fights give the same estimate.

Each kind of luck adds up what the rolls did, less what the same rolls do on average. So it is zero on
average, however little it has to do with winning. The chief kinds are the moves of a rough guess at the
chance of winning, and the better the guess, the more of the result they explain.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, sqrt

from msgspec import Struct

from game.engine import events
from game.engine.combat.tactics.by_archetype import runs_at
from game.engine.state import Fight, Fighter
from game.rules.health import HERO, Health
from game.rules.roll_plans import Side
from game.rules.ruleset import Rules
from game.story.foes import Tactic

FIRST_FOE = "foe 1"
_STEEPNESS = 3.5
_WHILE_STANDING = 0.2  # what a foe adds to the work of felling it, as a share of the hero's health
_HEAVY_BLOW, _INJURED = 6, 0.65  # such a blow is guessed to injure, and to leave this share of one's strength
_FOLLOWER_WEIGHT = 0.7  # for a foe who need not be felled
_PER_SUCCESS = 0.1


class Luck(Struct):
    """The kinds of luck, on scales that make each worth about 1 or less in the chance of winning."""

    blows_on_friends: float = 0.0  # these three are moves of the guess
    blows_on_first_foe: float = 0.0
    blows_on_other_foes: float = 0.0
    harm_to_friends: float = 0.0  # these two are shares of the hero's health
    harm_to_foes: float = 0.0
    friends_successes: float = 0.0
    foes_successes: float = 0.0
    before_first_foe: float = 0.0  # these two are the hero's place in the order of turns
    before_other_foes: float = 0.0

    @property
    def in_blows(self) -> float:
        return self.blows_on_friends + self.blows_on_first_foe + self.blows_on_other_foes


def luck_of(rules: Rules, happened: Iterable[events.Event], expected: float = 0.5) -> Luck:
    """Return the luck of a fight whose events start with `FightBegan`. The guess starts at `expected`."""
    luck, guess = Luck(), None
    for event in happened:
        if type(event) is events.Struck and guess:
            _add_roll(luck, rules, guess, event)
        elif type(event) is events.Wounded and guess:
            guess.set(event.wound.who, event.standing.left, event.standing.injured)
        elif type(event) is events.Mended and guess:
            guess.set(event.fighter.id, event.standing.left, event.standing.injured)
        elif type(event) is events.Fell and guess:
            guess.set(event.fighter.id, 0, False)
        elif type(event) is events.FightBegan:
            guess = _Guess(event.fight, event.standings, rules.health.shared, expected)
            _add_initiative(luck, rules, event)
    return luck


def _add_roll(luck: Luck, rules: Rules, guess: "_Guess", event: events.Struck) -> None:
    odds, wound, target = rules.odds(event.roll.plan), event.wound, event.target
    success = _PER_SUCCESS * (event.roll.success - (odds.successes + odds.absorbed) / odds.throws)
    if target.friend:
        luck.foes_successes += success
    else:
        luck.friends_successes += success
    if not odds.wounds:
        return
    for victim, sign in ((target, 1), (event.fighter, -1))[: 2 if odds.backfires else 1]:
        if (standing := guess.standings.get(victim.id)) is None or standing.left <= 0:
            continue
        dealt = wound.amount if wound and wound.who == victim.id else 0
        now, left = guess.after(standing, 0), standing.left
        moved, harm = guess.after(standing, dealt) - now if dealt else 0.0, float(min(dealt, left))
        for bar in odds.spread:
            if (amount := sign * bar.value) > 0:
                share = bar.count / odds.throws
                moved -= share * (guess.after(standing, amount) - now)
                harm -= share * (amount if amount < left else left)
        if victim.friend:
            luck.blows_on_friends += moved
            luck.harm_to_friends += harm / guess.unit
            continue
        luck.harm_to_foes += harm / guess.unit
        if victim.id == FIRST_FOE:
            luck.blows_on_first_foe += moved
        else:
            luck.blows_on_other_foes += moved


def _add_initiative(luck: Luck, rules: Rules, began: events.FightBegan) -> None:
    rolled = list(zip(began.fight.fighters, began.initiative, strict=False))
    for side, throw in (initiative for fighter, initiative in rolled if fighter.id == HERO):
        for fighter, (theirs, their_throw) in rolled:
            ahead = (throw.total >= their_throw.total) - _chance_to_go_first(rules, side, theirs)
            if fighter.id == FIRST_FOE:
                luck.before_first_foe += ahead / 2
            elif not fighter.friend:
                luck.before_other_foes += ahead / 4


@lru_cache(maxsize=256)
def _chance_to_go_first(rules: Rules, side: Side, other: Side) -> float:
    ours, theirs = rules.spread(side), rules.spread(other)
    ways = sum(a.count * b.count for a in ours.spread for b in theirs.spread if a.value >= b.value)
    return ways / (ours.throws * theirs.throws)


class _Stamina(Struct):
    """How much more harm a fighter can take before it is out of the fight."""

    friend: bool
    left: int
    full: int
    floor: int = 0  # the health at which it runs away
    weight: float = 1.0
    strength: float = 1.0  # less than 1 once it is injured


class _Guess:
    """The chance of winning, from the share that each side has left of what it began with."""

    def __init__(self, fight: Fight, healths: tuple[Health, ...], shared: bool, expected: float) -> None:
        present = [
            (one, now) for one, now in zip(fight.fighters, healths, strict=True) if now.left and not one.out
        ]
        self.shared = shared
        self.standings = {
            one.id: _Stamina(True, now.left, now.left)
            for one, now in present
            if one.id == HERO or one.role == "protected"
        }
        self.vital = list(self.standings.values())
        hero = self.standings.get(HERO)
        self.unit = hero.full if hero else 1
        if hero and shared:
            self.standings |= {one.id: hero for one, _ in present if one.in_party}
        foes = [(one, now) for one, now in present if not one.friend]
        chiefs = _chiefs([one for one, _ in foes])
        self.foes, self.chiefs = list[_Stamina](), list[_Stamina]()
        for one, now in foes:
            floor = now.full // part if one.foe and (part := runs_at(one.foe)) else 0
            left = max(1, now.left - floor)
            weight = 1.0 if one.id in chiefs else _FOLLOWER_WEIGHT
            standing = self.standings[one.id] = _Stamina(False, left, left, floor, weight)
            self.foes.append(standing)
            self.chiefs += [standing] * (one.id in chiefs)
        self.overhead = _WHILE_STANDING * self.unit
        self._add_up()
        odds = min(0.95, max(0.05, expected)) / min(0.95, max(0.05, 1 - expected))
        self.scale = odds ** (-sqrt(2) / _STEEPNESS) / (self.work * sqrt(self.danger) or 1)

    def _add_up(self) -> None:
        self.ours = min([one.left / one.full * one.strength for one in self.vital], default=0.0)
        self.work = self.danger = 0.0
        for foe in self.foes:
            if foe.left > 0:
                self.work += foe.weight * foe.strength * (foe.left + self.overhead)
                self.danger += foe.strength
        self.chiefs_left = sum([chief.left > 0 for chief in self.chiefs])

    def set(self, who: str, left: int, injured: bool) -> None:
        if (standing := self.standings.get(who)) and (left or not standing.friend or not self.shared):
            standing.left = max(0, left - standing.floor)
            standing.strength = _INJURED if injured and not self.shared else 1.0
            self._add_up()

    def after(self, one: _Stamina, harm: int) -> float:
        """Return the guess after some harm to a fighter who is still standing."""
        ours, work, danger, left = self.ours, self.work, self.danger, one.left - harm
        strength = _INJURED if harm >= _HEAVY_BLOW else one.strength
        if one.friend:
            if left <= 0:
                return 0.0
            ours = min(ours, left / one.full * strength)
        elif left <= 0:
            if self.chiefs_left <= (one.weight == 1):
                return 1.0
            work -= one.weight * one.strength * (one.left + self.overhead)
            danger -= one.strength
        else:
            work += one.weight * (
                strength * (left + self.overhead) - one.strength * (one.left + self.overhead)
            )
            danger += strength - one.strength
        theirs = self.scale * work * sqrt(danger)
        return 1 / (1 + exp(_STEEPNESS * (theirs - ours) / sqrt(ours + theirs + 1e-9)))


def _chiefs(foes: list[Fighter]) -> set[str]:
    """Return the ids of the foes whose fall wins the fight."""
    leaders = {one.id for one in foes if one.role == "leader"}
    steady = {one.id for one in foes if not one.foe or one.foe.tactic is not Tactic.SWARM}
    return leaders or steady or {one.id for one in foes}
