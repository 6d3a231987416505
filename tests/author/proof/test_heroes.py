"""The proof takes heroes, harm and bonuses from the rulesets, and so follows a change in them."""

from itertools import product

import pytest

from game.author.proof.heroes import harm
from game.author.proof.heroes.hero_kinds import HERO_KINDS, HERO_RANGES, RANKS, kind_of
from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.rules.ruleset import FoeStats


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
