"""Plays the stand-alone folder that is named, from an empty home, with no Python on the path."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from play_installed import check_site, play

_CALLS = (
    "new tale",
    "heroes sheet Osk osk.html",
    "check tale",
    "pack tale",
    "install tale.zip",
    "map tale/yard.tmx --png yard.png",
    "play tale --text",
    "export tale --web site",
    "arena --text",
    "table --text",
)


def run(program: Path, call: str) -> bytes:
    return subprocess.run([program, *call.split()], input=b"", stdout=subprocess.PIPE, check=True).stdout


def check_media(program: Path) -> bytes:
    """Only Pillow reads an animated WebP, and miniaudio reads a tune, so this shows that both came too."""
    frames = [Image.new("RGB", (8, 8), colour) for colour in ("red", "blue")]
    frames[0].save("moving.webp", save_all=True, append_images=frames[1:])
    shutil.copyfile(program.with_name("_internal") / "game/_data/assets/sounds/dice.wav", "dice.wav")
    shutil.copyfile(program.with_name("_internal") / "game/_data/assets/music/wind.ogg", "own.ogg")
    lines = "@image moving.webp: x", "@sound dice.wav", "@music own.ogg", "@image inn", "@music rain"
    Path("media.story").write_text("\n".join(["# A", *lines, "@end other"]), "utf-8")
    return run(program, "check media.story --json")


def open_the_window(program: Path, home: Path) -> None:
    """A save shows that the story has begun. Asked to stop, the game draws it and closes."""
    unseen = {"LONGODDS_HOME": str(home), "SDL_VIDEODRIVER": "dummy"}
    with subprocess.Popen([program, "play", "the-goose-assize", "--hero", "Osk"], env=unseen) as game:
        for _ in range(600):
            if game.poll() is not None or any(home.glob("saves/*.save")):
                break
            time.sleep(0.1)
        game.terminate()
    assert game.returncode == 0 and any(home.glob("saves/*.save"))


if __name__ == "__main__":
    program = Path(sys.argv[1]).resolve() / "longodds"
    assert program.with_name("LICENSE.md").is_file()
    assert (program.with_name("licences") / "pygame-ce" / "LGPL.txt").is_file()
    stock = program.with_name("docs") / "authors" / "stock.md"
    for link in re.findall(r"\]\((\.\./.*?)\)", stock.read_text("utf-8")):
        assert (stock.parent / link).is_file(), link
    with TemporaryDirectory() as home:
        os.chdir(home)
        os.environ.clear()
        os.environ.update(HOME=home, PATH=home)
        luck = Random(1)
        assert 0 < play(program, "the-goose-assize", luck) < play(program, "the-upland-names", luck)
        for call in _CALLS:
            assert run(program, call) or call.startswith("map"), call
        check_site(Path("site"))
        assert b"bad-" not in check_media(program)
        tested = json.loads(run(program, "playtest tale --runs 20 --jobs 2 --json --report tale.html"))
        assert sum(tested["endings"].values()) == 20
        open_the_window(program, Path(home, "window"))
