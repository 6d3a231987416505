"""Measures how often each ready-made hero wins each adventure.

usage: uv run python -m benchmarks.adventures [STORY...] [--games 100] [--player careful] [--heroes NAME...]

A story is a shipped adventure's folder name, or a path. There are three players:

  careful  is described in `careful_player.py`
  quick    is the same, but takes the advised move in a fight, which is several times faster
  simple   takes the likeliest roll where one is offered, any other choice by lot and the advised move in a
           fight, and never heals outside one or spends a narrator point

Generated foes are stand-ins, as in a playtest. Under each row go the endings, and the narrator points of a
mean game.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time

from benchmarks import careful_player
from game.content.hero_files import ready_made
from game.engine.party.hero import Hero
from game.engine.party.narrator_points import FIRST_POINTS
from tools import autoplay

PLAYERS = ("careful", "quick", "simple")


def measure(heroes: list[Hero], games: int, player: str, name: str) -> tuple[str, str]:
    """Return a story's row of the table, and its note."""
    began, scenario = process_time(), autoplay.story(name)
    experience = None if player == "simple" else careful_player.practise(scenario)
    rates, endings, points = [], Counter[str](), 0
    for hero in heroes:
        wins, first = 0, 1000 * ready_made().index(hero)
        for seed in range(first, first + games):
            if experience:
                played = careful_player.play(scenario, hero, seed, experience, player == "careful")
            else:
                played = autoplay.play(scenario, hero, seed, autoplay.likelier)
            state = played.game.state
            assert state.ending
            wins += state.ending.kind == "victory"
            endings[f"{state.ending.title} ({state.ending.kind})"] += 1
            points += state.points
        rates.append(round(100 * wins / games))
    total = endings.total()
    shares = ", ".join(f"{title} {count / total:.0%}" for title, count in endings.most_common())
    at_first = FIRST_POINTS if scenario.points is None else scenario.points
    cells = (scenario.title, *rates, round(sum(rates) / len(rates)))
    return (
        f"| {' | '.join(map(str, cells))} |",
        f"{scenario.title}: {shares}. Narrator points go from {at_first} to {points / total:.1f}. "
        f"This took {process_time() - began:.0f} s of CPU.",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="STORY")
    parser.add_argument("--games", type=int, default=100, help="for each hero")
    parser.add_argument("--player", choices=PLAYERS, default=PLAYERS[0])
    parser.add_argument("--heroes", nargs="+", metavar="NAME", help="all the ready-made heroes if not given")
    parser.add_argument("--jobs", type=int, default=1, help="how many stories to measure at once")
    given = parser.parse_args()
    heroes = list(map(autoplay.hero_named, given.heroes) if given.heroes else ready_made())
    heads = ("adventure", *(hero.name.split()[0] for hero in heroes), "all")
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    notes = []
    with ProcessPoolExecutor(given.jobs) as pool:
        each = partial(measure, heroes, given.games, given.player)
        for row, note in pool.map(each, given.names or autoplay.shipped()):
            print(row, flush=True)
            notes.append(note)
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
