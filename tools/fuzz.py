"""Feeds damaged files to the game, and reports each traceback and hang with its seed.

usage: python -m tools.fuzz [SECONDS] [--seed N] [--kind KIND]

The cases run in a second process, so that the watchdog can end one that hangs inside C code.
"""

import argparse
import multiprocessing
import os
import secrets
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path
from time import monotonic

_KINDS = ("story", "fight", "part", "map", "twine")
_CASE_TIMEOUT = 10  # One case may take this many seconds.
_START_TIMEOUT = 60


def _work(folder: Path, connection: Connection) -> None:
    os.environ |= {
        "LONGODDS_HOME": str(folder),
        "SDL_VIDEODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    # This lets `python tools/fuzz.py` find the package.
    sys.path.insert(0, str(Path(__file__).parent.parent))
    from tools.fuzz_cases import Cases

    cases = Cases(folder)
    connection.send("ready")
    while True:
        kind, seed = connection.recv()
        try:
            connection.send((getattr(cases, kind)(seed), ""))
        except Exception:
            connection.send(("crashed", traceback.format_exc(limit=-4)))


class Worker:
    def __init__(self, folder: Path) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_work, args=(folder, theirs), daemon=True)
        self.process.start()
        theirs.close()
        if not self.connection.poll(_START_TIMEOUT):
            raise SystemExit("The cases could not be set up.")
        self.connection.recv()

    def try_case(self, kind: str, seed: int) -> tuple[str, str]:
        """Run one case, and return its outcome and, for a failure, the text to show."""
        self.connection.send((kind, seed))
        try:
            return (
                self.connection.recv()
                if self.connection.poll(_CASE_TIMEOUT)
                else ("hung", f"No answer in {_CASE_TIMEOUT} s.")
            )
        except EOFError:
            return "died", "The process ended."

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("seconds", nargs="?", type=float, default=60)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="of the first case")
    parser.add_argument("--kind", choices=_KINDS, action="append", help="run only this kind of case")
    arguments = parser.parse_args()
    scratch = Path(tempfile.mkdtemp(prefix="longodds-fuzz-"))
    (folder := scratch / "cases").mkdir()
    counts, shown = {kind: Counter[str]() for kind in arguments.kind or _KINDS}, set[str]()
    worker, seed, until = Worker(folder), arguments.seed, monotonic() + arguments.seconds
    while monotonic() < until:
        for kind in counts:
            outcome, details = worker.try_case(kind, seed)
            counts[kind][outcome] += 1
            where = details.rstrip().rpartition("\n")[0] or f"{kind} {seed}"
            if details and where not in shown:
                shown.add(where)
                kept = shutil.copytree(folder, scratch / f"{kind}-{seed}")
                print(f"{kind} {seed} {outcome}; its files are in {kept}\n{details[-1500:]}", flush=True)
            if outcome in ("hung", "died"):
                worker.stop()
                worker = Worker(folder)
        seed += 1
    worker.stop()
    shutil.rmtree(folder if shown else scratch)
    print(f"seeds {arguments.seed} to {seed - 1}")
    for kind, count in counts.items():
        print(
            f"{kind}: {count.total():,} cases;", ", ".join(f"{n:,} {what}" for what, n in count.most_common())
        )
    return int(bool(shown))


if __name__ == "__main__":
    sys.exit(main())
