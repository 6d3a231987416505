"""Shows the problems in a file, with the place and the cause of each."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.story.problems import Problem


def draw_problem(canvas: Canvas, box: FRect, problem: Problem) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-64, -56)
    draw_emblem(canvas, "hazard-sign", (inner.centerx, inner.y + 90), 190, theme.BLOOD)
    y = canvas.paragraph(
        problem.place, FRect(inner.x, inner.y + 210, inner.width, 120), theme.STRONG, theme.INK
    )
    canvas.paragraph(
        problem.message, FRect(inner.x, y + 12, inner.width, inner.bottom - y - 12), theme.PROSE, theme.INK
    )


class ProblemsScreen(Screen):
    def __init__(self, app: App, title: str, problems: Sequence[Problem]) -> None:
        super().__init__(app)
        self.title = title
        self.problems = {f"problem {index}": problem for index, problem in enumerate(problems)}
        self.shown = problems[0]

    def draw(self, ui: Widgets) -> None:
        self.top_bar(ui, self.title)
        left = ui.left_column()
        rows: Rows = [
            Row(key, problem.message[:300], lambda: None, problem.place[-300:], "hazard-sign", tone=theme.BAD)
            for key, problem in self.problems.items()
        ]
        ui.rows("problems", rows, FRect(left.topleft, (left.width, left.height - 54)))
        ui.button("Close", FRect(left.x, left.bottom - 44, 160, 44), self.back, main=True)
        self.shown = self.problems.get(self.controls.focus or "", self.shown)
        with ui.right_column() as right:
            draw_problem(ui.canvas, right, self.shown)
