"""A `+=` with a name is told to the player, and listed under the running chance of the fight that follows."""

import pytest

from game.engine import events
from game.session.session import Session
from game.views.narration.narrator import narrate
from tests.support.games import happened, make_hero, make_simu_hero, turn

WORM = """
@var edge = 0
@var spear = no
@var idle = 0
@foe The worm: beast
# Village
@show chance Lair: The worm
* Borrow the spear
  @set spear = yes
  @again
* Dawdle
  @set idle += 1
  @again
* Go up -> Lair
# Lair
@set edge += 1: "Temper: foul"
@set edge -= 0: Nothing
@set edge -= 1: A cold
@if spear
  @set edge += 30: The black spear
@random
  * luck
    @set edge += 1: Luck
  * none
    The wind drops.
@fight The worm
@when round 1
  @hurt The worm edge
@end other
"""


def forecast(game):
    session = Session(game.game)
    session.finish_work()
    return game.game.forecast(session._shown()[0][1])


@pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()])
def test_the_running_chance_lists_the_terms_that_are_sure_to_count(play, hero):
    game = play(WORM, hero=hero)
    (before,) = turn(game.game)["shown"]
    (after,) = turn(game.choose("Borrow the spear").game)["shown"]
    assert before["detail"].startswith("Temper: foul +1, A cold −1. ")
    assert after["detail"].startswith("Temper: foul +1, A cold −1, The black spear +30. ")
    assert before["value"] < after["value"] == 1
    assert Session(game.game).view().shown[0].text == "about 99%"


def test_a_term_is_told_as_it_is_counted_unless_it_comes_to_nothing(play):
    game = play("@var n = 5\n# A\n@set n += 2: Spear\n@set n += 0: Nil\n@set n -= 3: Cold\n{n}\n@end other")
    told = [narrate(game.game.world.rules, event) for event in happened(game, events.TermCounted)]
    assert [notice.text for notice in told] == ["Spear +2", "Cold −3"]
    assert game.state.variables["n"] == 4


def test_a_colon_in_a_text_value_is_no_name(play):
    game = play('@var word = ""\n# A\n@set word = "Note: this"\n@end other').game
    assert game.state.variables["word"] == "Note: this"


def test_a_forecast_is_made_again_only_when_something_that_sways_the_fight_has_changed(play):
    game = play(WORM)
    first = forecast(game)
    assert forecast(game.choose("Dawdle")) is first
    assert forecast(game.choose("Borrow the spear")) is not first


@pytest.mark.parametrize("needed", [2, 15, 30, 49, 50])
def test_a_fight_that_turns_on_the_storys_own_die_is_forecast_to_within_a_point_or_so(play, needed):
    game = play(f"""@var n = 0
# A
@show chance Lair: The worm
* Go -> Lair
# Lair
@fight minion
@when round 1
  @set n += d50
  @if n >= {needed}
    @stop won
  @else
    @stop lost
@end other""")
    assert forecast(game).share == pytest.approx((51 - needed) / 50, abs=0.011)
