"""Seeded random games of both rulesets, under random switches."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product
from math import prod
from random import Random

import pytest
from msgspec.structs import replace

from game.compiler.read_scenario import read_scenario
from game.content.hero_files import ready_made
from game.engine import events
from game.engine.commands import HealWithPoint, PlayOut, UseAbility, UseItem
from game.engine.party import members
from game.engine.step import step
from game.engine.story import choices, interpreter
from game.engine.story.choice_odds import NOTHING, outlook, outlook_of_choice
from game.rules.dice import Dice
from game.rules.switches import NAMES, values_of
from game.session.game import Game
from game.session.player import Player
from game.session.setup import Setup
from game.story.problems import ContentError
from game.views.narration.roll_explanations import explain
from tests.support import brute_force
from tests.support.games import turn
from tests.support.paths import FIXTURES

GAUNTLET = read_scenario(FIXTURES / "gauntlet.story")


def throws(dice, only_ones):
    """Every throw, with how many are like it. In a pool, only the successes and the sum of faces matter."""
    alike = defaultdict(list)
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        net = sum((face >= 5) - (face <= 2 - only_ones) for face in faces)
        alike[max(0, net), sum(faces)].append(faces)
    return [(each[0], len(each)) for each in alike.values()]


def share_that_succeeds(game, option):
    """By taking the option with every face, and stopping at the next die that is wanted."""
    world, plan, good = game.world, option.plan, 0
    sides = (throws(side.dice, world.rules.switches.only_ones_cancel) for side in (plan.actor, plan.against))
    for (mine, ways), (theirs, other_ways) in product(*sides):
        _, happened = step(world, replace(game.state, dice=Dice(0, mine + theirs, ask=True)), option.command)
        rolled = next(event for event in happened if isinstance(event, events.CheckRolled | events.Struck))
        good += ways * other_ways * (rolled.roll.success and (not plan.wounds or rolled.wound is not None))
    return Fraction(good, prod(plan.actor.dice + plan.against.dice))


@pytest.mark.parametrize("seed", range(36))
def test_the_rules_hold_in_random_games(seed, monkeypatch):
    monkeypatch.setattr(Game, "forecast", lambda *_: None)
    luck, hero = Random(seed), ready_made()[seed % 9]
    rulings = {name: luck.choice(values_of(name)) for name in NAMES}
    game = Game(GAUNTLET, Player(hero), Setup(rulings, seed, ask=seed % 5 == 0))
    world, rules, weighed = game.world, game.world.rules, 0
    for _ in range(60):
        state = game.state
        fighters = [each.id for each in state.fight.fighters] if state.fight else []
        left = {who: rules.health_of(state.party, who).left for who in {*members.members(state), *fighters}}
        assert all(0 <= n <= rules.health_of(state.party, who).full for who, n in left.items())
        assert 0 <= state.points <= 5 and len(rules.health_of(state.party, "hero").pool) <= 6
        if state.ending:
            break
        offered = [option for option in (*game.options, *game.sheet_options) if option.enabled]
        assert state.mode != "fight" or left[state.fight.acting.id]
        for option in offered:
            assert not isinstance(option.command, UseItem | HealWithPoint) or left[option.command.who]
            step(world, state, option.command)
        option = luck.choice([each for each in offered if each.command != PlayOut()])
        # A free strike would take the first dice, and larger pools have too many throws to try.
        walks = isinstance(option.command, UseAbility) and option.command.square != state.fight.acting.square
        few = option.plan and len(option.plan.actor.dice + option.plan.against.dice) <= 6
        if few and not walks and weighed < 2 and luck.random() < 0.3:
            weighed += 1
            assert share_that_succeeds(game, option) == option.chance
        game.take(option.command)
        down = {who for who, n in left.items() if not n}
        for event in game.events:
            assert (
                not isinstance(event, events.Struck | events.Moved | events.Guarded)
                or event.fighter.id not in down
            )
            if isinstance(event, events.Wounded) and not event.standing.left:
                down.add(event.wound.who)
            explain(rules, event)
        assert turn(game)["mode"] == game.state.mode


def test_the_odds_read_off_a_choice_are_those_found_by_running_it(write):
    compared = rolling = 0
    for seed in range(100):
        luck = Random(seed)
        with suppress(ContentError):
            game = Game(
                read_scenario(write(brute_force.random_story(luck, "plain"))),
                Player(ready_made()[seed % 9]),
                Setup(seed=seed),
            )
            while game.state.mode == "story" and len(game.history.steps) < 8:
                world, state = game.world, game.state
                menu = choices.current(world, state)
                for choice in menu.choices:
                    run = outlook(world, state, partial(interpreter.take, menu=menu, choice=choice))
                    assert outlook_of_choice(world, state, menu, choice) == run
                    compared, rolling = compared + 1, rolling + (run != NOTHING)
                game.take(luck.choice([each for each in game.options if each.enabled]).command)
    assert compared > 200 and rolling > 20
