from fractions import Fraction
from functools import cache

import icepool
import pytest
from msgspec.structs import replace

from game.content.hero_files import read_hero_file, ready_made
from game.content.tables import ruleset
from game.engine import events
from game.rules.dice import MAX_DICE
from game.rules.roll_plans import Action, Plan, Side
from game.rules.simu.sheet import TRAITS
from game.rules.skills import ATTRIBUTE_OF
from game.rules.switches import Switches
from game.story.problems import ContentError
from tests.support.games import ODO, happened, make_simu_hero, terms

WIN, BLANK, SPOIL = 6, 3, 1
SUCCESS = 10_000
CLIMB = "* Climb\n  @check athletics vs medium, -1: no handholds\n  @end other"


@pytest.fixture
def check(play):
    def check(roll, above="", hero=None, **how):
        story = f"@foe Guard: soldier\n  specialism: perception\n# A\n{above}\n"
        story += f"* Go\n  @check {roll}\n* Rest\n  @rest\n@again"
        return play(story, hero=hero or make_simu_hero(), **how)

    return check


def pools(game, label="Go"):
    plan = game.option(label).plan
    return len(plan.actor.dice), len(plan.against.dice)


def shares(game, label):
    odds = game.game.world.rules.odds(game.option(label).plan)
    return [
        Fraction(
            sum(bar.count for bar in odds.spread if (bar.value > 0) - (bar.value < 0) == sign), odds.throws
        )
        for sign in (1, 0, -1)
    ]


@cache
def pool_by_icepool(dice, only_ones):
    """Each throw as one number, in which a success outweighs any sum of faces."""
    scores = [-1, 0 if only_ones else -1, 0, 0, 1, 1]
    pool = dice @ icepool.Die([icepool.Vector(each) for each in zip(scores, range(1, 7), strict=True)])
    return pool.map(lambda both: max(0, both[0]) * SUCCESS + both[1], star=False)


def by_icepool(mine, theirs, only_ones=False):
    return pool_by_icepool(mine, only_ones) - pool_by_icepool(theirs, only_ones)


def test_the_cliff(play, check):
    cliff = play(f"# A\n@hurt 6\n{CLIMB}", hero=make_simu_hero())
    plan = cliff.option("Climb").plan
    assert terms(plan.actor) == {"Body": 2, "Lift": 1}
    assert terms(plan.against) == {"Medium": 2, "no handholds": 1, "old wounds": 2}
    assert shares(cliff, "Climb") == [Fraction(560, 2187), Fraction(958, 2187), Fraction(223, 729)]
    assert cliff.option("Climb").chance == by_icepool(3, 5).probability(">=", 0)
    plain = check("athletics vs medium")
    assert shares(plain, "Go") == [Fraction(23, 81), Fraction(13, 27), Fraction(19, 81)]
    assert plain.option("Go").chance == by_icepool(3, 2).probability(">=", 0)


def test_a_lost_exchange_goes_through_the_pool_to_a_later_climb(plain_fight):
    lose_by_two = [BLANK] * 3 + [WIN, WIN]
    foe_loses = [BLANK] * 3 + [WIN, BLANK]
    game = plain_fight(
        "minion", blocks=f"-> Cliff\n# Cliff\n{CLIMB}", hero=make_simu_hero(), dice=lose_by_two + foe_loses
    )
    game.choose("Attack the minion")
    assert game.text[0].startswith("You attack the minion and come off worse, by 2")
    assert (game.state.mode, len(game.standing().pool)) == ("story", 2)
    assert shares(game, "Climb")[0] == Fraction(560, 2187)
    told = game.choose("Climb").text[0]
    assert told == "Your wound from the fight with the minion in “A” tells: 2 dice for the other side."
    assert game.standing().pool == ()


def test_a_companion_s_wound_tells_on_the_hero_s_roll(plain_fight):
    above = "@ally Fern: minion\n# A\n@join Fern"
    dice = [BLANK] * 3 + [WIN, BLANK] + [BLANK] * 3 + [WIN] * 3
    game = plain_fight("minion", "@12", above=above, blocks=CLIMB, hero=make_simu_hero(), dice=dice)
    game.choose("Guard")
    assert game.state.mode == "story"
    assert (
        game.choose("Climb")
        .text[0]
        .startswith("Fern's wound from the fight with the minion in “A” tells: 1 die")
    )


@pytest.mark.parametrize("only_ones", [False, True])
@pytest.mark.parametrize(("mine", "theirs"), [(1, 1), (1, 7), (3, 2), (4, 4), (6, 9), (12, 12), (24, 5)])
def test_the_odds_agree_with_icepool(mine, theirs, only_ones):
    lead, rules = by_icepool(mine, theirs, only_ones), ruleset("simu", Switches(only_ones_cancel=only_ones))
    margin = lead.map(lambda n: round(n / SUCCESS))
    plan = Plan(Side("", "", (6,) * mine), Side("", "", (6,) * theirs), by_sum=True)
    odds = rules.odds(plan)
    assert odds.chance == lead.probability(">=", 0)
    assert Fraction(odds.benefits, odds.throws) == margin.probability(">=", 2)
    assert Fraction(odds.complications, odds.throws) == margin.probability("<=", -2) + lead.probability(0)
    harm = lead.map(lambda n: round(n / SUCCESS) or (1 if n >= 0 else -1))
    strike = rules.odds(replace(plan, action=Action.ATTACK))
    assert {bar.value: Fraction(bar.count, strike.throws) for bar in strike.spread} == {
        by: harm.probability(by) for by in harm
    }
    assert Fraction(strike.backfires, strike.throws) == harm.probability("<", 0)
    assert rules.odds(replace(plan, action=Action.ATTACK, safe=True)).backfires == 0


def test_the_largest_pools_are_counted_whole_and_fairly():
    def odds(mine, theirs):
        return ruleset("simu").odds(Plan(Side("", "", (6,) * mine), Side("", "", (6,) * theirs), by_sum=True))

    more, fewer = odds(MAX_DICE, 60), odds(60, MAX_DICE)
    level = more.complications - fewer.benefits  # both sides succeed on these
    assert more.throws == 6 ** (MAX_DICE + 60) == more.successes + fewer.successes - level


@pytest.mark.parametrize(
    ("mine", "row"),
    [
        (1, [58, 27, 21, 20, 20]),
        (2, [76, 55, 30, 22, 21]),
        (3, [79, 73, 54, 27, 25]),
        (4, [79, 77, 69, 35, 27]),
    ],
)
def test_the_table_of_chances_by_dice(check, mine, row):
    rolls = (
        f"wits vs {name}{', +2' * (mine - 1)}" for name in ("easy", "medium", "hard", "severe", "godlike")
    )
    assert [round(100 * check(roll).option("Go").chance) for roll in rolls] == row


@pytest.mark.parametrize("only_ones", [False, True])
@pytest.mark.parametrize(("mine", "theirs"), [(1, 1), (1, 7), (3, 2), (4, 4), (6, 9)])
def test_a_roll_that_the_first_release_planned_keeps_its_odds(mine, theirs, only_ones):
    die = icepool.Die([-1, 0 if only_ones else -1, 0, 0, 1, 1])
    margin = (mine @ die).map(lambda n: max(0, n)) - (theirs @ die).map(lambda n: max(0, n))
    plan = Plan(Side("", "", (6,) * mine), Side("", "", (6,) * theirs))
    odds = ruleset("simu", Switches(only_ones_cancel=only_ones)).odds(plan)
    assert odds.chance == margin.probability(">=" if mine >= theirs else ">", 0)
    assert Fraction(odds.benefits, odds.throws) == margin.probability(">=", 2)
    ties = margin.probability(0) * (mine == theirs)
    assert Fraction(odds.complications, odds.throws) == margin.probability("<=", -2) + ties


@pytest.mark.parametrize(
    ("faces", "rule", "successes"),
    [
        ([6, 5, 4], "off", 2),
        ([6, 5, 2], "off", 1),
        ([1, 2, 5], "off", 0),
        ([1, 1, 2], "off", 0),
        ([6, 2, 2], "on", 1),
        ([6, 1, 2], "on", 0),
    ],
)
def test_fives_and_sixes_succeed_and_ones_and_twos_cancel(check, faces, rule, successes):
    game = check("athletics vs easy", dice=[*faces, BLANK], rules=[f"only-ones-cancel={rule}"]).choose("Go")
    assert happened(game, events.CheckRolled)[0].roll.actor.total == successes


def test_the_text_says_what_cancelled_what(check):
    assert check("athletics vs easy", dice=[5, 1, 6, 2]).choose("Go").text == [
        "Success: 1 success on Body 2 + 1 Lift (5, 1, 6; a 1 cancels a 5), "
        "against no successes on Easy 1 (2)."
    ]


@pytest.mark.parametrize(
    ("difficulty", "faces", "outcome"),
    [
        ("medium", [BLANK] * 5, (True, False, False)),
        ("medium", [1, 1, 3, 3, 3], (False, False, False)),
        ("severe", [4, 4, 4, 1, 1, 1, 2, 2], (True, False, False)),
        ("hard", [6, 3, 3, 5, 4, 4], (False, False, False)),
        ("hard", [BLANK] * 6, (True, False, True)),
        ("severe", [BLANK] * 8, (False, False, False)),
        ("severe", [WIN, WIN] + [BLANK] * 6, (True, True, False)),
        ("easy", [BLANK] * 3 + [WIN], (False, False, False)),
        ("medium", [BLANK] * 3 + [WIN] * 2, (False, False, True)),
    ],
)
def test_a_tie_goes_to_the_higher_sum_and_a_margin_of_two_tells(check, difficulty, faces, outcome):
    roll = happened(check(f"athletics vs {difficulty}", dice=faces).choose("Go"), events.CheckRolled)[0].roll
    assert (roll.success, roll.benefit, roll.complication) == outcome


@pytest.mark.parametrize(
    ("roll", "dice"),
    [
        ("action vs easy", (2, 1)),
        ("wits vs medium", (1, 2)),
        ("ego vs hard", (3, 3)),
        ("perception vs severe", (4, 5)),
        ("streetwise vs godlike", (1, 7)),
        ("perception and lore vs 9", (5, 3)),
        ("lore and perception vs 1", (3, 1)),
        ("stealth or empathy vs 99", (4, 7)),
        ("action vs easy, +1, +2, +3, +4", (8, 1)),
        ("action vs easy, -2, -3", (2, 4)),
        ("action vs easy, +999999999999", (100, 1)),
        ("stealth vs Guard", (2, 3)),
        ("stealth vs Guard with perception", (2, 3)),
        ("stealth vs Guard with lore", (2, 2)),
    ],
)
def test_how_many_dice_each_side_rolls(check, roll, dice):
    assert pools(check(roll)) == dice


def test_twelve_traits_cover_every_skill_once():
    assert len(TRAITS) == 12
    assert sorted(skill for skills in TRAITS.values() for skill in skills) == sorted(ATTRIBUTE_OF)


def test_the_pool_holds_six_each_roll_draws_two_and_a_rest_removes_two(check):
    game = check("action vs easy", above="@hurt 99")
    sizes = [len(game.standing().pool)]
    for label in ("Go", "Rest", "Go", "Go"):
        sizes.append(len(game.choose(label).standing().pool))
    assert (sizes, pools(game)) == ([6, 4, 2, 0, 0], (2, 1))


@pytest.mark.parametrize(
    ("effects", "pool"),
    [("@hurt 1", 1), ("@hurt 3", 1), ("@hurt 4", 2), ("@hurt 9\n@heal 4", 1), ("@hurt 2\n@heal 9", 0)],
)
def test_harm_adds_a_die_for_each_three_and_healing_removes_as_many(play, effects, pool):
    game = play(
        f"# A\n{effects}\n{{if injured: Hurt | Well}}\n@end other",
        hero=make_simu_hero(),
        rules=["style=deadly"],
    )
    assert (len(game.standing().pool), "Hurt" in game.text, game.ending) == (pool, pool > 0, "The End")


def test_a_fight_s_own_wounds_wait_but_older_ones_are_drawn_whoever_rolls(plain_fight):
    dice = [BLANK] * 3 + [WIN] + [BLANK] * 99
    game = plain_fight("soldier", above="# A\n@hurt 9", hero=make_simu_hero(), dice=dice).choose(
        "Attack the soldier"
    )
    mine, theirs = (each.roll.plan for each in happened(game, events.Struck))
    assert (terms(mine.against)["old wounds"], terms(theirs.actor)["old wound"]) == (2, 1)
    assert (len(game.standing().pool), game.option("Attack the soldier").plan.drawn) == (1, ())


def test_an_exchange_s_loser_takes_the_margin_and_a_tie_does_nothing(plain_fight):
    tie, foe_loses = [BLANK] * 7, [BLANK] * 5 + [WIN, WIN]
    game = plain_fight("brute", hero=make_simu_hero(), dice=tie + foe_loses)
    assert game.standing("foe 1").full == 3
    game.choose("Attack the brute")
    assert (game.standing("foe 1").left, game.standing().left, game.standing().pool) == (1, 4, ())


@pytest.mark.parametrize(("style", "ending"), [("heroic", "Lost"), ("deadly", "Fallen")])
def test_lost_margins_of_four_lose_the_fight(plain_fight, style, ending):
    dice = [BLANK] * 3 + [WIN, WIN, BLANK, BLANK] + [WIN, WIN] + [BLANK] * 5
    game = plain_fight("brute", hero=make_simu_hero(), dice=dice, rules=[f"style={style}"]).choose(
        "Attack the brute"
    )
    assert (game.ending, len(game.standing().pool)) == (ending, 4)


def test_gear_is_a_die_tricks_ignore_it_and_cast_needs_recall_and_is_free(plain_fight):
    game = plain_fight("soldier", hero=make_simu_hero(weapon="heavy", armour="heavy"), dice=[BLANK] * 99)
    assert [pools(game, f"{verb} the soldier") for verb in ("Attack", "Outwit", "Daunt", "Cast at")] == [
        (4, 4),
        (1, 2),
        (3, 3),
        (2, 2),
    ]
    assert game.choose("Cast at the soldier").standing().pool == ()
    assert terms(happened(game, events.Struck)[1].roll.plan.against) == {"Body": 2, "armour": 1}
    assert (
        "Cast at the soldier"
        not in plain_fight("soldier", hero=make_simu_hero(traits=["Heave", "Lift", "Aim", "Slip"])).labels
    )


def test_initiative_is_successes_on_body_and_mind(fight):
    dice = [WIN, BLANK, BLANK, WIN, WIN, BLANK, BLANK]
    game = fight("minion", ground=None, hero=make_simu_hero(), rules=["order=initiative"], dice=dice)
    assert [each.name for each in game.state.fight.fighters] == ["the minion", "Odo"]


def test_a_trait_costs_three_points(play):
    player = play("# A\n@end victory", hero=make_simu_hero()).game.player
    advances = [each for each in player.affordable() if each.new]
    assert (len(advances), {each.cost for each in advances}) == (8, {3})
    player.buy(advances[0])
    assert (player.hero.points, player.hero.sheet.learned) == (0, ("Slip",))


def test_there_are_three_ready_made_heroes_each_best_at_something_else():
    sheets = [hero.sheet for hero in ready_made() if hero.rules == "simu"]
    assert [(each.body, each.mind, each.soul).index(3) for each in sheets] == [0, 1, 2]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "mind = 1",
            "mind = 2",
            4,
            "shares 3, 2 and 1 between Body, Mind and Soul, one each, but this one has two 2s",
        ),
        ("soul = 3", "soul = 4", 5, "but Soul is 4"),
        ('"Recall"', '"Recall", "Sway"', 6, "four traits, but this one has 5. More come only by advancement"),
        (', "Recall"', "", 6, "four traits, but this one has 3"),
        ('"Recall"', '"Lift"', 6, "Lift twice"),
        ('"Recall"', '"Recal"', 6, "Did you mean 'Recall'?"),
        ("body = 2", 'action = "d8"', 3, "A SIMU hero has no field 'action'"),
    ],
)
def test_a_hero_who_breaks_the_rules_is_refused_by_name(write, old, new, line, cause):
    file = write(ODO.read_text("utf-8").replace(old, new), "odo.toml")
    with pytest.raises(ContentError) as caught:
        read_hero_file(file, Switches())
    assert (caught.value.problems[0].line, cause in str(caught.value)) == (line, True)
