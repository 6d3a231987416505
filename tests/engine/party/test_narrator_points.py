import pytest

from game.engine.combat.kits import has_status
from game.engine.commands import ChangeRoll, HealWithPoint
from game.errors import NotAllowed
from tests.support.games import MISS, OUTCOMES, POINTS, make_hero, make_simu_hero, turn

LOCK = """
    @item Rope: common
    @item Crown
    # A
    * Pick the lock
      @check action vs 5
      @success
        Open.
      @benefit
        Silently.
      @failure
        Shut.
      @complication
        Snapped.
    * Be given one
      @point
    * Stumble
      @hurt 5
    * Climb
      @needs has Rope
    @again
"""
SUCCEED, BENEFIT = "Spend a point: make it a success", "Spend a point: add the benefit"


def told(game):
    return [
        line
        for line in game.text
        if line in ("Open.", "Silently.", "Shut.", "Snapped.", "Open. Silently.", "Shut. Snapped.")
    ]


def test_a_hero_starts_with_three_and_holds_at_most_five(play):
    game = play(LOCK, rules=POINTS)
    assert [game.state.points] + [game.choose("Be given one").state.points for _ in range(3)] == [3, 4, 5, 5]


def test_a_failure_can_be_accepted_with_one_reply_and_a_complication_earns_a_point(play):
    game = play(LOCK, rules=POINTS, dice=[2]).choose("Pick the lock")
    assert (game.state.mode, game.labels, game.state.points) == ("roll", ["Accept the failure", SUCCEED], 3)
    assert (told(game.choose("Accept the failure")), game.state.points) == (["Shut. Snapped."], 4)


def test_a_point_turns_a_failure_into_a_plain_success(play):
    game = play(LOCK, rules=POINTS, dice=[1]).choose("Pick the lock", SUCCEED)
    assert (told(game), game.state.points) == (["Open."], 2)


def test_a_point_adds_a_benefit_only_where_one_is_written_and_was_not_rolled(play):
    assert told(play(LOCK, rules=POINTS, dice=[5]).choose("Pick the lock", BENEFIT)) == ["Open. Silently."]
    assert play(LOCK, rules=POINTS, dice=[8]).choose("Pick the lock").state.mode == "story"
    assert play("# A\n@check action vs 5\n@end other", rules=POINTS, dice=[5]).ending
    assert play("# A\n@check stealth vs easy\n@benefit\n  More.\n@end other", rules=POINTS).ending


def test_with_no_points_left_or_the_rule_off_nothing_is_offered(play):
    game = play(LOCK, rules=POINTS, dice=[4] * 4).choose(*["Pick the lock", SUCCEED] * 3, "Pick the lock")
    assert (game.state.mode, game.sheet["Spend a point: find Rope"].enabled) == ("story", False)
    off = play(LOCK, dice=[1]).choose("Be given one", "Stumble", "Pick the lock")
    assert (off.state.mode, off.state.points, off.sheet) == ("story", 0, {})
    for command in (ChangeRoll(), HealWithPoint()):
        with pytest.raises(NotAllowed):
            off.game.take(command)


def test_a_point_heals_a_d6_or_takes_two_from_the_pool(play):
    heal = "Spend a point: heal yourself"
    game = play(LOCK, rules=POINTS, dice=[3])
    assert game.sheet[heal].barred == "Nobody needs healing"
    assert (game.choose("Stumble").do(heal).standing().left, game.state.points) == (16, 2)
    game = play(LOCK, rules=POINTS, hero=make_simu_hero()).choose("Stumble", "Stumble").do(heal)
    assert len(game.standing().pool) == 2


def test_a_point_produces_a_common_item_and_no_other(play):
    game = play(LOCK, rules=POINTS)
    assert game.option("Climb").barred == "Needs Rope (a narrator point can find one)"
    assert [label for label in game.sheet if "find" in label] == ["Spend a point: find Rope"]
    assert (game.do("Spend a point: find Rope").option("Climb").enabled, game.state.points) == (True, 2)


@pytest.mark.parametrize(
    ("above", "face", "rules", "stops"),
    [
        ("", 3, [], False),
        ("", 4, [], True),
        ("", 10, ["injuries=off"], False),
        ("@hurt 5\n@hurt 5\n@hurt 5", 1, [], True),
        ("@hurt 6", 4, [], False),
    ],
)
def test_a_fight_stops_only_for_a_blow_that_would_injure_or_fell(plain_fight, above, face, rules, stops):
    game = plain_fight("brute", above=f"# A\n{above}", rules=POINTS + rules, dice=[1, 6, face, 1])
    assert (game.choose("Outwit the brute").state.mode == "roll") == stops


@pytest.mark.parametrize(
    ("reply", "hits", "points"), [("Let the blow land", 8, 3), ("Spend a point: make it a miss", 18, 2)]
)
def test_a_point_turns_a_foe_s_hit_into_a_miss(plain_fight, reply, hits, points):
    game = plain_fight("brute", rules=POINTS, dice=[10, 1]).choose("Guard", reply)
    assert (game.standing().left, game.state.points, game.state.fight.round) == (hits, points, 2)
    assert not any("hit a miss" in label for label in game.labels)


def test_a_lesser_hit_can_be_taken_back_on_the_next_turn(fight):
    game = fight("schemer", ground="@..1", rules=POINTS, dice=[4, 1]).choose("Guard")
    assert (game.standing().left, has_status(game.state.fight.hero, "outwitted")) == (15, True)
    game.choose("Spend a point: make the schemer's hit a miss")
    assert (game.standing().left, has_status(game.state.fight.hero, "outwitted"), game.state.fight.round) == (
        18,
        False,
        2,
    )


def test_a_miss_does_not_stop_the_fight_and_can_become_a_hit_for_three_until_the_next_action(plain_fight):
    retell = "Spend a point: make your miss a hit"
    game = plain_fight("nemesis", rules=POINTS, dice=[1, 10, *MISS] * 2 + MISS).choose("Attack the nemesis")
    assert (game.choose(retell).standing("foe 1").left, game.state.fight.round, retell in game.labels) == (
        17,
        2,
        False,
    )
    assert retell not in game.choose("Attack the nemesis", "Guard").labels


def test_a_retold_miss_can_end_the_fight_and_so_can_a_retold_flight(plain_fight):
    fight = plain_fight
    game = fight("Rat", above="@foe Rat\n  hits: 3", rules=POINTS, dice=[1, 6, *MISS])
    assert game.choose("Attack Rat", "Spend a point: make your miss a hit").ending == "Won"
    game = fight("brute", blocks=f"{OUTCOMES}@fled\n  @end other: Fled", rules=POINTS, dice=[1, 6, *MISS])
    assert game.choose("Flee", "Spend a point: get away after all").ending == "Fled"


def test_a_spell_is_paid_for_once_however_it_is_retold(plain_fight):
    game = plain_fight(
        "brute", hero=make_hero(skills=("magic", "lore", "charm")), rules=POINTS, dice=[1, 6, *MISS]
    )
    game.choose("Cast at the brute", "Spend a point: make your miss a hit")
    assert (game.standing().left, game.standing("foe 1").left) == (17, 10)


def test_under_simu_a_point_turns_a_lost_exchange_into_one_won(plain_fight):
    lose = [3] * 3 + [6, 3, 3, 3]
    game = plain_fight("brute", hero=make_simu_hero(), rules=POINTS, dice=(lose + [3] * 7) * 3)
    game.choose("Attack the brute", "Spend a point: make it a hit")
    assert (game.standing("foe 1").left, game.standing().pool) == (2, ())
    game.choose(
        "Attack the brute", "Let the blow land", "Attack the brute", "Spend a point: make your miss a hit"
    )
    assert (game.standing("foe 1").left, len(game.standing().pool), game.standing().left) == (1, 1, 3)


def test_healing_in_a_fight_keeps_the_turn(fight):
    game = fight("brute", above="# A\n@hurt 5", rules=POINTS, dice=[4]).choose("Spend a point: heal yourself")
    assert (game.standing().left, game.state.fight.round) == (17, 1)


def test_a_hit_that_has_been_healed_is_not_offered_back(plain_fight):
    game = plain_fight("brute", rules=POINTS, dice=[3, 1, 6]).choose("Guard", "Spend a point: heal yourself")
    assert not any("Spend" in label for label in game.labels)


def test_under_simu_the_offer_says_when_the_whole_fight_hangs_on_it(plain_fight):
    game = plain_fight(
        "brute", hero=make_simu_hero(), rules=[*POINTS, "style=deadly"], dice=[3] * 3 + [6] * 4
    )
    detail = turn(game.choose("Attack the brute").game)["options"][0]["detail"]
    assert detail == "Your side loses 4 grit, and the fight is lost, and with it the adventure"
