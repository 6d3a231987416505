"""The talents that a hero can choose, and the form for inventing one."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.engine.party.techniques import talent_techniques
from game.rules.creation import CreationRules, Invention, TalentChoice
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.ruleset import Rules
from game.views.hero.abilities import ability_view, describe_techniques, name_techniques


class TalentView(Struct, frozen=True):
    name: str
    skills: str
    held: bool
    barred: bool  # it conflicts with a talent that the hero holds
    gives: str  # the names of its techniques, in a sentence
    techniques: tuple[str, ...]  # what each of them does


class TalentGroup(Struct, frozen=True):
    """The talents of one attribute. The heading has the attribute's name and its rating."""

    heading: str
    talents: tuple[TalentView, ...]


class SkillView(Struct, frozen=True):
    name: str
    label: str
    chosen: bool
    held: bool  # one of the hero's talents covers it already
    technique: str  # the one that it gives, and what that does


class SkillGroup(Struct, frozen=True):
    heading: str
    skills: tuple[SkillView, ...]


class InventionView(Struct, frozen=True):
    title: str
    advice: str
    name_hint: str
    max_name_length: int
    groups: tuple[SkillGroup, ...]
    ready: bool  # at least one skill is chosen
    gives: str  # the techniques of the chosen skills, in a sentence


def _headings(creation: CreationRules, sheet: Any) -> dict[str, str]:
    short = {rating.value: rating.short for rating in creation.guide.ratings}
    return {name: f"{name.upper()}  {short[value]}" for name, value in creation.shares(sheet).items()}


def talent_groups(rules: Rules, sheet: Any) -> tuple[TalentGroup, ...]:
    """List the talents by attribute. Any that the player has invented come before the listed ones."""
    creation = rules.creation
    held, listed = creation.held(sheet), creation.guide.listed
    groups: dict[str, list[TalentView]] = {attribute: [] for attribute in creation.guide.skills}
    for talent in (*(talent for talent in held if talent not in listed), *listed):
        barred = talent not in held and creation.conflict(sheet, talent) is not None
        gives = name_techniques(rules, talent), describe_techniques(rules, talent)
        view = TalentView(talent.name, ", ".join(talent.skills), talent in held, barred, *gives)
        groups[talent.attribute].append(view)
    return tuple(
        TalentGroup(heading, tuple(groups[name])) for name, heading in _headings(creation, sheet).items()
    )


def default_talent_name(skills: Sequence[str]) -> str:
    """Return the name of an invented talent that the player has not named."""
    return " and ".join(skills).capitalize()


def invention_view(rules: Rules, invention: Invention, sheet: Any, chosen: Sequence[str]) -> InventionView:
    creation = rules.creation
    held = {skill for talent in creation.held(sheet) for skill in talent.skills}

    def skill_view(skill: str) -> SkillView:
        # A skill that is chosen alone gives its technique more often.
        keys = talent_techniques(rules, TalentChoice("", "", (skill,)))
        views = (ability_view(rules, key if list(chosen) == [skill] else skill) for key in keys)
        gives = "".join(f"{view.short_name}: {view.does}" for view in views)
        return SkillView(
            skill, f"{skill} (held)" if skill in held else skill, skill in chosen, skill in held, gives
        )

    return InventionView(
        title=f"Invent {invention.noun}",
        advice=f"Pick {invention.max_skills_in_words} of one attribute. Stories ask for skills, not names.",
        name_hint=default_talent_name(chosen) or invention.example.name,
        max_name_length=MAX_NAME_LENGTH,
        groups=tuple(
            SkillGroup(heading, tuple(map(skill_view, creation.guide.skills[attribute])))
            for attribute, heading in _headings(creation, sheet).items()
        ),
        ready=bool(chosen),
        gives=name_techniques(rules, TalentChoice("", "", tuple(chosen))),
    )


def how_to_type_invention(invention: Invention) -> str:
    """Return the end of a sentence that tells a player how to invent a talent on one line."""
    example = f"{invention.example.name}: {', '.join(invention.example.skills)}"
    return f"give it a name and {invention.max_skills_in_words}, as in '{example}'."
