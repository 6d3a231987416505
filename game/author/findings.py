"""What a check reports."""

from msgspec import Struct

from game.rules.switches import RuleSettings
from game.story.problems import Problem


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
