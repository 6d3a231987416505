"""When a fight is over: by a side falling, by its goal, by the clock, or because nobody can strike."""

from msgspec.structs import replace

from game.engine.combat import tactics
from game.engine.combat.board import Board, grid_with
from game.engine.combat.tactics.advice import is_worn_out, square_to_strike_from
from game.engine.combat.turn import Turn
from game.engine.commands import UseAbility
from game.engine.state import Fight, State, World
from game.grid.grid import Square, distance
from game.grid.pathfinding import is_divided
from game.rules.fights.tables import GUARD
from game.rules.health import HERO

Outcome = tuple[str, str]  # won, lost or fled; and the kind of goal that decided it, "time", or nothing


def decided(world: World, state: State) -> Outcome | None:
    """Return how the fight has ended, or None if it goes on."""
    fight = state.fight
    assert fight is not None
    if fight.outcome:
        return fight.outcome, ""
    if not world.rules.health_of(state.party, HERO).left:
        return "lost", ""
    roles_out = {fighter.role for fighter in fight.fighters if fighter.out} if fight.goal else ()
    if "protected" in roles_out:
        return "lost", "protect"
    if not fight.has_foes_left:
        return "won", ""
    if (goal := fight.goal) and ("leader" in roles_out or 0 < goal.rounds <= fight.held):
        return "won", goal.kind
    return None


def out_of_time(fight: Fight) -> Outcome:
    """Return the outcome after the last round. Running out the clock is never a win."""
    return "fled" if fight.can_flee else "lost", "time"


def round_counts(fight: Fight) -> bool:
    """Return whether the round since the hero's last turn counts towards holding out."""
    goal = fight.goal
    if goal is None or not goal.rounds or fight.round == 1:
        return False
    return goal.kind != "hold" or not goal.squares or fight.hero.square in goal.squares


def has_arrived(board: Board) -> bool:
    """Return whether the hero stands at the place to be reached, with no foe beside them."""
    goal, hero = board.fight.goal, board.fight.hero
    there = goal is not None and goal.kind == "reach" and hero.square in goal.squares
    return there and not board.enemies_beside(hero, hero.square)


def is_stalemate(world: World, state: State) -> bool:
    """Return whether nobody can reach an enemy or a square to strike from, and no foe is approaching."""
    fight = state.fight
    assert fight is not None
    terrains = world.fights.terrains
    kinds = ((thing, terrains.get(thing.kind)) for thing in fight.things)
    fixed = tuple([thing for thing, kind in kinds if kind and not (kind.use or kind.lasts or kind.trap)])
    if not is_divided(grid_with(world.fights, fight.ground.grid, fixed) if fixed else fight.ground.grid):
        return False
    # A shut door, a status or an ability that must recharge parts the sides only for a while.
    # A foe who is cut off stays on guard, though.
    fighters = tuple(
        replace(
            one,
            statuses=tuple(held for held in one.statuses if held[0] == GUARD and not one.friend),
            recharging=(),
        )
        for one in fight.fighters
    )
    bare = replace(fight, fighters=fighters, things=fixed, moved=0, acted=False)
    indexes = (index for index, fighter in enumerate(fighters) if not fighter.out)
    turns = [Turn(world, replace(state, fight=replace(bare, turn=index))) for index in indexes]
    return not (any(turn.can_walk_to(turn.nearest) for turn in turns) or any(map(_can_make_progress, turns)))


def _can_make_progress(turn: Turn) -> bool:
    if square_to_strike_from(turn):
        return True
    if turn.is_players or turn.me.foe is None:
        return any(_can_succeed(turn, strike) for strike in turn.strikes())

    def gap(square: Square) -> int:
        return min(distance(square, enemy.square) for enemy in turn.enemies)

    move, here = tactics.decide(turn), turn.me.square
    if isinstance(move, UseAbility):
        return turn.tables.ability(move.action).target == "foe" and _can_succeed(turn, move)
    return gap(getattr(move, "square", None) or here) < gap(here)


def _can_succeed(turn: Turn, use: UseAbility) -> bool:
    return not is_worn_out(turn, turn.tables.ability(use.action), turn.fight.fighter(use.target))
