"""The proof counts on winning a fight only where every hero has a chance to."""

from random import Random

import pytest
from msgspec.structs import replace

from game.author.checking.check import check
from game.author.proof.budget import Budget
from game.author.proof.heroes.fight_outcomes import can_win, finds_a_win, with_best_dice
from game.author.proof.heroes.harm import OVERWHELMING, party_with
from game.compiler.read_scenario import read_scenario
from game.content.tables import archetypes, ruleset
from game.engine.combat import turn_loop
from game.engine.party import inventory
from game.engine.state import World
from game.engine.step import initial_state
from game.engine.step_draft import Draft
from game.rules.dice import Dice
from game.rules.switches import Switches
from game.story.grounds import OPEN_GROUND
from game.story.steps import StartFight
from tests.support.random_fights import random_hero
from tests.support.tiled import drawn_map

OGRE = "@foe Ogre: brute\n  hits: 99\n  armour: heavy\n  specialism: dodging\n"


@pytest.fixture
def is_proved(write):
    def is_proved(foes, after_losing="@rest", above=""):
        blocks = f"  @won\n    @end victory\n  @lost\n    {after_losing}"
        story = f"{above}# A\n* Fight\n  @fight {foes}\n{blocks}\n@again"
        return check(read_scenario(write(story)), Switches(), False).proved

    return is_proved


@pytest.mark.parametrize("foes", [*archetypes(), "soldier, 2 x minion", "brute, schemer", "random hard"])
def test_a_fight_that_is_retried_after_a_rest_is_proved(is_proved, foes):
    assert is_proved(foes)


def test_an_injury_counts_against_the_hero(is_proved):
    assert (is_proved("brute", "Ow."), is_proved("nemesis", "Ow.")) == (True, False)


def test_a_foe_who_can_be_outlasted_but_not_felled_in_time_is_not_counted_on(is_proved):
    assert not is_proved("Ogre", above=OGRE)


def test_foes_that_are_fitted_to_a_stronger_hero_are_not_counted_on(is_proved):
    assert not is_proved("random hard, as set out")


def test_the_fight_s_own_map_is_played_on(is_proved, tmp_path):
    drawn_map(tmp_path / "far.tmx", "@" + "." * 998 + "1", {"1": {"type": "foe"}})
    assert not is_proved("minion on far.tmx")


def test_no_fight_is_played_where_both_outcomes_lead_on(write, monkeypatch):
    monkeypatch.delattr("game.author.proof.heroes.fight_outcomes.finds_a_win")
    assert check(
        read_scenario(write("# A\n@fight brute\n@lost\n  Ow.\n@end other")), Switches(), False
    ).proved


def test_where_the_worst_hero_can_win_so_can_random_ones_with_one_hit_left(write):
    scenario, compared = read_scenario(write("# A\n@end other")), 0
    for seed in range(30):
        luck = Random(seed)
        foes = tuple(luck.choices(list(archetypes().values()), k=luck.randint(1, 2)))
        hero, hurt = random_hero(luck), luck.randint(0, 1)
        if can_win(scenario, hero.rules, hurt, StartFight(0, foes), Budget()):
            kind, tricks = luck.choice(["plain", "tactical", "tactical"]), luck.random() < 0.5
            rules = ruleset(
                hero.rules,
                Switches(fights=kind, tricks=tricks, order="table", injuries=False, gear_limits=False),
            )
            world = World(scenario, with_best_dice(rules, hero.name))
            state = initial_state(world, hero, Dice(seed))
            actor = inventory.hero_actor(world, state)
            party, _ = rules.harm(party_with(hero.rules, actor, hurt), actor, OVERWHELMING, "")
            draft = Draft(world, replace(state, party=party, points=0), mute=True)
            turn_loop.begin(draft, foes, OPEN_GROUND, can_flee=False)
            assert finds_a_win(world, draft.state, Budget()), seed
            compared += 1
    assert compared > 15
