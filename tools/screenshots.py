"""Draws every screen at three sizes: in each theme, and at 200% text.

usage: uv run python -m tools.screenshots FOLDER [SCREEN...]

Each picture is a file, and FOLDER/sheets has each screen's twelve on one sheet.
"""

import os
import sys
import tempfile
from pathlib import Path

import pygame

from game.frontends.window.launch import window
from game.frontends.window.screens.menus.title import TitleScreen
from game.session.setup import Setup
from game.views.menus.settings import SETTINGS
from tests.support.tour import SIZES, shown, stops

LOOKS = {**{str(name): {"theme": name} for name in SETTINGS["theme"].values}, "200": {"text_size": 200}}
CELL = (640, 366)


def draw(folder: Path, wanted: list[str]) -> None:
    with window(Setup({"narrator-points": "off"}, seed=1)) as app:
        app.push(TitleScreen(app))
        for screen in stops(app):
            if wanted and screen not in wanted:
                continue
            while app.screen.do_slow_work():
                pass
            sheet = pygame.Surface((CELL[0] * len(SIZES), CELL[1] * len(LOOKS)))
            sheet.fill("grey40")
            for row, (look, settings) in enumerate(LOOKS.items()):
                for column, size in enumerate(SIZES):
                    with shown(app, size, **settings):
                        picture = app.canvas.surface
                        name = f"{screen}-{size[0]}-{look.replace(' ', '-')}.png"
                        pygame.image.save(picture, folder / name)
                        cell = pygame.Rect((CELL[0] * column, CELL[1] * row), CELL).inflate(-6, -6)
                        fitted = picture.get_rect().fit(cell)
                        sheet.blit(pygame.transform.smoothscale(picture, fitted.size), fitted)
            pygame.image.save(sheet, folder / "sheets" / f"{screen}.png")


def main() -> None:
    folder = Path(sys.argv[1])
    (folder / "sheets").mkdir(parents=True, exist_ok=True)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        draw(folder, sys.argv[2:])


if __name__ == "__main__":
    main()
