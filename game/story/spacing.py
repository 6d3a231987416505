"""The spaces in prose: whether one belongs between two pieces, and removing those that do not."""

import re

from msgspec.structs import replace

from game.story.text import Span, Spans

_SPACES = re.compile(r"  +")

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


def drop_last_spaces(spans: list[Span]) -> None:
    while spans and spans[-1].text[-1:] in " ":
        last = spans.pop()
        if text := last.text.rstrip(" "):
            spans.append(replace(last, text=text))


def is_tidy(text: str) -> bool:
    return bool(text) and text.strip() == text and "  " not in text and "\n" not in text


def tidy(spans: list[Span]) -> Spans:
    """Join neighbouring spans of the same style, and remove the extra spaces left by values and line ends."""
    if len(spans) == 1 and is_tidy(spans[0].text):
        return (spans[0],)
    runs: list[tuple[Span, list[str]]] = []
    for span in spans:
        if runs and (span.italic, span.bold) == (runs[-1][0].italic, runs[-1][0].bold):
            runs[-1][1].append(span.text)
        elif span.text:
            runs.append((span, [span.text]))
    tidied: list[Span] = []
    for style, pieces in runs:
        text = "".join(pieces)
        if "  " in text:
            text = _SPACES.sub(" ", text)
        if not tidied or tidied[-1].text[-1] in " \n":
            text = text.lstrip(" ")
        if text:
            tidied.append(Span(text.replace("\n ", "\n"), style.italic, style.bold))
    while tidied and not tidied[-1].text.strip():
        tidied.pop()
    if tidied and tidied[-1].text[-1].isspace():
        tidied[-1] = replace(tidied[-1], text=tidied[-1].text.rstrip())
    return tuple(tidied)
