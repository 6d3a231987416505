"""Prints one whole playthrough, to be read as a player would read it.

usage: python -m tools.read_through NAME [--hero Osk] [--seed 3] [--after NAME...] [--careless] [--careful]
"""

import argparse

from benchmarks import careful_player
from game.story.text import plain
from game.views.narration.passages import Heading, Prose, as_text
from tools import autoplay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("name")
    parser.add_argument("--hero", default="Ilsa")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--after", nargs="*", default=[], help="scenarios that the hero plays first, at random"
    )
    parser.add_argument("--careless", action="store_true", help="fight at random, and so lose more")
    parser.add_argument("--careful", action="store_true", help="look about and prepare before going on")
    given = parser.parse_args()
    hero, scenario = autoplay.hero_named(given.hero), autoplay.story(given.name)
    hero = autoplay.after(hero, given.after, given.seed)
    print(f"{hero.name}, who remembers {hero.marks(scenario.series) or 'nothing'}")
    if given.careful:
        experience = careful_player.practise(scenario)
        played = careful_player.play(scenario, hero, given.seed, experience, False, autoplay.curious)
    else:
        played = autoplay.play(scenario, hero, given.seed, autoplay.curious, given.careless)
    for at, passage in enumerate(played.passages):
        text = as_text(passage)
        for option in played.offered.get(at, ()):
            chance = "" if option.chance is None else f"{float(option.chance):.0%}"
            price = option.price and f"costs {option.price}"
            aside = (
                f" ({aside})" if (aside := option.barred or ", ".join(filter(None, (price, chance)))) else ""
            )
            print(f"  {'>' if plain(option.label) == text else ' '} {plain(option.label)}{aside}")
        if text and at not in played.offered:
            print(
                f"\n# {text}"
                if isinstance(passage, Heading)
                else text
                if isinstance(passage, Prose)
                else f"[{text}]"
            )


if __name__ == "__main__":
    main()
