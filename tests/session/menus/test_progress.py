"""What the library, the recap, the record and the exports say of a player's progress."""

import base64
import json

import pytest
from msgspec.structs import replace

from game.engine.party.hero import Adventure, Ending
from game.platform.paths import home
from game.session.commands import Answer, ExportJournal, PickOption
from game.session.menus.ending import EndingMenu
from game.session.menus.hero_record import HeroRecord
from game.session.menus.library import Library
from game.session.menus.recap import recap_of
from game.session.menus.settings import PlayerSettings
from game.session.player import Player
from game.session.session import Session
from game.story.text import plain
from game.views.note_lists import list_as_text
from tests.support.games import make_hero, make_simu_hero
from tests.support.road import furnish_road

FORK = "Title: Fork\n@hint Right: Try the other way.\n# A\n* Left -> L\n* Right -> R\n"
FORK += "# L\n@remember goose_spared: You spared the goose\n@end victory: Left\n# R\n@end other: Right"


@pytest.fixture
def shelf(write, tmp_path, monkeypatch):
    monkeypatch.setattr("game.platform.paths.SCENARIOS", tmp_path / "shelf")
    write(FORK, "shelf/fork.story")


def enrolled(name="Wren", **changes):
    player = Player(replace(make_hero(), name=name, **changes))
    player.enrol()
    return player


def library_of(player):
    return Library(player, PlayerSettings("terminal"))


def entry(library, label="Fork"):
    return next(entry for entry in library.view().entries if entry.label == label)


def take(session, *labels):
    for label in labels:
        session.send(PickOption([plain(option.label) for option in session.view().options].index(label)))
    return session


def finish(player, way):
    library = library_of(player)
    return take(library.choose(entry(library).key).session, way)


def endings(player):
    library = library_of(player)
    return list_as_text(library.preview(entry(library).key).endings)


def recap(session):
    return [line for each in recap_of(session) for line in list_as_text(each)]


def test_the_library_tells_new_from_in_progress_from_finished(shelf):
    library = library_of(enrolled())
    assert entry(library).note == "New"
    library.choose(entry(library).key).session.close()
    assert (entry(library).note, entry(library).detail) == ("In progress", "At “A”")
    assert entry(library_of(enrolled("Osk"))).note == "New"
    take(library.choose(entry(library).key).choose("continue").session, "Left")
    assert (entry(library).note, entry(library).detail) == ("Finished", "1 ending found")


def test_a_series_is_numbered_by_its_parts_or_else_by_what_follows_what(shelf, write):
    for name, headers in {
        "a": "Series: Salt\nPart: 3", "b": "Series: Salt\nPart: 1\nNext: c", "c": "Series: salt",
        "d": "Series: Tar", "e": "Series: Tar\nNext: d",
    }.items():  # fmt: skip
        write(f"Title: {name}\n{headers}\n# A\n@end other", f"shelf/{name}.story")
    listed = [(one.section, one.label, one.part) for one in library_of(enrolled()).view().entries[:6]]
    salt = [("Salt", "b", 1), ("Salt", "c", 2), ("Salt", "a", 3)]
    assert listed == [*salt, ("Tar", "e", 1), ("Tar", "d", 2), ("Adventures", "Fork", 0)]


def test_endings_belong_to_the_player_whichever_hero_found_them(shelf):
    assert endings(enrolled("Osk")) == ["Endings found: 0 of 2.", "2 endings to find"]
    finish(Player(make_hero()), "Left")  # A guest leaves no record of their own.
    assert endings(enrolled("Tam")) == [
        "Endings found: 1 of 2.",
        "Left (Victory)",
        "Try the other way. (not found)",
    ]
    told = recap(finish(enrolled("Ada"), "Right"))
    assert "Endings found: 2 of 2." in told
    assert "You saw 2 of its 3 scenes (67%): With your other games, 3." in told


@pytest.mark.parametrize("retired", [False, True])
def test_a_hero_stored_by_the_first_release_brings_their_endings_and_gets_words_for_marks(shelf, retired):
    marks = {"goose_spared": True, "tally": 3}
    old = enrolled(adventures=(Adventure("fork", "Fork", "fork", 3, (Ending("victory", "Left"),), marks),))
    assert HeroRecord(old).view().adventures == (
        ("Fork", "Endings found: Left. 3 points earned. You spared the goose."),
    )
    if retired:
        old.retire()
    assert endings(enrolled("Osk"))[:2] == ["Endings found: 1 of 2.", "Left (Victory)"]


@pytest.mark.parametrize("content", ["{", '{"format": 1, "adventures": 3}', '{"format": 2}'])
def test_a_file_of_endings_that_cannot_be_read_is_never_written_over(shelf, content):
    player = enrolled()
    (home() / "endings.json").write_text(content, "utf-8")
    assert "Endings found: 1 of 2." in recap(finish(player, "Left"))
    assert content in [file.read_text("utf-8") for file in home().glob("endings.json*")]
    if "2" not in content:
        assert json.loads((home() / "endings.json").read_bytes())["adventures"]["fork"]["scenes"] == [
            "a",
            "l",
        ]


def test_an_ending_whose_title_is_filled_in_counts_once(shelf, write):
    write(FORK.replace("victory: Left", "victory: {hero} *Goes* Left"), "shelf/fork.story")
    finish(enrolled(), "Left")
    assert "Endings found: 1 of 2." in recap(finish(enrolled("Osk"), "Left"))


def test_the_recap_has_the_longest_odds_beaten_and_the_likeliest_roll_missed(play):
    ways = {"Jump": "medium", "Climb": "hard", "Swim": "easy", "Run": "medium"}
    story = "# A\n" + "".join(f"* {way}\n  @check athletics vs {how}\n  -> A\n" for way, how in ways.items())
    session = Session(play(f"{story}* Stop\n  @end other", dice=(8, 8, 1, 1)).game)
    told = recap(take(session, *ways, "Stop"))
    assert "Longest odds beaten (25%): “Climb”, in A" in told
    assert "Likeliest roll missed (88%): “Swim”, in A" in told
    session.hide_odds = True
    assert "Longest odds beaten: “Climb”, in A" in recap(session)


@pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()])
def test_the_recap_counts_the_blows_of_a_fight(fight, hero):
    session = Session(fight("brute", hero=hero).game)
    while not session.view().ending:
        session.send(PickOption(0))
    assert any(f"{hero.name} against the brute, in A" in line for line in recap(session))


def test_the_exports_have_the_notes_and_the_page_has_each_picture_once():
    folder = furnish_road(home() / "scenarios" / "road")
    library = library_of(enrolled())
    session = library.choose(entry(library, "The Salt Road").key).session
    take(session, "Look round the yard", "The well", "Buy a lantern").send(Answer("<b>Gert</b>"))
    for form in ("md", "html"):
        session.send(ExportJournal(form))
        text = next((home() / "exports").glob(f"*.{form}")).read_text("utf-8")
        assert "<b>" not in text
        for words in (
            "Aims and promises",
            "The assessor",
            "The way you came",
            "The crossroads (you are here)",
        ):
            assert words in text
    for picture in ("gate", "hill", "sleath"):
        assert text.count(base64.b64encode((folder / f"{picture}.png").read_bytes()).decode()) == 1
    assert 'alt="A toll gate at dusk"' in text and "<polyline" in text


def test_the_terminal_has_the_notes_the_recap_and_stories_with_no_hero(command):
    furnish_road(home() / "scenarios" / "road")
    replies = "play\nnobody\nletter\n1\nback\nback\nplay\nosk\nthe salt\njournal\n4\n"
    out = command("--text", replies=replies)[1]
    assert "1. A Letter (No hero, no dice · 1 ending found; Finished)" in out and "reader" not in out
    for words in ("The Salt Road (Part 2; New)", "People.\n  Mistress Sleath", "to the sea (unfinished)"):
        assert words in out


def test_an_ending_that_cannot_be_stored_gives_a_warning_and_is_tried_again(shelf, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    player = enrolled()
    with monkeypatch.context() as patch:
        patch.setattr("game.saves.found_endings.write_document", full)
        session = finish(player, "Left")
    warning = session.view().warning
    assert warning.startswith("This ending could not be added to endings.json: ") and "space" in warning
    assert EndingMenu(session, library_of(player)).view().menu.message == warning
    session.close()
    assert "Left" in (home() / "endings.json").read_text("utf-8")


def test_an_endings_file_from_a_later_version_gives_a_warning_and_is_left_alone(shelf):
    player, later = enrolled(), json.dumps({"format": 99, "adventures": {}})
    (home() / "endings.json").write_text(later, "utf-8")
    assert "endings.json" in finish(player, "Left").view().warning
    assert (home() / "endings.json").read_text("utf-8") == later
