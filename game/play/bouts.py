"""Fights with no adventure round them: the arena, a foe tried out, an encounter made to order."""

import secrets
from fractions import Fraction
from pathlib import Path

from msgspec.structs import replace

from game.content import places
from game.content.data import menagerie, ruleset
from game.content.stories.foe_text import write_fight
from game.content.stories.scenario import read_scenario
from game.engine import bands, generator
from game.engine.commands import Strike
from game.engine.hero import Hero
from game.engine.manoeuvres import Turn
from game.engine.muster import muster
from game.engine.rehearsal import Prospect
from game.engine.state import Fight, FoeCall, State, World
from game.engine.step import setting_out
from game.play.forecast import Forecast
from game.rules.dice import Cup, Dice
from game.rules.plans import Action
from game.rules.switches import Switches
from game.story.grounds import GENRES, OPEN_GROUND
from game.story.scenario import Declared, Scenario
from game.story.things import Encounter, Foe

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
    scenario = read_scenario(places.ASSETS / "data" / "arena.story")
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
    return world, setting_out(world, hero, Dice(0))


def forecast(hero: Hero, switches: Switches, foes: tuple[Foe, ...]) -> Forecast:
    world, state = fresh(hero, switches)
    return Forecast(world, Prospect(state, foes))


def matchup(hero: Hero, switches: Switches, foe: Foe) -> list[dict[Action, Fraction]]:
    """The chance of each action that the hero could open with, and then of each of the foe's."""
    world, state = fresh(hero, switches)
    fighters = muster(world, state, [foe], OPEN_GROUND)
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
        return Encounter(bands.gather(menagerie(), Cup(Dice(seed)), genre, archetype).foes, genre)
    hero, switches, chance = fitted
    call = FoeCall(chance, genre, seed, OPEN_GROUND)
    return generator.finish(generator.generate(*fresh(hero, switches), menagerie(), call, archetype))
