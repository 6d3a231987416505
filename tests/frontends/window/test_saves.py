"""Continuing, rewinding, the journal and the roster, through the real loop."""

from zlib import crc32

import pygame
import pytest

from game.saves import roster, save_files
from tests.support.games import FERRY, WREN
from tests.support.window import either, opened, the_hero

WIDOW, SLIP = "Talk to the widow mending nets", "Slip aboard under the nets"


def picture(you):
    while you.app.screen.do_slow_work():
        pass
    you.app.frame(1, pygame.Event(pygame.WINDOWEXPOSED))
    return crc32(pygame.image.tobytes(you.app.display.surface, "RGB"))


@pytest.mark.parametrize(
    "presses", [[WIDOW], [SLIP], [SLIP, "Accept the failure", "Begin the fight", "Guard"]]
)
def test_continue_brings_back_the_same_page(presses):
    with opened(story=FERRY, dice=(1, 6) * 5) as you:
        for label in presses:
            you.press(label)
        before = you.screen, you.labels, [repr(each) for each in you.app.screen.playback.page.entries]
        left = picture(you)
    with opened() as you:
        you.key(pygame.K_RETURN)
        assert (
            you.screen,
            you.labels,
            [repr(each) for each in you.app.screen.playback.page.entries],
        ) == before
        assert picture(you) == left


@either
def test_rewinding_out_of_a_fight_and_from_the_journal(hands, drawn, home):
    with opened(hands, story=FERRY, dice=(1, 6) * 5) as you:
        for label in (WIDOW, SLIP, "Accept the failure", "Rewind"):
            you.press(label)
        assert (you.screen, you.labels[0]) == ("Story", "Accept the failure")
        for label in ("Accept the failure", "Journal", "Add a note"):
            you.press(label)
        you.type("Mind the pole")
        you.key(pygame.K_RETURN)
        for label in ("Export HTML", "Quay", "Rewind to here", "Rewind"):
            you.press(label)
        assert (you.screen, WIDOW in you.labels, "Your note: Mind the pole" in drawn) == ("Story", True, True)
    assert "A boot finds your ribs" in next((home / "exports").iterdir()).read_text(encoding="utf-8")


@either
def test_saving_by_name_loading_and_deleting(hands, drawn):
    with opened(hands, story=FERRY) as you:
        for label in (WIDOW, "Menu", "Save by name", "Save", "Leave this adventure", "Back", "Saved games"):
            you.press(label)
        assert any(line.startswith("Wren, in “Quay”, after 1 step. 20") for line in drawn)
        for label in ("Delete this one", "Delete", "Wren, Quay (The Ferry at Low Water)"):
            you.press(label)
        assert "Show him the token" in you.labels
    assert [each.header.name for each in save_files.list_saves()[0]] == ["Wren, Quay"]


def test_an_iron_game_has_no_rewind():
    with opened() as you:
        for label in ("Settings", "Iron", "Back", "Play", "Osk", "The Goose Assize", "option 0"):
            you.press(label)
        you.key(pygame.K_z)
        you.press("Menu")
        assert (you.find("Save by name").action, save_files.list_saves()[0][0].last.depth) == (None, 1)


@either
def test_importing_copying_and_retiring(hands):
    with opened(hands) as you:
        you.press("Play")
        you.send(pygame.DROPFILE, file=str(WREN))
        for label in ("Wren", "Their record", "Copy", "Retire", "Retire"):
            you.press(label)
        assert (you.screen, "Wren" in you.labels, the_hero().name) == ("Heroes", False, "Wren 2")
    assert len(list((roster.folder() / "retired").iterdir())) == 1


def test_a_disk_that_cannot_be_written_is_in_view(home, drawn):
    home.write_text("not a folder", "utf-8")
    with opened(story=FERRY) as you:
        you.press(WIDOW)
        assert any(line.startswith("This game could not be saved") for line in drawn)


def test_a_guest_who_was_kept_is_not_offered_again_when_the_game_is_reopened(write):
    with opened(story=write("# A\n* Leave\n  @end other")) as you:
        for label in ("Leave", "The end", "Keep this hero"):
            you.press(label)
    with opened() as you:
        you.press("Saved games")
        you.key(pygame.K_RETURN)
        you.press("The end")
        assert (you.screen, "Keep this hero" in you.labels) == ("Ending", False)
    assert (the_hero().points, len(save_files.list_saves()[0])) == (2, 1)


@either
@pytest.mark.parametrize(("way", "saves"), [("Continue", 1), ("Start again", 2)])
def test_picking_an_adventure_in_progress_offers_to_continue_it(hands, way, saves):
    with opened(hands) as you:
        for label in ("Play", "Osk", "The Goose Assize", "option 0", "Menu", "Leave this adventure"):
            you.press(label)
        you.press("The Goose Assize")
        you.press(way)
        assert len(you.app.screen.session.game.history.steps) == 3 - saves
    assert len(save_files.list_saves()[0]) == saves


def test_another_hero_s_game_is_not_offered_and_the_arena_s_is():
    with opened() as you:
        for label in (
            "Play",
            "Osk",
            "The arena",
            "Go in",
            "Menu",
            "Leave this adventure",
            "Back",
            "The arena",
        ):
            you.press(label)
        assert you.screen == "Continue"
        for label in ("Close", "Back", "Ilsa Thorne", "The arena"):
            you.press(label)
        assert you.screen == "Arena"
