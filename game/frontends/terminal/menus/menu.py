"""A menu as a numbered list, from which the player picks by number or by a word."""

from collections.abc import Iterable, Sequence

from game.frontends.terminal.console import Console
from game.views.faces import QUESTION, FaceChoice
from game.views.menus.menu import Menu, MenuEntry, ProblemReport, Prompt


class _MenuConsole(Console):
    """A console that lists a menu's entries with their details, under the headings of their sections."""

    def __init__(self, console: Console, entries: Sequence[MenuEntry]) -> None:
        super().__init__(console.source, console.out)
        self.entries = entries

    def list_out(self, labels: Iterable[str]) -> None:
        section = ""
        for number, (label, entry) in enumerate(zip(labels, self.entries, strict=True), 1):
            if entry.section not in ("", section):
                self.say(f"{entry.section}:")
            section = entry.section
            self.say(f"{number}. {label}", "   ")


def entry_text(entry: MenuEntry) -> str:
    if not entry.detail:
        return f"{entry.label}: {entry.note}" if entry.note else entry.label
    return f"{entry.label} ({'; '.join(filter(None, (entry.detail, entry.note)))})"


def choose_entry(console: Console, menu: Menu) -> str | None:
    """Return the key of the entry that the player picks, or None for `back`. Raises PlayerQuit."""
    if menu.message:
        console.page([menu.message])
    entries = [
        entry for entry in menu.entries if entry.enabled and entry.kind != "fact" and not entry.duplicate
    ]
    if not entries:
        return None
    index = _MenuConsole(console, entries).choose(menu.title, [entry_text(entry) for entry in entries])
    return None if index is None else entries[index].key


def choose_face(console: Console, faces: Sequence[FaceChoice]) -> str | None:
    """Return the name of the face that the player picks, or None for `back`. Raises PlayerQuit."""
    index = console.choose(QUESTION, [f"{face.name.title()}: {face.description}" for face in faces])
    return None if index is None else faces[index].name


def confirm(console: Console, prompt: Prompt) -> bool:
    answers = ["No", f"Yes, {prompt.verb.lower()}"]
    return console.choose(f"{prompt.question} {prompt.about}", answers) == 1


def report(console: Console, trouble: ProblemReport) -> None:
    console.page([trouble.title, *map(str, trouble.problems)])
