"""How the game refuses what it is asked to do."""

from collections.abc import Iterable
from difflib import get_close_matches


class RuleBroken(ValueError):
    """Something that the rules do not allow. The message names the rule.

    `field` leads to the value at fault in a hero's data, so that a reader of files can give its line.
    """

    def __init__(self, message: str, *field: str | int) -> None:
        super().__init__(message)
        self.field = field


class NotAllowed(ValueError):
    """The command cannot be carried out in this state."""


def did_you_mean(word: str, known: Iterable[str], closeness: float = 0.65) -> str:
    """A sentence to add to an error, with its leading space, or nothing if no name is close."""
    by_fold = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], by_fold, n=1, cutoff=closeness)
    return f" Did you mean '{by_fold[close[0]]}'?" if close else ""


def word_failure(error: OSError) -> str:
    """Return why a file could not be written, worded to follow a colon."""
    if isinstance(error, TimeoutError):
        return "another copy of the game is holding its files"
    return error.strerror or str(error)
