"""An encounter that is generated on request, as `longodds foe` prints it."""

from game.content.tables import foe_tables
from game.engine.party.hero import Hero
from game.engine.state import FoeRequest
from game.generation import foe_bands, foe_search
from game.rules.dice import Dice, DiceRoller
from game.rules.switches import Switches
from game.session.foes.matchup import empty_game
from game.story.foes import Encounter
from game.story.grounds import GENRES, OPEN_GROUND


def generate_encounter(
    seed: int, genre: str = "", archetype: str = "", fitted: tuple[Hero, Switches, float] | None = None
) -> Encounter:
    """Return foes for a fight on open ground.

    They keep their archetypes' own strength, unless they are `fitted` to a hero and a chance of winning.
    """
    genre = genre or GENRES[seed % len(GENRES)]
    if fitted is None:
        return Encounter(
            foe_bands.random_band(foe_tables(), DiceRoller(Dice(seed)), genre, archetype).foes, genre
        )
    hero, switches, chance = fitted
    request = FoeRequest(chance, genre, seed, OPEN_GROUND)
    world, state = empty_game(hero, switches)
    return foe_search.finish(foe_search.generate(world, state, foe_tables(), request, archetype))
