"""`longodds map`."""

import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.frontends.window.map import png_export
from tests.support.tiled import layer, objects, pixels, sheet, thing


def test_it_draws_in_silence_with_no_display(studio):
    out = studio.folder / "out.png"
    command = [sys.executable, "-m", "game", "map", studio.tmx(layer([1, 2, 3, 4])), "--png", out]
    bare = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    done = subprocess.run(command, capture_output=True, env=bare | {"SDL_VIDEODRIVER": "none at all"})
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert pixels(pygame.image.load(out)) == pixels(sheet())


def test_the_bands_of_a_large_picture_join(studio, monkeypatch):
    monkeypatch.setattr(png_export, "_BAND_PIXELS", 100)
    body, out = (layer([1, 0, 3, 4]), objects(thing(4, 4, gid=2, rotation=20))), studio.folder / "out.png"
    assert main(["map", str(studio.tmx(*body)), "--png", str(out)]) == 0
    assert pixels(pygame.image.load(out)) == pixels(studio.draw(*body))


@pytest.mark.parametrize(
    ("values", "out", "message"),
    [
        ({"orientation": "staggered"}, "out.png", "test.tmx, line 1: The map is 'staggered'"),
        (
            {"width": 1000, "height": 1000, "tilewidth": 64},
            "out.png",
            "test.tmx: Its picture would be 64,000",
        ),
        ({}, "nowhere/out.png", "out.png: It cannot be written: its folder does not exist."),
        ({}, ".", "It cannot be written"),
        ({}, "tiles.png", "tiles.png: The map is drawn from it."),
    ],
)
def test_a_refusal_is_a_sentence_and_writes_nothing(studio, capsys, values, out, message):
    path = studio.tmx(objects(thing(0, 8, gid=1)), **values)
    before = {file: file.read_bytes() for file in studio.folder.iterdir()}
    assert main(["map", str(path), "--png", str(studio.folder / out)]) == 1
    assert message in capsys.readouterr().err
    assert {file: file.read_bytes() for file in studio.folder.iterdir()} == before


def test_a_missing_map(tmp_path, capsys):
    assert main(["map", str(tmp_path / "gone.tmx"), "--png", str(tmp_path / "out.png")]) == 1
    assert "gone.tmx: There is no such file." in capsys.readouterr().err


def test_leaving_out_the_picture_is_a_wrong_call():
    with pytest.raises(SystemExit, match="2"):
        main(["map", "a.tmx"])
