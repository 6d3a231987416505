"""Finds a playthrough to each ending of a shipped adventure, and writes them for the tests to replay.

usage: python -m tools.record_endings NAME...

Run it again when an edit to the story or the rules has changed how a recording plays.
"""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

from game.content.hero_files import ready_made
from game.engine.options import Option
from game.story import steps
from tools import autoplay

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "playthroughs"
_MAX_GAMES, _QUICK_GAMES = 4000, 300


def titles(name: str) -> set[str]:
    every = (step for scene in autoplay.story(name).scenes.values() for step in scene.steps)
    return {"".join(map(str, step.title)) for step in every if isinstance(step, steps.End)}


def record(name: str) -> dict[str, dict[str, object]]:
    scenario, found, wanted = autoplay.story(name), dict[str, dict[str, object]](), titles(name)
    taken = Counter[object]()

    def least_taken(options: Sequence[Option], rng: Random) -> Option:
        """Prefer the options taken least often, so that a rarely offered choice is tried."""
        option = min(options, key=lambda candidate: taken[candidate.command] * rng.random())
        taken[option.command] += 1
        return option

    for seed in range(_MAX_GAMES):
        hero, careless = ready_made()[seed % len(ready_made())], seed % 4 == 3
        # Earlier parts and generated foes make a slow test, so they are a last resort.
        earlier = (
            autoplay.earlier_parts(name)[-1 - seed // 2 % 2 :] if seed > _QUICK_GAMES and seed % 2 else ()
        )
        pick = (least_taken, autoplay.at_random, least_taken, least_taken, autoplay.likelier)[seed % 5]
        played = autoplay.play(scenario, autoplay.after(hero, earlier, seed), seed, pick, careless)
        assert played.game.state.ending
        if played.game.state.ending.title in wanted and (seed > _QUICK_GAMES or not played.generated):
            way = {"hero": hero.name, "seed": seed, "after": earlier, "careless": careless}
            found.setdefault(played.game.state.ending.title, way | {"choices": played.choices})
        if found.keys() == wanted:
            return dict(sorted(found.items()))
    sys.exit(f"{_MAX_GAMES} games of {name} never came to: {', '.join(wanted - found.keys())}")


if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    FOLDER.mkdir(exist_ok=True)
    for adventure in sys.argv[1:]:
        text = json.dumps(record(adventure), indent=1, ensure_ascii=False)
        (FOLDER / f"{adventure}.json").write_text(text + "\n", encoding="utf-8", newline="\n")
