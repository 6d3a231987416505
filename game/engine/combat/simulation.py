"""Playing a fight out with the advised moves, other dice and no narrator points, to see how it goes."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.combat import turn_loop
from game.engine.draft import Draft
from game.engine.state import State, World
from game.rules.dice import Dice
from game.story.grounds import OPEN_GROUND, Ground
from game.story.items_and_foes import Foe

UNPLAYED = 2**62  # no game rolls this far, so these dice are never a game's own, whatever its seed
_LEAST_SPREAD = 1e-9


class Prospect(Struct, frozen=True):
    """A fight to be forecast: one that `foes` are about to start, or else the one going on in `state`."""

    state: State
    foes: tuple[Foe, ...] = ()
    ground: Ground = OPEN_GROUND
    wanted: float | None = None  # the chance that foes have yet to be generated for
    as_set_out: bool = False  # they will be fitted to the hero as they began


class FightsAhead(Struct, frozen=True):
    """The fights that a choice may lead to, one for each way that luck can fall first, with its chance."""

    branches: tuple[tuple[Fraction, Prospect], ...]
    defeat: Fraction = Fraction(0)  # the chance of a defeat on the way, which counts as a fight lost

    @property
    def chance(self) -> Fraction:
        """Of a fight, or a defeat on the way."""
        return sum((share for share, _ in self.branches), self.defeat)


def simulate_fight(world: World, prospect: Prospect, seed: int) -> tuple[bool, float]:
    return result(played(world, prospect, seed))


def played(world: World, prospect: Prospect, seed: int) -> Draft:
    draft = Draft(world, replace(prospect.state, dice=Dice(seed, rolled=UNPLAYED), points=0, request=None))
    if prospect.foes:
        turn_loop.begin(draft, prospect.foes, prospect.ground, can_flee=False)
    turn_loop.play_out(draft)
    return draft


def result(draft: Draft) -> tuple[bool, float]:
    """Whether it was won, and the player's luck: by how much the blows fell better than on average."""
    luck = 0.0
    for event in draft.events:
        if isinstance(event, events.Struck):
            harm = draft.rules.reading(event.roll) - draft.rules.odds(event.roll.plan).mean_harm
            luck += harm if event.fighter.friend else -harm
    return draft.state.fight is not None and draft.state.fight.outcome == "won", luck


def quirk_told(draft: Draft, foe: Foe) -> bool:
    """Whether the foe's quirk changed a roll in this fight, or made it run."""
    for event in draft.events:
        if isinstance(event, events.Struck):
            plan = event.roll.plan
            if any(term.name == foe.quirk.name for term in plan.actor.terms + plan.against.terms):
                return True
        elif isinstance(event, events.Fell) and event.how == "runs" and event.fighter.foe == foe:
            return bool(foe.quirk.runs_at)
    return False


class Tally:
    """The share of rehearsals won.

    Luck is nil on average, so taking out the part of the result that it explains leaves the mean as it is.
    That about halves the fights needed for a given error.
    """

    def __init__(self) -> None:
        self.fights = self.wins = 0
        self._luck = self._luck_squared = self._luck_in_wins = 0.0

    def add(self, won: bool, luck: float) -> None:
        self.fights += 1
        self.wins += won
        self._luck += luck
        self._luck_squared += luck * luck
        self._luck_in_wins += luck * won

    def estimate(self) -> tuple[float, float]:
        """The chance of winning, and its standard error."""
        count = self.fights
        share, luck = self.wins / count, self._luck / count
        together = self._luck_in_wins / count - share * luck
        slope = together / max(_LEAST_SPREAD, self._luck_squared / count - luck * luck)
        # As if one more were won and one more lost, so that a clean sweep is not taken for a certainty.
        padded = (self.wins + 1) / (count + 2)
        unexplained = padded * (1 - padded) - slope * together
        return max(0.0, min(1.0, share - slope * luck)), (max(0.0, unexplained) / count) ** 0.5
