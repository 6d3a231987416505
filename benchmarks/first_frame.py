"""Times `longodds` from the start of its process to its first frame on the display.

usage: uv run python benchmarks/first_frame.py [RUNS]
"""

import statistics
import subprocess
import sys
import time

# The real entry point, which reports and stops as soon as its first frame is shown.
PROBE = """
import os
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
flip = pygame.display.flip
def first_flip():
    flip()
    print(pygame.display.get_driver(), flush=True)
    os._exit(0)
pygame.display.flip = first_flip
from game.cli import main
raise SystemExit(main([]))
"""


def main() -> None:
    seconds = []
    for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 20):
        start = time.perf_counter()
        done = subprocess.run([sys.executable, "-c", PROBE], stdout=subprocess.PIPE, text=True, check=True)
        seconds.append(time.perf_counter() - start)
    median, slowest = statistics.median(seconds), max(seconds)
    print(f"{len(seconds)} runs on {done.stdout.strip()}: median {median:.2f} s, slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
