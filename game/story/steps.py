"""The steps that a scene compiles to.

A scene is a flat list of steps, and its blocks become jumps, so a position in it is one number. What a game
remembers about a step, such as a `@once` that was taken, is stored under a `key` made of names, so that it
still means the same after the author edits the story.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.grid.grid import Square
from game.rules.dice import Amount
from game.rules.skills import Way
from game.story.expressions import Expression
from game.story.foes import FightGoal, Foe
from game.story.grounds import Place
from game.story.items import Item
from game.story.text import Text


class Step(Struct, frozen=True, gc=False):
    line: int


class Say(Step, frozen=True):
    """Show some prose."""

    text: Text
    is_plain: bool = False  # the text is one string, with no spaces to tidy


class Break(Step, frozen=True):
    """End the paragraph."""

    divider: bool = False


class Jump(Step, frozen=True):
    to: int


class Again(Step, frozen=True):
    """Go back to the outermost choices last offered in this scene, or to step `to` if there were none."""

    to: int


class If(Step, frozen=True):
    """Go on if the condition holds, or else jump to step `otherwise`."""

    condition: Expression
    otherwise: int


class IfFirstVisit(Step, frozen=True):
    """Go on the first time that this is reached, and afterwards jump to step `otherwise`."""

    key: str
    otherwise: int


class IfOutcome(Step, frozen=True):
    """Go on if the check or fight at step `roll` had this `outcome`, or else jump to step `otherwise`."""

    roll: int
    outcome: str
    otherwise: int


class RandomBranch(Step, frozen=True):
    """Jump to one of these steps, chosen at random. This is the `@random` directive."""

    branches: tuple[int, ...]


class Goto(Step, frozen=True):
    scene: str


class Call(Step, frozen=True):
    scene: str


class Return(Step, frozen=True):
    pass


class End(Step, frozen=True):
    kind: str
    title: Text


class EndOfScene(Step, frozen=True):
    """The last step of every scene. Reaching it is an error in the story."""


class Need(Struct, frozen=True):
    """A choice's `@needs`. While the condition does not hold, the choice is shown but cannot be taken."""

    condition: Expression
    reason: Text


class Price(Struct, frozen=True):
    """A choice's `@costs`, as it is shown. A `Need` guards it, and the choice's first steps take it."""

    amount: Expression
    name: str


class Choice(Struct, frozen=True, gc=False):
    line: int
    key: str
    label: Text
    body: int
    needs: tuple[Need, ...] = ()
    only: tuple[Expression, ...] = ()
    once: bool = False
    otherwise: bool = False
    conditional: bool = False  # it is inside an @if, and is in the menu only after its Offer has run
    may_roll: bool = True  # a check or a fight may come before the next choice
    prices: tuple[Price, ...] = ()
    chosen_as: str = ""  # the name by which `chose` asks about it, if anything does
    is_plain: bool = False  # the label is one string, with no spaces to tidy
    about: Item | None = None  # what its `@about` describes. An ability or a status is a nameless item's.


class Offer(Step, frozen=True):
    """Add a choice that is inside an @if to the menu that follows."""

    key: str


class Menu(Step, frozen=True):
    """Wait for the player to take one of these choices."""

    choices: tuple[Choice, ...]
    after: int  # where to go on if every choice was in an @if that did not hold
    again: int | None = None  # for an outermost menu, the step that offers it once more
    retest: int | None = None  # the step where the conditions of the @ifs in its row are tested again
    surely_open: bool = False  # some choice can always be taken, and no condition can raise an error


class Modifier(Struct, frozen=True):
    value: int
    condition: Expression | None = None
    name: str = ""
    amount: Expression | None = None  # a sum, which is worked out in place of `value`


class Check(Step, frozen=True):
    """The `@check` directive. `written` holds the outcomes for which the author wrote a block."""

    ways: tuple[Way, ...]
    against: int | Foe
    foe_ways: tuple[Way, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    by: str = ""  # the key of the companion who rolls, if it is not the hero
    written: frozenset[str] = frozenset()
    difficulty: Expression | None = None  # a sum, which is worked out in place of `against`
    takes_points: bool = True  # whether a narrator point can change the roll

    @property
    def sums(self) -> tuple[Expression, ...]:
        found = [modifier.amount for modifier in self.modifiers if modifier.amount is not None]
        return tuple(found) if self.difficulty is None else (self.difficulty, *found)

    def with_values(self, values: Mapping[Expression, int]) -> "Check":
        """Return the check with each of its `sums` replaced by its value."""
        modifiers = tuple(
            one if one.amount is None else Modifier(values[one.amount], one.condition, one.name)
            for one in self.modifiers
        )
        against = self.against if self.difficulty is None else max(0, values[self.difficulty])
        return replace(self, against=against, modifiers=modifiers, difficulty=None)


class RandomFoes(Struct, frozen=True):
    """A request for generated foes, whom the hero should beat `percent` times in 100."""

    percent: Expression
    genre: str = ""
    as_set_out: bool = False  # fitted to the hero as they began the adventure, and not as they are now
    new_ground: bool = False  # the ground is generated too


class StartFight(Step, frozen=True):
    """The `@fight` directive. `written` holds the outcomes for which the author wrote a block."""

    foes: tuple[Foe, ...]
    written: frozenset[str] = frozenset()
    map: str = ""
    wanted: RandomFoes | None = None
    goal: FightGoal | None = None
    blocks: tuple[int, ...] = ()  # its `When` steps
    swayed: bool = False  # one of those blocks can change how it goes


# A block in a fight names a fighter by the key of their name, or one of these. No key has a capital.
HERO, FOES, FRIENDS, EVERYONE = "Hero", "Foes", "Friends", "Everyone"


class When(Step, frozen=True):
    """Start a block that the fight above runs at some moment. The story itself jumps to step `otherwise`."""

    key: str
    moment: str  # round, each round, half, out or runs
    who: str
    round: int
    otherwise: int


class Explore(Step, frozen=True):
    map: str
    places: tuple[Place, ...]
    at: Square | None = None


class Scout(Step, frozen=True):
    """Generate the foes of a later `@fight random …, as set out` now, and tell the player who they are."""

    wanted: RandomFoes
    map: str = ""


class Ask(Step, frozen=True):
    """Wait for the player to type a value for the variable."""

    variable: str
    question: Text


class Effect(Step, frozen=True):
    """A step that changes something and then goes on to the next.

    Each kind needs a rule in the proof's `step_rules.py`.
    """


class Set(Effect, frozen=True):
    variable: str
    value: Expression
    term: str = ""  # the name under which the player is told what was added or taken away


class RollDice(Effect, frozen=True):
    """Roll the dice that are written in the next step's sum, which reads their total from the variable."""

    variable: str
    dice: Amount


class Give(Effect, frozen=True):
    item: str


class Take(Effect, frozen=True):
    item: str


class Use(Effect, frozen=True):
    item: str


class Disarm(Effect, frozen=True):
    pass


class Rearm(Effect, frozen=True):
    pass


class Hurt(Effect, frozen=True):
    amount: Amount | Expression
    companion: str = ""


class Heal(Effect, frozen=True):
    amount: Amount | Expression
    companion: str = ""


class Rest(Effect, frozen=True):
    pass


class GivePoint(Effect, frozen=True):
    pass


class Join(Effect, frozen=True):
    companion: str


class Leave(Effect, frozen=True):
    companion: str


class Remember(Effect, frozen=True):
    mark: str
    words: Text = ()


class Recall(Effect, frozen=True):
    variable: str


class Note(Effect, frozen=True):
    text: Text


class Award(Effect, frozen=True):
    points: Expression


class Heading(Effect, frozen=True):
    text: Text


class Emblem(Effect, frozen=True):
    icon: str


class Image(Effect, frozen=True):
    file: str  # "" takes the picture away
    description: Text
    lasting: bool = False  # it stays when a later scene shows an emblem


class Sound(Effect, frozen=True):
    file: str


class Music(Effect, frozen=True):
    file: str  # "" stops both the tune and the bed
    is_bed: bool = False


class Pause(Effect, frozen=True):
    """Break the page. Only a save that was made at a choice which this has replaced ever waits here."""

    key: str = ""


class Show(Effect, frozen=True):
    subject: str
    gauge: str  # its key in `Scenario.gauges`
    label: Text


class Hide(Effect, frozen=True):
    subject: str


class SetGoal(Effect, frozen=True):
    name: str
    text: Text
    state: str = "open"  # or done, or failed


class Introduce(Effect, frozen=True):
    """The `@person` directive."""

    name: str
    about: Text
    face: str = ""


class Reach(Effect, frozen=True):
    """Move the hero to a place on the journey map."""

    place: str


class Learn(Effect, frozen=True):
    ability: str
    is_status: bool = False  # `ability` is then the key of a status, which the hero has in every fight


class Affect(Effect, frozen=True):
    """Harm or heal some fighters, or give them a status."""

    who: str
    do: Literal["harm", "heal", "status"]
    amount: Amount | Expression | None = None
    status: str = ""


class Enter(Effect, frozen=True):
    fighters: tuple[tuple[Foe, bool], ...]  # each with whether it is on the hero's side
    near: Square | None = None


class Transform(Effect, frozen=True):
    """The `@change` directive."""

    who: str
    into: Foe


class StopFight(Effect, frozen=True):
    outcome: str


FIGHT_EFFECTS: frozenset[type] = frozenset((Affect, Enter, Transform, StopFight))  # only in a `When` block
EFFECTS: frozenset[type] = frozenset(Effect.__subclasses__())
ROLLS: frozenset[type] = frozenset((Check, StartFight))
# Each goes on to the next step, or jumps to its `otherwise`.
FORKS: frozenset[type] = frozenset((If, IfFirstVisit, IfOutcome, When))
