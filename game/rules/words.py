"""Small pieces of English that the rulesets and the narration both use."""

from collections.abc import Sequence


def capital(text: str) -> str:
    """Return the text with its first letter in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def dice(number: int) -> str:
    """Return "1 die" or "3 dice"."""
    return f"{number} {'die' if number == 1 else 'dice'}"


def so_many(number: int, unit: str) -> str:
    """Return "1 Hit" or "3 Hits", for a unit that is given in the plural."""
    return f"{number} {unit.removesuffix('s') if number == 1 else unit}"


def listing(names: Sequence[str], joiner: str = "and") -> str:
    """Return "a", "a and b" or "a, b and c"."""
    return f" {joiner} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def as_sentences(phrases: Sequence[str]) -> str:
    """Give each phrase a capital and one full stop, and join them. Empty phrases are left out."""
    return " ".join(f"{capital(phrase.rstrip('.'))}." for phrase in phrases if phrase)
