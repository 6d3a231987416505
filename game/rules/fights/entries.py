"""What one entry of a fight table can say. docs/authors/fight-tables.md describes each field for authors."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from game.rules.roll_plans import Action, Contest

BESIDE, IN_SIGHT = 1, 0  # the reach of a blow, and of something that has no limit but sight
ORDER_FORCE = 4  # the Hits that a strike gains when the order for it carries a bonus

Condition = Literal[
    "always", "hurt", "early", "late", "bereft", "led", "flanking", "bullying", "opposite", "for each friend",
    "in cover", "crowded", "clear", "front", "behind", "for each use", "repeated", "free strike",
]  # fmt: skip
Flag = Literal["helpless", "steady", "slips", "faces", "backs off"]
EffectKind = Literal[
    "harm", "heal", "push", "swap", "status", "clear", "interrupt", "lose track", "summon", "place", "leap",
    "vault", "order",
]  # fmt: skip


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    """A bonus to its owner's strikes or, with `against`, to the owner's defence against those actions."""

    value: int
    when: Condition = "always"
    against: tuple[Action, ...] = ()
    on: tuple[Action, ...] = ()  # the owner's strikes that it adds to; all of them if this is empty
    given: bool = False  # it goes to whoever strikes the owner with one of `against`
    name: str = ""  # what a roll calls it, if not by the name of its status or ability


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """One thing that happens to a fighter. Harm and healing are in Hits, and a push is in squares."""

    do: EffectKind
    amount: int = 0
    what: str = ""  # the key of a status, a creature or a terrain
    on: Literal["target", "self"] = "target"


class Status(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that is true of a fighter for a while, or for the whole fight."""

    name: str
    icon: str = ""
    bonuses: tuple[Bonus, ...] = ()
    pace: int = 0
    flags: tuple[Flag, ...] = ()
    lasts: int = 0  # in turns of its owner; 0 sets no limit
    until: Literal["start", "end"] = "end"  # of the last of those turns
    spent: bool = False  # it ends with the first roll that one of its bonuses is for
    bad: bool = False
    grants: tuple[str, ...] = ()  # abilities
    each_turn: tuple[Effect, ...] = ()
    at_half: tuple[Effect, ...] = ()


class Ability(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True, dict=True):
    """An action, a technique or a spell. With a `roll`, its effects on a target need that roll to succeed."""

    name: str
    key: str = ""
    icon: str = "magic-swirl"
    text: str = ""  # what it looks like; the words for what it does are made from its figures
    roll: Action | None = None
    skill: str = ""  # this and `defence` are those of the action named by `roll`, unless they are given
    defence: str = ""
    harms: bool = True  # a successful roll deals the difference
    power: int = 0  # what USR adds to that difference
    force: int = 0  # Hits that either ruleset adds to it
    cost: int = 0  # in Hits, under USR
    exchange: bool = False  # under SIMU, the user takes the margin of a roll that they lose
    bonuses: tuple[Bonus, ...] = ()
    target: Literal["foe", "friend", "self", "thing"] = "foe"
    reach: int = BESIDE
    nearest: int = 0  # it cannot be aimed at anyone nearer than this
    area: Literal["", "around", "burst", "lane", "line", "spill"] = ""
    size: int = 1
    hits_friends: bool = False
    uses: int = 0  # in one fight; 0 sets no limit
    recharge: int = 0  # it can be used once in this many turns
    quick: bool = False  # it leaves the turn's action free
    effects: tuple[Effect, ...] = ()
    when: Condition = "always"  # a foe chooses it only then
    broken_by: tuple[Literal["harm", "crowding", "outwit", "daunt"], ...] = ()  # what spoils it as an intent
    countered_by: str = ""  # a status of the target's, which turns it into `counter` on the user
    counter: tuple[Effect, ...] = ()
    upgrades: tuple[tuple[str, str], ...] = ()  # the pair to choose from, at each step

    @cached_property
    def contests(self) -> tuple[Contest, Contest]:
        """Its roll when losing costs the user nothing, and its roll when losing may."""
        assert self.roll is not None
        terms = self.roll, (self.skill,), (self.defence,), self.harms, self.power, self.force
        return Contest(*terms, exchange=False), Contest(*terms, exchange=self.exchange)

    @cached_property
    def deals_harm(self) -> bool:
        """Whether its roll is one to do harm."""
        return self.roll is not None and self.harms

    @cached_property
    def moves_user(self) -> bool:
        return self.area == "lane" or self.does("leap") or self.does("vault")

    @cached_property
    def aiming(self) -> str:
        """A key that is the same for abilities that can be used from the same squares."""
        # Its own key will not do, since two stories may each declare an ability of one name.
        way = f" {self.area} {self.size} {self.does('vault')}" if self.moves_user else ""
        return f"{self.reach} {self.nearest} {self.roll is Action.SHOOT}{way}"

    @cached_property
    def on_target(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.on == "target")

    @cached_property
    def is_one_roll(self) -> bool:
        """Whether all that it does follows from one roll against one target."""
        return bool(self.roll) and not (
            self.area or self.cost or self.does("place") or self.on_target != self.effects
        )

    def amount_of(self, kind: EffectKind) -> int:
        return sum(effect.amount for effect in self.effects if effect.do == kind)

    def does(self, kind: EffectKind) -> bool:
        return any(effect.do == kind for effect in self.effects)


class Upgrade(Struct, frozen=True, forbid_unknown_fields=True):
    """What is added to a technique."""

    name: str
    uses: int = 0
    reach: int = 0
    bonus: int = 0
    amount: int = 0  # to its harm, healing and pushes
    size: int = 0  # to its area; one that has none gains a burst
    quick: bool = False
    effects: tuple[Effect, ...] = ()


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of square, or a thing that stands on one."""

    name: str
    footing: Literal["floor", "rough", "cover", "water", "wall"] = "floor"  # how it takes moves and sight
    icon: str = ""
    names: dict[str, str] = {}  # its name on grounds of other styles
    collision: tuple[Effect, ...] = ()  # on someone who is pushed against it
    crash: tuple[Effect, ...] = ()  # on someone who charges into it
    standing: tuple[Effect, ...] = ()  # on someone who ends a turn on it, or is pushed on to it
    trap: bool = False  # it works once, on an enemy of whoever placed it, who does not avoid it
    use: str = ""  # the ability that a fighter beside it has
    becomes: str = ""  # once it is used, or its time is up
    lasts: int = 0  # in rounds


class Creature(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who can be summoned or protected. The first three figures are die sizes."""

    name: str
    icon: str
    action: int
    wits: int
    ego: int
    hits: int
    tactic: str = "charge"


class Grant(Struct, frozen=True, forbid_unknown_fields=True):
    """The abilities and lasting statuses that come with being an archetype, or with holding some gear."""

    abilities: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    answer: str = ""  # how to beat an archetype
