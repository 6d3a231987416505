"""The objects that mark where the hero starts, where foes stand and where one can go."""

from game.grid.grid import Square
from game.story.maps import Exit, Post
from game.tiled.coverage import Run, runs_of
from game.tiled.limits import EXIT_SQUARES, Limit
from game.tiled.loader import Loaded, Thing
from game.tiled.plain import Plain
from game.tiled.shapes import centre_of, nearest_square

START, FOE = "start", "foe"


def find_markers(plain: Plain, loaded: Loaded) -> tuple[Square | None, tuple[Post, ...], tuple[Exit, ...]]:
    things = [thing for layer in loaded.things.values() for thing in layer]
    return (
        next((_square(thing, plain) for thing in things if thing.kind == START), None),
        tuple(Post(thing.name, _square(thing, plain)) for thing in things if thing.kind == FOE),
        tuple(_exit(thing, plain) for thing in things if thing.scene),
    )


def runs_under(thing: Thing, plain: Plain) -> list[Run]:
    def spend(limit: Limit, amount: int) -> None:
        plain.allowance.spend(limit, amount, thing.node)

    return runs_of(thing.figure, plain.tile_size, plain.squares, spend)


def _square(thing: Thing, plain: Plain) -> Square:
    return nearest_square(centre_of(thing.figure.outline(plain.tile_size)), plain.squares)


def _exit(thing: Thing, plain: Plain) -> Exit:
    runs = runs_under(thing, plain)
    plain.allowance.spend(EXIT_SQUARES, sum(len(run) for _, run in runs), thing.node)
    x, y = centre_of(thing.figure.outline(plain.tile_size))
    squares = sorted(
        ((column, row) for row, run in runs for column in run),
        key=lambda square: ((square[0] + 0.5 - x) ** 2 + (square[1] + 0.5 - y) ** 2, square[1], square[0]),
    )
    return Exit(thing.name or thing.scene, thing.scene, tuple(squares or [_square(thing, plain)]), thing.only)
