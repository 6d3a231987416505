"""The desktop window: its size, its pixels, full screen and text input."""

import os
import sys

import pygame

from game.content.assets import ASSETS
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import SIZE, SMALLEST, Point
from game.views.menus.settings import Settings

# SDL's defaults suit an action game. These go in the environment, so a player can override them.
_SDL_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_SCALING": "1",  # Otherwise Windows stretches a small picture on a scaled screen.
    "SDL_IME_SHOW_UI": "1",  # Otherwise Windows hides an input method's list of candidates.
}
_MIN_RESTORED_SIZE = (320, 240)  # A smaller window might be hard to find.


def is_headless() -> bool:
    """Return whether SDL's video driver is one that shows nothing."""
    return pygame.display.get_driver() in ("offscreen", "dummy")


def opening_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    if remembered is None:
        if desktop[0] >= SIZE[0] and desktop[1] > SIZE[1]:
            return SIZE
        # A little is left for the title bar and the desktop's own panels.
        width, height = map(max, map(min, SIZE, (side * 9 // 10 for side in desktop)), SMALLEST)
        return width, height
    width, height = map(min, map(max, remembered, _MIN_RESTORED_SIZE), desktop)
    return width, height


class Display:
    """The game's window.

    Sizes and mouse positions are in the desktop's points. On a scaled screen, a point is several pixels.
    """

    window: pygame.Window
    opened_as: tuple[tuple[int, int], bool]  # This is the `shape` that the window opened with.

    def __init__(self) -> None:
        self.maximised = False
        self._windowed: tuple[int, int] | None = None  # This size is restored after full screen.
        self._taking_text: bool | None = None  # None means that SDL must be told again.

    def open(self, settings: Settings) -> None:
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        pygame.display.init()
        pygame.font.init()
        if is_headless():
            size = settings.window_size or SIZE
        else:
            size = opening_size(settings.window_size, pygame.display.get_desktop_sizes()[0])
        # `pygame.display.set_mode` cannot ask for a Retina screen's own pixels.
        self.window = pygame.Window("Long Odds", size, resizable=True, allow_high_dpi=True)
        self.window.get_surface()  # Pictures are converted to this surface's format, so it must exist.
        icon = pygame.image.load_sized_svg(ASSETS / "icons" / "rolling-dices.svg", (64, 64))
        icon.fill(theme.BRASS, special_flags=pygame.BLEND_RGBA_MULT)
        self.window.set_icon(icon)
        self.opened_as, self.maximised = (size, settings.maximised), settings.maximised
        if settings.maximised:
            self.window.maximize()
        pygame.key.set_repeat(350, 35)
        self.take_text(False)

    def close(self) -> None:
        if hasattr(self, "window"):  # The window may have failed to open.
            self.window.destroy()
        pygame.display.quit()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def _pixels_per_point(self) -> float:
        return self.surface.width / self.window.size[0]

    def pixel_at(self, point: Point) -> Point:
        density = self._pixels_per_point
        return point[0] * density, point[1] * density

    @property
    def shape(self) -> tuple[tuple[int, int], bool]:
        """Return the size to open at next time, and whether to maximise the window then."""
        return self.opened_as[0] if self.maximised else self._windowed or self.window.size, self.maximised

    def handle_window_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self._windowed:
            self.maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # On Windows, SDL can turn an input method off only while it has the focus.
            self._taking_text = None

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._windowed:
            self._windowed = self.window.size
            self.window.set_fullscreen(desktop=True)  # This keeps the monitor's video mode.
        elif self._windowed and not wanted:
            self.window.set_windowed()
            self._windowed = None

    def take_text(self, wanted: bool) -> None:
        """Turn text input on or off.

        While it is on, an input method gets the keys first, and does not pass on letters and digits.
        """
        if wanted != self._taking_text:
            self._taking_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def place_caret(self, pixels: pygame.Rect) -> None:
        """Tell the input method where to show its list of candidates.

        SDL passes the position on as pixels on Windows, and as points elsewhere.
        """
        density = 1 if sys.platform == "win32" else self._pixels_per_point
        pygame.key.set_text_input_rect(pygame.Rect(*(value / density for value in pixels)))
