"""Draws a bar chart of the possible outcomes of a roll."""

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.views.narration.roll_explanations import Chart

_RAREST = 2000  # Bars at either end are left out if they are this many times shorter than the tallest.


def draw_odds_chart(canvas: Canvas, box: FRect, chart: Chart, widest: float = 30) -> None:
    fell = chart.fell
    canvas.line(chart.measure, box.topright, theme.SMALL, theme.MUTED, align=1)
    tallest, floor = max(bar.count for bar in chart.bars), box.bottom - 20
    seen = [n for n, bar in enumerate(chart.bars) if bar.count * _RAREST > tallest or bar.value == fell]
    bars = chart.bars[seen[0] : seen[-1] + 1]
    step = min(widest, box.width / len(bars))
    room = (box.height - 52) * (0.6 if all(bar.count == tallest for bar in bars) else 1)
    labels = [str(bar.value).replace("-", "−") for bar in bars]
    every = int(max(canvas.width(label, theme.SMALL) + 3 for label in labels) // step) + 1
    anchor = next((n for n, bar in enumerate(bars) if (bar.good if fell is None else bar.value == fell)), 0)
    for index, bar in enumerate(bars):
        x, height = box.right - (len(bars) - index) * step, max(3, room * (bar.count / tallest))
        # Failures are hollow bars, so that the chart can be read without colour.
        fill, edge = (theme.GOLD, None) if bar.good else (theme.RAISED, theme.FADED)
        canvas.panel(FRect(x + step * 0.1, floor - height, step * 0.8, height), fill, edge, radius=2)
        if bar.value == fell:
            pointer = FRect(x + step / 2 - 6, floor - height - 12, 12, 9)
            canvas.drawing(pointer, f'<path d="M0 0H100L50 100Z" fill="{theme.TEXT}"/>')
        if (index - anchor) % every == 0:
            colour = theme.TEXT if bar.value == fell else theme.MUTED
            canvas.line(labels[index], (x + step / 2, floor + 2), theme.SMALL, colour, 0.5)
