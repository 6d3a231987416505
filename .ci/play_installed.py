"""Run by an installed copy's Python: plays two adventures with one hero, exports one, and draws a page."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile


def play(program: Path, scenario: str, luck: Random) -> int:
    """Returns the points that the hero holds at the ending."""
    command = [str(program), "play", scenario, "--json", "--hero", "Osk", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        while not (turn := json.loads(game.stdout.readline()))["ending"]:
            numbers = [number for number, option in enumerate(turn["options"], 1) if option["enabled"]]
            print(1 if turn["mode"] == "fight" else luck.choice(numbers), file=game.stdin, flush=True)
    assert game.returncode == 0
    print(f"{scenario}: {turn['ending']['title']}")
    return int(turn["points"]["held"])


def check_site(site: Path) -> None:
    """An export must have found the page's files, and the engine's source."""
    assert (site / "index.html").is_file() and any(site.glob("longodds/page-*/worker.js"))
    with ZipFile(BytesIO(gzip.decompress(next(site.glob("longodds/engine-*")).read_bytes()))) as engine:
        assert {"game/frontends/web/host.py", "game/session/session.py"} <= set(engine.namelist())


def draw_the_first_page() -> None:
    import pygame

    from game.content.assets import ASSETS
    from game.frontends.window.launch import window
    from game.frontends.window.screens.menus.title import TitleScreen
    from game.frontends.window.screens.play.story import StoryScreen
    from game.platform.desktop import use_files
    from game.session.setup import Setup

    assert ASSETS.is_relative_to(sys.prefix), f"the assets come from {ASSETS}"
    use_files()
    with window(Setup()) as app:
        app.push(TitleScreen(app))
        for _ in range(3):
            app.frame(
                0,
                *(pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)),
            )
        assert isinstance(app.screen, StoryScreen)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LONGODDS_HOME=home, SDL_VIDEODRIVER="dummy")
        program, luck = Path(sys.executable).with_name("longodds"), Random(1)
        assert 0 < play(program, "the-goose-assize", luck) < play(program, "the-upland-names", luck)
        subprocess.run([program, "heroes", "sheet", "Osk"], check=True)  # it needs the HTML templates
        site = Path(home, "site")
        subprocess.run([program, "export", "the-goose-assize", "--web", site, "--runtime=cdn"], check=True)
        check_site(site)
        draw_the_first_page()
