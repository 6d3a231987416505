"""A SIMU party: its pool of consequences, and the grit of both sides of a fight."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.rules.health import Health, Wound
from game.rules.plans import OldWound
from game.rules.ruleset import Actor

POOL_HOLDS = 6
MAX_DRAWN = 2
REST_REMOVES = 2
PARTY_GRIT = 4  # the lost margins that lose it a fight
HARM_TO_A_DIE = 3
HITS_TO_A_GRIT = 6


def dice_for(harm: int) -> int:
    return -(-harm // HARM_TO_A_DIE)


def grit_for(hits: int) -> int:
    return -(-hits // HITS_TO_A_GRIT)


class Party(Struct, frozen=True):
    hero: str
    old: tuple[OldWound, ...] = ()  # the pool, oldest first
    fresh: tuple[OldWound, ...] = ()  # in the pool too, but from this fight, and so not drawn in it
    lost: int = 0
    foes: Mapping[str, Health] = {}
    scene: str = ""  # where this fight is

    @property
    def pool(self) -> tuple[OldWound, ...]:
        return self.old + self.fresh

    def bears(self, who: str) -> bool:
        return any(wound.who == who for wound in self.pool)

    def standing(self, who: str) -> Health:
        if who in self.foes:
            return self.foes[who]
        injured = bool(self.pool) if who == self.hero else self.bears(who)
        return Health(max(0, PARTY_GRIT - self.lost), PARTY_GRIT, "grit", injured, self.pool, POOL_HOLDS)

    def _pooling(self, who: str, amount: int) -> Wound:
        pooled = min(amount, POOL_HOLDS - len(self.pool))
        return Wound(who, amount, injures=pooled > 0 and not self.pool, pooled=pooled)

    def harmed(self, victim: Actor, harm: int, scene: str) -> tuple["Party", Wound]:
        wound = self._pooling(victim.id, dice_for(harm))
        return replace(self, old=self.old + (OldWound(victim.id, victim.name, scene),) * wound.pooled), wound

    def beaten(self, loser: Actor, winner: Actor, margin: int) -> tuple["Party", Wound]:
        if was := self.foes.get(loser.id):
            now = replace(was, left=max(0, was.left - margin))
            return replace(self, foes={**self.foes, loser.id: now}), Wound(loser.id, margin)
        wound = self._pooling(loser.id, margin)
        added = (OldWound(loser.id, loser.name, self.scene, winner.name),) * wound.pooled
        return replace(self, fresh=self.fresh + added, lost=self.lost + margin), wound

    def undone(self, wound: Wound) -> "Party":
        theirs = [place for place, each in enumerate(self.fresh) if each.who == wound.who]
        gone = theirs[::-1][: wound.pooled]
        fresh = tuple(each for place, each in enumerate(self.fresh) if place not in gone)
        return replace(self, fresh=fresh, lost=self.lost - wound.amount)

    def eased(self, dice: int, who: str = "") -> "Party":
        """With so many dice out of the pool: those of `who` first, and then the oldest."""
        pool = self.pool
        gone = sorted(range(len(pool)), key=lambda place: pool[place].who != who)[:dice]
        kept = [place for place in range(len(pool)) if place not in gone]
        old = tuple(pool[place] for place in kept if place < len(self.old))
        return replace(self, old=old, fresh=tuple(pool[place] for place in kept[len(old) :]))
