"""Inventing a talent, on a form or on one typed line."""

import re
from collections.abc import Callable
from typing import Any

from game.errors import RuleBroken
from game.rules.creation import Invention, TalentChoice
from game.rules.ruleset import Rules
from game.views.hero.talents import InventionView, default_talent_name, invention_view


class InventionForm:
    """The skills that a player has picked for a new talent. `accept` is given the finished talent."""

    def __init__(self, rules: Rules, sheet: Any, accept: Callable[[TalentChoice], None]) -> None:
        creation = rules.creation
        if creation.invention is None:
            raise RuleBroken("Under these rules, a hero can only have what is on the list.")
        self._rules = rules
        self._invention = creation.invention
        self._sheet = sheet
        self._accept = accept
        self._skills: list[str] = []

    def view(self) -> InventionView:
        return invention_view(self._rules, self._invention, self._sheet, self._skills)

    def toggle_skill(self, skill: str) -> None:
        """Pick a skill or put it back. Earlier picks make way if they cannot go with the new one."""
        if skill in self._skills:
            self._skills.remove(skill)
            return
        related = next(skills for skills in self._rules.creation.guide.skills.values() if skill in skills)
        kept = [old for old in self._skills if old in related]
        self._skills = [*kept, skill][-self._invention.max_skills :]

    def finish(self, name: str) -> None:
        """Give the hero the talent. With no name, it is named after its skills. Raises RuleBroken."""
        self._accept(self._invention.invent(name.strip() or default_talent_name(self._skills), self._skills))


def read_invention(invention: Invention | None, typed: str) -> TalentChoice | None:
    """Read a line such as "Cat burglar: stealth, sleight". Raises RuleBroken if the talent is not allowed.

    Return None if the line does not have that form, or if the rules do not let a player invent a talent.
    """
    name, colon, skills = typed.rpartition(":")
    if not (invention and colon):
        return None
    return invention.invent(name, [word for word in re.findall(r"[^\s,]+", skills) if word != "and"])
