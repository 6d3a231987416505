"""The events that report what happened in a step. Each holds everything that is needed to describe it."""

from collections.abc import Mapping

from msgspec import Struct

from game.engine.open_table.notebook import Card
from game.engine.party.hero import Ending
from game.engine.state import Fight, Fighter, Goal, Person
from game.grid.grid import Square
from game.rules.dice import Amount
from game.rules.health import Health, Wound
from game.rules.roll_plans import OldWound, Roll, Side, Throw
from game.story.foes import Encounter, Foe
from game.story.grounds import Thing
from game.story.items import Item
from game.story.text import Spans


class Event(Struct, frozen=True, gc=False):
    pass


class SceneEntered(Event, frozen=True):
    heading: str


class ProseShown(Event, frozen=True):
    spans: Spans


class DividerShown(Event, frozen=True):
    pass


class PictureShown(Event, frozen=True):
    description: str
    file: str = ""


class PageTurned(Event, frozen=True):
    pass


class GoalChanged(Event, frozen=True):
    goal: Goal
    is_new: bool = False


class PersonMet(Event, frozen=True):
    person: Person


class TermCounted(Event, frozen=True):
    """A `@set` with a name has added to a variable, or taken from it."""

    name: str
    amount: int


class SoundPlayed(Event, frozen=True):
    file: str


class CheckRolled(Event, frozen=True):
    roll: Roll
    rewarded: bool  # the story has a block for the benefit or the complication that came up
    by: str = ""  # the name of the companion who rolled, if it was not the hero


class OldWoundsDrawn(Event, frozen=True):
    """Dice were drawn from the pool of consequences."""

    wounds: tuple[OldWound, ...]


class PointEarned(Event, frozen=True):
    points: int
    gained: bool  # False if the hero already had as many as are allowed
    given: bool  # True if the story gave it, and False if a complication earned it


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


class ItemGained(Event, frozen=True):
    item: Item
    barred: str | None = None  # why the hero cannot use it


class ItemLost(Event, frozen=True):
    item: Item


class ItemUsed(Event, frozen=True):
    item: Item


class Equipped(Event, frozen=True):
    name: str
    in_use: bool


class CompanionJoined(Event, frozen=True):
    companion: Foe


class CompanionLeft(Event, frozen=True):
    companion: Foe
    dead: bool = False


class OrdersChanged(Event, frozen=True):
    orders: bool


class HealthChanged(Event, frozen=True):
    """The health of some member of the party changed. It holds the health of every member."""

    standings: Mapping[str, Health]


class Disarmed(Event, frozen=True):
    pass


class Rearmed(Event, frozen=True):
    pass


class Wounded(Event, frozen=True):
    name: str
    wound: Wound
    standing: Health
    friend: bool = True
    in_fight: bool = False


class Healed(Event, frozen=True):
    who: str
    name: str
    before: Health
    standing: Health


class Noted(Event, frozen=True):
    text: str


class SaveAdjusted(Event, frozen=True):
    """Loading a game had to change something to fit an edited story, or could not."""

    text: str


class DebugChange(Event, frozen=True):
    """The author changed the game with a debugging command."""

    text: str


class Ended(Event, frozen=True):
    ending: Ending


class MapEntered(Event, frozen=True):
    map: str


class Walked(Event, frozen=True):
    path: tuple[Square, ...]


class EncounterStarted(Event, frozen=True):
    encounter: Encounter
    ground: str  # the ground's name, if the ground was generated


class FoeIntroduced(Event, frozen=True):
    foe: Foe
    count: int


class FightBegan(Event, frozen=True):
    fight: Fight
    standings: tuple[Health, ...]  # this and `initiative` are in turn order
    initiative: tuple[tuple[Side, Throw], ...]


class Moved(Event, frozen=True):
    fighter: Fighter
    path: tuple[Square, ...]
    dashed: bool = False
    how: str = ""  # pushed, swapped, charged or leapt, if it did not walk
    into: str = ""  # the name of the wall or thing that stopped a charge


class Struck(Event, frozen=True):
    fighter: Fighter
    target: Fighter
    roll: Roll
    wound: Wound | None  # dealt to either fighter
    ability: str = ""  # its name, unless it is one of the book's actions
    free: bool = False  # it is a free strike


class Guarded(Event, frozen=True):
    fighter: Fighter


class Fell(Event, frozen=True):
    fighter: Fighter
    how: str  # down, yields or runs


class FightEnded(Event, frozen=True):
    outcome: str
    withdrew: bool = False  # nobody could strike anybody
    by: str = ""  # the kind of goal that decided it, or "time"


class Who(Struct, frozen=True):
    """As much of a fighter as it takes to tell of them."""

    id: str
    name: str
    friend: bool


class AbilityUsed(Event, frozen=True):
    """An ability that is more than a single roll has begun."""

    fighter: Who
    name: str
    icon: str
    target: str = ""  # the name of a fighter or a thing, unless it is used on its user or an area
    squares: tuple[Square, ...] = ()
    on_thing: bool = False


class IntentFoiled(Event, frozen=True):
    fighter: Who
    name: str  # of the ability
    how: str  # missed, interrupted or countered


class StatusGained(Event, frozen=True):
    fighter: Who
    status: str  # its key
    name: str
    icon: str
    bad: bool


class TurnLost(Event, frozen=True):
    fighter: Who


class Harmed(Event, frozen=True):
    """A fighter took harm that needed no roll."""

    fighter: Who
    hits: int
    cause: str


class Mended(Event, frozen=True):
    fighter: Who
    before: Health
    standing: Health


class ThingsChanged(Event, frozen=True):
    things: tuple[Thing, ...]


class FighterJoined(Event, frozen=True):
    fighter: Fighter
    standing: Health
    was: str = ""  # if it takes the place and the id of another fighter, that one's name


class FoeSpoke(Event, frozen=True):
    fighter: Who
    text: str


# The events below happen only at the open table.


class QuestionAsked(Event, frozen=True):
    """The player asked a question, or said what a roll is for."""

    text: str


class OracleAnswered(Event, frozen=True):
    likelihood: str
    faces: tuple[int, ...]


class PromptDrawn(Event, frozen=True):
    kind: str
    text: str


class FreeDiceRolled(Event, frozen=True):
    amount: Amount
    faces: tuple[int, ...]


class FoesEngaged(Event, frozen=True):
    foes: tuple[Foe, ...]


class HealthReported(Event, frozen=True):
    standing: Health
    after_fight: bool = False


class CardChanged(Event, frozen=True):
    """A card in the notebook was added, changed or crossed off."""

    before: Card | None
    after: Card | None


class ChapterClosed(Event, frozen=True):
    chapter: int
    ending: Ending
    worth: int


class AbilityLearned(Event, frozen=True):
    key: str
    name: str
    icon: str
    is_status: bool = False


class FoesScouted(Event, frozen=True):
    foes: tuple[Foe, ...]


class TickOffered(Event, frozen=True):
    """A check at the open table had a complication."""
