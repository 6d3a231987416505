"""A scene compiles to a flat run of steps. Blocks become jumps, so a place in it is one number.

Whatever a game remembers of a step (a `@once` taken, a `@first` seen) is held under a `key` made of
names, not under its number, so that it still means the same after the author's next edit.
"""

from msgspec import Struct

from game.grid.grid import Square
from game.rules.dice import Amount
from game.rules.skills import Way
from game.story.expressions import Expression
from game.story.grounds import Place
from game.story.items_and_foes import Foe
from game.story.text import Text


class Step(Struct, frozen=True, gc=False):
    line: int


class Say(Step, frozen=True):
    text: Text


class Break(Step, frozen=True):
    """Ends the paragraph."""

    divider: bool = False


class Jump(Step, frozen=True):
    to: int


class Again(Step, frozen=True):
    """Back to the outermost choices last offered in this scene, or if none has been, `to`."""

    to: int


class If(Step, frozen=True):
    condition: Expression
    otherwise: int


class First(Step, frozen=True):
    key: str
    otherwise: int


class When(Step, frozen=True):
    """Goes on if the check or fight at step `roll` came out as `outcome`."""

    roll: int
    outcome: str
    otherwise: int


class Lot(Step, frozen=True):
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


class RunOff(Step, frozen=True):
    """The last step of every scene. To reach it is a fault."""


class Need(Struct, frozen=True):
    condition: Expression
    reason: Text


class Choice(Struct, frozen=True, gc=False):
    line: int
    key: str
    label: Text
    body: int
    needs: tuple[Need, ...] = ()
    only: tuple[Expression, ...] = ()
    once: bool = False
    otherwise: bool = False
    conditional: bool = False  # it stands in an @if, and is in the menu only after its Offer has run
    may_roll: bool = True  # a check or a fight may come before the next choice


class Offer(Step, frozen=True):
    key: str


class Menu(Step, frozen=True):
    choices: tuple[Choice, ...]
    after: int  # where to go on if every choice was in an @if that did not hold
    again: int | None = None  # for an outermost menu, the step that offers it once more
    retest: int | None = None  # where the conditions of the @ifs in its row are tested afresh


class Modifier(Struct, frozen=True):
    value: int
    condition: Expression | None = None
    name: str = ""


class Check(Step, frozen=True):
    """`written`, here and in a Battle, holds the outcomes that the author gave a block."""

    ways: tuple[Way, ...]
    against: int | Foe
    foe_ways: tuple[Way, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    by: str = ""  # a companion
    written: frozenset[str] = frozenset()


class Wanted(Struct, frozen=True):
    """Foes to be generated, whom the hero should beat `percent` times in 100."""

    percent: Expression
    genre: str = ""
    as_set_out: bool = False  # fitted to the hero as they began the adventure, and not as they are now
    new_ground: bool = False  # the ground is generated too


class Battle(Step, frozen=True):
    """`@fight`."""

    foes: tuple[Foe, ...]
    written: frozenset[str] = frozenset()
    map: str = ""
    wanted: Wanted | None = None


class Explore(Step, frozen=True):
    map: str
    places: tuple[Place, ...]
    at: Square | None = None


class Effect(Step, frozen=True):
    """A step that changes something and goes on to the next.

    Each kind needs an entry in the table of author/proof/model/step_rules.py.
    """


class Set(Effect, frozen=True):
    variable: str
    value: Expression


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


class Point(Effect, frozen=True):
    pass


class Join(Effect, frozen=True):
    companion: str


class Leave(Effect, frozen=True):
    companion: str


class Remember(Effect, frozen=True):
    mark: str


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
    file: str
    description: Text


class Sound(Effect, frozen=True):
    file: str


EFFECTS: frozenset[type] = frozenset(Effect.__subclasses__())
ROLLS: frozenset[type] = frozenset((Check, Battle))
FORKS: frozenset[type] = frozenset((If, First, When))  # each goes on, or to its `otherwise`
