"""Fights with no adventure round them: the arena, a foe tried out, an encounter made to order."""

import secrets
from fractions import Fraction
from pathlib import Path

from msgspec.structs import replace

from game.compiler.foe_text import write_fight
from game.compiler.read_scenario import read_scenario
from game.content.tables import foe_tables, ruleset
from game.engine.combat.deployment import deploy
from game.engine.combat.simulation import Prospect
from game.engine.combat.turn import Turn
from game.engine.commands import Strike
from game.engine.party.hero import Hero
from game.engine.state import Fight, FoeRequest, State, World
from game.engine.step import initial_state
from game.generation import foe_bands, foe_search
from game.platform import paths
from game.rules.dice import Dice, DiceRoller
from game.rules.plans import Action
from game.rules.switches import Switches
from game.session.forecasts import Forecast
from game.story.grounds import GENRES, OPEN_GROUND
from game.story.items_and_foes import Encounter, Foe
from game.story.scenario import Declared, Scenario

ARENA = "long-odds-arena"  # its id among a hero's adventures
_SEEDS = 1_000_000  # few enough to read out to a friend
TRIAL = "long-odds-trial"
_TRIAL = """Title: A trial
Id: {id}
Style: heroic
# A trial
{fight}
@won
  @end victory: Won
@lost
  @end defeat: Lost
@fled
  @end other: Fled
"""


def new_seed() -> int:
    return secrets.randbelow(_SEEDS)


def arena(seed: int) -> Scenario:
    """The arena is a story like any other. It is told its seed only so that it can show it."""
    scenario = read_scenario(paths.ASSETS / "data" / "arena.story")
    return replace(scenario, variables={**scenario.variables, "seed": Declared("seed", str(seed))})


def best_score(hero: Hero) -> int:
    done = hero.adventure(ARENA)
    best = done.marks.get("best", 0) if done else 0
    return best if isinstance(best, int) else 0


def trial(foes: tuple[Foe, ...]) -> Scenario:
    """Read from the text that would be copied out, so that what is tried is what is copied."""
    return read_scenario(Path("trial.story"), _TRIAL.format(id=TRIAL, fight=write_fight(foes)))


def fresh(hero: Hero, switches: Switches) -> tuple[World, State]:
    """The hero as they would begin any adventure."""
    nowhere = Scenario("", "", "", {}, {}, {}, {}, {}, {}, "")
    world = World(nowhere, ruleset(hero.rules, switches.for_story(nowhere.style)))
    return world, initial_state(world, hero, Dice(0))


def forecast(hero: Hero, switches: Switches, foes: tuple[Foe, ...]) -> Forecast:
    world, state = fresh(hero, switches)
    return Forecast(world, Prospect(state, foes))


def matchup(hero: Hero, switches: Switches, foe: Foe) -> list[dict[Action, Fraction]]:
    """The chance of each action that the hero could open with, and then of each of the foe's."""
    world, state = fresh(hero, switches)
    fighters = deploy(world, state, [foe], OPEN_GROUND)
    party = world.rules.begin_fight(state.party, [fighters[1].actor], "")
    chances = []
    for seat, other in enumerate(reversed(fighters)):
        turn = Turn(world, replace(state, party=party, fight=Fight(OPEN_GROUND, fighters, False, seat)))
        plans = {
            action: turn.plan(Strike(action, other.id, turn.me.square)) for action in turn.actions_on(other)
        }
        chances.append({action: world.rules.odds(plan).chance for action, plan in plans.items()})
    return chances


def encounter(
    seed: int, genre: str = "", archetype: str = "", fitted: tuple[Hero, Switches, float] | None = None
) -> Encounter:
    """On open ground. Unless it is `fitted` to a hero and a chance, it has its archetypes' own strength."""
    genre = genre or GENRES[seed % len(GENRES)]
    if fitted is None:
        return Encounter(foe_bands.gather(foe_tables(), DiceRoller(Dice(seed)), genre, archetype).foes, genre)
    hero, switches, chance = fitted
    call = FoeRequest(chance, genre, seed, OPEN_GROUND)
    return foe_search.finish(foe_search.generate(*fresh(hero, switches), foe_tables(), call, archetype))
