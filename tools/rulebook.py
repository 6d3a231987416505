"""Writes docs/players/rules.md and docs/contributors/rule-tests.md from assets/data/rulebook.toml.

usage: uv run python -m tools.rulebook
"""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.rules.switches import Switches, value_of, values_of
from game.views.menus.rulebook import chapters
from game.views.menus.settings import optional_rules

ROOT = Path(__file__).parent.parent
_SOURCE = "<!-- Written by `python -m tools.rulebook` from assets/data/rulebook.toml. Edit that. -->"


def _table(rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def _rules() -> Iterator[str]:
    yield "# Rules"
    yield _SOURCE
    yield "**P** marks a published rule, and **H** a house rule. This page is under CC BY-SA 4.0."
    titles = (*(chapter.title for chapter in chapters()), "Switches")
    yield "\n".join(f"- [{title}](#{title.lower().replace(' ', '-')})" for title in titles)
    for chapter in chapters():
        yield f"## {chapter.title}"
        if chapter.about:
            yield textwrap.fill(chapter.about, 120)
        listed = []
        for rule in chapter.rules:
            listed.append(textwrap.fill(f"- **{rule.mark}** {rule.text}", 120, subsequent_indent="  "))
            if rule.table:
                yield from ("\n".join(listed), _table(rule.table))
                listed = []
        if listed:
            yield "\n".join(listed)
    yield "## Switches"
    yield "Each is in the settings and in [`--rule`](commands.md), and is fixed for a game when it starts."
    rows = [
        (f"`{name}`", " or ".join(values_of(name)), value_of(Switches(), name) or "the story's", note.help)
        for name, note in optional_rules().items()
    ]
    yield _table([("switch", "values", "default", "what it does"), *rows])


def _tests() -> Iterator[str]:
    homes = {
        name: file.relative_to(ROOT / "tests").as_posix()
        for file in sorted((ROOT / "tests").rglob("test_*.py"))
        for name in re.findall(r"(?m)^def (test_\w+)", file.read_text(encoding="utf-8"))
    }
    yield from ("# Each rule and its tests", _SOURCE, "Run one with `uv run pytest -k NAME`.")
    for chapter in chapters():
        rows = [
            (
                rule.mark,
                rule.text,
                "<br>".join(f"[`{name}`](../../tests/{homes[name]})" for name in rule.tests),
            )
            for rule in chapter.rules
        ]
        yield from (f"## {chapter.title}", _table([("", "rule", "held by"), *rows]))


def pages() -> dict[Path, str]:
    """Return the text of each page by its path. A rule that names a missing test raises `KeyError`."""
    parts = {"players/rules.md": _rules(), "contributors/rule-tests.md": _tests()}
    return {ROOT / "docs" / name: "\n\n".join(page) + "\n" for name, page in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
