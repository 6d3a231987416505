"""The open table through its session and its forms, with no front end."""

import pytest
from msgspec.structs import replace

from game.errors import NotAllowed
from game.session.commands import Undo
from game.session.open_table.commands import DrawPrompt, RollCheck, StartFight, TakeHarm, Write, WriteCard
from game.session.open_table.forms.buttons import table_forms
from game.session.open_table.session import TableSession
from game.session.open_table.typed_commands import READERS
from game.story.items import Item
from game.views.form import FormRow
from tests.support.games import make_hero
from tests.support.open_table import MINION, both, sit


def rows(form):
    return [row for row in form.view().rows if isinstance(row, FormRow)]


def with_two_rings():
    rings = Item("Ring", "Gold", keepsake=True), Item("Ring", "Tin", keepsake=True)
    return TableSession(sit(replace(make_hero(), keepsakes=rings)))


def test_the_packs_form_drops_the_second_of_two_keepsakes_with_one_name():
    session = with_two_rings()
    form = table_forms(session)["Pack"]
    _, first, second = rows(form)
    assert first.label == second.label == "Drop Ring"
    session.send(form.choose(second.key).command)
    assert [item.description for item in session.sheet().items] == ["Gold"]


def test_two_keepsakes_with_one_name_are_each_dropped_by_typing_it():
    session = with_two_rings()
    for left in (["Tin"], []):
        session.send(READERS["drop"](session, "Ring"))
        assert [item.description for item in session.sheet().items] == left


@both
@pytest.mark.parametrize("hidden", [False, True])
def test_hidden_odds_are_left_out_of_every_form(hero, hidden):
    session = TableSession(sit(hero), hidden)
    forms = table_forms(session)
    while forms["Fight"].work():
        pass
    shown = {
        label
        for label, form in forms.items()
        if any(row.chance is not None or row.note.startswith("win") for row in rows(form))
    }
    assert shown == (set() if hidden else {"Ask", "Check", "Fight"})


@both
@pytest.mark.parametrize(
    ("line", "label", "typed", "key"),
    [
        ("ask likely Is it?", "Ask", {"Your question": "Is it?"}, "likely"),
        ("draw a job", "Draw", {}, "draw job"),
        ("roll 2d6+1 Coins", "Dice", {"Dice": "2d6+1", "What for": "Coins"}, "roll"),
        ("take Salve: heals 4", "Pack", {"Thing": "Salve", "Traits, if any": "heals 4"}, "take"),
        ("fight minion", "Fight", {}, "fight"),
        ("fight random", "Fight", {}, "band"),
        ("close other: Mud", "Chapter", {"Its title": "Mud"}, "other"),
    ],
)
def test_a_typed_line_and_a_form_give_the_same_command(hero, line, label, typed, key):
    session = TableSession(sit(hero))
    form = table_forms(session)[label]
    form.open()
    form.typed |= typed
    word, _, rest = line.partition(" ")
    assert form.choose(key).command == READERS[word](session, rest)


def test_a_fights_forecast_is_made_again_once_the_hero_is_hurt():
    session = TableSession(sit())
    band = (MINION,) * 3
    unhurt = session.forecast_fight(band).finish()
    session.send(TakeHarm("16"))
    assert session.forecast_fight(band).finish() < unhurt


def test_an_undo_says_what_it_took_back():
    session = TableSession(sit())
    session.send(WriteCard("person", "Maud"))
    session.send(Write("One.\nTwo."))
    session.send(Undo(2))
    assert (session.taken_back.first_passage, session.taken_back.own_words) == (
        "New person: Maud.",
        "One. Two.",
    )
    assert session.notebook().is_empty


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (DrawPrompt("moon"), "Draw one of these"),
        (TakeHarm("lots"), "Say how much"),
        (WriteCard("person", "maud", "Again", must_be_new=True), "already a person called 'Maud'"),
        (RollCheck("wits", 4, edges=(("luck", 21),)), "at most 20"),
        (StartFight(()), "1 to 60"),
    ],
)
def test_a_refused_command_says_why_and_changes_nothing(command, cause):
    session = TableSession(sit())
    session.send(WriteCard("person", "Maud"))
    with pytest.raises(NotAllowed, match=cause):
        session.send(command)
    assert len(session.journal()) == 2
