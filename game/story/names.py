"""Turning names into keys, so that they match whatever their case, spacing, quotes or Unicode form."""

import re
import unicodedata

STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
NO_BREAK_SPACES = "\u00a0\u202f\u2007"
# These are zero-width spaces and joiners, the soft hyphen, and the marks for the direction of writing.
INVISIBLE = "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNSEEN = re.compile(f"[{INVISIBLE}]|(?<=i)\u0307")
_ACCENTS = re.compile("[\u0300-\u036f]")  # The marks of other scripts make different letters, and stay.
_STROKED = str.maketrans("øłđħ", "oldh")


def plain_spaces(text: str) -> str:
    return text.replace("\u00a0", " ").replace("\u202f", " ").replace("\u2007", " ")


def key_of(name: str) -> str:
    """Return the key under which the name is looked up and stored."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(STRAIGHT_QUOTES)
    elif "  " not in name and name.isprintable():
        return name.lower().strip()  # It is the same, and takes half as long.
    return " ".join(name.casefold().split())


def loose_key(name: str) -> str:
    """Return a looser key, which also ignores invisible characters and the dot on a Turkish i.

    It is for a name that matches no key, and it is never stored. Ordinary keys are stored, so the result of
    `key_of` must never change.
    """
    key = key_of(name)
    return key if key.isascii() else " ".join(_UNSEEN.sub("", key).replace("ı", "i").split())


def answer_key(text: str) -> str:
    """Return the text as `is` compares it: with no case or accents, and no punctuation at its ends."""
    if not text.isascii():
        parted = unicodedata.normalize("NFKD", loose_key(text))
        text = _ACCENTS.sub("", parted).translate(_STROKED)
    text = " ".join(text.casefold().split())
    edges = {letter for letter in text if unicodedata.category(letter)[0] in "PZ"}
    return text.strip("".join(edges))


def storable(name: str) -> str:
    """Replace anything that is not valid Unicode with "?".

    A file name or an argument may contain such bytes.
    """
    return name.encode(errors="replace").decode()


def uncapitalised(name: str) -> str:
    """Return a thing's name for the middle of a sentence. A second capital shows that it is a proper name."""
    return name if any(map(str.isupper, name[1:])) else name[:1].lower() + name[1:]
