"""Measures the delay from saving a watched story to showing it, and the CPU use of an idle window.

usage: uv run python -m benchmarks.reload
"""

import os
import random
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

import pygame

from benchmarks.displays import display
from game import garbage_collector
from game.author.hot_reload.watch import Watch
from game.frontends.window.hot_reload import HotReload
from game.frontends.window.launch import window
from game.frontends.window.screens.menus.title import TitleScreen
from game.platform.paths import SCENARIOS
from game.session.player import guest
from game.session.setup import Setup

SAVES = 12
IDLE_SECONDS = 4  # The idle window is measured for this many seconds.


def edit(reloader: HotReload, file: Path) -> None:
    time.sleep(1)
    began = time.process_time()
    time.sleep(IDLE_SECONDS)
    idle = (time.process_time() - began) / IDLE_SECONDS
    delays = []
    for number in range(SAVES):
        time.sleep(random.uniform(0.2, 0.45))
        shown = reloader.story
        with file.open("a", encoding="utf-8") as out:
            out.write(f"// {number}\n")
        saved = time.perf_counter()
        while reloader.story is shown or reloader.app.stale:
            time.sleep(0.002)
        delays.append(time.perf_counter() - saved)
    median, slowest = statistics.median(delays), max(delays)
    print(f"{file.parent.name}: median {median:.2f} s, slowest {slowest:.2f} s; still, {idle:.1%} of a core")
    pygame.event.post(pygame.Event(pygame.QUIT))  # Only the loop's own thread may close its screens.


def main() -> None:
    for name in ("the-goose-assize", "the-upland-names"):
        with tempfile.TemporaryDirectory() as temporary, window(Setup()) as app:
            folder = shutil.copytree(SCENARIOS / name, Path(temporary, name))
            app.push(TitleScreen(app))
            reloader = HotReload(app, Watch(folder, guest(None).hero, Setup(), patient=True))
            reloader.start()
            threading.Thread(target=edit, args=(reloader, min(folder.glob("*.story"))), daemon=True).start()
            app.run()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, display() as shown_on:
        os.environ.update(shown_on, LONGODDS_HOME=home)
        garbage_collector.relax()  # The `longodds` command does the same.
        main()
