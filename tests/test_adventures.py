import json
from pathlib import Path

import pytest

from game.author.check import check
from game.content.library import find_scenario, shelf
from game.rules.switches import Switches
from game.story import steps
from game.story.text import plain
from tools import autoplay, record_endings

SHIPPED = sorted(each.name for each in (Path(__file__).parent.parent / "scenarios").iterdir())
RECORDED = {file.stem: json.loads(file.read_bytes()) for file in sorted(record_endings.FOLDER.glob("*.json"))}


def test_the_shelf_has_each_sequel_after_its_story_and_a_broken_one_hides_nothing(write):
    write("Title: Second\n# A\n@end other", "home/scenarios/a/a.story")
    write("# A\n-> Nowhere", "home/scenarios/b/b.story")
    write("Title: First\nNext: second\n# A\n@end other", "home/scenarios/c.story")
    *sound, broken = shelf()
    assert [book.scenario.title for book in sound] == [
        "The Goose Assize",
        "The Upland Names",
        "First",
        "Second",
    ]
    assert (broken.path.name, broken.problems[0].line) == ("b", 2)


@pytest.mark.parametrize("name", SHIPPED)
def test_each_adventure_is_proved_with_no_warnings_and_has_every_ending_recorded(name):
    report = check(autoplay.story(name), Switches(), quick=False)
    assert (report.proved, report.findings) == (True, ())
    assert RECORDED[name].keys() == record_endings.titles(name) and len(RECORDED[name]) >= 4


@pytest.mark.parametrize(("name", "ending"), [(name, each) for name in RECORDED for each in RECORDED[name]])
def test_a_recorded_playthrough_comes_to_its_ending(name, ending):
    """If an edit is meant to change it: python -m tools.record_endings NAME"""
    way = RECORDED[name][ending]
    choices = list(way["choices"])

    def pick(options, _):
        wanted = choices.pop(0)
        return {plain(each.label): each for each in reversed(options)}[wanted]

    hero = autoplay.after(autoplay.hero_named(way["hero"]), way["after"], way["seed"])
    played = autoplay.play(autoplay.story(name), hero, way["seed"], pick, way["careless"])
    assert (played.game.state.ending.title, choices) == (ending, [])


def test_the_sequel_asks_after_every_deed_that_the_first_adventure_remembers():
    first, second = map(find_scenario, ("the-goose-assize", "the-upland-names"))
    marks = {s.mark for scene in first.scenes.values() for s in scene.steps if isinstance(s, steps.Remember)}
    assert (first.next, first.series, len(marks)) == (second.id, second.series, 4)
    assert all(f"Fact(kind='remembers', subject='{mark}')" in repr(second.scenes) for mark in marks)
