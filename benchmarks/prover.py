"""The time and memory of `longodds check`, the whole process, on the shipped adventures and on any others.

usage: uv run python benchmarks/prover.py [STORY...]
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from game.content.places import SCENARIOS


def row(story: Path) -> str:
    began = time.perf_counter()
    command = [sys.executable, "-m", "game", "check", str(story), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    seconds, traps = time.perf_counter() - began, [each for each in report["problems"] if "path" in each]
    trapped = f"a trap, {len(traps[0]['path'])} choices in" if traps else "not proved"
    verdict = "proved" if report["proved"] else trapped
    return (
        f"| {story.name} | {report['scenes']} | {verdict} | {seconds:.1f} s | {usage.ru_maxrss // 1024} MB |"
    )


if __name__ == "__main__":
    print("| story | scenes | verdict | time | memory |\n|---|---|---|---|---|")
    for each in (*map(Path, sys.argv[1:]), *sorted(SCENARIOS.iterdir())):
        print(row(each), flush=True)
