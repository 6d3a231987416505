"""Finds the objects that mark where the hero starts, where foes stand and where the hero can go."""

from game.grid.grid import Square
from game.story.maps import Exit, Post
from game.tiled.limits import EXIT_SQUARES, Limit
from game.tiled.pytmx_loader import LoadedMap, MapObject
from game.tiled.shapes import Run, centre_of, covered_runs, nearest_square

START, FOE = "start", "foe"


def find_markers(loaded: LoadedMap) -> tuple[Square | None, tuple[Post, ...], tuple[Exit, ...]]:
    """Return the start, the foes' posts and the exits."""
    objects = [map_object for layer in loaded.objects.values() for map_object in layer]
    return (
        next((_square(map_object, loaded) for map_object in objects if map_object.kind == START), None),
        tuple(
            Post(map_object.name, _square(map_object, loaded))
            for map_object in objects
            if map_object.kind == FOE
        ),
        tuple(_exit(map_object, loaded) for map_object in objects if map_object.scene),
    )


def runs_under(map_object: MapObject, loaded: LoadedMap) -> list[Run]:
    """Return the squares that an object covers, and count the work against the map's limits."""

    def spend(limit: Limit, amount: int) -> None:
        loaded.budget.spend(limit, amount, map_object.node)

    return covered_runs(map_object.geometry, loaded.tile_size, loaded.squares, spend)


def _square(map_object: MapObject, loaded: LoadedMap) -> Square:
    return nearest_square(centre_of(map_object.geometry.outline(loaded.tile_size)), loaded.squares)


def _exit(map_object: MapObject, loaded: LoadedMap) -> Exit:
    runs = runs_under(map_object, loaded)
    loaded.budget.spend(EXIT_SQUARES, sum(len(run) for _, run in runs), map_object.node)
    x, y = centre_of(map_object.geometry.outline(loaded.tile_size))
    squares = sorted(
        ((column, row) for row, run in runs for column in run),
        key=lambda square: ((square[0] + 0.5 - x) ** 2 + (square[1] + 0.5 - y) ** 2, square[1], square[0]),
    )
    return Exit(
        map_object.name or map_object.scene,
        map_object.scene,
        tuple(squares or [_square(map_object, loaded)]),
        map_object.only,
    )
