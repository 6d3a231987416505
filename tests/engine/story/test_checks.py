from fractions import Fraction
from itertools import product

import pytest

from tests.support.games import make_hero

TRY = """
@var warned = yes
@var dry = no
@item Cloak
@foe Guard: soldier
  specialism: perception
# A
@give Cloak
* Try
  {before}
  @check {check}
  @success
    @end victory
  @end defeat
"""


@pytest.mark.parametrize(
    ("check", "chance"),
    [
        ("stealth vs hard", "1/2"),
        ("athletics vs hard", "1/4"),
        ("stealth and sleight vs hard", "1/2"),  # one specialism covers both, and counts once
        ("athletics and stealth vs 7", "1/2"),
        ("charm or lore vs hard", "2/5"),
        ("lore or persuasion vs easy", "1"),
        ("wits vs. Medium", "7/10"),
        ("charm vs hard", "0"),
        ("charm vs hard, +2 if has Cloak, +1 if dry, -1", "1/6"),
        ("stealth vs Guard", "43/64"),
        ("stealth vs Guard with perception", "9/16"),
        ("stealth vs Guard with lore or perception", "9/16"),
        ("ego vs brute", "5/12"),
    ],
)
def test_the_chance_on_a_choice_is_the_share_of_faces_that_succeed(play, check, chance):
    story = TRY.format(before="", check=check)
    option = play(story).option("Try")
    dice = (*option.plan.actor.dice, *option.plan.against.dice)
    throws = product(*(range(1, sides + 1) for sides in dice))
    results = [play(story, dice=faces).choose("Try").ending == "Victory" for faces in throws]
    assert option.chance == Fraction(sum(results), len(results)) == Fraction(chance)


def test_two_specialisms_that_apply_both_count(play):
    hero = make_hero(skills=("stealth", "athletics", "lore"))
    assert (
        play(TRY.format(before="", check="stealth and athletics vs medium"), hero=hero)
        .option("Try")
        .plan.automatic
    )


@pytest.mark.parametrize(
    ("before", "chance"),
    [
        ("@set dry = yes", "3/4"),
        ("@hurt 6", "1/4"),
        ("@hurt 2d6", "23/72"),  # 26 throws in 36 injure
        ("@heal 4d8", "1/2"),
        ("@hurt d6", "11/24"),  # only a 6 injures
        ("@random\n    * a\n      @set dry = yes\n    * b", "5/8"),
    ],
)
def test_the_chance_allows_for_what_the_choice_does_before_it_rolls(play, before, chance):
    story = TRY.format(before=before, check="stealth vs hard, +2 if dry")
    assert {play(story, seed=seed).option("Try").chance for seed in range(4)} == {Fraction(chance)}


def test_luck_with_no_end_shows_no_chance(play):
    story = "# A\n* Try -> B\n# B\n@random\n  * a\n    @check lore vs hard\n  * b -> B\n@end other"
    assert play(story).option("Try").chance is None


def test_a_roll_is_seen_through_a_link_but_not_through_another_choice(play):
    game = play("""
        # A
        * Linked -> B
        * Asked
          * Really -> B
        # B
        @check lore vs hard
        @end other
    """)
    assert [option.chance for option in game.game.options] == [Fraction(2, 5), None]


def test_a_choice_that_leads_to_a_fight_has_a_forecast_that_ignores_the_dice_to_come(play):
    story = "# A\n* Weak\n  @fight minion\n* Strong\n  @fight 3 x nemesis\n@end other"
    games = [play(story, seed=seed, dice=dice).game for seed, dice in ((1, ()), (2, (1, 1, 6, 6)))]
    first, second = ([game.forecast(option).finish() for option in game.options] for game in games)
    assert first == second
    assert first[0] > 0.9 > 0.1 > first[1]
    assert games[0].options[0].chance is None


@pytest.mark.parametrize(
    ("face", "told"), [(10, "Yes. Better."), (9, "Yes."), (7, "Yes."), (5, "No."), (4, "No. Worse.")]
)
def test_a_margin_of_three_brings_a_benefit_or_a_complication(play, face, told):
    story = "# A\n@check lore vs hard\n@success\n  Yes.\n@failure\n  No.\n@benefit\n  Better.\n"
    assert play(f"{story}@complication\n  Worse.\n@end other", dice=[face]).text[1] == told


def test_an_outcome_block_belongs_to_its_own_check_not_a_nested_or_called_one(play):
    story = """
        # A
        @check lore vs medium
        @success
          @check lore vs medium
          @call B
        @failure
          @end defeat
        @end victory
        # B
        @check lore vs medium
        @return
    """
    assert play(story, dice=[9, 1, 1]).ending == "Victory"


def test_the_sum_names_every_term(play):
    check = "stealth vs Guard with perception, +1 if has Cloak, +1 if warned: forewarned, -1"
    game = play(TRY.format(before="@hurt 6", check=check), dice=[5, 3]).choose("Try")
    assert game.text[1] == (
        "Success: 5 + 2 Stealth Sleight + 1 Cloak + 1 forewarned − 1 handicap − 2 injured = 6, "
        "against 3 + 2 perception = 5."
    )


def test_injuries_are_a_switch(play):
    story = TRY.format(before="@hurt 6", check="stealth vs hard")
    assert play(story, rules=["injuries=off"]).option("Try").chance == Fraction(1, 2)
