"""Plays whole games by simple strategies, for the tools and tests that measure the adventures."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random

from msgspec import Struct

from game.author.playtest.foe_cache import FoeCache
from game.author.playtest.likely_answers import LikelyAnswers
from game.content.hero_files import ready_made
from game.engine.commands import Answer, Command, MeetEncounter, PlayOut
from game.engine.options import Option
from game.engine.party.hero import Hero
from game.engine.state import FoeRequest
from game.library.installed_scenarios import find_scenario, installed_scenarios
from game.platform.paths import SCENARIOS
from game.session.game import Game
from game.session.player import Player
from game.session.setup import Setup
from game.story.scenario import Scenario
from game.story.text import plain
from game.views.narration.narrator import narrate
from game.views.narration.passages import Chosen, Passage

Picker = Callable[[Sequence[Option], Random], Option]
Steer = Callable[[Game], Command | None]
_MAX_STEPS = 6000
_foes: dict[tuple[str, str], FoeCache] = {}
story = cache(find_scenario)


def at_random(options: Sequence[Option], rng: Random) -> Option:
    return rng.choice(options)


def likelier(options: Sequence[Option], rng: Random) -> Option:
    """Pick the roll with the best chance if any roll is offered, or else pick at random."""
    best = max((option.chance for option in options if option.chance is not None), default=None)
    return rng.choice([option for option in options if option.chance == best])


def curious(options: Sequence[Option], rng: Random) -> Option:
    """Usually pick the first option, which is where stories put their questions."""
    return options[0] if rng.random() < 0.7 else rng.choice(options)


class Played(Struct):
    game: Game
    passages: list[Passage] = []
    offered: dict[int, list[Option]] = {}  # The key is the index of the chosen option in `passages`.
    generated: bool = False  # This is true if the game met generated foes.

    @property
    def choices(self) -> list[str]:
        return [plain(passage.label) for passage in self.passages if isinstance(passage, Chosen)]


def play(
    scenario: Scenario,
    hero: Hero,
    seed: int,
    pick: Picker,
    careless: bool = False,
    steer: Steer | None = None,
) -> Played:
    """Play a game to its end, accepting every roll. Fights go as advised, or at random if `careless`.

    `steer` is asked first at every step, and may give a command. A typed answer is drawn by lot from those
    that the story can tell apart.
    """
    game = Game(scenario, Player(hero), Setup(seed=seed), patient=True)
    played, rng, fight_rng = Played(game), Random(seed), Random(seed)
    for _ in range(_MAX_STEPS):
        played.passages += filter(None, (narrate(game.world.rules, event) for event in game.events))
        state, open_ = game.state, [option for option in game.options if option.enabled]
        if state.ending:
            return played
        if isinstance(state.request, FoeRequest):
            foes = _foes.setdefault((scenario.id, hero.name), FoeCache(game.world, hero))
            played.generated = True
            game.take(MeetEncounter(foes.answer(state, state.request)))
        elif steer and (command := steer(game)):
            game.take(command)
        elif state.mode == "ask":
            game.take(Answer(fight_rng.choice(LikelyAnswers(scenario).to_try(game.world, state))))
        elif state.mode in ("story", "explore"):
            option = pick(open_, rng)
            played.offered[len(played.passages)] = list(game.options)
            played.passages.append(Chosen(option.label))
            game.take(option.command)
        else:
            moves = [option.command for option in open_ if option.command != PlayOut()]
            game.take(fight_rng.choice(moves) if careless and state.mode == "fight" else moves[0])
    raise RuntimeError(f"No ending in {_MAX_STEPS} steps, with {hero.name} and seed {seed}.")


def shipped() -> list[str]:
    return [entry.path.name for entry in installed_scenarios() if entry.path.parent == SCENARIOS]


def hero_named(name: str) -> Hero:
    return next(hero for hero in ready_made() if name.casefold() in hero.name.casefold())


def after(hero: Hero, earlier: Iterable[str], seed: int) -> Hero:
    """Return the hero after playing the `earlier` adventures, with no points spent."""
    for name in earlier:
        hero = play(story(name), hero, seed, at_random).game.player.hero
    return hero


@cache
def earlier_parts(name: str) -> tuple[str, ...]:
    wanted = story(name).id
    before = next((entry for entry in installed_scenarios() if entry.cover.next == wanted), None)
    return (*earlier_parts(before.path.name), before.path.name) if before else ()
