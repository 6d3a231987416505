"""An estimate of how a fight will go, from playing it out with the advised moves."""

from game.engine.foresight import Prospect, rehearse
from game.engine.state import World

FIGHTS = 200  # good to about 7 points either way, 19 times in 20; it is shown in tenths
_FEWEST = 40
_MOST_FIGHTERS = 600  # over all the rehearsals, so that a crowd does not take long


class Forecast:
    """Worked out a fight at a time, so that a window can do it between frames."""

    def __init__(self, world: World, prospect: Prospect) -> None:
        self._world = world
        self._prospect = prospect
        fight = prospect.state.fight
        foes = len(fight.enemies(fight.hero) if fight else prospect.foes)
        self._wanted = max(_FEWEST, min(FIGHTS, _MOST_FIGHTERS // foes))
        self._played = 0
        self._won = 0

    @property
    def share(self) -> float | None:
        """The share of fights won, once they have all been played."""
        return self._won / self._played if self._played == self._wanted else None

    def work(self) -> None:
        if self._played < self._wanted:
            self._won += rehearse(self._world, self._prospect, seed=-1 - self._played)
            self._played += 1

    def finish(self) -> float:
        while (share := self.share) is None:
            self.work()
        return share
