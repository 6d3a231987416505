"""Reaching an expedition from the title screen, in the window and in the terminal."""

from game.saves import save_files
from tests.support.window import opened


def test_the_window_sets_out_with_the_genre_and_seed_that_were_picked():
    with opened() as you:
        for entry in ("Expeditions", "Ilsa Thorne", "Genre", "Scored", "Seed"):
            you.press(entry)
        you.app.screen.field.set("12")
        you.press("Use it")
        you.press("Set out")
        assert you.screen == "Story"
    (saved,) = save_files.list_saves()[0]
    assert ("--genre fantasy --tier 1 --seed 12" in saved.header.story, saved.header.iron) == (True, False)


def test_the_terminal_sets_out_on_a_scored_one_and_offers_to_continue_it(command):
    replies = "expeditions\nilsa\nseed\nten\nseed\n14\nset out\nquit\n"
    code, out, _ = command("--text", replies=replies)
    (saved,) = save_files.list_saves()[0]
    assert (code, "A seed is a whole number" in out) == (0, True)
    assert ("--genre pulp --tier 1 --seed 14" in saved.header.story, saved.header.iron) == (True, True)
    assert saved.header.title in " ".join(command("--text", replies="expeditions\n1\nquit\n")[1].split())
