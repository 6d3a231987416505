"""Keys under Num Lock, modifiers, other layouts and input methods. The events are those that X11 sends."""

import sys

import pygame
import pytest

from tests.support.window import opened

NINE = "@var n = 0\n# A\n" + "".join(f"* Choice {n}\n  @set n = {n}\n  -> A\n" for n in range(1, 10))
CTRL, SHIFT, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_RALT


def strike(you, key, scancode=0, mod=0, text=""):
    fields = {"key": key, "scancode": scancode, "mod": mod, "unicode": ""}
    typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
    you.app.frame(0, pygame.Event(pygame.KEYDOWN, fields), *typed, pygame.Event(pygame.KEYUP, fields))
    you.wait()


def chosen(you):
    return you.app.screens[2].session.game.state.variables["n"]


def open_a_field(you):
    for label in ("Menu", "Save by name"):
        you.press(label)
    return you.app.screen.field


@pytest.fixture
def you(write):
    with opened(story=write(NINE)) as you:
        yield you


@pytest.mark.parametrize(
    ("system", "mod", "focus", "taken"),
    [
        ("linux", 0, "option 1", 0),
        ("linux", pygame.KMOD_NUM | SHIFT, "option 1", 0),
        ("linux", pygame.KMOD_NUM, "option 0", 2),
        ("darwin", 0, "option 0", 2),
    ],
)
def test_keypad_two_is_down_or_a_digit(you, monkeypatch, system, mod, focus, taken):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        strike(you, pygame.K_KP_2, pygame.KSCAN_KP_2, mod)
    assert (you.app.screen.controls.focus, chosen(you)) == (focus, taken)


def test_the_keypad_moves_and_erases_in_a_field(you):
    field = open_a_field(you)
    field.set("abc")
    for key in (pygame.K_KP_7, pygame.K_KP_6, pygame.K_KP_PERIOD):
        strike(you, key)
    assert field.text == "ac"


@pytest.mark.parametrize("mod", [CTRL, pygame.KMOD_LALT, pygame.KMOD_LMETA, ALT_GR, CTRL | ALT_GR])
def test_a_modified_key_presses_nothing(you, mod):
    for key in (pygame.K_RETURN, pygame.K_SPACE, pygame.K_2, pygame.K_v, pygame.K_c, pygame.K_ESCAPE):
        strike(you, key, mod=mod)
        assert (you.screen, chosen(you), you.app.settings.voice) == ("Story", 0, False)


def test_french_digits_work_with_shift_or_without_and_altgr_types(you):
    for mod, digit in ((0, 3), (SHIFT, 7), (pygame.KMOD_CAPS, 6)):
        strike(you, pygame.K_0 + digit, pygame.KSCAN_1 + digit - 1, mod)
        assert chosen(you) == digit
    (field := open_a_field(you)).set("")
    for mod in (ALT_GR, CTRL | ALT_GR):
        strike(you, pygame.K_0, pygame.KSCAN_0, mod, "@")
    assert field.text == "@@"


@pytest.mark.parametrize(("key", "scancode"), [(",", pygame.KSCAN_M), ("ß", pygame.KSCAN_MINUS)])
def test_the_question_mark_is_found_though_no_text_is_taken(you, key, scancode):
    strike(you, ord(key), scancode, SHIFT)
    assert you.screen == "Keys"


def test_the_russian_question_mark_is_not_a_seven(you, monkeypatch):
    monkeypatch.setattr("game.frontends.window.input.keyboard._layout_has", lambda letter: letter == "ю")
    strike(you, pygame.K_7, pygame.KSCAN_7, SHIFT)
    assert (you.screen, chosen(you)) == ("Keys", 0)


@pytest.mark.parametrize("letter", "сψבؤแ")
def test_a_letter_that_is_not_latin_counts_by_its_place(you, letter):
    for screen in ("Sheet", "Story"):
        strike(you, ord(letter), pygame.KSCAN_C)
        assert you.screen == screen


def test_a_latin_letter_counts_by_its_name(you):
    strike(you, ord("ç"), pygame.KSCAN_C)
    assert you.screen == "Story"
    strike(you, pygame.K_j, pygame.KSCAN_C)  # as in Dvorak
    assert you.screen == "Journal"


def test_a_held_russian_letter_acts_once(you):
    for _ in range(4):
        you.send(pygame.KEYDOWN, key=ord("с"), scancode=pygame.KSCAN_C, mod=0, unicode="")
    assert you.screen == "Sheet"


def test_the_clipboard_works_under_a_russian_layout(you, monkeypatch):
    board = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", board.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: board[-1])
    (field := open_a_field(you)).set("да")
    places = {"ф": pygame.KSCAN_A, "с": pygame.KSCAN_C, "ч": pygame.KSCAN_X, "м": pygame.KSCAN_V}
    for letter in "фсммфчмм":
        strike(you, ord(letter), places[letter], CTRL, letter)
    assert (field.text, board) == ("дададада", ["", "да", "дада"])


def test_text_is_taken_only_while_a_field_has_the_focus(write, monkeypatch):
    taking = [True]  # as SDL starts
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: taking.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: taking.append(False))
    with opened(story=write(NINE)) as you:
        assert not taking[-1]
        taking.clear()
        you.send(pygame.WINDOWFOCUSGAINED)
        assert taking == [False]
        field = open_a_field(you)
        assert taking[-1]
        you.send(pygame.TEXTEDITING, text="ni", start=2, length=0)
        you.click(you.find("Cancel").box)
        assert (taking[-1], field.composing) == (False, "")
