"""Prints plain lines and reads replies. Nothing is redrawn, or told by colour or by position."""

import os
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from typing import TextIO

from game.frontends.terminal.replies import MAX_REPLY_LENGTH, numbered, read_reply
from game.story.names import key_of
from game.views.export.control_codes import printable
from game.views.narration.passages import Divider, Heading, Introduction, Notice, Passage, Rolled, as_text


class PlayerQuit(Exception):
    """The player has typed `quit`, or the input has ended."""


def _meant(reply: str, labels: Sequence[str]) -> list[int]:
    """Return the labels that start with the reply, or else those with a later word that does."""
    wanted, keys = key_of(reply), [key_of(label) for label in labels]
    # A wrong number must not pick a label that happens to have that figure in it.
    if not any(map(str.isalpha, wanted)):
        return []
    first = [index for index, key in enumerate(keys) if key.startswith(wanted)]
    return first or [index for index, key in enumerate(keys) if f" {wanted}" in key]


class Console:
    longest_reply: int | None = MAX_REPLY_LENGTH

    def __init__(self, source: TextIO, out: TextIO) -> None:
        self.source = source
        self.out = out
        self.width = max(30, min(88, shutil.get_terminal_size().columns - 1))
        # An old Windows console has no TERM, and would print the codes.
        self.bold = out.isatty() and not os.getenv("NO_COLOR") and os.getenv("TERM", "dumb") != "dumb"

    def say(self, text: str = "", indent: str = "", strong: bool = False) -> None:
        for line in printable(text).split("\n"):
            # A path stays whole, so that it can be copied.
            line = textwrap.fill(
                line, self.width, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
            )
            print(f"\x1b[1m{line}\x1b[0m" if strong and self.bold else line, file=self.out)

    def page(self, lines: Iterable[str]) -> None:
        self.say("\n".join([*lines, ""]), "    ")

    def read_out(self, passage: Passage) -> None:
        match passage:
            case Heading(text):
                self.say(f"Scene: {text}", strong=True)
            case Divider():
                pass  # the longer gap does the work of a row of stars
            case Introduction():
                self.say(f"[Who is who. {as_text(passage)}]", " ")  # Bare, it would read as speech.
            case Notice() | Rolled():
                self.say(f"[{as_text(passage)}]", " ")
            case _:
                self.say(as_text(passage))
        self.say()

    def ask(self) -> str | None:
        """Prompt for a reply. Return None for `quit` or the end of input."""
        print("> ", end="", file=self.out, flush=True)
        reply = read_reply(self.source, self.longest_reply)
        self.say("" if self.source.isatty() else f"{reply or ''}\n")
        return reply

    def need(self, question: str = "") -> str:
        """Ask a question, and return the reply. Raises PlayerQuit."""
        if question:
            self.say(question)
        if (reply := self.ask()) is None:
            raise PlayerQuit
        return reply

    def list_out(self, labels: Iterable[str]) -> None:
        for number, label in enumerate(labels, 1):
            self.say(f"{number}. {label}", "   ")

    def choose(self, question: str, labels: Sequence[str]) -> int | None:
        """Let the player pick a label by its number or a word. Return None for `back`. Raises PlayerQuit."""
        how = f"Type a number from 1 to {len(labels)}, 'back' or 'quit', or press Enter for the list."
        reply = ""
        while key_of(reply) != "back":
            starts = _meant(reply, labels)
            if (index := numbered(reply, len(labels))) is not None:
                return index
            if not reply:
                self.say(question, strong=True)
                self.list_out(labels)
            elif key_of(reply) in ("help", "?"):
                self.say(how)
            elif len(starts) == 1:
                return starts[0]
            elif starts:
                self.say(f"'{reply}' could be any of these. Type its number.")
                for start in starts:
                    self.say(f"{start + 1}. {labels[start]}", "   ")
            else:
                self.say(f"'{reply}' is not on the list. {how}")
            reply = self.need()
        return None
