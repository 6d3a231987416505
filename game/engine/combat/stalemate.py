"""Detecting a fight that cannot go on, because a wall or water separates the two sides."""

from msgspec.structs import replace

from game.engine.combat import tactics
from game.engine.combat.turn import Turn
from game.engine.commands import Strike
from game.engine.state import State, World
from game.grid.grid import Square, distance
from game.grid.pathfinding import is_divided


def is_stalemate(world: World, state: State) -> bool:
    """Return whether nobody can reach an enemy or a square to strike from, and no foe is approaching."""
    fight = state.fight
    assert fight is not None
    if not is_divided(fight.ground.grid):
        return False
    indexes = (index for index, fighter in enumerate(fight.fighters) if not fighter.out)
    turns = [
        Turn(world, replace(state, fight=replace(fight, turn=index, moved=0, acted=False)))
        for index in indexes
    ]
    return not (any(turn.can_walk_to(turn.nearest) for turn in turns) or any(map(_can_make_progress, turns)))


def _can_make_progress(turn: Turn) -> bool:
    if tactics.square_to_strike_from(turn):
        return True
    if turn.is_players or turn.me.foe is None:
        return bool(turn.strikes())

    def gap(square: Square) -> int:
        return min(distance(square, enemy.square) for enemy in turn.enemies)

    move, here = tactics.decide(turn, turn.me.foe.tactic), turn.me.square
    return isinstance(move, Strike) or gap(getattr(move, "square", None) or here) < gap(here)
