"""Which face a hero or a foe has, and which tune a fight has."""

import re

import pytest
from msgspec.structs import replace

from game.content.hero_files import as_toml, read_hero_file, ready_made
from game.content.hero_format import read_hero, write_hero
from game.content.stock_art import name_of, stock
from game.content.tables import archetypes, foe_tables, table
from game.errors import RuleBroken
from game.rules.switches import Switches
from game.saves import roster
from game.session.commands import PickOption
from game.session.foes.trial_fight import start_trial
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.views.faces import face_choices, foe_face, hero_face
from tests.support.games import make_hero
from tests.support.paths import ROOT

MAN = re.compile(r"\b(man|king|monk|priest|swordsman|sorcerer|bruiser|\w*-?bearded|moustache|whiskered)")
WOMAN = re.compile(r"(woman|\bnun|\bwitch|\bqueen|sorceress)\b")


def test_each_ready_made_hero_has_a_face_of_their_own():
    assert [hero_face(hero).name for hero in ready_made()] == [
        "surveyor", "docker", "actor", "poacher", "midwife", "advocate", "drover", "librarian", "auctioneer",
    ]  # fmt: skip


def test_a_hero_stored_with_no_face_has_one_and_is_written_back_without_it():
    hero = roster.load(ROOT / "tests" / "fixtures" / "hero-format-1.json")
    assert sum(face.chosen for face in face_choices(hero)) == 1
    assert "face" not in write_hero(hero)


@pytest.mark.parametrize("icon", [*table("bios")["faces"], "no-such-icon"])
def test_an_unchosen_face_suits_the_pronouns(icon):
    for pronouns, unfit in (
        ("she", [MAN]),
        ("he", [WOMAN]),
        ("they", [MAN, WOMAN]),
        ("xe/xem/xyr", [MAN, WOMAN]),
    ):
        hero = read_hero({**write_hero(make_hero()), "icon": icon, "bio": {"pronouns": pronouns}})
        assert not any(words.search(hero_face(hero).description) for words in unfit)


def test_a_chosen_face_is_exported_and_a_misspelt_one_is_refused(write):
    hero = replace(make_hero(), face="knight")
    assert read_hero_file(write(as_toml(hero), "hero.toml"), Switches()).face == "knight"
    assert read_hero({**write_hero(hero), "face": " Knight"}).face == "knight"
    with pytest.raises(RuleBroken, match=r"no face called 'knihgt'.*knight"):
        read_hero({**write_hero(hero), "face": "knihgt"})


def generated(kind, name):
    return replace(archetypes()[kind.archetype], name=name, nameless=False, look=kind.looks[0])


def test_no_generated_foe_has_a_face_at_odds_with_its_name_or_the_face_of_another_kind_in_its_band():
    for faction in (faction for genre in foe_tables().factions.values() for faction in genre):
        assert set(faction.women) < set(faction.names)
        owners = {}
        for kind in faction.kinds:
            assert name_of(foe_face(generated(kind, f"The {kind.name}"))) == kind.face
            for name in faction.names:
                face = name_of(foe_face(generated(kind, f"{name} the {kind.name}")))
                unfit = MAN if name in faction.women else WOMAN
                assert not unfit.search(stock("faces")[face].description), (name, kind.name)
                assert owners.setdefault(face, kind.name) == kind.name


def test_a_generated_foe_keeps_its_face_when_it_is_copied_into_a_story():
    kind = foe_tables().factions["pulp"][0].kinds[1]
    session = start_trial(Player(make_hero()), generated(kind, "Dolores the stevedore"), Setup(seed=1))
    assert [name_of(foe.face) for foe in session.view().fight.enemies] == ["bruiser"]


def test_a_storys_face_is_on_each_of_several_foes_and_on_a_companion(play):
    story = "@foe Guard: minion\n  face: guard\n@ally Rex: beast\n  face: dog\n"
    session = Session(play(f"{story}# A\n@join Rex\n@fight 2 x Guard, brute\n@end other").game)
    faces = sorted(name_of(fighter.face) for fighter in session.view().fight.fighters)
    assert faces == ["", "dog", "guard", "guard", "poacher"]
    assert name_of(session.sheet().companions[0].card.face) == "dog"


@pytest.mark.parametrize(
    ("before", "block", "during", "after"),
    [
        ("@music calm", "", "fight", "calm"),
        ("@music rain", "", "fight", ""),
        ("", "", "", ""),
        ("@music own.ogg", "", "own.ogg", "own.ogg"),
        ("@music calm", "@when round 1\n  @music dread", "dread", "dread"),
    ],
)
def test_a_fight_has_the_fight_tune_where_the_story_plays_stock_music(
    play, write, before, block, during, after
):
    write("", "own.ogg")
    story = f"# A\n{before}\n@fight minion\n{block}\n@won\n  -> B\n@lost\n  -> B\n# B\n* Stop\n  @end other"
    session = Session(play(story).game)
    assert name_of(session.view().music) == during
    for _ in range(200):
        if session.view().fight:
            session.send(PickOption(0))
    assert (session.view().fight, name_of(session.view().music)) == (None, after)
