"""Drives the real loop as a player would: with key and mouse events, and by what is on the screen."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame
import pytest

from game.frontends.window.audio import mixer
from game.frontends.window.input.hurried_presses import PAUSE
from game.frontends.window.launch import window
from game.frontends.window.screens.menus.library import LibraryScreen
from game.frontends.window.screens.menus.title import TitleScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.library.installed_scenarios import find_scenario
from game.saves import roster
from game.session.player import Player
from game.session.setup import Setup
from tests.support.games import make_hero


class Hands:
    def __init__(self, app):
        self.app = app
        self.wait()

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen") if self.app.screens else None

    @property
    def targets(self):
        return self.app.screen.controls.targets

    @property
    def labels(self):
        return [target.label for target in self.targets if target.focusable]

    def find(self, wanted):
        found = [target for target in self.targets if wanted in (target.key, target.label)]
        assert found, f"{wanted!r} is not on the {self.screen} screen, which has {self.labels}"
        return found[0]

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.frame(0.016)

    def wait(self):
        """Until the dice have settled, and for as long again as it takes to read the choices."""
        self.app.frame(0)
        while self.app.screens and isinstance(screen := self.app.screen, PlayScreen):
            if not (screen.playback.busy or screen.session.game.state.mode == "foes" or self.app.stale):
                break
            self.app.frame(1)
        self.app.hurry.wait(PAUSE)

    def key(self, key, mod=0, wait=True):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""))
        self.send(pygame.KEYUP, key=key, mod=mod)
        if wait:
            self.wait()

    def type(self, text):
        for letter in text:
            # As a keyboard does: the key, then the text.
            if letter.isascii():
                self.key(ord(letter.lower()))
            self.send(pygame.TEXTINPUT, text=letter)

    def point(self, box):
        pos = self.app.canvas.pixels(box).center
        self.send(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))
        return pos

    def click(self, box):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.point(box), button=pygame.BUTTON_LEFT)
        self.wait()


class Keyboard(Hands):
    def press(self, wanted):
        target = self.find(wanted)
        if not target.focusable:
            return self.key(pygame.key.key_code(target.hotkey))
        for _ in self.targets:
            if self.app.screen.controls.focus == target.key:
                return self.key(pygame.K_RETURN)
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {wanted!r}")


class Mouse(Hands):
    def press(self, wanted):
        for _ in range(100):
            target = self.find(wanted)
            if target.visible.height > min(20, target.box.height - 1):
                return self.click(target.visible)
            self.point(target.scroll.box)
            self.send(pygame.MOUSEWHEEL, x=0, y=1 if target.box.y < target.scroll.box.y else -1)
        raise AssertionError(f"The wheel never reaches {wanted!r}")


class Pad(Hands):
    def button(self, button):
        pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button))
        self.send(pygame.CONTROLLERBUTTONUP, button=button)
        self.wait()

    def press(self, wanted):
        target = self.find(wanted)
        if target.hotkey == "escape":
            return self.button(pygame.CONTROLLER_BUTTON_B)
        if not target.focusable:
            self.button(pygame.CONTROLLER_BUTTON_BACK)
            return self.press(wanted)
        for _ in self.targets:
            if self.app.screen.controls.focus == target.key:
                return self.button(pygame.CONTROLLER_BUTTON_A)
            self.button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        raise AssertionError(f"The bumper never reaches {wanted!r}")


either = pytest.mark.parametrize("hands", [Keyboard, Mouse])


@contextmanager
def opened(hands=Keyboard, story=None, hero=None, dice=(), seed=1):
    # Closing the sound device waits for a few buffers to play out, and hundreds of tests close it.
    with (
        patch.object(mixer, "BUFFER", 128),
        window(Setup({"order": "table"} if story else {}, seed, dice)) as app,
    ):
        app.push(TitleScreen(app))
        if story:
            app.push(library := LibraryScreen(app, Player(hero or make_hero())))
            library.begin(find_scenario(str(story)))
        yield hands(app)


def play_to_the_end(you, luck):
    seen = set()
    for _ in range(400):
        if you.screen == "Ending":
            return seen
        seen.add(you.screen)
        keys = [target.key for target in you.targets if target.focusable and target.action]
        you.press(keys[0] if you.screen == "Fight" else luck.choice(keys))
    raise AssertionError("the adventure never ended")


def the_hero():
    (hero,) = roster.list_heroes()[0].values()
    return hero


def drop(you, file):
    you.send(pygame.DROPFILE, file=str(file))
