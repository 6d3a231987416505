"""Faces, the bestiary's plates, and the first roll of a SIMU fight."""

import pygame
import pytest

from game.frontends.window.render import pictures
from game.views.narration.passages import Notice
from tests.support.games import make_hero, make_simu_hero
from tests.support.window import either, opened, the_hero

BRAWL = """\
@foe The warden: soldier
  face: guard
  says at start: You are late.
# A
@fight The warden
@end other
"""


@pytest.fixture
def faces_drawn(monkeypatch):
    drawn, round_face = set(), pictures._round_face

    def noted(path, *how):
        drawn.add(path.stem)
        return round_face(path, *how)

    noted.cache_clear = round_face.cache_clear
    monkeypatch.setattr(pictures, "_round_face", noted)
    return drawn


@either
def test_a_face_is_chosen_for_a_new_hero(hands):
    with opened(hands) as you:
        for label in ("Make a hero", "Next", "Fencing", "Detection", "Climbing", "Next", "Suggest"):
            you.press(label)
        you.press("Choose a face")
        assert len(you.labels) == 28 + 1
        for label in ("medic", "Next", "Done"):
            you.press(label)
        assert the_hero().face == "medic"


def test_a_new_face_shows_in_a_game_that_was_begun_before_it():
    with opened() as you:
        for label in ("Play", "Osk", "The Goose Assize"):
            you.press(label)
        for _ in range(6):
            you.press(you.labels[0])
        for label in ("Menu", "Leave this adventure", "Their record", "Change their face", "ranger"):
            you.press(label)
        you.key(pygame.K_ESCAPE)
        you.press("The Goose Assize")
        you.press(you.labels[0])
        assert you.app.screen.view.hero.face.endswith("ranger.png")


def test_a_fight_draws_the_faces_of_the_hero_and_of_a_foe_who_speaks(write, faces_drawn):
    with opened(story=write(BRAWL)) as you:
        if "Begin the fight" in you.labels:
            you.press("Begin the fight")
        page = you.app.screen.playback.page
        (line,) = (entry for entry in page.entries if isinstance(entry, Notice) and entry.speaker)
        assert page.faces[line.speaker].stem == "guard"
        assert faces_drawn == {"guard", "poacher"}


def test_the_bestiary_shows_the_plate_of_each_archetype():
    with opened() as you:
        for label in ("Play", "Osk", "Bestiary"):
            you.press(label)
        screen = you.app.screen
        for target in [target for target in you.targets if target.focusable]:
            screen.controls.go_to(target.key)
            you.send(pygame.WINDOWEXPOSED)
            assert screen.frame._wanted.stem == target.key and target.state.startswith("Picture: ")


@pytest.mark.parametrize(("hero", "times"), [(make_simu_hero(), 1), (make_hero(), 0)])
def test_successes_are_explained_once_at_the_first_roll_of_a_fight(write, hero, times):
    waited = []
    with opened(story=write(BRAWL), hero=hero) as you:
        playback = you.app.screen.playback
        for _ in range(30):
            if you.screen == "Ending":
                break
            told = [each for each in playback.page.entries if getattr(each, "text", "").startswith("Each 5")]
            if len(told) > len(waited):
                waited.append((you.labels, len(playback.rolls)))
            you.press(you.labels[0])
        assert len(playback.rolls) > 1 and waited == [(["Go on"], 1)] * times


@pytest.mark.parametrize("between", ["", "-> B\n# B\nThey come.\n"])
def test_a_page_shows_its_plate_before_a_fight_takes_its_place(write, between):
    with opened(story=write(f"# A\n@image inn\nAll is quiet.\n{between}@fight minion\n@end other")) as you:
        assert (you.screen, you.labels) == ("Story", ["Read on"])
        assert you.app.screen.playback.picture.file.endswith("inn.png")
        you.press("Read on")
        assert you.screen == "Fight"


def test_the_journal_names_each_scene_of_a_step_and_has_each_plate(write):
    story = "# A\n@image inn\nOne.\n-> B\n# B\n@image farm\nTwo.\n* Stop\n  @end other"
    with opened(story=write(story)) as you:
        you.press("Journal")
        assert [(row.label, row.detail) for row in you.app.screen.rows()] == [("B", "By way of A")]
        assert list(you.app.screen.frames) == [":assets/plates/inn.png", ":assets/plates/farm.png"]
