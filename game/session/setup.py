"""How a game is set up: the command line's flags, which override the player's settings."""

import secrets

from msgspec import UNSET, Struct
from msgspec.structs import replace

from game.content.hero_format import write_hero
from game.rules.switches import NAMES, RuleSettings, Switches, switches_of, value_of
from game.saves.step_log import FORMAT, Header
from game.session.player import Player
from game.story.names import storable
from game.story.scenario import Scenario
from game.views.menus.settings import Settings


class Setup(Struct, frozen=True):
    """The options that a game starts with. With no seed, each game gets a new one."""

    rules: RuleSettings = {}
    seed: int | None = None
    faces: tuple[int, ...] = ()
    ask: bool = False
    iron: bool = False

    @property
    def switches(self) -> Switches:
        return switches_of(self.rules)

    def over(self, settings: Settings) -> "Setup":
        """Return this setup, with the player's settings for whatever it leaves unsaid."""
        ask = self.ask or (settings.own_dice and not self.faces)
        return replace(self, rules={**settings.rules, **self.rules}, ask=ask, iron=self.iron or settings.iron)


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
