from itertools import permutations

import pytest

from game.content.hero_files import read_hero_file, ready_made
from game.content.hero_format import read_hero, write_hero
from game.content.tables import archetypes, starting_gear, table
from game.platform.paths import icon_file
from game.rules.skills import ATTRIBUTE_OF
from game.rules.switches import Switches
from game.rules.usr.sheet import listed_specialisms
from game.story.problems import ContentError
from tests.support.games import WREN


def test_there_is_a_ready_made_hero_for_each_way_to_share_the_dice():
    shares = [
        (hero.sheet.action, hero.sheet.wits, hero.sheet.ego) for hero in ready_made() if hero.rules == "usr"
    ]
    assert sorted(shares) == list(permutations((6, 8, 10)))
    assert all(
        hero.sheet.hits == hero.sheet.action + hero.sheet.wits for hero in ready_made() if hero.rules == "usr"
    )


def test_the_listed_specialisms_cover_every_skill():
    assert len(listed_specialisms(table)) >= 36
    assert {"Accounting", "Persuasion", "Piloting"} <= {each.name for each in listed_specialisms(table)}
    assert {skill for each in listed_specialisms(table) for skill in each.skills} == set(ATTRIBUTE_OF)


def test_every_icon_that_the_data_names_is_shipped():
    icons = [each.icon for each in (*archetypes().values(), *ready_made())] + list(table("bios")["faces"])
    assert [icon for icon in icons if not icon_file(icon)] == []


def test_the_first_gear_listed_suits_any_hero():
    assert starting_gear("weapon")[0].weight == starting_gear("armour")[0].weight == "light"


@pytest.mark.parametrize("hero", ready_made(), ids=lambda hero: hero.name)
def test_a_hero_is_read_back_as_written(hero):
    assert read_hero(write_hero(hero)) == hero


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('ego = "d6"', 'ego = "d10"', 5, "two d10s"),
        ('ego = "d6"', 'ego = "d20"', 5, "d6, d8 or d10"),
        ('ego = "d6"', "ego = d6", 5, "in quotes"),
        ('weapon = "medium"', 'weapon = "heavy"', 6, "a d8 allows only light and medium"),
        ('weapon = "medium"', 'weapon = "sharp"', 6, "none, light, medium or heavy"),
        ('weapon = "medium"', 'wepon = "medium"', 6, "Did you mean 'weapon'?"),
        ('name = "Wren"', 'name = " "', 1, "needs a name"),
        ('name = "Wren"', f'name = "{"x" * 61}"', 1, "at most 60"),
        ('rules = "usr"', 'rules = "gurps"', 2, "not 'gurps'"),
        ("look =", "lok =", 10, "Did you mean 'look'?"),
        ('["commerce"]', '["stealth"]', 21, "Cat burglar already covers stealth"),
        ('["commerce"]', '["comerce"]', 21, "Did you mean 'commerce'?"),
        ('["commerce"]', '["commerce", "charm"]', 21, "one attribute"),
        ('["commerce"]', '["commerce", "lore", "craft"]', 21, "one or two skills"),
        ("bonus = 2", "bonus = 6", 26, "+2 to +5"),
        ('[[specialisms]]\nname = "Accounting"\nskills = ["commerce"]', "", 15, "three specialisms"),
    ],
)
def test_a_faulty_hero_file_gets_its_line_and_cause(write, old, new, line, cause):
    path = write(WREN.read_text("utf-8").replace(old, new), "hero.toml")
    with pytest.raises(ContentError) as caught:
        read_hero_file(path, Switches())
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == (str(path), line)
    assert cause in problem.message


def test_gear_limits_are_a_switch(write):
    path = write(WREN.read_text("utf-8").replace('"medium"', '"heavy ranged"'), "hero.toml")
    assert read_hero_file(path, Switches(gear_limits=False)).weapon.kind == "heavy ranged"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace('"d8"', '"D8"').replace('"d10"', "10").replace("armour", "Armor").encode(),
        lambda text: text.replace('"Wren"', "“Wren”").encode(),
    ],
)
def test_a_hero_file_as_people_save_it(tmp_path, save):
    path = tmp_path / "hero.toml"
    path.write_bytes(save(WREN.read_text("utf-8")))
    assert read_hero_file(path, Switches()) == read_hero_file(WREN, Switches())
