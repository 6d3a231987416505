"""Measures choices a second on one core, choosing as bench_inkjs.js does, and prints one JSON line.

usage: uv run python -m benchmarks.choices STORY

Each choice includes listing the options with their labels and exact odds, taking the step, and narrating the
result. Accepting a roll, where a narrator point is offered, is timed but is not counted as a choice.
"""

import json
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game import garbage_collector
from game.compiler.read_scenario import read_scenario
from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.commands import Accept
from game.engine.options import options
from game.engine.state import World
from game.engine.step import start, step
from game.rules.dice import Dice
from game.story.scenario import Scenario
from game.story.text import plain
from game.views.narration.narrator import narrate
from game.views.narration.passages import as_text

WARM_UP, CHOICES = 1000, 20_000


def pages(scenario: Scenario) -> Iterator[object]:
    hero, seed = ready_made()[0], 1
    world = World(scenario, ruleset(hero.rules))
    while True:
        state, events = start(world, hero, Dice(seed))
        while not state.ending:
            offered = options(world, state)
            prose = [as_text(passage) for event in events if (passage := narrate(world.rules, event))]
            yield prose, [(plain(option.label), option.chance) for option in offered]
            seed = seed * 48271 % 2147483647
            state, events = step(world, state, offered[seed % len(offered)].command)
            if state.request:
                state, more = step(world, state, Accept())
                events += more


if __name__ == "__main__":
    garbage_collector.relax()  # The `longodds` command does the same.
    began = time.perf_counter()
    playing = pages(read_scenario(Path(sys.argv[1])))
    reading = time.perf_counter() - began
    sum(1 for _ in islice(playing, WARM_UP))
    began = time.perf_counter()
    made = sum(1 for _ in islice(playing, CHOICES))
    print(json.dumps({"choices_per_s": round(made / (time.perf_counter() - began)), "reading_s": reading}))
