import re
from random import Random

import pytest

from game.content.prompts import prompt_tables
from game.saves import roster, save_files
from game.session.loading import resume
from game.session.open_table.commands import RollCheck
from game.session.open_table.game import latest_table
from game.session.open_table.session import TableSession
from game.session.open_table.typed_checks import check_example, read_check
from game.session.open_table.typed_commands import READERS
from game.session.open_table.typed_foes import read_fight
from game.session.setup import Setup
from tests.support.games import ODO, WREN, make_hero, make_simu_hero
from tests.support.open_table import BRUTE, MINION, sit, story
from tests.support.paths import ROOT


@pytest.fixture
def table(command):
    def table(replies, *flags, hero=WREN):
        code, out, errors = command("table", "--text", "--hero", hero, *flags, replies=replies)
        assert (code, errors) == (0, "")
        return out

    return table


def flat(out):
    return " ".join(out.split())


def saved():
    return resume(latest_table(None, []), Setup())


@pytest.mark.parametrize("hero", [WREN, ODO])
def test_the_oracles_answer_starts_with_yes_or_no(table, hero):
    asked = "ask likely Is the door locked?\nAsk Even: Is it?\nask unlikely Is it?\n"
    out = table(asked, "--dice", "3,1,3,6,5,2", hero=hero)
    assert re.findall(r"(?m)^(?:Yes|No)\b[^(]*", out) == ["Yes, but… ", "No, and… ", "Yes. "]


def test_a_table_goes_on_after_a_restart_unless_a_new_one_is_asked_for(table):
    table("I came by the north road.\nclock 8 The thaw\ntick\nhurt 3\ntake Rope\n")
    out = flat(table("pack\n"))
    assert all(each in out for each in ("north road", "The thaw (1 of 8)", "15 of 18 Hits", "Rope."))
    assert "north road" not in table("", hero=ODO) + table("", "--new")
    assert len(save_files.list_saves()[0]) == 3


def test_the_same_seed_and_commands_roll_the_same(table):
    first, again = (table("draw twist\nroll 9d20\n", "--seed", 5).partition("> draw")[2] for _ in range(2))
    assert first == again != table("draw twist\nroll 9d20\n", "--seed", 6).partition("> draw")[2]
    assert any(row in flat(first) for row in prompt_tables([])["twist"])


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("ask maybe Is the door locked?", "likely, even or unlikely"),
        ("draw your sword, he says", "place, person, twist, find, job"),
        ("roll 101d6", "1 to 100 dice"),
        ("roll d1001", "1,000 sides"),
        ("Roll 500d6", "1 to 100 dice"),
        (f"roll {'9' * 5000}d6", "up to 100 dice"),
        ("roll 2d6+d4", "like d20 or 2d6+1"),
        ("check luck hard", "action, wits, ego"),
        ("check wits juggling hard", "'juggling' is neither"),
        ("check wits cat burglar hard", "tied to Action"),
        ("check wits vs dragon", "no foe called 'dragon'"),
        ("fight 61 minions", "1 to 60 foes"),
        ("fight random 100%", "1% to 99%"),
        ("clock 5 The tide", "4, 6 or 8"),
        ("tick the tide", "no clock called"),
        ("take Sword: sharp", "no trait 'sharp'"),
        ("pool 2", "your Hits"),
        ("close behind me, the dogs", "victory, defeat or other"),
        ("@foe Bob: dragon", "no archetype called 'dragon'"),
    ],
    ids=lambda each: each[:20],
)
def test_a_command_that_makes_no_sense_gets_a_hint_and_its_words_are_kept(table, line, hint):
    assert hint in flat(table(f"{line}\n"))
    assert story(saved()) == ["Chapter 1"]
    table("keep\n")
    assert story(saved()) == ["Chapter 1", line]


def test_a_line_that_is_no_command_is_written_whole(table):
    lines = [
        "Close behind me, the dogs.",
        "Take it, she said.",
        "aks likely Is it?",
        "Ω" * 9000,
        "1918 was wet.",
    ]
    assert "Did you mean 'ask'?" in flat(table("\n".join([*lines, "write rest, at last"])))
    assert story(saved())[1:] == [*lines, "rest, at last"]


def test_checks_are_read_as_a_player_would_type_them():
    usr, simu = TableSession(sit(make_hero())), TableSession(sit(make_simu_hero()))
    both = ("Stealth Sleight",)
    for typed, attempt in {
        "wits hard": RollCheck("wits", 7),
        "Wits 9: Count +1 coins": RollCheck("wits", 9, purpose="Count +1 coins"),
        "action stealth sleight medium": RollCheck("action", 4, both),
        "action + stealth against easy": RollCheck("action", 2, both),
        "wits hard with commerce": RollCheck("wits", 7, ("Commerce",)),
        "wits hard +commerce -2 ink-blots": RollCheck("wits", 7, ("Commerce",), (("ink-blots", -2),)),
        "ego persuasion vs the brute wits +1": RollCheck(
            "ego", BRUTE, ("Persuasion",), (("advantage", 1),), ("wits",)
        ),
    }.items():
        assert read_check(usr, typed) == attempt
    edges = ("a rope", 1), ("rain", -1)
    assert read_check(simu, "body+lift hard +a rope -rain") == RollCheck("action", 7, ("Lift",), edges)
    for each in (usr, simu):
        assert {"a rope", "rain"} <= set(
            re.findall(
                "a rope|rain",
                each.check_odds(read_check(each, check_example(each).removeprefix("check "))).summary,
            )
        )


def test_fights_are_read_as_a_player_would_type_them():
    table = TableSession(sit())
    for typed in ("brute, 2 minions", "a Brute and 2 x minion"):
        assert read_fight(table, typed).foes == (BRUTE, MINION, MINION)
    bands = [
        read_fight(table, each) for each in ("random", "hard", "band 35% from sci-fi", "random easy pulp")
    ]
    assert [(b.percent, b.genre) for b in bands] == [
        (70, ""),
        (50, ""),
        (35, "science fiction"),
        (90, "pulp"),
    ]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_what_longodds_foe_prints_can_be_pasted_in_and_fought(table, command, seed):
    pasted = command("foe", "--seed", seed)[1]
    assert "You face" in table(pasted, "--rule", "order=table")
    foes = {each.foe.name for each in saved().state.fight.fighters if each.foe}
    assert foes == {each.name for each in saved().notebook.foes.values()}
    assert len(foes) == pasted.count("@foe")


def test_every_field_of_a_pasted_foe_goes_to_the_foe_and_not_the_journal(table):
    fields = "face: wolf\nsays at start: You are late.\nSays when out: Enough.\nArmor: heavy\nhits: 17\n"
    table(f"@foe Maud: brute\n{fields}Says who? I ask.\n")
    game = saved()
    maud = game.notebook.foes["maud"]
    assert maud.lines == (("start", "You are late."), ("out", "Enough."))
    assert (maud.armour.weight, maud.profile.hits) == ("heavy", 17)
    assert story(game) == ["Chapter 1", "Says who? I ask."]


def test_the_players_own_dice(table):
    out = flat(table("dice own\nroll 2d6+1\n7\n6 5\ncheck wits hard\n10\nask even\nroll\n"))
    assert "cannot show 7" in out and "2d6+1: 12" in out and "Success, with a benefit: 10" in out
    assert saved().state.mode == "table"


def test_the_menu_opens_the_table_and_a_chapter_pays_the_roster(command):
    replies = "play\n1\nthe open\nDusk.\nclose victory: Dusk\nspend\n1\n1\nback\nthe open\n1\nquit\n"
    code, out, errors = command("--text", replies=replies)
    assert (code, errors, out.count("Here ends chapter 1")) == (0, "", 2)
    (hero,) = roster.list_heroes()[0].values()
    assert (hero.points, hero.sheet.specialisms[0].bonus) == (0, 3)
    assert "Chapter 1: Dusk" in command("--text", replies="continue\n")[1]
    assert "Chapters closed: Dusk" in command("heroes")[1]


def test_the_manuals_example_plays_with_no_hint(table, home):
    page = (ROOT / "docs" / "players" / "open-table.md").read_text(encoding="utf-8")
    table(re.search(r"```table\n(.*?)```", page, re.S)[1], "--seed", 1)
    assert saved().scraps == [] and saved().notebook.chapter == 2
    assert "## Chapter 1: The Bell" in next((home / "exports").iterdir()).read_text(encoding="utf-8")


@pytest.mark.parametrize("hero", [WREN, ODO])
def test_no_jumble_of_words_brings_the_table_down(table, hero):
    firsts = [*READERS, "odds", "undo", "keep", "@foe", "dice", "why", "note", "journal", "1", "1", "p1", "²"]
    words = [
        "likely",
        "4",
        "-1",
        "0",
        "²",
        "d6",
        ":",
        "+",
        "-",
        ",",
        '"',
        "hard",
        "vs",
        "minion",
        "wits",
        "body",
        "lift",
        "cat",
        "job",
        "victory",
        "own",
        "\x07",
        "é",
        "x",
    ]
    luck = Random(2)
    lines = [" ".join([luck.choice(firsts), *luck.choices(words, k=luck.randrange(4))]) for _ in range(600)]
    table(
        "\n".join(each for each in lines if "fight" not in each or "minion" in each), "--seed", 1, hero=hero
    )
    assert len(saved().history.steps) > 10
