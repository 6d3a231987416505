"""Intents, position, things on the ground, goals and the clock, under both rulesets."""

import pytest
from msgspec.structs import replace

from game.engine import events
from game.engine.combat.turn import Turn
from game.engine.commands import ChangeRoll, Dash, Guard, Move, PlayOut, SetOrders
from game.engine.state import Intent
from game.errors import NotAllowed
from game.session.lookahead.ending_risk import felling_blow
from game.story.foes import LAST_ROUND, FightGoal
from tests.support.games import make_simu_hero, turn
from tests.support.rigged_fights import ROOM, TABLES, figure

FERN = "# A\n@join Fern"
SHOVE = TABLES.ability("shove").amount_of("push")


def harm_of(effects):
    return sum(effect.amount for effect in effects if effect.do == "harm")


def test_a_foe_commits_at_the_end_of_its_turn_and_makes_the_roll_that_it_showed(board):
    game = board("Post", "@....1").wait()
    assert (game.blows(), game.who(1).square, game.who(1).intent.target) == ([], (1, 0), "hero")
    (threat,) = game.threats()
    assert [blow.roll.plan for blow in game.wait().blows()] == [threat.plan]


def test_a_foe_keeps_to_its_intent_though_another_target_comes_beside_it(board):
    game = board("Post", f"@2..1..... {ROOM}", FERN).take(SetOrders(True), Dash((0, 2)))
    assert [blow.free for blow in game.blows()] == [True]
    game.take(Dash((2, 0)))
    assert (game.blows(), game.foiled()) == ([], ["missed"])


def test_an_intent_shows_the_roll_of_the_round_in_which_it_will_be_made(board):
    game = board("Lurker", "@1", "@foe Lurker: minion\n  quirk: ambusher")
    game.change(fighters=game.fight.fighters[::-1], turn=1, round=2)
    (threat,) = game.threats()
    assert [blow.roll.plan for blow in game.wait().blows()] == [threat.plan]


def test_an_intent_allows_for_the_same_trick_by_a_foe_who_acts_earlier(board):
    game = board("Post, Stump", "1@2")
    for mark in (1, 2):
        game.change_fighter(mark, intent=Intent("daunt", "hero"))
    shown = [threat.plan for threat in game.threats()]
    assert [blow.roll.plan for blow in game.wait().blows()] == shown
    assert game.has_edge(shown[1], "seen it before", -2)


def test_leaving_a_foe_s_side_gives_it_a_free_strike_and_going_round_it_does_not(board):
    game = board("Post, Stump", f"2@1....... {ROOM}").take(Move((1, 1)))
    assert game.blows() == []
    assert [(blow.fighter.name, blow.free) for blow in game.take(Move((2, 1))).blows()] == [("Stump", True)]


def test_one_who_is_felled_by_a_free_strike_goes_no_further(board):
    game = board("Post", "....@1", FERN.replace("@join Fern", "@hurt 99"))
    game.foes_win = True
    while not game.playing.ending:
        game.change_fighter(0, square=(4, 0)).change(moved=0).take(Move((0, 0)))
    assert (game.playing.ending, game.seen(events.Moved)) == ("Lost", [])


def test_a_foe_that_leaves_the_hero_s_side_gives_a_free_strike_too(board):
    game = board("Archer", "@1........", "@foe Archer: skirmisher\n  hits: 99").wait()
    assert [blow.free for blow in game.seen(events.Struck) if blow.fighter.friend] == [True]


def test_a_plain_fight_has_no_intents_free_strikes_shove_or_techniques(board):
    game = board("soldier", "..@1", rules=["fights=plain"])
    assert (game.who(1).intent, game.who(1).traits, game.take(Move((0, 0))).blows()) == (None, (), [])
    assert set(game.who(0).actions) <= set(TABLES.book_actions)


def test_flanking_needs_a_friend_on_the_far_side(board):
    game = board("Post", "... @21 ...", FERN)
    assert game.has_edge(game.plan("attack", 2), "flanking", 2)
    assert game.has_edge(game.plan("attack", 2, (2, 0)), "flanking", 0)
    assert game.has_edge(game.plan("outwit", 2), "flanking", 0)


def test_a_shove_pushes_two_squares_harms_nobody_and_interrupts(board):
    game = board("Post", "@1....").use("shove")
    pushed = game.seen(events.Moved)[0]
    assert (SHOVE, pushed.path[-1], pushed.how, game.lost(1), game.blows()) == (2, (3, 0), "pushed", 0, [])


def test_a_shove_that_fails_moves_nobody_and_never_backfires(board):
    game = board("Post", "@1....")
    game.foes_win = True
    assert game.use("shove").seen(events.Struck)[0].wound is None
    assert game.seen(events.Moved) == []


@pytest.mark.parametrize("ground", ["@1#", "@1.#", "@1o", "@1", "@1S", "@.# .1. ..."])
def test_a_collision_with_the_ground_deals_five(board, ground):
    assert board("Post", ground).use("shove").harmed() == [("foe 1", 5)]


def test_a_point_is_offered_for_a_blow_whose_push_would_fell_the_hero(board):
    game = board("Post", "#@1", rules=["narrator-points=on"]).change_fighter(
        1, intent=Intent("shove", "hero")
    )
    rules, game.foes_win = game.game.world.rules, True
    while game.left(0) > 1:
        party, _ = rules.harm_in_fight(game.game.state.party, game.who(0).actor, 1)
        game.game.state = replace(game.game.state, party=party)
    assert turn(game.wait().game)["options"][0]["detail"].endswith("and fall")
    assert felling_blow(game.game.world, game.game.state)
    assert (game.take(ChangeRoll()).playing.ending, game.left(0)) == (None, 1)


def test_a_collision_with_somebody_harms_both(board):
    assert board("Post, Stump", "@1.2").use("shove").harmed() == [("foe 1", 3), ("foe 2", 3)]


@pytest.mark.parametrize("ground", ["@1~", "@1V"])
def test_water_or_a_drop_costs_a_turn(board, ground):
    game = board("Post", ground).use("shove")
    assert (len(game.seen(events.TurnLost)), game.who(1).square, game.who(1).intent) == (1, (1, 0), None)
    assert not game.wait().seen(events.TurnLost)


def test_a_door_is_shut_with_a_quick_action_and_holds_for_a_while(board):
    game = board("Post", "@D.....1").use("shut", (1, 0))
    assert not (game.fight.acted or game.turn.grid.walkable((1, 0)))
    with pytest.raises(NotAllowed):
        game.use("open", (1, 0))
    for _ in range(TABLES.terrains["shut door"].lasts):
        assert game.who(1).square[0] > 1 and not game.wait().blows()
    assert (game.turn.grid.walkable((1, 0)), game.playing.ending) == (True, None)


def test_a_door_cannot_be_shut_on_somebody(board):
    with pytest.raises(NotAllowed):
        board("Post", "@D1").change_fighter(1, square=(1, 0)).use("shut", (1, 0))


def test_a_brazier_spills_fire_that_burns_whoever_stays_and_then_goes_out(board):
    game = board("Post", "@B1.. .....").change_fighter(1, statuses=(("rooted", 1),)).use("tip", (1, 0))
    burns = harm_of(TABLES.ability("tip").effects), harm_of(TABLES.terrains["fire"].standing)
    assert game.harmed() == [("foe 1", amount) for amount in burns]
    assert {thing.kind for thing in game.fight.things} == {"fire"}
    for _ in range(TABLES.terrains["fire"].lasts):
        assert game.wait().harmed() == []
    assert game.fight.things == ()


def test_a_stack_falls_on_everyone_in_its_line_and_leaves_rubble(board):
    game = board("Post, Stump", "@S12... .......").use("topple", (1, 0))
    assert game.harmed() == [(foe, harm_of(TABLES.ability("topple").effects)) for foe in ("foe 1", "foe 2")]
    assert {thing.kind for thing in game.fight.things} == {"rubble"}


@pytest.mark.parametrize(("trick", "other"), [("outwit", "daunt"), ("daunt", "outwit")])
def test_a_trick_is_two_worse_for_each_earlier_use_on_that_target(board, trick, other):
    game = board("Post, Stump", "1@2")
    for uses in (1, 2):
        assert game.has_edge(game.use(trick).plan(trick), "seen it before", -2 * uses)
    assert game.has_edge(game.plan(other), "seen it before", 0)
    assert game.has_edge(game.plan(trick, 2), "seen it before", 0)


def test_under_simu_a_foe_that_loses_its_strike_is_unharmed_and_open_to_one_more_die(board, rules_name):
    game = board("Post", "@1").wait()
    assert (game.lost(1), game.statuses(1)) == (0, ["open"] if rules_name == "simu" else [])
    assert game.has_edge(game.plan("attack"), "opening", figure("open") * (rules_name == "simu"))
    assert game.use("attack").seen(events.StatusGained) or rules_name == "usr"


def test_a_companion_s_lost_strike_costs_the_party_nothing(board, rules_name):
    game = board("Post", "@12", FERN)
    hero, fern, post = game.fight.fighters
    plans = (game.turn.plan(TABLES.ability("attack"), one, one.square, post) for one in (hero, fern))
    at_risk = [bool(game.game.world.rules.odds(plan).backfires) for plan in plans]
    assert (fern.name, at_risk) == ("Fern", [rules_name == "simu", False])


@pytest.mark.parametrize(
    ("faces", "foe_loses", "hero_loses"),
    [([4, 4, 3, 3, 3], 1, 0), ([2, 2, 2, 3, 3], 1, 0), ([1, 1, 1, 4, 4], 0, 1)],
)
def test_under_simu_a_tied_strike_goes_by_one_to_the_higher_sum(fight, faces, foe_loses, hero_loses):
    game = fight(
        "Post", "@1", "@foe Post: minion\n  hits: 99", hero=make_simu_hero(), dice=[*faces, 1, 1, 1, 6, 6]
    )
    game.choose("Attack Post")
    losses = [game.standing(who).full - game.standing(who).left for who in ("foe 1", "hero")]
    assert (losses, game.standing().pool) == ([foe_loses, hero_loses], ())


@pytest.mark.parametrize(("hits", "lost", "back"), [(1, 1, 1), (3, 1, 1), (5, 1, 2), (6, 2, 2), (7, 3, 3)])
def test_under_simu_hits_in_a_fight_come_to_the_grit_that_is_shown(fight, hits, lost, back):
    game = fight("Post", "@1", "@foe Post: minion\n  hits: 99", hero=make_simu_hero()).game
    rules, post = game.world.rules, game.state.fight.fighter("foe 1").actor
    assert rules.harm_in_fight(game.state.party, post, hits)[1].amount == lost
    hurt, _ = rules.harm_in_fight(game.state.party, post, 30)
    healed = rules.heal_in_fight(hurt, post.id, hits)
    assert rules.health_of(healed, post.id).left - rules.health_of(hurt, post.id).left == back
    assert [rules.word_hits(hits, use) for use in ("harm", "heal")] == [f"{lost} grit", f"{back} grit"]


@pytest.mark.parametrize(("force", "grit"), [(1, 1), (2, 2), (4, 3), (7, 4)])
def test_under_simu_a_heavy_blow_adds_the_grit_that_is_shown(fight, force, grit):
    game = fight("Post", "@1", "@foe Post: minion\n  hits: 99", hero=make_simu_hero()).game
    now, rules = Turn(game.world, game.state), game.world.rules
    heavy = replace(TABLES.ability("attack"), force=force)
    plans = (now.plan(one, now.me, now.me.square, now.nearest) for one in (heavy, TABLES.ability("attack")))
    most, usual = (rules.odds(plan).spread[-1].value for plan in plans)
    assert (most - usual, rules.word_hits(force, "force")) == (grit, f"{grit} grit")


def test_holding_a_place_wins_and_only_rounds_spent_on_it_count(board):
    game = board("Post", "@1 ..", goal=FightGoal("hold", 2, ((0, 1),))).wait().wait()
    assert game.fight.held == 0
    assert game.take(Guard((0, 1))).fight.held == 1
    assert (game.wait().playing.ending, game.seen(events.FightEnded)[0].by) == ("Won", "hold")


def test_reaching_a_place_wins_if_no_foe_is_beside_the_hero(board):
    game = board("Post", "@.1 ... ...", goal=FightGoal("reach", 0, ((1, 0), (0, 2))))
    assert game.take(Dash((1, 0))).playing.ending is None
    assert (game.take(Dash((0, 2))).playing.ending, game.seen(events.FightEnded)[0].by) == ("Won", "reach")


def test_the_advised_moves_make_for_a_place_that_is_more_than_one_dash_away(board):
    game = board("Post", "1..@" + "." * 36, goal=FightGoal("reach", 0, ((39, 0),))).take(PlayOut())
    assert (game.playing.ending, game.seen(events.FightEnded)[0].by) == ("Won", "reach")


@pytest.mark.parametrize(("foes_win", "ending"), [(False, "Won"), (True, "Lost")])
def test_protecting_someone_wins_if_they_last_and_loses_if_they_fall(board, foes_win, ending):
    game = board("Post, Babe", "@.12", "@foe Babe: minion\n  hits: 1", goal=FightGoal("protect", 3))
    game.change_fighter(2, role="protected", friend=True, intent=None).change_fighter(1, intent=None)
    game.foes_win = foes_win
    while not game.playing.ending:
        game.wait()
    assert (game.playing.ending, game.seen(events.FightEnded)[0].by) == (ending, "protect")


def test_felling_the_leader_wins(board):
    game = board("Post, Chief", "1@2", "@foe Chief\n  hits: 1", goal=FightGoal("leader"))
    game.change_fighter(2, role="leader").use("attack", 2)
    assert (game.playing.ending, game.seen(events.FightEnded)[0].by) == ("Won", "leader")


@pytest.mark.parametrize("goal", [None, FightGoal("leader"), FightGoal("hold", 3, ((2, 0),))])
def test_running_out_the_clock_is_never_a_win(board, goal):
    game = board("Post", "@1.", goal=goal).change(round=LAST_ROUND).take(Guard())
    assert (game.playing.ending, game.seen(events.FightEnded)[0].by) == ("Lost", "time")


def test_shutting_the_foes_out_is_not_a_stalemate_but_a_drop_between_the_sides_is(board):
    assert board("Post", "@D.1", rules=["tricks=off"]).use("shut", (1, 0)).wait().playing.ending is None
    assert (
        board("Post", "@V1").change_fighter(0, actions=("attack",)).wait().seen(events.FightEnded)[0].withdrew
    )


def test_a_fight_that_is_played_out_goes_as_the_advised_moves_would(fight):
    for seed in range(4):
        by_hand, left_alone = (fight("soldier, mystic", None, seed=seed) for _ in range(2))
        while not by_hand.ending:
            by_hand.game.take(by_hand.game.options[0].command)
        left_alone.game.take(PlayOut())
        assert left_alone.state == by_hand.state
