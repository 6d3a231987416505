"""Measures how long a frame takes to update and draw at 1920 × 1080, and the CPU use of an idle page.

usage: uv run python -m benchmarks.frames [story | pictures | exploring | fight | simu-fight | crowd]

It plays through the real loop with SDL's dummy driver, so sending the picture to a monitor is not counted.
Times are the thread's own CPU time. A shared machine's speed can vary twofold, so it also times a fixed loop.
"pictures" turns to a new plate every second, with music. Plates are read on another thread, so it keeps to
60 frames a second and also gives the slowest frame by the clock, which counts any wait for that thread.
"""

import os
import shutil
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable
from pathlib import Path
from random import Random
from threading import Timer

from game.session.commands import PickOption

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from benchmarks.timing import time_fixed_loop
from game import garbage_collector
from game.compiler.read_scenario import read_scenario
from game.content.assets import ASSETS
from game.content.hero_files import ready_made
from game.frontends.window.app import App
from game.frontends.window.input.hurried_presses import PAUSE
from game.frontends.window.launch import window
from game.frontends.window.screens.menus.title import TitleScreen
from game.frontends.window.screens.play.fighting.fight_screen import FightScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.screens.play.start_game import start_game
from game.session.player import Player
from game.session.setup import Setup
from tools.sketch_map import sketch_to_tmx

FRAMES, PACED_FRAMES, STEPS, SIDE = 3000, 1200, 2000, 100
PROSE = (
    "The tide goes out past the last of the posts, and the harbourmaster writes down how far it went. " * 3
)
PLATES = tomllib.loads((ASSETS / "plates" / "plates.toml").read_text(encoding="utf-8"))
STORIES = {
    "story": f"@var n = 0\n# Quay\n@set n += 1\nDay {{n}}. {PROSE}\n* Wait -> Quay\n"
    "* Slip past\n  @check stealth vs medium\n  -> Quay\n",
    "pictures": "".join(
        f"# Page {n}\n@image {plate}\n@music calm\n@person Sleath, face clerk: The assessor\n"
        f"Sleath waits. {PROSE}\n* Go on -> Page {(n + 1) % len(PLATES)}\n* Stop\n  @end other\n"
        for n, plate in enumerate(PLATES)
    ),
    "exploring": "# Town\n@explore town.tmx\n# End\n* Back -> Town\n",
    "fight": "# Yard\n@fight brute, 3 x minion, skirmisher on town.tmx\n@won\n  -> Rest\n@lost\n  -> Rest\n"
    "# Rest\n@heal 99\n* Again -> Yard\n",
    "crowd": "# Yard\n@fight 5 x minion, 2 x soldier, brute, beast, skirmisher, schemer, mystic\n@won\n"
    "  -> Rest\n@lost\n  -> Rest\n# Rest\n@heal 99\n* Again -> Yard\n",
}
STORIES["simu-fight"] = STORIES["fight"]
DIRECTIONS = (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP)


def draw_town(folder: Path) -> None:
    rng = Random(1)
    rows = [rng.choices(".,o~#", (84, 5, 4, 2, 5), k=SIDE) for _ in range(SIDE)]
    rows[50][48:58], rows[2][2] = "@......!!!", "A"
    picture = "\n".join(map("".join, rows))
    sketch = f'style = "woods"\nmap = """\n{picture}\n"""\n[legend]\nA = {{ place = "Gate", scene = "End" }}'
    (folder / "town.tmx").write_text(sketch_to_tmx(sketch), encoding="utf-8")
    for file in (ASSETS / "tiles").glob("longodds-ink.*"):
        shutil.copy(file, folder)


def press(key: int) -> list[pygame.Event]:
    return [pygame.Event(kind, key=key, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def take_turn(app: App, frame: int, gap: int) -> list[pygame.Event]:
    """Point at a new square ten times a second, and every `gap` frames ask for the hint or take it."""
    assert isinstance(app.screen, FightScreen) and app.screen.selection
    if not frame % gap:
        return press(pygame.K_h)
    if frame % 6:
        return []
    (x, y), rng = app.screen.selection.square, Random(frame)
    box = app.screen.board.view.box_of((x + rng.randint(-4, 4), y + rng.randint(-4, 4)))
    return [
        pygame.Event(pygame.MOUSEMOTION, pos=app.canvas.pixels(box).center, rel=(0, 0), buttons=(0, 0, 0))
    ]


def frames(app: App, next_key: Callable[[], int], gap: int) -> list[float]:
    """Return sorted frame times.

    Every frame is drawn, with a key press every `gap` frames once the dice stop.
    """
    times: list[float] = []
    while len(times) < FRAMES:
        assert isinstance(app.screen, PlayScreen)
        events = [] if app.screen.playback.busy or len(times) % gap else press(next_key())
        if getattr(app.screen, "selection", None):
            events = take_turn(app, len(times), gap)
        # Otherwise a move that could lose the fight would be ignored as hurried.
        app.hurry.wait(PAUSE * (gap >= 60))
        app.stale, start = True, time.thread_time()
        app.frame(1 / 60, *events)
        times.append(time.thread_time() - start)
    return sorted(times)


def page_turns(app: App) -> str:
    """Turn a page every second, in real time."""
    used, waited = [], []
    for frame in range(PACED_FRAMES):
        app.hurry.wait(PAUSE)
        app.stale, began, start = True, time.perf_counter(), time.thread_time()
        app.frame(1 / 60, *(press(pygame.K_1) if frame % 60 == 59 else ()))
        used.append(time.thread_time() - start)
        waited.append(time.perf_counter() - began)
        time.sleep(max(0, 1 / 60 - waited[-1]))
    late = sum(took > 1 / 60 for took in waited)
    by_clock = f"by the clock, slowest {1000 * max(waited):.0f}, and {late} of {len(waited)} over 16.7"
    return f"{summary(sorted(used))}; {by_clock}"


def summary(times: list[float]) -> str:
    median, p99, worst = (1000 * times[int(part * (len(times) - 1))] for part in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, 99 in 100 under {p99:.1f}, slowest {worst:.0f}"


def idle_cpu_share(app: App, seconds: float = 10) -> float:
    app.frame(60)
    while app.screen.do_slow_work():
        pass
    Timer(seconds, pygame.event.post, [pygame.Event(pygame.QUIT)]).start()
    start = time.process_time()
    app.run()
    return (time.process_time() - start) / seconds


def measure(folder: Path, name: str) -> None:
    (file := folder / f"{name}.story").write_text(STORIES[name], encoding="utf-8")
    rng = Random(1)
    with window(Setup({"narrator-points": "off"}, seed=1)) as app:
        app.display.window.size = 1920, 1080
        app.push(TitleScreen(app))
        hero = next(one for one in ready_made()[1:] if (one.rules == "simu") == (name == "simu-fight"))
        start_game(app.screen, read_scenario(file), Player(hero), app.setup)
        app.frame(0)
        playback = app.screen.playback
        while len(playback.session.game.history.steps) < STEPS and name in ("story", "fight", "simu-fight"):
            playback.send(PickOption(rng.choice(range(2 if name == "story" else 1))))
            playback.skip()
            while playback.gate:
                playback.pass_gate()
                playback.skip()
        keys = (pygame.K_1, pygame.K_2, pygame.K_PAGEUP) if name == "story" else (pygame.K_1,)
        way = iter(lambda: rng.choice(DIRECTIONS), 0) if name == "exploring" else None
        strides = (key for direction in way or () for key in [direction] * 12)
        before = time_fixed_loop()
        if name == "pictures":
            took = page_turns(app)
        else:
            took = summary(frames(app, lambda: next(strides) if way else rng.choice(keys), 6 if way else 60))
        took += f" (the loop took {before:.2f} s before and {time_fixed_loop():.2f} s after)"
        print(f"{name}: {took}; a still page uses {idle_cpu_share(app):.1%} of a core")


def main() -> None:
    garbage_collector.relax()  # The `longodds` command does the same.
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        draw_town(Path(home))
        for name in sys.argv[1:] or STORIES:
            measure(Path(home), name)


if __name__ == "__main__":
    main()
