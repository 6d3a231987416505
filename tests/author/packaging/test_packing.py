import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from game.library.installed_scenarios import find_scenario
from tests.support.own_art import OWN_ART, furnish_own_art
from tests.support.systems import any_name, link
from tests.support.tiled import layer, objects, sheet, tag, thing, tileset
from tests.support.zips import TALE, make_zip

STORY = "Title: Yard\n# A\n@image Art\\Door.png: x\n@sound bell.ogg\n@fight minion on maps/a.tmx\n@end other"
USED = {"art/door.png", "bell.ogg", "maps/a.tmx", "sets/a.tsx", "tiles.png", "foe.tx"}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def folder(studio):
    studio.save("sets/a.tsx", tileset(image="../tiles.png"))
    studio.save("foe.tx", tag("template", tag("object", type="foe")))
    foe, tiles = (
        objects(thing(8, 0, template="../foe.tx")),
        tag("tileset", firstgid=1, source="../sets/a.tsx"),
    )
    studio.tmx(layer([1] * 4), foe, tiles=tiles, name="maps/a.tmx")
    studio.save("art/door.png", sheet())
    for name in ("bell.ogg", "CREDITS.md", "spoilers.txt", ".git/config", "drafts/old.story"):
        studio.save(name, "x")
    return studio.save("yard.story", STORY).parent


def names(file):
    with ZipFile(file) as archive:
        return set(archive.namelist())


def test_a_folder_travels_with_what_it_uses(folder, command):
    code, out, _ = command("pack", folder)
    assert (code, "does not use them: drafts, spoilers.txt" in out) == (0, True)
    assert names("scenario.zip") == {f"scenario/{name}" for name in (*USED, "yard.story", "CREDITS.md")}
    assert command("install", "scenario.zip")[0] == 0
    folder.rename("moved")
    assert find_scenario("scenario").grounds == find_scenario("moved").grounds


def test_a_lone_story_takes_only_its_own_files(folder, command, write):
    write(TALE, "scenario/other.story")
    assert command("pack", (folder / "yard.story").rename(folder / "yard.txt"))[0] == 0
    assert names("yard.zip") == {f"yard/{name}" for name in (*USED, "yard.story")}


def test_the_games_own_tileset_stays_behind(command):
    assert command("pack", "the-goose-assize", "--out", "goose.zip")[0] == 0
    rest = (Path(name) for name in names("goose.zip") if Path(name).parent.name not in ("plates", "faces"))
    assert [file.name for file in rest if file.suffix not in (".story", ".tmx")] == ["journey.png"]


def test_nothing_comes_from_outside(folder, command, write):
    link(folder / "README.md", write("private", "diary.txt"))
    assert command("pack", folder)[0] == 0
    assert "scenario/README.md" not in names("scenario.zip")
    (folder / "bell.ogg").unlink()
    link(folder / "bell.ogg", folder / "README.md")
    code, _, errors = command("pack", folder)
    assert (code, "outside the scenario's folder" in errors) == (1, True)


def test_what_would_play_only_here_is_refused(folder, studio, command, monkeypatch):
    monkeypatch.setattr("game.author.packaging.packing.clean_map_file", lambda file, _: file.read_bytes())
    studio.save("sets/a.tsx", tileset(image=str(folder / "tiles.png")))
    code, _, errors = command("pack", folder)
    assert (code, "another computer" in errors, Path("scenario.zip").exists()) == (1, True, False)


def test_it_writes_over_only_its_own_zips(write, command):
    story = write(TALE, "tale.story")
    assert command("pack", story)[0] == 0
    first = Path("tale.zip").read_bytes()
    assert (command("pack", story)[0], Path("tale.zip").read_bytes()) == (0, first)
    make_zip("tale.zip", {"photo.png": ""})
    assert [command("pack", story, "--out", out)[0] for out in ("tale.zip", story, "no/a.zip", ".")] == [
        1
    ] * 4
    assert (names("tale.zip"), story.read_text("utf-8")) == ({"photo.png"}, TALE)


@pytest.mark.parametrize(
    ("name", "zip_name"),
    [
        ("[Games]", "[Games]"),
        pytest.param("Why?", "Why", marks=any_name),
        pytest.param("con", "scenario con", marks=any_name),
    ],
)
def test_any_folder_gets_a_name_that_travels(write, command, name, zip_name):
    assert command("pack", write(TALE, f"{name}/a.story").parent)[0] == 0
    assert names(f"{zip_name}.zip") == {f"{zip_name}/a.story"}


def test_a_storys_own_plates_faces_and_music_are_packed_and_installed_but_the_stock_is_not(studio, command):
    own = furnish_own_art(studio)
    assert command("pack", own)[0] == 0
    assert names("scenario.zip") == {f"scenario/{name}" for name in (*OWN_ART, "tale.story")}
    assert command("install", "scenario.zip")[0] == 0
    moved, installed = own.rename("moved"), find_scenario("scenario")
    for name in OWN_ART:
        assert Path(installed.folder, name).read_bytes() == (moved / name).read_bytes()
    first = json.loads(command("play", "scenario", "--json")[1].splitlines()[0])
    assert (first["music"], first["ambience"]) == ("music/air.ogg", "rain")
    assert "Frost on a fell" in json.dumps(first)
