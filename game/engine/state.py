"""The `State`, which changes in play, and the `World`, which does not. Neither is ever changed in place."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from game.engine.commands import Command
from game.engine.open_table.notebook import Notebook
from game.engine.party.hero import Ending, Hero
from game.grid.fog_of_war import Trail
from game.grid.grid import Square
from game.rules.dice import Dice
from game.rules.fights.tables import FightTables
from game.rules.health import HERO, Wound
from game.rules.roll_plans import Plan, Roll
from game.rules.ruleset import Actor, Rules
from game.story.expressions import Value
from game.story.foes import Encounter, FightGoal, Foe
from game.story.grounds import Ground, Thing
from game.story.scenario import Scenario
from game.story.steps import Step


class World(Struct, frozen=True, dict=True):
    """The scenario and the ruleset of a game."""

    scenario: Scenario
    rules: Rules

    def __post_init__(self) -> None:
        """Give the ruleset the story's own abilities, so that whatever words a fight finds them."""
        rules: Any = self.rules
        if (own := self.scenario.fights) and rules.fights.story is not own:
            force_setattr(self, "rules", replace(rules, fights=rules.fights.with_story(own)))

    @cached_property
    def fights(self) -> FightTables:
        return self.rules.fights

    def step_at(self, state: "State") -> Step:
        """Return the step of the story at which the game is waiting."""
        frame = state.frames[-1]
        return self.scenario.scenes[frame.scene].steps[frame.at]


class Frame(Struct, frozen=True):
    """A position in a scene. A `@call` puts another frame on top of it."""

    scene: str
    at: int = 0
    offered: frozenset[str] = frozenset()  # the choices whose @if held, on the way to their menu
    outcomes: Mapping[int, frozenset[str]] = {}  # how each check and fight came out, by its step
    again: int | None = None  # where @again goes


class Page(Struct, frozen=True):
    """The heading and the picture that are on show."""

    heading: str = ""
    emblem: str = ""
    image: str = ""
    caption: str = ""
    carried: bool = False  # the picture is from an earlier scene
    lasting: bool = False  # it stays when a later scene shows an emblem


class Shown(Struct, frozen=True):
    """Something that a `@show` keeps in view."""

    gauge: str  # its key in `Scenario.gauges`
    label: str


class Goal(Struct, frozen=True):
    name: str
    text: str
    state: str = "open"  # or done, or failed


class Person(Struct, frozen=True):
    name: str
    about: str
    face: str = ""


class Intent(Struct, frozen=True, gc=False):
    """What a foe has committed to do on its next turn. With no `ability`, it will only move."""

    ability: str = ""
    target: str = ""
    squares: tuple[Square, ...] = ()  # the area that it has marked, which does not follow the target


Timers = tuple[tuple[str, int], ...]  # keys, each with the turns that it has left, or 0 for no limit


class Fighter(Struct, frozen=True, gc=False):
    """Anyone in a fight. Their health is kept apart from this, in `State.party`."""

    id: str
    name: str
    friend: bool
    square: Square
    actor: Actor  # gear cannot be changed in a fight, so this and the next two stay the same
    shooter: Actor | None
    actions: tuple[str, ...]  # the keys of its abilities
    foe: Foe | None = None  # the statistics of a foe or a companion; None for the hero
    out: bool = False
    traits: tuple[str, ...] = ()  # the statuses that it has for the whole fight
    role: Literal["", "leader", "keeper", "protected", "summoned"] = ""
    statuses: Timers = ()
    recharging: Timers = ()
    used: tuple[str, ...] = ()  # an entry for each use of an ability that has only so many
    tried: tuple[str, ...] = ()  # the abilities that were used on it, where that matters
    intent: Intent | None = None
    facing: Square = (0, 0)  # a step in the direction that it faces, if that matters
    halved: bool = False  # it has been down to half
    from_pack: tuple[str, ...] = ()  # the abilities that use up an item
    ran_away: bool = False

    @property
    def in_party(self) -> bool:
        return self.friend and not self.role


class Blow(Struct, frozen=True, gc=False):
    """A roll in a fight, and the wound that it deals unless a narrator point changes it."""

    actor: str
    target: str
    roll: Roll
    wound: Wound | None = None
    ability: str = ""  # empty for the book's action of the roll's own kind
    square: Square | None = None  # where such an ability was used from


class Task(Struct, frozen=True, gc=False):
    """One part of a command. A narrator point may be offered between any two."""

    kind: Literal["free strike", "walk", "dash", "use", "affect", "finish"]
    actor: str
    ability: str = ""
    target: str = ""
    squares: tuple[Square, ...] = ()  # a path, or an area
    bonus: int = 0  # to a strike that was ordered


class Fight(Struct, frozen=True, gc=False):
    ground: Ground
    fighters: tuple[Fighter, ...]  # in turn order
    can_flee: bool
    turn: int = 0
    round: int = 1
    moved: int = 0  # how much of this turn's move is spent
    lingering: bool = False  # the player wants to move after acting
    acted: bool = False
    outcome: str | None = None  # won, lost or fled
    # The bad rolls since the player last acted, which a narrator point can still change.
    setbacks: tuple[Blow, ...] = ()
    wielded: frozenset[str] = frozenset()  # the slots whose weapons the hero has used
    quick_used: bool = False  # this turn has had its one quick action
    tasks: tuple[Task, ...] = ()  # what is left to do once the player has answered a `PointOffer`
    things: tuple[Thing, ...] = ()
    goal: FightGoal | None = None
    held: int = 0  # the rounds that count towards the goal
    newcomers: frozenset[str] = frozenset()  # the foes who have moved since the player's last turn
    said: frozenset[str] = frozenset()  # the foes' lines so far
    over: bool = False  # its end has been reported
    automatic: bool = False  # the player has left the rest of the fight to the advised moves
    scripted: bool = False  # the story's step has blocks to run in it
    ran: Timers = ()  # the keys of the blocks that have run, each with the last round in which it did

    @property
    def acting(self) -> Fighter:
        return self.fighters[self.turn]

    def fighter(self, who: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == who:
                return fighter
        raise KeyError(who)

    def enemies(self, of: Fighter) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.friend != of.friend and not fighter.out]

    @property
    def has_foes_left(self) -> bool:
        for fighter in self.fighters:  # noqa: SIM110 (asked twice a turn, and `any` takes three times as long)
            if not (fighter.friend or fighter.out):
                return True
        return False

    @property
    def hero(self) -> Fighter:
        return self.fighter(HERO)


class PointOffer(Struct, frozen=True):
    """A roll has been shown. The game waits for the player to accept it or to spend a narrator point."""

    roll: Roll
    blow: Blow | None = None  # in a fight


class Die(Struct, frozen=True):
    owner: str
    sides: int


class DiceCall(Struct, frozen=True):
    """A step has paused until the player enters these dice. This holds what is needed to resume it.

    To resume, `command` is carried out again on the state `before`, with the faces that the player gave.
    """

    reason: Plan | str
    dice: tuple[Die, ...]
    before: "State"
    command: Command
    told: int  # how many of the step's events the player has already been given


class FoeRequest(Struct, frozen=True):
    """The story waits for generated foes. Finding them is slow, so the engine leaves it to its caller."""

    chance: float
    genre: str
    seed: int
    ground: Ground
    as_set_out: bool = False


class Question(Struct, frozen=True):
    """The story waits for the player to type an answer."""

    text: str


_WAITING = {PointOffer: "roll", DiceCall: "dice", FoeRequest: "foes", Question: "ask"}


class State(Struct, frozen=True, gc=False):
    """Everything that changes in a game."""

    hero: Hero
    party: Any  # everyone's health, in a type that the ruleset defines
    dice: Dice
    frames: tuple[Frame, ...]
    variables: Mapping[str, Value]
    pack: Mapping[str, int] = {}
    keepsake_keys: tuple[str, ...] = ()  # the key in the pack of each of the hero's keepsakes
    confiscated: Mapping[str, int] | None = None  # not None while the hero is disarmed
    visits: Mapping[str, int] = {}
    seen: Mapping[str, int] = {}  # how often each @once, @first and cycle has come up, by its key
    marks: Mapping[str, Value] = {}  # the marks made in this game; older ones are stored on the hero
    notes: tuple[str, ...] = ()
    page: Page = Page()
    award: int | None = None
    points: int = 0  # narrator points
    picked: Mapping[str, str | None] = {}  # the gear that the player chose, by slot; other slots use the best
    dry: frozenset[str] = frozenset()  # the ranged weapons whose ammunition has run out
    companions: tuple[str, ...] = ()
    dead: frozenset[str] = frozenset()  # companions lost in the deadly style
    orders: bool = False  # whether companions wait for the player's orders
    trails: Mapping[str, Trail] = {}  # by the map's file
    exploring: str = ""
    fight: Fight | None = None
    request: PointOffer | DiceCall | FoeRequest | Question | None = None
    ending: Ending | None = None
    forced: Mapping[str, str] = {}  # the outcome that the author forced for the next "check" or "fight"
    notebook: Notebook | None = None  # only at the open table
    shown: Mapping[str, Shown] = {}  # by the subject that `@hide` names
    goals: Mapping[str, Goal] = {}
    people: Mapping[str, Person] = {}
    mark_words: Mapping[str, str] = {}
    journey: tuple[str, ...] = ()  # the places reached on the journey map, ending with the present one
    music: str = ""
    ambience: str = ""  # the bed that plays beneath the music
    learned: tuple[str, ...] = ()  # the abilities that the story has taught the hero
    traits: tuple[str, ...] = ()  # the statuses that it has taught them, which they have in every fight
    scouted: tuple[FoeRequest, Encounter] | None = None  # the foes that a `@scout` has found

    @property
    def mode(self) -> str:
        """What the game waits for: story, explore, fight, table, roll, dice, foes, ask or end."""
        if self.request:
            return _WAITING[type(self.request)]
        if self.ending:
            return "end"
        if self.fight:
            return "fight"
        if self.notebook:
            return "table"
        return "explore" if self.exploring else "story"
