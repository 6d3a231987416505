"""Times `longodds` from the start of its process to its first frame, with 100 scenarios installed.

usage: uv run python -m benchmarks.first_frame [RUNS]

With no display it starts Xvfb, or failing that uses SDL's dummy driver. It also times opening the library.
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
from benchmarks.timing import time_fixed_loop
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


def install(folder: Path) -> None:
    """Install copies of the built-in scenarios, each with its own title and id, up to `INSTALLED` in all."""
    shipped = sorted(path for path in SCENARIOS.iterdir() if path.is_dir())
    for number, original in zip(range(INSTALLED - len(shipped)), cycle(shipped)):
        copy = shutil.copytree(original, folder / f"{original.name}-{number}")
        for file in copy.glob("*.story"):
            text = re.sub(r"(?m)^(Title|Id|Next): .*", rf"\g<0>-{number}", file.read_text(encoding="utf-8"))
            file.write_text(text, encoding="utf-8")


def launch(environment: dict[str, str]) -> tuple[str, float, float]:
    """Start the game, and return the video driver, the seconds to the first frame, and those to open the
    library.
    """
    began = time.perf_counter()
    command = [sys.executable, "-c", PROBE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as game:
        driver = game.stdout.readline().strip()
        seconds = time.perf_counter() - began
        library, count = game.stdout.read().split()
    assert int(count) == INSTALLED
    return driver, seconds, float(library)


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as home, display() as shown_on:
        install(Path(home, "scenarios"))
        environment = {**os.environ, **shown_on, "LONGODDS_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        launch(environment)  # This caches the bytecode, as on any launch but the first.
        before = time_fixed_loop()
        drivers, first, library = zip(*(launch(environment) for _ in range(runs)), strict=True)
    print(
        f"first frame with {INSTALLED} scenarios, {runs} runs on {drivers[0]}: "
        f"median {statistics.median(first):.2f} s, slowest {max(first):.2f} s; "
        f"the library opens in {statistics.median(library):.2f} s "
        f"(the loop took {before:.2f} s before and {time_fixed_loop():.2f} s after)"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
