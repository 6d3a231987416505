"""The errors with which the game refuses a request, and a helper that suggests a correct name."""

from collections.abc import Iterable
from difflib import get_close_matches


class RuleBroken(ValueError):
    """The rules do not allow something. The message names the rule.

    `field` is the path to the wrong value in a hero's data, so that a file's reader can report its line.
    """

    def __init__(self, message: str, *field: str | int) -> None:
        super().__init__(message)
        self.field = field


class NotAllowed(ValueError):
    """The command cannot be carried out in this state."""


def did_you_mean(word: str, known: Iterable[str], closeness: float = 0.65) -> str:
    """Return " Did you mean 'X'?" for the closest known name, or "" if no name is close."""
    by_fold = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], by_fold, n=1, cutoff=closeness)
    return f" Did you mean '{by_fold[close[0]]}'?" if close else ""


def describe_os_error(error: OSError) -> str:
    """Return why a file could not be written, worded to follow a colon."""
    if isinstance(error, TimeoutError):
        return "another copy of the game is holding its files"
    return error.strerror or str(error)
