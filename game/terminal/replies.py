"""Reading what was typed, and acting on it."""

from typing import TextIO

from game.play.game import Game
from game.rules.errors import RuleBroken

_LONGEST = 1000


def read_reply(source: TextIO) -> str | None:
    """None for `quit` or the end of input."""
    line = source.readline()
    reply = line.strip().lstrip("\ufeff")[:_LONGEST]
    return None if not line or reply.casefold() in ("quit", "q") else reply


def numbered(reply: str, count: int) -> int | None:
    """The index of the option that the reply names."""
    reply = reply.removesuffix(".")
    return int(reply) - 1 if reply.isdecimal() and 1 <= int(reply) <= count else None


def answer(game: Game, reply: str) -> str | None:
    """Takes the option named, or says why not."""
    index = numbered(reply, len(game.options))
    if index is None:
        if reply.casefold().partition(" ")[0] in ("undo", "save"):
            return "This version of Long Odds cannot undo or save a game."
        return f"'{reply}' is not an option. Reply with a number from 1 to {len(game.options)}, or quit."
    option = game.options[index]
    if option.barred:
        return f"Option {index + 1} cannot be taken: {option.barred}"
    try:
        game.take(option.command)
    except RuleBroken as broken:
        return str(broken)
    return None
