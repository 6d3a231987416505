"""Tells a hurried press, which only skips pages and dice, from a press that is meant as a choice."""

import math

import pygame
from pygame import FRect

from game.frontends.window.input.controls import ARROWS, CONFIRM
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point

PAUSE = 1.5  # After this many seconds with no press and no dice, any press is deliberate.
_REACTION = 0.4  # A press within this many seconds of the dice stopping was meant to skip them.
_SAME_PLACE = 24  # Two clicks closer than this many points are in the same place.
_CONTINUE_KEYS = (*CONFIRM, pygame.K_1)
_FOCUS_KEYS = (*ARROWS, pygame.K_TAB)
HELD_BACK = "The game could end here. Wait a moment, and then choose."


class HurryDetector:
    """Times presses, so that skipping through pages cannot end the game by accident."""

    def __init__(self) -> None:
        self.hurried = False  # This is true if the current press is hurried.
        self.held_back = False  # The last press was ignored, and the player is told why.
        self._since_press = self._since_dice = PAUSE  # seconds
        self._key: int | None = None  # This is the last key pressed, or None after a click.
        self._clicked: Point | None = None
        self._moved_focus = False  # The last press moved the focus among choices that the player had seen.

    def wait(self, seconds: float) -> None:
        """Count time in which the player could have pressed. A slow step of the game is not a pause."""
        self._since_press += seconds
        self._since_dice += seconds

    def dice_are_rolling(self) -> None:
        self._since_press = self._since_dice = 0
        self._moved_focus = False

    def note(self, event: pygame.Event) -> None:
        """Decide whether an event is a hurried press.

        Call this before handling every event, even a repeat.
        """
        if event.type == pygame.KEYDOWN:
            key, onward = event.key, event.key in _CONTINUE_KEYS
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            key, onward = None, math.dist(self._clicked or event.pos, event.pos) < _SAME_PLACE
            self._clicked = event.pos
        else:
            return
        aimed = self._moved_focus and key not in _FOCUS_KEYS
        again = onward or (key is not None and key == self._key)
        self.hurried = not aimed and ((again and self._since_press < PAUSE) or self._since_dice < _REACTION)
        self._key, self._since_press, self._moved_focus = (
            key,
            0,
            key in _FOCUS_KEYS and self._since_dice >= _REACTION,
        )

    def hold_back(self) -> bool:
        """Return whether a choice that could end the game must be ignored because the press was hurried."""
        self.held_back = self.hurried
        return self.hurried


def draw_held_back(canvas: Canvas) -> None:
    """Draw the warning over the page, so that nothing moves under the pointer."""
    width = min(canvas.width(HELD_BACK, theme.STRONG) + 4, canvas.box.width - 60)
    words = FRect(0, 62, width, canvas.height(HELD_BACK, theme.STRONG, width))
    words.centerx = canvas.box.centerx
    canvas.panel(words.inflate(32, 20), theme.RAISED, theme.GOLD, weight=2)
    canvas.paragraph(HELD_BACK, words, theme.STRONG, theme.TEXT, 0.5)
