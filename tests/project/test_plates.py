"""The stored plates agree with the scripts that draw them, and with their indexes."""

import re
import tomllib

import pytest
from PIL import Image

pytest.importorskip("cv2", reason="the plates are drawn with the group `art`")

from tools.plates.block import palette
from tools.plates.catalogue import STOCK, groups, index_of, plates_of


@pytest.mark.parametrize("group", groups())
def test_the_index_and_the_files_are_those_declared(group):
    """If not: python -m tools.plates GROUP"""
    plates = plates_of(group)
    folder = plates[0].path.parent
    assert tomllib.loads((folder / "plates.toml").read_text(encoding="utf-8")) == index_of(plates)
    assert {path.stem for path in folder.glob("*.png")} == {each.name for each in plates}


@pytest.mark.parametrize("group", groups())
def test_every_plate_is_named_described_and_in_the_fixed_palette(group):
    for each in plates_of(group):
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", each.name)
        assert each.description.endswith("."), each.name
        with Image.open(each.path) as picture:
            assert (picture.mode, picture.size, picture.getpalette()) == ("P", (1080, 810), palette()), (
                each.name
            )


def test_the_stock_has_a_title_and_places_of_every_genre():
    plates = plates_of(STOCK)
    assert "title" in {each.name for each in plates}
    assert len(plates) > 42
    assert {each.genre for each in plates} == {"any", "fantasy", "science-fiction", "pulp"}


def test_a_plate_is_the_same_each_time_it_is_drawn():
    title = next(each for each in plates_of(STOCK) if each.name == "title")
    assert title.render().tobytes() == title.render().tobytes()


def test_the_stock_has_a_plate_for_each_archetype():
    archetypes = {"minion", "soldier", "brute", "skirmisher", "beast", "schemer", "mystic", "nemesis"}
    assert archetypes <= {each.name for each in plates_of(STOCK)}
