"""How a game is set up: the command line's flags, which override the player's settings."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.switches import RuleSettings, Switches, switches_of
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
