"""Saves written by the first release open whole. The files in `fixtures/format-1` are never made again."""

import json
import shutil

import pytest

from game.compiler.read_scenario import read_scenario
from game.content.tables import ruleset
from game.engine.commands import Command
from game.engine.events import Event
from game.engine.state import State
from game.saves.codec import FORMER_FIELDS
from game.saves.edited_stories.landmark_context import landmarks_with_context
from game.saves.stored_types import STORED_TYPES
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import Playing, turn
from tests.support.paths import FIXTURES

FORMAT_1 = FIXTURES / "format-1"
TURNS = json.loads((FORMAT_1 / "games" / "turns.json").read_text("utf-8"))
MID_FIGHT = FORMAT_1 / "mid-fight"
PLAYED_ON = json.loads((MID_FIGHT / "played-on.json").read_text("utf-8"))
# Choices that a shipped story has gained, at the place where a game was saved.
ADDED_SINCE = {"story-simu": ["Take the pole out of her hands, without a blow, and give it back"]}


def as_far_as(old, new):
    """Leaves out the keys that have been added since the old JSON was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(value, new.get(key)) for key, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def test_every_released_tag_and_field_keeps_its_name():
    kinds = {**STORED_TYPES, "the state": State}
    for rules in ("usr", "simu"):
        kinds |= {f"{rules} {tag}": kind for tag, kind in ruleset(rules).stored_types.items()}
    for tag, fields in json.loads((FORMAT_1 / "stored-fields.json").read_text("utf-8")).items():
        names = list(kinds[tag]) if issubclass(kinds[tag], str) else kinds[tag].__struct_fields__
        assert set(fields) <= {*names, *(FORMER_FIELDS if tag == "Fighter" else ())}, tag


def test_every_event_and_command_has_one_tag():
    tagged = list(STORED_TYPES.values())
    assert {*Event.__subclasses__(), *Command.__args__} <= set(tagged)
    assert len(set(tagged)) == len(tagged)


@pytest.mark.parametrize("name", TURNS)
def test_a_game_in_a_story_a_map_a_fight_or_the_arena_opens_where_it_was_and_plays_on(name, home):
    (home / "saves").mkdir(parents=True)
    file = home / "saves" / "old.save"
    shutil.copy(FORMAT_1 / "games" / f"{name}.save", file)
    game = resume(file, Setup())
    shown, steps = turn(game), len(game.history.steps)
    shown = json.loads(json.dumps({**shown, "labels": Playing(game).labels}))
    if "fight" in shown:
        assert shown["labels"].pop() == "Play the fight for me"
    for label in ADDED_SINCE.get(name, ()):
        shown["labels"].remove(label)
    assert as_far_as(TURNS[name], shown) == TURNS[name]
    assert not any("changed" in line for line in shown["text"])
    for _ in range(3):
        game.take(next(option.command for option in game.options if option.enabled))
    assert len(resume(file, Setup()).history.steps) == steps + 3


def test_effects_have_the_checksums_that_the_first_release_stored(write):
    """Saves use them to tell look-alike choices apart after an edit."""
    for media in ("door.png", "knock.wav"):
        write("", media)
    scene = read_scenario(write((FORMAT_1 / "every-effect.story").read_text("utf-8"))).scenes["a"]
    assert landmarks_with_context(scene)[0].around == (0, 0, 3628648022, 3628648022)


def fight_summary(game):
    """The mode, round and points; each fighter's square and health; and the dice of each option's roll."""
    state, rules = game.state, game.world.rules
    if not state.fight:
        return None
    fighters = (
        f"{each.square[0]},{each.square[1]}:{0 if each.out else rules.health_of(state.party, each.id).left}"
        for each in state.fight.fighters
    )
    sides = ((option.plan.actor, option.plan.against) for option in game.options if option.plan)
    plans = (
        "v".join(f"{len(s.dice)}{sum(term.value for term in s.terms):+}" for s in pair) for pair in sides
    )
    return f"{state.mode} {state.fight.round} {state.points} | {' '.join(fighters)} | {' '.join(plans)}"


@pytest.mark.parametrize("name", PLAYED_ON)
def test_a_game_saved_in_mid_fight_plays_on_as_it_did_in_the_first_release(name, home):
    (home / "saves").mkdir(parents=True)
    file = shutil.copy(MID_FIGHT / f"{name}.save", home / "saves" / "old.save")
    story = None if name.startswith(("arena", "table")) else read_scenario(MID_FIGHT / "brawl.story")
    game = resume(file, Setup(ask=name.startswith("dice")), story, patient=True)
    for summary, number in PLAYED_ON[name]:
        assert fight_summary(game) == summary
        if number is not None:
            game.take(game.options[number].command)
