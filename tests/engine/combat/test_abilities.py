"""Every technique, spell and piece of gear does what its table says, under both rulesets."""

import pytest
from msgspec.structs import replace

from game.content.tables import ruleset
from game.engine import events
from game.engine.combat.kits import kit_of
from game.engine.commands import ActFirst, EndTurn, Move, UseAbility
from game.engine.party.techniques import spells, techniques
from game.errors import NotAllowed
from game.grid.grid import distance
from game.rules.fights.entries import Ability, Effect
from game.rules.fights.tables import Entries
from game.rules.skills import ATTRIBUTE_OF
from game.story.foes import PACE
from tests.support.games import make_hero
from tests.support.rigged_fights import ROOM, TABLES, figure

ROW = "." * 12
FIELD = f"{ROW} {ROW} {ROW} ..@1........ ...2........ {ROW} {ROW}"
UPGRADED = [
    f"{key}+{upgrade}"
    for key in TABLES.techniques
    for pair in TABLES.ability(key).upgrades
    for upgrade in pair
]


def hurt_hero(game):
    rules, state = game.game.world.rules, game.game.state
    game.game.state = replace(state, party=rules.harm_in_fight(state.party, game.who(0).actor, 9)[0])
    return game.change_fighter(0, statuses=(("daunted", 0),))


def shows(effect, game, before, mark):
    """Whether the fight has changed, for that fighter, as the effect says."""
    was, now, seen = before.fighters[mark], game.who(mark), game.seen
    match effect.do:
        case "harm":
            return (now.id, effect.amount) in game.harmed()
        case "heal":
            return any(each.fighter.id == now.id for each in seen(events.Mended))
        case "status":
            return effect.what in game.statuses(mark)
        case "push":
            gap = distance(now.square, before.hero.square) - distance(was.square, before.hero.square)
            return gap == effect.amount or game.harmed()
        case "swap":
            return (game.who(0).square, now.square) == (was.square, before.hero.square)
        case "vault":
            return game.who(0).square == (4, 3) and not game.blows()
        case "clear":
            return "daunted" not in game.statuses(mark)
        case "interrupt":
            return was.intent and not now.intent
        case "lose track":
            return not game.threats()
        case "summon":
            return game.fight.fighters[-1].friend and game.fight.fighters[-1].role == "summoned"
        case "place":
            return effect.what in {thing.kind for thing in game.fight.things}
        case "order":
            return [(blow.fighter.id, blow.target.id) for blow in game.blows()] == [("foe 1", "foe 2")]
    raise AssertionError(effect)


def check_ability(board, key):
    ability = TABLES.ability(key)
    game = hurt_hero(board("Post, Stump", FIELD, knows=[key], weapon="light ranged")).take(ActFirst())
    if ability.amount_of("push") < 0:
        game.change_fighter(1, square=(8, 3))
    mark, before = int(ability.target == "foe"), game.fight
    game.use(key, mark)
    rolled = [each for each in game.seen(events.Struck) if each.fighter.friend and each.target.id == "foe 1"]
    assert [(each.roll.plan.action, bool(each.wound)) for each in rolled] == (
        [(ability.roll, ability.harms)] if ability.roll else []
    )
    for effect in ability.effects:
        assert shows(effect, game, before, 0 if effect.on == "self" else mark), effect
    assert game.fight.acted != ability.quick
    assert game.turn.is_charged(ability) == (ability.uses > 1)


@pytest.mark.parametrize("key", [*TABLES.techniques, *TABLES.spells])
def test_every_technique_and_spell_does_what_its_table_says(board, key):
    check_ability(board, key)


def test_every_upgrade_adds_what_its_table_says(board):
    for key in UPGRADED:
        base = TABLES.ability(key.partition("+")[0])
        assert replace(TABLES.ability(key), key=base.key) != base, key
        if not TABLES.ability(key).area or base.area:
            check_ability(board, key)


def test_a_wider_technique_catches_a_second_foe(board):
    for key in (key for key in UPGRADED if TABLES.ability(key).area and TABLES.ability(key).target == "foe"):
        game = board("Post, Stump", FIELD, knows=[key], weapon="light ranged")
        assert len(game.turn.affected(game.command(key, 1))) == 2, key


def test_each_of_the_27_skills_gives_a_technique_that_is_used_once_a_fight():
    assert sorted(TABLES.techniques) == sorted(ATTRIBUTE_OF) and len(ATTRIBUTE_OF) == 27
    assert {TABLES.ability(key).uses for key in TABLES.techniques} == {1}
    assert {"stealth", "sleight"} <= set(techniques(ruleset("usr"), make_hero()))


def test_magic_knows_two_of_at_least_six_spells():
    mage = make_hero(skills=("magic", "lore", "charm"))
    assert (len(TABLES.spells) >= 6, spells(ruleset("usr"), make_hero())) == (True, ())
    assert spells(ruleset("usr"), replace(mage, spells=TABLES.spells[-2:])) == TABLES.spells[-2:]


def test_a_turn_has_one_quick_ability_besides_its_action(board):
    game = board("Post", "@1", knows=["empathy", "dodging"]).use("empathy", 0)
    with pytest.raises(NotAllowed):
        game.use("dodging", 0)
    assert game.use("attack").use("dodging", 0).fight.round == 2


def test_an_ability_that_recharges_comes_back_after_its_turns(board):
    game, ready = board("Post", "@1", knows=["root"]).use("root"), []
    for _ in range(TABLES.ability("root").recharge):
        ready.append(game.turn.is_ready(TABLES.ability("root")))
        game.wait()
    assert ready == [False] * (len(ready) - 1) + [True]


def test_a_status_lasts_for_its_turns_or_for_one_roll(board):
    game = board("Post", "@....1", knows=["root", "perception"]).use("root")
    for _ in range(TABLES.statuses["rooted"].lasts):
        assert game.who(1).square == (5, 0)
        game.wait()
    assert game.who(1).square == (1, 0)
    assert game.has_edge(game.use("perception").plan("attack"), "exposed", figure("exposed"))
    assert game.has_edge(game.use("attack").plan("attack"), "exposed", 0)


def test_a_snare_catches_one_foe_and_never_the_side_that_set_it(board):
    game = board("Post", ".@...1", knows=["craft"]).use("craft", 0).take(Move((0, 0)), Move((1, 0))).wait()
    assert ([who for who, _ in game.harmed()], "rooted" in game.statuses(1)) == (["foe 1"], True)
    assert [thing.square for thing in game.fight.things] == [(0, 0)]


def test_a_new_spell_is_one_table_and_no_code(board):
    effects = (Effect("push", 1), Effect("status", what="lamed"), Effect("heal", 3, on="self"))
    spell = Ability("Undertow", roll=TABLES.ability("cast").roll, reach=4, area="burst", effects=effects)
    game = hurt_hero(board("Post, Stump", FIELD))
    world = game.game.world
    tables = world.fights.with_story(Entries(spell={"undertow": spell}))
    game.game.world = replace(world, rules=replace(world.rules, fights=tables))
    game.change_fighter(0, actions=("attack", "undertow")).take(ActFirst())
    assert UseAbility("undertow", "foe 1", (2, 3)) in [option.command for option in game.game.options]
    game.use("undertow")
    assert [(game.statuses(n), game.who(n).square[0], game.lost(n) > 0) for n in (1, 2)] == [
        (["lamed"], 4, True)
    ] * 2
    assert game.seen(events.Mended) and game.take(EndTurn()).fight.round == 2


@pytest.mark.parametrize("name", TABLES.gear)
def test_gear_gives_what_its_table_says(board, name):
    kind, _, slot = name.rpartition(" ")
    hero, grant = board("Post", "@1", rules=["gear-limits=off"], **{slot: kind}).who(0), TABLES.gear[name]
    assert set(grant.abilities) <= set(hero.actions) and hero.traits == grant.traits
    assert kit_of(TABLES, hero).pace == PACE + sum(TABLES.statuses[key].pace for key in grant.traits)


def test_heavy_gear_costs_movement_and_a_knife_is_quick(board):
    light, heavy, laden = (
        board("Post", "@1", **gear).turn.move_left
        for gear in ({"weapon": "light"}, {"weapon": "heavy"}, {"weapon": "heavy", "armour": "heavy"})
    )
    assert light > heavy > laden > 0


def test_a_heavy_weapon_sweeps_every_foe_beside_the_hero(board):
    game = board("Post, Stump, minion", f"1@2...3... {ROOM}", weapon="heavy").use("sweep")
    assert [each.target.name for each in game.seen(events.Struck) if each.fighter.friend] == ["Post", "Stump"]


def test_one_who_is_steady_cannot_be_pushed(board):
    game = board("Post", "@1..").change_fighter(1, statuses=(("unmoved", 2),)).use("shove")
    assert (game.who(1).square, len(game.blows())) == ((1, 0), 1)
