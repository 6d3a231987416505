"""The proof takes heroes, harm and bonuses from the rulesets, and so follows a change in them."""

from itertools import product

import pytest
from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes import harm
from game.author.proof.heroes.fight_outcomes import can_outlast
from game.author.proof.heroes.hero_kinds import HERO_KINDS, HERO_RANGES, RANKS, kind_of
from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.rules.fights.entries import Bonus
from game.rules.gear import Gear
from game.rules.roll_plans import Term
from game.rules.ruleset import FoeStats
from game.story.items_and_foes import DEFAULT_FOE, Quirk
from game.story.steps import StartFight


def test_every_ready_made_hero_is_of_a_known_kind():
    assert {kind_of(hero) for hero in ready_made()} <= set(HERO_KINDS)
    assert {hero.rules for hero in ready_made()} == set(HERO_RANGES)


@pytest.mark.parametrize("name", HERO_RANGES)
def test_the_sheets_that_a_ruleset_offers_are_legal_and_as_asked(name):
    rules, heroes = ruleset(name), HERO_RANGES[name]
    for build, rank in product(heroes.builds, RANKS):
        sheet = heroes.legal_sheet(build, {"lore": rank, "melee": 0}, ["stealth"])
        assert rules.read_sheet(rules.write_sheet(sheet)) == sheet
        assert heroes.build_of(sheet) == build
        ranks = [heroes.rank_of(sheet, skill) for skill in ("lore", "melee", "stealth")]
        assert ranks == [min(rank, heroes.top_rank), 0, 0]
    for sheet, weapon, armour in heroes.champions:
        assert rules.read_sheet(rules.write_sheet(sheet)) == sheet
        assert not (rules.why_gear_is_barred(sheet, weapon) or rules.why_gear_is_barred(sheet, armour))


def test_harm_is_as_each_ruleset_gives_it():
    def facts(name):
        return harm.worst_hurt(name), harm.shares_hurt(name), harm.can_kill(name, harm.OVERWHELMING)

    assert (facts("usr"), facts("simu")) == ((1, False, True), (6, True, False))
    assert [harm.can_kill("usr", amount, FoeStats(6, 6, 6, 8)) for amount in (7, 8)] == [False, True]
    assert harm.largest_amount() == 16


def outlasts(*bonuses, hurt, rules="usr"):
    """The foe's lowest roll is 6 plus the bonuses. The weakest hero's best is 8 on guard, or 6 if injured."""
    quirk = Quirk(edges=tuple(map(Bonus, bonuses)))
    foe = replace(DEFAULT_FOE, profile=FoeStats(6, 6, 6, 8, (("melee",),)), weapon=Gear("heavy"), quirk=quirk)
    return can_outlast(rules, hurt, StartFight(0, (foe,)), Budget())


def test_a_foe_s_bonuses_count_as_the_ruleset_counts_them():
    assert [outlasts(hurt=1), outlasts(1, hurt=1), outlasts(2, hurt=0)] == [True, False, True]
    assert not outlasts(2, 1, hurt=0)
    assert outlasts(2, 1, hurt=2, rules="simu")


def test_the_bonus_for_guarding_is_the_engine_s_own(monkeypatch):
    monkeypatch.setattr("game.author.proof.heroes.fight_outcomes.GUARD_BONUS", Term("guard", 1))
    assert not outlasts(hurt=1)
