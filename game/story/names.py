"""Names match whatever their letter case, spacing, quotes or Unicode normal form."""

import re
import unicodedata

STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
NO_BREAK_SPACES = "\u00a0\u202f\u2007"
# Zero-width spaces and joiners, the soft hyphen, and the marks that set the direction of writing.
INVISIBLE = "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNSEEN = re.compile(f"[{INVISIBLE}]|(?<=i)\u0307")


def plain_spaces(text: str) -> str:
    return text.replace("\u00a0", " ").replace("\u202f", " ").replace("\u2007", " ")


def key_of(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(STRAIGHT_QUOTES)
    return " ".join(name.casefold().split())


def loose_key(name: str) -> str:
    """For a name that matches no key. It also ignores invisible marks, and the dot on a Turkish i.

    It is never stored. Keys are, so what `key_of` gives cannot change.
    """
    key = key_of(name)
    return key if key.isascii() else " ".join(_UNSEEN.sub("", key).replace("ı", "i").split())


def storable(name: str) -> str:
    """A file's name or an argument need not be Unicode. What is not becomes "?"."""
    return name.encode(errors="replace").decode()
