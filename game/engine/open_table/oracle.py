"""The oracle, after One Page Solo Engine (CC BY-SA 4.0): one d6 for yes or no, and one for "but" or "and"."""

from fractions import Fraction

from game.rules.dice import Amount

DICE = Amount(count=2, sides=6)
YES_ON = {"likely": 3, "even": 4, "unlikely": 5}
_ADDED_WORDS = {1: "but", 6: "and"}


def answer(likelihood: str, faces: tuple[int, ...]) -> tuple[bool, str]:
    """Return whether the answer is yes, and the word that follows it: "but", "and" or none."""
    return faces[0] >= YES_ON[likelihood], _ADDED_WORDS.get(faces[1], "")


def chance(likelihood: str) -> Fraction:
    faces = range(1, DICE.sides + 1)
    return Fraction(sum(answer(likelihood, (face, 2))[0] for face in faces), DICE.sides)
