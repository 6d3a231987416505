"""The stored faces agree with the casts that describe them, and with their indexes."""

import re
import tomllib

import pytest
from PIL import Image

pytest.importorskip("cv2", reason="the faces are drawn with the group `art`")

from tools.faces.catalogue import faces_of, folder_of, groups, index_of
from tools.faces.portrait import portrait
from tools.plates.block import palette
from tools.plates.catalogue import ROOT, STOCK


@pytest.mark.parametrize("group", groups())
def test_the_index_and_the_files_are_those_of_the_cast(group):
    """If not: python -m tools.faces GROUP"""
    faces, folder = faces_of(group), folder_of(group)
    assert tomllib.loads((folder / "faces.toml").read_text(encoding="utf-8")) == index_of(faces)
    assert sorted(path.stem for path in folder.glob("*.png")) == sorted(each.name for each in faces)
    for each in faces:
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", each.name)
        assert each.description.endswith("."), each.name
        with Image.open(folder / f"{each.name}.png") as picture:
            assert (picture.mode, picture.size, picture.getpalette()) == ("P", (256, 256), palette())


def test_heroes_have_at_least_24_different_faces_to_choose_from():
    heroes = [each.name for each in faces_of(STOCK) if each.hero]
    assert len({(folder_of(STOCK) / f"{name}.png").read_bytes() for name in heroes}) >= 24


def test_someone_who_recurs_has_the_same_face_in_each_adventure():
    seen = {}
    for path in ROOT.glob("scenarios/*/faces/*.png"):
        assert seen.setdefault(path.stem, path.read_bytes()) == path.read_bytes(), path
    assert "sleath" in seen


def test_a_face_is_the_same_each_time_it_is_drawn():
    recipe = "old woman curly shawl:gold"
    assert portrait(recipe).tobytes() == portrait(recipe).tobytes()


def test_a_recipe_with_an_unknown_part_is_refused_by_name():
    with pytest.raises(ValueError, match="no part named sombrero"):
        portrait("man sombrero")


def test_the_faces_take_under_4_mb():
    assert sum(path.stat().st_size for group in groups() for path in folder_of(group).iterdir()) < 4_000_000
