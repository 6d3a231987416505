"""The arena: fights against generated foes, with no adventure around them."""

import secrets

from msgspec.structs import replace

from game.compiler.read_scenario import read_scenario
from game.content.assets import ASSETS
from game.engine.party.hero import Hero
from game.story.scenario import Scenario, VariableDeclaration
from game.views.menus.arena_gate import MAX_SEED_LENGTH

ARENA = "long-odds-arena"  # its id among a hero's adventures
_SEEDS = 1_000_000  # A seed should be short enough to read out to a friend.


def new_seed() -> int:
    return secrets.randbelow(_SEEDS)


def seed_typed(typed: str) -> int | None:
    """Return the seed that the player has typed, or None if it is not a whole number of a fit length."""
    typed = typed.strip()
    return int(typed) if typed.removeprefix("-").isdecimal() and len(typed) <= MAX_SEED_LENGTH else None


def arena(seed: int) -> Scenario:
    """Return the arena's story. It is given the seed only so that it can show it."""
    scenario = read_scenario(ASSETS / "data" / "arena.story")
    return replace(scenario, variables={**scenario.variables, "seed": VariableDeclaration("seed", str(seed))})


def best_score(hero: Hero) -> int:
    done = hero.adventure(ARENA)
    best = done.marks.get("best", 0) if done else 0
    return best if isinstance(best, int) else 0
