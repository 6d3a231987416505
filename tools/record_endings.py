"""Finds a playthrough to each ending of a shipped adventure, and writes them for the tests to replay.

usage: python -m tools.record_endings NAME...

Run it again when an edit to the story or the rules has changed how a recording plays. Recordings that
still come to their ending are kept. Where chance would not find an ending, NAME.toml beside the recordings
gives a route to it: a list of the first words of choices.
"""

import json
import sys
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from game.content.hero_files import ready_made
from game.engine.options import Option
from game.story import steps
from game.story.text import plain
from tools import autoplay

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "playthroughs"
_MAX_GAMES, _QUICK_GAMES = 4000, 300
Way = dict[str, Any]


class _StrayedError(Exception):
    """The next recorded choice is not on offer."""


def titles(name: str) -> set[str]:
    every = (step for scene in autoplay.story(name).scenes.values() for step in scene.steps)
    return {"".join(map(str, step.title)) for step in every if isinstance(step, steps.End)}


def replay(name: str, way: Way) -> str | None:
    """Return the title of the ending that a recording comes to, or None if its choices no longer fit."""
    choices = list(way["choices"])

    def pick(options: Sequence[Option], _: Random) -> Option:
        if not (fitting := [one for one in options if [plain(one.label)] == choices[:1]]):
            raise _StrayedError
        del choices[0]
        return fitting[0]

    hero = autoplay.after(autoplay.hero_named(way["hero"]), way["after"], way["seed"])
    try:
        ending = autoplay.play(
            autoplay.story(name), hero, way["seed"], pick, way["careless"]
        ).game.state.ending
    except _StrayedError:
        return None
    return ending.title if ending and not choices else None


def by_route(route: Sequence[str]) -> autoplay.Picker:
    """Take the earliest unused choice of the route that is on offer, or else the first choice.

    The route's last choice is never used up.
    """
    ahead = list(route)

    def pick(options: Sequence[Option], _: Random) -> Option:
        for at, words in enumerate(ahead):
            if option := next((one for one in options if plain(one.label).startswith(words)), None):
                if at < len(ahead) - 1:
                    del ahead[at]
                return option
        return options[0]

    return pick


def follow(name: str, title: str, route: Sequence[str]) -> Way:
    """Play the route until the dice bring it to this ending."""
    for seed in range(_QUICK_GAMES):
        hero = ready_made()[seed % len(ready_made())]
        played = autoplay.play(autoplay.story(name), hero, seed, by_route(route))
        if (ending := played.game.state.ending) and ending.title == title:
            return {
                "hero": hero.name,
                "seed": seed,
                "after": (),
                "careless": False,
                "choices": played.choices,
            }
    sys.exit(f"{_QUICK_GAMES} games of {name} by its route never came to {title}")


def record(name: str, before: dict[str, Way]) -> dict[str, Way]:
    scenario, wanted = autoplay.story(name), titles(name)
    found = {title: way for title, way in before.items() if replay(name, way) == title}
    file = FOLDER / f"{name}.toml"
    routes = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    found |= {title: follow(name, title, route) for title, route in routes.items() if title not in found}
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
        file = FOLDER / f"{adventure}.json"
        recorded = record(adventure, json.loads(file.read_bytes()) if file.exists() else {})
        text = json.dumps(recorded, indent=1, ensure_ascii=False)
        file.write_text(text + "\n", encoding="utf-8", newline="\n")
