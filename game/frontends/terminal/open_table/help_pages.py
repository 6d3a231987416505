"""What the open table says of itself in a terminal: its help, its notebook, and hints."""

from game.content.prompts import own_folder
from game.engine.open_table.notebook import CARDS
from game.errors import did_you_mean
from game.frontends.terminal.open_table.checks_and_fights import check_example
from game.frontends.terminal.open_table.commands import READERS
from game.session.open_table.game import OpenTable
from game.views.narration.open_table import CARD_HEADINGS, CREDIT, word_card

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
WORDS = (
    *READERS, "odds", "dice", "foes", "notebook", "spend", "export", "scraps", "keep", "help", "journal",
    "undo", "save", "note", "why", "pack", "sheet", "rules", "again", "map", "look", "settings", "quit",
)  # fmt: skip


def commands(table: OpenTable) -> list[str]:
    health = "pool 2" if table.world.rules.portrait(table.state.hero.sheet).pooled else "hits 9"
    return _HELP.format(check=check_example(table), health=health, credit=CREDIT, folder=own_folder()).split(
        "\n"
    )


def notebook(table: OpenTable) -> list[str]:
    lines: list[str] = []
    for kind in CARDS:
        if cards := table.notebook.of_kind(kind):
            lines += [f"{CARD_HEADINGS[kind]}:", *(f"  {word_card(card)}" for card in cards)]
    return lines


def word_written(first: str) -> str:
    """A line that starts like a command may have been meant for one."""
    if first.casefold() in WORDS:
        return "Written. If that was a command, 'undo' it and start with a small letter."
    if not (first[0].islower() or first[0] in "/@"):
        return "Written."
    hint = f"{did_you_mean(first, WORDS)} Try 'help', or 'undo'."
    return f"'{first[:40]}' is not a command, so the line is written in the journal.{hint}"
