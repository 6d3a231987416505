"""How a game is set up: the command line's word, over the player's settings."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.switches import Rulings, Switches, switches_of
from game.saves.settings import Settings


class Setup(Struct, frozen=True):
    """With no seed, each game gets a new one."""

    rules: Rulings = {}
    seed: int | None = None
    faces: tuple[int, ...] = ()
    ask: bool = False
    iron: bool = False

    @property
    def switches(self) -> Switches:
        return switches_of(self.rules)

    def over(self, settings: Settings) -> "Setup":
        ask = self.ask or (settings.own_dice and not self.faces)
        return replace(self, rules={**settings.rules, **self.rules}, ask=ask, iron=self.iron or settings.iron)
