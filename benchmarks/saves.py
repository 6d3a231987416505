"""Measures the time of an autosave, early and late in a long game, and how long that game takes to load.

usage: uv run python -m benchmarks.saves
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from game import garbage_collector
from game.compiler.read_scenario import read_scenario
from game.content.hero_files import ready_made
from game.session.game import Game
from game.session.history import History
from game.session.loading import resume
from game.session.player import Player
from game.session.setup import Setup

STEPS, SCENES, WINDOW = 10_000, 1000, 100
_SCENE = """# Room {n}
@first
  The {n}th room is like the last, but for the smell, and somebody has been at the wainscot with a spoon.
You have come {{steps}} steps, and the lamp is no fuller than it was when you set out.
* Try the door
  @set steps += 1
  @check stealth vs medium
  @complication
    @fight minion
    @lost
    @rest
  -> Room {next}
* Wait
  @again
"""


def _report(what: str, times: list[float], unit: str) -> None:
    print(f"{what}: median {statistics.median(times):.2f} {unit}, slowest {max(times):.2f} {unit}")


def main() -> None:
    costs, record = [], History.record

    def timed(*arguments: object) -> None:
        began = time.perf_counter()
        record(*arguments)  # type: ignore[arg-type]
        costs.append(1000 * (time.perf_counter() - began))

    History.record = timed  # type: ignore[method-assign]
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        scenes = (_SCENE.format(n=n, next=(n + 1) % SCENES) for n in range(SCENES))
        (story := Path(home, "long.story")).write_text("@var steps = 0\n" + "".join(scenes), encoding="utf-8")
        scenario = read_scenario(story)
        game = Game(scenario, Player(ready_made()[0]), Setup(seed=1), keep=True)
        while len(costs) <= STEPS:
            game.take(game.options[0].command)
        for step in (100, STEPS):
            _report(f"autosave near step {step:,}", costs[step - WINDOW + 2 : step + 1], "ms")
        _report("autosave at every step", costs[2:], "ms")
        assert game.history.autosave and game.history.autosave.file
        file, loads = game.history.autosave.file, []
        for _ in range(5):
            began = time.perf_counter()
            assert resume(file, Setup(), scenario).state == game.state
            loads.append(time.perf_counter() - began)
        _report(f"loading {file.stat().st_size / 1e6:.1f} MB", loads, "s")


if __name__ == "__main__":
    garbage_collector.relax()  # The `longodds` command does the same.
    main()
