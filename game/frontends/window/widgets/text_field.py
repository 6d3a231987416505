"""A line of text that is being typed: its cursor, its selection, and what an input method is composing."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.frontends.window.input.keyboard import is_command

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_LEAVING = (*ENTER, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE)
_WORD = re.compile(r"\b\w")


def nearest_place(x: float, letters: int, x_of: Callable[[int], float]) -> int:
    """Return the cursor position nearest to `x`, in a line of that many letters."""
    return bisect(range(letters), x, key=lambda n: (x_of(n) + x_of(n + 1)) / 2)


class Field:
    """An editable line of at most `longest` characters."""

    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.text = ""
        self.cursor = self.anchor = 0  # The selection lies between the cursor and the anchor.
        self.composing = ""
        self.shift = 0.0  # The text is scrolled this far to the left.
        self.x_of: Callable[[int], float] = float  # This gives the x at which a position was last drawn.

    def set(self, text: str) -> None:
        self.text, self.cursor, self.anchor = text, len(text), len(text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.cursor, self.anchor), max(self.cursor, self.anchor)

    @property
    def shown(self) -> tuple[str, int]:
        """Return the text and the cursor, with any text being composed in place of the selection."""
        if not self.composing:
            return self.text, self.cursor
        start, end = self.selection
        return self.text[:start] + self.composing + self.text[end:], start + len(self.composing)

    def insert(self, typed: str) -> None:
        """Replace the selection with the typed text."""
        start, end = self.selection
        typed = "".join(" " if letter.isspace() else letter for letter in typed[: self.longest])
        typed = "".join(letter for letter in typed if unicodedata.category(letter) not in ("Cc", "Cs"))
        typed = typed[: max(0, self.longest - len(self.text) + end - start)]
        self.text = self.text[:start] + typed + self.text[end:]
        self.cursor = self.anchor = start + len(typed)

    def move_to(self, place: int, selecting: bool) -> None:
        self.cursor = max(0, min(len(self.text), place))
        self.anchor = self.anchor if selecting else self.cursor

    def point_at(self, x: float, selecting: bool) -> None:
        self.move_to(nearest_place(x, len(self.text), self.x_of), selecting)

    def erase_to(self, place: int) -> None:
        """Erase the selection or, if there is none, the text between the cursor and `place`."""
        if self.cursor == self.anchor:
            self.move_to(place, selecting=True)
        self.insert("")

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.insert(event.text)
        elif event.type != pygame.KEYDOWN:
            return False
        else:
            self._key(event.key, event.mod)
            # Every other key is for typing, and must not trigger a hotkey.
            return event.key not in _LEAVING and not pygame.K_F1 <= event.key <= pygame.K_F12
        return True

    def _key(self, key: int, mod: int) -> None:
        command = is_command(mod)
        at, (start, end), shift = self.cursor, self.selection, bool(mod & pygame.KMOD_SHIFT)
        before, after = at - 1, at + 1
        if command:
            words = [0, *(word.start() for word in _WORD.finditer(self.text)), len(self.text)]
            before = max((n for n in words if n < at), default=at)
            after = min((n for n in words if n > at), default=at)
        elif start < end and not shift:
            before, after = start, end
        moves = {pygame.K_LEFT: before, pygame.K_RIGHT: after, pygame.K_HOME: 0, pygame.K_END: len(self.text)}
        if key in moves:
            self.move_to(moves[key], shift)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.erase_to(before if key == pygame.K_BACKSPACE else after)
        elif command and key == pygame.K_a:
            self.anchor, self.cursor = 0, len(self.text)
        elif command:
            with suppress(pygame.error):  # There may be no clipboard, and then nothing is cut.
                self._clipboard(key, self.text[start:end])

    def _clipboard(self, key: int, selected: str) -> None:
        if key in (pygame.K_c, pygame.K_x) and selected:
            pygame.scrap.put_text(selected)
            if key == pygame.K_x:
                self.insert("")
        elif key == pygame.K_v and (pasted := pygame.scrap.get_text()):
            self.insert(pasted)
