from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from game.content.tables import ruleset
from game.errors import RuleBroken
from game.rules.dice import Dice, DiceRoller, NoSuchFace, read_amount
from game.rules.gear import Gear
from game.rules.roll_plans import Action, Term
from game.rules.ruleset import Actor, Rival
from game.rules.skills import DIFFICULTIES
from game.rules.switches import Switches
from game.rules.usr.sheet import Sheet, Specialism
from game.views.narration.words import percent

USR = ruleset("usr", Switches())
ATTACK = USR.fights.ability(Action.ATTACK).contests[True]
SIZES = (6, 8, 10, 12)
BONUSES = (0, 2, 3, 4, 5)


def actor(sides, bonus=0, skill="stealth", **gear):
    specialisms = (Specialism("Knack", (skill,), bonus),) if bonus else ()
    return Actor(f"{sides} {skill}", "Someone", Sheet(sides, sides, sides, 10, specialisms), **gear)


def plan(who, against, modifier=0):
    return USR.plan_check(USR.new_party(who), who, [("stealth",)], against, (Term("luck", modifier),))


def roll(plan, *faces):
    return USR.roll({}, plan, DiceRoller(Dice(0, faces)))[1]


@pytest.mark.parametrize(
    ("sides", "bonus", "row"),
    [
        (6, 0, "5/6 1/2 0 0 0"),
        (6, 2, "automatic 5/6 1/3 0 0"),
        (8, 0, "7/8 5/8 1/4 0 0"),
        (8, 2, "automatic 7/8 1/2 1/8 0"),
        (10, 0, "9/10 7/10 2/5 1/10 0"),
        (10, 2, "automatic 9/10 3/5 3/10 0"),
    ],
)
def test_the_odds_table(sides, bonus, row):
    plans = [plan(actor(sides, bonus), difficulty) for difficulty in DIFFICULTIES.values()]
    assert ["automatic" if each.automatic else str(USR.odds(each).chance) for each in plans] == row.split()


@pytest.mark.parametrize(("sides", "bonus"), list(product(SIZES, BONUSES)))
def test_uncontested_odds_agree_with_icepool(sides, bonus):
    for difficulty, modifier in product(range(1, 18), (-2, 0, 1)):
        odds = USR.odds(plan(actor(sides, bonus), difficulty, modifier))
        found = odds.chance, Fraction(odds.benefits, odds.throws), Fraction(odds.complications, odds.throws)
        margin = icepool.d(sides) + bonus + modifier - difficulty
        rolled = margin.probability(">=", 0), margin.probability(">=", 3), margin.probability("<=", -3)
        assert found == ((1, 0, 0) if bonus >= difficulty else rolled)


@pytest.mark.parametrize(("sides", "bonus"), list(product(SIZES, BONUSES)))
def test_contested_odds_agree_with_icepool(sides, bonus):
    for other, other_bonus, modifier in product(SIZES, BONUSES, (-2, 0, 2)):
        odds = USR.odds(plan(actor(sides, bonus), Rival(actor(other, other_bonus)), modifier))
        margin = icepool.d(sides) + bonus + modifier - (icepool.d(other) + other_bonus)
        assert odds.chance == margin.probability(">", 0)
        assert Fraction(odds.benefits, odds.throws) == margin.probability(">=", 3)
        assert Fraction(odds.complications, odds.throws) == margin.probability("<=", -3)


@pytest.mark.parametrize(("sides", "other"), list(product(SIZES, SIZES)))
def test_the_spread_of_damage_agrees_with_icepool(sides, other):
    gear = [None, Gear("light"), Gear("medium"), Gear("heavy")]
    for weapon, armour, bonus, dodging in product(range(4), range(4), BONUSES, (0, 2)):
        attacker = actor(sides, bonus, "melee", weapon=gear[weapon])
        target = actor(other, dodging, "dodging", armour=gear[armour])
        party = USR.begin_fight(USR.new_party(attacker), [target], "")
        odds = USR.odds(USR.plan_action(party, ATTACK, attacker, target, (), ()))
        damage = (icepool.d(sides) + bonus + weapon - icepool.d(other) - dodging - armour).clip(0, None)
        spread = {bar.value: Fraction(bar.count, odds.throws) for bar in odds.spread}
        assert spread == {value: damage.probability(value) for value in damage}


def test_a_difficulty_need_only_be_met_but_a_rival_must_be_beaten():
    assert roll(plan(actor(8), 4), 4).success
    assert not roll(plan(actor(8), Rival(actor(6))), 4, 4).success


def test_automatic_success_ignores_modifiers_uses_no_die_and_earns_no_benefit():
    cup = DiceRoller(Dice(0, (1,)))
    result = USR.roll({}, plan(actor(8, 5), 2, modifier=-9), cup)[1]
    assert (result.success, result.benefit, cup.dice.given) == (True, False, (1,))


def test_a_seed_rolls_the_same_dice_for_good():
    cup = DiceRoller(Dice(1))
    assert [cup.roll(10) for _ in range(10)] == [2, 2, 2, 8, 9, 4, 4, 1, 4, 7]


def test_the_dice_are_fair():
    cup = DiceRoller(Dice(7))
    pairs = Counter((cup.roll(6), cup.roll(8)) for _ in range(24_000))
    assert len(pairs) == 48
    assert (
        sum((count - 500) ** 2 / 500 for count in pairs.values()) < 83
    )  # chi-squared, 47 degrees, p = 0.001


def test_given_faces_come_first_and_lots_do_not_use_them():
    cup = DiceRoller(Dice(1, (6, 9)))
    cup.draw(3)
    assert cup.roll(6) == 6
    with pytest.raises(NoSuchFace, match=r"d8 .* cannot show 9"):
        cup.roll(8)


def test_amounts():
    assert read_amount("2d6 + 1").roll(DiceRoller(Dice(1, (3, 4)))) == (8, (3, 4))
    assert read_amount("d6-4").roll(DiceRoller(Dice(1, (1,)))) == (0, (1,))
    with pytest.raises(RuleBroken, match="1 to 100 dice"):
        read_amount("101d6")


@pytest.mark.parametrize(
    ("chance", "shown"), [("0", "0%"), ("1/500", "<1%"), ("9/16", "56%"), ("499/500", ">99%"), ("1", "100%")]
)
def test_0_and_100_are_shown_only_when_true(chance, shown):
    assert percent(Fraction(chance)) == shown
