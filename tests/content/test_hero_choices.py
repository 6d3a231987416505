"""Spells, learned techniques and upgrades in a hero's file."""

import pytest

from game.content.hero_files import as_toml, read_hero_file, ready_made
from game.content.hero_format import write_hero
from game.content.tables import ruleset
from game.engine.party import advancement_choices
from game.rules.switches import Switches
from game.story.problems import ContentError
from tests.support.games import make_hero, make_simu_hero

FILE = """name = "Wren"
action = "d8"
wits = "d10"
ego = "d6"
spells = ["Gust", "ward"]
techniques = ["Vault"]

[upgrades]
Disarm = ["sure", "stunning"]

[[specialisms]]
name = "Fencing"
skills = ["melee", "dodging"]
bonus = 5

[[specialisms]]
name = "Sorcery"
skills = ["magic", "lore"]

[[specialisms]]
name = "Grit"
skills = ["will"]
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (file := tmp_path / "hero.toml").write_text(text, encoding="utf-8")
        return read_hero_file(file, Switches())

    return read


def test_choices_are_read_by_name_or_by_key_and_survive_an_export(read):
    hero = read(FILE)
    assert (hero.spells, hero.techniques) == (("gust", "ward"), ("athletics",))
    assert hero.upgrades == (("melee", "stunning"), ("melee", "sure"))
    loose = FILE.replace('["Gust", "ward"]', '"gust, WARD"').replace("Vault", "athletics")
    assert read(loose.replace("Disarm", "melee")) == read(as_toml(hero)) == hero


@pytest.mark.parametrize("hero", [make_hero(bonus=5), make_simu_hero()], ids=["usr", "simu"])
def test_a_hero_with_no_choices_is_written_without_their_fields(hero):
    assert not {"spells", "techniques", "upgrades"} & set(write_hero(hero))


def test_the_ready_made_heroes_are_owed_nothing_and_know_different_spells():
    assert not any(advancement_choices.owed(ruleset(hero.rules), hero) for hero in ready_made())
    known = [spell for hero in ready_made() for spell in hero.spells]
    assert len(known) == len(set(known)) == 4


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"Gust"', '"Gusts"', 5, "no spell called 'Gusts'. Did you mean"),
        ('"Gust"', '"Xyzzy"', 5, "Choose from Gust, "),
        ('"Gust"', '"Ward"', 5, "Ward is among the spells twice"),
        ('["Gust", "ward"]', "2", 5, "Spells are a list"),
        ('"magic", "lore"', '"lore"', 5, "with the skill magic"),
        ("spells", "spels", 5, "Did you mean 'spells'"),
        ("Vault", "Vualt", 6, "no technique called 'Vualt'"),
        ("Vault", "Sidestep", 6, "Fencing already gives Sidestep"),
        ("Disarm", "Disram", 9, "no technique called 'disram'"),
        (
            "Disarm = [",
            '"Second wind" = ["stronger"]\nDisarm = [',
            9,
            "skill endurance can upgrade Second wind",
        ),
        ('"sure"', '"far"', 9, "no upgrade to Disarm called 'far'"),
        ("bonus = 5", "bonus = 4", 9, "not earned 'stunning' yet. A specialism takes one upgrade at +3"),
        ('"stunning"', '"twice"', 9, "only one first upgrade"),
        ('"stunning"]', '"stunning"]\nSidestep = ["twice"]', 10, "both 'sure' and 'twice'"),
        ('"sure", ', "", 9, "Fencing has no first one"),
        ('[upgrades]\nDisarm = ["sure", "stunning"]', 'upgrades = ["sure"]', 8, "[upgrades] heading"),
        ('["will"]', '["will"]\nspells = ["Root"]', 23, "above the first heading"),
    ],
)
def test_a_wrong_name_or_a_choice_not_earned_is_named_with_its_line(read, old, new, line, cause):
    with pytest.raises(ContentError) as error:
        read(FILE.replace(old, new))
    (problem,) = error.value.problems
    assert cause in problem.message and problem.line == line
