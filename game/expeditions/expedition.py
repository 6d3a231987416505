"""Making an expedition from its seed, its genre and its tier."""

from datetime import date
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from game.compiler.read_scenario import read_scenario
from game.expeditions.part_checks import STORY_PATH
from game.expeditions.part_files import read_parts
from game.expeditions.parts import genres
from game.expeditions.record import id_of_tier
from game.expeditions.story_text import Heading, StoryWriter
from game.rules.dice import Dice, DiceRoller
from game.story.grounds import GENRES
from game.story.problems import Problem
from game.story.scenario import Scenario


class Order(Struct, frozen=True):
    """All that an expedition depends on, besides the files of its parts."""

    seed: int
    genre: str = ""  # With none, the seed picks it.
    tier: int = 1
    scored: bool = False
    daily: bool = False  # It leaves out the player's own parts, so that it is the same for everyone.

    @property
    def chosen_genre(self) -> str:
        return self.genre or GENRES[self.seed % len(GENRES)]


def daily_order(day: date, genre: str = "", tier: int = 1) -> Order:
    return Order(int(day.strftime("%Y%m%d")), genre, tier, scored=True, daily=True)


def story_text(order: Order, warnings: list[Problem], for_an_author: bool = False) -> str:
    """Return the expedition as a story. An author's copy has an id of its own, so it is not in the record."""
    genre = order.chosen_genre
    flags = f"--genre {genre.replace(' ', '-')} --tier {order.tier} --seed {order.seed}"
    own_id = f"expedition-{genre.replace(' ', '-')}-{order.tier}-{order.seed}"
    origin = f"This was written by: longodds expedition {flags}"
    heading = Heading(own_id if for_an_author else id_of_tier(order.tier), order.tier, order.scored, origin)
    roller = DiceRoller(Dice(crc32(f"{order.seed} {genre}".encode())))
    return StoryWriter(roller, read_parts(warnings, not order.daily)[genre], genres()[genre], heading).text()


def expedition(order: Order) -> Scenario:
    """Return the expedition. Its warnings name the player's files that were left out. Raises ContentError."""
    warnings: list[Problem] = []
    return replace(from_text(story_text(order, warnings)), warnings=tuple(warnings))


def from_text(text: str) -> Scenario:
    """Return the scenario that a save carries. Raises ContentError."""
    return replace(read_scenario(STORY_PATH, text), text=text, path="", warnings=())
