import json
import re

import pytest

from game.author.checking.check import check
from game.compiler.directives import effects
from game.content.tables import archetypes
from game.library.cover import Cover
from game.library.installed_scenarios import find_path, find_scenario, installed_scenarios
from game.platform.paths import SCENARIOS
from game.rules.skills import ATTRIBUTE_OF
from game.rules.switches import Switches
from game.story import steps
from game.story.text import BIO_FIELDS
from game.story.word_count import count_words
from tests.support.games import count_endings
from tests.support.paths import ROOT
from tools import autoplay, record_endings

SHIPPED = sorted(each.name for each in (ROOT / "scenarios").iterdir())
RECORDED = {file.stem: json.loads(file.read_bytes()) for file in sorted(record_endings.FOLDER.glob("*.json"))}


def test_the_shelf_has_each_sequel_after_its_story_and_a_broken_one_hides_nothing(write):
    write("Title: Second\n# A\n@end other", "home/scenarios/a/a.story")
    write("# A\n-> Nowhere", "home/scenarios/b/b.story")
    write("Title: First\nNext: second\n# A\n@end other", "home/scenarios/c.story")
    books = installed_scenarios()
    names = [book.path.name for book in books]
    assert set(SHIPPED) <= set(names)
    assert names[:4] == ["the-goose-assize", "the-upland-names", "the-long-pound", "slack-water"]
    assert [book.cover.title for book in books[-3:]] == ["b", "First", "Second"]
    assert (books[-3].scenario, books[-3].problems[0].line) == (None, 2)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_cover_agrees_with_the_whole_story(name):
    story, cover = autoplay.story(name), Cover(find_path(name))
    fields = ("id", "title", "about", "content", "emblem", "next")
    assert [getattr(cover, each) for each in fields] == [getattr(story, each) for each in fields]
    words, endings = cover.extent
    assert words == pytest.approx(count_words(story), rel=0.05)
    assert len(endings) == count_endings(story) and set(endings) == set(story.endings)
    assert cover.about and cover.content


@pytest.mark.parametrize("name", SHIPPED)
def test_each_adventure_is_proved_with_no_warnings(name):
    report = check(autoplay.story(name), Switches(), quick=False)
    assert (report.proved, report.findings) == (True, ())


@pytest.mark.parametrize("name", SHIPPED)
def test_each_adventure_has_every_ending_recorded(name):
    assert RECORDED[name].keys() == record_endings.titles(name) and len(RECORDED[name]) >= 4


@pytest.mark.parametrize(("name", "ending"), [(name, each) for name in RECORDED for each in RECORDED[name]])
def test_a_recorded_playthrough_comes_to_its_ending(name, ending):
    """If an edit is meant to change it: python -m tools.record_endings NAME"""
    assert record_endings.replay(name, RECORDED[name][ending]) == ending


def test_a_recording_whose_choices_do_not_fit_comes_to_no_ending():
    way = RECORDED["the-goose-assize"]["Of This Parish"]
    for choices in (way["choices"][:-1], [*way["choices"], "Go on"], ["Fly", *way["choices"]]):
        assert record_endings.replay("the-goose-assize", way | {"choices": choices}) is None


def test_the_sequel_asks_after_every_deed_that_the_first_adventure_remembers():
    first, second = map(find_scenario, ("the-goose-assize", "the-upland-names"))
    marks = {s.mark for scene in first.scenes.values() for s in scene.steps if isinstance(s, steps.Remember)}
    assert (first.next, first.series, len(marks)) == (second.id, second.series, 5)
    assert all(f"Fact(kind='remembers', subject='{mark}')" in repr(second.scenes) for mark in marks)


def test_together_they_are_long_enough_and_use_every_directive_skill_and_archetype():
    text = "\n".join(file.read_text(encoding="utf-8") for file in SCENARIOS.rglob("*.story"))
    unused = set(effects.DIRECTIVES) - set(re.findall(r"^ *@(\w+)", text, re.MULTILINE))
    # The manual's examples, which other tests play, use any that no adventure has a need for.
    assert unused <= {"travel"}
    pages = (SCENARIOS.parent / "docs" / "authors" / name for name in ("story-format.md", "tutorial-2.md"))
    manual = "".join(page.read_text("utf-8") for page in pages)
    assert unused <= set(re.findall(r"^ *@(\w+)", manual, re.MULTILINE))
    for directive, wanted in (("check", ATTRIBUTE_OF), ("(?:foe|ally|fight)", [*archetypes(), "random"])):
        lines = " ".join(re.findall(rf"^ *@{directive} .*", text, re.MULTILINE))
        assert set(wanted) - set(re.findall(r"\w+", lines)) == set()
    assert sum(count_words(autoplay.story(name)) for name in SHIPPED) > 60_000


@pytest.mark.parametrize("name", SHIPPED)
def test_no_prose_counts_on_a_bio_that_a_player_may_leave_blank(name):
    text = "".join(file.read_text(encoding="utf-8") for file in (SCENARIOS / name).glob("*.story"))
    # A line of the bio is either behind its own condition, or set in a variable that has a fallback.
    bare = re.sub(r'\{if (hero\.\w+): \{\1\} \||@set \w+ = "\{hero\.\w+\}"', "", text)
    assert not re.findall(rf"(?i)\{{hero\.(?:{'|'.join(BIO_FIELDS)})\}}.*", bare)
