"""Generated expeditions, as they are proved, played, saved and paid."""

import json
from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.expeditions import expedition as expeditions
from game.expeditions.expedition import Order, daily_order, expedition
from game.expeditions.record import TierRecord, records_of
from game.expeditions.rewards import CARRIED
from game.saves import save_files
from game.session.game import Game
from game.session.loading import resume
from game.session.player import Player
from game.session.setup import Setup
from game.story import steps
from game.story.grounds import GENRES
from game.story.text import plain
from tests.support.games import turn


def walk(scenario, player, outcomes=lambda: "won", pick=None, seed=1):
    """Play to the end, with each fight's outcome forced."""
    game, luck = Game(scenario, player, Setup(seed=seed)), Random(seed)
    while not game.state.ending:
        game.state = replace(game.state, forced={"fight": outcomes()})
        options = [option for option in game.options if option.enabled]
        wanted = [option for option in options if pick and plain(option.label).startswith(pick)]
        game.take(luck.choice(wanted or options).command)
        assert game.state.variables["load"] <= CARRIED
    return game


def fights(scenario):
    return [
        step for scene in scenario.scenes.values() for step in scene.steps if type(step) is steps.StartFight
    ]


@pytest.mark.parametrize(("seed", "tier"), [(0, 1), (1, 3), (2, 5)])
def test_one_that_is_written_out_is_proved(command, tmp_path, seed, tier):
    assert command("expedition", "--seed", seed, "--tier", tier, "--out", tmp_path / "mine")[0] == 0
    code, out, _ = command("check", tmp_path / "mine", "--json")
    assert (code, json.loads(out)["proved"]) == (0, True)


def test_writing_one_out_replaces_nothing(command, write):
    story = write("Mine", "mine/expedition.story")
    code, _, errors = command("expedition", "--out", story.parent)
    assert (code, "nothing was written" in errors, story.read_text(encoding="utf-8")) == (1, True, "Mine")


def test_the_same_flags_give_the_same_game_and_another_seed_another(command):
    first, again, other = (
        command("expedition", "--json", "--genre", "pulp", "--seed", seed, replies="1\n1\n")[1]
        for seed in (5, 5, 6)
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--tier", "6"], "from 1 to 5"),
        (["--genre", "pupl"], "Did you mean 'pulp'"),
        (["--daily", "--seed", "3"], "its own seed"),
        (["--load", "x", "--tier", "2"], "its own expedition"),
    ],
)
def test_a_wrong_call_is_refused(command, flags, cause):
    code, _, errors = command("expedition", "--json", *flags)
    assert (code, cause in errors) == (2, True)


def test_each_day_has_its_own_seed_and_is_scored():
    assert daily_order(date(2027, 1, 2)) == Order(20270102, scored=True, daily=True)


@pytest.mark.parametrize("flag", ["--daily", "--iron"])
def test_a_scored_run_has_no_rewind(command, flag):
    out = command("expedition", "--json", flag, replies="1\nundo\n")[1]
    assert "cannot be rewound" in json.loads(out.splitlines()[-1])["error"]


def test_threat_goes_by_the_act_and_the_tier():
    easy, hard = (fights(expedition(Order(4, tier=tier))) for tier in (1, 3))
    hits = [[sum(foe.profile.hits for foe in fight.foes) for fight in run] for run in (easy, hard)]
    assert all(low < high for low, high in zip(*hits, strict=True))
    assert sum(hits[0][:3]) < sum(hits[0][-3:]) and not any(fight.wanted for fight in easy)


@pytest.mark.parametrize("genre", GENRES)
def test_any_road_leads_through_three_acts_to_the_enemy(genre):
    for seed in range(4):
        game = walk(scenario := expedition(Order(seed, genre)), Player(ready_made()[seed * 2 + 1]), seed=seed)
        regions = [scenario.journey.places[key].region for key in game.state.journey]
        assert (game.state.ending.kind, len(regions), len(set(regions))) == ("victory", 18, 3)


def test_a_save_outlives_the_generator(monkeypatch):
    game = Game(expedition(Order(7)), Player(ready_made()[0]), Setup(seed=7), keep=True)
    while game.state.mode != "fight":
        game.take(max(game.options, key=lambda option: (option.enabled, bool(option.prospect))).command)
    game.take(game.options[0].command)
    game.history.close()
    monkeypatch.delattr(expeditions, "StoryWriter")
    (saved,) = save_files.list_saves()[0]
    loaded = resume(saved.file, Setup())
    assert (loaded.state, turn(loaded)["options"]) == (game.state, turn(game)["options"])


def test_load_finds_a_save_of_any_tier(command):
    played = command("expedition", "--json", "--seed", 3, "--tier", 2, replies="1\nsave mine\n")[1]
    loaded = command("expedition", "--json", "--load", "mine")[1]
    assert json.loads(loaded)["options"] == json.loads(played.splitlines()[1])["options"]


def test_a_tier_pays_once_and_opens_the_next():
    player = Player(ready_made()[0])
    walk(expedition(Order(1)), player, lambda: "lost")
    assert (player.hero.points, records_of(player.hero)) == (0, [TierRecord(1, 1, 0, 0)])
    for seed in (2, 3):
        walk(expedition(Order(seed)), player)
    assert (player.hero.points, records_of(player.hero)) == (
        3,
        [TierRecord(1, 3, 2, 0), TierRecord(2, 0, 0, 0)],
    )
    walk(expedition(Order(2, tier=2)), player)
    assert player.hero.points == 6


def test_the_best_score_and_the_keepsake_outlast_a_defeat():
    player = Player(ready_made()[0])
    score = walk(expedition(Order(0, scored=True)), player, pick="Keep the").state.variables["score"]
    (keepsake,) = player.hero.keepsakes
    walk(expedition(Order(1, scored=True)), player, lambda: "lost")
    assert (records_of(player.hero)[0].best, [one.name for one in player.hero.keepsakes]) == (
        score,
        [keepsake.name],
    )
    walk(expedition(Order(2)), player, pick="Keep the")
    assert score > 0 and [one.name != keepsake.name for one in player.hero.keepsakes] == [True]


@pytest.mark.parametrize("got_away", [True, False])
def test_a_leader_who_got_away_comes_back_scarred(got_away):
    scenario = expedition(Order(0))
    last = [place.scene for place in scenario.journey.places.values() if place.icon == "crown"][1]
    variables = {**scenario.variables, "got_away": replace(scenario.variables["got_away"], value=got_away)}
    game = Game(replace(scenario, start=last, variables=variables), Player(ready_made()[1]), Setup(seed=1))
    assert any("scarred" in fighter.name for fighter in game.state.fight.fighters) == got_away
