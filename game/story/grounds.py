"""A place made for one fight."""

from msgspec import Struct

from game.story.grid import Grid, Square

GENRES = ("fantasy", "science fiction", "pulp")


class Ground(Struct, frozen=True):
    """`name` is for the player, and `style` picks the tiles. Foes take the `posts` in order."""

    name: str
    style: str
    grid: Grid
    start: Square
    posts: tuple[Square, ...]
