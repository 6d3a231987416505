from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from game.content.items import read_item
from game.content.prompts import KINDS, prompt_tables
from game.content.tables import archetypes
from game.engine import events
from game.engine.commands import Accept, ChangeRoll, Faces, Flee, UseItem
from game.engine.open_table import oracle
from game.engine.open_table.moves import (
    AskOracle,
    CloseChapter,
    CrossOff,
    DrawPrompt,
    DropItem,
    GenerateFoes,
    Heal,
    KeepFoe,
    Rest,
    RollCheck,
    RollDice,
    SetHits,
    StartFight,
    TakeHarm,
    TakeItem,
    TickClock,
    Write,
    WriteCard,
)
from game.engine.party import inventory
from game.engine.step import step
from game.errors import NotAllowed, RuleBroken
from game.rules.dice import Amount
from game.rules.roll_plans import Term
from game.saves import roster
from game.saves.json_documents import TooNew
from game.session.journal import Journal
from game.session.loading import resume
from game.session.open_table.game import latest_table
from game.session.player import Player
from game.session.setup import Setup
from game.story.items import Item
from tests.support.games import make_hero, make_simu_hero, terms
from tests.support.open_table import BRUTE, MINION, SALVE, both, do, said, sit, standing, story
from tests.support.paths import FIXTURES


def fight_it_out(table):
    while table.state.fight:
        table.take(table.options[0].command)
    return table


def reopened(table, ask=False):
    return resume(table.history.autosave.file, Setup(ask=ask))


def many(move, times):
    """The last event of each of so many moves in a row, from the engine alone."""
    table = sit()
    state = table.state
    for _ in range(times):
        state, told = step(table.world, state, move)
        yield told[-1]


def chi_square(seen, expected):
    return sum((seen[key] - count) ** 2 / count for key, count in expected.items())


@pytest.mark.parametrize(("likelihood", "yes_on"), [("likely", 3), ("even", 4), ("unlikely", 5)])
def test_the_oracle_reads_every_pair_of_faces(likelihood, yes_on):
    pairs = list(product(range(1, 7), repeat=2))
    table = sit(dice=[face for pair in pairs for face in pair])
    for first, second in pairs:
        answer = said(do(table, AskOracle(likelihood, "Is the door locked?")))[-1]
        rider = {1: ", but…", 6: ", and…"}.get(second, ".")
        assert answer.startswith(("Yes" if first >= yes_on else "No") + rider)
    assert oracle.chance(likelihood) == Fraction(7 - yes_on, 6)


@pytest.mark.parametrize(("likelihood", "yes"), [("likely", 4 / 6), ("even", 3 / 6), ("unlikely", 2 / 6)])
def test_the_oracles_six_answers_come_as_often_as_they_should(likelihood, yes):
    seen = Counter(oracle.answer(likelihood, each.faces) for each in many(AskOracle(likelihood), 7200))
    shares = product({True: yes, False: 1 - yes}.items(), {"but": 1 / 6, "": 4 / 6, "and": 1 / 6}.items())
    expected = {(word, rider): 7200 * p * q for (word, p), (rider, q) in shares}
    assert chi_square(seen, expected) < 20.5  # 1 in 1,000, at 5 degrees of freedom


@pytest.mark.parametrize("kind", KINDS)
def test_each_table_has_fifty_rows_and_draws_them_evenly(kind):
    rows = prompt_tables(warnings := [])[kind]
    assert len(rows) >= 50 and not warnings
    assert all(len(row.split()) >= 4 and row.endswith((".", '"')) for row in rows)
    seen = Counter(each.text for each in many(DrawPrompt(kind, rows), 100 * len(rows)))
    freedom = len(rows) - 1
    assert seen.keys() == set(rows)
    assert chi_square(seen, dict.fromkeys(rows, 100)) < freedom + 3.7 * (2 * freedom) ** 0.5


def test_every_person_wants_something():
    assert all("want" in row for row in prompt_tables([])["person"])


def test_a_player_adds_rows_and_tables_and_a_bad_file_spoils_nothing_else(home):
    ours = prompt_tables([])
    (folder := home / "prompts").mkdir(parents=True)
    (folder / "Place.txt").write_bytes("\ufeff// mine\r\n\r\nA café on stilts.\r\n".encode())
    (folder / "weather.txt").write_text("Sleet.\nFog.\n", "utf-8")
    (folder / "twist.txt").write_bytes(b"\0\0")
    (folder / "empty.txt").write_text("", "utf-8")
    tables = prompt_tables(warnings := [])
    assert tables == {**ours, "place": (*ours["place"], "A café on stilts."), "weather": ("Sleet.", "Fog.")}
    assert [each.code for each in warnings] == ["not-text"]


def test_free_dice_may_come_to_less_than_nothing_and_have_limits():
    assert said(sit(None, RollDice(Amount(1, 2, 6)), dice=[6, 4])) == ["2d6+1: 11 (rolled 6 and 4)."]
    assert said(sit(None, RollDice(Amount(-5, 1, 6)), dice=[2])) == ["d6-5: -3 (rolled 2)."]
    assert len(sit(None, RollDice(Amount(0, 100, 1000))).events[0].faces) == 100
    for too_much in (Amount(0, 101, 6), Amount(0, 1, 1001)):
        with pytest.raises(NotAllowed, match="1 to 100 dice of 2 to 1,000 sides"):
            sit(None, RollDice(too_much))


def test_under_usr_only_the_specialisms_that_the_player_rules_in_apply():
    table = sit(make_hero(skills=("stealth", "athletics", "commerce")))
    chances = {
        talents: table.world.rules.odds(table.plan(RollCheck("action", 7, talents))).chance
        for talents in [(), ("Stealth",), ("Stealth", "Athletics")]
    }
    assert list(chances.values()) == [Fraction(1, 4), Fraction(1, 2), Fraction(3, 4)]
    assert table.plan(RollCheck("action", 4, ("Stealth", "Athletics"))).automatic
    with pytest.raises(RuleBroken, match="Commerce is tied to Wits"):
        table.plan(RollCheck("action", 7, ("Commerce",)))
    do(table, TakeHarm(Amount(6)))
    assert terms(table.plan(RollCheck("action", 7, (), (Term("rope", 1),))).actor) == {
        "rope": 1,
        "injured": -2,
    }


def test_an_opponent_rolls_the_same_attribute_unless_the_player_names_another_way():
    table, schemer = sit(), archetypes()["schemer"]
    same = table.plan(RollCheck("action", schemer)).against
    lying = table.plan(RollCheck("wits", schemer, foe_way=("deception",))).against
    assert (same.dice, terms(same), lying.dice, terms(lying)) == ((6,), {}, (10,), {"deception": 2})


def test_under_simu_the_published_climb_is_ruled_at_the_table_and_drains_the_pool():
    table = sit(make_simu_hero(), SetHits(3))
    climb = RollCheck("action", 4, ("Lift",), (Term("no handholds", -1),))
    odds = table.world.rules.odds(table.plan(climb))
    assert Fraction(sum(bar.count for bar in odds.spread if bar.value > 0), odds.throws) == Fraction(
        560, 2187
    )
    assert len(standing(do(table, climb)).pool) == 1


def test_under_simu_each_advantage_is_a_die_and_a_trait_goes_with_any_attribute():
    table = sit(make_simu_hero())
    plan = table.plan(RollCheck("ego", 7, ("Heave",), (Term("rope", 1), Term("friends", 2))))
    assert terms(plan.actor) == {"Soul": 3, "Heave": 1, "rope": 1, "friends": 2}
    for talents, cause in [(("Heave", "Lift"), "one trait"), (("Aim",), "no trait called Aim")]:
        with pytest.raises(RuleBroken, match=cause):
            table.plan(RollCheck("ego", 7, talents))
    with pytest.raises(NotAllowed, match="at most 20"):
        table.plan(RollCheck("ego", 7, (), (Term("luck", 99),)))


def test_a_point_turns_a_failure_and_playing_on_lets_it_stand():
    table = sit(None, RollCheck("wits", 7), dice=[1, 1])
    assert do(table, ChangeRoll()).state.points == 2
    do(table, RollCheck("wits", 7), Write("So be it."))
    assert (table.state.mode, table.state.points) == ("table", 3)  # the complication earned one


def test_the_players_own_dice_are_asked_for_and_the_asking_survives_a_restart():
    table = sit(None, AskOracle("unlikely", "Is it raining?"), ask=True)
    with pytest.raises(NotAllowed, match="dice show"):
        table.take(Write("It is."))
    table = do(reopened(table), Faces((5,)), Faces((6,)))
    assert story(table)[1:] == ["Is it raining?", "Yes, and… (Unlikely; rolled 5 and 6.)"]


@both
def test_the_wounds_of_a_fight_come_back_to_the_journal(hero):
    table = fight_it_out(sit(hero, StartFight((archetypes()["nemesis"],) * 2), rules=["narrator-points=off"]))
    hurt = standing(table)
    assert table.state.mode == "table" and (hurt.pool or hurt.left < hurt.full)
    (_, paragraph) = story(table)
    assert paragraph.startswith("You face 2 × nemesis.") and "You come away with" in paragraph
    assert standing(reopened(table)) == hurt
    assert standing(do(table, Rest())) != hurt


@both
def test_a_band_is_generated_and_the_fight_goes_on_after_a_restart(hero):
    table = sit(hero, GenerateFoes(90, "pulp"))
    assert table.state.fight.ground.name and table.state.fight.can_flee
    again = reopened(table)
    assert again.state == table.state
    assert fight_it_out(again).state == fight_it_out(table).state


def test_in_a_fight_one_may_write_or_flee_but_not_ask():
    table = sit(
        None, StartFight((MINION,)), Write("I do not like his knife."), rules=["order=table"], dice=[8, 1]
    )
    with pytest.raises(NotAllowed, match="Finish the fight"):
        table.take(AskOracle("even"))
    assert do(table, Flee()).state.mode == "table"
    assert story(table)[2:] == [
        "I do not like his knife.",
        "You have fled the fight. You come away with 18 of 18 Hits.",
    ]


def test_in_the_deadly_style_a_fall_ends_the_table_and_pays_nothing():
    table = sit(None, TakeHarm(Amount(99)), Write("Here lies Wren."), rules=["style=deadly"])
    assert table.state.ending.title == "Fallen" and table.player.hero.points == 0
    assert reopened(table).player.hero.adventures == ()
    assert latest_table(table.player, []) is None
    table.undo(2)
    assert table.state.mode == "table"


def test_people_threads_and_clocks_are_kept_changed_and_crossed_off():
    table = sit(None, WriteCard("person", "Maud", "wants the bell"), WriteCard("thread", "Who rang?"))
    do(table, WriteCard("clock", "Dawn", segments=6), TickClock("dawn", 9))
    assert said(table) == ["Clock: Dawn (6 of 6: full)."]
    do(table, TickClock("Dawn", -1), WriteCard("person", "Maud", "has it"), CrossOff("who rang?"))
    assert [(c.name, c.note, c.filled) for c in table.notebook.cards] == [
        ("Maud", "has it", 0),
        ("Dawn", "", 5),
    ]
    wrong = [
        WriteCard("clock", "Tide", segments=5),
        WriteCard("thread", "Maud"),
        TickClock("Maud"),
        WriteCard("person", " "),
    ]
    for move in wrong:
        with pytest.raises(NotAllowed):
            table.take(move)


def test_what_is_put_in_the_pack_can_be_fought_with_used_and_dropped():
    axe = read_item("Axe", "medium weapon", "")
    table = sit(
        None,
        TakeItem(axe),
        TakeItem(SALVE),
        TakeItem(Item("salve")),
        TakeHarm(Amount(5)),
        rules=["resources=off"],
    )
    assert inventory.weapon(table.world, table.state).name == "Axe"
    do(table, UseItem("salve"), DropItem("axe"))
    assert (standing(table).left, table.state.pack) == (17, {"salve": 1})


def test_setting_hits_is_no_blow():
    table = sit(None, SetHits(3))
    assert (standing(table).left, standing(table).injured) == (3, False)
    assert standing(do(table, Heal(Amount(2)))).left == 5
    for hits in (0, 19):
        with pytest.raises(NotAllowed, match="1 to 18"):
            table.take(SetHits(hits))


@both
def test_a_chapter_pays_once_however_often_it_is_closed_and_what_is_bought_is_rolled(hero):
    (player := Player(hero)).enrol()
    table = sit(player=player)
    with pytest.raises(NotAllowed, match="Nothing is written"):
        table.take(CloseChapter("victory"))
    do(table, Write("One."), CloseChapter("defeat"))
    table.undo()
    do(table, CloseChapter("victory", "The Bell"))
    table.undo()
    do(table, CloseChapter("victory", "The Bell"), Write("Two."), CloseChapter("other"))
    assert roster.load(player.file).points == 5
    assert [each.title for each in player.hero.adventures[0].endings] == ["The Bell", "Chapter 2"]
    player.buy(player.affordable()[0])
    assert reopened(table).state.hero.sheet == player.hero.sheet != hero.sheet
    assert do(sit(player=player), Write("Another table."), CloseChapter("victory")).player.hero.points == 5


def test_a_guest_keeps_their_points_and_what_they_bought_in_the_table():
    table = reopened(sit(None, Write("One."), CloseChapter("victory"), Write("Two."), CloseChapter("defeat")))
    table.player.buy(table.player.affordable()[0])
    table.catch_up()
    table.undo()
    hero = do(reopened(table), CloseChapter("defeat")).state.hero
    assert (hero.points, hero.sheet.specialisms[0].bonus, roster.list_heroes()[0]) == (1, 3, {})


def test_without_advancement_a_chapter_pays_nothing():
    assert (
        sit(None, Write("One."), CloseChapter("victory"), rules=["advancement=off"]).player.hero.points == 0
    )


@both
@pytest.mark.parametrize("ask", [False, True])
def test_a_table_survives_a_restart_after_any_move(hero, ask):
    moves = [
        Write("Rain."), AskOracle("even", "Is it?"), DrawPrompt("job", ("A", "B")),
        RollDice(Amount(1, 2, 6), "Coins"), RollCheck("wits", 10, purpose="Look"), RollCheck("ego", BRUTE),
        StartFight((MINION,)), KeepFoe(BRUTE), WriteCard("clock", "Dawn", "", 4), TickClock("Dawn"),
        CrossOff("Dawn"), TakeItem(SALVE), DropItem("salve"), TakeHarm(Amount(0, 1, 6)),
        Heal(Amount(0, 1, 6)), Rest(), SetHits(2), CloseChapter("other", "Mud"),
    ]  # fmt: skip
    table, luck, made = sit(hero, ask=ask), Random(4), set()
    while len(made) < len(moves):
        waiting = table.state.fight or table.state.mode == "dice"
        move = luck.choice([m for m in moves if m not in made] + moves[:9:8] + [SetHits(1), TakeItem(SALVE)])
        try:
            table.take(
                (Faces() if ask and table.state.mode == "dice" else table.options[0].command)
                if waiting
                else move
            )
        except NotAllowed:
            continue
        made |= set() if waiting else {move} & set(moves)
        again = reopened(table, ask)
        assert (again.state, story(again)) == (table.state, story(table))


def test_each_hero_goes_on_with_their_own_latest_table():
    (kept := Player(make_hero())).enrol()
    players = [kept, Player(make_hero()), Player(make_simu_hero())]
    files = [sit(player=each).history.autosave.file for each in players]
    assert [latest_table(each, []) for each in players] == files
    assert latest_table(Player(replace(make_hero(), name="Jay")), []) is None


def test_markdown_escapes_a_number_only_where_it_would_start_a_list(home):
    Journal(sit(None, Write("1918. A wet year, like 1912.\n2) No."))).export("md")
    text = next((home / "exports").iterdir()).read_text(encoding="utf-8")
    assert "like 1912.\n" in text and "<ol" not in MarkdownIt().render(text)


def test_a_table_that_is_cut_off_goes_on_from_its_last_good_step():
    file = sit(None, Write("One."), Write("Two.")).history.autosave.file
    file.write_bytes(file.read_bytes()[:-9])
    table = resume(file, Setup())
    assert story(table) == ["Chapter 1", "One."] and "cut off" in said(table)[-1]


def test_the_export_reads_as_chapters_and_the_players_words_stay_text(home):
    words = "# <b>{hero.name}</b> *not* [a](link) \x1b[2J"
    table = sit(None, Write(f"{words}\n\nSecond."), AskOracle("even", "Is it?"), dice=[4, 1, 1])
    table.keep_scrap("ask maybe Is it?")
    do(table, RollCheck("ego", 7, purpose="Beg"), Accept(), CloseChapter("defeat", "The <i>Bell"))
    assert story(table) == [
        "Chapter 1: The <i>Bell",
        words.replace("\x1b", ""),
        "Second.",
        "Is it?",
        "Yes, but… (Even; rolled 4 and 1.)",
        "Beg",
        "Failure, with a complication (Ego): 1, against Hard 7.",
        "Here ends chapter 1, in defeat.",
    ]
    for form in ("md", "html"):
        Journal(table).export(form)
        text = next((home / "exports").glob(f"*.{form}")).read_text(encoding="utf-8")
        page = MarkdownIt().render(text) if form == "md" else text
        assert "<p># &lt;b&gt;{hero.name}&lt;/b&gt; *not* [a](link) [2J</p>" in page
        assert "<h2>Chapter 1: The &lt;i&gt;Bell</h2>" in page


@pytest.mark.parametrize("rules", ["usr", "simu"])
def test_tables_in_format_1_open_whole_at_every_step(write, rules):
    """These files are never made again."""
    file = write("", "home/saves/old.save")
    file.write_bytes((FIXTURES / "format-1" / f"table-{rules}.save").read_bytes())
    table, modes = resume(file, Setup(ask=True)), set()
    assert story(table)[0] == "Chapter 1: The Bell" and table.scraps == ["ask maybe Is she lying?"]
    assert [(each.name, each.filled) for each in table.notebook.cards] == [("Maud", 0), ("Dawn", 2)]
    assert (table.notebook.chapter, table.state.hero.points, list(table.notebook.foes)) == (
        2,
        3,
        ["the miller"],
    )
    kinds = {type(event) for each in table.history.steps for event in table.history.told(each)}
    assert kinds >= {
        events.OracleAnswered,
        events.PromptDrawn,
        events.FreeDiceRolled,
        events.CheckRolled,
        events.FoesEngaged,
        events.HealthReported,
    }
    while len(table.history.steps) > 1:
        assert table.state.mode == table.history.steps[-1].mode
        modes.add(table.state.mode)
        table.undo()
    assert modes == {"table", "roll", "dice", "fight"}


def test_a_table_from_a_newer_version_is_refused_and_left_alone():
    file = sit().history.autosave.file
    file.write_bytes(newer := file.read_bytes().replace(b'"format":1', b'"format":2', 1))
    with pytest.raises(TooNew):
        resume(file, Setup())
    assert latest_table(None, warnings := []) is None and "newer version" in warnings[0].message
    assert file.read_bytes() == newer


def test_a_technique_that_is_bought_between_chapters_comes_to_the_table():
    table = sit(None, Write("One."), CloseChapter("victory"))
    table.player.buy(next(advance for advance in table.player.affordable() if advance.label == "Hurl"))
    table.catch_up()
    assert table.state.hero.techniques == reopened(table).state.hero.techniques == ("strength",)
