"""Finds the objects that mark where the hero starts, where foes stand and where the hero can go."""

from functools import partial

from game.grid.grid import Square
from game.story.maps import LARGEST_PLACE, Exit, Marker, Post
from game.tiled.limits import EXIT_SQUARES, THINGS
from game.tiled.pytmx_loader import LoadedMap, MapObject
from game.tiled.shapes import Run, centre_of, covered_runs, nearest_square

START, FOE = "start", "foe"
THING_KINDS = ("door", "brazier", "stack", "drop")
_NAMED = ("person", "thing", "place")


def find_markers(loaded: LoadedMap) -> tuple[Square | None, tuple[Post, ...], tuple[Exit, ...]]:
    """Return the start, the foes' posts and the exits."""
    objects = [obj for layer in loaded.objects.values() for obj in layer]
    return (
        next((_square(obj, loaded) for obj in objects if obj.kind == START), None),
        tuple(Post(obj.name, _square(obj, loaded)) for obj in objects if obj.kind == FOE),
        tuple(_exit(obj, loaded) for obj in objects if obj.scene),
    )


def find_named(loaded: LoadedMap) -> tuple[Marker, ...]:
    """Return the people, things and places of a journey. One with no name and no scene is only scenery."""
    return tuple(
        _marker(obj, loaded)
        for layer in loaded.objects.values()
        for obj in layer
        if obj.kind in _NAMED and (obj.name or obj.scene)
    )


def _marker(obj: MapObject, loaded: LoadedMap) -> Marker:
    runs = runs_under(obj, loaded) if obj.kind == "place" and not obj.scene else []
    fits = sum(len(run) for _, run in runs) <= LARGEST_PLACE
    squares = tuple((column, row) for row, run in runs for column in run) if fits else ()
    name, square = obj.name or obj.scene, _square(obj, loaded)
    return Marker(obj.kind, name, square, obj.scene, obj.only, obj.icon, obj.face, squares)


def find_things(loaded: LoadedMap) -> tuple[tuple[str, Square], ...]:
    """Return the things to use in a fight. Of two on one square, the upper counts."""
    kinds: dict[Square, str] = {}
    for obj in (obj for layer in loaded.objects.values() for obj in layer):
        # One with a scene is a way out of the map, whatever its class.
        if obj.kind in THING_KINDS and not obj.scene:
            runs = runs_under(obj, loaded)
            loaded.budget.spend(THINGS, sum(len(run) for _, run in runs), obj.node)
            squares = [(column, row) for row, run in runs for column in run]
            kinds |= dict.fromkeys(squares or [_square(obj, loaded)], obj.kind)
    return tuple((kind, square) for square, kind in kinds.items())


def runs_under(obj: MapObject, loaded: LoadedMap) -> list[Run]:
    """Return the squares that an object covers, and count the work against the map's limits."""
    spend = partial(loaded.budget.spend, node=obj.node)
    return covered_runs(obj.geometry, loaded.tile_size, loaded.squares, spend)


def _square(obj: MapObject, loaded: LoadedMap) -> Square:
    return nearest_square(centre_of(obj.geometry.outline(loaded.tile_size)), loaded.squares)


def _exit(obj: MapObject, loaded: LoadedMap) -> Exit:
    runs = runs_under(obj, loaded)
    loaded.budget.spend(EXIT_SQUARES, sum(len(run) for _, run in runs), obj.node)
    x, y = centre_of(obj.geometry.outline(loaded.tile_size))
    squares = sorted(
        ((column, row) for row, run in runs for column in run),
        key=lambda square: ((square[0] + 0.5 - x) ** 2 + (square[1] + 0.5 - y) ** 2, square[1], square[0]),
    )
    return Exit(obj.name or obj.scene, obj.scene, tuple(squares or [_square(obj, loaded)]), obj.only)
