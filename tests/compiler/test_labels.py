"""A label can decide whether its choice is offered."""

import pytest

from tests.support.games import make_hero

ABOVE = '@var told = no\n@var lit = yes\n@var coins = 3\n@var name = ""\n@item Key\n# A\n'


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("{if told: Ask}", None),
        ("{if lit: Ask}", "Ask"),
        ("{if lit: | Ask}", None),
        ("*{if told: Ask}* {if coins > 5: Pay}", None),
        ("{if told: Ask} {if coins: Pay}", "Pay"),
        ("{if lit: {if told: Ask}}", None),
        ("{name}", None),
        ("{hero.look}", None),
        ("{coins >= 5} Buy", None),
        ("{coins >= 3} Buy", "Buy"),
        ("{lit}{not told} Buy", "Buy"),
        ("{lit} {has Key} Buy", None),
        ("{if told} Buy", None),
        ("{lit} {if told: Ask}", None),
        ("{coins} coins", "3 coins"),
    ],
)
def test_a_label_guards_its_choice(play, label, shown):
    game = play(f"{ABOVE}* {label} -> A\n* Leave\n  @end other")
    assert game.labels == [*filter(None, [shown]), "Leave"]


def test_an_empty_turn_of_a_cycle_hides_the_choice_on_that_visit(play):
    game = play("# A\n* {cycle: Knock | | Shout} -> A\n* Wait -> A")
    assert [game.labels[0], *(game.choose("Wait").labels[0] for _ in range(4))] == [
        *("Knock", "Wait", "Shout", "Knock", "Wait")
    ]


def test_a_hidden_label_lets_in_the_fallback(play):
    story = f"{ABOVE}* {{hero.look}} -> A\n* Leave\n  @otherwise\n  @end other"
    assert play(story).labels == ["Leave"]
    assert play(story, hero=make_hero(bio={"look": "Tall"})).labels == ["Tall"]
