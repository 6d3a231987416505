"""A story with `Hero: none`. The engine always has a hero, so one stands in who is never shown or stored."""

from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.engine.party.hero import Bio
from game.saves.step_log import READER
from game.session.player import Player
from game.story.scenario import Scenario

RULES = {"narrator-points": "off", "advancement": "off"}


def player_for(scenario: Scenario, player: Player | None = None) -> Player:
    """Return who plays the scenario: the player, unless it has no hero."""
    if player and not scenario.heroless:
        return player
    return reader()


def reader() -> Player:
    return Player(replace(ready_made()[0], name=READER, bio=Bio(), weapon=None, armour=None))


def is_reader(player: Player) -> bool:
    return player.file is None and player.hero.name == READER and player.hero == reader().hero
