"""Describing a quirk in words. The words are made from its numbers, so they always agree with its rolls."""

from game.rules.roll_plans import Action
from game.rules.ruleset import Rules
from game.story.items_and_foes import Quirk, QuirkBonus

_STRIKES = frozenset(Action) - {Action.FLEE}
_WHEN = {
    "always": "",
    "hurt": " once it is down to half",
    "early": " in the first two rounds",
    "late": " from the fourth round",
    "bereft": " once a friend of its is out",
    "flanking": " at anyone who has a friend of its beside them",
    "bullying": " at anyone who is down to half",
}


def describe_quirk(quirk: Quirk, rules: Rules) -> str:
    """Return what the quirk does. For a quirk with no name, return the author's own text."""
    if not quirk.name:
        return quirk.text
    parts = [f"moves only {quirk.pace} squares"] if quirk.pace else []
    parts += [_describe_edge(edge, rules) for edge in quirk.edges]
    if quirk.runs_at:
        parts.append(f"runs once it is down to {'half' if quirk.runs_at == 2 else f'1 in {quirk.runs_at}'}")
    return ", and ".join(parts)


def _describe_edge(edge: QuirkBonus, rules: Rules) -> str:
    if not edge.against:
        own, opposing = "to its strikes", "to the defence against its strikes"
    elif set(edge.against) == _STRIKES:
        own, opposing = "to every defence", "to every strike at it"
    else:
        *others, last = (action.title() for action in edge.against)
        actions = f"{', '.join(others)} and {last}" if others else last
        own, opposing = f"against {actions}", f"to {actions} against it"
    return rules.word_modifier(edge.value, own, opposing) + _WHEN[edge.when]
