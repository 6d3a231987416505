"""A forecast weighs all the luck that comes before its fight. Each is held against fights really played."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.engine.combat import turn_loop
from game.engine.commands import SetOrders
from game.engine.step_draft import Draft
from game.engine.story import choice_odds, interpreter
from game.rules.dice import Dice
from game.session.lookahead import forecasts
from game.views.narration.option_captions import caption
from game.views.narration.words import word_prospect
from tests.support.games import make_hero, make_simu_hero

WREN = make_hero(weapon="medium", armour="light")
STORY = """@ally Bram: nemesis
@var n = 0
# A
* Go
{luck}
  -> Fight
# Fight
@fight {foes}
@won
  @end victory: Won
@lost
  @end defeat: Lost
# Other
@fight minion
@won
  @end victory: Won
@lost
  @end defeat: Lost
# Clear
@end other: Clear
"""


def either(first, second):
    return f"@random\n  * a\n    {first}\n  * b\n    {second}"


def story(luck, foes="brute"):
    return STORY.format(luck="\n".join(f"  {line}" for line in luck.split("\n")), foes=foes)


def really_played(game, games=500):
    """The share of games that came to a fight or a defeat, and the share of those that were won."""
    endings = []
    for seed in range(games):
        draft = Draft(game.game.world, replace(game.state, dice=Dice(seed)), mute=True)
        interpreter.choose(draft, game.option("Go").command.key)
        interpreter.run(draft)
        if draft.state.fight:
            turn_loop.play_out(draft)
            interpreter.leave_fight(draft)
            interpreter.run(draft)
        endings.append(draft.state.ending.kind)
    fought = games - endings.count("other")
    return fought / games, endings.count("victory") / fought


def forecast_of(game):
    forecast = game.game.forecast(game.option("Go"))
    forecast.finish()
    return forecast


LUCK = {
    "a trap": (either("@hurt 16", "Safe."), "heroic"),
    "dice of harm": ("@hurt d20", "heroic"),
    "a companion": (either("@join Bram", "Alone."), "heroic"),
    "another fight": (either("-> Other", "On."), "heroic"),
    "no fight": (either("-> Clear", "@hurt 8"), "heroic"),
    "falling first": (either("@hurt 99", "Safe."), "deadly"),
    "a check on one side": (either("@check lore vs hard\n    @success\n      -> Clear", "On."), "heroic"),
    "too many ways": ("@heal 20d100\n" + either("@hurt 16", "Safe."), "heroic"),
}


@pytest.mark.parametrize(
    ("hero", "name"),
    [*((WREN, name) for name in LUCK), *((make_simu_hero(), name) for name in ("a trap", "another fight"))],
    ids=lambda value: getattr(value, "rules", value),
)
def test_a_forecast_agrees_with_the_fights_that_are_really_played(play, monkeypatch, hero, name):
    monkeypatch.setattr(forecasts, "FIGHTS", 500)  # With 200, chance alone would fail one case in 30.
    luck, style = LUCK[name]
    game = play(story(luck), hero=hero, rules=[f"style={style}"])
    fought, won = really_played(game)
    forecast = forecast_of(game)
    assert forecast.share == pytest.approx(won, abs=0.07)
    assert forecast.fight_chance == pytest.approx(fought, abs=0.06)


def test_the_order_in_which_luck_is_written_changes_nothing(play):
    orders = either("@hurt 16", "Safe."), either("Safe.", "@hurt 16")
    assert len({forecast_of(play(story(luck), hero=WREN)).share for luck in orders}) == 1


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a trap", "A fight with the brute"),
        ("another fight", "A fight with the brute or the minion"),
        ("no fight", "Perhaps a fight with the brute"),
        ("falling first", "A fight with the brute, unless you fall first"),
    ],
)
def test_a_choice_says_what_luck_may_bring(play, name, words):
    game = play(story(LUCK[name][0]), rules=[f"style={LUCK[name][1]}"])
    assert caption(game.game.world, game.state, game.option("Go")).detail == words


def test_a_fight_that_may_not_come_is_worded_with_its_chance():
    words = word_prospect("estimate", 0.3, Fraction(1, 2))
    assert words == "estimate: 50% to fight, and you win about 3 in 10 of those"


@pytest.mark.parametrize(
    ("luck", "foes", "style", "kind", "share"),
    [
        (either("@set n = 30", "@set n = 70"), "random n%", "heroic", "aim", 0.5),
        ("@hurt d4", "random even", "heroic", "aim", 0.7),
        (either("@hurt 99", "Safe."), "random even", "deadly", "estimate", 0.35),
        (either("-> Other", "On."), "random deadly", "heroic", "estimate", 0.65),
    ],
)
def test_generated_foes_are_weighed_by_their_aim_in_each_branch(play, luck, foes, style, kind, share):
    forecast = forecast_of(play(story(luck, foes), hero=WREN, rules=[f"style={style}"]))
    assert (forecast.kind, forecast.share) == (kind, pytest.approx(share, abs=0.02))


def test_a_branch_in_which_no_foe_is_feeble_enough_lowers_the_aim_to_a_ceiling(play):
    hero = make_hero(dice=(6, 8, 10))

    def forecast(luck):
        return forecast_of(play(story(luck, "random 95%"), hero=hero, rules=["tricks=off", "fights=plain"]))

    fresh, hurt, mixed = forecast("Safe."), forecast("@hurt 99"), forecast(either("@hurt 99", "Safe."))
    assert hurt.share < fresh.share - 0.2
    assert (mixed.kind, mixed.share) == ("ceiling", pytest.approx((fresh.share + hurt.share) / 2, abs=0.06))


def test_luck_that_can_bring_no_fight_is_not_followed_down_every_branch(play, monkeypatch):
    drafts = []
    monkeypatch.setattr(
        choice_odds, "Draft", lambda *given, **named: drafts.append(1) or Draft(*given, **named)
    )
    game = play(story("\n".join([either("One.", "Two.")] * 9 + ["-> Clear"])))
    assert game.option("Go").prospect is None and 0 < len(drafts) < 20


def test_a_fight_is_seen_past_a_call_and_a_return(play):
    text = story("@call Aside") + f"# Aside\n{either('@return', '-> Clear')}\n"
    assert forecast_of(play(text)).fight_chance == Fraction(1, 2)


def test_a_forecast_is_made_again_once_companions_take_orders(play):
    text = story("", "2 x brute").replace("nemesis", "schemer").replace("# A\n", "# A\n@join Bram\n")
    early, late = play(text, hero=WREN), play(text, hero=WREN)
    before = forecast_of(early).share
    for game in (early, late):
        game.game.take(SetOrders(True))
    assert forecast_of(early).share == forecast_of(late).share != before
