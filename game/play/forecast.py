"""An estimate of how a fight will go, from playing it out with the advised moves."""

from msgspec.structs import replace

from game.engine.commands import Command
from game.engine.rehearsal import Prospect, Tally, rehearse
from game.engine.state import World
from game.play.stand_ins import StandIn, feeblest, needs_stand_in

FIGHTS = 200  # good to about 5 points either way, 19 times in 20; it is shown in tenths
_FEWEST = 40
_DOUBT = 0.05
_MOST_FIGHTERS = 600  # over all the rehearsals, so that a crowd does not take long


class Forecast:
    """Worked out a fight at a time, so that a window can do it between frames."""

    def __init__(self, world: World, prospect: Prospect, stand_in: StandIn | None = None) -> None:
        self._world, self._stand_in = world, stand_in
        self._aim = None if stand_in else prospect.wanted
        if self._aim is not None:
            # The foes will be fitted to this very party, so the aim is met unless even this one is too much.
            prospect = replace(prospect, foes=(feeblest(),))
        self._prospect = prospect
        fight = prospect.state.fight
        foes = len(fight.enemies(fight.hero) if fight else prospect.foes)
        self._wanted = max(_FEWEST, min(FIGHTS, _MOST_FIGHTERS // max(1, foes)))
        self._tally = Tally()

    @property
    def share(self) -> float | None:
        """The chance of winning, once the fights have all been played."""
        if self._tally.fights < self._wanted:
            return None
        share = self._tally.estimate()[0]
        return share if self._aim is None or share < self._aim - _DOUBT else self._aim

    @property
    def kind(self) -> str:
        """Its share is an `estimate`; or for foes yet to be made, the `aim`, or a `ceiling` below it."""
        if self._aim is None:
            return "estimate"
        return "aim" if self.share == self._aim else "ceiling"

    def work(self) -> bool:
        """Plays one fight. True once there are none left to play."""
        if self._stand_in and not self._stand_in.foes:
            self._stand_in.work()
        elif self.share is None:
            prospect = replace(self._prospect, foes=self._stand_in.foes) if self._stand_in else self._prospect
            self._tally.add(*rehearse(self._world, prospect, seed=-1 - self._tally.fights))
        return self.share is not None

    def finish(self) -> float:
        while (share := self.share) is None:
            self.work()
        return share


class Forecasts:
    """Those of one page, each kept so that the work done on it is not lost."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._made: dict[Command | None, Forecast] = {}
        self._stand_ins: dict[object, StandIn] = {}

    def of(self, command: Command | None, prospect: Prospect) -> Forecast:
        if command not in self._made:
            self._made[command] = Forecast(self._world, prospect, self._stand_in(prospect))
        return self._made[command]

    def _stand_in(self, prospect: Prospect) -> StandIn | None:
        """Choices that lead to the same fight share one, so that their forecasts compare."""
        if not needs_stand_in(self._world, prospect):
            return None
        return self._stand_ins.setdefault((prospect.wanted, prospect.ground), StandIn(self._world, prospect))
