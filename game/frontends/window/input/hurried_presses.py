"""Telling a press that only hurries on, through pages and dice, from one that means a choice."""

import math

import pygame
from pygame import FRect

from game.frontends.window.input.controls import ARROWS, CONFIRM
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point

PAUSE = 1.5  # seconds with no press and no dice, after which any press is meant
_REACTION = 0.4  # seconds; a press so soon after the dice have settled was for skipping them
_SAME_PLACE = 24  # points between two clicks
_ONWARD = (*CONFIRM, pygame.K_1)
_AIMING = (*ARROWS, pygame.K_TAB)
HELD_BACK = "The game could end here. Wait a moment, and then choose."


class Hurry:
    def __init__(self) -> None:
        self.hurried = False  # the press that is being handled
        self.held_back = False  # the last press took nothing, and the player is told why
        self._quiet = self._settled = PAUSE  # seconds since the last press, and since the dice
        self._key: int | None = None  # of the last press, unless that was a click
        self._clicked: Point | None = None
        self._aimed = False  # the last press moved the focus among choices that had been seen

    def wait(self, seconds: float) -> None:
        """Only time in which the player could have pressed counts, so a slow step is no pause."""
        self._quiet += seconds
        self._settled += seconds

    def dice_are_rolling(self) -> None:
        self._quiet = self._settled = 0
        self._aimed = False

    def note(self, event: pygame.Event) -> None:
        """Before each event is handled, a held key's repeats included."""
        if event.type == pygame.KEYDOWN:
            key, onward = event.key, event.key in _ONWARD
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            key, onward = None, math.dist(self._clicked or event.pos, event.pos) < _SAME_PLACE
            self._clicked = event.pos
        else:
            return
        aimed = self._aimed and key not in _AIMING
        again = onward or (key is not None and key == self._key)
        self.hurried = not aimed and ((again and self._quiet < PAUSE) or self._settled < _REACTION)
        self._key, self._quiet, self._aimed = key, 0, key in _AIMING and self._settled >= _REACTION

    def hold_back(self) -> bool:
        """For a choice that could end the game. True if it must not be taken."""
        self.held_back = self.hurried
        return self.hurried


def draw_held_back(canvas: Canvas) -> None:
    """Over the page, so that nothing moves under the pointer."""
    width = min(canvas.width(HELD_BACK, theme.STRONG) + 4, canvas.box.width - 60)
    words = FRect(0, 62, width, canvas.height(HELD_BACK, theme.STRONG, width))
    words.centerx = canvas.box.centerx
    canvas.panel(words.inflate(32, 20), theme.RAISED, theme.GOLD, weight=2)
    canvas.paragraph(HELD_BACK, words, theme.STRONG, theme.TEXT, 0.5)
