import subprocess
import sys
from random import Random

import pygame
import pytest

from game.views.narration.passages import Rolled
from tests.support.games import FERRY
from tests.support.window import Keyboard, Mouse, either, opened, play_to_the_end, the_hero

SEED = 6  # with it, the first adventure has a fight and ends in a victory
FIGHT = "# A\n@fight brute\n@end victory"


@either
def test_from_the_title_through_both_adventures_and_the_advancement_between(hands):
    luck = Random(SEED)
    with opened(hands, seed=SEED) as you:
        for label in ("Play", "Dunstan Pike", "The Goose Assize"):
            you.press(label)
        assert play_to_the_end(you, luck) == {"Story", "Fight"}
        assert the_hero().points == 3
        for label in (
            "Spend advancement points",
            "Raise Brawling to +3",
            "Disarm: twice",
            "Confirm",
            "Go on to The Upland Names",
        ):
            you.press(label)
        hero = you.app.screen.session.game.state.hero
        assert (hero.sheet.specialisms[0].bonus, hero.points, len(hero.adventures)) == (3, 0, 1)
        assert hero.upgrades == (("melee", "twice"),)
        play_to_the_end(you, luck)
    assert [each.id for each in the_hero().adventures] == ["the-goose-assize", "the-upland-names"]


def test_after_a_restart_the_same_hero_spends_their_points_and_goes_on():
    with opened(seed=SEED) as you:
        for label in ("Play", "Dunstan Pike", "The Goose Assize"):
            you.press(label)
        play_to_the_end(you, Random(SEED))
        you.send(pygame.QUIT)
        assert you.screen is None
    with opened() as you:
        you.key(pygame.K_RETURN)
        you.key(pygame.K_RETURN)
        for label in (
            "Spend advancement points",
            "Learn Counselling",
            "Undo",
            "Invent your own",
            "magic",
            "Take it",
            "Gust",
            "Ward",
        ):
            you.press(label)
        assert the_hero().points == 3
        you.press("Confirm")
        you.key(pygame.K_RETURN)
        game = you.app.screen.session.game
        assert (game.world.scenario.id, game.state.hero) == ("the-upland-names", the_hero())
        assert game.state.hero.sheet.specialisms[-1].skills == ("magic",)


def test_asking_for_a_name_puts_the_cursor_there_and_stops_when_one_is_typed():
    def asks():
        return any("needs a name" in each.text for each in you.app.last_drawn.written)

    with opened() as you:
        for label in ("Make a hero", "Next", "Fencing", "Detection", "Climbing", "Next", "Next"):
            you.press(label)
        assert asks()
        you.type("Wren")
        assert you.app.screen.fields["name"].text == "Wren" and not asks()


@either
def test_making_a_hero(hands, drawn):
    with opened(hands) as you:
        for label in ("Make a hero", "action d6", "Next", "Next"):
            you.press(label)
        assert "Hits are Action and Wits together: 6 + 10 = 16." in drawn
        assert "A hero has three specialisms. Choose 3 more." in drawn
        for label in ("Swindling", "Gossip", "Accounting", "Invent your own"):
            you.press(label)
        assert any("Swindling already covers streetwise" in line for line in drawn)
        if hands is Keyboard:
            you.type("Cat burglarx")
            you.key(pygame.K_BACKSPACE)
        for label in ("stealth", "sleight", "Take it", "Next"):
            you.press(label)
        if hands is Keyboard:
            you.type("Zoë 2 {x}")
        for label in ("Suggest", "she", "Choose a face", "ranger", "Next", "Sling", "Long axe", "Done"):
            you.press(label)
        assert you.screen == "Library"
    hero = the_hero()
    assert (hero.sheet.action, hero.sheet.wits, hero.sheet.ego, hero.weapon.name) == (6, 10, 8, "Sling")
    assert (hero.bio.pronouns, hero.face, bool(hero.name and hero.bio.career)) == (
        "she/her/her",
        "ranger",
        True,
    )
    assert [each.skills for each in hero.sheet.specialisms][1:] == [("commerce",), ("stealth", "sleight")]
    if hands is Keyboard:
        assert (hero.name, hero.sheet.specialisms[2].name) == ("Zoë 2 {x}", "Cat burglar")


def test_picking_a_ready_made_hero_twice_stores_one():
    with opened() as you:
        for label in ("Play", "new Osk", "Back", "new Osk"):
            you.press(label)
    assert the_hero().name == "Osk"


def test_three_presses_of_enter_reach_the_first_choice():
    with opened() as you:
        for _ in range(3):
            you.key(pygame.K_RETURN)
        assert (you.screen, you.app.screen.choosing) == ("Story", True)


def test_the_odds_are_shown_and_the_dice_tumble_before_the_sum_and_any_key_skips_that(drawn):
    with opened(story=FERRY, dice=(8, 1)) as you:
        assert {"56%", "You are a coin short"} <= set(drawn)
        you.key(pygame.K_3, wait=False)
        assert isinstance(you.app.screen.playback.page.entries[-1], Rolled)
        assert not any(line.startswith(("Success", "Nobody looks")) for line in drawn)
        you.key(pygame.K_1, wait=False)
        assert (you.screen, you.labels, "Success" in drawn) == ("Story", ["The end"], True)


def test_holding_enter_takes_one_choice(write):
    with opened(story=write("# A\n* Again -> A")) as you:
        for _ in range(5):
            you.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r")
        assert you.app.screen.session.game.state.visits == {"a": 2}


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (2560, 1440)])
def test_a_long_scene_is_paged_and_no_word_is_passed_over(write, drawn, size):
    words = [f"w{n}" for n in range(700)]
    choices = "".join(f"* Choice {n} -> A\n" for n in range(20))
    with opened(Mouse, story=write(f"# A\n{' '.join(words)}\n{choices}")) as you:
        you.app.display.window.size = size
        drawn.clear()
        you.send(pygame.WINDOWRESIZED)
        while you.labels == ["Read on"]:
            you.press("Read on")
        assert set(words) <= set(" ".join(drawn).split())
        you.press("Choice 19")
        assert you.app.screen.session.game.state.visits == {"a": 2}


@either
def test_the_sheet_and_the_menu(hands, drawn):
    with opened(hands, story=FERRY) as you:
        you.press("Talk to the widow mending nets")
        you.press("Sheet")
        assert "Worn smooth. It was somebody’s fare once." in drawn
        for label in ("Back", "Menu", "Back to the story", "Menu", "Leave this adventure"):
            you.press(label)
        assert you.screen == "Library"


def test_a_broken_scenario_and_a_broken_hero_say_where_and_why(write, drawn):
    write("# A\n-> Nowhere", "home/scenarios/broken/a.story")
    write('{\n"format": 1,\n', "home/heroes/torn.json")
    with opened() as you:
        for label in ("Play", "A hero that cannot be read", "Close", "Osk", "broken"):
            you.press(label)
        text = "".join(drawn).replace(" ", "")
        for told in ("torn.json, line 3", "is damaged", "a.story, line 2", "no scene called ‘Nowhere’"):
            assert told.replace(" ", "") in text
        you.press("Close")
        you.press("The Goose Assize")
        assert you.screen == "Story"


def test_a_fault_in_play_is_shown_and_the_game_goes_on(write):
    with opened(story=write("# A\n* Break\n  @return\n* Leave\n  @end other")) as you:
        you.press("Break")
        assert you.screen == "Problems"
        for label in ("Close", "Leave", "The end", "Keep this hero"):
            you.press(label)
    assert the_hero().points == 2


@pytest.mark.parametrize("driver", ["dummy", "no such device"])
def test_with_no_sound_device_or_a_bad_sound_or_picture_it_plays_on(write, monkeypatch, driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    write("not a sound", "bell.wav")
    write("not a picture", "door.png")
    with opened(story=write("# A\n@sound bell.wav\n@image door.png: A door\n* Knock -> A")) as you:
        you.press("Knock")
        assert you.app.screen.session.game.state.visits == {"a": 2}


def test_a_picture_is_drawn(write, tmp_path):
    picture = pygame.Surface((40, 30))
    picture.fill("green")
    pygame.image.save(picture, tmp_path / "door.png")
    with opened(story=write("# A\n@image door.png: A door\n* Knock -> A")) as you:
        you.app.frame(1)  # It fades in.
        red, green, *_ = you.app.display.surface.get_at((940, 230))
        assert red < 10 < 240 < green


def test_the_title_comes_up_without_the_engine_or_the_story_reader():
    probe = (
        "import sys; from game.frontends.window.app import App; from game.cli import main\n"
        "App.run = lambda app: (app.frame(0), print(*sys.modules)); main([])"
    )
    run = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True)
    loaded = run.stdout.split()
    assert "game.frontends.window.screens.menus.title" in loaded
    assert "game.engine.step" not in loaded and "game.compiler" not in loaded
