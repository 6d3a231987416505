"""Heroes and games for tests."""

from random import Random

from msgspec.structs import replace

from game.author.playtest.likely_answers import LikelyAnswers
from game.content.hero_files import ready_made
from game.content.hero_format import read_hero
from game.engine.combat.areas import direction
from game.engine.combat.foe_turns import show_first_intents
from game.engine.commands import Answer, Flee
from game.engine.step_draft import Draft
from game.frontends.terminal.play import json_game
from game.rules.health import HERO
from game.session.game import Game
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.steps import End
from game.story.text import plain
from game.views.narration.option_captions import caption
from tests.support.paths import FIXTURES

FERRY = FIXTURES / "ferry"
WREN = FIXTURES / "wren.toml"
ODO = FIXTURES / "odo.toml"
OUTCOMES = "@won\n  @end victory: Won\n@lost\n  @end other: Lost\n"
MISS = [1, 6]  # a foe's feeblest blow, against a sound defence
POINTS = ["narrator-points=on"]


def make_hero(dice=(8, 10, 6), skills=("stealth sleight", "commerce", "persuasion"), bonus=2, **fields):
    specialisms = [{"name": each.title(), "skills": each.split(), "bonus": bonus} for each in skills]
    attributes = dict(zip(("action", "wits", "ego"), dice, strict=True))
    return read_hero({"name": "Wren", **attributes, "specialisms": specialisms, **fields})


def make_simu_hero(dice=(2, 1, 3), traits=("Heave", "Lift", "Sense", "Recall"), **fields):
    attributes = dict(zip(("body", "mind", "soul"), dice, strict=True))
    return read_hero({"name": "Odo", "rules": "simu", **attributes, "traits": list(traits), **fields})


def with_first_intents(world, state):
    """Has the foes of a fight that has been redrawn face the hero, and commit from where they now stand."""
    hero = state.fight.hero.square
    fighters = tuple(
        replace(
            each,
            intent=None,
            recharging=(),
            used=(),
            facing=direction(each.square, hero) if any(each.facing) else each.facing,
        )
        for each in state.fight.fighters
    )
    draft = Draft(world, replace(state, fight=replace(state.fight, fighters=fighters)))
    show_first_intents(draft)
    return draft.state


def count_endings(scenario):
    return len({(step.kind, step.title) for _, step in scenario.steps_of(End)})


def endings_of(scenario, games=600):
    found = set()
    for seed in range(games):
        luck = Random(seed)
        game = Game(scenario, Player(luck.choice(ready_made())), Setup(seed=seed))
        while not game.state.ending:
            enabled = [option.command for option in game.options if option.enabled]
            if game.state.mode == "ask":
                enabled = list(map(Answer, LikelyAnswers(scenario).to_try(game.world, game.state)))
            # Half of the heroes never run, or few would stay long enough to lose.
            game.take(luck.choice([each for each in enabled if seed % 2 or not isinstance(each, Flee)]))
        found.add(game.state.ending.title)
        if len(found) == count_endings(scenario):
            break
    return found


def meaning(scenario):
    """Without what is kept, as it was spelt, to match saves to an edited story."""
    return replace(scenario, edition=0, scenes={key: scene.steps for key, scene in scenario.scenes.items()})


def turn(game):
    """The game as `play --json` gives it."""
    return json_game.turn(Session(game))


def answer(game, reply):
    """Reply as in `play --json`, and return any error."""
    return json_game.answer(Session(game), reply).get("error")


def happened(game, kind):
    return [event for event in game.game.events if isinstance(event, kind)]


def terms(side):
    return {term.name: term.value for term in side.terms}


class Playing:
    def __init__(self, game):
        self.game = game

    @property
    def text(self):
        return turn(self.game)["text"]

    @property
    def labels(self):
        game = self.game
        return [plain(caption(game.world, game.state, option).label) for option in game.options]

    @property
    def state(self):
        return self.game.state

    @property
    def ending(self):
        return self.state.ending and self.state.ending.title

    def standing(self, who=HERO):
        return self.game.world.rules.health_of(self.state.party, who)

    def option(self, label):
        assert label in self.labels
        return self.game.options[self.labels.index(label)]

    @property
    def sheet(self):
        game = self.game
        return {plain(caption(game.world, game.state, each).label): each for each in game.sheet_options}

    def do(self, *labels):
        for label in labels:
            self.game.take(self.sheet[label].command)
        return self

    def choose(self, *labels):
        for label in labels:
            self.game.take(self.option(label).command)
        return self
