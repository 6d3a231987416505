"""Prints how each way of playing fares in generated fights, and what each archetype's answer is worth."""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import mean

from msgspec.structs import replace

from benchmarks.tactics import answers, players
from game import garbage_collector
from game.content.hero_files import ready_made
from game.content.tables import archetypes, foe_tables
from game.engine.battlefields.generate import generate_ground
from game.engine.party.hero import Hero
from game.engine.simulation.simulated_fights import FightSetup
from game.engine.state import FoeRequest
from game.generation import foe_search
from game.grid.grid import FLOOR, Grid
from game.rules.rulesets import RULESETS
from game.rules.switches import Switches
from game.session.foes.matchup import empty_game
from game.story.foes import Foe, Tactic
from game.story.grounds import GENRES, Ground

ENCOUNTERS = 90  # for each ruleset
SLOW_FIGHTS, QUICK_FIGHTS = 5, 8  # of each encounter, for careful play and for the other ways
PILOT_FIGHTS, ANSWER_FIGHTS = 24, 900  # for each hero and band; for each ruleset and archetype
_RANGED = (Tactic.SKIRMISH, Tactic.SCHEME, Tactic.CAST, Tactic.WEIGH)
_QUICK = {
    "advised": players.advised,
    "highest": players.highest_chance,
    "lot": players.by_lot,
    "guard": players.only_guard,
    "circles": players.in_circles,
}

Results = dict[str, list[bool]]


def play_every_way(case: tuple[Hero, int]) -> Results:
    hero, seed = case
    world, state = empty_game(hero, Switches())
    genre = GENRES[seed // len(ready_made()) % len(GENRES)]
    request = FoeRequest(0.5, genre, seed, generate_ground(seed, genre))
    met = foe_search.finish(foe_search.generate(world, state, foe_tables(), request))
    setup = FightSetup(state, met.foes, met.posted_on(request.ground), goal=met.goal)

    def play(player: players.Player, fights: int, setup: FightSetup = setup) -> list[players.Played]:
        return [players.play(world, setup, player, 100 * seed + number) for number in range(fights)]

    played = {name: play(player, QUICK_FIGHTS) for name, player in _QUICK.items()}
    if any(foe.tactic in _RANGED for foe in met.foes):
        played["circles"] = []
    played["careful"] = play(players.carefully, SLOW_FIGHTS)
    played["flat"] = play(players.carefully, SLOW_FIGHTS, replace(setup, ground=_flattened(setup.ground)))
    played["blind"] = play(players.blind_to_intents, SLOW_FIGHTS)
    repeats = [first == second for fight in played["careful"] for first, second in pairwise(fight.actions)]
    return {name: [fight.won for fight in fights] for name, fights in played.items()} | {"repeats": repeats}


def _flattened(ground: Ground) -> Ground:
    return replace(ground, things=(), grid=Grid((FLOOR * ground.grid.width,) * ground.grid.height))


def _percent(results: Iterable[Results], way: str) -> float:
    return 100 * mean([won for result in results for won in result[way]] or [False])


def print_ways(pool: ProcessPoolExecutor, encounters: int) -> None:
    by_hero: dict[Hero, list[Results]] = {}
    columns = []
    for number, rules in enumerate(RULESETS):
        heroes = [hero for hero in ready_made() if hero.rules == rules]
        cases = [(heroes[n % len(heroes)], 1000 * number + n) for n in range(encounters)]
        results = list(pool.map(play_every_way, cases))
        for (hero, _), result in zip(cases, results, strict=True):
            by_hero.setdefault(hero, []).append(result)
        columns.append({way: _percent(results, way) for way in results[0]})
    rows = (
        ("the advised move wins", "advised", "", "50%"),
        ("always the highest chance shown", "highest", "", ""),
        ("careful play", "careful", "", "at least 20 points above both rows before"),
        ("moves by lot", "lot", "", "under 15%"),
        ("only ever Guard", "guard", "", "under 3%"),
        ("only running in circles, against foes with no ranged attack", "circles", "", "under 3%"),
        ("careful play repeats its last action", "repeats", "", "under 50%"),
        ("what the terrain is worth", "careful", "flat", "10 points to careful play"),
        ("what reading intents is worth", "careful", "blind", "15 points to careful play"),
    )
    print(f"| | {' | '.join(entry.title for entry in RULESETS.values())} | target |\n|---|---|---|---|")
    for label, way, less, target in rows:
        cells = (f"{one[way] - one[less]:.1f} points" if less else f"{one[way]:.1f}%" for one in columns)
        print(f"| {label} | {' | '.join(cells)} | {target} |")
    print("\n| hero | by lot | advised | careful |\n|---|---|---|---|")
    for hero, own in by_hero.items():
        wins = (f"{_percent(own, way):.0f}%" for way in ("lot", "advised", "careful"))
        print(f"| {hero.name} | {' | '.join(wins)} |")


def play_answer(case: tuple[Hero, str, int]) -> tuple[float, float]:
    """Return the share of wins without the answer and with it, against the most even band."""
    hero, archetype, fights = case
    world, state = empty_game(hero, Switches())
    grounds = [generate_ground(seed, GENRES[seed % len(GENRES)]) for seed in range(16)]

    def wins(foes: tuple[Foe, ...], player: players.Player, seeds: range) -> float:
        setups = ((FightSetup(state, foes, grounds[seed % len(grounds)]), seed) for seed in seeds)
        return mean(players.play(world, setup, player, seed).won for setup, seed in setups)

    pilot = range(fights, fights + PILOT_FIGHTS)
    foes = min(answers.bands_of(archetype), key=lambda band: abs(wins(band, answers.unaware, pilot) - 0.5))
    return wins(foes, answers.unaware, range(fights)), wins(
        foes, answers.answer_to(archetype)[1], range(fights)
    )


def print_answers(pool: ProcessPoolExecutor, named: list[str]) -> None:
    titles = " | ".join(f"{entry.title}: without, with" for entry in RULESETS.values())
    print(f"\n| archetype | its answer | {titles} |\n|---|---|---|---|")
    for archetype in named or archetypes():
        cells = []
        for rules in RULESETS:
            heroes = [hero for hero in ready_made() if hero.rules == rules]
            results = list(
                pool.map(play_answer, [(hero, archetype, ANSWER_FIGHTS // len(heroes)) for hero in heroes])
            )
            without, known = (100 * mean(shares) for shares in zip(*results, strict=True))
            cells.append(f"{without:.0f}%, {known:.0f}% ({known - without:+.0f})")
        print(
            f"| {archetype.title()} | {answers.answer_to(archetype)[0]} | {' | '.join(cells)} |", flush=True
        )


def main(words: list[str]) -> None:
    encounters = next((int(word) for word in words if word.isdecimal()), ENCOUNTERS)
    with ProcessPoolExecutor(initializer=garbage_collector.relax) as pool:
        if "answers" not in words:
            print_ways(pool, encounters)
        if "ways" not in words:
            print_answers(pool, [word for word in words if word in archetypes()])


if __name__ == "__main__":
    main(sys.argv[1:])
