"""Open tables for tests."""

import pytest

from game.content.items import read_item
from game.content.tables import archetypes
from game.rules.health import HERO
from game.rules.switches import read_rule_settings
from game.session.journal import Journal
from game.session.loading import load_or_start_table
from game.session.player import Player
from game.session.setup import Setup
from game.views.narration.narrator import narrate
from game.views.narration.passages import as_text
from tests.support.games import make_hero, make_simu_hero

BRUTE, MINION = archetypes()["brute"], archetypes()["minion"]
SALVE = read_item("Salve", "heals 4, consumable", "")
both = pytest.mark.parametrize("hero", [make_hero(weapon="medium"), make_simu_hero()], ids=["usr", "simu"])


def sit(hero=None, *moves, dice=(), rules=(), seed=1, ask=False, player=None):
    setup = Setup(read_rule_settings(rules), seed, tuple(dice), ask)
    return do(load_or_start_table(player or Player(hero or make_hero()), setup, None), *moves)


def do(table, *moves):
    for move in moves:
        table.take(move)
    return table


def said(table):
    return [as_text(each) for event in table.events if (each := narrate(table.world.rules, event))]


def story(table):
    return [as_text(each) for each in Journal(table).passages()]


def standing(table):
    return table.world.rules.health_of(table.state.party, HERO)
