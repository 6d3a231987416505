"""The benchmarks are never timed here. This keeps them running, on the work that they say they measure."""

import json
from importlib import import_module
from itertools import islice

from benchmarks import choices
from benchmarks.__main__ import NAMES
from benchmarks.stories import gen_story
from game.compiler.read_scenario import read_scenario


def test_each_benchmark_says_how_to_run_it():
    for name in NAMES:
        assert f"python -m benchmarks.{name}" in import_module(f"benchmarks.{name}").__doc__


def test_the_story_for_the_race_is_sound_and_each_choice_has_its_prose_and_odds(tmp_path, command):
    gen_story.write(100, tmp_path)
    code, out, _ = command("check", "--quick", "--json", tmp_path / "story.story")
    assert code == 0
    report = json.loads(out)
    assert report.pop("words") > 100 * (60 + 3 * 3)
    assert report == {
        "scenes": 100,
        "proved": False,
        "problems": [],
        "points_of_no_return": [],
        "all_points_listed": False,
    }
    for prose, offered in islice(choices.pages(read_scenario(tmp_path / "story.story")), 500):
        assert len(prose[-1].split()) == 60
        assert sum(chance is not None for _, chance in offered) == 1


def test_the_prose_and_the_labels_of_the_story_for_the_race_do_not_repeat(tmp_path):
    gen_story.write(100, tmp_path)
    lines = (tmp_path / "story.story").read_text().splitlines()
    worded = [line for line in lines if line[:1] not in ("", "@", " ")]
    assert len(set(worded)) == len(worded) > 500
