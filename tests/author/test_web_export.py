"""`longodds export`: what a site holds, where it may be written, and its preview."""

import gzip
import io
import json
import re
import socket
import sys
import threading
from http.client import HTTPConnection
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from game.author.web_export import runtime
from game.author.web_export.preview_server import preview_server
from game.author.web_export.writing import MANIFEST
from tests.support.paths import ROOT
from tests.support.web_tour import write_series

TALE = "Title: A <b>Tale</b>\nId: tale\nHero: none\n# A\n@image market\nOnce.\n* Go\n  @end other\n"


@pytest.fixture
def export(command, write, tmp_path):
    def export(text=TALE, out="site", *flags):
        return command(
            "export", write(text, "tale/a.story").parent, "--web", tmp_path / out, "--runtime=cdn", *flags
        )

    return export


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def config_of(site):
    return json.loads(
        re.search(r'id="config"[^>]*>(.*?)</script>', (site / "index.html").read_text("utf-8"))[1]
    )


def stories_of(site):
    return ZipFile(
        io.BytesIO(gzip.decompress((site / config_of(site)["downloads"]["stories"]["address"]).read_bytes()))
    )


def test_a_series_has_its_parts_and_their_licences_and_no_local_path(command, tmp_path):
    first, site = write_series(tmp_path), tmp_path / "site"
    (first / "LICENSE.txt").write_text("Mine, all <mine>.")
    code, out, _ = command("export", first, "--series", "--runtime=cdn", "--web", site)
    assert code == 0 and "Exported The Toll and The Inn" in out
    assert json.loads(stories_of(site).read("index.json"))["ids"] == ["toll", "inn"]
    for name, content in files_in(site).items():
        unpacked = gzip.decompress(content) if name.endswith(".bin") else content
        for folder in (tmp_path, ROOT, runtime.runtime_folder().parent):
            assert str(folder).encode() not in unpacked, name
    credits = (site / "credits.html").read_text("utf-8")
    wanted = [
        "Mine, all &lt;mine&gt;.",
        "MIT License",
        "Delapouite",
        "Literata",
        "Braille Institute",
        "OpenDyslexic",
    ]
    assert [words for words in wanted if words not in credits] == []


def test_without_npm_the_page_uses_the_cdn_and_the_export_says_so(command, write, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    code, out, _ = command("export", write(TALE), "--web", tmp_path / "site")
    assert code == 0 and f"npm is not installed, so the page loads Python from {runtime.CDN}" in out
    assert config_of(tmp_path / "site")["cdn"] == runtime.CDN
    code, _, errors = command("export", write(TALE), "--web", tmp_path / "other", "--runtime", "copy")
    assert code == 1 and "npm: It is not installed." in errors and not (tmp_path / "other").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is a shell script.")
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'no network' >&2; exit 1", "exit code 1. no network"),
        (f"echo other > pyodide-{runtime.PYODIDE}.tgz", "is not the published Pyodide"),
    ],
)
def test_if_npm_fails_the_export_says_why_and_keeps_nothing(
    command, write, tmp_path, monkeypatch, script, cause
):
    write(f"#!/bin/sh\n{script}\n", "bin/npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    code, _, errors = command("export", write(TALE), "--web", tmp_path / "site")
    assert code == 1 and cause in errors and "add --runtime cdn" in errors
    assert not (tmp_path / "site").exists() and files_in(tmp_path / "cache") == {}


def test_a_zip_has_the_page_at_its_top_and_replaces_only_its_like(export, tmp_path):
    assert export(TALE, "out/tale.zip")[0] == export(TALE, "out/tale.zip")[0] == export(TALE, "site")[0] == 0
    with ZipFile(file := tmp_path / "out" / "tale.zip", "a") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files_in(tmp_path / "site")
        archive.writestr("notes.txt", "mine")
    (other := tmp_path / "other.zip").write_text("mine")
    for out, cause in ((file, "has been changed"), (other, "not a zip that an export wrote")):
        before = out.read_bytes()
        code, _, errors = export(TALE, out)
        assert code == 1 and cause in errors and out.read_bytes() == before


def test_exporting_again_removes_only_its_own_old_files_and_keeps_the_readers_saves(export, write, tmp_path):
    site = write("mine", "site/longodds/media/mine.png").parents[2]
    write("mine", "site/notes.txt")
    assert export()[0] == 0
    storage, edited = config_of(site)["storage"], "Author: Me\n" + TALE.replace("market", "inn")
    assert export(edited)[0] == export(edited, "fresh")[0] == 0
    assert files_in(site).keys() == {*files_in(tmp_path / "fresh"), "notes.txt", "longodds/media/mine.png"}
    assert config_of(site)["storage"] == storage != config_of(tmp_path / "fresh")["storage"]
    assert export(TALE.replace("Id: tale", "Id: other"))[0] == 0 and config_of(site)["storage"] != storage
    assert "<b>" not in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    "name", ["site", "site/index.html", "site/credits.html/a", "site/longodds", f"site/{MANIFEST}"]
)
def test_nothing_is_written_if_anything_is_in_the_way(export, write, tmp_path, name):
    write("mine", name)
    write(TALE, "tale/a.story")
    before = files_in(tmp_path)
    code, _, errors = export()
    assert code == 1 and "Nothing was written" in errors and files_in(tmp_path) == before


def test_a_page_that_was_edited_is_not_written_over(export, tmp_path):
    export()
    (page := tmp_path / "site" / "index.html").write_text("mine now")
    code, _, errors = export()
    assert code == 1 and "changed since it was exported" in errors and page.read_text() == "mine now"


def test_the_list_of_files_cannot_have_anything_else_deleted(export, write, tmp_path):
    export()
    listed = json.loads((manifest := tmp_path / "site" / MANIFEST).read_bytes())
    (copy := tmp_path / "copy.html").write_bytes((tmp_path / "site" / "credits.html").read_bytes())
    listed["files"] |= dict.fromkeys(
        ["../copy.html", "longodds/../../copy.html"], listed["files"]["credits.html"]
    )
    manifest.write_text(json.dumps(listed))
    assert export()[0] == 0 and copy.exists()


def test_a_photograph_is_made_fit_for_a_browser_and_loses_its_metadata(export, tmp_path):
    (tmp_path / "tale").mkdir()
    (exif := Image.Exif())[0x013B] = "A Private Name"
    Image.new("RGB", (3200, 400), "red").save(tmp_path / "tale" / "my photo.tiff", exif=exif)
    assert export(TALE.replace("market", "my photo.tiff"))[0] == 0
    address = json.loads(stories_of(tmp_path / "site").read("index.json"))["media"]["tale/my photo.tiff"]
    with Image.open(file := tmp_path / "site" / address) as image:
        assert (image.format, image.size) == ("WEBP", (1600, 200)) and b"Private" not in file.read_bytes()


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("# A\n-> B", (), "line 2"),
        (f"Next: lost\n{TALE}", ("--series",), "'lost', is neither beside it nor installed"),
    ],
)
def test_a_faulty_story_is_not_exported(export, tmp_path, text, flags, cause):
    code, _, errors = export(text, "site", *flags)
    assert code == 1 and cause in errors and not (tmp_path / "site").exists()


def test_the_preview_serves_only_the_site_and_only_to_this_computer():
    with preview_server({"index.html": b"page", "a/b.js": b"script"}, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address, port = server.server_address

        def get(path, **headers):
            (connection := HTTPConnection(address, port)).request("GET", path, headers=headers)
            with connection.getresponse() as answer:
                return answer.status, answer.getheader("Content-Type"), answer.read()

        assert address == "127.0.0.1"
        assert get("/?seed=1")[::2] == (200, b"page") and get("/a/b.js") == (
            200,
            "text/javascript",
            b"script",
        )
        assert get(f"/../{Path(__file__).name}")[0] == 404 and get("/", Host="elsewhere.test")[0] == 403
        server.shutdown()


def test_a_port_that_is_taken_is_named(export):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, errors = export(TALE, "site", "--serve", "--port", port)
    assert code == 1 and f"cannot be served on port {port}" in errors
