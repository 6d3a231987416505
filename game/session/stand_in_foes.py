"""Finds foes to forecast a fight against, when the real ones have not been generated yet."""

from functools import lru_cache

from msgspec.structs import replace

from game.content.tables import archetypes, foe_tables
from game.engine.combat.simulation import FightSetup
from game.engine.state import FoeRequest, World
from game.engine.step import initial_state
from game.generation import foe_search
from game.story.grounds import GENRES
from game.story.items_and_foes import Foe


@lru_cache(maxsize=1)
def feeblest() -> Foe:
    """Return a foe that is at least as easy as any that the generator makes."""
    minion = archetypes()["minion"]
    return replace(minion, profile=replace(minion.profile, hits=1), weapon=None, armour=None)


def needs_stand_in(world: World, prospect: FightSetup) -> bool:
    """Return whether the foes will be fitted to a party other than the one that meets them."""
    if not prospect.as_set_out:
        return False
    now = prospect.state
    return any(
        getattr(now, part) != getattr(initial_state(world, now.hero, now.dice), part)
        for part in ("party", "companions", "pack", "confiscated", "picked", "dry")
    )


class StandIn:
    """These foes are fitted as the real ones will be, but from another seed, one fight at a time."""

    def __init__(self, world: World, prospect: FightSetup) -> None:
        assert prospect.wanted is not None
        call = FoeRequest(prospect.wanted, GENRES[0], 0, prospect.ground, as_set_out=True)
        # A lone foe is the quickest to fit.
        self._search = foe_search.generate(world, prospect.state, foe_tables(), call, "soldier")
        self.foes: tuple[Foe, ...] = ()

    def work(self) -> None:
        if found := foe_search.advance(self._search):
            self.foes = found.foes
