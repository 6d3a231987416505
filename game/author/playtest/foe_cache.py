"""Caches foes for `@fight random`, so that not every game has to search for them."""

from game.content.tables import foe_tables
from game.engine.battlefields.generate import generate_ground
from game.engine.party.hero import Hero
from game.engine.state import FoeRequest, State, World
from game.engine.step import initial_state
from game.generation import foe_search
from game.rules.dice import Dice
from game.story.foes import Encounter
from game.story.grounds import GENRES
from game.story.steps import Scout, StartFight

_VARIANTS = 2  # Each request has this many different encounters.
_CHANCE_STEPS = 20  # The wanted chance is rounded to one of this many steps.


class FoeCache:
    """The generated foes for one hero.

    An answer depends only on the request, not on which game asks first.
    """

    def __init__(self, world: World, hero: Hero) -> None:
        self._world = world
        self._fresh = initial_state(world, hero, Dice(0))
        self._found: dict[FoeRequest, Encounter] = {}

    def answer(self, state: State, request: FoeRequest) -> Encounter:
        battle = self._world.step_at(state)
        assert isinstance(battle, StartFight | Scout) and battle.wanted is not None
        seed = request.seed % _VARIANTS
        genre = battle.wanted.genre or GENRES[seed]
        ground = generate_ground(seed, genre) if battle.wanted.new_ground else request.ground
        chance = max(0.01, min(0.99, round(request.chance * _CHANCE_STEPS) / _CHANCE_STEPS))
        rounded = FoeRequest(chance, genre, seed, ground, as_set_out=True)
        if rounded not in self._found:
            search = foe_search.generate(self._world, self._fresh, foe_tables(), rounded)
            self._found[rounded] = foe_search.finish(search)
        return self._found[rounded]
