"""What happened in a step, in order. Each event holds all that is needed to tell it."""

from msgspec import Struct

from game.engine.hero import Ending
from game.engine.state import Fight, Fighter
from game.rules.dice import Amount
from game.rules.plans import Roll, Throw
from game.rules.ruleset import Standing, Wound
from game.story.grid import Square
from game.story.text import Spans
from game.story.things import Item


class Event(Struct, frozen=True):
    pass


class Entered(Event, frozen=True):
    heading: str


class Told(Event, frozen=True):
    spans: Spans


class Divided(Event, frozen=True):
    pass


class Pictured(Event, frozen=True):
    description: str


class Sounded(Event, frozen=True):
    file: str


class Checked(Event, frozen=True):
    roll: Roll
    rewarded: bool  # the story has a block for the benefit or the complication that came up


class AmountRolled(Event, frozen=True):
    amount: Amount
    faces: tuple[int, ...]
    total: int


class Gained(Event, frozen=True):
    item: Item
    barred: str | None = None  # why the hero cannot use it


class Lost(Event, frozen=True):
    item: Item


class Used(Event, frozen=True):
    item: Item


class Disarmed(Event, frozen=True):
    pass


class Rearmed(Event, frozen=True):
    pass


class Wounded(Event, frozen=True):
    name: str
    wound: Wound
    standing: Standing
    in_fight: bool = False


class Healed(Event, frozen=True):
    who: str
    before: Standing
    standing: Standing


class Noted(Event, frozen=True):
    text: str


class Ended(Event, frozen=True):
    ending: Ending


class FightBegan(Event, frozen=True):
    fight: Fight
    standings: tuple[Standing, ...]  # these two are in turn order
    initiative: tuple[Throw, ...]


class Moved(Event, frozen=True):
    fighter: Fighter
    path: tuple[Square, ...]
    dashed: bool = False


class Struck(Event, frozen=True):
    fighter: Fighter
    target: Fighter
    roll: Roll
    dealt: int


class Guarded(Event, frozen=True):
    fighter: Fighter


class Fell(Event, frozen=True):
    fighter: Fighter
    how: str  # down, yields or runs


class FightEnded(Event, frozen=True):
    outcome: str
    standing: Standing  # the hero's, afterwards
    withdrew: bool = False
