"""A field for a whole paragraph, which wraps and grows as it is typed in."""

import re
from bisect import bisect_right
from collections.abc import Callable

import pygame
from pygame import FRect

from game.frontends.window.input.controls import Target, pressed
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_cursor import draw_caret, draw_selection
from game.frontends.window.widgets.text_field import Field, nearest_place

_STYLE = theme.LABEL
_SIDES, _EDGE = 52, 8  # These are the margins beside the text (with the keyboard button) and above it.
_PIECE = re.compile(r"[^ ]{1,12} *| +")  # A word of more than 12 letters may be broken.


class TextArea(Field):
    def __init__(self, longest: int) -> None:
        super().__init__(longest)
        self.starts = [0]  # This is where each line started when it was last drawn.
        self.top = 0  # This is the first line in view.
        self._wrapped: object = None
        self._width: Callable[[str], float] = len
        self._pointed: Callable[[float], tuple[int, float]] = lambda x: (0, x)

    def _line_of(self, place: int) -> int:
        return bisect_right(self.starts, place) - 1

    def _place(self, line: int, x: float) -> int:
        start, last = self.starts[line], line == len(self.starts) - 1
        text = self.text[start : None if last else self.starts[line + 1] - 1]
        return start + nearest_place(x, len(text), lambda n: self._width(text[:n]))

    def point_at(self, x: float, selecting: bool) -> None:
        line, along = self._pointed(x)
        self.move_to(self._place(max(0, min(len(self.starts) - 1, line)), along), selecting)

    def handle(self, event: pygame.Event) -> bool:
        if pressed(event, pygame.K_UP, pygame.K_DOWN) and not self.composing:
            line = self._line_of(self.cursor)
            if 0 <= (to := line + (1 if event.key == pygame.K_DOWN else -1)) < len(self.starts):
                x = self._width(self.text[self.starts[line] : self.cursor])
                self.move_to(self._place(to, x), bool(event.mod & pygame.KMOD_SHIFT))
                return True
        # A gamepad's buttons arrive as letter keys, but must not count as typing.
        lettered = getattr(event, "pad", False) and len(pygame.key.name(event.key)) == 1
        return not lettered and super().handle(event)

    def height(self, canvas: Canvas, width: float, most: int) -> float:
        """Wrap the text, and return the height of at most `most` lines."""
        text, _ = self.shown
        self._width = lambda words: canvas.width(words, _STYLE)
        if (wrapped := (text, width, canvas.scale, canvas.settings.typeface)) != self._wrapped:
            self._wrapped, self.starts, word = wrapped, [0], 0
            for piece in _PIECE.finditer(text):
                word = piece.start() if text[piece.start() - 1 : piece.start()] == " " else word
                if self._width(text[self.starts[-1] : piece.end()].rstrip()) > width - _SIDES:
                    cut = word if word > self.starts[-1] else piece.start()
                    if cut > self.starts[-1]:
                        self.starts.append(cut)
        return min(most, len(self.starts)) * _STYLE.leading + 2 * _EDGE

    def draw(self, ui: Widgets, label: str, box: FRect, hint: str) -> None:
        """Draw the field. Call `height` first, since that wraps the text."""
        canvas, controls, leading = ui.canvas, ui.controls, _STYLE.leading
        lit = controls.add(Target(label, label, box, lambda: None, field=self, default=True))
        ui.frame(box, lit)
        text, cursor = self.shown
        start, end = (self.selection[0], cursor) if self.composing else self.selection
        room, at = round((box.height - 2 * _EDGE) / leading), self._line_of(cursor)
        self.top = max(0, at - room + 1, min(self.top, at, len(self.starts) - room))
        x, y = box.x + 12, box.y + _EDGE
        self._pointed = lambda px: (self.top + int((controls.pointer[1] - y) // leading), px - x)
        ends = [*self.starts[1:], len(text)]
        with canvas.part("field"), canvas.clipped(box):
            for line in range(self.top, min(len(ends), self.top + room)):
                first, top = self.starts[line], y + (line - self.top) * leading
                if lit and (since := max(start, first)) < (until := min(end, ends[line])):
                    marked = FRect(
                        x + self._width(text[first:since]), top, self._width(text[since:until]), leading
                    )
                    draw_selection(canvas, marked)
                canvas.line(text[first : ends[line]].rstrip(), (x, top), _STYLE, theme.TEXT)
                if lit and line == at:
                    draw_caret(canvas, x + self._width(text[first:cursor]), top + 1)
            if not text:
                canvas.line(hint, (x + 4, y + 1), theme.ASIDE, theme.FADED, most=box.width - _SIDES)
        ui.keys_button(label, self, FRect(box.x, box.bottom - 40, box.width, 40))
