"""Shows a watched story in the window, and shows it again, or its errors, after each edit."""

from collections.abc import Callable
from time import monotonic

from game.author.hot_reload.watch import Watch
from game.frontends.window.app import App
from game.frontends.window.map.chunk_cache import clear_map_caches
from game.frontends.window.map.journey_map import forget_journey_maps
from game.frontends.window.playback import Playback
from game.frontends.window.render.draw_cache import clear_draw_cache
from game.frontends.window.render.pictures import forget_pictures
from game.frontends.window.screen import Screen
from game.frontends.window.screens.author.debug_panel import DebugPanelScreen
from game.frontends.window.screens.author.story_errors import StoryErrorsScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.screens.play.story import StoryScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.lists import Widgets
from game.session.commands import Outcome
from game.session.session import Session
from game.views.narration.passages import ENDINGS, Notice, Prose

_SOONEST, _LATEST = 0.09, 0.29  # seconds between polls; an idle window wakes ten times a second


class BlankScreen(Screen):
    """It lies under the errors of a story that has never loaded."""

    def draw(self, ui: Widgets) -> None:
        pass


class HotReload:
    def __init__(self, app: App, watch: Watch) -> None:
        self.app, self.watch = app, watch
        self.home = app.screen
        self.story: StoryScreen | None = None
        self._due = 0.0

    def start(self) -> None:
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
            forget_journey_maps()
            clear_map_caches()
            clear_draw_cache()
            self.show(reloaded=True)
        # A folder of many files is looked at less often, so that an idle window stays idle.
        self._due = monotonic() + max(_SOONEST, min(_LATEST, 30 * (monotonic() - began)))

    def show(self, reloaded: bool = False) -> None:
        app, session = self.app, self.watch.session
        app.screens[:] = [screen for screen in app.screens if not isinstance(screen, StoryErrorsScreen)]
        if session is None:
            self.story = None
            app.back_to(self.home)
            app.push(BlankScreen(app))
        elif self.story is None or self.story.session is not session:
            self._replace_story(self._playback(session), reloaded)
        if self.watch.problems:
            close = app.pop if session else self.leave
            app.push(StoryErrorsScreen(app, self.watch, close, playable=session is not None))
        app.redraw()

    def _playback(self, session: Session) -> Playback:
        session.hide_odds = self.app.settings.hide_odds
        return Playback(session, resumed=True)

    def _replace_story(self, playback: Playback, reloaded: bool) -> None:
        """Close every screen of the old game, except the author's panel, and show the new game."""
        app, page, old = self.app, playback.page, self.story
        panel = next(
            (n for n, screen in enumerate(app.screens) if isinstance(screen, DebugPanelScreen)), None
        )
        kept = [] if panel is None else app.screens[panel:]
        self.story = StoryScreen(app, playback, self.leave, self.finish)
        if reloaded and old:
            had = old.playback.page.entries
            new = (n for n, entry in enumerate(page.entries) if isinstance(entry, Prose) and entry not in had)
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
    def _play_screen(self) -> PlayScreen | None:
        return next((screen for screen in reversed(self.app.screens) if isinstance(screen, PlayScreen)), None)

    def _all_read(self) -> bool:
        return self._play_screen is not None and self._play_screen.choosing

    def open_panel(self) -> None:
        if self.story:
            self.app.back_to(self._play_screen or self.story)  # This closes the pause menu.
            self.app.push(DebugPanelScreen(self.app, self.watch, self.debug, self.start_again))

    def debug(self, command: Callable[[], Outcome]) -> None:
        """Carry out one of the session's debugging commands, and show the result. Raises as it does."""
        assert self.story is not None
        stays_read = self._all_read()
        self.story.follow_settings()
        try:
            stays_read &= not any(beat.signals("scene") for beat in command().beats)
        finally:
            playback = self._playback(self.story.session)
            playback.page.following |= stays_read
            self._replace_story(playback, reloaded=False)

    def start_again(self) -> None:
        self.watch.start_again()
        self.app.back_to(self.home)
        self.show()

    def finish(self) -> None:
        ending = self.story.view.ending if self.story else None
        assert ending is not None
        about = "A watched game pays nothing. Cancel to stay here, where you can rewind or jump to a scene."
        title = f"{ENDINGS[ending.kind]}: {ending.title}"
        self.app.push(PromptScreen(self.app, title, about, "Start again", lambda _: self.start_again()))
