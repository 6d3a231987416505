"""Measures how often each ready-made hero beats each archetype, and how long a crowded turn takes.

usage: uv run python -m benchmarks.fights

Times are CPU time.
"""

import statistics
import time
from random import Random

from msgspec.structs import replace

from game import garbage_collector
from game.content.hero_files import ready_made
from game.content.tables import archetypes
from game.engine.combat import turn_loop
from game.engine.options import options
from game.engine.simulation.simulated_fights import FightSetup, Simulator, is_won
from game.engine.step_draft import Draft
from game.grid.grid import Grid
from game.grid.pathfinding import squares_by_nearness
from game.rules.dice import Dice
from game.rules.switches import Switches
from game.session.foes.matchup import empty_game
from game.story.grounds import Ground

FIGHTS = 500
MAPS, SIDE, FOES = 30, 40, 12


def one_to_one() -> None:
    print(f"| | {' | '.join(foe.name for foe in archetypes().values())} |\n" + "|---" * 9 + "|")
    for hero in ready_made():
        world, state = empty_game(hero, Switches())
        wins = (
            sum(map(is_won, map(Simulator(world, FightSetup(state, (foe,))).play, range(FIGHTS))))
            for foe in archetypes().values()
        )
        print(f"| {hero.name} ({hero.rules.upper()}) | {' | '.join(f'{n / FIGHTS:.0%}' for n in wins)} |")


def crowded_turns() -> None:
    """Time the hero's advised move, all twelve foes' turns, and the hero's next options with their odds."""
    hero = ready_made()[0]
    world, state = empty_game(replace(hero, sheet=replace(hero.sheet, hits=999)), Switches(order="table"))
    foes, times = (list(archetypes().values()) * 2)[:FOES], []
    for seed in range(MAPS):
        rng = Random(seed)
        grid = Grid(tuple("".join(rng.choices(".#o,", (80, 10, 5, 5), k=SIDE)) for _ in range(SIDE)))
        posts = tuple((rng.randrange(SIDE), rng.randrange(SIDE)) for _ in foes)
        draft = Draft(world, replace(state, dice=Dice(seed), points=0))
        turn_loop.begin(
            draft, foes, Ground("", "", grid, next(squares_by_nearness(grid, (5, 20))), posts), False
        )
        offered = options(world, draft.state)
        for _ in range(8):
            began = time.process_time()
            turn_loop.play(draft, offered[0].command)
            offered = options(world, draft.state)
            times.append(1000 * (time.process_time() - began))
    print(f"\n{len(times)} turns with {FOES} foes on {SIDE} × {SIDE} maps: ", end="")
    over = sum(milliseconds >= 50 for milliseconds in times)
    print(f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, {over} of 50 ms or more")


if __name__ == "__main__":
    garbage_collector.relax()  # The `longodds` command does the same.
    crowded_turns()
    one_to_one()
