"""The rulebook screen, with the list of chapters on the left and the chosen chapter on the right."""

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.views.menus.rulebook import KINDS, Rule, Table, chapters

_CONTENTS = 270
_INDENT = 36
_PAD = 14  # This is the gap between a table's columns.


class RulebookScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chapter = chapters()[0]
        self._measure: object = None
        self._heights: tuple[float, list[float]] = 0, []  # of the introduction, and of each rule
        self.hidden = False  # The window has no room for the chapter beside the list.

    def open(self) -> None:
        self.controls.enlarged = self.hidden

    def draw(self, ui: Widgets) -> None:
        canvas, (contents, paper) = ui.canvas, ui.contents_and_text(_CONTENTS)
        self.top_bar(ui, "Rulebook")
        rows: Rows = [Row(chapter.title, chapter.title, self.open) for chapter in chapters()]
        ui.rows("contents", rows, contents)
        chapter = next((listed for listed in chapters() if listed.title == self.controls.focus), self.chapter)
        if chapter != self.chapter:
            self.chapter = chapter
            self.controls.scrolls.pop("right column", None)
        self.hidden = ui.right_column_hidden or canvas.settings.voice
        with canvas.part("right column"):
            self.draw_chapter(ui, paper)

    def draw_chapter(self, ui: Widgets, paper: FRect) -> None:
        canvas = ui.canvas
        draw_paper(canvas, paper)
        inner = paper.inflate(-48 if canvas.cramped else -72, -20 if canvas.cramped else -36)
        x = inner.right
        for mark, kind in reversed(KINDS.items()):
            x -= canvas.line(kind, (x, inner.y + 10), theme.SMALL, theme.FADED_INK, align=1) + 26
            _draw_mark(canvas, mark, x, inner.y + 9)
            x -= 16
        canvas.line(self.chapter.title, inner.topleft, theme.HEADING, theme.INK, most=x - inner.x + 8)
        area = FRect(inner.x, inner.y + 46, inner.width, inner.height - 46)
        with ui.scrolling_text("right column", area, self.height_of_text(canvas, area.width)) as text:
            draw_cached(canvas, "chapter", self.chapter, text, lambda: self.draw_text(canvas, text))

    def height_of_text(self, canvas: Canvas, width: float) -> float:
        if (measure := (self.chapter, width, canvas.scale, canvas.settings.typeface)) != self._measure:
            about = canvas.height(self.chapter.about, theme.ASIDE, width) + 10 if self.chapter.about else 0
            rules = [_height(canvas, rule, width - _INDENT) for rule in self.chapter.rules]
            self._measure, self._heights = measure, (about, rules)
        return self._heights[0] + sum(self._heights[1])

    def draw_text(self, canvas: Canvas, text: FRect) -> None:
        about, heights = self._heights
        canvas.paragraph(self.chapter.about, text, theme.ASIDE, theme.INK)
        y = text.y + about
        for rule, height in zip(self.chapter.rules, heights, strict=True):
            _draw_rule(canvas, rule, FRect(text.x + _INDENT, y, text.width - _INDENT, height))
            y += height


def _draw_mark(canvas: Canvas, mark: str, x: float, y: float) -> None:
    solid = mark == "P"
    canvas.panel(
        FRect(x, y, 20, 20), theme.INK if solid else theme.FLOOR, theme.INK, radius=4 if solid else 10
    )
    canvas.line(mark, (x + 10, y + 1), theme.CAPS, theme.FLOOR if solid else theme.INK, 0.5)


def _widths(canvas: Canvas, table: Table, width: float) -> list[float]:
    """Return the columns' widths. Each is as wide as its cells, and the last takes what is left."""
    widths = [
        max(canvas.width(cell, theme.SMALL) for cell in cells) + _PAD + 4
        for cells in zip(*table, strict=True)
    ]
    return [*widths[:-1], width - sum(widths[:-1])]


def _row_height(canvas: Canvas, row: tuple[str, ...], widths: list[float]) -> float:
    return max(theme.SMALL.leading, canvas.height(row[-1], theme.SMALL, widths[-1])) + 6


def _height(canvas: Canvas, rule: Rule, width: float) -> float:
    widths = _widths(canvas, rule.table, width)
    table = sum(_row_height(canvas, row, widths) for row in rule.table)
    return canvas.height(rule.text, theme.BOOK, width) + (table + 18 if table else 9)


def _draw_rule(canvas: Canvas, rule: Rule, box: FRect) -> None:
    _draw_mark(canvas, rule.mark, box.x - _INDENT, box.y + 1)
    y = canvas.paragraph(rule.text, box, theme.BOOK, theme.INK) + 8
    widths = _widths(canvas, rule.table, box.width)
    for number, row in enumerate(rule.table):
        x = box.x
        for cell, width in zip(row, widths, strict=True):
            canvas.paragraph(
                cell, FRect(x, y, width, 200), theme.SMALL, theme.INK if number else theme.FADED_INK
            )
            x += width
        y += _row_height(canvas, row, widths)
        canvas.fill(FRect(box.x, y - 3, box.width, 1), theme.RULE)
