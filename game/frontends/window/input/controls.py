"""The controls of a screen: what can be pressed, what has the focus, and where the arrow keys move it.

A screen lists its targets again each time that it is drawn.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.frontends.window.input.keyboard import hotkey_of
from game.frontends.window.render.canvas import Point
from game.frontends.window.widgets.text_field import ENTER, Field

Action = Callable[[], object] | None  # None means that the control is disabled.

CONFIRM = (*ENTER, pygame.K_SPACE)
ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
_SCROLL_STEP = 60
_SIDEWAYS_COST = 3  # One unit sideways counts as this many units straight ahead.


@dataclass(eq=False)
class Scroll:
    """The position of a scrolling box, which may be inside another."""

    box: FRect
    height: float = 0
    offset: float = 0
    outer: "Scroll | None" = None

    def by(self, units: float) -> float:
        """Scroll by `units`, within bounds, and return the distance really moved."""
        before, self.offset = self.offset, max(0, min(self.offset + units, self.height - self.box.height))
        return self.offset - before

    def outwards(self) -> "Iterator[Scroll]":
        yield self
        if self.outer:
            yield from self.outer.outwards()

    def clip(self, box: FRect) -> FRect:
        for scroll in self.outwards():
            box = box.clip(scroll.box)
        return box


@dataclass
class Target:
    """One control on the screen, as the mouse, the keys and the voice see it."""

    key: str  # The key stays the same from one drawing to the next.
    label: str
    box: FRect
    action: Action
    hotkey: str = ""
    default: bool = False
    focusable: bool = True  # If it is not focusable, the keyboard reaches it by its hotkey.
    field: Field | None = None
    scroll: Scroll | None = None
    step: Callable[[int], object] | None = None  # The Left and Right keys call this.
    state: str = ""  # The voice adds this, to describe what is not shown in words.

    @property
    def visible(self) -> FRect:
        return self.scroll.clip(self.box) if self.scroll else self.box


def pressed(event: pygame.Event, *keys: int) -> bool:
    return event.type == pygame.KEYDOWN and event.key in keys


def key_label(hotkey: str) -> str:
    return "Esc" if hotkey == "escape" else hotkey.title()


class Controls:
    """One screen's targets, focus and scroll positions. It turns input events into actions."""

    def __init__(self) -> None:
        self.targets: list[Target] = []
        self.focus: str | None = None
        self.pointer: Point = (-1, -1)
        self.scrolls: dict[str, Scroll] = {}
        self.within: Scroll | None = None  # This is the scrolling list that is being drawn.
        self.ratio = 1.0  # This converts the current drawing units to the pointer's units.
        self.enlarged = False  # If set, the right column fills the window.
        self.keyboard_field: Field | None = None  # The on-screen keyboard should open for this field.
        self._scroll_to_focus = True

    def outer(self, box: FRect) -> FRect:
        return box if self.ratio == 1 else FRect(*(value * self.ratio for value in box))

    def add(self, target: Target) -> bool:
        """Add a target, and return whether to draw it highlighted."""
        target.scroll, target.box = self.within, self.outer(target.box)
        self.targets.append(target)
        return target.key == self.focus if target.focusable else target.visible.collidepoint(self.pointer)

    @property
    def focused(self) -> Target | None:
        return next((target for target in self.targets if target.key == self.focus), None)

    @property
    def field(self) -> Field | None:
        """Return the text field that has the focus, if there is one."""
        return focused.field if (focused := self.focused) else None

    def go_to(self, key: str | None) -> None:
        self.focus, self._scroll_to_focus = key, True

    def start_over(self) -> None:
        self.go_to(None)
        self.scrolls.clear()
        self.enlarged = False

    def settle(self) -> bool:
        """Make sure that a target has the focus and is in view, and return whether anything changed.

        Call this after drawing.
        """
        before = self.focus
        if not self.focused and (stops := self._focusable_targets()):
            self.go_to(max(stops, key=lambda target: (target.default, target.action is not None)).key)
        target, scrolled = self.focused, False
        if self._scroll_to_focus and target and target.scroll:
            box = target.box
            for scroll in target.scroll.outwards():
                margin = min(30, max(0, scroll.box.height - box.height) / 2)
                below = max(0, box.bottom + margin - scroll.box.bottom)
                moved = scroll.by(min(below, box.top - margin - scroll.box.top))
                box, scrolled = box.move(0, -moved), scrolled or bool(moved)
        self._scroll_to_focus = False
        return scrolled or self.focus != before

    def _under_pointer(self) -> Target | None:
        return next(
            (target for target in reversed(self.targets) if target.visible.collidepoint(self.pointer)), None
        )

    def handle(self, event: pygame.Event) -> bool:
        focused, pointed = self.focused, self._under_pointer()
        if focused and focused.field and not self.enlarged and focused.field.handle(event):
            return True
        if event.type == pygame.MOUSEMOTION:
            # A small mouse movement must not take the focus from someone who is typing.
            if focused and focused.field:
                if event.buttons[0]:
                    focused.field.point_at(self.pointer[0], selecting=True)
            elif pointed and pointed.focusable and not pointed.field:
                self.focus = pointed.key
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and pointed:
            self.press(pointed)
            if pointed.field:
                pointed.field.point_at(self.pointer[0], selecting=False)
        elif event.type == pygame.MOUSEWHEEL:
            return self._turn_wheel(-event.y * _SCROLL_STEP)
        elif event.type == pygame.KEYDOWN:
            return self._key(event, focused)
        else:
            return False
        return True

    def _focusable_targets(self) -> list[Target]:
        return [target for target in self.targets if target.focusable]

    def _turn_wheel(self, units: float) -> bool:
        """Scroll the innermost list under the pointer that can move. Return False if no list is there."""
        lists = dict.fromkeys(target.scroll for target in self.targets if target.scroll)
        under = [
            list(scroll.outwards()) for scroll in lists if scroll.clip(scroll.box).collidepoint(self.pointer)
        ]
        for scroll in max(under, key=len, default=[]):
            if scroll.by(units):
                break
        return bool(under)

    def _with_hotkey(self, hotkey: str) -> Target | None:
        return next((target for target in reversed(self.targets) if hotkey and target.hotkey == hotkey), None)

    def press(self, target: Target) -> None:
        if target.focusable:
            self.go_to(target.key)
        if target.action:
            target.action()

    def _key(self, event: pygame.Event, focused: Target | None) -> bool:
        stops = self._focusable_targets()
        column = self.scrolls.get("right column") if self.enlarged else None
        if column and column.height > column.box.height and event.key in (pygame.K_UP, pygame.K_DOWN):
            column.by(ARROWS[event.key][1] * _SCROLL_STEP)
        elif self.enlarged and event.key in (*CONFIRM, pygame.K_ESCAPE):
            self.enlarged = False  # The player must not choose something that is out of sight.
        elif focused and (event.key == pygame.K_TAB or (focused.field and event.key in CONFIRM)):
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.go_to(stops[(stops.index(focused) + step) % len(stops)].key)
        elif focused and focused.step and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            focused.step(ARROWS[event.key][0])
        elif focused and event.key in ARROWS:
            if not _scroll_through(focused, ARROWS[event.key][1]):
                self.go_to(_neighbour(focused, stops, ARROWS[event.key]).key)
        elif focused and event.key in CONFIRM:
            self.press(focused)
        elif target := self._with_hotkey(hotkey_of(event)):
            self.press(target)
        else:
            return False
        return True


def _scroll_through(target: Target, way: int) -> bool:
    """Scroll through a target that is too tall to be seen whole. Return False at its end."""
    box, scroll = target.box, target.scroll
    if not (way and scroll and box.height > scroll.box.height):
        return False
    unseen = box.bottom - scroll.box.bottom if way > 0 else scroll.box.top - box.top
    return unseen > 1 and bool(scroll.by(way * min(_SCROLL_STEP, unseen)))


def _nested(a: Target, b: Target) -> bool:
    return bool(a.scroll and b.scroll and b.scroll in a.scroll.outwards())


def _neighbour(of: Target, stops: list[Target], direction: tuple[int, int]) -> Target:
    """Return the target that an arrow key moves the focus to."""
    dx, dy = direction

    def offsets(target: Target) -> tuple[float, float]:
        a, b = of.box, target.box
        along = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
        apart = max(b.top - a.bottom, a.top - b.bottom) if dx else max(b.left - a.right, a.left - b.right)
        return along, max(0, apart + 1)

    def ahead(target: Target) -> bool:
        along, aside = offsets(target)
        in_sight = target.scroll is of.scroll or bool(target.visible) or _nested(of, target)
        return in_sight and along > (of.box.width if dx else of.box.height) / 2 and (not dx or aside < along)

    def distance(target: Target) -> tuple[bool, float]:
        along, aside = offsets(target)
        # The focus stays in a list until its end, including the rows that are out of sight.
        return bool(
            dy
        ) and of.scroll is not None and target.scroll is not of.scroll, along + _SIDEWAYS_COST * aside

    wrapped_around = stops[0] if dy > 0 else stops[-1]
    return min(filter(ahead, stops), key=distance, default=of if dx else wrapped_around)
