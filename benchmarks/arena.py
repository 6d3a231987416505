"""Prints how many fights of an arena run are won by always taking one kind of spoil.

The player starts at "Easy", takes the advised move, and heals and spends points as `careful_player.py` does.
Where the spoil is not on the table, it takes another by lot. Foes are stand-ins, as in a playtest.

usage: uv run python -m benchmarks.arena [RUNS]
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import mean

from benchmarks.careful_player import CarefulPlayer, Experience
from game import garbage_collector
from game.content.hero_files import ready_made
from game.engine.options import Option
from game.rules.rulesets import RULESETS
from game.session.modes.arena import arena
from game.story.text import plain
from tools import autoplay

RUNS = 120  # for each ruleset and spoil
_SPOILS = {
    "surgeon": "surgeon",
    "salve": "salve",
    "points": "narrator points",
    "hire": "for one fight",
    "by lot": "",
}


def wins_with(words: str, rules: str, runs: int) -> float:
    def pick(options: Sequence[Option], lots: Random) -> Option:
        labels = {plain(option.label): option for option in options}
        if first := next(
            (one for label, one in labels.items() if label.startswith(("Go on a", "Easy"))), None
        ):
            return first
        spoils = [label for label in labels if not label.startswith(("Stop", "Take nothing"))]
        return labels[lots.choice([label for label in spoils if words in label] or spoils)]

    # Fitting foes is slow, so it uses only the first hero of each ruleset.
    hero, scenario = next(hero for hero in ready_made() if hero.rules == rules), arena(0)
    games = (
        autoplay.play(scenario, hero, seed, pick, steer=CarefulPlayer(Experience(), False).steer)
        for seed in range(runs)
    )
    return mean(int(played.game.state.variables["wins"]) for played in games)


def main(runs: int) -> None:
    garbage_collector.relax()
    print(f"| | {' | '.join(_SPOILS)} |\n|{'---|' * (len(_SPOILS) + 1)}")
    for rules, entry in RULESETS.items():
        cells = (f"{wins_with(words, rules, runs):.1f}" for words in _SPOILS.values())
        print(f"| {entry.title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
