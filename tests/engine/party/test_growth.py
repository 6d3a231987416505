"""A hero's build is a choice: what is earned, what points buy, and that no purchase is a trap."""

from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.content.hero_format import read_hero, write_hero
from game.content.tables import ruleset
from game.engine.party import advancement_choices
from game.engine.party.advancement import buy
from game.engine.party.hero import Hero
from game.engine.party.techniques import spells, techniques
from game.errors import RuleBroken
from game.rules.fights.tables import UPGRADED
from game.rules.skills import ATTRIBUTE_OF
from game.rules.switches import Switches
from game.session.player import Player
from game.views.hero.abilities import describe
from tests.support.games import make_hero, make_simu_hero

PLAIN = Switches(fights="plain")
both = pytest.mark.parametrize("name", ["usr", "simu"])


def on_offer(rules, hero):
    chosen = [advance for choice in advancement_choices.choices(rules, hero) for advance in choice.advances]
    return [*advancement_choices.talent_advances(rules, hero), *chosen]


def take(hero, *labels):
    for label in labels:
        hero = buy(hero, next(one for one in on_offer(ruleset(hero.rules), hero) if one.label == label))
    return hero


def upgrade(skill, step, which=0):
    """The label of an upgrade, from the tables."""
    tables = ruleset("usr").fights
    ability = tables.ability(skill)
    return f"{ability.name}: {tables.upgrades[ability.upgrades[step][which]].name}"


def owed(hero):
    return {
        one.title: [each.label for each in one.advances]
        for one in advancement_choices.owed(ruleset(hero.rules), hero)
    }


def test_a_specialism_takes_an_upgrade_at_3_and_at_5_to_either_of_its_techniques():
    hero = make_hero(skills=("melee dodging", "lore", "will"), points=12)
    assert owed(hero) == {}
    hero = take(hero, "Raise Melee Dodging to +3")
    firsts = [upgrade(skill, 0, which) for skill in ("melee", "dodging") for which in (0, 1)]
    assert owed(hero) == {"Choose a first upgrade for Melee Dodging": firsts}
    hero = take(hero, firsts[0], "Raise Melee Dodging to +4")
    assert owed(hero) == {}
    hero = take(hero, "Raise Melee Dodging to +5", upgrade("dodging", 1))
    assert owed(hero) == {} and hero.points == 0
    assert [key.count(UPGRADED) for key in techniques(ruleset("usr"), hero)[:2]] == [1, 1]


def test_a_trait_buys_two_upgrades_for_2_points_and_then_3():
    hero = take(make_simu_hero(points=9), upgrade("melee", 0))
    assert hero.points == 7 and upgrade("strength", 0) not in [
        one.label for one in on_offer(ruleset("simu"), hero)
    ]
    hero = take(hero, upgrade("strength", 1))
    assert hero.points == 4 and len(hero.upgrades) == 2
    assert not any("Heave" in choice.title for choice in advancement_choices.choices(ruleset("simu"), hero))


@pytest.mark.parametrize(
    ("hero", "lesson"),
    [
        (make_hero(points=5), "Learn Witchcraft"),
        (make_simu_hero(traits=("Heave", "Lift", "Sense", "Aim"), points=5), "Learn Recall"),
    ],
    ids=["usr", "simu"],
)
def test_magic_brings_two_spells_and_a_further_one_costs_2_points(hero, lesson):
    rules = ruleset(hero.rules)
    assert spells(rules, hero) == () and owed(hero) == {}
    hero = take(hero, lesson, "Mend")
    assert list(owed(hero)) == ["Choose a spell (2 of 2)"] and len(spells(rules, hero)) == 2
    hero = take(hero, "Ward")
    assert (owed(hero), hero.points) == ({}, 2)
    hero = take(hero, "Blast")
    assert (spells(rules, hero), hero.points) == (("mend", "ward", "blast"), 0)


def test_a_technique_without_its_skill_costs_2_points_which_count_towards_the_skill():
    rules, hero = ruleset("usr"), take(make_hero(points=3), "Vault")
    assert "athletics" in techniques(rules, hero) and not rules.has_skill(hero.sheet, "athletics")
    hero = take(hero, "Learn Climbing")
    assert (hero.points, hero.techniques) == (0, ()) and "athletics" in techniques(rules, hero)


@both
def test_a_talent_of_one_skill_gives_its_technique_twice_and_any_other_once(name):
    rules = ruleset(name)
    for talent in rules.creation.guide.listed:
        uses = {rules.fights.ability(key).uses for key in techniques(rules, with_only(name, [talent]))}
        assert uses == {2 if len(talent.skills) == 1 else 1}, talent.name


def careers(name, number):
    """Each hero on the way, as ready-made heroes buy by lot until nothing is left."""
    rules, luck = ruleset(name), Random(1)
    for hero in [hero for hero in ready_made() if hero.rules == name][-number:]:
        while offers := on_offer(rules, hero):
            yield hero
            hero = buy(replace(hero, points=5), luck.choice(offers))


@both
def test_two_points_always_buy_something_until_every_technique_is_known(name):
    rules = ruleset(name)
    for hero in (*careers(name, 2), *(hero for hero in ready_made() if hero.rules == name)):
        if len(techniques(rules, hero)) < len(rules.fights.techniques):
            assert any(
                advance.cost == 2
                for advance in advancement_choices.affordable(rules, replace(hero, points=2))
            )


@both
def test_whatever_is_bought_is_read_back_from_the_heros_file(name):
    for hero in careers(name, 2):
        assert read_hero(write_hero(hero)) == hero


@both
def test_plain_fights_sell_and_owe_nothing_of_their_own(name):
    hero = make_hero(skills=("magic", "melee", "will"), bonus=5) if name == "usr" else make_simu_hero()
    assert (
        advancement_choices.owed(ruleset(name), hero)
        and advancement_choices.choices(ruleset(name, PLAIN), hero) == ()
    )


def test_a_choice_that_another_copy_of_the_game_has_made_is_not_made_twice():
    first = Player(make_hero(bonus=3))
    first.enrol()
    second = Player(first.hero, first.file)
    one, other, *_ = advancement_choices.owed(ruleset("usr"), first.hero)[0].advances
    first.buy(one)
    with pytest.raises(RuleBroken, match="another copy"):
        second.buy(other)
    assert second.hero == first.hero and len(first.hero.upgrades) == 1


# No purchase is strictly worse than another at its price.


def with_only(name, talents):
    creation = ruleset(name).creation
    shares = dict(zip(creation.guide.skills, creation.guide.first_shares, strict=True))
    return Hero("Wren", name, creation.new_sheet(shares, talents))


def figures(ability):
    """Those of an ability's figures in which more is better."""
    bonus = sum(each.value for each in ability.bonuses)
    limits = ability.uses or 99, -ability.recharge, -ability.cost
    return (
        *limits,
        ability.reach or 99,
        ability.size * bool(ability.area),
        ability.quick,
        ability.harms,
        bonus,
    )


def does_all_of(better, worse):
    def kind(ability):
        return ability.roll, ATTRIBUTE_OF.get(ability.skill), ability.target, ability.hits_friends

    def matches(ours, theirs):
        same = (ours.do, ours.what, ours.on, ours.amount < 0) == (
            theirs.do,
            theirs.what,
            theirs.on,
            theirs.amount < 0,
        )
        return same and abs(ours.amount) >= abs(theirs.amount)

    return (
        kind(better) == kind(worse)
        and all(ours >= theirs for ours, theirs in zip(figures(better), figures(worse), strict=True))
        and all(any(matches(ours, theirs) for ours in better.effects) for theirs in worse.effects)
    )


def gains(rules, hero, advance):
    """The skills that a purchase makes better, and the abilities that it adds or changes."""

    def has(hero):
        talents = zip(rules.creation.held(hero.sheet), rules.summarise_sheet(hero.sheet).talents, strict=True)
        skills = {(skill, line.name) for talent, line in talents for skill in talent.skills}
        return skills, {*techniques(rules, hero), *hero.spells}

    before, after = has(hero), has(buy(replace(hero, points=advance.cost), advance))
    return {skill for skill, _ in after[0] - before[0]}, [
        rules.fights.ability(key) for key in after[1] - before[1]
    ]


def traps(rules, hero):
    """Each purchase, with another at its price that does all that it does and more."""

    def covers(better, worse):
        return worse[0] <= better[0] and all(any(does_all_of(b, w) for b in better[1]) for w in worse[1])

    offers = [(one, gains(rules, hero, one)) for one in on_offer(rules, hero)]
    return {
        (worse.label, better.label)
        for (worse, less), (better, more) in permutations(offers, 2)
        # Upgrades to two techniques are no rivals, since the hero has both techniques already.
        if worse.cost == better.cost and upgraded(worse) == upgraded(better)
        if covers(more, less) and not covers(less, more)
    }


def upgraded(advance):
    return advance.ability.partition(UPGRADED)[0] if UPGRADED in advance.ability else ""


@both
def test_no_purchase_is_strictly_worse_than_another_at_its_price(name):
    rules = ruleset(name)
    magic = next(talent for talent in rules.creation.guide.listed if "magic" in talent.skills)
    # Between them, these two are offered every talent, technique and spell.
    heroes = [with_only(name, []), with_only(name, [magic])]
    heroes += [
        replace(heroes[1], spells=pair) for pair in (rules.fights.spells[:2], rules.fights.spells[2:4])
    ]
    assert {
        trap for hero in (*heroes, *ready_made()) if hero.rules == name for trap in traps(rules, hero)
    } == set()


def test_by_the_book_alone_marksmanship_is_strictly_worse_than_gunslinging():
    assert ("Learn Marksmanship", "Learn Gunslinging") in traps(ruleset("usr", PLAIN), with_only("usr", []))


def every_upgrade(tables):
    """The key of each technique as it can be when an upgrade is chosen, and the pair on offer."""
    for skill in tables.techniques:
        firsts, seconds = tables.ability(skill).upgrades
        yield skill, firsts
        yield from ((key, seconds) for key in (skill, *(f"{skill}{UPGRADED}{first}" for first in firsts)))


@both
def test_every_upgrade_betters_its_technique_and_neither_of_a_pair_is_the_better(name):
    rules = ruleset(name)
    tables = rules.fights
    assert set(tables.techniques) == set(ATTRIBUTE_OF) - {"action", "wits", "ego"}
    for key, pair in every_upgrade(tables):
        before, (one, other) = (
            tables.ability(key),
            (tables.ability(f"{key}{UPGRADED}{each}") for each in pair),
        )
        for after in (one, other):
            assert does_all_of(after, before) and not does_all_of(before, after), after.key
            # The words are in the ruleset's own units, so this finds a change that rounding takes away.
            assert describe(rules, after.key) != describe(rules, key), after.key
        assert not does_all_of(one, other) and not does_all_of(other, one), key


def test_no_upgrade_gives_a_status_that_ends_before_it_can_matter():
    tables, wasted = ruleset("usr").fights, set()
    for key, pair in every_upgrade(tables):
        for ability in (tables.ability(f"{key}{UPGRADED}{each}") for each in pair):
            own = (
                tables.statuses[one.what] for one in ability.effects if (one.do, one.on) == ("status", "self")
            )
            # An action that is not quick ends the turn.
            if not ability.quick and any((status.lasts, status.until) == (1, "end") for status in own):
                wasted.add(ability.key)
    assert wasted == set()
