"""Simulating fights to estimate the chance of winning.

A simulated fight uses the advised moves and no narrator points, and never uses the game's own dice.
"""

from fractions import Fraction
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.combat import turn_loop
from game.engine.combat.tactics.known_advice import KnownAdvice
from game.engine.simulation.luck import luck_of
from game.engine.state import Fight, State, World
from game.engine.step_draft import Draft
from game.rules.dice import Dice, spread_shares
from game.story.foes import FightGoal, Foe
from game.story.grounds import OPEN_GROUND, Ground

# No game makes this many rolls, so these dice differ from a game's, whatever its seed.
SIMULATION_OFFSET = 2**62
_LEAST_SPREAD = 1e-9


class FightSetup(Struct, frozen=True):
    """A fight to forecast: one that is about to start against `foes`, or else the current one in `state`."""

    state: State
    foes: tuple[Foe, ...] = ()
    ground: Ground = OPEN_GROUND
    wanted: float | None = None  # the wanted chance of winning, if the foes are not yet generated
    as_set_out: bool = False  # the foes will be fitted to the hero as they began the adventure
    goal: FightGoal | None = None
    scripted: bool = False  # the step at which `state` waits has blocks to run in the fight
    terms: tuple[events.TermCounted, ...] = ()  # those that were counted on the way to it


class FightsAhead(Struct, frozen=True):
    """The fights that a choice may lead to, each with the chance that the dice lead to it."""

    branches: tuple[tuple[Fraction, FightSetup], ...]
    defeat: Fraction = Fraction(0)  # the chance of a defeat on the way, which counts as a fight lost

    @property
    def chance(self) -> Fraction:
        """The chance of reaching a fight, or of a defeat before it."""
        return sum((share for share, _ in self.branches), self.defeat)


class Simulator:
    """Plays one fight many times, and keeps the work that is the same each time."""

    def __init__(self, world: World, setup: FightSetup) -> None:
        self._world, self._setup = world, setup
        self._advice = KnownAdvice()

    @cached_property
    def _opening(self) -> Fight:
        setup = self._setup
        fight = turn_loop.set_out(
            Draft(self._world, setup.state), setup.foes, setup.ground, False, setup.goal
        )
        return replace(fight, scripted=setup.scripted)

    def play(self, seed: int) -> Draft:
        """Play the fight to its end, and return the draft that holds its state and events."""
        world, dice = self._world, Dice(seed, rolled=SIMULATION_OFFSET)
        draft = Draft(world, replace(self._setup.state, dice=dice, points=0, request=None), mute=True)
        draft.spread = spread_shares(seed)
        if self._setup.foes:
            turn_loop.join(draft, self._opening)
        elif fight := draft.state.fight:
            healths = tuple(
                world.rules.health_of(draft.state.party, fighter.id) for fighter in fight.fighters
            )
            draft.report(events.FightBegan(fight, healths, ()))  # luck is measured from here
        turn_loop.play_out(draft, self._advice)
        return draft


def result(draft: Draft) -> tuple[bool, float]:
    """Return whether the fight was won, and its luck."""
    return is_won(draft), luck_of(draft.rules, draft.events).in_blows


def is_won(draft: Draft) -> bool:
    return draft.state.fight is not None and draft.state.fight.outcome == "won"


def quirk_had_effect(draft: Draft, foe: Foe) -> bool:
    """Return whether the foe's quirk changed a roll in this fight, or made it run away."""
    for event in draft.events:
        if isinstance(event, events.Struck):
            plan = event.roll.plan
            if any(term.name == foe.quirk.name for term in plan.actor.terms + plan.against.terms):
                return True
        elif isinstance(event, events.Fell) and event.how == "runs" and event.fighter.foe == foe:
            return bool(foe.quirk.runs_at)
    return False


class WinEstimate:
    """An estimate of the chance of winning, from simulated fights.

    Luck is zero on average, so removing the part of the result that it explains does not change the mean.
    Doing so more than halves the number of fights that are needed for a given error.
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
        """Return the chance of winning, and its standard error."""
        count = self.fights
        share, luck = self.wins / count, self._luck / count
        together = self._luck_in_wins / count - share * luck
        slope = together / max(_LEAST_SPREAD, self._luck_squared / count - luck * luck)
        # One extra win and one extra loss are counted, so that winning every fight is not taken as certainty.
        padded = (self.wins + 1) / (count + 2)
        unexplained = padded * (1 - padded) - slope * together
        return max(0.0, min(1.0, share - slope * luck)), (max(0.0, unexplained) / count) ** 0.5
