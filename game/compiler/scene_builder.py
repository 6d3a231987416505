"""Building a scene's list of steps, and compiling the prose and conditions in them."""

import re
from itertools import accumulate, zip_longest

from msgspec.structs import force_setattr

from game.compiler.problem_collector import FAULTS
from game.compiler.symbols import SymbolTable
from game.compiler.syntax.expressions import read_condition
from game.compiler.syntax.lines import Line
from game.compiler.syntax.markup import is_plain, read_text
from game.story import steps
from game.story.expressions import Constant, Expression
from game.story.names import key_of
from game.story.problems import UnplacedError
from game.story.spacing import closes, space_between
from game.story.text import Text

_OPENING = re.compile(r"\**(?:\{\s*(?:if\b|cycle|shuffle|sequence|once|pick)[^:{}]*:\s*\**)*", re.I)
_HALVES = re.compile(r"\{\s*(?:if\b|cycle|shuffle|sequence|once|pick)[^:{}]*:([^{}]*)\}", re.I)
_BLANK = re.compile(r"\{[^:{}]*\}")


class SceneBuilder:
    def __init__(self, key: str, symbols: SymbolTable) -> None:
        self.symbols = symbols
        self.findings = symbols.findings
        self.steps: list[steps.Step] = []
        self.place = key  # the scene and the labels that lead here, from which keys are made
        self.keys: dict[str, int] = {}

    def emit(self, step: steps.Step) -> int:
        """Add a step, and return its number."""
        self.steps.append(step)
        return len(self.steps) - 1

    def patch(self, at: int, field: str, value: object) -> None:
        """Set a field of a step that was already added.

        Steps are frozen, but nothing else has this one yet.
        """
        force_setattr(self.steps[at], field, value)

    def point_jumps_here(self, jumps: list[int]) -> None:
        """Point these jumps at the next step to be added."""
        for jump in jumps:
            force_setattr(self.steps[jump], "to", len(self.steps))

    def key(self, name: str) -> str:
        """Return a key that is unique in the scene. `name` must already have been passed through `key_of`."""
        key = f"{self.place} > {name}"
        self.keys[key] = count = self.keys.get(key, 0) + 1
        return key if count == 1 else f"{key} #{count}"

    def cycle_key(self, written: str) -> str:
        return self.key(key_of(written))

    def prose(self, text: str) -> Text:
        return read_text(text, self.symbols, self.cycle_key)

    def paragraph(self, lines: list[Line]) -> None:
        if len(lines) == 1 and is_plain((line := lines[0]).text):
            self.steps.append(steps.Say(line.number, (line.text,)))
            return
        texts = []
        for line, following in zip_longest(lines, lines[1:]):
            breaks = (len(line.text) - len(line.text.rstrip("\\"))) % 2
            if breaks:
                texts.append(line.text[:-1].rstrip() + "\n")
            else:
                texts.append(line.text + _separator(line.text, following.text) if following else line.text)
        mistakes = []
        try:
            self.emit(steps.Say(lines[0].number, self.prose("".join(texts).rstrip(" "))))
        except UnplacedError as mistake:
            mistakes.append((mistake, "error"))
        if self.symbols.pending_warnings:
            mistakes += [(warning, "warning") for warning in self.symbols.pending_warnings]
            self.symbols.pending_warnings.clear()
        for problem, level in mistakes:
            ends = zip(lines, accumulate(map(len, texts)), strict=True)
            line = next((line for line, end in ends if problem.offset < end), lines[-1])
            self.findings.add(line, problem.code, str(problem), level)

    def condition(self, line: Line, text: str) -> Expression:
        try:
            condition = read_condition(text, self.symbols)
        except FAULTS as fault:
            self.findings.add_fault(line, fault)
            condition = Constant(True)
        if self.symbols.pending_warnings:
            self.symbols.report_warnings(line)
        return condition


def _separator(before: str, after: str) -> str:
    """Return the space, if any, that joins two lines of prose. Either may have markup at its edge."""
    if before[-1] not in "*}" and after[0] not in "*{":
        return space_between(before, after)
    halves = _HALVES.match(after)
    if halves and all(closes(half.strip()) for half in halves[1].split("|")):
        return " " if "|" not in halves[1] and after[halves.end() : halves.end() + 1].isalnum() else ""
    # A value may be in any script, so it is replaced by an ellipsis, which suits them all.
    before, after = (_BLANK.sub("…", text) for text in (before, after))
    opening = _OPENING.match(after)
    assert opening is not None
    start = after[opening.end() :]
    if "{" in opening[0] and closes(start):
        return " "  # another alternative may be a word, so the engine decides in play
    return space_between(before.rstrip("*} "), start)
