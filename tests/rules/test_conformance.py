"""What the engine may count on from any ruleset."""

import re
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import engine
from game.content.hero_files import ready_made
from game.content.tables import archetypes, ruleset
from game.rules.dice import Dice, DiceRoller
from game.rules.gear import Gear
from game.rules.health import HERO
from game.rules.roll_plans import Action, Term
from game.rules.ruleset import Actor, Rival
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES, DIFFICULTIES


class Table:
    def __init__(self, hero):
        self.rules = rules = ruleset(hero.rules)
        self.hero = Actor(HERO, hero.name, hero.sheet, Gear("light"), Gear("light"))
        self.fern, self.foe = (
            Actor(n, n, rules.foe_sheet(archetypes()["soldier"].profile)) for n in ("fern", "foe")
        )
        self.party = rules.add_companion(rules.new_party(self.hero), self.fern)
        self.fighting = rules.begin_fight(self.party, [self.foe], "Quay")

    def check(self, way=("action",), against=4, modifiers=(), party=None):
        return self.rules.plan_check(party or self.party, self.hero, [way], against, modifiers)

    def blows(self, actor, target):
        for action in Action:
            contest = self.rules.fights.ability(action).contests[True]
            plan = self.rules.plan_action(self.fighting, contest, actor, target, (), ())
            for seed in range(40):
                yield self.rules.roll(self.fighting, plan, DiceRoller(Dice(seed)))


@pytest.fixture(params=["usr", "simu"])
def table(request):
    return Table(next(hero for hero in ready_made() if hero.rules == request.param))


def test_nothing_in_the_engine_names_a_ruleset():
    for file in Path(engine.__file__).parent.rglob("*.py"):
        assert not re.search(r"(?i)\b(usr|simu)\b", file.read_text(encoding="utf-8")), file


def test_a_sheet_is_read_back_as_written_however_far_it_advances(table):
    rules, sheet = table.rules, table.hero.sheet
    while advances := rules.advances(sheet):
        assert advances[0].cost > 0 and advances[0].sheet != sheet
        sheet = advances[0].sheet
        assert rules.read_sheet(rules.write_sheet(sheet)) == sheet
    assert len(rules.summarise_sheet(sheet).talents) > len(rules.summarise_sheet(table.hero.sheet).talents)


def test_every_skill_can_be_rolled_against_everything_and_the_odds_add_up(table):
    for way in (*ATTRIBUTE_OF, *ATTRIBUTES):
        for against in (*DIFFICULTIES.values(), 0, 10**15, Rival(table.foe), Rival(table.foe, (("will",),))):
            plan = table.check((way,), against)
            odds = table.rules.odds(plan)
            assert sum(bar.count for bar in odds.spread) == odds.throws
            assert sum(bar.count for bar in odds.spread if bar.good) == odds.successes >= odds.benefits
            assert table.rules.word_plan(plan, itemised=False) and table.rules.word_how_roll_is_won(plan)


def test_a_harder_task_is_never_likelier_and_a_bonus_and_a_penalty_tell(table):
    chances = [table.rules.odds(table.check(against=n)).chance for n in (2, 7, 10, 14)]
    assert chances[0] > chances[-1] and chances[1] >= chances[2]
    worse, better = (
        table.rules.odds(table.check(against=7, modifiers=(Term("x", n),))).chance for n in (-4, 4)
    )
    assert worse < better


def test_every_term_is_named_before_and_after(table):
    rules, plan = table.rules, table.check(modifiers=(Term("a lantern", 2), Term("fog", -1)))
    _, roll = rules.roll(table.party, plan, DiceRoller(Dice(1)))
    lines = " ".join(line.name for side in (plan.actor, plan.against) for line in rules.itemise(side))
    for told in (rules.word_plan(plan, itemised=True), rules.word_roll(roll), lines):
        assert "a lantern" in told and "fog" in told


def test_a_roll_takes_the_actor_s_dice_first_and_falls_in_its_spread(table):
    plan = table.check(against=Rival(table.foe))
    mine, theirs = (6,) * len(plan.actor.dice), (1,) * len(plan.against.dice)
    cup = DiceRoller(Dice(1, mine + theirs + (5,)))
    _, roll = table.rules.roll(table.party, plan, cup)
    assert (roll.actor.faces, roll.against.faces, roll.success, cup.dice.given) == (mine, theirs, True, (5,))
    for _, blow in table.blows(table.hero, table.foe):
        assert table.rules.chart_value(blow) in [bar.value for bar in table.rules.odds(blow.plan).spread]


def test_initiative_falls_in_its_spread(table):
    side = table.rules.plan_initiative(table.fighting, table.foe)
    spread = table.rules.spread(side)
    assert sum(Fraction(bar.count, spread.throws) for bar in spread.spread) == 1
    assert {table.rules.throw(side, DiceRoller(Dice(n))).total for n in range(50)} <= {
        b.value for b in spread.spread
    }


def test_harm_can_be_healed_or_rested_and_never_ends_a_heroic_game(table):
    rules = table.rules
    for victim in (table.hero, table.fern):
        assert not rules.needs_healing(table.party, victim.id)
        party, wound = rules.harm(table.party, victim, 6, "Quay")
        assert wound.who == victim.id and rules.health_of(party, victim.id).injured
        assert rules.needs_healing(party, victim.id)
        assert rules.heal(party, victim.id, 6) == rules.rest(party) == table.party
        assert rules.health_of(rules.harm(party, victim, 10**15, "Quay")[0], victim.id).left > 0


def test_a_wound_tells_on_a_later_roll(table):
    hurt, _ = table.rules.harm(table.party, table.hero, 6, "Quay")
    assert table.rules.odds(table.check(party=hurt)).chance < table.rules.odds(table.check()).chance


def test_a_blow_wounds_only_when_it_lands_and_a_light_one_can_be_undone(table):
    rules, landed = table.rules, 0
    for party, roll in table.blows(table.foe, table.fern):
        assert party == table.fighting
        after, wound = rules.apply_blow(party, roll, table.foe, table.fern)
        assert (wound is None) == (after == party)
        if wound and wound.who == "fern" and wound.amount < 4:
            landed += 1
            assert rules.health_of(after, "fern").left == rules.health_of(party, "fern").left - wound.amount
            assert rules.undo(after, wound) == party
    assert landed


def test_a_retold_roll_lands_as_it_is_told(table):
    for party, roll in table.blows(table.hero, table.foe):
        _, wound = table.rules.apply_blow(
            party, replace(roll, success=True, retold=True), table.hero, table.foe
        )
        assert (wound and wound.who) == ("foe" if roll.plan.wounds else None)
        assert (
            table.rules.apply_blow(party, replace(roll, success=False, retold=True), table.hero, table.foe)[1]
            is None
        )


def test_a_fight_s_end_forgets_the_foes(table):
    assert table.rules.report(table.fighting, "foe")
    assert table.rules.end_fight(table.fighting, ["foe"]) == table.party
