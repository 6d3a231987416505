"""A watched story in the window: each new game is put on the table, and each fault over it."""

from time import monotonic

from game.author.hot_reload.watch import Watch
from game.engine.commands import DebugCommand
from game.frontends.window.app import App
from game.frontends.window.map.chunk_cache import forget_maps
from game.frontends.window.playback import Playback
from game.frontends.window.render.draw_cache import clear_draw_cache
from game.frontends.window.render.pictures import forget_pictures
from game.frontends.window.screen import Screen
from game.frontends.window.screens.author.debug_panel import PanelScreen
from game.frontends.window.screens.author.story_errors import FaultScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.screens.play.story import StoryScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.lists import Widgets
from game.session.session import Session
from game.views.narration.passages import ENDINGS, Notice, Prose

_SOONEST, _LATEST = 0.09, 0.29  # seconds between polls; a still window wakes each tenth


class BareScreen(Screen):
    """Under the fault of a story that has never been sound."""

    def draw(self, ui: Widgets) -> None:
        pass


class HotReload:
    def __init__(self, app: App, watch: Watch) -> None:
        self.app, self.watch = app, watch
        self.home = app.screen
        self.story: StoryScreen | None = None
        self._due = 0.0

    def sit_down(self) -> None:
        self.app.poll, self.app.open_panel = self._poll_if_due, self.open_panel
        self.show()

    def leave(self) -> None:
        self.app.poll = self.app.open_panel = None
        self.app.back_to(self.home)

    def _poll_if_due(self) -> None:
        if monotonic() >= self._due:
            self.poll()

    def poll(self) -> None:
        began = monotonic()
        if self.watch.poll():
            forget_pictures()
            forget_maps()
            clear_draw_cache()
            self.show(reloaded=True)
        # A folder of many files is looked at less often, so that a still window stays idle.
        self._due = monotonic() + max(_SOONEST, min(_LATEST, 30 * (monotonic() - began)))

    def show(self, reloaded: bool = False) -> None:
        app, game = self.app, self.watch.game
        app.screens[:] = [each for each in app.screens if not isinstance(each, FaultScreen)]
        if game is None:
            self.story = None
            app.back_to(self.home)
            app.push(BareScreen(app))
        elif self.story is None or self.story.session.game is not game:
            self._lay(Playback(Session(game, self.app.settings.hide_odds), resumed=True), reloaded)
        if self.watch.problems:
            app.push(FaultScreen(app, self.watch.problems, app.pop if game else self.leave, game is not None))
        app.redraw()

    def _lay(self, playback: Playback, reloaded: bool) -> None:
        """The author's panel stays open. Any other screen was of the old game."""
        app, page, old = self.app, playback.page, self.story
        panel = next((n for n, each in enumerate(app.screens) if isinstance(each, PanelScreen)), None)
        kept = [] if panel is None else app.screens[panel:]
        self.story = StoryScreen(app, playback, self.leave, self.finish)
        if reloaded and old:
            had = old.playback.page.entries
            new = (n for n, each in enumerate(page.entries) if isinstance(each, Prose) and each not in had)
            if (first := next(new, None)) is not None:
                page.turn_to(first)
            elif self._all_read():
                page.following = True
            page.entries.append(Notice("Reloaded.", "quill-ink", "good"))
            self.story.controls.focus = old.controls.focus
        app.back_to(self.home)
        app.push(self.story)
        self.story.settle()
        app.screens += kept

    @property
    def _table(self) -> PlayScreen | None:
        return next((each for each in reversed(self.app.screens) if isinstance(each, PlayScreen)), None)

    def _all_read(self) -> bool:
        return self._table is not None and self._table.choosing

    def open_panel(self) -> None:
        if self.story:
            self.app.back_to(self._table or self.story)  # out of the menu
            self.app.push(PanelScreen(self.app, self.watch, self.meddle, self.start_again))

    def meddle(self, command: DebugCommand) -> None:
        """Raises as `Game.take` does."""
        assert self.story is not None
        game = self.story.session.game
        before, read = game.state, self._all_read()
        game.ask_for_dice(self.app.setup.ask)
        try:
            game.take(command)
        finally:
            playback = Playback(Session(game, self.app.settings.hide_odds), resumed=True)
            playback.page.following |= read and game.state.visits == before.visits
            self._lay(playback, reloaded=False)

    def start_again(self) -> None:
        self.watch.start_again()
        self.app.back_to(self.home)
        self.show()

    def finish(self) -> None:
        ending = self.story.session.game.state.ending if self.story else None
        assert ending is not None
        about = "A watched game pays nothing. Cancel to stay here, where you can rewind or jump to a scene."
        title = f"{ENDINGS[ending.kind]}: {ending.title}"
        self.app.push(PromptScreen(self.app, title, about, "Start again", lambda _: self.start_again()))
