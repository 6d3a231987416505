"""Lists the errors of a watched story, over its page."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.author.hot_reload.watch import Watch
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Rows, Widgets, fact
from game.views.narration.words import count

_MAX_SHOWN = 30


class StoryErrorsScreen(Screen):
    overlay = True

    def __init__(self, app: App, watch: Watch, close: Callable[[], object], playable: bool) -> None:
        super().__init__(app)
        self.close, self.playable = close, playable
        self.title = f"The story has {count(len(watch.problems), 'fault')}"
        shown = watch.problems[:_MAX_SHOWN]
        self.rows: Rows = []
        for number, (problem, line) in enumerate(zip(shown, watch.source_lines(shown), strict=True)):
            place = replace(problem, file=Path(problem.file).name).place
            detail = f"{place}:   {line[:200]}" if line else place
            self.rows.append(
                fact(f"fault {number}", problem.message[:400], detail, "hazard-sign", "", theme.BAD)
            )

    def back(self) -> None:
        self.close()

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        width = min(720, canvas.box.width - 76)
        height = min(ui.rows_height(self.rows, width), canvas.box.height - (184 if canvas.cramped else 280))
        with ui.dialog(780, height + 164, theme.BAD) as inner:
            canvas.line(self.title, inner.topleft, theme.HEADING, theme.BAD)
            ui.rows("faults", self.rows, FRect(inner.x, inner.y + 52, inner.width, height))
            foot = FRect(inner.x, inner.bottom - 42, inner.width - 260, 44)
            canvas.paragraph("Mend it and save, and play goes on by itself.", foot, theme.PLAIN, theme.MUTED)
            label = "Play the last sound version" if self.playable else "Leave"
            ui.button(label, FRect(inner.right - 250, inner.bottom - 44, 250, 44), self.close)
