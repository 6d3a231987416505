"""Shows one roll's whole account. The arrow keys go to earlier and later rolls."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.input.controls import pressed
from game.frontends.window.panels.odds_chart import draw_odds_chart
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Widgets
from game.views.narration.roll_explanations import Chart, Column, Explanation

_TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_LINE, _CHART = 22, 158


class ExplanationScreen(Screen):
    overlay = True
    closed_by = (pygame.K_x,)
    keys = (("Earlier and later rolls", "Left, Right"),)

    def __init__(self, app: App, rolls: Sequence[Explanation], at: int) -> None:
        super().__init__(app)
        self.rolls = rolls
        self.at = at

    def turn(self, by: int) -> None:
        self.at = max(0, min(self.at + by, len(self.rolls) - 1))
        self.controls.scrolls.clear()

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, *_TURNS):
            self.turn(_TURNS[event.key])
        else:
            super().handle(event)

    def draw(self, ui: Widgets) -> None:
        canvas, roll = ui.canvas, self.rolls[self.at]
        with ui.dialog(760, min(620, canvas.box.height - 16)) as inner:
            self.draw_account(ui, inner, roll)

    def draw_account(self, ui: Widgets, inner: FRect, roll: Explanation) -> None:
        canvas, width = ui.canvas, (inner.width - 32) / 2
        title = canvas.height(roll.title, theme.NAME, inner.width) + 10
        pairs = [roll.columns[n : n + 2] for n in range(0, len(roll.columns), 2)]
        heights = [max(_height(canvas, column, width) for column in pair) + 10 for pair in pairs]
        notes = "\n".join(roll.notes)
        words = title + sum(heights) + canvas.height(notes, theme.PLAIN, inner.width) + 10
        with ui.form(
            "account",
            FRect(inner.topleft, (inner.width, inner.height - 52)),
            words + (_CHART if roll.chart else 0),
        ) as text:
            y = canvas.paragraph(roll.title, text, theme.NAME, theme.GOLD) + 10
            for pair, height in zip(pairs, heights, strict=True):
                for index, column in enumerate(pair):
                    _draw_column(canvas, column, FRect(text.x + index * (width + 32), y, width, height))
                y += height
            canvas.paragraph(notes, text.move_to(y=y), theme.PLAIN, theme.MUTED)
            if roll.chart:
                _draw_chart(canvas, FRect(text.x, text.bottom - _CHART, text.width, _CHART), roll.chart)
        button = FRect(inner.x, inner.bottom - 40, 140, 40)
        ui.button("Close", button.move(inner.width - 140, 0), self.back, main=True)
        ui.button("Earlier roll", button, partial(self.turn, -1) if self.at else None)
        later = partial(self.turn, 1) if self.at < len(self.rolls) - 1 else None
        ui.button("Later roll", button.move(146, 0), later)


def _draw_chart(canvas: Canvas, box: FRect, chart: Chart) -> None:
    canvas.panel(box, theme.PANEL)
    key = "Solid bars are good for\nwhoever rolls."
    if chart.fell is not None:
        key += "\nThe arrow is this roll."
    with canvas.part("chart"):
        canvas.paragraph(key, FRect(box.x + 16, box.y + 12, 170, 90), theme.SMALL, theme.MUTED)
        draw_odds_chart(canvas, FRect(box.x + 190, box.y + 10, box.width - 206, 142), chart, 44)


def _height(canvas: Canvas, column: Column, width: float) -> float:
    return 28 + _LINE * len(column.lines) + canvas.height(column.result, theme.PLAIN, width) + 6


def _draw_column(canvas: Canvas, column: Column, box: FRect) -> None:
    canvas.line(column.title, box.topleft, theme.STRONG, theme.TEXT, most=box.width)
    canvas.fill(FRect(box.x, box.y + 22, box.width, 1), theme.LINE)
    y = box.y + 28
    for line in column.lines:
        used = canvas.line(line.note, (box.right, y), theme.STRONG, theme.TEXT, align=1)
        canvas.line(line.name, (box.x, y), theme.PLAIN, theme.TEXT, most=box.width - used - 10)
        y += _LINE
    canvas.paragraph(column.result, FRect(box.x, y + 2, box.width, 1000), theme.PLAIN, theme.GOLD)
