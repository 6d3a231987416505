"""Lists what is on the action bar, and gives each its key."""

from collections.abc import Sequence
from typing import NamedTuple

from game.frontends.shared.fighter_details import chance_text
from game.frontends.shared.selection import (
    DASH,
    HINT,
    MOVE,
    PLAY_OUT,
    Selection,
    aim_at,
)
from game.grid.grid import Square
from game.story.text import plain
from game.views.board.actions import ActionView
from game.views.narration.words import capital
from game.views.options import OptionView

_LETTERS = {"guard": "g", "flee": "f", "end": "e", "item": "y", "thing": "u"}
_DIGITS, _SPARE = "1234567890", "qwr"  # Every other letter has a use.
# The options that need no target, each with its name on the bar, its note and its key.
_FREE = {
    "redo miss": ("Redo miss", "1 point", "n"),
    "undo hit": ("Undo hit", "1 point", "b"),
    "heal": ("Heal", "1 point", "k"),
    "act first": ("Act first", "", "a"),
    "orders": ("Orders", "", "o"),
    PLAY_OUT: ("Play for me", "", "p"),
}


class Chip(NamedTuple):
    key: str
    label: str
    icon: str
    hotkey: str
    note: str = ""  # its chance, its limit or its cost
    picked: bool = False
    urgent: bool = False  # it is there for this turn only
    noted: bool = False  # it may come to have a long note, so it keeps room for one


def free_options(options: Sequence[OptionView]) -> dict[str, int]:
    """Return the index of each option that needs no target, by the key of its chip."""
    found: dict[str, int] = {}
    for kind in _FREE:
        indexes = (index for index, option in enumerate(options) if option.kind == kind)
        found |= {f"{kind} {n + 1}" if n else kind: index for n, index in enumerate(indexes)}
    return found


def list_chips(selection: Selection, options: Sequence[OptionView], pointed: Square | None) -> list[Chip]:
    """Return the chips. An action shows its chance on the `pointed` square, or else on its own target."""
    chips: list[Chip] = []
    digits, spare, letters = iter(_DIGITS), iter(_SPARE), dict(_LETTERS)
    for action in selection.actions:
        hotkey = next(digits, "") if action.kind == "ability" else letters.pop(action.kind, "")
        note, picked = _note(selection, action, pointed), selection.picked == action.key
        noted = action.kind == "ability" and bool(action.note)
        chips.append(
            Chip(action.key, action.name, action.icon, hotkey or next(spare, ""), note, picked, noted=noted)
        )
        if action.kind == "guard":
            left = f"{selection.turn.move_left} left"
            chips.append(Chip(MOVE, "Move", "footsteps", "m", left, selection.picked == MOVE))
            chips.append(Chip(DASH, "Dash", "sprint", "d", "", selection.picked == DASH))
    for key, index in free_options(options).items():
        option = options[index]
        label, note, hotkey = _FREE[option.kind]
        if option.kind == "heal":
            label = capital(plain(option.label).partition(": ")[2]) or label
        hotkey = hotkey if key == option.kind else next(spare, "")
        urgent = option.kind in ("redo miss", "undo hit")
        chips.append(Chip(key, label, option.icon, hotkey, note, selection.picked == key, urgent))
    return [*chips, Chip(HINT, "Hint", "light-bulb", "h", picked=selection.picked == HINT)]


def _note(selection: Selection, action: ActionView, pointed: Square | None) -> str:
    aim = aim_at(action, pointed) if pointed and action.kind == "ability" else selection.aim_of(action)
    return " · ".join(filter(None, (chance_text(aim.chance if aim else None), action.note)))
