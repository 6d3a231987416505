"""Counting the words in a story."""

import re
from itertools import filterfalse

from game.story.scenario import Scenario
from game.story.steps import Menu, Say
from game.story.text import Conditional, Cycle, Emphasis, Text

_AT_ONCE = 200  # texts
_LETTER = re.compile(r"\w")
# For ASCII text: each space becomes " ", each letter or digit becomes "x", and the rest is deleted.
_SHAPES = bytes(ord(" " if chr(code).isspace() else "x") for code in range(256))
_PUNCTUATION = bytes(code for code in range(128) if not re.match(r"[\w\s]", chr(code)))


def words_in(text: str) -> int:
    """Count the words. Punctuation that stands alone, such as a dash between spaces, is not a word."""
    if text.isascii():
        shapes = text.encode().translate(_SHAPES, _PUNCTUATION)  # this is quicker than splitting
        return shapes.count(b" x") + shapes.startswith(b"x")
    pieces = text.split()
    return len(pieces) - sum(1 for _ in filterfalse(_LETTER.search, filterfalse(str.isalnum, pieces)))


def count_words(scenario: Scenario) -> int:
    """Return the number of words in the scenario's prose and labels."""
    texts = [step.text for _, step in scenario.steps_of(Say)]
    texts += [choice.label for _, menu in scenario.steps_of(Menu) for choice in menu.choices]
    written = [text[0] if len(text) == 1 and type(text[0]) is str else _written(text) for text in texts]
    return sum(words_in(" ".join(written[at : at + _AT_ONCE])) for at in range(0, len(written), _AT_ONCE))


def words_of(text: Text) -> int:
    """Return the number of words in one piece of prose, with all of its alternatives."""
    return words_in(_written(text))


def _written(text: Text) -> str:
    """Return the text with all its alternatives written out, and with one word in place of each value."""
    pieces = []
    for part in text:
        if isinstance(part, str):
            pieces.append(part)
        elif isinstance(part, Emphasis):
            pieces.append(_written(part.text))
        elif isinstance(part, Conditional):
            pieces.append(f"{_written(part.then)} {_written(part.otherwise)}")
        else:
            pieces.append(" ".join(map(_written, part.turns)) if isinstance(part, Cycle) else "x")
    return "".join(pieces)
