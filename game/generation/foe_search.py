"""Finding foes whom this hero beats with a wanted chance, by simulating fights against them.

After every few fights the search takes the band that is likeliest to be right: one that it has tried, or a
change to the best of those. It counts work and never time, so that a seed always gives the same encounter.
It is a generator that yields after each fight, so that a window can run it between frames.
"""

import math
from collections.abc import Generator, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.deployment import deploy
from game.engine.combat.kits import kit_of
from game.engine.simulation.luck import luck_of
from game.engine.simulation.simulated_fights import FightSetup, Simulator, is_won, quirk_had_effect
from game.engine.state import FoeRequest, State, World
from game.engine.step import initial_state
from game.generation import foe_bands, stances
from game.generation.band_strength import BandStrength
from game.generation.foe_bands import Band
from game.generation.win_chances import Change, Difference, WinChances, WinOdds, log_odds
from game.grid.grid import FLOOR, ROUGH, Square
from game.rules.dice import Dice, DiceRoller, pick, shuffled
from game.story.foe_tables import FoeTables
from game.story.foes import Encounter, FightGoal, Quirk
from game.story.grounds import OPEN_GROUND

# A caster or a nemesis cannot be made very weak. A minion can, and a lone schemer is easier still.
EASIEST = ("minion", "schemer")

_NEAR_ENOUGH = 0.05  # the most by which the real chance should miss the wanted one
# A band is settled on when it seems this likely to be near enough. The real rate is lower, since the guesses
# at what a change does are sometimes far out, and the search picks whatever looks best.
_CONFIDENCE = 0.99
_LEAST_HOPE = 0.05  # a band that is less likely than this to be near enough gets no more fights
_SURE = 0.012  # no estimate is made surer than this
_FEWEST = 96  # fights against the very band, before it is settled on
_UPSETS = 10  # they must also be enough to expect so many of the rarer result
_OWN_MISS = 0.04  # the most by which those fights alone may miss the wanted chance
_LEAST_WORK = 11_000  # a search that seems done sooner has often just been lucky, and more fights are cheap
_BATCH = 8  # the number of fights between choices of a band
_MAX_BANDS, _MORE_BANDS = 40, 12
# One unit of work is one event in a fight against three foes.
_FIGHT_WORK = 8  # what it costs to set a fight up
_WORK_FOR_A_FOE = 0.17  # the share by which each foe more or fewer changes the cost
_WORK_FOR_BANDS = 46_000  # after this, no more bands are tried
_MAX_WORK = 51_000
# Between these amounts of work, the first foes are given up if no band of them is this likely to be right.
_FIRST_TRY, _PROMISING = (26_000, 34_000), 0.8
_MIN_QUIRK_SHARE, _QUIRK_FIGHTS = 0.25, 24  # a quirk should come into play in this share of so many fights

# The rest are in the log of the odds, where 0.2 is 5 points of an even chance.
_FAR_OFF = 0.55  # a band that is wrong by more than this changes its members or its stance, if that helps
_CLOSE = 0.05  # a band that is wrong by less than this is not changed
_AS_GOOD = 0.015  # in the chance itself: bands that are this near to the aim are about equally good
# The standard errors of the guess at a first band, and at what each kind of change does.
_FIRST_DOUBT, _MEMBER_DOUBT, _MANNER_DOUBT = 1.3, 0.7, 0.6
_FIGURE_DOUBT, _HEALTH_DOUBT, _DOUBT_OF_STRENGTH = 0.22, 0.06, 0.7
_EVEN_STRENGTH, _STANCE_STRENGTH = 0.6, 0.1  # of a band that wins half its fights, and what a stance adds

# What counts against a band, in the log of how likely it is to be right.
_NEW_COST, _ODD_COST, _IDLE_COST = 0.15, 1.0, 2.0
_CROWD, _CROWD_COST = 3, 0.2  # for each foe beyond so many, since their fights are slow
_HITS_COST = 0.6  # for a foe far from its usual Hits, since more Hits alone make a long, dull fight
_FRAIL_COST = 1.5  # for a foe with under half its usual Hits


Search = Generator[None, None, Encounter]


class _Trial(Struct, eq=False):
    """A band that fights have been simulated against."""

    band: Band
    number: int  # in the search's `WinChances`
    simulator: Simulator
    fights: int = 0
    wins: float = 0.0  # with luck allowed for
    quirk_fights: int = 0  # the fights in which its quirk came into play


def generate(
    world: World, state: State, tables: FoeTables, request: FoeRequest, archetype: str = ""
) -> Search:
    """Return a search for the foes that the request asks for. `advance` or `finish` runs it."""
    state = initial_state(world, state.hero, state.dice) if request.as_set_out else state
    search = _BandSearch(world, state, request, tables)
    first = foe_bands.random_band(tables, search.roller, request.genre, archetype)
    best = yield from search.run(search.for_the_ground(first), _MAX_BANDS, may_give_up=True)
    if search.work < _WORK_FOR_BANDS and search.is_stuck():
        other = foe_bands.random_band(tables, search.roller, request.genre, archetype)
        best = yield from search.run(search.for_the_ground(other), _MAX_BANDS)
    for easiest in () if archetype else EASIEST:
        if search.odds(best).chance < request.chance - _NEAR_ENOUGH:
            weakest = foe_bands.random_band(tables, search.roller, request.genre, easiest)
            best = yield from search.run(foe_bands.with_hits(weakest, 1), _MORE_BANDS)
    band, share = best.band, search.odds(best).chance
    reached = abs(share - request.chance) <= _NEAR_ENOUGH
    return Encounter(
        band.foes, request.genre, request.chance, share, reached, search.goal_for(band), search.posts(band)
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
    """One search for foes: the bands that it has tried, and what it has learned from their fights."""

    def __init__(self, world: World, state: State, request: FoeRequest, tables: FoeTables) -> None:
        self.world, self.state, self.request = world, state, request
        self.roller = DiceRoller(Dice(request.seed))
        # The quirks are shuffled. Otherwise the one after the rarest quirks would always replace them.
        self.quirks = shuffled(self.roller, tables.quirks)
        self.trials: dict[object, _Trial] = {}
        self.idle: set[Quirk] = set()
        self.room = sum(row.count(FLOOR) + row.count(ROUGH) for row in request.ground.grid.rows)
        self.work = 0.0
        # A story's own map has its author's posts, and its text expects the foes to be beaten.
        self.is_staged = request.ground.is_generated and not world.fights.plain
        self.ground = stances.bare(world.fights, request.ground) if self.is_staged else request.ground
        self.goal = stances.random_goal(self.roller, world.fights, self.ground) if self.is_staged else None
        party = deploy(world, state, (), OPEN_GROUND)
        self.opposing_actions = {
            one.roll for fighter in party for one in kit_of(world.fights, fighter).harmful if one.roll
        }
        aim = max(0.02, min(0.98, request.chance))
        self.aim, self.as_good = log_odds(aim), min(0.4, _AS_GOOD / (aim * (1 - aim)))
        self.fewest = max(_FEWEST, _UPSETS / min(aim, 1 - aim))
        self.chances, self.strength = WinChances(aim), BandStrength(world, state)
        self._posts: dict[int, tuple[Square, ...]] = {}
        self._changes: dict[tuple[_Trial, int, bool], list[tuple[Band, object, Difference]]] = {}

    def for_the_ground(self, band: Band) -> Band:
        """Return the band in some stance, and with enough foes for the goal to be worth having."""
        if self.goal and not band.seconds:
            band = next(foe_bands.with_second(band, 1), band)
        return replace(band, stance=pick(self.roller, stances.STANCES)) if self.is_staged else band

    def goal_for(self, band: Band) -> FightGoal | None:
        return None if self.goal and self.goal.kind == "leader" and len(band.foes) == 1 else self.goal

    def posts(self, band: Band) -> tuple[Square, ...]:
        if self.is_staged and band.stance not in self._posts:
            self._posts[band.stance] = stances.posts_for(self.ground, band.stance, self.goal)
        return self._posts.get(band.stance, ())

    def odds(self, trial: _Trial) -> WinOdds:
        return self.chances.of(trial.number)

    def is_stuck(self) -> bool:
        """Return whether the closest band is near the wanted chance, but unlikely to be near enough.

        Some bands have only changes that do too much or nothing, and other foes are then the quicker way.
        """
        closest = self._closest()
        is_near = abs(self.odds(closest).chance - self.request.chance) < 2 * _NEAR_ENOUGH
        return is_near and self._chance_of_being_right(closest) < _PROMISING

    def run(self, first: Band, most: int, may_give_up: bool = False) -> Generator[None, None, _Trial]:
        """Try up to `most` more bands, and return the closest of all."""
        while not self._fits(first) and len(first.foes) > 1:
            first = next(foe_bands.resized(first, -1), None) or replace(first, followers=0)
        earlier = len(self.trials)
        trial: _Trial | None = self._trial_of(self._with_useful_quirk(first), None)
        while trial and (self.work < _MAX_WORK or not trial.fights):
            yield from self._play(trial)
            self._judge_quirk(trial)
            if settled := next(filter(self._is_settled, self.trials.values()), None):
                return settled
            if may_give_up and _FIRST_TRY[0] < self.work < _FIRST_TRY[1] and self.is_stuck():
                return self._closest()
            trial = self._next_trial(list(self.trials.values())[earlier:], most)
        while (closest := self._closest()).fights < self.fewest and self.work < _MAX_WORK:
            yield from self._play(closest)
        return closest

    def _next_trial(self, trials: list[_Trial], most: int) -> _Trial | None:
        """Return the likeliest of these trials or a change to it. If it is a dead end, go on to the next."""
        may_change = len(trials) < most and self.work < _WORK_FOR_BANDS
        for trial in sorted(trials, key=lambda one: self._cost(one.band, self.odds(one))):
            if may_change and (band := self._next_band(trial)):
                if self._signature(band) not in self.trials:
                    return self._trial_of(band, trial)
            elif self._is_worth_playing(trial):
                return trial
        return None

    def _trial_of(self, band: Band, source: _Trial | None) -> _Trial:
        if (signature := self._signature(band)) not in self.trials:
            first = Difference(None, self._strength_of(band) - _EVEN_STRENGTH, _FIRST_DOUBT)
            difference = self._difference(source, band) if source else first
            ground = Encounter(band.foes, "", posts=self.posts(band)).posted_on(self.request.ground)
            simulator = Simulator(
                self.world, FightSetup(self.state, band.foes, ground, goal=self.goal_for(band))
            )
            self.trials[signature] = _Trial(band, self.chances.add_band(difference), simulator)
        return self.trials[signature]

    def _play(self, trial: _Trial) -> Iterator[None]:
        band = trial.band
        for _ in range(_BATCH):
            fight = trial.simulator.play(self.roller.draw(2**60))
            luck = luck_of(self.world.rules, fight.events, self.request.chance)
            trial.wins += self.chances.add_fight(trial.number, is_won(fight), luck)
            self.work += (_FIGHT_WORK + len(fight.events)) * (1 + _WORK_FOR_A_FOE * (len(band.foes) - 3))
            trial.fights += 1
            trial.quirk_fights += quirk_had_effect(fight, band.leader.foe)
            yield
        if trial.fights >= _FEWEST // 2:
            self.chances.reconsider(trial.number, trial.wins / trial.fights, trial.fights)

    def _chance_of_being_right(self, trial: _Trial) -> float:
        wanted = self.request.chance
        return self.odds(trial).chance_between(wanted - _NEAR_ENOUGH, wanted + _NEAR_ENOUGH)

    def _is_settled(self, trial: _Trial) -> bool:
        # Other bands may be less like this one than was thought, so its own fights must agree.
        agrees = (
            trial.fights >= self.fewest and abs(trial.wins / trial.fights - self.request.chance) <= _OWN_MISS
        )
        is_sure = agrees and self.work >= _LEAST_WORK and self._chance_of_being_right(trial) >= _CONFIDENCE
        return is_sure and not self._is_idle(trial.band)

    def _is_worth_playing(self, trial: _Trial) -> bool:
        may_be_right = self._chance_of_being_right(trial) > _LEAST_HOPE
        return may_be_right and (trial.fights < 2 * self.fewest or self.odds(trial).error > _SURE)

    def _closest(self) -> _Trial:
        def likely_error(trial: _Trial) -> float:
            odds = self.odds(trial)
            errors = [odds.chance - self.request.chance, odds.error, 0.04 * self._is_idle(trial.band)]
            if self.work >= _MAX_WORK and 0 < trial.fights < _FEWEST // 2:
                # Its estimate is mostly borrowed from other bands, and no more fights will test that.
                errors.append(trial.wins / trial.fights - odds.chance)
            return math.hypot(*errors)

        return min(reversed(self.trials.values()), key=likely_error)

    def _judge_quirk(self, trial: _Trial) -> None:
        """Note the band's quirk as idle if it has too little effect.

        Only bands of about the right strength count, since only their fights show who gets hurt and when.
        """
        quirk = trial.band.leader.foe.quirk
        alike = [
            other
            for other in self.trials.values()
            if other.band.leader.foe.quirk == quirk and abs(self.odds(other).mean - self.aim) < 2 * _FAR_OFF
        ]
        fights, told = sum(one.fights for one in alike), sum(one.quirk_fights for one in alike)
        # A quirk is cheapest to change early, so a doubtful one is not kept.
        is_doubtful = fights >= _QUIRK_FIGHTS and told < _MIN_QUIRK_SHARE * fights + math.sqrt(fights) / 2
        is_rare = (
            trial in alike
            and trial.fights >= _FEWEST
            and trial.quirk_fights < _MIN_QUIRK_SHARE * trial.fights
        )
        if is_doubtful or is_rare:
            self.idle.add(quirk)

    def _is_idle(self, band: Band) -> bool:
        """Return whether the leader's quirk is idle, and there is another to try."""
        return band.leader.foe.quirk in self.idle and self._with_useful_quirk(band) != band

    def _with_useful_quirk(self, band: Band) -> Band:
        full = self.strength.full_health(band.leader.foe)
        return foe_bands.with_effective_quirk(band, self.quirks, full, self.opposing_actions, self.idle)

    def _fits(self, band: Band) -> bool:
        return len(band.foes) < self.room

    def _signature(self, band: Band) -> object:
        """Return a key for the band. Numbers of Hits that the ruleset treats alike give the same key."""
        return foe_bands.without_hits(band), *map(self.strength.full_health, band.foes)

    def _strength_of(self, band: Band) -> float:
        stance = _STANCE_STRENGTH * (band.stance - stances.IN_LINE)
        return self.strength.of(band.foes, self.goal_for(band)) + stance

    def _difference(self, source: _Trial, band: Band) -> Difference:
        was = source.band
        stronger = self._strength_of(band) - self._strength_of(was)
        if (len(band.seconds), band.followers) != (len(was.seconds), was.followers):
            change, doubt = Change.MEMBERS, _MEMBER_DOUBT
        elif band.leader.foe.quirk != was.leader.foe.quirk or band.stance != was.stance:
            change, doubt = Change.MEMBERS, _MANNER_DOUBT
        elif foe_bands.without_hits(band) != foe_bands.without_hits(was):
            change, doubt = Change.FIGURES, _FIGURE_DOUBT
        else:
            change = Change.OTHERS_HEALTH if band.leader == was.leader else Change.LEADERS_HEALTH
            doubt = _HEALTH_DOUBT
        return Difference(source.number, stronger, math.hypot(doubt, _DOUBT_OF_STRENGTH * stronger), change)

    def _cost(self, band: Band, odds: WinOdds) -> float:
        """Return minus the log of how likely the band is to be right, and whatever else counts against it."""
        variance = odds.variance + self.as_good**2
        hits = [one.foe.profile.hits / one.base.profile.hits for one in (band.leader, *band.seconds)]
        return (
            ((odds.mean - self.aim) ** 2 / variance + math.log(variance)) / 2
            + sum([_HITS_COST * math.log(share) ** 2 + _FRAIL_COST * (share < 0.5) for share in hits])
            + _CROWD_COST * max(0, len(hits) + band.followers - _CROWD)
            + _IDLE_COST * self._is_idle(band)
        )

    def _next_band(self, best: _Trial) -> Band | None:
        """Return a change to the band that is likelier to be right than it is, if there is one."""
        band, odds = best.band, self.odds(best)
        if self._is_idle(band):
            return self._with_useful_quirk(band)
        gap, cost = odds.mean - self.aim, self._cost(band, odds) - _NEW_COST
        if abs(gap) < _CLOSE:
            return None
        direction = 1 if gap > 0 else -1
        regrouped = self._priced(best, self._regrouped(band, direction))
        if abs(gap) > _FAR_OFF and (found := self._cheapest(regrouped, cost)):
            return found
        if (key := (best, direction, False)) not in self._changes:
            self._changes[key] = regrouped + self._priced(best, foe_bands.near_changes(band, direction))
        if found := self._cheapest(self._changes[key], cost):
            return found
        if abs(gap) < math.sqrt(odds.variance):
            return None
        if (key := (best, direction, True)) not in self._changes:
            self._changes[key] = self._priced(best, foe_bands.far_changes(band, direction))
        return self._cheapest(self._changes[key], cost - _ODD_COST)

    def _regrouped(self, band: Band, direction: int) -> Iterator[Band]:
        if band.reserves or band.seconds:
            yield from foe_bands.resized(band, direction)
        if self.is_staged and band.stance + direction in stances.STANCES:
            yield replace(band, stance=band.stance + direction)

    def _priced(self, source: _Trial, bands: Iterable[Band]) -> list[tuple[Band, object, Difference]]:
        """Return each band that fits the ground, with its key and how it differs from `source`."""
        usable = map(self._with_useful_quirk, filter(self._fits, bands))
        return [(band, self._signature(band), self._difference(source, band)) for band in usable]

    def _cheapest(self, changes: list[tuple[Band, object, Difference]], limit: float) -> Band | None:
        found = None
        for band, signature, difference in changes:
            if (
                signature not in self.trials
                and (cost := self._cost(band, self.chances.after(difference))) < limit
            ):
                found, limit = band, cost
        return found
