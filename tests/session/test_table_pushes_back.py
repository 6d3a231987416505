"""Doubles raise an event, a complication offers a tick, and a full clock brings a twist."""

import pytest

from game.content.prompts import prompt_tables
from game.session.commands import PickOption
from game.session.loading import resume
from game.session.open_table.commands import AskOracle, RollCheck, TickClock, Write, WriteCard
from game.session.open_table.session import TableSession
from game.session.setup import Setup
from game.story.text import plain
from tests.support.games import WREN
from tests.support.open_table import both, said, sit

NO_POINTS = ["narrator-points=off"]


def labels(session):
    return [plain(option.label) for option in session.view().options]


def complicated(hero, *cards):
    """Return a table at which a check has just had a complication."""
    table = sit(hero, rules=NO_POINTS)
    session = TableSession(table)
    for card in cards:
        session.send(card)
    while not table.notebook.offers_tick:
        session.send(RollCheck("ego", 14))
    return table, session


@pytest.mark.parametrize(
    ("card", "named"),
    [
        (WriteCard("person", "Maud {x}"), "Maud {x}"),
        (WriteCard("thread", "The bell"), "“The bell”"),
        (Write("Hm."), ""),
    ],
)
@pytest.mark.parametrize(("faces", "raised"), [((3, 3), True), ((3, 4), False)])
def test_doubles_raise_an_event_about_what_is_in_the_notebook(card, named, faces, raised):
    session = TableSession(table := sit(dice=faces))
    session.send(card)
    session.send(AskOracle("even", ""))
    assert [named in line for line in said(table) if line.startswith("Event: ")] == [True] * raised


@both
def test_a_complication_offers_each_running_clock_and_the_offer_is_saved(hero):
    table, _ = complicated(
        hero, WriteCard("clock", "Dawn", segments=4), WriteCard("clock", "Tide", segments=6)
    )
    table.history.close()
    session = TableSession(table := resume(table.history.autosave.file, Setup()))
    assert labels(session) == ["Tick Dawn", "Tick Tide", "Leave the clocks as they are"]
    session.send(PickOption(1))
    assert ([card.filled for card in table.notebook.cards], labels(session)) == ([0, 1], [])


@both
def test_with_no_clock_it_offers_to_start_one(hero):
    table, session = complicated(hero)
    session.send(PickOption(0))
    assert [(card.name, card.filled, card.segments) for card in table.notebook.cards] == [("Trouble", 1, 4)]


@pytest.mark.parametrize("refusal", [PickOption(1), Write("I press on.")])
def test_the_offer_can_be_refused_or_played_past(refusal):
    table, session = complicated(None)
    session.send(refusal)
    assert (table.notebook.cards, labels(session)) == ((), [])


@pytest.mark.parametrize("last_tick", [PickOption(0), TickClock("Dawn")])
def test_a_full_clock_brings_a_twist(last_tick):
    table, session = complicated(None, WriteCard("clock", "Dawn", segments=4), TickClock("Dawn", 3))
    session.send(last_tick)
    assert said(table)[-1].removeprefix("Twist: ") in prompt_tables([])["twist"]


def test_the_terminal_takes_the_offer_by_its_number(command):
    flags = "--text", "--hero", WREN, "--dice", "1", "--rule", *NO_POINTS
    out = command("table", *flags, replies="clock 4 Dawn\ncheck ego godlike\n1\nnotebook\n")[1]
    assert "1. Tick Dawn" in out and "Dawn (1 of 4)" in out
