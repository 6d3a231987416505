import json

import pytest

from game.compiler.read_scenario import read_scenario
from tests.support.games import endings_of
from tests.support.systems import any_name
from tests.support.zips import contents


def test_a_new_scenario_plays_to_every_ending(tmp_path, command):
    folder = tmp_path / "a" / "b"
    assert command("new", folder)[0] == 0
    scenario = read_scenario(folder)
    drawn = scenario.maps["yard.tmx"]
    assert (scenario.warnings, bool(drawn.start), len(drawn.posts)) == ((), True, 2)
    assert drawn.sources == (str(folder / "longodds-ink.png"), str(folder / "longodds-ink.tsx"))
    assert endings_of(scenario) == {"One More for Dinner", "On Credit", "Hummed", "In Pawn"}


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("the-salt_road", "The Salt Road"),
        ("The half-open Door", "The half-open Door"),
        pytest.param("[Games] {x} \\1", "[Games] {x} \\1", marks=any_name),
        pytest.param("a\n# b\u2028c", "A # B C", marks=any_name),
        ("森林", "森林"),
        pytest.param("caf\udce9", "Caf", marks=any_name),
        ("---", "Untitled"),
    ],
)
def test_the_title_comes_from_the_folder(tmp_path, command, name, title):
    assert command("new", tmp_path / name)[0] == 0
    assert read_scenario(tmp_path / name).title == title


def test_the_folder_may_be_this_one(write, command, monkeypatch):
    monkeypatch.chdir(folder := write("ideas", "moor/notes.txt").parent)
    assert command("new", ".")[0] == 0
    assert read_scenario(folder).title == "Moor"


@pytest.mark.parametrize("name", ["mine", "mine/one.story", "mine/Yard.tmx", "mine/longodds-ink.png"])
def test_nothing_is_written_over(tmp_path, write, command, name):
    write("my work", name)
    assert command("new", tmp_path / "mine")[0] == 1
    assert contents(tmp_path) == {name: b"my work"}


@pytest.mark.parametrize(("template", "endings"), [("choices", 3), ("mystery", 2), ("battle", 3)])
def test_each_other_template_is_proved_and_plays_to_every_ending(tmp_path, command, template, endings):
    assert f"--template {template}" in command("new", tmp_path / "usual")[1]
    folder = tmp_path / "my-tale"
    assert command("new", folder, "--template", template)[0] == 0
    scenario, checked = read_scenario(folder), json.loads(command("check", folder, "--json")[1])
    assert (scenario.title, len(scenario.endings)) == ("My Tale", endings)
    assert (checked["proved"], checked["problems"]) == (True, [])
    played = json.loads(
        command("playtest", folder, "--runs", 9, "--steered", 60, "--jobs", 1, "--seed", 1, "--json")[1]
    )
    assert (played["unseen_endings"], played["words_seen"]) == ([], played["words"])
