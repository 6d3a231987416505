"""The menus around a game, with no front end."""

import pytest

from game.expeditions.expedition import Order, expedition
from game.platform.paths import home
from game.rules.switches import NAMES
from game.session.commands import PickOption
from game.session.menus import settings_file
from game.session.menus.arena_gate import ArenaGate
from game.session.menus.ending import EndingMenu
from game.session.menus.library import ContinueOffer, Library
from game.session.menus.roster import Roster
from game.session.menus.saved_games import SavedGames
from game.session.menus.settings import PlayerSettings
from game.session.menus.title import TitleMenu
from game.session.setup import Setup
from game.views.menus.menu import ProblemReport
from game.views.menus.settings import SETTINGS, Settings, all_settings


def entries(menu):
    return {entry.key: entry for entry in menu.entries}


def key_of(menu, label):
    return next(entry.key for entry in menu.entries if entry.label == label)


@pytest.fixture
def settings():
    return PlayerSettings("terminal")


@pytest.fixture(params=["Osk", "Tam Larkin"])
def library(request, settings, monkeypatch, write, tmp_path):
    write("Title: One\nId: one\nNext: two\n# A\n* Go\n  @end victory: Out", "shelf/one.story")
    write("Title: Two\nId: two\n# B\n* Go\n  @end victory: Out", "shelf/two.story")
    monkeypatch.setattr("game.platform.paths.SCENARIOS", tmp_path / "shelf")
    return Library(Roster(settings).choose(f"new {request.param}").player, settings)


def test_the_table_has_every_setting_that_a_player_picks():
    assert set(SETTINGS) == set(Settings.__struct_fields__) - {"rules", "window_size", "maximised"}
    assert list(entries(PlayerSettings("window").view())) == [*SETTINGS, *NAMES]
    assert list(entries(PlayerSettings("terminal").view())) == ["hide_odds", "own_dice", "iron", *NAMES]


@pytest.mark.parametrize("name", all_settings())
def test_each_value_of_a_setting_is_reached_and_read_back(name):
    settings, shown = PlayerSettings("window"), []
    first = entries(settings.view())[name].note
    for _ in all_settings()[name].values:
        settings.step(name)
        shown.append(entries(settings.view())[name].note)
        assert PlayerSettings("window").view() == settings.view()
    assert len(set(shown)) == len(shown) and shown[-1] == first


def test_a_number_stops_at_its_ends_and_may_start_between_two_steps():
    settings_file.store(Settings(volume=90))
    settings, volumes = PlayerSettings("window"), []
    for by in (1, 1, -1):
        settings.step("volume", by)
        volumes.append(settings.values.volume)
    assert volumes == [100, 100, 80]


def test_a_flag_fixes_its_setting_and_says_so():
    menu = PlayerSettings("window", Setup({"injuries": "off"}, ask=True, iron=True)).view()
    assert {entry.key: (entry.detail, entry.note) for entry in menu.entries if not entry.enabled} == {
        "own_dice": ("Set by --dice", "On"),
        "iron": ("Set by --iron", "On"),
        "injuries": ("Set by --rule", "Off"),
    }


def test_the_title_says_where_to_start_until_a_game_has_been_played(library, settings):
    assert entries(TitleMenu(settings).view().menu)["play"].detail.startswith("Start here")
    library.choose(key_of(library.view(), "One")).session.close()
    assert entries(TitleMenu(settings).view().menu)["play"].detail == "Pick a hero and an adventure"


def test_a_game_that_was_left_is_offered_by_the_title_and_the_library(library, settings):
    one = key_of(library.view(), "One")
    library.choose(one).session.close()
    assert entries(TitleMenu(settings).view().menu)["continue"].detail.endswith(", in One")
    assert isinstance(offer := library.choose(one), ContinueOffer)
    assert [offer.choose(key).session.resumed for key in entries(offer.view())] == [True, False]


def test_an_expedition_that_was_ordered_starts_without_the_menu(library):
    assert library.choose("expedition") == "expedition"
    session = library.begin(ordered := expedition(Order(7, "pulp", 2))).session
    assert session.game.world.scenario.id == ordered.id
    session.close()


def test_an_ending_leads_to_its_sequel(library):
    session = library.choose(key_of(library.view(), "One")).session
    session.send(PickOption(0))
    ending = EndingMenu(session, library)
    view = ending.view()
    assert (view.kind, view.title, view.recap[-1].heading) == ("Victory", "Out", "Endings found: 1 of 1")
    assert list(entries(view.menu))[-3:] == ["next", "again", "library"] and "earns" in view.payout
    assert ending.choose("next").session.view().title == "Two"


def test_a_save_is_deleted_and_one_that_cannot_be_read_says_why(library, settings):
    library.choose(key_of(library.view(), "One")).session.close()
    (home() / "saves" / "torn.save").write_text("not a save", "utf-8")
    saves = SavedGames(settings)
    sound, torn = entries(saves.view())
    assert isinstance(saves.choose(torn), ProblemReport) and saves.delete_prompt(torn) is None
    saves.delete(sound)
    assert list(entries(saves.view())) == [torn]


@pytest.mark.parametrize("typed", ["", "x", "1.5", "--1", "9" * 20])
def test_the_arena_takes_only_a_whole_number_as_its_seed(library, settings, typed):
    gate = ArenaGate(library.player, settings)
    assert gate.enter(typed) is None and "whole number" in gate.view().complaint
