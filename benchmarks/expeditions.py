"""Prints how often each way of playing finishes an expedition, and how many events two seeds share.

Careful play is that of `careful_player.py` in fights, rolls and healing. It takes the road that suits its
purse, going by a short forecast of each fight. It rests or heals when hurt, and otherwise takes items and
training. It cannot judge an item or a drill, so it takes those by lot.

usage: uv run python -m benchmarks.expeditions [--games N] [--tier N] [--ways WAY...]
"""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.careful_player import CarefulPlayer, Experience
from game import garbage_collector
from game.content.hero_files import ready_made
from game.engine.options import Option
from game.expeditions.expedition import Order, expedition
from game.expeditions.parts import genres
from game.expeditions.rewards import CARRIED, PRICE
from game.rules.rulesets import RULESETS
from game.story.grounds import GENRES
from game.story.text import plain
from tools import autoplay

_HURT = 0.65
_ITEM, _HEALING, _OTHER = range(3)  # a fight's rewards, in the order offered
_RULES = {
    "always the item": _ITEM,
    "always the healing": _HEALING,
    "always the third": _OTHER,
    "by lot": None,
}
_TITLES = " | ".join(one.title for one in RULESETS.values())
_SEEDS_COMPARED = 60


class Expeditioner(CarefulPlayer):
    """With a `rule` of `_RULES`, it takes the rewards of fights by that, and is careful in all else."""

    def __init__(self, rule: str, looks_ahead: bool) -> None:
        super().__init__(Experience(), looks_ahead)
        self.rule = rule

    def pick(self, options: Sequence[Option], lots: Random) -> Option:
        labels = [plain(option.label) for option in options]
        hurt, has_room = self._health() < _HURT, self._number("load") < CARRIED

        def starting(*words: str) -> list[Option]:
            return [one for one, label in zip(options, labels, strict=True) if label.startswith(words)]

        if starting("See to your wounds"):
            if self.rule not in _RULES:
                return options[_HEALING if hurt else _ITEM if has_room else _OTHER]
            return lots.choice(options) if (at := _RULES[self.rule]) is None else options[at]
        if self._is_a_fork(labels):
            return max(options, key=self._appeal)
        wanted = (
            starting("Rest until") * hurt
            or starting("Train, and", "Learn ")
            or starting("Take the ", "Buy the ") * (has_room and any(option.about for option in options))
            or starting("Study how", "Buy word")
            or starting("Go on your way", "Leave them", "Leave it")
            * any(option.about or option.price for option in options)
            or starting("Leave the ") * bool(starting("Keep what you have"))
        )
        return lots.choice(wanted) if wanted else super().pick(options, lots)

    def _number(self, variable: str) -> int:
        return int(self.game.state.variables.get(variable, 0))

    def _is_a_fork(self, labels: Sequence[str]) -> bool:
        journey = self.game.world.scenario.journey
        names = {place.name for place in journey.places.values()} if journey else set()
        return len(labels) > 1 and all(label.partition(":")[0] in names for label in labels)

    def _appeal(self, option: Option) -> float:
        label = plain(option.label)
        if option.prospect:
            return (self._odds(option) or 0) + 0.1 * ("hard fight" in label)
        if label.endswith("a trader"):
            return 0.9 if sum(self._number(genre.money) for genre in genres().values()) >= PRICE else 0.5
        return 1.2 if label.endswith("a camp") else 0.8


def _first_option(options: Sequence[Option], _: Random) -> Option:
    return options[0]


def play_one(case: tuple[str, str, int, int]) -> tuple[bool, int, int, float]:
    """Return whether it was finished, how many acts and fights it came to, and the time to make it."""
    way, rules, number, tier = case
    heroes = [hero for hero in ready_made() if hero.rules == rules]
    # The genre goes by the seed, so each hero must not always have the same remainder.
    hero, began = heroes[number // len(GENRES) % len(heroes)], process_time()
    scenario = expedition(Order(number, tier=tier, daily=True))
    took = process_time() - began
    if way == "option 1":
        played = autoplay.play(scenario, hero, number, _first_option)
    else:
        player = Expeditioner(way, looks_ahead=way != "advised")
        played = autoplay.play(scenario, hero, number, player.pick, steer=player.steer)
    state = played.game.state
    assert state.ending and scenario.journey
    acts = {scenario.journey.places[key].region for key in state.journey}
    return state.ending.kind == "victory", len(acts), int(state.variables["fights"]), took


def shared_events() -> float:
    """Return the share of an expedition's events that another of the same genre has too, on average."""
    shares = []
    for genre in GENRES:
        journeys = (
            expedition(Order(seed, genre, daily=True)).journey for seed in range(_SEEDS_COMPARED // 3)
        )
        events = [
            {one.name for one in road.places.values() if one.icon == "help"} for road in journeys if road
        ]
        shares += [len(first & second) / len(first) for first, second in combinations(events, 2)]
    return mean(shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=108, help="for each ruleset and way of playing")
    parser.add_argument("--tier", type=int, default=1)
    parser.add_argument("--ways", nargs="+", choices=("careful", "advised", "option 1", *_RULES))
    given = parser.parse_args()
    ways = given.ways or ["careful", "option 1", *_RULES]
    wins: dict[str, list[float]] = {}
    times: list[float] = []
    print(f"| finishes (falls in each act) | {_TITLES} |\n|---|---|---|")
    with ProcessPoolExecutor(initializer=garbage_collector.relax) as pool:
        for way in ways:
            cells = []
            for rules in RULESETS:
                games = list(pool.map(play_one, [(way, rules, n, given.tier) for n in range(given.games)]))
                wins.setdefault(way, []).append(100 * mean(won for won, *_ in games))
                falls = (sum(not won and act == n for won, act, *_ in games) for n in (1, 2, 3))
                fights = mean([count for won, _, count, _ in games if won] or [0])
                cells.append(f"{wins[way][-1]:.0f}% ({', '.join(map(str, falls))}); {fights:.1f} fights")
                times += [took for *_, took in games]
            print(f"| {way} | {' | '.join(cells)} |", flush=True)
    if not given.ways:
        _print_targets(wins)
        print(f"\nOne is ready in {median(times):.2f} s of CPU time, and at most {max(times):.2f} s.")


def _print_targets(wins: dict[str, list[float]]) -> None:
    def cells(figure: Callable[[int], float], unit: str) -> str:
        return " | ".join(f"{figure(column):.0f}{unit}" for column in range(len(RULESETS)))

    def over_lots(column: int) -> float:
        return max(wins[rule][column] for rule in _RULES if rule != "by lot") - wins["by lot"][column]

    shared = 100 * shared_events()
    print(f"\n| | {_TITLES} | target |\n|---|---|---|---|")
    print(f"| careful play finishes | {cells(wins['careful'].__getitem__, '%')} | 40 to 70% |")
    print(f"| always option 1 finishes | {cells(wins['option 1'].__getitem__, '%')} | under 10% |")
    print(f"| the best fixed rule for rewards, over lots | {cells(over_lots, ' points')} | at most 15 |")
    print(f"| events that two seeds of one genre share | {cells(lambda _: shared, '%')} | under a third |")


if __name__ == "__main__":
    main()
