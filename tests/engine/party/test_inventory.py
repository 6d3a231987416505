import pytest

from game.engine.commands import Equip, UseItem
from game.errors import NotAllowed
from tests.support.games import MISS, make_hero, make_simu_hero, terms, turn

RESOURCES = ["resources=on"]
STORE = """
    @item Salve: consumable, heals 4
    @item Sabre: medium weapon
    @item Maul: heavy weapon
    @item Jack: light armour
    # A
    @give Salve
    @give Maul
    @give Jack
    @hurt 5
    * Take the sabre
      @give Sabre
    * Lose the sabre
      @take Sabre
    * Fight
      @fight brute
    @if has Salve
      * Share the salve
    @else
      * Lick the jar
    @again
"""


def armed(game):
    return turn(game.game)["gear"]["melee"]


def test_the_best_allowed_gear_is_used_unless_the_player_picks(play):
    game = play(STORE, hero=make_hero(weapon="light", weapon_name="Knife"), rules=["order=table"])
    assert [armed(game), armed(game.choose("Take the sabre")), armed(game.do("Equip Knife"))] == [
        "Knife",
        "Sabre",
        "Knife",
    ]
    game.do("Put away Jack").choose("Fight", "Guard")
    assert terms(game.option("Attack the brute").plan.actor)["Knife"] == 1
    assert turn(game.game)["gear"]["armour"] is None


def test_a_pick_that_is_lost_gives_way_to_the_best(play):
    game = play(STORE, hero=make_hero(dice=(10, 8, 6))).choose("Take the sabre").do("Equip Sabre")
    assert (armed(game), armed(game.choose("Lose the sabre"))) == ("Sabre", "Maul")


def test_gear_past_the_limit_is_carried_with_the_reason(play):
    game = play(STORE)
    before = game.state
    assert "a d8 allows only light and medium" in game.sheet["Equip Maul"].barred
    with pytest.raises(NotAllowed, match="Gear is limited by the Action die"):
        game.game.take(Equip("melee", "maul"))
    assert (game.state, armed(game), "maul" in before.pack) == (before, None, True)
    assert (
        armed(play(STORE, rules=["gear-limits=off"])) == armed(play(STORE, hero=make_simu_hero())) == "Maul"
    )


def test_an_item_is_used_from_the_sheet_and_the_choices_keep_up(play):
    game = play(STORE)
    assert game.labels[-1] == "Share the salve"
    assert (game.do("Use Salve").standing().left, game.labels[3:]) == (17, ["Lick the jar"])


def test_a_choice_whose_if_has_changed_for_other_reasons_stays(play):
    story = "@var met = no\n@item Pie: consumable, heals 2\n# A\n@give Pie\n@hurt 2\n"
    story += "* Wait -> A\n@if not met\n  @set met = yes\n  * Say hello -> A\n@end other"
    assert play(story).do("Use Pie").labels == ["Wait", "Say hello"]


def test_the_pack_cannot_shut_the_only_way_on(play):
    game = play(
        "@item Pie: consumable, heals 2\n# A\n@give Pie\n@hurt 2\n* Pay\n  @needs has Pie\n  @end other"
    )
    assert "no way on" in game.sheet["Use Pie"].barred
    with pytest.raises(NotAllowed):
        game.game.take(UseItem("pie"))


def test_the_sheet_is_shut_in_a_fight(play):
    game = play(STORE, rules=["order=table"]).choose("Fight")
    assert game.sheet == {}
    with pytest.raises(NotAllowed):
        game.game.take(Equip("armour", None))


@pytest.mark.parametrize(("rules", "face", "left"), [(RESOURCES, 1, 1), (RESOURCES, 2, 2), ([], 6, 1)])
def test_a_one_on_the_usage_die_empties_a_consumable(play, rules, face, left):
    game = play(
        "@item Torch: consumable\n# A\n@give Torch\n@give Torch\n@use Torch\n@end other",
        rules=rules,
        dice=[face],
    )
    assert game.state.pack == {"torch": left}


def test_the_chance_on_a_choice_allows_for_a_usage_die(play):
    story = "@item Oil: consumable\n# A\n@give Oil\n"
    story += "* Go\n  @use Oil\n  @check action vs 7, +2 if has Oil\n@end other"
    assert float(play(story, rules=RESOURCES).option("Go").chance) == pytest.approx(
        5 / 6 * 1 / 2 + 1 / 6 * 1 / 4
    )


@pytest.mark.parametrize(
    ("rules", "action", "kept"),
    [(RESOURCES, "Shoot", False), (RESOURCES, "Outwit", True), ([], "Shoot", True)],
)
def test_ammunition_rolls_once_after_a_fight_in_which_it_was_used(plain_fight, rules, action, kept):
    above, blocks = "@item Arrows: ammunition\n# A\n@give Arrows", "* On\n  @fight brute\n@end other"
    dice = [1, 6, *MISS, 8, 1, 1]
    game = plain_fight(
        "minion", "@..1", above, blocks, hero=make_hero(weapon="light ranged"), rules=rules, dice=dice
    )
    game.choose(f"{action} the minion", f"{action} the minion")
    assert ("arrows" in game.state.pack, game.state.dice.given) == (kept, (1,) * kept)
    assert ("Shoot the brute" in game.choose("On").labels) == kept


def test_a_thrown_weapon_is_its_own_ammunition(fight):
    above = "@item Darts: medium ranged weapon, ammunition\n# A\n@give Darts"
    game = fight(
        "minion",
        "@..1",
        above,
        "@fight brute\n@end other",
        hero=make_hero(weapon="light ranged"),
        rules=RESOURCES,
        dice=[8, 1, 1],
    )
    game.choose("Shoot the minion")
    assert (game.state.pack, terms(game.option("Shoot the brute").plan.actor)) == (
        {},
        {"light ranged weapon": 1},
    )


@pytest.mark.parametrize(
    ("rules", "face", "left"), [([], 6, {}), (RESOURCES, 1, {}), (RESOURCES, 2, {"bomb": 1})]
)
def test_a_consumable_weapon_is_used_up(fight, rules, face, left):
    above = "@item Bomb: medium ranged weapon, consumable\n# A\n@give Bomb"
    game = fight("minion", "@..1", above, rules=rules, dice=[8, 1, face])
    assert game.choose("Shoot the minion").state.pack == left


@pytest.mark.parametrize(("then", "shoots"), [("", False), ("@give Arrows", True), ("@give Pistol", True)])
def test_only_the_weapon_that_lost_its_ammunition_is_dry(fight, then, shoots):
    above = "@item Arrows: ammunition\n@item Pistol: medium ranged weapon\n"
    above += f"# A\n@give Arrows\n@take Arrows\n{then}"
    game = fight("minion", "@..1", above, hero=make_hero(weapon="light ranged"))
    assert ("Shoot the minion" in game.labels) == shoots
