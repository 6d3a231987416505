"""The window among others: its size, its pixels, and the screensaver."""

import json
import os

import pygame
import pytest

from game.frontends.window import display
from game.session.menus import settings_file
from game.views.menus.settings import Settings
from tests.support.window import opened


def test_the_screensaver_and_the_compositor_are_left_alone():
    with opened():
        assert pygame.display.get_allow_screensaver()
        assert os.environ["SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR"] == "0"


class Retina(pygame.Window):
    """As SDL's window is on such a screen: it has two pixels to a point, but only if that is asked for."""

    def __init__(self, title, size, allow_high_dpi=False, **flags):
        super().__init__(title, size, **flags)
        self.pixels = pygame.Surface([each * (2 if allow_high_dpi else 1) for each in size])

    def get_surface(self):
        super().get_surface()
        return self.pixels


def test_a_scaled_screen_is_drawn_at_its_own_pixels_and_the_mouse_still_hits(monkeypatch):
    carets = []
    monkeypatch.setattr(pygame, "Window", Retina)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", carets.append)
    with opened() as you:
        assert (you.app.canvas.surface.size, you.app.canvas.scale) == ((2560, 1440), 2)
        assert os.environ["SDL_WINDOWS_DPI_SCALING"] == "1"
        you.send(pygame.MOUSEBUTTONDOWN, pos=you.find("Play").box.center, button=pygame.BUTTON_LEFT)
        assert you.screen == "Heroes"
        you.press("Import a hero")
        assert you.app.screen.controls.focused.box.contains(carets[-1])


def test_the_size_is_remembered_and_full_screen_does_not_change_it():
    with opened() as you:
        you.app.display.window.size = 1000, 640
        you.key(pygame.K_F11)
    with opened() as you:
        you.key(pygame.K_F11)
        assert you.app.canvas.surface.size == (1000, 640)


def test_a_maximised_window_keeps_the_size_to_go_back_to():
    settings_file.store(Settings(window_size=(900, 700)))
    with opened() as you:
        you.app.display.window.size = 1900, 1000
        you.send(pygame.WINDOWMAXIMIZED)
    assert settings_file.load([]) == Settings(window_size=(900, 700), maximised=True)


@pytest.mark.parametrize(
    ("remembered", "desktop", "size"),
    [
        (None, (1920, 1080), (1280, 720)),
        (None, (1280, 720), (1152, 648)),
        (None, (820, 620), (800, 600)),
        ((2400, 700), (1920, 1080), (1920, 700)),
        ((3, 3), (1920, 1080), (320, 240)),
    ],
)
def test_it_opens_at_a_size_that_the_desktop_holds(remembered, desktop, size):
    assert display.opening_size(remembered, desktop) == size


def test_closing_keeps_what_another_copy_has_set():
    with opened() as you:
        you.app.display.window.size = 1000, 640
        settings_file.store(Settings(theme="light"))
    assert settings_file.load([]) == Settings(theme="light", window_size=(1000, 640))


@pytest.mark.parametrize("size", ["large", [800], [800, 0], [800.5, 600], [True, 600], [99_999, 600]])
def test_a_bad_size_is_named_and_its_file_is_left_alone(write, size):
    file = write(stored := json.dumps({"format": 1, "window_size": size}), "home/settings.json")
    with opened() as you:
        assert "'window_size' is a width and a height" in you.app.player_settings.warning
        you.app.display.window.size = 1000, 640
    assert file.read_text("utf-8") == stored
