"""Collecting the problems in a scenario, so that one reading can report them all."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from game.compiler.syntax.lines import Line
from game.errors import RuleBroken
from game.story.problems import Problem, UnplacedError

FAULTS = (UnplacedError, RuleBroken)
Place = tuple[str, int]  # a file and a line


class TooManyErrors(Exception):
    """Reading has stopped, because more errors would only hide those that were already found."""


class ProblemCollector:
    MAX_PROBLEMS = 50

    def __init__(self, literal: Collection[Place] = ()) -> None:
        self.problems: list[Problem] = []
        self.errors: list[Problem] = []
        self.literal = literal  # the lines that must be read literally, by their first character
        self.guessed: set[Place] = set()  # the lines that were read by a guess at what was meant
        self.reshaped = False  # whether a guess changed the landmarks by which saves know a scene

    def may_guess(self, line: Line) -> bool:
        """Return whether the line may be read as it was probably meant, and record it.

        See `read_scenario`.
        """
        if (line.file, line.number) in self.literal:
            return False
        self.guessed.add((line.file, line.number))
        return True

    def warn(self, line: Line, code: str, message: str) -> None:
        self.add(line, code, message, "warning")

    def add(self, line: Line, code: str, message: str, level: str = "error") -> None:
        problem = Problem(line.file, line.number, code, message, level)
        if (level != "error" and len(self.problems) >= self.MAX_PROBLEMS) or problem in self.problems:
            return
        self.problems.append(problem)
        if level == "error":
            self.errors.append(problem)
        if len(self.errors) >= self.MAX_PROBLEMS:
            raise TooManyErrors

    def errors_in_order(self) -> list[Problem]:
        return sorted(self.errors, key=lambda problem: (problem.file, problem.line))

    def add_fault(self, line: Line, fault: UnplacedError | RuleBroken) -> None:
        """Record a fault that was raised while this line was compiled."""
        self.add(line, fault.code if isinstance(fault, UnplacedError) else "rule", str(fault))

    @contextmanager
    def on(self, line: Line) -> Iterator[None]:
        """Record any fault that is raised in the `with` block as an error on this line.

        This costs as much as compiling a line, so code that runs for every line uses its own `try` instead.
        """
        try:
            yield
        except FAULTS as fault:
            self.add_fault(line, fault)
