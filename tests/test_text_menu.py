import io
import re

import pytest

from game.content.places import home
from game.saves import games, roster, settings
from game.terminal.console import Console
from tests.playing import FERRY, WREN

USR = "usr\nwits\naction\nDetection, 1\nCat burglar: stealth and sleight\n"
USR += "Quill\n\n\n\nClerk\nshe\nsword\nno\nyes\n"
SIMU = "simu\nsoul\nmind\n1 2 sense recall\nOdd\n\n\n\n\nthey\ncross\nbreast\nyes\n"


@pytest.fixture
def menu(command):
    def menu(replies):
        code, out, errors = command("--text", replies=replies)
        assert (code, errors) == (0, "")
        return " ".join(out.split())

    return menu


def only_hero():
    (hero,) = roster.everyone()[0].values()
    return hero


def test_a_usr_hero_is_made_and_joins_the_roster(menu):
    assert "Where will Quill go?" in menu(f"make\n{USR}")
    hero = only_hero()
    assert (hero.sheet.action, hero.sheet.wits, hero.sheet.ego, hero.sheet.hits) == (8, 10, 6, 18)
    assert [each.name for each in hero.sheet.specialisms] == ["Detection", "Acrobatics", "Cat burglar"]
    assert (hero.weapon.name, hero.armour, hero.bio.career) == ("Sword", None, "Clerk")
    assert hero.bio.look and hero.bio.pronouns == "she/her/her"


def test_a_simu_hero_is_made_from_play_and_sets_out(command):
    out = command("play", FERRY, "--text", "--hero", "new", replies=SIMU)[1]
    assert "played by Odd" in out
    sheet = only_hero().sheet
    assert (sheet.body, sheet.mind, sheet.soul, sheet.traits) == (
        1,
        2,
        3,
        ("Heave", "Lift", "Sense", "Recall"),
    )


def test_a_hero_called_new_is_played_and_not_made(command):
    command("--text", replies="make\n" + USR.replace("Quill", "New"))
    assert command("play", FERRY, "--text", "--hero", "new")[1].count(", played by New.") == 1


def test_a_wrong_answer_is_explained_and_costs_no_earlier_one(menu):
    wrong = USR.replace("Detection, 1", "Detection Forensics Acrobatix\n1")
    out = menu("make\n" + wrong.replace("Quill\n\n", f"{'x' * 61}\nQuil\nback\nQuill\n\n"))
    for line in ("already covers investigation", "Did you mean 'Acrobatics'?", "at most 60", "takes: Quil."):
        assert line in out
    assert only_hero().name == "Quill"


@pytest.mark.parametrize("replies", ["back\n", "usr\nwits\nquit\n", ""])
def test_a_hero_who_is_given_up_is_not_kept(command, replies):
    assert command("play", FERRY, "--text", "--hero", "new", replies=replies)[0] == 0
    assert roster.everyone() == ({}, []) and games.everything() == ([], [])


def test_an_adventure_leads_to_advancement_and_on_to_its_sequel(menu):
    (home() / "scenarios").mkdir(parents=True)
    for name, more in (("One", "Next: two\n"), ("Two", "")):
        story = f"Title: {name}\nId: {name}\n{more}# In {name}\nHere.\n* Go\n  @end victory: Out"
        (home() / "scenarios" / f"{name}.story").write_text(story)
    out = menu("play\nilsa\none\n1\nJuggling: sleight\ngo on\n1\ndone\ntheir\n")
    assert "Scene: In Two" in out and "Two. Endings found: Out." in out
    assert (only_hero().points, only_hero().sheet.specialisms[-1].name) == (3, "Juggling")


def test_a_game_that_is_left_is_continued(menu):
    out = menu("play\nosk\nthe arena\nx\n4711\n1\nback\nback\n")
    assert "A seed is a whole number" in out and "number 4711" in out
    assert "Scene: The card" in menu("continue\n") and "Scene: The card" in menu("saved\n1\n")


def test_a_hero_is_imported_and_retired(menu):
    out = menu(f"play\nimport\nnowhere.toml\nplay\nimport\n{WREN}\ntheir\nretire\nyes\n")
    assert "There is no such file" in out and "Wren has retired" in out
    assert roster.everyone() == ({}, [])


def test_settings_are_kept(menu):
    menu("settings\nhide\ninjuries\n")
    assert settings.load([]) == settings.Settings({"injuries": "off"}, hide_odds=True)


@pytest.mark.parametrize("hidden", [False, True])
def test_hidden_odds_leave_no_chance_or_estimate(command, hidden):
    settings.store(settings.Settings(hide_odds=hidden))
    flags = "--hero", WREN, "--text", "--dice", "1,6", "--seed", 1
    out = command("play", FERRY, *flags, replies="why 3\n3\n1\nwhy\nlook\n")[1]
    assert "Action d8 + 2 against d6 + 2" in out and "Round 1" in out
    assert [word in out for word in ("%", "stimate", "rolls succeed")] == [not hidden] * 3


def test_nothing_is_drawn_in_marks_until_it_is_asked_for(command):
    def drawn(replies):
        flags = "--hero", WREN, "--text", "--dice", "1,6", "--seed", 1
        return re.findall(r"[#@*]|==|\. \. \.", command("play", FERRY, *flags, replies=replies)[1])

    assert not drawn("3\n1\nwhy\npack\nrules 1\nlook\nagain\n")
    assert drawn("3\n1\nmap\n").count("@") == 2  # on the ground, and in the key
    assert drawn("3\n1\nmap on\nundo\n1\n").count("@") == 4


@pytest.mark.parametrize(("no_color", "written"), [("", "\x1b[1mHead\x1b[0m\n"), ("1", "Head\n")])
def test_no_color_leaves_a_terminal_with_plain_text(monkeypatch, no_color, written):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    Console(io.StringIO(), out := Terminal()).say("Head", strong=True)
    assert out.getvalue() == written
