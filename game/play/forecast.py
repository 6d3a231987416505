"""An estimate of how a fight will go, from playing it out with the advised moves."""

from msgspec.structs import replace

from game.engine.rehearsal import Prospect, Tally, rehearse
from game.engine.state import World
from game.play.stand_ins import StandIn, feeblest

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
        return "estimate" if self._aim is None else "aim" if self.share == self._aim else "ceiling"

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
