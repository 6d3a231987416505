"""Asking whether to continue a game that is in progress, or to start again."""

from collections.abc import Callable

from game.frontends.window.app import App
from game.frontends.window.screens.form import FormScreen
from game.frontends.window.widgets.lists import Row, Rows
from game.saves.save_files import SaveSummary
from game.views.narration.saved_games import word_saved


class ContinueScreen(FormScreen):
    def __init__(
        self, app: App, saved: SaveSummary, go_on: Callable[[], object], start_again: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self.title = saved.header.title
        self.saved, self.go_on, self.start_again = saved, go_on, start_again

    def rows(self) -> Rows:
        kept = "The old game stays in Saved games"
        return [
            Row("continue", "Continue", self.go_on, word_saved(self.saved)[1], "footsteps", "1"),
            Row("again", "Start again", self.start_again, kept, "rolling-dices", "2"),
        ]
