"""An ending changes a hero's keepsakes only by what that playthrough won or gave up."""

import errno
import shutil
from collections import Counter
from contextlib import contextmanager
from functools import cache
from random import Random

import pytest

from game.compiler.read_scenario import read_scenario
from game.content.hero_files import as_toml, read_hero_file
from game.rules.switches import Switches
from game.saves import roster, save_files
from game.session import player as player_module
from game.session.game import Game
from game.session.history import History
from game.session.loading import find_save, resume
from game.session.player import Player, find_player
from game.session.setup import Setup
from tests.support.games import Playing, make_hero, make_simu_hero
from tests.support.paths import FIXTURES


@cache
def story(name):
    return read_scenario(FIXTURES / "keepsakes" / f"{name}.story")


def begin(name, player=None):
    return Playing(Game(story(name), player or find_player("Wren", Switches(), []), Setup(), keep=True))


def load(file):
    return Playing(resume(file, Setup()))


def stored():
    (hero,) = roster.list_heroes()[0].values()
    return hero


def held():
    return sorted(keepsake.name for keepsake in stored().keepsakes)


@pytest.fixture(params=[make_hero, make_simu_hero], ids=["usr", "simu"])
def wren(request):
    Player(request.param(name="Wren")).enrol()


@contextmanager
def killed_before_saving():
    """The hero is stored, and the program dies before the step is."""

    def die(*_):
        raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(History, "record", die)
        yield


@contextmanager
def disk_full():
    def refuse(*_):
        raise OSError(errno.EFBIG, "File too large")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(roster, "store", refuse)
        yield


@contextmanager
def another_copy():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(player_module, "_UNSTORED", {})
        yield


def test_finishing_again_from_a_save_keeps_both_pearls(wren):
    begin("pearl-one").choose("Dive")
    (game := begin("pearl-two")).game.save("before")
    game.choose("Dive")
    load(find_save(story("pearl-two"), "before")).choose("Dive")
    assert held() == ["Pearl", "Pearl"]


@pytest.mark.parametrize(
    ("name", "choice", "left"), [("pearl-two", "Dive", 2), ("sell", "Sell the pearl", 0)]
)
def test_an_ending_that_is_killed_and_resumed_counts_once(wren, name, choice, left):
    begin("pearl-one").choose("Dive")
    game = begin(name)
    with killed_before_saving():
        game.choose(choice)
    load(game.game.history.autosave.file).choose(choice)
    assert held() == ["Pearl"] * left


def test_a_game_that_was_left_waiting_neither_loses_nor_brings_back(wren):
    begin("pearl-one").choose("Dive")
    first, second = begin("walk"), begin("walk")
    begin("pearl-two").choose("Dive")
    first.choose("Go home")
    assert held() == ["Pearl", "Pearl"]
    for _ in range(2):
        begin("sell").choose("Sell the pearl")
    second.choose("Go home")
    assert held() == []


def test_a_rewind_or_a_replay_replaces_the_gift(wren):
    (game := begin("gift").choose("Sword")).game.undo()
    game.choose("Mail")
    assert held() == ["Mail"]
    replay = begin("gift")
    assert replay.state.pack == {}
    replay.choose("Sword")
    assert held() == ["Sword"]


def test_a_sale_is_undone_by_its_own_rewind_and_not_by_a_replay(wren):
    begin("pearl-one").choose("Dive")
    sale = begin("sell").choose("Sell the pearl")
    begin("sell").choose("Keep")
    assert held() == []
    sale.game.undo()
    sale.choose("Keep")
    assert held() == ["Pearl"]


def test_a_gift_for_a_hero_who_lacks_it_survives_a_replay():
    player = Player(make_hero())
    for _ in range(3):
        begin("guarded", player).choose("Win")
        assert [keepsake.name for keepsake in player.hero.keepsakes] == ["Quill"]


@pytest.mark.parametrize("choice", ["Just leave", "Borrow the keeper's key"])
def test_a_keepsake_is_untouched_by_a_story_that_only_shares_its_name(wren, choice):
    begin("key-won").choose("Take it")
    before = stored().keepsakes
    game = begin("key-elsewhere")
    assert "Put away Lock key" in game.sheet
    game.choose(choice)
    assert stored().keepsakes == before and before[0].weapon


@pytest.mark.parametrize(
    ("above", "is_its_item"),
    [
        ("@item Key", False),
        ("@item Key: keepsake", True),
        ("Series: Locks\n@item Key", True),
        ("Series: Other\n@item Key", False),
    ],
)
def test_a_story_sees_a_keepsake_that_it_declares_or_that_its_series_gave(play, above, is_its_item):
    player = Player(make_hero())
    play("Title: One\nSeries: Locks\n@item Key: keepsake\n# A\n@give Key\n@end other", player=player)
    game = play(f"Title: Two\n{above}\n# A\n{{has Key}}\n@take Key\n@end other", player=player)
    assert (game.text[0], len(player.hero.keepsakes)) == (("yes", 0) if is_its_item else ("no", 1))


def test_a_keepsake_that_is_used_up_in_another_story_is_gone(play):
    hero = make_hero(keepsakes=[{"name": "Salve", "traits": "keepsake, consumable, heals 2"}] * 2)
    game = play("@item Salve\n# A\n@hurt 3\n* Go\n  @end other", hero=hero).do("Use Salve").choose("Go")
    assert len(game.game.player.hero.keepsakes) == 1


def test_a_write_that_failed_is_made_again_on_what_is_on_disk_by_then():
    Player(make_hero()).enrol()
    first = begin("walk")
    with disk_full():
        first.choose("Go home")
    assert "File too large" in first.game.warning
    with another_copy():
        begin("gift").choose("Sword")
    player = first.game.player
    player.buy(advance := player.affordable()[0])
    hero = stored()
    assert (held(), len(hero.adventures), hero.points, player.warning) == (["Sword"], 2, 6 - advance.cost, "")


def test_a_write_that_failed_is_tried_again_on_leaving(wren):
    with disk_full():
        game = begin("gift").choose("Mail")
    game.game.history.close()
    assert (held(), stored().points) == (["Mail"], 3)


def test_a_hero_file_keeps_where_keepsakes_came_from_and_went(wren, tmp_path):
    for name, choice in (("pearl-one", "Dive"), ("gift", "Mail"), ("sell", "Sell the pearl")):
        begin(name).choose(choice)
    (file := tmp_path / "wren.toml").write_text(as_toml(stored()), "utf-8")
    assert read_hero_file(file, Switches()) == stored() and stored().given_up


def test_keepsakes_stored_by_the_first_release_are_neither_doubled_nor_lost(home):
    """That hero has two Pearls, a Quill and a Lock key, and is in the middle of three stories."""
    shutil.copytree(FIXTURES / "format-1" / "keepsakes", home)
    before, saves = held(), {saved.header.title: saved for saved in save_files.list_saves()[0]}
    assert before == ["Lock key", "Pearl", "Pearl", "Quill"]
    for name, choice in (("guarded", "Win"), ("key-elsewhere", "Just leave"), ("pearl-one", "Dive")):
        Playing(resume(saves[story(name).title].file, Setup(), story(name))).choose(choice)
        assert held() == before
    for name, choice in (("pearl-one", "Dive"), ("pearl-two", "Dive"), ("guarded", "Win")) * 2:
        begin(name).choose(choice)
        assert held() == before
    assert next(keepsake for keepsake in stored().keepsakes if keepsake.name == "Lock key").weapon


@pytest.mark.parametrize(
    ("name", "first", "ended_with", "choice", "right"),
    [("gift", [], ["Sword"], "Mail", ["Mail"]), ("sell", ["Pearl"], [], "Keep", ["Pearl"])],
)
def test_an_ending_stored_by_the_first_release_is_replaced_from_an_earlier_save(
    name, first, ended_with, choice, right
):
    (player := Player(make_hero(keepsakes=[{"name": thing} for thing in first]))).enrol()
    game = begin(name, player)
    record = {"id": story(name).id, "title": story(name).title, "series": story(name).series, "paid": 3}
    ended = make_hero(keepsakes=[{"name": thing} for thing in ended_with], adventures=[record])
    roster.store(ended, player.file)
    game.choose(choice)
    assert held() == right


class Model:
    """What the hero should hold. A gift is known by the number of the playthrough that won it."""

    def __init__(self):
        self.gifts = {}  # by story: (playthrough, name)
        self.sales = {}  # by playthrough: the gift that it sold

    @property
    def held(self):
        return {name: gift for name, gift in self.gifts.items() if gift not in self.sales.values()}

    def finish(self, name, playthrough, choice, pearls_brought):
        if choice == "Dive" or name == "gift":
            self.gifts[name] = playthrough, "Pearl" if choice == "Dive" else choice
        elif choice == "Keep":
            self.sales.pop(playthrough, None)
        elif choice == "Sell the pearl" and pearls_brought and playthrough not in self.sales:
            # Pearls are alike, so the game may pick any that the hero still has.
            left = {keepsake.series for keepsake in stored().keepsakes}
            pearls = [(story(key).series in left, gift) for key, gift in self.held.items() if key != "gift"]
            self.sales[playthrough] = min(pearls)[1] if pearls else pearls_brought[0]

    def pearls_in_order(self, hero):
        by_series = {story(key).series: gift for key, gift in self.held.items() if key != "gift"}
        return [by_series[keepsake.series] for keepsake in hero.keepsakes if keepsake.name == "Pearl"]


@pytest.mark.parametrize("seed", range(12))
def test_keepsakes_follow_a_model_through_kills_rewinds_saves_and_two_copies(seed):
    luck, model = Random(seed), Model()
    Player(make_hero()).enrol()
    copies = [find_player("Wren", Switches(), []) for _ in range(2)]
    going = []  # each game that has been begun, with what identifies its playthrough
    for number in range(45):
        if not going or luck.random() < 0.3:
            name = luck.choice(["pearl-one", "pearl-two", "sell", "sell", "gift", "walk"])
            game = begin(name, luck.choice(copies))
            game.game.save(f"start {number}")
            going.append([game, name, number, model.pearls_in_order(game.state.hero)])
            continue
        entry = luck.choice(going)
        game, name, playthrough, pearls = entry
        if luck.random() < 0.3:
            game = load(find_save(story(name), f"start {playthrough}"))
        elif game.state.ending:
            game.game.undo()
        choice, fate = luck.choice(game.labels), luck.random()
        if fate < 0.25:
            with killed_before_saving():
                game.choose(choice)
            game = load(find_save(story(name), f"start {playthrough}"))
        elif fate < 0.4:
            with disk_full():
                game.choose(choice)
            game.game.history.close()
        else:
            game.choose(choice)
        entry[0] = game
        model.finish(name, playthrough, choice, pearls)
        assert Counter(held()) == Counter(thing for _, thing in model.held.values())
