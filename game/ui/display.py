"""The window itself."""

import pygame

from game.content.places import ASSETS
from game.ui import theme
from game.ui.canvas import SIZE, SMALLEST


def unseen() -> bool:
    """Whether SDL's driver is one that shows nothing."""
    return pygame.display.get_driver() in ("offscreen", "dummy")


class Display:
    def __init__(self) -> None:
        self._windowed: tuple[int, int] | None = None  # the size to go back to from full screen

    def open(self) -> None:
        pygame.display.init()
        pygame.font.init()
        icon = pygame.image.load_sized_svg(ASSETS / "icons" / "rolling-dices.svg", (64, 64))
        icon.fill(theme.BRASS, special_flags=pygame.BLEND_RGBA_MULT)
        pygame.display.set_icon(icon)
        pygame.display.set_caption("Long Odds")
        desktop = pygame.display.get_desktop_sizes()[0]
        fits = unseen() or (desktop[0] >= SIZE[0] and desktop[1] >= SIZE[1])
        pygame.display.set_mode(SIZE if fits else SMALLEST, pygame.RESIZABLE)
        pygame.key.set_repeat(350, 35)

    def fill_screen(self, wanted: bool) -> None:
        if wanted and not self._windowed:
            self._windowed = pygame.display.get_window_size()
            # At the desktop's own size, so that the monitor's mode does not change.
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        elif self._windowed and not wanted:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            self._windowed = None
