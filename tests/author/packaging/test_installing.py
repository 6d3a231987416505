import os
import stat
import struct
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2, ZipInfo
from zlib import crc32

import pytest

from game.author.packaging.installing import install, unpack_and_read
from game.library.installed_scenarios import find_scenario, installed_scenarios
from game.story.problems import ContentError
from tests.support.zips import TALE, claim, contents, make_zip, rename_inside
from tools.fuzz_mutations import spoil_bytes

SIZE, FLAGS = 24, 8  # where an entry keeps them


@pytest.fixture(autouse=True)
def built_in(write, monkeypatch):
    """A small shelf, which is quick to read."""
    folder = write("Title: Ours\n# A\n@end other", "shipped/ours/a.story").parent.parent
    monkeypatch.setattr("game.platform.paths.SCENARIOS", folder)
    return folder


@pytest.fixture
def zipped(tmp_path):
    return lambda files, name="tale.zip", **how: make_zip(tmp_path / name, files, **how)


@pytest.fixture
def refusal(tmp_path, command):
    def refusal(file, *flags):
        before = contents(tmp_path)
        code, out, errors = command("install", file, *flags)
        assert (code, out, contents(tmp_path)) == (1, "", before)
        assert not list(tmp_path.rglob(".installing-*"))
        return errors

    return refusal


@pytest.mark.parametrize("top", ["", "./", "tale/", "tale\\", "Downloads/tale/", "tale?/", "__tale/"])
def test_a_zip_as_people_make_it(zipped, home, top):
    litter = {"__MACOSX/tale/._a.story": "\0", f"{top}._a.story": "\0", f"{top}.DS_Store": "", "empty/": ""}
    install(zipped({f"{top}a.story": TALE, f"{top}art/b.png": "b", **litter}))
    assert contents(home) == {"scenarios/tale/a.story": TALE.encode(), "scenarios/tale/art/b.png": b"b"}
    assert find_scenario("tale").title == "A Tale"


@pytest.mark.parametrize(
    ("name", "page"),
    [("café", "utf-8"), ("café", "cp437"), ("café", "cp1252"), ("лес", "cp866"), ("表紙", "cp932")],
)
def test_names_in_an_alphabet_that_the_zip_does_not_state(zipped, home, name, page):
    raw = name.encode(page)
    file = zipped({"a.story": f"# A\n@image {name}.png: x\n@end other", f"{'Q' * len(raw)}.png": "b"})
    install(rename_inside(file, b"Q" * len(raw), raw))
    assert f"scenarios/tale/{name}.png" in contents(home)


def test_a_name_given_again_in_unicode(zipped, home):
    entry, name = ZipInfo("__.story"), "森林.story".encode()
    entry.extra = struct.pack("<HHBL", 0x7075, len(name) + 5, 1, crc32(b"__.story")) + name
    install(zipped([(entry, TALE)]))
    assert list(contents(home)) == ["scenarios/tale/森林.story"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "leads outside") for name in ("../x", "a/../../x", "..\\x", "\\x", "C:/x", "c:x", ".. /x")),
        ("__MACOSX/../../x", "leads outside"),
        ("A.STORY", "one file"),
        ("a.story", "one file"),
        ("a.story/x", "one file"),
        ("ART/c.png", "one file"),
        ("art/e\u0301.png", "one file"),
        *((name, "a device") for name in ("CON", "nul.txt", "com1/x", "LPT¹ .png")),
        ("a.story:stream", "holds ':'"),
        ("a.story.", "ends in a dot"),
        ("\x1b[2J", "'\\x1b[2J'"),
        ("x" * 256, "too long"),
        ("x/" * 21 + "x", "20 folders deep"),
    ],
)
def test_an_unsafe_name(zipped, refusal, name, cause):
    assert cause in refusal(zipped([("a.story", TALE), ("art/é.png", ""), (name, "x")]))


def test_an_absolute_name(zipped, refusal, tmp_path):
    assert "leads outside" in refusal(zipped({"a.story": TALE, str(tmp_path / "x"): "x"}))


def test_a_link(zipped, refusal):
    link = ZipInfo("art")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(zipped([("a.story", TALE), (link, "../../.."), ("art/x", "x")]))


@pytest.mark.parametrize(
    ("size", "cause"), [(10, "damaged"), (5_000_000, "damaged"), (10**8, "100 times"), (2**31, "200 MB")]
)
def test_a_size_that_lies(zipped, refusal, size, cause):
    assert cause in refusal(claim(zipped({"a.story": TALE, "x": bytes(3_000_000)}), SIZE, size))


@pytest.mark.parametrize(
    "names",
    [
        [f"{n}" for n in range(5_000)],
        [f"{n}/a/b/c/d/e" for n in range(1_000)],
        [f"{n}{'x' * 60_000}" for n in range(40)],
    ],
    ids=["files", "folders", "a huge list"],
)
def test_too_many(zipped, refusal, names):
    assert "5,000 files" in refusal(zipped({"a.story": TALE, **dict.fromkeys(names, "")}))


def test_what_is_not_one_scenario_in_a_plain_zip(zipped, refusal, write, tmp_path):
    assert "no such file" in refusal(tmp_path / "gone.zip")
    assert "not a zip" in refusal(write(TALE))
    assert "longodds pack" in refusal(tmp_path)
    assert "no .story" in refusal(zipped({"a.txt": TALE}))
    assert "more than one scenario" in refusal(zipped({"a/a.story": TALE, "b/a.story": TALE}))
    assert "unusual" in refusal(zipped({"a.story": TALE}, method=ZIP_BZIP2))
    assert "password" in refusal(claim(zipped({"a.story": TALE}), FLAGS, 1))
    assert "arena" in refusal(zipped({"a.story": f"Id: Long-Odds-Arena\n{TALE}"}), "--replace")


def test_a_damaged_zip_is_refused_or_whole(zipped, tmp_path):
    sound = (file := zipped({"tale/a.story": TALE, "tale/é.png": "b" * 50})).read_bytes()
    refused = 0
    for seed in range(300):
        (spoilt := file.with_name(f"{seed}.zip")).write_bytes(spoil_bytes(sound, Random(seed)))
        try:
            assert unpack_and_read(spoilt, tmp_path / str(seed)).title == "A Tale"
        except ContentError:
            refused += 1
    assert 0 < refused < 300


def test_a_story_with_errors_replaces_nothing(zipped, refusal):
    install(zipped({"a.story": TALE}))
    errors = refusal(file := zipped({"a.story": "Title: A Tale\n# A\n-> B"}), "--replace")
    assert f"{file / 'a.story'}, line 3: There is no scene called 'B'" in errors


@pytest.mark.parametrize(
    ("top", "title", "cause"),
    [
        ("tale", "A Tale", "already installed"),
        ("TALE", "Other", "same folder name"),
        ("v2", "a tale", "same id"),
    ],
)
def test_replacing_must_be_asked_for(zipped, refusal, command, home, top, title, cause):
    install(zipped({"old.story": TALE}))
    story = f"Title: {title}\n# B\n@end other"
    file = zipped({f"{top}/new.story": story})
    assert cause in refusal(file)
    assert command("install", file, "--replace")[0] == 0
    assert contents(home / "scenarios") == {
        "tale/new.story": story.encode(),
        ".replaced/tale/old.story": TALE.encode(),
    }
    assert command("install", file, "--replace")[0] == 0


def test_a_lone_story_in_the_library_is_replaced_too(zipped, refusal, write):
    write("Not a story yet", "home/scenarios/tale.story")
    file = zipped({"a.story": TALE})
    assert "--replace" in refusal(file)
    install(file, replace=True)
    assert [book.path.name for book in installed_scenarios()] == ["ours", "tale"]


@pytest.mark.parametrize(("top", "title"), [("OURS", "Theirs"), ("theirs", "Ours")])
def test_one_of_the_games_own_is_hidden_and_never_changed(zipped, refusal, built_in, top, title):
    before, file = contents(built_in), zipped({f"{top}/a.story": f"Title: {title}\n# New\n@end other"})
    assert "comes with the game" in refusal(file)
    install(file, replace=True)
    assert [book.scenario.start for book in installed_scenarios()] == [find_scenario("ours").start] == ["new"]
    assert contents(built_in) == before


def test_what_a_killed_install_left_is_cleared_away(zipped, write):
    old, recent = (write("", f"home/scenarios/.installing-{n}/a.story").parent for n in (1, 2))
    os.utime(old, (0, 0))
    install(zipped({"a.story": TALE}))
    assert (old.exists(), recent.exists()) == (False, True)


def test_a_zip_cannot_replace_two(zipped, refusal):
    install(zipped({"a.story": TALE}))
    assert "only one" in refusal(zipped({"ours/a.story": TALE}), "--replace")


def test_a_failure_at_the_last_step_puts_the_old_one_back(zipped, refusal, monkeypatch):
    install(file := zipped({"a.story": TALE}))
    rename = Path.rename

    def failing(path, to):
        if path.parent.name.startswith(".installing-"):
            raise OSError(28, "No space left on device")
        return rename(path, to)

    monkeypatch.setattr(Path, "rename", failing)
    assert "No space left" in refusal(file, "--replace")
