"""Foes for `@fight random`, without a search in every game."""

from game.content.data import menagerie
from game.engine import generator
from game.engine.grounds import generate_ground
from game.engine.hero import Hero
from game.engine.state import FoeCall, State, World
from game.engine.step import setting_out
from game.rules.dice import Dice
from game.story.grounds import GENRES
from game.story.steps import Battle
from game.story.things import Encounter

_KINDS = 2  # of encounter, for each call
_GRADES = 20  # the wanted chance is rounded to one of so many


class FoeStock:
    """One hero's. An answer depends on the call alone, so it is the same whichever game asks first."""

    def __init__(self, world: World, hero: Hero) -> None:
        self._world = world
        self._fresh = setting_out(world, hero, Dice(0))
        self._found: dict[FoeCall, Encounter] = {}

    def answer(self, state: State, call: FoeCall) -> Encounter:
        frame = state.frames[-1]
        battle = self._world.scenario.scenes[frame.scene].steps[frame.at]
        assert isinstance(battle, Battle) and battle.wanted is not None
        seed = call.seed % _KINDS
        genre = battle.wanted.genre or GENRES[seed]
        ground = generate_ground(seed, genre) if battle.wanted.new_ground else call.ground
        chance = max(0.01, min(0.99, round(call.chance * _GRADES) / _GRADES))
        folded = FoeCall(chance, genre, seed, ground, as_set_out=True)
        if folded not in self._found:
            search = generator.generate(self._world, self._fresh, menagerie(), folded)
            self._found[folded] = generator.finish(search)
        return self._found[folded]
