"""What is made to be handed on says nothing of its maker's folders or user name."""

import io
import json
import wave
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, PngImagePlugin

from game.library.installed_scenarios import find_scenario
from game.session import crash_log
from tests.support.games import WREN
from tests.support.tiled import Studio, layer, objects, tag, thing, tileset

USER = "quillon"
PATHS = [
    f"/home/{USER}/art/door.psd",
    f"C:\\Users\\{USER}\\My Art\\door.psd",
    f"file:///Users/{USER}/door.psd",
]


@pytest.fixture
def studio(tmp_path, monkeypatch):
    (tmp_path / USER).mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / USER))
    monkeypatch.chdir(tmp_path)
    return Studio(tmp_path / USER / "tale")


@pytest.fixture
def packed(tmp_path, studio, command):
    def packed(body):
        folder = studio.save("a.story", f"# A\n{body}\n@end other").parent
        code, _, errors = command("pack", folder)
        assert code == 0, errors
        with ZipFile("tale.zip") as archive:
            files = {name.removeprefix("tale/"): archive.read(name) for name in archive.namelist()}
        assert USER.encode() not in Path("tale.zip").read_bytes()
        assert [name for name, content in files.items() if USER.encode() in content] == []
        assert command("install", "tale.zip")[0] == 0
        assert find_scenario("tale").grounds == find_scenario(str(folder)).grounds
        return files

    return packed


def test_a_maps_paths_and_editor_settings(tmp_path, studio, packed):
    folder = tmp_path / USER / "tale"
    studio.save("sets/a.tsx", tileset(image=str(folder / "tiles.png")))
    studio.save("foe.tx", tag("template", tag("object", type="foe")))
    studio.tmx(
        tag("editorsettings", tag("export", target=f"../../../{USER}/out/a.json", format="json")),
        tag("properties", *(tag("property", name=n, type="file", value=p) for n, p in enumerate(PATHS))),
        layer([1, 2, 3, 4]),
        objects(thing(8, 0, template=f"../../../{USER}/tale/foe.tx", name="Zoë")),
        tiles=tag("tileset", firstgid=1, source=folder / "sets/a.tsx")
        + tag("tileset", firstgid=99, source=f"C:/Users/{USER}/longodds/longodds-ink.tsx"),
        name="maps/a.tmx",
    )
    files = packed("@fight minion on maps/a.tmx")
    for kept in ('"../sets/a.tsx"', '"../foe.tx"', '"longodds-ink.tsx"', '"door.psd"', "Zoë"):
        assert kept in files["maps/a.tmx"].decode()
    assert all(files[name] == (folder / name).read_bytes() for name in ("foe.tx", "tiles.png"))


def test_a_json_maps_paths_and_editor_settings(tmp_path, studio, packed):
    sizes = {"tilewidth": 8, "tileheight": 8}
    drawn = {
        "width": 2, "height": 2, "orientation": "orthogonal", **sizes,
        "editorsettings": {"export": {"target": PATHS[0]}},
        "properties": [{"name": "sketch", "type": "file", "value": PATHS[1]}],
        "tilesets": [{"firstgid": 1, "image": str(tmp_path / USER / "tale/tiles.png"), **sizes}],
        "layers": [{"type": "tilelayer", "data": [1, 1, 2, 4], "width": 2, "height": 2}],
    }  # fmt: skip
    studio.save("a.tmj", json.dumps(drawn).replace("/", "\\/"))
    assert json.loads(packed("@fight minion on a.tmj")["a.tmj"])["tilesets"][0]["image"] == "tiles.png"


@pytest.mark.parametrize("path", [*PATHS, "~/door.psd"])
def test_the_metadata_of_pictures_and_sounds(tmp_path, studio, packed, path):
    folder, path = tmp_path / USER / "tale", path.replace("~", str(tmp_path / USER))
    picture, exif, notes = Image.effect_noise((20, 30), 40), Image.Exif(), PngImagePlugin.PngInfo()
    exif.update({270: path, 274: 6})
    credit = "By Ann, https://example.org/home/ann/art"
    notes.add_text("Author", credit)
    notes.add_text("Plain", path)
    notes.add_text("Packed", path, zip=True)
    notes.add_itxt("Wide", path, zip=True)
    picture.save(folder / "a.png", pnginfo=notes, exif=exif)
    for name in ("a.jpg", "a.webp"):
        picture.save(folder / name, exif=exif, xmp=f"<a b='{path}' c='d'/>".encode())
    studio.save(
        "a.svg", f'<svg width="9" height="9" export-filename="{path}"><rect width="9" height="9"/></svg>'
    )
    with wave.open(str(folder / "a.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"\1\2" * 99)
    with (folder / "a.wav").open("ab") as file:
        file.write(b"bext\0\1\0\0" + path.encode().ljust(256, b"\0"))
    files = packed(
        "".join(f"@image a.{each}: x\n" for each in ("png", "jpg", "webp", "svg")) + "@sound a.wav"
    )
    for name in ("a.png", "a.jpg", "a.webp"):
        with Image.open(io.BytesIO(files[name])) as sent, Image.open(folder / name) as own:
            assert (sent.tobytes(), sent.getexif()[274]) == (own.tobytes(), 6)
            assert USER not in str(sent.info) and (name != "a.png" or sent.info["Author"] == credit)
    assert len(files["a.wav"]) == (folder / "a.wav").stat().st_size
    assert files["a.svg"].endswith(b'door.psd"><rect width="9" height="9"/></svg>')


def ogg_page(body):
    head, checksum = b"OggS" + bytes(22) + bytes([1, len(body)]), 0
    for byte in head + body:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    return head[:22] + checksum.to_bytes(4, "little") + head[26:] + body


def test_an_oggs_comment_is_blanked_and_its_checksum_holds(tmp_path, packed):
    (tmp_path / USER / "tale/a.ogg").write_bytes(ogg_page(f"FROM={PATHS[0]}".encode()) + ogg_page(b"sound"))
    blanked = b"FROM=" + b"door.psd".rjust(len(PATHS[0]))
    assert packed("@sound a.ogg")["a.ogg"] == ogg_page(blanked) + ogg_page(b"sound")


def test_the_authors_own_words_are_packed_as_written(write, command, tmp_path):
    story = write("# A\nThe password is in /home/admin/keys.\n@end other", "tale/a.story")
    assert command("pack", story.parent, "--out", tmp_path / "tale.zip")[0] == 0
    with ZipFile(tmp_path / "tale.zip") as archive:
        assert archive.read("tale/a.story") == story.read_bytes()


@pytest.mark.parametrize("typed", ["{}/tale", "{}/tale/a.story", f"{USER}/tale/../tale/"])
def test_the_playtest_report(tmp_path, studio, command, typed):
    studio.save("a.story", "@var n = 0\n# A\n* Go\n  @set n = 1 / n\n  @end other\n# Unseen\nHm.\n@end other")
    (hero := tmp_path / USER / "wren.toml").write_bytes(WREN.read_bytes())
    scenario = typed.format(tmp_path / USER)
    flags = ("--runs", 3, "--jobs", 1, "--hero", hero, "--report", "r.html")
    code, out, _ = command("playtest", scenario, *flags)
    page = Path("r.html").read_text("utf-8")
    assert (code, USER in page, "--hero wren.toml" in page) == (0, False, True)
    assert f"longodds play {Path(scenario).name} --seed" in page
    assert str(hero) in out  # the author's own terminal gives a command that runs from where they are


def test_a_crash_log(tmp_path, studio, home):
    crash_log.report(OSError(2, "No such file", str(tmp_path / USER / "tale" / "a.story")))
    (log,) = (home / "logs").iterdir()
    assert USER not in log.read_text("utf-8") and "a.story" in log.read_text("utf-8")
