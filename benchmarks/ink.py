"""Compares Long Odds with inkjs 2.4.0, on one story written for both, at 1,000 and 10,000 scenes.

usage: uv run python -m benchmarks.ink [ROUNDS: 5]

It needs Node.js, and installs inkjs with npm in a temporary folder. The two take turns, and each figure is
the median of its rounds. Times are by the clock, so run nothing else meanwhile. inkjs is timed inside its
process, and our reading and checking is timed as a whole process.
"""

import json
import os
import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.timing import LONGODDS, Timed, timed

HERE = Path(__file__).parent
SMALL, LARGE = 1000, 10_000

Figures = dict[str, float]


def run_or_exit(*command: object) -> Timed:
    result = timed(*command)
    if result.code:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.output}")
    return result


def run_for_json(*command: object) -> Any:
    return json.loads(run_or_exit(*command).output.splitlines()[-1])


def install_inkjs(folder: Path) -> bool:
    if not ((npm := shutil.which("npm")) and shutil.which("node")):
        print("inkjs is left out, because it needs Node.js and npm.")
        return False
    run_or_exit(npm, "install", "--prefix", folder, "inkjs@2.4.0")
    os.environ["NODE_PATH"] = str(folder / "node_modules")
    return True


def race(folder: Path, rounds: int, with_inkjs: bool) -> Figures:
    story, inkjs = folder / "story.story", ("node", HERE / "bench_inkjs.js")
    runs: dict[str, list[float]] = defaultdict(list)
    for _ in range(rounds):
        checked = run_or_exit(*LONGODDS, "check", "--quick", story)
        runs["our seconds"].append(checked.seconds)
        runs["our memory"].append(checked.megabytes)
        if with_inkjs:
            compiled = run_for_json(*inkjs, "compile", folder)
            runs["ink seconds"].append(compiled["compile_ms"] / 1000)
            runs["ink memory"].append(compiled["peak_mb"])
            runs["ink choices"].append(run_for_json(*inkjs, "play", folder)["choices_per_s"])
        played = run_for_json(sys.executable, "-m", "benchmarks.choices", story)
        runs["our choices"].append(played["choices_per_s"])
        runs["our reading for play"].append(played["reading_s"])
    return defaultdict(
        lambda: float("nan"), {name: statistics.median(values) for name, values in runs.items()}
    )


def print_table(figures: dict[int, Figures]) -> None:
    print("| | scenes | inkjs | Long Odds | times as good |\n|---|---|---|---|---|")
    for what, name, form in (
        ("from source to checked", "seconds", "{:.2f} s"),
        ("peak memory for that", "memory", "{:.0f} MB"),
        ("choices a second", "choices", "{:,.0f}"),
    ):
        for scenes, measured in figures.items():
            ink, ours = measured[f"ink {name}"], measured[f"our {name}"]
            lead = ours / ink if name == "choices" else ink / ours
            print(f"| {what} | {scenes:,} | {form.format(ink)} | {form.format(ours)} | {lead:.1f} |")
    time, memory = (figures[LARGE][name] / figures[SMALL][name] for name in ("our seconds", "our memory"))
    print(f"\nReading the larger story for play takes {figures[LARGE]['our reading for play']:.2f} s.")
    print(f"Ten times the scenes take us {time:.1f} times the time and {memory:.1f} times the memory.")


def print_playtest(story: Path) -> None:
    one, two = (
        run_or_exit(*LONGODDS, "playtest", story, "--seed", 1, "--jobs", jobs).seconds for jobs in (1, 2)
    )
    print(
        f"playtest, the whole process: {one:.1f} s on one core and {two:.1f} s on two, {one / two:.2f} times."
    )


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["LONGODDS_HOME"] = temporary
        folders = {scenes: Path(temporary, str(scenes)) for scenes in (SMALL, LARGE)}
        for scenes, folder in folders.items():
            run_or_exit(sys.executable, HERE / "stories" / "gen_story.py", scenes, folder)
        with_inkjs = install_inkjs(Path(temporary))
        run_or_exit(
            *LONGODDS, "check", "--quick", folders[SMALL] / "story.story"
        )  # This caches the bytecode.
        print_table({scenes: race(folder, rounds, with_inkjs) for scenes, folder in folders.items()})
        print_playtest(folders[LARGE] / "story.story")
        helps = [run_or_exit(*LONGODDS, "--help").processor for _ in range(20)]
        print(f"--help, 20 runs: median {statistics.median(helps):.2f} s, slowest {max(helps):.2f} s.")


if __name__ == "__main__":
    main()
