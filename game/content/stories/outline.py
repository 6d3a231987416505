"""A file's lines, each sorted into its kind and hung under the line whose block it is in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from game.rules.errors import RuleBroken
from game.story.problems import Mistake, Problem
from game.story.scenario import DEEPEST

ARROW = r"(?:->|→|–>|—>)"
_ODD_SPACES = str.maketrans("\u00a0\u202f\u2007", "   ")
_MARK = re.compile(
    rf"(?P<divider>\*\s+\*\s+\*$)|(?P<choice>\*(?:\s+|$)|•\s*)|(?P<goto>{ARROW}\s*)"
    r"|(?P<scene>#+(?![#\d])\s*)|@(?P<directive>\w*)\s*"
)
BLOCKS = frozenset(
    "if elif else first random success failure benefit complication won lost fled item foe ally".split()  # noqa: SIM905
)


class Kind(Enum):
    PROSE = auto()
    DIVIDER = auto()
    CHOICE = auto()
    GOTO = auto()
    SCENE = auto()
    DIRECTIVE = auto()


class Line:
    __slots__ = ("block", "file", "gap", "kind", "number", "text", "word")

    def __init__(self, file: str, number: int, text: str, gap: bool) -> None:
        self.file = file
        self.number = number
        self.gap = gap  # a blank line stands above it
        self.block: list[Line] = []
        mark = _MARK.match(text)
        self.kind = Kind[mark.lastgroup.upper()] if mark and mark.lastgroup else Kind.PROSE
        self.word = mark["directive"].casefold() if mark and self.kind is Kind.DIRECTIVE else ""
        self.text = text[mark.end() :] if mark else text  # what follows the mark

    @property
    def takes_block(self) -> bool:
        return self.kind is Kind.CHOICE or self.word in BLOCKS


class Findings:
    """Gathers problems, so that one reading reports them all."""

    MOST = 50

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.level == "error"]

    def add(self, line: Line, code: str, message: str, level: str = "error") -> None:
        problem = Problem(line.file, line.number, code, message, level)
        if problem not in self.problems and (level == "error" or len(self.problems) < self.MOST):
            self.problems.append(problem)
        if len(self.errors) >= self.MOST:
            raise Enough

    @contextmanager
    def on(self, line: Line) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.add(line, mistake.code, str(mistake))
        except RuleBroken as broken:
            self.add(line, "rule", str(broken))


class Enough(Exception):
    """Reading further would only bury the problems already found."""


def outline(file: str, text: str, findings: Findings) -> Iterator[Line]:
    """The lines at the left margin. One's block is filled by the time that the next is given."""
    margin: list[Line] = []
    # Each open indent, and the block that the lines at it go into.
    levels: list[tuple[str, list[Line]]] = []
    last: Line | None = None
    gap = False
    for number, raw in enumerate(text.translate(_ODD_SPACES).split("\n"), 1):
        words = raw.strip()
        if not words or words.startswith("//"):
            gap = gap or not words
            continue
        line, gap = Line(file, number, words, gap), False
        indent = raw[: len(raw) - len(raw.lstrip())]
        if not levels or (line.kind is Kind.SCENE and not indent):
            levels = [(indent, margin)]
        elif last and indent != levels[-1][0] and indent.startswith(levels[-1][0]):
            # Under a line that has no block, an indent means nothing.
            levels.append((indent, last.block if last.takes_block else levels[-1][1]))
            if len(levels) > DEEPEST + 1:
                findings.add(line, "limit", f"Blocks may be nested at most {DEEPEST} deep.")
                raise Enough
        elif indent != levels[-1][0]:
            _dedent(levels, indent, line, findings)
        if levels[-1][1] is margin:
            yield from margin
            margin.clear()
        levels[-1][1].append(line)
        last = line
    yield from margin


def _dedent(levels: list[tuple[str, list[Line]]], indent: str, line: Line, findings: Findings) -> None:
    depth = next((n for n, (known, _) in enumerate(levels) if known == indent), None)
    if depth is not None:
        del levels[depth + 1 :]
    elif not levels[-1][0].startswith(indent):
        findings.add(
            line, "tabs-and-spaces", "This block mixes tabs and spaces. Indent it with one or the other."
        )
    elif levels[0][0].startswith(indent):
        levels[:] = [(indent, levels[0][1])]
    else:
        findings.add(line, "indent", "This line's indent matches none of the lines above it.")
