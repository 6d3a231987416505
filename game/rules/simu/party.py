"""A SIMU party: its pool of consequences, and the grit of both sides of a fight."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.rules.health import Health, HitsUse, Wound
from game.rules.roll_plans import OldWound
from game.rules.ruleset import Actor

POOL_SIZE = 6
MAX_DRAWN = 2
REST_REMOVES = 2
HARM_PER_DIE = 3
FORCE_PER_GRIT = 2


class Grit(Struct, frozen=True):
    party: int  # the party loses a fight when the margins that it has lost by add up to this
    hits: int  # a foe has 1 for each so many Hits, or part

    def of_foe(self, hits: int) -> Health:
        return Health(full := -(-hits // self.hits), full, "grit")


# Ties do nothing in a plain fight, so each point of grit lasts longer there.
PLAIN_GRIT, TACTICAL_GRIT = Grit(party=4, hits=6), Grit(party=6, hits=4)


def dice_for(harm: int) -> int:
    return -(-harm // HARM_PER_DIE)


def grit_for(hits: int, use: HitsUse) -> int:
    """Return the grit that so many Hits come to in a fight."""
    if use == "force":
        # More dice win more often, but hardly by more. So only its force makes a heavy blow worth avoiding.
        return 1 + hits // FORCE_PER_GRIT
    if use == "harm" and 0 < hits < 2 * HARM_PER_DIE:
        return 1  # At 2, a push into a wall would beat any strike, whatever the foe meant to do.
    return dice_for(hits)


class Party(Struct, frozen=True):
    hero: str
    old: tuple[OldWound, ...] = ()  # the pool, oldest first
    fresh: tuple[OldWound, ...] = ()  # dice that joined the pool in this fight, and cannot be drawn in it
    lost: int = 0  # the grit that the party has lost in this fight
    foes: Mapping[str, Health] = {}  # and anyone else in the fight who is not of the party
    scene: str = ""  # where this fight is
    grit: int = PLAIN_GRIT.party

    @property
    def pool(self) -> tuple[OldWound, ...]:
        return self.old + self.fresh

    def has_dice_in_pool(self, who: str) -> bool:
        return any(wound.who == who for wound in self.pool)

    def health_of(self, who: str) -> Health:
        if who in self.foes:
            return self.foes[who]
        injured = bool(self.pool) if who == self.hero else self.has_dice_in_pool(who)
        return Health(max(0, self.grit - self.lost), self.grit, "grit", injured, self.pool, POOL_SIZE)

    def _wound_for(self, who: str, amount: int) -> Wound:
        pooled = min(amount, POOL_SIZE - len(self.pool))
        return Wound(who, amount, injures=pooled > 0 and not self.pool, pooled=pooled)

    def after_harm(self, victim: Actor, harm: int, scene: str) -> tuple["Party", Wound]:
        wound = self._wound_for(victim.id, dice_for(harm))
        return replace(self, old=self.old + (OldWound(victim.id, victim.name, scene),) * wound.pooled), wound

    def after_blow(self, loser: Actor, winner: Actor, grit: int, pooled: int) -> tuple["Party", Wound]:
        """Take grit from the loser. Only the `pooled` part, a difference in successes, feeds the pool."""
        if was := self.foes.get(loser.id):
            now = replace(was, left=max(0, was.left - grit))
            return replace(self, foes={**self.foes, loser.id: now}), Wound(loser.id, grit)
        wound = replace(self._wound_for(loser.id, pooled), amount=grit)
        added = (OldWound(loser.id, loser.name, self.scene, winner.name),) * wound.pooled
        return replace(self, fresh=self.fresh + added, lost=self.lost + grit), wound

    def with_grit_back(self, who: str, grit: int) -> "Party":
        if was := self.foes.get(who):
            return replace(self, foes={**self.foes, who: replace(was, left=min(was.full, was.left + grit))})
        return replace(self, lost=max(0, self.lost - grit))

    def without_wound(self, wound: Wound) -> "Party":
        theirs = [place for place, die in enumerate(self.fresh) if die.who == wound.who]
        gone = theirs[::-1][: wound.pooled]
        fresh = tuple(die for place, die in enumerate(self.fresh) if place not in gone)
        return replace(self, fresh=fresh).with_grit_back(wound.who, wound.amount)

    def after_healing(self, dice: int, who: str = "") -> "Party":
        """Return the party with some dice taken from the pool: first those of `who`, and then the oldest."""
        pool = self.pool
        gone = sorted(range(len(pool)), key=lambda place: pool[place].who != who)[:dice]
        kept = [place for place in range(len(pool)) if place not in gone]
        old = tuple(pool[place] for place in kept if place < len(self.old))
        return replace(self, old=old, fresh=tuple(pool[place] for place in kept[len(old) :]))
