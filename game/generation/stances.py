"""Where generated foes stand on a generated ground, and the goal that a third of those fights have."""

from msgspec.structs import replace

from game.engine.combat.board import grid_with
from game.grid.grid import Grid, Square, distance, reach
from game.rules.dice import DiceRoller, pick
from game.rules.fights.tables import FightTables
from game.story.foes import FightGoal, foe_from
from game.story.grounds import Ground

STRAGGLING, IN_LINE, SURROUNDING = STANCES = range(3)  # from the least dangerous to the most
_GOALS = ("hold", "reach", "protect", "leader")
_HOLD_ROUNDS = 4
_POSTS = 8
_WHOLE_GROUND = 99


def bare(tables: FightTables, ground: Ground) -> Ground:
    """Return the ground with its things as terrain, to find squares that nothing stands on."""
    return replace(ground, grid=grid_with(tables, ground.grid, ground.things))


def posts_for(ground: Ground, stance: int, goal: FightGoal | None) -> tuple[Square, ...]:
    """Return the posts of a stance. The leader takes the first, which is beside any place to reach."""
    costs = _free_squares(ground)
    posts = ground.posts
    if stance == STRAGGLING:
        posts = _far_apart([at for at, cost in costs.items() if cost >= 9], posts[0]) or posts
    elif stance == SURROUNDING:
        posts = (
            _far_apart(
                [at for at in costs if 4 <= distance(at, ground.start) <= 5 and costs[at] <= 7], posts[0]
            )
            or posts
        )
    if goal and goal.kind == "reach":
        beside = (at for at in costs if ground.grid.touches(at, goal.squares[0]))
        posts = (next(beside, goal.squares[0]), *posts)
    return tuple(dict.fromkeys(posts))


def _free_squares(ground: Ground) -> dict[Square, int]:
    taken = {thing.square for thing in ground.things}
    return {
        at: cost
        for at, cost in reach(ground.grid, ground.start, _WHOLE_GROUND).costs.items()
        if at not in taken
    }


def _far_apart(squares: list[Square], near: Square) -> tuple[Square, ...]:
    """Return some of the squares, each as far as can be from those before it."""
    if len(squares) < _POSTS:
        return ()
    chosen = [min(squares, key=lambda at: distance(at, near))]
    while len(chosen) < _POSTS:
        chosen.append(max(squares, key=lambda at: min(distance(at, other) for other in chosen)))
    return tuple(chosen)


def random_goal(roller: DiceRoller, tables: FightTables, ground: Ground) -> FightGoal | None:
    kind, costs = pick(roller, _GOALS), _free_squares(ground)
    if roller.draw(3) > 1:
        return None
    if kind == "hold":
        patches = [_patch(ground.grid, at) for at, cost in costs.items() if 4 <= cost <= 5]
        apart = [patch for patch in patches if all(distance(at, ground.start) > 1 for at in patch)] or patches
        roomy = [patch for patch in apart if len(patch) >= max(map(len, apart)) - 1]
        return FightGoal("hold", _HOLD_ROUNDS, pick(roller, roomy))
    if kind == "reach":
        return FightGoal("reach", squares=(max(costs, key=lambda at: (at[0], costs[at])),))
    if kind == "protect":
        return FightGoal("protect", who=foe_from(tables.creatures["bystander"]))
    return FightGoal("leader")


def _patch(grid: Grid, centre: Square) -> tuple[Square, ...]:
    x, y = centre
    around = ((x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
    return tuple(at for at in around if grid.walkable(at) and (at == centre or grid.touches(at, centre)))
