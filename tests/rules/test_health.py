import ast
import re
from pathlib import Path

import pytest

import game
from game.content.tables import ruleset
from game.errors import NotAllowed
from game.rules.health import HERO, Health, Person, Wound
from game.rules.roll_plans import OldWound
from game.rules.rulesets import RULESETS

YOU, ALLY = Person(HERO, "Wren"), Person("mule", "the mule")
HITS = Health(4, 18, "Hits")
POOL = Health(3, 4, "grit", True, (OldWound("mule", "the mule", "The ford"),) * 2, 6)


@pytest.mark.parametrize(
    ("rules", "health", "person", "amount", "deadly", "words"),
    [
        ("usr", HITS, YOU, 1, False, "You lose 1 Hit, and are injured"),
        ("usr", HITS, ALLY, 4, False, "The mule loses 4 Hits, and falls"),
        ("usr", HITS, YOU, 9, True, "You lose 9 Hits, and fall for good"),
        ("simu", POOL, ALLY, 2, True, "Your side loses 2 grit, and 2 dice go into the pool"),
        ("simu", POOL, YOU, 3, False, "Your side loses 3 grit, and the fight is lost"),
    ],
)
def test_a_ruleset_says_what_a_blow_will_do(rules, health, person, amount, deadly, words):
    wound = Wound(person.id, amount, pooled=amount)
    assert ruleset(rules).health.describe_blow(person, wound, health, deadly) == words


def test_a_simu_foe_has_their_own_grit_and_no_pool():
    rules, foe = ruleset("simu").health, Health(1, 3, "grit")
    assert (rules.is_shared(POOL), rules.track(POOL).label) == (True, "Consequences 2")
    assert (rules.is_shared(foe), rules.track(foe).label) == (False, "grit 1 / 3")
    assert rules.is_down_to(foe, "foe", 2) and rules.is_down_to(POOL, "mule", 2)
    assert not rules.is_down_to(POOL, HERO, 2)


@pytest.mark.parametrize(("rules", "health", "harm", "refused"), [("usr", HITS, -1, 0), ("simu", POOL, 3, 7)])
def test_a_track_is_set_only_to_a_number_that_it_can_show(rules, health, harm, refused):
    assert ruleset(rules).health.harm_to_reach(health, 5) == harm
    with pytest.raises(NotAllowed):
        ruleset(rules).health.harm_to_reach(health, refused)


def test_no_code_outside_the_rules_reads_the_pool_or_names_a_ruleset():
    root, name = Path(game.__file__).parent, re.compile(rf"\b({'|'.join(RULESETS)})\b", re.IGNORECASE)
    found = [
        f"{file.relative_to(root)}:{node.lineno}"
        for file in root.rglob("*.py")
        if not file.is_relative_to(root / "rules")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if (isinstance(node, ast.Attribute) and node.attr == "pool_holds")
        or (isinstance(node, ast.Constant) and name.search(str(node.value)))
        or (isinstance(node, ast.ImportFrom) and name.search(node.module or ""))
    ]
    assert found == []
