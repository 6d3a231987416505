"""What happened in a step, in order. Each event holds all that is needed to tell it."""

from collections.abc import Mapping

from msgspec import Struct

from game.engine.hero import Ending
from game.engine.state import Fight, Fighter
from game.engine.table.notebook import Card
from game.rules.dice import Amount
from game.rules.plans import OldWound, Roll, Side, Throw
from game.rules.ruleset import Standing, Wound
from game.story.grid import Square
from game.story.text import Spans
from game.story.things import Encounter, Foe, Item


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
    by: str = ""  # a companion's name


class WoundsTold(Event, frozen=True):
    """Dice drawn from the pool of consequences."""

    wounds: tuple[OldWound, ...]


class PointEarned(Event, frozen=True):
    points: int
    gained: bool  # not if the hero already held the most
    given: bool  # by the story, and not for a complication


class PointSpent(Event, frozen=True):
    use: str  # success, benefit, hit, miss, escape, heal or item
    points: int
    dealt: int = 0


class UsageRolled(Event, frozen=True):
    item: Item
    face: int
    emptied: bool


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


class Equipped(Event, frozen=True):
    name: str
    in_use: bool


class Joined(Event, frozen=True):
    companion: Foe


class Left(Event, frozen=True):
    companion: Foe
    dead: bool = False


class Led(Event, frozen=True):
    orders: bool


class Fared(Event, frozen=True):
    """How each of the party stands, after any change."""

    standings: Mapping[str, Standing]


class Disarmed(Event, frozen=True):
    pass


class Rearmed(Event, frozen=True):
    pass


class Wounded(Event, frozen=True):
    name: str
    wound: Wound
    standing: Standing
    friend: bool = True
    in_fight: bool = False


class Healed(Event, frozen=True):
    who: str
    name: str
    before: Standing
    standing: Standing


class Noted(Event, frozen=True):
    text: str


class Adjusted(Event, frozen=True):
    """Something that loading a game had to mend or could not."""

    text: str


class Meddled(Event, frozen=True):
    """Something that the author did to the game."""

    text: str


class Ended(Event, frozen=True):
    ending: Ending


class Explored(Event, frozen=True):
    map: str


class Walked(Event, frozen=True):
    path: tuple[Square, ...]


class Met(Event, frozen=True):
    encounter: Encounter
    ground: str  # its name, if it was generated


class Introduced(Event, frozen=True):
    foe: Foe
    count: int


class FightBegan(Event, frozen=True):
    fight: Fight
    standings: tuple[Standing, ...]  # these two are in turn order
    initiative: tuple[tuple[Side, Throw], ...]


class Moved(Event, frozen=True):
    fighter: Fighter
    path: tuple[Square, ...]
    dashed: bool = False


class Struck(Event, frozen=True):
    fighter: Fighter
    target: Fighter
    roll: Roll
    wound: Wound | None  # to either of them


class Guarded(Event, frozen=True):
    fighter: Fighter


class Fell(Event, frozen=True):
    fighter: Fighter
    how: str  # down, yields or runs


class FightEnded(Event, frozen=True):
    outcome: str
    withdrew: bool = False


# The open table's own


class Posed(Event, frozen=True):
    """What the player asks, or says that a roll is for."""

    text: str


class Answered(Event, frozen=True):
    likelihood: str
    faces: tuple[int, ...]


class Drawn(Event, frozen=True):
    kind: str
    text: str


class Tossed(Event, frozen=True):
    amount: Amount
    faces: tuple[int, ...]


class Engaged(Event, frozen=True):
    foes: tuple[Foe, ...]


class Stood(Event, frozen=True):
    standing: Standing
    after_fight: bool = False


class Tracked(Event, frozen=True):
    """A card is new, changed or crossed off."""

    before: Card | None
    after: Card | None


class Closed(Event, frozen=True):
    chapter: int
    ending: Ending
    worth: int
