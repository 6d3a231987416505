"""Each archetype's own rule in a tactical fight, and its answers, under both rulesets."""

import pytest

from game.engine import events
from game.engine.commands import Dash, Guard, Move
from game.engine.state import Intent
from tests.support.rigged_fights import ROOM, TABLES, figure


def tough(archetype):
    return f"@foe Foe: {archetype}\n  hits: 99"


def own_bonus(key):
    return TABLES.ability(key).bonuses[0].value


def test_a_minion_gains_for_each_ally_beside_its_target(board):
    game = board("3 x minion", "12. 3@. ...")
    assert [game.has_edge(each.plan, "pack", 2 * figure("pack")) for each in game.threats()] == [True] * 3


def test_a_minion_is_hard_to_hurt_only_while_it_has_a_leader(board):
    led, alone = board("minion, soldier", "@1.....2"), board("2 x minion", "@1.....2")
    assert led.has_edge(led.plan("attack"), "under a leader", -3) and alone.has_edge(
        alone.plan("attack"), "under a leader", 0
    )


def test_in_a_doorway_only_one_minion_can_strike(board):
    game = board("3 x minion", "#.1 #.2 @.3 #.. #..").wait().wait()
    assert [game.has_edge(blow.roll.plan, "pack", 0) for blow in game.blows()] == [True]


def test_a_soldier_s_shield_stops_blows_from_the_front_but_not_from_behind_or_outwit(board):
    game, shield = board("Foe", "... @1. ...", tough("soldier")), -figure("shield")
    assert game.has_edge(game.plan("attack"), "shield", shield)
    assert game.has_edge(game.plan("attack", 1, (2, 1)), "shield", 0)
    assert game.has_edge(game.plan("outwit"), "shield", 0)
    assert game.has_edge(game.plan("daunt"), "shield", shield)
    assert game.has_edge(game.use("attack", 1, (2, 1)).plan("attack"), "shield", shield)


def test_a_brute_marks_a_lane_and_charges_down_it(board):
    game = board("Foe", f"..@...1... {ROOM}", tough("brute"))
    assert (game.who(1).intent.ability, (2, 0) in game.who(1).intent.squares) == ("charge", True)
    (blow,) = game.wait().blows()
    assert game.has_edge(blow.roll.plan, "charge", own_bonus("charge"))
    assert game.seen(events.Moved)[0].path[-1] == (3, 0)


def test_a_brute_that_misses_is_stunned_by_a_wall(board):
    game = board("Foe", f"#.@...1... {ROOM}", tough("brute")).take(Dash((2, 1)))
    assert (game.blows(), game.who(1).square, game.statuses(1)) == ([], (1, 0), ["stunned", "exposed"])
    assert not game.harmed() and game.who(1).intent is None


def test_a_brute_can_be_baited_into_its_friend(board):
    game = board("Foe, Stump", f"2.@...1... {ROOM}", tough("brute")).take(Dash((2, 2)))
    assert [blow.target.name for blow in game.blows()] == ["Stump"]


def test_a_skirmisher_aims_for_a_turn_and_then_shoots_better(board):
    game = board("skirmisher", "@....1")
    (blow,) = game.wait().blows()
    assert game.has_edge(blow.roll.plan, "aim", own_bonus("aimed shot"))


@pytest.mark.parametrize("square", [(0, 2), (4, 0)])
def test_an_aimed_shot_is_lost_by_breaking_sight_or_closing_in(board, square):
    game = board("Foe", "@....1 .##### ......", tough("skirmisher")).take(Dash(square))
    assert (game.blows(), game.foiled()) == ([], ["missed"])


def test_a_beast_pounces_from_afar_and_pins(board):
    weak = "\n  action: d6\n  specialism: none\n  weapon: none\n  abilities: Pounce"
    # With its force, the best of all pounces would fell a SIMU hero.
    game = board("Foe", "@...1", tough("beast") + weak + "\n@ability Pounce: like pounce\n  force: 0")
    game.foes_win = True
    game.wait()
    assert (game.blows()[0].ability, game.seen(events.Moved)[0].how) == ("Pounce", "leapt")
    assert (game.statuses(0), game.turn.move_left) == (["pinned"], 0)


def test_guard_counters_a_pounce(board):
    game = board("Foe", "@...1", tough("beast")).take(Guard())
    assert (game.blows(), game.foiled(), game.statuses(1)) == ([], ["countered"], ["exposed"])
    assert [(each.fighter.name, each.hits) for each in game.seen(events.Harmed)] == [("Foe", 3)]


def test_a_beast_does_not_ready_a_pounce_at_someone_on_guard(board):
    game = board("Foe", "@...1", tough("beast")).take(Guard())
    for _ in range(4):
        assert game.take(Guard()).who(1).intent.ability != "pounce"


def test_daunt_stops_a_pounce(board):
    game = board("Foe", "@...1", tough("beast")).use("daunt")
    assert (game.blows(), game.foiled()) == ([], ["interrupted"])


def test_a_beast_cannot_pounce_with_nowhere_to_land(board):
    game = board("Foe, Stump", "@2..1", tough("beast"))
    game.change_fighter(1, intent=Intent("pounce", "hero")).wait()
    assert [blow.fighter.name for blow in game.blows()] == ["Stump"]


def test_a_schemer_gives_an_ally_its_action_at_the_odds_shown(board):
    game = board("schemer, Post", f"@2...1.... {ROOM}")
    ordered = game.threats()[0]
    blows = game.wait().blows()
    assert ([blow.fighter.name for blow in blows], blows[0].roll.plan) == (["Post"] * 2, ordered.plan)


def test_an_order_passes_to_another_friend_if_the_first_is_out(board):
    game = board("Foe, Post, Stump", "2@3...1... " + ROOM, tough("schemer"))
    named = game.who(1).intent.target
    first, other = (2, 3) if named == game.who(2).id else (3, 2)
    game.change_fighter(first, out=True, intent=None)
    ordered = game.threats()[0]
    blow = game.wait().blows()[0]
    assert (blow.fighter.id, blow.roll.plan) == (game.who(other).id, ordered.plan)


def test_an_ally_who_follows_the_hero_is_not_ordered_to_strike_unannounced(board):
    game = board("Post, schemer", f"..@1..2... {ROOM}").change_fighter(0, square=(0, 0))
    assert (game.who(2).intent.ability, game.threats(), game.wait().blows()) == ("command", [], [])


def test_a_schemer_that_is_cut_off_gives_no_order_and_changes_places(board):
    game = board("Foe, Post", f"@2...1.... {ROOM}", tough("schemer")).take(Move((4, 1)))
    game.change_fighter(2, statuses=(("rooted", 9),)).wait()
    assert (game.foiled()[0], game.who(1).intent.ability) == ("missed", "change places")
    assert game.wait().who(2).square == (5, 0)


def test_a_mystic_marks_nine_squares_and_blasts_whoever_is_there_next_turn(board):
    game = board("Foe, Stump", "......... .@......1 ......... ........2", tough("mystic"))
    assert set(game.who(1).intent.squares) == {(x, y) for x in range(3) for y in range(3)}
    game.change_fighter(2, square=(2, 2), intent=None).wait()
    assert [blow.target.name for blow in game.blows()] == [game.who(0).name, "Stump"]


def test_a_blast_does_not_follow_the_hero_and_harm_breaks_it(board):
    ground = "...... .@...1 ......"
    assert board("Foe", ground, tough("mystic")).take(Dash((3, 1))).blows() == []
    game = board("Foe", ground, tough("mystic")).use("outwit")
    assert (game.blows(), game.foiled()) == ([], ["interrupted"])


def test_a_nemesis_resists_the_last_action_that_was_used_on_it(board):
    game, ready = board("Foe", "@1", tough("nemesis")), -figure("learns")
    assert game.has_edge(game.use("attack").plan("attack"), "ready for it", ready)
    assert game.has_edge(game.plan("outwit"), "ready for it", 0)
    assert game.has_edge(game.use("outwit").plan("attack"), "ready for it", 0)


def test_a_nemesis_changes_at_half(board):
    game = board("Foe", "@1", "@foe Foe: nemesis\n  hits: 60")
    for key in ("attack", "outwit") * 20:
        if game.turn.down_to(game.who(1), 2):
            break
        assert "enraged" not in game.statuses(1)
        game.change_fighter(1, tried=()).use(key)
    assert ("enraged" in game.statuses(1), game.who(1).intent.ability) == (True, "great blow")
