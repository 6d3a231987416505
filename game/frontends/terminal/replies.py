"""Reads what the player types in a game."""

import re
from typing import TextIO

from game.errors import NotAllowed
from game.grid.grid import Square
from game.session.commands import (
    AddNote,
    Answer,
    EnterFaces,
    GoToSquare,
    PickOption,
    PickSheetAction,
    SaveAs,
    SessionCommand,
    Undo,
)
from game.session.session import Session
from game.story.names import key_of
from game.story.text import plain
from game.views.narration.ground import COMPASS
from game.views.page import PageView

MAX_REPLY_LENGTH = 3000
STEPS_BACK = re.compile(r"([1-9]\d{0,8})?")  # what may follow `undo`
_TO_SQUARE = re.compile(r"(?:move|walk|go)\s+(\d{1,4})[\s,]+(\d{1,4})")
_TOWARDS = re.compile(r"(?:(?:move|walk|go)\s+)?([a-z-]+)(?:\s+(\d{1,3}))?")
_HEADINGS = {
    word: step
    for step, name in COMPASS.items()
    for word in (name, name.replace("-", ""), "".join(part[0] for part in name.split("-")))
}


def read_reply(source: TextIO, longest: int | None = MAX_REPLY_LENGTH) -> str | None:
    """Read one reply. Return None for `quit` or the end of input."""
    line = source.readline()
    reply = line.strip().lstrip("\ufeff")[:longest]
    return None if not line or reply.casefold() in ("quit", "q") else reply


def numbered(reply: str, count: int) -> int | None:
    """Return the index of the option whose number the reply is, if it is one."""
    reply = reply.removesuffix(".")
    return (
        int(reply) - 1
        if reply.isdecimal() and len(reply) <= MAX_REPLY_LENGTH and 1 <= int(reply) <= count
        else None
    )


def read_command(session: Session, reply: str) -> SessionCommand:
    """Return the command that a reply stands for. Raises NotAllowed."""
    word, _, rest = reply.partition(" ")
    if word.casefold() == "undo" and STEPS_BACK.fullmatch(rest.strip()):
        return Undo(int(rest.strip() or 1))
    if word.casefold() == "save":
        return SaveAs(rest)
    if word.casefold() == "note":
        return AddNote(rest)
    view = session.view()
    if view.ask:
        if word.casefold() != "answer":
            raise NotAllowed("The story asks a question. Reply with 'answer' and then your answer.")
        return Answer(rest)
    if view.mode == "dice":
        return _faces(reply)
    if (index := numbered(reply, len(view.options))) is not None:
        return PickOption(index)
    if square := _square(view, reply.casefold()):
        return GoToSquare(square)
    # What is on the sheet goes by its label, or by "p" and its number.
    for index, action in enumerate(session.sheet_actions()):
        if key_of(reply) in (f"p{index + 1}", key_of(plain(action.label))):
            return PickSheetAction(index)
    if not view.options:
        raise NotAllowed(f"'{reply}' is not an option: there are none left.")
    raise NotAllowed(
        f"'{reply}' is not an option. Reply with a number from 1 to {len(view.options)}, or quit."
    )


def _faces(reply: str) -> EnterFaces:
    if reply.casefold() in ("roll", "r"):
        return EnterFaces()
    if not re.fullmatch(r"-?\d{1,9}([\s,]+-?\d{1,9})*[.,]?", reply):
        raise NotAllowed(f"'{reply}' is not a face. Type what the dice show, or 'roll' to let the game roll.")
    return EnterFaces(tuple(map(int, re.findall(r"-?\d+", reply))))


def _square(view: PageView, reply: str) -> Square | None:
    """Return the square that a reply such as "move 4 7" or "ne 3" names."""
    if view.mode == "fight" and view.fight:
        x, y = view.fight.acting.square
    elif view.mode == "explore" and view.map:
        x, y = view.map.trail.square
    else:
        return None
    if match := _TO_SQUARE.fullmatch(reply):
        return int(match[1]), int(match[2])
    if (match := _TOWARDS.fullmatch(reply)) and match[1] in _HEADINGS:
        (dx, dy), steps = _HEADINGS[match[1]], int(match[2] or 1)
        return x + dx * steps, y + dy * steps
    return None
