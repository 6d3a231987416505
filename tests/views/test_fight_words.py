"""What a player reads of a fight: blows, intents, options, goals and the foes' own lines."""

import re
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.content.tables import archetypes, foe_tables, quirks, ruleset
from game.engine import events
from game.engine.combat import intents
from game.engine.combat.board import Board
from game.engine.commands import PlayOut
from game.engine.options import options
from game.engine.state import Intent
from game.rules.dice import Dice
from game.rules.fights import wording
from game.rules.health import Wound
from game.rules.roll_plans import Plan, Side, Term
from game.rules.simu import rolls
from game.session.foes.bestiary import Bestiary
from game.session.player import Player
from game.session.setup import Setup
from game.story.foes import FightGoal
from game.story.grounds import Thing
from game.views.narration.combat.blows import word_blow
from game.views.narration.combat.fighter_names import third_person
from game.views.narration.combat.goals import word_clock, word_goal, word_progress
from game.views.narration.combat.intents import word_intent
from game.views.narration.foes import foe_answer, foe_rules, introduce, word_quirk
from game.views.narration.narrator import narrate
from game.views.narration.option_captions import caption
from game.views.narration.passages import as_text
from game.views.narration.words import percent
from tests.support.games import happened, make_hero, make_simu_hero

USR = ruleset("usr")
OX = "@foe Ox: minion\n  hits: 99"
either_ruleset = pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()], ids=["usr", "simu"])


def change_fight(game, **fields):
    game.game.state = replace(game.state, fight=replace(game.state.fight, **fields))
    game.game.options = options(game.game.world, game.state)
    return game


def commit(game, ability, squares=()):
    hero, foe, *rest = game.state.fight.fighters
    return change_fight(game, fighters=(hero, replace(foe, intent=Intent(ability, hero.id, squares)), *rest))


def intent(game, **how):
    board = Board(game.game.world, game.state)
    return word_intent(board, board.fight.fighters[1], **{"hide_odds": False} | how)


def detail(game, label):
    return caption(game.game.world, game.state, game.option(label)).detail


@pytest.mark.parametrize("system", ["usr", "simu"])
def test_every_entry_of_the_fight_tables_is_put_into_whole_sentences(system):
    rules = ruleset(system)
    tables = rules.fights
    abilities = [one for one in map(tables.ability, tables.written) if one.target != "thing"]
    said = [
        wording.describe_ability(one, rules, voice)
        for one in abilities
        for voice in (wording.YOU, wording.THEY)
    ]
    for one in abilities:
        for key in sum(one.upgrades, ()):
            said.append(wording.describe_upgrade(tables.upgrades[key], one, rules))
            said.append(wording.describe_ability(tables.ability(f"{one.key}+{key}"), rules))
    said += [
        wording.describe_terrain(one, rules) for one in tables.terrains.values() if one.use or one.standing
    ]
    assert [
        text for text in said if not re.fullmatch(r"[A-Z+\d].*\.", text) or re.search("[{}]|  ", text)
    ] == []
    assert all(wording.describe_status(status, rules) for status in tables.statuses.values())
    assert ("Hits" in " ".join(said)) == (system == "usr")


@pytest.mark.parametrize("kind", ["tactical", "plain"])
@either_ruleset
def test_random_fights_are_told_with_no_slip_of_grammar(fight, hero, kind):
    told, luck = set(), Random(1)
    for foes in ("brute, mystic", "soldier, schemer", "beast, skirmisher", "nemesis, 2 x minion"):
        game = fight(foes, ground=None, hero=hero, rules=[f"fights={kind}"])
        for _ in range(8):
            if game.state.mode != "fight":
                break
            world = game.game.world
            told |= {caption(world, game.state, option).detail for option in game.game.options}
            game.game.take(
                luck.choice([one.command for one in game.game.options if one.command != PlayOut()])
            )
            for event in game.game.events:
                passage = narrate(world.rules, event)
                told.add(passage and as_text(passage))
    assert len(told) > 40
    assert [
        text
        for text in told
        if text and re.search(r"[{}<]|  | [,.;]|None|You (is|has|\w+[^s ]s)\b|you's", text)
    ] == []


def test_blows_are_told_in_varied_words_that_fit_their_force_and_stay_the_same(fight):
    game = fight("Ox", above=OX, hero=make_hero(), dice=[8, 1]).choose("Attack Ox")
    struck, verdicts = happened(game, events.Struck)[0], {1: set(), 9: set()}
    for amount, x in product(verdicts, range(30)):
        blow = replace(
            struck, wound=replace(struck.wound, amount=amount), target=replace(struck.target, square=(x, 0))
        )
        assert narrate(USR, blow) == narrate(USR, blow)
        verdicts[amount].add(narrate(USR, blow).verdict.removesuffix(f", for {amount}"))
    assert min(map(len, verdicts.values())) >= 4 and not verdicts[1] & verdicts[9]
    assert "You graze Ox" in verdicts[1] and "You hammer Ox" in verdicts[9]


def test_an_intent_gives_whom_the_squares_the_chance_and_the_answer(fight):
    game = commit(fight("brute", "..@..1"), "charge", tuple((x, 0) for x in range(4, -4, -1)))
    board = Board(game.game.world, game.state)
    odds = USR.odds(intents.threats(board)[0].plan)
    chance = f"{percent(odds.chance)}, for about {round(odds.mean_harm / odds.chance)}"
    assert intent(game) == (
        f"Will use Charge down a lane of 5 squares to the west, catching you ({chance}). "
        "Step out of the lane or push them."
    )
    assert intent(game, brief=True) == f"Will use Charge, catching you ({chance})."
    assert "%" not in intent(game, hide_odds=True)


def test_an_intent_that_has_been_spoiled_says_why(fight):
    assert intent(commit(fight("skirmisher"), "aimed shot")).endswith("but cannot with an enemy beside them.")
    assert intent(commit(fight("skirmisher", "@.#.1"), "aimed shot")).endswith("but has no line of sight.")
    assert intent(commit(fight("minion", "@..1"), "attack")) == "Means to attack you, but cannot reach."


def test_an_option_says_what_a_push_would_hit_and_what_it_would_stop(fight):
    harm = USR.word_hits(USR.fights.terrains["wall"].collision[0].amount, "harm")
    game = commit(fight("Ox", "@1#", above=OX), "attack")
    assert f"pushes them into the wall ({harm}); stops their Attack" in detail(game, "Shove Ox")
    assert "pushes them into the minion (" in detail(fight("Ox, minion", "@12", above=OX), "Shove Ox")


def test_a_pull_that_moves_nobody_does_not_claim_to_stop_an_intent(fight):
    above = f"{OX}\n@ability Hook\n  reach: 6\n  effects: status exposed, pull 2\n# A\n@learn Hook"
    near, far = (commit(fight("Ox", ground, above=above), "attack") for ground in ("@1..", "@..1"))
    assert ["stops" in detail(game, "Hook against Ox") for game in (near, far)] == [False, True]


def test_an_option_names_the_free_strikes_that_its_walk_gives(fight):
    game = fight("Ox, minion", "1@...2", above=OX)
    assert "gives Ox a free strike" in detail(game, "Attack the minion")
    assert "free strike" not in detail(game, "Attack Ox")
    assert [
        blow.fighter.name for blow in happened(game.choose("Attack the minion"), events.Struck) if blow.free
    ] == ["Ox"]


def test_an_area_says_who_is_caught(fight):
    game = change_fight(fight("Ox, minion", "@.12", above=OX), things=(Thing("stack", (1, 0)),))
    assert "atches Ox and the minion" in detail(game, "Topple the stack on to Ox and the minion")


def test_an_invented_specialism_lends_its_name_and_the_uses_are_shown(fight):
    specialisms = [
        {"name": name, "skills": [skill], "bonus": 2}
        for name, skill in (("Tavern ballet", "athletics"), ("Haggling", "commerce"), ("Patter", "charm"))
    ]
    game = fight("Ox", "@1.", above=OX, hero=make_hero(specialisms=specialisms))
    assert "2 uses left; quick" in detail(game, "Tavern ballet: Vault over Ox")


def test_a_goal_is_announced_and_followed_and_the_end_says_what_decided_it(fight):
    game = change_fight(fight("minion", "@...1"), goal=FightGoal("hold", 4, ((2, 0),)), held=1)
    now = game.state.fight
    assert word_goal(now) == "Hold the flagged squares for 4 rounds."
    assert "Your goal: hold the flagged" in narrate(USR, events.FightBegan(now, (), ())).text
    assert word_progress(now).startswith("1 of 4 rounds so far. The nearest is 2 squares east")
    assert (word_clock(1), word_clock(50)) == ("", "1 round left to win in.")
    causes = [("won", kind) for kind in ("", "hold", "reach", "protect", "leader")]
    causes += [("lost", ""), ("lost", "protect"), ("lost", "time"), ("fled", ""), ("fled", "time")]
    ends = {narrate(USR, events.FightEnded(outcome, by=by)).text for outcome, by in causes}
    assert len(ends) == len(causes)


@pytest.mark.parametrize("quirk", ["", "\n  quirk: vain"])
@pytest.mark.parametrize(("kind", "times"), [("tactical", 1), ("plain", 0)])
def test_a_foe_s_rule_is_told_once_when_it_is_met(play, quirk, kind, times):
    story = f"@foe Ox: brute{quirk}\n# A\n@fight 2 x Ox\n@end other"
    assert " ".join(play(story, rules=["order=table", f"fights={kind}"]).text).count("arks a lane") == times


def test_every_kind_of_foe_has_lines_of_its_own():
    kinds = [kind for genre in foe_tables().factions.values() for faction in genre for kind in faction.kinds]
    lines = [text for kind in kinds for _, text in kind.lines]
    assert len(set(lines)) == len(lines)
    for kind in kinds:
        readies = bool(USR.fights.archetypes[archetypes()[kind.archetype].tactic].abilities)
        assert kind.says.keys() >= {"start", "hit", "half", "out", *["ready"] * readies}, kind.name


def test_a_noise_is_told_without_quotation_marks():
    crab = events.Who("foe 1", "the crab", False)
    assert narrate(USR, events.FoeSpoke(crab, "(clicks.)")).text == "The crab clicks."
    assert narrate(USR, events.FoeSpoke(crab, "Hello.")).text == "The crab: “Hello.”"


@pytest.mark.parametrize(
    ("mine", "theirs", "by_sum", "words"),
    [
        ((5, 2), (3,), True, "a tie, won on the sum of the faces, 7 to 3"),
        ((1, 1), (4,), True, "a tie, lost on the sum of the faces, 2 to 4"),
        ((1, 3), (4,), True, "adding up to 4 on both sides, so it goes to whoever acts"),
        ((1, 1), (4,), False, "with more dice, a tie succeeds"),
    ],
)
def test_a_simu_tie_is_told_by_the_rule_that_it_was_rolled_under(mine, theirs, by_sum, words):
    sides = (Side("", "body", (6,) * len(faces), (Term("Body", len(faces)),)) for faces in (mine, theirs))
    roll = rolls.judge(Plan(*sides, by_sum=by_sum), rolls.throw(mine, 2), rolls.throw(theirs, 2))
    assert ruleset("simu").word_roll(roll).endswith(words)
    assert roll.success == ("lost" not in words)


def test_a_simu_blow_that_costs_much_grit_is_told_as_heavy_however_narrowly_it_landed(fight):
    game = fight("Ox", above=OX, hero=make_simu_hero())
    struck = happened(game.choose("Attack Ox"), events.Struck)[0]
    tie = replace(struck.roll, against=struck.roll.actor, success=True)
    told = word_blow(replace(struck, roll=tie, wound=Wound(struck.target.id, 4), ability="Charge"))
    assert re.search("hammer|tear into|full force|crashing", told), told


@either_ruleset
def test_the_bestiary_teaches_each_rule_and_its_answer_unless_fights_are_plain(hero):
    tactical, plain = (Bestiary(Player(hero), Setup({"fights": kind})) for kind in ("tactical", "plain"))
    for key, foe in archetypes().items():
        for bestiary in (tactical, plain):
            bestiary.show(key)
        page = tactical.page()
        assert dict(page.lessons)["the answer"] == USR.fights.archetypes[foe.tactic].answer
        assert page.figures and set(page.lessons) <= set(page.card.bio)
        assert plain.page().lessons == plain.page().figures == ()
    tactical.show("brute")
    chances = tactical.page().odds.sides[1].chances
    assert chances["charge"] > chances["attack"]


@pytest.mark.parametrize(
    ("phrase", "third"),
    [
        ("just miss you", "just misses you"),
        ("almost fool you", "almost fools you"),
        ("cannot budge you", "cannot budge you"),
        ("do not fool you", "does not fool you"),
        ("scurry", "scurries"),
        ("are stunned", "is stunned"),
    ],
)
def test_a_verb_agrees_with_a_name(phrase, third):
    assert third_person(phrase) == third


@either_ruleset
@pytest.mark.parametrize(("switch", "cost"), [("off", "uses up Scroll"), ("on", "may use up Scroll")])
@pytest.mark.parametrize("fields", ["", "  roll: shoot\n", "  area: burst 1\n", "  target: self\n"])
def test_an_ability_from_a_consumable_says_that_it_uses_the_item_up(play, hero, switch, cost, fields):
    declared = (
        f"{OX}\n@ability Fire\n  reach: 20\n{fields}  effects: harm 1\n@item Scroll: consumable, gives Fire"
    )

    def details(learn):
        story = f"{declared}\n# A\n@give Scroll\n{learn}\n@fight Ox\n@end other"
        game = play(story, hero=hero, rules=[f"resources={switch}", "order=table"]).game
        fires = [one for one in game.options if getattr(one.command, "action", "") == "fire"]
        return [caption(game.world, game.state, one).detail for one in fires]

    assert details("") and all(cost in one for one in details(""))
    assert not any("Scroll" in one for one in details("@learn Fire"))


@pytest.mark.parametrize("system", ["usr", "simu"])
def test_no_foe_is_called_it(system):
    rules = ruleset(system)
    said = [word_quirk(quirk, rules) for quirk in quirks().values()]
    for foe in archetypes().values():
        said += [introduce(foe, 1, rules), foe.manner, foe_answer(foe, rules)]
        said += [text for _, text in foe_rules(foe, rules)]
    # Each "it" that is left is a lane, an ability or a roll.
    of_things = r"down it\b|(with no roll\.|win or lose,) it\b|it is used only"
    assert [one for one in said if re.search(r"\bits?\b", re.sub(of_things, "", one.lower()))] == []


@pytest.mark.parametrize("kind", ["soldier", "brute", "skirmisher", "beast", "schemer", "mystic", "nemesis"])
def test_no_intent_calls_its_foe_it(fight, kind):
    game = fight(kind)
    foe = game.state.fight.fighters[1]
    for key in foe.actions:
        said = intent(commit(game, key, (game.state.fight.hero.square,) * bool(USR.fights.ability(key).area)))
        assert not re.search(r"\b[Ii]ts?\b", said), said


@pytest.mark.parametrize(
    ("weapon", "named"),
    [("the big claw", True), ("whatever he is carrying", False), ("his fists", False), ("anything", False)],
)
def test_a_blow_names_a_weapon_only_if_it_can_follow_a_possessive(plain_fight, weapon, named):
    game, told = plain_fight("Ox", above=f"{OX}\n  action: d12\n  weapon: light ({weapon})"), []
    start = game.game.state
    for seed in range(40):
        game.game.state = replace(start, dice=Dice(seed))
        game.game.options = options(game.game.world, game.state)
        told += game.choose("Attack Ox").text
    assert any(f"Ox's {weapon.removeprefix('the ')}" in line for line in told) == named


def test_an_item_that_gives_a_technique_names_it_and_not_its_skill(play):
    game = play("@item Strap: gives Second wind\n# A\n@give Strap\n* On -> A")
    assert "Gained: Strap (gives Second wind)." in game.text
