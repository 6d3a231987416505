"""Names a fighter in a sentence: the hero is "you", and verbs agree with whoever is meant."""

import re
from collections.abc import Sequence

from game.engine.events import Who
from game.engine.state import Fighter
from game.rules.fights.wording import THEY, YOU, Voice
from game.rules.health import HERO
from game.views.narration.words import capital, count, listing

Someone = Fighter | Who
_IRREGULAR = {"are": "is", "have": "has", "do": "does", "go": "goes"}
_ADVERBS = ("just", "almost", "barely", "nearly")
_MAX_NAMED = 4


def name_of(fighter: Someone) -> str:
    return "you" if fighter.id == HERO else fighter.name


def whose(fighter: Someone) -> str:
    return "your" if fighter.id == HERO else f"{fighter.name}'s"


def names_of(fighters: Sequence[Someone]) -> str:
    """List the fighters, or count them if there are many."""
    if len(fighters) > _MAX_NAMED:
        return count(len(fighters), "fighter" if any(one.friend for one in fighters) else "foe")
    return listing([name_of(one) for one in fighters])


def voice_of(fighter: Someone) -> Voice:
    return YOU if fighter.id == HERO else THEY


def third_person(phrase: str) -> str:
    """Return a phrase that starts with a verb, or an adverb and a verb, in the form that follows a name."""
    verb, space, rest = phrase.partition(" ")
    if verb == "cannot":
        return phrase
    if verb in _ADVERBS:
        return f"{verb} {third_person(rest)}"
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + (
        "es" if verb.endswith(("s", "sh", "ch", "x")) else "s"
    )
    return f"{_IRREGULAR.get(verb, regular)}{space}{rest}"


def does(fighter: Someone, phrase: str) -> str:
    """Return "You fall" or "The brute falls", given the phrase that follows "you"."""
    return f"{capital(name_of(fighter))} {phrase if fighter.id == HERO else third_person(phrase)}"


def all_do(fighters: Sequence[Someone], phrase: str) -> str:
    """Do as `does`, for one fighter or for several: "You and Moll fall", or "You and 5 others fall"."""
    if len(fighters) == 1:
        return does(fighters[0], phrase)
    hero_first = sorted(fighters, key=lambda one: one.id != HERO)
    if hero_first[0].id == HERO and len(fighters) > _MAX_NAMED:
        return f"You and {len(fighters) - 1} others {phrase}"
    return f"{capital(names_of(hero_first))} {phrase}"
