import io
import re
import shutil
import sys

import pytest

from game.cli import main
from game.engine.events import EncounterStarted
from game.frontends.terminal.console import Console
from game.frontends.terminal.play.text_game import TextPlay
from game.platform.paths import home
from game.saves import roster, save_files
from game.session.menus import settings_file
from game.session.session import Session
from game.story.foes import Encounter
from game.views.menus.settings import Settings
from tests.support.games import FERRY, WREN

USR = "usr\nwits\naction\nDetection, 1\nCat burglar: stealth and sleight\n"
USR += "Quill\n\n\n\nClerk\nshe\nsword\nno\nyes\n"
SIMU = "simu\nsoul\nmind\n1 2 sense recall\nward\nblast\nOdd\n\n\n\n\nthey\ncross\nbreast\nyes\n"


@pytest.fixture
def menu(command):
    def menu(replies):
        code, out, errors = command("--text", replies=replies)
        assert (code, errors) == (0, "")
        return " ".join(out.split())

    return menu


def only_hero():
    (hero,) = roster.list_heroes()[0].values()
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
    assert roster.list_heroes() == ({}, []) and save_files.list_saves() == ([], [])


def test_an_adventure_leads_to_advancement_and_on_to_its_sequel(menu):
    (home() / "scenarios").mkdir(parents=True)
    for name, more in (("One", "Next: two\n"), ("Two", "")):
        story = f"Title: {name}\nId: {name}\n{more}# In {name}\nHere.\n* Go\n  @end victory: Out"
        (home() / "scenarios" / f"{name}.story").write_text(story, "utf-8")
    out = menu("play\nilsa\none\n1\nJuggling: sleight\ngo on\n1\ndone\nback\ntheir\n")
    assert "Scene: In Two" in out and "Two. Endings found: Out." in out
    assert (only_hero().points, only_hero().sheet.specialisms[-1].name) == (3, "Juggling")


def test_the_library_reads_a_story_only_when_it_is_opened(menu):
    (home() / "scenarios").mkdir(parents=True)
    (home() / "scenarios" / "torn.story").write_text("Title: Tatters\n# A\n-> Nowhere", "utf-8")
    before, _, after = menu("play\nilsa\ntatters\n").partition("There is no scene called 'Nowhere'")
    assert "Tatters (A story of its own; New)" in before and "Tatters (Cannot be played: 1 problem)" in after


def test_a_game_that_is_left_is_continued(menu):
    out = menu("play\nosk\nthe arena\nx\n4711\n1\nback\nback\n")
    assert "A seed is a whole number" in out and "number 4711" in out
    assert "Scene: The card" in menu("continue\n") and "Scene: The card" in menu("saved\n1\n")


def test_a_hero_is_imported_and_retired(menu):
    out = menu(f"play\nimport\nnowhere.toml\nplay\nimport\n{WREN}\ntheir\nretire\nyes\n")
    assert "There is no such file" in out and "Wren has retired" in out
    assert roster.list_heroes() == ({}, [])


def test_settings_are_kept(menu):
    menu("settings\nhide\ninjuries\n")
    assert settings_file.load([]) == Settings({"injuries": "off"}, hide_odds=True)


@pytest.mark.parametrize("hidden", [False, True])
def test_hidden_odds_leave_no_chance_or_estimate(command, hidden):
    settings_file.store(Settings(hide_odds=hidden))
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


@pytest.fixture
def short_shelf(monkeypatch, write, tmp_path):
    """One adventure with a roll, and its sequel, in place of the game's own."""
    roll = "* Jump\n  @check action vs easy\n  @end victory: Out\n"
    write(
        f"Title: One\nId: one\nNext: two\n# Ledge\nHere.\n* Wait\n  -> Brink\n# Brink\n{roll}",
        "shelf/one.story",
    )
    write(f"Title: Two\nId: two\n# Far side\n{roll}", "shelf/two.story")
    monkeypatch.setattr("game.platform.paths.SCENARIOS", tmp_path / "shelf")


# Every kind of question that the terminal asks. Those that take any words are marked with a "+".
TOUR = re.split(
    r"\s*\|",
    """settings|hide|own dice|narrator|back|rulebook|2|back
    |make|usr|wits|action|1|3 16|+Quill|+|+|+|+|she|sword|no|yes
    |one|1|back|one|continue|1|6|done|back|spend|1|2
    |bestiary|brute|no|back|arena|4711|back|record|retire|no|back
    |play|import|+back|saved|1|back|back|make|simu|soul|mind|1 2 3 4""",
)


def typed(replies):
    return "".join(f"{reply.removeprefix('+')}\n" for reply in replies)


@pytest.mark.slow
@pytest.mark.parametrize("leave", ["", "quit\nsettings\nhide\n"])
def test_every_question_can_be_left_and_nothing_done_is_lost(menu, short_shelf, leave):
    for depth in range(len(TOUR) + 1):
        shutil.rmtree(home(), ignore_errors=True)
        assert menu(typed(TOUR[:depth]) + leave).count(" >") == depth + 1
        heroes, unread = roster.list_heroes()
        assert (len(heroes), unread, save_files.list_saves()[1]) == (int(depth > TOUR.index("yes")), [], [])
        assert bool(save_files.list_saves()[0]) == (depth > TOUR.index("one"))


@pytest.mark.parametrize("wrong", ["zzz", "0", "999", "-1", "²", "1e9", "9" * 5000, "\x1b[2J\x00", "::", ""])
def test_a_wrong_reply_to_any_question_changes_nothing(menu, short_shelf, wrong):
    replies = []
    for reply in TOUR:
        takes_it = reply.startswith("+") or (reply == "4711" and wrong in ("0", "999", "-1", ""))
        replies += [reply] if takes_it else [wrong, reply]
    out = menu(typed(replies))
    assert out.endswith(">") and "\x1b" not in out
    assert "What are they called?" in out.rpartition("4 of 4.")[2] and "Aim: 4 of 4." in out
    hero = only_hero()
    assert (hero.name, hero.points, [each.bonus for each in hero.sheet.specialisms]) == (
        "Quill",
        0,
        [3, 2, 2],
    )


def test_closed_input_is_input_that_has_ended(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["--text"]) == 0 and "1. Play" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("reply", "index"), [("goose", 1), ("the g", 1), ("2.", 1), ("a", 2), ("7", None), ("the", None)]
)
def test_a_choice_goes_by_number_or_by_a_word_that_only_it_has(reply, index):
    console = Console(io.StringIO(f"{reply}\nback\n"), io.StringIO())
    assert console.choose("Which?", ["The arena (best 7)", "The Goose Assize", "A hero"]) == index


def test_back_undoes_one_choice_of_dice_or_talent(menu):
    rest = SIMU.partition("recall\n")[2]
    menu(f"make\nsimu\nbody\nback\nmind\nbody\nback\nsoul\nmind\n1 2\nback\n3 4 5 6\n{rest}")
    sheet = only_hero().sheet
    assert (sheet.soul, sheet.mind, sheet.traits) == (3, 2, ("Heave", "Slip", "Aim", "Recall"))


@pytest.mark.parametrize(("way", "scene", "saves"), [("continue", "Brink", 1), ("start", "Ledge", 2)])
def test_an_adventure_that_was_left_asks_whether_to_go_on(menu, short_shelf, way, scene, saves):
    menu("play\nosk\none\n1\n")
    assert re.findall(r"Scene: (\w+)", menu(f"play\nosk\none\n{way}\n")) == [scene]
    assert len(save_files.list_saves()[0]) == saves
    assert "Start again" not in menu("play\nnan\none\n")


def test_a_guest_who_is_continued_to_an_ending_can_be_kept(command, menu, short_shelf):
    command("play", "one", "--text", "--hero", WREN, "--rule", "narrator-points=off", replies="1\n")
    assert "Spend advancement points (3 points to spend)" in menu("continue\n1\nkeep\nback\n")
    assert (only_hero().name, only_hero().points) == ("Wren", 3)
    assert "there are none left" in menu("saved\n1\n1\n")


@pytest.mark.parametrize(("hero", "hidden"), [("osk", False), ("tam", True)])
def test_a_foe_is_tried_from_the_bestiary_and_nothing_comes_of_it(menu, short_shelf, hero, hidden):
    settings_file.store(Settings(hide_odds=hidden))
    out = menu(f"play\n{hero}\nbestiary\nminion\nyes\n")
    assert "played by" in out and ("%" in out, "Estimate" in out) == (not hidden, not hidden)
    assert save_files.list_saves() == ([], []) and not only_hero().adventures


def test_settings_changed_in_a_game_apply_at_once(command):
    out = command("play", FERRY, "--text", "--hero", WREN, replies="settings\nhide\nroll\nback\n3\n")[1]
    before, _, after = out.partition("> settings")
    assert "56%" in before and "%" not in after and "Type the faces" in " ".join(after.split())
    assert settings_file.load([]) == Settings(hide_odds=True, own_dice=True)


@pytest.mark.parametrize("hidden", [False, True])
def test_foes_that_miss_their_mark_do_not_give_hidden_odds_away(play, hidden):
    settings_file.store(Settings(hide_odds=hidden))
    game = play("# A\n@end other").game
    game.events = (EncounterStarted(Encounter((), "", 0.9, 0.4, reached=False), "A yard"),)
    text = TextPlay(Session(game), io.StringIO(), out := io.StringIO())
    text.tell(text.session.beats())
    assert "A yard" in out.getvalue() and ("40%" in out.getvalue()) != hidden


def test_a_save_is_deleted_only_after_a_yes(menu, short_shelf):
    menu("play\nosk\none\n")
    menu("saved\ndelete\n1\nno\n")
    assert len(save_files.list_saves()[0]) == 1
    assert "None yet." in menu("saved\ndelete\n1\nyes\n") and save_files.list_saves() == ([], [])


@pytest.mark.parametrize("guest", [False, True])
def test_an_ended_arena_visit_leads_to_the_gate_and_a_guest_can_be_kept(command, menu, guest):
    command("arena", "--text", "--seed", 1, "--hero", WREN if guest else "Osk", replies="1\n" * 300)
    out = menu("saved\n1\nback\n" + "keep\nagain\n" * guest)
    assert "Last time, on seed 1:" in out and only_hero().name == ("Wren" if guest else "Osk")


def test_a_face_is_chosen_with_the_last_question_and_changed_in_the_record(menu):
    said = menu("make a hero\n" + USR.removesuffix("yes\n") + "face\nknight\nyes\n")
    assert "Face: A dark-skinned woman in plate armour." in said and only_hero().face == "knight"
    assert "Quill has a new face." in menu("play\nquill\nrecord\nchange\nwizard\n")
    assert only_hero().face == "wizard"
