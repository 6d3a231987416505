"""A story's terminal codes reach no terminal, whether printed or in a file that is printed later."""

import json
import re

import pytest

from game.content.hero_files import read_hero_file
from game.rules.switches import Switches
from game.session.journal import Journal
from tests.support.games import WREN
from tests.support.window import the_hero

CODES = "\x1b[31m\x9b2J\x07\x08\x7f"
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
STORY = """
Title: Esc~
@var n = 0
@var mark = "m~"
@item Pearl~: keepsake
  Round~
# A~
Prose~ and *more~*.
@note Noted~
@give Pearl~
* Go~
  @remember mark
  @end victory: Red~
* Stick~
  @set n = 1 / n
  @end other
# Unseen~
Never~
@end other: Not~
""".replace("~", CODES)


def clean(text):
    return "Red" in text and not CONTROL.search(text)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_playtest_and_its_report(write, command, tmp_path, flags):
    page = tmp_path / "r.html"
    code, out, errors = command("playtest", write(STORY), "--runs", 20, "--jobs", 1, "--report", page, *flags)
    assert (code, "Stick" in out) == (0, True)
    assert clean(out + errors) and clean(page.read_text("utf-8"))
    assert not flags or list(json.loads(out)["endings"]) == [f"Red{CODES}"]


@pytest.mark.parametrize("form", ["md", "html"])
def test_the_journal(play, home, form):
    game = play(STORY).choose(f"Go{CODES}").game
    assert not CONTROL.search(Journal(game).export(form))
    (file,) = (home / "exports").iterdir()
    assert clean(file.read_text("utf-8"))


def test_a_hero_who_finished_it(write, command, tmp_path):
    command("heroes", "import", WREN)
    assert clean(command("play", write(STORY), "--text", "--hero", "Wren", replies="save x\n1\n")[1])
    assert clean(command("heroes")[1] + command("saves")[1])
    for action in ("sheet", "export"):
        assert command("heroes", action, "Wren", tmp_path / action)[0] == 0
        assert clean((tmp_path / action).read_text("utf-8"))
    assert read_hero_file(tmp_path / "export", Switches()) == the_hero()


def test_the_other_commands(write, command, tmp_path):
    story, zipped = write(STORY), tmp_path / "a.zip"
    calls = (
        ("check", story), ("check", story, "--json"), ("play", story, "--json", "--hero", "Osk"),
        ("pack", story, "--out", zipped), ("install", zipped), ("install", zipped), ("--text",),
    )  # fmt: skip
    for call in calls:
        _, out, errors = command(*call, replies="1\n1\n")
        assert out + errors and not CONTROL.search(out + errors), call
