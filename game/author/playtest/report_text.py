"""Formats a story's file positions and prose for the report."""

from pathlib import PurePath

from game.story.text import Conditional, Cycle, Emphasis, HeroSlot, Text, ValueSlot


def place(file: str, line: int) -> str:
    """Format a file and line. The folder is left out, because a report may be shared."""
    return f"{PurePath(file).name}, line {line}"


def cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def unfilled(text: Text) -> str:
    """Return the prose with its placeholders shown instead of filled in."""
    words = []
    for part in text:
        match part:
            case str():
                words.append(part)
            case Emphasis(inner):
                words.append(unfilled(inner))
            case Conditional(_, then, otherwise):
                words.append(f"{{{' | '.join(map(unfilled, filter(None, (then, otherwise))))}}}")
            case Cycle(_, turns):
                words.append(f"{{{' | '.join(map(unfilled, turns))}}}")
            case HeroSlot(field):
                words.append("{hero}" if field == "name" else f"{{hero.{field}}}")
            case ValueSlot():
                words.append("{…}")
    return "".join(words)
