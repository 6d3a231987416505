"""Games with random choices, for a story that the proof could not settle."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.author.playtest.loop_detection import LoopDetector
from game.author.proof.budget import Budget
from game.author.proof.replay.engine_games import ROLLING, EngineGames, Playthrough
from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.commands import Begin
from game.engine.party.hero import Hero
from game.engine.state import World
from game.engine.step import initial_state
from game.rules.dice import Dice
from game.rules.switches import Switches
from game.story.problems import ContentError
from game.story.scenario import Scenario

MAX_GAMES, _MAX_CHOICES = 200, 2000


def random_games(
    scenario: Scenario, switches: Switches, budget: Budget
) -> Iterator[tuple[Hero, Playthrough]]:
    heroes = ready_made()
    for seed in range(MAX_GAMES):
        hero = heroes[seed % len(heroes)]
        yield hero, _play(EngineGames(World(scenario, ruleset(hero.rules, switches)), budget), hero, seed)


def _play(games: EngineGames, hero: Hero, seed: int) -> Playthrough:
    scenario, rng, way = games.world.scenario, Random(seed), Playthrough()
    detector, labels, ran = LoopDetector(scenario), list[str](), set[object]()
    news = 0  # how many choices there had been, when anything new last happened
    try:
        state = games.step(initial_state(games.world, hero, Dice(seed)), Begin(scenario.start))[0]
        while not state.ending and len(labels) < _MAX_CHOICES:
            before, command, known = state, None, len(ran)
            if state.mode in ROLLING:
                state = games.settle(state, 0, False, lambda _: True)
            else:
                option = rng.choice(games.options(state))
                labels += games.taking(state, option, way).labels
                state = games.step(state, command := option.command)[0]
            ran.update(games.last_steps)
            news = len(labels) if len(ran) > known else news
            lively = len(ran) > known or state.dice != before.dice
            if not state.ending and (problem := detector.count(before, command, state, lively)):
                # This game chose at random and never opened the pack, so there may have been a way out.
                message = f"A random game did not end. {problem.message}"
                return Playthrough(
                    tuple(labels[:news]), fault=replace(problem, level="warning", message=message)
                )
    except ContentError as error:
        return Playthrough(tuple(labels), fault=error.problems[0])
    return way
