from fractions import Fraction

import pytest

from game.engine import events
from tests.support.games import MISS, POINTS, happened, make_simu_hero, turn

FERN = "@ally Fern: skirmisher\n@item Salve: consumable, heals 4\n# A\n@join Fern\n"
AFTER = "{if with Fern: Together | Alone}\n* Call\n  @join Fern\n@again"


def companions(game):
    return turn(game.game)["companions"]


def test_they_join_and_leave_and_come_back_with_their_wounds(play):
    game = play(
        f"{FERN}@join Fern\n@hurt Fern 2\n* Part\n  @only with Fern\n  @leave Fern\n"
        "* Meet\n  @join Fern\n* Boast\n  @needs with Fern\n@again"
    )
    fern = {"name": "Fern", "hits": 5, "max_hits": 7, "injured": False}
    assert (game.text, companions(game)) == (
        ["Fern joins you.", "Fern loses 2 Hits, and has 5 left."],
        [fern],
    )
    assert (companions(game.choose("Part")), game.labels) == ([], ["Meet", "Boast"])
    assert game.option("Boast").barred == "Needs Fern with you"
    assert companions(game.choose("Meet")) == [fern]


def test_they_are_hurt_healed_and_rested_like_the_hero(play):
    game = play(
        f"{FERN}@give Salve\n@hurt Fern d6\n* Bind\n  @heal Fern 1\n* Sleep\n  @rest\n@again", dice=[6]
    )
    assert (game.standing("ally fern").left, game.standing("ally fern").injured, game.standing().left) == (
        1,
        True,
        18,
    )
    assert game.do("Use Salve on Fern").standing("ally fern").left == 5
    assert [game.choose(label).standing("ally fern").left for label in ("Bind", "Sleep")] == [6, 7]


@pytest.mark.parametrize(
    "roll", ["shooting vs hard by Fern", "shooting by Fern vs hard", "shooting vs hard, by fern"]
)
def test_a_companion_rolls_with_their_own_dice(play, roll):
    game = play(f"{FERN}* Go\n  @check {roll}\n* Part\n  @leave Fern\n@again", dice=[5])
    assert game.option("Go").chance == Fraction(1, 2)
    assert game.choose("Go").text == ["Fern succeeds: 5 + 2 shooting = 7, against Hard 7."]
    assert game.choose("Part").option("Go").plan.actor.name == "Wren"


def test_a_companion_may_contest_a_foe_with_by_in_its_name(play):
    roll = "@check stealth vs The man by the door with perception"
    story = f"@foe The man by the door\n{FERN}* One\n  {roll}\n* Two\n  {roll} by Fern\n@again"
    assert [option.plan.actor.name for option in play(story).game.options] == ["Wren", "Fern"]


@pytest.mark.parametrize(
    "line",
    ["@join Fren", "@leave Fren", "@hurt Fren 2", "@check lore vs hard by Fren", "@if with Fren\n  Hello."],
)
def test_an_unknown_companion_is_named(problems, line):
    assert (
        problems(f"{FERN}{line}\n@end other")[0].message
        == "There is no companion called 'Fren'. Did you mean 'Fern'?"
    )


def test_they_fight_in_their_own_way_after_the_hero_and_before_the_foes(fight):
    game = fight("brute", "@1.........2", FERN, dice=[8, 1, *MISS]).choose("Guard")
    assert [(each.fighter.name, each.roll.plan.action) for each in happened(game, events.Struck)] == [
        ("Fern", "shoot")
    ]
    assert (game.standing("foe 1").left, game.state.fight.acting.id) == (3, "hero")


def test_or_under_the_player_s_orders(fight):
    game = fight("brute", "@12", f"{FERN}@give Salve\n@hurt 5", dice=MISS * 9).choose(
        "Give your companions orders", "Guard"
    )
    assert (game.state.fight.acting.name, "Attack the brute" in game.labels) == ("Fern", True)
    assert (game.choose("Use Salve").standing().left, game.state.fight.acting.id) == (17, "hero")
    assert game.choose("Guard", "Leave your companions to it").state.fight.acting.id == "hero"


@pytest.mark.parametrize(("style", "told", "hits"), [("heroic", "Together", [1]), ("deadly", "Alone", [])])
def test_one_who_falls_is_out_and_then_comes_round_or_is_dead(plain_fight, style, told, hits):
    above = (
        "@ally Fern: minion\n@item Salve: heals 4\n@foe Ogre: brute\n  hits: 1\n# A\n@join Fern\n@give Salve"
    )
    game = plain_fight(
        "Ogre", "@12", above, AFTER, rules=[f"style={style}", *POINTS], dice=[*MISS, 10, 1, 9, 1]
    )
    game.choose("Guard", "Let the blow land")
    assert "Fern falls." in game.text and not any("Fern" in label for label in game.labels)
    assert told in game.choose("Outwit Ogre").text
    assert [each["hits"] for each in companions(game.choose("Call"))] == hits


def test_the_fight_is_lost_when_the_hero_falls(plain_fight):
    game = plain_fight("brute", "2@#1", f"{FERN}@hurt 17", dice=[10, 1]).choose("Guard")
    assert game.ending == "Lost"


def test_one_who_turns_on_the_hero_is_only_on_one_side(fight):
    assert [each.friend for each in fight("Fern", None, FERN).state.fight.fighters] == [True, False]


def test_under_simu_their_wounds_are_the_party_s_and_leave_with_them(play):
    game = play(f"{FERN}@hurt Fern 4\n@hurt 1\n* Part\n  @leave Fern\n@again", hero=make_simu_hero())
    assert turn(game.game)["pool"] == ["Fern's wound from “A”"] * 2 + ["your wound from “A”"]
    assert turn(game.choose("Part").game)["hero"]["consequences"] == 1


def test_under_simu_a_beast_does_not_run_from_another_s_wounds(plain_fight):
    above, dice = "@ally Dog: beast\n# A\n@join Dog", [3] * 3 + [6] * 3 + [3] * 99
    game = plain_fight("brute", "@21", above, hero=make_simu_hero(), dice=dice).choose("Attack the brute")
    assert (game.standing().left, game.state.fight.fighter("ally dog").out) == (1, False)
