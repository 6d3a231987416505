"""Drives the real loop as a player would: with key and mouse events, and by what is on the screen."""

import pygame

from game.ui.screens.table import TableScreen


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
        """Until the dice have settled."""
        self.app.frame(0)
        while self.app.screens and isinstance(self.app.screen, TableScreen) and self.app.screen.sitting.busy:
            self.app.frame(1)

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
