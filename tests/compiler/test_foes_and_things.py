"""What a foe says and can do, and the things on a map."""

import pytest

from game.compiler.foe_text import read_foe, write_foe
from game.compiler.read_scenario import read_scenario
from game.content.bundle_format import decode_bundle
from game.errors import RuleBroken
from game.library.bundling import bundle_scenario
from tests.support.games import OUTCOMES
from tests.support.tiled import drawn_map

WARDEN = """@foe The warden: soldier
  abilities: Gust, pinning shot
  says: "You are late: very late."
  says when out: Tell nobody.
"""
THINGS = {"D": {"type": "door"}, "B": {"type": "brazier"}, "S": {"type": "Stack"}, "H": {"type": "drop"}}


def test_a_foes_lines_and_abilities_are_written_and_read_back():
    foe = read_foe(WARDEN)
    assert foe.abilities == ("gust", "shooting")
    assert foe.lines == (("start", "You are late: very late."), ("out", "Tell nobody."))
    assert read_foe(write_foe(foe)) == foe


def test_a_foe_speaks_as_the_fight_starts(play):
    assert "You are late" in " ".join(play(f"{WARDEN}# A\n@fight The warden\n{OUTCOMES}").text)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("abilities: gusst", "Did you mean 'gust'"),
        ("abilities: flee", "no ability called 'flee'"),
        ("says at dawn: Hello", "says at start"),
        ("says:", "words are missing"),
        ("says: " + "a" * 201, "at most 200"),
    ],
)
def test_a_bad_line_of_a_foe(line, message):
    with pytest.raises(RuleBroken, match=message):
        read_foe(f"@foe A\n  {line}")


def test_things_on_a_map_are_in_the_fight_and_in_a_bundle(play, write, tmp_path):
    drawn_map(tmp_path / "yard.tmx", "@.D.B. ..S.H. ......", THINGS)
    story = f"# A\n@fight minion on yard.tmx\n{OUTCOMES}"
    expected = {("door", (2, 0)), ("brazier", (4, 0)), ("stack", (2, 1)), ("drop", (4, 1))}
    assert {(thing.kind, thing.square) for thing in play(story).state.fight.things} == expected
    bundle = decode_bundle(bundle_scenario(read_scenario(write(story))), "bundle")
    assert set(bundle.maps["yard.tmx"].things) == expected


def test_a_door_in_a_wall_is_left_out_with_a_warning(write, tmp_path):
    drawn_map(tmp_path / "yard.tmx", "@.D... ......", {"D": {"type": "door", "terrain": "wall"}})
    scenario = read_scenario(write(f"# A\n@fight minion on yard.tmx\n{OUTCOMES}"))
    assert not scenario.grounds["yard.tmx"].things
    assert "the door at 2, 0 is left out" in scenario.warnings[0].message
