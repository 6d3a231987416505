"""Asking whether to continue a game that is in progress, or to start again."""

from collections.abc import Callable

from game.narration.saved import word_saved
from game.saves.games import Saved
from game.ui.app import App
from game.ui.screens.open_table.form import FormScreen
from game.ui.widgets import Row, Rows


class ContinueScreen(FormScreen):
    def __init__(
        self, app: App, saved: Saved, go_on: Callable[[], object], start_again: Callable[[], object]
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
