"""Gathering the dice of one side of a SIMU roll. The value of each term is a number of dice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.rules import skills
from game.rules.dice import MAX_DICE
from game.rules.roll_plans import Side, Term
from game.rules.ruleset import FoeStats
from game.rules.simu.rolls import SIDES
from game.rules.simu.sheet import STORY_ATTRIBUTES, Sheet, attribute_of
from game.rules.skills import DIFFICULTIES, Way

Stats = Sheet | FoeStats  # a hero has a `Sheet`, and a foe or a companion has a `FoeStats`

OBSTACLES = {"easy": 1, "medium": 2, "hard": 3, "severe": 5, "godlike": 7}
_NAME_OF = {bare: name for name, bare in STORY_ATTRIBUTES.items()}


def talents(figures: Stats, way: Way) -> list[str]:
    if isinstance(figures, Sheet):
        return figures.talents_for(way)
    return [
        " and ".join(covered) for covered in figures.specialisms if any(skill in way for skill in covered)
    ]


def attribute(figures: Stats, way: Way) -> Term:
    if isinstance(figures, Sheet):
        name = attribute_of(way)
        return Term(name.title(), figures.dice(name))
    # A foe's attributes are written as die sizes. A d6 gives 2 dice, and each larger size gives one more.
    bare = skills.attribute_of(way)
    return Term(_NAME_OF[bare].title(), getattr(figures, bare) // 2 - 1)


def own_dice(figures: Stats, way: Way) -> list[Term]:
    """Return the dice that a character's attribute and talents give to a roll."""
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
    """Return one die for each 2 points of a modifier, rounded up."""
    return (abs(value) + 1) // 2


def edges(mine: Iterable[Term], theirs: Iterable[Term]) -> list[Term]:
    """Return the dice that a side gains from its own bonuses and from the other side's penalties."""
    gains = [term for term in mine if term.value > 0] + [term for term in theirs if term.value < 0]
    return [Term(term.name, dice_for_modifier(term.value)) for term in gains]


def side(name: str, terms: Sequence[Term], rolls: bool = True) -> Side:
    """Gather the terms into one side's dice. `rolls` is False for an obstacle, which has no attribute."""
    kept, room = [], MAX_DICE
    for term in terms:
        if room:
            kept.append(Term(term.name, min(term.value, room)))
            room -= kept[-1].value
    return Side(name, terms[0].name.lower() if rolls else "", (SIDES,) * (MAX_DICE - room), tuple(kept))
