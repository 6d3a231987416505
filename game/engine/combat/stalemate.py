"""Telling when a fight across a wall or a lake can go no further."""

from msgspec.structs import replace

from game.engine.combat import tactics
from game.engine.combat.turn import Turn
from game.engine.commands import Strike
from game.engine.state import State, World
from game.grid.grid import Square, distance
from game.grid.pathfinding import is_divided


def is_stalemate(world: World, state: State) -> bool:
    """Nobody can walk to an enemy or to where they could strike one, and no foe is still coming nearer."""
    fight = state.fight
    assert fight is not None
    if not is_divided(fight.ground.grid):
        return False
    seats = (seat for seat, fighter in enumerate(fight.fighters) if not fighter.out)
    turns = [
        Turn(world, replace(state, fight=replace(fight, turn=seat, moved=0, acted=False))) for seat in seats
    ]
    return not (any(turn.can_walk_to(turn.nearest) for turn in turns) or any(map(_has_a_hope, turns)))


def _has_a_hope(turn: Turn) -> bool:
    if tactics.overlook(turn):
        return True
    if turn.is_players or turn.me.foe is None:
        return bool(turn.strikes())

    def gap(square: Square) -> int:
        return min(distance(square, enemy.square) for enemy in turn.enemies)

    move, here = tactics.decide(turn, turn.me.foe.tactic), turn.me.square
    return isinstance(move, Strike) or gap(getattr(move, "square", None) or here) < gap(here)
