"""A fight's options in `--text`. A long list is shortened, and every option keeps its number."""

import re
from collections.abc import Callable, Sequence

from game.story.text import plain
from game.views.board.fight import FightView
from game.views.narration.words import percent
from game.views.options import OptionView

Wording = Callable[[OptionView], str]  # gives an option with its whole detail
MAX_IN_FULL = 12
AGAIN = "Type an option's number, or press Enter for the list."
_HINT = "'why 2' explains option 2, and 'options' explains them all."
_MOVE = re.compile(r"Move \d+")
# What an option risks or spoils is said for every target, even where the first target's row has said it.
_ALWAYS_SAID = re.compile(r"gives |ends in |stops |pushes |pulls ")


def listed(fight: FightView, options: Sequence[OptionView], word: Wording) -> list[str]:
    """Return the lines of the list. A long one has a row for each action, with its targets."""
    advised = f"1. {word(options[0])} [advised]"
    if len(options) <= MAX_IN_FULL:
        return [advised, *(f"{number}. {word(option)}" for number, option in enumerate(options[1:], 2))]
    names = {fighter.id: fighter.name for fighter in fight.fighters}
    lines: dict[str, str] = {}
    said: dict[str, list[str]] = {}
    for number, option in enumerate(options, 1):
        label, target = plain(option.label), names.get(option.target or "", "")
        action = label.removesuffix(target) if target and label.endswith(target) else str(number)
        chance = [] if option.chance is None else [percent(option.chance)]
        facts = [fact for fact in _facts(option) if fact != f"catches {target}"]
        if action in lines:
            news = [fact for fact in facts if fact not in said[action] or _ALWAYS_SAID.match(fact)]
            lines[action] += f", or {number}. {_with(target, [*chance, *news])}"
        else:
            said[action] = facts
            lines[action] = advised if number == 1 else f"{number}. {_with(label, [*chance, *facts])}"
    return [*lines.values(), _HINT]


def in_full(options: Sequence[OptionView], word: Wording) -> list[str]:
    """Return every option with its roll. What an ability does is said the first time that it comes."""
    firsts = {option.more: option for option in reversed(options)}
    return [
        f"{number}. {explained(option, word) if firsts[option.more] is option else word(option)}"
        for number, option in enumerate(options, 1)
    ]


def explained(option: OptionView, word: Wording) -> str:
    return f"{word(option)}. {option.more}".rstrip()


def _facts(option: OptionView) -> list[str]:
    """Return the parts of an option's detail, without its dice if its chance is shown."""
    if option.kind in ("act first", "play out", "orders"):
        return []  # the label says it all
    first, *rest = option.detail.replace("quick, so you can still act", "quick").split("; ")
    if option.chance is not None:
        first = move[0] if (move := _MOVE.match(first)) else ""
    elif option.has_roll:
        return [first, *rest]
    return list(filter(None, (first[:1].lower() + first[1:], *rest)))


def _with(label: str, facts: Sequence[str]) -> str:
    return f"{label} ({'; '.join(facts)})" if facts else label
