"""The route of an expedition: which stops each act has, and the roads between them."""

from collections.abc import Iterator
from itertools import cycle
from typing import Literal

from msgspec import Struct

from game.expeditions.parts import Act, Event, Faction, Parts, Place, Region
from game.rules.dice import DiceRoller, pick, shuffled

StopKind = Literal["fight", "hard fight", "event", "camp", "trader", "nemesis"]
Stage = tuple[int, float]  # an act and a row. The road after a row is half a row later.
_KINDS: dict[str, StopKind] = {"F": "fight", "H": "hard fight", "E": "event", "C": "camp", "T": "trader"}
# Each act has one of these shapes, a word to a row. No way through one avoids every fight, and a camp can
# always be reached just before its nemesis.
_SHAPES = ("FF EET FHE CF", "EE FFH ETF CF", "FF EEE FHC CT", "FE FFH ECE CT")


class Stop(Struct, frozen=True, eq=False):
    kind: StopKind
    part: Place | Event
    row: int
    across: int  # from 0 to 4

    @property
    def name(self) -> str:
        return self.part.title if isinstance(self.part, Event) else self.part.name


class Leg(Struct, frozen=True, eq=False):
    """One act of the route. Its last row holds only the nemesis."""

    number: int  # from 1
    act: Act
    region: Region
    rows: tuple[tuple[Stop, ...], ...]

    @property
    def stops(self) -> Iterator[Stop]:
        return (stop for row in self.rows for stop in row)

    def stage(self, row: float) -> Stage:
        return self.number, row

    def after(self, stop: Stop) -> tuple[Stop, ...]:
        """Return the stops to which roads lead from this one."""
        following = self.rows[stop.row + 1] if stop.row + 1 < len(self.rows) else ()
        return tuple(one for one in following if len(following) < 3 or abs(one.across - stop.across) <= 2)


def lay_out(roller: DiceRoller, parts: Parts, faction: Faction) -> tuple[Leg, ...]:
    """Return the three acts of the route, each with its region and its rows of stops."""
    regions, events = shuffled(roller, parts.regions), shuffled(roller, parts.events)
    legs = []
    for number, act in enumerate(faction.acts, 1):
        # A player's faction may have more acts in one setting than there are regions for it.
        region = min(regions, key=lambda one: one.setting != act.setting)
        regions.remove(region)
        events.sort(key=lambda event: event.setting != region.setting)
        rows = tuple(_rows(roller, region, (events.pop(0) for _ in range(len(events)))))
        legs.append(Leg(number, act, region, rows))
    return tuple(legs)


def _rows(roller: DiceRoller, region: Region, events: Iterator[Event]) -> Iterator[tuple[Stop, ...]]:
    fields, camps, traders = (
        cycle(shuffled(roller, places)) for places in (region.battlefields, region.camps, region.traders)
    )
    decks: dict[str, Iterator[Place | Event]] = {
        "F": fields,
        "H": fields,
        "C": camps,
        "T": traders,
        "E": events,
    }
    shape = pick(roller, _SHAPES).split()
    for row, letters in enumerate(shape):
        places = range(3 - len(letters), 5, 2)
        dealt = zip(shuffled(roller, letters), places, strict=True)
        yield tuple(Stop(_KINDS[letter], next(decks[letter]), row, across) for letter, across in dealt)
    yield (Stop("nemesis", region.stronghold, len(shape), 2),)
