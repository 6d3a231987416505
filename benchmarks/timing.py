"""Measures the time and memory of a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

LONGODDS = (sys.executable, "-m", "game")


class Timed(NamedTuple):
    seconds: float
    megabytes: float  # This is the peak memory, or NaN on Windows.
    code: int
    output: str
    processor: float  # This is CPU time, which other programs change less. On Windows it is `seconds`.


def timed(*command: object, replies: str = "") -> Timed:
    # Bytecode is cached, as on any launch but the first.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as written:
        given.write(replies.encode())
        given.seek(0)
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdin=given, stdout=written, stderr=written, env=environment
        )
        megabytes, processor = _wait(process)
        seconds = time.perf_counter() - began
        written.seek(0)
        output = written.read().decode(errors="replace")
        return Timed(seconds, megabytes, process.returncode, output, processor or seconds)


def _wait(process: "subprocess.Popen[bytes]") -> tuple[float, float]:
    if sys.platform == "win32":
        process.wait()
        return float("nan"), 0
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024), usage.ru_utime + usage.ru_stime


def time_fixed_loop() -> float:
    """Return the seconds that a fixed loop takes, since a shared machine's speed can vary twofold."""
    began = time.thread_time()
    sum(n * n for n in range(2_000_000))
    return time.thread_time() - began
