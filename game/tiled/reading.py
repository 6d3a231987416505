"""A Tiled file into a Map."""

from pathlib import Path

from game.story.maps import Map
from game.story.problems import ContentError, Problem
from game.tiled.documents import Documents
from game.tiled.loader import Loaded
from game.tiled.markers import find_markers
from game.tiled.picture import picture_of
from game.tiled.plain import make_plain
from game.tiled.stamps import stamps_of
from game.tiled.terrain import grid_of, patches_of


def read_map(path: Path, folder: Path | None = None) -> Map:
    """Given a scenario's `folder`, opens nothing outside it but the game's own tileset."""
    try:
        return _read(path, folder)
    except ContentError as faulty:
        problem = faulty.problems[0]
        if problem.file == str(path):
            raise
        # The fault is in a tileset or a template, and the author needs to know which map led there.
        raise ContentError(
            Problem(str(path), 0, problem.code, f"In {problem.place}: {problem.message}")
        ) from None


def _read(path: Path, folder: Path | None) -> Map:
    documents = Documents(path, folder)
    plain = make_plain(documents)
    loaded = Loaded(plain)
    start, posts, exits = find_markers(plain, loaded)
    patches, stamps = patches_of(plain, loaded), stamps_of(plain, loaded)
    loaded.check_images()
    # On a large map this is the slow part, so it comes after the checks.
    cells = loaded.read_tile_layers()
    picture = picture_of(plain, loaded, cells, stamps)
    grid = grid_of(plain, loaded, cells, patches)
    return Map(str(path), grid, start, posts, exits, picture, documents.sources())
