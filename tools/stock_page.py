"""Writes docs/authors/stock.md, which shows every stock plate and face, and lists every tune and bed.

usage: uv run python -m tools.stock_page
"""

import tomllib
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "authors" / "stock.md"
_GENRES = {"any": "Any genre", "fantasy": "Fantasy", "pulp": "Pulp", "science-fiction": "Science fiction"}
_OPENING = """\
# The stock

<!-- Written by `python -m tools.stock_page` from the indexes in assets/plates, faces and music. -->

These [plates](#plates), [faces](#faces), [tunes](#tunes) and [beds](#beds) come with the game.
A plate is a picture, and a bed is a background sound. Any story can use one by its name.
`longodds check` suggests the nearest name for one that is misspelt.

```
@foe The keeper: brute
  face: sailor

# The Light
@image lighthouse
@music mystery
@music sea
The lamp is lit, and nobody has been up the stairs.
@end other
```

[The format](story-format.md) has these lines in full, and how to use your own files."""


def _index(folder: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((ROOT / "assets" / folder / f"{folder}.toml").read_text(encoding="utf-8"))


def _gallery(folder: str, entries: Iterable[tuple[str, dict[str, Any]]], line: str, across: int) -> str:
    cells = [
        f"![{name}](../../assets/{folder}/{name}.png)<br>`{line.format(name)}`<br>{entry['description']}"
        for name, entry in entries
    ]
    rows = zip_longest(*[iter(cells)] * across, fillvalue="")
    return "\n".join(
        ["| " * across + "|", "|---" * across + "|", *(f"| {' | '.join(row)} |" for row in rows)]
    )


def _music(kind: str) -> str:
    rows = (
        f"| [`@music {name}`](../../assets/music/{name}.ogg) | {entry['description']} |"
        for name, entry in _index("music").items()
        if entry["kind"] == kind
    )
    return "\n".join(["| line | what it is |", "|---|---|", *rows])


def _parts() -> Iterator[str]:
    plates, faces = _index("plates").items(), _index("faces").items()
    yield from (
        _OPENING,
        "## Plates",
        "A plate stays until the next `@image`. `Cover:` takes the same names.",
    )
    for genre, title in _GENRES.items():
        yield f"### {title}"
        yield _gallery("plates", (each for each in plates if each[1]["genre"] == genre), "@image {}", 3)
    yield "## Faces"
    yield "`face:` goes in a foe's or an ally's block. For a person, write `@person Sleath, face clerk`."
    for for_heroes, title in ((True, "Offered to heroes"), (False, "Others")):
        yield f"### {title}"
        yield _gallery("faces", (each for each in faces if ("hero" in each[1]) == for_heroes), "face: {}", 5)
    yield "## Tunes"
    yield (
        "A tune loops until the next, or `@music none`. While a stock tune or a bed plays, a fight has\n"
        "the tune `fight`, and yours comes back afterwards. Your own file plays on through a fight, and so\n"
        "does a tune that one of the fight's `@when` blocks starts."
    )
    yield from (_music("tune"), "## Beds", "A bed is the sound of a place. It plays beneath the tune.")
    yield _music("bed")


def page() -> str:
    return "\n\n".join(_parts()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
