"""What an option or a foe's description says, held against what the engine then does."""

import re
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from game.content.tables import archetypes, quirks, ruleset
from game.engine import events
from game.engine.combat.board import CONDITIONS
from game.engine.combat.turn import Turn
from game.engine.commands import UseAbility
from game.engine.step import step
from game.grid.grid import Grid
from game.rules.dice import Dice
from game.rules.roll_plans import Action, Term
from game.rules.ruleset import Actor
from game.rules.switches import Switches
from game.session.foes.matchup import opening_chances
from game.views.menus.rulebook import chapters
from game.views.narration.foes import describe_foe
from game.views.narration.ground import word_ground
from game.views.narration.option_captions import caption
from tests.support.games import make_hero, make_simu_hero, turn

MAGE = make_hero(skills=("magic", "commerce", "persuasion"))
SIMU = make_simu_hero(dice=(1, 2, 3), traits=("Lift", "Sense", "Recall", "Mend"))


def shown(game, label):
    return next(option for option in turn(game.game)["options"] if option["label"] == label)


def detail(game, label):
    return caption(game.game.world, game.state, game.option(label)).detail


def share_that_harms(game, option):
    """By taking it with every face of every die, and seeing whether the foe is the worse for it."""
    world, dice, harmed = game.game.world, option.plan.actor.dice + option.plan.against.dice, []
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        _, happened = step(world, replace(game.state, dice=Dice(0, faces, ask=True)), option.command)
        harmed.append(any(isinstance(event, events.Wounded) and not event.friend for event in happened))
    return Fraction(sum(harmed), len(harmed))


@pytest.mark.parametrize("armour", ["none", "light", "heavy"])
@pytest.mark.parametrize("hero", [MAGE, SIMU], ids=["usr", "simu"])
def test_the_chance_on_a_strike_is_that_of_doing_harm(fight, hero, armour):
    game = fight("Ox", above=f"@foe Ox: minion\n  armour: {armour}", hero=hero)
    labels = ["Attack Ox"] if hero is SIMU else ["Attack Ox", "Outwit Ox", "Daunt Ox", "Cast at Ox"]
    for label in labels:
        harms, option = share_that_harms(game, game.option(label)), shown(game, label)
        assert option["chance"] == float(harms)
        assert sum(bar["chance"] for bar in option["roll"]["spread"] if bar["good"]) == pytest.approx(harms)
    ox = game.state.fight.fighter("foe 1").foe
    assert opening_chances(hero, Switches(), ox)[0][Action.ATTACK] == game.option("Attack Ox").chance


def test_the_account_of_an_attack_says_how_many_hits_the_armour_stops(fight):
    game = fight("Ox", above="@foe Ox: minion\n  armour: heavy")
    assert shown(game, "Attack Ox")["roll"]["notes"][-1] == "10 of 48 rolls do harm; armour stops 17 more."


def test_cast_shows_that_it_costs_a_hit_whenever_it_does(fight):
    game = fight("nemesis", hero=MAGE)
    option = shown(game, "Cast at the nemesis")
    assert option["detail"].endswith("; costs 1 Hit")
    assert "cost" not in detail(game, "Attack the nemesis")
    last_hit = fight("nemesis", above="# A\n@hurt 99", hero=MAGE)
    assert "cost" not in detail(last_hit, "Cast at the nemesis")


def test_under_simu_a_strike_shows_that_losing_it_costs_grit(fight):
    assert detail(fight("brute", hero=SIMU), "Cast at the brute").endswith("against 2; losing costs grit")


@pytest.mark.parametrize("hero", [MAGE, SIMU], ids=["usr", "simu"])
@pytest.mark.parametrize(
    ("items", "resources", "cost"),
    [
        ("@item Bow: light ranged weapon\n@item Darts: ammunition", "on", "; may use up Darts"),
        ("@item Bow: light ranged weapon\n@item Darts: ammunition", "off", ""),
        ("@item Bow: common\n@item Darts: light ranged weapon, consumable", "off", "; uses up Darts"),
    ],
)
def test_a_fight_s_first_shot_shows_what_it_may_use_up(fight, hero, items, resources, cost):
    above = f"{items}\n@foe Ox: minion\n  hits: 99\n# A\n@give Bow\n@give Darts"
    game = fight("Ox", above=above, hero=hero, rules=[f"resources={resources}"])
    assert "".join(re.findall(r"; [a-z ]+ up \w+", detail(game, "Shoot Ox"))) == cost
    assert "Darts" not in detail(game.choose("Shoot Ox"), "Shoot Ox")


def test_an_option_shows_the_move_and_the_turn_that_it_takes(fight):
    above = "@item Salve: heals 3\n# A\n@give Salve\n@hurt 3"
    game = fight("brute", "@,,1", above, "@fled\n  @end other: Fled\n@end other: Over")
    assert detail(game, "Attack the brute").startswith("Move 4, then")
    assert detail(game, "Use Salve").endswith("; takes your action")
    assert detail(game, "Flee").endswith("; failing costs the turn")


def quirk_terms(game, name, action, foe_strikes):
    """What the quirk adds to the foe's side and to the hero's, in the plan that would be rolled."""
    state = replace(game.state, fight=replace(game.state.fight, turn=int(foe_strikes)))
    acting = Turn(game.game.world, state)
    plan = acting.plan_of(UseAbility(action, acting.enemies[0].id, acting.me.square))
    sides = (plan.actor, plan.against) if foe_strikes else (plan.against, plan.actor)
    return [[term.value for term in side.terms if term.name == name] for side in sides]


@pytest.mark.parametrize("hero", [MAGE, SIMU], ids=["usr", "simu"])
@pytest.mark.parametrize("name", [name for name, quirk in quirks().items() if quirk.edges])
def test_a_quirk_s_words_give_the_figure_in_its_rolls(play, fight, monkeypatch, hero, name):
    for edge in quirks()[name].edges:
        monkeypatch.setitem(CONDITIONS, edge.when, lambda *_: True)
    above = f"@foe Ox: minion\n  quirk: {name}"
    told = play(f"{above}\n# A\n@fight Ox\n@end other", hero=hero, rules=["order=table"]).text[0]
    words = told.partition(f"{name.capitalize()}: ")[2].rstrip(".")
    game = fight("Ox", above=above, hero=hero)
    assert words in describe_foe(game.state.fight.fighter("foe 1").foe, game.game.world.rules)
    assert (name, words) in [row for chapter in chapters() for rule in chapter.rules for row in rule.table]
    clauses = re.findall(r"([+−]\d)( die)? (.*?)(?=, and [+−]|$)", words)
    for edge, (figure, unit, rest) in zip(quirks()[name].edges, clauses, strict=True):
        own, opposing = quirk_terms(game, name, (*edge.against, Action.ATTACK)[0], not edge.against)
        assert own + opposing == [int(figure.replace("−", "-"))]
        assert bool(unit) == (hero is SIMU)
        assert bool(opposing) == bool(re.search(r"(against|at) the(m|ir)", rest))


@pytest.mark.parametrize(
    ("system", "words", "figure"), [("usr", "+2 against", 2), ("simu", "+1 die against", 1)]
)
def test_cover_is_worded_as_it_is_rolled(system, words, figure):
    rules = ruleset(system)
    actor = Actor("a", "", rules.foe_sheet(archetypes()["minion"].profile))
    shot = rules.fights.ability("shoot").contests[0]
    plan = rules.plan_action(rules.new_party(actor), shot, actor, actor, (), (Term("cover", 2),))
    assert Term("cover", figure) in plan.against.terms
    assert f"gives {words} shots" in word_ground(Grid((".o.",)), rules)


def test_an_item_that_is_gained_gives_its_healing_in_the_terms_of_the_ruleset(play):
    story = "@item Pie: heals 4, consumable\n# A\n@give Pie\n* Wait -> A"
    assert play(story).text == ["Gained: Pie (heals 4, consumable)."]
    assert play(story, hero=make_simu_hero()).text == ["Gained: Pie (takes 2 from the pool, consumable)."]
