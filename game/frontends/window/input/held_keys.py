"""Keeps track of the keys that are down, so that holding one does not act twice."""

import pygame

from game.frontends.window.input.controls import ARROWS

_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE)


def _physical_key(event: pygame.Event) -> int:
    """Return the physical key. Its meaning can change while it is down, with Num Lock or the layout."""
    return int(getattr(event, "scancode", 0) or event.key)


class HeldKeys:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self._used: int | None = None  # This key moved the focus or gave a command, and is still down.

    def release(self, event: pygame.Event) -> None:
        self._down.discard(key := _physical_key(event))
        if key == self._used:
            self._used = None

    def note_use(self, event: pygame.Event, used: bool) -> None:
        """Note whether a key that was just pressed moved the focus or gave a command."""
        self._used = _physical_key(event) if used else None

    def is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """Return whether to ignore a held key. Arrows repeat, but Enter must not run through the story."""
        if event.type != pygame.KEYDOWN:
            # A key's text comes after it, and would be typed into any field that the key has opened.
            return event.type == pygame.TEXTINPUT and self._used is not None
        held = _physical_key(event) in self._down
        self._down.add(_physical_key(event))
        return held and event.key not in _REPEATING
