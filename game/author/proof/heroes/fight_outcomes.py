"""Which heroes always have a chance to win a fight.

The engine plays it for a hero who is worse off than any real one, with the best dice that could fall.
A real hero can make the same moves, so if that one can win then all can. Companions are taken to do no harm.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import product
from typing import Any, cast

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes.harm import OVERWHELMING, party_with
from game.author.proof.heroes.hero_kinds import HERO_RANGES
from game.content.tables import archetypes, ruleset
from game.engine.combat import turn_loop
from game.engine.combat.tactics.listed_moves import listed_moves
from game.engine.combat.turn import Turn
from game.engine.commands import Command
from game.engine.party.hero import Hero
from game.engine.state import Fight, State, World
from game.engine.step import initial_state
from game.engine.step_draft import Draft
from game.grid.grid import distance
from game.rules.dice import Dice, DiceRoller
from game.rules.fights.tables import FightTables
from game.rules.health import HERO
from game.rules.roll_plans import Plan, Roll
from game.rules.ruleset import Actor, Rules
from game.rules.switches import Switches, values_of
from game.story.grounds import OPEN_GROUND
from game.story.scenario import Scenario
from game.story.steps import StartFight

_LUCKY = "\0"  # the hero's name, which no foe can have
_MAX_MOVES = 400  # that are tried in one search for a win
_MOVE_COST, _FIGHTER_COST = 500, 250


def can_win(scenario: Scenario, rules: str, hurt: int, battle: StartFight, budget: Budget) -> bool:
    """Return whether every hero of a ruleset who has this hurt can win the fight, under any switches."""
    if battle.wanted:
        if battle.wanted.as_set_out:
            return False
        # Generated foes are fitted to be beaten, and where none can be, they are the weakest that there are.
        battle = replace(battle, foes=(min(archetypes().values(), key=lambda foe: foe.profile.hits),))
    # Luck can give the hero the first turn, and no other switch makes a fight harder than these do.
    settings = (
        Switches(fights=kind, tricks=tricks, order="table", injuries=False)
        for kind, tricks in product(values_of("fights"), (False, True))
    )
    return all(_worst_hero_can_win(scenario, rules, hurt, battle, each, budget) for each in settings)


def _worst_hero_can_win(
    scenario: Scenario, rules: str, hurt: int, battle: StartFight, switches: Switches, budget: Budget
) -> bool:
    world = World(scenario, with_best_dice(World(scenario, ruleset(rules, switches)).rules, _LUCKY))
    hero = Hero(_LUCKY, rules, HERO_RANGES[rules].weakest_sheet)
    actor = Actor(HERO, hero.name, hero.sheet)
    # The proof does not follow how much health is left, so it is the least that there can be.
    party, _ = world.rules.harm(party_with(rules, actor, hurt), actor, OVERWHELMING, "")
    state = replace(initial_state(world, hero, Dice(0)), party=party, points=0, pack={})
    draft = Draft(world, state, mute=True)
    ground = scenario.grounds.get(battle.map, OPEN_GROUND)
    fight = turn_loop.set_out(draft, battle.foes, ground, can_flee=False, goal=battle.goal)
    slowed = replace(fight.hero, traits=_burden(world.fights))
    turn_loop.join(draft, replace(fight, fighters=(slowed, *fight.fighters[1:])))
    return finds_a_win(world, draft.state, budget)


def _burden(tables: FightTables) -> tuple[str, ...]:
    """Return a status that slows its owner as much as the heaviest gear does, and gives nothing back."""
    traits = {key for grant in tables.gear.values() for key in grant.traits}
    weapons, armour = (
        {key for name, grant in tables.gear.items() if name.endswith(slot) for key in grant.traits}
        for slot in ("weapon", "armour")
    )
    paces = {key: min(0, tables.statuses[key].pace) for key in traits}
    slowest = sum(paces[key] for key in weapons) + min((paces[key] for key in armour), default=0)
    slowing = [
        (status.pace, key)
        for key, status in tables.statuses.items()
        if status.pace <= slowest < 0 and not (status.bonuses or status.flags or status.grants)
        if not (status.each_turn or status.at_half)
    ]
    return (max(slowing)[1],) if slowest else ()


class _BestDice:
    """A ruleset in which one fighter's dice show their highest faces, and all other dice their lowest."""

    def __init__(self, rules: Rules, name: str) -> None:
        self._rules, self._name = rules, name

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(self._rules, name))
        return found

    def roll(self, party: object, plan: Plan, roller: DiceRoller) -> tuple[object, Roll]:
        sides = plan.actor, plan.against
        faces = tuple(size if side.name == self._name else 1 for side in sides for size in side.dice)
        return self._rules.roll(party, plan, DiceRoller(Dice(0, faces)))


def with_best_dice(rules: Rules, name: str) -> Rules:
    return cast(Rules, _BestDice(rules, name))


def finds_a_win(world: World, start: State, budget: Budget) -> bool:
    """Search the listed moves for a way to win, going on from whichever position is nearest to one."""
    waiting: list[tuple[tuple[int, ...], int, State, Iterator[Command]]] = []
    seen: set[object] = set()
    state = start
    for _ in range(_MAX_MOVES):
        fight = state.fight
        assert fight is not None
        if fight.outcome == "won":
            return True
        if not fight.outcome:
            healths = tuple(world.rules.health_of(state.party, one.id).left for one in fight.fighters)
            # Only so much of the round's number matters to a quirk or a tactic.
            key = (
                fight.fighters,
                healths,
                fight.things,
                fight.moved,
                fight.held,
                min(fight.round, 4 + fight.round % 2),
            )
            if key not in seen:
                seen.add(key)
                heappush(waiting, (_way_to_go(fight, healths), len(seen), state, _moves(world, state)))
        while waiting and (move := next(waiting[0][3], None)) is None:
            heappop(waiting)
        if not waiting:
            return False
        assert move is not None
        budget.spend(_MOVE_COST + _FIGHTER_COST * len(fight.fighters))
        turn_loop.play(draft := Draft(world, waiting[0][2], mute=True), move)
        state = draft.state
    return False


def _moves(world: World, state: State) -> Iterator[Command]:
    yield from listed_moves(Turn(world, state))


def _way_to_go(fight: Fight, healths: tuple[int, ...]) -> tuple[int, ...]:
    foes = [
        (one, left) for one, left in zip(fight.fighters, healths, strict=True) if not (one.friend or one.out)
    ]
    gap = min(distance(foe.square, fight.hero.square) for foe, _ in foes)
    return -fight.held, sum(left for _, left in foes), fight.round + gap // 2
