from math import exp
from random import Random
from statistics import fmean, stdev

import pytest
from msgspec.structs import astuple, replace

from game.content.tables import archetypes
from game.engine.simulation.luck import Luck, luck_of
from game.engine.simulation.simulated_fights import FightSetup, Simulator
from game.generation.band_strength import BandStrength
from game.generation.win_chances import Difference, WinChances
from game.rules.switches import Switches
from game.session.foes.matchup import empty_game
from tests.support.games import make_hero, make_simu_hero

HEROES = [make_hero(weapon="medium"), make_simu_hero()]


def play(chances, number, log_odds, fights, rng):
    """Add made-up fights, in which luck is a glimpse of the number that decides the result."""
    for _ in range(fights):
        drawn = rng.random()
        luck = Luck(blows_on_friends=0.5 - drawn + rng.gauss(0, 0.15))
        chances.add_fight(number, drawn < 1 / (1 + exp(-log_odds)), luck)


def test_an_estimate_is_wrong_by_about_the_error_that_it_gives():
    rng, scores = Random(1), []
    for _ in range(60):
        chances, real = WinChances(0.5), rng.gauss(0, 0.5)
        number = chances.add_band(Difference(None, 0, 1.3))
        play(chances, number, real, 150, rng)
        odds = chances.of(number)
        scores.append((odds.mean - real) / odds.variance**0.5)
    assert (fmean(scores), stdev(scores)) == (pytest.approx(0, abs=0.3), pytest.approx(1, abs=0.2))


def test_fights_against_one_band_count_for_a_band_made_from_it_as_far_as_they_are_alike():
    chances = WinChances(0.5)
    first = chances.add_band(Difference(None, 0, 1.3))
    alike, unlike = (chances.add_band(Difference(first, 0.05, doubt)) for doubt in (0.03, 0.6))
    play(chances, first, 0.8, 300, Random(1))
    assert chances.of(first).chance > chances.of(alike).chance == pytest.approx(0.67, abs=0.05)
    assert chances.of(alike).error < 0.03 < 0.1 < chances.of(unlike).error


@pytest.mark.parametrize("hero", HEROES)
def test_every_kind_of_luck_is_zero_on_average(hero):
    world, state = empty_game(hero, Switches())
    setup = FightSetup(state, (archetypes()["beast"], archetypes()["minion"]))
    lucks = [
        astuple(luck_of(world.rules, fight.events)) for fight in map(Simulator(world, setup).play, range(400))
    ]
    for kind in zip(*lucks, strict=True):
        assert abs(fmean(kind)) < 3.5 * stdev(kind) / 400**0.5


@pytest.mark.parametrize("hero", HEROES)
def test_a_band_is_stronger_for_more_foes_more_hits_and_better_dice(hero):
    strength, brute = BandStrength(*empty_game(hero, Switches())), archetypes()["brute"]
    changed = (
        replace(brute, profile=replace(brute.profile, **more)) for more in ({"hits": 20}, {"action": 12})
    )
    for foes in ((brute, archetypes()["minion"]), *((foe,) for foe in changed)):
        assert strength.of(foes, None) > strength.of((brute,), None)
