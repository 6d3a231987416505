"""An estimate of how a fight will go, from playing it out with the advised moves."""

from msgspec.structs import replace

from game.content.data import archetypes
from game.engine.rehearsal import Prospect, Tally, rehearse
from game.engine.state import World

FIGHTS = 200  # good to about 5 points either way, 19 times in 20; it is shown in tenths
_FEWEST = 40
_DOUBT = 0.05
_MOST_FIGHTERS = 600  # over all the rehearsals, so that a crowd does not take long


class Forecast:
    """Worked out a fight at a time, so that a window can do it between frames."""

    def __init__(self, world: World, prospect: Prospect) -> None:
        self._world = world
        self._aim = prospect.wanted
        if self._aim is not None:
            # The foes are not made yet, but none will be easier than this.
            minion = archetypes()["minion"]
            feeblest = replace(minion, profile=replace(minion.profile, hits=1), weapon=None, armour=None)
            prospect = replace(prospect, foes=(feeblest,))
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
        if self.share is None:
            self._tally.add(*rehearse(self._world, self._prospect, seed=-1 - self._tally.fights))
        return self.share is not None

    def finish(self) -> float:
        while (share := self.share) is None:
            self.work()
        return share
