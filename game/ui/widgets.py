"""The few things that can be pressed, drawn and listed as targets in one go."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.narration.words import percent
from game.story.text import Span, Spans, plain
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Scroll, Target
from game.ui.typing_field import Field

Action = Callable[[], object] | None
GAP = 6
_TICK = f'<path d="M14 54l24 24 48-56" fill="none" stroke="{theme.GOLD}" stroke-width="14"/>'


@dataclass
class Row:
    """One entry in a list of things to choose from."""

    key: str
    label: str | Spans
    action: Action
    detail: str = ""
    icon: str = ""
    hotkey: str = ""
    chance: Fraction | None = None
    note: str = ""  # on the right, where there is no chance
    tone: str = theme.GOLD
    default: bool = False
    quiet: bool = False  # it is there to be read, and does not look like a button


@dataclass
class Subhead:
    """A small heading between rows."""

    text: str


Rows = list[Row | Subhead]


def fact(key: str, label: str, detail: str, icon: str, note: str = "", tone: str = theme.MUTED) -> Row:
    """A row that takes the focus, so that the keys can scroll to it, and does nothing more."""
    return Row(key, label, lambda: None, detail, icon, note=note, tone=tone, quiet=True)


def across(box: FRect, y: float, count: int, height: float) -> list[FRect]:
    """The box's width, shared between so many in a row."""
    width = (box.width - GAP * (count - 1)) / count
    return [FRect(box.x + n * (width + GAP), y, width, height) for n in range(count)]


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas = canvas
        self.controls = controls

    def frame(self, box: FRect, lit: bool, enabled: bool = True) -> None:
        fill = theme.NIGHT if not enabled else theme.RAISED if lit else theme.PANEL
        self.canvas.panel(box, fill, theme.GOLD if lit else theme.LINE)

    def button(
        self, label: str, box: FRect, action: Action, main: bool = False, default: bool = True
    ) -> None:
        lit = self.controls.add(
            Target(label, label, box, action, default=main and default and action is not None)
        )
        if main and action:
            self.canvas.panel(box, theme.GOLD, theme.TEXT if lit else None)
            if lit:
                self.canvas.panel(box.inflate(8, 8), "none", theme.GOLD, radius=9)
        else:
            self.frame(box, lit, action is not None)
        colour = theme.FADED if not action else theme.NIGHT if main else theme.TEXT
        self.canvas.line(label, (box.centerx, box.centery - 10), theme.STRONG, colour, 0.5, box.width - 16)

    def link(self, label: str, hotkey: str, right: float, action: Action) -> float:
        """A word in the top bar, with its key. Returns its left edge."""
        shown = "Esc" if hotkey == "escape" else hotkey.upper()
        width = self.canvas.width(f"{label}  {shown}", theme.PLAIN)
        box = FRect(right - width - 10, 6, width + 20, 36)
        if self.controls.add(Target(f"link {label}", label, box, action, hotkey, focusable=False)):
            self.canvas.panel(box, theme.RAISED)
        self.canvas.line(label, (right - width, 14), theme.PLAIN, theme.TEXT)
        self.canvas.line(shown, (right, 14), theme.PLAIN, theme.MUTED, align=1)
        return box.left - 14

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
        """Something that is picked, or not. A greyed one can still be pressed, to be told why."""
        canvas = self.canvas
        lit = self.controls.add(Target(key, label, box, action))
        enabled = action is not None and not greyed
        self.frame(box, lit, enabled)
        colour = theme.GOLD if on else theme.TEXT if enabled else theme.FADED
        top = box.centery - (19 if detail else 10)
        canvas.line(
            label, (box.x + 10, top), theme.STRONG if on else theme.PLAIN, colour, most=box.width - 32
        )
        if detail:
            canvas.line(detail, (box.x + 10, top + 19), theme.SMALL, theme.MUTED, most=box.width - 14)
        if on:
            canvas.drawing(FRect(box.right - 21, top + 3, 13, 13), _TICK)

    def icon_chip(self, icon: str, box: FRect, action: Action, on: bool) -> None:
        self.frame(box, self.controls.add(Target(icon, icon, box, action)))
        if on:
            self.canvas.panel(box.inflate(-8, -8), theme.GOLD, radius=4)
        self.canvas.icon(icon, box.center, 34, theme.NIGHT if on else theme.MUTED)

    def dial(self, label: str, value: str, box: FRect, step: Callable[[int], object]) -> None:
        """A value that is stepped up and down."""
        canvas = self.canvas
        self.frame(box, self.controls.add(Target(label, label, box, partial(step, 1), step=step)))
        canvas.line(label.upper(), (box.centerx, box.y + 6), theme.CAPS, theme.MUTED, 0.5)
        canvas.line(value, (box.centerx, box.y + 24), theme.LABEL, theme.TEXT, 0.5, box.width - 80)
        for by, x, shape in ((-1, box.x, "M70 10L20 50L70 90Z"), (1, box.right - 44, "M30 10L80 50L30 90Z")):
            arrow = FRect(x, box.y, 44, box.height)
            lit = self.controls.add(Target(f"{label} {by:+}", "", arrow, partial(step, by), focusable=False))
            path = f'<path d="{shape}" fill="{theme.GOLD if lit else theme.FADED}"/>'
            canvas.drawing(arrow.inflate(16 - arrow.width, 16 - arrow.height), path)

    def warning(self, text: str, box: FRect, colour: str = theme.BAD) -> float:
        """At the foot of the box. Returns the height that it takes."""
        height = min(60, self.canvas.height(text, theme.PLAIN, box.width))
        self.canvas.paragraph(text, FRect(box.x, box.bottom - height, box.width, height), theme.PLAIN, colour)
        return height + 10 if text else 0

    def field(self, label: str, field: Field, box: FRect, hint: str, default: bool = False) -> None:
        canvas = self.canvas
        canvas.line(label.upper(), (box.x, box.y - 20), theme.CAPS, theme.MUTED)
        lit = self.controls.add(Target(label, label, box, lambda: None, field=field, default=default))
        self.frame(box, lit)
        inner = box.inflate(-24, -4)
        before = canvas.width(field.text[: field.cursor], theme.LABEL) if lit else 0
        x = inner.x - max(0, before - inner.width + 2)
        with canvas.clipped(inner):
            style, colour = (theme.LABEL, theme.TEXT) if field.text else (theme.ASIDE, theme.FADED)
            canvas.line(field.text or hint, (x, box.centery - style.leading / 2), style, colour)
            if lit:
                canvas.fill(FRect(x + before, box.centery - 11, 1.5, 22), theme.GOLD)

    @contextmanager
    def scrolling(self, key: str, box: FRect, height: float) -> Iterator[FRect]:
        """Gives the box to lay the content out in, which is `height` tall and moves as it scrolls."""
        scroll = self.controls.scrolls.setdefault(key, Scroll(box))
        scroll.box, scroll.height = box, height
        scroll.by(0)
        self.controls.within = scroll
        with self.canvas.clipped(box):
            yield FRect(box.x, box.y - scroll.offset, box.width, height)
        self.controls.within = None
        if height > box.height + 1:
            self.scrollbar(key, box, scroll.offset / height, box.height / height, scroll.by)

    @contextmanager
    def reading(self, key: str, box: FRect, height: float) -> Iterator[FRect]:
        """Like `scrolling`, for text with nothing in it to press. The wheel and Page Up and Down move it."""
        with self.scrolling(key, box, height) as content:
            self.controls.add(Target(f"text {key}", "", box, None, focusable=False))
            yield content

    def scrollbar(
        self, key: str, box: FRect, start: float, share: float, by: Callable[[float], object]
    ) -> None:
        """Beside the box. A click above or below its thumb scrolls most of a boxful."""
        thumb = FRect(box.right + 9, box.y + box.height * start, 5, max(16, box.height * share))
        thumb.bottom = min(thumb.bottom, box.bottom)
        self.canvas.fill(FRect(thumb.x + 2, box.y, 1, box.height), theme.LINE)
        self.canvas.panel(thumb, theme.FADED, radius=2)
        halves = (("page up", box.y, thumb.centery, -0.8), ("page down", thumb.centery, box.bottom, 0.8))
        for name, top, bottom, way in halves:
            half = FRect(box.right + 2, top, 20, bottom - top)
            self.controls.add(
                Target(f"{key} {name}", name, half, partial(by, way * box.height), name, focusable=False)
            )

    def _label_box(self, row: Row, box: FRect, indent: float) -> FRect:
        figure = (
            96 if row.chance is not None else self.canvas.width(row.note, theme.PLAIN) + 10 * bool(row.note)
        )
        return FRect(box.x + indent, box.y, box.width - indent - figure - 14, 10_000)

    def _heights(self, rows: Rows, width: float) -> tuple[list[float], float]:
        entries = [row for row in rows if isinstance(row, Row)]
        indent = 16 + 22 * any(row.hotkey for row in entries) + 40 * any(row.icon for row in entries)
        heights: list[float] = []
        for row in rows:
            if isinstance(row, Subhead):
                heights.append(24)
                continue
            room = self._label_box(row, FRect(0, 0, width, 0), indent).width
            detail = self.canvas.height(row.detail, theme.SMALL, room)
            heights.append(self.canvas.height(row.label, theme.LABEL, room) + (detail + 9 if detail else 16))
        return heights, indent

    def rows_height(self, rows: Rows, width: float) -> float:
        return sum(self._heights(rows, width)[0]) + GAP * (len(rows) - 1)

    def rows(self, key: str, rows: Rows, box: FRect) -> None:
        heights, indent = self._heights(rows, box.width)
        with self.scrolling(key, box, self.rows_height(rows, box.width)) as content:
            y = content.y
            for row, height in zip(rows, heights, strict=True):
                if isinstance(row, Subhead):
                    self.canvas.line(row.text.upper(), (box.x, y + 7), theme.CAPS, theme.MUTED)
                else:
                    self._row(row, FRect(box.x, y, box.width, height), indent)
                y += height + GAP

    def _row(self, row: Row, box: FRect, indent: float) -> None:
        canvas = self.canvas
        spans = (Span(row.label),) if isinstance(row.label, str) else row.label
        target = Target(row.key, plain(spans), box, row.action, row.hotkey, row.default)
        lit = self.controls.add(target)
        if not target.visible:
            return
        if lit or not row.quiet:
            self.frame(box, lit, row.action is not None and not row.quiet)
        canvas.line(row.hotkey.upper(), (box.x + 20, box.centery - 10), theme.STRONG, theme.MUTED, align=0.5)
        if row.icon:
            canvas.icon(
                row.icon, (box.x + indent - 26, box.centery), 26, row.tone if row.action else theme.FADED
            )
        words = self._label_box(row, box, indent).move(0, 4 if row.detail else 8)
        words.y = canvas.paragraph(spans, words, theme.LABEL, theme.TEXT if row.action else theme.FADED)
        canvas.paragraph(row.detail, words, theme.SMALL, theme.MUTED)
        right = box.right - 16
        if row.chance is None:
            canvas.line(row.note, (right, box.centery - 10), theme.PLAIN, theme.MUTED, align=1)
            return
        colour = theme.TEXT if row.chance else theme.BAD
        canvas.line(percent(row.chance), (right, box.centery - 19), theme.FIGURE, colour, align=1)
        meter = FRect(right - 80, box.centery + 10, 80, 5)
        canvas.panel(meter, theme.LINE, radius=2)
        if row.chance:
            canvas.panel(FRect(meter.topleft, (max(4, 80 * float(row.chance)), 5)), theme.GOLD, radius=2)
