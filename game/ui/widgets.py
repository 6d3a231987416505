"""The few things that can be pressed, drawn and listed as targets in one go."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

from pygame import FRect

from game.narration.words import percent
from game.story.text import Spans, plain
from game.ui import theme
from game.ui.controls import Controls, Target, word_key
from game.ui.field_art import draw_typed
from game.ui.layout import Layout
from game.ui.stills import still
from game.ui.typing_field import Field

Action = Callable[[], object] | None
GAP = 6
_MOST_KNOWN = 2000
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
    step: Callable[[int], object] | None = None  # through the values that its note can take
    state: str = ""  # for the voice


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


@lru_cache(maxsize=16)
def _heights_known(*_setting: object) -> dict[object, float]:
    """Of rows, by their words, in lists that are set alike. Every row is measured in every frame."""
    return {}


class Widgets(Layout):
    @contextmanager
    def ahead(self, focus: str | None = None) -> "Iterator[Widgets]":
        """What is drawn is taken back, but its pictures and stills are ready for when it is wanted."""
        canvas, controls = self.canvas, Controls()
        strokes, written, controls.focus = len(canvas.strokes), len(canvas.written), focus
        yield Widgets(canvas, controls)
        del canvas.strokes[strokes:], canvas.written[written:]

    def frame(self, box: FRect, lit: bool, enabled: bool = True) -> None:
        fill = theme.NIGHT if not enabled else theme.RAISED if lit else theme.PANEL
        self.canvas.panel(box, fill, theme.GOLD if lit else theme.LINE, weight=2 if lit else 1)

    def button(
        self, label: str, box: FRect, action: Action, main: bool = False, default: bool = True, key: str = ""
    ) -> None:
        lit = self.controls.add(
            Target(key or label, label, box, action, default=main and default and action is not None)
        )
        shows = label, lit, main, action is not None
        still(self.canvas, ("button", key or label), shows, box, partial(self._draw_button, box, *shows))

    def _draw_button(self, box: FRect, label: str, lit: bool, main: bool, enabled: bool) -> None:
        if main and enabled:
            self.canvas.panel(box, theme.GOLD, theme.TEXT if lit else None)
            if lit:
                self.canvas.panel(box.inflate(8, 8), "none", theme.GOLD, radius=9, weight=2)
        else:
            self.frame(box, lit, enabled)
        colour = theme.FADED if not enabled else theme.NIGHT if main else theme.TEXT
        self.canvas.line(label, (box.centerx, box.centery - 10), theme.STRONG, colour, 0.5, box.width - 16)

    def link(self, label: str, hotkey: str, right: float, action: Action, spare: float = 0) -> float:
        """A word in the top bar, with its key. Returns its left edge.

        One that would not leave `spare` room is left to its key, and to the list under ?.
        """
        shown, canvas = word_key(hotkey), self.canvas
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

        still(canvas, ("link", hotkey), (label, right), box, draw)
        return box.left - (8 if canvas.cramped else 14)

    def hotkey(self, label: str, hotkey: str, action: Action) -> None:
        """What has a key and a line under ?, and nothing on the screen."""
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
        """Something that is picked, or not. A greyed one can still be pressed, to be told why."""
        canvas = self.canvas
        lit = self.controls.add(Target(key, label, box, action, state="Picked" * on))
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
        self.frame(box, self.controls.add(Target(icon, icon, box, action, state="Picked" * on)))
        if on:
            self.canvas.panel(box.inflate(-8, -8), theme.GOLD, radius=4)
        self.canvas.icon(icon, box.center, min(34, box.width - 8), theme.NIGHT if on else theme.MUTED)

    def dial(self, label: str, value: str, box: FRect, step: Callable[[int], object]) -> None:
        """A value that is stepped up and down."""
        canvas = self.canvas
        self.frame(box, self.controls.add(Target(label, label, box, partial(step, 1), step=step)))
        canvas.line(label.upper(), (box.centerx, box.y + 6), theme.CAPS, theme.MUTED, 0.5)
        canvas.line(value, (box.centerx, box.y + 24), theme.LABEL, theme.TEXT, 0.5, box.width - 80)
        self._arrows(label, box, 44, step)

    def _arrows(self, key: str, box: FRect, width: float, step: Callable[[int], object]) -> None:
        for by, x, shape in (
            (-1, box.x, "M70 10L20 50L70 90Z"),
            (1, box.right - width, "M30 10L80 50L30 90Z"),
        ):
            arrow = FRect(x, box.y, width, box.height)
            lit = self.controls.add(Target(f"{key} {by:+}", "", arrow, partial(step, by), focusable=False))
            path = f'<path d="{shape}" fill="{theme.GOLD if lit else theme.FADED}"/>'
            self.canvas.drawing(arrow.inflate(16 - arrow.width, 16 - arrow.height), path)

    def warning(self, text: str, box: FRect, colour: str = theme.BAD) -> float:
        """At the foot of the box. Returns the height that it takes."""
        height = min(100, self.canvas.height(text, theme.PLAIN, box.width))
        self.canvas.paragraph(text, FRect(box.x, box.bottom - height, box.width, height), theme.PLAIN, colour)
        return height + 10 if text else 0

    def field(
        self, label: str, field: Field, box: FRect, hint: str, default: bool = False, keys: bool = True
    ) -> None:
        """With `keys`, it has a button for the keyboard on the screen."""
        canvas, controls = self.canvas, self.controls
        with canvas.part("field"):
            canvas.line(label.upper(), (box.x, box.y - 20), theme.CAPS, theme.MUTED)
            lit = controls.add(Target(label, label, box, lambda: None, field=field, default=default))
            self.frame(box, lit)
            draw_typed(
                canvas,
                field,
                FRect(box.x + 12, box.y + 2, box.width - 24 - 28 * keys, box.height - 4),
                hint,
                lit,
            )
        if keys:
            self.keys_button(label, field, box)

    def keys_button(self, label: str, field: Field, box: FRect) -> None:
        """At the right of the box. It brings up the keyboard on the screen."""
        button = FRect(box.right - 40, box.y, 40, box.height)
        ask = partial(setattr, self.controls, "spelling", field)
        pointed = self.controls.add(Target(f"{label} keys", "", button, ask, focusable=False))
        self.canvas.icon("keyboard", button.center, 24, theme.GOLD if pointed else theme.FADED)

    def _chance(self, row: Row) -> Fraction | None:
        return None if self.canvas.settings.hide_odds else row.chance

    def _note_width(self, row: Row, box: FRect) -> float:
        width = min(box.width * 0.4, self.canvas.width(row.note, theme.PLAIN))
        return max(84, width) + 52 if row.step else width

    def _label_box(self, row: Row, box: FRect, indent: float) -> FRect:
        figure = 96 if self._chance(row) is not None else self._note_width(row, box) + 10 * bool(row.note)
        return FRect(box.x + indent, box.y, box.width - indent - figure - 14, 10_000)

    def _heights(self, rows: Rows, width: float) -> tuple[list[float], float]:
        entries, canvas = [row for row in rows if isinstance(row, Row)], self.canvas
        indent = 16 + 22 * any(row.hotkey for row in entries) + 40 * any(row.icon for row in entries)
        known = _heights_known(
            canvas.settings.typeface, canvas.settings.hide_odds, canvas.scale, width, indent
        )
        heights: list[float] = []
        for row in rows:
            if isinstance(row, Subhead):
                heights.append(24)
                continue
            if (
                words := (row.label, row.detail, row.note, row.chance is None, row.step is None)
            ) not in known:
                room = self._label_box(row, FRect(0, 0, width, 0), indent).width
                detail = canvas.height(row.detail, theme.SMALL, room)
                known[words] = canvas.height(row.label, theme.LABEL, room) + (detail + 9 if detail else 16)
            heights.append(known[words])
        if len(known) > _MOST_KNOWN:
            known.clear()
        return heights, indent

    def rows_height(self, rows: Rows, width: float) -> float:
        return sum(self._heights(rows, width)[0]) + GAP * (len(rows) - 1)

    def rows(self, key: str, rows: Rows, box: FRect, only: int | None = None) -> None:
        """`only` is for drawing them ahead of time, one in each frame."""
        heights, indent = self._heights(rows, box.width)
        with self.scrolling(key, box, sum(heights) + GAP * (len(rows) - 1)) as content:
            y = content.y
            for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
                if isinstance(row, Subhead):
                    self.canvas.line(
                        row.text.upper(), (box.x, y + 7), theme.CAPS, theme.MUTED, most=box.width
                    )
                elif only in (None, number):
                    self._row(row, FRect(box.x, y, box.width, height), indent)
                y += height + GAP

    def _row(self, row: Row, box: FRect, indent: float) -> None:
        label = row.label if isinstance(row.label, str) else plain(row.label)
        target = Target(row.key, label, box, row.action, row.hotkey, row.default)
        target.step, target.state = row.step, row.state
        lit = self.controls.add(target)
        if not target.visible:
            return
        draw = partial(self._draw_row, row, box, indent, lit)
        shows = row.icon, row.hotkey, row.chance, row.note, row.tone, row.quiet, row.action is None, indent
        draw() if row.step else still(self.canvas, (row.key, lit), (row.label, row.detail, shows), box, draw)

    def _draw_row(self, row: Row, box: FRect, indent: float, lit: bool) -> None:
        canvas = self.canvas
        if lit or not row.quiet:
            self.frame(box, lit, row.action is not None and not row.quiet)
        canvas.line(
            word_key(row.hotkey), (box.x + 20, box.centery - 10), theme.STRONG, theme.MUTED, align=0.5
        )
        if row.icon:
            canvas.icon(
                row.icon, (box.x + indent - 26, box.centery), 26, row.tone if row.action else theme.FADED
            )
        words = self._label_box(row, box, indent).move(0, 4 if row.detail else 8)
        words.y = canvas.paragraph(row.label, words, theme.LABEL, theme.TEXT if row.action else theme.FADED)
        canvas.paragraph(row.detail, words, theme.SMALL, theme.MUTED)
        right = box.right - 16
        if row.step:
            dial = FRect(box.right - 8 - (width := self._note_width(row, box)), box.y, width, box.height)
            canvas.line(row.note, (dial.centerx, box.centery - 10), theme.PLAIN, theme.TEXT, 0.5, width - 51)
            self._arrows(row.key, dial, 28, row.step)
            return
        if row.chance is None or canvas.settings.hide_odds:
            canvas.line(row.note, (right, box.centery - 10), theme.PLAIN, theme.MUTED, 1, box.width * 0.4)
            return
        colour = theme.TEXT if row.chance else theme.BAD
        canvas.line(percent(row.chance), (right, box.centery - 19), theme.FIGURE, colour, align=1)
        meter = FRect(right - 80, box.centery + 10, 80, 5)
        canvas.panel(meter, theme.LINE, radius=2)
        if row.chance:
            canvas.panel(FRect(meter.topleft, (max(4, 80 * float(row.chance)), 5)), theme.GOLD, radius=2)
