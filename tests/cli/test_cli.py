import json
import os
import subprocess
import sys
from functools import partial

import pytest

from game.cli import main
from game.saves import roster
from game.session.menus import settings_file
from game.views.menus.settings import Settings
from tests.support.games import FERRY, ODO, WREN


@pytest.fixture
def run(command):
    return partial(command, "play")


@pytest.fixture
def ferry(run):
    def ferry(replies, *flags):
        code, out, err = run(FERRY, "--hero", WREN, "--json", *flags, replies=replies)
        assert (code, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return ferry


def python(*arguments, **changes):
    environment = {name: value for name, value in (os.environ | changes).items() if value is not None}
    return subprocess.run(
        [sys.executable, *arguments],
        env=environment,
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def test_the_first_turn_of_the_ferry(ferry):
    (turn,) = ferry("")
    assert (turn["scene"], turn["mode"], turn["ending"]) == ("Quay", "story", None)
    assert turn["text"][0].startswith("The last ferry sits low")
    assert turn["text"][1] == '"Two coins," he says. You have 1.'
    assert [(each["label"], each["enabled"], each["chance"]) for each in turn["options"]] == [
        ("Pay him", False, None),
        ("Talk to the widow mending nets", True, None),
        ("Slip aboard under the nets", True, 0.5625),
    ]
    assert turn["hero"] == {"name": "Wren", "hits": 18, "max_hits": 18, "injured": False, "items": []}
    assert turn["vars"] == {"coins": 1, "warned": False}


def test_the_ferry_by_the_token(ferry):
    last = ferry("2\n2\n", "--dice", "5")[-1]
    assert (last["mode"], last["options"], last["ending"]) == (
        "end",
        [],
        {"kind": "victory", "title": "Across"},
    )
    assert (last["vars"]["coins"], last["hero"]["items"]) == (2, ["Brass token"])
    assert not roster.folder().exists()


def test_the_ferry_by_a_brawl(ferry):
    turns = ferry(
        "3\n1\n1\n1\n1\n",
        "--rule",
        "order=table",
        "--rule",
        "fights=plain",
        "--dice",
        "1,6, 10,1, 1,8, 10,1, 1,8, 8,1",
    )
    assert [turn["mode"] for turn in turns[:4]] == ["story", "roll", "fight", "fight"]
    assert [each["hits"] for each in turns[2]["fight"]["fighters"]] == [16, 12, 4]
    assert (turns[-1]["ending"]["title"], turns[-1]["hero"]["items"]) == ("Across", ["Boathook"])


@pytest.mark.parametrize("reply", ["1", "0", "4", "-1", "two", "", "²", "9" * 5000, "undo", "save", "note "])
def test_a_reply_that_makes_no_sense_gets_the_same_turn_with_an_error(ferry, reply):
    first, again = ferry(f"{reply}\nquit\n2\n")
    assert again.pop("error")
    assert again == first


def test_a_face_that_the_die_lacks_is_refused_and_the_game_goes_on(ferry):
    first, again, last = ferry("3\n3\n", "--dice", "8,7,1")
    assert "A d6 has the faces 1 to 6" in again.pop("error")
    assert (again, last["ending"]["title"]) == (first, "Across")


def test_a_seed_gives_the_same_game(ferry):
    games = [ferry("3\n" + "1\n" * 30, "--dice", "1,6", "--seed", seed) for seed in (5, 5, 6)]
    assert games[0] == games[1] != games[2]


def test_text_play_shows_odds_and_sums_and_spends_points_for_a_roster_hero(run):
    code, out, _ = run(FERRY, "--hero", "osk", "--text", "--dice", "10,1", replies="pack\n3\nx\n1\n")
    assert code == 0
    for line in ("Scene: Quay", "(65%: Action d10 + 2 against d6 + 2)", "10 + 2 Poaching = 12", "Yew bow"):
        assert line in out
    (hero,) = roster.list_heroes()[0].values()
    assert (hero.points, hero.sheet.specialisms[0].bonus) == (0, 3)


def test_a_story_cannot_send_the_terminal_commands(run, write):
    assert "\x1b" not in run(write("# A\nRed \x1b[31m.\n@end other"), "--text")[1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--rule", "injurys=off"], "Did you mean 'injuries'?"),
        (["--rule", "order=random"], "initiative or table"),
        (["--dice", "6,x"], "not a list of faces"),
        (["--dice", "0"], "not a list of faces"),
        (["--text"], "not allowed with"),
    ],
)
def test_a_wrong_call_exits_2(run, flags, cause):
    code, out, err = run(FERRY, "--json", *flags)
    assert (code, out, cause in err) == (2, "", True)


@pytest.mark.parametrize("front", [["--json"], ["--text"], []])
def test_faulty_input_exits_1_with_the_file_the_line_and_the_cause(run, write, front):
    story = write("# A\n-> B")
    assert run(story, *front) == (1, "", f"{story}, line 2: There is no scene called 'B'.\n")
    for arguments, cause in (
        (["the-goose"], "Did you mean 'the-goose-assize'?"),
        (["x" * 5000], "no such file" if sys.platform == "win32" else "cannot be read"),
        ([FERRY, "--hero", "gone.toml"], "gone.toml: There is no such hero file"),
    ):
        code, _, err = run(*arguments, *front)
        assert (code, cause in err) == (1, True)


def test_an_installed_scenario_is_found_by_its_folder_name(run, write):
    write("# A\n@end other: Mine", "home/scenarios/my tale/a.story")
    assert json.loads(run("My Tale", "--json")[1])["ending"]["title"] == "Mine"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", [None, ""])
def test_with_no_display_the_game_points_to_text(display):
    done = python("-m", "game", SDL_VIDEODRIVER=None, DISPLAY=display, WAYLAND_DISPLAY=None)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("There is no display") and "--text" in done.stderr


def test_the_terminal_never_imports_pygame():
    play = f"game.cli.main(['play', {str(FERRY)!r}, '--json'])"
    script = f"import sys, game.cli; {play}; print('pygame' in sys.modules)"
    assert python("-c", script).stdout.splitlines()[-1] == "False"


def test_a_simu_hero_has_consequences_in_place_of_hits(run):
    _, out, _ = run(FERRY, "--hero", ODO, "--json", "--dice", "3,3,6,3,3", replies="3\n1\n")
    first, roll, after = map(json.loads, out.splitlines())
    assert first["hero"] == {"name": "Odo", "consequences": 0, "injured": False, "items": []}
    assert (roll["mode"], roll["rolls"][0]["fell"], after["pool"][0]) == (
        "roll",
        -1,
        "your wound from “Quay”",
    )


def test_own_dice_by_number_or_by_the_line(ferry):
    _, asked, wrong, second, last = ferry("3\n9\n8\n1\n", "--dice", "ask")
    assert (asked["mode"], asked["dice"]["sides"], second["dice"]["sides"]) == ("dice", [8, 6], [6])
    assert (wrong.pop("error"), wrong) == ("A d8 has the faces 1 to 8, so it cannot show 9.", asked)
    assert last == ferry("3\n8, 1\n", "--dice", "ask")[-1] == ferry("3\n", "--dice", "8,1")[-1]


def test_the_sheet_is_worked_by_label_or_number(ferry):
    first, away, back = ferry("put away medium weapon\np1\n")
    assert first["sheet"][0]["label"] == "Put away Medium weapon"
    assert [turn["gear"]["melee"] for turn in (first, away, back)] == ["Medium weapon", None, "Medium weapon"]


def test_text_play_explains_rolls_and_has_the_rulebook(run):
    replies = "why\nwhy 3\nrules narrator\n3\n1 6\nwhy\n"
    out = run(FERRY, "--hero", WREN, "--text", "--dice", "ask", replies=replies)[1]
    for line in ("Nothing has been rolled", "Action d8, Cat burglar +2", "[House rule]", "This roll: -5."):
        assert line in out


def test_settings_hold_in_text_under_the_flags_and_json_ignores_them(run):
    settings_file.store(Settings({"narrator-points": "off"}))

    def offers(*flags):
        return "Spend a point: make" in run(FERRY, "--hero", WREN, "--dice", "1,6", *flags, replies="3\n")[1]

    assert [offers("--text"), offers("--text", "--rule", "narrator-points=on"), offers("--json")] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(
    "call", [("play", "--text"), ("play", "--json"), ("playtest",), ("check",), ("pack",)]
)
def test_a_faulty_story_cannot_send_the_terminal_commands(write, capsys, call):
    assert main([*call, str(write("# A\n-> No\x1b[2Jwhere"))]) == 1
    complaint = capsys.readouterr().err
    assert "No[2Jwhere" in complaint and "\x1b" not in complaint
