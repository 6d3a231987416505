"""Names match whatever their letter case, spacing, quotes or Unicode normal form."""

import unicodedata

STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
NO_BREAK_SPACES = "\u00a0\u202f\u2007"


def plain_spaces(text: str) -> str:
    return text.replace("\u00a0", " ").replace("\u202f", " ").replace("\u2007", " ")


def key_of(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(STRAIGHT_QUOTES)
    return " ".join(name.casefold().split())


def storable(name: str) -> str:
    """A file's name or an argument need not be Unicode. What is not becomes "?"."""
    return name.encode(errors="replace").decode()
