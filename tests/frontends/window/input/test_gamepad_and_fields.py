"""The gamepad, and text fields."""

from random import Random

import pygame
import pytest

from game.frontends.window.input.gamepad import Gamepad
from tests.support.window import Mouse, Pad, opened, play_to_the_end, the_hero

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.mark.parametrize("hands", [Mouse, Pad])
def test_with_no_keyboard_a_hero_is_made_and_named_and_plays_to_an_ending(hands):
    with opened(hands) as you:
        for label in ("Make a hero", "Next", "Fencing", "Detection", "Accounting", "Next"):
            you.press(label)
        you.press("Name" if hands is Pad else "Name keys")
        for label in (
            "Z",
            "case",
            "ł",
            "case",
            "o",
            "x",
            "Erase",
            "Done",
            "Next",
            "Done",
            "The Goose Assize",
        ):
            you.press(label)
        for label in ("Journal", "Back"):
            you.press(label)
        play_to_the_end(you, Random(1))
    assert (the_hero().name, len(the_hero().adventures)) == ("Zło", 1)


def test_a_stick_is_one_push_until_it_is_let_go_and_repeats_when_it_is_held():
    pad = Gamepad()

    def pushed(*values):
        events = (
            pygame.Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=v)
            for v in values
        )
        return [each.key for event in events for each in pad.keys(event) if each.type == pygame.KEYDOWN]

    assert pushed(5000, 25000, 19000, 26000) == [pygame.K_DOWN]
    assert (pad.repeats(0.1), pad.repeats(0.3)[0].key) == ([], pygame.K_DOWN)
    assert (pushed(0), pad.repeats(1), pushed(-30000)) == ([], [], [pygame.K_UP])


@pytest.fixture
def typing(monkeypatch):
    board = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", board.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: board[-1])
    with opened() as you:
        for label in ("Play", "Import a hero"):
            you.press(label)
        yield you, you.app.screen.field, board


def test_selecting_cutting_and_pasting(typing):
    you, field, board = typing
    you.type("one two")
    for key, mod in (
        (pygame.K_LEFT, CTRL | SHIFT),
        (pygame.K_x, CTRL),
        (pygame.K_HOME, 0),
        (pygame.K_v, CTRL),
    ):
        you.key(key, mod)
    assert (field.text, board[-1]) == ("twoone ", "two")
    board.append("a\r\nb\0")
    you.key(pygame.K_a, CTRL)
    you.key(pygame.K_v, CTRL)
    assert (field.text, you.app.settings.voice) == ("a  b", False)


def test_a_drag_selects(typing):
    you, field, _ = typing
    you.type("one two three")
    y = you.app.screen.controls.focused.box.centery
    you.send(pygame.MOUSEBUTTONDOWN, pos=(field.x_of(4), y), button=1)
    you.send(pygame.MOUSEMOTION, pos=(field.x_of(7), y), buttons=(1, 0, 0))
    you.type("2")
    assert field.text == "one 2 three"


def test_an_input_method_shows_what_it_composes_and_keeps_enter_to_itself(typing, drawn):
    you, field, _ = typing
    you.send(pygame.TEXTEDITING, text="senlin", start=6, length=0)
    you.key(pygame.K_RETURN)
    assert ("senlin" in drawn, field.text, you.app.screen.complaint) == (True, "", "")
    you.send(pygame.TEXTINPUT, text="森林")
    assert (field.text, field.composing) == ("森林", "")
