"""A save goes from one computer to another, with its hero."""

import pytest

from game.saves import roster, save_files
from tests.support.window import drop, opened

STORY = "Title: {0}\nId: {0}\n# A\n* On\n  -> B\n# B\nYou are at B.\n* End\n  @end victory\n"


@pytest.fixture
def at(monkeypatch, tmp_path):
    return lambda computer: monkeypatch.setenv("LONGODDS_HOME", str(tmp_path / computer))


@pytest.fixture
def story(write):
    return write(STORY.format("one"))


@pytest.fixture
def save(command, story, at, tmp_path):
    command("play", story, "--json", "--hero", "Osk", replies="1\n")
    command("saves", "export", story, "--out", file := tmp_path / "taken.save")
    at("other")
    return file


def heroes():
    return sorted((hero.name, hero.points) for hero in roster.list_heroes()[0].values())


def test_a_save_holds_no_path_and_goes_on_elsewhere_with_its_hero(command, story, save, tmp_path):
    assert str(tmp_path) not in save.read_text("utf-8")
    for _ in range(2):
        code, out, _ = command("saves", "import", save)
    assert code == 0 and "install the story" in out and len(save_files.list_saves()[0]) == 1
    assert "You are at B." in command("play", story, "--json", "--load", "autosave", replies="1\n")[1]
    assert heroes() == [("Osk", 3)]


def test_an_ending_reached_elsewhere_pays_the_hero_here_once(command, story, save, at, tmp_path):
    command("saves", "import", save)
    command("play", story, "--json", "--load", "autosave", replies="1\n")
    command("saves", "export", story, "--out", finished := tmp_path / "finished.save")
    at("home")
    for _ in range(2):
        command("saves", "import", finished)
        command("play", story, "--json", "--load", "autosave")
        assert heroes() == [("Osk", 3)]


def test_a_hero_who_has_done_more_elsewhere_joins_beside_their_older_self(
    command, story, save, write, at, tmp_path
):
    command("saves", "import", save)
    command("play", story, "--json", "--load", "autosave", replies="1\n")
    command(
        "play", sequel := write(STORY.format("two"), "two.story"), "--json", "--hero", "Osk", replies="1\n"
    )
    command("saves", "export", sequel, "--out", later := tmp_path / "later.save")
    at("home")
    for file in (save, later, later):
        command("saves", "import", file)
    assert heroes() == [("Osk", 0), ("Osk 2", 3)]


def test_a_save_with_other_line_ends_is_whole_and_a_cut_one_goes_back_a_step(command, save):
    whole = save.read_bytes()
    save.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n"))
    assert "cut off" not in command("saves", "import", save)[1]
    save.write_bytes(whole[:-9])
    assert "cut off" in command("saves", "import", save)[1] and save.read_bytes() == whole[:-9]
    assert [saved.last.depth for saved in save_files.list_saves()[0]] == [0, 1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Long Odds save"),
        (b'{"format":99}', "newer version"),
        (b'{"format":1,"scen', "damaged"),
        (None, "no such file"),
    ],
)
def test_what_is_not_a_save_is_refused(command, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.save").write_bytes(content)
    code, _, errors = command("saves", "import", tmp_path / "a.save")
    assert code == 1 and cause in errors and save_files.list_saves() == ([], [])


def test_an_export_writes_over_nothing(command, story, save, at):
    at("home")
    save.write_text("mine")
    assert command("saves", "export", story, "--out", save)[0] == 1 and save.read_text() == "mine"


def test_a_save_that_is_dropped_on_the_window_can_be_continued(command, story, save, write):
    write(story.read_text(), "other/scenarios/one.story")
    with opened() as you:
        drop(you, save)
        you.press("Close")
        you.press("continue")
        assert "End" in you.labels
