"""Estimates how a fight will go, by simulating it with the advised moves."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate, pairwise

from msgspec.structs import replace

from game.engine.commands import Command
from game.engine.simulation.simulated_fights import FightsAhead, FightSetup, Simulator, WinEstimate, result
from game.engine.state import World
from game.engine.story.choice_odds import fight_key
from game.session.lookahead.stand_in_foes import StandIn, feeblest, needs_stand_in

FIGHTS = 200  # good to about 5 points either way, 19 times in 20; a choice shows it in tenths
_FEWEST = 40
_KEPT = 16  # forecasts that outlive their page
_DOUBT = 0.05  # by which the feeblest foe must fall short of an aim, for it to be out of reach
_NEAR_AIM = 0.02  # over all the branches
_MAX_FIGHTERS = 600  # over all the simulated fights, so that a crowd does not take long


class Forecast:
    """A forecast is worked out one fight at a time, so that a window can do it between frames.

    Where luck comes first, the fights are shared among its branches by their chances.
    """

    def __init__(
        self,
        world: World,
        ahead: FightSetup | FightsAhead,
        stand_in: Callable[[FightSetup], StandIn | None] = lambda _: None,
    ) -> None:
        if isinstance(ahead, FightSetup):
            ahead = FightsAhead(((Fraction(1), ahead),))
        self._world, self._ahead, self._stand_in = world, ahead, stand_in
        self.fight_chance = ahead.chance  # that there is a fight to win or lose
        self.share: float | None = None  # the chance of winning it, once the fights have all been played
        self.kind = "estimate"  # or for foes yet to be made, the `aim`, or a `ceiling` below it
        self._played = 0
        self._steps = self._work_out()

    def work(self) -> bool:
        """Simulate one fight, and return whether the forecast is finished."""
        next(self._steps, None)
        return self.share is not None

    def finish(self) -> float:
        while (share := self.share) is None:
            self.work()
        return share

    def _work_out(self) -> Iterator[None]:
        known = WinEstimate()  # of all the fights whose foes are known, or stood in for
        wins = aims = 0.0  # of the others
        allotted = _allot(self._ahead)
        for setup, fights in allotted:
            if stand_in := self._stand_in(setup):
                while not stand_in.foes:
                    stand_in.work()
                    yield
                yield from self._play(replace(setup, foes=stand_in.foes), fights, known)
            elif (aim := setup.wanted) is None:
                yield from self._play(setup, fights, known)
            else:
                # Foes will be fitted to this very party, so the aim is met unless even these are too much.
                ceiling = 0.0
                for foe in feeblest():
                    if ceiling < aim - _DOUBT:
                        easy = WinEstimate()
                        yield from self._play(replace(setup, foes=(foe,)), max(_FEWEST, fights), easy)
                        ceiling = max(ceiling, easy.estimate()[0])
                wins += fights * (ceiling if ceiling < aim - _DOUBT else aim)
                aims += fights * aim
        total = sum(fights for _, fights in allotted)
        if known.fights:
            wins += known.fights * known.estimate()[0]
        elif not self._ahead.defeat:
            self.kind, wins = ("aim", aims) if wins >= aims - _NEAR_AIM * total else ("ceiling", wins)
        self.share = round(wins / total * float(1 - self._ahead.defeat / self.fight_chance), 9)

    def _play(self, setup: FightSetup, fights: int, tally: WinEstimate) -> Iterator[None]:
        simulator = Simulator(self._world, setup)
        for _ in range(fights):
            self._played += 1
            tally.add(*result(simulator.play(-self._played)))
            yield


def _allot(ahead: FightsAhead) -> list[tuple[FightSetup, int]]:
    """Share the fights among the branches. Running totals are rounded, so that rare branches get some."""
    whole = ahead.chance - ahead.defeat
    foes = round(sum(share * _count_foes(setup) for share, setup in ahead.branches) / whole)
    total = max(_FEWEST, min(FIGHTS, _MAX_FIGHTERS // max(1, foes)))
    running = accumulate((share for share, _ in ahead.branches), initial=Fraction(0))
    counts = (high - low for low, high in pairwise(round(total * share / whole) for share in running))
    return [(setup, fights) for (_, setup), fights in zip(ahead.branches, counts, strict=True) if fights]


def _count_foes(setup: FightSetup) -> int:
    fight = setup.state.fight
    return len(fight.enemies(fight.hero) if fight else setup.foes)


KeptForecasts = dict[object, tuple[World, Forecast]]


class Forecasts:
    """The forecasts of one page, which are kept so that the work done on them is not lost.

    Those of the latest fights ahead outlive the page, since a running chance asks again on every one.
    """

    def __init__(self, world: World, kept: KeptForecasts | None = None) -> None:
        self._world = world
        self._kept = {} if kept is None else kept
        self._made: dict[Command | None, Forecast] = {}
        self._stand_ins: dict[object, StandIn] = {}

    def of(self, command: Command | None, ahead: FightSetup | FightsAhead) -> Forecast:
        if command not in self._made:
            self._made[command] = self._kept_or_new(ahead)
        return self._made[command]

    def _kept_or_new(self, ahead: FightSetup | FightsAhead) -> Forecast:
        if isinstance(ahead, FightSetup) or any(fight.wanted for _, fight in ahead.branches):
            return Forecast(self._world, ahead, self._stand_in)
        fights = ((share, fight_key(self._world, fight), fight.ground) for share, fight in ahead.branches)
        key = ahead.defeat, *fights
        world, forecast = self._kept.pop(key, (None, None))
        if forecast is None or world is not self._world:  # The story may have been edited.
            forecast = Forecast(self._world, ahead)
        self._kept[key] = self._world, forecast
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return forecast

    def _stand_in(self, setup: FightSetup) -> StandIn | None:
        """Return stand-in foes. Choices that lead to one fight share them, so their forecasts compare."""
        if not needs_stand_in(self._world, setup):
            return None
        return self._stand_ins.setdefault((setup.wanted, setup.ground), StandIn(self._world, setup))
