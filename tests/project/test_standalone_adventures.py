"""Nothing to Report and Essential Baggage keep track, keep their secrets, and open released saves."""

import json
import re
import shutil
from functools import cache

import pytest

from game.engine.events import SaveAdjusted
from game.session.loading import resume
from game.session.setup import Setup
from game.story.text import plain
from game.views.narration.passages import Heading, Illustration, Introduction, Notice, as_text
from tests.support.paths import FIXTURES
from tools import autoplay, record_endings

MYSTERY, FARCE = NAMES = ("nothing-to-report", "essential-baggage")
RECORDED = {name: json.loads((record_endings.FOLDER / f"{name}.json").read_bytes()) for name in NAMES}
SECRET = re.compile(r"\b(luz|bab(y|ies)|child|infant|born|father|mother|daughter)\b", re.IGNORECASE)


@cache
def replayed(name, ending):
    way = RECORDED[name][ending]
    choices = iter(way["choices"])

    def pick(options, _):
        return {plain(each.label): each for each in reversed(options)}[next(choices)]

    hero = autoplay.hero_named(way["hero"])
    return autoplay.play(autoplay.story(name), hero, way["seed"], pick, way["careless"])


@pytest.mark.parametrize(("name", "ending"), [(name, each) for name in NAMES for each in RECORDED[name]])
def test_an_ending_has_deeds_and_no_open_aim_and_comes_after_a_dozen_pictures(name, ending):
    played = replayed(name, ending)
    state = played.game.state
    assert len(state.goals) >= 3 and state.mark_words
    assert [goal.text for goal in state.goals.values() if goal.state == "open"] == []
    # That one gives up on the beach, in the second of nine chapters.
    least = 8 if ending == "Returned to Sender" else 12
    assert len({each for each in played.passages if isinstance(each, Illustration)}) >= least


@pytest.mark.parametrize("ending", RECORDED[MYSTERY])
def test_no_picture_person_aim_or_deed_tells_what_number_four_is_before_the_story_does(ending):
    played = replayed(MYSTERY, ending)
    passages, shown = played.passages, []
    for passage in passages:
        if isinstance(passage, Heading) and passage.text == "Number Four":
            assert any(isinstance(each, Introduction) and each.name == "Luz" for each in passages)
            break
        if isinstance(passage, Illustration | Introduction | Notice):
            shown.append(f"{as_text(passage)} {getattr(passage, 'face', '')}")
    else:
        shown += played.game.state.mark_words.values()
    assert len(shown) > 30
    assert list(filter(SECRET.search, shown)) == []


@pytest.mark.parametrize("name", NAMES)
def test_every_ending_has_a_hint_that_keeps_the_secret(name):
    hints = [ending.hint for ending in autoplay.story(name).endings]
    assert len(hints) == len(RECORDED[name]) and all(hints)
    assert not any(SECRET.search(hint) or "item one" in hint.lower() for hint in hints)


@pytest.mark.parametrize(
    ("file", "scene", "mode", "person"),
    [
        ("nothing-to-report-in-a-fight", "stocktaking", "fight", "mr lima"),
        ("essential-baggage-at-a-lone-choice", "coffee on the sand", "story", "ciro"),
        ("essential-baggage-in-a-fight", "the commendatore", "fight", "the commendatore"),
    ],
)
def test_a_save_of_the_first_release_keeps_its_place_and_gains_people(file, scene, mode, person, home):
    (home / "saves").mkdir(parents=True)
    copy = shutil.copy(FIXTURES / "format-1" / "standalone" / f"{file}.save", home / "saves" / "old.save")
    game = resume(copy, Setup())
    assert (game.state.frames[0].scene, game.state.mode) == (scene, mode)
    assert not any(isinstance(event, SaveAdjusted) for event in game.events)
    assert person in game.state.people and "luz" not in game.state.people
    game.take(next(option.command for option in game.options if option.enabled))
