"""Names match whatever their letter case, spacing, quotes or Unicode normal form."""

import unicodedata

STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')


def key_of(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(STRAIGHT_QUOTES)
    return " ".join(name.casefold().split())


def storable(name: str) -> str:
    """A file's name or an argument need not be Unicode. What is not becomes "?"."""
    return name.encode(errors="replace").decode()
