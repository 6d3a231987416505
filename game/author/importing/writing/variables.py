"""The story's variables. Twine's have no type and need no first value, and a story file's need both."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.author.importing.passes.navigation import Scenes
from game.author.importing.tree import (
    Ask,
    End,
    Expr,
    Goto,
    Group,
    If,
    Link,
    Nodes,
    Set,
    Source,
    expressions_of,
    text_of,
    variables_in,
    walk,
)
from game.author.importing.writing.prose import Names
from game.compiler.syntax.expressions import OWN_WORDS

NUMBER, TEXT, TRUTH, NOTHING = "number", "text", "truth", "nothing"
FIRST_VALUES = {NUMBER: "0", TEXT: '""', TRUTH: "no"}
_RESERVED = (
    *OWN_WORDS,
    "is",
    "min",
    "max",
    "pick",
    "shuffle",
    "once",
    "sequence",
    "chose",
    "health",
    "tactical",
)


@dataclass
class Variable:
    """One of Twine's. Each kind of value that it holds has a slot, and another says which counts."""

    name: str
    kinds: list[str] = field(default_factory=list)
    per: int = 1  # It is 100 if the variable holds fractions, and so counts in hundredths.
    first: dict[str, str] = field(default_factory=dict)  # the first values that the story gives, by slot


class Variables:
    def __init__(self) -> None:
        self.known: dict[str, Variable] = {}
        self.names = Names(_RESERVED)
        self.given: dict[tuple[str, str], str] = {}
        self.helpers: dict[str, str] = {}  # the importer's own variables, with their first values

    def __getitem__(self, name: str) -> Variable:
        return self.known.setdefault(name, Variable(name))

    def slot(self, variable: Variable, kind: str) -> str:
        """Return the story's variable for that kind of value. The one for "holds" has the kind's name."""
        suffix = kind if len(set(variable.kinds) - {NOTHING}) > 1 or kind == "holds" else ""
        suffix = "hundredths" if kind == NUMBER and variable.per > 1 else suffix
        return self.named(variable.name, suffix)

    def named(self, name: str, suffix: str) -> str:
        if (name, suffix) not in self.given:
            words = f"{'temp ' * (name[0] == '_')}{name} {suffix}"
            plain = "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", words)))[:60]
            if not plain[:1].isalpha() or re.fullmatch(r"[dD]\d+", plain):
                plain = f"var_{plain}"
            self.given[name, suffix] = self.names.unique(plain, "{}_{}")
        return self.given[name, suffix]

    def helper(self, name: str, first: str) -> str:
        self.helpers[given := self.named(name, "")] = first
        return given

    def first_values(self, variable: Variable, unset: str) -> dict[str, str]:
        """Return what each slot holds at first. `unset` is the kind that Twine gives an unset variable."""
        values = {self.slot(variable, kind): FIRST_VALUES[kind] for kind in variable.kinds if kind != NOTHING}
        if len(variable.kinds) > 1:
            values[self.slot(variable, "holds")] = (
                f'"{unset if unset in variable.kinds else variable.kinds[0]}"'
            )
        return values


Read = tuple[str, Expr, Source]  # a variable's name, and an expression that it stands in


def early_reads(scenes: Scenes, start: str) -> Iterator[tuple[str, Read]]:
    """Yield each place where a variable may be read before it is set, with the name of its scene."""
    flow = _Flow()
    for name, body in scenes.items():
        flow.scene = name
        flow.page(body, 0)
    lasting = sum(bit for name, bit in flow.bits.items() if name[0] != "_")
    on_entry, pending = {start: 0}, [start]
    while pending:
        name = pending.pop()
        for target, assigned in flow.exits[name]:
            sure = (on_entry[name] | assigned) & lasting & on_entry.get(target, -1)
            if sure != on_entry.get(target):
                on_entry[target] = sure
                pending.append(target)
    for name, read in flow.reads:
        if not on_entry.get(name, lasting) & flow.bits[read[0]]:
            yield name, read


class _Flow:
    """Follows which variables are sure to have been set in a scene. A set of them is the bits of a number."""

    def __init__(self) -> None:
        self.bits: dict[str, int] = defaultdict(lambda: 1 << len(self.bits))
        self.exits: dict[str, list[tuple[str, int]]] = defaultdict(list)
        self.reads: list[tuple[str, Read]] = []
        self.scene = ""

    def page(self, body: Nodes, assigned: int) -> None:
        links: list[tuple[Link, int]] = []
        at_end = self.block(body, assigned, links)
        for link, at_link in links:
            self.page(link.body, at_end | at_link)

    def block(self, nodes: Nodes, assigned: int, links: list[tuple[Link, int]]) -> int:
        for node in nodes:
            own = (
                walk(node.label)
                if isinstance(node, Link)
                else walk(node.question)
                if isinstance(node, Ask)
                else [node]
            )
            for value, at in (found for part in own for found in expressions_of(part)):
                early = (name for name in sorted(variables_in(value)) if not assigned & self.bits[name])
                self.reads += [(self.scene, (name, value, at)) for name in early]
            if isinstance(node, Set | Ask):
                assigned |= self.bits[node.name]
            elif isinstance(node, Link):
                links.append((node, assigned))
            elif isinstance(node, Group):
                assigned = self.block(node.body, assigned, links)
            elif isinstance(node, If):
                after = -1 if node.is_complete else assigned
                for arm in node.arms:
                    after &= self.block(arm.body, assigned, links)
                assigned = after
            elif isinstance(node, Goto | End):
                if isinstance(node, Goto):
                    self.exits[self.scene].append((text_of(node.target) or "", assigned))
                return -1
        return assigned
