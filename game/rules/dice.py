"""Rolling dice. A face depends only on the seed and a counter, so the same game always rolls the same."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from msgspec import Struct

from game.errors import RuleBroken

MAX_DICE = 100
MAX_SIDES = 1000

_T = TypeVar("_T")
_MASK = 2**64 - 1
_ROLLS, _LOTS = 1, 2  # two separate streams of random numbers
_AMOUNT = re.compile(r"(\d{0,9})d(\d{1,9})(?:([+-])(\d{1,9}))?")


def _mix(number: int) -> int:
    # This is SplitMix64. The `random` module does not promise the same integers on every Python.
    number = (number + 0x9E3779B97F4A7C15) & _MASK
    number = ((number ^ (number >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ (number >> 27)) * 0x94D049BB133111EB) & _MASK
    return number ^ (number >> 31)


@lru_cache(maxsize=16)
def _source(seed: int, stream: int) -> int:
    return _mix(_mix(seed) + stream)


def _face(seed: int, stream: int, counter: int, sides: int) -> int:
    return _mix(_source(seed, stream) + counter) % sides + 1


def spread_shares(number: int) -> list[float]:
    """Return numbers from 0 to 1, for the first few dice of the simulation with this number.

    Over a run of simulations each die covers its faces far more evenly than by chance.
    """
    return [number * prime**0.5 % 1 for prime in (19, 17, 13, 11, 7, 5, 3, 2)]


class Dice(Struct, frozen=True, gc=False):
    """The state of a game's dice. The faces in `given` are used before any die is rolled.

    With `ask`, the game waits for the player's own faces when the given ones run out.
    """

    seed: int
    given: tuple[int, ...] = ()
    rolled: int = 0
    drawn: int = 0
    ask: bool = False


class NoSuchFace(RuleBroken):
    """A given face is not on the die that is being rolled. `later` counts the given faces after it."""

    def __init__(self, face: int, sides: int, later: int) -> None:
        super().__init__(f"A d{sides} has the faces 1 to {sides}, so it cannot show {face}.")
        self.later = later


class DiceRoller:
    """Rolls the dice during one step. Afterwards, `dice` holds the state to store."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def roll(self, sides: int) -> int:
        dice = self.dice
        face = dice.given[0] if dice.given else _face(dice.seed, _ROLLS, dice.rolled, sides)
        if not 1 <= face <= sides:
            raise NoSuchFace(face, sides, len(dice.given) - 1)
        self.dice = Dice(dice.seed, dice.given[1:], dice.rolled + 1, dice.drawn, dice.ask)
        return face

    def roll_each(self, sizes: tuple[int, ...]) -> tuple[int, ...]:
        """Roll one die of each size. It gives what `roll` would, and is quicker, for simulated fights."""
        dice = self.dice
        if dice.given:
            return tuple(map(self.roll, sizes))
        first = _source(dice.seed, _ROLLS) + dice.rolled
        self.dice = Dice(dice.seed, (), dice.rolled + len(sizes), dice.drawn, dice.ask)
        return tuple([_mix(number) % sides + 1 for number, sides in enumerate(sizes, first)])

    def roll_several(self, count: int, sides: int) -> tuple[int, ...]:
        """Roll several dice of one size, where only their sum matters."""
        return tuple(self.roll(sides) for _ in range(count))

    def draw(self, lots: int) -> int:
        """Return a random number from 1 to `lots`. This is not a die, so it never uses a given face."""
        dice = self.dice
        self.dice = Dice(dice.seed, dice.given, dice.rolled, dice.drawn + 1, dice.ask)
        return _face(dice.seed, _LOTS, dice.drawn, lots)


def pick(roller: DiceRoller, among: Sequence[_T]) -> _T:
    return among[roller.draw(len(among)) - 1]


def shuffled(roller: DiceRoller, things: Iterable[_T]) -> list[_T]:
    return sorted(things, key=lambda _: roller.draw(2**30))


def ways_to_total(dice: Iterable[int]) -> dict[int, int]:
    """For each sum that dice of these sizes can show, return how many throws show it."""
    ways, lowest = [1], 0
    for sides in dice:
        running = [0, *accumulate(ways)]
        ends = range(1, len(ways) + sides)
        ways = [running[min(end, len(ways))] - running[max(0, end - sides)] for end in ends]
        lowest += 1
    return dict(enumerate(ways, lowest))


class Amount(Struct, frozen=True):
    """An amount of harm or healing, such as 4, d6 or 2d6+1."""

    plus: int = 0
    count: int = 0
    sides: int = 0

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count if self.count > 1 else ''}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest and the highest total."""
        return max(0, self.count + self.plus), max(0, self.count * self.sides + self.plus)

    def roll(self, roller: DiceRoller) -> tuple[int, tuple[int, ...]]:
        """Return the total, which is never below 0, and the faces."""
        faces = roller.roll_several(self.count, self.sides) if self.count else ()
        return max(0, sum(faces) + self.plus), faces


def read_amount(text: str) -> Amount | None:
    """Read a whole number, or dice such as "2d6+1". Return None if the text is neither."""
    text = re.sub(r"\s*([+-])\s*", r"\1", " ".join(text.casefold().split()))
    if text.isdecimal() and len(text) <= 15:
        return Amount(int(text))
    match = _AMOUNT.fullmatch(text)
    if not match:
        return None
    count, sides = int(match[1] or 1), int(match[2])
    if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
        raise RuleBroken(f"A roll takes 1 to {MAX_DICE} dice of 2 to {MAX_SIDES:,} sides, not '{text}'.")
    return Amount(int(match[3] + match[4]) if match[3] else 0, count, sides)
