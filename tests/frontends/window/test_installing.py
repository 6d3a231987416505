import pygame

from game.library.installed_scenarios import find_scenario
from tests.support.games import FERRY, WREN
from tests.support.window import drop, either, opened, the_hero
from tests.support.zips import TALE, make_zip


@either
def test_a_dropped_zip_is_installed_and_asks_before_it_replaces(hands, tmp_path):
    with opened(hands) as you:
        drop(you, make_zip(tmp_path / "tale.ZIP", {"a.story": TALE}))
        you.press("Close")
        second = make_zip(tmp_path / "tale.zip", {"a.story": TALE.replace("# A", "# B")})
        drop(you, second)
        you.key(pygame.K_RETURN)
        assert (you.screen, find_scenario("tale").start) == ("Title", "a")
        drop(you, second)
        you.press("Replace")
        you.press("Close")
        assert (you.screen, find_scenario("tale").start) == ("Title", "b")


def test_the_list_of_heroes_takes_both_kinds_and_the_library_shows_the_new_one(tmp_path):
    with opened() as you:
        you.press("play")
        drop(you, make_zip(tmp_path / "one.zip", {"a.story": "Title: One\n# A\n@end other"}))
        you.press("Close")
        drop(you, WREN)
        assert the_hero().name == "Wren"
        you.press("Wren")
        drop(you, make_zip(tmp_path / "tale.zip", {"a.story": TALE}))
        you.press("Close")
        assert {"One", "A Tale"} <= set(you.labels)


def test_a_bad_zip_is_explained_and_the_game_goes_on(tmp_path, drawn):
    with opened(story=FERRY) as you:
        labels = you.labels
        drop(you, make_zip(tmp_path / "tale.zip", {"a.story": "# A\n-> B"}))
        assert "Not installed: tale.zip" in drawn
        you.press("Close")
        assert (you.screen, you.labels) == ("Story", labels)
