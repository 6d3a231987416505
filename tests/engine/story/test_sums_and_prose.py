"""Dice and new words in sums, sums in rolls, prices, and the forms of prose that vary."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.engine.commands import Faces
from game.engine.party.hero import Bio
from game.errors import NotAllowed
from game.story.problems import ContentError
from game.views.narration.option_captions import caption
from tests.support.games import POINTS, make_hero, make_simu_hero, terms, turn

HEROES = pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()], ids=["usr", "simu"])


@pytest.mark.parametrize(
    ("total", "value"),
    [
        ("n % 7", "3"), ("-n % 7", "4"), ("n%7*2", "6"), ("min(n, 4)", "4"), ("max(1,2)", "2"),
        ("MIN(9, n, 3)", "3"), ("max(min(n, 2) * 3, 5) + 1", "7"), ("min(count Key, 1)", "0"),
        ("health", "100"),
    ],
)  # fmt: skip
def test_a_sum(play, total, value):
    assert play(f"@var n = 10\n@item Key\n# A\n{{{total}}}\n* Go -> A").text == [value]


def test_a_declared_name_outranks_a_new_word(play):
    names = ("health", "chose", "min", "d6", "pick", "is", "rate%", "once")
    declared = "".join(f"@var {name} = {n}\n" for n, name in enumerate(names))
    game = play(f"{declared}# A\n@set min += d6\n{' '.join(f'{{{name}}}' for name in names)}\n* Go -> A")
    assert game.text == ["0 1 5 3 4 5 6 7"]


def test_dice_in_a_sum_are_shown_and_leave_no_variable_behind(play):
    game = play("@var gold = 1\n# A\n@set gold += 2d6 + d4 - d4 + 1\n* Go -> A", dice=[3, 4, 4, 1])
    assert game.text == ["The 2d6 shows 3 and 4, making 7.", "The d4 shows 4.", "The d4 shows 1."]
    assert turn(game.game)["vars"] == {"gold": 12}


def test_the_players_own_dice_are_asked_for(play):
    game = play("@var gold = 0\n# A\n* Dig\n  @set gold += 2d6 + 1\n  @again", ask=True).choose("Dig")
    assert turn(game.game)["dice"]["sides"] == [6, 6]
    game.game.take(Faces((6, 5)))
    assert game.state.variables["gold"] == 12


@HEROES
def test_the_odds_of_a_roll_against_a_sum_are_those_of_its_values(play, hero):
    def chance(lines):
        return play(f"@var n = 2\n# A\n* Try\n  {lines}\n@end other", hero=hero).option("Try").chance

    assert chance("@check lore vs n + 4, +n, -n * 2 if n > 5") == chance("@check lore vs 6, +2")
    assert chance("@check lore vs hard + min(n, 1) - 1, -n") == chance("@check lore vs hard, -2")
    mean = sum((chance(f"@check lore vs {n}") for n in range(3, 9)), Fraction()) / 6
    assert chance("@set n += d6\n  @pause\n  @check lore vs n") == mean == chance("@check lore vs d6 + 2")


def test_a_modifier_that_is_a_sum_has_its_name_and_is_left_out_at_nothing(play):
    game = play("@var n = 2\n# A\n* Try\n  @check lore vs 4, +n: friends, +n - 2: foes\n@end other")
    assert terms(game.option("Try").plan.actor) == {"friends": 2}


@HEROES
def test_health_falls_with_harm_under_either_ruleset(play, hero):
    game = play(
        "@var was = 0\n# A\n@hurt 3\n@set was = health\n@heal 99\n{was} {health}\n* Go -> A", hero=hero
    )
    hurt, healed = map(int, game.text[-1].split())
    assert 0 < hurt < healed == 100


@pytest.mark.parametrize("before", ["", "  You brace yourself.\n  @hurt d6\n"])
def test_a_choice_says_when_a_point_cannot_change_its_roll(play, before):
    story = "Points: {}\n# A\n* Try\n" + before + "  @check lore vs 9{}\n@end other"
    for points, ending, says in ((1, ", no points", True), (1, "", False), (0, ", no points", False)):
        game = play(story.format(points, ending), rules=POINTS)
        (option,) = game.game.options
        assert caption(game.game.world, game.state, option).detail.endswith("; no narrator points") == says


def test_no_point_is_offered_for_a_roll_that_takes_none(play):
    story = "Points: 1\n# A\n@check lore vs 99{}\n* Go -> A"
    assert play(story.format(""), rules=POINTS).state.mode == "roll"
    assert play(story.format(", no points"), rules=POINTS).state.mode == "story"
    assert play("Points: 1\n# A\n* Go -> A", rules=POINTS).state.points == 1


def test_chose_knows_a_label_in_any_scene(play):
    story = """
        @var brave = yes
        # A
        * {brave} "Lie to *him*" -> B
        * Be honest -> B
        # B
        {if chose "lie to him": Liar. | Saint.}
        * Back -> A
    """
    assert play(story).choose("Be honest").text == ["Saint."]
    assert play(story).choose('"Lie to him"', "Back", "Be honest").text == ["Liar."]


def test_a_price_is_shown_guards_its_choice_and_is_taken(play):
    story = """
        @var coins = 7
        @item Pear
        # A
        @give Pear
        * Buy @costs 5 coins
          {coins} left.
          @again
        * Swap
          @costs Pear
          @costs coins / 2 coins
          @again
        * Go -> A
    """
    game = play(story)
    details = [option.get("detail") for option in turn(game.game)["options"]]
    assert details == ["Costs 5 coins", "Costs 1 Pear and 3 coins", None]
    assert game.choose("Buy").text == ["2 left."]
    assert game.option("Buy").barred == "Costs 5 coins, and you have 2"
    with pytest.raises(NotAllowed):
        game.choose("Buy")
    assert (game.choose("Swap").state.pack, game.state.variables["coins"]) == ({}, 1)


def told(play, text, times, **how):
    game = play(f"@var n = 0\n# A\n({text})\n@set n += 1\n* Go -> A", **how)
    return "".join(
        [game.text[0][1:-1] or "-", *(game.choose("Go").text[0][1:-1] or "-" for _ in range(times - 1))]
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [("{sequence: a | b | c}", "abccc"), ("{once: a | b}", "ab---"), ("{pick n: a | b | c}", "-abc-")],
)
def test_prose_that_varies(play, text, expected):
    assert told(play, text, 5) == expected


def test_a_long_pick(play):
    assert (
        told(play, f"{{pick n * 100: {' | '.join(f'{n},' for n in range(1, 401))}}}", 6)
        == "-100,200,300,400,-"
    )


def test_a_shuffle_tells_each_once_a_round_and_never_one_twice_running(play):
    orders = {told(play, "{shuffle: a | b | c}", 12, seed=seed) for seed in range(6)}
    assert len(orders) > 3
    for order in orders:
        assert all(sorted(order[at : at + 3]) == list("abc") for at in range(0, 12, 3))
        assert all(order[at] != order[at + 1] for at in range(11))


def test_a_shuffle_moves_no_die(play):
    story = "# A\n{}\n@check lore vs 4\n* Go -> A"
    assert play(story.format("{shuffle: a | b}")).state.dice == play(story.format("a")).state.dice


def test_a_label_that_has_been_said_once_is_gone(play):
    game = play("# A\n* {once: Wave} -> A\n* {sequence: Go | Go on} -> A")
    assert (game.labels, game.choose("Go").labels, game.choose("Go on").labels) == (
        ["Wave", "Go"], ["Go on"], ["Go on"],
    )  # fmt: skip


@pytest.mark.parametrize(("pronouns", "verb"), [("They/them/their", "are"), ("she/her/her", "is")])
def test_a_plural_hero(play, pronouns, verb):
    hero = replace(make_hero(), bio=Bio(pronouns=pronouns))
    assert play("# A\n{if hero.plural: are | is}\n* Go -> A", hero=hero).text == [verb]


def test_a_remainder_by_nothing_is_a_fault_on_its_line(play):
    with pytest.raises(ContentError, match="line 3: This divides by zero"):
        play("@var n = 0\n# A\n{5 % n}\n* Go -> A")


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("Yew bow", "You raise your {hero.weapon}.", "You raise your yew bow."),
        ("Yew bow", "Your {if yes: *{hero.weapon}*} creaks.", "Your yew bow creaks."),
        ("Yew bow", "{hero.weapon}. {hero.weapon}. Kit: {hero.weapon}", "Yew bow. Yew bow. Kit: Yew bow"),
        ("Yew bow", "Your {hero.Weapon}.", "Your Yew bow."),
        ("Old Faithful", "You raise {hero.weapon}.", "You raise Old Faithful."),
    ],
)
def test_a_weapon_drops_its_capital_in_mid_sentence(play, name, text, told):
    assert told in play(f"# A\n{text}\n@end other", hero=make_hero(weapon="light", weapon_name=name)).text


@pytest.mark.parametrize(
    ("one", "many"), [("inch", "inches"), ("ruby", "rubies"), ("loaf", "loaves"), ("penny", "pence")]
)
def test_a_price_of_one_is_paid_from_its_plural(play, one, many):
    game = play(f"@var {many} = 3\n# A\n* Pay\n  @costs 1 {one}\n  @end other").choose("Pay")
    assert game.state.variables[many] == 2
