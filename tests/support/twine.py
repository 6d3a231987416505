"""Importing a Twine story that a test has written, and playing it."""

import tempfile
from pathlib import Path

from game.author.importing.import_story import import_story
from game.engine.commands import Answer
from game.session.game import Game
from game.session.player import Player
from game.session.setup import Setup
from tests.support.games import Playing, make_hero


class Reading(Playing):
    def __init__(self, imported, story, seed=1):
        super().__init__(Game(imported.scenario, Player(make_hero()), Setup(seed=seed)))
        self.imported, self.story = imported, story

    @property
    def words(self):
        return " ".join(" ".join(self.text).split())

    @property
    def losses(self):
        """The line and the kind of each note that is not about styling."""
        return [(note.at.line, note.loss) for note in self.imported.notes if note.loss != "styling"]

    def type(self, answer):
        self.game.take(Answer(answer))
        return self

    def again(self, seed):
        return Reading(self.imported, self.story, seed)


def read_twee(text, story_format="", **setup):
    """Text with no header is the passage Start. Its first line is line 2 either way."""
    text = text if text.startswith("::") else f":: Start\n{text}"
    data = f'\n:: StoryData\n{{"format": "{story_format}"}}' if story_format else ""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "story.twee")).write_text(text + data, encoding="utf-8")
        imported = import_story(file, Path(folder, "out"))
        return Reading(imported, Path(folder, "out", "adventure.story").read_text("utf-8"), **setup)


def harlowe(text, **setup):
    return read_twee(text, "Harlowe", **setup)


def sugarcube(text, **setup):
    return read_twee(text, "SugarCube", **setup)
