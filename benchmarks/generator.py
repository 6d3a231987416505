"""Measures the foe generator: how close it comes to the wanted chance, its speed, and its variety.

usage: uv run python -m benchmarks.generator

Times are CPU time.
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from msgspec.structs import replace

from game import garbage_collector
from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.combat.simulation import FightSetup, play_simulated, quirk_had_effect, result
from game.engine.party.hero import Hero
from game.rules.switches import Switches
from game.session.foes.encounters import generate_encounter
from game.session.foes.matchup import empty_game

FRESH_FIGHTS = 2000
ADVANCES = 4
SEEDS = {"usr": 2, "simu": 10}  # This many seeds are tried for each hero and chance.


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


def measure(case: tuple[Hero, float, int]) -> tuple[float, float, float]:
    """Return the error in percentage points, the seconds taken, and how often the foe's quirk is used."""
    hero, chance, seed = case
    began = time.process_time()
    encounter = generate_encounter(seed, fitted=(hero, Switches(), chance))
    seconds = time.process_time() - began
    world, state = empty_game(hero, Switches())
    wins = told = 0
    for number in range(FRESH_FIGHTS):
        fight = play_simulated(world, FightSetup(state, encounter.foes), number)
        wins += result(fight)[0]
        told += quirk_had_effect(fight, encounter.foes[0])
    return 100 * abs(wins / FRESH_FIGHTS - chance), seconds, told / FRESH_FIGHTS


def variety(hero: Hero) -> int:
    encounters = (generate_encounter(seed, fitted=(hero, Switches(), 0.7)) for seed in range(100))
    return len(
        {
            tuple(
                (f.profile, f.tactic, f.quirk.name, f.mindless, *(g and g.kind for g in (f.weapon, f.armour)))
                for f in encounter.foes
            )
            for encounter in encounters
        }
    )


def main() -> None:
    usr = [hero for hero in ready_made() if hero.rules == "usr"]
    groups = {
        "USR, new": (usr, (0.3, 0.5, 0.7, 0.9)),
        "USR, advanced": (list(map(advanced, usr)), (0.3, 0.5, 0.7, 0.9)),
        "SIMU": ([hero for hero in ready_made() if hero.rules == "simu"], (0.3, 0.5, 0.7, 0.8)),
    }
    print("| heroes | encounters | within 5 points | worst miss | median time | slowest ", end="")
    print("| fights with the quirk in play: median, least |\n" + "|---" * 7 + "|")
    with ProcessPoolExecutor(initializer=garbage_collector.relax) as pool:
        for name, (heroes, chances) in groups.items():
            seeds = SEEDS[heroes[0].rules]
            asked = [(hero, chance) for hero in heroes for chance in chances for _ in range(seeds)]
            cases = [(*pair, n) for n, pair in enumerate(asked)]
            misses, times, told = zip(*pool.map(measure, cases), strict=True)
            near = sum(miss <= 5 for miss in misses) / len(misses)
            figures = (
                f"{near:.0%} | {max(misses):.1f} | {statistics.median(times):.1f} s | {max(times):.1f} s"
            )
            quirks = f"{statistics.median(told):.0%}, {min(told):.0%}"
            print(f"| {name} | {len(misses)} | {figures} | {quirks} |", flush=True)
    print(f"Of 100 seeds, {variety(usr[0])} differ in more than names and looks.")


if __name__ == "__main__":
    main()
