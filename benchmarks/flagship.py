"""Measures the CPU time of opening and proving Sixty Days, the largest adventure.

usage: uv run python -m benchmarks.flagship [RUNS: 9]
"""

import os
import statistics
import sys
import tempfile

from benchmarks.displays import display
from benchmarks.timing import LONGODDS, timed

NAME = "sixty-days"
# This runs the real entry point as far as the library, and there chooses the adventure.
PROBE = f"""
import os, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.frontends.window.app import App
def run(app):
    import pygame
    while type(app.screen).__name__ != "LibraryScreen":
        app.frame(0)
        keys = (pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        app.frame(0, *keys)
    key = next(entry.key for entry in app.screen.library.view().entries if entry.key.endswith("{NAME}"))
    began = time.process_time()
    app.screen.choose(key)
    app.redraw()
    app.frame(0)
    assert app.screen.in_game
    print("opened in", time.process_time() - began)
App.run = run
from game.cli import main
raise SystemExit(main([]))
"""


def run(*command: object) -> tuple[float, float, str]:
    """Run the command with an empty player's folder, so that there is no game to continue."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        result = timed(*command)
    if result.code:
        sys.exit(result.output)
    return result.processor, result.megabytes, result.output


def tell(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s", flush=True)


def main(runs: int) -> None:
    with display() as shown_on:
        os.environ.update(shown_on)
        # The first run caches the bytecode, as on any launch but the first.
        _, *outputs = (run(sys.executable, "-c", PROBE)[2] for _ in range(runs + 1))
    opened = [float(output.partition("opened in")[2].split()[0]) for output in outputs]
    tell("in the window, from choosing it in the library to its first page", opened)
    _, *played = (run(*LONGODDS, "play", NAME, "--json")[0] for _ in range(runs + 1))
    tell("the whole process of play --json, to its first page and out", played)
    seconds, megabytes, verdicts = zip(*(run(*LONGODDS, "check", NAME) for _ in range(3)), strict=True)
    tell(f"the whole process of check, in {max(megabytes):.0f} MB", list(seconds))
    print(verdicts[0].splitlines()[-1])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9)
