"""How the report quotes a story's places and prose."""

from pathlib import PurePath

from game.story.text import Blank, Cycle, Either, Emphasis, HeroBlank, Text


def place(file: str, line: int) -> str:
    """Without the folder: a report is passed around, and the author's disk is their own business."""
    return f"{PurePath(file).name}, line {line}"


def cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def unfilled(text: Text) -> str:
    """Prose with its blanks still blank."""
    words = []
    for part in text:
        match part:
            case str():
                words.append(part)
            case Emphasis(inner):
                words.append(unfilled(inner))
            case Either(_, then, otherwise):
                words.append(f"{{{' | '.join(map(unfilled, filter(None, (then, otherwise))))}}}")
            case Cycle(_, turns):
                words.append(f"{{{' | '.join(map(unfilled, turns))}}}")
            case HeroBlank(field):
                words.append("{hero}" if field == "name" else f"{{hero.{field}}}")
            case Blank():
                words.append("{…}")
    return "".join(words)
