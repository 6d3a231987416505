"""Buttons, links and fields. One call both draws a control and adds it to the screen's targets."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.frontends.window.input.controls import Action, Target, key_label
from game.frontends.window.render import theme
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.widgets.layout import Layout
from game.frontends.window.widgets.text_cursor import draw_typed
from game.frontends.window.widgets.text_field import Field

_PICKED = "Picked"  # The voice says this.
_TICK = f'<path d="M14 54l24 24 48-56" fill="none" stroke="{theme.GOLD}" stroke-width="14"/>'


class Buttons(Layout):
    def frame(self, box: FRect, lit: bool, enabled: bool = True) -> None:
        fill, edge, weight = (theme.RAISED, theme.GOLD, 2) if lit else (theme.PANEL, theme.LINE, 1)
        self.canvas.panel(box, fill if enabled else theme.BACKGROUND, edge, weight=weight)

    def button(
        self, label: str, box: FRect, action: Action, main: bool = False, default: bool = True, key: str = ""
    ) -> None:
        lit = self.controls.add(
            Target(key or label, label, box, action, default=main and default and action is not None)
        )
        shows = label, lit, main, action is not None
        draw_cached(
            self.canvas, ("button", key or label), shows, box, partial(self._draw_button, box, *shows)
        )

    def _draw_button(self, box: FRect, label: str, lit: bool, main: bool, enabled: bool) -> None:
        if main and enabled:
            self.canvas.panel(box, theme.GOLD, theme.TEXT if lit else None)
            if lit:
                self.canvas.panel(box.inflate(8, 8), "none", theme.GOLD, radius=9, weight=2)
            colour = theme.BACKGROUND
        else:
            self.frame(box, lit, enabled)
            colour = theme.TEXT if enabled else theme.FADED
        self.canvas.line(label, (box.centerx, box.centery - 10), theme.STRONG, colour, 0.5, box.width - 16)

    def link(self, label: str, hotkey: str, right: float, action: Action, spare: float = 0) -> float:
        """Draw a link and its key in the top bar, and return its left edge.

        A link that would not leave `spare` room is hidden. Its key still works, and the key help lists it.
        """
        shown, canvas = key_label(hotkey), self.canvas
        width = canvas.width(f"{label}  {shown}".strip(), theme.PLAIN)
        fits = right - width - spare >= canvas.body.x
        box = FRect(right - width - 8, 6, width + 16, 36) if fits else FRect()
        if self.controls.add(Target(f"link {label}", label, box, action, hotkey, focusable=False)):
            canvas.panel(box, theme.RAISED)
        if not fits:
            return right

        def draw() -> None:
            with canvas.part("bar"):
                canvas.line(label, (right - width, 14), theme.PLAIN, theme.TEXT)
                canvas.line(shown, (right, 14), theme.PLAIN, theme.MUTED if label else theme.TEXT, align=1)

        draw_cached(canvas, ("link", hotkey), (label, right), box, draw)
        return box.left - (8 if canvas.cramped else 14)

    def hotkey(self, label: str, hotkey: str, action: Action) -> None:
        """Add a hotkey that the key help lists, and that has nothing drawn on the screen."""
        self.controls.add(Target(f"link {label}", label, FRect(), action, hotkey, focusable=False))

    def chip(
        self,
        key: str,
        label: str,
        box: FRect,
        action: Action,
        on: bool,
        detail: str = "",
        greyed: bool = False,
    ) -> None:
        """Draw a toggle button. A greyed one can still be pressed, so that the player can be told why."""
        canvas = self.canvas
        lit = self.controls.add(Target(key, label, box, action, state=_PICKED if on else ""))
        enabled = action is not None and not greyed
        self.frame(box, lit, enabled)
        unpicked = theme.PLAIN, theme.TEXT if enabled else theme.FADED
        style, colour = (theme.STRONG, theme.GOLD) if on else unpicked
        top = box.centery - (19 if detail else 10)
        canvas.line(label, (box.x + 10, top), style, colour, most=box.width - 32)
        if detail:
            canvas.line(detail, (box.x + 10, top + 19), theme.SMALL, theme.MUTED, most=box.width - 14)
        if on:
            canvas.drawing(FRect(box.right - 21, top + 3, 13, 13), _TICK)

    def dial(self, label: str, value: str, box: FRect, step: Callable[[int], object]) -> None:
        """Draw a value with arrows that step it up and down."""
        canvas = self.canvas
        self.frame(box, self.controls.add(Target(label, label, box, partial(step, 1), step=step)))
        canvas.line(label.upper(), (box.centerx, box.y + 6), theme.CAPS, theme.MUTED, 0.5)
        canvas.line(value, (box.centerx, box.y + 24), theme.LABEL, theme.TEXT, 0.5, box.width - 80)
        self.arrows(label, box, 44, step)

    def arrows(self, key: str, box: FRect, width: float, step: Callable[[int], object]) -> None:
        for by, x, shape in (
            (-1, box.x, "M70 10L20 50L70 90Z"),
            (1, box.right - width, "M30 10L80 50L30 90Z"),
        ):
            arrow = FRect(x, box.y, width, box.height)
            lit = self.controls.add(Target(f"{key} {by:+}", "", arrow, partial(step, by), focusable=False))
            path = f'<path d="{shape}" fill="{theme.GOLD if lit else theme.FADED}"/>'
            self.canvas.drawing(arrow.inflate(16 - arrow.width, 16 - arrow.height), path)

    def field(self, label: str, field: Field, box: FRect, hint: str, default: bool = False) -> None:
        canvas, controls = self.canvas, self.controls
        with canvas.part("field"):
            self.subhead(label, (box.x, box.y - 20))
            lit = controls.add(Target(label, label, box, lambda: None, field=field, default=default))
            self.frame(box, lit)
            draw_typed(canvas, field, FRect(box.x + 12, box.y + 2, box.width - 52, box.height - 4), hint, lit)
        self.keys_button(label, field, box)

    def keys_button(self, label: str, field: Field, box: FRect) -> None:
        """Draw the button that opens the on-screen keyboard, at the right of the box."""
        button = FRect(box.right - 40, box.y, 40, box.height)
        ask = partial(setattr, self.controls, "keyboard_field", field)
        pointed = self.controls.add(Target(f"{label} keys", "", button, ask, focusable=False))
        self.canvas.icon("keyboard", button.center, 24, theme.GOLD if pointed else theme.FADED)
