"""Maps, the arena, the bestiary and the workshop, through the real loop."""

import math

import pygame
import pytest

from game.frontends.window.render import theme
from game.frontends.window.render.dirty_rects import DirtyRectPainter
from tests.support.games import FERRY
from tests.support.tiled import drawn_map
from tests.support.window import Mouse, either, opened, the_hero

ROAD = "\n".join(["@" + "." * 78 + "E", "." * 80] + ["#" * 80] * 40 + ["." * 80])


@pytest.fixture
def road(write, tmp_path):
    drawn_map(tmp_path / "road.tmx", ROAD, {"E": {"name": "The far end", "scene": "End"}})
    return write("# Road\n@explore road.tmx\n# End\n* Back -> Road")


def square(you):
    return you.app.screen.session.game.state.trails["road.tmx"].square


def test_walking_by_keys_by_click_and_by_the_list_with_a_camera_that_follows(road):
    with opened(Mouse, story=road) as you:
        view = you.app.screen.explorer.view

        def is_blank(at):
            colour = you.app.display.surface.get_at(you.app.canvas.pixels(view.box_of(at)).center)
            return all(
                abs(a - b) < 12
                for a, b in zip(colour, pygame.Color(you.app.canvas.paint(theme.PAPER)), strict=True)
            )

        assert (you.screen, is_blank((5, 1)), is_blank((13, 1))) == ("Explore", False, True)
        for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN):
            you.key(key)
        assert square(you) == (1, 1)
        you.click(view.box_of((8, 0)))
        assert (square(you), is_blank((13, 1))) == ((8, 0), False)
        you.press("The far end")
        you.press("Back")
        view = you.app.screen.explorer.view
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
        while you.app.screen.do_slow_work():
            pass
        for label in ("Copy as an @foe block", "Try it"):
            you.press(label)
        assert any(line.startswith("Estimate: you win") for line in drawn)
        foe = you.app.screen.session.game.state.fight.fighter("foe 1").foe
        assert (foe.name, foe.profile.hits, foe.quirk.name) == ("The soldier", 11, "furious")
        while you.screen != "Workshop":
            you.press(you.labels[0])
    assert copied[0].startswith("@foe The soldier: soldier\n") and "  hits: 11\n" in copied[0]
    assert the_hero().adventures == ()


def test_a_places_number_pressed_during_a_step_is_not_lost(road):
    with opened(story=road) as you:
        you.key(pygame.K_RIGHT, wait=False)
        assert you.app.screen.playback.stepping
        you.key(pygame.K_SPACE)
        assert square(you) == (1, 0)
        you.key(pygame.K_RIGHT, wait=False)
        you.key(pygame.K_1)
        assert you.labels == ["Back"]


def test_labels_that_would_overlap_shrink_to_numbers_but_for_the_focused_one(write, tmp_path, drawn):
    names = {"A": "The apothecary", "B": "The bakehouse", "C": "The chandler"}
    legend = {mark: {"name": name, "scene": "End"} for mark, name in names.items()}
    drawn_map(tmp_path / "town.tmx", "........ ...AB... ........ ........ ...C.... @.......", legend)
    with opened(story=write("# Town\n@explore town.tmx\n# End\n@end other")) as you:
        you.app.display.window.size = (800, 600)
        for tags in (["3  The chandler", "1  The apothecary"], ["3  The chandler", "2  The bakehouse"]):
            drawn.clear()
            you.send(pygame.WINDOWEXPOSED)
            assert [line for line in drawn if line[1:3] == "  "] == tags
            you.key(pygame.K_TAB)


@pytest.mark.parametrize("ground", ["black", "#1f3d1c", "#20304a", theme.FLOOR, "white"])
def test_the_squares_in_reach_stand_out_on_any_ground(road, ground):
    with opened(story=road) as you:
        canvas, view = you.app.canvas, you.app.screen.explorer.view
        canvas.clear(ground)
        view.highlight(canvas, {(1, 1)})
        DirtyRectPainter().paint(canvas.surface, canvas.strokes)
        lit = canvas.surface.get_at(canvas.pixels(view.box_of((1, 1))).center)
        assert math.dist(lit, pygame.Color(ground)) > 45


@pytest.mark.parametrize("foes", ["minion", "brute", "3 x nemesis"])
def test_a_fights_forecast_is_whole_in_the_smallest_window(write, foes):
    with opened(story=write(f"# A\n@fight {foes}\n@end other")) as you:
        you.app.display.window.size = (800, 600)
        while you.app.screen.do_slow_work():
            pass
        you.send(pygame.WINDOWEXPOSED)
        seen = (line.text for line in you.app.last_drawn.written if line.area.colliderect(line.clip))
        (shown,) = {text for text in seen if text.startswith("Estimate")}
        assert "…" not in shown


def test_a_key_that_opens_a_field_is_not_typed_into_it_even_if_held():
    def hold(key, times=1):
        for _ in range(times):
            you.send(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key)
            you.send(pygame.TEXTINPUT, text=key)
        you.send(pygame.KEYUP, key=ord(key), mod=0)

    with opened(Mouse) as you:
        for label in ("Play", "Osk", "Bestiary"):
            you.press(label)
        hold("w", 3)
        name = you.app.screen.name
        assert "w" not in name.text
        hold("w", 2)
        assert name.text.endswith("ww")
    with opened(story=FERRY) as you:
        you.press("Menu")
        you.app.screen.controls.go_to(you.find("Save by name").key)
        hold(" ")
        assert you.app.screen.controls.focused.field.text == "Wren, Quay"
