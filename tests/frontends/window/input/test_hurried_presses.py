"""A press that is only hurrying on never ends the game."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.engine.commands import Choose
from game.session.lookahead.ending_risk import could_end_game
from tests.support.games import make_hero, make_simu_hero
from tests.support.tour import furnish
from tests.support.window import opened

PAGES = "\n\n".join(["The stair goes down, and it is a long way to the bottom of it. " * 5] * 9)
CLIFF = f"# Top\n* Down -> Edge\n# Edge\n{PAGES}\n* Jump\n  @end defeat\n* Turn back -> Top\n"
HOPELESS = "# A\n@fight 3 x brute\n@won\n  @end victory\n@lost\n  @end defeat\n"


def key(code):
    return [pygame.Event(kind, key=code, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def click(you):
    first = next((each for each in you.targets if each.focusable and each.visible), None)
    # The foot of the list is where "Read on" is, and the pointer stays there.
    box = first.scroll.box if first and first.scroll else pygame.FRect(300, 600, 1, 92)
    return [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, box.bottom - 15), button=pygame.BUTTON_LEFT)]


def pad(_):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [pygame.Event(kind, button=pygame.CONTROLLER_BUTTON_A) for kind in kinds]


PRESSES = {
    "1": lambda _: key(pygame.K_1),
    "enter": lambda _: key(pygame.K_RETURN),
    "space": lambda _: key(pygame.K_SPACE),
    "click": click,
    "pad": pad,
}


def hurry(you, press, times, gap=0.3):
    for _ in range(times):
        you.app.frame(gap, *press(you))


def on_screen(you):
    return " ".join(each.text for each in you.app.last_drawn.written)


@pytest.mark.parametrize("name", PRESSES)
@pytest.mark.parametrize("gap", [0.05, 1.2])
def test_tapping_reads_on_and_stops_at_an_ending(write, name, gap):
    with opened(story=write(CLIFF.replace("* Turn back -> Top\n", ""))) as you:
        game = you.app.screen.session.game
        hurry(you, PRESSES[name], 20, gap)
        assert (game.state.ending, you.labels) == (None, ["Jump"])
        assert "The game could end here" in on_screen(you)
        you.app.frame(2, *PRESSES[name](you))
        assert game.state.ending
        hurry(you, PRESSES[name], 10, gap)
        assert (you.screen, you.labels) == ("Story", ["The end"])


def test_a_key_that_was_held_and_is_pressed_again_is_still_hurrying(write):
    with opened(story=write("# A\n* On -> B\n# B\n* Jump\n  @end defeat")) as you:
        down, up = key(pygame.K_1)
        hurry(you, lambda _: [down], 40, 0.1)
        you.app.frame(0.1, up, down)
        assert you.labels == ["Jump"]


@pytest.mark.parametrize("keys", [[pygame.K_2], [pygame.K_DOWN, pygame.K_RETURN]])
def test_another_key_or_moving_to_the_choice_takes_it_at_once(write, keys):
    with opened(story=write("# A\n* Wait -> A\n* Jump\n  @end defeat")) as you:
        hurry(you, PRESSES["1"], 3)
        assert len(you.app.screen.session.game.history.steps) == 4
        for each in keys:
            you.app.frame(0.1, *key(each))
        assert you.app.screen.session.game.state.ending


def test_a_press_that_is_late_for_skipping_the_dice_takes_nothing(write):
    story = "# A\n* Try\n  @check stealth vs medium\n  -> B\n# B\n* Wait -> B\n* Jump\n  @end defeat"
    with opened(story=write(story), dice=(8,)) as you:
        you.key(pygame.K_1, wait=False)
        while you.app.screen.playback.busy:
            you.app.frame(0.05)
        you.app.frame(0.1, *key(pygame.K_2))
        assert you.labels == ["Wait", "Jump"]


@pytest.mark.parametrize(
    ("hero", "own_dice"), [(make_hero, False), (make_hero, True), (make_simu_hero, False)]
)
def test_no_mixture_of_hurried_presses_loses_a_fight(write, hero, own_dice):
    luck = Random(1)
    with opened(story=write("# Z\n* In -> A\n" + HOPELESS), hero=hero()) as you:
        you.app.player_settings.values = replace(you.app.settings, own_dice=own_dice)
        game, presses = (
            you.app.screen.session.game,
            [PRESSES[name] for name in ("1", "enter", "space", "pad")],
        )
        for _ in range(400):
            you.app.frame(luck.uniform(0.05, 1), *luck.choice(presses)(you))
            if "The game could end here" in on_screen(you):
                break
        hurry(you, PRESSES["1"], 10)
        assert game.state.fight
        assert not game.state.ending
        assert "The game could end here" in on_screen(you)


def test_one_is_never_the_key_for_falling_however_slowly_it_is_pressed(write):
    with opened(story=write(HOPELESS.replace("3 x brute", "6 x soldier"))) as you:
        game = you.app.screen.session.game
        for _ in range(100):
            if you.app.screen.view.felling_blow:
                break
            you.press("Let the blow land" if "Let the blow land" in you.labels else you.labels[0])
        points = game.state.points
        assert you.find("Let the blow land").hotkey == "2"
        you.key(pygame.K_1)
        assert game.state.points == points - 1


def test_a_held_arrow_stops_before_a_place_that_ends_the_game():
    story = furnish() / "quay.story"
    story.write_text("# Town\n@explore town.tmx\n# Quay\n@end defeat\n", encoding="utf-8")
    with opened(story=story.parent) as you:
        game = you.app.screen.session.game
        for way in [pygame.K_RIGHT] * 3 + [pygame.K_UP] * 4:
            you.key(way)
        hurry(you, lambda _: key(pygame.K_LEFT)[:1], 10, 0.035)
        assert (game.state.ending, you.app.screen.explorer.trail.square) == (None, (2, 1))
        you.send(pygame.KEYUP, key=pygame.K_LEFT, mod=0)
        you.wait()
        you.key(pygame.K_LEFT)
        assert game.state.ending


def test_enter_pressed_twice_at_the_open_table_does_not_kill(write):
    write('{"format": 1, "rules": {"style": "deadly"}}', "home/settings.json")
    with opened() as you:
        for label in ("The open table", "Ilsa Thorne"):
            you.press(label)
        table = you.app.screen.session.game
        you.press("Hits")
        you.type("99")
        hurry(you, PRESSES["enter"], 2)
        assert not table.state.ending
        you.wait()
        you.press("Take harm")
        assert table.state.ending


def test_being_held_back_does_not_foretell_the_roll(play):
    story = "# A\n* Leap\n  @check stealth vs medium\n  @success\n    -> A\n  @failure\n    @end defeat"
    for face in (1, 8):
        game = play(story, dice=[face]).game
        assert isinstance(command := game.options[0].command, Choose)
        assert could_end_game(game.world, game.state, command)
