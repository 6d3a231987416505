"""Statuses from items and lessons, `@about`, generated ground, `@when … runs`, and `@place`."""

import pytest

from game.rules.health import HERO
from game.saves import save_files
from game.session.loading import resume
from game.session.session import Session
from game.session.setup import Setup
from tests.support.games import make_hero, make_simu_hero, terms, turn

KEEN = "@status Keen\n  bonus: +2 to attack\n@item Whetstone: always Keen\n# A\n"
HEROES = [make_hero(), make_simu_hero()]


def attack_terms(game):
    return terms(
        next(one.plan for one in game.game.options if one.plan and one.command.action == "attack").actor
    )


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize(
    ("line", "has"), [("@give Whetstone", True), ("@learn Keen", True), ("Dull.", False)]
)
def test_an_item_or_a_lesson_gives_a_status_in_every_fight(any_fight, hero, line, has):
    assert ("keen" in attack_terms(any_fight("minion", above=KEEN + line, hero=hero))) == has


def test_a_learned_status_is_saved_and_is_on_the_sheet(play):
    game = play(f"{KEEN}@learn Keen\n* On\n@end other", keep=True)
    game.game.history.close()
    loaded = resume(save_files.list_saves()[0][0].file, Setup())
    assert [(one.name, one.detail) for one in Session(loaded).sheet().conditions] == [
        ("Keen", "+2 to Attack")
    ]


@pytest.mark.parametrize("line", ["@learn stunned", "@item Anvil: always stunned"])
def test_nobody_is_helpless_for_a_whole_fight(problems, line):
    assert "for a whole fight" in problems(f"# A\n{line}\n@end other")[0].message


@pytest.mark.parametrize(("hero", "words"), list(zip(HEROES, ("+2 to Attack", "die"), strict=True)))
@pytest.mark.parametrize("name", ["Whetstone", "Keen"])
def test_about_says_what_a_thing_does_in_the_ruleset_s_terms(play, hero, words, name):
    game = play(f"{KEEN}* Take it\n  @about {name}\n@end other", hero=hero)
    assert words in Session(game.game).view().options[0].detail


def test_about_suggests_the_nearest_name(problems):
    assert "Did you mean 'Whetstone'" in problems(f"{KEEN}* Take\n  @about Wetstone\n@end other")[0].message


def test_generated_ground_is_the_same_in_every_game_and_differs_by_its_number(play):
    first, again, other = (
        play(f"# A\n@fight minion on generated cave {number}\n@end other", seed=seed).state.fight.ground
        for number, seed in ((7, 1), (7, 2), (8, 1))
    )
    assert (first == again != other, first.style, first.name) == (True, "cave", "")


@pytest.mark.parametrize(("harm", "ran"), [(6, True), (20, False)])
def test_a_block_runs_when_a_foe_runs_away_and_not_when_it_falls(play, harm, ran):
    game = play(
        f"@var ran = no\n@foe Coward: soldier\n  quirk: faint-hearted\n# A\n@fight Coward\n@when round 1\n"
        f"  @hurt Coward {harm}\n@when Coward runs\n  @set ran = yes\n@end other"
    )
    while not game.ending:
        assert game.state.fight.acting.id == HERO
        game.choose("Guard")
    assert game.state.variables["ran"] == ran


PLACES = """
@place Quay: 1, 1
  scene: Quay
  roads: Mill
@place Mill: 3, 1
  scene: Mill
  roads: Quay, Far hill
@place Far hill: 1, 1
  scene: Hill
  region: Uplands
# Quay
@travel
# Mill
@travel
# Hill
* Stay
@end other
"""


def test_declared_places_are_travelled_by_their_roads_and_shown_by_region(play):
    game = play(PLACES)
    assert game.labels == ["Mill"] and game.choose("Mill").labels == ["Quay", "Far hill"]
    journey = Session(game.game).view().journey
    assert ([stop.name for stop in journey.places], len(journey.roads)) == (["Quay", "Mill"], 2)
    game.choose("Far hill")
    assert [stop.name for stop in Session(game.game).view().journey.places] == ["Far hill"]
    assert turn(game.game)["journey"] == {"here": "Far hill", "way": ["Quay", "Mill", "Far hill"]}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Mill: 3, 1", "Mill: east", "how far across and down"),
        ("Mill: 3, 1", "Mill: 1, 1", "Quay is there already"),
        ("roads: Mill", "roads: Mil", "Did you mean 'Mill'"),
        ("region:", "regoin:", "Did you mean 'region'"),
    ],
)
def test_a_fault_in_a_place_is_named(problems, old, new, cause):
    assert any(cause in problem.message for problem in problems(PLACES.replace(old, new)))
