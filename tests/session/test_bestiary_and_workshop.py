"""The bestiary and the foe workshop, with no front end."""

from game.compiler.foe_text import read_foe
from game.session.foes.bestiary import Bestiary
from game.session.foes.workshop import Workshop
from game.session.player import Player
from game.session.setup import Setup
from tests.support.games import make_hero
from tests.support.open_table import BRUTE, both


@both
def test_the_foe_on_show_is_forecast_first_and_hidden_odds_are_left_out(hero):
    bestiary = Bestiary(Player(hero), Setup())
    bestiary.show("brute")
    while not bestiary.page().odds.estimate:
        assert bestiary.work()
    assert [entry.key for entry in bestiary.view() if entry.forecast] == ["brute"]
    bestiary.hide_odds = True
    assert not any(entry.forecast for entry in bestiary.view())
    assert (bestiary.page().odds, bestiary.work()) == (None, False)


def test_every_dial_changes_the_foe_and_the_copied_text_reads_back_as_it():
    workshop = Workshop(Player(make_hero()), Setup(), base=BRUTE)
    workshop.name = 'The "Miller"'
    for dial in workshop.view():
        before = workshop.foe
        workshop.step(dial.label, 1)
        assert workshop.foe != before
        copied = read_foe(workshop.story_text())
        assert (copied.name, copied.profile, copied.quirk) == (
            "The Miller",
            workshop.foe.profile,
            workshop.foe.quirk,
        )
