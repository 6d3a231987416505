"""Measures how a story reads: its lone buttons, its odds, its habits of style, and how much games differ.

usage: python -m tools.measure_story [STORY...] [--games 18]

A story is a shipped adventure's folder name, or a path. The games are seeded, go round the ready-made heroes,
and take each choice by lot among those taken least often in that game. A choice that shows less than 10% is
left alone while there is another. A page is a stop at a row of choices, so a `@pause` is not one, and a
greyed choice is not a button. Habits are counted in the source.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from statistics import mean, median

from game.content.hero_files import ready_made
from game.engine.options import Option
from game.library.installed_scenarios import find_path
from game.story.text import plain
from game.story.word_count import count_words, words_in
from game.views.narration.passages import Heading, Prose
from tools import autoplay

HABITS = {
    '", and"': r", and\b",
    "somebody, nobody": r"\b(some|no)body\b",
    "words of paperwork": (
        r"\b(clerks?|ledgers?|receipts?|paperwork|dockets?|invoices?|signatures?|inkwells?|regulations?|"
        r"forms|(a|the) form|stamp(s|ed)|permits?|certificates?|summons(ed)?|tax(es)?|arrears|registers?)\b"
    ),
    '"as X as a…"': r"\bas \w+ as an? ",
    "forty, twelve, 212": r"\b(forty|twelve|212)\b",
}
_HOPELESS = 0.1


def habits(name: str) -> dict[str, float]:
    """Return how often each habit comes in 10,000 words of prose and labels."""
    path = find_path(name)
    files = sorted(path.glob("*.story")) if path.is_dir() else [path]
    lines = (line.strip() for file in files for line in file.read_text("utf-8").splitlines())
    text = " ".join(line for line in lines if not line.startswith(("@", "//", "#", "->")))
    words = words_in(text)
    return {
        habit: 10_000 * len(re.findall(shape, text, re.IGNORECASE)) / words for habit, shape in HABITS.items()
    }


def explore(name: str, seed: int) -> autoplay.Played:
    taken = Counter[str]()

    def pick(options: Sequence[Option], lots: Random) -> Option:
        hopeful = [one for one in options if one.chance is None or one.chance >= _HOPELESS] or options
        option = min(hopeful, key=lambda one: (taken[plain(one.label)], lots.random()))
        taken[plain(option.label)] += 1
        return option

    return autoplay.play(autoplay.story(name), ready_made()[seed % len(ready_made())], seed, pick)


def pages(played: autoplay.Played) -> Iterator[tuple[str, list[Option]]]:
    """Yield each page's heading and buttons."""
    heading = ""
    for at, passage in enumerate(played.passages):
        if isinstance(passage, Heading):
            heading = passage.text
        if at in played.offered:
            yield heading, [option for option in played.offered[at] if option.enabled]


def sentences(played: autoplay.Played) -> set[str]:
    prose = (plain(passage.spans) for passage in played.passages if isinstance(passage, Prose))
    return {sentence for paragraph in prose for sentence in re.split(r"(?<=[.!?])[\"”]? +", paragraph)}


def _words(told: set[str]) -> int:
    return sum(map(words_in, told))


def shared(one: set[str], other: set[str]) -> float:
    """Return the words of the sentences that two games both told, as a share of those of the mean game."""
    return 2 * _words(one & other) / max(1, _words(one) + _words(other))


def lone_buttons(games: Sequence[autoplay.Played]) -> tuple[float, Counter[str]]:
    """Return the share of pages with one button, and how often each such button came."""
    every = [page for played in games for page in pages(played)]
    lone = Counter(f"{heading}: {plain(row[0].label)}" for heading, row in every if len(row) == 1)
    return lone.total() / max(1, len(every)), lone


def report(name: str, count: int) -> str:
    scenario, games = autoplay.story(name), [explore(name, seed) for seed in range(count)]
    share, lone = lone_buttons(games)
    rows = [row for played in games for _, row in pages(played)]
    chances = [[float(one.chance) for one in row if one.chance is not None] for row in rows]
    best = [max(row) for row in chances if row]
    told = list(map(sentences, games))
    rates = "; ".join(f"{habit} {rate:.0f}" for habit, rate in habits(name).items())
    lines = [
        f"{scenario.title}: {count_words(scenario):,} words, {count} games",
        f"  a game: {len(rows) / count:.0f} pages, {mean(map(_words, told)):,.0f} words without repeats",
        f"  pages with one button: {share:.1%}",
        *(f"      {times:3} x {button}" for button, times in lone.most_common(6)),
        f"  median best chance on offer: {f'{median(best):.0%}' if best else 'no rolls'}",
        f"  text that two games share: {mean(shared(*pair) for pair in combinations(told, 2)):.0%}",
        f"  in 10,000 words: {rates}",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "names", nargs="*", metavar="STORY", help="a shipped adventure's folder name, or a path"
    )
    parser.add_argument("--games", type=int, default=18, help="at least 2")
    given = parser.parse_args()
    for story in given.names or autoplay.shipped():
        print(report(story, max(2, given.games)), flush=True)
