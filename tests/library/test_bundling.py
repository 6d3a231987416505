from pathlib import Path
from zlib import crc32

import pytest

from game.compiler.read_scenario import read_scenario
from game.content.assets import ASSETS
from game.content.memory_source import MemorySource
from game.library.bundling import bundle_game_data, bundle_scenario
from game.library.installed_scenarios import find_scenario
from game.platform.paths import SCENARIOS
from game.story.problems import ContentError
from tests.support.own_art import OWN_ART, furnish_own_art
from tests.support.tiled import layer

GAME_DATA = bundle_game_data()


@pytest.fixture
def read_back(monkeypatch):
    """Bundle a scenario, and read it from memory as if it were in `library`."""

    def read_back(scenario, library):
        source = MemorySource(GAME_DATA, library)
        path = source.add_scenario(bundle_scenario(scenario))
        with monkeypatch.context() as patch:
            patch.setattr("game.content.source._source", source)
            return read_scenario(path)

    return read_back


@pytest.mark.parametrize("name", sorted(path.name for path in SCENARIOS.iterdir()))
def test_an_adventure_is_read_back_equal_and_its_bundle_names_no_local_folder(read_back, name):
    scenario = find_scenario(name)
    assert scenario.maps and read_back(scenario, SCENARIOS) == scenario
    assert str(ASSETS.parent).encode() not in bundle_scenario(scenario) + GAME_DATA


@pytest.mark.parametrize("whole_folder", [True, False])
def test_a_story_keeps_its_title_its_warnings_and_its_own_tiles_and_pictures(studio, read_back, whole_folder):
    studio.tmx(layer([1] * 4), name="yard.tmx")
    studio.save("art/Door.png", "")
    text = "# Café\n@emblem no-such\n@image ART\\door.png: x\n@fight minion on Yard.TMX\n@end other"
    file = studio.save("tale.story", text.encode("cp1252"))
    path = file.parent if whole_folder else file
    scenario = read_scenario(path)
    assert {"encoding", "unknown-icon"} <= {warning.code for warning in scenario.warnings}
    assert read_back(scenario, path.parent) == scenario
    assert str(file.parent).encode() not in bundle_scenario(scenario)
    moved = read_back(scenario, Path("/elsewhere"))
    assert (moved.id, moved.edition, moved.grounds) == (scenario.id, scenario.edition, scenario.grounds)
    assert Path(moved.maps["yard.tmx"].picture.tiles[1].sheet.path).parent == Path(moved.folder)


def test_a_story_that_was_read_by_a_relative_path_is_bundled_alike(studio, monkeypatch):
    studio.tmx(layer([1] * 4), name="yard.tmx")
    folder = studio.save("a.story", "# A\n@fight minion on yard.tmx\n@end other").parent
    monkeypatch.chdir(folder)
    assert bundle_scenario(read_scenario(Path())) == bundle_scenario(read_scenario(folder))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "not a Long Odds bundle"),
        (lambda _: b"PK\3\4", "not a Long Odds bundle"),
        (lambda good: good[:-1], "cut off or garbled"),
        (lambda good: good.replace(b"Hello", b"Jello"), "cut off or garbled"),
        (lambda good: good.replace(b"bundle 1", b"bundle 99"), "in format 99"),
        (lambda _: b"Long Odds bundle 1 %08x\n\x80" % crc32(b"\x80"), "cannot be read: .*name"),
    ],
)
def test_a_bad_bundle_is_refused_with_its_cause(write, spoil, cause):
    good = bundle_scenario(read_scenario(write("# A\nHello.\n@end other")))
    with pytest.raises(ContentError, match=f"^tale.bundle: .*{cause}"):
        MemorySource(GAME_DATA).add_scenario(spoil(good), "tale.bundle")


def test_a_bundle_keeps_a_storys_own_plates_faces_and_music_and_its_use_of_the_stock(studio, read_back):
    folder = furnish_own_art(studio)
    scenario = read_scenario(folder)
    back = read_back(scenario, folder.parent)
    assert back == scenario
    assert {name for name in OWN_ART if not name.endswith(".toml")} <= set(back.media())
