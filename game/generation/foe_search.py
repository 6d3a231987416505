"""Finding foes whom this hero beats with a wanted chance, by simulating fights against them.

The search counts fights and never time, so that a seed always gives the same encounter. It is a generator
that yields after each fight, so that a window can run it between frames.
"""

import math
from collections.abc import Generator, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.deployment import deploy
from game.engine.combat.kits import kit_of
from game.engine.combat.simulation import FightSetup, WinEstimate, play_simulated, quirk_had_effect, result
from game.engine.state import FoeRequest, State, World
from game.engine.step import initial_state
from game.generation import foe_bands
from game.generation.foe_bands import Band
from game.grid.grid import FLOOR, ROUGH
from game.rules.dice import Dice, DiceRoller
from game.rules.ruleset import Actor
from game.story.foe_tables import FoeTables
from game.story.grounds import OPEN_GROUND
from game.story.items_and_foes import MAX_HITS, Encounter, Foe, Quirk

_CLOSE = 0.02  # a band this close to the wanted chance ends the search
_SURE = 0.014  # the standard error at which a band is settled on
_NEAR_ENOUGH = 0.05  # with nothing closer found, this still counts as reached
_BATCH = 16  # the number of fights between looks at the estimate
_ALLOWED_ERRORS = 1.0  # a band is given up once it is off by more than this many standard errors
_MAX_BANDS, _MORE_BANDS, _PATIENCE = 70, 20, 12
_HITS_FOR_ODDS = 0.3  # about how far the log of a foe's Hits must move, to move the log of the odds by 1
_FAR_OFF = 1.0  # a band is far off if the log of its odds is wrong by more than this
_MIN_QUIRK_SHARE = 0.25  # the share of fights in which a quirk should come into play
_IDLE_COST = 0.04  # a band whose quirk seldom has an effect counts as missing by this much


Search = Generator[None, None, Encounter]


class _Trial(Struct):
    """A band, and the results of the fights that were simulated against it."""

    band: Band
    tally: WinEstimate
    quirk_fights: int = 0  # the fights in which its quirk came into play

    @property
    def is_idle(self) -> bool:
        return self.quirk_fights < _MIN_QUIRK_SHARE * self.tally.fights


def generate(world: World, state: State, tables: FoeTables, call: FoeRequest, archetype: str = "") -> Search:
    state = initial_state(world, state.hero, state.dice) if call.as_set_out else state
    search = _BandSearch(world, state, call, tables)
    best = yield from search.run(
        foe_bands.random_band(tables, search.roller, call.genre, archetype), _MAX_BANDS
    )
    if search.miss(best) < -_NEAR_ENOUGH and not archetype:
        # A caster or a nemesis cannot be made very weak, but a minion can.
        weakest = foe_bands.with_hits(foe_bands.random_band(tables, search.roller, call.genre, "minion"), 1)
        best = yield from search.run(weakest, _MORE_BANDS)
    share, reached = best.tally.estimate()[0], abs(search.miss(best)) <= _NEAR_ENOUGH
    return Encounter(best.band.foes, call.genre, call.chance, share, reached)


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
        party = deploy(world, state, (), OPEN_GROUND)
        self.opposing_actions = {
            one.roll for fighter in party for one in kit_of(world.fights, fighter).harmful if one.roll
        }

    def run(self, first: Band, most: int) -> Generator[None, None, _Trial]:
        """Try up to `most` more bands.

        Return the closest of all, with enough fights played to be sure of it.
        """
        while not self.fits(first) and len(first.foes) > 1:
            first = next(foe_bands.resized(first, -1), None) or replace(first, followers=0)
        band: Band | None = self.with_useful_quirk(first)
        for _ in range(most):
            if band is None:
                break
            trial = self.trials[self.signature(band)] = _Trial(band, WinEstimate())
            yield from self.play(trial, give_up=True)
            if abs(self.miss(trial)) <= _CLOSE and not trial.is_idle:
                return trial
            band = self._with_other_quirk(trial) or self.next_band(trial)
        # A band that looked the closest after a few fights may turn out not to be.
        while (best := self.best()).tally.estimate()[1] > _SURE:
            yield from self.play(best, give_up=False)
            if abs(self.miss(best)) <= _NEAR_ENOUGH:
                break
        return best

    def fits(self, band: Band) -> bool:
        return len(band.foes) < self.room

    def _full(self, foe: Foe) -> int:
        """Return the foe's full health: its Hits or its grit."""
        rules = self.world.rules
        party = rules.begin_fight(self.state.party, [Actor("foe", "", rules.foe_sheet(foe.profile))], "")
        return rules.health_of(party, "foe").full

    def signature(self, band: Band) -> object:
        """Return a key for the band. Numbers of Hits that the ruleset treats alike give the same key."""
        return tuple(replace(foe, profile=replace(foe.profile, hits=self._full(foe))) for foe in band.foes)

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
        return trial.tally.estimate()[0] - self.call.chance

    def play(self, trial: _Trial, give_up: bool) -> Iterator[None]:
        """Play fights until the chance is known well.

        With `give_up`, stop once the band is probably wrong.
        """
        prospect, tally = FightSetup(self.state, trial.band.foes, self.call.ground), trial.tally
        while True:
            if tally.fights and not tally.fights % _BATCH:
                error = tally.estimate()[1]
                wrong = trial.is_idle or abs(self.miss(trial)) > _CLOSE + _ALLOWED_ERRORS * error
                if error <= _SURE or (give_up and wrong):
                    return
            fight = play_simulated(self.world, prospect, self.roller.draw(2**60))
            tally.add(*result(fight))
            trial.quirk_fights += quirk_had_effect(fight, trial.band.leader.foe)
            yield

    def best(self) -> _Trial:
        """Return the trial most likely to be close.

        Of equal trials, return the last, which is the most refined.
        """

        def likely_error(trial: _Trial) -> float:
            error = trial.tally.estimate()[1]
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
        share = max(least, min(1 - least, trial.tally.estimate()[0]))
        wanted = max(0.005, min(0.995, self.call.chance))
        gap = math.log(share / (1 - share) * (1 - wanted) / wanted)
        return round(math.copysign(max(0.05, abs(gap)), self.miss(trial)), 3)

    def _neighbours(self, band: Band, gap: float) -> Iterator[Band]:
        """Yield changed bands, starting with the changes that alter the band least."""
        direction, hits = 1 if gap > 0 else -1, band.leader.foe.profile.hits
        plausible = foe_bands.plausible_hits(band)
        step = direction * max(1, round(abs(hits * math.expm1(gap * _HITS_FOR_ODDS))))
        near = self._shuffled(foe_bands.tweaked(band, direction, far=False))
        if abs(gap) > _FAR_OFF:
            # A foe that is only given more Hits makes for a long, dull fight.
            sturdier = (
                foe_bands.with_hits(changed, max(plausible[0], min(plausible[-1], hits + step // 2)))
                for changed in near
            )
            if abs(gap) > 2 * _FAR_OFF and min(band.followers, band.followers + direction) > 0:
                yield from foe_bands.resized(band, direction)
            yield from sturdier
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
