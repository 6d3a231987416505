"""Finds foes to forecast a fight against, when the real ones have not been generated yet."""

from functools import lru_cache

from msgspec.structs import replace

from game.content.tables import archetypes, foe_tables
from game.engine.simulation.simulated_fights import FightSetup
from game.engine.state import FoeRequest, World
from game.engine.step import initial_state
from game.generation import foe_search
from game.story.foes import Foe
from game.story.grounds import GENRES


@lru_cache(maxsize=1)
def feeblest() -> tuple[Foe, ...]:
    """Return the foes that the generator falls back on, each as easy as it can be made."""
    foes = (archetypes()[key] for key in foe_search.EASIEST)
    return tuple(replace(foe, profile=replace(foe.profile, hits=1), weapon=None, armour=None) for foe in foes)


def needs_stand_in(world: World, setup: FightSetup) -> bool:
    """Return whether the foes will be fitted to a party other than the one that meets them."""
    if not setup.as_set_out:
        return False
    now = setup.state
    at_start = initial_state(world, now.hero, now.dice)
    return any(
        getattr(now, part) != getattr(at_start, part)
        for part in ("party", "companions", "pack", "confiscated", "picked", "dry")
    )


class StandIn:
    """Foes that are fitted as the real ones will be, but from another seed, one fight at a time."""

    def __init__(self, world: World, setup: FightSetup) -> None:
        assert setup.wanted is not None
        request = FoeRequest(setup.wanted, GENRES[0], 0, setup.ground, as_set_out=True)
        # A lone foe is the quickest to fit, and a beast hits about as hard as a band does.
        self._search = foe_search.generate(world, setup.state, foe_tables(), request, "beast")
        self.foes: tuple[Foe, ...] = ()

    def work(self) -> None:
        if found := foe_search.advance(self._search):
            self.foes = found.foes
