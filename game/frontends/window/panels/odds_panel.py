"""The panel that explains a roll before it is made."""

from pygame import FRect

from game.frontends.window.panels.odds_chart import draw_odds_chart
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.story.text import Spans, plain
from game.views.character import ChanceTable
from game.views.narration.roll_explanations import Explanation
from game.views.narration.words import capital, percent
from game.views.options import ForecastView, OptionView

_HEIGHT = 150
BELOW = _HEIGHT + 14  # The panel and its gap take this much height below the paper.
HIDDEN = "The odds are hidden. Settings can show them again."
WORKING = "Working out an estimate…"
_NARROW = 385  # A narrower panel puts its chart under its text, if there is room.
_MAX_HEIGHT, _MIN_CHART, _MAX_CHART = 240, 76, 128
_HINT = "X, or a click, explains it in full"
_FROM_HERE = " from here"  # This is left out where there is no room.


def split(right: FRect) -> tuple[FRect, FRect]:
    """Split the right column into the paper and the panel below it."""
    height = min(_MAX_HEIGHT, right.height * 0.6) if right.width < _NARROW else _HEIGHT
    panel = FRect(right.x, right.bottom - height, right.width, height)
    gap = 8 if right.width < _NARROW else BELOW - _HEIGHT
    return FRect(right.topleft, (right.width, right.height - height - gap)), panel


def box_without_paper(column: FRect) -> FRect:
    """Return the panel's box in a column that has no paper above the panel."""
    height = min(column.height, 2 * _HEIGHT if column.width < _NARROW else _HEIGHT)
    return FRect(column.x, column.bottom - height, column.width, height)


def _inside(box: FRect) -> FRect:
    return box.inflate(-20, -14) if box.width < _NARROW else box.inflate(-36, -24)


def draw_hint(canvas: Canvas, box: FRect, lit: bool) -> None:
    """Draw the hint about the full explanation, where the footer would be."""
    inner = _inside(box)
    hint = _HINT if canvas.width(_HINT, theme.SMALL) <= inner.width else "X explains it in full"
    canvas.line(hint, (inner.x, inner.bottom - 16), theme.SMALL, theme.GOLD if lit else theme.FADED)


def draw_words(canvas: Canvas, box: FRect, title: str, text: str) -> None:
    draw_cached(canvas, "words", (title, text), box, lambda: _draw_words(canvas, box, title, text))


def _draw_words(
    canvas: Canvas, box: FRect, title: str | Spans, text: str, footer: str = "", chart: bool = False
) -> FRect | None:
    """Draw the panel's text, and return the box for the chart if one is wanted and fits."""
    canvas.panel(box, theme.PANEL)
    inner = _inside(box)
    title = title if isinstance(title, str) else plain(title)
    if box.width < _NARROW:
        spare = _draw_narrow(canvas, inner, title, text, footer)
        return spare if chart and spare.height >= _MIN_CHART else None
    inner.width *= 0.57 if chart else 1
    canvas.paragraph(title, FRect(inner.topleft, (inner.width, 20)), theme.STRONG, theme.TEXT)
    room = FRect(inner.x, inner.y + 23, inner.width, inner.height - (39 if footer or chart else 21))
    style = theme.PLAIN if canvas.height(text, theme.PLAIN, room.width) <= room.height else theme.SMALL
    canvas.paragraph(text, room, style, theme.MUTED)
    if canvas.width(footer, theme.SMALL) > inner.width + 10:
        footer = footer.removesuffix(_FROM_HERE)
    canvas.line(footer, (inner.x, inner.bottom - 16), theme.SMALL, theme.GOLD, most=inner.width + 10)
    height = min(box.height, _HEIGHT) - 22
    return FRect(box.x + box.width * 0.6, box.y + 12, box.width * 0.4 - 18, height) if chart else None


def _draw_narrow(canvas: Canvas, inner: FRect, title: str, text: str, footer: str) -> FRect:
    """Draw the text of a narrow panel, and return the space that is left above the footer."""
    footer = footer.removesuffix(_FROM_HERE)
    foot = inner.bottom - max(theme.SMALL.leading, canvas.height(footer, theme.SMALL, inner.width))
    canvas.paragraph(footer, inner.move_to(y=foot), theme.SMALL, theme.GOLD)
    # A long title is cut short, since the list shows all of it.
    lines = 2 if len(canvas.wrap(title, theme.STRONG, inner.width)) == 2 else 1
    y = canvas.paragraph(title, inner.move_to(height=lines * theme.STRONG.leading), theme.STRONG, theme.TEXT)
    y = canvas.paragraph(text, FRect(inner.x, y, inner.width, foot - y), theme.SMALL, theme.MUTED)
    height = min(_MAX_CHART, foot - y - 4)
    return FRect(inner.x, foot - height - 2, inner.width, height)


def word_forecast(forecast: ForecastView | None, ahead: bool = False) -> str:
    if forecast is None:
        return ""
    return WORKING if forecast.share is None else capital(forecast.sentence) + ("" if ahead else _FROM_HERE)


def draw_option(
    canvas: Canvas, box: FRect, option: OptionView, roll: Explanation | None, footer: str
) -> None:
    if roll is None:
        _draw_words(canvas, box, option.label, f"{option.detail.rstrip('.')}. {option.more}", footer)
    else:
        draw_roll(canvas, box, roll, f" {option.more}", footer)


def draw_roll(canvas: Canvas, box: FRect, roll: Explanation, more: str = "", footer: str = "") -> None:
    room = _draw_words(canvas, box, roll.title, roll.summary + more, footer, chart=roll.chart is not None)
    if room and roll.chart:
        draw_odds_chart(canvas, room, roll.chart)


def draw_chances(canvas: Canvas, box: FRect, chances: ChanceTable) -> None:
    draw_cached(canvas, "chances", chances, box, lambda: _draw_chances(canvas, box, chances))


def _draw_chances(canvas: Canvas, box: FRect, chances: ChanceTable) -> None:
    if not chances.rows:
        _draw_words(canvas, box, chances.title, HIDDEN)
        return
    canvas.panel(box, theme.PANEL)
    inner = box.inflate(-36, -24)
    canvas.line(chances.title, inner.topleft, theme.STRONG, theme.TEXT)
    step = (inner.width - 50) / len(chances.difficulties)
    for column, difficulty in enumerate(chances.difficulties):
        x = inner.x + 50 + (column + 1) * step
        canvas.line(difficulty, (x, inner.y + 30), theme.SMALL, theme.MUTED, align=1)
        for row, (attribute, figures) in enumerate(chances.rows):
            y, chance = inner.y + 54 + row * 24, figures[column]
            if column == 0:
                canvas.fill(FRect(inner.x, y - 2, inner.width, 1), theme.LINE)
                canvas.line(attribute, (inner.x, y), theme.PLAIN, theme.MUTED)
            canvas.line(percent(chance), (x, y), theme.PLAIN, theme.TEXT if chance else theme.FADED, align=1)
