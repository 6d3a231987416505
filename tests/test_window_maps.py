"""Maps, the arena, the bestiary and the workshop, through the real loop."""

import pygame
import pytest

from game.ui import theme
from tests.tiled import drawn_map
from tests.window import Mouse, either, opened, the_hero

ROAD = "\n".join(["@" + "." * 78 + "E", "." * 80] + ["#" * 80] * 40 + ["." * 80])


@pytest.fixture
def road(write, tmp_path):
    drawn_map(tmp_path / "road.tmx", ROAD, {"E": {"name": "The far end", "scene": "End"}})
    return write("# Road\n@explore road.tmx\n# End\n* Back -> Road")


def square(you):
    return you.app.screen.game.state.trails["road.tmx"].square


def test_walking_by_keys_by_click_and_by_the_list_with_a_camera_that_follows(road):
    with opened(Mouse, story=road) as you:
        view = you.app.screen.survey.view

        def is_blank(at):
            colour = pygame.display.get_surface().get_at(you.app.canvas.pixels(view.box_of(at)).center)
            return all(abs(a - b) < 12 for a, b in zip(colour, pygame.Color(theme.PAPER), strict=True))

        assert (you.screen, is_blank((5, 1)), is_blank((13, 1))) == ("Explore", False, True)
        for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN):
            you.key(key)
        assert square(you) == (1, 1)
        you.click(view.box_of((8, 0)))
        assert (square(you), is_blank((13, 1))) == ((8, 0), False)
        you.press("The far end")
        you.press("Back")
        view = you.app.screen.survey.view
        assert (square(you), view.in_view.collidepoint(79, 0), view.in_view.collidepoint(8, 0)) == (
            (79, 0),
            True,
            False,
        )


def test_a_square_tells_its_cost_its_cover_and_who_sees_it_before_it_is_taken(write, tmp_path, drawn):
    drawn_map(tmp_path / "yard.tmx", "@,.o....1  ##.......  .........", {"1": {"type": "foe"}})
    with opened(Mouse, story=write("# A\n@fight skirmisher on yard.tmx\n@end other")) as you:
        for at, told in (
            ((2, 0), "takes 3 of your 6"),
            ((2, 0), "In cover from the skirmisher"),
            ((3, 0), "cannot be entered"),
        ):
            drawn.clear()
            you.point(you.app.screen.board.view.box_of(at))
            assert told in " ".join(drawn)


@either
def test_one_arena_fight_from_the_title(hands, drawn):
    with opened(hands, seed=3) as you:
        for label in ("The arena", "Osk", "Go in", "Fight once", "Easy: you should win 9 in 10"):
            you.press(label)
        assert "Someone is coming…" in drawn
        while you.screen != "Arena":
            you.press(you.labels[0])
        assert any(line.startswith("Last time, on seed 3") for line in drawn)
    assert (the_hero().points, len(the_hero().adventures)) == (0, 1)


@either
def test_a_foe_goes_from_the_bestiary_through_the_workshop_to_a_trial_and_the_clipboard(
    hands, drawn, monkeypatch
):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    with opened(hands) as you:
        for label in ("Play", "Osk", "Bestiary", "Change it in the workshop", "Start from", "Hits", "Quirk"):
            you.press(label)
        while you.app.screen.think():
            pass
        for label in ("Copy as an @foe block", "Try it"):
            you.press(label)
        assert any(line.startswith("Estimate: you win") for line in drawn)
        foe = you.app.screen.game.state.fight.fighter("foe 1").foe
        assert (foe.name, foe.profile.hits, foe.quirk.name) == ("The soldier", 11, "furious")
        while you.screen != "Workshop":
            you.press(you.labels[0])
    assert copied[0].startswith("@foe The soldier: soldier\n") and "  hits: 11\n" in copied[0]
    assert the_hero().adventures == ()
