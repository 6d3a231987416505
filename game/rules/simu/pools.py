"""Gathering the dice of one side of a SIMU roll. Each of its terms is so many dice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.rules import skills
from game.rules.dice import MAX_DICE
from game.rules.plans import Side, Term
from game.rules.ruleset import Profile
from game.rules.simu.rolls import SIDES
from game.rules.simu.sheet import BARE, Sheet, attribute_of
from game.rules.skills import DIFFICULTIES, Way

Figures = Sheet | Profile  # a hero's; a foe's or a companion's

OBSTACLES = {"easy": 1, "medium": 2, "hard": 3, "severe": 5, "godlike": 7}
_NAME_OF = {bare: name for name, bare in BARE.items()}


def talents(figures: Figures, way: Way) -> list[str]:
    if isinstance(figures, Sheet):
        return figures.applying(way)
    return [" and ".join(each) for each in figures.specialisms if any(skill in way for skill in each)]


def attribute(figures: Figures, way: Way) -> Term:
    if isinstance(figures, Sheet):
        name = attribute_of(way)
        return Term(name.title(), figures.dice(name))
    # A foe's figures are written as die sizes: d6 is 2 dice, and each size up is one more.
    bare = skills.attribute_of(way)
    return Term(_NAME_OF[bare].title(), getattr(figures, bare) // 2 - 1)


def own(figures: Figures, way: Way) -> list[Term]:
    return [attribute(figures, way), *(Term(name, 1) for name in talents(figures, way))]


@lru_cache(maxsize=64)
def obstacle(difficulty: int) -> Term:
    name = max(
        (name for name, n in DIFFICULTIES.items() if n <= difficulty),
        key=OBSTACLES.__getitem__,
        default="easy",
    )
    return Term(name.title(), OBSTACLES[name])


def dice_for_modifier(value: int) -> int:
    """One die for each 2, or part."""
    return (abs(value) + 1) // 2


def edges(mine: Iterable[Term], theirs: Iterable[Term]) -> list[Term]:
    """The dice that my bonuses and their penalties give me."""
    gains = [term for term in mine if term.value > 0] + [term for term in theirs if term.value < 0]
    return [Term(term.name, dice_for_modifier(term.value)) for term in gains]


def side(name: str, terms: Sequence[Term], rolls: bool = True) -> Side:
    """`rolls` is false for an obstacle, which has no attribute."""
    kept, room = [], MAX_DICE
    for term in terms:
        if room:
            kept.append(Term(term.name, min(term.value, room)))
            room -= kept[-1].value
    return Side(name, terms[0].name.lower() if rolls else "", (SIDES,) * (MAX_DICE - room), tuple(kept))
