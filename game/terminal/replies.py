"""Reading what was typed, and acting on it."""

import re
from typing import TextIO

from game.engine.commands import Command, Dash, Faces, Move, NotAllowed, Walk
from game.engine.manoeuvres import Turn
from game.engine.state import State, World
from game.narration.captions import caption
from game.narration.ground import COMPASS
from game.play.game import Game, SaveReceipt
from game.rules.errors import RuleBroken
from game.story.names import key_of
from game.story.text import plain

LONGEST_REPLY = 3000
STEPS_BACK = re.compile(r"([1-9]\d{0,8})?")  # what may follow `undo`
_TO_SQUARE = re.compile(r"(?:move|walk|go)\s+(\d{1,4})[\s,]+(\d{1,4})")
_TOWARDS = re.compile(r"(?:(?:move|walk|go)\s+)?([a-z-]+)(?:\s+(\d{1,3}))?")
_HEADINGS = {
    word: step
    for step, name in COMPASS.items()
    for word in (name, name.replace("-", ""), "".join(part[0] for part in name.split("-")))
}


def read_reply(source: TextIO, longest: int | None = LONGEST_REPLY) -> str | None:
    """None for `quit` or the end of input."""
    line = source.readline()
    reply = line.strip().lstrip("\ufeff")[:longest]
    return None if not line or reply.casefold() in ("quit", "q") else reply


def numbered(reply: str, count: int) -> int | None:
    """The index of the option that the reply names."""
    reply = reply.removesuffix(".")
    return (
        int(reply) - 1
        if reply.isdecimal() and len(reply) <= LONGEST_REPLY and 1 <= int(reply) <= count
        else None
    )


def answer(game: Game, reply: str, receipts: list[SaveReceipt] | None = None) -> str | None:
    """Do what the reply says, or return why not. The receipt for a save is added to `receipts`."""
    word, _, rest = reply.partition(" ")
    try:
        if word.casefold() == "undo" and STEPS_BACK.fullmatch(rest.strip()):
            game.undo(int(rest.strip() or 1))
        elif word.casefold() == "save":
            saved = game.save(rest)
            if receipts is not None:
                receipts.append(saved)
        elif word.casefold() == "note":
            game.note(rest)
        else:
            game.take(_faces(reply) if game.state.mode == "dice" else _command(game, reply))
    except (RuleBroken, NotAllowed) as refusal:
        return str(refusal)
    return None


def _faces(reply: str) -> Faces:
    if reply.casefold() in ("roll", "r"):
        return Faces()
    if not re.fullmatch(r"-?\d{1,9}([\s,]+-?\d{1,9})*[.,]?", reply):
        raise NotAllowed(f"'{reply}' is not a face. Type what the dice show, or 'roll' to let the game roll.")
    return Faces(tuple(map(int, re.findall(r"-?\d+", reply))))


def _walk(world: World, state: State, reply: str) -> Command | None:
    """From "move 4 7" or "ne 3"."""
    turn = Turn(world, state) if state.mode == "fight" else None
    if not (turn or state.mode == "explore"):
        return None
    x, y = turn.me.square if turn else state.trails[state.exploring].square
    if match := _TO_SQUARE.fullmatch(reply):
        square = int(match[1]), int(match[2])
    elif (match := _TOWARDS.fullmatch(reply)) and match[1] in _HEADINGS:
        (dx, dy), steps = _HEADINGS[match[1]], int(match[2] or 1)
        square = x + dx * steps, y + dy * steps
    else:
        return None
    if turn is None:
        return Walk(square)
    return Move(square) if square in turn.footing.moves or turn.fight.acted else Dash(square)


def _command(game: Game, reply: str) -> Command:
    if (index := numbered(reply, len(game.options))) is not None:
        if barred := game.options[index].barred:
            raise NotAllowed(f"Option {index + 1} cannot be taken: {barred}")
        return game.options[index].command
    if walk := _walk(game.world, game.state, reply.casefold()):
        return walk
    # What is on the sheet goes by its label, or by "p" and its number.
    for number, option in enumerate(game.sheet_options, 1):
        if key_of(reply) in (f"p{number}", key_of(plain(caption(game.world, game.state, option).label))):
            return option.command
    if not game.options:
        raise NotAllowed(f"'{reply}' is not an option: there are none left.")
    raise NotAllowed(
        f"'{reply}' is not an option. Reply with a number from 1 to {len(game.options)}, or quit."
    )
