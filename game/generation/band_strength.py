"""A rough measure of a band's strength that needs no fight, to tell how far a change will move the odds."""

from math import log, sqrt

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.board import affects
from game.engine.combat.deployment import deploy
from game.engine.combat.kits import kit_of
from game.engine.state import Fighter, State, World
from game.rules.roll_plans import Action
from game.rules.ruleset import Actor
from game.story.foes import FightGoal, Foe, Quirk, Tactic
from game.story.grounds import OPEN_GROUND

_LEAST_HARM = 0.1
_LAST_BLOW = 0.5  # the turns that are wasted on a foe, since the last blow is seldom just enough


class Match(Struct, frozen=True):
    """The mean harm that the best strike does, each way, between the hero and one foe."""

    dealt: float
    taken: float


class BandStrength:
    """Measures bands of foes against one hero and their companions."""

    def __init__(self, world: World, state: State) -> None:
        self._world, self._state = world, state
        self._matches: dict[Foe, Match] = {}
        self._healths: dict[int, int] = {}
        rules = world.rules
        party = rules.begin_fight(state.party, [], "")
        members = deploy(world, state, (), OPEN_GROUND)
        counted = members[:1] if rules.health.shared else members
        self._party_health = max(1, sum(rules.health_of(party, one.id).left for one in counted))
        self._party_size = len(members)

    def full_health(self, foe: Foe) -> int:
        """Return the foe's Hits or its grit."""
        if (hits := foe.profile.hits) not in self._healths:
            rules = self._world.rules
            party = rules.begin_fight(self._state.party, [Actor("foe", "", rules.foe_sheet(foe.profile))], "")
            self._healths[hits] = rules.health_of(party, "foe").full
        return self._healths[hits]

    def of(self, foes: tuple[Foe, ...], goal: FightGoal | None) -> float:
        """Return the log of the share of the party's health that is lost in felling the foes one by one."""
        matches = [self._match(foe) for foe in foes]
        turns = [
            (self.full_health(foe) / match.dealt + _LAST_BLOW) / self._party_size
            for foe, match in zip(foes, matches, strict=True)
        ]
        chiefs = {n for n, foe in enumerate(foes) if foe.tactic is not Tactic.SWARM} or set(range(len(foes)))
        if goal and goal.kind == "leader":
            chiefs = {0}
        # With a place to hold or to reach, the fight may well be over before the foes are felled.
        is_race = goal is not None and goal.kind in ("hold", "reach")
        harm = time = 0.0
        for number in sorted(range(len(foes)), key=lambda n: turns[n] / matches[n].taken):
            time += turns[number] if chiefs else 0
            harm += matches[number].taken * (2 * sqrt(time) if is_race else time)
            chiefs.discard(number)
        return log(harm / self._party_health)

    def _match(self, foe: Foe) -> Match:
        foe = replace(foe, profile=replace(foe.profile, hits=1), quirk=Quirk())
        if foe not in self._matches:
            hero, *_, fighter = deploy(self._world, self._state, (foe,), OPEN_GROUND)
            party = self._world.rules.begin_fight(self._state.party, [fighter.actor], "")
            self._matches[foe] = Match(self._harm(party, hero, fighter), self._harm(party, fighter, hero))
        return self._matches[foe]

    def _harm(self, party: object, striker: Fighter, target: Fighter) -> float:
        rules, best = self._world.rules, _LEAST_HARM
        for ability in kit_of(self._world.fights, striker).harmful:
            if affects(ability, target) and not ability.uses:
                actor = (striker.shooter if ability.roll is Action.SHOOT else None) or striker.actor
                odds = rules.odds(
                    rules.plan_action(party, ability.contests[False], actor, target.actor, (), ())
                )
                best = max(best, sum(bar.value * bar.count for bar in odds.spread if bar.good) / odds.throws)
        return best
