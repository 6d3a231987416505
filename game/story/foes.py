"""Foes, and the goals of fights against them. A companion is described by a `Foe` too."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.grid.grid import Square
from game.rules.fights.entries import Bonus, Creature
from game.rules.gear import Gear
from game.rules.ruleset import FoeStats
from game.story.grounds import Ground

PACE = 6  # squares in one move
MAX_FOES = 60  # in one fight: their side of open ground has no room for more
LAST_ROUND = 50  # of any fight
FIGHT_CHANCES = {"easy": 90, "even": 70, "hard": 50, "deadly": 30}
FOE_DICE = (6, 8, 10, 12)
MAX_HITS = 99
MAX_SPECIALISMS = 3
MAX_COMPANIONS = 12  # at one time


class Tactic(StrEnum):
    SWARM = "swarm"
    HOLD = "hold"
    CHARGE = "charge"
    SKIRMISH = "skirmish"
    HUNT = "hunt"
    SCHEME = "scheme"
    CAST = "cast"
    WEIGH = "weigh"


class Quirk(Struct, frozen=True):
    """A foe's special trait. One with no name has no effect, and is only the author's text to show."""

    text: str = ""
    name: str = ""
    edges: tuple[Bonus, ...] = ()
    pace: int = 0
    runs_at: int = 0  # it runs away when 1/runs_at of its health is left; 0 means never
    needs_band: bool = False
    needs_mind: bool = False


# A foe may speak as the fight starts, and when it readies an ability, lands a blow, is at half or is out.
Moment = Literal["start", "ready", "hit", "half", "out"]


class Foe(Struct, frozen=True, cache_hash=True):
    name: str
    profile: FoeStats
    tactic: Tactic
    icon: str
    weapon: Gear | None = None
    armour: Gear | None = None
    pace: int = PACE
    mindless: bool = False
    manner: str = ""  # how it fights, in words
    look: str = ""
    quirk: Quirk = Quirk()
    nameless: bool = False  # True for a plain archetype, which is called "the brute", for example
    abilities: tuple[str, ...] = ()  # besides those of its archetype
    lines: tuple[tuple[Moment, str], ...] = ()  # what it says, and when
    traits: tuple[str, ...] = ()  # the statuses that it has for a whole fight, besides its archetype's
    never_yields: bool = False  # it neither gives up nor runs, and a trick only makes it hurt itself
    moves: str = ""  # the author's words for how it moves, such as "pays out"
    falls: str = ""  # and for how it goes out of a fight

    @property
    def called(self) -> str:
        """The foe's name as it is written in the middle of a sentence."""
        if self.nameless:
            return f"the {self.name.lower()}"
        article, _, rest = self.name.partition(" ")
        return f"{article.lower()} {rest}" if rest and article in ("The", "A", "An") else self.name


DEFAULT_FOE = Foe("", FoeStats(6, 6, 6, 8), Tactic.CHARGE, "swordman", manner="Charges the nearest")


def foe_from(creature: Creature) -> Foe:
    stats = FoeStats(creature.action, creature.wits, creature.ego, creature.hits)
    return Foe(creature.name, stats, Tactic(creature.tactic), creature.icon)


class FightGoal(Struct, frozen=True):
    """Another way to win a fight than by felling everyone, which still wins it."""

    kind: Literal["hold", "reach", "protect", "leader"]
    rounds: int = 0  # to hold out for, or to protect someone for
    squares: tuple[Square, ...] = ()  # the place to hold or to reach, or where the protected one stands
    who: Foe | None = None  # the one to protect, or the leader; with none, the first foe leads


class Encounter(Struct, frozen=True):
    """Generated foes, and the share of simulated fights that the hero won against them."""

    foes: tuple[Foe, ...]
    genre: str
    wanted: float | None = None
    share: float | None = None
    reached: bool = True  # False if the wanted chance was not reached, and these foes are the closest found
    goal: FightGoal | None = None
    posts: tuple[Square, ...] = ()  # where the foes stand, if not at the ground's own posts

    def posted_on(self, ground: Ground) -> Ground:
        return replace(ground, posts=self.posts, post_names=()) if self.posts else ground
