"""Sampling a fight, to tell whether even the best new hero nearly always loses it."""

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes.hero_kinds import HERO_RANGES
from game.content.tables import ruleset
from game.engine.party import members
from game.engine.party.hero import Hero
from game.engine.simulation.simulated_fights import FightSetup, Simulator, is_won
from game.engine.state import State, World
from game.engine.step import initial_state
from game.rules.dice import Dice
from game.rules.switches import Switches
from game.story.foes import MAX_COMPANIONS, Foe
from game.story.grounds import OPEN_GROUND
from game.story.scenario import Scenario
from game.story.steps import Learn

_HOPELESS = 1 / 20
_FIGHTS = 300
_FIGHT_COST, _EVENT_COST, _FOE_COST = 300, 55, 4
_LOST_CAUSE = 60  # the sample stops after this many fights without a win
# It also stops after this many wins, if they have come at this many times the hopeless rate.
_NO_FLUKE, _WELL_CLEAR = 3, 4


def _with_all_on_offer(scenario: Scenario, state: State) -> State:
    """Give the hero every ability and status that the story teaches, or that its items give."""
    lessons = [step for scene in scenario.scenes.values() for step in scene.steps if type(step) is Learn]
    abilities = [step.ability for step in lessons if not step.is_status]
    statuses = [step.ability for step in lessons if step.is_status]
    for item in scenario.items.values():
        abilities += item.abilities
        statuses += item.statuses
    return replace(state, learned=tuple(abilities), traits=tuple(statuses))


def is_hopeless(
    scenario: Scenario, switches: Switches, foes: tuple[Foe, ...], file: str, budget: Budget
) -> bool:
    """Return whether every champion nearly always loses, though unhurt and with the story's companions."""
    for hero in (
        Hero("", rules, *best) for rules, heroes in HERO_RANGES.items() for best in heroes.champions
    ):
        world = World(scenario, ruleset(hero.rules, switches))
        state = _with_all_on_offer(scenario, initial_state(world, hero, Dice(0)))
        for key in list(scenario.allies)[:MAX_COMPANIONS]:
            party = world.rules.add_companion(state.party, members.actor(world, state, members.id_of(key)))
            state = replace(state, party=party, companions=(*state.companions, key))
        simulator, wins = (
            Simulator(world, FightSetup(state, foes, scenario.grounds.get(file, OPEN_GROUND))),
            0,
        )
        for fight in range(1, _FIGHTS + 1):
            budget.spend(_FIGHT_COST)
            draft = simulator.play(fight)
            budget.spend((_EVENT_COST + _FOE_COST * len(foes)) * len(draft.events))
            wins += is_won(draft)
            if wins >= min(_HOPELESS * _FIGHTS, max(_NO_FLUKE, _WELL_CLEAR * _HOPELESS * fight)):
                return False
            if fight == _LOST_CAUSE and not wins:
                break
    return True
