"""Measures the foe generator: how close it comes to the wanted chance, its speed, and its variety.

usage: uv run python -m benchmarks.generator

Encounters are made on open ground, as `longodds foe` asks for them, and on generated ground, with things,
stances and goals, as the arena does. Each is checked by fresh fights, with their luck allowed for by a plain
regression that shares no estimate with the generator. The check stops after 200 to 2,000 fights, once it is
two standard errors clear of the 5-point line. So a close call gets the most fights, and the whole takes about
four minutes on two cores. Times are CPU time.
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game import garbage_collector
from game.content.hero_files import ready_made
from game.content.tables import foe_tables, ruleset
from game.engine.battlefields.generate import generate_ground
from game.engine.party.hero import Hero
from game.engine.simulation.simulated_fights import (
    FightSetup,
    Simulator,
    WinEstimate,
    quirk_had_effect,
    result,
)
from game.engine.state import FoeRequest
from game.generation import foe_search
from game.rules.switches import Switches
from game.session.foes.matchup import empty_game
from game.story.grounds import GENRES, OPEN_GROUND

NEAR = 0.05
CHECKS = range(200, 2001, 100)  # The check may stop after each of these numbers of fights.
ADVANCES = 4
SEEDS = {"usr": 1, "simu": 2}  # This many seeds are tried for each hero, chance and kind of ground.
GROUNDS = ("open", "generated")


class Measured(NamedTuple):
    miss: float  # in percentage points
    seconds: float
    quirk: float  # the share of fights in which the leader's quirk came into play
    foes: object  # all that tells these foes from others, but for their names and looks


def advanced(hero: Hero) -> Hero:
    """Return the hero after about four victories, with the points spent on fighting."""
    rules, sheet = ruleset(hero.rules), hero.sheet
    for _ in range(ADVANCES):
        advances = rules.advances(sheet)
        useful = (
            a for a in advances if any(s in a.detail for s in ("melee", "tactics", "intimidation", "dodging"))
        )
        sheet = next(useful, advances[0]).sheet
    return replace(hero, name=f"{hero.name}, advanced", sheet=sheet)


def measure(case: tuple[Hero, float, str, int]) -> Measured:
    hero, chance, kind, seed = case
    genre = GENRES[seed % len(GENRES)]
    ground = OPEN_GROUND if kind == "open" else generate_ground(seed, genre)
    world, state = empty_game(hero, Switches())
    began = time.process_time()
    request = FoeRequest(chance, genre, seed, ground)
    encounter = foe_search.finish(foe_search.generate(world, state, foe_tables(), request))
    seconds = time.process_time() - began
    setup = FightSetup(state, encounter.foes, encounter.posted_on(ground), goal=encounter.goal)
    tally, told, simulator = WinEstimate(), 0, Simulator(world, setup)
    for fights in CHECKS:
        while tally.fights < fights:
            fight = simulator.play(seed * CHECKS.stop + tally.fights)
            tally.add(*result(fight))
            told += quirk_had_effect(fight, encounter.foes[0])
        share, error = tally.estimate()
        if abs(abs(share - chance) - NEAR) > 2 * error:
            break
    foes = tuple(
        (f.profile, f.tactic, f.quirk.name, f.mindless, *(g and g.kind for g in (f.weapon, f.armour)))
        for f in encounter.foes
    )
    return Measured(100 * abs(share - chance), seconds, told / tally.fights, foes)


def row(heroes: str, ground: str, measured: list[Measured]) -> str:
    misses, times, told, _ = zip(*measured, strict=True)
    near = sum(miss <= 100 * NEAR for miss in misses) / len(misses)
    figures = f"{near:.0%} | {max(misses):.1f} | {statistics.median(times):.1f} s | {max(times):.1f} s"
    quirks = f"{statistics.median(told):.0%}, {min(told):.0%}"
    return f"| {heroes} | {ground} | {len(misses)} | {figures} | {quirks} |"


def main() -> None:
    usr = [hero for hero in ready_made() if hero.rules == "usr"]
    groups = {
        "USR, new": (usr, (0.3, 0.5, 0.7, 0.9)),
        "USR, advanced": (list(map(advanced, usr)), (0.3, 0.5, 0.7, 0.9)),
        "SIMU": ([hero for hero in ready_made() if hero.rules == "simu"], (0.3, 0.5, 0.7, 0.8)),
    }
    print("| heroes | ground | encounters | within 5 points | worst miss | median time | slowest ", end="")
    print("| fights with the quirk in play: median, least |\n" + "|---" * 8 + "|")
    every: list[Measured] = []
    with ProcessPoolExecutor(initializer=garbage_collector.relax) as pool:
        for (name, (heroes, chances)), ground in product(groups.items(), GROUNDS):
            asked = product(heroes * SEEDS[heroes[0].rules], chances)
            cases = [(*pair, ground, seed) for seed, pair in enumerate(asked, len(every))]
            measured = list(pool.map(measure, cases))
            print(row(name, ground, measured), flush=True)
            every += measured
    print(row("All", "both", every))
    print(f"Of these {len(every)}, {len({one.foes for one in every})} differ in more than names and looks.")


if __name__ == "__main__":
    main()
