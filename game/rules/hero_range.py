"""What `longodds check` asks a ruleset about all of its legal heroes at once."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from game.rules.gear import Gear
from game.rules.skills import Way

Build = tuple[int, ...]  # one way to share out a hero's dice among the attributes
Ranks = Mapping[str, int]  # for each skill: 0 if the hero lacks it, 1 as a new hero has it, and so on


class Champion(NamedTuple):
    """A new hero who is as good as possible at one way of fighting."""

    sheet: Any
    weapon: Gear
    armour: Gear


class HeroRange(Protocol):
    """It lists the legal heroes, and says which of them are alike.

    It holds no odds and no effects of harm. The proof gets those by running the ruleset on these heroes.
    A hero's `hurt` is a number from 0 for all that earlier harm can do to a roll or to a story's condition.
    """

    @property
    def builds(self) -> tuple[Build, ...]: ...

    @property
    def top_rank(self) -> int:
        """The highest rank that a skill can have. Any higher rank is treated as this one."""

    @property
    def worst_hurt_in_rolls(self) -> int:
        """The hurt beyond which a roll gets no harder."""

    @property
    def roll_switches(self) -> tuple[str, ...]:
        """The names of the on/off switches that change how the dice are read."""

    @property
    def champions(self) -> tuple[Champion, ...]: ...

    @property
    def weakest_sheet(self) -> Any:
        """A sheet that defends no better than any legal hero's. It need not be legal itself."""

    def build_of(self, sheet: Any, /) -> Build: ...

    def rank_of(self, sheet: Any, skill: str, /) -> int: ...

    def hurt_of(self, party: Any, hero: str, /) -> int: ...

    def sheets(self, build: Build, ranks: Ranks, /) -> Iterator[Any]:
        """Yield a sheet for each way to hold these skills, with as few others as the rules allow."""

    def legal_sheet(self, build: Build, ranks: Ranks, avoided: Collection[str], /) -> Any:
        """Return a whole legal sheet with these ranks. Any other skills are not `avoided`, if possible."""

    def strength(self, sheet: Any, ways: tuple[Way, ...], same_opponent: bool, /) -> Hashable:
        """Return all of a sheet that affects a roll by the best of `ways`.

        With `same_opponent`, the other side of the roll is the same whichever way is taken.
        """

    def roll_key(self, strength: Any, difficulty: int | None, modifiers: tuple[int, ...], /) -> Hashable:
        """Return a value that is equal only for rolls with the same odds, so that they are counted once."""
