"""The open table's help, notebook and hints, as lines for a terminal."""

from game.errors import did_you_mean
from game.session.open_table.session import TableSession
from game.session.open_table.typed_checks import check_example
from game.session.open_table.typed_commands import READERS
from game.views.narration.open_table import CREDIT
from game.views.open_table import NotebookView

_HELP = """\
Type what happens, and it goes in the journal. Commands start with a small letter.
ask likely Is the door locked? (or even, or unlikely)
draw place (or person, twist, find, job)
{check} (or 'vs brute' for the difficulty; 'odds …' rolls nothing)
roll 2d6+1; 'dice own' or 'dice game' says whose
fight soldier, 2 minions; fight random hard; 'foes' lists them, and a pasted @foe block adds one
person NAME: NOTE; thread NAME: NOTE; clock 6 NAME; tick NAME; done NAME; 'notebook' lists them
take Salve: heals 4, consumable; drop Salve; pack; hurt 3; heal d6; rest; {health}
close victory: TITLE (or defeat, or other) ends the chapter; spend
journal; export md; export html; undo; why; save NAME; scraps; keep; rules; settings; quit
In a fight, type an option's number; 'look' and 'map' say where things are.
{credit} Prompts of your own go in {folder}"""
COMMAND_WORDS = (
    *READERS, "odds", "dice", "foes", "notebook", "spend", "export", "scraps", "keep", "help", "journal",
    "undo", "save", "note", "why", "pack", "sheet", "rules", "again", "map", "look", "settings", "quit",
)  # fmt: skip


def help_lines(session: TableSession) -> list[str]:
    health, folder = session.health_choices().example, session.prompts().folder
    return _HELP.format(check=check_example(session), health=health, credit=CREDIT, folder=folder).split("\n")


def notebook_lines(notebook: NotebookView) -> list[str]:
    lines: list[str] = []
    for section in notebook.sections:
        if section.cards:
            lines += [f"{section.heading}:", *(f"  {card.summary}" for card in section.cards)]
    return lines


def confirm_written(first_word: str) -> str:
    """Return the reply to a line that went into the journal, with a hint if it looks like a command."""
    if first_word.casefold() in COMMAND_WORDS:
        return "Written. If that was a command, 'undo' it and start with a small letter."
    if not (first_word[0].islower() or first_word[0] in "/@"):
        return "Written."
    hint = f"{did_you_mean(first_word, COMMAND_WORDS)} Try 'help', or 'undo'."
    return f"'{first_word[:40]}' is not a command, so the line is written in the journal.{hint}"
