"""The first line of a new game's save. It is apart from `Setup`, which the window's first frame imports."""

import secrets

from msgspec import UNSET

from game.content.hero_format import write_hero
from game.rules.switches import NAMES, value_of
from game.saves.step_log import FORMAT, Header
from game.session.player import Player
from game.session.setup import Setup
from game.story.names import storable
from game.story.scenario import Scenario


def header_for(scenario: Scenario, player: Player, setup: Setup) -> Header:
    """Return the first line of a new game's save, which records how the game began."""
    switches = setup.switches.for_story(scenario.style)
    return Header(
        format=FORMAT,
        scenario=scenario.id,
        title=scenario.title,
        path=storable(scenario.path),
        hero=write_hero(player.hero),
        hero_file=player.file_name,
        rules={name: str(value_of(switches, name)) for name in NAMES},
        iron=setup.iron,
        at=scenario.at or UNSET,
        playthrough=secrets.token_hex(6),
        story=scenario.text or UNSET,
    )
