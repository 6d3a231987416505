"""The optional rules, the pack, companions and SIMU, through the real loop."""

from random import Random

import pygame
from msgspec.structs import replace

from game.session.menus import settings_file
from game.views.menus.rulebook import chapters
from game.views.menus.settings import Settings
from tests.support.games import FERRY, make_simu_hero
from tests.support.paths import FIXTURES
from tests.support.window import Mouse, either, opened, play_to_the_end, the_hero

GAUNTLET = FIXTURES / "gauntlet.story"


@either
def test_a_simu_hero_is_made_plays_and_advances(hands, drawn):
    with opened(hands) as you:
        for label in ("Make a hero", "SIMU", "body 3 dice", "Next", "Heave", "Lift", "Next"):
            you.press(label)
        assert "A hero has four traits. Choose 2 more." in drawn
        for label in (
            "Sway",
            "Recall",
            "Bond",
            "Next",
            "Gust",
            "Ward",
            "Next",
            "Suggest",
            "Next",
            "Long axe",
            "Done",
            "The Goose Assize",
        ):
            you.press(label)
        assert "Consequences 0" in drawn
        play_to_the_end(you, Random(1))
        you.app.screen.ending.player.change(lambda hero: replace(hero, points=3))
        you.send(pygame.WINDOWEXPOSED)
        for label in ("Spend advancement points", "Learn Slip", "Confirm"):
            you.press(label)
    sheet = the_hero().sheet
    assert (sheet.body, sheet.mind, sheet.held) == (3, 2, ("Heave", "Lift", "Sway", "Recall", "Slip"))


@either
def test_settings_are_kept_and_fix_the_rules_when_a_game_starts(hands):
    with opened(hands) as you:
        for label in ("Settings", "Narrator points", "Style", "Style"):
            you.press(label)
    assert settings_file.load([]).rules == {"narrator-points": "off", "style": "deadly"}
    with opened(hands, story=FERRY) as you:
        for label in ("Menu", "Settings", "Narrator points"):
            you.press(label)
        assert you.find("Turn order").action is None
        you.press("Back")
        you.press("Back to the story")
        switches = you.app.screen.session.game.world.rules.switches
        assert (switches.narrator_points, switches.style, switches.order) == (False, "deadly", "table")


@either
def test_own_dice_are_turned_on_in_mid_game_and_a_slip_is_taken_back(hands, drawn):
    with opened(hands, story=FERRY) as you:
        for label in ("Menu", "Settings", "Roll your own dice", "Back", "back", "Slip aboard under the nets"):
            you.press(label)
        you.key(pygame.K_9)
        assert "A d8 has the faces 1 to 8, so it cannot show 9." in drawn
        for label in ("face 1", "Take one back", "face 8", "face 2"):
            you.press(label)
        assert you.app.screen.view.ending.title == "Across"


def test_a_large_die_is_typed_and_the_game_can_be_left_to_roll(write):
    settings_file.store(Settings(own_dice=True))
    with opened(story=write("# A\n@hurt d20\n@check action vs 2\n@end other")) as you:
        you.type("12")
        you.key(pygame.K_RETURN)
        game = you.app.screen.session.game
        assert game.world.rules.health_of(game.state.party, "hero").left == 6
        you.key(pygame.K_r)
        assert game.state.mode != "dice"


def test_a_narrator_point_is_declined_with_one_key():
    with opened(story=FERRY, dice=(1, 6)) as you:
        you.key(pygame.K_3)
        assert you.labels == ["Accept the failure", "Spend a point: make it a success"]
        you.key(pygame.K_RETURN)
        assert you.app.screen.session.game.state.mode == "fight"


@either
def test_the_pack_and_companions_from_the_sheet(hands, drawn):
    with opened(hands, story=GAUNTLET, dice=(1, 5, 3, 6)) as you:
        for label in ("Whistle", "Climb", "Accept the failure", "Sheet", "Use Salve", "Put away Sling"):
            you.press(label)
        for label in ("Spend a point: find Rope", "Give your companions orders", "Fern"):
            you.press(label)
        assert "shooting +2" in drawn
        state = you.app.screen.session.game.state
        assert (state.party["hero"].left, state.picked, state.orders) == (16, {"ranged": None}, True)
        for label in ("Back", "Duel", "Guard"):
            you.press(label)
        assert "FERN'S TURN" in drawn


def test_a_roll_explains_itself_before_and_after(drawn):
    with opened(Mouse, story=GAUNTLET, hero=make_simu_hero(), dice=(6, 1, 5, 3, 3, 3, 3)) as you:
        you.press("panel")
        assert {"Body", "2 dice", "Lift", "+1 die", "wet stone", "Ahead or behind by"} <= set(drawn)
        for label in ("Close", "Climb"):
            you.press(label)
        drawn.clear()
        you.click(next(target for target in you.targets if target.key.startswith("roll ")).box)
        assert "a 1 cancels a 6" in " ".join(drawn)


def test_every_word_of_the_rulebook_is_drawn(drawn):
    with opened() as you:
        you.press("Rulebook")
        for chapter in chapters():
            drawn.clear()
            you.press(chapter.title)
            you.key(pygame.K_PAGEDOWN)
            shown = " ".join(drawn).replace("’", "'")
            assert all(word in shown for rule in chapter.rules for word in rule.text.split())
