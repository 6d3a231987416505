"""Grit and the pool of consequences in SIMU, in words."""

from collections import Counter

from game.errors import NotAllowed
from game.rules.health import HERO, Health, HealthRules, Person, TableWords, Track, Wound
from game.rules.roll_plans import OldWound
from game.rules.simu.party import HARM_PER_DIE
from game.rules.words import capital, dice


class SimuHealth(HealthRules):
    """The player's side shares its grit and one pool of consequences. Each foe has only their own grit."""

    shared = True
    table_words = TableWords(
        harm=f"A die in the pool for each {HARM_PER_DIE}, or part",
        heal=f"A die out of it for each {HARM_PER_DIE}, or part",
        set_exactly="Set the pool to that",
        command="pool",
        example="pool 2",
        what="the dice in the consequence pool",
    )

    def is_shared(self, health: Health) -> bool:
        return health.pool_holds > 0

    def track(self, health: Health) -> Track:
        if not self.is_shared(health):
            return super().track(health)
        held = len(health.pool)
        return Track("Consequences", held, health.pool_holds, f"Consequences {held}", as_dice=True)

    def is_down_to(self, health: Health, who: str, part: int) -> bool:
        if not self.is_shared(health):
            return super().is_down_to(health, who, part)
        # The grit is everyone's, so each character is judged by their own dice in the pool.
        own = sum(wound.who == who for wound in health.pool)
        return (health.full - own) * part <= health.full

    def harm_to_reach(self, health: Health, number: int) -> int:
        if not 0 <= number <= health.pool_holds:
            raise NotAllowed(f"The consequence pool holds 0 to {health.pool_holds} dice.")
        return number - len(health.pool)

    def describe(self, health: Health, fighting: bool) -> str:
        if not self.is_shared(health):
            return super().describe(health, fighting)
        pool = f"{len(health.pool)} of {health.pool_holds} dice in the consequence pool"
        # The party has grit only while it fights.
        return f"{health.left} of {health.full} {health.unit}, and {pool}" if fighting else pool

    def describe_old_wounds(self, health: Health) -> tuple[str, ...]:
        return tuple(map(_old_wound, health.pool))

    def describe_drawn(self, wounds: tuple[OldWound, ...], verb: str) -> str:
        return " ".join(
            f"{capital(_old_wound(wound))} {verb}: {dice(number)} for the other side."
            for wound, number in Counter(wounds).items()
        )

    def describe_blow(self, person: Person, wound: Wound, health: Health, deadly: bool) -> str:
        if not self.is_shared(health):
            return super().describe_blow(person, wound, health, deadly)
        lost = "the fight is lost, and with it the adventure" if deadly else "the fight is lost"
        pooled = f"{dice(wound.pooled)} {'goes' if wound.pooled == 1 else 'go'} into the pool"
        result = lost if wound.amount >= health.left else pooled if wound.pooled else "the fight goes on"
        return f"Your side loses {wound.amount} grit, and {result}"

    def describe_wound(self, person: Person, wound: Wound, health: Health, in_fight: bool) -> str:
        if not self.is_shared(health):
            return ""  # the account of the blow has already said what grit was lost
        lead = (
            f"Your side has {health.left or 'no'} grit left. " if in_fight else f"{person.does('are')} hurt. "
        )
        if not wound.pooled:
            return lead.rstrip() if in_fight else f"{lead}The consequence pool is already full."
        goes = "goes" if wound.pooled == 1 else "go"
        return f"{lead}{dice(wound.pooled)} {goes} into the consequence pool, which holds {len(health.pool)}."

    def describe_healing(self, person: Person, before: Health, after: Health) -> str:
        gone = len(before.pool) - len(after.pool)
        left = f"which now holds {len(after.pool)}" if after.pool else "which is now empty"
        return f"{dice(gone)} {'leaves' if gone == 1 else 'leave'} the consequence pool, {left}."


def _old_wound(wound: OldWound) -> str:
    whose = "your" if wound.who == HERO else f"{wound.name}'s"
    fight = f"the fight with {wound.by} in " if wound.by else ""
    return f"{whose} wound from {fight}“{wound.scene}”"
