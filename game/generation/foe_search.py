"""Finding foes whom this hero beats with a wanted chance, by simulating fights against them.

The search counts fights and never time, so that a seed always gives the same encounter. It is a generator
that yields after each fight, so that a window can run it between frames.
"""

import math
from collections.abc import Generator, Iterator
from statistics import NormalDist

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.deployment import deploy
from game.engine.combat.kits import kit_of
from game.engine.combat.simulation import FightSetup, WinEstimate, play_simulated, quirk_had_effect, result
from game.engine.state import FoeRequest, State, World
from game.engine.step import initial_state
from game.generation import foe_bands, stances
from game.generation.foe_bands import Band
from game.grid.grid import FLOOR, ROUGH, Square
from game.rules.dice import Dice, DiceRoller, pick
from game.rules.ruleset import Actor
from game.story.foe_tables import FoeTables
from game.story.grounds import OPEN_GROUND
from game.story.items_and_foes import MAX_HITS, Encounter, FightGoal, Foe, Quirk

_NEAR_ENOUGH = 0.05  # the most by which the real chance should miss the wanted one
_CONFIDENCE = 0.965  # a band is settled on when it is this likely to be near enough
_SURE = 0.014  # no estimate is made surer than this
_FEWEST = 96  # fights, before a band is settled on; with fewer, the standard error is itself too rough
_CLOSE, _ALLOWED_ERRORS = (
    0.02,
    1.2,
)  # a band is given up once it is off by more than so much and so many errors
_BATCH = 16  # the number of fights between looks at the estimate
_MAX_BANDS, _MORE_BANDS, _PATIENCE = 70, 20, 12
# The search tries no more bands after its fights have had so many events, and stops at the second figure.
_WORK_FOR_BANDS, _MAX_WORK = 60_000, 85_000
_FOLLOWER_GAP, _SECOND_GAP = 0.55, 1.6  # the gaps from which a follower, or a second, is added or taken away
# The log of the odds falls by this much when the log of the foes' health rises by 1, give or take a share.
_ODDS_FOR_HEALTH, _DOUBT_OF_SHIFT = 3.5, 0.7
_FAR_OFF = 1.0  # a band is far off if the log of its odds is wrong by more than this
_MIN_QUIRK_SHARE = 0.25  # the share of fights in which a quirk should come into play
_IDLE_COST = 0.04  # a band whose quirk seldom has an effect counts as missing by this much


Search = Generator[None, None, Encounter]


class _Trial(Struct):
    """A band, and the results of the fights that were simulated against it."""

    band: Band
    tally: WinEstimate
    quirk_fights: int = 0  # the fights in which its quirk came into play
    prior: tuple[float, float] | None = None  # an estimate and its error, from a band with other Hits

    def estimate(self) -> tuple[float, float]:
        """Return the chance of winning, and its standard error."""
        share, error = self.tally.estimate()
        if self.prior is None:
            return share, error
        weight = self.prior[1] ** 2 / (self.prior[1] ** 2 + error**2)
        return weight * share + (1 - weight) * self.prior[0], error * math.sqrt(weight)

    @property
    def is_idle(self) -> bool:
        return self.quirk_fights < _MIN_QUIRK_SHARE * self.tally.fights


def generate(world: World, state: State, tables: FoeTables, call: FoeRequest, archetype: str = "") -> Search:
    state = initial_state(world, state.hero, state.dice) if call.as_set_out else state
    search = _BandSearch(world, state, call, tables)
    first = foe_bands.random_band(tables, search.roller, call.genre, archetype)
    best = yield from search.run(search.for_the_ground(first), _MAX_BANDS)
    if search.miss(best) < -_NEAR_ENOUGH and not archetype:
        # A caster or a nemesis cannot be made very weak, but a minion can.
        weakest = foe_bands.with_hits(foe_bands.random_band(tables, search.roller, call.genre, "minion"), 1)
        best = yield from search.run(weakest, _MORE_BANDS)
    share, reached = best.estimate()[0], abs(search.miss(best)) <= _NEAR_ENOUGH
    band = best.band
    return Encounter(
        band.foes, call.genre, call.chance, share, reached, search.goal_for(band), search.posts(band)
    )


def advance(search: Search) -> Encounter | None:
    """Play one more fight.

    Return the foes if they are found, after which the search must not be used again.
    """
    try:
        next(search)
    except StopIteration as done:
        found: Encounter = done.value
        return found
    return None


def finish(search: Search) -> Encounter:
    """Run the search to its end, and return the foes."""
    while (found := advance(search)) is None:
        pass
    return found


class _BandSearch:
    def __init__(self, world: World, state: State, call: FoeRequest, tables: FoeTables) -> None:
        self.world, self.state, self.call = world, state, call
        self.roller = DiceRoller(Dice(call.seed))
        # The quirks are shuffled. Otherwise the one after the rarest quirks would always replace them.
        self.quirks = sorted(tables.quirks, key=lambda _: self.roller.draw(2**30))
        self.trials: dict[object, _Trial] = {}
        self.idle: set[Quirk] = set()
        self.room = sum(row.count(FLOOR) + row.count(ROUGH) for row in call.ground.grid.rows)
        self.work = 0
        # A story's own map has its author's posts, and its text expects the foes to be beaten.
        self.is_staged = call.ground.is_generated and not world.fights.plain
        self.ground = stances.bare(world.fights, call.ground) if self.is_staged else call.ground
        self.goal = stances.random_goal(self.roller, world.fights, self.ground) if self.is_staged else None
        party = deploy(world, state, (), OPEN_GROUND)
        self.opposing_actions = {
            one.roll for fighter in party for one in kit_of(world.fights, fighter).harmful if one.roll
        }

    def for_the_ground(self, band: Band) -> Band:
        """Return the band in some stance, and with enough foes for the goal to be worth having."""
        if self.goal and not band.seconds:
            band = next(foe_bands.with_second(band, 1), band)
        return replace(band, stance=pick(self.roller, stances.STANCES)) if self.is_staged else band

    def goal_for(self, band: Band) -> FightGoal | None:
        return None if self.goal and self.goal.kind == "leader" and len(band.foes) == 1 else self.goal

    def posts(self, band: Band) -> tuple[Square, ...]:
        return stances.posts_for(self.ground, band.stance, self.goal) if self.is_staged else ()

    def run(self, first: Band, most: int) -> Generator[None, None, _Trial]:
        """Try up to `most` more bands.

        Return the closest of all, with enough fights played to be sure of it.
        """
        while not self.fits(first) and len(first.foes) > 1:
            first = next(foe_bands.resized(first, -1), None) or replace(first, followers=0)
        band: Band | None = self.with_useful_quirk(first)
        first_band = band
        for _ in range(most):
            if band is None or (self.work > _WORK_FOR_BANDS and band is not first_band):
                break
            trial = self.trials[self.signature(band)] = _Trial(band, WinEstimate(), prior=self._prior(band))
            yield from self.play(trial, give_up=True)
            if self.is_settled(trial) and not trial.is_idle:
                return trial
            band = self._with_other_quirk(trial) or self.next_band(trial)
        # A band that looked the closest after a few fights may turn out not to be.
        while (best := self.best()).estimate()[1] > _SURE and self.work < _MAX_WORK:
            yield from self.play(best, give_up=False)
            if abs(self.miss(best)) <= _NEAR_ENOUGH:
                break
        return best

    def _prior(self, band: Band) -> tuple[float, float] | None:
        """Return what the surest trial that differs only in its foes' health says about this band."""
        alike = foe_bands.without_hits(band)
        known = [trial for trial in self.trials.values() if foe_bands.without_hits(trial.band) == alike]
        priors = []
        for trial in known:
            share, error = trial.estimate()
            before, after = (sum(map(self._full, one.foes)) for one in (trial.band, band))
            shift = -share * (1 - share) * math.log(after / before) * _ODDS_FOR_HEALTH
            priors.append(
                (max(0.0, min(1.0, share + shift)), math.hypot(error, shift * _DOUBT_OF_SHIFT, 0.005))
            )
        return min(priors, key=lambda prior: prior[1], default=None)

    def is_settled(self, trial: _Trial) -> bool:
        miss = NormalDist(self.miss(trial), max(1e-6, trial.estimate()[1]))
        return (
            trial.tally.fights >= _FEWEST and miss.cdf(_NEAR_ENOUGH) - miss.cdf(-_NEAR_ENOUGH) >= _CONFIDENCE
        )

    def fits(self, band: Band) -> bool:
        return len(band.foes) < self.room

    def _full(self, foe: Foe) -> int:
        """Return the foe's full health: its Hits or its grit."""
        rules = self.world.rules
        party = rules.begin_fight(self.state.party, [Actor("foe", "", rules.foe_sheet(foe.profile))], "")
        return rules.health_of(party, "foe").full

    def signature(self, band: Band) -> object:
        """Return a key for the band. Numbers of Hits that the ruleset treats alike give the same key."""
        return band.stance, *(
            replace(foe, profile=replace(foe.profile, hits=self._full(foe))) for foe in band.foes
        )

    def with_useful_quirk(self, band: Band) -> Band:
        return foe_bands.with_effective_quirk(
            band, self.quirks, self._full(band.leader.foe), self.opposing_actions, self.idle
        )

    def _with_other_quirk(self, trial: _Trial) -> Band | None:
        """Return the band with another quirk, if its own had too little effect.

        Only a band of about the right strength is judged, since only its fights show who gets hurt and when.
        """
        if not trial.is_idle or abs(self._gap(trial)) > _FAR_OFF:
            return None
        self.idle.add(trial.band.leader.foe.quirk)
        return self._untried(iter([trial.band]))

    def _untried(self, bands: Iterator[Band]) -> Band | None:
        candidates = map(self.with_useful_quirk, bands)
        return next(
            (band for band in candidates if self.fits(band) and self.signature(band) not in self.trials), None
        )

    def miss(self, trial: _Trial) -> float:
        """Return the estimated chance of winning, minus the wanted chance."""
        return trial.estimate()[0] - self.call.chance

    def play(self, trial: _Trial, give_up: bool) -> Iterator[None]:
        """Play fights until the chance is known well.

        With `give_up`, stop once the band is probably wrong.
        """
        band, tally = trial.band, trial.tally
        ground = Encounter(band.foes, "", posts=self.posts(band)).posted_on(self.call.ground)
        prospect = FightSetup(self.state, band.foes, ground, goal=self.goal_for(band))
        while True:
            if tally.fights and not tally.fights % _BATCH:
                error = trial.estimate()[1]
                wrong = trial.is_idle or abs(self.miss(trial)) > _CLOSE + _ALLOWED_ERRORS * error
                if error <= _SURE or self.is_settled(trial) or (give_up and wrong) or self.work >= _MAX_WORK:
                    return
            fight = play_simulated(self.world, prospect, self.roller.draw(2**60))
            tally.add(*result(fight))
            self.work += len(fight.events)
            trial.quirk_fights += quirk_had_effect(fight, trial.band.leader.foe)
            yield

    def best(self) -> _Trial:
        """Return the trial most likely to be close.

        Of equal trials, return the last, which is the most refined.
        """

        def likely_error(trial: _Trial) -> float:
            error = trial.estimate()[1]
            return round(math.hypot(self.miss(trial), error / 2, _IDLE_COST * trial.is_idle), 2)

        return min(reversed(self.trials.values()), key=likely_error)

    def next_band(self, last: _Trial) -> Band | None:
        """Return a band to try next: a change to the last while all are far off, and later to the best."""
        recent = {self.miss(trial) > 0 for trial in list(self.trials.values())[-_PATIENCE:]}
        # If many small changes all miss on the same side, the band has too many foes or too few.
        stuck = len(self.trials) % _PATIENCE == 0 and len(recent) == 1
        if stuck and (
            band := self._untried(foe_bands.resized(self.best().band, 1 if True in recent else -1))
        ):
            return band
        first = (last, self.best()) if abs(self._gap(self.best())) > _FAR_OFF else (self.best(), last)
        # Those two may be impossible to improve, such as a pair that is already as weak as it can be.
        others = sorted(self.trials.values(), key=lambda trial: abs(self.miss(trial)))
        found = (self._untried(self._neighbours(trial.band, self._gap(trial))) for trial in (*first, *others))
        return next(filter(None, found), None)

    def _gap(self, trial: _Trial) -> float:
        """Return how much too easy the band is, as a difference in the log of the odds."""
        least = 0.5 / (trial.tally.fights + 1)
        share = max(least, min(1 - least, trial.estimate()[0]))
        wanted = max(0.005, min(0.995, self.call.chance))
        gap = math.log(share / (1 - share) * (1 - wanted) / wanted)
        return round(math.copysign(max(0.05, abs(gap)), self.miss(trial)), 3)

    def _neighbours(self, band: Band, gap: float) -> Iterator[Band]:
        """Yield changed bands: with other members first, then in another stance, then with other figures."""
        direction, hits = 1 if gap > 0 else -1, band.leader.foe.profile.hits
        plausible = foe_bands.plausible_hits(band)
        all_hits = sum(foe.profile.hits for foe in band.foes)
        step = direction * max(1, round(abs(all_hits * math.expm1(gap / _ODDS_FOR_HEALTH))))
        near = self._shuffled(foe_bands.tweaked(band, direction, far=False))
        if abs(gap) > _SECOND_GAP and band.reserves + band.seconds:
            yield from foe_bands.with_second(band, direction)
        if abs(gap) > _FOLLOWER_GAP and band.reserves + band.seconds:
            yield from foe_bands.resized(band, direction)
        # A stance can work either way, so each is tried only once for one set of members.
        tried = {t.band.stance for t in self.trials.values() if len(t.band.foes) == len(band.foes)}
        if self.is_staged and band.stance + direction in set(stances.STANCES) - tried:
            yield replace(band, stance=band.stance + direction)
        if abs(gap) > _FAR_OFF:
            # A foe that is only given more Hits makes for a long, dull fight.
            sturdier = max(plausible[0], min(plausible[-1], hits + step // 2))
            yield from (foe_bands.with_hits(changed, sturdier) for changed in near)
        yield from self._next_hits(band, step, plausible)
        yield from near
        yield from foe_bands.resized(band, direction)
        yield from self._shuffled(foe_bands.tweaked(band, direction, far=True))
        yield from self._next_hits(band, step, range(1, MAX_HITS + 1))
        # If every change in the right direction goes too far, one in the wrong direction gives more to try.
        if abs(gap) < _FAR_OFF:
            for other in self._shuffled(foe_bands.tweaked(band, -direction, far=True)):
                yield from self._next_hits(other, step, plausible)

    def _next_hits(self, band: Band, step: int, within: range) -> Iterator[Band]:
        """Yield the band with its leader's Hits changed by `step`, or by more if that makes no difference."""
        hits, direction = band.leader.foe.profile.hits, 1 if step > 0 else -1
        wanted = max(within[0], min(within[-1], hits + step))
        while wanted in within and (wanted - hits) * direction > 0:
            if self.signature(other := foe_bands.with_hits(band, wanted)) != self.signature(band):
                yield other
                return
            wanted += direction

    def _shuffled(self, bands: Iterator[Band]) -> list[Band]:
        return sorted(bands, key=lambda _: self.roller.draw(2**30))
