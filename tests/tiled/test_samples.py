"""The maps in ../shared, which are not ours to carry in the repository."""

import pygame
import pytest

from game.frontends.window.map.whole_map import draw_whole
from game.story.problems import ContentError
from game.tiled import read_map
from tests.support.paths import SHARED

MAPS = SHARED / "maps"
pytestmark = pytest.mark.skipif(not MAPS.is_dir(), reason="there is no shared folder of maps")


def each(paths):
    return pytest.mark.parametrize("path", sorted(paths), ids=lambda path: path.name)


@each([*MAPS.glob("forms/*.tm[xj]"), *MAPS.glob("tiled-examples/**/*.tm[xj]")])
def test_it_loads_and_draws(path):
    loaded = read_map(path, MAPS)
    assert (loaded.grid.width, loaded.grid.height) == loaded.picture.squares
    assert draw_whole(loaded.picture).get_bounding_rect().width > 0


@each(MAPS.glob("forms/expected/*.png"))
def test_it_looks_as_it_does_in_tiled(path):
    (source,) = MAPS.glob(f"forms/{path.stem}.tm[xj]")
    ours, theirs = draw_whole(read_map(source).picture), pygame.image.load(path)
    if "offset" in path.stem:  # Tiled widens the picture
        theirs = theirs.subsurface(ours.get_rect()).copy()
    assert ours.size == theirs.size
    both = (pygame.image.tobytes(surface.premul_alpha(), "RGBA") for surface in (ours, theirs))
    assert max(abs(a - b) for a, b in zip(*both, strict=True)) <= 1


@pytest.mark.parametrize(
    ("name", "cause"), [("badgid", "99"), ("hexrot", "hexagonal"), ("short", "too short")]
)
def test_it_is_refused(name, cause):
    with pytest.raises(ContentError, match=f"{name}.tmx.*{cause}"):
        read_map(MAPS / "refuse" / f"{name}.tmx")
