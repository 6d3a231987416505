"""A line of text that is being typed."""

import unicodedata

import pygame


class Field:
    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.text = ""
        self.cursor = 0

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def _insert(self, typed: str) -> None:
        typed = "".join(" " if letter.isspace() else letter for letter in typed)
        typed = "".join(letter for letter in typed if unicodedata.category(letter) not in ("Cc", "Cs"))
        typed = typed[: self.longest - len(self.text)]
        self.text = self.text[: self.cursor] + typed + self.text[self.cursor :]
        self.cursor += len(typed)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
            return True
        if event.type != pygame.KEYDOWN:
            return False
        at, end = self.cursor, len(self.text)
        moves = {pygame.K_LEFT: at - 1, pygame.K_RIGHT: at + 1, pygame.K_HOME: 0, pygame.K_END: end}
        if event.key in moves:
            self.cursor = max(0, min(end, moves[event.key]))
        elif event.key == pygame.K_BACKSPACE:
            self.cursor = max(0, at - 1)
            self.text = self.text[: self.cursor] + self.text[at:]
        elif event.key == pygame.K_DELETE:
            self.text = self.text[:at] + self.text[at + 1 :]
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._insert(pygame.scrap.get_text())
        else:
            # Every other key but these is for typing, and must not set off a hotkey.
            leaving = (pygame.K_TAB, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_UP, pygame.K_DOWN)
            return event.key not in (*leaving, pygame.K_ESCAPE)
        return True
