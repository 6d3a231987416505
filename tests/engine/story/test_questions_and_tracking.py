"""Typed answers, page breaks, what is kept in view, the journey, pictures and music, and no hero."""

from pathlib import Path

import pytest

from game.compiler.read_scenario import read_scenario
from game.content.memory_source import MemorySource
from game.content.stock_art import stock
from game.library.bundling import bundle_game_data, bundle_scenario
from game.rules import switches
from game.session.commands import Undo
from game.session.loading import resume
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.scenario import KnownEnding
from tests.support.games import Playing, answer, make_hero, make_simu_hero, turn
from tests.support.tiled import drawn_map

RIDDLE = """
@var word = ""
@var n = 0
# Door
@ask word: What is the password?
You said {word}.
@if word is "mellon" or "a map"
  @ask n: How many?
  @end victory: {n}
-> Door
"""


@pytest.mark.parametrize("typed", ["mellon", "  MÉLLON!  ", "“Mellon.”", "A   Map", "me\u0301llon"])
def test_is_ignores_case_accents_and_the_ends(play, typed):
    game = play(RIDDLE).game
    assert (turn(game)["mode"], turn(game)["options"]) == ("ask", [])
    assert answer(game, f"answer {typed}") is None
    assert (turn(game)["ask"], turn(game)["vars"]["word"]) == ("How many?", typed.strip())


@pytest.mark.parametrize("typed", ["mel lon", "{n} *x* \\ -> Door @end", "<b>12</b>", "x" * 200])
def test_an_answer_stays_text(play, typed):
    game = play(RIDDLE)
    answer(game.game, f"answer {typed}")
    assert (game.text, turn(game.game)["ask"]) == ([f"You said {typed}."], "What is the password?")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("1", "Reply with 'answer'"), ("answer", "Type an answer"), ("answer " + "9" * 201, "at most 200"),
        ("answer \x1b[2J", "control"), ("answer two", "whole number"), ("answer 1.5", "whole number"),
        ("answer 100000000", "99,999,999"),
    ],
)  # fmt: skip
def test_an_unfit_answer_is_refused_and_the_question_stays(play, reply, cause):
    game = play(RIDDLE)
    answer(game.game, "answer mellon")
    assert cause in answer(game.game, reply)
    answer(game.game, "answer -1,200")
    assert game.ending == "-1200"


def test_a_question_is_saved_and_rewound_to_and_outlives_an_edit(play, write):
    game = play(RIDDLE, keep=True).game
    answer(game, "answer mellon")
    write(RIDDLE.replace("# Door\n", "# Door\nA door.\n@pause\n"))
    loaded = resume(game.history.autosave.file, Setup())
    assert turn(loaded)["ask"] == "How many?"
    Session(loaded).send(Undo())
    assert (turn(loaded)["ask"], turn(loaded)["vars"]["word"]) == ("What is the password?", "")


def test_the_terminal_takes_plain_words_as_the_answer(write, command):
    story = write(RIDDLE.replace("# Door\n", "# Door\n@show n of 9: Tries\nA door.\n@pause\n"))
    out = command("play", story, "--text", replies="map\nanswer help\na map\n7\n")[1]
    for words in ("You said map.", "You said help.", "[Tries: 0 of 9]", "(Type a number.)", "Victory: 7"):
        assert words in out


def test_json_passes_over_a_pause(play):
    game = play("# A\nOne.\n@pause\nTwo.\n* Go -> A")
    assert (game.text, game.labels) == (["One.", "Two."], ["Go"])


def test_counts_and_meters_follow_the_story(play):
    story = """
        @var coins = 3
        @var day of rest = 1
        @item Bag of salt
        # A
        @show coins: Silver
        @show day of rest of coins * 20: Days
        @show count Bag of salt
        * Spend
          @set coins -= 1
          @show coins: Coppers
          @hide count Bag of salt
          @again
    """
    game = play(story)
    assert [each["value"] for each in turn(game.game)["shown"]] == [3, 1, 0]
    assert turn(game.game)["shown"][2]["label"] == "count Bag of salt"
    shown = [{"label": "Coppers", "value": 2}, {"label": "Days", "value": 1, "of": 40}]
    assert turn(game.choose("Spend").game)["shown"] == shown


@pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()], ids=["usr", "simu"])
@pytest.mark.parametrize("before", ["", "* Wait\n"])
def test_a_chance_in_view_is_that_of_going_there_now(play, hero, before):
    story = f"""@var n = 0
# A
@show chance Lair: The worm
* Recruit\n  @set n += 2\n  @again
* Try\n  @check lore vs hard, +n: friends\n  @again
# Lair
{before}@check lore vs hard, +n: friends
@end other"""
    game = play(story, hero=hero)
    first = turn(game.game)["shown"][0]["value"]
    (shown,) = turn(game.choose("Recruit").game)["shown"]
    assert first < shown["value"] == float(game.option("Try").chance)
    assert "friends" in shown["detail"]
    assert Session(game.game, hide_odds=True).view().shown[0].share is None


def test_a_fight_in_view_has_the_forecast_of_the_choice_that_leads_there(play):
    game = play("# A\n@show chance Lair: The worm\n* Go -> Lair\n# Lair\n@fight soldier\n@end other")
    now = turn(game.game)
    assert now["shown"][0]["value"] == now["options"][0]["forecast"] > 0
    assert turn(game.choose("Go").game)["shown"][0]["value"] is None


TRACKED = """
@var n = 40
@hint Part one: The Sea: Go west.
# A
@goal Slates: Carry {n} slates
@person Sleath: The assessor
* Arrive
  @done Slates
  @failed Goose
  @person sleath: He has a cold
  -> A
* Promise
  @goal Goose: Spare it
  @again
* Stop
  @remember spared: You spared {n} geese
  @remember secret
  @end victory: Part one: The Sea
"""


def test_goals_and_people_are_rewritten_saved_and_rewound(play):
    game = play(TRACKED, keep=True)
    assert game.text == ["New aim: Carry 40 slates", "Sleath: The assessor"]
    assert turn(game.choose("Arrive").game)["goals"] == [{"text": "Carry 40 slates", "state": "done"}]
    loaded = resume(game.choose("Promise", "Arrive").game.history.autosave.file, Setup())
    assert [goal["state"] for goal in turn(loaded)["goals"]] == ["done", "failed"]
    assert len(turn(loaded)["people"]) == 1
    loaded.undo(3)
    assert [goal["state"] for goal in turn(loaded)["goals"]] == ["open"]


def test_a_marks_words_are_kept_on_the_hero_and_an_ending_has_its_hint(play):
    game = play(TRACKED, player=(player := Player(make_hero()))).choose("Stop")
    assert player.hero.adventures[0].words == {"spared": "You spared 40 geese"}
    assert game.game.world.scenario.endings == (KnownEnding("victory", "Part one: The Sea", "Go west."),)


def test_what_loads_without_the_new_words_keeps_its_meaning(play):
    story = """
        About: A tale.
        Hero: a baker, mostly.
        Points: few.
        # A
        @remember door: open
        Write to me. @music
        @if remembers door: open
          Open.
        * Go -> A
    """
    game = play(story)
    assert game.text == ["Write to me. @music Open."]
    assert game.game.world.scenario.about == "A tale. Hero: a baker, mostly. Points: few."


def test_the_journey_shows_the_way_and_offers_its_places(play, tmp_path):
    places = {
        "Q": {"name": "Quarry", "type": "place"},
        "S": {"name": "Salt*by", "scene": "Town"},
        "F": {"name": "Fenwick", "scene": "Fen", "only": "visited A"},
    }
    drawn_map(tmp_path / "road.tmx", "Q.S.F", places)
    story = (
        "Journey: road.tmx\n# A\n@reach quarry\n* Wait -> A\n@travel\n# Town\n@travel\n# Fen\n@travel Salt*by"
    )
    game = play(story, keep=True)
    stops = Session(game.game).view().journey.places
    assert [(stop.visited, stop.option) for stop in stops] == [(True, None), (False, 1), (False, None)]
    assert game.choose("Wait", "Salt*by").labels == ["Fenwick"]
    loaded = resume(game.choose("Fenwick", "Salt*by").game.history.autosave.file, Setup())
    assert turn(loaded)["journey"] == {"here": "Salt*by", "way": ["Quarry", "Salt*by", "Fenwick", "Salt*by"]}


def test_people_on_a_map_talk_and_move(play, tmp_path):
    legend = {
        "A": {"name": "Sleath", "type": "person", "scene": "Talk", "only": "not met"},
        "B": {"name": "Sleath", "type": "person", "scene": "Talk", "only": "met"},
        "C": {"name": "Cart", "type": "thing", "icon": "Open book", "face": "cart.png"},
    }
    (tmp_path / "cart.png").touch()
    drawn_map(tmp_path / "m.tmx", "@..A..B.C", legend)
    game = play("@var met = no\n# Yard\n@explore m.tmx\n# Talk\n@set met = yes\n-> Yard")
    assert [one["square"] for one in turn(game.game)["map"]["figures"]] == [(3, 0), (8, 0)]
    cart = Session(game.game).view().map.figures[1]
    assert (cart.icon, cart.face) == ("open-book", "cart.png")
    after = turn(game.choose("Sleath").game)["map"]
    assert (after["square"], after["figures"][0]["square"]) == ((2, 0), (6, 0))


def test_a_picture_stays_and_one_given_by_its_file_gives_way_to_a_later_emblem(play, write):
    write("", "plates/frost.png"), write("", "plan.png")
    write('[frost]\ndescription = "A {white} fell"', "plates/plates.toml")
    story = "# A\n@image {}\n@emblem hood\n* Go -> B\n# B\n* Go -> C\n"
    story += "# C\n@emblem hood\n* Go\n@image none\n* Go -> A"
    frost = {"file": "plates/frost.png", "description": "A {white} fell"}
    plan = {"file": "plan.png", "description": "A plan"}
    for image, pictures in (("Frost", [frost, frost, None]), ("plan.png: A plan", [plan, None, None])):
        game = play(story.format(image))
        assert [turn(game.choose("Go").game)["picture"] for _ in range(3)] == pictures


def test_a_storys_own_plates_are_packed_and_bundled_with_their_descriptions(write, command, monkeypatch):
    write("", "tale/plates/frost.png")
    write('[frost]\ndescription = "A fell"', "tale/plates/plates.toml")
    folder = write("Cover: frost\n# A\n@image frost\n@end other", "tale/a.story").parent
    monkeypatch.chdir(folder.parent)
    assert command("pack", folder)[0] == 0
    assert b"plates/plates.toml" in Path("tale.zip").read_bytes()
    scenario, source = read_scenario(folder), MemorySource(bundle_game_data())
    path = source.add_scenario(bundle_scenario(scenario))
    monkeypatch.setattr("game.content.source._source", source)
    assert read_scenario(path).scenes["a"].steps == scenario.scenes["a"].steps


@pytest.fixture
def small_stock(write, monkeypatch):
    write('[harbour]\ndescription = "Boats"\ngenre = "any"', "assets/plates/plates.toml")
    write('[calm]\nkind = "tune"\n[dread]\nkind = "tune"\n[rain]\nkind = "bed"', "assets/music/music.toml")
    assets = write("[clerk]\n[poacher]", "assets/faces/faces.toml").parent.parent
    monkeypatch.setattr("game.content.stock_art.ASSETS", assets)
    monkeypatch.setattr("game.content.stock_art.read_asset", lambda name: (assets / name).read_text("utf-8"))
    stock.cache_clear()
    yield assets
    stock.cache_clear()


def test_stock_pictures_music_and_faces_go_by_name_and_are_saved(play, small_stock):
    story = """
        @ally Fern
          face: clerk
        # A
        @image Harbour
        @music calm
        @music rain
        @person Fern: A friend
        * Go -> B
        # B
        @emblem hood
        @music dread
        * Hush
          @music none
          @again
    """
    game = play(story, keep=True).choose("Go")
    now = turn(resume(game.game.history.autosave.file, Setup()))
    assert now["picture"] == {"file": str(small_stock / "plates" / "harbour.png"), "description": "Boats"}
    assert (now["music"], now["ambience"]) == ("dread", "rain")
    assert game.state.people["fern"].face == ":assets/faces/clerk.png"
    assert turn(game.choose("Hush").game)["music"] is None


@pytest.mark.parametrize(
    ("line", "meant"),
    [("@image harbor", "harbour"), ("@image harbour.png", "harbour"), ("@music clam", "calm"),
     ("@person X, face clark", "clerk")],
)  # fmt: skip
def test_the_nearest_stock_name_is_suggested(problems, small_stock, line, meant):
    assert f"Did you mean '{meant}'" in problems(f"# A\n{line}\n@end other")[0].message


def test_a_story_with_no_hero_names_none_and_changes_none(write, command, play):
    story = "Title: Letters\nHero: none\n# A\n* Post\n  @end victory: Sent"
    out = command("play", write(story), "--text", replies="1\n")[1]
    assert out.startswith("Letters.\n")
    assert not any(word in out for word in ("Ilsa", "sheet", "point"))
    game = play(story, player=(player := Player(make_hero())), keep=True)
    loaded = Playing(resume(game.game.history.autosave.file, Setup())).choose("Post")
    now = turn(loaded.game)
    assert (now["hero"], now["sheet"], "points" in now, player.hero.adventures) == (None, [], False, ())


def test_an_answer_that_cannot_be_seen_is_refused(write, command):
    story = write('@var w = ""\n# A\n@ask w: Well?\n@end other: Said {w}')
    out = command("play", story, "--text", replies="\u200b \ufeff\nyes\n")[1]
    assert "Type an answer first." in out and "Said yes" in out


def test_the_terminal_tells_a_person_from_a_speech_and_an_aim_from_a_promise(write, command):
    goals = "@goal A: Run\n@goal B: Hide\n@goal C: Wait\n@done A\n@failed B"
    out = command("play", write(f"# A\n@person Wick: A lad\n{goals}\n@end other"), "--text")[1]
    for words in ("[Who is who. Wick: A lad]", "Run (done)", "Hide (not done)", "Wait (unfinished)"):
        assert words in out


def test_the_help_names_every_rule(command):
    assert all(name in "".join(command("playtest", "--help")[1].split()) for name in switches.NAMES)
