"""Deciding whether a space belongs between two pieces of prose."""

import re

# These are Chinese and Japanese, which put no spaces between words. Korean does, so it is left out.
UNSPACED = "\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff"
_WIDE_MARKS = "\u3001-\u301f\uff01\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f"
_SHARED_MARKS = "“”‘’…—"
# This is compiled on first use, since such wide ranges take milliseconds to compile.
_UNSPACED_PAIR = (
    f"[{UNSPACED}][{UNSPACED}{_SHARED_MARKS}]|[{_SHARED_MARKS}][{UNSPACED}]|[{_WIDE_MARKS}].|.[{_WIDE_MARKS}]"
)
# A quotation mark closes if no word follows it. An ellipsis may also open a line, and .303 is a number.
_CLOSES = re.compile(
    r"""[,)\]]|(?:[;:!?]++|\.(?! ?\.))(?!\w)|["'’”“‘](?=[,;:)\s}|]|\.(?!\.)|[!?](?!\S)|$)|['’]s\b"""
)
_OPENS = re.compile(r"""(?:[(\[¿¡„]|(?<!\S)["'“‘])\Z""")


def closes(text: str) -> bool:
    """Return whether the text starts with punctuation that belongs to the word before it."""
    return _CLOSES.match(text) is not None


def opens(text: str) -> bool:
    """Return whether the text ends with punctuation that belongs to the word after it."""
    return _OPENS.search(text, max(0, len(text) - 1)) is not None


def space_between(before: str, after: str) -> str:
    """Return the space, or "", that joins the end of one line of prose to the start of the next."""
    pair = before[-1:] + after[:1]
    if not pair.isascii() and re.match(_UNSPACED_PAIR, pair):
        return ""
    return "" if closes(after) or opens(before) else " "
