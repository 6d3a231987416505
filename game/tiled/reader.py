"""Reads a Tiled file into a `Map`."""

from pathlib import Path

from game.story.maps import Map
from game.story.problems import ContentError, Problem
from game.tiled.files import MapFiles
from game.tiled.markers import find_markers, find_named, find_things
from game.tiled.picture import picture_of, stamps_of
from game.tiled.pytmx_loader import LoadedMap
from game.tiled.terrain import grid_of, object_terrain


def read_map(path: Path, folder: Path | None = None) -> Map:
    """Read the map at `path`, or raise ContentError.

    If a scenario's `folder` is given, no file outside it is opened, except the game's own tileset.
    """
    try:
        return _read(path, folder)
    except ContentError as error:
        problem = error.problems[0]
        if problem.file == str(path):
            raise
        # The fault is in a tileset or a template, and the author needs to know which map led there.
        raise ContentError(
            Problem(str(path), 0, problem.code, f"In {problem.place}: {problem.message}")
        ) from None


def _read(path: Path, folder: Path | None) -> Map:
    files = MapFiles(path, folder)
    loaded = LoadedMap(files)
    start, posts, exits = find_markers(loaded)
    named, things = find_named(loaded), find_things(loaded)
    from_objects, stamps = object_terrain(loaded), stamps_of(loaded)
    loaded.images.check_for_damage()
    # On a large map this is the slow part, so it comes after the checks.
    cells = loaded.read_tile_layers()
    picture = picture_of(loaded, cells, stamps)
    grid = grid_of(loaded, cells, from_objects)
    return Map(str(path), grid, start, posts, exits, picture, files.sources(), named, things)
