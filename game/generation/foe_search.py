"""Finding foes whom this hero beats as often as is wanted, by playing the real engine against them.

The search counts fights and never time, so that a seed always gives the same encounter. It is a generator
that yields after each fight, so that a window can run it between frames.
"""

import math
from collections.abc import Generator, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.deployment import deploy
from game.engine.combat.simulation import Prospect, Tally, played, quirk_told, result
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

_CLOSE = 0.02  # to the wanted chance
_SURE = 0.014  # the standard error at which a band is settled on
_NEAR_ENOUGH = 0.05  # with nothing closer found, this still counts as reached
_FIRST_LOOK, _DOUBT = 16, 1.0  # fights; and by how many standard errors a band may be off, and be played on
_MAX_BANDS, _MORE_BANDS, _PATIENCE = 70, 20, 12
_HITS_FOR_ODDS = 0.3  # about how far the log of a foe's Hits must move, to move the log of the odds by 1
_FAR_OFF = 1.0  # in the log of the odds
_TELLING = 0.25  # the share of fights in which a quirk should come into play
_IDLE_COST = 0.04  # a band whose quirk does not is as bad as one that misses by this much


Search = Generator[None, None, Encounter]


class _Trial(Struct):
    band: Band
    tally: Tally
    told: int = 0  # the fights in which its quirk came into play

    @property
    def is_idle(self) -> bool:
        return self.told < _TELLING * self.tally.fights


def generate(
    world: World, state: State, menagerie: FoeTables, call: FoeRequest, archetype: str = ""
) -> Search:
    state = initial_state(world, state.hero, state.dice) if call.as_set_out else state
    fitting = _Fitting(world, state, call, menagerie)
    best = yield from fitting.run(foe_bands.gather(menagerie, fitting.cup, call.genre, archetype), _MAX_BANDS)
    if fitting.miss(best) < -_NEAR_ENOUGH and not archetype:
        # A caster or a nemesis can be made only so weak, and a minion is weaker.
        feeble = foe_bands.with_hits(foe_bands.gather(menagerie, fitting.cup, call.genre, "minion"), 1)
        best = yield from fitting.run(feeble, _MORE_BANDS)
    share, reached = best.tally.estimate()[0], abs(fitting.miss(best)) <= _NEAR_ENOUGH
    return Encounter(best.band.foes, call.genre, call.chance, share, reached)


def advance(search: Search) -> Encounter | None:
    """Plays one more fight. Gives the foes once they are found, and then the search is spent."""
    try:
        next(search)
    except StopIteration as done:
        found: Encounter = done.value
        return found
    return None


def finish(search: Search) -> Encounter:
    while (found := advance(search)) is None:
        pass
    return found


class _Fitting:
    def __init__(self, world: World, state: State, call: FoeRequest, menagerie: FoeTables) -> None:
        self.world, self.state, self.call = world, state, call
        self.cup = DiceRoller(Dice(call.seed))
        # In an order of its own, or the one that follows the rarest quirks would stand in for them all.
        self.quirks = sorted(menagerie.quirks, key=lambda _: self.cup.draw(2**30))
        self.trials: dict[object, _Trial] = {}
        self.idle: set[Quirk] = set()
        self.room = sum(row.count(FLOOR) + row.count(ROUGH) for row in call.ground.grid.rows)
        party = deploy(world, state, (), OPEN_GROUND)
        self.met_with = {action for fighter in party for action in fighter.actions}

    def run(self, first: Band, most: int) -> Generator[None, None, _Trial]:
        """Tries up to so many more bands, and gives the nearest of all, played until it is sure."""
        while not self.fits(first) and len(first.foes) > 1:
            first = next(foe_bands.resized(first, -1), None) or replace(first, followers=0)
        band: Band | None = self.suited(first)
        for _ in range(most):
            if band is None:
                break
            trial = self.trials[self.signature(band)] = _Trial(band, Tally())
            yield from self.play(trial, give_up=True)
            if abs(self.miss(trial)) <= _CLOSE and not trial.is_idle:
                return trial
            band = self._with_other_quirk(trial) or self.next_band(trial)
        # One that looked the nearest after a few fights may prove not to be.
        while (best := self.best()).tally.estimate()[1] > _SURE:
            yield from self.play(best, give_up=False)
            if abs(self.miss(best)) <= _NEAR_ENOUGH:
                break
        return best

    def fits(self, band: Band) -> bool:
        return len(band.foes) < self.room

    def _full(self, foe: Foe) -> int:
        """Its Hits or grit."""
        rules = self.world.rules
        party = rules.begin_fight(self.state.party, [Actor("foe", "", rules.foe_sheet(foe.profile))], "")
        return rules.standing(party, "foe").full

    def signature(self, band: Band) -> object:
        """Hits that these rules do not tell apart are the same here."""
        return tuple(replace(foe, profile=replace(foe.profile, hits=self._full(foe))) for foe in band.foes)

    def suited(self, band: Band) -> Band:
        return foe_bands.with_live_quirk(
            band, self.quirks, self._full(band.leader.foe), self.met_with, self.idle
        )

    def _with_other_quirk(self, trial: _Trial) -> Band | None:
        """Only a band of about the right strength shows how long the fight will be, and who gets hurt."""
        if not trial.is_idle or abs(self._gap(trial)) > _FAR_OFF:
            return None
        self.idle.add(trial.band.leader.foe.quirk)
        return self._untried(iter([trial.band]))

    def _untried(self, some: Iterator[Band]) -> Band | None:
        suited = map(self.suited, some)
        return next(
            (each for each in suited if self.fits(each) and self.signature(each) not in self.trials), None
        )

    def miss(self, trial: _Trial) -> float:
        return trial.tally.estimate()[0] - self.call.chance

    def play(self, trial: _Trial, give_up: bool) -> Iterator[None]:
        """Until it is sure of the chance, or with `give_up`, fairly sure that it is the wrong band."""
        prospect, tally = Prospect(self.state, trial.band.foes, self.call.ground), trial.tally
        while True:
            if tally.fights and not tally.fights % _FIRST_LOOK:
                error = tally.estimate()[1]
                wrong = trial.is_idle or abs(self.miss(trial)) > _CLOSE + _DOUBT * error
                if error <= _SURE or (give_up and wrong):
                    return
            fight = played(self.world, prospect, self.cup.draw(2**60))
            tally.add(*result(fight))
            trial.told += quirk_told(fight, trial.band.leader.foe)
            yield

    def best(self) -> _Trial:
        """The likeliest to be near. Of those that cannot be told apart, the last, which has gone furthest."""

        def doubt(each: _Trial) -> float:
            error = each.tally.estimate()[1]
            return round(math.hypot(self.miss(each), error / 2, _IDLE_COST * each.is_idle), 2)

        return min(reversed(self.trials.values()), key=doubt)

    def next_band(self, last: _Trial) -> Band | None:
        """From the last band while the search is still far off, and then from the best."""
        recent = {self.miss(each) > 0 for each in list(self.trials.values())[-_PATIENCE:]}
        # So many small changes that all fall short: it has too many foes, or too few.
        stuck = len(self.trials) % _PATIENCE == 0 and len(recent) == 1
        if stuck and (
            band := self._untried(foe_bands.resized(self.best().band, 1 if True in recent else -1))
        ):
            return band
        first = (last, self.best()) if abs(self._gap(self.best())) > _FAR_OFF else (self.best(), last)
        # Those two may be dead ends, such as a pair that can be made no weaker, while another is not.
        others = sorted(self.trials.values(), key=lambda each: abs(self.miss(each)))
        found = (self._untried(self._neighbours(each.band, self._gap(each))) for each in (*first, *others))
        return next(filter(None, found), None)

    def _gap(self, trial: _Trial) -> float:
        """How much too easy it is, in the log of the odds."""
        least = 0.5 / (trial.tally.fights + 1)
        share = max(least, min(1 - least, trial.tally.estimate()[0]))
        wanted = max(0.005, min(0.995, self.call.chance))
        gap = math.log(share / (1 - share) * (1 - wanted) / wanted)
        return round(math.copysign(max(0.05, abs(gap)), self.miss(trial)), 3)

    def _neighbours(self, band: Band, gap: float) -> Iterator[Band]:
        """The changes that keep it most like itself come first."""
        way, hits = 1 if gap > 0 else -1, band.leader.foe.profile.hits
        plausible = foe_bands.plausible_hits(band)
        step = way * max(1, round(abs(hits * math.expm1(gap * _HITS_FOR_ODDS))))
        near = self._shuffled(foe_bands.tweaked(band, way, far=False))
        if abs(gap) > _FAR_OFF:
            # A foe that is only given more Hits makes for a long, dull fight.
            sturdier = (
                foe_bands.with_hits(each, max(plausible[0], min(plausible[-1], hits + step // 2)))
                for each in near
            )
            if abs(gap) > 2 * _FAR_OFF and min(band.followers, band.followers + way) > 0:
                yield from foe_bands.resized(band, way)
            yield from sturdier
        yield from self._next_hits(band, step, plausible)
        yield from near
        yield from foe_bands.resized(band, way)
        yield from self._shuffled(foe_bands.tweaked(band, way, far=True))
        yield from self._next_hits(band, step, range(1, MAX_HITS + 1))
        # Where every step the right way overshoots, one the wrong way gives others to try.
        if abs(gap) < _FAR_OFF:
            for other in self._shuffled(foe_bands.tweaked(band, -way, far=True)):
                yield from self._next_hits(other, step, plausible)

    def _next_hits(self, band: Band, step: int, within: range) -> Iterator[Band]:
        """The first Hits from `step` on that make a difference."""
        hits, way = band.leader.foe.profile.hits, 1 if step > 0 else -1
        wanted = max(within[0], min(within[-1], hits + step))
        while wanted in within and (wanted - hits) * way > 0:
            if self.signature(other := foe_bands.with_hits(band, wanted)) != self.signature(band):
                yield other
                return
            wanted += way

    def _shuffled(self, some: Iterator[Band]) -> list[Band]:
        return sorted(some, key=lambda _: self.cup.draw(2**30))
