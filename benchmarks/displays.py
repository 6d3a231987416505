"""Finds a display for the window: the user's own, or else Xvfb, or else SDL's dummy driver."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """Yield the environment variables that select the display."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield {}
    elif not shutil.which("Xvfb"):
        yield {"SDL_VIDEODRIVER": "dummy"}
    else:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                yield {"DISPLAY": f":{server.stdout.readline().strip()}"}
            finally:
                server.terminate()
