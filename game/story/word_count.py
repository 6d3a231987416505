"""How long a story is."""

import re
from itertools import filterfalse

from game.story import steps
from game.story.scenario import Scenario
from game.story.text import Cycle, Either, Emphasis, Text

_LETTER = re.compile(r"\w")


def words_in(text: str) -> int:
    """A dash, say, with a space on each side is no word."""
    pieces = text.split()
    return len(pieces) - sum(1 for _ in filterfalse(_LETTER.search, filterfalse(str.isalnum, pieces)))


def count_words(scenario: Scenario) -> int:
    """Of prose and labels."""
    total = 0
    for scene in scenario.scenes.values():
        texts = []
        for step in scene.steps:
            if type(step) is steps.Say:
                texts.append(step.text)
            elif type(step) is steps.Menu:
                texts += [choice.label for choice in step.choices]
        total += words_in(" ".join(map(_written, texts)))
    return total


def _written(text: Text) -> str:
    """With every half and turn of it, and a word for each value."""
    if len(text) == 1 and type(text[0]) is str:
        return text[0]
    pieces = []
    for part in text:
        if isinstance(part, str):
            pieces.append(part)
        elif isinstance(part, Emphasis):
            pieces.append(_written(part.text))
        elif isinstance(part, Either):
            pieces.append(f"{_written(part.then)} {_written(part.otherwise)}")
        else:
            pieces.append(" ".join(map(_written, part.turns)) if isinstance(part, Cycle) else "x")
    return "".join(pieces)
