from fractions import Fraction
from random import Random

import pytest

from game.content.hero_files import ready_made
from game.content.tables import archetypes
from game.engine import events
from game.engine.commands import Dash, Flee, Move, PlayOut, UseAbility
from game.errors import NotAllowed
from game.grid.grid import distance
from game.rules.roll_plans import Action
from tests.support.games import MISS, OUTCOMES, happened, make_hero, terms


def test_the_archetypes_are_those_of_the_rulebook():
    def row(foe):
        p = foe.profile
        gear = (each.kind if each else "none" for each in (foe.weapon, foe.armour))
        return p.action, p.wits, p.ego, p.hits, " ".join(each[0] for each in p.specialisms), *gear

    assert {name: row(foe) for name, foe in archetypes().items()} == {
        "minion": (6, 6, 6, 4, "", "light", "none"),
        "soldier": (8, 6, 8, 10, "", "medium", "light"),
        "brute": (10, 6, 6, 13, "", "heavy", "none"),
        "skirmisher": (8, 8, 6, 7, "shooting dodging", "light ranged", "none"),
        "beast": (10, 6, 8, 12, "melee", "light", "light"),
        "schemer": (6, 10, 10, 8, "tactics deception", "light", "none"),
        "mystic": (6, 10, 8, 8, "magic", "none", "none"),
        "nemesis": (10, 8, 10, 20, "melee", "medium", "medium"),
    }


def test_open_ground_is_16_by_12_with_the_sides_8_apart(any_fight):
    battle = any_fight("brute, 2 x minion", ground=None).state.fight
    assert (battle.ground.grid.width, battle.ground.grid.height) == (16, 12)
    assert [distance(foe.square, battle.hero.square) for foe in battle.enemies(battle.hero)] == [8, 8, 8]
    assert [each.name for each in battle.fighters] == ["Wren", "the brute", "minion 1", "minion 2"]


@pytest.mark.parametrize(("dice", "first"), [([3, 3, 4, 3], "the brute"), ([3, 4, 4, 3], "Wren")])
def test_initiative_is_action_and_wits_and_the_player_wins_ties(any_fight, dice, first):
    game = any_fight("brute", ground=None, rules=["order=initiative"], dice=dice)
    assert game.state.fight.fighters[0].name == first


@pytest.mark.parametrize(("dice", "left"), [([7, 3], 5), ([2, 4], 10), ([2, 3], 10)])
def test_a_hit_deals_the_difference_less_armour(plain_fight, dice, left):
    game = plain_fight("soldier", hero=make_hero(weapon="medium"), dice=dice + MISS).choose(
        "Attack the soldier"
    )
    assert game.standing("foe 1").left == left


def test_more_than_five_from_one_blow_injures_foes_too(any_fight):
    game = any_fight("brute", hero=make_hero(weapon="medium"), dice=[8, 4, *MISS]).choose("Attack the brute")
    assert terms(game.option("Attack the brute").plan.against) == {"injured": -2}
    assert terms(game.option("Outwit the brute").plan.against) == {}


def test_outwit_ignores_armour_and_helps_the_next_attack_only(any_fight):
    game = any_fight("soldier", dice=[5, 2, *MISS, 1, 8, *MISS]).choose("Outwit the soldier")
    assert game.standing("foe 1").left == 7
    assert terms(game.option("Attack the soldier").plan.actor) == {"outwitted": 2}
    assert terms(game.choose("Attack the soldier").option("Attack the soldier").plan.actor) == {}


def test_daunt_hinders_the_next_attack_only(plain_fight):
    game = plain_fight("brute", dice=[4, 2, *MISS, *MISS]).choose("Daunt the brute")
    assert terms(happened(game, events.Struck)[1].roll.plan.actor) == {"heavy weapon": 3, "daunted": -2}
    assert terms(happened(game.choose("Guard"), events.Struck)[0].roll.plan.actor) == {"heavy weapon": 3}


def test_a_foe_tricked_to_0_yields(any_fight):
    game = any_fight("minion", dice=[6, 1]).choose("Outwit the minion")
    assert ("The minion gives up the fight." in game.text, game.ending) == (True, "Won")


def test_the_mindless_cannot_be_daunted_and_tricks_are_a_switch(plain_fight):
    assert plain_fight("Golem", above="@foe Golem: brute\n  mindless").labels[:-2] == [
        "Outwit Golem",
        "Attack Golem",
        "Guard",
    ]
    assert plain_fight("brute", rules=["tricks=off"]).labels[:-2] == ["Attack the brute", "Guard"]


def test_tricks_reach_six_squares_after_a_move_of_six(any_fight):
    assert any_fight("brute", "@...........1").option("Outwit the brute").command.square == (6, 0)
    assert "Outwit the brute" not in any_fight("brute", "@............1").labels


def test_cast_needs_magic_adds_two_and_costs_a_hit_but_never_the_last(any_fight):
    mage = make_hero(skills=("magic", "lore", "charm"))
    assert "Cast at the soldier" not in any_fight("soldier").labels
    game = any_fight("soldier", hero=mage, dice=[7, 3, *MISS]).choose("Cast at the soldier")
    shield = 0 if game.game.world.fights.plain else 4
    assert (game.standing("foe 1").left, game.standing().left) == (2 + shield, 17)
    game = any_fight("minion", above="# A\n@hurt 99", hero=mage, dice=[9, 1]).choose("Cast at the minion")
    assert (game.ending, game.standing().left) == ("Won", 1)


def test_guard_helps_every_defence_until_the_next_turn(plain_fight):
    game = plain_fight("brute, mystic", "1@2", dice=MISS * 5).choose("Guard")
    assert [terms(each.roll.plan.against) for each in happened(game, events.Struck)] == [{"guard": 2}] * 2
    game.choose("Daunt the brute")
    assert [terms(each.roll.plan.against) for each in happened(game, events.Struck)] == [{}] * 3


def test_shooting_needs_sight_and_minds_cover_and_a_foe_close_by(any_fight):
    archer = make_hero(weapon="light ranged")
    assert "Shoot the brute" not in any_fight("brute", "@.#.1", hero=archer).labels
    assert terms(any_fight("brute", "@..o1", hero=archer).option("Shoot the brute").plan.against) == {
        "cover": 2
    }
    assert (
        terms(any_fight("brute", "@1", hero=archer).option("Shoot the brute").plan.actor)["too close"] == -2
    )
    game = any_fight("brute", ".@1", hero=archer)
    # The step back is taken only where it gives no free strike.
    assert game.option("Shoot the brute").command.square == (int(game.game.world.fights.free_strikes), 0)
    assert terms(any_fight("brute", hero=archer).option("Attack the brute").plan.actor) == {}


def test_a_move_leaves_the_action_and_a_dash_spends_it(any_fight):
    game = any_fight("brute", "@" + "." * 40 + "1")
    game.game.take(Move((4, 0)))
    assert game.state.fight.round == 1
    with pytest.raises(NotAllowed):
        game.game.take(Move((7, 0)))
    with pytest.raises(NotAllowed):
        game.game.take(Dash((13, 0)))
    game.game.take(Dash((12, 0)))
    assert (game.state.fight.round, game.state.fight.hero.square) == (2, (12, 0))


@pytest.mark.parametrize(
    "command",
    [
        Move((1, 0)),
        Move((2, 0)),
        UseAbility(Action.SHOOT, "foe 1", (0, 0)),
        UseAbility(Action.ATTACK, "hero", (0, 0)),
        Flee(),
    ],
)
def test_what_the_rules_forbid_is_refused(any_fight, command):
    with pytest.raises(NotAllowed):
        any_fight("brute", "@1.").game.take(command)


def test_an_item_is_used_as_the_action(any_fight):
    above = "@item Salve: consumable, heals 4\n# A\n@give Salve\n@hurt 5"
    game = any_fight("minion", above=above, dice=MISS).choose("Use Salve")
    assert (game.standing().left, game.state.pack, game.state.fight.round) == (17, {}, 2)


def test_fleeing_is_a_contest_with_the_nearest_foe(any_fight):
    game = any_fight("minion, brute", "@2.1", blocks=f"{OUTCOMES}@fled\n  @end other: Fled", dice=[5, 4])
    assert game.option("Flee").chance == Fraction(7, 20)
    assert game.choose("Flee").ending == "Fled"


@pytest.mark.parametrize(
    ("style", "blocks", "ending", "hits"),
    [
        ("heroic", OUTCOMES, "Lost", 1),
        ("heroic", "@end victory", "Beaten", 1),
        ("deadly", OUTCOMES, "Fallen", 0),
    ],
)
def test_at_0_hits(plain_fight, style, blocks, ending, hits):
    game = plain_fight("brute", above="# A\n@hurt 15", blocks=blocks, rules=[f"style={style}"], dice=[10, 1])
    assert (game.choose("Guard").ending, game.standing().left) == (ending, hits)


@pytest.mark.parametrize(("blocks", "ending"), [("", "Lost"), ("@fled\n  @end other: Fled", "Fled")])
def test_after_50_rounds_a_fight_is_fled_if_it_can_be_and_else_lost(any_fight, blocks, ending):
    game = any_fight("brute", "@~1", blocks=OUTCOMES + blocks)
    assert game.choose(*["Guard"] * 49).ending is None
    assert game.choose("Guard").ending == ending


def test_minions_run_when_their_leader_falls(any_fight):
    game = any_fight("Boss, minion", "1@2", above="@foe Boss: brute\n  hits: 1", dice=[8, 1]).choose(
        "Attack Boss"
    )
    assert ("The minion turns and runs." in game.text, game.ending) == (True, "Won")


def test_a_beast_is_fast_and_flees_at_a_quarter(plain_fight):
    assert happened(plain_fight("beast", ground=None).choose("Guard"), events.Struck)
    assert plain_fight("beast", dice=[10, 1]).choose("Outwit the beast").ending == "Won"


def test_a_soldier_guards_when_hurt(plain_fight):
    game = plain_fight("soldier", dice=[6, 1, *MISS]).choose("Outwit the soldier", "Guard")
    assert "The soldier stands on guard." in game.text


@pytest.mark.parametrize(
    ("foe", "action", "apart"),
    [("brute", "attack", 1), ("skirmisher", "shoot", 8), ("mystic", "cast", 8), ("schemer", "outwit", 6)],
)
def test_each_keeps_the_distance_that_suits_it(plain_fight, foe, action, apart):
    game = plain_fight(foe, "@.1........", dice=MISS).choose("Guard")
    assert happened(game, events.Struck)[0].roll.plan.action == action
    assert game.state.fight.fighter("foe 1").square == (apart, 0)


def test_a_schemer_daunts_whom_it_has_outwitted(plain_fight):
    game = plain_fight("schemer", dice=[4, 1, 1, 6]).choose("Guard", "Guard")
    assert happened(game, events.Struck)[0].roll.plan.action == "daunt"


def test_a_foe_from_scratch(any_fight):
    lines = ("action: d12", "hits: 30", "armor: heavy", "specialism: melee, dodging", "fights like: beast")
    above = "\n  ".join(("@foe Crab", *lines))
    game = any_fight("Crab", above=above)
    plan = game.option("Attack Crab").plan
    assert (plan.against.dice, terms(plan.against), plan.harm[0].value) == (
        (12,),
        {"melee and dodging": 2},
        -3,
    )
    assert game.standing("foe 1").full == 30


@pytest.mark.parametrize("seed", range(40))
def test_in_random_fights_every_option_can_be_taken_and_hits_stay_in_range(play, seed):
    luck = Random(seed)
    foes = ", ".join(luck.choices(list(archetypes()), k=luck.randint(1, 4)))
    rules = [f"tricks={luck.choice(['on', 'off'])}", f"style={luck.choice(['heroic', 'deadly'])}"]
    rules.append(f"fights={'plain' if seed % 2 else 'tactical'}")
    game = play(
        f"# A\n@fight {foes}\n@fled\n@end other", hero=luck.choice(ready_made()), rules=rules, seed=seed
    )
    while battle := game.state.fight:
        standing = [each for each in battle.fighters if not each.out]
        assert len({each.square for each in standing}) == len(standing)
        assert all(0 < game.standing(each.id).left <= game.standing(each.id).full for each in standing)
        assert len(set(game.labels)) == len(game.labels)
        game.game.take(luck.choice([each.command for each in game.game.options if each.command != PlayOut()]))
    assert game.ending
