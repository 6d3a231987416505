"""Generating the ground for a fight from a seed, and choosing where the foes stand."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from game.engine.battlefields import layouts
from game.engine.battlefields.builder import GroundBuilder
from game.engine.battlefields.things import place_things
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, Grid, Square, distance, reach
from game.grid.line_of_sight import has_cover, sees
from game.rules.dice import Dice, DiceRoller, pick
from game.story.grounds import Ground

_NEAREST_POST, _FURTHEST_POST = 7, 10
_FEWEST_POSTS, _MAX_POSTS = 8, 16
# The most that any walk from the start may cost beyond the straight line. More than this is a maze.
_LONGEST_DETOUR = 8

# A kind of ground is a layout, its style of tiles, and the names that the ground may have.
_Kind = tuple[Callable[[GroundBuilder], None], str, tuple[str, ...]]
_BY_GENRE: dict[str, dict[str, _Kind]] = {
    "fantasy": {
        "temple": (layouts.hall, "hall", ("A pillared hall", "A forsaken temple")),
        "inn": (layouts.rooms, "inn", ("The back rooms of an inn", "A shuttered alehouse")),
        "market street": (layouts.street, "street", ("A street on market day", "Carters’ Row")),
        "clearing": (layouts.clearing, "woods", ("A clearing in the woods", "A woodcutters’ glade")),
        "ford": (layouts.ford, "woods", ("A ford under alders", "The drovers’ ford")),
        "bridge": (layouts.bridge, "woods", ("A bridge over a stream", "The old plank bridge")),
        "cave": (layouts.cave, "cave", ("A dripping cave", "A hollow under the hill")),
        "quay": (layouts.quay, "quay", ("The salt quay", "A wharf at high water")),
    },
    "science fiction": {
        "engine deck": (layouts.hall, "ship", ("A turbine hall", "The engine deck")),
        "control room": (layouts.rooms, "ship", ("A control room", "An abandoned laboratory")),
        "corridor": (layouts.street, "hold", ("A service corridor", "The station’s spine")),
        "cargo hold": (layouts.hold, "hold", ("A cargo hold", "A freighter’s loading bay")),
        "crater": (layouts.clearing, "planet", ("A crater floor", "A landing site among crags")),
        "meltwater": (layouts.ford, "planet", ("A ford on a far world", "A meltwater crossing")),
        "crystal cavern": (layouts.cave, "planet", ("A crystal cavern", "An asteroid mine")),
        "tanks": (layouts.quay, "hold", ("The coolant tanks", "A reservoir deck")),
    },
    "pulp": {
        "tomb": (layouts.hall, "tomb", ("A king’s tomb", "A temple under the sand")),
        "club": (layouts.rooms, "club", ("A speakeasy", "The back of a nightclub")),
        "city street": (layouts.street, "city", ("A street after midnight", "A side street downtown")),
        "warehouse": (layouts.hold, "warehouse", ("A bonded warehouse", "A tramp steamer’s hold")),
        "jungle bridge": (layouts.bridge, "woods", ("A bridge in the jungle", "A crossing far upriver")),
        "mine": (layouts.cave, "cave", ("A smugglers’ cave", "A worked-out mine")),
        "docks": (layouts.quay, "docks", ("The docks in fog", "Pier Nine")),
    },
}
KINDS_OF_GROUND = {name: kind for kinds in _BY_GENRE.values() for name, kind in kinds.items()}


def generate_ground(seed: int, genre: str) -> Ground:
    """Return the ground for this seed. `genre` is one of `GENRES`."""
    roller = DiceRoller(Dice(seed))
    return _build(roller, pick(roller, list(_BY_GENRE[genre].values())))


@lru_cache(maxsize=256)
def ground_of_kind(kind: str, seed: int) -> Ground:
    """Return the ground that a story asks for. It has no name, since the story says what the place is."""
    return replace(_build(DiceRoller(Dice(seed)), KINDS_OF_GROUND[kind]), name="")


def _build(roller: DiceRoller, kind: _Kind) -> Ground:
    layout, style, names = kind
    name = pick(roller, names)
    # Most attempts are suitable, so it is simpler to try again than to repair one.
    while True:
        builder = GroundBuilder(roller)
        layout(builder)
        grid, start = builder.grid(), builder.start
        if roller.draw(2) == 1:
            grid, start = Grid(grid.rows[::-1]), (start[0], grid.height - 1 - start[1])
        if posts := _find_posts(grid, start):
            return Ground(
                name, style, grid, start, posts, things=place_things(roller, grid, style, start, posts)
            )


def _find_posts(grid: Grid, start: Square) -> tuple[Square, ...]:
    """Return the foes' posts, or nothing if the ground is not suitable for a fight."""
    terrain = "".join(grid.rows)
    free_neighbours = sum(
        grid.terrain(square) == FLOOR for square in _around(start) if grid.touches(start, square)
    )
    if (
        grid.terrain(start) != FLOOR
        or free_neighbours < 5
        or min(terrain.count(COVER), terrain.count(ROUGH)) < 4
    ):
        return ()
    walk = reach(grid, start, 2 * len(terrain))
    if len(walk.costs) < terrain.count(FLOOR) + terrain.count(ROUGH):
        return ()
    if any(cost > distance(start, square) + _LONGEST_DETOUR for square, cost in walk.costs.items()):
        return ()
    if all(sees(grid, start, square) for square in reversed(list(walk.costs))):
        return ()
    # The least distance is counted in steps, not cost, so that rough ground cannot bring a post too near.
    scores = {
        square: _score(grid, start, square, cost)
        for square, cost in walk.costs.items()
        if cost <= _FURTHEST_POST and len(walk.path(square)) > _NEAREST_POST and grid.terrain(square) == FLOOR
    }
    return _spread(scores) if len(scores) >= _FEWEST_POSTS else ()


def _around(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def _score(grid: Grid, start: Square, post: Square, cost: int) -> int:
    """Score a post. A good one faces the hero across the ground, has cover, and is not in a corner."""
    walls = sum(grid.terrain(square) == WALL for square in _around(post))
    place = 2 * min(post[0] - start[0], 8) - abs(post[1] - start[1]) - abs(cost - 8) - walls // 2
    return place + 3 * sees(grid, start, post) + 3 * has_cover(grid, post, start)


def _spread(scores: dict[Square, int]) -> tuple[Square, ...]:
    """Choose the best posts, preferring those that are not next to one already chosen."""
    posts: list[Square] = []
    while scores and len(posts) < _MAX_POSTS:
        posts.append(best := max(scores, key=scores.__getitem__))
        scores = {
            square: score - 4 * (distance(square, best) == 1)
            for square, score in scores.items()
            if square != best
        }
    return tuple(posts)
