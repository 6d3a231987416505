"""Measures what a tune and a bed cost while they play through SDL's silent driver, which mixes in real time.

usage: uv run python -m benchmarks.music
"""

import os
import sys
import time

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game.content.assets import ASSETS
from game.frontends.window.audio.music import MusicPlayer


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1024**2 if sys.platform == "darwin" else 1024
    )


def main() -> None:
    sys.modules["numpy"] = None  # The decoder imports numpy if it can, and a player's copy has none.
    player, before = MusicPlayer(), peak_megabytes()
    stages = (
        ("starting", "title", "wind", 3),
        ("changing both", "fight", "rain", 2),
        ("a still page", "fight", "rain", 20),
    )
    for stage, tune, bed, seconds in stages:
        files = ASSETS / "music" / f"{tune}.ogg", ASSETS / "music" / f"{bed}.ogg"
        began, used, call, late = time.perf_counter(), time.process_time(), 0.0, 0.0
        while (frame := time.perf_counter()) < began + seconds:
            player.update(*files, 70, 70)
            call = max(call, time.perf_counter() - frame)
            time.sleep(0.01)  # The idle window looks for events this often.
            late = max(late, time.perf_counter() - frame - 0.01)
        share = (time.process_time() - used) / (time.perf_counter() - began)
        print(
            f"{stage}: {share:.1%} of a core, longest call {call * 1e3:.1f} ms,",
            f"latest wake {late * 1e3:.1f} ms",
        )
    print(f"peak memory: {peak_megabytes() - before:.0f} MB more")
    player.close()


if __name__ == "__main__":
    main()
