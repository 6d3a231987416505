"""The foes of an expedition. Their strength comes from the act and the tier, and never from the hero."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.compiler.foe_text import write_foe
from game.content.tables import archetypes, foe_tables, quirks
from game.errors import RuleBroken, did_you_mean
from game.expeditions.parts import Faction, Leader
from game.expeditions.story_lines import lines
from game.generation.foe_bands import member_of
from game.rules.dice import DiceRoller, pick, shuffled
from game.story.foe_tables import Kind
from game.story.foes import FOE_DICE, Foe
from game.story.names import key_of

TIERS = 5
_RANKS = ("", "hardened ", "veteran ")  # by act
# For each act, the bands that a kind of fight may have: how many of a proper archetype, and how many minions.
_BANDS = {
    "fight": (((1, 1), (1, 2)), ((2, 1), (2, 2)), ((3, 0), (3, 1))),
    "hard fight": (((1, 2),), ((3, 1),), ((3, 2),)),  # the first has the lieutenant too
    "nemesis": (((0, 2),), ((1, 2),), ((2, 2),)),  # besides the nemesis
}
_LEADERS_HITS = (16, 24, 32)  # by act, at the first tier
_LIEUTENANTS_HITS = 10
_MORE_HITS = 0.15  # of a foe's usual Hits, for each act and each tier after the first
_LEVELS_TO_A_DIE = 2
_HITS_STEP = 4  # This is one grit under SIMU, where 5 Hits would round up to two and double a minion.


def kinds_of(faction: Faction) -> list[Kind]:
    """Return the kinds of foe that the faction has. Raises RuleBroken if it has too few."""
    known = {
        kind.name: kind for bands in foe_tables().factions.values() for band in bands for kind in band.kinds
    }
    for name in faction.kinds:
        if name not in known:
            raise RuleBroken(f"There is no kind of foe called '{name}'.{did_you_mean(name, known)}")
    kinds = [*(known[name] for name in faction.kinds), *faction.own_kinds]
    for kind in kinds:
        if kind.archetype not in archetypes():
            hint = did_you_mean(kind.archetype, archetypes())
            raise RuleBroken(f"There is no archetype called '{kind.archetype}'.{hint}")
        if not kind.looks:
            raise RuleBroken(f"The kind '{kind.name}' needs at least one of 'looks'.")
    kinds = list({kind.name: kind for kind in kinds if kind.archetype != "nemesis"}.values())
    if not 0 < sum(kind.archetype == "minion" for kind in kinds) <= len(kinds) - 2:
        raise RuleBroken("A faction needs a minion, and two kinds that are neither a minion nor a nemesis.")
    return kinds


class FoeMaker:
    """Makes one expedition's foes, and keeps the declaration of each."""

    def __init__(self, roller: DiceRoller, faction: Faction, tier: int, taken: Iterable[str] = ()) -> None:
        """`taken` holds the names that events have declared."""
        self._taken = set(map(key_of, (*taken, faction.lieutenant.name, *(act.name for act in faction.acts))))
        self._roller, self.faction, self._tier = roller, faction, tier
        self._kinds = kinds_of(faction)
        self._declared: dict[str, str] = {}

    @property
    def declarations(self) -> str:
        return lines(*self._declared.values())

    def band(self, kind_of_fight: str, act: int) -> list[str]:
        """Return the names of the followers in a fight, with the minions last."""
        proper, minions = pick(self._roller, _BANDS[kind_of_fight][act - 1])
        kinds = shuffled(self._roller, (kind for kind in self._kinds if kind.archetype != "minion"))
        return [self.follower(kind, act) for kind in (kinds * proper)[:proper]] + [self.minion(act)] * minions

    def minion(self, act: int) -> str:
        return self.follower(next(kind for kind in self._kinds if kind.archetype == "minion"), act)

    def follower(self, kind: Kind, act: int) -> str:
        name = f"The {_RANKS[act - 1]}{kind.name}"
        name = f"The lesser {kind.name}" if key_of(name) in self._taken else name
        if name not in self._declared:
            foe = member_of(foe_tables(), self._roller, kind).foe
            self._declare(_stronger(replace(foe, name=name), act + self._tier - 2), kind.face)
        return name

    def nemesis(self, act: int) -> str:
        leader, base = self.faction.acts[act - 1], archetypes()["nemesis"]
        dice = (8, 8, 8) if act == 1 else (10, 8, 8) if act == 2 else (10, 10, 10)
        profile = replace(
            base.profile, action=dice[0], wits=dice[1], ego=dice[2], hits=_LEADERS_HITS[act - 1]
        )
        foe = _stronger(_as_leader(replace(base, profile=profile), leader), self._tier - 1)
        return self._declare(foe, leader.face)

    def lieutenant(self, scarred: bool = False) -> str:
        """Return the name of the one who runs when hurt, or of that one come back."""
        leader, base = self.faction.lieutenant, archetypes()["soldier"]
        foe = _as_leader(replace(base, profile=replace(base.profile, hits=_LIEUTENANTS_HITS)), leader)
        if scarred:
            foe = replace(foe, name=f"{foe.name} (scarred)", lines=(), look="Bears the mark that you made")
        foe = replace(foe, quirk=quirks()["furious" if scarred else "faint-hearted"])
        return self._declare(_stronger(foe, self._tier - 1), leader.face)

    def _declare(self, foe: Foe, face: str) -> str:
        self._declared[foe.name] = f"{write_foe(foe)}\n  face: {face}"
        return foe.name

    def declare_everyone(self) -> None:
        for act in range(1, len(_RANKS) + 1):
            self.nemesis(act)
        for kind in self._kinds:
            self.follower(kind, 1)
        self.lieutenant()


def _as_leader(foe: Foe, leader: Leader) -> Foe:
    says = tuple(leader.says.items())
    return replace(foe, name=leader.name, nameless=False, icon=leader.icon, look=leader.look, lines=says)


def _stronger(foe: Foe, level: int) -> Foe:
    """Give the foe more Hits for each level, and larger dice for every second one."""

    def larger(die: int) -> int:
        return FOE_DICE[min(FOE_DICE.index(die) + level // _LEVELS_TO_A_DIE, len(FOE_DICE) - 1)]

    was = foe.profile
    hits = round(was.hits * (1 + _MORE_HITS * level))
    if level:
        hits = max(_HITS_STEP, (hits + _HITS_STEP // 2) // _HITS_STEP * _HITS_STEP)
    profile = replace(was, action=larger(was.action), wits=larger(was.wits), ego=larger(was.ego), hits=hits)
    return replace(foe, profile=profile)
