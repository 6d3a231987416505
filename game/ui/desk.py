"""A watched story in the window: each new game is put on the table, and each fault over it."""

from time import monotonic

from game.author.watch import Watch
from game.engine.commands import Meddling
from game.narration.passages import ENDINGS, Notice, Prose
from game.ui.app import App, Screen
from game.ui.map_view import forget_maps
from game.ui.paper import forget_pictures
from game.ui.screens.fault import FaultScreen
from game.ui.screens.panel import PanelScreen
from game.ui.screens.prompt import PromptScreen
from game.ui.screens.story import StoryScreen
from game.ui.sitting import Sitting
from game.ui.widgets import Widgets

_BETWEEN_POLLS = 0.2  # seconds; a still window wakes a little less often than this


class BareScreen(Screen):
    """Under the fault of a story that has never been sound."""

    def draw(self, ui: Widgets) -> None:
        pass


class Desk:
    def __init__(self, app: App, watch: Watch) -> None:
        self.app, self.watch = app, watch
        self.home = app.screen
        self.story: StoryScreen | None = None
        self._polled = monotonic()

    def sit_down(self) -> None:
        self.app.poll, self.app.open_panel = self._poll_if_due, self.open_panel
        self.show()

    def leave(self) -> None:
        self.app.poll = self.app.open_panel = None
        self.app.back_to(self.home)

    def _poll_if_due(self) -> None:
        if monotonic() - self._polled >= _BETWEEN_POLLS:
            self.poll()

    def poll(self) -> None:
        self._polled = monotonic()
        if self.watch.poll():
            forget_pictures()
            forget_maps()
            self.show(reloaded=True)

    def show(self, reloaded: bool = False) -> None:
        app, game = self.app, self.watch.game
        app.screens[:] = [each for each in app.screens if not isinstance(each, FaultScreen)]
        if game is None:
            self.story = None
            app.back_to(self.home)
            app.push(BareScreen(app))
        elif self.story is None or self.story.game is not game:
            self._lay(Sitting(game, resumed=True), reloaded)
        if self.watch.problems:
            app.push(FaultScreen(app, self.watch.problems, app.pop if game else self.leave, game is not None))
        app.redraw()

    def _lay(self, sitting: Sitting, reloaded: bool) -> None:
        """The author's panel stays open. Any other screen was of the old game."""
        app, page, old = self.app, sitting.page, self.story
        panel = next((n for n, each in enumerate(app.screens) if isinstance(each, PanelScreen)), None)
        kept = [] if panel is None else app.screens[panel:]
        self.story = StoryScreen(app, sitting, self.leave, self.finish)
        if reloaded and old:
            had = old.sitting.page.entries
            new = (n for n, each in enumerate(page.entries) if isinstance(each, Prose) and each not in had)
            if (first := next(new, None)) is not None:
                page.turn_to(first)
            elif old.choosing:
                page.following = True  # it has all been read
            page.entries.append(Notice("Reloaded.", "quill-ink", "good"))
            self.story.controls.focus = old.controls.focus
        app.back_to(self.home)
        app.push(self.story)
        self.story.settle()
        app.screens += kept

    def open_panel(self) -> None:
        if self.story:
            self._uncover(self.story)
            self.app.push(PanelScreen(self.app, self.watch, self.meddle, self.start_again))

    def _uncover(self, story: StoryScreen) -> None:
        self.app.back_to(story)
        story.settle()

    def meddle(self, command: Meddling) -> None:
        """Raises as `Game.take` does."""
        assert self.story is not None
        story, game = self.story, self.story.game
        before, read = game.state, story.choosing
        game.ask_for_dice(self.app.setup.ask)
        try:
            game.take(command)
        finally:
            sitting = Sitting(game, resumed=True)
            sitting.page.following |= read and game.state.visits == before.visits
            self._lay(sitting, reloaded=False)

    def start_again(self) -> None:
        self.watch.start_again()
        self.app.back_to(self.home)
        self.show()

    def finish(self) -> None:
        ending = self.story.game.state.ending if self.story else None
        assert ending is not None
        about = "A watched game pays nothing. Cancel to stay here, where you can rewind or jump to a scene."
        title = f"{ENDINGS[ending.kind]}: {ending.title}"
        self.app.push(PromptScreen(self.app, title, about, "Start again", lambda _: self.start_again()))
