"""Themes, type, motion, sound, hidden odds and scrolling back."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.frontends.window.audio.sound_effects import Sounds
from game.frontends.window.render import fonts, text_wrapping, theme
from game.session.menus import settings_file
from game.story.text import Span, plain
from game.views.menus.settings import SETTINGS, Settings
from tests.support.games import FERRY
from tests.support.tour import LABEL, TONGUES
from tests.support.window import Keyboard, Mouse, either, opened


def change(you, **changes):
    you.app.change_settings(replace(you.app.settings, **changes))
    you.send(pygame.WINDOWEXPOSED)


def on_screen(you):
    return " ".join(each.text for each in you.app.last_drawn.written if each.area.colliderect(each.clip))


def contrast(one, other):
    def luminance(colour):
        parts = (part / 255 for part in pygame.Color(colour)[:3])
        linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return (
            sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05
        )

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize(("name", "least"), [("dark", 4.5), ("light", 4.5), ("high contrast", 7)])
def test_every_colour_of_text_stands_out_from_every_ground_that_it_is_set_on(name, least):
    words = (theme.TEXT, theme.MUTED, theme.FADED, theme.GOLD, theme.GOOD, theme.BAD)
    pairs = [(each, ground) for each in words for ground in (theme.BACKGROUND, theme.PANEL, theme.RAISED)]
    inks = (theme.INK, theme.FADED_INK, theme.BLOOD, theme.FRIEND)
    pairs += [(each, ground) for each in inks for ground in (theme.PAPER, theme.FLOOR)]
    ratios = {pair: contrast(*(theme.painted(each, name) for each in pair)) for pair in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}


@either
def test_a_setting_applies_at_once_and_is_kept(hands):
    with opened(hands) as you:
        for label in ("Settings", "Theme", "Typeface", "Text size", "Full screen", "Full screen"):
            you.press(label)
        assert you.app.display.surface.get_at((2, 300)) == pygame.Color(theme.PALETTES["light"]["background"])
        assert (you.app.canvas.scale, you.app.display.window.size) == (1.1, (1280, 720))
    assert settings_file.load([]) == Settings(theme="light", typeface="Atkinson Hyperlegible", text_size=110)


@pytest.mark.parametrize("typeface", SETTINGS["typeface"].values)
def test_four_scripts_have_no_empty_boxes_and_wrap_within_the_line(typeface):
    with opened():
        if fonts._fallback_font("渡", False, False) is None:
            pytest.skip("this system has no Chinese font")
        face = fonts.Face(typeface, False, False, 19)
        for letter in set(TONGUES) - set(" \n"):
            ((_, font),) = fonts.runs(letter, face)
            drawn, box = (
                pygame.image.tobytes(font.render(each, True, "black"), "RGBA") for each in (letter, "\u0378")
            )
            assert drawn != box, letter
        for width in range(120, 300, 7):
            lines = text_wrapping.wrap((Span(TONGUES),), face, width)
            assert "".join("".join(map(plain, lines)).split()) == "".join(TONGUES.split())
            assert all(sum(text_wrapping.measure(span, face) for span in line) <= width for line in lines)
            assert not any(plain(line).startswith(("，", "。", "”")) for line in lines)


@pytest.mark.parametrize("still", [False, True])
def test_reduce_motion_leaves_nothing_moving(write, still):
    with opened(story=write("# A\n* Go -> B\n# B\n@fight brute\n@end other"), dice=(8, 1, 8, 1)) as you:
        change(you, reduce_motion=still)
        for key in (pygame.K_1, pygame.K_g):
            you.key(key, wait=False)
            assert you.app.screen.update(0) != still
            you.wait()


def test_dice_pages_blows_and_endings_sound_at_the_volume(write, monkeypatch):
    heard, play = set(), Sounds.play
    monkeypatch.setattr(Sounds, "play", lambda self, *sound: heard.add(sound) or play(self, *sound))
    with opened(story=write("# A\n* Go -> B\n# B\n@fight minion\n@end other")) as you:
        while you.screen != "Ending":
            you.press(you.labels[0])
        volumes = [each.get_volume() for each in you.app.sounds._game_sounds.values()]
        assert volumes == pytest.approx([0.36] * 4, abs=0.01)
    assert heard == {(name,) for name in ("dice", "page", "blow", "ending")}


def test_hidden_odds_are_nowhere_on_the_page(write, drawn):
    story = write("# A\n* Sneak\n  @check stealth vs hard\n  @again\n* Fight\n  @fight brute\n  @end other")
    with opened(story=story) as you:
        odds = re.compile(r"%|\d (of|in) \d+\b(?! Hits)|stimate")
        assert any(map(odds.search, drawn))
        change(you, hide_odds=True)
        drawn.clear()
        for label in (
            "Explain the roll",
            "Close",
            "Sneak",
            "Explain the roll",
            "Close",
            "Sheet",
            "Back",
            "Fight",
        ):
            you.press(label)
            while you.app.screen.do_slow_work():
                pass
        assert [each for each in drawn if odds.search(each)] == []


def test_after_a_restart_the_page_scrolls_back_to_the_first_line(write):
    story = write("@var n = 0\n# A\n@set n += 1\nThis is page {n}.\n* On -> A", "home/scenarios/long.story")
    with opened(story=story) as you:
        for _ in range(130):
            you.app.screen.session.game.take(you.app.screen.session.game.options[0].command)
    with opened() as you:
        you.press("Continue")
        pages = set()
        for _ in range(80):
            pages |= set(map(int, re.findall(r"page (\d+)", on_screen(you))))
            you.key(pygame.K_PAGEUP)
        assert pages == set(range(1, 132))


def test_a_label_taller_than_its_list_can_be_read_to_its_end_by_the_keys(write):
    with opened(story=write(f"# A\n* {LABEL} Amen. -> A\n* Other -> A")) as you:
        you.app.display.window.size = (800, 600)
        change(you, text_size=200, typeface="OpenDyslexic")
        seen = ""
        while you.app.screen.controls.focus == "option 0":
            seen += on_screen(you)
            you.key(pygame.K_DOWN)
        assert "Amen." in seen


@either
@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_at_the_largest_text_the_ground_can_be_moved_on(write, hands, size):
    with opened(hands, story=write("# A\n@fight brute\n@end other")) as you:
        you.app.display.window.size = size
        change(you, text_size=200)
        you.press("Move")
        you.app.frame(1)  # for the camera
        x, y = you.app.screen.session.game.state.fight.hero.square
        if hands is Keyboard:
            you.key(pygame.K_RIGHT)
            you.key(pygame.K_RETURN)
        else:
            view = you.app.screen.board.view
            you.click(pygame.FRect(*(each * view._ratio for each in view.box_of((x + 1, y)))))
        you.press("Guard")
        assert you.app.screen.session.game.state.fight.hero.square == (x + 1, y)


def test_the_list_of_keys_presses_them_and_escape_always_goes_back():
    with opened(Mouse, story=FERRY) as you:
        you.key(pygame.K_SLASH, pygame.KMOD_SHIFT)
        assert {"Sheet", "Journal", "Rewind", "Explain the roll"} <= set(you.labels)
        you.press("Journal")
        screens = [you.screen]
        for key in (pygame.K_l, *[pygame.K_ESCAPE] * 4):
            you.key(key)
            screens.append(you.screen)
        assert screens == ["Journal", "Journal", "Journal", "Story", "Menu", "Story"]
