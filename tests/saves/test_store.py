"""What every store promises, tried on each of them."""

import os

import pytest

from game.platform.file_store import FileStore
from game.saves import roster, save_files
from game.saves.memory_store import MemoryStore
from game.saves.store import is_stored, read_bytes
from game.session import crash_log
from game.session.exports import export_hero
from game.session.menus import settings_file
from game.session.player import Player
from game.story.problems import ContentError
from game.views.menus.settings import Settings
from tests.support.games import make_hero


@pytest.fixture(params=[FileStore, MemoryStore])
def store(request, monkeypatch):
    monkeypatch.setattr("game.saves.store._store", store := request.param())
    return store


def test_a_file_is_written_added_to_moved_and_deleted(store):
    file, moved = store.home / "a" / "one", store.home / "b" / "two"
    store.write(file, b"old")
    store.write(file, "é".encode())
    with store.lock(), store.lock():
        store.append(file, b"!")
    assert (store.read_text(file, 3), store.info(file).size) == ("é!", 3)
    with pytest.raises(ContentError, match="larger than the limit"):
        store.read_text(file, 2)
    store.move(file, moved)
    assert (store.exists(file), read_bytes(moved)) == (False, "é!".encode())
    store.delete(moved)
    store.delete(moved)
    assert not is_stored(moved)


def test_a_missing_file_is_reported_as_missing(store):
    file = store.home / "none"
    for action in (store.open, store.info, lambda path: store.append(path, b"a")):
        with pytest.raises(FileNotFoundError):
            action(file)
    with pytest.raises(ContentError, match="no such file"):
        store.read_text(file, 9)
    assert (store.exists(file), store.find(file, "*")) == (False, [])


def test_files_are_found_by_pattern_the_last_written_first(store):
    for second, name in enumerate(["b.save", "c.save", ".hidden.save", "a.save.bak", "in/d.save", "a.save"]):
        store.write(store.home / name, b"")
        if isinstance(store, FileStore):
            os.utime(store.home / name, (second, second))  # A disk's clock is too coarse to order them.
    assert [file.name for file in store.find(store.home, "[!.]*.save")] == ["a.save", "c.save", "b.save"]


def test_a_damaged_hero_is_set_aside_for_the_backup_and_can_retire(store):
    (player := Player(make_hero())).enrol()
    store.write(player.file, b"{")
    heroes, (warning,) = roster.list_heroes()
    assert heroes == {player.file: player.hero} and "set aside" in warning.message
    assert list(map(read_bytes, store.find(roster.folder(), "*.damaged-*"))) == [b"{"]
    player.retire()
    assert roster.list_heroes() == ({}, []) and roster.has_retired(player.file)


def test_none_of_the_players_data_goes_round_the_store(play, home, monkeypatch):
    monkeypatch.setattr("game.saves.store._store", store := MemoryStore())
    (player := Player(make_hero())).enrol()
    play("# A\n* Go -> A", player=player, keep=True).game.save("one")
    assert settings_file.store(Settings(volume=20)) == ""
    export_hero(player.hero)
    crash_log.report(ValueError("test"))
    assert (len(save_files.list_saves()[0]), settings_file.load([]).volume) == (2, 20)
    assert all(store.find(store.home / folder, "*") for folder in ("heroes", "exports", "logs"))
    assert not home.exists()
