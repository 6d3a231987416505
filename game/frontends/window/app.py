"""The loop, and the stack of screens that it drives."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from time import monotonic
from typing import NamedTuple, Protocol

import pygame

from game.frontends.window.audio.screen_reader import Reader
from game.frontends.window.audio.sound_effects import Sounds
from game.frontends.window.audio.text_to_speech import TO_INSTALL, Voice, program
from game.frontends.window.display import Display
from game.frontends.window.input.controls import ARROWS, CONFIRM, Controls
from game.frontends.window.input.gamepad import Gamepad
from game.frontends.window.input.hurried_presses import Hurry, draw_held_back
from game.frontends.window.input.keyboard import as_meant, is_command, is_modified
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dirty_rects import DirtyRectPainter
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.menus import settings_file
from game.session.menus.settings import PlayerSettings
from game.session.setup import Setup
from game.views.menus.settings import Settings

AT_ONCE = 600.0  # This many seconds are enough for every animation to finish.
_FRAMES_A_SECOND = 60
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
_HEEDED = (
    *_POINTING,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
    pygame.DROPFILE,
)
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE)


def _place(event: pygame.Event) -> int:
    """Which key it is. What it means can change while it is down, with Num Lock or the layout."""
    return int(getattr(event, "scancode", 0) or event.key)


class StackedScreen(Protocol):
    """What the loop needs from a screen. `Screen`, in screen.py, implements and describes each member."""

    overlay: bool
    in_game: bool
    steering: bool
    controls: Controls

    @property
    def takes_text(self) -> bool: ...
    @property
    def keys(self) -> Sequence[tuple[str, str]]: ...
    def draw(self, ui: Widgets) -> None: ...
    def handle(self, event: pygame.Event) -> None: ...
    def update(self, seconds: float) -> bool: ...
    def think(self) -> bool: ...
    def settle(self) -> None: ...
    def covered(self) -> None: ...
    def shelf_changed(self) -> None: ...
    def changes_below(self) -> object: ...
    def news(self, again: bool) -> list[str]: ...


class Anywhere(NamedTuple):
    """What can come up over any screen."""

    install: "Callable[[App, Path], None]"
    keys: "Callable[[App], StackedScreen]"
    keyboard: "Callable[[App, Field], StackedScreen]"
    notice: "Callable[[App, str, str, str], StackedScreen]"


class App:
    def __init__(self, flags: Setup, anywhere: Anywhere) -> None:
        self.anywhere = anywhere
        self.player_settings = PlayerSettings("window", flags)
        self.screens: list[StackedScreen] = []
        # These two are set while a story is watched.
        self.poll: Callable[[], object] | None = None
        self.open_panel: Callable[[], object] | None = None
        self.display, self.sounds, self.gamepad = Display(), Sounds(self.settings.volume), Gamepad()
        self.hurry = Hurry()
        self._story: StackedScreen | None = None  # the one whose sounds are playing
        self.voice, self._reader, self._again = Voice(), Reader(), False
        self._easel = DirtyRectPainter()
        self.last_drawn: Canvas | None = None
        self.stale = True
        self._handled = True  # a key or a click has been acted on since the last drawing
        self._backdrop = object()  # a new one whenever the screens under an overlay may have changed
        self._lively = False
        self._thinking = False
        self._held: set[int] = set()
        self._spent: int | None = None  # a key that moved the focus or gave a command, and is still down
        self._field: Field | None = None  # the one that had the focus when it was last drawn

    @property
    def settings(self) -> Settings:
        return self.player_settings.values

    @property
    def flags(self) -> Setup:
        """What the command line fixed."""
        return self.player_settings.flags

    @property
    def setup(self) -> Setup:
        return self.player_settings.setup

    def change_settings(self, changed: Settings) -> None:
        self.player_settings.store(changed)
        self._apply_settings()

    def step_setting(self, name: str, by: int | None = None) -> None:
        self.player_settings.step(name, by)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.display.fill_screen(self.settings.full_screen)
        self.sounds.set_volume(self.settings.volume)
        self._easel.forget()

    def remember_window(self) -> None:
        if self.display.shape != self.display.opened_as:
            settings_file.store_window(*self.display.shape)

    def flip_full_screen(self) -> None:
        self.step_setting("full_screen")

    def flip_voice(self) -> None:
        program.cache_clear()  # it may have been installed since
        if not (self.settings.voice or program()):
            self.push(self.anywhere.notice(self, "Self-voicing", TO_INSTALL, "Close"))
            return
        self.step_setting("voice")
        self.voice.say(f"Self-voicing is {'on. T tells the page again' if self.settings.voice else 'off'}.")
        self.tell_again()

    def tell_again(self) -> None:
        self._again = True

    def list_keys(self) -> None:
        self.push(self.anywhere.keys(self))

    def play(self, sounds: Iterable[str | Path]) -> None:
        for sound in sounds:
            self.sounds.play(sound)

    @property
    def screen(self) -> StackedScreen:
        return self.screens[-1]

    @property
    def canvas(self) -> Canvas:
        return Canvas(self.display.surface, self.settings)

    def push(self, screen: StackedScreen) -> None:
        if self.screens:
            self.screen.covered()
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop()

    def back_to(self, screen: StackedScreen) -> None:
        del self.screens[self.screens.index(screen) + 1 :]

    def redraw(self) -> None:
        """For a change that no event brought."""
        self.stale = self._handled = True
        self._backdrop = object()

    def quit(self) -> None:
        if self.screens:
            self.screen.covered()  # its last chance to keep what is half typed
        self.screens.clear()

    def close(self) -> None:
        """All but the fonts, which are slow to warm and serve the next window too."""
        self.voice.stop()
        self.sounds.close()
        self.gamepad.close()
        self.display.close()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.screens:
            if not (self._lively or self._thinking or self.stale):
                began = monotonic()
                self._nap()
                self.hurry.wait(monotonic() - began)
            self.frame(min(clock.tick(0 if self._thinking else _FRAMES_A_SECOND) / 1000, 0.05))

    def _nap(self) -> None:
        """Until an event comes. `pygame.event.wait` looks a thousand times a second, and is not idle."""
        hundredths = 25
        if self.gamepad.held:
            hundredths = 3
        elif self.poll or self.voice.speaking:
            hundredths = 10
        for _ in range(hundredths):
            if pygame.event.peek():
                return
            pygame.time.wait(10)

    def frame(self, seconds: float, *waiting: pygame.Event) -> None:
        self.hurry.wait(seconds)
        events = [each for event in (*waiting, *pygame.event.get()) for each in self.gamepad.keys(event)]
        for event in (*events, *self.gamepad.repeats(seconds)):
            if event.type == pygame.QUIT:
                self.quit()
            if self.screens:
                self._dispatch(as_meant(event))
        if self.screens and self.poll:
            self.poll()
        if self.screens:
            self._settle()
            self._follow_story()
            seconds = AT_ONCE if self.settings.reduce_motion else seconds
            was_lively, self._lively = self._lively, self.screen.update(seconds)
            drawing = self.stale or self._lively or was_lively
            self._thinking = not self._lively and (drawing or self.screen.think())
            if drawing:
                self._paint()
                self.display.window.flip()
                self._follow_field()
                self.stale = self._handled = False
                self._read_aloud()
        self.voice.carry_on(self.settings.speech_rate)

    def _follow_story(self) -> None:
        story = next((each for each in self.screens if each.in_game), None)
        if story is not self._story:
            self._story = story
            self.sounds.leave_story()

    def _read_aloud(self) -> None:
        if not self.settings.voice or self._lively or not self.last_drawn:
            return
        again, self._again, screen = self._again, False, self.screen
        if again:
            self._reader.forget()
        self.voice.say(
            self._reader.read(self.last_drawn, screen.controls, screen.news(again), screen.steering)
        )

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.voice.stop()
        self.hurry.note(event)
        if event.type not in (*_HEEDED, pygame.KEYUP, pygame.MOUSEBUTTONUP):
            self._easel.forget()  # the window may have been covered, moved or made anew
            self.display.notice(event)
        if event.type == pygame.KEYUP:
            self._held.discard(_place(event))
            self._spent = None if _place(event) == self._spent else self._spent
        if event.type == pygame.DROPFILE and event.file.casefold().endswith(".zip"):
            self.anywhere.install(self, Path(event.file))
            self._handled = True
        elif event.type in _HEEDED and not self._repeats_a_choice(event):
            # Events are matched to what was last drawn, so that must be up to date.
            if self._handled:
                self.compose()
            self._handled = event.type != pygame.MOUSEMOTION
            if event.type in _POINTING:
                self.screen.controls.pointer = self.canvas.point(self.display.pixel_at(event.pos))
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.hurry.held_back = False
            before = self._focus
            self._hand_over(event)
            if event.type == pygame.KEYDOWN:
                # X11 sends text for Ctrl with a letter that is not Latin.
                command = is_command(event.mod) and not (self._field and self._field.composing)
                self._spent = _place(event) if command or self._focus != before else None
        self.stale, self.hurry.hurried = True, False

    def _hand_over(self, event: pygame.Event) -> None:
        controls = self.screen.controls
        field = controls.field
        if field and field.composing and event.type == pygame.KEYDOWN:
            return  # it is the input method's, though it be Enter or Escape
        if is_modified(event):
            if field and not controls.closer:
                field.handle(event)
        elif field and getattr(event, "pad", False) and event.key in CONFIRM:
            controls.spelling = field
        else:
            self.screen.handle(event)

    @property
    def _focus(self) -> tuple[StackedScreen, str | None] | None:
        return (self.screen, self.screen.controls.focus) if self.screens else None

    def _repeats_a_choice(self, event: pygame.Event) -> bool:
        """Holding an arrow or Backspace repeats it. Holding Enter must not run through the story."""
        if event.type != pygame.KEYDOWN:
            # A key's text comes after it, and would be typed into any field that the key has opened.
            return event.type == pygame.TEXTINPUT and self._spent is not None
        held = _place(event) in self._held
        self._held.add(_place(event))
        return held and event.key not in _REPEATING

    def _follow_field(self) -> None:
        field = self.screen.controls.field
        if self._field and self._field is not field:
            self._field.composing = ""  # or it would keep the keys when it next has the focus
        self._field = field
        self.display.take_text(self.screen.takes_text)
        if self.last_drawn and self.last_drawn.caret:
            self.display.place_caret(self.last_drawn.caret)

    def _settle(self) -> None:
        field, self.screen.controls.spelling = self.screen.controls.spelling, None
        if field:
            self.push(self.anywhere.keyboard(self, field))
        before = None
        while self.screen is not before:
            before = self.screen
            before.settle()

    def draw(self) -> None:
        """All of the window, whatever has become of it."""
        self._easel.forget()
        self._paint()

    def _paint(self) -> None:
        canvas = self.compose()
        self._easel.paint(canvas.surface, canvas.strokes)

    def compose(self) -> Canvas:
        """Lists what is to be painted, and what can be pressed."""
        self._settle()
        canvas, controls = self.canvas, self.screen.controls
        if self.last_drawn and self.last_drawn.box != canvas.box:
            controls.go_to(controls.focus)  # back into view
        self.last_drawn = canvas
        # Where the focus lands can scroll a list, which is only known after drawing it.
        for _ in range(3):
            canvas.clear(theme.NIGHT)
            if self.screen.overlay:
                shows = self._backdrop, self.screens[:], self.screen.changes_below()
                draw_cached(canvas, "backdrop", shows, canvas.box, lambda: self._draw_backdrop(canvas))
            else:
                self._backdrop = object()
            ui = self._draw_screen(canvas, self.screen)
            ui.hotkey("Self-voicing, on or off", "v", self.flip_voice)
            if self.settings.voice:
                ui.hotkey("Tell the page again", "t", self.tell_again)
            ui.hotkey("Full screen, on or off", "f11", self.flip_full_screen)
            if not controls.settle():
                break
        if self.hurry.held_back:
            draw_held_back(canvas)
        return canvas

    def _draw_backdrop(self, canvas: Canvas) -> None:
        """The screens under an overlay."""
        base = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        for screen in self.screens[base:-1]:
            self._draw_screen(canvas, screen)
            canvas.dim()

    def _draw_screen(self, canvas: Canvas, screen: StackedScreen) -> Widgets:
        screen.controls.targets.clear()
        ui = Widgets(canvas, screen.controls)
        ui.hotkey("", "?", self.list_keys)
        screen.draw(ui)
        return ui
