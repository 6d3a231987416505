"""Working out what kinds of value each variable holds, and declaring the variables."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from game.author.importing.passes.navigation import CAME_FROM, Scenes
from game.author.importing.tree import (
    Ask,
    CannotImport,
    Const,
    Expr,
    Note,
    Set,
    Var,
    args_of,
    expressions_of,
    parts_of,
    variables_in,
    walk,
)
from game.author.importing.writing.prose import comment_lines
from game.author.importing.writing.sums import Sums
from game.author.importing.writing.values import constant
from game.author.importing.writing.variables import (
    FIRST_VALUES,
    NOTHING,
    NUMBER,
    TEXT,
    TRUTH,
    Variables,
    early_reads,
)

_EMPTY: dict[str, bool | Fraction | str | None] = {NUMBER: Fraction(0), TEXT: "", TRUTH: False, NOTHING: None}
_KINDS: dict[type, str] = {type(empty): kind for kind, empty in _EMPTY.items()}
_COUNTS_UNSET = ("+", "-", "*", "/", "%", "<", ">", "<=", ">=", "text")


class Declarations:
    def __init__(self, scenes: Scenes, start: str, dialect: str) -> None:
        self.variables = Variables()
        self.unset = NOTHING if dialect == "SugarCube" else NUMBER  # a variable's kind before it is set
        self.notes: dict[str, Note] = {}
        # These are the temporary variables that each scene may read unset.
        self.to_reset: dict[str, set[str]] = defaultdict(set)
        self.sums = Sums(self.variables, dict(zip(scenes, scenes, strict=True)), dialect)
        nodes = [node for body in scenes.values() for node in walk(body)]
        self.sets = list(
            {(node.name, repr(node.value)): node for node in nodes if isinstance(node, Set)}.values()
        )
        self.readers: dict[str, list[Set]] = defaultdict(list)
        for one in self.sets:
            for name in variables_in(one.value):
                self.readers[name].append(one)
        for node in nodes:
            if isinstance(node, Ask):
                self.add(node.name, NUMBER if node.number else TEXT)
        self.spread(self.sets)
        self.guess([value for node in nodes for value, _ in expressions_of(node)])
        self.allow_for_early_reads(scenes, start)
        self.variables.given.clear()  # The names were given before the kinds were known.
        self.variables.names = Variables().names
        for variable in self.variables.known.values():  # The author's variables have first pick of names.
            self.variables.first_values(variable, self.unset)

    def add(self, name: str, kind: str, per: int = 1) -> bool:
        variable = self.variables[name]
        is_new = kind not in variable.kinds or (per > 1 and variable.per == 1)
        variable.kinds += [kind] * (kind not in variable.kinds)
        variable.per = 100 if per > 1 else variable.per
        return is_new

    def spread(self, sets: list[Set]) -> None:
        """Give each variable the kinds of all that is put in it, until nothing changes."""
        pending = sets[::-1]
        while pending:
            one = pending.pop()
            with suppress(CannotImport):
                self.sums.start()
                if sum(self.add(one.name, value.kind, value.per) for _, value in self.sums.cases(one.value)):
                    pending += self.readers[one.name]

    def guess(self, values: list[Expr]) -> None:
        """Give a kind to each variable that is never set, or only from itself, by what it is used with."""
        assigned = {one.name for one in self.sets}
        owners = {name.rpartition(".")[0] for name in assigned}
        from_itself = {one.name for one in self.sets if one.name in variables_in(one.value)}
        not_plain = {one.name for one in self.sets if one.name not in variables_in(one.value)}
        beside = {CAME_FROM.name: TEXT}
        for part in (part for value in values for part in parts_of(value)):
            if len(pair := args_of(part, "===", "==", "+")) == 2:
                for one, other in (pair, pair[::-1]):
                    if isinstance(one, Var) and isinstance(other, Const) and other.value is not None:
                        beside.setdefault(one.name, _KINDS[type(other.value)])
        for name in sorted({name for value in values for name in variables_in(value)}):
            is_plain = name not in assigned and name not in owners and "." not in name and name[0] in "$_"
            if not self.variables[name].kinds and (is_plain or name in from_itself - not_plain):
                self.add(name, beside.get(name, NUMBER))
                self.spread(self.readers[name])

    def allow_for_early_reads(self, scenes: Scenes, start: str) -> None:
        """Keep an unset variable apart from an empty one where it matters, or else say what it starts as."""
        assigned = {one.name for one in self.sets}
        for scene, (name, value, at) in early_reads(scenes, start):
            kinds = self.variables[name].kinds
            if name[0] == "_":
                self.to_reset[scene].add(name)
            if not kinds or " " in name:  # The importer's own variables have a space in their names.
                continue
            if self.unset not in kinds and any(self.tells_unset(part, name) for part in parts_of(value)):
                self.add(name, self.unset)
                self.spread(self.readers[name])
            counts = value == Var(name) and not at.text.startswith(
                ("(if", "<<if", "<<else", "(else", "(unless")
            )
            counts |= any(Var(name) in args_of(part, *_COUNTS_UNSET) for part in parts_of(value))
            first = FIRST_VALUES.get(kinds[0], "nothing")
            if name not in assigned and at.text:
                reason = f"No passage sets {name}, so it is taken to be unset."
                self.notes.setdefault(name, Note(at, "changed", reason))
            elif counts and kinds[0] != self.unset:
                reason = f"{name} may be used here before it is set. It starts as {first}."
                self.notes.setdefault(name, Note(replace(at, passage=""), "changed", reason))

    def tells_unset(self, value: Expr, name: str) -> bool:
        pair = args_of(value, "===", "==")
        other = next((side for side in pair if isinstance(side, Const)), None)
        if Var(name) not in pair or other is None or other.value:
            return False
        is_loose = not args_of(value, "===") or self.sums.dialect == "Twine 1"
        both = (constant(_EMPTY[kind]) for kind in (self.unset, self.variables[name].kinds[0]))
        return len({self.sums.equal(first, constant(other.value), is_loose) for first in both}) > 1

    def lines(self) -> Iterator[str]:
        for variable in self.variables.known.values():
            values = self.variables.first_values(variable, self.unset) | variable.first
            if len(values) > 1:
                yield from comment_lines(
                    f"{variable.name} holds values of several kinds. The last says which."
                )
            elif values and variable.name[1:] not in values and " " not in variable.name:
                yield from comment_lines(f"This is {variable.name}{' times 100' * (variable.per > 1)}.")
            yield from (f"@var {slot} = {value}" for slot, value in values.items())
        if self.variables.helpers:
            yield "// These keep which links are on offer, and what has been rolled."
            yield from (f"@var {name} = {value}" for name, value in self.variables.helpers.items())
