"""HTML in which a plain string is always text."""

from collections.abc import Iterable
from html import escape
from pathlib import PurePath

from game.story.text import Blank, Cycle, Either, Emphasis, HeroBlank, Text


class Html(str):
    """Markup. Any other string is escaped on its way into a tag."""

    __slots__ = ()


Content = str | Iterable["Content"]


def joined(content: Content) -> Html:
    if isinstance(content, str):
        return content if isinstance(content, Html) else Html(escape(content))
    return Html("".join(map(joined, content)))


def tag(name: str, /, *content: Content, **attributes: object) -> Html:
    """`name` may end in classes, as in "td.left.faded". In an attribute's name, _ stands for -."""
    name, *classes = name.split(".")
    attributes["class"] = " ".join(classes).strip() or None
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Html(f"<{name}{written}>{joined(content)}</{name}>")


def folded(rows: list[Html], shown: int, things: str) -> tuple[list[Html], Html | None]:
    """The rows to show at once, and the line that opens the rest, if they are worth hiding."""
    if len(rows) <= shown * 1.5:
        return rows, None
    return rows[:shown], tag("summary", f"{len(rows) - shown:,} more {things}")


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
