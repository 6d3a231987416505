"""A Tiled file into a Map."""

from pathlib import Path

from game.content.maps.documents import Documents
from game.content.maps.loader import load
from game.content.maps.markers import find_markers
from game.content.maps.picture import picture_of
from game.content.maps.plain import make_plain
from game.content.maps.terrain import grid_of
from game.story.maps import Map
from game.story.problems import Faulty, Problem


def read_map(path: Path, folder: Path | None = None) -> Map:
    """Given a scenario's `folder`, opens nothing outside it but the game's own tileset."""
    try:
        plain = make_plain(Documents(path, folder))
        loaded = load(plain)
        start, posts, exits = find_markers(plain, loaded)
        return Map(str(path), grid_of(plain, loaded), start, posts, exits, picture_of(plain, loaded))
    except Faulty as faulty:
        problem = faulty.problems[0]
        if problem.file == str(path):
            raise
        # The fault is in a tileset or a template, and the author needs to know which map led there.
        raise Faulty(Problem(str(path), 0, problem.code, f"In {problem.place}: {problem.message}")) from None
