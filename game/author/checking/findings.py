"""What a check reports."""

from msgspec import Struct

from game.rules.switches import RuleSettings
from game.story.problems import Problem
from game.views.narration.words import count


class Finding(Struct, frozen=True):
    problem: Problem
    path: tuple[str, ...] | None = None  # the labels of a playthrough that shows it
    hero: str = ""
    rules: RuleSettings = {}  # the switches that it needs, where they are not the usual ones


class Report(Struct, frozen=True):
    findings: tuple[Finding, ...]
    proved: bool = False
    points_of_no_return: tuple[Finding, ...] = ()
    all_points_listed: bool = False

    @property
    def errors(self) -> int:
        return sum(finding.problem.level == "error" for finding in self.findings)

    def verdict(self, under: str = "") -> str:
        """Count the findings, and say whether the story is proved. `under` follows the word "Proved"."""
        proof = (
            f"Proved{under}: every hero can always still reach an ending." if self.proved else "Not proved."
        )
        return f"{count(self.errors, 'error')}, {count(len(self.findings) - self.errors, 'warning')}. {proof}"
