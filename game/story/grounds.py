"""The grounds on which fights and exploring take place."""

from msgspec import Struct

from game.errors import RuleBroken, did_you_mean
from game.grid.grid import FLOOR, Grid, Square
from game.story.expressions import Expression
from game.story.names import key_of

GENRES = ("fantasy", "science fiction", "pulp")


def genre_named(name: str) -> str:
    key = key_of(name.replace("-", " "))
    key = "science fiction" if key in ("sf", "sci fi", "scifi") else key
    if key not in GENRES:
        hint = did_you_mean(key, GENRES) or f" The genres are {', '.join(GENRES)}."
        raise RuleBroken(f"There is no genre called '{name}'.{hint}")
    return key


class Thing(Struct, frozen=True, cache_hash=True):
    """Something on a square, such as a door or a fire. `kind` is its key in the table of terrain."""

    kind: str
    square: Square
    rounds: int = 0  # how many it has left, if it does not last
    friend: bool = False  # it is a trap that the player's side has set


class Ground(Struct, frozen=True, cache_hash=True):
    """A grid, with the hero's starting square and the posts where foes stand.

    `name` is shown to the player. The ground is drawn from the story's map `file` if it has one, or else with
    the game's own tiles in `style`. A foe takes the post that has its name in `post_names`, or else the next.
    """

    name: str
    style: str
    grid: Grid
    start: Square
    posts: tuple[Square, ...]
    post_names: tuple[str, ...] = ()
    file: str = ""
    things: tuple[Thing, ...] = ()

    @property
    def is_generated(self) -> bool:
        return not self.file and self.style != OPEN_GROUND.style


# Foes stand in a line 8 squares from the hero, filled from the middle, and then in more lines behind it.
_LINES = tuple((x, y) for x in range(11, 16) for y in (5, 7, 3, 9, 1, 6, 4, 8, 2, 10, 0, 11))
OPEN_GROUND = Ground("Open ground", "field", Grid((FLOOR * 16,) * 12), (3, 5), _LINES)


class Place(Struct, frozen=True):
    """A way out of a map.

    The hero leaves by walking to one of its `approaches`, which are walkable squares.
    """

    name: str
    scene: str
    squares: tuple[Square, ...]
    approaches: tuple[Square, ...]
    only: Expression | None = None
