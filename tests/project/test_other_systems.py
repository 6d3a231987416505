"""Windows and macOS, as far as their ways can be imitated on any system."""

import errno
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from game.author.packaging import packing
from game.author.packaging.zip_names import check_names
from game.author.playtest import workers
from game.author.shell_quoting import command_line
from game.cli import main, saves_and_heroes, streams
from game.compiler.read_scenario import read_scenario
from game.platform import atomic_writes
from game.saves import roster, save_files
from tests.support.games import FERRY, WREN
from tests.support.paths import ROOT
from tests.support.zips import TALE, make_zip
from tools import sketch_map

GREEK = "# A\nΚαλημέρα − ★\n* Ναι -> A\n* Όχι\n  @end other"


@pytest.fixture
def windows(monkeypatch):
    """Only for our own modules: the standard library would go looking for the rest of Windows."""

    class Windows:
        platform = "win32"

        def __getattr__(self, name):
            return getattr(sys, name)

        def __setattr__(self, name, value):
            setattr(sys, name, value)

    for module in ("author.shell_quoting", "cli.playtest", "cli.streams", "platform.atomic_writes"):
        monkeypatch.setattr(f"game.{module}.sys", Windows())


@pytest.fixture
def scanner(windows, monkeypatch):
    """Holds each file open for a while, so that moving or deleting it fails twice before it works."""
    refused = []

    def held(act):
        def attempt(path, *rest, **named):
            if refused[-2:] != [path, path]:
                refused.append(path)
                raise PermissionError(errno.EACCES, "Access is denied")
            return act(path, *rest, **named)

        return attempt

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(Path, name, held(getattr(Path, name)))
    monkeypatch.setattr(atomic_writes, "time", SimpleNamespace(sleep=lambda _: None))
    return refused


def redirected(monkeypatch, *arguments, replies=""):
    """What it writes, when its input and output are files as Windows opens them."""
    out = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(replies.encode()), "cp1252"))
    monkeypatch.setattr(sys, "stdout", out)
    assert main(list(map(str, arguments))) == 0
    return out.buffer.getvalue()


def test_pipes_and_files_carry_every_alphabet(windows, write, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    out = redirected(monkeypatch, "play", write(GREEK), "--text", replies="save Ώρα\r\n")
    assert "Καλημέρα − ★" in out.decode()
    assert "Ώρα" in {saved.header.name for saved in save_files.list_saves()[0]}


def test_an_encoding_that_was_asked_for_is_kept(windows, write, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert b"Caf\xe9 ?" in redirected(monkeypatch, "play", write("# A\nCafé ★\n@end other"), "--text")


@pytest.mark.parametrize(("file", "code"), [(None, 0), ("a:b", 1)])
def test_a_closed_pipe_is_no_crash_but_a_bad_path_is(windows, command, monkeypatch, home, file, code):
    def fail(_):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(saves_and_heroes, "saves", fail)
    monkeypatch.setattr(streams, "discard_output", lambda: None)
    assert (command("saves")[0], len(list(home.glob("logs/*")))) == (code, code)


def test_saves_wait_for_a_file_that_is_held_open(scanner, command):
    code, out, errors = command("play", FERRY, "--json", replies="save one\nsave one\n")
    assert (code, errors) == (0, "")
    assert not any({"error", "warning"} & set(json.loads(line)) for line in out.splitlines())
    for saved in save_files.list_saves()[0]:
        save_files.delete_save(saved.file)
    assert scanner and list(save_files.folder().iterdir()) == []


def test_heroes_wait_for_a_file_that_is_held_open(scanner, command):
    assert [command("heroes", *call)[0] for call in (("import", WREN), ("retire", "Wren"))] == [0, 0]
    assert roster.list_heroes() == ({}, [])


def test_sharing_waits_for_a_file_that_is_held_open(scanner, command, write, tmp_path):
    assert command("pack", write(TALE), "--out", tmp_path / "tale.zip")[0] == 0
    assert [command("install", tmp_path / "tale.zip", "--replace")[0] for _ in range(3)] == [0, 0, 0]


def test_a_file_that_is_never_let_go_is_left_whole(windows, write, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    file = write("old", "kept/file")
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(atomic_writes, "time", SimpleNamespace(sleep=lambda _: None))
    with pytest.raises(PermissionError):
        atomic_writes.write_atomically(file, b"new")
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"old"]


def test_a_folder_that_may_not_be_written_in_is_tried_once(command, write, tmp_path, home, monkeypatch):
    story, packed, tries = write(TALE), make_zip(tmp_path / "tale.zip", {"a.story": TALE}), []
    (locked := home / "scenarios").mkdir(parents=True)

    def guarded(make):
        def attempt(path, *rest, **named):
            if Path(path).parent != locked:
                return make(path, *rest, **named)
            tries.append(path)
            raise PermissionError(errno.EACCES, "Access is denied")

        return attempt

    for name in ("open", "mkdir"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    # There, tempfile takes the refusal to mean that the name is in use.
    monkeypatch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    calls = [
        ("heroes", "export", "Osk", locked / "a"),
        ("pack", story, "--out", locked / "b"),
        ("install", packed),
    ]
    assert ["Access is denied" in command(*call)[2] for call in calls] == [True] * 3
    assert len(tries) == 3


def test_a_file_that_maps_spell_in_two_ways_is_packed_once(command, tmp_path):
    command("new", folder := tmp_path / "tale")
    scenario = read_scenario(folder)
    drawn = scenario.maps["yard.tmx"]
    sources = (*drawn.sources, str(folder / "LONGODDS-INK.PNG"))
    packed = packing.pack(
        replace(scenario, maps={"yard.tmx": replace(drawn, sources=sources)}), folder / "a.zip"
    )
    assert sorted(packed.names) == ["adventure.story", "longodds-ink.png", "longodds-ink.tsx", "yard.tmx"]


def test_a_zip_is_the_same_whichever_system_packs_it(write, tmp_path, monkeypatch):
    scenario, made = read_scenario(write(TALE)), []
    for platform in ("linux", "win32"):
        monkeypatch.setattr("zipfile.sys", SimpleNamespace(platform=platform, maxsize=sys.maxsize))
        made.append(packing.pack(scenario, tmp_path / f"{platform}.zip").file.read_bytes())
    assert made[0] == made[1]


def test_a_scenario_whose_names_a_mac_has_decomposed_is_found_and_shared(command, write, tmp_path):
    write("", "home/scenarios/cafe\u0301/cloche\u0301.ogg")
    write("# A\n@sound cloch\u00e9.ogg\n@end other", "home/scenarios/cafe\u0301/a.story")
    assert command("pack", "caf\u00e9", "--out", tmp_path / "a.zip")[0] == 0
    with ZipFile(tmp_path / "a.zip") as archive:
        assert archive.namelist() == ["caf\u00e9/a.story", "caf\u00e9/cloche\u0301.ogg"]
    assert "already installed" in command("install", tmp_path / "a.zip")[2]


@pytest.mark.parametrize("name", ["CON", "nul.txt", "a:b", "end.", "森林", "x" * 60])
def test_any_name_for_a_save_gives_a_file_that_every_system_allows(home, command, name):
    command("play", FERRY, "--json", replies=f"save {name}\nsave {name.swapcase()}\n")
    check_names(file.relative_to(home).parts for file in home.rglob("*") if file.is_file())
    assert {name, name.swapcase()} < {saved.header.name for saved in save_files.list_saves()[0]}


def test_our_own_files_can_be_checked_out_anywhere():
    folders = ("assets", "benchmarks", "docs", "game", "scenarios", "tests", "tools")
    files = [file.relative_to(ROOT) for top in folders for file in (ROOT / top).rglob("*") if file.is_file()]
    check_names(file.parts for file in files if "__pycache__" not in file.parts)
    assert max(len(str(file)) for file in files) < 120  # Windows allows 260 for the whole path


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("C:\\tales\\moor", "C:\\tales\\moor"),
        ("Ilsa Thorne", '"Ilsa Thorne"'),
        ("cat&mouse", '"cat&mouse"'),
        ("my tale\\", '"my tale\\\\"'),
        ('Jo "Ace" Li', '"Jo ""Ace"" Li"'),
    ],
)
def test_advice_is_quoted_for_cmd(windows, word, quoted):
    assert command_line("longodds", word) == f"longodds {quoted}"


def test_a_playtest_starts_no_more_workers_than_windows_can_wait_on(windows, command, write, monkeypatch):
    asked, play_all = [], workers.play_all
    monkeypatch.setattr(workers, "cores", lambda: 128)
    monkeypatch.setattr(workers, "play_all", lambda test, jobs, _: asked.append(jobs) or play_all(test))
    assert (command("playtest", write(TALE), "--runs", 1)[0], asked) == (0, [60])


def test_workers_inherit_nothing_from_the_process_that_starts_them(command, write, monkeypatch):
    """A forked worker would have the broken function too."""
    monkeypatch.setattr(workers, "play_one", None)
    codes = [command("playtest", write(TALE), "--runs", 4, "--jobs", jobs)[0] for jobs in (1, 2)]
    assert codes == [1, 0]


def test_a_sketch_on_another_drive_names_the_tileset_in_full(tmp_path, monkeypatch):
    def refuse(*_):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", refuse)
        assert sketch_map.way_to_tileset(tmp_path) == sketch_map.TILESET


def test_no_command_leaves_an_encoding_to_the_system(tmp_path):
    calls = [
        "new tale",
        "check tale",
        "playtest tale --runs 2 --jobs 1 --report tale.html",
        "pack tale",
        "install tale.zip",
        "map tale/yard.tmx --png yard.png",
        "play tale --text",
        "table --text",
        "foe",
        "heroes sheet Osk",
        "saves",
    ]
    script = f"from game.cli import main; raise SystemExit(any(main(call.split()) for call in {calls}))"
    strict = [sys.executable, "-X", "warn_default_encoding", "-W", "error::EncodingWarning", "-c", script]
    done = subprocess.run(strict, cwd=tmp_path, input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
