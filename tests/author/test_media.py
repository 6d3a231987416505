"""A story's pictures and sounds: what the window shows, and what `check` says of the rest."""

import io
import os
import struct
import subprocess
import sys
import wave
import zlib

import pygame
import pytest
from PIL import Image

from game.author.checking.media import media_problems
from game.compiler.read_scenario import read_scenario
from game.frontends.window.render import pictures

RED, BLUE = (255, 0, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}"><rect width="{0}" height="{0}" fill="red"/></svg>'  # noqa: E501


@pytest.fixture
def shown():
    """What the window would draw in a square of 60 pixels."""
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    yield lambda path: pictures.load_picture(path, (60, 60), "dark").result()
    pictures.forget_pictures()


def near(surface, at, colour):
    return all(abs(one - other) < 30 for one, other in zip(surface.get_at(at), colour, strict=False))


def red_over_blue():
    image = Image.new("RGB", (40, 80), BLUE)
    image.paste(RED, (0, 0, 40, 40))
    return image


def encoded(image, kind, **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def png_that_claims(side):
    raw = bytearray(encoded(Image.new("1", (1, 1)), "PNG"))
    raw[16:24] = struct.pack(">II", side, side)
    raw[29:33] = struct.pack(">I", zlib.crc32(raw[12:29]))
    return bytes(raw)


def wav(seconds):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(44100 * seconds))
    return file.getvalue()


TURNS = Image.Transpose
STORED = {
    2: TURNS.FLIP_LEFT_RIGHT, 3: TURNS.ROTATE_180, 4: TURNS.FLIP_TOP_BOTTOM, 5: TURNS.TRANSPOSE,
    6: TURNS.ROTATE_90, 7: TURNS.TRANSVERSE, 8: TURNS.ROTATE_270,
}  # fmt: skip


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_photograph_is_upright(tmp_path, shown, suffix, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    red_over_blue().transpose(STORED[orientation]).save(path := tmp_path / f"a.{suffix}", exif=exif)
    picture = shown(path)
    assert picture.size == (30, 60)
    assert near(picture, (15, 10), RED) and near(picture, (15, 50), BLUE)


@pytest.mark.parametrize("suffix", ["webp", "gif", "png"])
def test_an_animation_shows_its_first_frame(tmp_path, shown, suffix):
    first, second = (Image.new("RGB", (20, 20), colour) for colour in (RED, BLUE))
    first.save(path := tmp_path / f"a.{suffix}", save_all=True, append_images=[second])
    assert near(shown(path), (30, 30), RED)


@pytest.mark.parametrize("suffix", ["bmp", "tga", "tiff", "pcx", "ppm", "qoi", "ico", "gif"])
def test_other_formats_are_shown(tmp_path, shown, suffix):
    Image.new("RGB", (32, 32), RED).save(path := tmp_path / f"a.{suffix}")
    assert near(shown(path), (30, 30), RED)


@pytest.mark.parametrize("side", [10, 200_000])
def test_an_svg_is_drawn_at_the_size_that_is_shown(write, shown, side):
    assert near(shown(write(SVG.format(side), "a.svg")), (30, 30), RED)


def test_deep_greys_clear_parts_and_a_cut_photograph_are_kept(tmp_path, shown):
    Image.new("I;16", (9, 9), 0x8000).save(tmp_path / "grey.png")
    assert near(shown(tmp_path / "grey.png"), (30, 30), (128, 128, 128, 255))
    Image.new("RGBA", (9, 9), (*RED, 100)).save(tmp_path / "clear.png")
    assert near(shown(tmp_path / "clear.png"), (30, 30), (*RED, 100))
    (tmp_path / "cut.jpg").write_bytes(encoded(Image.new("RGB", (400, 400), RED), "JPEG")[:-200])
    assert near(shown(tmp_path / "cut.jpg"), (30, 5), RED)


def test_check_names_exactly_the_pictures_that_the_window_cannot_show(tmp_path, write, shown):
    whole = encoded(Image.effect_noise((99, 99), 50), "PNG")
    files = {
        "good.png": whole, "misnamed.jpg": whole, "drawn.svg": SVG.format(9).encode(),
        "thin.png": encoded(Image.new("L", (9000, 1)), "PNG"),
        "cut.png": whole[:999], "empty.png": b"", "page.jpg": b"<html>", "bare.svg": b"<svg>",
        "large.png": png_that_claims(12_000), "vast.png": png_that_claims(60_000),
    }  # fmt: skip
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    story = write("# A\n" + "".join(f"@image {name}: it\n" for name in files) + "@end victory: Done")
    found = {list(files)[problem.line - 2]: problem for problem in media_problems(read_scenario(story))}
    assert list(found) == list(files)[4:] == [name for name in files if shown(tmp_path / name) is None]
    for name, problem in found.items():
        assert (problem.level, problem.code, problem.file) == ("warning", "bad-image", str(story))
        assert name in problem.message
        assert ("limit" in problem.message) == (name in ("large.png", "vast.png"))


def test_sounds_are_tried_with_no_display_and_no_sound_device(tmp_path, write):
    files = {"short.wav": wav(1), "long.wav": wav(9), "text.ogg": b"not a sound", "empty.mp3": b""}
    silence = b"\xff\xfb\x90\x00".ljust(417, b"\0")
    # Its first frame states its whole length, and the decoder complains if it is given less.
    files["long.mp3"] = (silence[:36] + b"Xing" + struct.pack(">III", 3, 999, 417_000)).ljust(417, b"\0")
    files["long.mp3"] += silence * 999
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    story = write("# A\n" + "".join(f"@sound {name}\n" for name in files) + "@end victory: Done")
    script = (
        "import os, sys, pathlib; from game.author.checking.media import media_problems;"
        "from game.compiler.read_scenario import read_scenario;"
        "from game.platform.desktop import use_files; use_files();"
        "assert not {'pygame', 'PIL'} & set(sys.modules);"
        "found = media_problems(read_scenario(pathlib.Path(sys.argv[1])));"
        "print([(each.line, each.code) for each in found], os.environ['SDL_AUDIODRIVER'])"
    )
    bare = os.environ | {"SDL_AUDIODRIVER": "none", "SDL_VIDEODRIVER": "none"}
    ran = subprocess.run([sys.executable, "-c", script, story], env=bare, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("[(4, 'bad-sound'), (5, 'bad-sound')] none\n", "")


def test_music_a_face_and_a_cover_that_cannot_be_read_are_warned_of(write, command):
    for name in ("a.ogg", "face.png", "cover.png"):
        write("nonsense", name)
    story = write("Cover: cover.png\n# A\n@music a.ogg\n@person X, face face.png\n@end other")
    out = command("check", "--quick", story)[2]
    assert all(f"'{name}' cannot be" in out for name in ("a.ogg", "face.png", "cover.png"))
