"""Draws the pictures in docs/pictures by playing the real game.

usage: uv run python -m tools.manual_pictures [PART...]

The parts are named in `PARTS`. With none, it draws them all. The part `report` needs Chromium.
"""

import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from PIL import Image

from game.cli import main as longodds
from game.content.hero_files import ready_made
from game.frontends.window.launch import window
from game.frontends.window.screens.menus.library import LibraryScreen
from game.frontends.window.screens.menus.title import TitleScreen
from game.library.installed_scenarios import find_scenario
from game.session.player import Player
from game.session.setup import Setup
from tests.support.browser import chromium
from tests.support.tour import Straight

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = (1280, 720)
MAX_BYTES = 150_000


def save(picture: Image.Image, name: str) -> None:
    """Write a palette PNG, with as many colours as fit in `MAX_BYTES`."""
    file = FOLDER / f"{name}.png"
    for colours in (128, 96, 64, 48, 32, 24, 16):
        # Fast octree keeps the small patches of colour, such as a foe's red label.
        picture.convert("RGB").quantize(colours, Image.Quantize.FASTOCTREE).save(file, optimize=True)
        if file.stat().st_size < MAX_BYTES:
            return print(f"{file.name}: {colours} colours")
    raise SystemExit(f"{file.name} is too large.")


class Photographer(Straight):
    def take(self, name: str) -> None:
        while self.app.screen.do_slow_work():
            pass
        for _ in range(6):  # Pictures load in a thread, and then fade in.
            self.app.redraw()
            self.app.frame(0.5)
            time.sleep(0.1)
        self.app.draw()
        surface = self.app.canvas.surface
        save(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")), name)

    @property
    def choices(self) -> list[Any]:
        return [target for target in self.targets if target.focusable and target.action]

    def play_until(
        self,
        arrived: Callable[[], object],
        *preferred: str,
        avoided: tuple[str, ...] = (),
        luck: random.Random | None = None,
    ) -> None:
        """Take a choice that starts with one of `preferred`, or else the first or a random one."""
        for _ in range(300):
            if arrived():
                return
            choices = [one for one in self.choices if not one.label.startswith(avoided)] or self.choices
            liked = (one for start in preferred for one in choices if one.label.startswith(start))
            other = luck.choice(choices) if luck and self.screen != "Fight" else choices[0]
            self.app.screen.controls.press(next(liked, other))
            self.app.redraw()
            self.wait()
        raise SystemExit(f"The game never got there. It is at {self.labels}")

    def offered(self, start: str) -> bool:
        return any(label.startswith(start) for label in self.labels)


@contextmanager
def playing(story: str = "", hero: int = 0) -> Iterator[Any]:
    """Open the window with an empty player's folder, at the title screen or in a story."""
    with TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        with window(Setup({}, seed=1)) as app:
            app.display.window.size = SIZE
            app.push(TitleScreen(app))
            if story:
                app.push(library := LibraryScreen(app, Player(ready_made()[hero])))
                library.begin(find_scenario(story))
            yield Photographer(app)


def menus() -> None:
    with playing() as you:
        you.take("title")
        you.press("Make a hero", "Next", "Fencing", "Detection")
        you.take("making-a-hero")


def story() -> None:
    with playing("the-goose-assize") as you:
        you.play_until(lambda: you.offered("Look closely"))
        you.point_out(you.labels[1])
        you.take("page")
        you.play_until(lambda: you.screen == "Fight", "Take the bridge")
        you.press("Journal", "part Map")
        you.take("journal-map")


def fight() -> None:
    with playing() as you:
        you.press("The arena", "Ilsa Thorne")
        you.play_until(lambda: you.offered("Guard"), "Hard")
        you.press("Guard")
        you.play_until(lambda: you.offered("Attack"))
        you.take("fight")


def exploring() -> None:
    with playing("essential-baggage") as you:
        you.play_until(lambda: you.screen == "Explore")
        you.take("exploring")


def expedition() -> None:
    with playing() as you:
        you.press("Expeditions", "Ilsa Thorne")
        you.app.screen.gate.set_seed("7")
        you.press("Set out")
        you.play_until(lambda: len(you.labels) > 1)
        you.take("expedition")


def report() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        file, shot = Path(folder, "report.html"), Path(folder, "report.png")
        longodds(["playtest", "the-goose-assize", *("--runs", "90", "--steered", "0"),
                  *("--seed", "1", "--jobs", "1", "--report", str(file))])  # fmt: skip
        page = browser.new_page(viewport={"width": 1100, "height": 690})
        page.goto(file.as_uri())
        page.screenshot(path=shot)
        save(Image.open(shot), "playtest-report")


def flagship() -> None:
    """Draw the README's two pictures: a roll against the dragon at the camp fire, and the last fight."""
    with playing("sixty-days", hero=1) as you:
        you.app.display.window.size = (1280, 800)
        give_up = '"No more dinners'
        too_soon = ("Go up the m", "Turn towards", give_up, "Make camp", "Cross to")
        you.play_until(
            lambda: you.offered("Play him at"), "Play for me", avoided=too_soon, luck=random.Random(1)
        )
        # With this choice used up, the others fit on the page.
        you.press("Ask him what it was like, before the king let him in")
        you.play_until(lambda: you.offered("Play him at"))
        you.take("screenshot-story")
        you.play_until(lambda: you.offered("Guard"), give_up)
        for _ in range(2):
            you.press("Hint", "Hint")
            you.play_until(lambda: you.offered("Guard"))
        you.take("screenshot-fight")


PARTS = {part.__name__: part for part in (menus, story, fight, exploring, expedition, report, flagship)}

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
