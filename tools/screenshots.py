"""Plays the game through its real loop and saves a picture of every screen.

usage: uv run python -m tools.screenshots FOLDER [WIDTH HEIGHT]
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace

from game.play.setup import Setup
from game.ui.launch import window
from game.ui.screens.title import TitleScreen
from tests.window import Keyboard

SEED = 1
CREATION = (
    ("Make a hero", "dice"), ("Next", ""), ("Fencing", ""), ("Detection", "specialisms"),
    ("Invent your own", ""), ("charm", "invent"), ("Take it", ""), ("Next", ""), ("Suggest", "bio"),
    ("Next", ""), ("Sword", "gear"), ("Done", ""), ("Back", "heroes"), ("Ilsa Thorne", "library"),
    ("broken", "trouble"), ("Close", ""), ("The Goose Assize", ""),
)  # fmt: skip


def tour(folder: Path, size: tuple[int, int]) -> None:
    with window(Setup(seed=SEED)) as app:
        surface = pygame.display.set_mode(size)
        app.push(TitleScreen(app))
        you, luck = Keyboard(app), Random(SEED)

        def press(label: str, picture: str) -> None:
            if label:
                you.press(label)
            while app.screen.think():
                pass
            you.send(pygame.WINDOWEXPOSED)
            if picture:
                pygame.image.save(surface, folder / f"{picture}.png")

        press("", "title")
        for label, picture in CREATION:
            press(label, picture)
        for number in range(200):
            if you.screen == "Ending":
                break
            press("", f"{you.screen.lower()}-{number:02}")
            if number == 8:
                for label, picture in (("Sheet", "sheet"), ("Back", ""), ("Menu", "menu"), ("back", "")):
                    press(label, picture)
            keys = [target.key for target in you.targets if target.focusable and target.action]
            you.press(keys[0] if you.screen == "Fight" else luck.choice(keys))
        # Whatever the ending paid, there must be enough to open the advancement screen.
        app.screen.game.player.change(lambda hero: replace(hero, points=max(3, hero.points)))
        press("", "ending")
        press("Spend advancement points", "advancement")


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, sys.argv[2:] or (1280, 720))
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        broken = Path(home, "scenarios", "broken")
        broken.mkdir(parents=True)
        (broken / "hall.story").write_text("# Hall\n-> Celar\n# Cellar\n@end other\n", encoding="utf-8")
        tour(folder, (width, height))


if __name__ == "__main__":
    main()
