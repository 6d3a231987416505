"""Measures the CPU time and memory of `longodds check` on hard stories and on the built-in ones.

usage: uv run python -m benchmarks.prover [STORY...]
"""

import json
import sys
import tempfile
from collections.abc import Callable
from itertools import product
from pathlib import Path

from benchmarks.stories import gen_hubs, gen_shapes
from benchmarks.timing import LONGODDS, timed
from game.platform.paths import SCENARIOS

SHAPES: dict[str, Callable[[bool], str]] = {
    "questions": lambda trap: gen_shapes.questions(30, trap),
    "door": lambda trap: gen_shapes.door(24, trap),
    "hubs": lambda trap: "\n".join(gen_hubs.story(trap)),
    "gamebook": lambda trap: gen_shapes.gamebook(1000, trap),
}


def row(story: Path) -> str:
    checked = timed(*LONGODDS, "check", story, "--json")
    report = json.loads(checked.output)
    traps = [problem for problem in report["problems"] if "path" in problem and problem["level"] == "error"]
    trapped = f"a trap, {len(traps[0]['path'])} choices in" if traps else "not proved"
    verdict = "proved" if report["proved"] else trapped
    cost = f"{checked.processor:.1f} s | {checked.megabytes:.0f} MB"
    return f"| {story.stem} | {report['scenes']} | {verdict} | {cost} |"


def main() -> None:
    print("| story | scenes | verdict | time | memory |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        made = []
        for (name, story), trap in product(SHAPES.items(), (False, True)):
            made.append(Path(folder, f"{name}{'-with-a-trap' * trap}.story"))
            made[-1].write_text(story(trap), encoding="utf-8")
        made.append(Path(folder, "maze.story"))
        made[-1].write_text(gen_shapes.maze(1000), encoding="utf-8")
        for path in [*map(Path, sys.argv[1:])] or (*made, *sorted(SCENARIOS.iterdir())):
            print(row(path), flush=True)


if __name__ == "__main__":
    main()
