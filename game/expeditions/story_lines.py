"""Putting lines of story text together."""

import re
import textwrap

from game.expeditions.parts import Leader, Place, Region


def lines(*pieces: str) -> str:
    """Join the pieces that are not empty, each on lines of its own."""
    return "\n".join(piece for piece in pieces if piece)


def block(head: str, *body: str) -> str:
    """Return a line with a block under it, or nothing if the block is empty."""
    return lines(head, textwrap.indent(inside, "  ")) if (inside := lines(*body)) else ""


def row(*choices: str) -> str:
    """Return a row of choices. The blank line shows that what follows is meant for all of them."""
    return lines(*choices) + "\n"


def passage(text: str) -> str:
    """Return a writer's text with a blank line on each side, so that it joins no other paragraph."""
    return f"\n{text}\n" if (text := textwrap.dedent(text).strip()) else ""


def after_a_divider(text: str) -> str:
    """Put a divider before a text. One that starts with @if may say nothing, so each branch gets its own."""
    if not (text := textwrap.dedent(text).strip()).startswith("@if"):
        return text and f"* * *\n{text}"
    return re.sub(r"^(@(?:if|elif|else)\b.*\n)([ \t]+)", r"\1\2* * *\n\2", text, flags=re.M)


def scene(name: str, *body: str) -> str:
    return lines(f"\n# {name}", *body)


def quoted(name: str) -> str:
    """Return a name as a condition or a list can hold it, whatever words are in it."""
    return f'"{name}"'


def in_mid_sentence(name: str) -> str:
    return re.sub("^The ", "the ", name)


def music_of(region: Region) -> str:
    return lines(f"@music {region.music}", region.bed and f"@music {region.bed}")


def arrival(place: Place) -> str:
    return lines(f"@image {place.picture}", passage(place.text))


def introduce(leader: Leader) -> str:
    return f"@person {leader.name}, face {leader.face}: {leader.about}"
