"""The window's main loop, and the stack of screens that it runs."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import pygame

from game.content.assets import ASSETS
from game.frontends.window.audio.music import MusicPlayer
from game.frontends.window.audio.screen_reader import ScreenReader
from game.frontends.window.audio.sound_effects import Sounds
from game.frontends.window.audio.text_to_speech import TO_INSTALL, Voice, program
from game.frontends.window.display import Display
from game.frontends.window.input.controls import CONFIRM
from game.frontends.window.input.gamepad import Gamepad
from game.frontends.window.input.held_keys import HeldKeys
from game.frontends.window.input.hurried_presses import HurryDetector, draw_held_back
from game.frontends.window.input.keyboard import is_command, is_modified, normalise_key
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dirty_rects import DirtyRectPainter
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.stacked_screen import StackedScreen
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.menus import settings_file
from game.session.menus.settings import PlayerSettings
from game.session.setup import Setup
from game.views.menus.settings import Settings

AT_ONCE = 600.0  # This many seconds are enough for every animation to finish.
_FRAMES_A_SECOND = 60
_MENU_TUNE = ASSETS / "music" / "title.ogg"
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
_INPUT_EVENTS = (
    *_POINTING,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
    pygame.DROPFILE,
)


class GlobalScreens(NamedTuple):
    """These can open over any screen. They are passed in, because their modules import this one."""

    install: "Callable[[App, Path], None]"
    keys: "Callable[[App], StackedScreen]"
    keyboard: "Callable[[App, Field], StackedScreen]"
    notice: "Callable[[App, str, str, str], StackedScreen]"


class App:
    def __init__(self, flags: Setup, global_screens: GlobalScreens) -> None:
        self.global_screens = global_screens
        self.player_settings = PlayerSettings("window", flags)
        self.screens: list[StackedScreen] = []
        # These two are set while a story is watched.
        self.poll: Callable[[], object] | None = None
        self.open_panel: Callable[[], object] | None = None
        self.display, self.sounds, self.gamepad = Display(), Sounds(self._effects_volume), Gamepad()
        self.music = MusicPlayer()
        self.hurry = HurryDetector()
        self._story: StackedScreen | None = None  # This screen's sounds are playing.
        self.voice, self._reader, self._repeat_page = Voice(), ScreenReader(), False
        self._painter = DirtyRectPainter()
        self.last_drawn: Canvas | None = None
        self.stale = True
        self._handled = True  # A key or a click has been acted on since the last drawing.
        self._backdrop = object()  # It is replaced when the screens under an overlay may have changed.
        self._animating = self._past_first_frame = False
        self._working = False
        self._held_keys = HeldKeys()
        self._field: Field | None = None  # This field had the focus at the last drawing.

    @property
    def settings(self) -> Settings:
        return self.player_settings.values

    @property
    def _effects_volume(self) -> int:
        return 0 if self.settings.muted else self.settings.volume

    @property
    def flags(self) -> Setup:
        """The part of the setup that was given on the command line."""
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
        self.display.set_full_screen(self.settings.full_screen)
        self.sounds.set_volume(self._effects_volume)
        self._painter.forget()

    def remember_window(self) -> None:
        if self.display.shape != self.display.opened_as:
            settings_file.store_window(*self.display.shape)

    def toggle_full_screen(self) -> None:
        self.step_setting("full_screen")

    def toggle_mute(self) -> None:
        self.step_setting("muted")

    def toggle_voice(self) -> None:
        program.cache_clear()  # A speech program may have been installed since the last look.
        if not (self.settings.voice or program()):
            self.push(self.global_screens.notice(self, "Self-voicing", TO_INSTALL, "Close"))
            return
        self.step_setting("voice")
        self.voice.say(f"Self-voicing is {'on. T tells the page again' if self.settings.voice else 'off'}.")
        self.tell_again()

    def tell_again(self) -> None:
        self._repeat_page = True

    def list_keys(self) -> None:
        self.push(self.global_screens.keys(self))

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
        """Draw everything again, after a change that did not come from an input event."""
        self.stale = self._handled = True
        self._backdrop = object()

    def quit(self) -> None:
        if self.screens:
            self.screen.covered()  # This is its last chance to keep half-typed text.
        self.screens.clear()

    def close(self) -> None:
        """Close everything but the fonts, which are slow to load and can serve the next window."""
        self.voice.stop()
        self.music.close()
        self.sounds.close()
        self.gamepad.close()
        self.display.close()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.screens:
            if not (self._animating or self._working or self.stale):
                began = monotonic()
                self._sleep()
                self.hurry.wait(monotonic() - began)
            self.frame(min(clock.tick(0 if self._working else _FRAMES_A_SECOND) / 1000, 0.05))

    def _sleep(self) -> None:
        """Sleep until an event comes. `pygame.event.wait` would poll a thousand times a second."""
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
        events = [key for event in (*waiting, *pygame.event.get()) for key in self.gamepad.keys(event)]
        for event in (*events, *self.gamepad.repeats(seconds)):
            if event.type == pygame.QUIT:
                self.quit()
            if self.screens:
                self._dispatch(normalise_key(event))
        if self.screens and self.poll:
            self.poll()
        if self.screens:
            self._settle()
            self._stop_old_story_sounds()
            seconds = AT_ONCE if self.settings.reduce_motion else seconds
            was_animating, moving = self._animating, self.screen.update(seconds)
            self._animating = self.screen.frame.update(seconds) or moving
            drawing = self.stale or self._animating or was_animating
            self._working = not self._animating and (drawing or self.screen.do_slow_work())
            if drawing:
                self._paint()
                self.display.window.flip()
                self._update_text_input()
                self.stale = self._handled = False
                if not moving:  # The voice waits for the dice, but not for a picture.
                    self._read_aloud()
        self.voice.speak_next(self.settings.speech_rate)
        if self.screens and self._past_first_frame:  # Opening the sound device can be slow.
            self._play_music()
        self._past_first_frame = True

    def _play_music(self) -> None:
        game, settings = (
            next((screen for screen in reversed(self.screens) if screen.in_game), None),
            self.settings,
        )
        tune, bed = game.music() if game else (_MENU_TUNE, None)
        volumes = settings.music_volume, settings.ambience_volume
        self.music.update(tune, bed, *volumes, muted=settings.muted, speaking=self.voice.speaking)

    def _stop_old_story_sounds(self) -> None:
        story = next((screen for screen in self.screens if screen.in_game), None)
        if story is not self._story:
            self._story = story
            self.sounds.leave_story()

    def _read_aloud(self) -> None:
        if not self.settings.voice or not self.last_drawn:
            return
        again, self._repeat_page, screen = self._repeat_page, False, self.screen
        if again:
            self._reader.forget()
        self.voice.say(
            self._reader.read(
                self.last_drawn, screen.controls, screen.announcements(again), screen.arrows_move_on_map
            )
        )

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.voice.stop()
        self.hurry.note(event)
        if event.type not in (*_INPUT_EVENTS, pygame.KEYUP, pygame.MOUSEBUTTONUP):
            self._painter.forget()  # The window may have been covered, moved or created again.
            self.display.handle_window_event(event)
        if event.type == pygame.KEYUP:
            self._held_keys.release(event)
        if event.type == pygame.DROPFILE and event.file.casefold().endswith((".zip", ".save")):
            self.global_screens.install(self, Path(event.file))
            self._handled = True
        elif event.type == pygame.MOUSEMOTION and self.last_drawn is None:
            pass  # The window has opened under the pointer, and there is nothing yet to point at.
        elif event.type in _INPUT_EVENTS and not self._held_keys.is_unwanted_repeat(event):
            # Events are matched to what was last drawn, so that must be up to date.
            if self._handled:
                self.compose()
            self._handled = event.type != pygame.MOUSEMOTION
            if event.type in _POINTING:
                self.screen.controls.pointer = self.canvas.point(self.display.pixel_at(event.pos))
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.hurry.held_back = False
            before = self._focus
            self._send_to_screen(event)
            if event.type == pygame.KEYDOWN:
                # X11 sends text for Ctrl with a letter that is not Latin.
                command = is_command(event.mod) and not (self._field and self._field.composing)
                self._held_keys.note_use(event, command or self._focus != before)
        self.stale, self.hurry.hurried = True, False

    def _send_to_screen(self, event: pygame.Event) -> None:
        controls = self.screen.controls
        field = controls.field
        if field and field.composing and event.type == pygame.KEYDOWN:
            return  # The key belongs to the input method, even if it is Enter or Escape.
        if is_modified(event):
            if field and not controls.enlarged:
                field.handle(event)
        elif field and getattr(event, "pad", False) and event.key in CONFIRM:
            controls.keyboard_field = field
        else:
            self.screen.handle(event)

    @property
    def _focus(self) -> tuple[StackedScreen, str | None] | None:
        return (self.screen, self.screen.controls.focus) if self.screens else None

    def _update_text_input(self) -> None:
        field = self.screen.controls.field
        if self._field and self._field is not field:
            self._field.composing = ""  # Otherwise it would swallow keys when it next has the focus.
        self._field = field
        self.display.take_text(self.screen.takes_text)
        if self.last_drawn and self.last_drawn.caret:
            self.display.place_caret(self.last_drawn.caret)

    def _settle(self) -> None:
        field, self.screen.controls.keyboard_field = self.screen.controls.keyboard_field, None
        if field:
            self.push(self.global_screens.keyboard(self, field))
        before = None
        while self.screen is not before:
            before = self.screen
            before.settle()

    def draw(self) -> None:
        """Paint the whole window, and not only the parts that have changed."""
        self._painter.forget()
        self._paint()

    def _paint(self) -> None:
        canvas = self.compose()
        self._painter.paint(canvas.surface, canvas.strokes)

    def compose(self) -> Canvas:
        """List what is to be painted and what can be pressed, without painting it."""
        self._settle()
        canvas, controls = self.canvas, self.screen.controls
        if self.last_drawn and self.last_drawn.box != canvas.box:
            controls.go_to(controls.focus)  # Scroll it back into view.
        self.last_drawn = canvas
        # Where the focus lands can scroll a list, which is only known after drawing it.
        for _ in range(3):
            canvas.clear(theme.BACKGROUND)
            if self.screen.overlay:
                shows = self._backdrop, self.screens[:], self.screen.changes_below()
                draw_cached(canvas, "backdrop", shows, canvas.box, lambda: self._draw_backdrop(canvas))
            else:
                self._backdrop = object()
            ui = self._draw_screen(canvas, self.screen)
            ui.hotkey("Self-voicing, on or off", "v", self.toggle_voice)
            if self.settings.voice:
                ui.hotkey("Tell the page again", "t", self.tell_again)
            ui.hotkey("Sound on" if self.settings.muted else "Mute", "s", self.toggle_mute)
            ui.hotkey("Full screen, on or off", "f11", self.toggle_full_screen)
            if not controls.settle():
                break
        if self.hurry.held_back:
            draw_held_back(canvas)
        return canvas

    def _draw_backdrop(self, canvas: Canvas) -> None:
        """Draw the screens under an overlay, dimmed."""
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
