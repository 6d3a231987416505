"""The time and memory of `longodds check`, the whole process, on a story that is hard to prove and on ours.

usage: uv run python -m benchmarks.prover [STORY...]
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.stories import gen_hubs
from benchmarks.timing import LONGODDS, timed
from game.content.places import SCENARIOS


def row(story: Path) -> str:
    checked = timed(*LONGODDS, "check", story, "--json")
    report = json.loads(checked.output)
    traps = [each for each in report["problems"] if "path" in each]
    trapped = f"a trap, {len(traps[0]['path'])} choices in" if traps else "not proved"
    verdict = "proved" if report["proved"] else trapped
    cost = f"{checked.seconds:.1f} s | {checked.megabytes:.0f} MB"
    return f"| {story.stem} | {report['scenes']} | {verdict} | {cost} |"


def main() -> None:
    print("| story | scenes | verdict | time | memory |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        hubs = Path(folder, "hubs.story"), Path(folder, "hubs-with-a-trap.story")
        for file, trap in zip(hubs, (False, True), strict=True):
            file.write_text("\n".join(gen_hubs.story(trap)), encoding="utf-8")
        for each in [*map(Path, sys.argv[1:])] or (*hubs, *sorted(SCENARIOS.iterdir())):
            print(row(each), flush=True)


if __name__ == "__main__":
    main()
