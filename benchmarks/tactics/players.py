"""The ways of playing a fight that the benchmark compares, and the loop that plays one."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.tactics.careful import Moves, careful, play_if_allowed
from game.engine import events
from game.engine.combat import tactics, turn_loop
from game.engine.combat.tactics.listed_moves import listed_moves
from game.engine.combat.turn import Turn
from game.engine.commands import Command, Dash, Guard, UseAbility
from game.engine.options import with_odds
from game.engine.simulation.simulated_fights import SIMULATION_OFFSET, FightSetup
from game.engine.state import World
from game.engine.step_draft import Draft
from game.grid.grid import distance
from game.rules.dice import Dice

Player = Callable[[Turn, Random], Moves]


def advised(turn: Turn, _: Random) -> Moves:
    return (tactics.advise(turn),)


def highest_chance(turn: Turn, _: Random) -> Moves:
    """Take the option with the highest chance shown, or the advised move if none shows one."""
    options = (with_odds(turn, move) for move in listed_moves(turn))
    return (max(options, key=lambda option: option.chance or 0).command,)


def by_lot(turn: Turn, lots: Random) -> Moves:
    return (lots.choice(listed_moves(turn)),)


def only_guard(turn: Turn, _: Random) -> Moves:
    return (Guard(),)


def in_circles(turn: Turn, _: Random) -> Moves:
    """Dash to the square that is farthest from any foe."""
    square = max(
        turn.positioning.dashes, key=lambda at: min(distance(at, foe.square) for foe in turn.enemies)
    )
    return (Guard() if square == turn.me.square else Dash(square),)


def carefully(turn: Turn, _: Random) -> Moves:
    return _up_to_the_dice(turn, careful(turn.world, turn.state))


def blind_to_intents(turn: Turn, _: Random) -> Moves:
    return _up_to_the_dice(turn, careful(turn.world, turn.state, reads_intents=False))


def _up_to_the_dice(turn: Turn, plan: Moves) -> Moves:
    """Leave out what a plan does after its first ability, since that is better chosen once it is used."""
    first = next((n for n, command in enumerate(plan) if isinstance(command, UseAbility)), len(plan))
    return plan[: first + 1]


class Played(NamedTuple):
    won: bool
    actions: list[str]  # each turn's action. A quick ability is not one, and the target makes no difference.
    events: list[events.Event]


def play(world: World, setup: FightSetup, player: Player, seed: int) -> Played:
    draft = Draft(world, replace(setup.state, dice=Dice(seed, rolled=SIMULATION_OFFSET), points=0), mute=True)
    turn_loop.begin(draft, setup.foes, setup.ground, can_flee=False, goal=setup.goal)
    lots, actions = Random(seed), []
    while (fight := draft.state.fight) and not fight.outcome:
        turn = Turn(world, draft.state)
        for command in player(turn, lots):
            if action := _action_of(turn, command):
                actions.append(action)
            if not play_if_allowed(draft, command, fight.round):
                break
    return Played(fight is not None and fight.outcome == "won", actions, draft.events)


def _action_of(turn: Turn, command: Command) -> str:
    if isinstance(command, UseAbility):
        return "" if turn.tables.ability(command.action).quick else command.action
    return type(command).__name__.lower() if isinstance(command, Guard | Dash) else ""
