"""Times `longodds` from the start of its process to its first frame, with 100 scenarios installed.

usage: uv run python -m benchmarks.first_frame [RUNS]

With no display it starts Xvfb, or failing that uses SDL's dummy driver. It takes turns with a bare pygame
window, and also times opening the library.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from benchmarks.displays import display
from game.platform.paths import SCENARIOS

INSTALLED = 100
# This runs the real entry point, reports the first frame, and then opens the library as a player would.
PROBE = """
import os, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
from game.frontends.window.app import App
def run(app):
    app.frame(0)
    print(pygame.display.get_driver(), flush=True)
    while type(app.screen).__name__ != "LibraryScreen":
        began = time.perf_counter()
        keys = (pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        app.frame(0, *keys)
    print(time.perf_counter() - began, sum(entry.suggested for entry in app.screen.library.view().entries))
App.run = run
from game.cli import main
raise SystemExit(main([]))
"""
# This is the least that any pygame program must do to show a frame of the same size.
BARE = """
import os
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 720)).fill("white")
pygame.display.flip()
print(pygame.display.get_driver(), flush=True)
"""


def install(folder: Path) -> None:
    """Install copies of the built-in scenarios, each with its own title and id, up to `INSTALLED` in all."""
    shipped = sorted(path for path in SCENARIOS.iterdir() if path.is_dir())
    for number, original in zip(range(INSTALLED - len(shipped)), cycle(shipped)):
        copy = shutil.copytree(original, folder / f"{original.name}-{number}")
        for file in copy.glob("*.story"):
            text = re.sub(r"(?m)^(Title|Id|Next): .*", rf"\g<0>-{number}", file.read_text(encoding="utf-8"))
            file.write_text(text, encoding="utf-8")


def launch(program: str, environment: dict[str, str]) -> tuple[str, float, list[str]]:
    """Run the program. Return the video driver, the seconds to the first frame, and what it prints later."""
    began = time.perf_counter()
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as game:
        driver = game.stdout.readline().strip()
        seconds = time.perf_counter() - began
        return driver, seconds, game.stdout.read().split()


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as home, display() as shown_on:
        install(Path(home, "scenarios"))
        environment = {**os.environ, **shown_on, "LONGODDS_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        launch(PROBE, environment)  # This caches the bytecode, as on any launch but the first.
        turns = [(*launch(PROBE, environment), launch(BARE, environment)[1]) for _ in range(runs)]
    drivers, first, later, bare = zip(*turns, strict=True)
    assert all(int(count) == INSTALLED for _, count in later)
    ours, theirs = statistics.median(first), statistics.median(bare)
    print(
        f"first frame with {INSTALLED} scenarios, {runs} runs on {drivers[0]}: "
        f"median {ours:.3f} s, slowest {max(first):.3f} s; "
        f"a bare pygame window {theirs:.3f} s, so {ours / theirs:.2f} times that; "
        f"the library opens in {statistics.median(float(seconds) for seconds, _ in later):.2f} s"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
