"""The `@ask` directive: checking what the player typed, and putting it in the variable."""

import re
import unicodedata

from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.errors import RuleBroken
from game.story.expressions import LARGEST_ANSWER, LONGEST_ANSWER
from game.story.steps import Ask

_NUMBER = re.compile(r"([+−–-]?)\s*(\d+|\d{1,3}(?:,\d{3})+|\d{1,3}(?:\s\d{3})+)\.?")


def step_of(world: World, state: State) -> Ask:
    step = world.step_at(state)
    assert isinstance(step, Ask)
    return step


def wants_number(world: World, state: State) -> bool:
    return type(state.variables[step_of(world, state).variable]) is int


def read_answer(typed: str, number: bool) -> int | str:
    """Return the value that an answer gives. Raises RuleBroken, with words for the player."""
    text = typed.strip()
    if all(letter.isspace() or unicodedata.category(letter) == "Cf" for letter in text):
        raise RuleBroken("Type an answer first.")
    if len(text) > LONGEST_ANSWER:
        raise RuleBroken(f"An answer may have at most {LONGEST_ANSWER} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text):
        raise RuleBroken("An answer is one line of text, with no control characters.")
    if not number:
        return text
    if not (found := _NUMBER.fullmatch(text)):
        raise RuleBroken("The answer is a whole number, in figures, such as 12.")
    if (size := int(re.sub(r"\D", "", found[2]))) > LARGEST_ANSWER:
        raise RuleBroken(f"The answer is a number from -{LARGEST_ANSWER:,} to {LARGEST_ANSWER:,}.")
    return size if found[1] in ("", "+") else -size


def can_be_typed(text: str) -> bool:
    """Return whether some answer gives a variable just this text."""
    try:
        return read_answer(text, False) == text
    except RuleBroken:
        return False


def take(draft: Draft, typed: str) -> None:
    world, state = draft.world, draft.state
    value = read_answer(typed, wants_number(world, state))
    draft.change(request=None, variables={**state.variables, step_of(world, state).variable: value})
    draft.change_frame(at=draft.frame.at + 1)
