"""A menu as plain data. Every front end draws it in its own way, and sends back the key of an entry."""

from typing import Literal

from msgspec import Struct

from game.story.problems import Problem

FrontEnd = Literal["window", "terminal"]


class MenuEntry(Struct, frozen=True):
    key: str
    label: str
    detail: str = ""
    icon: str = ""
    note: str = ""  # a short value, such as "On" or "best 12"
    section: str = ""  # the heading that it stands under
    help: str = ""  # a longer description, which is shown or spoken on request
    enabled: bool = True
    suggested: bool = False  # the first such entry is the one to start on
    kind: Literal["action", "fact", "problem", "range"] = "action"  # a range has several values in order
    part: int = 0  # its number in a series. The window draws that in place of the icon.
    duplicate: bool = False  # an earlier entry has the same label and does the same
    face: str = ""  # a stock face's file. The window draws that in place of the icon.


class Menu(Struct, frozen=True):
    title: str
    entries: tuple[MenuEntry, ...]
    message: str = ""  # a warning, or the result of the last thing that was done


class Prompt(Struct, frozen=True):
    """A question to ask before something is done. With a `max_length`, it asks for a line of text."""

    question: str
    about: str
    verb: str
    max_length: int = 0
    suggestion: str = ""


class ProblemReport(Struct, frozen=True):
    """Why something could not be opened."""

    title: str
    problems: tuple[Problem, ...]


def unreadable_entry(key: str, what: str, detail: str, section: str) -> MenuEntry:
    """Return the entry for a file that cannot be read. `what` is "hero" or "save"."""
    return MenuEntry(
        key, f"A {what} that cannot be read", detail, "hazard-sign", section=section, kind="problem"
    )


def unreadable_report(what: str, problem: Problem) -> ProblemReport:
    return ProblemReport(f"This {what} cannot be read", (problem,))
