"""Heroes and games for tests."""

from pathlib import Path

from game.content.heroes import read_hero
from game.engine.hero import HERO
from game.narration.captions import caption
from game.story.text import plain
from game.terminal.stream import turn

FIXTURES = Path(__file__).parent / "fixtures"
FERRY = FIXTURES / "ferry"
WREN = FIXTURES / "wren.toml"


def make_hero(dice=(8, 10, 6), skills=("stealth sleight", "commerce", "persuasion"), bonus=2, **fields):
    specialisms = [{"name": each.title(), "skills": each.split(), "bonus": bonus} for each in skills]
    attributes = dict(zip(("action", "wits", "ego"), dice, strict=True))
    return read_hero({"name": "Wren", **attributes, "specialisms": specialisms, **fields})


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
        return self.game.world.rules.standing(self.state.party, who)

    def option(self, label):
        assert label in self.labels
        return self.game.options[self.labels.index(label)]

    def choose(self, *labels):
        for label in labels:
            self.game.take(self.option(label).command)
        return self
