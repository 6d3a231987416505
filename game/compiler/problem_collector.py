"""The problems met in reading a scenario, gathered so that one reading reports them all."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from game.compiler.syntax.lines import Line
from game.errors import RuleBroken
from game.story.problems import Mistake, Problem

FAULTS = (Mistake, RuleBroken)
Place = tuple[str, int]  # a file and a line


class TooManyErrors(Exception):
    """Reading further would only bury the problems already found."""


class ProblemCollector:
    MOST = 50

    def __init__(self, literal: Collection[Place] = ()) -> None:
        self.problems: list[Problem] = []
        self.errors: list[Problem] = []
        self.literal = literal  # lines to be taken for what their first sign says, and no more
        self.guessed: set[Place] = set()  # lines that were taken for more
        self.reshaped = False  # a guess changed what a save knows a scene by

    def may_guess(self, line: Line) -> bool:
        """Whether the line may be read as it was plainly meant. See `read_scenario`."""
        if (line.file, line.number) in self.literal:
            return False
        self.guessed.add((line.file, line.number))
        return True

    def warn(self, line: Line, code: str, message: str) -> None:
        self.add(line, code, message, "warning")

    def add(self, line: Line, code: str, message: str, level: str = "error") -> None:
        problem = Problem(line.file, line.number, code, message, level)
        if (level != "error" and len(self.problems) >= self.MOST) or problem in self.problems:
            return
        self.problems.append(problem)
        if level == "error":
            self.errors.append(problem)
        if len(self.errors) >= self.MOST:
            raise TooManyErrors

    def errors_in_order(self) -> list[Problem]:
        return sorted(self.errors, key=lambda problem: (problem.file, problem.line))

    def blame(self, line: Line, fault: Mistake | RuleBroken) -> None:
        self.add(line, fault.code if isinstance(fault, Mistake) else "rule", str(fault))

    @contextmanager
    def on(self, line: Line) -> Iterator[None]:
        """This costs as much as compiling a line, so code that runs for every line has its own `try`."""
        try:
            yield
        except FAULTS as fault:
            self.blame(line, fault)
