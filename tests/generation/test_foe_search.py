import json
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.compiler.foe_text import writable
from game.content.hero_files import read_hero_file, ready_made
from game.content.tables import archetypes, foe_tables, ruleset
from game.engine import events
from game.engine.battlefields.generate import generate_ground
from game.engine.simulation.simulated_fights import (
    FightSetup,
    Simulator,
    WinEstimate,
    is_won,
    quirk_had_effect,
    result,
)
from game.engine.state import FoeRequest
from game.generation import foe_bands, foe_search, stances
from game.grid.pathfinding import connected
from game.platform.paths import icon_file
from game.rules.dice import Dice, DiceRoller
from game.rules.roll_plans import Action
from game.rules.ruleset import Actor
from game.rules.switches import Switches
from game.session.foes.encounters import generate_encounter
from game.session.foes.matchup import empty_game
from game.session.foes.trial_fight import trial_scenario
from game.session.game import Game
from game.session.modes import arena as bouts
from game.session.player import Player
from game.session.setup import Setup
from game.story.grounds import GENRES, OPEN_GROUND
from game.story.quirk_wording import describe_quirk
from game.story.steps import StartFight
from tests.support.games import ODO, WREN, Playing, happened, make_hero, make_simu_hero, turn

HEROES = [make_hero(weapon="medium"), make_simu_hero()]


def pasted(foes):
    return next(
        step.foes for step in trial_scenario(*foes).scenes["a trial"].steps if isinstance(step, StartFight)
    )


def test_the_tables_have_every_archetype_in_every_genre_and_every_icon():
    for genre in GENRES:
        kinds = [kind for faction in foe_tables().factions[genre] for kind in faction.kinds]
        assert {kind.archetype for kind in kinds} == set(archetypes())
        assert all(icon_file(kind.icon) for kind in kinds)


def test_what_is_printed_is_read_back_as_the_same_foes():
    for seed in range(60):
        foes = generate_encounter(seed, archetype=["", *archetypes()][seed % 9]).foes
        assert pasted(foes) == foes


@pytest.mark.parametrize(
    "name",
    ["Smith, of York", "2 x 4", "random", "A: b", "Man on stilts.tmx", "Zoë", '"{x}" \\', "// *", "brute"],
)
def test_any_name_from_the_workshop_stays_a_name(name):
    foe = replace(archetypes()["soldier"], name=writable(name), nameless=False)
    assert pasted((foe, foe)) == (foe, foe)


@pytest.mark.slow
@pytest.mark.parametrize("hero", HEROES)
def test_an_encounter_is_won_about_as_often_as_was_asked(hero):
    """One encounter in 20 may miss by more than 5 points, so the middle one of three is judged."""
    world, state = empty_game(hero, Switches())
    misses = []
    for number in (5, 6, 7):
        encounter = generate_encounter(number, fitted=(hero, Switches(), 0.5))
        setup = FightSetup(state, pasted(encounter.foes))
        assert encounter.reached
        misses.append(abs(sum(map(is_won, map(Simulator(world, setup).play, range(500)))) / 500 - 0.5))
    assert sorted(misses)[1] <= 0.05


def test_allowing_for_luck_narrows_the_error_and_keeps_the_mean():
    world, state = empty_game(HEROES[0], Switches())
    fights = [
        result(fight)
        for fight in map(Simulator(world, FightSetup(state, (archetypes()["nemesis"],))).play, range(1500))
    ]
    tallies = [WinEstimate() for _ in range(15)]
    for number, fight in enumerate(fights):
        tallies[number % 15].add(*fight)
    mean = sum(won for won, _ in fights) / len(fights)
    assert sum(tally.estimate()[0] for tally in tallies) / 15 == pytest.approx(mean, abs=0.03)
    assert max(tally.estimate()[1] for tally in tallies) < (mean * (1 - mean) / 100) ** 0.5


def test_a_forecast_is_the_same_whatever_dice_are_to_come(fight):
    assert len({fight("nemesis", seed=seed, dice=[seed]).game.forecast().finish() for seed in (1, 2)}) == 1


def test_a_random_fight_shows_its_chance_and_is_fitted_to_the_hero_as_they_are(play):
    story = "# A\n@hurt 5\n@hurt 5\n* Go\n  @fight random easy from science fiction\n@end other"
    game = play(story, rules=["order=table"])
    assert game.game.forecast(game.option("Go")).finish() == 0.9
    (met,) = happened(game.choose("Go"), events.EncounterStarted)
    assert (met.encounter.genre, game.game.forecast().finish()) == (
        "science fiction",
        pytest.approx(0.9, abs=0.07),
    )
    assert happened(play(story, rules=["order=table"]).choose("Go"), events.EncounterStarted) == [met]


def test_the_command_prints_a_fight_to_paste_and_says_when_the_chance_is_out_of_reach(command, play):
    code, out, err = command("foe", "--for", WREN, "--win", "90", "--archetype", "Brute", "--seed", 2)
    assert (code, err, ": brute" in out) == (0, "", True)
    assert play(f"# A\n{out}@end other").state.mode == "fight"
    code, out, err = command(
        "foe", "--for", ODO, "--win", "100", "--rule", "fights=plain", "--seed", 2, "--json"
    )
    assert (code, json.loads(out)["reached"], "These are the nearest" in err) == (0, False, True)


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        (["--win", "50"], 2, "needs --for"),
        (["--for", WREN, "--win", "101"], 2, "from 0 to 100"),
        (["--archetype", "brut"], 2, "Did you mean 'brute'?"),
        (["--genre", "western"], 2, "The genres are"),
        (["--for", "nobody"], 1, "no such hero"),
    ],
)
def test_a_wrong_call_for_a_foe_names_the_cause(command, flags, code, cause):
    result = command("foe", *flags)
    assert (result[:2], cause in result[2]) == ((code, ""), True)


@pytest.fixture
def arena(monkeypatch):
    """With one feeble foe in place of each search, which other tests hold."""
    calls = []

    def generate(world, state, menagerie, call):
        calls.append(call)
        minion = archetypes()["minion"]
        yield
        return replace(
            generate_encounter(0), foes=(replace(minion, profile=replace(minion.profile, hits=1)),)
        )

    monkeypatch.setattr("game.generation.foe_search.generate", generate)

    def arena(player, seed, spoils, rules=(), card="Even: 7 in 10"):
        calls.clear()
        game = Playing(
            Game(bouts.arena(seed), player, Setup({"narrator-points": "off", **dict(rules)}, seed))
        )
        game.choose("Go on a run", card)
        while not game.ending:
            game.choose(game.labels[0] if game.state.fight else spoils(game))
        return game, list(calls)

    return arena


def test_a_run_grows_harder_keeps_the_best_score_and_pays_no_points(arena):
    player = Player(HEROES[0])
    game, calls = arena(player, 7, lambda game: game.labels[0])
    assert (game.ending, [round(call.chance * 100) for call in calls[:3]], calls[-1].chance) == (
        "All Twelve",
        [70, 65, 60],
        0.08,
    )
    best = sum(100 - round(call.chance * 100) for call in calls)
    assert (bouts.best_score(player.hero), player.hero.points) == (best, 0)
    game, _ = arena(player, 7, lambda _: "Stop here")
    assert (game.state.variables["score"], bouts.best_score(player.hero)) == (30, best)


def test_a_seed_gives_everyone_the_same_grounds_whatever_they_choose(arena):
    luck = Random(1)
    runs = [
        arena(Player(hero), seed, lambda game: luck.choice(game.labels[:-1]))[1]
        for hero, seed in ((HEROES[0], 7), (make_hero(dice=(10, 8, 6), weapon="heavy"), 7), (HEROES[0], 8))
    ]
    assert runs[0][:3] == runs[1][:3] != runs[2][:3]
    assert all(call.as_set_out for call in runs[0])


@pytest.mark.parametrize("card", ["Easy: you should win 9 in 10", "Hard: 5 in 10", "Deadly: 3 in 10"])
def test_every_fight_of_a_run_is_harder_than_the_last(arena, card):
    _, calls = arena(Player(HEROES[0]), 7, lambda game: game.labels[0], card=card)
    assert len(calls) == 12
    assert all(a.chance - b.chance > 0.015 for a, b in pairwise(calls))


@pytest.mark.parametrize(
    ("hurt", "asked", "fights", "kind"),
    [
        ("", "easy", "tactical", "aim"),
        ("@disarm\n@hurt 17\n", "99%", "plain", "ceiling"),
        # No minion is easy enough for this hero, but a schemer is.
        ("@disarm\n@hurt 17\n", "99%", "tactical", "aim"),
    ],
)
def test_a_choice_says_whether_a_random_fights_chance_is_an_aim_or_out_of_reach(
    play, hurt, asked, fights, kind
):
    game = play(
        f"# A\n{hurt}* Go\n  @fight random {asked}\n@end other", rules=["tricks=off", f"fights={fights}"]
    )
    (shown,) = turn(game.game)["options"]
    (met,) = happened(game.choose("Go"), events.EncounterStarted)
    assert (shown["forecast_kind"], met.encounter.reached) == (kind, kind == "aim")
    assert shown["forecast"] == pytest.approx(met.encounter.share, abs=0.12)


def test_foes_fitted_to_the_hero_as_set_out_are_forecast_for_the_party_as_it_stands(play):
    story = (
        "@ally Fern: soldier\n# A\n* Fresh\n* Hurt\n  @hurt 12\n* Helped\n  @join Fern\n"
        "@fight random hard, as set out\n@end other"
    )
    fresh, hurt, helped = turn(play(story).game)["options"]
    assert [each["forecast_kind"] for each in (fresh, hurt, helped)] == ["aim", "estimate", "estimate"]
    assert hurt["forecast"] + 0.2 < fresh["forecast"] == 0.5 < helped["forecast"] - 0.2
    # The forecast is for whichever band comes, and a wound matters more against some than against others.
    met = [play(story, seed=seed).choose("Hurt").game.forecast().finish() for seed in range(1, 5)]
    assert sum(met) / len(met) == pytest.approx(hurt["forecast"], abs=0.15)


@pytest.mark.parametrize("seed", [0, 2, 9])
def test_a_foe_of_one_grit_has_no_quirk_that_waits_for_half(seed):
    leader = generate_encounter(seed, fitted=(read_hero_file(ODO, Switches()), Switches(), 0.8)).foes[0]
    world, state = empty_game(HEROES[1], Switches())
    party = world.rules.begin_fight(
        state.party, [Actor("foe", "", world.rules.foe_sheet(leader.profile))], ""
    )
    assert world.rules.health_of(party, "foe").full > 1 or "once it is down to half" not in describe_quirk(
        leader.quirk, world.rules
    )


@pytest.mark.parametrize(
    ("full", "met_with", "dead"),
    [
        (9, tuple(Action), set()),
        (1, tuple(Action), {"furious", "brittle", "faint-hearted"}),
        (9, (Action.ATTACK,), {"vain", "jumpy"}),
    ],
)
def test_a_quirk_that_could_never_matter_gives_way_to_another(full, met_with, dead):
    band, quirks = (
        replace(foe_bands.random_band(foe_tables(), DiceRoller(Dice(1)), "pulp", "soldier"), followers=1),
        foe_tables().quirks,
    )
    leaders = (
        replace(band.leader, foe=replace(band.leader.foe, quirk=each, mindless=False)) for each in quirks
    )
    kept = (
        foe_bands.with_effective_quirk(replace(band, leader=each), quirks, full, met_with) for each in leaders
    )
    assert {each.name for each in quirks} - {each.leader.foe.quirk.name for each in kept} == dead


@pytest.mark.parametrize(
    ("quirk", "told"), [("reckless", True), ("faint-hearted", True), ("vengeful", False)]
)
def test_a_quirk_tells_by_changing_a_roll_or_by_a_flight(quirk, told):
    brute, quirk = archetypes()["brute"], next(each for each in foe_tables().quirks if each.name == quirk)
    foe = replace(brute, quirk=quirk, profile=replace(brute.profile, hits=40))
    world, state = empty_game(replace(HEROES[0], sheet=replace(HEROES[0].sheet, hits=999)), Switches())
    assert quirk_had_effect(Simulator(world, FightSetup(state, (foe,))).play(1), foe) is told


@pytest.mark.parametrize("quirk", ["slow-burning", "bullying"])
def test_an_easy_foe_is_not_left_with_a_quirk_for_a_long_or_losing_fight(monkeypatch, quirk):
    gather, quirk = foe_bands.random_band, next(each for each in foe_tables().quirks if each.name == quirk)

    def gathered(*how):
        band = gather(*how)
        return replace(band, leader=replace(band.leader, foe=replace(band.leader.foe, quirk=quirk)))

    monkeypatch.setattr(foe_bands, "random_band", gathered)
    hero = ready_made()[0]
    foes = generate_encounter(1, archetype="skirmisher", fitted=(hero, Switches(), 0.95)).foes
    world, state = empty_game(hero, Switches())
    assert (
        sum(
            quirk_had_effect(Simulator(world, FightSetup(state, foes)).play(seed), foes[0])
            for seed in range(100)
        )
        >= 25
    )


def test_a_search_that_comes_to_a_dead_end_goes_on_from_another_band():
    hero = next(each for each in ready_made() if each.name == "Perpetua Sallow")
    assert generate_encounter(22, fitted=(hero, Switches(), 0.8)).reached


def test_a_third_of_fights_on_generated_ground_have_a_goal_and_none_elsewhere():
    tables, goals = ruleset("usr").fights, []
    for seed in range(150):
        ground = stances.bare(tables, generate_ground(seed, GENRES[seed % 3]))
        goals.append(goal := stances.random_goal(DiceRoller(Dice(seed)), tables, ground))
        for stance in stances.STANCES:
            squares = (*stances.posts_for(ground, stance, goal), *(goal.squares if goal else ()))
            assert all(connected(ground.grid, ground.start, square) for square in squares)
    assert {goal.kind for goal in goals if goal} == {"hold", "reach", "protect", "leader"}
    assert sum(map(bool, goals)) == pytest.approx(50, abs=12)
    assert generate_encounter(3, fitted=(HEROES[0], Switches(), 0.9)).goal is None


def test_a_band_far_too_weak_gains_members_before_any_hits(monkeypatch):
    tried = []

    def spy(world, prospect):
        tried.append(prospect.foes)
        return Simulator(world, prospect)

    def alone(*how, gather=foe_bands.random_band):
        band = gather(*how)
        leader = replace(band.leader, foe=replace(band.leader.foe, profile=archetypes()["mystic"].profile))
        return replace(band, leader=leader, seconds=(), followers=0)

    monkeypatch.setattr(foe_search, "Simulator", spy)
    monkeypatch.setattr(foe_bands, "random_band", alone)
    world, state = empty_game(ready_made()[1], Switches())
    search = foe_search.generate(world, state, foe_tables(), FoeRequest(0.3, "pulp", 1, OPEN_GROUND))
    while len(set(tried)) < 2:
        foe_search.advance(search)
    first, second = dict.fromkeys(tried)
    assert (len(second), second[0].profile.hits) == (2, first[0].profile.hits)


@pytest.mark.parametrize("hero", [HEROES[0], HEROES[-1]], ids=lambda hero: hero.rules)
def test_what_a_simulator_keeps_between_fights_changes_none_of_them(hero):
    world, state = empty_game(hero, Switches())
    setup = FightSetup(state, tuple(archetypes()[name] for name in ("beast", "minion", "minion")))
    used = Simulator(world, setup)
    for seed in range(60):
        assert used.play(seed).events == Simulator(world, setup).play(seed).events
