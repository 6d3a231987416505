"""What the play screens keep at large text in a window of the usual size."""

import pygame
import pytest
from msgspec.structs import replace

from game.frontends.window.render import theme
from tests.support.games import make_hero, make_simu_hero
from tests.support.window import opened


def enlarge(you, size):
    you.app.change_settings(replace(you.app.settings, text_size=size))
    you.send(pygame.WINDOWEXPOSED)


def panel_lines(you):
    box = you.app.canvas.pixels(you.find("panel").box)
    return [each for each in you.app.last_drawn.written if box.contains(each.area)]


@pytest.mark.parametrize("hero", [make_hero, make_simu_hero])
@pytest.mark.parametrize("size", [150, pytest.param(175, marks=pytest.mark.slow), 200])
def test_a_fight_keeps_its_options_rewind_and_its_odds(write, hero, size):
    story = write("# A\n@fight brute, 2 x minion\n@end other")
    with opened(story=story, hero=hero()) as you:
        enlarge(you, size)
        turns = 0
        while you.screen == "Fight":
            if (selection := you.app.screen.selection) and selection.picked:
                turns += 1
                whole = [
                    each
                    for each in you.targets
                    if each.focusable and each.visible.height > each.box.height - 1
                ]
                assert len(whole) >= 3
                assert you.find("Rewind").visible
                lines = [each for each in you.app.last_drawn.written if each.part == "details"]
                assert not any(each.cut for each in lines)
                # Long words may be squeezed a little to fit, as they are at any size.
                assert min(each.area.height for each in lines) >= 0.75 * theme.SMALL.size * size / 100
                told = you.app.screen.attention(selection).details.lines
                written = "".join(each.text for each in lines).replace(" ", "")
                assert all(
                    line.text.replace(" ", "").replace("'", "’") in written.replace("'", "’") for line in told
                )
            you.press(you.labels[0])
        assert turns >= 2


def test_a_checks_odds_grow_with_the_text(write):
    with opened(story=write("# A\n* Sneak\n  @check stealth vs medium\n  -> A")) as you:
        before = panel_lines(you)
        enlarge(you, 200)
        after = panel_lines(you)
        assert after[0].text == before[0].text == "Sneak"
        assert after[0].area.height == pytest.approx(2 * before[0].area.height, abs=2)
