"""The words that stories use for rolls, whichever ruleset plays them."""

from game.errors import RuleBroken, did_you_mean

SKILLS: dict[str, tuple[str, ...]] = {
    "action": (
        "melee", "shooting", "dodging", "athletics", "strength", "endurance", "stealth", "sleight",
        "piloting",
    ),
    "wits": (
        "perception", "investigation", "lore", "medicine", "craft", "survival", "commerce", "tactics",
        "magic",
    ),
    "ego": (
        "persuasion", "deception", "intimidation", "leadership", "charm", "empathy", "streetwise",
        "animals", "will",
    ),
}  # fmt: skip
ATTRIBUTES = tuple(SKILLS)
ATTRIBUTE_OF = {skill: attribute for attribute, skills in SKILLS.items() for skill in skills}
DIFFICULTIES = {"easy": 2, "medium": 4, "hard": 7, "severe": 10, "godlike": 14}
DIFFICULTY_NAMES = {number: name.title() for name, number in DIFFICULTIES.items()}

# One way to try a roll. It holds some skills of one attribute, or only the name of an attribute.
Way = tuple[str, ...]


def attribute_of(way: Way) -> str:
    return ATTRIBUTE_OF.get(way[0], way[0])


def skill_named(word: str) -> str:
    skill = word.strip().casefold()
    if skill not in ATTRIBUTE_OF:
        hint = did_you_mean(skill, ATTRIBUTE_OF) or f" The skills are {', '.join(ATTRIBUTE_OF)}."
        raise RuleBroken(f"There is no skill called '{word.strip()}'.{hint}")
    return skill


def of_one_attribute(words: tuple[str, ...]) -> Way:
    """Return the skills that the words name. Raises RuleBroken unless they belong to one attribute."""
    skills = tuple(dict.fromkeys(skill_named(word) for word in words))
    if len({ATTRIBUTE_OF[skill] for skill in skills}) > 1:
        owners = ", ".join(f"{skill} is {ATTRIBUTE_OF[skill].title()}" for skill in skills)
        raise RuleBroken(f"Skills that go together must belong to one attribute, but {owners}.")
    return skills
