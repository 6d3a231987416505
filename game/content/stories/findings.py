"""The problems met in reading a scenario, gathered so that one reading reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.content.stories.lines import Line
from game.rules.errors import RuleBroken
from game.story.problems import Mistake, Problem

FAULTS = (Mistake, RuleBroken)


class Enough(Exception):
    """Reading further would only bury the problems already found."""


class Findings:
    MOST = 50

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.errors: list[Problem] = []

    def add(self, line: Line, code: str, message: str, level: str = "error") -> None:
        problem = Problem(line.file, line.number, code, message, level)
        if (level != "error" and len(self.problems) >= self.MOST) or problem in self.problems:
            return
        self.problems.append(problem)
        if level == "error":
            self.errors.append(problem)
        if len(self.errors) >= self.MOST:
            raise Enough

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
