"""The web front end's screens, with no browser."""

import base64
import json
import re
from random import Random

import pytest

from game.cli import main
from game.platform.browser import BrowserStore
from game.session.session import Session
from game.session.transfers import download_game
from tests.support.games import WREN
from tests.support.web_host import opened_tab, plain
from tests.support.web_tour import write_series

OGRE = """Title: Ogre
@var edge = 0
@var keen = no
@foe The ogre: soldier
# Village
@show chance Lair: Tonight
* Sharpen the axe
  @set keen = yes
  -> Village
* Go up -> Lair
# Lair
@if keen
  @set edge += 2: A keen edge
@fight The ogre
@when round 1
  @hurt The ogre edge
@when round 2
  The roof gives way.
@won
  @end victory
@lost
  @end defeat
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("road")
    assert (
        main(
            ["export", str(write_series(folder)), "--series", "--runtime=cdn", "--web", str(folder / "site")]
        )
        == 0
    )
    return folder / "site"


@pytest.fixture
def tab(site):
    with opened_tab(site) as opened:
        yield opened


def to_the_fork(tab, hero="Ilsa"):
    for words in ("Begin", hero, "The Toll", "Read on"):
        tab.press(words)
    tab.press("Answer", answer="open")
    tab.press("Pay")


def upload(tab, act, name, content):
    tab.send(act, name, base64.b64encode(content).decode())


def token(tab, who):
    return next(piece for piece in tab.blocks("board")[0]["pieces"] if piece["key"] == f"fighter {who}")


def test_one_tap_plans_a_move_and_only_a_second_makes_it(tab):
    to_the_fork(tab)
    tab.press("Yard")
    tab.press("The shed")
    tab.press("On with the fight")
    start, saved = token(tab, "hero")["square"], tab.host.changes()
    tab.send("tap", 2, 4)
    assert "Move here" in tab.text and tab.host.changes() == saved
    tab.send("cancel plan")
    assert token(tab, "hero")["square"] == start
    tab.send("arrow", 0, -1)
    assert "1 square north" in tab.frame["spoken"] and "confirm" not in tab.acts
    tab.send("arrow", 0, 0)
    tab.send("arrow", 0, 0)
    assert tab.host.changes() != saved and token(tab, "hero")["square"] == [start[0], start[1] - 1]


@pytest.mark.parametrize("hero", ["Ilsa", "Brannoch"])
def test_generated_foes_are_found_in_slices_and_their_ground_has_tiles(tab, hero):
    to_the_fork(tab, hero)
    tab.press("Moor")
    assert "Someone is coming" in tab.text and tab.host.work() == "more"
    while "gate" not in tab.acts:
        if (left := tab.host.work()) != "more":
            tab.send(left)
    tab.press("Begin the fight")
    (board,) = tab.blocks("board")
    assert board["tiles"]["sheet"].endswith(".webp") and len(board["tiles"]["layers"][0]) == board["box"][3]
    assert all(piece["face"] for piece in board["pieces"] if piece["key"].startswith("fighter"))


@pytest.fixture
def ogre(command, write, tmp_path):
    assert command("export", write(OGRE), "--runtime=cdn", "--web", tmp_path / "ogre")[0] == 0
    with opened_tab(tmp_path / "ogre") as tab:
        tab.press("Begin")
        tab.press("Ilsa")
        yield tab


def test_a_running_chance_comes_after_the_step_with_its_terms(ogre):
    def figures():
        return [one["aside"] for one in ogre.blocks("text") if one["words"] == "Tonight"]

    assert ogre.host.work() == "more"
    ogre.press("Sharpen")
    assert set(figures()) == {"…"} and "A keen edge +2. " in ogre.text
    ogre.send("chance Tonight")
    ogre.finish_work()
    figure = re.fullmatch(r"Tonight: (about \d+%)\.", ogre.frame["spoken"])[1]
    assert ogre.text.startswith(f"{figure.capitalize()} A keen edge +2.")
    ogre.send("close")
    assert set(figures()) == {figure}


def test_prose_in_a_fight_has_a_page_to_itself(ogre):
    ogre.press("Go up")
    while not ogre.blocks("board"):
        ogre.send("gate")
    while "The roof gives way." not in ogre.text:
        ogre.send("chip hint" if "chip hint" in ogre.acts else "option 0")
        ogre.send("confirm")
    assert ogre.blocks("board") == []
    ogre.press("On with the fight")
    assert ogre.blocks("board") and "The roof gives way." not in ogre.text


def test_hidden_odds_are_not_sent_to_the_page(tab):
    tab.press("Settings")
    tab.send("setting hide_odds", 1)
    tab.send("close")
    to_the_fork(tab)
    tab.send("rewind")
    tab.send("about 0")
    assert "Difficulty" in tab.text and "%" not in json.dumps([tab.frame["screen"], tab.frame["dialog"]])
    assert tab.blocks("chart") == []


def test_the_journal_rewinds_to_a_step_after_asking(tab):
    to_the_fork(tab)
    tab.send("journal")
    tab.send("chapter", 0)
    tab.send("rewind to 0")
    assert "2 steps" in tab.text
    tab.press("Rewind")
    assert tab.frame["dialog"] is None and tab.blocks("field")[0]["label"] == "What is the password?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_heros_file_opens_however_it_was_saved_and_downloads_as_the_desktop_reads_it(
    site, command, tmp_path, encoding
):
    with opened_tab(site) as tab:
        upload(tab, "open file", "wren.toml", WREN.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
        assert tab.frame["message"] == "Wren is in the roster."
        tab.send(tab.blocks("button")[0]["more"])
        tab.press("Download")
    (file := tmp_path / tab.frame["download"]["name"]).write_text(tab.frame["download"]["text"], "utf-8")
    assert command("heroes", "import", file)[:2] == (0, "Wren is in the roster.\n")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", b"\x89PNG", "a.png: This is not a Long Odds save."),
        ("../a.toml", b"name = ", "a.toml, line 1: This is not TOML"),
        ("", b"", "not a Long Odds save"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(tab, name, content, cause):
    upload(tab, "open file", name, content)
    assert tab.frame["refused"] and cause in tab.frame["message"] and tab.host.changes() == "{}"


def test_a_save_of_another_story_is_refused(site, play):
    save = download_game(Session(play("Title: Elsewhere\n# A\n* Go\n  @end other").game))
    with opened_tab(site) as tab:
        upload(tab, "open file", save.name, save.text.encode())
    assert tab.frame["message"].endswith("This save is of another story, Elsewhere.")


def test_an_expeditions_save_opens_only_on_the_desktop(site, command, tmp_path, home):
    command("expedition", "--json", "--hero", "Osk", "--seed", "1")
    (save,) = home.glob("saves/*.save")
    with opened_tab(site) as tab:
        upload(tab, "open file", "far.save", save.read_bytes())
    assert tab.frame["refused"] and tab.host.changes() == "{}"
    assert "an expedition, which a web page cannot play. Open it in the desktop game." in tab.frame["message"]
    assert "install" not in command("saves", "import", save)[1]


@pytest.mark.parametrize(("trouble", "words"), [("full", "storage is full"), ("forbidden", "store anything")])
def test_a_save_that_the_browser_has_not_kept_is_not_called_saved(tab, trouble, words):
    to_the_fork(tab)
    tab.send("menu")
    tab.send("save")
    tab.send("confirm prompt", trouble=trouble, prompt="Here")
    assert words in tab.frame["message"] and tab.frame["refused"] and tab.frame["unsaved"]
    assert [one["act"] for one in tab.frame["warning"][1:]] == ["download game", "download hero"]


def test_half_of_a_surrogate_pair_in_an_answer_does_no_harm(tab):
    for words in ("Begin", "Ilsa", "The Toll", "Read on"):
        tab.press(words)
    tab.press("Answer", answer="a\ud83d")
    assert "a?," in tab.text


def test_random_presses_never_break_it(tab):
    luck, screens = Random(1), set()
    for _ in range(500):
        buttons = [one for one in tab.blocks("button") if one["act"] and "Moor" not in plain(one["label"])]
        weights = [12 if one["hotkey"] == "1" or "main" in one["style"] else 1 for one in buttons]
        command = [luck.choices(buttons, weights)[0]["act"]] if buttons else ["close"]
        if luck.random() < 0.3:
            command = (
                ["close"]
                if tab.frame["dialog"]
                else luck.choice([["tap", luck.randrange(14), luck.randrange(9)], ["arrow", 1, 0]])
            )
        tab.send(*command, **{one["key"]: luck.choice(["", "3", "x"]) for one in tab.blocks("field")})
        screens.add(tab.frame["screen"]["key"].split()[0])
    assert {"page", "fight", "ending"} <= screens


def test_a_change_that_could_not_be_stored_outlives_another_tabs_change_to_the_same_file():
    store = BrowserStore()
    save, other, gone = (f"/player/saves/{name}.save" for name in ("a", "b", "c"))
    store.take_in({save: (b"old", 1), other: (b"old", 2), gone: (b"old", 3)})
    store.write(store.home / "saves" / "a.save", b"ours")
    store.take_in({save: (b"theirs", 4), other: (b"new", 5)})
    held = sorted(store.open(file).read() for file in store.find(store.home / "saves", "*.save"))
    assert held == [b"new", b"ours", b"theirs"]
    assert [content for content, _ in store.changes().values()] == [b"ours"]


def test_storage_that_is_cleared_in_mid_game_is_written_again():
    store = BrowserStore()
    store.take_in({"/player/saves/a.save": (b"game", 1)})
    store.take_in({})
    assert store.changes() == {"/player/saves/a.save": (b"game", 1)}


def test_a_foe_that_changes_into_another_has_one_token_when_the_fight_ends(write, tmp_path):
    blocks = "@when round 1\n  @change Monk into Eel\n  @hurt Eel 99\n"
    story = write(f"@foe Monk: minion\n@foe Eel: minion\n# A\n@fight Monk\n{blocks}@end other")
    assert main(["export", str(story), "--runtime=cdn", "--web", str(tmp_path / "site")]) == 0
    with opened_tab(tmp_path / "site") as tab:
        tab.press("Begin")
        tab.press("Ilsa")
        while "The fight is over" not in tab.text:
            assert "gate" in tab.acts
            tab.send("gate")
        (board,) = tab.blocks("board")
        assert sorted(piece["key"] for piece in board["pieces"]) == ["fighter foe 1", "fighter hero"]
