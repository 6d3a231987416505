"""Measures the CPU time and memory that the whole process takes to refuse a story past each limit.

usage: uv run python -m benchmarks.limits
"""

import os
import sys
import tempfile
from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path

from benchmarks.timing import LONGODDS, timed

PROSE = "The tide goes out past the *last* of the posts, {if n > 1: again | at last}, and {hero} waits. " * 4
PLAIN = "The tide goes out past the last of the posts, and the ferry waits. "
LAST_LINES = [f"\n@end other: {{{10**16}}}"]
_MAP = (
    '<map orientation="orthogonal" width="1001" height="1001" tilewidth="8" tileheight="8">'
    '<layer width="1001" height="1001"><data encoding="csv">{}0</data></layer></map>'
)
# Stories are written a line at a time, since a child's reported peak memory is never less than its parent's.
READ: dict[str, Iterable[str]] = {
    "10 MB, in a 40 MB story": chain((f"# S{n}\n{PROSE}\n-> S0\n" for n in range(99_000)), LAST_LINES),
    "200,000 lines, in 5 million": chain(["# A\n"], repeat("a\n", 4_999_000), LAST_LINES),
    "20,000 scenes": (f"# S{n}\nOn.\n* On -> S0\n" for n in range(20_001)),
    "200,000 marks": ("# A\n", "*a* " * 2_000_000),
    "2 million characters in directives": chain(["# A\n"], repeat(f"@if 1{' + 1' * 150}\n", 16_000)),
    "50 levels of blocks": ("# A\n", *(f"{' ' * n}@if yes\n" for n in range(2000))),
    "50 levels of braces": ("# A\n", "{if yes: " * 100_000, "}" * 100_000, "\n@end other"),
    "50 levels of brackets": ("# A\n@if ", "(" * 150, "yes", ")" * 150, "\n  Yes.\n@end other"),
    "a number written past 10^15": ("@var n = ", "9" * 10_000, "\n# A\n@end other"),
    "a map of 1,000 × 1,000": ("# A\n@fight minion on large.tmx\n@end other",),
}
# These are just within the limits that are counted first, so they are read as far as their last lines.
LATE: dict[str, Iterable[str]] = {
    "20,000 scenes in 9 MB": chain(
        (f"# S{n}\n{PLAIN * 6}\n* Go to {n} -> S{n // 2}\n* Leave {n} -> S0\n" for n in range(20_000)),
        LAST_LINES,
    ),
    "200,000 lines of choices": chain(["# A\n"], (f"* Go to {n} -> A\n" for n in range(199_990)), LAST_LINES),
    "200,000 braces": chain(
        ["@var n = 0\n# A\n"], (f"{{if n > {n}: a}} " for n in range(199_990)), LAST_LINES
    ),
    "2 million characters of sums": chain(
        ["@var n = 0\n# A\n"], (f"@set n = {n}{'+n' * 190}\n" for n in range(5000)), LAST_LINES
    ),
    "200,000 lines that start with a stray *": chain(
        ["# A\n"], (f"*a{n}\n" for n in range(199_990)), LAST_LINES
    ),
}
PLAYED: dict[str, Iterable[str]] = {
    "50 levels of @call": ("# A\n@call B\n@end other\n# B\n@call B\n@return",),
    "a sum past 10^15": ("@var n = 2\n# A\n@set n = n * n\n@if n > 0\n  -> A\n@end other",),
    "100,000 steps": ("@var n = 0\n# A\n@set n += 1\n@if n > 0\n  -> A\n@end other",),
    "100,000 steps of prose": (f"@var n = 0\n# A\n{PROSE}\n-> B\n# B\n{PROSE}\n-> A",),
    "100,000 steps of notes": ("# A\n@note Visit {visits}\n-> A",),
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
        cells.append(f"{result.processor:.2f} s, {result.megabytes:.0f} MB")
    print(f"| {what} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print("| past the limit of | `play` | `check` |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["LONGODDS_HOME"] = temporary
        story = Path(temporary, "limit.story")
        Path(temporary, "large.tmx").write_text(_MAP.format("0," * (1001**2 - 1)), encoding="utf-8")
        late = {f"a number, at the end of {what}": lines for what, lines in LATE.items()}
        for what, lines in (READ | PLAYED | late).items():
            with story.open("w", encoding="utf-8") as file:
                file.writelines(lines)
            measure(what, story, {"play": ("--json", "--seed=1", "--rule=narrator-points=off"), "check": ()})


if __name__ == "__main__":
    main()
