"""Measures the time and memory that the whole process takes to refuse a story past each limit.

usage: uv run python -m benchmarks.limits
"""

import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from benchmarks.timing import LONGODDS, timed

PROSE = "The tide goes out past the *last* of the posts, {if n > 1: again | at last}, and {hero} waits. " * 4
_MAP = (
    '<map orientation="orthogonal" width="1001" height="1001" tilewidth="8" tileheight="8">'
    '<layer width="1001" height="1001"><data encoding="csv">{}0</data></layer></map>'
)
# Stories are written a line at a time, since a child's reported peak memory is never less than its parent's.
READ: dict[str, Iterable[str]] = {
    "50 MB of story": (f"# S{n}\n{PROSE * 2}\n-> S0\n" for n in range(66_000)),
    "100,000 scenes": (f"# S{n}\n{PROSE}\n* On -> S0\n" for n in range(100_001)),
    "50 levels of blocks": ("# A\n", *(f"{' ' * n}@if yes\n" for n in range(2000))),
    "50 levels of braces": ("# A\n", "{if yes: " * 100_000, "}" * 100_000, "\n@end other"),
    "50 levels of brackets": ("# A\n@if ", "(" * 150, "yes", ")" * 150, "\n  Yes.\n@end other"),
    "a number written past 10^15": ("@var n = ", "9" * 10_000, "\n# A\n@end other"),
    "a map of 1,000 × 1,000": ("# A\n@fight minion on large.tmx\n@end other",),
}
PLAYED: dict[str, Iterable[str]] = {
    "50 levels of @call": ("# A\n@call B\n@end other\n# B\n@call B\n@return",),
    "a sum past 10^15": ("@var n = 2\n# A\n@set n = n * n\n@if n > 0\n  -> A\n@end other",),
    "100,000 steps": ("@var n = 0\n# A\n@set n += 1\n@if n > 0\n  -> A\n@end other",),
    "100,000 steps of prose": (f"@var n = 0\n# A\n{PROSE}\n-> B\n# B\n{PROSE}\n-> A",),
    "100,000 steps of rolls": ("# A\n@check stealth vs easy\n-> A",),
    "100 fights": ("# A\n@fight 12 x minion, 12 x brute\n@when round 1\n  @stop won\n-> A",),
    "100,000 steps round 1,000 scenes": (f"# S{n}\nOn.\n-> S{(n + 1) % 1000}\n" for n in range(1000)),
    "100,000 steps behind 20 choices": ("# A\n", "* On -> B\n" * 20, "# B\nRound.\n-> B"),
}


def measure(what: str, story: Path, commands: dict[str, tuple[str, ...]]) -> None:
    cells = []
    for name, flags in commands.items():
        result = timed(*LONGODDS, name, story, *flags, replies="1\n" * 20)
        if result.code != 1 or "Traceback" in result.output:
            sys.exit(f"{what} was not refused by {name}:\n{result.output[-2000:]}")
        cells.append(f"{result.seconds:.2f} s, {result.megabytes:.0f} MB")
    print(f"| {what} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print("| past the limit of | `play` | `check` |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["LONGODDS_HOME"] = temporary
        story = Path(temporary, "limit.story")
        Path(temporary, "large.tmx").write_text(_MAP.format("0," * (1001**2 - 1)), encoding="utf-8")
        for what, lines in (READ | PLAYED).items():
            with story.open("w", encoding="utf-8") as file:
                file.writelines(lines)
            measure(what, story, {"play": ("--json", "--seed=1", "--rule=narrator-points=off"), "check": ()})


if __name__ == "__main__":
    main()
