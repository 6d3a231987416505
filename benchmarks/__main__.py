"""Runs every benchmark, or those that are named, each in a process of its own.

usage: uv run python -m benchmarks [NAME...]
       uv run python -m benchmarks adventures [STORY...] [--games N]
"""

import subprocess
import sys
from pathlib import Path

from benchmarks.timing import time_fixed_loop

NAMES = (
    "ink",
    "limits",
    "first_frame",
    "frames",
    "music",
    "saves",
    "reload",
    "flagship",
    "editor",
    "prover",
    "fights",
    "tactics",
    "large_maps",
    "web",
    "generator",
    "expeditions",
    "arena",
    "adventures",
)


def main(names: list[str]) -> int:
    arguments: list[str] = []
    if names[:1] == ["adventures"] and not set(names) <= set(NAMES):
        names, arguments = names[:1], names[1:]
    if unknown := [name for name in names if name not in NAMES]:
        sys.exit(f"There is no benchmark called {unknown[0]}. There are {', '.join(NAMES)}.")
    failed = False
    for name in names or NAMES:
        print(f"\n## {name} (a fixed loop takes {time_fixed_loop():.2f} s)\n", flush=True)
        command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
        failed |= subprocess.run(command, cwd=Path(__file__).parent.parent).returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
