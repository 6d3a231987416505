"""Measures how often each ready-made hero wins each adventure, and how much of it one playthrough shows.

usage: uv run python -m benchmarks.adventures [NAME...] [--games 150] [--jobs N]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.content.hero_files import ready_made
from game.library.installed_scenarios import installed_scenarios
from game.story.text import plain
from game.story.word_count import count_words, words_in
from game.views.narration.passages import Prose
from tools import autoplay


def words_shown(played: autoplay.Played) -> int:
    """Count the words of prose and labels that a game showed. Text shown twice counts once."""
    prose = {plain(passage.spans) for passage in played.passages if isinstance(passage, Prose)}
    labels = {plain(option.label) for row in played.offered.values() for option in row}
    return sum(map(words_in, prose | labels))


def row(games: int, name: str) -> str:
    scenario, rates, most = autoplay.story(name), [], 0
    for number, hero in enumerate(ready_made()):
        seeds = range(number * games, (number + 1) * games)
        wins = 0
        for seed in seeds:
            played = autoplay.play(scenario, hero, seed, autoplay.likelier)
            assert played.game.state.ending
            wins += played.game.state.ending.kind == "victory"
            most = max(most, words_shown(played))
        rates.append(round(100 * wins / games))
        for seed in seeds[: games // 10]:
            veteran = autoplay.after(hero, autoplay.earlier_parts(name)[-1:], seed)
            most = max(most, words_shown(autoplay.play(scenario, veteran, seed, autoplay.curious)))
    words = count_words(scenario)
    cells = (scenario.title, f"{words:,}", f"{most / words:.0%}", *rates, max(rates) - min(rates))
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--games", type=int, default=150, help="for each hero")
    parser.add_argument("--jobs", type=int, help="one for each core if not given")
    given = parser.parse_args()
    heads = ("adventure", "words", "most shown", *(hero.name.split()[0] for hero in ready_made()), "spread")
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    with ProcessPoolExecutor(given.jobs) as pool:
        for line in pool.map(
            partial(row, given.games), given.names or [entry.path.name for entry in installed_scenarios()]
        ):
            print(line, flush=True)
