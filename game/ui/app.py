"""The loop, and the stack of screens that it drives."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter

import pygame
from pygame import FRect

from game.play.forecast import Forecast
from game.play.setup import Setup
from game.saves import settings
from game.story.problems import Problem
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CONFIRM, Controls
from game.ui.widgets import Widgets

_FRAMES_A_SECOND = 60
_THINKING = 0.012  # seconds of each frame
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
_HEEDED = (*_POINTING, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.DROPFILE)


class Screen:
    overlay = False  # drawn over the screen below, dimmed

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()

    def draw(self, ui: Widgets) -> None:
        raise NotImplementedError

    def covered(self) -> None:
        """Another screen has gone on top of it, and may change what it has read."""

    def shelf_changed(self) -> None:
        """A scenario has been installed."""

    def settle(self) -> None:
        """Before it is drawn, a screen may hand over to another."""

    def update(self, seconds: float) -> bool:
        """True while something is moving."""
        return False

    def think(self) -> bool:
        """A slice of slow work, between frames. False if there was none to do."""
        return False

    def handle(self, event: pygame.Event) -> None:
        if not self.controls.handle(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        self.app.pop()

    def top_bar(self, ui: Widgets, title: str = "", back: str = "Back") -> float:
        """Returns the left edge of its link."""
        canvas = ui.canvas
        canvas.fill(FRect(0, 0, canvas.box.width, 48), theme.PANEL)
        left = ui.link(back, "escape", canvas.body.right, self.back)
        canvas.line(title, (canvas.body.x, 10), theme.NAME, theme.TEXT, most=left - canvas.body.x)
        return left


def for_a_moment(work: Callable[[], object]) -> None:
    """Calls it until it gives something, or this frame's time for thinking is up."""
    until = perf_counter() + _THINKING
    while not work() and perf_counter() < until:
        pass


def work_on(app: "App", forecasts: Iterable[Forecast | None]) -> bool:
    """On the first that is unfinished. False if there is none."""
    forecast = next((each for each in forecasts if each and each.share is None), None)
    if forecast:
        for_a_moment(forecast.work)
        app.stale |= forecast.share is not None
    return forecast is not None


class App:
    def __init__(self, flags: Setup, on_zip: "Callable[[App, Path], None]") -> None:
        self.on_zip = on_zip  # for one that is dropped on any screen
        self.flags = flags  # what the command line fixed
        unread: list[Problem] = []
        self.settings = settings.load(unread)
        self.warning = " ".join(f"{each.place}: {each.message}" for each in unread)
        self.screens: list[Screen] = []
        # These two are set while a story is watched.
        self.poll: Callable[[], object] | None = None
        self.open_panel: Callable[[], object] | None = None
        self.stale = True
        self._handled = True  # a key or a click has been acted on since the last drawing
        self._lively = False
        self._thinking = False
        self._held: set[int] = set()
        self._spent: int | None = None  # a key that moved the focus, and is still down

    @property
    def setup(self) -> Setup:
        return self.flags.over(self.settings)

    def change_settings(self, changed: settings.Settings) -> None:
        self.settings, self.warning = changed, settings.store(changed)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def canvas(self) -> Canvas:
        surface = pygame.display.get_surface()
        assert surface is not None
        return Canvas(surface)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screen.covered()
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop()

    def back_to(self, screen: Screen) -> None:
        del self.screens[self.screens.index(screen) + 1 :]

    def redraw(self) -> None:
        """For a change that no event brought."""
        self.stale = self._handled = True

    def quit(self) -> None:
        self.screens.clear()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.screens:
            # A still page sleeps. It wakes now and then so that Ctrl+C in the terminal is noticed.
            nap = 100 if self.poll else 250
            woken = [] if self._lively or self._thinking or self.stale else [pygame.event.wait(nap)]
            seconds = min(clock.tick(_FRAMES_A_SECOND) / 1000, 0.05)
            self.frame(seconds, *(event for event in woken if event.type != pygame.NOEVENT))

    def frame(self, seconds: float, *waiting: pygame.Event) -> None:
        for event in (*waiting, *pygame.event.get()):
            if event.type == pygame.QUIT:
                self.quit()
            if self.screens:
                self._dispatch(event)
        if self.screens and self.poll:
            self.poll()
        if self.screens:
            was_lively, self._lively = self._lively, self.screen.update(seconds)
            self._thinking = not self._lively and self.screen.think()
            if self.stale or self._lively or was_lively:
                self.draw()
                pygame.display.flip()
                self.stale = self._handled = False

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._spent = None if event.key == self._spent else self._spent
        if event.type == pygame.DROPFILE and event.file.casefold().endswith(".zip"):
            self.on_zip(self, Path(event.file))
            self._handled = True
        elif event.type in _HEEDED and not self._repeats_a_choice(event):
            # Events are matched to what was last drawn, so that must be up to date.
            if self._handled:
                self.draw()
            self._handled = event.type != pygame.MOUSEMOTION
            if event.type in _POINTING:
                self.screen.controls.pointer = self.canvas.point(event.pos)
            before = self._focus
            self.screen.handle(event)
            if event.type == pygame.KEYDOWN:
                self._spent = None if self._focus == before else event.key
        self.stale = True

    @property
    def _focus(self) -> tuple[Screen, str | None] | None:
        return (self.screen, self.screen.controls.focus) if self.screens else None

    def _repeats_a_choice(self, event: pygame.Event) -> bool:
        """Holding an arrow or Backspace repeats it. Holding Enter must not run through the story."""
        if event.type != pygame.KEYDOWN:
            # A key's text comes after it, and would be typed into any field that the key has opened.
            return event.type == pygame.TEXTINPUT and self._spent is not None
        held = event.key in self._held
        self._held.add(event.key)
        return held and (event.key in (*CONFIRM, pygame.K_ESCAPE) or getattr(event, "unicode", "").isalnum())

    def draw(self) -> None:
        """Which also lists what can be pressed."""
        canvas, before = self.canvas, None
        while self.screen is not before:
            before = self.screen
            before.settle()
        base = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        # Where the focus lands can scroll a list, which is only known after drawing it.
        for _ in range(3):
            canvas.surface.fill(theme.NIGHT)
            for screen in self.screens[base:]:
                if screen.overlay:
                    canvas.dim()
                screen.controls.targets.clear()
                screen.draw(Widgets(canvas, screen.controls))
            if not self.screen.controls.settle():
                break
