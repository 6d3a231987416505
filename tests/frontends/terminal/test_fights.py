"""A tactical fight in `--text` and `--json`."""

import io
import re

import pytest
from msgspec.structs import replace

from game.engine.options import options
from game.engine.state import Intent
from game.frontends.terminal.play.text_game import TextPlay
from game.session.session import Session
from game.story.foes import FightGoal
from game.story.grounds import Thing
from tests.support.games import make_hero, make_simu_hero, turn

LANE = tuple((x, 1) for x in range(4, -4, -1))


@pytest.fixture(params=[make_hero(), make_simu_hero()], ids=["usr", "simu"])
def game(fight, request):
    """A brute has marked a lane through the hero, beside a soldier who is stunned."""
    game = fight("brute, soldier", "...2.. .@...1 ......", hero=request.param)
    hero, brute, soldier = game.state.fight.fighters
    brute = replace(brute, intent=Intent("charge", hero.id, LANE))
    soldier = replace(soldier, statuses=(("stunned", 1),), facing=(-1, 0), intent=None)
    now = replace(
        game.state.fight,
        fighters=(hero, brute, soldier),
        things=(Thing("stack", (2, 2)),),
        goal=FightGoal("hold", 3, ((0, 0),)),
    )
    game.game.state = replace(game.state, fight=now)
    game.game.options = options(game.game.world, game.state)
    return game


def read(game, *replies, hide_odds=False):
    out = io.StringIO()
    session = Session(game.game)
    session.finish_work = lambda **_: None  # the forecast is slow, and is not what is tested
    play = TextPlay(session, io.StringIO("\n".join([*replies, "quit\n"])), out)
    play.width, session.hide_odds = 999, hide_odds
    play.play()
    return out.getvalue()


def test_the_map_shows_things_marked_squares_the_goal_and_facing(game):
    out = read(game, "map")
    assert "  0 .*. . b . .\n  1 .!@!.!.!.!a\n  2 . . = . . .\n" in out
    assert "b the soldier, facing west; = stack" in out


def test_the_words_say_all_that_the_map_shows(game):
    out = read(game)
    assert "Goal: Hold the flagged squares for 3 rounds. 0 of 3 rounds so far." in out
    assert re.search(
        r"The brute: .* Will use Charge .* catching you \(\d+%, for about \d+.* Marked: .* 0 1 to 4 1\.", out
    )
    assert re.search(r"The soldier: .*facing west; stunned \(", out)
    assert "Stack: at 2 2. From beside it, you can topple it" in out


@pytest.mark.parametrize("hide_odds", [False, True])
def test_a_long_list_has_a_row_for_each_action_and_still_numbers_every_option(game, hide_odds):
    out = read(game, hide_odds=hide_odds)
    rows = re.findall(r"(?m)^\d+\. .*", out)
    numbers = sorted(map(int, re.findall(r"(?:^|, or )(\d+)\. ", "\n".join(rows), re.M)))
    assert numbers == list(range(1, len(game.labels) + 1)) and len(rows) < len(numbers)
    assert "[advised]" in rows[0] and ("%" in out) != hide_odds


def test_options_and_why_say_what_an_action_does(game):
    guard = game.labels.index("Guard") + 1
    assert "A success pushes them" in read(game, "options")
    assert "to every defence" in read(game, f"why {guard}").partition("> why")[2]


def test_the_fight_can_be_left_to_the_game(game):
    out = read(game, str(game.labels.index("Play the fight for me") + 1))
    assert re.search(r"You have (won|lost) the fight", out)


def test_json_gives_the_goal_things_statuses_and_intents(game):
    fight = turn(game.game)["fight"]
    hero, brute, soldier = fight["fighters"]
    assert (fight["goal"]["text"], fight["goal"]["squares"]) == (
        "Hold the flagged squares for 3 rounds.",
        ((0, 0),),
    )
    assert [(thing["name"], thing["square"]) for thing in fight["things"]] == [("stack", (2, 2))]
    assert (hero["intent"], brute["intent"]["squares"]) == (None, LANE[:5])
    assert ([status["name"] for status in soldier["statuses"]], soldier["facing"]) == (["stunned"], (-1, 0))


def test_the_first_roll_that_counts_successes_says_how_and_no_later_one_does(game):
    said = read(game, "1", "1").count("Each 5 or 6 is a success")
    assert said == (game.game.player.hero.rules == "simu")


def test_a_hero_who_guards_is_said_to_be_on_guard(game):
    hero, *others = game.state.fight.fighters
    fighters = replace(hero, statuses=(("guard", 1),)), *others
    game.game.state = replace(game.state, fight=replace(game.state.fight, fighters=fighters))
    assert "You are on guard" in read(game)
