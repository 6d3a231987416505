"""Lists of rows, and `Widgets`, which gives a screen the lists, the buttons and the layout together."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect

from game.frontends.window.input.controls import Action, Controls, Target, key_label
from game.frontends.window.render import theme
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.pictures import draw_face
from game.frontends.window.widgets.buttons import Buttons
from game.frontends.window.widgets.layout import GAP
from game.story.text import Spans, plain
from game.views.narration.words import percent

_MAX_CACHED_HEIGHTS = 2000
_METER = 80  # This is the width of the bar that shows a chance.
_FOR_HOTKEYS, _FOR_ICONS = 22, 40  # If one row has a hotkey or an icon, every row is indented for it.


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
    note: str = ""  # The note is shown on the right, unless a chance is.
    tone: str = theme.GOLD
    default: bool = False
    quiet: bool = False  # A quiet row is only for reading, and does not look like a button.
    step: Callable[[int], object] | None = None  # This steps through the values that the note can take.
    state: str = ""  # The voice says this.
    numeral: str = ""  # This is drawn in place of the icon.
    face: Path | None = None  # This is drawn in place of the icon.


@dataclass
class Subhead:
    """A small heading between rows."""

    text: str


Rows = list[Row | Subhead]


def fact(key: str, label: str, detail: str, icon: str, note: str = "", tone: str = theme.MUTED) -> Row:
    """Return a row that does nothing but take the focus, so that the keys can scroll to it."""
    return Row(key, label, lambda: None, detail, icon, note=note, tone=tone, quiet=True)


def numbered(rows: list[Row]) -> Rows:
    """Give the first nine rows the hotkeys 1 to 9."""
    for digit, row in zip("123456789", rows, strict=False):
        row.hotkey = digit
    return list(rows)


@lru_cache(maxsize=16)
def _height_cache(*_setting: object) -> dict[object, float]:
    """Return the cache of row heights for lists with these settings. Every row is measured in every frame."""
    return {}


class Widgets(Buttons):
    """All that a screen draws with. It is the `ui` argument of `Screen.draw`."""

    @contextmanager
    def prerendering(self, focus: str | None = None) -> "Iterator[Widgets]":
        """Yield widgets whose drawing is discarded, so that the caches are ready when it is really needed."""
        canvas, controls = self.canvas, Controls()
        strokes, written, controls.focus = len(canvas.strokes), len(canvas.written), focus
        yield Widgets(canvas, controls)
        del canvas.strokes[strokes:], canvas.written[written:]

    def _chance(self, row: Row) -> Fraction | None:
        return None if self.canvas.settings.hide_odds else row.chance

    def _note_width(self, row: Row, box: FRect) -> float:
        width = min(box.width * 0.4, self.canvas.width(row.note, theme.PLAIN))
        return max(84, width) + 52 if row.step else width

    def _label_box(self, row: Row, box: FRect, indent: float) -> FRect:
        if self._chance(row) is not None:
            figure: float = _METER + 16
        else:
            figure = self._note_width(row, box) + (10 if row.note else 0)
        return FRect(box.x + indent, box.y, box.width - indent - figure - 14, 10_000)

    def _heights(self, rows: Rows, width: float) -> tuple[list[float], float]:
        entries, canvas = [row for row in rows if isinstance(row, Row)], self.canvas
        indent = 16 + (_FOR_HOTKEYS if any(row.hotkey for row in entries) else 0)
        indent += _FOR_ICONS if any(row.icon for row in entries) else 0
        known = _height_cache(
            canvas.settings.typeface, canvas.settings.hide_odds, canvas.scale, width, indent
        )
        heights: list[float] = []
        for row in rows:
            if isinstance(row, Subhead):
                heights.append(24)
                continue
            words = row.label, row.detail, row.note, row.chance is None, row.step is None
            if words not in known:
                room = self._label_box(row, FRect(0, 0, width, 0), indent).width
                detail = canvas.height(row.detail, theme.SMALL, room)
                margins = 9 if detail else 16
                known[words] = canvas.height(row.label, theme.LABEL, room) + detail + margins
            heights.append(known[words])
        if len(known) > _MAX_CACHED_HEIGHTS:
            known.clear()
        return heights, indent

    def rows_height(self, rows: Rows, width: float) -> float:
        heights = self._heights(rows, width)[0]
        return sum(heights) + GAP * (len(heights) - 1)

    def rows(self, key: str, rows: Rows, box: FRect, only: int | None = None) -> None:
        """Draw a scrolling list. `only` picks a single row, for filling the caches one row in each frame."""
        heights, indent = self._heights(rows, box.width)
        with self.scrolling(key, box, sum(heights) + GAP * (len(rows) - 1)) as content:
            y = content.y
            for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
                if isinstance(row, Subhead):
                    self.subhead(row.text, (box.x, y + 7), most=box.width)
                elif only in (None, number):
                    self._row(row, FRect(box.x, y, box.width, height), indent)
                y += height + GAP

    def _row(self, row: Row, box: FRect, indent: float) -> None:
        label = row.label if isinstance(row.label, str) else plain(row.label)
        target = Target(
            row.key, label, box, row.action, row.hotkey, row.default, step=row.step, state=row.state
        )
        lit = self.controls.add(target)
        if not target.visible:
            return
        draw = partial(self._draw_row, row, box, indent, lit)
        shows = row.icon, row.hotkey, row.chance, row.note, row.tone, row.quiet, row.action is None, indent
        if row.step:
            draw()  # Its arrows are targets, which a cached drawing cannot add.
        else:
            draw_cached(
                self.canvas, (row.key, lit), (row.label, row.detail, row.numeral, row.face, shows), box, draw
            )

    def _draw_row(self, row: Row, box: FRect, indent: float, lit: bool) -> None:
        canvas = self.canvas
        if lit or not row.quiet:
            self.frame(box, lit, row.action is not None and not row.quiet)
        canvas.line(
            key_label(row.hotkey), (box.x + 20, box.centery - 10), theme.STRONG, theme.MUTED, align=0.5
        )
        face = FRect(0, 0, 38, 38).move_to(center=(box.x + indent - 27, box.centery))
        if row.numeral:
            with canvas.part("numeral"):
                canvas.line(
                    row.numeral, (box.x + indent - 26, box.centery - 14), theme.NAME, row.tone, 0.5, 38
                )
        elif row.icon and not (row.face and draw_face(canvas, face, row.face)):
            canvas.icon(
                row.icon, (box.x + indent - 26, box.centery), 26, row.tone if row.action else theme.FADED
            )
        words = self._label_box(row, box, indent).move(0, 4 if row.detail else 8)
        words.y = canvas.paragraph(row.label, words, theme.LABEL, theme.TEXT if row.action else theme.FADED)
        canvas.paragraph(row.detail, words, theme.SMALL, theme.MUTED)
        right = box.right - 16
        if row.step:
            width = self._note_width(row, box)
            dial = FRect(box.right - 8 - width, box.y, width, box.height)
            canvas.line(row.note, (dial.centerx, box.centery - 10), theme.PLAIN, theme.TEXT, 0.5, width - 51)
            self.arrows(row.key, dial, 28, row.step)
        elif (chance := self._chance(row)) is None:
            canvas.line(row.note, (right, box.centery - 10), theme.PLAIN, theme.MUTED, 1, box.width * 0.4)
        else:
            self._draw_chance(chance, right, box.centery)

    def _draw_chance(self, chance: Fraction, right: float, middle: float) -> None:
        canvas, meter = self.canvas, FRect(right - _METER, middle + 10, _METER, 5)
        canvas.line(
            percent(chance), (right, middle - 19), theme.FIGURE, theme.TEXT if chance else theme.BAD, 1
        )
        canvas.panel(meter, theme.LINE, radius=2)
        if chance:
            canvas.panel(FRect(meter.topleft, (max(4, _METER * float(chance)), 5)), theme.GOLD, radius=2)
