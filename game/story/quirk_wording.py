"""Describing a quirk in words. The words are made from its numbers, so they always agree with its rolls."""

from game.rules.fights.wording import describe_bonus
from game.rules.ruleset import Rules
from game.story.foes import Quirk


def describe_quirk(quirk: Quirk, rules: Rules) -> str:
    """Return what the quirk does. For a quirk with no name, return the author's own text."""
    if not quirk.name:
        return quirk.text
    parts = [f"moves only {quirk.pace} squares"] if quirk.pace else []
    parts += [describe_bonus(edge, rules) for edge in quirk.edges]
    if quirk.runs_at:
        parts.append(f"runs once down to {'half' if quirk.runs_at == 2 else f'1 in {quirk.runs_at}'}")
    return ", and ".join(parts)
