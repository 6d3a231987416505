"""Turns what an author types into debugging commands. Each function raises NotAllowed for bad input."""

import re

from game.compiler.syntax.expressions import TRUTHS
from game.engine.commands import Force, JumpTo, SetVariable
from game.engine.debug_commands import OUTCOMES
from game.errors import NotAllowed, RuleBroken, did_you_mean
from game.rules import fields
from game.session.modes.author_trial import find_scene
from game.story.expressions import LARGEST_NUMBER, Value
from game.story.names import key_of
from game.story.problems import ContentError
from game.story.scenario import Scenario

MAX_VALUE_LENGTH = 500
KINDS = {bool: "yes or no", int: "a whole number", str: "text"}


def setting(scenario: Scenario, key: str, typed: str) -> SetVariable:
    declared, typed = scenario.variables.get(key), typed.strip()
    if declared is None:
        names = [variable.name for variable in scenario.declared.values()]
        raise NotAllowed(f"There is no variable called '{key}'.{did_you_mean(key, names)}")
    value: Value | None
    if isinstance(declared.value, bool):
        value = TRUTHS.get(key_of(typed))
    elif isinstance(declared.value, int):
        value = int(typed) if re.fullmatch(r"[+-]?[0-9]{1,500}", typed) else None
        if value and abs(value) > LARGEST_NUMBER:
            raise NotAllowed(f"A number must be from -{LARGEST_NUMBER:,} to {LARGEST_NUMBER:,}.")
    else:
        try:
            value = fields.line_of_text(
                re.sub(r'^["“](.*)["”]$', r"\1", typed), declared.name, MAX_VALUE_LENGTH
            )
        except RuleBroken as broken:
            raise NotAllowed(str(broken)) from None
    if value is None:
        raise NotAllowed(f"{declared.name} holds {KINDS[type(declared.value)]}, so it cannot be '{typed}'.")
    return SetVariable(key, value)


def read_set(scenario: Scenario, text: str) -> SetVariable:
    """Read text such as "coins 3" or "coins = 3". A name may be several words."""
    name, equals, typed = text.partition("=")
    if equals and key_of(name) in scenario.variables:
        return setting(scenario, key_of(name), typed)
    words = text.split()
    if len(words) < 2:
        raise NotAllowed("Give a variable and its value: set coins 3")
    known = (n for n in reversed(range(1, len(words))) if key_of(" ".join(words[:n])) in scenario.variables)
    count = next(known, 1)
    return setting(scenario, key_of(" ".join(words[:count])), " ".join(words[count:]))


def read_jump(scenario: Scenario, text: str) -> JumpTo:
    try:
        return JumpTo(find_scene(scenario, text))
    except ContentError as error:
        raise NotAllowed(error.problems[0].message) from None


def read_force(text: str) -> Force:
    outcomes = [outcome for kind in OUTCOMES.values() for outcome in kind]
    if key_of(text) not in (*outcomes, "nothing"):
        raise NotAllowed(f"You can force {', '.join(outcomes)} or nothing.{did_you_mean(text, outcomes)}")
    return Force(key_of(text) if key_of(text) in outcomes else "")
