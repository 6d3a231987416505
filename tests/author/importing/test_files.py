"""What `longodds import` reads and writes."""

import base64
import codecs
import html
import io

import pytest
from PIL import Image

from game.author.importing import twine_files
from game.author.importing.passes import includes
from game.compiler.read_scenario import read_scenario
from game.compiler.story_files import MAX_MARKS
from game.story import steps
from tests.support.twine import harlowe, sugarcube

TWEE = """:: StoryTitle
Café

:: StoryData
{"ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "format": "Harlowe", "start": "A [door]"}

:: End
Fin.

:: A \\[door\\] [dark cold] {"position":"600,400"}
Entrez & voyez. [[Go->End]]
(save-game: "a")
"""
PAGE = f"""<!DOCTYPE html><script>var a = "<tw-storydata>";</script>
<tw-storydata name="Café" startnode="2" ifid="D674C58C-DEFA-4F70-B7A2-27742230C0FC" format="Harlowe">
<script type="text/twine-javascript">alert(1)</script><tw-passagedata pid="1" name="End">Fin.</tw-passagedata>
<tw-passagedata pid="2" name="A [door]" tags="dark cold">{html.escape("Entrez & voyez. [[Go->End]]")}
(save-game: &quot;a&quot;)</tw-passagedata></tw-storydata>"""


def png():
    Image.new("RGB", (4, 4)).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (TWEE.encode(), 12),
        (TWEE.replace("\n", "\r\n").encode("utf-8-sig"), 12),
        (TWEE.encode("utf-16"), 12),
        (TWEE.encode("cp1252"), 12),
        (PAGE.encode(), 5),
    ],
    ids=["twee", "windows", "utf-16", "cp1252", "page"],
)
def test_a_story_is_imported_however_it_was_saved(tmp_path, command, content, line):
    (file := tmp_path / "story.txt").write_bytes(content)
    code, out, _ = command("import", file, "--out", tmp_path / "out")
    assert code == 0 and f"story.txt:{line}: left out: Long Odds has nothing like (save-game:)." in out
    assert "1 of 2 passages came whole (50%)." in out
    scenario = read_scenario(tmp_path / "out")
    assert (scenario.title, scenario.start, scenario.heroless) == ("Café", "a [door]", True)
    played = command("play", tmp_path / "out", "--text", replies="1\n")[1]
    assert "Entrez & voyez." in played and "Fin." in played


@pytest.mark.parametrize("scrambled", [False, True])
def test_a_page_from_twine_1(tmp_path, command, scrambled):
    passages = {"Start": "One\\ntwo [[On]]", "On": "Done."}
    if scrambled:
        passages = {
            codecs.encode(name, "rot13"): text
            for name, text in {"Start": "Bar\\ngjb [[Ba]]", "On": "Qbar."}.items()
        }
        passages["StorySettings"] = "obfuscate:rot13"
    rows = "".join(f'<div tiddler="{name}" tags="">{text}</div>' for name, text in passages.items())
    (file := tmp_path / "old.html").write_text(f'<div id="storeArea">{rows}</div>')
    assert command("import", file, "--out", tmp_path / "out")[0] == 0
    assert "One\\\ntwo On\n\n* On -> On\n\n# On\nDone." in (tmp_path / "out" / "adventure.story").read_text()


def test_a_folder_of_twee_is_one_story(tmp_path, command):
    (tmp_path / "src" / "deep").mkdir(parents=True)
    (tmp_path / "src" / "a.tw").write_text(":: Start\n[[On]]")
    (tmp_path / "src" / "deep" / "b.twee").write_text("A stray note.\n:: On <10,20>\nDone.")
    code, out, _ = command("import", tmp_path / "src", "--out", tmp_path / "out")
    assert (code, set(read_scenario(tmp_path / "out").scenes)) == (0, {"start", "on"})
    assert "b.twee:1: left out: It stands before the first passage." in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just some words.", "There is no Twine passage here."),
        (":: Code [script]\nalert(1)", "no passage that a reader could be shown"),
        (PAGE + PAGE, "an archive of 2 stories"),
        (PAGE[:-40], "stops in the middle"),
        (":: A\n" * (twine_files.MAX_PASSAGES + 1), "past the limit of 10,000 passages"),
        (":: A\n" + "x" * (twine_files.MAX_TEXT + 1), "past the limit of 4,000,000 characters"),
        (":: A\n" + "\\a" * MAX_MARKS, "A scenario may have at most"),
    ],
    ids=["prose", "script", "archive", "cut", "passages", "text", "marks"],
)
def test_what_is_refused_has_its_cause_named_and_leaves_nothing(tmp_path, command, text, cause):
    (file := tmp_path / "story").write_text(text, encoding="utf-8")
    code, _, errors = command("import", file, "--out", tmp_path / "out")
    assert (code, cause in errors, (tmp_path / "out").exists()) == (1, True, False)


@pytest.mark.parametrize("there", ["adventure.story", "other.story", "pictures"])
def test_nothing_is_written_over(tmp_path, command, there):
    (tmp_path / "a.png").write_bytes(png())
    (file := tmp_path / "story.twee").write_text(":: Start\n[img[a.png]]")
    (out := tmp_path / "out").mkdir()
    (out / there).write_text("Mine")
    code, _, errors = command("import", file, "--out", out)
    assert (code, f"already holds {there}" in errors) == (1, True)
    assert [(path.name, path.read_text()) for path in out.iterdir()] == [(there, "Mine")]


def test_pictures_come_only_from_the_story_and_go_only_into_the_folder(tmp_path, command):
    (source := tmp_path / "source" / "art").mkdir(parents=True)
    for path in (source / "my cat.png", tmp_path / "private.png"):
        path.write_bytes(png())
    (source / "notes.png").write_text("Not a picture")
    data = "data:image/png;base64," + base64.b64encode(png()).decode()
    kept = ["art/my%20cat.png", data, "../../CON"]
    refused = [
        "../private.png",
        str(tmp_path / "private.png"),
        "art/notes.png",
        "http://localhost/a.png",
        "none.png",
    ]
    tags = "\n".join(f'<img src="{address}" alt="A cat">' for address in kept + refused)
    text = f":: Start\n{tags}\n[[On]]\n:: On\nDark.\n:: ../../CON [Twine.image]\n{data}"
    (file := source.parent / "story.twee").write_text(text)
    before = set(tmp_path.rglob("*"))
    code, out, _ = command("import", file, "--out", tmp_path / "out")
    made = {
        path.relative_to(tmp_path / "out").as_posix()
        for path in set(tmp_path.rglob("*")) - before
        if path.is_file()
    }
    assert made == {"adventure.story", "pictures/my-cat.png", "pictures/picture.png", "pictures/CON-2.png"}
    assert (code, out.count(": left out: ")) == (0, len(refused))
    first = read_scenario(tmp_path / "out").scenes["on"].steps[0]
    assert (type(first), first.file) == (steps.Image, "")


def test_a_passage_that_is_nested_past_the_limit_keeps_its_links():
    game = harlowe("(if: $a is 0)[" * 70 + "[[On]]" + "]" * 70 + "\n:: On\nDone.")
    assert (game.losses, game.choose("On").ending) == ([(1, "left out")], "On")


def test_includes_that_double_at_each_step_are_cut_short(monkeypatch):
    monkeypatch.setattr(includes, "MAX_NODES_IN_A_SCENE", 1000)
    chain = "".join(f'\n:: P{n}\n<<include "P{n + 1}">><<include "P{n + 1}">>' for n in range(25))
    game = sugarcube(f'<<include "P0">>[[On]]\n:: On\nDone.{chain}\n:: P25\nx')
    assert game.choose("On").ending == "On"
