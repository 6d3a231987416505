"""Counts, answers, page breaks, pictures, music and the journal's notes, as the player meets them."""

import shutil

import pygame
import pytest

from game.frontends.window.audio import text_to_speech
from game.frontends.window.audio.music import MusicPlayer
from game.frontends.window.render import theme
from game.platform.paths import home
from game.saves import roster
from tests.support.road import furnish_road
from tests.support.tour import Straight, shown
from tests.support.window import Keyboard, Mouse, Pad, opened

PICTURE = (940, 230)


@pytest.fixture
def road():
    return furnish_road(home() / "scenarios" / "road")


def written(you, part=None):
    lines = (each for each in you.app.last_drawn.written if each.area.colliderect(each.clip))
    return " ".join(each.text.strip() for each in lines if part in (None, each.part))


def settled_colour(you, at=PICTURE):
    you.app.frame(1)
    you.app.frame(1)
    return you.app.display.surface.get_at(at)


def answer(you, text):
    you.type(text)
    you.key(pygame.K_RETURN)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_counts_and_the_running_chance_stay_in_view_on_a_page_and_on_a_map(road, size, text_size):
    with opened(Straight, road) as you:
        for press, silver in (("Look round the yard", 7), ("The well", 7), ("Buy a lantern", 2)):
            you.press(press)
            with shown(you.app, size, text_size=text_size):
                assert f"Silver {silver} Days to the snow 12 of 60 Across the ford 25%" in written(
                    you, "counts"
                )


def test_the_running_chance_is_itemised_and_hidden_with_the_odds(road):
    with opened(Keyboard, road) as you:
        you.press("Read on")
        assert "Action d8" in written(you, "right column")
        you.key(pygame.K_i)
        assert you.screen == "Explanation" and "Across the ford" in written(you)
        you.key(pygame.K_ESCAPE)
        with shown(you.app, (1280, 720), hide_odds=True):
            assert "%" not in written(you) and "Silver 7" in written(you)


def test_a_pause_turns_the_page_and_the_picture_fades_with_it(road):
    with opened(Keyboard, road) as you:
        ink = settled_colour(you)
        assert ink == pygame.Color(theme.painted(theme.PLATE_INK, "dark"))
        assert you.labels == ["Read on"] and "The bar goes up" not in written(you)
        assert "The assessor. She has a cold" in written(you, "right column")
        you.key(pygame.K_RETURN, wait=False)
        assert written(you, "page") == "The bar goes up." and "Costs 5 " in written(you)
        reds = []
        while you.app.screen.frame.update(0):
            you.app.frame(0.05)
            reds.append(you.app.display.surface.get_at(PICTURE).r)
        assert reds == sorted(reds) and len(set(reds)) > 5
        you.press("Buy a lantern")
        assert settled_colour(you).r == reds[-1] > ink.r


@pytest.mark.parametrize("story", ["@pause\nOne.", "One.\n@pause", "One.\n@pause\n@pause\n@set n = 1"])
def test_a_pause_with_nothing_on_one_side_of_it_does_not_stop(write, story):
    with opened(story=write(f"@var n = 0\n# A\n{story}\n* Go -> A")) as you:
        assert you.labels == ["Go"]


def test_a_plate_takes_the_ink_of_each_theme_and_is_in_the_page_when_there_is_one_column(road):
    with opened(Keyboard, road) as you:
        settled_colour(you)
        for name in theme.PALETTES:
            for size, text_size, at in (((1280, 720), 100, PICTURE), ((800, 600), 200, (400, 400))):
                with shown(you.app, size, theme=name, text_size=text_size):
                    assert you.app.display.surface.get_at(at) == pygame.Color(
                        theme.painted(theme.PLATE_INK, name)
                    )


@pytest.mark.parametrize("hands", [Keyboard, Mouse, Pad])
def test_an_answer_is_typed_with_any_hands_and_stays_text(road, hands):
    with opened(hands, road) as you:
        for label in ("Read on", "Buy a lantern", "Answer"):
            you.press(label)
        assert you.app.screen.view.mode == "ask" and you.app.screen.tray.complaint in written(you)
        if hands is Keyboard:
            answer(you, "*Z{s}* 1")
            assert "You said *Z{s}* 1." in written(you, "page") and not you.app.settings.muted
        else:
            you.press("Your answer" if hands is Pad else "Your answer keys")
            for key in ("G", "O", "Done", "Answer"):
                you.press(key)
            assert "You said GO." in written(you, "page")


@pytest.mark.parametrize("hands", [Keyboard, Mouse, Pad])
def test_the_journal_has_aims_people_and_the_way(road, hands):
    with opened(hands, road) as you:
        you.press("Read on")
        you.press("Buy a lantern")
        answer(you, "Gert")
        you.press("Journal")
        for part, words in (
            ("Aims", "AIMS AND PROMISES Carry forty slates to the sea FAILED Bring the goat"),
            ("People", "Mistress Sleath The assessor"),
            ("Map", "Harrow Gate The crossroads you are here"),
        ):
            you.press(f"part {part}")
            assert words in written(you)


def test_a_place_on_the_journey_map_is_clicked_and_the_ending_is_recapped(road):
    with opened(Mouse, road, dice=(8,)) as you:
        you.press("Read on")
        you.press("Buy a lantern")
        answer(you, "Gert")
        you.press(f"travel {you.labels.index('The ford')}")
        you.press("Wade on")
        you.press("The end")
        recap = written(you, "right column")
    for words in (
        "You bought the last lantern",
        "to the sea done",
        "Longest odds beaten 25%",
        "Take your time.",
    ):
        assert words in recap
    assert "secret" not in recap


def test_someone_stands_on_a_map(road):
    with opened(Straight, road) as you:
        you.press("Look round the yard")
        you.app.frame(1)
        box = you.app.screen.explorer.view.box_of((3, 1))
        assert you.app.display.surface.get_at(you.app.canvas.pixels(box).center).r < 120


def test_the_voice_tells_the_picture_the_people_and_each_count_when_it_changes(road, monkeypatch):
    spoken = []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(text_to_speech.Voice, "say", lambda _, words: spoken.append(words))

    def said():
        settled_colour(you)
        words, spoken[:] = " ".join(spoken), []
        return words

    with opened(Keyboard, road) as you:
        you.key(pygame.K_v)
        first = said()
        for words in ("Picture: A toll gate", "Mistress Sleath: The assessor", "Silver: 7", "ford: 25%"):
            assert words in first
        you.press("Read on")
        you.press("Buy a lantern")
        later = said()
        assert "Silver: 2" in later and "snow" not in later and "What does the goat answer to?" in later
    text_to_speech.program.cache_clear()


def test_the_story_s_music_plays_until_it_is_left_and_s_mutes_it(road, monkeypatch):
    wishes = []
    monkeypatch.setattr(
        MusicPlayer, "update", lambda _, tune, *rest, muted, speaking: wishes.append((tune.name, muted))
    )
    with opened(Keyboard, road) as you:
        you.press("Journal")
        assert wishes[-1] == ("calm.wav", False)
        you.key(pygame.K_s)
        for label in ("Back", "Menu", "Leave this adventure"):
            you.press(label)
        assert wishes[-1] == ("title.ogg", True)


@pytest.mark.parametrize("hands", [Keyboard, Mouse])
def test_a_story_with_no_hero_is_read_from_the_title_with_no_hero_in_sight(road, hands):
    with opened(hands) as you:
        for label in ("Play", "Nobody"):
            you.press(label)
        assert you.labels == ["A Letter"]
        you.press("A Letter")
        assert not any(words in written(you) for words in ("Hits", "Sheet", "Points", "reader", "Chances"))
        for label in ("Menu", "Leave this adventure", "Back", "Back"):
            you.press(label)
        assert "reader" not in written(you)
        for label in ("Continue", "Open it", "The end"):
            you.press(label)
        assert you.labels == ["Play it again", "Back to the library"]
        you.press("Back to the library")
        assert "Finished" in written(you) and "1 ending found" in written(you)
    assert roster.list_heroes() == ({}, [])


def test_each_picture_has_a_page_beside_its_own_words(road):
    story = "# A\n@image gate.png\nOne.\n-> B\n# B\n@image hill.png\nTwo.\n@image hill.png\nThree.\n* Go -> A"
    (road / "road.story").write_text(story, "utf-8")
    with opened(Keyboard, road) as you:
        assert (written(you, "page"), you.app.screen.playback.picture.file) == ("A One.", "gate.png")
        you.press("Read on")
        assert (written(you, "page"), you.app.screen.playback.picture.file) == ("B Two. Three.", "hill.png")


def test_a_quick_typist_s_answer_is_taken_though_it_ends_the_game(write):
    with opened(story=write('@var word = ""\n# A\n* Go\n  @ask word: Who?\n  @end other')) as you:
        you.key(pygame.K_RETURN, wait=False)
        you.key(pygame.K_RETURN, wait=False)
        assert you.app.screen.view.mode == "ask"
        you.key(pygame.K_a, wait=False)
        you.send(pygame.TEXTINPUT, text="a")
        you.key(pygame.K_RETURN, wait=False)
        assert you.app.screen.view.ending


def test_a_running_estimate_has_one_figure_everywhere_and_keeps_it_in_large_text(write):
    counts = "".join(f"@show {n}: Count number {n}\n" for n in range(1, 5))
    story = f"# A\n@image camp\n{counts}@show chance Lair: Tonight\n* Wait -> A\n* Go -> Lair\n"
    story += "# Lair\n@fight nemesis\n@end other"
    with opened(story=write(story)) as you:
        you.app.screen.session.finish_work()
        you.app.frame(1)
        figure = you.app.screen.counts[-1].text
        assert figure.endswith("%")
        with shown(you.app, (1280, 720), text_size=200):
            assert figure not in written(you, "counts") and f"Tonight {figure}" in written(you)
        you.key(pygame.K_i)
        assert f"you win {figure} of such fights" in written(you)


def test_a_heading_never_has_a_page_to_itself(write):
    choices = "".join(f"* Choice {n}\n" for n in range(9))
    prose = "The trough lies on its face. They have taken to sitting on it, in the evenings."
    story = f"# A\n@show 1: One\n@show 2: {'Two ' * 12}\n{prose}\n{choices}\n@end other"
    with opened(story=write(story)) as you, shown(you.app, (1280, 720), text_size=200):
        assert "The trough lies on its face." in written(you, "page")


@pytest.mark.parametrize("turn", ["@pause", "-> B\n# B", "\n@image farm"])
def test_a_count_keeps_pace_with_the_pages_of_one_step(write, turn):
    prose = "The felt comes down over you like a house. " * 12
    story = f"@var silver = 8\n# A\n@show silver: Silver\n* Pay\n\n@image camp\n@set silver -= 3\n{prose}\n"
    with opened(story=write(f"{story}{turn}\n@set silver -= 4\n{prose * 2}\n* Wait -> A")) as you:
        you.press("Pay")
        assert you.labels == ["Read on"] and "Silver 5" in written(you, "counts")
        you.press("Read on")
        assert "Silver 1" in written(you, "counts")
