"""The rulebook's chapters. The game and docs/ both show them from the same data file."""

from functools import cache

from msgspec import Struct

from game.content.rulebook_tables import rulebook_table
from game.content.tables import table
from game.rules.ruleset import Table as Table  # for the front ends, which cannot import the rules

KINDS = {"P": "Published", "H": "House rule"}


class Rule(Struct, frozen=True):
    mark: str  # a key of KINDS
    text: str
    tests: tuple[str, ...]  # the names of the tests that check it
    table: Table = ()

    @property
    def kind(self) -> str:
        return KINDS[self.mark]


class Chapter(Struct, frozen=True):
    title: str
    about: str
    rules: tuple[Rule, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(
        Chapter(
            chapter["title"],
            _one_line(chapter.get("about", "")),
            tuple(
                Rule(
                    mark,
                    _one_line(rule[mark]),
                    tuple(rule["tests"].split()),
                    rulebook_table(rule["table"]) if "table" in rule else (),
                )
                for rule in chapter["rule"]
                for mark in KINDS
                if mark in rule
            ),
        )
        for chapter in table("rulebook")["chapter"]
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())
